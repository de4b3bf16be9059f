//! Judging another program's answer.

use std::fmt;

use super::piece::Rule;
use super::script::Script;
use crate::player::Player;
use crate::text::{Field, Line, Text, counted, quoted};

/// A match with the other rule is mentioned if chance would give it less often than once in this many times.
const UNLIKELY: usize = 100;

/// What a program has printed for a script. It may be wrong, and may be too short or too long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The winners that it names, up to the first word that is no name.
    pub winners: Vec<Player>,
    /// Whether every word is a name.
    pub is_well_formed: bool,
}

impl Answer {
    /// Reads an answer as [`check`] does, as far as it is well formed.
    ///
    /// ```
    /// use ringnim::Player::{Alice, Bob};
    ///
    /// let answer = ringnim::chess::Answer::parse(&"Alice\nbob\nYes\nBob".into());
    /// assert_eq!((answer.winners, answer.is_well_formed), (vec![Alice, Bob], false));
    /// ```
    pub fn parse(text: &Text) -> Answer {
        let mut winners = Vec::new();
        for word in words(text) {
            match Player::named(word.text) {
                Some(winner) => winners.push(winner),
                None => {
                    return Answer {
                        winners,
                        is_well_formed: false,
                    };
                }
            }
        }
        Answer {
            winners,
            is_well_formed: true,
        }
    }
}

fn words(answer: &Text) -> impl Iterator<Item = Field<'_>> {
    answer.lines().without_heading().flat_map(Line::fields)
}

/// The kinds of fault in an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub struct Fault {
    /// What is wrong.
    pub kind: FaultKind,
    /// The operation at fault, from 1. For [`FaultKind::TooMany`], the last one, or 0 if there is none.
    pub operation: usize,
    /// Whether the whole answer is right under the other rule. The explanation says so only if that is unlikely to
    /// be chance.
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
    let given = Answer::parse(answer);
    let right = script.winners(rule);
    let pairs = given.winners.iter().zip(&right);
    let index = pairs.take_while(|(given, right)| given == right).count();
    let (kind, mut explanation) = fault_at(script, rule, answer, &right, index)?;

    let matches_other_rule = kind == FaultKind::WrongWinner
        && given.is_well_formed
        && given.winners == script.winners(rule.other());
    if matches_other_rule && is_unlikely_by_chance(&given.winners, &right) {
        explanation += &format!(" All the answers match the other rule, {}.", rule.other());
    }
    Some(Fault {
        kind,
        operation: (index + 1).min(right.len()),
        matches_other_rule,
        explanation,
    })
}

/// What is wrong with an answer whose first `index` words are right and whose next word, if it has one, is not.
fn fault_at(
    script: &Script,
    rule: Rule,
    answer: &Text,
    right: &[Player],
    index: usize,
) -> Option<(FaultKind, String)> {
    let counts = || {
        let answers = counted(words(answer).count(), "answer");
        format!("{answers} for {}", counted(right.len(), "operation"))
    };
    let word = words(answer).nth(index);
    let Some(winner) = right.get(index) else {
        return word.map(|_| {
            (
                FaultKind::TooMany,
                format!("too many answers: {}.", counts()),
            )
        });
    };
    let operation = format!("operation {} ({})", index + 1, script.operation(index + 1)?);
    let Some(word) = word else {
        let explanation = format!(
            "too few answers: {}. None is given for {operation}.",
            counts()
        );
        return Some((FaultKind::TooFew, explanation));
    };
    let Some(named) = Player::named(word.text) else {
        let error = word.error(
            format!("{} is no winner", quoted(word.text)),
            "Alice or Bob",
        );
        return Some((
            FaultKind::Malformed,
            format!("malformed at {operation}: {error}"),
        ));
    };
    let explanation = format!(
        "wrong winner: after {operation} the answer says {named}, but under the {rule} rule {winner} wins."
    );
    Some((FaultKind::WrongWinner, explanation))
}

/// Whether a program that does not follow the other rule would hardly give just these winners. Two such programs are
/// considered: one that is wrong on as many operations, picked at random, and one that says Bob as often, at random.
fn is_unlikely_by_chance(given: &[Player], right: &[Player]) -> bool {
    let wrong = given
        .iter()
        .zip(right)
        .filter(|(given, right)| given != right)
        .count();
    let bobs = given
        .iter()
        .filter(|&&winner| winner == Player::Bob)
        .count();
    has_many_choices(given.len(), wrong) && has_many_choices(given.len(), bobs)
}

/// Whether there are more than [`UNLIKELY`] ways to choose `chosen` of `all` things.
fn has_many_choices(all: usize, chosen: usize) -> bool {
    let mut ways = 1;
    for taken in 0..chosen.min(all - chosen) {
        ways = ways * (all - taken) / (taken + 1);
        if ways > UNLIKELY {
            return true;
        }
    }
    false
}
