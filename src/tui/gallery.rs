//! The built-in examples, which are files of `assets/` embedded in the binary.

use ringnim::{Problem, Reading};

pub struct Example {
    pub title: &'static str,
    /// What it teaches. An exercise has none, since the list gives its result in that place.
    pub blurb: &'static str,
    pub text: &'static str,
}

impl Example {
    pub fn reading(&self) -> Reading {
        Problem::read(&self.text.into()).expect("a test opens every example")
    }
}

/// A folder of `assets/`, and then each example's file, title and blurb.
macro_rules! examples {
    ($folder:literal: $($file:literal, $title:literal, $blurb:literal;)*) => {
        &[$(Example {
            title: $title,
            blurb: $blurb,
            text: include_str!(concat!("../../assets/", $folder, "/", $file)),
        }),*]
    };
}

/// What the tab opens with, and then its course: each idea with an exercise on it, further examples, and a game.
pub const STICKS: &[Example] = examples! {
    "sticks":
    "sample-1.in", "Sample 1", "The problem's first sample: alternating owners.";
    "move.study", "A move", "What a move does, and how a game is won.";
    "move-exercise.study", "Sticks exercise 1", "";
    "race.study", "The race", "Count moves, not sticks.";
    "underdog.study", "Sticks exercise 2", "";
    "holes.study", "Patterns with holes", "How to find the fewest moves.";
    "holes-exercise.study", "Sticks exercise 3", "";
    "gift.study", "The gift", "Do none of your opponent's work.";
    "gift-exercise.study", "Sticks exercise 4", "";
    "backfire.study", "Forced backfire", "Knocking down the opponent's last stick loses.";
    "backfire-exercise.study", "Sticks exercise 5", "";
    "help.study", "Forced to help", "Nobody can pass, even when every move hurts.";
    "help-exercise.study", "Sticks exercise 6", "";
    "shield.study", "The shield", "Make the opponent's last move backfire.";
    "shield-exercise.study", "Sticks exercise 7", "";
    "fork.study", "The fork", "Keep two last moves ready.";
    "fork-exercise.study", "Sticks exercise 8", "";
    "needle.study", "The needle", "Only one of 48 moves wins.";
    "long-defense.study", "The long defense", "How the loser holds out.";
    "sample-2.in", "Sample 2", "The problem's second sample: half-ring patterns.";
    "new-ring.study", "A new ring", "Play against the solver.";
};

pub const CHESS: &[Example] = examples! {
    "chess":
    "first.in", "A first board", "The game, on a board to edit.";
    "one-heap.in", "One gap", "A slide, a gap, and how a game is won.";
    "one-heap-exercise.in", "Chess exercise 1", "";
    "pulling.in", "Dragging", "A slide drags other pieces along.";
    "two-heaps.in", "Two gaps", "Make two gaps equal, and then copy.";
    "two-heaps-exercise.in", "Chess exercise 2", "";
    "pulling-exercise.in", "Chess exercise 3", "";
    "binary.in", "Binary", "How to tell whether gaps cancel out.";
    "three-heaps.in", "Three gaps", "How to win with any number of gaps.";
    "three-heaps-exercise.in", "Chess exercise 4", "";
    "mirror.in", "A gap that does not count", "A slide into it can be undone.";
    "mirror-exercise.in", "Chess exercise 5", "";
    "staircase.in", "The staircase", "Which gaps of one color count.";
    "staircase-exercise.in", "Chess exercise 6", "";
    "colors.in", "Several colors", "Each color is a staircase of its own.";
    "colors-exercise.in", "Chess exercise 7", "";
    "formula.in", "The formula", "The problem's rule, and why it is shown.";
    "formula-exercise.in", "Chess exercise 8", "";
    "sample.in", "Chess sample", "The problem's own script.";
    "sparse.in", "A billion cells", "A long board with a few pieces.";
    "new-board.in", "A new board", "Play against the solver.";
};
