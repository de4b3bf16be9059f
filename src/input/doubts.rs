//! The warnings about an input that was accepted.

use super::start::{Kind, Start};
use crate::chess::{Color, Script, lookalikes};
use crate::player::Player;
use crate::sticks::{Answer, Puzzle};
use crate::text::{Line, Lines, counted, quoted};

/// The warning for a skipped line whose numbers may have been meant as a part of the problem.
pub(super) fn skipped_numbers(mut above: Lines, start: Start) -> Option<String> {
    let first = start.line.number();
    if let Some(line) = above.clone().find(|line| line.whole().is_digits()) {
        return Some(format!(
            "the lone number {} on line {} is skipped: the problem starts on line {first}",
            quoted(line.whole().text),
            line.number()
        ));
    }
    if start.kind != Kind::Script {
        return None;
    }
    let line = above.find(|&line| could_be_the_header(line, start.line))?;
    Some(format!(
        "line {} is skipped as a title, and line {first} is read as the header; a header has only plain numbers",
        line.number()
    ))
}

/// `8 1` is both a contest header and a piece. So a skipped line could be the real header if it has a number that fits
/// as N or as M of a script with that piece. If it looks like a piece itself, the real header is further up.
fn could_be_the_header(skipped: Line, header: Line) -> bool {
    let [cell, other_pieces] = numbers(header)[..] else {
        return false;
    };
    let looks_like_piece = skipped.first().is_digits() && !skipped.has_more_fields_than(2);
    let pieces = other_pieces.saturating_add(1);
    looks_like_piece
        || match numbers(skipped)[..] {
            [number] => number >= cell || number == pieces,
            [_, second] => second == pieces,
            _ => false,
        }
}

/// The first three runs of digits in a line.
fn numbers(line: Line) -> Vec<u64> {
    let runs = line.whole().text.split(|c: char| !c.is_ascii_digit());
    runs.filter(|run| !run.is_empty())
        .take(3)
        .map(|run| run.parse().unwrap_or(u64::MAX))
        .collect()
}

pub(super) fn another_problem(start: Line) -> String {
    format!(
        "another problem starts on line {}; only the first is read",
        start.number()
    )
}

/// The warning for winners below a script that are not those of its rule.
pub(super) fn copied_winners(script: &Script, below: Lines) -> Option<String> {
    let is_winners = |line: &Line| line.fields().all(|word| Player::named(word.text).is_some());
    let lines = below
        .skip_while(|line| !is_winners(line))
        .take_while(is_winners);
    let words = lines.flat_map(Line::fields);
    let first = words.clone().next()?;
    let given = || words.clone().filter_map(|word| Player::named(word.text));

    let rule = script.rule();
    let right = script.winners(rule);
    let mut pairs = words.clone().zip(given().zip(&right)).zip(1..);
    let Some(((word, (named, winner)), step)) = pairs.find(|((_, (a, b)), _)| a != *b) else {
        let count = given().count();
        let (winners, operations) = (counted(count, "winner"), counted(right.len(), "operation"));
        let how = format!("it has {winners} for {operations}");
        return (count != right.len()).then(|| differs(first.line().number(), &how));
    };
    let mut how =
        format!("after operation {step} it says {named}, but under the {rule} rule {winner} wins");
    if given().eq(script.winners(rule.other())) {
        how += &format!("; it fits the {} rule", rule.other());
    }
    Some(differs(word.line().number(), &how))
}

pub(super) fn differs(line: usize, how: &str) -> String {
    format!("the answer in the file differs on line {line}: {how}")
}

/// The first judge's line below a sticks puzzle, with its number.
pub(super) fn copied_line(puzzle: &Puzzle, below: Lines) -> Option<(usize, Answer)> {
    let mut named = below.filter(|line| Player::named(line.first().text).is_some());
    named.find_map(|line| {
        let answer = Answer::parse(puzzle, &line.whole().text.into()).ok()?;
        Some((line.number(), answer))
    })
}

/// The warnings for colors that may not be what their writer meant.
pub(super) fn colors(script: &Script) -> Vec<String> {
    const MOST_PAIRS: usize = 5;
    let mut warnings = Vec::new();
    let mut pairs = lookalikes(script.palette().into_iter());
    if let Some(word) = script.only_word_among_numbers() {
        warnings.push(format!(
            "the color {} is not a number, but all the others are",
            quoted(word.as_str())
        ));
        pairs.retain(|(first, second)| first != word && second != word);
    }
    warnings.extend(pairs.iter().take(MOST_PAIRS).map(look_alike));
    if pairs.len() > MOST_PAIRS {
        let more = counted(pairs.len() - MOST_PAIRS, "more pair");
        warnings.push(format!("the same goes for {more}"));
    }
    warnings
}

fn look_alike((first, second): &(Color, Color)) -> String {
    let colors = [first.as_str(), second.as_str()];
    let [first, second] = colors.map(quoted);
    let warning = format!("the colors {first} and {second} look alike, but count as different");
    if first.is_ascii() && second.is_ascii() {
        return warning;
    }
    // Beyond ASCII, two spellings can be drawn exactly alike.
    let [first, second] = colors.map(|color| quoted(&color.escape_default().to_string()));
    format!("{warning}: they are spelled {first} and {second}")
}
