//! The modes that only Chess has.

pub mod stepping;
pub mod tasks;
mod trying;
pub mod typing;
