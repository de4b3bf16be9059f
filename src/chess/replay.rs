//! The winners of a script that is known in advance.
//!
//! The cells that the script uses are sorted once, and a cell's rank is its index in that order. The occupied ranks
//! are a bit set, so finding a neighbor scans a few words. An ordered map would miss the cache on each of its levels.

use std::hint::black_box;
use std::ops::{BitOr, Shl};

use foldhash::HashMap;

use super::piece::{Cell, Color, MAX_ENTRIES, Operation, Piece, Rule, winner};
use super::row::{self, Edit, Entry, gap_of, with_befores};
use super::staircase::Staircase;
use crate::player::Player;

/// The bits of an index among a script's pieces and operations.
const INDEX_BITS: u32 = MAX_ENTRIES.ilog2() + 1;
/// How many operations have their slots fetched at once.
const BATCH: usize = 64;

/// Colors are numbered from 0, in the order of their first use.
type ColorNumber = u32;
/// Stands for the color of a delete.
const NO_COLOR: ColorNumber = ColorNumber::MAX;

/// The entries of a script, which are its pieces and then its operations, as plain numbers. They may be illegal.
#[derive(Default)]
pub(super) struct FlatScript<'a> {
    cells: Vec<u64>,
    colors: Vec<ColorNumber>,
    numbers: HashMap<&'a str, ColorNumber>,
    /// The colors by their numbers.
    pub(super) words: Vec<&'a str>,
}

impl<'a> FlatScript<'a> {
    /// Adds a piece or an insert, or without a color a delete.
    #[inline]
    pub(super) fn push(&mut self, cell: Cell, color: Option<&'a str>) {
        let number = |word: &'a str| {
            *self.numbers.entry(word).or_insert_with(|| {
                self.words.push(word);
                self.words.len() as ColorNumber - 1
            })
        };
        self.colors.push(color.map_or(NO_COLOR, number));
        self.cells.push(cell.0);
    }

    /// Each entry as an operation, given the colors by their numbers.
    pub(super) fn operations(&self, palette: &[Color]) -> impl Iterator<Item = Operation> {
        let cells = self.cells.iter().map(|&cell| Cell(cell));
        cells.zip(&self.colors).map(
            |(cell, &number)| match palette.get(number as usize).cloned() {
                Some(color) => Operation::Insert(Piece { cell, color }),
                None => Operation::Delete(cell),
            },
        )
    }

    /// The winner after each entry but the first `pieces`, unless one fills an occupied cell or empties an empty one.
    pub(super) fn winners(self, pieces: usize, rule: Rule) -> Option<Vec<Player>> {
        let replay = Replay::start(self.cells, self.colors, pieces)?;
        match rule {
            Rule::Formula => winners_by_formula(replay),
            Rule::Play => winners_in_play(replay, self.words.len()),
        }
    }
}

fn winners_by_formula(replay: Replay) -> Option<Vec<Player>> {
    let (mut nim_sum, mut winners) = (row::nim_sum(replay.pieces()), Vec::new());
    replay.run(|edit| {
        nim_sum ^= edit.formula_change();
        winners.push(winner(nim_sum));
    })?;
    Some(winners)
}

/// One color's part in a script.
#[derive(Clone, Default)]
struct History {
    /// The starting pieces from left to right, with their gaps.
    start: Vec<(Cell, u64)>,
    /// The index of an operation, a piece whose gap it changes, and the new gap unless the piece is deleted.
    changes: Vec<(u32, Cell, Option<u64>)>,
}

/// Colors are independent games. So the gap changes are first sorted by color, and then each color is followed through
/// the whole script while its tree is in the cache.
fn winners_in_play(replay: Replay, colors: usize) -> Option<Vec<Player>> {
    let mut histories = vec![History::default(); colors];
    for (before, piece @ (&cell, &color)) in with_befores(replay.pieces()) {
        let history = &mut histories[color as usize];
        history.start.push((cell, gap_of(before, piece)));
    }
    let mut operations = 0;
    replay.run(|edit| {
        for ((&cell, &color), gap) in edit.new_gaps() {
            let history = &mut histories[color as usize];
            history.changes.push((operations, cell, gap));
        }
        operations += 1;
    })?;

    // For each operation, the bits that it flips in the nim sum.
    let (mut nim_sum, mut flips) = (0, vec![0; operations as usize]);
    for History { start, changes } in histories {
        let mut staircase = Staircase::new(&start);
        nim_sum ^= staircase.value();
        for (operation, cell, gap) in changes {
            flips[operation as usize] ^= staircase.set(cell, gap);
        }
    }
    let next_winner = |flipped: &u64| {
        nim_sum ^= flipped;
        winner(nim_sum)
    };
    Some(flips.iter().map(next_winner).collect())
}

/// A script on its starting board, ready to be run once.
struct Replay {
    /// The rank of each operation's cell, and its color.
    ranks: Vec<u32>,
    colors: Vec<ColorNumber>,
    /// By rank, each cell that the script uses, and the color that stood on it last.
    slots: Vec<(Cell, ColorNumber)>,
    occupied: RankSet,
}

/// The rank of each cell, and an empty slot for each rank. A `Key` holds a cell above its index, because plain numbers
/// sort much faster than pairs.
fn rank<Key>(cells: Vec<u64>) -> (Vec<u32>, Vec<(Cell, ColorNumber)>)
where
    Key: Ord + From<u64> + Into<u128> + Shl<u32, Output = Key> + BitOr<Output = Key>,
{
    let key = |(index, cell): (usize, u64)| Key::from(cell) << INDEX_BITS | Key::from(index as u64);
    let mut keys: Vec<Key> = cells.into_iter().enumerate().map(key).collect();
    keys.sort_unstable();
    let (mut ranks, mut slots) = (vec![0; keys.len()], Vec::with_capacity(keys.len()));
    for key in keys.into_iter().map(Key::into) {
        let (cell, index) = (Cell((key >> INDEX_BITS) as u64), key % (1 << INDEX_BITS));
        if slots.last() != Some(&(cell, NO_COLOR)) {
            slots.push((cell, NO_COLOR));
        }
        ranks[index as usize] = slots.len() as u32 - 1;
    }
    (ranks, slots)
}

impl Replay {
    /// `None` if two pieces share a cell.
    fn start(cells: Vec<u64>, mut colors: Vec<ColorNumber>, pieces: usize) -> Option<Replay> {
        let are_short = cells.iter().all(|cell| cell.leading_zeros() >= INDEX_BITS);
        let (mut ranks, mut slots) = if are_short {
            rank::<u64>(cells)
        } else {
            rank::<u128>(cells)
        };
        let mut occupied = RankSet::new(slots.len());
        for (rank, color) in ranks.drain(..pieces).zip(colors.drain(..pieces)) {
            slots[rank as usize].1 = color;
            occupied.flip(rank as usize).then_some(())?;
        }
        Some(Replay {
            ranks,
            colors,
            slots,
            occupied,
        })
    }

    /// The starting pieces, from left to right.
    fn pieces(&self) -> impl Iterator<Item = Entry<'_, ColorNumber>> {
        let slots = (0..self.slots.len()).map(|rank| self.entry(rank));
        slots.filter(|&(_, &color)| color != NO_COLOR)
    }

    fn entry(&self, rank: usize) -> Entry<'_, ColorNumber> {
        let (cell, color) = &self.slots[rank];
        (cell, color)
    }

    /// Shows each operation to `observe`. Stops with `None` at an illegal one.
    fn run(mut self, mut observe: impl FnMut(Edit<ColorNumber>)) -> Option<()> {
        for (ranks, colors) in self.ranks.chunks(BATCH).zip(self.colors.chunks(BATCH)) {
            // These waits for memory overlap, and leave the slots in the cache. Each operation would wait by itself.
            for &rank in ranks {
                black_box(self.slots[rank as usize]);
            }
            for (&rank, &color) in ranks.iter().zip(colors) {
                let (rank, is_insert) = (rank as usize, color != NO_COLOR);
                if self.occupied.flip(rank) != is_insert {
                    return None;
                }
                if is_insert {
                    self.slots[rank].1 = color;
                }
                observe(Edit {
                    is_insert,
                    before: self.occupied.before(0, rank).map(|rank| self.entry(rank)),
                    piece: self.entry(rank),
                    after: self.occupied.after(0, rank).map(|rank| self.entry(rank)),
                });
            }
        }
        Some(())
    }
}

const WORD_BITS: usize = u64::BITS as usize;

/// A set of ranks that finds the nearest member on either side of a rank.
struct RankSet {
    /// Level 0 has a bit for each rank. Each level above has a bit for each word below it, set if that word is not
    /// zero. The top level is one word.
    levels: Vec<Vec<u64>>,
}

impl RankSet {
    fn new(ranks: usize) -> RankSet {
        let mut words = ranks.div_ceil(WORD_BITS);
        let mut levels = vec![vec![0; words]];
        while words > 1 {
            words = words.div_ceil(WORD_BITS);
            levels.push(vec![0; words]);
        }
        RankSet { levels }
    }

    /// Adds a rank that is absent, or removes one that is present. Returns whether it was added.
    fn flip(&mut self, rank: usize) -> bool {
        let mut index = rank;
        for level in &mut self.levels {
            let (word, bit) = (index / WORD_BITS, 1 << (index % WORD_BITS));
            level[word] ^= bit;
            // A word with another bit set was not zero and still is not, so the levels above stay as they are.
            if level[word] & !bit != 0 {
                break;
            }
            index = word;
        }
        self.levels[0][rank / WORD_BITS] >> (rank % WORD_BITS) & 1 == 1
    }

    /// The greatest member of a level that is less than `index`.
    fn before(&self, level: usize, index: usize) -> Option<usize> {
        let words = self.levels.get(level)?;
        let mut word = index / WORD_BITS;
        let lower_bits = !(u64::MAX << (index % WORD_BITS));
        let mut bits = words[word] & lower_bits;
        if bits == 0 {
            word = self.before(level + 1, word)?;
            bits = words[word];
        }
        Some(WORD_BITS * word + bits.ilog2() as usize)
    }

    /// The least member of a level that is greater than `index`.
    fn after(&self, level: usize, index: usize) -> Option<usize> {
        let words = self.levels.get(level)?;
        let mut word = index / WORD_BITS;
        let higher_bits = (u64::MAX << 1) << (index % WORD_BITS);
        let mut bits = words[word] & higher_bits;
        if bits == 0 {
            word = self.after(level + 1, word)?;
            bits = words[word];
        }
        Some(WORD_BITS * word + bits.trailing_zeros() as usize)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::RankSet;

    #[test]
    fn neighbors_are_found_across_every_level() {
        const RANKS: usize = 300_000;
        let mut rng = fastrand::Rng::with_seed(1);
        for spots in [2, 20, 2000] {
            let spots: Vec<usize> = (0..spots)
                .map(|_| rng.usize(..RANKS))
                .chain([0, 63, 64, RANKS - 1])
                .collect();
            let (mut set, mut model) = (RankSet::new(RANKS), BTreeSet::new());
            for _ in 0..5000 {
                let rank = spots[rng.usize(..spots.len())];
                assert_eq!(set.flip(rank), !model.remove(&rank) && model.insert(rank));
                assert_eq!(
                    set.before(0, rank),
                    model.range(..rank).next_back().copied()
                );
                assert_eq!(set.after(0, rank), model.range(rank + 1..).next().copied());
            }
        }
    }
}
