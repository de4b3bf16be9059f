//! The built-in scripts.

use crate::tui::document::Example;

/// The first is what the tab opens with.
pub const GALLERY: &[Example] = &[
    Example {
        title: "sample",
        blurb: "The problem's own; the rules differ on its first answer.",
        text: include_str!("../../../assets/chess/sample.in"),
    },
    Example {
        title: "lesson",
        blurb: "The formula, a piece at a time, with comments.",
        text: include_str!("../../../assets/chess/lesson.in"),
    },
    Example {
        title: "disagreement",
        blurb: "The smallest board on which the two rules disagree.",
        text: include_str!("../../../assets/chess/disagreement.in"),
    },
    Example {
        title: "staircase",
        blurb: "One color: in play, every other gap counts.",
        text: include_str!("../../../assets/chess/staircase.in"),
    },
    Example {
        title: "sparse",
        blurb: "A billion cells and a few pieces; 30 bits to XOR.",
        text: include_str!("../../../assets/chess/sparse.in"),
    },
];
