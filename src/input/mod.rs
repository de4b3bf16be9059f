//! Finding the problem in a text, whichever game it is about.
//!
//! A problem starts at the first line that is a ring, `ringnim study`, or a header, which begins with two plain numbers.
//! Its counts say where it ends, and the text around it is skipped, but a pattern or an operation beyond the counts is
//! refused.
//!
//! [`start`] finds that line, and each game's reader goes on from there. [`doubts`] and [`blame`] word the warnings and
//! the refusals, and have no say in what is read.

mod blame;
mod doubts;
mod start;
pub mod text;

use std::fmt;

use self::start::{Kind, Start};
use crate::chess::{Script, read_script};
use crate::sticks::{self, Answer, Study, read_puzzle, read_study};
use crate::text::{InputError, Lines, Text};

/// The content of an input file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A sticks study, or a bare puzzle as a study with no moves.
    Sticks(Study),
    /// A chess script.
    Chess(Script),
}

/// A problem, with the doubts about the text that it was read from.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The first problem in the text.
    pub problem: Problem,
    /// Sentences for the user: about the text around the problem, and then about the problem itself.
    pub warnings: Vec<String>,
    /// Whether the text is in the study format, and not in a judge's.
    pub is_study: bool,
    /// A judge's line that stands below a sticks puzzle, with its number.
    copied_line: Option<(usize, Answer)>,
}

impl Reading {
    /// The warning to give if the text has an answer below its sticks puzzle, and that is not the optimal line.
    ///
    /// Reading does not solve a puzzle, so this is not among the `warnings`, as a wrong chess answer is.
    pub fn answer_warning(&self, optimal: &sticks::Line) -> Option<String> {
        let (number, answer) = self.copied_line.as_ref()?;
        let how = "it is not the optimal line, and `ringnim check` can say why";
        (!answer.states(optimal)).then(|| doubts::differs(*number, how))
    }
}

impl Problem {
    /// The title of its study or its script.
    pub fn title(&self) -> Option<&str> {
        match self {
            Problem::Sticks(study) => study.title(),
            Problem::Chess(script) => script.title(),
        }
    }

    /// Whether it has the mark `hidden`, so that it opens with its answers hidden.
    pub fn is_hidden(&self) -> bool {
        match self {
            Problem::Sticks(study) => study.is_hidden(),
            Problem::Chess(script) => script.is_hidden(),
        }
    }

    /// Sets or removes the mark `hidden`.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        match self {
            Problem::Sticks(study) => study.set_hidden(is_hidden),
            Problem::Chess(script) => script.set_hidden(is_hidden),
        }
    }

    /// Whether it has the line `# exercise`, so that its first move is to be found.
    pub fn is_exercise(&self) -> bool {
        match self {
            Problem::Sticks(study) => study.is_exercise(),
            Problem::Chess(script) => script.is_exercise(),
        }
    }

    /// Whether both have the same judge's input and the same rule, whatever their titles, comments and lines of play.
    pub fn same_problem(&self, other: &Problem) -> bool {
        match (self, other) {
            (Problem::Sticks(own), Problem::Sticks(other)) => own.puzzle() == other.puzzle(),
            (Problem::Chess(own), Problem::Chess(other)) => {
                own.rule() == other.rule() && own.has_same_boards(other)
            }
            _ => false,
        }
    }

    /// Reads a sticks puzzle, a study or a chess script, whichever the text has first. The text around it is skipped.
    pub fn parse(text: &Text) -> Result<Problem, InputError> {
        Ok(Problem::read(text)?.problem)
    }

    /// Reads as [`Problem::parse`] does, and also gives all the warnings.
    ///
    /// ```
    /// use ringnim::Problem;
    ///
    /// let reading = Problem::read(&"Input\n9 0 1\n1 4 red\nOutput\nBob".into())?;
    /// assert!(reading.warnings[0].starts_with("the answer in the file differs on line 5"));
    /// # Ok::<(), ringnim::text::InputError>(())
    /// ```
    pub fn read(text: &Text) -> Result<Reading, InputError> {
        let lines = text.lines();
        let start = Start::of_text(&lines).ok_or_else(|| blame::no_problem(&lines))?;
        let first = start.line;
        let (problem, below) = match start.kind {
            Kind::Study => (
                Problem::Sticks(read_study(first, &lines)?),
                Lines::default(),
            ),
            Kind::Puzzle => {
                let (puzzle, below) = read_puzzle(first, &lines)?;
                let study = Study::of_puzzle(puzzle, &lines.parts(first, below.clone()));
                (Problem::Sticks(study), below)
            }
            Kind::Script => {
                let (script, below) = read_script(first, &lines)
                    .map_err(|error| blame::faulty_script(error, first, &lines))?;
                (Problem::Chess(script), below)
            }
        };
        let another = Start::find(below.clone()).map(|start| start.line);
        let sequel = another.map_or(below.clone(), |line| below.before(line));

        let mut warnings = Vec::from_iter(doubts::skipped_numbers(lines.before(first), start));
        let mut copied_line = None;
        match &problem {
            Problem::Sticks(study) => copied_line = doubts::copied_line(study.puzzle(), sequel),
            Problem::Chess(script) => warnings.extend(doubts::copied_winners(script, sequel)),
        }
        warnings.extend(another.map(doubts::another_problem));
        if let Problem::Chess(script) = &problem {
            warnings.extend(doubts::colors(script));
            warnings.extend(script.unknown_rule_warning());
        }
        Ok(Reading {
            problem,
            warnings,
            is_study: matches!(start.kind, Kind::Study),
            copied_line,
        })
    }

    /// Whether a text that was refused looks like an attempt at a whole puzzle, study or script, and not like a list of
    /// moves, operations or winners.
    pub fn resembles(text: &Text) -> bool {
        blame::resembles_problem(&text.lines())
    }
}

impl fmt::Display for Problem {
    /// Writes text that [`Problem::parse`] reads back as an equal problem, with its title and comment lines.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Problem::Sticks(study) => study.fmt(f),
            Problem::Chess(script) => script.annotated().fmt(f),
        }
    }
}
