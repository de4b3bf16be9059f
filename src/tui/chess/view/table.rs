//! The table of pieces: which count and why, each gap's arithmetic, and the binary columns over the nim sum.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::chess::{Cell, Color, Operation, Piece, Rule, Standing};
use ringnim::text::counted;
use unicode_width::UnicodeWidthStr;

use super::{focus, label};
use crate::tui::action::Action;
use crate::tui::chess::state::ChessTab;
use crate::tui::screen::{Screen, padded, row, window};

struct Row {
    mark: char,
    cell: Cell,
    color: Color,
    reason: String,
    /// The arithmetic and the gap, if it counts.
    value: Option<(String, u64)>,
}

pub struct Table<'a> {
    tab: &'a ChessTab,
    /// More rows around the focus than can be shown.
    rows: Vec<Row>,
    nim_sum: u64,
    /// The widths of the columns.
    cell: usize,
    color: usize,
    reason: usize,
    value: usize,
    bits: usize,
}

/// Where the last three columns go: a line of the row, and a column. Wide numbers spread a row over more lines.
struct Shape {
    lines: usize,
    reason: (usize, usize),
    value: (usize, usize),
    binary: (usize, usize),
}

impl<'a> Table<'a> {
    pub fn new(tab: &'a ChessTab, height: u16) -> Table<'a> {
        let rows = rows(tab, height.into());
        let nim_sum = tab.duel.as_ref().map_or(tab.timeline().board().nim_sum(tab.rule()), |duel| duel.game.nim_sum());
        let widest = |least: usize, width: &dyn Fn(&Row) -> usize| rows.iter().map(width).fold(least, usize::max);
        let ones = rows
            .iter()
            .filter_map(|row| row.value.as_ref())
            .fold(if tab.hidden { 0 } else { nim_sum }, |ones, (_, gap)| ones | gap);
        Table {
            cell: widest(4, &|row| row.cell.to_string().len()),
            color: widest(5, &|row| label(&row.color).width() + 2),
            reason: widest(11, &|row| row.reason.len()),
            value: widest(9.max(nim_sum.to_string().len()), &|row| {
                row.value.as_ref().map_or(0, |(text, _)| text.len())
            }),
            bits: (u64::BITS - (ones | 2).leading_zeros()) as usize,
            tab,
            rows,
            nim_sum,
        }
    }

    /// The narrowest panel that shows every column.
    pub fn least_width(&self) -> u16 {
        (4 + (self.lead() + self.reason).max(2 + self.value).max(2 + self.bits)) as u16
    }

    /// The width of the mark, the cell and the color.
    fn lead(&self) -> usize {
        2 + self.cell + 1 + self.color + 1
    }

    fn shape(&self, width: usize) -> Shape {
        let (lead, bits) = (self.lead(), self.bits.max("binary".len()));
        let right = |length: usize| width.saturating_sub(length);
        match width.checked_sub(lead + self.reason + 1 + self.value + 1 + bits) {
            Some(spare) => {
                let gap = (spare / 3).min(4);
                let value = lead + gap + self.reason + 1 + gap;
                Shape {
                    lines: 1,
                    reason: (0, lead + gap),
                    value: (0, value),
                    binary: (0, value + self.value + 1 + gap),
                }
            }
            None if lead + self.reason + 1 + self.value <= width => {
                Shape { lines: 2, reason: (0, lead), value: (0, right(self.value)), binary: (1, right(bits)) }
            }
            None if lead + self.value <= width && 2 + self.reason + 1 + bits <= width => {
                Shape { lines: 2, reason: (1, 2), value: (0, right(self.value)), binary: (1, right(bits)) }
            }
            None => Shape { lines: 3, reason: (0, lead), value: (1, right(self.value)), binary: (2, right(bits)) },
        }
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let (tab, rule) = (self.tab, self.tab.rule());
        let title = format!("Pieces, under the {rule} rule");
        let inside = padded(screen.panel(area, &title));
        screen.on_wheel(area, Action::Scroll);
        if self.rows.is_empty() {
            return screen.prose(
                inside,
                screen.faint("The board is empty, so Alice cannot move. Type 1 1 red to put a red piece on cell 1."),
            );
        }
        let shape = self.shape(inside.width.into());
        let binary_width = self.bits.max("binary".len());
        let put = |screen: &mut Screen, top: usize, (line, column): (usize, usize), text: Line| {
            screen.put(row(inside, top + line), column, text);
        };

        let heading = |text: String| Line::styled(text, screen.theme.faint());
        let headings = [
            ((0, 0), heading(format!("  {:>1$} color", "cell", self.cell))),
            (shape.reason, heading(if rule == Rule::Formula { "independent" } else { "counted" }.to_owned())),
            (shape.value, heading(format!("{:>1$}", "nim value", self.value))),
            (shape.binary, heading(format!("{:>binary_width$}", "binary"))),
        ];
        for (place, text) in headings.into_iter().filter(|((line, _), _)| *line == 0) {
            put(screen, 0, place, text);
        }

        // Below the rows: the pieces out of view, a rule, and the sum.
        let all_fit = self.rows.len() * shape.lines + 3 <= usize::from(inside.height);
        let room = (usize::from(inside.height).saturating_sub(if all_fit { 3 } else { 4 }) / shape.lines).max(1);
        let at = self.rows.partition_point(|row| row.cell < focus(tab));
        let shown = &self.rows[window(at, self.rows.len(), room)];
        let binary = |value: u64, style: Style, screen: &Screen| {
            let digit =
                |digit: char| if digit == '1' { Span::styled("1", style) } else { screen.faint(digit.to_string()) };
            Line::from_iter(format!("{:>binary_width$}", format!("{value:00$b}", self.bits)).chars().map(digit))
        };
        for (index, entry) in shown.iter().enumerate() {
            let top = 1 + index * shape.lines;
            let plain = if entry.value.is_some() || tab.hidden { Style::new() } else { screen.theme.faint() };
            let cell = entry.cell.to_string();
            let lead = vec![
                Span::styled(format!("{} {}", entry.mark, " ".repeat(self.cell - cell.len())), screen.theme.key()),
                Span::styled(cell, if entry.cell == focus(tab) { screen.theme.selected() } else { plain }),
                " ".into(),
                Span::styled(
                    format!(" {} ", label(&entry.color)),
                    if entry.mark == '-' { plain } else { screen.theme.piece(&entry.color) },
                ),
            ];
            put(screen, top, (0, 0), lead.into());
            put(screen, top, shape.reason, Line::styled(entry.reason.as_str(), plain));
            if let Some((text, gap)) = &entry.value {
                put(screen, top, shape.value, format!("{text:>0$}", self.value).into());
                put(screen, top, shape.binary, binary(*gap, Style::new(), screen));
            }
            (0..shape.lines).for_each(|line| screen.on_click(row(inside, top + line), Action::Focus(entry.cell)));
        }

        let mut top = 1 + shown.len() * shape.lines;
        let unseen = tab.timeline().board().piece_count() - shown.iter().filter(|row| row.mark != '-').count();
        if unseen > 0 {
            put(screen, top, (0, 2), screen.faint(counted(unseen, "other")).into());
            if !tab.hidden {
                let rest =
                    shown.iter().filter_map(|row| row.value.as_ref()).fold(self.nim_sum, |rest, (_, gap)| rest ^ gap);
                put(screen, top, (0, shape.binary.1), binary(rest, Style::new(), screen));
            }
            top += 1;
        }
        if !tab.hidden {
            let sum = Line::from(format!("nim sum {}", self.nim_sum).bold());
            let end = if shape.lines == 1 { shape.value.1 + self.value } else { shape.binary.1.saturating_sub(2) };
            put(screen, top, (0, shape.binary.1), screen.faint("─".repeat(binary_width)).into());
            put(screen, top + 1, (0, shape.binary.1), binary(self.nim_sum, Style::new().bold(), screen));
            // With no room beside the bits, the sum goes on the rule above them.
            match end.checked_sub(sum.width()) {
                Some(column) => put(screen, top + 1, (0, column), sum),
                None => put(screen, top, (0, 2), sum),
            }
        }
    }
}

/// Up to `reach` rows on either side of the focus, marked by how the last operation touched them.
fn rows(tab: &ChessTab, reach: usize) -> Vec<Row> {
    let rule = tab.rule();
    let change = tab.last_operation().zip(tab.timeline().inverse()).filter(|_| tab.duel.is_none());
    let change = change.and_then(|operations| match operations {
        (Operation::Insert(piece), _) => Some((piece, '+')),
        (_, Operation::Insert(piece)) => Some((piece, '-')),
        _ => None,
    });
    let row = |piece: Standing| {
        let mark = match change {
            Some((Piece { cell, .. }, mark)) if *cell == piece.cell => mark,
            Some((Piece { cell, .. }, _)) if piece.before <= Some(*cell) && *cell < piece.cell => '~',
            Some((Piece { cell, color }, _)) if rule == Rule::Play && piece.cell < *cell && piece.color == *color => {
                '~'
            }
            _ => ' ',
        };
        let value = (piece.counts(rule) && !tab.hidden)
            .then(|| (format!("{} = {}", piece.arithmetic(), piece.gap()), piece.gap()));
        let reason = match rule {
            _ if tab.hidden => "?".to_owned(),
            Rule::Play => piece.reason(rule).replace(" from right", if value.is_some() { ": yes" } else { ": no" }),
            Rule::Formula => piece.reason(rule),
        };
        Row { mark, cell: piece.cell, color: piece.color, reason, value }
    };
    let (before, from) = tab.around(focus(tab));
    let mut rows: Vec<Row> = before.take(reach).chain(from.take(reach)).map(row).collect();
    if let Some((Piece { cell, color }, '-')) = change {
        rows.push(Row { mark: '-', cell: *cell, color: color.clone(), reason: "deleted".to_owned(), value: None });
    }
    rows.sort_by_key(|row| row.cell);
    rows
}
