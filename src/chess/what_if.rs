//! What an operation would do to a board's nim sum, and which operation would change its winner. Each run of empty
//! cells is solved as an equation, so the number of cells does not matter.

use std::collections::BTreeSet;
use std::iter::once;

use foldhash::HashMap;

use super::board::Board;
use super::piece::{BoardError, Cell, Color, Operation, Piece, Rule, is_counted, winner};
use super::spot::{Opening, Split};
use crate::player::Player;

impl Split {
    /// An insert that changes the winner of a nim sum.
    fn flip(self, nim_sum: u64, color: &Color) -> Option<Operation> {
        let cell = if nim_sum == 0 {
            // If the change depends on the cell at all, it differs among these. The last makes the two gaps share a bit.
            let sharing = self.first + (1 << (self.last - self.first).trailing_ones());
            let mut cells = [self.first, self.last, sharing].map(Cell).into_iter();
            cells.find(|&cell| cell.0 <= self.last && self.change(cell) != 0)?
        } else {
            self.cell_for_zero(nim_sum)?
        };
        let color = color.clone();
        Some(Operation::Insert(Piece { cell, color }))
    }
}

impl Board {
    /// Who would win after an operation, with Alice to move. It takes logarithmic time.
    pub fn winner_after(&self, operation: &Operation, rule: Rule) -> Result<Player, BoardError> {
        self.nim_sum_after(operation, rule).map(winner)
    }

    fn nim_sum_after(&self, operation: &Operation, rule: Rule) -> Result<u64, BoardError> {
        let (cell, color) = (operation.cell(), self.edited_color(operation)?);
        let split = self.split(
            self.opening_around(cell),
            color,
            operation.piece().is_some(),
            rule,
        );
        Ok(self.nim_sum(rule) ^ split.map_or(0, |split| split.change(cell)))
    }

    /// An operation that changes the winner under a rule, or `None` if there is none in any color.
    ///
    /// It is an insert of `preferred` if one will do, or else a delete, or else an insert of another color, which
    /// may be new to the board.
    ///
    /// ```
    /// use ringnim::chess::{Board, Rule};
    ///
    /// let mut board = Board::new(1_000_000_000)?;
    /// let operation = board.flip(Rule::Formula, &"red".parse()?).expect("a gap makes Alice win");
    /// board.apply(&operation)?;
    /// assert_eq!(board.winner(Rule::Formula), ringnim::Player::Alice);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn flip(&self, rule: Rule, preferred: &Color) -> Option<Operation> {
        let (nim_sum, unused) = (self.nim_sum(rule), self.unused_color());
        let insert = |opening: Opening, color: &Color| {
            self.split(opening, color, true, rule)?.flip(nim_sum, color)
        };
        let delete = |((before, piece), (_, after)): (Opening, Opening)| {
            let (&cell, color) = piece?;
            let change = self
                .split((before, after), color, false, rule)?
                .change(cell);
            (winner(nim_sum ^ change) != winner(nim_sum)).then_some(Operation::Delete(cell))
        };
        let mut sides = self.openings().zip(self.openings().skip(1));
        self.openings()
            .find_map(|opening| insert(opening, preferred))
            .or_else(|| sides.find_map(delete))
            .or_else(|| match rule {
                // The formula tells only three colors apart: those of the two neighbors, and any other.
                Rule::Formula => self.openings().find_map(|opening @ (before, after)| {
                    let neighbors = before.into_iter().chain(after).map(|(_, color)| color);
                    neighbors
                        .chain([&unused])
                        .find_map(|color| insert(opening, color))
                }),
                Rule::Play => self.flip_play_in_any_color(&unused),
            })
    }

    /// Walks from left to right, and tries in each opening only the colors whose earlier gaps come near the goal.
    fn flip_play_in_any_color(&self, unused: &Color) -> Option<Operation> {
        let mut effects: HashMap<&Color, Effect> = HashMap::default();
        for color in self.staircases.keys().chain([unused]) {
            let effect = Effect {
                is_counted: is_counted(self.place(Cell(0), color) + 1),
                earlier_gaps: 0,
                color: Some(color),
            };
            effects.insert(color, effect);
        }
        let mut in_order: BTreeSet<Effect> = effects.values().copied().collect();
        for opening @ (_, after) in self.openings() {
            let plain = self.split(opening, unused, true, Rule::Play);
            let found =
                plain.and_then(|plain| flip_by_effect(&in_order, plain, self.nim_sum(Rule::Play)));
            if found.is_some() {
                return found;
            }
            let effect = effects.get_mut(after?.1)?;
            in_order.remove(effect);
            effect.is_counted = !effect.is_counted;
            effect.earlier_gaps ^= plain.map_or(0, |plain| plain.last + 1 - plain.first);
            in_order.insert(*effect);
        }
        None
    }

    fn unused_color(&self) -> Color {
        let names = ["red", "blue", "green", "yellow"].map(|name| Color(name.into()));
        let numbers = (1..=self.piece_count() as u64).map(Color::from);
        let mut colors = names.into_iter().chain(numbers);
        colors
            .find(|color| !self.staircases.contains_key(color))
            .expect("there are more of these than pieces")
    }

    /// The run of empty cells before each piece and after the last, even where it has no cells.
    fn openings(&self) -> impl Iterator<Item = Opening<'_>> {
        let entries = self.pieces.iter().map(Some);
        once(None).chain(entries.clone()).zip(entries.chain([None]))
    }

    /// The opening that a cell of the board is in, or would be in without its piece.
    fn opening_around(&self, cell: Cell) -> Opening<'_> {
        let after = self.pieces.range(Cell(cell.0 + 1)..).next();
        (self.pieces.range(..cell).next_back(), after)
    }
}

/// All that the `play` rule needs to know of a color at some point of the row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Effect<'a> {
    /// Whether a new piece of the color would be counted.
    is_counted: bool,
    /// The XOR of the gaps of its pieces so far.
    earlier_gaps: u64,
    /// `None` only in the bound of a range.
    color: Option<&'a Color>,
}

/// An insert that changes the winner, in an opening that an unused color would split as `plain`.
fn flip_by_effect(effects: &BTreeSet<Effect>, plain: Split, nim_sum: u64) -> Option<Operation> {
    for is_counted in [false, true] {
        // To make a nim sum 0, the earlier gaps must cancel all the bits that are too high for the two new gaps.
        let free_bits = match is_counted || plain.next_gap_counts {
            _ if nim_sum == 0 => u64::MAX,
            true => (plain.last + 1 - plain.first).next_power_of_two() - 1,
            false => 0,
        };
        let goal = nim_sum ^ plain.fixed;
        let mut bound = Effect {
            is_counted,
            earlier_gaps: goal & !free_bits,
            color: None,
        };
        while let Some(effect) = effects.range(bound..).next()
            && effect.is_counted == is_counted
            && effect.earlier_gaps <= goal | free_bits
        {
            let mut split = plain;
            split.fixed ^= effect.earlier_gaps;
            split.own_gap_counts = is_counted;
            if let Some(insert) = split.flip(nim_sum, effect.color?) {
                return Some(insert);
            }
            // Of the colors with equal effects, one is enough.
            bound.earlier_gaps = effect.earlier_gaps + 1;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;

    use crate::chess::{Board, Cell, Color, Operation, Piece, Rule, Shape};

    /// Boards of up to 24 cells and 4 colors, from empty to full.
    fn boards() -> impl Iterator<Item = Board> {
        (0..4000).map(|seed| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let cells = rng.u64(1..=24);
            let shape = Shape {
                cells,
                pieces: rng.u64(0..=cells),
                operations: 0,
                colors: NonZeroU64::MIN.saturating_add(rng.u64(0..4)),
                ..Shape::default()
            };
            shape.script(seed).unwrap().board_after(0)
        })
    }

    /// Every legal operation, in the colors 1 to 5, of which the last is never on the board.
    fn operations(board: &Board) -> Vec<Operation> {
        let on_cell = |cell: Cell| -> Vec<Operation> {
            if board.color_at(cell).is_some() {
                return vec![Operation::Delete(cell)];
            }
            let colors = (1..=5).map(|number| number.to_string().parse().unwrap());
            colors
                .map(|color| Operation::Insert(Piece { cell, color }))
                .collect()
        };
        (1..=board.cells()).map(Cell).flat_map(on_cell).collect()
    }

    fn applied(board: &mut Board, operation: &Operation, rule: Rule) -> u64 {
        let inverse = board.apply(operation).unwrap();
        let nim_sum = board.nim_sum(rule);
        board.apply(&inverse).unwrap();
        nim_sum
    }

    #[test]
    fn the_nim_sum_after_an_operation_is_what_applying_it_gives() {
        for mut board in boards().take(1000) {
            for operation in operations(&board) {
                for rule in Rule::BOTH {
                    let foreseen = board.nim_sum_after(&operation, rule);
                    assert_eq!(foreseen, Ok(applied(&mut board, &operation, rule)));
                }
            }
        }
    }

    #[test]
    fn a_flip_is_found_exactly_when_trying_every_operation_finds_one() {
        let preferred: Color = "1".parse().unwrap();
        let rank = |operation: &Operation| match operation {
            Operation::Insert(piece) if piece.color == preferred => 0,
            Operation::Delete(_) => 1,
            Operation::Insert(_) => 2,
        };
        let mut outcomes = std::collections::HashSet::new();
        for mut board in boards() {
            for rule in Rule::BOTH {
                let (found, was_zero) = (board.flip(rule, &preferred), board.nim_sum(rule) == 0);
                let all = operations(&board);
                let mut flips =
                    |operation: &Operation| (applied(&mut board, operation, rule) == 0) != was_zero;
                let best = all
                    .iter()
                    .filter(|operation| flips(operation))
                    .map(rank)
                    .min();
                assert_eq!(found.as_ref().map(rank), best, "{rule}: {board:?}");
                assert!(found.iter().all(flips));
                outcomes.insert((rule, best));
            }
        }
        assert_eq!(
            outcomes.len(),
            8,
            "each rule met each kind of flip, and none"
        );
    }

    #[test]
    fn a_flip_is_found_among_more_cells_than_could_be_tried() {
        let shape = Shape {
            cells: 1_000_000_000_000_000_000,
            pieces: 1,
            operations: 0,
            ..Shape::default()
        };
        for rule in Rule::BOTH {
            let mut board = shape.script(1).unwrap().board_after(0);
            for _ in 0..20 {
                let winner = board.winner(rule);
                let operation = board.flip(rule, &"red".parse().unwrap()).unwrap();
                board.apply(&operation).unwrap();
                assert_ne!(board.winner(rule), winner);
            }
        }
    }
}
