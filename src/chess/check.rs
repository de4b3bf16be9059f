//! Judging another program's answer.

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
}

impl Answer {
    /// Reads an answer as [`check`] does, as far as it is well formed.
    ///
    /// ```
    /// use ringnim::Player::{Alice, Bob};
    ///
    /// let answer = ringnim::chess::Answer::parse(&"Alice\nbob\nYes\nBob".into());
    /// assert_eq!(answer.winners, [Alice, Bob]);
    /// ```
    pub fn parse(text: &Text) -> Answer {
        let winners = words(text).map_while(|word| Player::named(word.text));
        let winners = winners.collect();
        Answer { winners }
    }

    /// Reads an answer that has only the exact names, between blanks and line ends. That is what a judge accepts, and
    /// it is much quicker to read.
    pub fn exact(text: &Text) -> Option<Answer> {
        let (mut rest, mut winners) = (text.as_str().trim_ascii_start(), Vec::new());
        while !rest.is_empty() {
            let (winner, after) = match rest.strip_prefix(Player::Alice.name()) {
                Some(after) => (Player::Alice, after),
                None => (Player::Bob, rest.strip_prefix(Player::Bob.name())?),
            };
            rest = after.trim_ascii_start();
            let is_whole_word = rest.len() < after.len() || rest.is_empty();
            winners.push(is_whole_word.then_some(winner)?);
        }
        Some(Answer { winners })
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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{explanation}")]
pub struct Fault {
    /// What is wrong.
    pub kind: FaultKind,
    /// The operation at fault, from 1. For [`FaultKind::TooMany`], the last one, or 0 if there is none.
    pub operation: usize,
    explanation: String,
}

/// The first fault in an answer, or `None` if it is right.
///
/// ```
/// use ringnim::chess::{Rule, check};
///
/// let script = "3 1 1\n1 red\n1 3 blue".parse()?;
/// assert_eq!(check(&script, Rule::Formula, &"Bob".into()), None);
/// assert!(check(&script, Rule::Formula, &"Alice".into()).is_some_and(|fault| fault.operation == 1));
/// # Ok::<(), ringnim::text::InputError>(())
/// ```
pub fn check(script: &Script, rule: Rule, answer: &Text) -> Option<Fault> {
    let right = script.winners(rule);
    if Answer::exact(answer).is_some_and(|given| given.winners == right) {
        return None;
    }
    let given = Answer::parse(answer).winners;
    let pairs = given.iter().zip(&right);
    let index = pairs.take_while(|(given, right)| given == right).count();
    let count = words(answer).count();
    let counts = format!(
        "{} for {}",
        counted(count, "answer"),
        counted(right.len(), "operation")
    );
    let operation = script.operation(index + 1);
    let operation = operation.map(|operation| format!("operation {} ({operation})", index + 1));
    let (kind, explanation) = match (operation, words(answer).nth(index), given.get(index)) {
        (None, None, _) => return None,
        (None, Some(_), _) => (FaultKind::TooMany, format!("too many answers: {counts}.")),
        (Some(operation), None, _) => {
            let explanation = format!("too few answers: {counts}. None is given for {operation}.");
            (FaultKind::TooFew, explanation)
        }
        (Some(operation), Some(word), None) => {
            let cause = format!("{} is no winner", quoted(word.text));
            let explanation = format!(
                "malformed at {operation}: {}",
                word.error(cause, "Alice or Bob")
            );
            (FaultKind::Malformed, explanation)
        }
        (Some(operation), _, Some(named)) => {
            let (winner, other) = (right[index], rule.other());
            let mut explanation = format!(
                "wrong winner: after {operation} the answer says {named}, but under the {rule} rule {winner} wins."
            );
            if given.len() == count
                && given == script.winners(other)
                && is_unlikely_by_chance(&given, &right)
            {
                explanation += &format!(" All the answers match the other rule, {other}.");
            }
            (FaultKind::WrongWinner, explanation)
        }
    };
    Some(Fault {
        kind,
        operation: (index + 1).min(right.len()),
        explanation,
    })
}

/// Whether a program that does not follow the other rule would hardly give just these winners. Two such programs are
/// considered: one that is wrong on as many operations, picked at random, and one that says Bob as often, at random.
fn is_unlikely_by_chance(given: &[Player], right: &[Player]) -> bool {
    let wrong = given.iter().zip(right).filter(|(a, b)| a != b).count();
    let bobs = given.iter().filter(|&&it| it == Player::Bob).count();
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
