//! Finding out what the screen wants to know, one question at a time, on a worker.

mod choices;
mod engine;
mod question;
mod schedule;

pub use self::question::{
    Appraisal, Effort, Facts, Measure, Preview, Question, Submission, WrongAnswer,
};
pub use self::schedule::Analysis;
