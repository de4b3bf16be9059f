//! A board as squares and pawns, and a slide as an arrow under it.
//!
//! ```text
//!      ╭─── gap 3 ───╮
//!   ▄                   ▄         ▄
//!  ▝█▘   ■    ■    ■   ▝█▘       ▝█▘
//!  ▟█▙                 ▟█▙       ▟█▙
//!  pink                teal      tan
//!   1    2    3    4    5    6    7
//!             ◀━━━━━━━━━┹─────────╯
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Offset, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use ringnim::Player;
use ringnim::chess::{Cell, Standing};

use super::geometry::{Geometry, Room};
use super::part::BoardPart;
use super::squares::{Square, Squares};
use crate::phrases::chess::grouped;
use crate::tui::chess::hue;
use crate::tui::chess::playout::Shift;
use crate::tui::ui::screen::{Screen, columns, draw_line, row, rows};
use crate::tui::ui::target::Target;
use crate::tui::ui::text::line_width;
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

/// The gaps that count in play have their sizes and counters. While the answers are hidden, every gap has only its size.
pub struct BoardPicture {
    pub part: BoardPart,
    pub squares: Squares,
    pawn: Pawn,
    /// Whether each pawn stands on its color's name. A second board can do without, since no slide reorders the pieces.
    has_names: bool,
    theme: Theme,
    /// A slide whose pieces have come part of their way, from 0 to 1.
    pub gliding: Option<(Shift, f64)>,
}

impl BoardPicture {
    /// A slide that is to be drawn has a square of its own to land on.
    pub(super) fn new(part: BoardPart, shift: Option<Shift>, page: Geometry) -> BoardPicture {
        let landing = shift.map(Shift::landing);
        let squares = Squares::new(&part, landing, page.widest_board, page.widest_square);
        BoardPicture {
            part,
            pawn: pawn(squares.cell_width, page.pawn_rows),
            has_names: true,
            squares,
            theme: page.theme,
            gliding: None,
        }
    }

    /// The board after one of its slides, with a square for the landing of an answer.
    pub fn after(&self, shift: Shift, answer: Option<Shift>, page: Geometry) -> BoardPicture {
        let part = self.part.with_cells(|cell| shift.applied(cell));
        BoardPicture {
            has_names: page.room == Room::Large,
            ..BoardPicture::new(part, answer, page)
        }
    }

    /// Draws it for looking at only. Its name stands at the end of the brackets' row, unless a bracket does.
    pub fn draw_named(&self, name: &str, screen: &mut Screen, area: Rect) {
        screen.render(self, area);
        let start = self.squares.width().saturating_sub(name.len() + 1);
        let place = columns(row(area, 0), start, name.len() + 1);
        let mut symbols = place.positions().map(|at| screen.buffer[at].symbol());
        if symbols.all(|symbol| symbol == " ") {
            screen.put(place, 1, screen.faint(name));
        }
    }

    /// The rows of a square.
    fn square_rows(&self) -> usize {
        self.pawn.len() + usize::from(self.has_names)
    }

    /// With the brackets above the squares, and the numbers below.
    pub fn height(&self) -> u16 {
        self.square_rows() as u16 + 2
    }

    pub fn is_folded(&self) -> bool {
        self.part.cells > self.squares.all.len() as u64
    }

    /// Also lets the mouse reach the cells, and draws an arrow in each margin beyond which the board goes on.
    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        screen.render(self, area);
        screen.target(area, Target::Pieces);
        for square in &self.squares.all {
            let middle = Cell(square.cells.start().midpoint(*square.cells.end()));
            let target = square.cell().map_or(Target::Link(middle), Target::Cell);
            screen.target(columns(area, square.column, square.width), target);
        }
        let level = columns(row(area, 1 + self.pawn.len() / 2), 0, 1);
        let (view, end) = (self.squares.view(), self.squares.width() as i32);
        for (column, arrow, beyond) in [(-1, "◀", view.start - 1), (end, "▶", view.end)] {
            if (1..=self.part.cells).contains(&beyond) {
                let place = screen.line(level.offset(Offset::new(column, 0)), screen.faint(arrow));
                screen.target(place, Target::Link(Cell(beyond)));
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
        let dragged = self.part.dragged(shift).iter();
        let ties = dragged.map(|piece| (piece.cell, '┴'));
        let joint = if shift.last == from { '┛' } else { '┹' };
        for (cell, joint) in ties.chain([(shift.last, '╯'), (to, '◀'), (from, joint)]) {
            if let Some(square) = self.squares.of(cell) {
                arrow[square.middle()] = joint;
            }
        }
        Line::styled(String::from_iter(arrow), self.theme.player(player))
    }

    /// Such as "Alice slides 7 to 4".
    pub fn sentence(&self, player: Player, verb: &'static str, shift: Shift) -> Line<'static> {
        let picked = self.part.piece_from(shift.slide.cell);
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
        for words in wordings {
            if let Some(latest) = usize::from(area.width).checked_sub(line_width(&words)) {
                screen.put(area, under_cell.min(latest), words);
                return;
            }
        }
    }

    /// Points at a cell from an area below it, with a word and a remark on the side that has room for them.
    pub fn point_at(
        &self,
        cell: Cell,
        word: Span,
        remark: Option<Line>,
        screen: &mut Screen,
        area: Rect,
    ) {
        let Some(column) = self.squares.of(cell).map(Square::middle) else {
            return;
        };
        screen.put(area, column, Span::styled("▲", word.style));
        let in_full = remark.map(|remark| {
            Line::from_iter([word.clone(), ", so ".into()].into_iter().chain(remark))
        });
        for words in in_full.into_iter().chain([word.into()]) {
            let on_right =
                Some(column + 2).filter(|start| start + line_width(&words) <= area.width.into());
            if let Some(start) = on_right.or(column.checked_sub(line_width(&words) + 1)) {
                screen.put(area, start, words);
                return;
            }
        }
    }

    /// Where nothing can be shaded, thin lines part the squares.
    fn render_square(&self, square: &Square, is_odd: bool, area: Rect, buffer: &mut Buffer) {
        const NARROWEST_OUTLINED: usize = 3;
        let place = columns(area, square.column, square.width);
        let floor = self.square_rows() - 1;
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
        let next = self.part.piece_from(Cell(*square.cells.start()));
        let is_heap = |it: &Standing| self.part.is_marked(it) && square.cell() != Some(it.cell);
        if next.is_some_and(is_heap) {
            mark = square.cell().map_or("■ … ■", |_| "■");
            style = self.theme.heap();
        }
        let level = row(place, self.square_rows() / 2);
        draw_line(buffer, level, &Line::styled(mark, style).centered());
    }

    /// Each pawn stands on its color's name, since hues alone do not tell colors apart for every reader.
    fn render_pawns(&self, area: Rect, buffer: &mut Buffer) {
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
            if self.has_names {
                let (reach, name) = self.name_of(piece, square.width);
                let place = row(place, self.pawn.len()).outer(Margin::new(reach as u16, 0));
                draw_line(buffer, place, &Line::styled(name, style).centered());
            }
        }
    }

    /// How far a piece's name may reach into the empty squares on each side, and as much of the name as then fits.
    fn name_of(&self, piece: &Standing, square_width: usize) -> (usize, String) {
        const LONGEST_REACH: u64 = 2;
        let next = self.part.piece_from(Cell(piece.cell.0 + 1));
        let empty_cells = piece.gap().min(next.map_or(u64::MAX, Standing::gap));
        // Two names share the squares between them, and keep one column apart.
        let shared_columns = empty_cells.saturating_mul(square_width as u64);
        let reach = (shared_columns.saturating_sub(1) / 2).min(LONGEST_REACH) as usize;
        let room = square_width + 2 * reach - usize::from(empty_cells == 0);
        (reach, hue::written(&piece.color, room.max(1)))
    }

    fn pieces_in_view(&self) -> &[Standing] {
        let (view, part) = (self.squares.view(), &self.part);
        &part.pieces[part.index_of(Cell(view.start))..part.index_of(Cell(view.end))]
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
        let mut labels = [format!(" gap {size} "), format!(" {size} ")].into_iter();
        let label = labels.find(|label| label.len() + 2 <= room);
        if size.len() <= room {
            let label = Line::styled(label.unwrap_or(size), style.bold());
            draw_line(buffer, place, &label.centered());
        }
    }

    /// Numbers may be wider than their squares. The focus gets its number first, then the pieces, and then the others.
    fn render_numbers(&self, area: Rect, buffer: &mut Buffer) {
        const ROUND: u64 = 5;
        let (theme, room) = (self.theme, usize::from(area.width));
        let (pieces, focus) = (self.pieces_in_view().iter(), self.part.focus);
        let pieces = pieces.map(|piece| (piece.cell, hue::style(&piece.color, theme).bold()));
        let fits = |cell: &Cell| cell.to_string().len() < self.squares.cell_width;
        let others = self.squares.all.iter().filter_map(Square::cell);
        let others = others.filter(|it| fits(it) || it.0.is_multiple_of(ROUND) || *it == focus);
        let mut numbers = Vec::from_iter(pieces.chain(others.map(|cell| (cell, theme.faint()))));
        numbers.sort_by_key(|&(cell, _)| cell != focus);

        let mut taken: Vec<(usize, usize)> = Vec::new();
        for (cell, style) in numbers {
            let number = Span::styled(cell.to_string(), style);
            let middle = self.squares.of(cell).map_or(0, Square::middle);
            let start = middle.saturating_sub((number.width() - 1) / 2);
            let start = start.min(room.saturating_sub(number.width()));
            let end = start + number.width();
            if taken.iter().all(|&(from, to)| to < start || end < from) {
                taken.push((start, end));
                draw_line(buffer, columns(area, start, usize::MAX), &number.into());
            }
        }
    }
}

impl Widget for &BoardPicture {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let squares = rows(area, 1, self.square_rows());
        for (index, square) in self.squares.all.iter().enumerate() {
            self.render_square(square, index.is_multiple_of(2), squares, buffer);
        }
        self.render_pawns(squares, buffer);
        for piece in &self.part.pieces {
            if self.part.is_marked(piece) {
                self.render_bracket(piece, self.theme.heap(), area, buffer);
            } else if !self.part.has_marks && self.gliding.is_none() {
                self.render_bracket(piece, self.theme.faint(), area, buffer);
            }
        }
        self.render_numbers(row(area, 1 + self.square_rows()), buffer);
    }
}
