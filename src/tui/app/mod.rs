//! The explorer's whole state. It routes an event to a dialog or a tab, and does no I/O: it asks for [`Effect`]s.

mod dialog;
mod event;
mod files;
mod help;
mod input;
mod view;

use std::time::Instant;

use ringnim::Problem;

use self::dialog::{Dialog, Reading};
pub use self::event::{Effect, Event, Found, Game, Input, KeptList, KeptPiece, Read, WriteError};
use self::view::Targets;
use super::chess::ChessTab;
use super::sticks::SticksTab;
use super::ui::shell::{Request, Shell};
use super::ui::tab::{Handled, Tab, Wait};
use super::ui::theme::Theme;
use super::work::Document;

/// How the explorer starts.
#[derive(Clone, Copy)]
pub struct Settings {
    pub theme: Theme,
    pub mouse: bool,
    pub animation: bool,
    /// Whether every piece of work opens with its answers hidden.
    pub hide: bool,
    /// For fresh puzzles and the fallible opponent.
    pub seed: u64,
}

pub struct App {
    pub game: Game,
    pub sticks: SticksTab,
    pub chess: ChessTab,
    pub shell: Shell,
    pub theme: Theme,
    pub mouse: bool,
    /// The last one is on top, and gets the keys.
    dialogs: Vec<Dialog>,
    targets: Targets,
    effects: Vec<Effect>,
}

impl App {
    /// Both tabs with their first sample.
    pub fn new(settings: Settings, now: Instant) -> App {
        let mut shell = Shell::new(now);
        App {
            game: Game::Sticks,
            sticks: SticksTab::new(settings.seed, settings.hide, settings.animation, &mut shell),
            chess: ChessTab::new(settings.seed, settings.hide),
            shell,
            theme: settings.theme,
            mouse: settings.mouse,
            dialogs: Vec::new(),
            targets: Targets::default(),
            effects: Vec::new(),
        }
    }

    /// Shows a document on its game's tab.
    pub fn open(&mut self, document: Document) {
        let Document {
            reading,
            source,
            details,
        } = document;
        if !reading.warnings.is_empty() {
            self.report("Warning", &reading.warnings.join("\n"));
        }
        match reading.problem {
            Problem::Sticks(ref study) => {
                self.game = Game::Sticks;
                self.sticks
                    .open(study.clone(), source, details, &mut self.shell);
                self.sticks.compare_copied_answer(reading, &mut self.shell);
            }
            Problem::Chess(script) => {
                self.game = Game::Chess;
                self.chess.open(script, source, details, &mut self.shell);
            }
        }
    }

    /// Changes the state for an event at this time. Returns whether the screen may have changed.
    pub fn handle(&mut self, event: Event, now: Instant) -> Handled {
        self.shell.now = now;
        let mut handled = Handled::Yes;
        match event {
            Event::Input(input) => handled = self.take_input(input),
            Event::InputHeld => self
                .shell
                .say("What you type is taken when this is done. Esc stops waiting."),
            Event::Wake => self.with_tab(|tab, shell| tab.wake(shell)),
            Event::Sticks(news) => self.sticks.receive(news, &mut self.shell),
            Event::Chess(news) => self.chess.receive(news, &mut self.shell),
            Event::Read(number, found) => self.read(number, found),
            Event::Written(save, result) => self.written(save, result),
            Event::Copied(noun, result) => self.copied(noun, result),
            Event::KeepingFailed(reason) => self.shell.warn(reason),
        }
        self.grant_requests();
        handled
    }

    /// What the runtime is to do, since this was last asked.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.grant_requests();
        // Work is handed over first, so that it is safe before anything is read, and before the process stops.
        let mut keepings = self.sticks.take_keepings();
        keepings.extend(self.chess.take_keepings());
        let mut effects: Vec<Effect> = keepings.into_iter().map(Effect::Keep).collect();
        effects.extend(self.sticks.take_job().map(Effect::Sticks));
        effects.extend(self.chess.take_job().map(Effect::Chess));
        effects.append(&mut self.effects);
        effects
    }

    /// Has unsaved work kept at the place that the user has gone to, before the process ends.
    pub fn keep_places(&mut self) {
        self.sticks.keep_place();
        self.chess.keep_place();
    }

    pub fn wait(&self) -> Wait {
        match self.dialogs.last() {
            Some(Dialog::Waiting(_)) => Wait::Everything,
            Some(_) => Wait::Nothing,
            None => self.tab().wait(),
        }
    }

    /// When it wants an [`Event::Wake`]. A dialog stops the tab's clock.
    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.tab().wake_at(now).filter(|_| self.dialogs.is_empty())
    }

    /// Shows a text that needs more than a line.
    pub fn report(&mut self, title: &'static str, text: &str) {
        self.dialogs
            .push(Dialog::Reading(Reading::message(title, text)));
    }

    fn tab(&self) -> &dyn Tab {
        match self.game {
            Game::Sticks => &self.sticks,
            Game::Chess => &self.chess,
        }
    }

    pub fn with_tab<T>(&mut self, act: impl FnOnce(&mut dyn Tab, &mut Shell) -> T) -> T {
        match self.game {
            Game::Sticks => act(&mut self.sticks, &mut self.shell),
            Game::Chess => act(&mut self.chess, &mut self.shell),
        }
    }

    fn grant_requests(&mut self) {
        for request in std::mem::take(&mut self.shell.requests) {
            self.grant(request);
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Report { title, text } => self.report(title, &text),
            Request::Open(path) => self.use_path(dialog::Purpose::Open, path),
            Request::Check(path) => self.use_path(dialog::Purpose::Check, path),
            Request::Save(save, path) => self.use_path(dialog::Purpose::Save(save), path),
            Request::Copy { noun, output } => self.effects.push(Effect::Copy(noun, output)),
            Request::Complete(partial) => self.start_reading(Read::Names(partial)),
            Request::Resume => self.start_reading(Read::KeptList),
            Request::ToggleMouse => self.toggle_mouse(),
            Request::Help => self.show_help(),
            Request::Quit => self.effects.push(Effect::Quit),
        }
    }

    fn toggle_mouse(&mut self) {
        self.mouse = !self.mouse;
        self.effects.push(Effect::CaptureMouse(self.mouse));
        self.shell.say(if self.mouse {
            "The mouse is on."
        } else {
            "The mouse is off: it selects text. F2 turns it on."
        });
    }

    /// A terminal never says whether it took the text.
    fn copied(&mut self, noun: &str, result: Result<(), String>) {
        match result {
            Ok(()) => self.shell.say(format!(
                "Sent the {noun} to the clipboard. If nothing arrived, write a file instead."
            )),
            Err(reason) => self.report("Cannot copy", &reason),
        }
    }
}
