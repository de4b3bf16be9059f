//! Stepping through a line. Every other mode starts from here.

use ratatui::layout::Rect;
use ringnim::text::counted;

use super::choose::Choose;
use super::edit::Edit;
use super::{asking, variations};
use crate::tui::play::{Playable, pairing_menu};
use crate::tui::sticks::aim::Aim;
use crate::tui::sticks::fresh::Kind;
use crate::tui::sticks::play::Play;
use crate::tui::sticks::replay::replay;
use crate::tui::sticks::state::{Next, TabState};
use crate::tui::sticks::view::position;
use crate::tui::sticks::view::scene::{Focus, Target};
use crate::tui::tab::Shared;
use crate::tui::ui::context::{Context, Request};
use crate::tui::ui::key::{DOWN, LEFT, RIGHT, SPACE, UP, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::menu::{Entry, Menu, Picking};
use crate::tui::ui::mode::Mode;
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::visibility::Visibility;

pub struct Stepping;

/// Each `String` is an argument.
#[derive(Clone)]
pub enum Action {
    Shared(Shared),
    /// Starts to choose a move, from the line's next one changed like this.
    TryMove(Aim),
    PlaySolver(String),
    Compose(String),
    EditPuzzle,
    ReplayLine(String),
    Look(Look),
}

/// An action that shows answers, and so is refused while they are hidden.
#[derive(Clone, Copy)]
pub enum Look {
    TogglePlan,
    ReturnToOptimalLine,
    /// Goes this many variations on, or back if negative.
    ShowBranch(isize),
    ListVariations,
    PruneBranch,
}

impl Look {
    fn keys(state: &TabState) -> Keymap<Look> {
        use Look::*;
        let is_shown = state.document.visibility() == Visibility::Shown;
        let has_variations = is_shown && state.study().lines().len() > 1;
        let is_in_variation = is_shown && state.study().current() != 0;
        Keymap::new()
            .action("plan", "the winner's plan on the ring", TogglePlan)
            .on(&[key('y')])
            .only_if(is_shown)
            .action("variations", "list the variations", ListVariations)
            .on(&[key('v')])
            .only_if(has_variations)
            .action("next", "the next variation", ShowBranch(1))
            .on(&[key(']')])
            .only_if(has_variations)
            .action("previous", "the previous variation", ShowBranch(-1))
            .on(&[key('[')])
            .only_if(has_variations)
            .action("return", "to the optimal line", ReturnToOptimalLine)
            .on(&[key('r')])
            .only_if(is_in_variation)
            .action("remove", "remove this variation", PruneBranch)
            .on(&[key('x')])
            .only_if(is_in_variation)
    }

    fn run(self, state: &mut TabState, context: &mut Context) -> Next {
        match self {
            _ if state.document.visibility() == Visibility::Hidden => {
                context.warn("That would show the answers. Press a to show them.");
            }
            Look::TogglePlan => toggle_plan(state, context),
            Look::ReturnToOptimalLine => state.document.adjust().study.return_to_main_line(),
            Look::ShowBranch(by) => variations::show_neighbor(by, state, context),
            Look::ListVariations => return variations::list(state.study()),
            Look::PruneBranch => prune(state, context),
        }
        Next::Stay
    }
}

/// The footer depends on what there is to see.
fn main_keys(state: &TabState) -> Keymap<Action> {
    let keys = Keymap::new().main(&[LEFT, RIGHT], "step");
    let keys = match state.document.visibility() {
        Visibility::Hidden => keys,
        Visibility::Shown if state.study().current() == 0 => keys.main(&[SPACE], "autoplay"),
        Visibility::Shown => keys
            .main(&[key('r')], "return")
            .main(&[key('v')], "variations"),
    };
    keys.main(&[UP, DOWN], "try a move")
        .main(&[key('p')], "play")
}

fn pointed(&target: &Target, gesture: Gesture) -> Option<Action> {
    match (target, gesture) {
        (Target::Turn(turn), Gesture::Click) => Some(Action::Shared(Shared::GoTo(turn))),
        (Target::Line | Target::Ring, Gesture::Wheel(notches)) => {
            Some(Action::Shared(Shared::Step(notches)))
        }
        _ => Aim::pointed(&target, gesture).map(Action::TryMove),
    }
}

impl Mode<TabState> for Stepping {
    type Action = Action;

    fn keys(&self, state: &TabState) -> Keymap<Action> {
        use Action::{Compose, EditPuzzle, PlaySolver, ReplayLine, TryMove};
        main_keys(state)
            .action("try", "try another move", TryMove(Aim::Turn(0)))
            .on(&[DOWN, UP, key('j'), key('k')])
            .only_if(state.position().ending().is_none())
            .bind(&[key(',')], TryMove(Aim::Turn(-1)))
            .bind(&[key('.')], TryMove(Aim::Turn(1)))
            .action_with("play [SIDE]", "play against the solver", PlaySolver)
            .on(&[key('p')])
            .action_with("exercise [KIND]", "compose a fresh puzzle", Compose)
            .on(&[key('n')])
            .action("edit", "edit the puzzle", EditPuzzle)
            .on(&[key('e')])
            .include(Shared::document_keys(&state.document), Action::Shared)
            .include(Look::keys(state), Action::Look)
            .action_with("line MOVES", "replay pairs such as 1 0 1 23", ReplayLine)
            .on(&[key('i')])
            .include(Shared::stepping_keys(&state.document), Action::Shared)
            .pointer(pointed)
            .main(&[key('y')], "plan")
    }

    fn update(&mut self, action: Action, state: &mut TabState, context: &mut Context) -> Next {
        match action {
            Action::Shared(action) => action.run(state, context),
            Action::TryMove(aim) => Choose::start(aim, state, context),
            Action::PlaySolver(side) => {
                let mover = Play::new(state).position().mover();
                let menu =
                    pairing_menu(mover, state, Play::left_match, |pairing, state, context| {
                        asking::start_match(pairing, false, state, context)
                    });
                menu.offer(&side, state, context)
            }
            Action::Compose(kind) => fresh_puzzles().offer(&kind, state, context),
            Action::EditPuzzle => Next::open(Edit),
            Action::ReplayLine(line) => {
                replay_typed(&line, state, context);
                Next::Stay
            }
            Action::Look(look) => look.run(state, context),
        }
    }

    fn advance(&mut self, state: &mut TabState, _: &mut Context) -> Next {
        state.study_line();
        Next::Stay
    }

    fn render(&self, state: &TabState, screen: &mut Screen, area: Rect) {
        position::draw(&state.scene(screen.now), Focus::Stepping, screen, area);
    }
}

fn fresh_puzzles() -> Picking<TabState, Kind> {
    let entries = Kind::ALL.map(|kind| Entry::new(kind.name(), kind.detail(), kind));
    Picking::new(Menu::new("A fresh puzzle", entries), |&kind, _, context| {
        asking::compose(kind, context)
    })
}

fn replay_typed(line: &str, state: &mut TabState, context: &mut Context) {
    if line.is_empty() {
        context.request(Request::ListActions("line ".to_owned()));
    } else if let Err(error) = replay(&line.into(), state, context) {
        context.refuse(format!("{}; expected {}", error.cause(), error.expected()));
    }
}

fn toggle_plan(state: &mut TabState, context: &mut Context) {
    state.shows_plan = !state.shows_plan;
    let reason = state.facts().reason(state.position());
    if state.shows_plan
        && reason.is_some_and(|reason| !matches!(reason, ringnim::sticks::Explanation::Plan(_)))
    {
        context.say("No plan wins here. The ring will show one where there is one.");
    }
}

fn prune(state: &mut TabState, context: &mut Context) {
    let mut study = state.study().clone();
    match study.prune() {
        0 => context.warn("The optimal line cannot be removed."),
        pruned => {
            state.edit_study(study);
            let lines = counted(pruned, "line");
            context.say(format!("Removed {lines}. Press u to undo."));
        }
    }
}
