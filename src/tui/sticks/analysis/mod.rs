//! Finding out what the screen wants to know, one question at a time, on a worker.

mod engine;
mod question;
mod schedule;

pub use self::engine::{Engine, Job, News};
pub use self::question::{Appraisal, Effort, Facts, Foresight, Question, Submission};
pub use self::schedule::{Analysis, FEW_PATTERNS};
