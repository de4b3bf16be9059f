//! The tab's own sentences.

use ringnim::Player;
use ringnim::chess::{Game, Operation, Rule, Slide};
use ringnim::text::counted;

use super::chip;
use super::revision::Revision;
use crate::phrases::chess::{grouped, listed};
use crate::phrases::pronoun;

/// Such as `insert 3 red`.
pub fn operation(operation: &Operation) -> String {
    match operation {
        Operation::Insert(piece) => format!("insert {} {}", piece.cell, chip::label(&piece.color)),
        Operation::Delete(cell) => format!("delete {cell}"),
    }
}

/// The operations of some steps, of which there is at least one: `operation 4 (delete 3)`.
pub fn operations(steps: &[usize], revision: &Revision) -> String {
    const MOST_NUMBERS: usize = 6;
    let spelled = |step: usize| {
        format!(
            "{step} ({})",
            revision.operation(step).map_or(String::new(), operation)
        )
    };
    let numbers: Vec<u64> = steps
        .iter()
        .take(MOST_NUMBERS)
        .map(|&step| step as u64)
        .collect();
    match *steps {
        [only] => format!("operation {}", spelled(only)),
        [first, second] => format!("operations {} and {}", spelled(first), spelled(second)),
        _ if steps.len() <= MOST_NUMBERS => format!("operations {}", listed(&numbers)),
        _ => format!(
            "{}, the first being {}",
            counted(steps.len(), "operation"),
            listed(&numbers)
        ),
    }
}

/// Why a nim sum names its winner, when `mover` is to move.
pub fn verdict(rule: Rule, nim_sum: u64, mover: Player) -> String {
    let (other, she) = (mover.opponent(), pronoun(mover));
    match (rule, nim_sum) {
        (Rule::Formula, 0) => format!("It is 0, so the formula says {other} wins."),
        (Rule::Formula, _) => format!("It is not 0, so the formula says {mover} wins."),
        (Rule::Play, 0) => format!(
            "Any slide of {mover}'s spoils the 0, and {other} restores it, until {she} cannot move."
        ),
        (Rule::Play, _) => format!(
            "{mover} can make the sum 0, and again after each slide, until {other} cannot move."
        ),
    }
}

/// What the real game says against the formula, when `winner` wins it.
pub fn disagreement(winner: Player) -> [String; 2] {
    let claimed = winner.opponent();
    [
        format!(
            "The problem's formula is wrong here: it says {claimed}, but {winner} really wins."
        ),
        format!("formula wrong: {winner} really wins"),
    ]
}

/// What a slide does to the heaps, and how it is answered.
pub fn tried(game: &Game, slide: Slide) -> String {
    let (mover, other) = (game.mover(), game.mover().opponent());
    let (Some(piece), Ok(left)) = (
        game.pieces_from(slide.cell).next(),
        game.nim_sum_after(slide),
    ) else {
        return String::new();
    };
    let (distance, color) = (grouped(slide.distance), chip::label(&piece.color));
    let effect = if piece.counts(Rule::Play) {
        format!(
            "This takes {distance} from the heap of {}",
            grouped(piece.gap())
        )
    } else {
        format!(
            "The gap before {} is no heap: this adds {distance} to the heap of the next {color}",
            slide.cell
        )
    };
    let sequel = match (game.nim_sum(), left, piece.counts(Rule::Play)) {
        (_, 0, _) => format!(
            ", and leaves a nim sum of 0. That wins: {mover} can restore the 0 after any slide of {other}'s."
        ),
        (0, _, false) => {
            format!(". {other} mirrors it with that {color}, and the heaps are as they were.")
        }
        (0, _, true) => format!(". {other} answers in another heap, and the nim sum is 0 again."),
        _ => format!(
            ", but leaves a nim sum of {}. {other} makes that 0, and wins.",
            grouped(left)
        ),
    };
    effect + &sequel
}
