//! Waiting for one answer of the solver's: the verdict on a program's output, or a fresh puzzle.

use ratatui::layout::Rect;
use ringnim::sticks::{Puzzle, Stick, Sticks, Study};
use ringnim::text::Text;

use super::edit::Edit;
use crate::tui::document::Content;
use crate::tui::play::{Remark, THINKING};
use crate::tui::sticks::analysis::{Question, Submission, WrongAnswer};
use crate::tui::sticks::fresh::Kind;
use crate::tui::sticks::state::{Next, TabState};
use crate::tui::sticks::view::position;
use crate::tui::sticks::view::scene::Focus;
use crate::tui::sticks::work::Work;
use crate::tui::tab::{Game, Tab};
use crate::tui::ui::context::Context;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::Mode;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::visibility::Visibility;
use crate::tui::ui::waiting::StopWaiting;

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
pub fn new_puzzle(context: &mut Context) -> Next {
    let half: Sticks = Stick::all().take(Stick::COUNT / 2).collect();
    let stand_in =
        Puzzle::new(half, vec![Stick::default().into()]).expect("each player has sticks");
    Tab::open(
        Work::new(Study::new(stand_in)),
        "New puzzle",
        context,
        Edit::from_nothing,
    );
    Next::Stay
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
    let (work, name) = (Work::new(study), format!("Puzzle {seed}"));
    match kind {
        Kind::Exercise(level) => {
            context.level = level;
            Tab::<TabState>::open_exercise(work, name, context);
        }
        _ => Tab::<TabState>::open(work, name, context, |_, _| Next::Stay),
    }
    Some(Next::Stay)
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
