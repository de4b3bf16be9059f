//! Stepping through a line. Every other mode starts from here.

use ratatui::layout::Rect;
use ringnim::sticks::{Position, Study};
use ringnim::text::counted;

use super::asking;
use super::choose::Choose;
use super::edit::Edit;
use super::walk::{Walk, cycled};
use crate::tui::play::{Playable, pairing_menu};
use crate::tui::sticks::aim::Aim;
use crate::tui::sticks::fresh::Kind;
use crate::tui::sticks::list;
use crate::tui::sticks::play::Play;
use crate::tui::sticks::replay::replay;
use crate::tui::sticks::state::{Next, TabState};
use crate::tui::sticks::view::position;
use crate::tui::sticks::view::scene::{Focus, Target};
use crate::tui::tab::Shared;
use crate::tui::ui::context::{Context, Request};
use crate::tui::ui::key::{DOWN, LEFT, RIGHT, SHIFT_DOWN, SHIFT_UP, SPACE, UP, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::menu::{Entry, Menu, Picking};
use crate::tui::ui::mode::Mode;
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::visibility::{Visibility, WOULD_REVEAL};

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
    /// Walks the proof from this row of the reason.
    WalkProof(usize),
    Look(Look),
}

/// An action that shows answers, and so is refused while they are hidden.
#[derive(Clone, Copy)]
pub enum Look {
    ReturnToOptimalLine,
    /// Goes this many variations on, or back if negative.
    ShowBranch(isize),
    /// Goes to the line of a row, after this many of its moves.
    GoTo(usize, usize),
    PruneBranch,
}

impl Look {
    fn keys(state: &TabState) -> Keymap<Look> {
        use Look::*;
        let is_shown = state.document.visibility() == Visibility::Shown;
        let has_variations = is_shown && has_variations(state.study());
        let is_in_variation = is_shown && state.study().fork().is_some();
        Keymap::new()
            .action("next", "the next variation", ShowBranch(1))
            .on(&[key(']'), SHIFT_DOWN])
            .only_if(has_variations)
            .action("previous", "the previous variation", ShowBranch(-1))
            .on(&[key('['), SHIFT_UP])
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
                context.warn(WOULD_REVEAL);
            }
            Look::ReturnToOptimalLine => return_to_optimal_line(state),
            Look::ShowBranch(by) => show_neighbor(by, state, context),
            Look::GoTo(row, turn) => {
                let study = &mut state.document.adjust().study;
                if let Some(row) = list::rows(study).get(row) {
                    study.enter(&row.moves);
                    study.go_to(turn);
                }
            }
            Look::PruneBranch => prune(state, context),
        }
        Next::Stay
    }
}

/// The footer depends on what there is to see.
fn main_keys(state: &TabState) -> Keymap<Action> {
    let mut keys = Keymap::new()
        .main(&[LEFT, RIGHT], "step")
        .main(&[UP, DOWN], "try a move");
    if state.document.visibility() == Visibility::Hidden {
        return keys.main(&[key('p')], "play");
    }
    keys = keys.main(&[key('y')], "why");
    if has_variations(state.study()) {
        keys = keys.main(&[key('['), key(']')], "variation");
    }
    keys.main(&[key('p')], "play")
}

fn pointed(&target: &Target, gesture: Gesture) -> Option<Action> {
    match (target, gesture) {
        (Target::Turn(turn), Gesture::Click) => Some(Action::Shared(Shared::GoTo(turn))),
        (Target::Place(line, turn), Gesture::Click) => Some(Action::Look(Look::GoTo(line, turn))),
        (Target::Reason(row), Gesture::Click) => Some(Action::WalkProof(row)),
        (Target::Line | Target::Ring, Gesture::Wheel(notches)) => {
            Some(Action::Shared(Shared::Step(notches)))
        }
        _ => Aim::pointed(&target, gesture).map(Action::TryMove),
    }
}

impl Mode<TabState> for Stepping {
    type Action = Action;

    fn keys(&self, state: &TabState) -> Keymap<Action> {
        use Action::{Compose, EditPuzzle, PlaySolver, ReplayLine, TryMove, WalkProof};
        main_keys(state)
            .action("try", "try another move", TryMove(Aim::Turn(0)))
            .on(&[DOWN, UP, key('j'), key('k')])
            .only_if(state.position().ending().is_none())
            .bind(&[key(',')], TryMove(Aim::Turn(-1)))
            .bind(&[key('.')], TryMove(Aim::Turn(1)))
            .action("why", "walk through the proof", WalkProof(0))
            .on(&[key('y')])
            .only_if(state.document.visibility() == Visibility::Shown)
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
            .main(&[SPACE], "autoplay")
    }

    fn update(&mut self, action: Action, state: &mut TabState, context: &mut Context) -> Next {
        match action {
            Action::Shared(action) => action.run(state, context),
            Action::TryMove(aim) => Choose::start(aim, state, context),
            Action::PlaySolver(side) => {
                let mover = Play::new(state).position().mover();
                let menu =
                    pairing_menu(mover, state, Play::left_match, |pairing, state, context| {
                        asking::start_match(pairing, None, state, context)
                    });
                menu.offer(&side, state, context)
            }
            Action::Compose(kind) => fresh_puzzles().offer(&kind, state, context),
            Action::EditPuzzle => Next::open(Edit::default()),
            Action::ReplayLine(line) => {
                replay_typed(&line, state, context);
                Next::Stay
            }
            Action::WalkProof(row) => {
                Walk::start(state.work().played().to_vec(), row, state, context)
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

/// Goes this many variations down the list, or up if negative, to just after its first move. The optimal line comes
/// between the last and the first.
fn show_neighbor(by: isize, state: &mut TabState, context: &mut Context) {
    let study = &mut state.document.adjust().study;
    let (variations, current) = list::variations(study);
    if variations.is_empty() {
        return context.warn("There is no variation yet. Press ↓ to try another move.");
    }
    let place = cycled(
        current.map_or(0, |index| index + 1),
        by,
        variations.len() + 1,
    );
    study.enter(
        place
            .checked_sub(1)
            .map_or(&[], |index| &variations[index].moves),
    );
}

fn has_variations(study: &Study) -> bool {
    let mut places =
        (0..study.line().len()).filter_map(|turn| study.start().after(&study.line()[..turn]));
    places.any(|place| place.children().len() > 1)
}

/// Goes no further than where the current line leaves it.
fn return_to_optimal_line(state: &mut TabState) {
    let Some(optimal) = state.analysis.facts().line(Position::START) else {
        return;
    };
    let study = &mut state.document.adjust().study;
    let pairs = study.played().iter().zip(&optimal.moves);
    let shared = pairs
        .take_while(|(played, optimal)| played == optimal)
        .count();
    study.enter(&optimal.moves);
    study.go_to(shared);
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
