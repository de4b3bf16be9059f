//! Waiting for the timeline, or for a task on it. On a small script this mode is over before a frame is drawn.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::Player;
use ringnim::chess::{Game, Operation};
use ringnim::text::counted;

use super::script::{self, Scripting};
use super::{Behavior, Mode, Playing, Watching};
use crate::tui::chess::desk::{Desk, Visibility};
use crate::tui::chess::game::Bout;
use crate::tui::chess::task::{Check, Finding, Task};
use crate::tui::chess::view::{self, Screen};
use crate::tui::ui::coach::{Opponent, Pairing};
use crate::tui::ui::key::ESC;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::shell::Shell;

pub enum Waiting {
    /// This action needs the board, which a job has.
    ForBoard(script::Action),
    /// This task starts once the timeline has caught up.
    Queued(Task),
    /// A job has the task.
    Running,
}

#[derive(Clone, Copy)]
pub enum Action {
    GiveUp,
}

impl From<Waiting> for Mode {
    fn from(state: Waiting) -> Mode {
        Mode::Waiting(state)
    }
}

impl Behavior for Waiting {
    type Action = Action;

    fn keys(&self, _: &Desk) -> Keymap<Action> {
        Keymap::new("While waiting")
            .bind(&[(ESC, Action::GiveUp)], "stop waiting")
            .footer(&[ESC], "stop waiting")
    }

    fn update(self, action: Action, _: &mut Desk, shell: &mut Shell) -> Mode {
        match action {
            Action::GiveUp => shell.say("Stopped. Nothing was changed."),
        }
        Mode::default()
    }

    fn draw(
        &self,
        desk: &mut Desk,
        screen: &mut Screen,
        area: Rect,
        shell: &Shell,
    ) -> Line<'static> {
        view::draw_script(desk, screen, area, shell)
    }
}

impl Waiting {
    /// Goes on, now that the timeline is at the work's step.
    pub fn proceed(self, desk: &mut Desk, shell: &mut Shell) -> Mode {
        match self {
            Waiting::ForBoard(action) => Scripting.update(action, desk, shell),
            Waiting::Queued(task) => match desk.follower.perform(task, desk.workspace.content()) {
                Some(finding) => conclude(finding, desk, shell),
                None => Waiting::Running.into(),
            },
            Waiting::Running => Mode::default(),
        }
    }

    /// Takes a job's finding. Unless its task is running, that is of a task that the user has given up.
    pub fn receive(self, finding: Finding, desk: &mut Desk, shell: &mut Shell) -> Mode {
        match self {
            Waiting::Running => conclude(finding, desk, shell),
            Waiting::ForBoard(_) | Waiting::Queued(_) => self.into(),
        }
    }
}

fn conclude(finding: Finding, desk: &mut Desk, shell: &mut Shell) -> Mode {
    match finding {
        Finding::Operations(operations) => apply_paste(operations, desk, shell),
        Finding::RefusedPaste(reason) => refuse_paste(&reason, shell),
        Finding::Checked(check) => show_check(check, desk),
        Finding::Flip(Some(operation)) => {
            desk.prompt.clear();
            desk.prompt.append(&operation.to_string());
        }
        Finding::Flip(None) => {
            shell.say("No single insert or delete changes the winner, in any color.")
        }
        Finding::Advice(sentence, slide) => {
            desk.focus = slide.map_or(desk.focus, |slide| slide.cell);
            shell.say(sentence);
        }
        Finding::Play(game, _) | Finding::Watch(game) if game.is_over() => {
            shell.warn("No piece can move on this board: Alice has lost already.");
        }
        Finding::Play(game, pairing) => return Playing::start(bout(game, pairing, desk), desk),
        Finding::Watch(game) => {
            let pairing = Pairing {
                user: Player::Alice,
                opponent: Opponent::Perfect,
            };
            return Watching::start(bout(game, pairing, desk), desk, shell);
        }
    }
    Mode::default()
}

fn bout(game: Game, pairing: Pairing, desk: &Desk) -> Bout {
    let cells = desk.work().revision.opened().cells();
    Bout::new(game, cells, desk.workspace.name(), pairing, desk.visibility)
}

fn apply_paste(operations: Vec<Operation>, desk: &mut Desk, shell: &mut Shell) {
    shell.say(format!(
        "Applied {}, as one step for \"undo\".",
        counted(operations.len(), "operation")
    ));
    if let Err(error) = desk.apply(operations, shell) {
        shell.notice = None;
        refuse_paste(&error.to_string(), shell);
    }
}

fn refuse_paste(reason: &str, shell: &mut Shell) {
    shell.report("Cannot paste", format!("{reason}\n\nNothing was changed."));
}

/// A check is a request for the answers, so it shows them.
fn show_check(check: Check, desk: &mut Desk) {
    if let Some(fault) = &check.fault {
        desk.go_to(fault.operation);
    }
    desk.visibility = Visibility::Shown;
    desk.checked = Some((check, desk.work().revision.clone()));
}
