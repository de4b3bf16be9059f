//! Why a player wins, in any position: one step of the strategy as an [`Explanation`], or all of it as a [`Proof`].
//! `docs/games.md` has the terms, and says why they prove the result.

mod answers;
mod build;
#[cfg(test)]
mod checker;
mod defenses;
mod strategy;
#[cfg(test)]
mod tests;

pub use self::defenses::{Defense, Defenses, Explanation};
pub use self::strategy::{Case, MAX_PROOF_REPLIES, MAX_PROOF_SIZE, Proof, Response};
