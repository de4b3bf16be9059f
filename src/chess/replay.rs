//! The winners of a script that is known in advance.
//!
//! A piece's *rank* is the place of its record in the sorted order. The ranks of the pieces on the board are a bit set,
//! so finding a neighbor scans a few words. An ordered map would miss the cache on each of its levels. That set is all
//! that an operation changes, and it is quickly made for any step, so each core replays a part of the operations.

use std::hint::{black_box, select_unpredictable};
use std::iter::successors;
use std::ops::Range;

use super::chunk::Record;
use super::counted::{CountedGaps, GapChange, Seats};
use super::parallel;
use super::piece::{Rule, winner};
use super::ranked::Ranked;
use super::row::{self, Edit, Entry, gap_of};
use crate::player::Player;

/// Each part begins with a pass over all the records, so more parts would only take more memory.
const MOST_PARTS: usize = 4;
/// The records of so many operations are fetched at once, so that the waits for memory overlap.
const BATCH: usize = 128;
/// The sorted records lie in many slices, which are cut into pages of at most this length.
const PAGE: usize = 128;

/// The winner after each operation.
pub(super) fn winners(ranked: &Ranked, rule: Rule) -> Vec<Player> {
    let (first, operations) = (ranked.operations.start, ranked.operations.len());
    let count = parallel::threads(operations).min(MOST_PARTS);
    let start = |part: usize| first + operations * part / count;
    let parts = (0..count).map(|part| start(part)..start(part + 1));
    let pages: Vec<&[Record]> = ranked.sorted().flat_map(|it| it.chunks(PAGE)).collect();
    let seats = (rule == Rule::Play)
        .then(|| Seats::new(with_ranks(&pages), pages.len() * PAGE, ranked.colors.len()));
    let winners = parallel::map(operations, parts.collect(), |part| match &seats {
        None => winners_by_formula(Replay::new(&pages, part)),
        Some(seats) => winners_in_play(Replay::new(&pages, part), seats),
    });
    winners.concat()
}

/// Each record with its rank. Every page takes [`PAGE`] ranks, even if it is short, so a rank names its page.
fn with_ranks<'a>(pages: &[&'a [Record]]) -> impl Iterator<Item = (usize, &'a Record)> {
    let pages = pages.iter().enumerate();
    pages.flat_map(|(page, &records)| (page * PAGE..(page + 1) * PAGE).zip(records))
}

fn winners_by_formula(replay: Replay) -> Vec<Player> {
    let pieces = replay.occupied.iter().map(|rank| replay.entry(rank));
    let (mut nim_sum, mut winners) = (row::nim_sum(pieces), Vec::new());
    replay.run(|batch| {
        winners.extend(batch.iter().map(|found| {
            nim_sum ^= found.edit.formula_change();
            winner(nim_sum)
        }));
    });
    winners
}

fn winners_in_play(replay: Replay, seats: &Seats) -> Vec<Player> {
    let mut before = None;
    let pieces = replay.occupied.iter().map(|rank| {
        let piece @ (_, &color) = replay.entry(rank);
        seats.change(rank, color, gap_of(before.replace(piece), piece))
    });
    let (mut counted, mut winners) = (CountedGaps::new(seats, pieces), Vec::new());
    replay.run(|batch| {
        let changes: Vec<[GapChange; 2]> = batch.iter().map(|found| found.changes(seats)).collect();
        counted.fetch(changes.as_flattened());
        for (found, changes) in batch.iter().zip(changes) {
            winners.push(winner(counted.edit(found.edit.is_insert, changes)));
        }
    });
    winners
}

/// An operation between its neighbors, with the ranks of its piece and of the piece after it.
struct Found<'a> {
    edit: Edit<'a, u32>,
    rank: usize,
    next_rank: Option<usize>,
}

impl Found<'_> {
    /// The gap of its own piece, and the bits that flip in the next gap.
    #[inline]
    fn changes(&self, seats: &Seats) -> [GapChange; 2] {
        let Edit { before, piece, .. } = self.edit;
        let own = |bits: u64| seats.change(self.rank, *piece.1, bits);
        let next = self.next_rank.zip(self.edit.after).map(|(rank, next)| {
            let bits = gap_of(before, next) ^ gap_of(Some(piece), next);
            seats.change(rank, *next.1, bits)
        });
        [own(gap_of(before, piece)), next.unwrap_or_else(|| own(0))]
    }
}

/// A part of a script's operations and the board before them, ready to be run once.
struct Replay<'a> {
    pages: &'a [&'a [Record]],
    occupied: RankSet,
    /// The rank of the piece that each operation inserts or deletes.
    ranks: Vec<u32>,
}

impl<'a> Replay<'a> {
    /// For the operations whose records have these indices.
    fn new(pages: &'a [&'a [Record]], part: Range<usize>) -> Replay<'a> {
        let mut words = vec![0; (pages.len() * PAGE).div_ceil(WORD_BITS)];
        // The records of other parts all write to a spare place at the end, since a branch would be guessed wrong.
        let (mut ranks, mut rank) = (vec![0; part.len() + 1], 0);
        with_ranks(pages).for_each(|(own_rank, record)| {
            // A delete has the rank of its insert, which is the record before it.
            rank = select_unpredictable(record.is_delete(), rank, own_rank);
            let index = record.index as usize;
            words[rank / WORD_BITS] ^= u64::from(index < part.start) << (rank % WORD_BITS);
            ranks[index.wrapping_sub(part.start).min(part.len())] = rank as u32;
        });
        ranks.pop();
        Replay {
            pages,
            occupied: RankSet::new(words),
            ranks,
        }
    }

    fn entry(&self, rank: usize) -> Entry<'a, u32> {
        let record = &self.pages[rank / PAGE][rank % PAGE];
        (&record.cell, &record.color)
    }

    /// Shows the operations to `observe`, in batches whose records are in the cache.
    fn run(mut self, mut observe: impl FnMut(&[Found])) {
        for ranks in std::mem::take(&mut self.ranks).chunks(BATCH) {
            let batch: Vec<Found> = ranks.iter().map(|&it| self.apply(it as usize)).collect();
            let colors = batch.iter().map(|Found { edit, .. }| {
                let color = |neighbor: Option<Entry<u32>>| *neighbor.unwrap_or(edit.piece).1;
                edit.piece.1 ^ color(edit.before) ^ color(edit.after)
            });
            black_box(colors.fold(0, |all, color| all ^ color));
            observe(&batch);
        }
    }

    /// Inserts or deletes the piece with this rank. It reads no record, and so waits for none.
    #[inline]
    fn apply(&mut self, rank: usize) -> Found<'a> {
        let next_rank = self.occupied.after(0, rank);
        let edit = Edit {
            before: self.occupied.before(0, rank).map(|rank| self.entry(rank)),
            piece: self.entry(rank),
            after: next_rank.map(|rank| self.entry(rank)),
            is_insert: self.occupied.flip(rank),
        };
        Found {
            edit,
            rank,
            next_rank,
        }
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
    /// From its level 0.
    fn new(words: Vec<u64>) -> RankSet {
        let mut levels = vec![words];
        while let Some(below @ [_, _, ..]) = levels.last().map(Vec::as_slice) {
            let add_bit = |above: u64, &word: &u64| above << 1 | u64::from(word != 0);
            let word_above = |words: &[u64]| words.iter().rev().fold(0, add_bit);
            levels.push(below.chunks(WORD_BITS).map(word_above).collect());
        }
        RankSet { levels }
    }

    /// The members, in ascending order.
    fn iter(&self) -> impl Iterator<Item = usize> {
        let words = self.levels[0].iter().enumerate();
        words.flat_map(|(index, &word)| {
            // Each step clears the lowest bit that is set.
            let rests = successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            let rests = rests.take_while(|&rest| rest != 0);
            rests.map(move |rest| WORD_BITS * index + rest.trailing_zeros() as usize)
        })
    }

    /// Adds a rank that is absent, or removes one that is present. Returns whether it was added.
    #[inline]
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
    #[inline(always)]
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
    #[inline(always)]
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
