//! What a document holds: a script, and the user's place in it.

use ringnim::chess::{BoardError, Edited, Layout, MAX_ENTRIES, Operation, Script};
use ringnim::text::quoted;

use super::hue;
use crate::phrases::chess::listed;
use crate::tui::game::Refusal;

#[derive(Clone)]
pub struct OpenScript {
    pub script: Script,
    /// How many of its operations the board has had.
    pub step: usize,
    /// How many pieces and operations a typed header has announced.
    announced: (usize, usize),
}

/// The line that comes next in a script that is being typed as it is printed. Numbers start at 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expected {
    Piece { number: usize, of: usize },
    Operation { number: usize, of: usize },
}

/// A new version of the script, at the step where it differs.
#[derive(Clone)]
pub struct Revision {
    pub open: OpenScript,
    /// Names the later operations that the edit has made illegal, and has therefore removed.
    pub dropped: Option<String>,
}

impl OpenScript {
    pub fn new(script: Script) -> OpenScript {
        OpenScript {
            script,
            step: 0,
            announced: (0, 0),
        }
    }

    /// An empty board from `N`, or from a header `N M Q`, whose lines it then expects.
    pub fn of_header(header: &str) -> Result<OpenScript, Refusal> {
        /// As many as fit 80 columns with wide squares.
        const USUAL_CELLS: u64 = 14;
        let numbers: Result<Vec<u64>, Refusal> = fields(header).into_iter().map(number).collect();
        let (cells, pieces, operations) = match numbers?[..] {
            [] => (USUAL_CELLS, 0, 0),
            [cells] => (cells, 0, 0),
            [cells, pieces, operations] => (cells, pieces, operations),
            _ => return Err("A board starts with its cells, or with a header N M Q.".into()),
        };
        let script = Script::with_pieces(cells, Vec::new(), Layout::Standard);
        let script = script.map_err(Refusal::of_error)?;
        if pieces > cells {
            return Err(Refusal::of_error(BoardError::Crowded { pieces, cells }));
        }
        if pieces.saturating_add(operations) > MAX_ENTRIES as u64 {
            return Err(Refusal::of_error(BoardError::TooLong));
        }
        Ok(OpenScript {
            announced: (pieces as usize, operations as usize),
            ..OpenScript::new(script)
        })
    }

    /// This script after an edit, at a step of the new version.
    pub fn revised(&self, Edited { script, dropped }: Edited, step: usize) -> Revision {
        let announced = self.announced;
        Revision {
            open: OpenScript {
                script,
                step,
                announced,
            },
            dropped: (!dropped.is_empty()).then(|| self.name_steps(&dropped)),
        }
    }

    /// The operation that leads to the step, unless that is the start.
    pub fn operation(&self) -> Option<&Operation> {
        self.script.operation(self.step)
    }

    pub fn expected(&self) -> Option<Expected> {
        let (piece, step) = (self.script.pieces().len() + 1, self.script.last_step() + 1);
        match self.announced {
            (of, _) if piece <= of => Some(Expected::Piece { number: piece, of }),
            (_, of) if step <= of => Some(Expected::Operation { number: step, of }),
            _ => None,
        }
    }

    pub fn stop_expecting(&mut self) {
        self.announced = (0, 0);
    }

    /// Some steps in a sentence, such as `operation 4 (delete 3)`. There is at least one.
    pub fn name_steps(&self, steps: &[usize]) -> String {
        const MOST_NUMBERS: usize = 6;
        let named = |step: usize| match self.script.operation(step) {
            Some(Operation::Insert(piece)) => {
                format!(
                    "{step} (insert {} {})",
                    piece.cell,
                    hue::label(&piece.color)
                )
            }
            Some(Operation::Delete(cell)) => format!("{step} (delete {cell})"),
            None => step.to_string(),
        };
        let first_ones = Vec::from_iter(steps.iter().take(MOST_NUMBERS).map(|&step| step as u64));
        match (steps, steps.len(), listed(&first_ones)) {
            (&[only], ..) => format!("operation {}", named(only)),
            (&[first, second], ..) => format!("operations {} and {}", named(first), named(second)),
            (_, ..=MOST_NUMBERS, numbers) => format!("operations {numbers}"),
            (_, count, numbers) => format!("{count} operations, the first being {numbers}"),
        }
    }
}

/// The fields of a line, which are separated as in a file. A number may also have commas as the screen writes it.
pub fn fields(line: &str) -> Vec<&str> {
    let words = line.split_whitespace();
    let fields =
        words.flat_map(|word| word.split(move |it| it == ';' || it == ',' && !is_number(word)));
    fields.filter(|field| !field.is_empty()).collect()
}

/// Whether a field is only digits, or digits in groups of three such as `1,000,000`.
pub fn is_number(field: &str) -> bool {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    match field.split_once(',') {
        None => is_digits(field),
        Some((first, rest)) => {
            let is_group = |group: &str| group.len() == 3 && is_digits(group);
            (1..=3).contains(&first.len()) && is_digits(first) && rest.split(',').all(is_group)
        }
    }
}

pub fn number(field: &str) -> Result<u64, Refusal> {
    let number = field
        .replace(',', "")
        .parse()
        .ok()
        .filter(|_| is_number(field));
    let reason = || match is_number(field) {
        true => format!("{} is too large.", quoted(field)),
        false => format!("Expected a number here, not {}.", quoted(field)),
    };
    number.ok_or_else(|| reason().into())
}
