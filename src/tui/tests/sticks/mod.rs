//! The Sticks tab, used by its keys and words.

mod aiming;
mod checking;
mod editing;
mod hiding;
mod homework;
mod playing;
mod stepping;
mod typing;
mod variations;

use ringnim::sticks::{Monitor, Move, Outcome, Puzzle, Solver, Study};

use super::Explorer;
use crate::tui::app::Dialog;
use crate::tui::game::Activity;

const SAMPLE: &str = include_str!("../../../../tests/cases/sticks/sample-1.in");
const SAMPLE_OUTPUT: &str = include_str!("../../../../tests/cases/sticks/sample-1.out");
const OPTIMAL: &str = "1 0 1 23 1 6 1 22 0 11 1 21 1 16";
/// The sample with a question, comments on turns 1 and 3, and a commented variation on turn 2.
const LESSON: &str = include_str!("../../../../tests/inputs/lesson.study");
/// Only pattern 1 at 12 wins, and the reason is a table of defenses.
const ONE_OPENING: &str =
    "ABAAABABABBAABBBBBAAABAB\n2\n101101000000000000000000\n101000100001000111100000\n";

/// An explorer in which a text has been opened as the file `a.study`.
fn opened(text: &str) -> Explorer {
    let mut explorer = Explorer::new();
    std::fs::write(explorer.path("a.study"), text).unwrap();
    explorer.enter("open a.study");
    explorer
}

fn sample() -> Puzzle {
    SAMPLE.parse().unwrap()
}

fn study(explorer: &Explorer) -> &Study {
    explorer.sticks_game().study()
}

/// Moves as they are typed: `1 0 1 23`.
fn typed(moves: &[Move]) -> String {
    let pair = |each: &Move| format!("{} {}", each.pattern, each.rotation.places());
    moves.iter().map(pair).collect::<Vec<String>>().join(" ")
}

fn played(explorer: &Explorer) -> String {
    typed(study(explorer).played())
}

/// The move that is aimed or being typed, or else an empty text.
fn aimed(explorer: &Explorer) -> String {
    typed(explorer.sticks_game().shown_move().as_slice())
}

fn activity(explorer: &Explorer) -> Activity {
    explorer.app.board().game.activity()
}

fn has_star(explorer: &Explorer) -> bool {
    explorer.app.document().has_unsaved_work()
}

fn has_message(explorer: &Explorer) -> bool {
    matches!(explorer.app.dialogs.last(), Some(Dialog::Article(_)))
}

fn has_notice(explorer: &Explorer) -> bool {
    explorer.app.context.notice.is_some()
}

/// Asserts that a line is refused, and takes it out of the prompt again.
#[track_caller]
fn assert_refused(explorer: &mut Explorer, line: &str) {
    let before = study(explorer).clone();
    assert!(explorer.enter(line).has_warned(), "{line}");
    assert_eq!(explorer.app.prompt.text(), line);
    assert_eq!(study(explorer.press("esc")), &before);
}

fn header(explorer: &mut Explorer) -> String {
    explorer.screen().lines().next().unwrap().to_owned()
}

/// Asserts that the header gives this result of the whole game.
#[track_caller]
fn assert_result(explorer: &mut Explorer, outcome: Outcome) {
    let header = header(explorer);
    assert!(header.contains(&outcome.result(0)), "{header}");
}

fn solver_of(puzzle: &Puzzle) -> Solver {
    Solver::new(puzzle, &Monitor::new())
}

fn outcome_of(puzzle: &Puzzle) -> Outcome {
    let start = ringnim::sticks::Position::START;
    solver_of(puzzle).outcome(start).unwrap()
}

/// How often the screen has a symbol of the ring.
fn drawn(explorer: &mut Explorer, symbol: &str) -> usize {
    explorer.screen().matches(symbol).count()
}
