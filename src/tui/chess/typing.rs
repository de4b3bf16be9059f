//! What a typed line means: an operation or a slide, in words or as the problem writes it.

use ringnim::chess::{Cell, Color, Edited, IllegalSlide, Operation, Piece, Slide, Step};
use ringnim::text::counted;

use super::hue;
use super::open_script::{Expected, OpenScript, Revision, fields, is_number, number};
use super::state::{ChessGame, Preview};
use crate::phrases::chess::{from_to, grouped};
use crate::tui::game::{Game, Refusal, require};
use crate::tui::ui::context::Context;
use crate::tui::ui::target::Tab;
use crate::tui::words::{Command, Verb};

/// The color of the first piece on an empty board, unless another is named.
const FIRST_COLOR: &str = "pink";
pub const NO_OPERATION: &str = "The start is no operation. → steps to one.";
/// Words that people put around a cell, as in `put red on cell 4` or `slide from 7 to 3`.
const FILLERS: [&str; 8] = ["on", "at", "in", "from", "to", "the", "piece", "cell"];
/// What may stand for "to" in a slide, as in `7-3` or `7 -> 3`.
const ARROWS: [char; 3] = ['-', '>', '→'];

impl ChessGame {
    /// The action that a line stands for if it starts with a sign or a digit. Among the operations, the problem's own
    /// notation comes first. While the user `is_playing`, two numbers are always a slide.
    pub(super) fn command_of_bare_line(
        &mut self,
        line: &str,
        is_playing: bool,
    ) -> Result<Option<Command>, Refusal> {
        let is_piece = matches!(self.open.expected(), Some(Expected::Piece { .. }));
        let (verb, argument) = match fields(line)[..] {
            _ if line.starts_with('+') => (Verb::Insert, line[1..].trim_start()),
            _ if line.starts_with('-') => (Verb::Delete, line[1..].trim_start()),
            [color, cell] if hue::named(color).is_some() && is_number(cell) => {
                return Err(format!("To insert a piece, type {cell} {color}.").into());
            }
            _ if !line.starts_with(|first: char| first.is_ascii_digit()) => return Ok(None),
            _ if is_piece => (Verb::Insert, line),
            [_, to, _] if to.eq_ignore_ascii_case("to") => (Verb::Slide, line),
            [_, to] if is_playing && is_number(to) => (Verb::Slide, line),
            ["1", cell, ..] if is_number(cell) => (Verb::Insert, &line[1..]),
            [_, pieces, count] if is_number(pieces) && is_number(count) => (Verb::New, line),
            ["2", cell, ..] if is_number(cell) => (Verb::Delete, &line[1..]),
            _ if has_arrow(line) => (Verb::Slide, line),
            [_] => {
                return Err("Go on as in 4 teal to insert, or as in 7 to 3 to slide.".into());
            }
            [cell, next] if is_number(next) || is_start_of_to(next) => {
                let (cell, timeline) = (Cell(number(cell)?), self.timeline_at(self.open.step)?);
                match timeline.board().color_at(cell).is_some() {
                    true => (Verb::Slide, line),
                    false => (Verb::Insert, line),
                }
            }
            _ => (Verb::Insert, line),
        };
        Ok(Some(Command::new(verb, argument)))
    }

    /// Returns what Enter will do.
    pub(super) fn preview_command(
        &mut self,
        Command { verb, argument }: &Command,
        context: &mut Context,
    ) -> Result<Option<String>, Refusal> {
        Ok(Some(match verb {
            Verb::Insert | Verb::Delete => match self.preview_operation(*verb, argument, None) {
                // A refused edit has no preview, so the screen still has the board after the slides.
                Err(Refusal::Because(reason)) if self.turn() > 0 => {
                    return Err(format!("An edit is made before all slides. {reason}").into());
                }
                effect => effect?,
            },
            Verb::Edit if !argument.is_empty() => self.preview_replacement(argument)?,
            Verb::Slide => {
                let slide = self.read_slide(argument, context)?;
                self.preview = Some(Preview::Slide(slide));
                format!("slides {}", from_to(slide))
            }
            Verb::Drop => {
                let step = self.open.step;
                let edited = self.open.script.without(step).ok_or(NO_OPERATION)?;
                let effect = format!("removes {}", self.open.name_steps(&[step]));
                self.preview_edit(self.open.revised(edited, step - 1), effect)
            }
            // A line of play is computed as it is walked, so only the operations have a known end.
            Verb::Goto
                if !self.walks_slides()
                    && number(argument)? > self.open.script.last_step() as u64 =>
            {
                return Err(
                    format!("The last operation is {}.", self.open.script.last_step()).into(),
                );
            }
            Verb::Cell => format!("scrolls to cell {}", self.read_cell(argument)?),
            Verb::New => {
                let new = OpenScript::of_header(argument)?;
                let cells = counted(new.script.cells(), "cell");
                match new.expected() {
                    Some(_) => format!("starts a script on {cells}, whose lines you then type"),
                    None => format!("starts an empty board of {cells}"),
                }
            }
            _ => return Ok(None),
        }))
    }

    /// The operation goes after the current step, or takes the place and the comment of the `replaced` one.
    fn preview_operation(
        &mut self,
        verb: Verb,
        argument: &str,
        replaced: Option<Step>,
    ) -> Result<String, Refusal> {
        let (color, replaced_count) = (self.usual_color(), replaced.iter().len());
        let timeline = self.timeline_at(self.open.step - replaced_count)?;
        let operation = read_operation(verb, argument, &color)?;
        let mut effect = match &operation {
            Operation::Insert(Piece { cell, color }) => {
                format!("inserts {} on {cell}", hue::name(color))
            }
            Operation::Delete(cell) => format!("deletes the piece on {cell}"),
        };
        let revision = match (self.open.expected(), operation) {
            (Some(Expected::Piece { .. }), Operation::Insert(piece)) => {
                let script = self
                    .open
                    .script
                    .with_piece(piece)
                    .map_err(Refusal::of_error)?;
                let dropped = Vec::new();
                self.open.revised(Edited { script, dropped }, 0)
            }
            (Some(Expected::Piece { .. }), Operation::Delete(_)) => {
                return Err("A piece comes next. undo takes the last one back.".into());
            }
            (_, operation) => {
                let mut step = replaced.unwrap_or(operation.clone().into());
                step.operation = operation;
                let edited = timeline.edited(replaced_count, vec![step]);
                self.open
                    .revised(edited.map_err(Refusal::of_error)?, timeline.step() + 1)
            }
        };
        if replaced_count > 0 {
            effect += " instead";
        }
        Ok(self.preview_edit(revision, effect))
    }

    /// Shows a revision, and adds to its `effect` what else it does.
    fn preview_edit(&mut self, revision: Revision, mut effect: String) -> String {
        if let Some(dropped) = &revision.dropped {
            effect += &format!(", and drops {dropped}, which that makes illegal");
        }
        self.preview = Some(Preview::Edit(Box::new(revision)));
        effect
    }

    fn preview_replacement(&mut self, line: &str) -> Result<String, Refusal> {
        let typed = match self.command_of_bare_line(line, false)? {
            Some(command) => command,
            None => Command::parse(line, Tab::Chess)?,
        };
        let is_operation = matches!(typed.verb, Verb::Insert | Verb::Delete);
        require(is_operation, "An insert or a delete follows edit.")?;
        let replaced = self.open.script.step(self.open.step).cloned();
        self.preview_operation(typed.verb, &typed.argument, replaced)
    }

    /// The color of an insert that names none: the last one that was typed, or else the last operation's or a piece's.
    pub(super) fn usual_color(&self) -> Color {
        let inserted = match self.open.operation() {
            Some(Operation::Insert(piece)) => Some(piece),
            _ => self.open.script.pieces().last(),
        };
        let color = self
            .last_color
            .clone()
            .or(inserted.map(|it| it.color.clone()));
        color.unwrap_or_else(|| FIRST_COLOR.parse().expect("a word is a color"))
    }

    fn read_slide(&mut self, argument: &str, context: &mut Context) -> Result<Slide, Refusal> {
        let words = argument.replace(ARROWS, " ");
        let mut cells = fields(&words);
        cells.retain(|field| !is_filler(field) && !is_start_of_to(field));
        let [from, to] = cells[..] else {
            return Err("A slide is typed from and to, as in 7 to 3.".into());
        };
        let (cell, to) = (Cell(number(from)?), number(to)?);
        let distance = cell.0.saturating_sub(to);
        let slide = Slide { cell, distance };
        match self.line(context)?.game().block_end(slide) {
            Ok(_) => Ok(slide),
            Err(IllegalSlide::Distance(gap)) => {
                let (farthest, nearest) = (cell.0 - gap, cell.0 - 1);
                Err(match gap {
                    1 => format!("The piece on {cell} can slide only to {nearest}."),
                    _ => format!(
                        "The piece on {cell} can slide left to any of {farthest} to {nearest}."
                    ),
                }
                .into())
            }
            Err(error) => Err(Refusal::of_error(error)),
        }
    }

    pub(super) fn read_cell(&self, argument: &str) -> Result<Cell, Refusal> {
        let (cell, cells) = (number(argument)?, self.open.script.cells());
        let range = format!("The cells are 1 to {}.", grouped(cells));
        require((1..=cells).contains(&cell), &range)?;
        Ok(Cell(cell))
    }
}

/// Whether a line is only numbers and an arrow.
fn has_arrow(line: &str) -> bool {
    line.contains(ARROWS)
        && fields(&line.replace(ARROWS, " "))
            .into_iter()
            .all(is_number)
}

fn is_start_of_to(word: &str) -> bool {
    "to".starts_with(&word.to_lowercase())
}

fn is_filler(word: &str) -> bool {
    FILLERS.contains(&word.to_lowercase().as_str())
}

/// Reads what follows `insert` or `delete`. A piece may also be named as the screen names it: `teal on 4`.
fn read_operation(verb: Verb, argument: &str, usual_color: &Color) -> Result<Operation, Refusal> {
    let words = Vec::from_iter(fields(argument).into_iter().skip_while(|it| is_filler(it)));
    let (cell, color) = match words[..] {
        [cell] => (cell, usual_color.as_str()),
        [color, cell] if !is_number(color) => (cell, color),
        [cell, color] if verb == Verb::Insert => (cell, color),
        [color, ref between @ .., cell]
            if !between.is_empty() && between.iter().all(|it| is_filler(it)) =>
        {
            (cell, color)
        }
        _ if verb == Verb::Insert => {
            return Err("An insert takes a cell and a color of one word.".into());
        }
        _ => return Err("A delete takes one cell.".into()),
    };
    let has_digit = cell.contains(|it: char| it.is_ascii_digit());
    require(has_digit, "The number of a cell is missing.")?;
    let (cell, color) = (
        Cell(number(cell)?),
        color.parse().map_err(Refusal::of_error)?,
    );
    Ok(match verb {
        Verb::Insert => Operation::Insert(Piece { cell, color }),
        _ => Operation::Delete(cell),
    })
}

/// An operation as it is typed, with its color exactly as it is.
pub fn line_of(operation: &Operation) -> String {
    match operation {
        Operation::Insert(Piece { cell, color }) => format!("insert {cell} {}", color.as_str()),
        Operation::Delete(cell) => format!("delete {cell}"),
    }
}
