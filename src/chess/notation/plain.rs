//! The quick way to read a script as programs write it: each piece or operation on a line that starts with its first
//! digit, and nothing between those lines but blank lines and comments. The text is cut into blocks, which the cores
//! read at the same time.
//!
//! It never refuses. At anything else, a fault included, it gives up, and the [`reader`](super::reader) starts afresh.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::header::Header;
use crate::chess::body::Body;
use crate::chess::chunk::Chunk;
use crate::chess::parallel;
use crate::chess::piece::Cell;
use crate::chess::ranked::Ranked;
use crate::chess::script::Script;
use crate::text::{Line, Lines, Remarks, separates};

/// The records of a block fit in the cache of a core. Tests use short blocks, to cut short scripts.
const BLOCK_BYTES: usize = if cfg!(test) { 16 } else { 512 << 10 };

/// Reads as many lines as the counts say. Also returns the lines below those.
pub(super) fn read_body<'a>(header: &Header, body: &Lines<'a>) -> Option<(Script, Lines<'a>)> {
    let (pieces, mut rest, mut chunks) = (header.pieces, body.clone(), Vec::new());
    let mut among_pieces = read_records(header, 0..pieces, &mut rest, &mut chunks)?;
    let count = match header.operations {
        Some(count) => count,
        None => {
            let line = rest.clone().next()?;
            for remark in rest.before(line).with_remarks() {
                among_pieces.entry(pieces).or_default().push(remark);
            }
            rest = rest.after(line);
            header.read_operations(line.whole()).ok()?
        }
    };
    let comments = read_records(header, pieces..pieces + count, &mut rest, &mut chunks)?;
    let ranked = Ranked::new(chunks, pieces..pieces + count)?;
    // A word is no color if it is really several fields.
    if ranked.colors.iter().any(|it| it.0.contains(separates)) {
        return None;
    }
    let mut script = Script::of_legal(header.cells, header.layout(), Vec::new(), Vec::new());
    script.body = Body::of_ranked(ranked, comments);
    Arc::make_mut(&mut script.margins).among_pieces = among_pieces;
    Some((script, rest))
}

/// Moves the records with these indices from the lines to the chunks. Returns the comments above them, by their places
/// among these records.
fn read_records<'a>(
    header: &Header,
    indices: Range<usize>,
    rest: &mut Lines<'a>,
    chunks: &mut Vec<Chunk<'a>>,
) -> Option<BTreeMap<usize, Remarks>> {
    let mut comments = BTreeMap::<usize, Remarks>::new();
    let blocks = cut(rest.as_str(), indices.clone())?;
    let read = |mut block: TextBlock<'a>| (block.read(header), block);
    for (chunk, block) in parallel::map(indices.len(), blocks, read) {
        chunks.push(chunk?);
        for (index, line) in block.remarks {
            let place = index - indices.start;
            comments.entry(place).or_default().push(line);
        }
        *rest = rest.skipping(block.indices.len() + block.other_lines, block.text.len());
    }
    Some(comments)
}

/// Cuts the lines of the records with these indices into blocks, unless the text has too few.
fn cut(mut text: &str, mut indices: Range<usize>) -> Option<Vec<TextBlock<'_>>> {
    let mut blocks = Vec::new();
    while !indices.is_empty() && !text.is_empty() {
        let line_end = text.bytes().skip(BLOCK_BYTES).position(|it| it == b'\n');
        let mut end = line_end.map_or(text.len(), |end| BLOCK_BYTES + end + 1);
        let mut count = count_records(&text.as_bytes()[..end]);
        // The last block ends with its last record.
        if count >= indices.len() {
            let mut lines = text.split_inclusive('\n');
            (end, count) = (0, 0);
            while count < indices.len() {
                let line = lines.next()?;
                count += usize::from(line.as_bytes()[0].is_ascii_digit());
                end += line.len();
            }
        }
        blocks.push(TextBlock {
            text: &text[..end],
            indices: indices.start..indices.start + count,
            ..TextBlock::default()
        });
        (text, indices.start) = (&text[end..], indices.start + count);
    }
    indices.is_empty().then_some(blocks)
}

/// How many lines of a text that is not empty start with a digit.
fn count_records(text: &[u8]) -> usize {
    // Counting in bytes, and so in short runs, lets the compiler use vector instructions.
    const RUN: usize = 128;
    let in_run = |(befores, bytes): (&[u8], &[u8])| {
        let starts_record =
            |(&before, byte): (&u8, &u8)| u8::from((before == b'\n') & byte.is_ascii_digit());
        usize::from(befores.iter().zip(bytes).map(starts_record).sum::<u8>())
    };
    let runs = text.chunks(RUN).zip(text[1..].chunks(RUN));
    usize::from(text[0].is_ascii_digit()) + runs.map(in_run).sum::<usize>()
}

/// Whole lines that hold only pieces or only operations.
#[derive(Default)]
struct TextBlock<'a> {
    text: &'a str,
    /// The indices of its records.
    indices: Range<usize>,
    /// Its comment lines, each with the index of the record below it.
    remarks: Vec<(usize, Line<'a>)>,
    /// How many of its lines are blank or comments.
    other_lines: usize,
}

impl<'a> TextBlock<'a> {
    /// Returns its records, and takes note of its other lines.
    fn read(&mut self, header: &Header) -> Option<Chunk<'a>> {
        let (text, mut chunk) = (self.text, Chunk::default());
        chunk.records.reserve_exact(self.indices.len());
        let mut cursor = Cursor { text, at: 0 };
        while cursor.at < text.len() {
            let index = self.indices.start + chunk.records.len();
            if !cursor.peek().is_ascii_digit() {
                cursor.at += self.read_other_line(&text[cursor.at..], index)?;
                continue;
            }
            let has_color = index < header.pieces || cursor.is_insert()?;
            let cell = cursor.cell(header.cells)?;
            match has_color {
                true => chunk.push(index, cell, Some(cursor.color()?)),
                false => chunk.push(index, cell, None),
            }
            cursor.end_line()?;
        }
        Some(chunk)
    }

    /// The length of the first line of a text, if that is blank or a comment.
    fn read_other_line(&mut self, text: &'a str, index: usize) -> Option<usize> {
        let text = text.split_inclusive('\n').next()?;
        // A carriage return alone also ends a line, so these may be several.
        let mut lines = Lines::new(text);
        while let Some(line) = lines.next_with_remarks() {
            line.is_remark().then(|| self.remarks.push((index, line)))?;
        }
        self.other_lines += lines.passed();
        Some(text.len())
    }
}

struct Cursor<'a> {
    text: &'a str,
    /// How many bytes have been read.
    at: usize,
}

impl<'a> Cursor<'a> {
    fn is_insert(&mut self) -> Option<bool> {
        let kind = self.peek();
        self.at += 1;
        (matches!(kind, b'1' | b'2') && self.skip_blanks()).then_some(kind == b'1')
    }

    fn cell(&mut self, cells: u64) -> Option<Cell> {
        /// A number with more could overflow.
        const MOST_DIGITS: usize = 19;
        let (start, mut number) = (self.at, 0);
        if let Some(first_digits) = eight_digits(&self.text.as_bytes()[start..]) {
            (number, self.at) = (first_digits, start + 8);
        }
        while let digit @ b'0'..=b'9' = self.peek() {
            number = number.wrapping_mul(10).wrapping_add((digit - b'0').into());
            self.at += 1;
        }
        (self.at - start <= MOST_DIGITS && (1..=cells).contains(&number)).then_some(Cell(number))
    }

    /// The word after some blanks.
    fn color(&mut self) -> Option<&'a str> {
        let start = self.skip_blanks().then_some(self.at)?;
        while self.peek() > b' ' {
            self.at += 1;
        }
        (self.at > start).then(|| &self.text[start..self.at])
    }

    fn end_line(&mut self) -> Option<()> {
        if self.skip(b'\n') {
            return Some(());
        }
        self.skip_blanks();
        self.skip(b'\r');
        (self.skip(b'\n') || self.at == self.text.len()).then_some(())
    }

    /// The next byte, or at the end NUL, which no text holds.
    fn peek(&self) -> u8 {
        self.text.as_bytes().get(self.at).copied().unwrap_or(0)
    }

    /// Skips this byte if it is the next, and returns whether it was.
    fn skip(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == byte;
        if is_next {
            self.at += 1;
        }
        is_next
    }

    /// Skips spaces and tabs, and returns whether there were any.
    fn skip_blanks(&mut self) -> bool {
        let start = self.at;
        while self.skip(b' ') || self.skip(b'\t') {}
        self.at > start
    }
}

/// The value of the first eight bytes, if they are all digits. They are worked on together, in one word.
fn eight_digits(text: &[u8]) -> Option<u64> {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let digits = u64::from_le_bytes(*text.first_chunk()?) ^ (EACH_BYTE * u64::from(b'0'));
    // A byte is at most 9 if its high half is 0, and stays so when 6 is added.
    if (digits | digits.wrapping_add(6 * EACH_BYTE)) & (0xf0 * EACH_BYTE) != 0 {
        return None;
    }
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    Some((fours * 10_000 + (fours >> 32)) & 0xffff_ffff)
}
