//! The list under `:` of every action that is possible now. Typing filters it, and Enter runs the chosen one.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::tui::app::workspace::{Next, Workspace};
use crate::tui::ui::context::{Context, Request};
use crate::tui::ui::key::TAB;
use crate::tui::ui::keymap::{Command, Keymap};
use crate::tui::ui::menu::{Entry, Menu, MenuAction};
use crate::tui::ui::mode::Mode;
use crate::tui::ui::paths;
use crate::tui::ui::prompt::{LineEdit, Prompt};
use crate::tui::ui::screen::Screen;

const TITLE: &str = "Actions";

/// Other words that people try for an action.
const SYNONYMS: [(&str, &[&str]); 7] = [
    ("quit", &["exit", "close"]),
    ("export", &["print", "pdf", "copy"]),
    ("open", &["load"]),
    ("gallery", &["lessons", "examples", "list", "results"]),
    ("help", &["rules", "keys"]),
    ("show", &["solution", "answer", "reveal"]),
    ("comment", &["note"]),
];

pub struct Palette {
    commands: Vec<Command>,
    prompt: Prompt,
    /// The commands that match the line, each with the argument that the line gives it.
    matches: Menu<(Command, String)>,
}

#[derive(Clone)]
pub enum Action {
    Choose(MenuAction),
    Edit(LineEdit),
    Complete,
}

impl Palette {
    pub fn new(commands: Vec<Command>, line: &str) -> Palette {
        Palette {
            matches: matches(&commands, line),
            prompt: Prompt::new(line),
            commands,
        }
    }

    /// A text goes on in its own question from its first letter, since the document keeps what is typed there.
    fn edit(&mut self, mut edit: LineEdit, context: &mut Context) -> Next {
        let current = self.matches.current();
        if let LineEdit::Paste(pasted) = &mut edit
            && current.is_some_and(|entry| entry.choice.0.argument.contains("FILE"))
        {
            *pasted = paths::pasted(pasted);
        }
        self.prompt.edit(edit, context);
        self.matches = matches(&self.commands, self.prompt.text());
        match self.matches.current().map(|entry| &entry.choice) {
            Some((command, text)) if command.argument.contains("TEXT") && !text.is_empty() => {
                context.request(Request::Run(command.name, text.clone()));
                Next::Close
            }
            _ => Next::Stay,
        }
    }

    /// The palette with a command's name in its line, ready for the argument.
    fn completed(commands: &[Command], (command, argument): &(Command, String)) -> Next {
        let line = format!("{} {argument}", command.name);
        Next::Replace(Box::new(Palette::new(commands.to_vec(), &line)))
    }
}

/// First the command that the line's first word names or is the key of, then those whose name starts so, and then
/// those whose help has all its words. The name of a command that is impossible now matches nothing, so that Enter
/// never runs another in its place.
fn matches(commands: &[Command], line: &str) -> Menu<(Command, String)> {
    /// Fewer letters than this start too many words of the help.
    const SHORTEST_SEARCH: usize = 3;
    let line = line.trim();
    let (word, argument) = line.split_once(' ').unwrap_or((line, ""));
    let has_name = |command: &Command| command.name.eq_ignore_ascii_case(word);
    let is_exact = |command: &Command| {
        let mut keys = command.keys.iter().filter(|key| key.character().is_some());
        has_name(command) || keys.any(|key| key.name() == word)
    };
    let is_refused = |command: &Command| command.is_impossible && has_name(command);
    if commands.iter().any(is_refused) {
        return Menu::new(TITLE, []);
    }
    let starts_so = |name: &&str| name.starts_with(&word.to_lowercase());
    let is_synonym = |command: &Command| {
        let mut synonyms = SYNONYMS.iter().filter(|(name, _)| *name == command.name);
        word.len() >= SHORTEST_SEARCH && synonyms.any(|(_, words)| words.iter().any(starts_so))
    };
    let is_named = |command: &&Command| {
        (is_exact(command) || starts_so(&command.name) || is_synonym(command))
            && (argument.is_empty() || !command.argument.is_empty())
    };
    let listed = commands.iter().filter(|command| command.is_listed());
    let (mut named, mut others): (Vec<&Command>, Vec<&Command>) = listed.partition(is_named);
    named.sort_by_key(|command| (!is_exact(command), !starts_so(&command.name)));
    others.retain(|command| {
        let help = command.help.to_lowercase();
        let starts_a_word = |typed: &str| help.split(' ').any(|word| word.starts_with(typed));
        line.len() >= SHORTEST_SEARCH && line.to_lowercase().split(' ').all(starts_a_word)
    });
    let named = named.iter().map(|command| entry(command, argument.trim()));
    let others = others.iter().map(|command| entry(command, ""));
    Menu::new(TITLE, named.chain(others))
}

fn entry(command: &Command, argument: &str) -> Entry<(Command, String)> {
    /// Room for the longest usage, so that the columns stay in place while the list is filtered.
    const USAGE_WIDTH: usize = 17;
    let usage = format!("{:USAGE_WIDTH$}", command.usage());
    Entry {
        key: command.keys.first().copied(),
        ..Entry::new(usage, command.help, (command.clone(), argument.to_owned()))
    }
}

impl Mode<Workspace> for Palette {
    type Action = Action;
    const IS_POPUP: bool = true;

    fn keys(&self, _: &Workspace) -> Keymap<Action> {
        Keymap::new()
            .include(MenuAction::arrow_keys(), Action::Choose)
            .bind(&[TAB], Action::Complete)
            .line(Action::Edit)
            .main(&[TAB], "complete")
    }

    fn update(&mut self, action: Action, _: &mut Workspace, context: &mut Context) -> Next {
        match action {
            Action::Edit(edit) => self.edit(edit, context),
            Action::Complete => match self.matches.current() {
                Some(entry) => Palette::completed(&self.commands, &entry.choice),
                None => Next::Stay,
            },
            Action::Choose(action) => self.matches.update(action, |choice| {
                let (command, argument) = choice;
                if argument.is_empty() && command.argument.starts_with(char::is_alphabetic) {
                    return Palette::completed(&self.commands, choice);
                }
                context.request(Request::Run(command.name, argument.clone()));
                Next::Close
            }),
        }
    }

    /// It stands at the foot of the tab and grows upward, so that the line stays where it is.
    fn render(&self, _: &Workspace, screen: &mut Screen, area: Rect) {
        let most_entries = usize::from(area.height) * 3 / 5;
        let listed = self.matches.entries.len().min(most_entries).max(1);
        let inside = screen.popup(area, TITLE, "", listed + 1);
        let [list, line] = Layout::vertical([Fill(1), Length(1)]).areas(inside);
        self.matches.render_entries(screen, list);
        if self.matches.entries.is_empty() {
            screen.line(list, screen.faint("No such action is possible now."));
        }
        self.prompt.render(":", screen, line);
    }
}
