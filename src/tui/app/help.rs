//! The help: the game's rules, how the prompt works, and the keys.

use super::article::Article;
use super::dialog::Dialog;
use super::state::App;
use crate::tui::ui::page::Block;
use crate::tui::ui::target::Tab;
use crate::tui::words::WORDS;
use crate::tui::{chess, sticks};

pub const TITLE: &str = "Help";

const PROMPT: &str = "Every letter and digit goes into the prompt, and nothing happens before Enter. The start of a \
    word is enough: q is quit. A colon lists all the words.";

/// The keys that the table of words does not have.
pub const OTHER_KEYS: [(&str, &str); 6] = [
    (
        "enter",
        "runs the line; without one, plays the aimed move, steps, or goes to the next lesson",
    ),
    (
        "esc",
        "empties the prompt, and then ends the aim, the game or the line of play",
    ),
    (
        "← → ↑ ↓",
        "change a move while it is aimed; shift, home, end, pgup and pgdn go further",
    ),
    (
        "↑ ↓",
        "choose from a list or among earlier lines while you type, and set autoplay's speed",
    ),
    ("tab", "completes a word or a path while you type"),
    (
        "ctrl-c",
        "quits, without a question even if unsaved work cannot be kept",
    ),
];

impl App {
    pub(super) fn show_help(&mut self) {
        let (tab, theme) = (self.board().tab(), self.context.theme);
        let mut blocks = match tab {
            Tab::Sticks => sticks::view::help(theme),
            Tab::Chess => chess::view::help(theme),
        };
        blocks.extend([
            Block::Blank,
            Block::Heading("Typing"),
            Block::Prose(PROMPT.to_owned()),
        ]);
        blocks.extend([Block::Blank, Block::Heading("Keys")]);
        for word in WORDS
            .iter()
            .filter(|word| word.is_on(tab) && !word.keys.is_empty())
        {
            let keys: Vec<String> = word.keys.iter().map(|key| key.name()).collect();
            blocks.push(Block::Term(keys.join(" "), word.help));
        }
        blocks.extend(OTHER_KEYS.map(|(keys, help)| Block::Term(keys.to_owned(), help)));
        self.dialogs
            .push(Dialog::Article(Article::new(TITLE, blocks)));
    }
}
