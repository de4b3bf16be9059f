//! The rows that are drawn along the board's cells: pieces and heaps, numbers, arrows and what-ifs.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{Board, Cell, Color, Operation, Piece, Rule};

use super::scene::{Arrow, Placed, Position};
use super::slots::{Slot, Slots};
use super::target::Target;
use crate::phrases::chess::grouped;
use crate::tui::chess::chip;
use crate::tui::chess::playout::Shift;
use crate::tui::ui::screen::{Screen, columns, row, rows};
use crate::tui::ui::text::width;

/// The area of the cells, and where each stands in it.
pub struct Track {
    /// Left of the cells, for the names of the rows. It may be empty.
    pub names: Rect,
    pub area: Rect,
    pub slots: Slots,
}

/// How tall pieces are drawn.
#[derive(Clone, Copy)]
pub struct Height {
    /// The rows of a piece's body, an odd number.
    pub body: usize,
    /// Whether it has half a row more above and below.
    pub has_caps: bool,
}

impl Height {
    pub fn rows(self) -> usize {
        self.body + 2 * usize::from(self.has_caps)
    }
}

impl Track {
    pub fn name(&self, screen: &mut Screen, index: usize, name: &str) {
        screen.line(row(self.names, index), screen.faint(name.to_owned()));
    }

    fn center<'t>(
        &self,
        screen: &mut Screen,
        index: usize,
        slot: &Slot,
        text: impl Into<Line<'t>>,
    ) {
        let place = columns(row(self.area, index), slot.column, slot.width);
        screen.line(place, text.into().centered());
    }

    /// Draws a position from the row `top` down. The pieces of a `gliding` slide have come part of their way.
    pub fn draw_position(
        &self,
        screen: &mut Screen,
        top: usize,
        height: Height,
        position: &Position,
        gliding: Option<(Shift, f64)>,
    ) {
        let middle = top + height.rows() / 2;
        for slot in &self.slots.all {
            let next = position.piece_from(Cell(*slot.cells.start()));
            let is_heap =
                next.is_some_and(|piece| piece.is_heap && Some(piece.cell) != slot.cell());
            self.draw_empty(screen, middle, slot, is_heap);
        }
        for piece in &position.pieces {
            let Some(slot) = self.slots.of(piece.cell) else {
                continue;
            };
            let column = gliding.map_or(slot.column, |(shift, progress)| {
                let goal = self
                    .slots
                    .of(shift.applied(piece.cell))
                    .map_or(0, |goal| goal.column);
                slot.column - ((slot.column - goal) as f64 * progress).round() as usize
            });
            let place = columns(rows(self.area, top, height.rows()), column, slot.width);
            draw_piece(screen, place, height, &piece.color);
        }
    }

    /// A cell of a heap holds a counter.
    fn draw_empty(&self, screen: &mut Screen, index: usize, slot: &Slot, is_heap: bool) {
        let (symbol, style) = if is_heap {
            ("●", Style::new())
        } else {
            ("·", screen.theme.faint())
        };
        let side = symbol.repeat(slot.width.saturating_sub(1) / 2);
        let text = slot
            .cell()
            .map_or(format!("{side}…{side}"), |_| symbol.to_owned());
        self.center(screen, index, slot, Span::styled(text, style));
    }

    /// A bracket with its size over each of these gaps that is not empty.
    pub fn draw_brackets<'a>(
        &self,
        screen: &mut Screen,
        index: usize,
        noun: &str,
        pieces: impl Iterator<Item = &'a Placed>,
    ) {
        for piece in pieces {
            let gap = piece.cell.0 - piece.gap..=piece.cell.0 - 1;
            let Some((first, last)) = self.slots.ends_of(gap.clone()) else {
                continue;
            };
            let left = if first.cells.start() == gap.start() {
                '╭'
            } else {
                '─'
            };
            let right = if last.cells.end() == gap.end() {
                '╮'
            } else {
                '─'
            };
            let (room, size) = (last.column + last.width - first.column, grouped(piece.gap));
            let labels = [
                format!(" {noun} of {size} "),
                format!(" {size} "),
                size.clone(),
            ];
            let line = match labels.into_iter().find(|label| label.len() + 2 <= room) {
                Some(label) => {
                    let dashes = room - 2 - label.len();
                    let (before, after) = ("─".repeat(dashes / 2), "─".repeat(dashes.div_ceil(2)));
                    Line::from(vec![
                        format!("{left}{before}").into(),
                        label.bold(),
                        format!("{after}{right}").into(),
                    ])
                }
                None => last_digits(&size, room).bold().into(),
            };
            screen.line(
                columns(row(self.area, index), first.column, room),
                line.centered(),
            );
        }
    }

    /// The cells' numbers, and arrows in the margins where the board goes on. It also records the cells for the mouse.
    pub fn draw_numbers(
        &self,
        screen: &mut Screen,
        index: usize,
        position: &Position,
        edited: Option<Cell>,
    ) {
        self.name(screen, index, "cell");
        for slot in &self.slots.all {
            let whole_column = columns(self.area, slot.column, slot.width + 1);
            let Some(cell) = slot.cell() else {
                let middle = Cell(slot.cells.start().midpoint(*slot.cells.end()));
                screen.target(whole_column, Target::Beyond(middle));
                continue;
            };
            let style = if edited == Some(cell) {
                screen.theme.key()
            } else {
                screen.theme.faint()
            };
            let number = if self.slots.groups_numbers {
                grouped(cell.0)
            } else {
                cell.to_string()
            };
            self.center(
                screen,
                index,
                slot,
                Span::styled(last_digits(&number, slot.width), style),
            );
            screen.target(whole_column, Target::Cell(cell));
        }
        let (Some(first), Some(last)) = (self.slots.all.first(), self.slots.all.last()) else {
            return;
        };
        let numbers = row(self.area, index);
        let edges = [
            (numbers.x.saturating_sub(1), "◀", first.cells.start() - 1),
            (numbers.right(), "▶", last.cells.end() + 1),
        ];
        for (x, arrow, beyond) in edges {
            if (1..=position.cells).contains(&beyond) {
                let place = screen.line(
                    Rect {
                        x,
                        width: 1,
                        ..numbers
                    },
                    Span::styled(arrow, screen.theme.key()),
                );
                screen.target(place, Target::Beyond(Cell(beyond)));
            }
        }
    }

    /// Points at a cell from below, with a word.
    pub fn draw_tag(&self, screen: &mut Screen, index: usize, cell: Cell, word: &str) {
        if let Some(slot) = self.slots.of(cell) {
            let style = screen.theme.key();
            self.draw_labelled(
                screen,
                index,
                slot.middle(),
                Span::styled("▲", style),
                &[word.to_owned()],
            );
        }
    }

    /// An arrow from a piece of `position` to where it lands, with as many words as fit.
    pub fn draw_arrow(&self, screen: &mut Screen, index: usize, position: &Position, arrow: Arrow) {
        let (from, to) = (arrow.shift.slide.cell, arrow.shift.landing());
        let (column, shaft) = match self.slots.ends_of(to.0..=from.0) {
            Some((first, last)) => {
                let (end, tail) = if last.cell() == Some(from) {
                    (last.middle(), '┛')
                } else {
                    (last.column + last.width, '━')
                };
                let head = if first.cell() == Some(to) {
                    '◀'
                } else {
                    '━'
                };
                let start = first.middle().min(end.saturating_sub(1));
                (
                    start,
                    format!("{head}{}{tail}", "━".repeat(end.saturating_sub(start + 1))),
                )
            }
            None => (0, String::new()),
        };
        let (style, labels) = (
            screen.theme.player(arrow.player).bold(),
            arrow.labels(position),
        );
        self.draw_labelled(screen, index, column, Span::styled(shaft, style), &labels);
    }

    /// Draws a mark from a column, and on either side of it the first of the labels that fits.
    fn draw_labelled(
        &self,
        screen: &mut Screen,
        index: usize,
        column: usize,
        mark: Span,
        labels: &[String],
    ) {
        let area = row(self.area, index);
        let after = column + width(&mark.content) + 1;
        screen.put(area, column, mark);
        let start = |label: &String| match after + label.len() <= area.width.into() {
            true => Some(after),
            false => column.checked_sub(label.len() + 1),
        };
        if let Some((start, label)) = labels.iter().find_map(|label| Some((start(label)?, label))) {
            screen.put(area, start, screen.theme.with_names(label));
        }
    }

    /// Under each cell, the winner after inserting a color on it, or after deleting its piece.
    pub fn draw_what_if(
        &self,
        screen: &mut Screen,
        index: usize,
        board: &Board,
        color: &Color,
        rule: Rule,
    ) {
        self.name(screen, index, "if");
        let has_names = self.slots.cell_width >= Player::Alice.name().len();
        for (slot, cell) in self
            .slots
            .all
            .iter()
            .filter_map(|slot| Some((slot, slot.cell()?)))
        {
            let color = color.clone();
            let operation = match board.color_at(cell) {
                Some(_) => Operation::Delete(cell),
                None => Operation::Insert(Piece { cell, color }),
            };
            if let Ok(winner) = board.winner_after(&operation, rule) {
                let text = if has_names {
                    winner.to_string()
                } else {
                    winner.letter().to_string()
                };
                self.center(
                    screen,
                    index,
                    slot,
                    Span::styled(text, screen.theme.player(winner)),
                );
            }
        }
    }
}

/// A block of its color, with the color's name in its middle. A name that is one column too wide also takes the space
/// before its cell.
fn draw_piece(screen: &mut Screen, mut place: Rect, height: Height, color: &Color) {
    if width(&chip::label(color)) == usize::from(place.width) + 1 {
        place.x = place.x.saturating_sub(1);
        place.width += 1;
    }
    let (style, room) = (chip::style(color, screen.theme), usize::from(place.width));
    let outline = style
        .bg
        .map_or(Style::reset(), |ink| Style::reset().fg(ink));
    for index in 0..height.rows() {
        let line = match index {
            _ if index == height.rows() / 2 => chip::filling(color, room, screen.theme),
            0 if height.has_caps => Span::styled("▄".repeat(room), outline),
            // Some fonts leave a seam above an upper half block, but none in a reversed lower one.
            _ if height.has_caps && index + 1 == height.rows() && !screen.theme.ascii => {
                Span::styled("▄".repeat(room), outline.reversed())
            }
            _ if height.has_caps && index + 1 == height.rows() => {
                Span::styled("▀".repeat(room), outline)
            }
            _ => Span::styled(" ".repeat(room), style),
        };
        screen.buffer.set_style(row(place, index), Style::reset());
        screen.line(row(place, index), line);
    }
}

/// A number, or its end after an ellipsis. The table has it in full.
fn last_digits(number: &str, room: usize) -> String {
    match number.len().checked_sub(room) {
        None | Some(0) => number.to_owned(),
        Some(excess) => format!("…{}", number.get(excess + 1..).unwrap_or_default()),
    }
}
