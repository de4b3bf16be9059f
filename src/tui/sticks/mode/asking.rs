//! Waiting for one answer of the solver's: the verdict on a program's output, or a fresh puzzle.

use ratatui::layout::Rect;
use ringnim::Problem;
use ringnim::sticks::{Puzzle, Stick, Sticks, Study};
use ringnim::text::Text;

use super::edit::Edit;
use crate::exercise::Level;
use crate::tui::document::{Content, Source};
use crate::tui::play::{Match, Pairing, Remark, Setup, THINKING};
use crate::tui::sticks::analysis::{Question, Submission, WrongAnswer};
use crate::tui::sticks::fresh::Kind;
use crate::tui::sticks::play::Play;
use crate::tui::sticks::state::{Next, TabState};
use crate::tui::sticks::view::position;
use crate::tui::sticks::view::scene::Focus;
use crate::tui::tab::Game;
use crate::tui::ui::context::Context;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::{Mode, StopWaiting};
use crate::tui::ui::screen::Screen;
use crate::tui::ui::visibility::Visibility;

enum Asking {
    Verdict(Submission),
    /// With its seed.
    FreshPuzzle(Kind, u64),
}

/// Judges a program's answer, and goes to its first fault.
pub fn check(answer: Text) -> Next {
    Next::open(Asking::Verdict(Submission::new(answer)))
}

pub fn compose(kind: Kind, context: &mut Context) -> Next {
    /// The seed is part of the puzzle's name, so it is kept short.
    const SEEDS: u64 = 1_000_000;
    Next::open(Asking::FreshPuzzle(kind, context.rng.u64(..SEEDS)))
}

/// Opens a puzzle to be typed. Until it has a pattern, its study is that of a stand-in.
pub fn new_puzzle(state: &mut TabState, context: &mut Context) -> Next {
    let half: Sticks = Stick::all().take(Stick::COUNT / 2).collect();
    let stand_in =
        Puzzle::new(half, vec![Stick::default().into()]).expect("each player has sticks");
    let source = Source::Repeatable("New puzzle".to_owned());
    state.open(Problem::Sticks(Study::new(stand_in)), source, context);
    Edit::from_nothing(state, context)
}

/// A match from the current place.
pub fn start_match(
    pairing: Pairing,
    exercise: Option<Level>,
    state: &TabState,
    context: &mut Context,
) -> Next {
    let setup = Setup {
        pairing,
        exercise,
        next_exercise: |level, context| compose(Kind::Exercise(level), context),
    };
    Match::start(Play::new(state), setup, context)
}

/// Nothing, until the verdict is known.
fn show_verdict(
    submission: &Submission,
    state: &mut TabState,
    context: &mut Context,
) -> Option<Next> {
    state.ask_about_results();
    state.analysis.ask([Question::Verdict(submission.clone())]);
    let verdict = state.facts().verdict(submission)?.clone();
    state.show_answers_for_check(context);
    match &verdict {
        None => context.say("The answer is right."),
        Some(WrongAnswer { fault, .. }) => {
            state.judged.clone_from(&fault.moves);
            match state.look_at(&fault.moves) {
                Ok(()) => state.document.adjust().go_to(fault.turn),
                // A study that has no room for one more line cannot go to the fault.
                Err(_) => context.report("The answer is wrong", fault),
            }
        }
    }
    state.wrong_answer = verdict;
    Some(Next::Stay)
}

/// Nothing, until the puzzle is composed.
fn open_puzzle(kind: Kind, seed: u64, state: &mut TabState, context: &mut Context) -> Option<Next> {
    state.analysis.ask([Question::Compose(kind, seed)]);
    let study = Study::new(state.facts().composed(kind, seed)?.clone());
    let source = Source::Repeatable(format!("Puzzle {seed}"));
    let next = state.open(Problem::Sticks(study), source, context);
    let Kind::Exercise(level) = kind else {
        return Some(next);
    };
    state.document.set_visibility(Visibility::Hidden);
    Some(start_match(
        Pairing::OF_EXERCISES,
        Some(level),
        state,
        context,
    ))
}

impl Mode<TabState> for Asking {
    type Action = StopWaiting;

    fn keys(&self, _: &TabState) -> Keymap<StopWaiting> {
        StopWaiting::keys()
    }

    fn update(&mut self, _: StopWaiting, _: &mut TabState, _: &mut Context) -> Next {
        Next::Close
    }

    fn advance(&mut self, state: &mut TabState, context: &mut Context) -> Next {
        let next = match self {
            Asking::Verdict(submission) => show_verdict(submission, state, context),
            Asking::FreshPuzzle(kind, seed) => open_puzzle(*kind, *seed, state, context),
        };
        next.map_or(Next::Stay, Next::after_closing)
    }

    /// The user may have come from a game whose answers they do not want to see.
    fn render(&self, state: &TabState, screen: &mut Screen, area: Rect) {
        let remark = match self {
            Asking::Verdict(_) => Remark::new("Checking the answer", THINKING),
            Asking::FreshPuzzle(kind, _) => Remark::new("Composing a fresh puzzle", kind.detail()),
        };
        let scene = state.scene_with(
            Focus::Stepping,
            Visibility::Hidden,
            Some(remark),
            screen.now,
        );
        position::draw(&scene, screen, area);
    }
}
