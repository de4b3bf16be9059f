//! A board and the operations that edit it.

use foldhash::{HashMap, HashSet};

use super::board::{Board, Staircases};
use super::piece::{BoardError, Cell, Color, Operation, Piece, Rule, winner};
use super::replay::Replay;
use super::row;
use crate::player::Player;
use crate::text::Notes;

/// The two ways in which a script is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// The header is `N M Q`.
    Standard,
    /// The header is `N M`, and Q follows the pieces.
    Contest,
}

impl Layout {
    /// The rule that this layout's judge uses.
    pub fn rule(self) -> Rule {
        match self {
            Layout::Standard => Rule::Formula,
            Layout::Contest => Rule::Play,
        }
    }
}

/// A starting board and a list of operations, each legal in its turn.
///
/// It parses from, and displays as, the judge's input format. The title and the comment lines of its file are kept
/// beside it: [`Script::annotated`] writes them too, and `==` ignores them.
///
/// ```
/// use ringnim::Player::{Alice, Bob};
/// use ringnim::chess::{Rule, Script};
///
/// let script: Script = "3 1 1\n1 red\n1 3 blue".parse()?;
/// assert_eq!((script.winners(Rule::Formula), script.winners(Rule::Play)), (vec![Bob], vec![Alice]));
/// # Ok::<(), ringnim::text::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    pub(super) cells: u64,
    pub(super) layout: Layout,
    pub(super) pieces: Vec<Piece>,
    pub(super) operations: Vec<Operation>,
    pub(super) notes: Notes<Spot>,
}

/// The line of a script that a comment line stands above. Pieces and operations are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Spot {
    Piece(usize),
    /// The number of operations, in the contest layout.
    Count,
    Operation(usize),
}

impl Script {
    /// An empty board with no operations.
    pub fn new(cells: u64) -> Result<Script, BoardError> {
        Script::with_pieces(cells, Vec::new(), Layout::Standard)
    }

    /// A board with these pieces, which keep their order, and no operations.
    /// [`Timeline::rewrite`](super::Timeline::rewrite) adds operations.
    pub fn with_pieces(
        cells: u64,
        pieces: Vec<Piece>,
        layout: Layout,
    ) -> Result<Script, BoardError> {
        BoardError::check_sizes(cells, pieces.len() as u64, 0)?;
        let mut occupied = HashSet::default();
        for piece in &pieces {
            let was_occupied = !occupied.insert(piece.cell);
            BoardError::check_operation(&Operation::Insert(piece.clone()), cells, was_occupied)?;
        }
        Ok(Script {
            cells,
            layout,
            pieces,
            operations: Vec::new(),
            notes: Notes::default(),
        })
    }

    /// The number of cells.
    pub fn cells(&self) -> u64 {
        self.cells
    }

    /// The pieces of the starting board, in the order in which they are written.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Keeps only the first `kept` operations and their comments, adds others, and returns those that went.
    pub(super) fn replace_operations(
        &mut self,
        kept: usize,
        others: Vec<Operation>,
    ) -> Vec<Operation> {
        self.notes.within.split_off(&Spot::Operation(kept));
        self.operations.splice(kept.., others).collect()
    }

    /// How it is written.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The operations, in order.
    pub fn operations(&self) -> &[Operation] {
        &self.operations
    }

    /// The board after this many operations, or after all of them.
    pub fn board_after(&self, operations: usize) -> Board {
        if operations == 0 {
            return Board::with_pieces(self.cells, &self.pieces);
        }
        // Building a board once is several times faster than keeping its nim sums through every operation.
        let mut colors: HashMap<Cell, &Color> = self
            .pieces
            .iter()
            .map(|piece| (piece.cell, &piece.color))
            .collect();
        for operation in self.operations.iter().take(operations) {
            match operation {
                Operation::Insert(piece) => colors.insert(piece.cell, &piece.color),
                Operation::Delete(cell) => colors.remove(cell),
            };
        }
        let pieces = colors.into_iter().map(|(cell, color)| Piece {
            cell,
            color: color.clone(),
        });
        Board::with_pieces(self.cells, &pieces.collect::<Vec<Piece>>())
    }

    /// The script with only its first `kept` operations and their comments, followed by others.
    pub fn rewritten(&self, kept: usize, others: Vec<Operation>) -> Result<Script, BoardError> {
        let kept = kept.min(self.operations.len());
        let operations = (kept + others.len()) as u64;
        BoardError::check_sizes(self.cells, self.pieces.len() as u64, operations)?;
        // Only the cells of the new operations are followed. Each mention of a cell fills it or empties it.
        let mut is_occupied: HashMap<Cell, bool> = others
            .iter()
            .map(|operation| (operation.cell(), false))
            .collect();
        let pieces = self.pieces.iter().map(|piece| piece.cell);
        for cell in pieces.chain(self.operations[..kept].iter().map(Operation::cell)) {
            if let Some(occupied) = is_occupied.get_mut(&cell) {
                *occupied = !*occupied;
            }
        }
        for operation in &others {
            let occupied = is_occupied.entry(operation.cell()).or_default();
            BoardError::check_operation(operation, self.cells, *occupied)?;
            *occupied = !*occupied;
        }
        let mut script = self.clone();
        script.replace_operations(kept, others);
        Ok(script)
    }

    /// The winner after each operation: the judge's answer.
    pub fn winners(&self, rule: Rule) -> Vec<Player> {
        let replay = Replay::new(&self.pieces, &self.operations);
        match rule {
            Rule::Formula => {
                let mut nim_sum = row::nim_sum(replay.entries());
                replay.map(|edit| {
                    nim_sum ^= edit.formula_change();
                    winner(nim_sum)
                })
            }
            Rule::Play => Staircases::winners(replay),
        }
    }

    /// The color of each piece and each insert.
    #[doc(hidden)]
    pub fn colors(&self) -> impl Iterator<Item = &Color> {
        let inserted = self
            .operations
            .iter()
            .filter_map(|operation| match operation {
                Operation::Insert(piece) => Some(piece),
                Operation::Delete(_) => None,
            });
        self.pieces.iter().chain(inserted).map(|piece| &piece.color)
    }

    /// Pairs of colors that resemble each other, and so may be meant as one.
    pub(crate) fn lookalike_colors(&self) -> Vec<(Color, Color)> {
        if !self.colors().any(Color::is_unusual) {
            return Vec::new();
        }
        let mut seen = HashSet::default();
        let mut first_with_look = HashMap::<String, &Color>::default();
        let mut pairs = Vec::new();
        for color in self.colors() {
            if seen.insert(color) {
                let first = *first_with_look.entry(color.look()).or_insert(color);
                if first != color {
                    pairs.push((first.clone(), color.clone()));
                }
            }
        }
        pairs
    }

    /// The color that is not a number, if it is used once and several numbers are.
    pub(crate) fn only_word_among_numbers(&self) -> Option<&Color> {
        let mut words = self.colors().filter(|color| !color.is_number());
        let word = words.next()?;
        let has_several_others = self.colors().nth(2).is_some();
        (words.next().is_none() && has_several_others).then_some(word)
    }
}
