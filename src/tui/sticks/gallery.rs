//! The built-in puzzles, which are files in `assets/sticks/` embedded in the binary.

#[cfg(test)]
use ringnim::{Problem, sticks::Study};

use crate::tui::document::Example;

macro_rules! example {
    ($file:literal, $title:literal, $blurb:literal) => {
        Example {
            title: $title,
            blurb: $blurb,
            text: include_str!(concat!("../../../assets/sticks/", $file)),
        }
    };
}

/// What the tab opens with.
pub const FIRST: Example = example!(
    "sample-1.in",
    "Sample 1",
    "Alternating owners; Alice wins on turn 7."
);

/// Lessons that teach one idea each, in the order of a first lesson, and then the problem's samples. Every claim of a
/// blurb or a comment is checked in `tests/gallery.rs`.
pub const GALLERY: &[Example] = &[
    example!(
        "race.study",
        "The race",
        "Both players need three moves, and Alice has the first."
    ),
    example!(
        "underdog.study",
        "The underdog",
        "Alice has 15 sticks to Bob's 9, and wins: what counts is moves, not sticks."
    ),
    example!(
        "help.study",
        "Forced to help",
        "Alice needs three moves, yet wins with two, because Bob cannot pass."
    ),
    example!(
        "backfire.study",
        "Forced backfire",
        "Bob's last move cannot avoid felling Alice's last stick."
    ),
    example!(
        "shield.study",
        "The shield",
        "Bob fells his own sticks so that Alice's last move would backfire."
    ),
    example!(
        "fork.study",
        "The fork",
        "Alice keeps two last moves ready, and Bob can spoil only one."
    ),
    example!(
        "needle.study",
        "The needle",
        "Exactly one of Alice's 48 openings wins."
    ),
    example!(
        "long-defense.study",
        "The long defense",
        "One stick falls at a time; Alice holds out for 22 turns."
    ),
    FIRST,
    example!(
        "sample-2.in",
        "Sample 2",
        "Half-ring patterns; every opening loses at once or on turn 2."
    ),
];

#[cfg(test)]
pub fn study_of(example: &Example) -> Study {
    match example.problem() {
        Problem::Sticks(study) => study,
        Problem::Chess(_) => unreachable!("a test opens every example"),
    }
}
