//! Perfect play for two games: [`sticks`], a ring of 24 sticks felled by rotated patterns, and [`chess`], colored
//! pieces that slide along a row.
//!
//! [`text`] turns bytes into lines, and [`Problem`] recognizes which game they describe. The library knows no
//! terminal: the explorer and the commands belong to the `ringnim` binary.
//!
//! ```
//! use ringnim::text::Text;
//! use ringnim::{Player, Problem};
//!
//! let Problem::Chess(script) = Problem::parse(&Text::from("10 2 2\n1 1\n5 2\n1 3 1\n2 1"))? else {
//!     panic!("a header of numbers starts a chess script");
//! };
//! assert_eq!(script.winners(script.rule()), [Player::Alice, Player::Alice]);
//! # Ok::<(), ringnim::text::InputError>(())
//! ```

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

pub mod chess;
mod input;
mod player;
pub mod sticks;

pub use input::{Problem, Reading, text};
pub use player::Player;
