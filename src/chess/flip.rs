//! Finding an operation after which the other player wins. Each run of empty cells is solved as an equation, so the
//! number of cells does not matter.

use std::collections::BTreeSet;
use std::iter::once;
use std::ops::RangeInclusive;

use foldhash::HashMap;

use super::board::Board;
use super::piece::{Cell, Color, Operation, Piece, Rule, is_counted};
use super::what_if::{Opening, Split};

impl Board {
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
        self.openings()
            .find_map(|opening| self.flip_in(opening, preferred, rule))
            .or_else(|| self.flip_by_delete(rule))
            .or_else(|| match rule {
                Rule::Formula => self.flip_formula_in_any_color(),
                Rule::Play => self.flip_play_in_any_color(),
            })
    }

    /// The run of empty cells before each piece and after the last, even where it has no cells.
    fn openings(&self) -> impl Iterator<Item = Opening<'_>> {
        let befores = once(None).chain(self.entries().map(Some));
        let afters = self.entries().map(Some).chain(once(None));
        befores
            .zip(afters)
            .map(|(before, after)| self.opening(before, after))
    }

    fn flip_in(&self, opening: Opening, color: &Color, rule: Rule) -> Option<Operation> {
        if opening.length == 0 {
            return None;
        }
        let own_gap = flipping_gap(self.split(opening, color, rule), self.nim_sum(rule))?;
        Some(insert(opening, own_gap, color))
    }

    fn flip_by_delete(&self, rule: Rule) -> Option<Operation> {
        let nim_sum = self.nim_sum(rule);
        let mut sides = self.openings().zip(self.openings().skip(1));
        sides.find_map(|(left, right)| {
            let (&cell, color) = left.after?;
            let joined = self.opening(left.before, right.after);
            let change = self.change_at(joined, cell, color, rule);
            flips(nim_sum, change).then_some(Operation::Delete(cell))
        })
    }

    /// The formula tells only three colors apart: those of the two neighbors, and any other.
    fn flip_formula_in_any_color(&self) -> Option<Operation> {
        let unused = self.unused_color();
        self.openings().find_map(|opening| {
            let neighbors = [opening.before, opening.after].into_iter().flatten();
            let mut colors = neighbors.map(|(_, color)| color).chain([&unused]);
            colors.find_map(|color| self.flip_in(opening, color, Rule::Formula))
        })
    }

    /// Walks from left to right, and tries in each opening only the colors whose earlier gaps come near the goal.
    fn flip_play_in_any_color(&self) -> Option<Operation> {
        let (unused, nim_sum) = (self.unused_color(), self.nim_sum(Rule::Play));
        let mut palette = Palette::new(self, &unused);
        for opening in self.openings() {
            if opening.length > 0 {
                let plain = self.split(opening, &unused, Rule::Play);
                if let Some((own_gap, color)) = palette.flip(plain, nim_sum) {
                    return Some(insert(opening, own_gap, color));
                }
            }
            if let Some((_, color)) = opening.after {
                palette.pass(color, opening.length);
            }
        }
        None
    }

    fn unused_color(&self) -> Color {
        let names = ["red", "blue", "green", "yellow"].map(String::from);
        let numbers = (1..=self.piece_count()).map(|number| number.to_string());
        let mut colors = names
            .into_iter()
            .chain(numbers)
            .map(|name| Color(name.into()));
        colors
            .find(|color| self.staircase(color).is_none())
            .expect("there are more of these than pieces")
    }
}

fn insert(opening: Opening, own_gap: u64, color: &Color) -> Operation {
    Operation::Insert(Piece {
        cell: Cell(opening.first.0 + own_gap),
        color: color.clone(),
    })
}

/// Whether flipping these bits of a nim sum changes the winner.
fn flips(nim_sum: u64, change: u64) -> bool {
    (nim_sum == 0) != (nim_sum ^ change == 0)
}

/// A gap for the new piece with which the winner changes.
fn flipping_gap(split: Split, nim_sum: u64) -> Option<u64> {
    let room = split.room;
    let candidates = if nim_sum == 0 {
        // If the change depends on the gap at all, it differs among these. The last makes the two gaps share a bit.
        [Some(0), Some(room), Some(1 << room.trailing_ones())]
    } else {
        // The own gap is the goal, or the next gap is, or their XOR is. For the last, a + b = (a ^ b) + 2 * (a & b),
        // and the own gap takes just the shared bits.
        let goal = nim_sum ^ split.fixed;
        let rest = room.checked_sub(goal);
        [Some(goal), rest, rest.map(|rest| rest / 2)]
    };
    let mut gaps = candidates.into_iter().flatten();
    gaps.find(|&gap| gap <= room && flips(nim_sum, split.change(gap)))
}

/// All that the `play` rule needs to know of a color at some point of the row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Effect {
    /// Whether a new piece of the color would be counted.
    is_counted: bool,
    /// The XOR of the gaps of its pieces so far.
    earlier_gaps: u64,
    /// Its index in [`Palette::colors`].
    color: usize,
}

/// Every color's effect at the point that a walk from the left has reached.
struct Palette<'a> {
    colors: Vec<&'a Color>,
    by_color: HashMap<&'a Color, Effect>,
    in_order: BTreeSet<Effect>,
}

impl<'a> Palette<'a> {
    fn new(board: &'a Board, unused: &'a Color) -> Palette<'a> {
        let mut colors = Vec::new();
        let mut by_color = HashMap::default();
        for color in board.entries().map(|(_, color)| color).chain([unused]) {
            if by_color.contains_key(color) {
                continue;
            }
            let staircase = board.staircase(color);
            let pieces = staircase.map_or(0, |staircase| staircase.place(Cell(0)));
            let effect = Effect {
                is_counted: is_counted(pieces + 1),
                earlier_gaps: 0,
                color: colors.len(),
            };
            by_color.insert(color, effect);
            colors.push(color);
        }
        Palette {
            colors,
            in_order: by_color.values().copied().collect(),
            by_color,
        }
    }

    /// Walks past a piece.
    fn pass(&mut self, color: &Color, gap: u64) {
        if let Some(effect) = self.by_color.get_mut(color) {
            self.in_order.remove(effect);
            effect.is_counted = !effect.is_counted;
            effect.earlier_gaps ^= gap;
            self.in_order.insert(*effect);
        }
    }

    /// A gap and a color that change the winner, in an opening that an unused color would split as `plain`.
    fn flip(&self, plain: Split, nim_sum: u64) -> Option<(u64, &'a Color)> {
        [false, true].into_iter().find_map(|own_gap_counts| {
            let split = Split {
                own_gap_counts,
                ..plain
            };
            let mut effects = self.distinct(own_gap_counts, promising(split, nim_sum));
            effects.find_map(|effect| {
                let fixed = split.fixed ^ effect.earlier_gaps;
                let own_gap = flipping_gap(Split { fixed, ..split }, nim_sum)?;
                Some((own_gap, self.colors[effect.color]))
            })
        })
    }

    /// One effect for each value of the earlier gaps in a range.
    fn distinct(
        &self,
        is_counted: bool,
        range: RangeInclusive<u64>,
    ) -> impl Iterator<Item = Effect> {
        let (lowest, highest) = range.into_inner();
        let first_from = move |earlier_gaps: u64| {
            let start = Effect {
                is_counted,
                earlier_gaps,
                color: 0,
            };
            let found = self.in_order.range(start..).next().copied();
            found.filter(|effect| effect.is_counted == is_counted && effect.earlier_gaps <= highest)
        };
        std::iter::successors(first_from(lowest), move |effect| {
            first_from(effect.earlier_gaps + 1)
        })
    }
}

/// The earlier gaps with which a split may change the winner. To make a nim sum 0, they must cancel all the bits that
/// are too high for the two new gaps.
fn promising(split: Split, nim_sum: u64) -> RangeInclusive<u64> {
    if nim_sum == 0 {
        return 0..=u64::MAX;
    }
    let free_bits = if split.own_gap_counts || split.next_gap_counts {
        (split.room + 1).next_power_of_two() - 1
    } else {
        0
    };
    let goal = nim_sum ^ split.fixed;
    goal & !free_bits..=goal | free_bits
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
