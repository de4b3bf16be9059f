//! One stick: its body, its label, and the marks beside it.

use std::f64::consts::FRAC_PI_2;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::sticks::Stick;

use super::geometry::{Geometry, LABEL_WIDTH};
use crate::tui::ui::screen::draw_line;
use crate::tui::ui::text::width;
use crate::tui::ui::theme::Theme;

/// Why a stick's label stands out.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    None,
    FallsNext,
    /// In the editor.
    InPattern,
}

/// How a stick is drawn.
pub struct Look {
    pub stick: Stick,
    pub owner: Player,
    /// From 0, upright, to 1, flat.
    pub tilt: f64,
    pub mark: Mark,
    pub has_cursor: bool,
    /// What stands on each side of its body.
    pub left: Span<'static>,
    pub right: Span<'static>,
}

impl Look {
    pub fn upright(stick: Stick, owner: Player) -> Look {
        Look {
            stick,
            owner,
            tilt: 0.0,
            mark: Mark::None,
            has_cursor: false,
            left: Span::default(),
            right: Span::default(),
        }
    }

    /// Nothing is drawn outside `area`.
    pub fn draw(&self, geometry: &Geometry, theme: Theme, area: Rect, buffer: &mut Buffer) {
        let (foot, height) = (geometry.feet[self.stick.number()], geometry.stick_height);
        let is_flat = self.tilt >= 1.0;
        let style = if is_flat {
            theme.faint()
        } else {
            theme.player(self.owner)
        };
        let mut pen = Pen {
            foot,
            theme,
            area,
            buffer,
        };
        let rows = height as i16;
        let (marks_row, reach) = if is_flat {
            (1, (rows - 1).clamp(1, 2))
        } else {
            (rows / 2 + 1, 1)
        };
        if is_flat {
            let piece = if rows > 1 { "▂" } else { "▁" };
            pen.put(
                -reach,
                1,
                Span::styled(piece.repeat(2 * reach as usize + 1), style),
            );
        } else if self.tilt > 0.0 {
            draw_tipping(&mut pen, rows, self.tilt, style);
        } else {
            draw_upright(&mut pen, rows, style);
        }
        pen.put(
            1 - reach - width(&self.left.content) as i16,
            marks_row,
            self.left.clone(),
        );
        pen.put(reach, marks_row, self.right.clone());
        self.draw_label(
            &mut pen,
            geometry.is_crowded,
            if is_flat { style } else { style.bold() },
        );
    }

    /// A marked label is reversed into a pedestal. In a crowded ring that would merge with the stick below it, so a
    /// stick that falls next gets brackets there.
    fn draw_label(&self, pen: &mut Pen, is_crowded: bool, style: Style) {
        let text = format!("{}{}", self.owner.letter(), self.stick.number());
        let bracketed = |label: Style, brackets: Style| {
            vec![
                Span::styled("[", brackets),
                Span::styled(text.clone(), label),
                Span::styled("]", brackets),
            ]
        };
        let cursor = pen.theme.key();
        match (self.mark, self.has_cursor) {
            (Mark::None, false) => pen.put(-1, 0, Span::styled(&text, style)),
            (Mark::None, true) => pen.put(-2, 0, bracketed(style, cursor)),
            (_, true) => pen.put(-2, 0, bracketed(style.reversed(), cursor)),
            (Mark::FallsNext, false) if is_crowded => pen.put(-2, 0, bracketed(style, style)),
            (_, false) => pen.put(
                -1,
                0,
                Span::styled(format!("{text:<0$}", LABEL_WIDTH.into()), style.reversed()),
            ),
        }
    }
}

/// Draws at places that are counted from a stick's foot: columns to the right, and rows upward.
struct Pen<'a> {
    foot: Position,
    theme: Theme,
    area: Rect,
    buffer: &'a mut Buffer,
}

impl Pen<'_> {
    fn put<'t>(&mut self, right: i16, up: i16, line: impl Into<Line<'t>>) {
        let (x, y) = (
            self.foot.x.saturating_add_signed(right),
            self.foot.y.saturating_add_signed(-up),
        );
        let rest_of_row = Rect::new(x, y, self.area.right().saturating_sub(x), 1);
        draw_line(
            self.buffer,
            rest_of_row.intersection(self.area),
            &line.into(),
        );
    }
}

fn draw_upright(pen: &mut Pen, rows: i16, style: Style) {
    // Some fonts leave seams between blocks, which a background of the same color fills.
    let solid = style
        .fg
        .filter(|_| !pen.theme.ascii)
        .map_or(style, |color| style.bg(color));
    for row in 1..=rows {
        pen.put(0, row, Span::styled("█", solid));
    }
}

/// A stick on its way down, in half cells, which are square. Its foot slides left as it tips to the right, so that it
/// comes to lie over its label.
fn draw_tipping(pen: &mut Pen, rows: i16, tilt: f64, style: Style) {
    /// Finer than the half cells of the tallest stick, so that none is skipped.
    const STEPS: i16 = 24;
    /// A little more than its length, so that even the shortest stick looks different at each angle.
    const EXTRA_REACH: f64 = 0.6;
    let (sin, cos) = (tilt * FRAC_PI_2).sin_cos();
    let (length, slide) = (f64::from(2 * rows), tilt * tilt * f64::from(rows));
    let half_cell = |step: i16| {
        let share = f64::from(step) / f64::from(STEPS);
        let (right, up) = (
            share * (length + EXTRA_REACH) * sin - slide,
            share * (length - 1.0) * cos,
        );
        (right.round() as i16, up.round() as i16)
    };
    let halves: Vec<(i16, i16)> = (0..=STEPS).map(half_cell).collect();
    for &(column, half) in &halves {
        let row = half / 2;
        let symbol = match (
            halves.contains(&(column, 2 * row + 1)),
            halves.contains(&(column, 2 * row)),
        ) {
            (true, true) => "█",
            (true, false) => "▀",
            (false, _) => "▄",
        };
        pen.put(column, row + 1, Span::styled(symbol, style));
    }
}
