//! Stepping through a line. Every other mode starts from here.

use ratatui::layout::Rect;
use ringnim::sticks::{Move, Position};
use ringnim::text::counted;

use super::choose::Choose;
use super::edit::Edit;
use super::walk::Walk;
use crate::tui::play::{Match, Playable, THINKING, pairing_menu};
use crate::tui::sticks::aim::Aim;
use crate::tui::sticks::fresh;
use crate::tui::sticks::play::Play;
use crate::tui::sticks::replay::replay;
use crate::tui::sticks::state::{Next, TabState};
use crate::tui::sticks::variations::Variations;
use crate::tui::sticks::view::scene::Focus;
use crate::tui::sticks::view::{Target, position};
use crate::tui::tab::Shared;
use crate::tui::ui::context::{Context, Request};
use crate::tui::ui::key::{DOWN, LEFT, RIGHT, SHIFT_DOWN, SHIFT_UP, SPACE, UP, key};
use crate::tui::ui::keymap::Gesture;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::Mode;
use crate::tui::ui::prompt::complaint;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::visibility::WOULD_REVEAL;

pub struct Stepping;

/// Each `String` is an argument.
#[derive(Clone)]
pub enum Action {
    Shared(Shared),
    /// Starts to choose a move, from the line's next one changed like this.
    TryMove(Aim),
    PlaySolver(String),
    Compose(String),
    TypePuzzle,
    EditPuzzle,
    SwapOwners,
    ReplayLine(String),
    /// Walks the proof from this row of the reason.
    WalkProof(usize),
    Lines(LineAction),
}

/// An action on the study's lines. Each shows answers, and so is refused while they are hidden.
#[derive(Clone, Copy)]
pub enum LineAction {
    ReturnToOptimal,
    /// Goes this many variations on, or back if negative.
    GoToVariation(isize),
    /// Goes to after this move, in place of the current line's after so many others.
    Enter(usize, Move),
    GoToMistake,
    Promote,
    Remove,
}

impl LineAction {
    /// The footer has only those that can be used.
    fn keys(state: &TabState) -> Keymap<LineAction> {
        use LineAction::*;
        let (study, answers) = (state.study(), state.answers(state.document.visibility()));
        let has_others = |turn: usize| !Variations::beside(study, turn).is_empty();
        let has_variations = answers.is_some() && (0..study.line().len()).any(has_others);
        let is_in_variation = answers.is_some() && study.fork().is_some();
        let is_optimal = answers.is_some_and(|answers| answers.is_optimal(study.line()));
        let has_mistake = answers.is_some_and(|answers| answers.first_mistake().is_some());
        Keymap::new()
            .action("below", "the next variation", GoToVariation(1))
            .on(&[key(']'), SHIFT_DOWN])
            .only_if(has_variations)
            .action("above", "the previous variation", GoToVariation(-1))
            .on(&[key('['), SHIFT_UP])
            .only_if(has_variations)
            .action("return", "to the optimal line", ReturnToOptimal)
            .on(&[key('r')])
            .only_if(has_variations && !is_optimal)
            .action("mistake", "this line's first mistake", GoToMistake)
            .on(&[key('m')])
            .only_if(has_mistake)
            .action("promote", "make this the main line", Promote)
            .on(&[key('M')])
            .only_if(is_in_variation)
            .action("remove", "remove this variation", Remove)
            .on(&[key('x')])
            .only_if(is_in_variation)
            .main(&[key('m')], "mistake")
            .main(&[key('['), key(']')], "variation")
    }

    fn run(self, state: &mut TabState, context: &mut Context) {
        let Some(answers) = state.answers(state.document.visibility()) else {
            return context.warn(WOULD_REVEAL);
        };
        let Some(optimal) = answers.facts.line(Position::START) else {
            return context.warn(THINKING);
        };
        let mut study = state.study().clone();
        match (self, study.fork()) {
            (LineAction::ReturnToOptimal, _) => {
                let steps = study.played().iter().zip(&optimal.moves);
                let shared = steps.take_while(|(played, best)| played == best).count();
                study.enter(&optimal.moves);
                study.go_to(shared);
            }
            (LineAction::GoToVariation(by), _) => match Variations::of(&study) {
                variations if variations.count() > 0 => study.enter(variations.neighbor(by)),
                _ => context.warn("There is no variation yet. Press ↓ to try another move."),
            },
            (LineAction::Enter(turn, other), _) => {
                let before = study.line().iter().copied().take(turn);
                study.enter(&before.chain([other]).collect::<Vec<Move>>());
            }
            (LineAction::GoToMistake, _) => match answers.first_mistake() {
                Some(turn) => study.go_to(turn - 1),
                None => context.say("No mistake has been found in this line."),
            },
            (LineAction::Promote, None) => context.warn("This is the main line already."),
            (LineAction::Promote, Some(_)) => {
                study.promote();
                context.say("This is the main line now.");
            }
            (LineAction::Remove, None) => context.warn("The main line cannot be removed."),
            (LineAction::Remove, Some(fork)) if answers.is_optimal(&study.line()[..=fork]) => {
                context.warn("The optimal line cannot be removed.");
            }
            (LineAction::Remove, Some(_)) => {
                let lines = counted(study.prune(), "line");
                context.say(format!("Removed {lines}. Press u to undo."));
            }
        }
        state.set_study(study);
    }
}

fn pointed(&target: &Target, gesture: Gesture) -> Option<Action> {
    match (target, gesture) {
        (Target::Turn(turn), Gesture::Click) => Some(Action::Shared(Shared::GoTo(turn))),
        (Target::Variation(turn, other), Gesture::Click) => {
            Some(Action::Lines(LineAction::Enter(turn, other)))
        }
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
        use Action::{Compose, EditPuzzle, PlaySolver, ReplayLine, SwapOwners, TryMove};
        Keymap::new()
            .action("try", "try another move", TryMove(Aim::Turn(0)))
            .on(&[DOWN, UP, key('j'), key('k')])
            .only_if(state.position().ending().is_none())
            .bind(&[key(',')], TryMove(Aim::Turn(-1)))
            .bind(&[key('.')], TryMove(Aim::Turn(1)))
            .action("why", "walk through the proof", Action::WalkProof(0))
            .on(&[key('y')])
            .only_if(state.document.is_shown())
            .action_with("play [SIDE]", "play against the solver", PlaySolver)
            .on(&[key('p')])
            .action_with("exercise [KIND]", "compose a fresh puzzle", Compose)
            .on(&[key('n')])
            .action("new", "type a new puzzle", Action::TypePuzzle)
            .action("edit", "edit the puzzle", EditPuzzle)
            .on(&[key('e')])
            .action("swap", "exchange the owners", SwapOwners)
            .action_with("line MOVES", "replay moves such as 1 0 1 23", ReplayLine)
            .on(&[key('i')])
            .main(&[LEFT, RIGHT], "step")
            .main(&[DOWN], "try a move")
            .include(LineAction::keys(state), Action::Lines)
            .main(&[key('p')], "play")
            .main(&[key('y')], "why")
            .include(Shared::document_keys(&state.document), Action::Shared)
            .include(Shared::stepping_keys(&state.document), Action::Shared)
            .pointer(pointed)
            .main(&[SPACE], "autoplay")
    }

    fn update(&mut self, action: Action, state: &mut TabState, context: &mut Context) -> Next {
        match action {
            Action::Shared(action) => return action.run(state, context),
            Action::TryMove(aim) => return Choose::start(aim, state, context),
            Action::PlaySolver(side) => {
                let mover = Play::new(state).position().mover();
                let menu =
                    pairing_menu(mover, state, Play::left_match, |pairing, state, context| {
                        Match::start(Play::new(state), pairing, context)
                    });
                return menu.offer(&side, state, context);
            }
            Action::Compose(kind) => return fresh::menu().offer(&kind, state, context),
            Action::TypePuzzle => fresh::open_empty(context),
            Action::EditPuzzle => return Next::open(Edit::default()),
            Action::SwapOwners => return Edit::swap_owners(state, context),
            Action::WalkProof(row) => {
                return Walk::start(state.study().played().to_vec(), row, state, context);
            }
            Action::ReplayLine(line) => replay_typed(&line, state, context),
            Action::Lines(action) => action.run(state, context),
        }
        Next::Stay
    }

    fn advance(&mut self, state: &mut TabState, context: &mut Context) -> Next {
        context.animate(state.document.id(), state.study().turn());
        state.study_line();
        Next::Stay
    }

    fn render(&self, state: &TabState, screen: &mut Screen, area: Rect) {
        position::draw(&state.scene(Focus::Stepping, screen.now), screen, area);
    }
}

fn replay_typed(line: &str, state: &mut TabState, context: &mut Context) {
    if line.is_empty() {
        context.request(Request::ListActions("line ".to_owned()));
    } else if let Err(error) = replay(&line.into(), state, context) {
        context.refuse(complaint(&error));
    }
}
