//! The scripts of a stress test.

use std::cmp::Reverse;
use std::collections::HashSet;

use fastrand::Rng;
use ringnim::chess::{Cell, Color, Layout, Operation, Piece, Rule, Script, Shape};
use ringnim::text::counted;

use super::colors::Naming;
use super::round::{ROUND, edge};
use crate::cli::random::balanced_script;
use crate::draw;

/// The problem statement's bounds. It bounds the pieces only by the cells.
const MOST_CELLS: u64 = 1_000_000_000;
const MOST_OPERATIONS: u64 = 100_000;

/// One run in so many has some hundred pieces and operations.
const LARGER_EVERY: u64 = 10;
/// One run in so many has about as many colors as pieces.
const MANY_COLORS_EVERY: u64 = 3;
/// The runs of a round that have [`meetings`].
const FEW_MEETINGS: u64 = 101;
const MANY_MEETINGS: u64 = 196;

/// The shortest come first, and boards that Bob wins are frequent, because only those show a wrong nim sum.
const EDGES: &str = "
    a board that starts and ends empty: 3 0 4/1 1 1/2 1/1 3 1/2 3
    an insert before the leftmost piece: 3 1 1/3 1/1 1 2
    a delete of the leftmost piece: 2 2 1/1 1/2 2/2 1
    an insert between two pieces of its color: 5 2 1/1 1/5 1/1 3 1
    an insert that parts two pieces of one color: 4 2 1/1 1/4 1/1 2 2
    an insert before a piece of its color: 4 2 1/1 1/4 2/1 2 2
    a delete that joins two pieces of one color: 3 3 1/1 1/2 2/3 1/2 2
    a delete before a piece of its color: 4 3 1/1 1/2 2/4 2/2 2
    a board of one cell: 1 1 2/1 1/2 1/1 1 2
    pieces that are not listed in order: 9 3 2/6 1/2 1/9 2/1 4 1/2 6
    a cell that is filled again in another color: 4 2 4/2 1/4 1/2 4/1 4 2/2 4/1 4 1
    cells near 10^9: 1000000000 1 4/500000000 1/1 1000000000 1/2 1000000000/1 999999999 1/2 500000000
    a gap of a large power of two: 1000000000 1 2/1 1/1 536870914 1/2 1
    colors that are numbers of several digits: 4 1 5/2 1/1 4 12/2 4/1 4 257/2 4/1 4 1000000000";

/// The edge cases that follow those, unless the colors must be numbers. The winner after each insert depends on whether
/// its color is taken for that of the first piece.
const EDGES_WITH_WORDS: &str = "
    colors that are words: 4 1 7/2 red/1 4 rose/2 4/1 4 red/2 4/1 4 reddish/2 4/1 4 bed
    colors that are words with the same letters: 4 1 5/2 red/1 4 Red/2 4/1 4 der/2 4/1 4 redred";

/// What a random script is made from.
struct Recipe {
    cells: u64,
    pieces: u64,
    operations: u64,
    colors: u64,
    naming: Naming,
    order: Order,
    /// The script begins with so many inserts in a row, which count among its operations.
    growth: u64,
}

/// The order of the starting pieces and of the first inserts. Sorted cells are the worst case of a search tree that is
/// not balanced, and falling ones that of a sorted array.
#[derive(Clone, Copy)]
enum Order {
    Random,
    Rising,
    Falling,
}

pub fn input(
    index: u64,
    layout: Layout,
    rule: Rule,
    rng: &mut Rng,
) -> anyhow::Result<(String, Script)> {
    let has_words = layout != Layout::Contest;
    let edges = EDGES.to_owned() + if has_words { EDGES_WITH_WORDS } else { "" };
    if let Some((name, text)) = edge(&edges, index) {
        let edge: Script = text.parse()?;
        let operations = edge.operations().cloned().collect();
        let script = Script::new(edge.cells(), layout, edge.pieces().to_vec(), operations)?;
        return Ok((name, script));
    }
    let number = index % ROUND + 1;
    let script = match (number, Recipe::hardest(ROUND - number, layout)) {
        (_, Some(recipe)) => recipe.script(layout, rule, rng)?,
        (FEW_MEETINGS, _) => meetings(0, 1100, layout)?,
        (MANY_MEETINGS, _) => meetings(MOST_OPERATIONS / 5, MOST_OPERATIONS / 2, layout)?,
        _ => Recipe::usual(number, layout, rng).script(layout, rule, rng)?,
    };
    let colors = counted(script.colors().collect::<HashSet<&Color>>().len(), "color");
    let (pieces, operations) = (script.pieces().len(), script.last_step());
    let name = format!("a script with M = {pieces}, Q = {operations} and {colors}");
    Ok((name, script))
}

/// A script in which one new color after another stands beside the first, where the winner depends on their being
/// different. Chance would hardly ever bring together the two colors whose indices agree in their low bits.
///
/// The `bystanders` only use up indices. Each has a color of its own, and no gap while a visitor is there.
fn meetings(bystanders: u64, visitors: u64, layout: Layout) -> anyhow::Result<Script> {
    const HOST: u64 = 2;
    const VISITOR: u64 = 4;
    let piece = |cell: u64, color: u64| Piece {
        cell: Cell(cell),
        color: color.into(),
    };
    let mut pieces = vec![piece(HOST, 1)];
    pieces.extend((1..=bystanders).map(|number| piece(VISITOR + number, 1 + number)));
    let mut operations = Vec::new();
    for number in 1..=visitors {
        operations.push(Operation::Insert(piece(VISITOR, 1 + bystanders + number)));
        operations.push(Operation::Delete(Cell(VISITOR)));
    }
    let cells = VISITOR + bystanders;
    Ok(Script::new(cells, layout, pieces, operations)?)
}

impl Recipe {
    /// For a run's number within its round, from 1.
    fn usual(number: u64, layout: Layout, rng: &mut Rng) -> Recipe {
        // The sizes grow in the course of a round, so that a fault is likely to show on a short script first.
        let (pieces, operations, many_colors) = if number.is_multiple_of(LARGER_EVERY) {
            let pieces = rng.u64(number..=10 * number);
            (pieces, rng.u64(100..=300), number * number / 10)
        } else {
            let small = (number / 5).clamp(2, 30);
            (rng.u64(0..=small), rng.u64(2..=2 * small), 2 * small)
        };
        let crowded = rng.u64(pieces.max(2)..=4 * pieces + 8);
        let cells = match rng.u8(..8) {
            0 | 1 => MOST_CELLS,
            2 => (crowded << rng.u32(1..=24)).min(MOST_CELLS),
            _ => crowded,
        };
        let namings = Naming::all_for(layout);
        Recipe {
            cells,
            pieces,
            operations,
            colors: if number.is_multiple_of(MANY_COLORS_EVERY) {
                many_colors
            } else {
                rng.u64(1..=5)
            },
            naming: if rng.bool() {
                Naming::SmallNumbers
            } else {
                draw::one_of(rng, namings)
            },
            order: draw::one_of(rng, &[Order::Random, Order::Rising, Order::Falling]),
            growth: 0,
        }
    }

    /// For the last runs of a round.
    fn hardest(runs_left: u64, layout: Layout) -> Option<Recipe> {
        let full_size = Recipe {
            cells: MOST_CELLS,
            pieces: MOST_OPERATIONS,
            operations: MOST_OPERATIONS,
            colors: 3,
            naming: Naming::SmallNumbers,
            order: Order::Random,
            growth: 0,
        };
        Some(match runs_left {
            3 => Recipe {
                colors: 1,
                order: Order::Falling,
                growth: MOST_OPERATIONS / 10 * 9,
                ..full_size
            },
            2 => Recipe {
                cells: 4 * MOST_OPERATIONS,
                pieces: 3 * MOST_OPERATIONS,
                order: Order::Rising,
                ..full_size
            },
            1 => Recipe {
                colors: 2 * MOST_OPERATIONS,
                naming: match layout {
                    Layout::Contest => Naming::LargeNumbers,
                    _ => Naming::Syllables(["o", "x"]),
                },
                ..full_size
            },
            0 => full_size,
            _ => return None,
        })
    }

    /// Both players win often in it, since only a board that Bob wins shows a wrong nim sum.
    fn script(&self, layout: Layout, rule: Rule, rng: &mut Rng) -> anyhow::Result<Script> {
        let shape = Shape {
            cells: self.cells,
            pieces: self.pieces + self.growth,
            operations: self.operations - self.growth,
            colors: self.colors.try_into()?,
            layout,
        };
        let balanced = balanced_script(&shape, rule, rng.u64(..))?;

        let pieces = balanced.pieces().iter().map(|piece| self.renamed(piece));
        let mut pieces = pieces.collect::<anyhow::Result<Vec<Piece>>>()?;
        match self.order {
            Order::Random => {}
            Order::Rising => pieces.sort_by_key(|piece| piece.cell),
            Order::Falling => pieces.sort_by_key(|piece| Reverse(piece.cell)),
        }
        let inserted = pieces.drain(self.pieces as usize..);
        let mut operations: Vec<Operation> = inserted.map(Operation::Insert).collect();
        for operation in balanced.operations() {
            operations.push(match operation {
                Operation::Insert(piece) => Operation::Insert(self.renamed(piece)?),
                delete => delete.clone(),
            });
        }
        Ok(Script::new(self.cells, layout, pieces, operations)?)
    }

    /// The generator's colors are the numbers from 1.
    fn renamed(&self, piece: &Piece) -> anyhow::Result<Piece> {
        let number = piece.color.as_str().parse()?;
        let color = self.naming.name(number, self.colors).parse()?;
        Ok(Piece { color, ..*piece })
    }
}
