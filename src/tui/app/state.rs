//! The two tabs, the dialogs over them, and what the runtime has yet to do.

use std::time::Instant;

use ringnim::Problem;
use ringnim::chess::Rule;

use super::dialog::reading::Reading;
use super::event::{Effects, TabName};
use crate::tui::document::Incoming;
use crate::tui::tab::{AnyTab, Tab};
use crate::tui::ui::context::Context;
use crate::tui::ui::keymap::Guide;
use crate::tui::ui::mode::Wait;
use crate::tui::ui::page::rows_of;
use crate::tui::ui::stack::Stack;
use crate::tui::ui::theme::Theme;
use crate::tui::ui::visibility::Visibility;
use crate::tui::{chess, sticks};

/// How the explorer starts.
#[derive(Clone, Copy)]
pub struct Settings {
    pub theme: Theme,
    pub mouse: bool,
    pub animation: bool,
    /// How every document opens.
    pub visibility: Visibility,
    /// The rule under which every script opens, whatever it says itself.
    pub rule: Option<Rule>,
    pub seed: u64,
}

pub struct App {
    pub active: TabName,
    pub sticks: Tab<sticks::TabState>,
    pub chess: Tab<chess::TabState>,
    pub context: Context,
    pub mouse: bool,
    pub dialogs: Stack<Effects>,
    pub(super) effects: Effects,
}

impl App {
    /// Both tabs with their first sample.
    pub fn new(settings: Settings, now: Instant) -> App {
        let sticks = sticks::TabState::new(settings.visibility, settings.animation);
        let chess = chess::TabState::new(settings.visibility, settings.rule, settings.animation);
        App {
            active: TabName::Sticks,
            sticks: Tab::new(sticks, sticks::Stepping),
            chess: Tab::new(chess, chess::Stepping),
            context: Context::new(settings.theme, settings.seed, now),
            mouse: settings.mouse,
            dialogs: Stack::new(),
            effects: Vec::new(),
        }
    }

    pub fn tab(&self, name: TabName) -> &dyn AnyTab {
        match name {
            TabName::Sticks => &self.sticks,
            TabName::Chess => &self.chess,
        }
    }

    /// Lets `act` change the active tab.
    pub fn with_tab<T>(&mut self, act: impl FnOnce(&mut dyn AnyTab, &mut Context) -> T) -> T {
        match self.active {
            TabName::Sticks => act(&mut self.sticks, &mut self.context),
            TabName::Chess => act(&mut self.chess, &mut self.context),
        }
    }

    /// Shows a problem on its game's tab.
    pub fn open(&mut self, Incoming { reading, source }: Incoming) {
        if !reading.warnings.is_empty() {
            self.report("Warning", &reading.warnings.join("\n"));
        }
        self.active = match reading.problem {
            Problem::Sticks(_) => {
                self.sticks.state.unverified = Some(reading.clone());
                TabName::Sticks
            }
            Problem::Chess(_) => TabName::Chess,
        };
        self.with_tab(|tab, context| tab.open(reading.problem, source, context));
    }

    /// Shows a text that needs more than a line.
    pub fn report(&mut self, title: &'static str, text: &str) {
        self.dialogs.push(Reading::new(title, rows_of(text)));
    }

    /// The actions of the top dialog, or else of the tab's mode.
    pub fn guide(&self) -> Guide {
        let of_dialog = self.dialogs.guide(&self.effects);
        of_dialog.unwrap_or_else(|| self.tab(self.active).guide())
    }

    pub fn wait(&self) -> Wait {
        match self.dialogs.top() {
            Some(dialog) => dialog.wait(),
            None => self.tab(self.active).wait(),
        }
    }

    /// When it wants to be woken. While nothing moves, that is never.
    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        let of_dialog = self.dialogs.top().and_then(|dialog| dialog.due());
        let of_tab = self.tab(self.active).wake_at(now);
        of_dialog.into_iter().chain(of_tab).min()
    }
}
