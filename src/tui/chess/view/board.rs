//! A board as squares and pawns, and a slide as an arrow under it.
//!
//! ```text
//!      ╭─── gap 3 ───╮
//!   ▄                   ▄         ▄
//!  ▝█▘   ■    ■    ■   ▝█▘       ▝█▘
//!  ▟█▙                 ▟█▙       ▟█▙
//!   1    2    3    4    5    6    7
//!             ◀━━━━━━━━━┹─────────╯
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use ringnim::Player;
use ringnim::chess::{Cell, Rule, Standing};

use super::position::Position;
use super::squares::{Square, Squares};
use super::{Target, hue};
use crate::phrases::chess::grouped;
use crate::tui::chess::playout::Shift;
use crate::tui::ui::screen::{Screen, columns, draw_line, row, rows};
use crate::tui::ui::text::{line_width, width};
use crate::tui::ui::theme::Theme;

/// A pawn's rows, from the top.
type Pawn = &'static [&'static str];

/// The largest pawn that fits a square and this many rows.
fn pawn(cell_width: usize, most_rows: u16) -> Pawn {
    match (cell_width, most_rows) {
        (9.., 6..) => &["▗▄▖", "███", "▗▟█▙▖", "▐█▌", "▟█▙", "▗█████▖"],
        (7.., 4..) => &["▄", "▜█▛", "▐█▌", "▄███▄"],
        (1, _) => &["●", "█"],
        (2 | 4, 3..) => &["▗▖", "▜▛", "▟▙"],
        (2 | 4, _) => &["▗▖", "▟▙"],
        (_, 3..) => &["▄", "▝█▘", "▟█▙"],
        _ => &["●", "▟█▙"],
    }
}

pub struct BoardPicture<'a> {
    pub position: &'a Position,
    pub squares: Squares,
    pawn: Pawn,
    theme: Theme,
    /// The rule whose gaps are marked. Without one, every gap gets its size and no mark.
    rule: Option<Rule>,
    /// A slide whose pieces have come part of their way, from 0 to 1.
    pub gliding: Option<(Shift, f64)>,
}

impl<'a> BoardPicture<'a> {
    pub fn new(
        position: &'a Position,
        squares: Squares,
        most_pawn_rows: u16,
        rule: Option<Rule>,
        theme: Theme,
    ) -> BoardPicture<'a> {
        BoardPicture {
            position,
            pawn: pawn(squares.cell_width, most_pawn_rows),
            squares,
            theme,
            rule,
            gliding: None,
        }
    }

    /// With the brackets above the squares, and the numbers below.
    pub fn height(&self) -> u16 {
        self.pawn.len() as u16 + 2
    }

    /// Lets the mouse reach the cells, and draws an arrow in each margin beyond which the board goes on.
    pub fn add_targets(&self, screen: &mut Screen, area: Rect) {
        screen.target(area, Target::Pieces);
        for square in &self.squares.all {
            let middle = Cell(square.cells.start().midpoint(*square.cells.end()));
            let target = square.cell().map_or(Target::Beyond(middle), Target::Cell);
            screen.target(columns(area, square.column, square.width), target);
        }
        let Some((first, last)) = self.squares.ends_of(0..=u64::MAX) else {
            return;
        };
        let level = columns(row(area, 1 + self.pawn.len() / 2), 0, 1);
        for (column, arrow, beyond) in [
            (-1, "◀", first.cells.start() - 1),
            (last.end() as i32, "▶", last.cells.end() + 1),
        ] {
            if (1..=self.position.cells).contains(&beyond) {
                let place = screen.line(level.offset(Offset::new(column, 0)), screen.faint(arrow));
                screen.target(place, Target::Beyond(Cell(beyond)));
            }
        }
    }

    /// A slide of one of its pieces, for the row below it. A thin line ties on each piece that follows.
    pub fn arrow(&self, shift: Shift, player: Player) -> Line<'static> {
        let (from, to) = (shift.slide.cell, shift.landing());
        let mut arrow = vec![' '; self.squares.width()];
        for (cells, stroke) in [(from.0..=shift.last.0, '─'), (to.0..=from.0, '━')] {
            if let Some((first, last)) = self.squares.ends_of(cells) {
                arrow[first.middle()..=last.middle()].fill(stroke);
            }
        }
        let dragged = self.position.dragged(shift).iter();
        let ties = dragged.map(|piece| (piece.cell, '┴'));
        let ends = match shift.last == from {
            true => vec![(to, '◀'), (from, '┛')],
            false => vec![(to, '◀'), (from, '┹'), (shift.last, '╯')],
        };
        for (cell, joint) in ties.chain(ends) {
            if let Some(square) = self.squares.of(cell) {
                arrow[square.middle()] = joint;
            }
        }
        Line::styled(String::from_iter(arrow), self.theme.player(player))
    }

    /// Such as "Alice slides 7 to 4".
    pub fn sentence(&self, player: Player, verb: &'static str, shift: Shift) -> Line<'static> {
        let picked = self.position.piece_from(shift.slide.cell);
        let mut words =
            Span::styled(player.name(), self.theme.player(player).bold()) + Span::raw(verb);
        words.extend(picked.map(|piece| hue::cell(piece, self.theme)));
        words + Span::raw(format!(" to {}", shift.landing()))
    }

    /// Draws the first of some wordings that fits an area below it. It starts under a cell, or as near as it can.
    pub fn label<'t>(
        &self,
        cell: Cell,
        wordings: impl IntoIterator<Item = Line<'t>>,
        screen: &mut Screen,
        area: Rect,
    ) {
        let under_cell = self.squares.of(cell).map_or(0, Square::middle);
        let latest_start = |words: &Line| usize::from(area.width).checked_sub(line_width(words));
        let fitting = wordings
            .into_iter()
            .find_map(|words| Some((latest_start(&words)?, words)));
        if let Some((latest, words)) = fitting {
            screen.put(area, under_cell.min(latest), words);
        }
    }

    /// Points at a cell from an area below it, with a word on the side that has room.
    pub fn point_at(&self, cell: Cell, word: &str, style: Style, screen: &mut Screen, area: Rect) {
        let Some(column) = self.squares.of(cell).map(Square::middle) else {
            return;
        };
        match column + width(word) + 2 <= area.width.into() {
            true => screen.put(area, column, Span::styled(format!("▲ {word}"), style)),
            false => screen.put(
                area,
                column.saturating_sub(width(word) + 1),
                Span::styled(format!("{word} ▲"), style),
            ),
        };
    }

    fn counts(&self, piece: &Standing) -> bool {
        self.gliding.is_none() && self.rule.is_some_and(|rule| piece.counts(rule))
    }

    /// Where nothing can be shaded, thin lines part the squares.
    fn render_square(&self, square: &Square, is_odd: bool, area: Rect, buffer: &mut Buffer) {
        const NARROWEST_OUTLINED: usize = 3;
        let place = columns(area, square.column, square.width);
        let floor = self.pawn.len() - 1;
        let mut mark = if square.cell().is_some() { "" } else { "…" };
        if let Some(shade) = self.theme.square(is_odd) {
            buffer.set_style(place, shade);
        } else if square.width >= NARROWEST_OUTLINED {
            let thin = |line: &'static str| Line::styled(line, self.theme.rule());
            buffer.set_style(row(place, floor), self.theme.rule().underlined());
            for place in place.rows() {
                draw_line(buffer, place, &thin("▏"));
                if square.end() == self.squares.width() {
                    draw_line(buffer, place, &thin("▕").right_aligned());
                }
            }
        } else {
            mark = "·";
        }
        let mut style = self.theme.faint();
        let next = self.position.piece_from(Cell(*square.cells.start()));
        if next.is_some_and(|piece| self.counts(piece) && square.cell() != Some(piece.cell)) {
            mark = square.cell().map_or("■ … ■", |_| "■");
            style = self.theme.heap();
        }
        let level = row(place, self.pawn.len() / 2);
        draw_line(buffer, level, &Line::styled(mark, style).centered());
    }

    /// Where hues cannot tell colors apart, a pawn stands on its color's name.
    fn render_pawns(&self, area: Rect, buffer: &mut Buffer) {
        let is_named = !hue::are_distinct(self.pieces_in_view(), self.theme);
        for piece in self.pieces_in_view() {
            let Some(square) = self.squares.of(piece.cell) else {
                continue;
            };
            let column = square.column.saturating_sub(self.glide_of(piece));
            let place = columns(area, column, square.width);
            let style = hue::style(&piece.color, self.theme).not_dim();
            for (art, place) in self.pawn.iter().zip(place.rows()) {
                draw_line(buffer, place, &Line::styled(*art, style).centered());
            }
            if is_named {
                let floor = self.pawn.len() - 1;
                let name = hue::written(&piece.color, square.width);
                let margin = " ".repeat(width(self.pawn[floor]).saturating_sub(width(&name)) / 2);
                let base = Line::styled(format!("{margin}{name}{margin}"), style.reversed());
                draw_line(buffer, row(place, floor), &base.centered());
            }
        }
    }

    fn pieces_in_view(&self) -> &[Standing] {
        let index_of = |cell: u64| self.position.index_of(Cell(cell));
        let ends = self.squares.ends_of(0..=u64::MAX);
        ends.map_or(&[], |(first, last)| {
            &self.position.pieces[index_of(*first.cells.start())..index_of(last.cells.end() + 1)]
        })
    }

    /// How many columns a piece has glided.
    fn glide_of(&self, piece: &Standing) -> usize {
        let moves = |&(shift, _): &(Shift, f64)| shift.applied(piece.cell) != piece.cell;
        let Some((shift, progress)) = self.gliding.filter(moves) else {
            return 0;
        };
        let way = self.squares.ends_of(shift.landing().0..=shift.slide.cell.0);
        let length = way.map_or(0, |(first, last)| last.column - first.column);
        (length as f64 * progress).round() as usize
    }

    /// A bracket over the part of a piece's gap that is in view, with as much of its size as fits.
    fn render_bracket(&self, piece: &Standing, style: Style, area: Rect, buffer: &mut Buffer) {
        let gap = piece.cell.0 - piece.gap()..=piece.cell.0 - 1;
        let Some((first, last)) = self.squares.ends_of(gap.clone()) else {
            return;
        };
        let (room, size) = (last.end() - first.column, grouped(piece.gap()));
        let place = columns(area, first.column, room);
        let corner = |is_end: bool, corner: char| if is_end { corner } else { '─' };
        if let Some(between @ 1..) = room.checked_sub(2) {
            let left = corner(first.cells.start() == gap.start(), '╭');
            let right = corner(last.cells.end() == gap.end(), '╮');
            let bracket = format!("{left}{}{right}", "─".repeat(between));
            draw_line(buffer, place, &Line::styled(bracket, style));
        }
        let labels = [format!(" gap {size} "), format!(" {size} ")];
        let label = labels.into_iter().find(|label| label.len() + 2 <= room);
        if size.len() <= room {
            let label = Line::styled(label.unwrap_or(size), style.bold());
            draw_line(buffer, place, &label.centered());
        }
    }

    /// Numbers may be wider than their squares. The focus gets its number first, then the pieces, and then the others.
    fn render_numbers(&self, area: Rect, buffer: &mut Buffer) {
        const ROUND: u64 = 5;
        let (theme, room) = (self.theme, usize::from(area.width));
        let mut numbers: Vec<(Cell, Style)> = Vec::new();
        let pieces = self.pieces_in_view().iter();
        numbers.extend(pieces.map(|piece| (piece.cell, hue::style(&piece.color, theme).bold())));
        let fits = |cell: &Cell| cell.to_string().len() < self.squares.cell_width;
        let others = self.squares.all.iter().filter_map(Square::cell);
        let others = others.filter(|cell| {
            fits(cell) || cell.0.is_multiple_of(ROUND) || *cell == self.position.focus
        });
        numbers.extend(others.map(|cell| (cell, theme.faint())));
        numbers.sort_by_key(|&(cell, _)| cell != self.position.focus);

        let mut taken: Vec<(usize, usize)> = Vec::new();
        for (cell, style) in numbers {
            let number = Span::styled(cell.to_string(), style);
            let (length, middle) = (
                number.width(),
                self.squares.of(cell).map_or(0, Square::middle),
            );
            let start = middle.saturating_sub((length - 1) / 2);
            let start = start.min(room.saturating_sub(length));
            if taken
                .iter()
                .all(|&(from, to)| to < start || start + length < from)
            {
                taken.push((start, start + length));
                draw_line(buffer, columns(area, start, length), &number.into());
            }
        }
    }
}

impl Widget for &BoardPicture<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let squares = rows(area, 1, self.pawn.len());
        for (index, square) in self.squares.all.iter().enumerate() {
            self.render_square(square, index.is_multiple_of(2), squares, buffer);
        }
        self.render_pawns(squares, buffer);
        for piece in &self.position.pieces {
            if self.counts(piece) {
                self.render_bracket(piece, self.theme.heap(), area, buffer);
            } else if self.rule.is_none() && self.gliding.is_none() {
                self.render_bracket(piece, self.theme.gone(), area, buffer);
            }
        }
        self.render_numbers(row(area, 1 + self.pawn.len()), buffer);
    }
}
