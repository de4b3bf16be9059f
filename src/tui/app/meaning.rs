//! Reading the prompt. A line is read when it changes, and the screen then shows what Enter will do.

use ringnim::chess::Rule;

use super::exports::{EXPORTS, Export};
use super::prompt::Meaning;
use super::state::App;
use crate::exercise::Level;
use crate::phrases::{capitalized, joined, shown};
use crate::tui::disk::snapshot::{HalfTyped, Topic};
use crate::tui::document::Direction;
use crate::tui::game::{Refusal, require};
use crate::tui::sticks::Recipe;
use crate::tui::ui::menu::{Item, Menu};
use crate::tui::ui::paths;
use crate::tui::ui::target::Tab;
use crate::tui::words::{Command, Takes, Verb, Word, candidates, path_in, split_word};

impl App {
    /// Reads the prompt, unless its meaning is known.
    pub(super) fn read_prompt(&mut self) {
        let is_known = !matches!(
            self.prompt.meaning,
            Meaning::Unread | Meaning::Refused(Refusal::NotYet)
        );
        if is_known {
            return;
        }
        self.board_mut().clear_preview();
        let line = self.prompt.line().to_owned();
        self.prompt.meaning = self.meaning_of(&line).unwrap_or_else(Meaning::Refused);
        if self.prompt.list.is_none() {
            self.prompt.list = self.list_for(&line).filter(|list| !list.items.is_empty());
        }
        let half_typed = self.half_typed();
        self.workspace.document_mut().set_half_typed(half_typed);
    }

    fn meaning_of(&mut self, line: &str) -> Result<Meaning, Refusal> {
        if line.trim().is_empty() {
            return Ok(Meaning::Nothing);
        }
        let tab = self.board().tab();
        let mut command = match self.board_mut().translate(line.trim())? {
            Some(command) => command,
            None => Command::parse(line, tab)?,
        };
        self.allows(command.verb)?;
        let word = command.verb.word(tab);
        // Enter on `comment` or `title` fills in the present text. With a space after the word, Enter deletes that
        // text.
        let wants_old_text = topic_of(command.verb).is_some() && !line.ends_with(' ');
        if command.argument.is_empty() && (matches!(word.takes, Takes::Always(_)) || wants_old_text)
        {
            return Ok(Meaning::Incomplete(word));
        }
        if command.verb != Verb::Export {
            command.argument = self.whole_choice(word, command.argument)?;
        }
        let effect = self.preview(&command)?;
        Ok(Meaning::Ready(
            command,
            effect.unwrap_or(word.help.to_owned()),
        ))
    }

    /// Refuses a verb that cannot be used now, whatever its argument.
    pub fn allows(&self, verb: Verb) -> Result<(), Refusal> {
        let (document, board) = (self.document(), self.board());
        board.allows(verb)?;
        match verb {
            Verb::Undo => {
                let can_undo = board.undoes_move() || document.can_travel(Direction::Undo);
                require(can_undo, "There is nothing to undo.")
            }
            Verb::Redo => require(
                document.can_travel(Direction::Redo),
                "There is nothing to redo.",
            ),
            Verb::Read => require(
                !board.game.comment(1).is_empty(),
                "There is no comment here.",
            ),
            Verb::Reset => require(
                !self.workspace.exercises().is_empty(),
                "There is no exercise here.",
            ),
            _ => Ok(()),
        }
    }

    /// What Enter will do, if there is more to say than the verb's help.
    fn preview(&mut self, command: &Command) -> Result<Option<String>, Refusal> {
        let (argument, document) = (command.argument.as_str(), self.document());
        let path = shown(&paths::typed(argument));
        Ok(Some(match (command.verb, argument) {
            (Verb::Save, "") => format!("saves to {}", shown(&document.save().path)),
            (Verb::Save, _) => format!("saves to {path}"),
            (Verb::Open, _) => "opens it, and Tab completes its name".to_owned(),
            (Verb::Export, _) => {
                let (export, save) = Export::of_argument(argument, document)?;
                format!("writes {} to {}", export.description, shown(&save.path))
            }
            (Verb::Copy, _) => format!("copies {}", Export::named(argument, document)?.description),
            (Verb::Undo, _) if self.board().undoes_move() => "takes the last move back".to_owned(),
            (Verb::Undo, _) => "undoes the last edit".to_owned(),
            (Verb::Comment, "") => "leaves this place without a comment".to_owned(),
            (Verb::Title, "") => "leaves the document without a title".to_owned(),
            (Verb::Play, "alice" | "bob") => {
                format!("starts a game in which you are {}", capitalized(argument))
            }
            (Verb::Rule, _) => format!("sets the script's rule to {argument}"),
            (Verb::Exercise, "") => format!("makes a fresh {} exercise", self.level.name()),
            (Verb::Exercise, _) => format!("makes a fresh one: {argument}"),
            (Verb::Lessons, _) if !argument.is_empty() => {
                format!(
                    "goes to {}",
                    self.workspace.entries[self.workspace.named(argument)?].heading()
                )
            }
            _ => {
                let board = &mut self.workspace.document_mut().board;
                return board.preview(command, &mut self.context);
            }
        }))
    }

    /// The words that may follow a verb, each with what it means. Most verbs have no such list.
    fn choices(&self, verb: Verb) -> Vec<(&'static str, &'static str)> {
        let exports = EXPORTS.iter().filter(|it| it.is_allowed(self.document()));
        let exports = exports.map(|export| (export.name, export.description));
        match (verb, self.board().tab()) {
            (Verb::Play, _) => vec![("alice", "She moves first."), ("bob", "He moves second.")],
            (Verb::Rule, _) => vec![
                (
                    Rule::Formula.name(),
                    "The winner that the problem's formula names.",
                ),
                (Rule::Play.name(), "The winner when the game is played out."),
            ],
            (Verb::Exercise, Tab::Sticks) => Recipe::ALL.map(|it| (it.name(), it.detail())).into(),
            (Verb::Exercise, Tab::Chess) => Level::ALL.map(|it| (it.name(), it.of_chess())).into(),
            (Verb::Export, _) => exports.collect(),
            (Verb::Copy, _) => exports.filter(|(name, _)| name.ends_with("put")).collect(),
            _ => Vec::new(),
        }
    }

    /// Where a verb has a list of arguments, the one that starts with what was typed.
    fn whole_choice(&self, word: &Word, typed: String) -> Result<String, Refusal> {
        let choices = self.choices(word.verb);
        if choices.is_empty() || typed.is_empty() {
            return Ok(typed);
        }
        let lowercase = typed.to_lowercase();
        // People write "play as Bob".
        let start = lowercase.strip_prefix("as ").unwrap_or(&lowercase);
        let mut names = choices.iter().map(|&(name, _)| name);
        let all = joined(names.clone(), "or");
        let found = names.find(|name| name.starts_with(start));
        let found = found.ok_or(format!("After {} comes {all}.", word.name))?;
        Ok(found.to_owned())
    }

    /// After a colon, the possible actions that start so. After a name and a space, its arguments that start so.
    fn list_for(&self, line: &str) -> Option<Menu<String>> {
        let ((typed, argument), tab) = (split_word(line), self.board().tab());
        let has_argument = !argument.is_empty() || line.ends_with(' ');
        if !has_argument && self.prompt.text().starts_with(':') {
            let possible = candidates(&typed, tab)
                .into_iter()
                .filter(|it| self.allows(it.verb).is_ok());
            let item = |word: &Word| {
                let keys = word.keys.iter().map(|key| format!("  {}", key.name()));
                let label = word.usage() + &keys.take(1).collect::<String>();
                Item::new(label, word.help, format!(":{}", word.name))
            };
            return Some(Menu::new("Actions", possible.map(item)));
        }
        let word = Command::parse(line, tab)
            .ok()
            .filter(|_| has_argument && path_in(line, tab).is_none())?
            .verb
            .word(tab);
        let choices = self.choices(word.verb).into_iter();
        let fitting = choices.filter(|(name, _)| name.starts_with(&argument.to_lowercase()));
        let item = |(name, detail)| Item::new(name, detail, format!("{} {name}", word.name));
        Some(Menu::new(word.usage(), fitting.map(item)))
    }

    /// The comment or the title in the prompt, if it differs from the document's.
    fn half_typed(&self) -> Option<HalfTyped> {
        let Meaning::Ready(command, _) = &self.prompt.meaning else {
            return None;
        };
        let (topic, text) = (topic_of(command.verb)?, command.argument.clone());
        let is_new = !text.is_empty() && text != self.present_text(topic);
        is_new.then_some(HalfTyped { topic, text })
    }

    fn present_text(&self, topic: Topic) -> String {
        match topic {
            Topic::Comment => self.board().game.comment(usize::MAX),
            Topic::Title => self
                .document()
                .content()
                .title()
                .unwrap_or_default()
                .to_owned(),
        }
    }

    /// A whole name, ready for its argument. A comment or a title brings its present text.
    pub(super) fn completed(&self, word: &Word) -> String {
        let present = topic_of(word.verb).map(|topic| self.present_text(topic));
        let space = if word.takes == Takes::Nothing {
            ""
        } else {
            " "
        };
        format!("{}{space}{}", word.name, present.unwrap_or_default())
    }
}

fn topic_of(verb: Verb) -> Option<Topic> {
    match verb {
        Verb::Comment => Some(Topic::Comment),
        Verb::Title => Some(Topic::Title),
        _ => None,
    }
}

/// The line in which a comment or a title was half typed.
pub fn line_of(HalfTyped { topic, text }: &HalfTyped) -> String {
    match topic {
        Topic::Comment => format!("comment {text}"),
        Topic::Title => format!("title {text}"),
    }
}
