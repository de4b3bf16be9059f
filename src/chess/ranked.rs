//! A script's records, sorted by cell. A long script is checked and solved in this form.
//!
//! The records of one cell keep the order of the script. So a script is legal if each cell's inserts and deletes take
//! turns, and each delete then stands directly after the insert that it undoes.
//!
//! The sort is a radix sort on all cores. Each chunk is first ordered by the highest bits of its cells, which name a
//! bucket. Each bucket then gathers its share of every chunk, sorts those records in the cache, and writes them back
//! into the same shares, since fresh memory for them would cost as much time as the sort.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::chunk::{Chunk, NO_COLOR, Palette, Record};
use super::parallel;
use super::piece::{Cell, Color};

/// A shorter script has fewer buckets, so that each gets about this many records. Tests use few, to have many buckets.
const BUCKET_RECORDS: usize = if cfg!(test) { 8 } else { 4000 };
const MOST_BUCKETS: usize = 128;
/// A bucket of up to this many records is sorted by comparing them.
const FEW_RECORDS: usize = BUCKET_RECORDS / 4;
/// The most bits by which one pass sorts a larger bucket.
const DIGIT_BITS: u32 = 12;

/// The pieces and operations of a legal script.
#[derive(Debug)]
pub(super) struct Ranked {
    chunks: Vec<Shares>,
    /// The colors by their numbers, which follow the order of their first use.
    pub(super) colors: Vec<Color>,
    /// The indices of the operations' records. The starting pieces have the indices below these.
    pub(super) operations: Range<usize>,
}

/// The records of a chunk, in the order of their buckets.
#[derive(Debug)]
struct Shares {
    records: Vec<Record>,
    /// Where each bucket's share starts, and then where the last ends.
    starts: Vec<usize>,
}

impl Shares {
    /// Each color is replaced by its entry in `numbers`, whose last is for the deletes. `bits` name the bucket.
    fn new(mut records: Vec<Record>, numbers: Vec<u32>, bits: Range<u32>) -> Shares {
        let mut source = records.clone();
        for Record { color, .. } in &mut source {
            *color = numbers[(*color as usize).min(numbers.len() - 1)];
        }
        let starts = distribute(&source, &mut records, bits);
        Shares { records, starts }
    }
}

impl Ranked {
    /// `None` if a record fills an occupied cell or empties an empty one.
    pub(super) fn new(chunks: Vec<Chunk>, operations: Range<usize>) -> Option<Ranked> {
        // The high bits that all the cells share have no say in their order.
        let ones = chunks.iter().fold(0, |all, chunk| all | chunk.ones);
        let zeros = chunks.iter().fold(0, |all, chunk| all | chunk.zeros);
        let bits = u64::BITS - (ones & zeros).leading_zeros();
        let buckets = (operations.end / BUCKET_RECORDS).clamp(1, MOST_BUCKETS);
        let low_bits = bits.saturating_sub(buckets.ilog2());

        let mut palette = Palette::default();
        let with_numbers = chunks.into_iter().map(|chunk| {
            let numbers = chunk.palette.words.iter().map(|word| palette.number(word));
            (chunk.records, numbers.chain([NO_COLOR]).collect())
        });
        let mut chunks = parallel::map(
            operations.end,
            with_numbers.collect(),
            |(records, numbers)| Shares::new(records, numbers, low_bits..bits),
        );
        let mut buckets: Vec<Vec<&mut [Record]>> = Vec::new();
        buckets.resize_with(1 << (bits - low_bits), Vec::new);
        for Shares { records, starts } in &mut chunks {
            let mut rest = &mut records[..];
            for (bucket, share) in buckets.iter_mut().zip(starts.windows(2)) {
                bucket.extend(rest.split_off_mut(..share[1] - share[0]));
            }
        }
        let are_legal = parallel::map(operations.end, buckets, |mut shares| {
            sort_bucket(&mut shares, low_bits);
            is_legal(&shares)
        });
        let colors = palette.words.iter().map(|&word| Color(word.into()));
        (!are_legal.contains(&false)).then(|| Ranked {
            chunks,
            colors: colors.collect(),
            operations,
        })
    }

    /// The sorted records, in slices.
    pub(super) fn sorted(&self) -> impl Iterator<Item = &[Record]> {
        let buckets = self.chunks.first().map_or(0, |it| it.starts.len() - 1);
        (0..buckets).flat_map(|bucket| {
            self.chunks
                .iter()
                .map(move |Shares { records, starts }| &records[starts[bucket]..starts[bucket + 1]])
        })
    }

    /// The pieces on the board after this many operations, from left to right, and the colors that those operations
    /// have deleted, in order.
    pub(super) fn after(&self, step: usize) -> (Vec<(Cell, Color)>, Vec<Color>) {
        let Range { start, end } = self.operations;
        let step = step.min(end - start);
        let (mut pieces, mut deleted) = (Vec::new(), vec![NO_COLOR; step]);
        let is_done = |record: &&Record| (record.index as usize) < start + step;
        for &record in self.sorted().flatten().filter(is_done) {
            if !record.is_delete() {
                pieces.push(record);
            } else if let Some(undone) = pieces.pop() {
                deleted[record.index as usize - start] = undone.color;
            }
        }
        let color = |number: u32| self.colors.get(number as usize).cloned();
        let deleted = deleted.into_iter().filter_map(color).collect();
        let piece = |record: Record| (record.cell, self.colors[record.color as usize].clone());
        (pieces.into_iter().map(piece).collect(), deleted)
    }
}

/// Sorts by so many low bits of the cells.
fn sort_bucket(shares: &mut [&mut [Record]], bits: u32) {
    let unsorted = shares.iter().flat_map(|share| share.iter());
    if unsorted.is_sorted_by_key(|record| record.cell) {
        return;
    }
    let mut records = shares.concat();
    if records.len() <= FEW_RECORDS {
        records.sort_by_key(|record| record.cell);
    } else {
        let (passes, mut spare) = (bits.div_ceil(DIGIT_BITS), records.clone());
        for pass in 0..passes {
            let digit = bits * pass / passes..bits * (pass + 1) / passes;
            distribute(&records, &mut spare, digit);
            std::mem::swap(&mut records, &mut spare);
        }
    }
    let mut start = 0;
    for share in shares {
        share.copy_from_slice(&records[start..start + share.len()]);
        start += share.len();
    }
}

/// Whether each cell of a sorted bucket is filled and emptied in turn.
fn is_legal(shares: &[&mut [Record]]) -> bool {
    // The cell that the record before has filled, or else 0, which is no cell.
    let mut filled = 0;
    shares.iter().flat_map(|share| share.iter()).all(|record| {
        let is_occupied = record.cell.0 == filled;
        filled = select_unpredictable(record.is_delete(), 0, record.cell.0);
        record.is_delete() == is_occupied
    })
}

/// Copies records to the target in the order of a digit, which is these bits of their cells. Returns where each value
/// of the digit starts, and then where the last ends.
fn distribute(source: &[Record], target: &mut [Record], bits: Range<u32>) -> Vec<usize> {
    let values = 1 << bits.len();
    let digit = |record: &Record| (record.cell.0 >> bits.start) as usize & (values - 1);
    let mut places = vec![0; values];
    source.iter().for_each(|record| places[digit(record)] += 1);
    let mut total = 0;
    for place in &mut places {
        (*place, total) = (total, total + *place);
    }
    for record in source {
        let place = &mut places[digit(record)];
        target[*place] = *record;
        *place += 1;
    }
    places.insert(0, 0);
    places
}
