//! One match against the solver for both games: play, hints, take-back, review and retry.

mod keys;
mod pairing;
mod playable;
mod playing;

pub use pairing::{LeftMatch, Pairing, pairing_menu};
pub use playable::{Hint, Judgment, Playable, Remark, Situation};
pub use playing::{Match, THINKING};
