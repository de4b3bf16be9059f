//! The table: a row for each piece, the XOR of their values in binary, and a sentence on what it shows.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::chess::Rule;

use super::columns::{Columns, Needs};
use super::entries::{Entry, Mark, entries, needs, reason_heading};
use super::layout::{BORDER_COLUMNS, BORDER_ROWS};
use super::scene::{Event, Position, Tally, Value};
use super::target::Target;
use crate::phrases::chess::{self as phrases, capitalized, grouped};
use crate::tui::chess::chip;
use crate::tui::ui::screen::{Screen, columns, row, rows, window};
use crate::tui::ui::text::{clip, width, wrap};

/// The sentences stand beside the rows if they get this many columns there, after a margin.
const ROOM_BESIDE: usize = 30;
const MARGIN_BESIDE: usize = 4;
/// A table asks for at least this many rows, so that the panels under it stay put while a small board is edited.
const STEADY_ROWS: usize = 4;

pub struct Table<'a> {
    position: &'a Position,
    rule: Rule,
    tally: Option<Tally<'a>>,
    entries: Vec<Entry<'a>>,
    needs: Needs,
    columns: Columns,
    /// The width inside its panel.
    room: usize,
}

impl<'a> Table<'a> {
    /// For a panel of this width. Without a tally it lists the gaps alone.
    pub fn new(
        position: &'a Position,
        rule: Rule,
        tally: Option<Tally<'a>>,
        panel_width: usize,
    ) -> Table<'a> {
        let entries = entries(position, tally);
        let room = panel_width.saturating_sub(BORDER_COLUMNS);
        let needs = needs(&entries, position, tally);
        Table {
            position,
            rule,
            tally,
            entries,
            needs,
            columns: Columns::fit(&needs, room),
            room,
        }
    }

    /// Gives two tables the same columns, so that one can stand under the other.
    pub fn align(&mut self, other: &mut Table) {
        self.columns = Columns::fit(&self.needs.shared_with(other.needs), self.room);
        other.columns = Columns::fit(&other.needs.shared_with(self.needs), other.room);
    }

    /// The width of the narrowest panel in which no column gives way.
    pub fn complete_width(position: &Position, tally: Option<Tally>) -> usize {
        let needs = needs(&entries(position, tally), position, tally);
        BORDER_COLUMNS + Columns::closest(&needs).width()
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The height of the panel that shows all of it.
    pub fn height(&self) -> usize {
        let listed = self.row_count().max(STEADY_ROWS) + 1 + 2 * usize::from(self.tally.is_some());
        let prose = |room: usize| {
            wrap(&self.verdict(), room).len()
                + wrap(phrases::counted_gaps_in_brief(self.rule), room).len()
        };
        BORDER_ROWS
            + self.room_beside().map_or_else(
                || listed + 1 + prose(self.room),
                |room| listed.max(prose(room) + 1),
            )
    }

    fn row_count(&self) -> usize {
        self.position.piece_count + usize::from(matches!(self.position.event, Event::Deleted(_)))
    }

    fn room_beside(&self) -> Option<usize> {
        let room = self
            .room
            .checked_sub(self.columns.width() + MARGIN_BESIDE)?;
        (room >= ROOM_BESIDE).then_some(room)
    }

    fn title(&self) -> &'static str {
        match (self.tally, self.rule, &self.position.event) {
            (None, ..) => "Pieces",
            (Some(_), _, Event::Chosen { .. }) => "Counted pieces, after this slide",
            (Some(_), Rule::Formula, _) => "Independent pieces, by the formula",
            (Some(_), Rule::Play, _) => "Counted pieces, in play",
        }
    }

    /// The title, or its part before the comma if the panel is narrow.
    fn fitting_title(&self) -> &'static str {
        whole_or_start(self.title(), ',', self.room)
    }

    fn verdict(&self) -> String {
        match self.tally {
            None => "Which gaps count, and what is their XOR?".to_owned(),
            Some(tally) if self.position.piece_count == 0 => {
                format!(
                    "With no pieces the sum is 0, so {} wins.",
                    tally.mover.opponent()
                )
            }
            Some(tally) if self.position.landing().is_some() => format!(
                "After it, {}",
                phrases::reason(tally.nim_sum.after, tally.mover)
            ),
            Some(tally) => capitalized(&phrases::reason(tally.nim_sum.after, tally.mover)),
        }
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let inside = screen.panel(area, self.fitting_title());
        screen.target(area, Target::Pieces);
        let verdict = self.verdict();
        let verdict_rows = if self.room_beside().is_some() {
            0
        } else {
            wrap(&verdict, self.room).len()
        };

        // All the pieces come before the verdict, but only a few of many do.
        let sum_rows = usize::from(self.tally.is_some());
        let room = usize::from(inside.height).saturating_sub(1 + sum_rows);
        let count = self.row_count();
        let listed = if count <= room {
            count
        } else {
            room.saturating_sub(verdict_rows).max(room.min(STEADY_ROWS))
        };
        self.draw_heading(screen, inside);
        let marks = self.draw_entries(screen, rows(inside, 1, listed));
        let has_line = room > listed + verdict_rows;
        let below = self.draw_sum(screen, rows(inside, 1 + listed, usize::MAX), has_line);

        let prose = self
            .room_beside()
            .map_or(below, |room| columns(inside, self.room - room, room));
        self.draw_prose(screen, prose, &verdict);
        let legend: Vec<&str> = marks.into_iter().filter_map(Mark::legend).collect();
        if !legend.is_empty() {
            screen.legend(area, &legend.join("  "));
        }
    }

    /// The verdict, or as much of it as fits, and then the rule if there is room.
    fn draw_prose(&self, screen: &mut Screen, area: Rect, verdict: &str) {
        let height = |text: &str| wrap(text, area.width.into()).len();
        let rule = phrases::counted_gaps_in_brief(self.rule);
        let Some(spare) = usize::from(area.height).checked_sub(height(verdict)) else {
            let columns = self
                .tally
                .map(|tally| phrases::odd_columns(tally.nim_sum.after) + ".");
            screen.prose(
                area,
                &capitalized(&columns.unwrap_or_default()),
                Style::new(),
            );
            return;
        };
        let after_rule = spare.checked_sub(height(rule));
        let blank_rows = usize::from(after_rule.unwrap_or(spare) > 0);
        let (above, between) = if self.room_beside().is_some() {
            (0, blank_rows)
        } else {
            (blank_rows, 0)
        };
        let below = screen.prose(rows(area, above, usize::MAX), verdict, Style::new());
        if after_rule.is_some() {
            screen.prose(rows(below, between, usize::MAX), rule, screen.theme.faint());
        }
    }

    fn draw_heading(&self, screen: &mut Screen, area: Rect) {
        let layout = self.columns;
        let value = if self.tally.is_some() {
            "nim value"
        } else {
            "gap"
        };
        let headings = [
            (layout.cell_start(), format!("{:>1$}", "cell", layout.cell)),
            (layout.color_start(), "color".to_owned()),
            (
                layout.reason_start(),
                if layout.reason > 0 {
                    reason_heading(self.rule)
                } else {
                    ""
                }
                .to_owned(),
            ),
            (layout.value_start(), format!("{value:>0$}", layout.number)),
            (layout.bits_start(), layout.bits.heading()),
        ];
        for (column, heading) in headings {
            screen.put(area, column, screen.faint(heading));
        }
    }

    /// The entries around the focus, and a row for all the others. Returns the marks that it drew.
    fn draw_entries(&self, screen: &mut Screen, area: Rect) -> Vec<Mark> {
        let room = usize::from(area.height);
        let has_others = self.row_count() > room;
        let focus = self
            .entries
            .partition_point(|entry| entry.cell < self.position.focus);
        let shown = &self.entries[window(
            focus,
            self.entries.len(),
            room.saturating_sub(has_others.into()),
        )];
        for (entry, place) in shown.iter().zip(area.rows()) {
            self.draw_entry(screen, place, entry);
        }
        if has_others {
            let place = row(area, shown.len());
            let others = grouped((self.row_count() - shown.len()) as u64);
            self.draw_label(screen, place, screen.faint(format!("{others} more")));
            if let Some(tally) = self.tally {
                let rest = shown
                    .iter()
                    .filter_map(|entry| entry.value)
                    .fold(tally.nim_sum, Value::xor);
                self.draw_value(screen, place, rest, screen.theme.faint());
            }
        }
        let mut marks: Vec<Mark> = shown.iter().map(|entry| entry.mark).collect();
        marks.sort_unstable();
        marks.dedup();
        marks
    }

    fn draw_entry(&self, screen: &mut Screen, place: Rect, entry: &Entry) {
        let layout = self.columns;
        let style = if entry.value.is_some() {
            Style::new()
        } else {
            screen.theme.faint()
        };
        let cell = if layout.groups_cells {
            grouped(entry.cell.0)
        } else {
            entry.cell.to_string()
        };
        screen.line(place, Span::styled(entry.mark.symbol(), screen.theme.key()));
        screen.put(
            place,
            layout.cell_start(),
            Span::styled(format!("{cell:>0$}", layout.cell), style),
        );
        screen.put(
            place,
            layout.color_start(),
            chip::filling(entry.color, layout.color, screen.theme),
        );
        // A piece without a value has room for its reason, even where that column has given way.
        if layout.reason > 0 || entry.value.is_none() {
            let reason = whole_or_start(
                &entry.reason,
                ':',
                self.room.saturating_sub(layout.reason_start()),
            );
            screen.put(place, layout.reason_start(), Span::styled(reason, style));
        }
        if let Some(value) = entry.value {
            self.draw_value(screen, place, value, style);
            if layout.heap > 0 {
                let (kept, lost) = (
                    value.after as usize,
                    value.now.saturating_sub(value.after) as usize,
                );
                let heap = vec!["●".repeat(kept).into(), screen.faint("○".repeat(lost))];
                screen.put(place, layout.value_start() + layout.number + 1, heap);
            }
        }
        screen.target(place, Target::Row(entry.cell));
    }

    /// Writes in place of a piece, next to the value.
    fn draw_label(&self, screen: &mut Screen, place: Rect, label: Span) {
        let layout = self.columns;
        let before_value = layout
            .value_start()
            .saturating_sub(width(&label.content) + 1);
        screen.put(place, before_value.min(layout.reason_start()), label);
    }

    fn draw_value(&self, screen: &mut Screen, place: Rect, value: Value, style: Style) {
        let layout = self.columns;
        let number = format!("{:>1$}", value.text(), layout.number);
        let number = clip(&number, self.room.saturating_sub(layout.value_start()));
        screen.put(place, layout.value_start(), Span::styled(number, style));
        let nim_sum = self.tally.map_or(0, |tally| tally.nim_sum.after);
        screen.put(
            place,
            layout.bits_start(),
            layout.bits.line(value.after, nim_sum, screen.theme),
        );
    }

    /// Returns the area below it.
    fn draw_sum(&self, screen: &mut Screen, area: Rect, has_line: bool) -> Rect {
        let Some(tally) = self.tally else { return area };
        if has_line {
            let start = self.columns.value_start();
            screen.put(
                area,
                start,
                screen.faint("─".repeat(self.columns.width() - start)),
            );
        }
        let place = row(area, has_line.into());
        let label = if self.columns.reason > 0 {
            "nim sum (xor)"
        } else {
            "nim sum"
        };
        self.draw_label(screen, place, label.bold());
        self.draw_value(screen, place, tally.nim_sum, Style::new().bold());
        rows(area, 1 + usize::from(has_line), usize::MAX)
    }
}

/// A text if it fits, and otherwise its part before a separator.
fn whole_or_start(text: &str, separator: char, room: usize) -> &str {
    match text.split_once(separator) {
        Some((start, _)) if width(text) > room => start,
        _ => text,
    }
}

/// The table in one line, for a terminal that has no room for its panel.
pub fn summary(position: &Position, tally: Tally) -> Line<'static> {
    let is_steady = tally.nim_sum.now == tally.nim_sum.after;
    let sum = tally
        .equation(position)
        .filter(|_| is_steady)
        .unwrap_or_else(|| tally.nim_sum.text());
    Line::from(vec!["nim sum ".into(), sum.bold()])
}
