//! The explorer's state, and how events change it. Nothing here does I/O: it asks for [`Effect`]s.

use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use crossterm::event::{self, MouseButton, MouseEventKind};
use ratatui::layout::Position;
use ringnim::Problem;
use ringnim::text::{Text, printable};

use super::action::{Action, Format, Question, Tab};
use super::chess::{ChessTab, Request};
use super::dialog::{Dialog, Note};
use super::document::{Content, Document};
use super::effect::{Effect, Event, FileEffect, Write};
use super::files::{Overwrite, Stamp};
use super::help;
use super::keymap::{self, Key, Section};
use super::origin::{Origin, Safety};
use super::paths::{self, Matches, Partial};
use super::prompt::Prompt;
use super::screen::Regions;
use super::session::Session;
use super::shell::Shell;
use super::sticks::SticksTab;

pub struct App {
    pub tab: Tab,
    pub sticks: SticksTab,
    pub chess: ChessTab,
    pub shell: Shell,
    pub regions: Regions,
    pub mouse: bool,
}

impl App {
    /// Both tabs with their first sample. `seed` is for random puzzles.
    pub fn new(seed: u64) -> App {
        let mut shell = Shell::default();
        let sticks = SticksTab::new(seed, &mut shell);
        App {
            tab: Tab::Sticks,
            sticks,
            chess: ChessTab::new(),
            shell,
            regions: Regions::default(),
            mouse: true,
        }
    }

    /// Shows a problem on its game's tab.
    pub fn open(&mut self, Document { content, warnings }: Document, origin: Origin) {
        match content {
            Content::Sticks(study) => {
                self.tab = Tab::Sticks;
                self.sticks.open(study, origin, &mut self.shell);
            }
            Content::Chess(timeline) => {
                self.tab = Tab::Chess;
                self.chess.open(*timeline, origin, &mut self.shell);
            }
        }
        if !warnings.is_empty() {
            self.shell.report("Warning", warnings.join("\n"));
        }
    }

    pub fn resume(&mut self, session: Session) {
        let has_earlier = session.chess.len().max(session.sticks.len()) > 1;
        for work in session.chess.into_iter().rev() {
            self.tab = Tab::Chess;
            self.chess.resume(work, &mut self.shell);
        }
        for work in session.sticks.into_iter().rev() {
            self.tab = Tab::Sticks;
            self.sticks.resume(work, &mut self.shell);
        }
        if has_earlier {
            self.shell
                .say("Undo (u, or \"undo\") goes to the unsaved work that was open before this.");
        }
    }

    /// The work that was changed in this run and is not saved.
    pub fn unsaved(&self) -> Session {
        Session {
            sticks: self.sticks.unsaved(),
            chess: self.chess.unsaved(),
        }
    }

    /// How long after the last step autoplay wants a [`Event::Tick`].
    pub fn tick_interval(&self) -> Option<Duration> {
        let autoplay = if self.tab == Tab::Sticks {
            &self.sticks.autoplay
        } else {
            &self.chess.autoplay
        };
        autoplay.interval().filter(|_| self.shell.dialog.is_none())
    }

    /// The keys that apply now, the most specific first.
    pub fn keys(&self) -> Vec<&'static Section> {
        let mut sections = match (&self.shell.dialog, self.tab) {
            (Some(dialog), _) => dialog.keys(),
            (None, Tab::Sticks) => self.sticks.keys(),
            (None, Tab::Chess) => self.chess.keys(),
        };
        sections.push(&keymap::ALWAYS);
        sections
    }

    /// Returns whether the screen may have changed.
    pub fn handle(&mut self, event: Event) -> bool {
        match event {
            Event::Terminal(event::Event::Paste(text)) => self.paste(&text),
            Event::Terminal(event::Event::Resize(..)) => {}
            Event::Terminal(event) => match self.action_for(&event) {
                Some(action) => self.update(action),
                None => return false,
            },
            Event::Tick if self.tab == Tab::Sticks => self.sticks.tick(),
            Event::Tick => self.chess.tick(),
            Event::Solver(number, solved) => self.sticks.solved(number, solved, &mut self.shell),
            Event::Opened(path, result) => self.opened(&path, result),
            Event::Answer(Ok(answer)) if self.tab == Tab::Sticks => {
                self.sticks.check(answer, &mut self.shell)
            }
            Event::Answer(Ok(answer)) => self.chess.check(&answer, &mut self.shell),
            Event::Answer(Err(message)) => self.shell.report("Cannot open", message),
            Event::Written(write, result) => self.written(write, result),
            Event::Completed(matches) => self.complete(&matches),
        }
        true
    }

    fn action_for(&self, event: &event::Event) -> Option<Action> {
        match event {
            event::Event::Key(key) => keymap::action(&self.keys(), Key::pressed(*key)?),
            event::Event::Mouse(mouse) => {
                let at = Position::new(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => self.regions.click(at),
                    MouseEventKind::ScrollUp => self.regions.wheel(at, -1),
                    MouseEventKind::ScrollDown => self.regions.wheel(at, 1),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn update(&mut self, action: Action) {
        self.shell.notice = None;
        match (action, self.shell.dialog.take()) {
            (Action::Quit | Action::Suspend | Action::ToggleMouse, dialog) => {
                self.shell.dialog = dialog;
                self.steer_terminal(action);
            }
            (action, Some(dialog)) => self.update_dialog(dialog, action),
            (Action::Help, None) => self.shell.dialog = Some(help::for_tab(self.tab, &self.keys())),
            (Action::SwitchTab, None) => {
                self.tab = if self.tab == Tab::Sticks {
                    Tab::Chess
                } else {
                    Tab::Sticks
                }
            }
            (Action::ShowTab(tab), None) => self.tab = tab,
            (Action::Ask(question), None) => {
                let suggestion = if let Question::Save(format) = question {
                    self.origin().suggest(format)
                } else {
                    "".into()
                };
                let prompt = Prompt::with_text(&suggestion.to_string_lossy());
                self.shell.dialog = Some(Dialog::Ask {
                    question,
                    prompt,
                    note: Note::Help,
                });
            }
            (Action::Copy(format), None) => {
                self.shell.effects.push(Effect::Copy(self.export(format)));
                self.shell.say(format!(
                    "Sent the {} to the terminal's clipboard.",
                    format.noun()
                ));
            }
            (action, None) if self.tab == Tab::Sticks => {
                self.sticks.update(action, &mut self.shell)
            }
            (action, None) => match self.chess.update(action, &mut self.shell) {
                Some(Request::Do(action)) => self.update(action),
                Some(Request::Reply(question, reply)) => drop(self.reply(question, &reply)),
                None => {}
            },
        }
    }

    fn steer_terminal(&mut self, action: Action) {
        let effect = match action {
            Action::Quit => Effect::Quit,
            Action::Suspend => Effect::Suspend,
            _ => {
                self.mouse = !self.mouse;
                self.shell.say(if self.mouse {
                    "The mouse is on."
                } else {
                    "The mouse is off: it selects text. F2 turns it on."
                });
                Effect::CaptureMouse(self.mouse)
            }
        };
        self.shell.effects.push(effect);
    }

    /// The dialog has been taken out, and stays closed unless it is put back.
    fn update_dialog(&mut self, dialog: Dialog, action: Action) {
        match (dialog, action) {
            (_, Action::Back) => {}
            (Dialog::Text { .. } | Dialog::Menu { .. }, Action::SwitchTab) => self.update(action),
            (
                Dialog::Menu {
                    entries,
                    selected: index,
                    ..
                },
                Action::Confirm,
            )
            | (Dialog::Menu { entries, .. }, Action::Pick(index)) => {
                if let Some(entry) = entries.get(index) {
                    self.update(entry.action);
                }
            }
            (
                Dialog::Ask {
                    question, prompt, ..
                },
                Action::Confirm,
            ) => {
                if let Err(error) = self.reply(question, prompt.text()) {
                    self.shell.dialog = Some(Dialog::Ask {
                        question,
                        prompt,
                        note: Note::Error(error),
                    });
                }
            }
            (
                Dialog::Ask {
                    question,
                    prompt,
                    note,
                },
                Action::Complete,
            ) => {
                self.shell
                    .effects
                    .push(Effect::File(FileEffect::Complete(Partial::new(
                        prompt.text(),
                    ))));
                self.shell.dialog = Some(Dialog::Ask {
                    question,
                    prompt,
                    note,
                });
            }
            (Dialog::Overwrite(write), Action::Confirm) => {
                self.shell
                    .effects
                    .push(Effect::File(FileEffect::Write(Write {
                        overwrite: Overwrite::Always,
                        ..write
                    })));
            }
            (mut dialog, action) => {
                dialog.update(action, &self.regions);
                self.shell.dialog = Some(dialog);
            }
        }
    }

    fn reply(&mut self, question: Question, text: &str) -> Result<(), String> {
        let path = paths::typed(text);
        let effect = match question {
            _ if text.trim().is_empty() => return Err("Type something, or press Esc.".to_owned()),
            Question::Moves => {
                let replayed = self.sticks.replay(&Text::from(text), &mut self.shell);
                return replayed
                    .map_err(|error| format!("{}; expected {}", error.cause(), error.expected()));
            }
            Question::Open => {
                self.shell.dialog = Some(Dialog::Opening(path.clone()));
                FileEffect::Open(path)
            }
            Question::Answer => FileEffect::ReadAnswer(path),
            Question::Save(format) => FileEffect::Write(Write {
                path,
                format,
                text: self.export(format),
                overwrite: self.origin().overwrite(format),
            }),
        };
        self.shell.effects.push(Effect::File(effect));
        Ok(())
    }

    /// A file that the user has stopped waiting for is dropped.
    fn opened(&mut self, path: &Path, result: Result<Document, String>) {
        if self
            .shell
            .dialog
            .take_if(|dialog| matches!(dialog, Dialog::Opening(awaited) if awaited == path))
            .is_some()
        {
            match result {
                Ok(document) => self.open(document, Origin::opened(path)),
                Err(message) => self.shell.report("Cannot open", message),
            }
        }
    }

    fn complete(&mut self, matches: &Matches) {
        if let Some(Dialog::Ask { prompt, note, .. }) = &mut self.shell.dialog {
            prompt.append(matches.extension());
            *note = matches.summary().map_or(Note::Help, Note::Matches);
        } else {
            self.chess.complete(matches, &mut self.shell);
        }
    }

    fn origin(&self) -> &Origin {
        if self.tab == Tab::Sticks {
            self.sticks.origin()
        } else {
            self.chess.origin()
        }
    }

    fn export(&self, format: Format) -> String {
        match format {
            Format::Study => self.sticks.study().to_string(),
            Format::Puzzle => self.sticks.study().puzzle().to_string(),
            Format::Line => self.sticks.line_as_answer(),
            Format::Script => self.chess.timeline().script().to_string(),
        }
    }

    fn written(&mut self, write: Write, result: std::io::Result<Stamp>) {
        let (noun, path) = (
            write.format.noun(),
            printable(&write.path.to_string_lossy()).into_owned(),
        );
        match result {
            Ok(stamp) => {
                self.shell.say(format!("Saved the {noun} to {path}."));
                match write.format {
                    Format::Study => self.sticks.saved(stamp, &mut self.shell),
                    Format::Script => self.chess.saved(stamp),
                    Format::Puzzle | Format::Line => {}
                }
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                self.shell.dialog = Some(Dialog::Overwrite(write))
            }
            Err(error) => self.shell.report(
                "Cannot save",
                format!("{path}: {error}\nNothing was written, and the {noun} is still open."),
            ),
        }
    }

    /// A paste is data, never keys: a whole problem, or else moves, operations or text for a prompt.
    fn paste(&mut self, pasted: &str) {
        self.shell.notice = None;
        // A message about the last paste would pass for the verdict on this one.
        self.shell
            .dialog
            .take_if(|dialog| matches!(dialog, Dialog::Text { .. }));
        match &mut self.shell.dialog {
            Some(Dialog::Ask { prompt, note, .. }) => {
                *note = if prompt.paste(pasted) {
                    Note::Help
                } else {
                    Note::Error("That is too long.".to_owned())
                }
            }
            Some(_) => {}
            None if pasted.trim().is_empty() => {}
            None => match Problem::parse(&Text::from(pasted)) {
                Ok(problem) if pasted.trim().contains(['\n', '\r']) => {
                    self.open(problem.into(), Origin::new("pasted", Safety::Changed))
                }
                problem if self.tab == Tab::Sticks => {
                    self.sticks.paste(pasted, problem.err(), &mut self.shell)
                }
                problem => self.chess.paste(pasted, problem.err(), &mut self.shell),
            },
        }
    }
}
