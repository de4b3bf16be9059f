//! Judging another program's answer.

use std::fmt;

use super::piece::Rule;
use super::script::Script;
use crate::player::Player;
use crate::text::{Line, Text, counted, quoted};

/// The kinds of fault in an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// A word is neither `Alice` nor `Bob`.
    Malformed,
    /// The other player wins.
    WrongWinner,
    /// The answers end before the operations do.
    TooFew,
    /// The answers go on after the last operation.
    TooMany,
}

/// The first fault in an answer. It displays as an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong.
    pub kind: FaultKind,
    /// The operation at fault, from 1. For [`FaultKind::TooMany`], the last one, or 0 if there is none.
    pub operation: usize,
    /// Whether the whole answer is right under the other rule.
    pub matches_other_rule: bool,
    explanation: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explanation)
    }
}

/// The first fault in an answer, or `None` if it is right.
///
/// ```
/// use ringnim::chess::{Rule, check};
///
/// let script = "3 1 1\n1 red\n1 3 blue".parse()?;
/// assert_eq!(check(&script, Rule::Formula, &"Bob".into()), None);
/// assert!(check(&script, Rule::Formula, &"Alice".into()).is_some_and(|fault| fault.matches_other_rule));
/// # Ok::<(), ringnim::text::InputError>(())
/// ```
pub fn check(script: &Script, rule: Rule, answer: &Text) -> Option<Fault> {
    let words = || answer.lines().flat_map(Line::fields);
    let given = || words().map(|word| Player::named(word.text));
    let right = script.winners(rule);
    let index = given()
        .zip(&right)
        .take_while(|(given, right)| given.as_ref() == Some(right))
        .count();
    let counts = || {
        format!(
            "{} for {}",
            counted(words().count(), "answer"),
            counted(right.len(), "operation")
        )
    };
    let place = |index: usize| format!("operation {} ({})", index + 1, script.operations[index]);
    let (kind, mut explanation) = match (words().nth(index), right.get(index)) {
        (None, None) => return None,
        (Some(_), None) => (
            FaultKind::TooMany,
            format!("too many answers: {}.", counts()),
        ),
        (None, Some(_)) => (
            FaultKind::TooFew,
            format!(
                "too few answers: {}. None is given for {}.",
                counts(),
                place(index)
            ),
        ),
        (Some(word), Some(winner)) => match Player::named(word.text) {
            Some(named) => (
                FaultKind::WrongWinner,
                format!(
                    "wrong winner: after {} the answer says {named}, but under the {rule} rule {winner} wins.",
                    place(index)
                ),
            ),
            None => {
                let error = word.malformed(
                    format!("{} is no winner", quoted(word.text)),
                    "Alice or Bob",
                );
                (
                    FaultKind::Malformed,
                    format!("malformed at {}: {error}", place(index)),
                )
            }
        },
    };
    let matches_other_rule = kind == FaultKind::WrongWinner
        && given().eq(script.winners(rule.other()).into_iter().map(Some));
    if matches_other_rule {
        explanation += &format!(" All the answers match the other rule, {}.", rule.other());
    }
    Some(Fault {
        kind,
        operation: (index + 1).min(right.len()),
        matches_other_rule,
        explanation,
    })
}
