//! Reading and writing scripts, in both layouts, and single operations.

use std::fmt;
use std::iter::repeat_n;
use std::str::FromStr;

use foldhash::{HashMap, HashSet};

use super::board::Board;
use super::piece::{BoardError, Cell, Color, MAX_ENTRIES, Operation, Piece};
use super::script::{Layout, Script, Spot};
use crate::text::InputErrorKind::{Empty, Illegal, Malformed, Miscounted, TooLarge};
use crate::text::{Field, InputError, Line, Lines, Notes, Parts, Text, counted, quoted, separates};

const HEADER: &str = "\"N M Q\" (cells, pieces, operations), or \"N M\" in the contest layout";
const PIECE: &str = "a piece: \"CELL COLOR\"";
const OPERATION: &str = "\"1 CELL COLOR\" to insert, or \"2 CELL\" to delete";

impl FromStr for Color {
    type Err = InputError;

    fn from_str(word: &str) -> Result<Color, InputError> {
        if word.is_empty() || word.contains(|c| c == '\0' || separates(c)) {
            return Err(InputError::new(
                Malformed,
                format!("{} is no color", quoted(word)),
                "one word or number",
            ));
        }
        Ok(Color(word.into()))
    }
}

impl FromStr for Script {
    type Err = InputError;

    /// Reads a bare script. [`Problem::parse`](crate::Problem::parse) also takes titles.
    fn from_str(text: &str) -> Result<Script, InputError> {
        let text = Text::from(text);
        let mut lines = text.lines();
        let header = lines
            .next()
            .ok_or_else(|| InputError::new(Empty, "the input is empty", HEADER))?;
        let mut script = read_script(header, lines)?;
        script.keep_notes(&text.lines().parts(header, Lines::default()));
        Ok(script)
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, &Notes::default())
    }
}

struct Annotated<'a>(&'a Script);

impl fmt::Display for Annotated<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write(f, &self.0.notes)
    }
}

impl Script {
    /// The script as it is saved: with its title and comment lines, which a judge would not read.
    pub fn annotated(&self) -> impl fmt::Display {
        Annotated(self)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, notes: &Notes<Spot>) -> fmt::Result {
        notes.write_above(f)?;
        write!(f, "{} {}", self.cells, self.pieces.len())?;
        match self.layout {
            Layout::Standard => writeln!(f, " {}", self.operations.len())?,
            Layout::Contest => writeln!(f)?,
        }
        for (index, Piece { cell, color }) in self.pieces.iter().enumerate() {
            notes.write_at(f, &Spot::Piece(index))?;
            writeln!(f, "{cell} {}", color.as_str())?;
        }
        notes.write_at(f, &Spot::Count)?;
        if self.layout == Layout::Contest {
            writeln!(f, "{}", self.operations.len())?;
        }
        for (index, operation) in self.operations.iter().enumerate() {
            notes.write_at(f, &Spot::Operation(index))?;
            match operation {
                Operation::Insert(Piece { cell, color }) => {
                    writeln!(f, "1 {cell} {}", color.as_str())?;
                }
                Operation::Delete(cell) => writeln!(f, "2 {cell}")?,
            }
        }
        write!(f, "{}", notes.below)
    }

    /// Keeps the title and the comment lines of the text that this script was read from.
    pub(crate) fn keep_notes(&mut self, parts: &Parts) {
        let mut spots = self.spot_of_each_field();
        let notes = Notes::read(parts, |line| {
            let first = spots.next().unwrap_or(Spot::Count);
            for _ in line.fields().skip(1) {
                spots.next();
            }
            first
        });
        drop(spots);
        self.notes = notes;
    }

    /// What each field of the script's text is part of. The header counts as the first thing below it.
    fn spot_of_each_field(&self) -> impl Iterator<Item = Spot> {
        let (header_fields, count_fields) = match self.layout {
            Layout::Standard => (3, 0),
            Layout::Contest => (2, 1),
        };
        let top = if self.pieces.is_empty() {
            Spot::Count
        } else {
            Spot::Piece(0)
        };
        let pieces = (0..self.pieces.len()).flat_map(|index| repeat_n(Spot::Piece(index), 2));
        let operations = self.operations.iter().enumerate();
        let operations = operations.flat_map(|(index, operation)| match operation {
            Operation::Insert(_) => repeat_n(Spot::Operation(index), 3),
            Operation::Delete(_) => repeat_n(Spot::Operation(index), 2),
        });
        repeat_n(top, header_fields)
            .chain(pieces)
            .chain(repeat_n(Spot::Count, count_fields))
            .chain(operations)
    }
}

/// Whether a line is meant as a header, even a faulty one, rather than as a title like "1. Sample input".
pub(crate) fn looks_like_header(line: Line) -> bool {
    let fields = line.fields().take(8);
    let numbers = fields
        .clone()
        .filter(|field| field.starts_like_number())
        .count();
    let leading = fields.clone().take_while(|field| field.is_digits()).count();
    leading >= 2
        || line.first().starts_like_number() && numbers >= 2 && 2 * numbers > fields.count()
}

/// Reads a script from its header and the lines after it.
pub(crate) fn read_script(header: Line, lines: Lines) -> Result<Script, InputError> {
    let names @ [cells_name, pieces_name, _] = [
        "number of cells",
        "number of pieces",
        "number of operations",
    ];
    header
        .fields()
        .zip(names)
        .try_for_each(|(field, name)| field.number(name).map(drop))?;
    let ([cells_field, pieces_field], operations_field) = if header.fields().take(3).count() == 2 {
        (header.exactly([cells_name, pieces_name], HEADER)?, None)
    } else {
        header
            .exactly(names, HEADER)
            .map(|[cells, pieces, operations]| ([cells, pieces], Some(operations)))?
    };
    let (cells, pieces) = (
        cells_field.number(cells_name)?,
        pieces_field.number(pieces_name)?,
    );
    BoardError::check_sizes(cells, pieces, 0).map_err(|error| {
        blame(
            if matches!(error, BoardError::Size(_)) {
                cells_field
            } else {
                pieces_field
            },
            error,
        )
    })?;
    let header = Header {
        line: header,
        pieces_field,
        cells,
        pieces: pieces as usize,
    };
    match operations_field {
        Some(field) => header.read_standard(header.read_count(field)?, lines),
        None => header.read_contest(lines),
    }
}

/// A header whose N and M are within the limits. Its counts size nothing until the lines have borne them out.
struct Header<'a> {
    line: Line<'a>,
    pieces_field: Field<'a>,
    cells: u64,
    pieces: usize,
}

impl Header<'_> {
    /// Reads Q.
    fn read_count(&self, field: Field) -> Result<usize, InputError> {
        let operations = field.number("number of operations")?;
        BoardError::check_sizes(self.cells, self.pieces as u64, operations)
            .map_err(|error| blame(field, error))?;
        Ok(operations as usize)
    }

    fn read_standard(&self, operations: usize, lines: Lines) -> Result<Script, InputError> {
        let split = |pieces, operations| {
            format!(
                "{} and {}",
                counted(pieces, "piece"),
                counted(operations, "operation")
            )
        };
        let (promised, present) = (self.pieces + operations, lines.clone().count());
        if present != promised {
            refuse_stray(lines, present > promised)?;
            let (says, sum) = (split(self.pieces, operations), counted(promised, "line"));
            let cause =
                format!("the header says {says}, which is {sum}, but the input has {present}");
            return Err(self.line.whole().error(
                Miscounted,
                cause,
                "one line for each piece and each operation",
            ));
        }
        let read = |pieces| {
            read_body(
                self.cells,
                Layout::Standard,
                pieces,
                present - pieces,
                lines.clone(),
            )
        };
        read(self.pieces).map_err(|error| {
            // "2 5" is both a piece and a delete, and "1 3" both a piece and an insert without its color. So a wrong
            // split cannot be told from a wrong line, and the message offers both. The pieces end with the last line
            // that can only be a piece, or with one more, on cell 2.
            let short = lines
                .clone()
                .take_while(|line| line.fields().take(3).count() == 2)
                .enumerate();
            let least = short
                .filter(|(_, line)| line.first().text != "2")
                .last()
                .map_or(0, |(index, _)| index + 1);
            match (least..=present.min(least + 1))
                .find(|&pieces| pieces != self.pieces && read(pieces).is_ok())
            {
                Some(pieces) => error.or_else(&format!(
                    "the header is wrong: it says {}, but the lines fit {}",
                    split(self.pieces, operations),
                    split(pieces, present - pieces)
                )),
                None => error,
            }
        })
    }

    fn read_contest(&self, lines: Lines) -> Result<Script, InputError> {
        let present = lines.clone().count();
        let miscounted_pieces = |found: usize| {
            let cause = format!(
                "the header says {}, but the input has {found}",
                counted(self.pieces, "piece")
            );
            self.pieces_field
                .error(Miscounted, cause, "one line for each piece")
        };
        let stands_alone = |line: Line| line.whole().is_digits();
        let count_line = lines.clone().nth(self.pieces);
        if !count_line.is_some_and(stands_alone) {
            match lines
                .clone()
                .take_while(|line| line.fields().nth(2).is_none())
                .position(stands_alone)
            {
                Some(found) => return Err(miscounted_pieces(found)),
                None if present < self.pieces => return Err(miscounted_pieces(present)),
                None => {}
            }
        }
        let missing = || {
            self.line
                .end()
                .malformed("the number of operations is missing", HEADER)
        };
        count_line
            .map(|line| line.refuse_grouped_digits(1))
            .transpose()?;
        let count_line = count_line.filter(|line| line.fields().nth(1).is_none());
        let field = count_line.ok_or_else(missing)?.first();
        let (operations, present) = (self.read_count(field)?, present - self.pieces - 1);
        if operations != present {
            refuse_stray(lines, present > operations)?;
            let cause = format!(
                "the count says {}, but the input has {present}",
                counted(operations, "operation")
            );
            return Err(field.error(Miscounted, cause, "one line for each operation"));
        }
        read_body(self.cells, Layout::Contest, self.pieces, operations, lines)
    }
}

/// If there are too many lines, and one is text such as a copied example's output, that one is to blame.
fn refuse_stray(mut lines: Lines, too_many: bool) -> Result<(), InputError> {
    let stray = too_many
        .then(|| lines.find(|line| !line.first().starts_like_number()))
        .flatten();
    stray.map_or(Ok(()), |line| Err(line.stray("a piece or an operation")))
}

/// Reads the lines after a header, which are known to be as many as the counts say.
fn read_body(
    cells: u64,
    layout: Layout,
    pieces: usize,
    operations: usize,
    mut lines: Lines,
) -> Result<Script, InputError> {
    let mut reader = Reader::new(cells, None);
    reader.flipped.reserve(pieces);
    let mut script = Script {
        cells,
        layout,
        pieces: Vec::with_capacity(pieces),
        operations: Vec::with_capacity(operations),
        notes: Notes::default(),
    };
    for line in lines.by_ref().take(pieces) {
        script.pieces.push(reader.piece(line)?);
    }
    if layout == Layout::Contest {
        lines.next();
    }
    for line in lines {
        script
            .operations
            .push(reader.operation(line, Spelling::Judge)?);
    }
    Ok(script)
}

impl Board {
    /// Reads operations, one on each line, and checks that they are legal one after another on this board.
    ///
    /// Besides `1 3 red` and `2 3` it takes `insert 3 red`, `delete 3`, `+3 red` and `-3`.
    pub fn parse_operations(&self, text: &Text) -> Result<Vec<Operation>, InputError> {
        let mut reader = Reader::new(self.cells(), Some(self));
        if let Some(excess) = text.lines().nth(MAX_ENTRIES) {
            return Err(blame(excess.whole(), BoardError::TooLong));
        }
        text.lines()
            .map(|line| reader.operation(line, Spelling::Typed))
            .collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    /// `1` and `2` only.
    Judge,
    /// Words and signs too.
    Typed,
}

/// Reads pieces and operations, and follows which cells they leave occupied.
struct Reader<'a> {
    cells: u64,
    /// The board before the first line, or none for an empty one.
    board: Option<&'a Board>,
    /// The cells that differ from that board.
    flipped: HashSet<Cell>,
    /// So that equal colors share their text.
    colors: HashMap<&'a str, Color>,
}

impl<'a> Reader<'a> {
    fn new(cells: u64, board: Option<&'a Board>) -> Reader<'a> {
        Reader {
            cells,
            board,
            flipped: HashSet::default(),
            colors: HashMap::default(),
        }
    }

    fn piece(&mut self, line: Line<'a>) -> Result<Piece, InputError> {
        let [cell, color] = line.exactly(["cell", "color"], PIECE)?;
        let piece = self.read_piece(cell, color)?;
        self.admit(Operation::Insert(piece.clone()), cell)?;
        Ok(piece)
    }

    fn operation(&mut self, line: Line<'a>, spelling: Spelling) -> Result<Operation, InputError> {
        let (kind, typed) = (line.first(), spelling == Spelling::Typed);
        let spelled = |word: &str, sign: &str| {
            typed && (kind.text.eq_ignore_ascii_case(word) || kind.text == sign)
        };
        let (cell, color) = if kind.text == "1" || spelled("insert", "+") {
            line.exactly(["operation", "cell", "color"], OPERATION)
                .map(|[_, cell, color]| (cell, Some(color)))?
        } else if kind.text == "2" || spelled("delete", "-") {
            line.exactly(["operation", "cell"], OPERATION)
                .map(|[_, cell]| (cell, None))?
        } else if typed && kind.text.starts_with('+') {
            line.exactly(["cell", "color"], OPERATION)
                .map(|[cell, color]| (cell.without_sign(), Some(color)))?
        } else if typed && kind.text.starts_with('-') {
            line.exactly(["cell"], OPERATION)
                .map(|[cell]| (cell.without_sign(), None))?
        } else {
            return Err(kind.malformed(
                format!("{} is an unknown operation", quoted(kind.text)),
                OPERATION,
            ));
        };
        let operation = match color {
            Some(color) => Operation::Insert(self.read_piece(cell, color)?),
            None => Operation::Delete(Cell(cell.number("cell")?)),
        };
        self.admit(operation, cell)
    }

    fn read_piece(&mut self, cell: Field, color: Field<'a>) -> Result<Piece, InputError> {
        let color = self
            .colors
            .entry(color.text)
            .or_insert_with(|| Color(color.text.into()))
            .clone();
        Ok(Piece {
            cell: Cell(cell.number("cell")?),
            color,
        })
    }

    fn admit(&mut self, operation: Operation, field: Field) -> Result<Operation, InputError> {
        let cell = operation.cell();
        let was_flipped = !self.flipped.insert(cell) && self.flipped.remove(&cell);
        let occupied = was_flipped != self.board.is_some_and(|board| board.is_occupied(cell));
        BoardError::check_operation(&operation, self.cells, occupied)
            .map_err(|error| blame(field, error))?;
        Ok(operation)
    }
}

fn blame(field: Field, error: BoardError) -> InputError {
    let (kind, expected) = match error {
        BoardError::Size(0) => (Illegal, "at least one cell".to_owned()),
        BoardError::Size(_) => (TooLarge, "at most 10^18 cells".to_owned()),
        BoardError::TooLong => (TooLarge, "at most 10^7 pieces plus operations".to_owned()),
        BoardError::Crowded { cells, .. } => {
            (Illegal, format!("at most {}", counted(cells, "piece")))
        }
        BoardError::Outside { cells, .. } => (Illegal, format!("a cell from 1 to {cells}")),
        BoardError::Occupied(_) => (Illegal, "an empty cell".to_owned()),
        BoardError::Vacant(_) => (Illegal, "a cell that holds a piece".to_owned()),
    };
    field.error(kind, error.to_string(), expected)
}
