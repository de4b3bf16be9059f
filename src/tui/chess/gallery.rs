//! The built-in scripts, which are files in `assets/chess/` embedded in the binary.

use crate::tui::document::Example;

macro_rules! example {
    ($file:literal, $title:literal, $blurb:literal) => {
        Example {
            title: $title,
            blurb: $blurb,
            text: include_str!(concat!("../../../assets/chess/", $file)),
        }
    };
}

/// What the tab opens with, the lessons in their order, and then two scripts without comments. The winners that the
/// comments name are checked in `tests/chess/gallery.rs`.
pub const GALLERY: &[Example] = &[
    example!(
        "first.in",
        "A first board",
        "The game, and a script that edits it."
    ),
    example!(
        "one-heap.in",
        "One heap",
        "The gap before a piece is a heap."
    ),
    example!(
        "two-heaps.in",
        "Two heaps",
        "Equal heaps cancel, and XOR tells the rest."
    ),
    example!("pulling.in", "Pulling", "Which pieces a slide takes along."),
    example!("mirror.in", "The mirror", "Why some gaps are no heaps."),
    example!("staircase.in", "The staircase", "Which gaps are heaps."),
    example!(
        "formula.in",
        "The formula",
        "The problem's rule, and where it fails."
    ),
    example!("sample.in", "sample", "The problem's own script."),
    example!("sparse.in", "sparse", "A billion cells, and a few pieces."),
];
