//! Why a slide wins or loses, as a picture of the gaps that count in play, and the words for it.
//!
//! One or two small gaps are rows of counters, which are equal or not. Any others are written in binary, where a nim
//! sum of 0 means that every column has an even number of 1s.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{Rule, Standing};

use super::hue;
use super::position::Position;
use super::sum::{binary, bits};
use crate::phrases::chess::{from_to, grouped};
use crate::phrases::pronoun;
use crate::tui::chess::playout::Shift;
use crate::tui::ui::screen::{Screen, columns, window};
use crate::tui::ui::text::line_width;
use crate::tui::ui::theme::Theme;

const MOST_COUNTERS: u64 = 10;

/// A number before the slide, and after it.
#[derive(Clone, Copy)]
pub struct Change {
    pub now: u64,
    pub after: u64,
}

pub struct Why<'a> {
    mover: Player,
    picked: Option<&'a Standing>,
    /// The gaps in sight that count, and are not empty both before and after.
    heaps: Vec<Change>,
    /// Whether there are no others.
    is_whole: bool,
    /// Whether the formula counts the same ones.
    pub has_gaps_of_formula: bool,
    nim_sum: Change,
    /// The opponent's winning answer.
    answer: Option<Shift>,
}

impl<'a> Why<'a> {
    pub fn new(
        now: &'a Position,
        shift: Shift,
        nim_sum: Change,
        mover: Player,
        answer: Option<Shift>,
    ) -> Why<'a> {
        let after = now.with_cells(|cell| shift.applied(cell));
        let pieces = now.pieces.iter().zip(&after.pieces);
        let counted = pieces.filter(|(piece, _)| piece.counts(Rule::Play));
        let heaps = counted.map(|(now, after)| Change {
            now: now.gap(),
            after: after.gap(),
        });
        Why {
            mover,
            picked: now.piece_from(shift.slide.cell),
            heaps: heaps.filter(|heap| heap.now + heap.after > 0).collect(),
            is_whole: now.is_whole(),
            has_gaps_of_formula: now.is_explained_by(Rule::Formula),
            nim_sum,
            answer,
        }
    }

    pub fn title(&self, theme: Theme) -> Line<'static> {
        match self.nim_sum.after {
            0 => Span::styled("✓ ", theme.good()) + "Why this wins".into(),
            _ => Span::styled("✗ ", theme.bad()) + "Why this loses".into(),
        }
    }

    fn is_pair(&self) -> bool {
        self.is_whole && self.heaps.len() <= 2
    }

    /// Returns the area that is left for the words, on its right.
    pub fn draw_picture(&self, screen: &mut Screen, area: Rect) -> Rect {
        const SPACING: usize = 4;
        let room = usize::from(area.width) * 3 / 5;
        let picture = self.picture(room, area.height.into(), screen.theme);
        let width = picture.iter().map(line_width).max().unwrap_or(0);
        screen.lines(area, picture);
        columns(area, width + SPACING, usize::MAX)
    }

    /// A table that is wider than the room loses its binary digits.
    fn picture(&self, room: usize, height: usize, theme: Theme) -> Vec<Line<'static>> {
        let is_small = |heap: &Change| heap.now.max(heap.after) <= MOST_COUNTERS;
        if self.is_pair() && self.heaps.iter().all(is_small) {
            return self.counters(theme);
        }
        let table = self.table(height, true, theme);
        match table.iter().all(|line| line_width(line) <= room) {
            true => table,
            false => self.table(height, false, theme),
        }
    }

    /// The counters that the slide takes are hollow, and those that it adds have the mover's color.
    fn counters(&self, theme: Theme) -> Vec<Line<'static>> {
        let size = |&Change { now, after }: &Change| match now == after {
            true => now.to_string(),
            false => format!("{now} → {after}"),
        };
        let widest = self.heaps.iter().map(|heap| size(heap).chars().count());
        let widest = widest.max().unwrap_or(0);
        let row = |heap @ &Change { now, after }: &Change| {
            let run = |counter: &str, count: u64, style: Style| {
                Span::styled(counter.repeat(count as usize), style)
            };
            Line::from(vec![
                Span::styled(format!("{:>widest$} ", size(heap)), theme.heap().bold()),
                run(" ■", now.min(after), theme.heap()),
                run(" □", now.saturating_sub(after), theme.gone()),
                run(" ■", after.saturating_sub(now), theme.player(self.mover)),
            ])
        };
        self.heaps.iter().map(row).collect()
    }

    /// The gaps now and after, side by side. The 1s of a column that has an odd number of them are bold, and the
    /// leftmost such column is marked.
    fn table(&self, height: usize, has_bits: bool, theme: Theme) -> Vec<Line<'static>> {
        const LABEL: usize = "nim sum  ".len();
        const ARROW: &str = "  →  ";
        let entries = self.entries(height.saturating_sub(1));
        let numbers = entries.iter().flat_map(|(_, it)| [it.now, it.after]);
        let bits = bits(numbers);
        let digits = grouped((1 << bits) - 1).len();
        let shade = theme.square(true).unwrap_or(Style::new().underlined());
        let half = |number: u64, nim_sum: u64| {
            let size = format!("{:>digits$} ", grouped(number));
            let mut half = Line::from(Span::styled(size, theme.heap().bold()));
            let style_of = |column: u64| match nim_sum & column {
                0 => theme.heap(),
                _ if nim_sum / 2 < column => theme.key().patch(shade),
                _ => theme.key(),
            };
            if has_bits {
                half.extend(binary(number, bits, style_of, theme));
            }
            half
        };
        let width = line_width(&half(0, 0));
        let blank = " ".repeat(ARROW.chars().count());
        let heading = format!("{:LABEL$}{:^width$}{blank}{:^width$}", "", "now", "after");
        let mut lines = vec![Line::styled(heading, theme.faint())];
        for (index, (label, Change { now, after })) in entries.iter().enumerate() {
            let label = Span::raw(format!("{label:LABEL$}"));
            let is_sum = index + 1 == entries.len();
            let mut line = Line::from(if is_sum {
                label.bold()
            } else {
                label.style(theme.faint())
            });
            line.extend(half(*now, self.nim_sum.now));
            line.push_span(match now == after || is_sum {
                true => Span::raw(blank.clone()),
                false => Span::styled(ARROW, theme.player(self.mover).bold()),
            });
            line.extend(half(*after, self.nim_sum.after));
            lines.push(line);
        }
        lines
    }

    /// At most so many rows with their labels: the gaps around the one that changes, the XOR of all others, and the sum.
    fn entries(&self, room: usize) -> Vec<(&'static str, Change)> {
        let has_all = self.is_whole && self.heaps.len() < room;
        let room = room.saturating_sub(if has_all { 1 } else { 2 });
        let changed = self.heaps.iter().position(|heap| heap.now != heap.after);
        let shown = window(changed.unwrap_or(0), self.heaps.len(), room);
        let shown = &self.heaps[shown];
        let mut entries: Vec<(&str, Change)> = shown.iter().map(|&heap| ("gap", heap)).collect();
        if !has_all {
            let without = |sum: Change, heap: &Change| Change {
                now: sum.now ^ heap.now,
                after: sum.after ^ heap.after,
            };
            entries.push(("others", shown.iter().fold(self.nim_sum, without)));
        }
        entries.push(("nim sum", self.nim_sum));
        entries
    }

    pub fn words(&self) -> String {
        let uncounted = self.picked.filter(|piece| !piece.counts(Rule::Play));
        let widening = uncounted.map_or(String::new(), |piece| {
            let color = hue::name(&piece.color);
            format!(
                "The gap before {} does not count, but the next {color}'s grows. ",
                piece.cell
            )
        });
        let reason = match self.answer {
            None => self.why_it_wins(uncounted.is_some()),
            Some(answer) => self.why_it_loses(answer, uncounted.is_some()),
        };
        widening + &reason
    }

    fn why_it_wins(&self, is_widening: bool) -> String {
        let (mover, other) = (self.mover, self.mover.opponent());
        let he = pronoun(other);
        let changed = self.heaps.iter().find(|heap| heap.now != heap.after);
        match changed {
            _ if self.is_pair() && self.heaps.iter().all(|heap| heap.after == 0) => format!(
                "No gap that counts is left: the nim sum is 0. If {other} can still slide, that opens one, and {mover} closes it again."
            ),
            _ if self.is_pair() => format!(
                "The two gaps are now equal: the nim sum is 0. Whenever {other} changes one, {mover} evens them again, until {he} cannot move."
            ),
            Some(&Change { now, after }) if !is_widening => format!(
                "The gap of {} has a 1 above the nim sum's first 1. So it can shrink to {}, and then the 1s pair up in every column. {other} must break a pair, and {mover} mends it.",
                grouped(now),
                grouped(after)
            ),
            _ => format!(
                "Now the 1s pair up in every column. {other} must break a pair, and {mover} mends it, until {he} cannot move."
            ),
        }
    }

    fn why_it_loses(&self, answer: Shift, is_widening: bool) -> String {
        let answers = format!("{} slides {}", self.mover.opponent(), from_to(answer.slide));
        match (self.nim_sum.now, self.is_pair()) {
            (0, _) if is_widening => {
                format!("{answers}, just as far, and the gaps that count are as they were.")
            }
            (0, true) => format!(
                "The two gaps are equal, so any slide makes them unequal. {answers}, and they are equal again."
            ),
            (0, false) => format!(
                "The 1s pair up in every column. A slide changes just one of these gaps, so it breaks a pair. {answers}, and they pair up again."
            ),
            (_, true) if self.heaps.len() == 1 => {
                format!("It leaves a gap that counts. {answers}, which closes it, and wins.")
            }
            (_, true) => {
                format!("It leaves the two gaps unequal. {answers}, which evens them, and wins.")
            }
            (_, false) => format!(
                "It leaves a 1 without a partner in its column. {answers}, which pairs them all up, and wins."
            ),
        }
    }
}
