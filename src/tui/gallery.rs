//! The built-in examples, which are files of `assets/` embedded in the binary.

use ringnim::{Problem, Reading};

pub struct Example {
    pub title: &'static str,
    /// What makes it worth seeing.
    pub blurb: &'static str,
    pub text: &'static str,
}

impl Example {
    pub fn reading(&self) -> Reading {
        Problem::read(&self.text.into()).expect("a test opens every example")
    }
}

macro_rules! example {
    ($file:literal, $title:literal, $blurb:literal) => {
        Example {
            title: $title,
            blurb: $blurb,
            text: include_str!(concat!("../../assets/", $file)),
        }
    };
}

/// The titles of the problem statements' samples, which the list reaches by the keys 1, 2 and 3.
pub const SAMPLES: [&str; 3] = ["Sample 1", "Sample 2", "Chess sample"];

/// What the tab opens with, and then the lessons in their order.
pub const STICKS: &[Example] = &[
    example!(
        "sticks/sample-1.in",
        "Sample 1",
        "Alternating owners; Alice wins on turn 7."
    ),
    example!(
        "sticks/race.study",
        "The race",
        "Both players need three moves, and Alice has the first."
    ),
    example!(
        "sticks/underdog.study",
        "The underdog",
        "Alice has 15 sticks to Bob's 9, and wins: what counts is moves, not sticks."
    ),
    example!(
        "sticks/help.study",
        "Forced to help",
        "Alice needs three moves, yet wins with two, because Bob cannot pass."
    ),
    example!(
        "sticks/backfire.study",
        "Forced backfire",
        "Bob's last move cannot avoid felling Alice's last stick."
    ),
    example!(
        "sticks/shield.study",
        "The shield",
        "Bob fells his own sticks so that Alice's last move would backfire."
    ),
    example!(
        "sticks/fork.study",
        "The fork",
        "Alice keeps two last moves ready, and Bob can spoil only one."
    ),
    example!(
        "sticks/needle.study",
        "The needle",
        "Exactly one of Alice's 48 openings wins."
    ),
    example!(
        "sticks/long-defense.study",
        "The long defense",
        "One stick falls at a time; Alice holds out for 22 turns."
    ),
    example!(
        "sticks/sample-2.in",
        "Sample 2",
        "Half-ring patterns; every opening loses at once or on turn 2."
    ),
];

pub const CHESS: &[Example] = &[
    example!(
        "chess/first.in",
        "A first board",
        "The game, on a board to edit."
    ),
    example!(
        "chess/one-heap.in",
        "One heap",
        "The gap before a piece is a heap."
    ),
    example!(
        "chess/two-heaps.in",
        "Two heaps",
        "Equal heaps cancel, and XOR tells the rest."
    ),
    example!(
        "chess/pulling.in",
        "Pulling",
        "Which pieces a slide takes along."
    ),
    example!(
        "chess/mirror.in",
        "The mirror",
        "Why some gaps are no heaps."
    ),
    example!(
        "chess/staircase.in",
        "The staircase",
        "Which gaps are heaps."
    ),
    example!(
        "chess/formula.in",
        "The formula",
        "The problem's rule, and where it fails."
    ),
    example!(
        "chess/sample.in",
        "Chess sample",
        "The problem's own script."
    ),
    example!(
        "chess/sparse.in",
        "A billion cells",
        "A long board with a few pieces."
    ),
];
