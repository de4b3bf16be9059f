//! A program's answer, judged on one script under one rule.

use std::sync::Arc;

use ringnim::chess::{self, Answer, Fault, Rule, Script};
use ringnim::text::Text;

use crate::form::FormFault;
use crate::phrases::capitalized;

pub struct Check {
    pub text: Arc<Text>,
    pub script: Script,
    pub rule: Rule,
    pub answer: Answer,
    /// The first fault in its winners.
    pub fault: Option<Fault>,
    /// Why a judge would refuse it, in a sentence. That may be its form alone.
    pub complaint: Option<String>,
    /// Each step for which it names the wrong winner.
    pub wrong_steps: Vec<usize>,
}

impl Check {
    /// This takes time in proportion to the script.
    pub fn new(text: Arc<Text>, script: Script, rule: Rule) -> Check {
        let (answer, fault) = (Answer::parse(&text), chess::check(&script, rule, &text));
        let (complaint, right) = match &fault {
            Some(fault) => (Some(fault.to_string()), script.winners(rule)),
            None => (
                FormFault::in_chess(&text).map(|it| it.to_string()),
                Vec::new(),
            ),
        };
        let pairs = (1..).zip(answer.winners.iter().zip(right));
        let wrong = pairs.filter_map(|(step, (&named, right))| (named != right).then_some(step));
        Check {
            wrong_steps: wrong.collect(),
            complaint: complaint.as_deref().map(capitalized),
            text,
            script,
            rule,
            answer,
            fault,
        }
    }
}
