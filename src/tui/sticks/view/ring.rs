//! The ring: 24 sticks with their numbers, a move as rays from the middle, and a few words in the middle.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Offset, Position, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use ringnim::Player;
use ringnim::sticks::{Stick, Sticks};

use crate::phrases::sticks::{glyphs, shortest_span};
use crate::tui::ui::screen::{Screen, draw_line};
use crate::tui::ui::target::Target;
use crate::tui::ui::text::line_width;
use crate::tui::ui::theme::Theme;

/// How much taller than wide a terminal's cell is.
pub const CELL_ASPECT: f64 = 2.1;
/// In less room, the sticks would touch. The ring is then pressed flat, into two rows.
pub const SMALLEST_CIRCLE: Size = Size::new(39, 17);
/// On each side the numbers, the sticks and the pattern, and between them a row of words.
pub const FLAT_HEIGHT: u16 = 7;

pub struct Ring {
    pub theme: Theme,
    pub alice: Sticks,
    pub down: Sticks,
    /// A move and the answer to it, or the pattern that is being edited.
    pub rays: Vec<Rays>,
    /// How far the rays have grown, from 0 to 1.
    pub reach: f64,
    /// The sticks that the move is about to knock down.
    pub falling: Sticks,
    /// How far they have sunk, from 0 to 1.
    pub sunk: f64,
    /// What stands for a stick in place of its plain number.
    pub labels: BTreeMap<Stick, Line<'static>>,
    pub middle: Vec<Line<'static>>,
}

/// A pattern as it is laid on the ring.
#[derive(Clone, Copy)]
pub struct Rays {
    pub pattern: Sticks,
    /// The stick under its ◆.
    pub anchor: Stick,
    pub style: Style,
}

impl Rays {
    fn hits(self) -> Sticks {
        let turned = |place: Stick| place.turned(self.anchor.number() as i8);
        self.pattern.iter().map(turned).collect()
    }
}

/// One cell of a standing stick. Alice's are solid, and Bob's are grooved, so that color is not the only signal.
pub fn upright(owner: Player, is_hit: bool, theme: Theme) -> Span<'static> {
    let style = theme.player(owner);
    match (is_hit, owner, theme.has_color()) {
        (true, Player::Bob, false) => "×".bold(),
        (true, ..) => Span::styled("×", style.reversed().bold()),
        (false, Player::Bob, false) => "║".into(),
        (false, Player::Bob, true) => Span::styled("│", style.reversed()),
        // Some fonts leave seams between blocks, which a background of the same color fills.
        (false, Player::Alice, _) => Span::styled(
            "█",
            Style {
                bg: style.fg,
                ..style
            },
        ),
    }
}

/// A stick in a tally.
pub fn small(owner: Player, theme: Theme) -> Span<'static> {
    match owner {
        Player::Bob if !theme.has_color() => "║".into(),
        _ => Span::styled("▌", theme.player(owner)),
    }
}

impl Ring {
    /// Every stick stands, and nothing is played.
    pub fn new(alice: Sticks, theme: Theme) -> Ring {
        Ring {
            theme,
            alice,
            down: Sticks::NONE,
            rays: Vec::new(),
            reach: 1.0,
            falling: Sticks::NONE,
            sunk: 0.0,
            labels: BTreeMap::new(),
            middle: Vec::new(),
        }
    }

    /// Renders it, and records its sticks for the mouse.
    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        screen.render(self, area);
        screen.target(area, Target::Ring);
        let shape = Outline::of(area);
        for stick in Stick::all() {
            let (body, number) = (shape.body(stick), shape.label(stick, 2));
            screen.target(body.union(number), Target::Stick(stick));
        }
    }

    fn draw_stick(&self, stick: Stick, shape: &Outline, pen: &mut Pen) {
        const EIGHTHS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        let owner = if self.alice.contains(stick) {
            Player::Alice
        } else {
            Player::Bob
        };
        let body = shape.body(stick);
        let middle = Position::new(body.x, body.y + body.height / 2);
        let Ring { falling, sunk, .. } = *self;
        if self.down.contains(stick) {
            let lying = match owner {
                Player::Bob if !self.theme.has_color() => "═",
                _ if self.theme.ascii && self.theme.has_color() => "═",
                _ if body.height > 1 => "▄",
                _ => "▃",
            };
            let lying = Span::styled(lying.repeat(3), self.theme.fallen(owner));
            pen.put(shape.lying(stick), lying);
        } else if falling.contains(stick) && sunk > 0.0 {
            let upper_half = f64::from(body.height / 2 + 1) * EIGHTHS.len() as f64;
            let mut left = (upper_half * (1.0 - sunk)).ceil() as usize;
            for y in (body.y..=middle.y).rev() {
                let part = left.min(EIGHTHS.len());
                let symbol = part.checked_sub(1).map_or(" ", |index| EIGHTHS[index]);
                pen.put(
                    Position::new(body.x, y),
                    Span::styled(symbol, self.theme.player(owner)),
                );
                left -= part;
            }
        } else {
            for cell in body.positions() {
                let is_hit = falling.contains(stick) && cell == middle;
                pen.put(cell, upright(owner, is_hit, self.theme));
            }
        }
    }

    /// A stick's number is bold while it is hit, and fades once it is down.
    pub fn number(&self, stick: Stick) -> Span<'static> {
        let style = match stick {
            _ if self.down.contains(stick) => self.theme.faint(),
            _ if self
                .rays
                .first()
                .is_some_and(|it| it.hits().contains(stick)) =>
            {
                Style::new().bold()
            }
            _ => self.theme.faint(),
        };
        Span::styled(stick.number().to_string(), style)
    }

    /// The pattern lies along the inside of the ring, as it is written: `●·◆·●`.
    fn draw_pattern(&self, rays: Rays, shape: &Outline, pen: &mut Pen) {
        for (offset, glyph) in shortest_span(rays.pattern).zip(glyphs(rays.pattern).chars()) {
            let tip = shape.tip(rays.anchor.turned(offset));
            pen.put(tip, Span::styled(glyph.to_string(), rays.style));
        }
    }

    /// Two corners that the circle leaves empty say whose sticks are whose.
    fn draw_owners(&self, pen: &mut Pen) {
        let Rect { x, y, .. } = pen.area;
        for (player, x) in [
            (Player::Alice, x + 1),
            (Player::Bob, pen.area.right().saturating_sub(9)),
        ] {
            let name = Span::styled(format!(" {player}'s"), self.theme.player(player));
            pen.put(
                Position::new(x, y + 1),
                upright(player, false, self.theme) + name,
            );
        }
    }

    /// Returns the area that the rays must keep clear of.
    fn draw_middle(&self, shape: &Outline, pen: &mut Pen) -> Rect {
        let mut lines = self.middle.clone();
        if !shape.is_round {
            lines = vec![joined(&lines, pen.area.width.into())];
        }
        let width = lines.iter().map(line_width).max().unwrap_or(0) as u16;
        let (x, y) = (shape.center.x, shape.center.y);
        let top = y.saturating_sub(lines.len() as u16 / 2);
        let words = Rect::new(x.saturating_sub(width / 2), top, width, lines.len() as u16);
        for (line, row) in lines.into_iter().zip(words.rows()) {
            let place = row.centered_horizontally(Constraint::Length(line_width(&line) as u16));
            pen.put(place.as_position(), line);
        }
        words.outer(Margin::new(2, 0))
    }
}

/// The lines as one, without as many of the first as it takes to fit.
fn joined(lines: &[Line<'static>], room: usize) -> Line<'static> {
    let from = |first: usize| -> Line<'static> {
        let parts = lines[first..].iter().filter(|line| line.width() > 0);
        let spans = parts.flat_map(|line| {
            let styled = line
                .iter()
                .map(|span| span.clone().style(line.style.patch(span.style)));
            [" ".into()].into_iter().chain(styled)
        });
        spans.skip(1).collect()
    };
    let mut choices = (0..lines.len()).map(from);
    choices
        .find(|line| line_width(line) <= room)
        .unwrap_or_default()
}

impl Widget for &Ring {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (shape, mut pen) = (Outline::of(area), Pen { area, buffer });
        let words = self.draw_middle(&shape, &mut pen);
        if shape.is_round && shape.stick_height == 1 {
            self.draw_owners(&mut pen);
        }
        // The move lies over its answer.
        for &rays in self.rays.iter().rev() {
            let dots = shape.rays(rays.hits() - self.down, self.reach, words);
            pen.dots(dots, rays.style);
        }
        for &rays in self.rays.iter().rev().filter(|_| self.reach >= 1.0) {
            self.draw_pattern(rays, &shape, &mut pen);
        }
        for stick in Stick::all() {
            self.draw_stick(stick, &shape, &mut pen);
            let label = self.labels.get(&stick).cloned();
            let label = label.unwrap_or_else(|| self.number(stick).into());
            pen.put(
                shape.label(stick, line_width(&label) as u16).as_position(),
                label,
            );
        }
    }
}

/// Draws nothing outside its area.
struct Pen<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
}

/// A dot of braille, of which a cell has two across and four down. Each is about as wide as it is tall.
type Dot = (u16, u16);

impl Pen<'_> {
    fn put<'t>(&mut self, at: Position, line: impl Into<Line<'t>>) {
        let rest_of_row = Rect::new(at.x, at.y, self.area.right().saturating_sub(at.x), 1);
        draw_line(
            self.buffer,
            rest_of_row.intersection(self.area),
            &line.into(),
        );
    }

    fn dots(&mut self, dots: Vec<Dot>, style: Style) {
        const BLANK_BRAILLE: u32 = 0x2800;
        const BITS: [[u32; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
        let mut cells: BTreeMap<(u16, u16), u32> = BTreeMap::new();
        for (x, y) in dots {
            let bit = BITS[usize::from(x % 2)][usize::from(y % 4)];
            *cells.entry((x / 2, y / 4)).or_insert(BLANK_BRAILLE) |= bit;
        }
        for (cell, code) in cells {
            let symbol = char::from_u32(code).unwrap_or(' ');
            self.put(cell.into(), Span::styled(symbol.to_string(), style.bold()));
        }
    }
}

/// A stick that lies further than this to the left or the right, as a share of the radius, has its label beside it.
const SIDEWAYS: f64 = 0.6;

/// Where the sticks stand. Stick 0 is at the top of a circle, or at the top left of a flat ring.
struct Outline {
    is_round: bool,
    center: Position,
    /// From the center to the sticks.
    columns: f64,
    rows: f64,
    stick_height: u16,
}

impl Outline {
    fn of(area: Rect) -> Outline {
        /// Beside the sticks at the left and the right: a gap, a number and its mark.
        const LABEL_COLUMNS: u16 = 4;
        /// A circle may be squeezed until a row counts as this many columns.
        const NARROWEST_ASPECT: f64 = 1.75;
        let center = Position::new(
            area.x + area.width / 2,
            area.y + area.height.saturating_sub(1) / 2,
        );
        let is_round = area.width >= SMALLEST_CIRCLE.width && area.height >= SMALLEST_CIRCLE.height;
        if !is_round {
            let pitch = (area.width / (Stick::COUNT as u16 / 2)).min(5);
            return Outline {
                is_round,
                center,
                columns: pitch.into(),
                rows: 2.0,
                stick_height: 1,
            };
        }
        let most_columns = f64::from((area.width - 1) / 2 - LABEL_COLUMNS);
        let most_rows = ((area.height - 1) / 2 - 1).min((most_columns / NARROWEST_ASPECT) as u16);
        let stick_height = match most_rows {
            ..13 => 1,
            13..19 => 2,
            19.. => 3,
        };
        let rows = f64::from(most_rows - stick_height / 2);
        Outline {
            is_round,
            center,
            columns: (most_columns - f64::from(stick_height > 1)).min(rows * CELL_ASPECT),
            rows,
            stick_height,
        }
    }

    /// How far to the right and how far down a stick lies from the center, each from -1 to 1.
    fn direction(&self, stick: Stick) -> (f64, f64) {
        let (sin, cos) = (TAU * stick.number() as f64 / Stick::COUNT as f64).sin_cos();
        match self.is_round {
            true => (sin, -cos),
            false if stick.number() < Stick::COUNT / 2 => (0.0, -1.0),
            false => (0.0, 1.0),
        }
    }

    /// The cell that lies this many columns or rows inside the middle of a stick.
    fn cell(&self, stick: Stick, columns: f64, rows: f64) -> Position {
        /// The sine of 30° is half, give or take the last digit. This factor rounds it the same way in every quarter.
        const NUDGE: f64 = 0.999;
        let (right, down) = self.direction(stick);
        let along_row = stick.number().min(Stick::COUNT - 1 - stick.number()) as f64;
        let x = match self.is_round {
            true => (right * (self.columns - columns) * NUDGE).round(),
            false => ((along_row - 6.0) * self.columns + (self.columns - 3.0) / 2.0).floor(),
        };
        let y = (down * (self.rows - rows) * NUDGE).round();
        self.center.offset(Offset::new(x as i32, y as i32))
    }

    fn body(&self, stick: Stick) -> Rect {
        let middle = self.cell(stick, 0.0, 0.0);
        let top = middle.y.saturating_sub(self.stick_height / 2);
        Rect::new(middle.x, top, 1, self.stick_height)
    }

    /// The first of the three cells of a stick that is down. In a small ring it keeps clear of a label beside it.
    fn lying(&self, stick: Stick) -> Position {
        let (right, _) = self.direction(stick);
        let inward = if right.abs() > SIDEWAYS && self.stick_height == 1 {
            -right.signum() as i32
        } else {
            0
        };
        self.cell(stick, 0.0, 0.0)
            .offset(Offset::new(inward - 1, 0))
    }

    /// Where a ray ends, just inside a stick.
    fn tip(&self, stick: Stick) -> Position {
        let rows = f64::from(self.stick_height / 2 + 1);
        self.cell(
            stick,
            rows + 2.0,
            rows + f64::from(self.stick_height / 2) / 2.0,
        )
    }

    /// A label stands outside the ring: beside the sticks at its sides, and above or below the others.
    fn label(&self, stick: Stick, width: u16) -> Rect {
        let (body, (right, down)) = (self.body(stick), self.direction(stick));
        let (middle, gap) = (body.y + body.height / 2, 2 + u16::from(body.height > 1));
        let leftward = |end: u16| (end + 1).saturating_sub(width);
        let outside = if down < 0.0 {
            body.y.saturating_sub(1)
        } else {
            body.bottom()
        };
        let (x, y) = match right {
            _ if right > SIDEWAYS => (body.x + gap, middle),
            _ if right < -SIDEWAYS => (leftward(body.x.saturating_sub(gap)), middle),
            ..-0.1 => (leftward(body.x), outside),
            _ if right > 0.1 || !self.is_round => (body.x, outside),
            _ => (body.x.saturating_sub(width.saturating_sub(1) / 2), outside),
        };
        Rect::new(x, y, width, 1)
    }

    /// A dotted line from the center towards each stick. Dots that stand apart show no steps, as a solid line would.
    fn rays(&self, sticks: Sticks, reach: f64, words: Rect) -> Vec<Dot> {
        const SPACING: f64 = 2.0;
        /// The share of a ray that is left out, so that the rays do not run together.
        const HUB: f64 = 0.35;
        let middle_of =
            |cell: Position| (f64::from(cell.x) * 2.0 + 0.5, f64::from(cell.y) * 4.0 + 1.5);
        let (x, y) = middle_of(self.center);
        let mut dots = Vec::new();
        for stick in sticks.iter().filter(|_| self.is_round) {
            let (tip_x, tip_y) = middle_of(self.tip(stick));
            let count = ((tip_x - x).abs().max((tip_y - y).abs()) / SPACING).round() as u16;
            let shares = (0..count).map(|index| f64::from(index) / f64::from(count));
            let shown = shares.filter(|&share| HUB <= share && share <= HUB + (1.0 - HUB) * reach);
            let along = |from: f64, to: f64, share: f64| (from + (to - from) * share + 0.49) as u16;
            dots.extend(shown.map(|share| (along(x, tip_x, share), along(y, tip_y, share))));
        }
        dots.retain(|&(x, y)| !words.contains(Position::new(x / 2, y / 4)));
        dots
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_every_size_the_sticks_their_labels_and_the_tips_of_the_rays_are_apart_and_inside() {
        let widths = SMALLEST_CIRCLE.width..150;
        for area in widths
            .flat_map(|width| (FLAT_HEIGHT..70).map(move |height| Rect::new(1, 1, width, height)))
        {
            let shape = Outline::of(area);
            let tip = |stick: Stick| Rect::from((shape.tip(stick), Size::new(1, 1)));
            let parts = Stick::all()
                .flat_map(|stick| [shape.body(stick), shape.label(stick, 3), tip(stick)]);
            let parts: Vec<Rect> = parts.collect();
            for (index, &part) in parts.iter().enumerate() {
                assert_eq!(part.intersection(area), part, "{area}");
                let covered = parts[..index].iter().find(|other| other.intersects(part));
                assert_eq!(covered, None, "{part} in {area}");
            }
        }
    }
}
