//! The table of pieces: which count and why, each gap's arithmetic, and the binary columns over the nim sum.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::chess::{Cell, Color, Operation, Piece, Rule, Standing};
use ringnim::text::counted;
use unicode_width::UnicodeWidthStr;

use super::{focus, label};
use crate::phrases;
use crate::tui::action::Action;
use crate::tui::chess::state::ChessTab;
use crate::tui::chess::why;
use crate::tui::screen::{Screen, padded, row, spread, wrap};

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
    rule: Rule,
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

/// The columns at which a row's parts start. If they do not fit on one line, a row that counts takes two:
///
/// ```text
/// 866025403-693147180-1 = 172878222          green
/// same color        001010010011011110100110001110
/// ```
struct Shape {
    one_line: bool,
    color: usize,
    reason: usize,
    value: usize,
    binary: usize,
}

impl<'a> Table<'a> {
    pub fn new(tab: &'a ChessTab, rule: Rule, height: u16) -> Table<'a> {
        let rows = rows(tab, rule, height.into());
        let nim_sum = tab
            .duel
            .as_ref()
            .map_or(tab.timeline().board().nim_sum(rule), |duel| {
                duel.game.nim_sum()
            });
        let widest = |least: usize, width: &dyn Fn(&Row) -> usize| {
            rows.iter().map(width).fold(least, usize::max)
        };
        let ones = rows
            .iter()
            .filter_map(|row| row.value.as_ref())
            .fold(if tab.hidden { 0 } else { nim_sum }, |ones, (_, gap)| {
                ones | gap
            });
        Table {
            cell: widest(4, &|row| row.cell.to_string().len()),
            color: widest(5, &|row| label(&row.color).width() + 2),
            reason: widest(11, &|row| row.reason.len()),
            value: widest(9.max(nim_sum.to_string().len()), &|row| {
                row.value.as_ref().map_or(0, |(text, _)| text.len())
            }),
            bits: (u64::BITS - (ones | 2).leading_zeros()) as usize,
            tab,
            rule,
            rows,
            nim_sum,
        }
    }

    /// The narrowest panel that shows every column.
    pub fn least_width(&self) -> u16 {
        (4 + 2 + (self.stacked_value() + 1 + self.color).max(self.reason + 1 + self.binary()))
            as u16
    }

    /// The narrowest panel in which a row takes one line.
    pub fn ample_width(&self) -> u16 {
        (4 + self.one_line()) as u16
    }

    fn one_line(&self) -> usize {
        2 + self.cell + 1 + self.color + 1 + self.reason + 1 + self.value + 1 + self.binary()
    }

    /// The width of the arithmetic when it starts in the column of cells.
    fn stacked_value(&self) -> usize {
        let width = |row: &Row| {
            self.cell
                + row.value.as_ref().map_or(2 + self.reason, |(text, _)| {
                    text.len() - row.cell.to_string().len()
                })
        };
        self.rows.iter().map(width).max().unwrap_or(0)
    }

    fn binary(&self) -> usize {
        self.bits.max("binary".len())
    }

    fn shape(&self, width: usize) -> Shape {
        let color = 2 + self.cell + 1;
        match width.checked_sub(self.one_line()) {
            Some(spare) => {
                let gap = 1 + (spare / 3).min(4);
                let reason = color + self.color + gap;
                let value = reason + self.reason + gap;
                Shape {
                    one_line: true,
                    color,
                    reason,
                    value,
                    binary: value + self.value + gap,
                }
            }
            None => {
                let right = |length: usize| width.saturating_sub(length);
                Shape {
                    one_line: false,
                    color: right(self.color),
                    reason: color + 1,
                    value: color - 1,
                    binary: right(self.binary()),
                }
            }
        }
    }

    /// The rows around the focus that fit in this many lines.
    fn shown(&self, shape: &Shape, lines: usize) -> &[Row] {
        let at = self
            .rows
            .partition_point(|row| row.cell < focus(self.tab))
            .min(self.rows.len() - 1);
        &self.rows[spread(at, &self.rows, lines, |row| shape.lines(row))]
    }

    fn bits(&self, value: u64, screen: &Screen) -> Line<'static> {
        let digits = format!("{:>1$}", format!("{value:00$b}", self.bits), self.binary());
        digits
            .chars()
            .map(|digit| {
                if digit == '1' {
                    Span::raw("1")
                } else {
                    screen.faint(digit.to_string())
                }
            })
            .collect()
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let (tab, rule) = (self.tab, self.rule);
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
        let mut top = usize::from(shape.one_line);
        if shape.one_line {
            let headings = [
                (2, format!("{:>1$}", "cell", self.cell)),
                (shape.color, "color".to_owned()),
                (
                    shape.reason,
                    if rule == Rule::Formula {
                        "independent"
                    } else {
                        "counted"
                    }
                    .to_owned(),
                ),
                (shape.value, format!("{:>1$}", "nim value", self.value)),
                (shape.binary, format!("{:>1$}", "binary", self.binary())),
            ];
            for (column, text) in headings {
                screen.put(inside, column, screen.faint(text));
            }
        }

        // Below the rows come the pieces out of view, if any are, then a rule and the sum.
        let room = usize::from(inside.height).saturating_sub(top + 2);
        let shown = self.shown(&shape, room);
        let shown = if shown.len() < self.rows.len() {
            self.shown(&shape, room.saturating_sub(1))
        } else {
            shown
        };
        for entry in shown {
            self.draw_row(
                entry,
                &shape,
                screen,
                [row(inside, top), row(inside, top + shape.lines(entry) - 1)],
            );
            top += shape.lines(entry);
        }
        let unseen = tab.timeline().board().piece_count()
            - shown.iter().filter(|row| row.mark != '-').count();
        if unseen > 0 {
            screen.put(row(inside, top), 2, screen.faint(counted(unseen, "other")));
            if !tab.hidden {
                let rest = shown
                    .iter()
                    .filter_map(|row| row.value.as_ref())
                    .fold(self.nim_sum, |rest, (_, gap)| rest ^ gap);
                screen.put(row(inside, top), shape.binary, self.bits(rest, screen));
            }
            top += 1;
        }
        if !tab.hidden {
            let sum = Span::styled(format!("nim sum {}", self.nim_sum), Style::reset().bold());
            let end = if shape.one_line {
                shape.value + self.value
            } else {
                shape.binary.saturating_sub(1)
            };
            screen.put(
                row(inside, top),
                shape.binary,
                screen.faint("─".repeat(self.binary())),
            );
            screen.put(
                row(inside, top + 1),
                shape.binary,
                self.bits(self.nim_sum, screen).bold(),
            );
            // With no room beside the bits, the sum goes on the rule above them.
            let (line, column) = end
                .checked_sub(sum.width())
                .map_or((top, 0), |column| (top + 1, column));
            screen.put(row(inside, line), column, sum);
            // With every piece in view there are few, so finding a move in each frame is cheap.
            if unseen == 0 && tab.duel.is_none() {
                let [_, below] = Layout::vertical([Length(top as u16 + 3), Fill(1)]).areas(inside);
                let lines = wrap(
                    &why::explain(tab.timeline().board(), rule),
                    below.width.into(),
                );
                if lines.len() <= below.height.into() {
                    screen.lines(below, lines);
                }
            }
        }
    }

    fn draw_row(&self, entry: &Row, shape: &Shape, screen: &mut Screen, [first, last]: [Rect; 2]) {
        let plain = if entry.value.is_some() || self.tab.hidden {
            Style::new()
        } else {
            screen.theme.faint()
        };
        let cell = entry.cell.to_string();
        screen.put(
            first,
            0,
            Span::styled(entry.mark.to_string(), screen.theme.key()),
        );
        screen.put(
            first,
            2 + self.cell - cell.len(),
            Span::styled(
                &cell,
                if entry.cell == focus(self.tab) {
                    screen.theme.selected()
                } else {
                    plain
                },
            ),
        );
        let look = if entry.mark == '-' {
            plain
        } else {
            screen.theme.piece(&entry.color)
        };
        screen.put(
            first,
            shape.color,
            Span::styled(format!(" {} ", label(&entry.color)), look),
        );
        screen.put(
            last,
            if first == last { shape.reason } else { 2 },
            Span::styled(&entry.reason, plain),
        );
        if let Some((text, gap)) = &entry.value {
            screen.put(
                first,
                shape.value,
                if shape.one_line {
                    format!("{text:>0$}", self.value)
                } else {
                    text[cell.len()..].to_owned()
                },
            );
            screen.put(last, shape.binary, self.bits(*gap, screen));
        }
        for line in [first, last] {
            screen.on_click(line, Action::Focus(entry.cell));
        }
    }
}

impl Shape {
    fn lines(&self, row: &Row) -> usize {
        if self.one_line || row.value.is_none() {
            1
        } else {
            2
        }
    }
}

/// Up to `reach` rows on either side of the focus, marked by how the last operation touched them.
fn rows(tab: &ChessTab, rule: Rule, reach: usize) -> Vec<Row> {
    let change = tab
        .last_operation()
        .zip(tab.timeline().inverse())
        .filter(|_| tab.duel.is_none());
    let change = change.and_then(|operations| match operations {
        (Operation::Insert(piece), _) => Some((piece, '+')),
        (_, Operation::Insert(piece)) => Some((piece, '-')),
        _ => None,
    });
    let row = |piece: Standing| {
        let mark = match change {
            Some((Piece { cell, .. }, mark)) if *cell == piece.cell => mark,
            Some((Piece { cell, .. }, _)) if piece.before <= Some(*cell) && *cell < piece.cell => {
                '~'
            }
            Some((Piece { cell, color }, _))
                if rule == Rule::Play && piece.cell < *cell && piece.color == *color =>
            {
                '~'
            }
            _ => ' ',
        };
        let value = (piece.counts(rule) && !tab.hidden)
            .then(|| (phrases::chess::arithmetic(&piece), piece.gap()));
        let reason = match rule {
            _ if tab.hidden => "?".to_owned(),
            Rule::Play => format!(
                "{}: {}",
                phrases::chess::place(&piece),
                if value.is_some() { "yes" } else { "no" }
            ),
            Rule::Formula => phrases::chess::independence(&piece).to_owned(),
        };
        Row {
            mark,
            cell: piece.cell,
            color: piece.color,
            reason,
            value,
        }
    };
    let (before, from) = tab.around(focus(tab));
    let mut rows: Vec<Row> = before
        .take(reach)
        .chain(from.take(reach))
        .map(row)
        .collect();
    if let Some((Piece { cell, color }, '-')) = change {
        rows.push(Row {
            mark: '-',
            cell: *cell,
            color: color.clone(),
            reason: "deleted".to_owned(),
            value: None,
        });
    }
    rows.sort_by_key(|row| row.cell);
    rows
}
