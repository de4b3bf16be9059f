//! A study as a diagram and as a handout.

mod diagram;
mod handout;
mod ring;

pub use self::diagram::diagram;
pub use self::handout::{exercise, handout, rules_with_notation, short_answer};

use ringnim::sticks::{Move, Stick, Sticks};

/// Whether a pattern lacks place 0, so that its diamond is drawn hollow.
fn has_hollow_diamond(pattern: &Sticks) -> bool {
    !pattern.contains(Stick::default())
}

/// What a pair means.
fn spelled_out(Move { pattern, rotation }: Move) -> String {
    format!(
        "pattern {pattern}, with its\u{a0}◆ on stick {}",
        rotation.places()
    )
}
