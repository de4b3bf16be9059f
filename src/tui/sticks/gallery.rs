//! The built-in puzzles, which are files in `assets/sticks/` embedded in the binary.

use ringnim::Problem;
use ringnim::sticks::Study;

use crate::tui::ui::example::Example;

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

pub static GALLERY: &[Example] = &[
    example!(
        "needle.in",
        "The needle",
        "Exactly one opening wins for Alice."
    ),
    example!(
        "long-defense.in",
        "The long defense",
        "One stick falls at a time; Alice holds out for 22 turns."
    ),
    example!(
        "backfire.in",
        "Forced backfire",
        "Bob's last move cannot avoid felling Alice's last stick."
    ),
    example!(
        "empty-move.in",
        "The empty move",
        "Alice is lost, and the tie-break has her fell nothing."
    ),
    example!(
        "lone-stick.in",
        "The lone stick",
        "Bob owns one stick, and Alice can do nothing about it."
    ),
    FIRST,
    example!(
        "sample-2.in",
        "Sample 2",
        "Half-ring patterns; every opening loses at once or on turn 2."
    ),
];

pub fn study_of(example: &Example) -> Study {
    match Problem::parse(&example.text.into()) {
        Ok(Problem::Sticks(study)) => study,
        _ => unreachable!("a test opens every example"),
    }
}
