//! The modes that only Sticks has.

mod choose;
pub mod edit;
pub mod stepping;
mod typing;
mod walk;
