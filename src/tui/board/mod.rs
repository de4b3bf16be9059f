//! The one board. It has a position, a line through it, and a move that the user may be aiming, which its game holds.
//! Two switches make everything else: whether the answers are hidden, and whether the solver answers.
//!
//! | Hidden | Solver | |
//! |---|---|---|
//! | no | no | The user steps through the line, and tries moves. |
//! | no | yes | A game in which the user has typed `show`. |
//! | yes | no | The same without any verdict. → reveals one move. |
//! | yes | yes | A game. In an exercise, its first move is judged. |

mod either;
mod model;
mod remarks;

pub use either::EitherGame;
pub use model::{Board, Help};
