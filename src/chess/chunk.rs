//! The pieces and operations of a script as plain numbers, in the order in which they are written.

use foldhash::HashMap;

use super::piece::Cell;

/// Stands for the color of a delete.
pub(super) const NO_COLOR: u32 = u32::MAX;

/// A starting piece or an operation.
#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    pub(super) cell: Cell,
    /// Its place in the script, from 0. The pieces come first.
    pub(super) index: u32,
    /// The number of its color, or [`NO_COLOR`].
    pub(super) color: u32,
}

impl Record {
    pub(super) fn is_delete(&self) -> bool {
        self.color == NO_COLOR
    }
}

/// Consecutive records. Each chunk numbers its own colors, so that several can be filled at once.
#[derive(Default)]
pub(super) struct Chunk<'a> {
    pub(super) records: Vec<Record>,
    /// The bits that are set in any of its cells, and those that are clear in any.
    pub(super) ones: u64,
    pub(super) zeros: u64,
    pub(super) palette: Palette<'a>,
}

impl<'a> Chunk<'a> {
    /// Adds a piece or an insert, or without a color a delete.
    #[inline]
    pub(super) fn push(&mut self, index: usize, cell: Cell, color: Option<&'a str>) {
        let color = color.map_or(NO_COLOR, |word| self.palette.number(word));
        let index = index as u32;
        self.records.push(Record { cell, index, color });
        (self.ones, self.zeros) = (self.ones | cell.0, self.zeros | !cell.0);
    }
}

/// Colors, numbered from 0 in the order of their first use.
#[derive(Default)]
pub(super) struct Palette<'a> {
    pub(super) words: Vec<&'a str>,
    /// A word of up to eight bytes is looked up as one number, which is much quicker to hash and to compare.
    short: HashMap<u64, u32>,
    long: HashMap<&'a str, u32>,
}

impl<'a> Palette<'a> {
    #[inline]
    pub(super) fn number(&mut self, word: &'a str) -> u32 {
        let add = || {
            self.words.push(word);
            self.words.len() as u32 - 1
        };
        if word.len() > size_of::<u64>() {
            return *self.long.entry(word).or_insert_with(add);
        }
        let key = word.bytes().fold(0, |key, byte| key << 8 | u64::from(byte));
        let known = self.short.get(&key).copied();
        known.unwrap_or_else(|| *self.short.entry(key).or_insert_with(add))
    }
}
