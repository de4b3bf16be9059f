//! Why a slide wins or loses, as a picture of the gaps that count in play, and the words for it.
//!
//! One or two gaps are rows of counters, which are equal or not. Any others are written in binary, where a nim
//! sum of 0 means that every column has an even number of 1s.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{Rule, Standing};

use super::part::BoardPart;
use super::table::{self, MOST_COUNTERS, binary, binary_heading, decimal};
use crate::phrases::chess::{from_to, grouped};
use crate::phrases::{possessive, pronoun};
use crate::tui::chess::hue;
use crate::tui::chess::playout::{Playout, Shift};
use crate::tui::ui::screen::{Screen, columns, rows, window};
use crate::tui::ui::theme::Theme;

/// A number before the slide, and after it.
type NowAndAfter = (u64, u64);

pub struct Why<'a> {
    /// The board before the slide. It counts the gaps that play does.
    now: &'a BoardPart,
    pub shift: Shift,
    pub mover: Player,
    nim_sum_after: u64,
    /// The opponent's winning answer.
    pub answer: Option<Shift>,
}

/// Why Alice loses a board whose nim sum is 0, in a sentence or two.
pub fn why_alice_loses(part: &BoardPart) -> String {
    let words = match (part.is_simple(), part.heaps().len()) {
        _ if part.piece_count == 0 => "The board is empty, so Alice cannot move, and Bob wins.",
        _ if part.is_stuck() => "No piece has room to slide, so Alice cannot move, and Bob wins.",
        (true, 0) => "No gap that counts is open. If Alice opens one, Bob closes it again.",
        (true, _) => "These gaps are equal, and Bob keeps them so.",
        (false, _) => "These gaps cancel out, and Bob keeps them so.",
    };
    words.to_owned()
}

/// Names a gap by its piece, as in "before 7".
fn before(piece: &Standing, theme: Theme) -> Line<'static> {
    Span::styled("before ", theme.faint()) + hue::cell(piece, theme)
}

impl<'a> Why<'a> {
    pub fn of(now: &'a BoardPart, shift: Shift, playout: &Playout) -> Why<'a> {
        Why {
            now,
            shift,
            mover: playout.game().mover(),
            nim_sum_after: playout
                .game()
                .nim_sum_after(shift.slide)
                .unwrap_or_default(),
            answer: playout.answer_to(shift.slide),
        }
    }

    /// For a slide with which Alice wins.
    pub fn winning(now: &'a BoardPart, shift: Shift) -> Why<'a> {
        Why {
            now,
            shift,
            mover: Player::Alice,
            nim_sum_after: 0,
            answer: None,
        }
    }

    /// Who wins after the slide.
    pub fn winner(&self) -> Player {
        match self.nim_sum_after {
            0 => self.mover,
            _ => self.mover.opponent(),
        }
    }

    pub fn is_mistake(&self) -> bool {
        self.now.nim_sum != 0 && self.nim_sum_after != 0
    }

    fn after(&self) -> BoardPart {
        self.now.with_cells(|cell| self.shift.applied(cell))
    }

    /// The piece that slides, if its own gap does not count.
    fn uncounted_piece(&self) -> Option<&Standing> {
        let picked = self.now.piece_from(self.shift.slide.cell);
        picked.filter(|piece| !self.now.is_marked(piece))
    }

    /// The nearby gaps that count and are not empty both before and after, each with its piece.
    fn pieces_and_heaps(&self) -> Vec<(&Standing, NowAndAfter)> {
        let after = self.after();
        let pieces = self.now.pieces.iter().zip(&after.pieces);
        let counted = pieces.filter(|(piece, _)| self.now.is_marked(piece));
        let heaps = counted.map(|(now, after)| (now, (now.gap(), after.gap())));
        heaps.filter(|&(_, heap)| heap != (0, 0)).collect()
    }

    fn heaps(&self) -> Vec<NowAndAfter> {
        let heaps = self.pieces_and_heaps().into_iter();
        heaps.map(|(_, heap)| heap).collect()
    }

    fn is_pair(&self) -> bool {
        self.now.is_whole() && self.heaps().len() <= 2
    }

    /// Returns the area that is left for the words: on its right, or below it in a narrow area.
    pub fn draw_picture(&self, screen: &mut Screen, area: Rect) -> Rect {
        const SPACING: usize = 3;
        const WIDTH_FOR_WORDS: u16 = 60;
        const BINARY_COLUMNS: &[usize] = &[2, 5];
        let (theme, is_wide) = (screen.theme, area.width >= WIDTH_FOR_WORDS);
        let (room, most_rows) = match is_wide {
            true => (area.width / 5 * 3, usize::from(area.height)),
            false => (area.width, usize::from(area.height) * 2 / 3),
        };
        let (height, width): (usize, u16) = if self.is_pair() {
            let heaps = self.pieces_and_heaps();
            let row = |&(piece, heap)| {
                let name = [Span::styled("gap ", theme.faint())]
                    .into_iter()
                    .chain(before(piece, theme));
                [
                    Line::from_iter(name) + Span::styled(":", theme.faint()),
                    self.counters(heap, theme),
                ]
            };
            let widths = table::draw(heaps.iter().map(row).collect(), &[], room, screen, area);
            (heaps.len(), widths.iter().sum())
        } else {
            let table = self.table(most_rows.saturating_sub(1), theme);
            let height = table.len();
            let widths = table::draw(table, &[BINARY_COLUMNS], room, screen, area);
            (height, widths.iter().sum())
        };
        match is_wide {
            true => columns(area, usize::from(width) + SPACING, usize::MAX),
            false => rows(area, height + usize::from(self.is_pair()), usize::MAX),
        }
    }

    /// The counters that the slide takes are hollow, and those that it adds have the mover's color.
    fn counters(&self, (now, after): NowAndAfter, theme: Theme) -> Line<'static> {
        let is_small = self
            .heaps()
            .iter()
            .all(|&(now, after)| now.max(after) <= MOST_COUNTERS);
        let run =
            |counter: &str, count: u64| counter.repeat(if is_small { count as usize } else { 0 });
        let mover = theme.player(self.mover);
        let size = match now == after {
            true => format!("{}     ", grouped(now)),
            false => format!("{} → {} ", grouped(now), grouped(after)),
        };
        Span::raw(" ")
            + Span::styled(size, theme.heap().bold())
            + Span::styled(run(" ■", now.min(after)), theme.heap())
            + Span::styled(run(" □", now.saturating_sub(after)), theme.faint())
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
        let bits = || binary_heading(largest, theme);
        let mut table = vec![[
            Line::styled("gap", theme.faint()),
            heading(" now"),
            bits(),
            heading(""),
            heading("after"),
            bits(),
        ]];
        for (label, (now, after)) in entries {
            let arrow = if now == after { "" } else { " →" };
            let arrow = Line::styled(arrow, theme.player(self.mover).bold());
            let (now, now_bits) = half(now, self.now.nim_sum);
            let (after, after_bits) = half(after, self.nim_sum_after);
            table.push([label, now, now_bits, arrow, after, after_bits]);
        }
        table
    }

    /// At most so many rows with their labels: the gaps around the one that changes, the XOR of all others, and the sum.
    fn entries(&self, room: usize, theme: Theme) -> Vec<(Line<'static>, NowAndAfter)> {
        let (heaps, nim_sum) = (
            self.pieces_and_heaps(),
            (self.now.nim_sum, self.nim_sum_after),
        );
        let has_all = self.now.is_whole() && heaps.len() < room;
        let room = room.saturating_sub(if has_all { 1 } else { 2 });
        let changed = heaps.iter().position(|(_, (now, after))| now != after);
        let (mut entries, mut others) = (Vec::new(), nim_sum);
        for &(piece, (now, after)) in &heaps[window(changed.unwrap_or(0), heaps.len(), room)] {
            entries.push((before(piece, theme), (now, after)));
            others = (others.0 ^ now, others.1 ^ after);
        }
        entries.extend((!has_all).then(|| (Line::styled("others", theme.faint()), others)));
        entries.push(("xor".bold().into(), nim_sum));
        entries
    }

    /// What the slide does, in one short sentence for under the board.
    pub fn effect(&self) -> String {
        let (mover, other) = (self.mover, self.mover.opponent());
        let (she, her) = (pronoun(mover), possessive(mover));
        let is_closed = self.is_pair() && self.heaps().iter().all(|&(_, after)| after == 0);
        match (self.answer, self.is_pair()) {
            (None, _) if self.after().is_stuck() => format!("That leaves {other} no move."),
            (None, _) if is_closed => "That closes the last gap that counts.".to_owned(),
            (None, true) => format!("The gaps are then equal, and {she} keeps them so."),
            (None, false) => format!("The gaps then cancel out, and {she} keeps them so."),
            (Some(answer), _) if self.is_mistake() => {
                format!(
                    "That is a mistake, since {other} answers {}.",
                    from_to(answer.slide)
                )
            }
            (Some(_), _) if self.now.heaps().is_empty() && self.now.is_whole() => {
                format!("Each of {her} slides opens a gap for {other} to close.")
            }
            (Some(_), true) => format!("Each of {her} slides makes the gaps unequal."),
            (Some(_), false) => format!("After any of {her} slides, the gaps do not cancel."),
        }
    }

    /// Why the slide wins or loses, in full.
    pub fn words(&self) -> String {
        let reason = match self.answer {
            None => self.why_it_wins(),
            Some(answer) => self.why_it_loses(answer),
        };
        let Some(piece) = self.uncounted_piece() else {
            return reason;
        };
        let (cell, color, other) = (piece.cell, hue::name(&piece.color), self.mover.opponent());
        let passing = format!(
            "The gap before {cell} does not count: its cells only pass to the next {color}'s gap"
        );
        match (self.answer.map(|it| from_to(it.slide)), self.now.nim_sum) {
            (Some(answer), 0) => format!("{passing}. {other} takes them out again with {answer}."),
            (Some(answer), _) => format!("{passing}. {other} then wins with {answer}."),
            (None, _) => format!("{passing}. {reason}"),
        }
    }

    /// The rule for which gaps count, on a board where some do not, unless the slide itself shows that. The lessons,
    /// which are under `play`, meet two pieces of a color before they meet three.
    pub fn which_count(&self, rule: Rule) -> Option<&'static str> {
        match (self.uncounted_piece(), self.now.most_of_a_color(), rule) {
            (Some(_), ..) | (_, ..=1, _) => None,
            (None, 2, Rule::Play) => {
                Some("Of two pieces of one color, only the right one's gap counts.")
            }
            _ => Some("Each color's last gap counts, and every second one before it."),
        }
    }

    fn why_it_wins(&self) -> String {
        let (mover, other, heaps) = (self.mover, self.mover.opponent(), self.heaps());
        let he = pronoun(other);
        match self.is_pair() {
            _ if self.after().is_stuck() => format!("No gap is left, so {other} cannot move."),
            true if heaps.iter().all(|&(_, after)| after == 0) => format!(
                "No gap that counts is left. If {other} opens one, {mover} closes it again."
            ),
            true => format!(
                "That leaves two equal gaps. Whenever {other} changes one, {mover} evens them again, until {he} cannot slide."
            ),
            false => format!(
                "After it, the ones in each binary column pair up. Any slide of {other}'s breaks a pair, and {mover} mends it."
            ),
        }
    }

    fn why_it_loses(&self, answer: Shift) -> String {
        let open_gaps = self.heaps().iter().filter(|&&(_, after)| after > 0).count();
        let (fault, mend) = match (self.now.nim_sum, self.is_pair(), open_gaps) {
            (0, true, _) => ("Any slide makes the two equal gaps unequal", "evens them"),
            (0, ..) => (
                "The ones in each binary column pair up, and any slide breaks a pair",
                "mends it",
            ),
            (_, true, 1) => ("It leaves just one gap that counts", "closes it"),
            (_, true, _) => ("It leaves the two gaps unequal", "evens them"),
            _ => ("It leaves a 1 unpaired in its column", "mends that"),
        };
        format!(
            "{fault}. {} slides {}, which {mend}.",
            self.mover.opponent(),
            from_to(answer.slide)
        )
    }
}
