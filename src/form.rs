//! The form that a judge asks of an answer: the very words of `solve`, with any blanks and line ends between them.
//!
//! The library reads answers in looser forms too, so that it can name a wrong move or winner in any of them. These
//! functions are for an answer in which it has found no fault, and which therefore has no word too few.

use ringnim::chess::Answer;
use ringnim::sticks::Line;
use ringnim::text::{Text, quoted};

/// The first thing in a right answer that a judge would refuse.
#[derive(Debug, thiserror::Error)]
#[error("the {substance} are right, but the form is not: {detail}")]
pub struct FormFault {
    /// What the answer consists of: moves or winners.
    substance: &'static str,
    pub detail: String,
}

impl FormFault {
    pub fn in_sticks(answer: &Text, optimal: &Line) -> Option<FormFault> {
        FormFault::find(answer, "moves", optimal.to_string().split(' '))
    }

    pub fn in_chess(answer: &Text) -> Option<FormFault> {
        if Answer::exact(answer).is_some() {
            return None;
        }
        let winners = Answer::parse(answer).winners;
        FormFault::find(answer, "winners", winners.iter().map(|it| it.name()))
    }

    fn find<'a>(
        answer: &Text,
        substance: &'static str,
        mut right_words: impl Iterator<Item = &'a str>,
    ) -> Option<FormFault> {
        const WHY: &str =
            "A judge minds letter case and punctuation, and skips no heading or # line.";
        for (number, line) in (1..).zip(answer.as_str().lines()) {
            for word in line.split_ascii_whitespace() {
                let place = match right_words.next() {
                    Some(right) if right == word => continue,
                    Some(right) => format!("instead of \"{right}\""),
                    None => "after the end of the answer".to_owned(),
                };
                let detail = format!("line {number} has {} {place}. {WHY}", quoted(word));
                return Some(FormFault { substance, detail });
            }
        }
        None
    }
}
