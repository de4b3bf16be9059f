//! Why a slide wins or loses, as a picture of the gaps that count in play, and the words for it.
//!
//! One or two small gaps are rows of counters, which are equal or not. Any others are written in binary, where a nim
//! sum of 0 means that every column has an even number of 1s.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;

use super::hue;
use super::position::Position;
use super::table::{self, binary, decimal};
use crate::phrases::chess::{from_to, grouped};
use crate::phrases::pronoun;
use crate::tui::chess::playout::Shift;
use crate::tui::ui::screen::{Screen, columns, window};
use crate::tui::ui::theme::Theme;

const MOST_COUNTERS: u64 = 9;

/// A number before the slide, and after it.
type Change = (u64, u64);

pub struct Why<'a> {
    /// The board before the slide. It counts the gaps that play does.
    pub now: &'a Position,
    pub shift: Shift,
    pub mover: Player,
    pub nim_sum_after: u64,
    /// The opponent's winning answer.
    pub answer: Option<Shift>,
}

impl Why<'_> {
    /// The gaps in sight that count, and are not empty both before and after.
    fn heaps(&self) -> Vec<Change> {
        let after = self.now.with_cells(|cell| self.shift.applied(cell));
        let pieces = self.now.pieces.iter().zip(&after.pieces);
        let counted = pieces.filter(|(piece, _)| self.now.counts(piece));
        let heaps = counted.map(|(now, after)| (now.gap(), after.gap()));
        heaps.filter(|&heap| heap != (0, 0)).collect()
    }

    fn is_pair(&self) -> bool {
        self.now.is_whole() && self.heaps().len() <= 2
    }

    /// Returns the area that is left for the words, on its right.
    pub fn draw_picture(&self, screen: &mut Screen, area: Rect) -> Rect {
        const SPACING: usize = 3;
        const BINARY_COLUMNS: &[usize] = &[2, 5];
        let (heaps, theme, room) = (self.heaps(), screen.theme, area.width / 5 * 3);
        let is_small = |&(now, after): &Change| now.max(after) <= MOST_COUNTERS;
        let width = if self.is_pair() && heaps.iter().all(is_small) {
            let counters = heaps.iter().map(|&heap| [self.counters(heap, theme)]);
            table::draw(counters.collect(), &[], room, screen, area)
        } else {
            let table = self.table(usize::from(area.height).saturating_sub(1), theme);
            table::draw(table, &[BINARY_COLUMNS], room, screen, area)
        };
        columns(area, usize::from(width) + SPACING, usize::MAX)
    }

    /// The counters that the slide takes are hollow, and those that it adds have the mover's color.
    fn counters(&self, (now, after): Change, theme: Theme) -> Line<'static> {
        let run = |counter: &str, count: u64| counter.repeat(count as usize);
        let mover = theme.player(self.mover);
        let size = match now == after {
            true => format!("{now}     "),
            false => format!("{now} → {after} "),
        };
        Span::styled("gap ", theme.faint())
            + Span::styled(size, theme.heap().bold())
            + Span::styled(run(" ■", now.min(after)), theme.heap())
            + Span::styled(run(" □", now.saturating_sub(after)), theme.gone())
            + Span::styled(run(" ■", after.saturating_sub(now)), mover)
    }

    /// Headings, and at most so many rows of gaps now and after. The 1s of a column that has an odd number of them
    /// are bold, and the leftmost such column is marked.
    fn table(&self, room: usize, theme: Theme) -> Vec<[Line<'static>; 6]> {
        let entries = self.entries(room, theme);
        let numbers = entries.iter().map(|&(_, (now, after))| now.max(after));
        let largest = numbers.max().unwrap_or(0);
        let shade = theme.square(true).unwrap_or(Style::new().underlined());
        let half = |number: u64, nim_sum: u64| {
            let style_of = |column: u64| match nim_sum & column {
                0 => theme.heap(),
                _ if nim_sum / 2 < column => theme.key().patch(shade),
                _ => theme.key(),
            };
            let bits = binary(number, largest, style_of, theme);
            (decimal(number, theme), bits)
        };
        let heading = |word: &'static str| Line::styled(word, theme.faint()).right_aligned();
        let mut table = vec![["", "now", "", "", "after", ""].map(heading)];
        for (label, (now, after)) in entries {
            let arrow = if now == after { "" } else { "   →" };
            let arrow = Line::styled(arrow, theme.player(self.mover).bold());
            let (now, now_bits) = half(now, self.now.nim_sum);
            let (after, after_bits) = half(after, self.nim_sum_after);
            table.push([label.into(), now, now_bits, arrow, after, after_bits]);
        }
        table
    }

    /// At most so many rows with their labels: the gaps around the one that changes, the XOR of all others, and the sum.
    fn entries(&self, room: usize, theme: Theme) -> Vec<(Span<'static>, Change)> {
        let (heaps, nim_sum) = (self.heaps(), (self.now.nim_sum, self.nim_sum_after));
        let has_all = self.now.is_whole() && heaps.len() < room;
        let room = room.saturating_sub(if has_all { 1 } else { 2 });
        let changed = heaps.iter().position(|(now, after)| now != after);
        let (mut entries, mut others) = (Vec::new(), nim_sum);
        for &(now, after) in &heaps[window(changed.unwrap_or(0), heaps.len(), room)] {
            entries.push((Span::styled("gap", theme.faint()), (now, after)));
            others = (others.0 ^ now, others.1 ^ after);
        }
        entries.extend((!has_all).then(|| (Span::styled("others", theme.faint()), others)));
        entries.push(("nim sum ".bold(), nim_sum));
        entries
    }

    pub fn words(&self) -> String {
        let picked = self.now.piece_from(self.shift.slide.cell);
        let uncounted = picked.filter(|piece| !self.now.counts(piece));
        let widening = uncounted.map_or(String::new(), |piece| {
            let (cell, color) = (piece.cell, hue::name(&piece.color));
            format!("The gap before {cell} does not count, but the next {color}'s grows. ")
        });
        let reason = match self.answer {
            None => self.why_it_wins(),
            Some(answer) => self.why_it_loses(answer, uncounted.is_some()),
        };
        widening + &reason
    }

    fn why_it_wins(&self) -> String {
        let (mover, other, heaps) = (self.mover, self.mover.opponent(), self.heaps());
        let he = pronoun(other);
        let narrowed = heaps.iter().find(|(now, after)| after < now);
        match narrowed.map(|&(now, after)| [now, after].map(grouped)) {
            _ if self.is_pair() && heaps.iter().all(|&(_, after)| after == 0) => format!(
                "No gap that counts is left: the nim sum is 0. If {other} opens one, {mover} closes it again."
            ),
            _ if self.is_pair() => format!(
                "The two gaps are now equal: the nim sum is 0. Whenever {other} changes one, {mover} evens them again, until {he} cannot move."
            ),
            Some([now, after]) => format!(
                "The gap of {now} has a 1 above the nim sum's first 1, so it can shrink to {after}, where all 1s pair up. {other} must break a pair, and {mover} mends it."
            ),
            None => format!("Now all 1s pair up. {other} must break a pair, and {mover} mends it."),
        }
    }

    fn why_it_loses(&self, answer: Shift, is_widening: bool) -> String {
        let answers = format!("{} slides {}", self.mover.opponent(), from_to(answer.slide));
        let (fault, mend) = match (self.now.nim_sum, self.is_pair(), self.heaps().len()) {
            (0, ..) if is_widening => {
                return format!("{answers}, just as far, which restores the gaps that count.");
            }
            (0, true, _) => ("Any slide makes the two equal gaps unequal", "evens them"),
            (0, ..) => (
                "All 1s pair up, and a slide changes one gap, so it breaks a pair",
                "mends it",
            ),
            (_, true, 1) => ("It leaves a gap that counts", "closes it"),
            (_, true, _) => ("It leaves the two gaps unequal", "evens them"),
            _ => ("It leaves a 1 without a partner", "pairs all 1s up"),
        };
        format!("{fault}. {answers}, which {mend}.")
    }
}
