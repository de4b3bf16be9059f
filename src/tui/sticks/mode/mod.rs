//! The modes that only Sticks has.

pub mod asking;
mod choose;
pub mod edit;
pub mod stepping;
mod typing;
mod walk;
