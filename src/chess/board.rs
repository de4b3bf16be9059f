//! A board that keeps both rules' nim sums as it is edited.

use foldhash::HashMap;

use super::piece::{BoardError, Cell, Color, Operation, Piece, Rule, Standing, gap, winner};
use super::replay::Replay;
use super::row::{Entry, Row, is_independent};
use super::staircase::Staircase;
use crate::player::Player;

/// Pieces on a row of cells. With M pieces an edit takes O(log M), and nothing depends on the number of cells.
#[derive(Clone, Debug)]
pub struct Board {
    cells: u64,
    row: Row,
    staircases: Staircases,
}

/// The `play` rule: one game of staircase nim for each color on the board.
#[derive(Clone, Debug)]
pub(super) struct Staircases {
    by_color: HashMap<Color, Staircase>,
    nim_sum: u64,
}

impl Staircases {
    /// From pieces from left to right.
    fn new<'a>(entries: impl Iterator<Item = Entry<'a>>) -> Staircases {
        let mut gaps: HashMap<&Color, Vec<(Cell, u64)>> = HashMap::default();
        let mut before = None;
        for (&cell, color) in entries {
            gaps.entry(color)
                .or_insert_with(|| Vec::with_capacity(1))
                .push((cell, gap(before, cell)));
            before = Some(cell);
        }
        let by_color: HashMap<Color, Staircase> = gaps
            .into_iter()
            .map(|(color, gaps)| (color.clone(), Staircase::new(gaps)))
            .collect();
        let nim_sum = by_color
            .values()
            .fold(0, |sum, staircase| sum ^ staircase.value());
        Staircases { by_color, nim_sum }
    }

    fn apply(
        &mut self,
        operation: &Operation,
        before: Option<Entry>,
        entry: Entry,
        after: Option<Entry>,
    ) {
        gap_changes(operation, before, entry, after).for_each(|(entry, gap)| self.set(entry, gap));
    }

    /// The winner after each operation of a script. Colors are independent games, so each is followed through the
    /// whole script in its turn, while its tree is in the cache.
    pub(super) fn winners(replay: Replay) -> Vec<Player> {
        let Staircases {
            mut by_color,
            mut nim_sum,
        } = Staircases::new(replay.entries());
        let mut edits: HashMap<Color, Vec<(u32, Cell, Option<u64>)>> = HashMap::default();
        let mut changes: Vec<u64> = Vec::new();
        replay.map(|operation, before, entry, after| {
            for ((&cell, color), gap) in gap_changes(operation, before, entry, after) {
                edits
                    .entry(color.clone())
                    .or_default()
                    .push((changes.len() as u32, cell, gap));
            }
            changes.push(0);
        });
        for (color, edits) in edits {
            let mut staircase = by_color.remove(&color).unwrap_or_default();
            for (index, cell, gap) in edits {
                let old = staircase.value();
                staircase.set(cell, gap);
                changes[index as usize] ^= old ^ staircase.value();
            }
        }
        let after = |change: &u64| {
            nim_sum ^= change;
            winner(nim_sum)
        };
        changes.iter().map(after).collect()
    }

    fn set(&mut self, (&cell, color): Entry, gap: Option<u64>) {
        let staircase = match self.by_color.get_mut(color) {
            Some(staircase) => staircase,
            None => self.by_color.entry(color.clone()).or_default(),
        };
        self.nim_sum ^= staircase.value();
        staircase.set(cell, gap);
        self.nim_sum ^= staircase.value();
        if staircase.is_empty() {
            self.by_color.remove(color);
        }
    }
}

/// The new gaps of the piece that comes or goes between these neighbors, and of the one after it. A deleted piece has none.
fn gap_changes<'a>(
    operation: &Operation,
    before: Option<Entry>,
    entry: Entry<'a>,
    after: Option<Entry<'a>>,
) -> impl Iterator<Item = (Entry<'a>, Option<u64>)> {
    let (cell, before) = (*entry.0, before.map(|(&cell, _)| cell));
    let inserts = matches!(operation, Operation::Insert(_));
    let after = after.map(|after| {
        (
            after,
            Some(gap(if inserts { Some(cell) } else { before }, *after.0)),
        )
    });
    [(entry, inserts.then(|| gap(before, cell)))]
        .into_iter()
        .chain(after)
}

impl Board {
    /// An empty board.
    pub fn new(cells: u64) -> Result<Board, BoardError> {
        BoardError::check_sizes(cells, 0, 0)?;
        Ok(Board::with_pieces(cells, &[]))
    }

    /// From pieces that are known to stand on distinct cells of the board.
    pub(super) fn with_pieces(cells: u64, pieces: &[Piece]) -> Board {
        let row = Row::new(pieces);
        Board {
            cells,
            staircases: Staircases::new(row.pieces.iter()),
            row,
        }
    }

    /// The number of cells, N.
    pub fn cells(&self) -> u64 {
        self.cells
    }

    /// The number of pieces, M.
    pub fn piece_count(&self) -> usize {
        self.row.pieces.len()
    }

    /// The XOR of the gaps that count under a rule.
    pub fn nim_sum(&self, rule: Rule) -> u64 {
        match rule {
            Rule::Formula => self.row.nim_sum,
            Rule::Play => self.staircases.nim_sum,
        }
    }

    /// Who wins under a rule, with Alice to move.
    pub fn winner(&self, rule: Rule) -> Player {
        winner(self.nim_sum(rule))
    }

    /// Edits the board, and returns the operation that undoes the edit. A refused operation changes nothing.
    pub fn apply(&mut self, operation: &Operation) -> Result<Operation, BoardError> {
        BoardError::check_operation(operation, self.cells, self.is_occupied(operation.cell()))?;
        Ok(self.apply_legal(operation))
    }

    pub(super) fn is_occupied(&self, cell: Cell) -> bool {
        self.row.pieces.contains_key(&cell)
    }

    pub(super) fn apply_legal(&mut self, operation: &Operation) -> Operation {
        let cell = operation.cell();
        let deleted = self.row.apply(operation, |before, entry, after| {
            self.staircases.apply(operation, before, entry, after)
        });
        deleted.map_or(Operation::Delete(cell), |color| {
            Operation::Insert(Piece { cell, color })
        })
    }

    /// The pieces from left to right.
    pub fn pieces(&self) -> impl Iterator<Item = Standing> {
        self.pieces_from(Cell(0))
    }

    /// The pieces on `cell` and to its right, nearest first.
    pub fn pieces_from(&self, cell: Cell) -> impl Iterator<Item = Standing> {
        let mut before = self.row.pieces.range(..cell).next_back();
        self.row
            .pieces
            .range(cell..)
            .map(move |entry| self.standing(before.replace(entry), entry))
    }

    /// The pieces to the left of `cell`, nearest first.
    pub fn pieces_before(&self, cell: Cell) -> impl Iterator<Item = Standing> {
        let mut entries = self.row.pieces.range(..cell).rev().peekable();
        std::iter::from_fn(move || {
            entries
                .next()
                .map(|entry| self.standing(entries.peek().copied(), entry))
        })
    }

    fn standing(&self, before: Option<Entry>, (&cell, color): Entry) -> Standing {
        Standing {
            cell,
            color: color.clone(),
            before: before.map(|(&cell, _)| cell),
            independent: is_independent(before, color),
            place: self
                .staircases
                .by_color
                .get(color)
                .map_or(0, |staircase| staircase.place(cell)),
        }
    }

    pub(super) fn entries(&self) -> impl DoubleEndedIterator<Item = Entry<'_>> + ExactSizeIterator {
        self.row.pieces.iter()
    }
}
