//! What views draw on. Everything is clipped to its area, so that no size of terminal can cause a panic.

use std::borrow::Cow;
use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Margin, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use ringnim::Player;

use super::pointer::Regions;
use super::text::{clip, line_width, wrap};
use super::theme::Theme;

/// One picture of the whole terminal.
pub struct Frame<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    /// Where the terminal's cursor shows, if it does.
    pub cursor: Option<Position>,
}

impl Frame<'_> {
    /// Lets `draw` paint on the frame, and returns where it put its targets for the mouse.
    pub fn layer<T>(&mut self, draw: impl FnOnce(&mut Screen<T>)) -> Regions<T> {
        let mut screen = Screen {
            buffer: self.buffer,
            theme: self.theme,
            cursor: &mut self.cursor,
            regions: Regions::default(),
        };
        draw(&mut screen);
        screen.regions
    }
}

/// A frame, for a view whose targets for the mouse are `T`.
pub struct Screen<'a, T> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub cursor: &'a mut Option<Position>,
    regions: Regions<T>,
}

impl<T: Clone> Screen<'_, T> {
    /// Records what an area shows, for the mouse.
    pub fn target(&mut self, area: Rect, target: T) {
        self.regions.add(area, target);
    }

    /// Draws a titled border, and returns the area inside it, which has a column of margin on each side.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let title = clip(title, area.width.saturating_sub(4).into());
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.faint())
            .title(Span::styled(format!(" {title} "), Style::reset().bold()))
            .render(area, self.buffer);
        area.inner(Margin::new(2, 1))
    }

    /// Dims all that is drawn, and opens a panel over the middle of `area` with room for this many rows.
    /// Nothing under it takes clicks. Returns the panel's area and the area inside it.
    pub fn overlay(&mut self, area: Rect, title: &str, rows: usize) -> (Rect, Rect) {
        self.regions = Regions::default();
        *self.cursor = None;
        self.buffer
            .set_style(area, Style::reset().patch(self.theme.faint()));
        let height = rows.saturating_add(2).min(area.height.into()) as u16;
        let panel = area.centered(
            Constraint::Length(overlay_width(area)),
            Constraint::Length(height),
        );
        Clear.render(panel, self.buffer);
        (panel, self.panel(panel, title))
    }

    /// Writes a faint remark into the bottom border of a panel, if it fits.
    pub fn legend(&mut self, panel: Rect, text: &str) {
        self.in_border(panel, self.faint(format!(" {text} ")).into());
    }

    /// Writes a line into the bottom border of a panel, if it fits.
    pub fn in_border(&mut self, panel: Rect, line: Line) {
        let border = padded(row(panel, usize::from(panel.height.saturating_sub(1))));
        if line_width(&line) <= border.width.into() {
            self.line(border, line.centered());
        }
    }

    /// Draws on the first row of an area, with the line's alignment, and returns the part that it covers.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        draw_line(self.buffer, area, &line.into())
    }

    /// Draws from a column of an area's first row, and returns the part that it covers.
    pub fn put<'t>(&mut self, area: Rect, column: usize, line: impl Into<Line<'t>>) -> Rect {
        self.line(columns(area, column, usize::MAX), line)
    }

    /// Draws one line on each row of an area, as far as it has rows.
    pub fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = impl Into<Line<'t>>>) {
        for (line, place) in lines.into_iter().zip(area.rows()) {
            self.line(place, line);
        }
    }

    /// Draws wrapped sentences with the players' names in their colors, and returns the area below them.
    /// If they do not fit, the last row ends in an ellipsis.
    pub fn prose(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let (room, height) = (usize::from(area.width), usize::from(area.height));
        let mut lines = wrap(text, room);
        if height > 0 && lines.len() > height {
            let rest = lines.split_off(height - 1).join(" ");
            lines.push(clip(&rest, room));
        }
        let theme = self.theme;
        self.lines(
            area,
            lines.iter().map(|line| theme.with_names(line).style(style)),
        );
        rows(area, lines.len(), usize::MAX)
    }

    /// A player's name in their color.
    pub fn name(&self, player: Player) -> Span<'static> {
        Span::styled(player.name(), self.theme.player(player)).bold()
    }

    pub fn faint<'t>(&self, text: impl Into<Cow<'t, str>>) -> Span<'t> {
        Span::styled(text, self.theme.faint())
    }
}

fn draw_line(buffer: &mut Buffer, area: Rect, line: &Line) -> Rect {
    let area = row(area.intersection(buffer.area), 0);
    let width = line_width(line);
    let spare = usize::from(area.width).saturating_sub(width);
    let indent = match line.alignment {
        None | Some(Alignment::Left) => 0,
        Some(Alignment::Center) => spare / 2,
        Some(Alignment::Right) => spare,
    };
    let covered = columns(area, indent, width);
    if !covered.is_empty() {
        buffer.set_line(covered.x, covered.y, line, covered.width);
    }
    covered
}

/// The width of a panel that [`Screen::overlay`] opens over an area.
fn overlay_width(area: Rect) -> u16 {
    /// Longer lines of text are hard to read.
    const WIDEST: u16 = 88;
    area.width.min(WIDEST)
}

/// The room for text in a panel that [`Screen::overlay`] opens over an area.
pub fn overlay_room(area: Rect) -> usize {
    /// A border and a margin on each side.
    const EDGES: u16 = 4;
    overlay_width(area).saturating_sub(EDGES).into()
}

/// One row of an area, or an empty area if there is no such row.
pub fn row(area: Rect, index: usize) -> Rect {
    rows(area, index, 1)
}

/// Some rows of an area, as far as it has them.
pub fn rows(area: Rect, first: usize, count: usize) -> Rect {
    let first = first.min(area.height.into());
    let height = count.min(usize::from(area.height) - first) as u16;
    Rect {
        y: area.y + first as u16,
        height,
        ..area
    }
}

/// Some columns of an area, as far as it has them.
pub fn columns(area: Rect, first: usize, count: usize) -> Rect {
    let first = first.min(area.width.into());
    let width = count.min(usize::from(area.width) - first) as u16;
    Rect {
        x: area.x + first as u16,
        width,
        ..area
    }
}

/// An area without a column of margin on each side.
pub fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// The `room` items of a list of `count` that keep `focus` near the middle.
pub fn window(focus: usize, count: usize, room: usize) -> Range<usize> {
    let first = focus
        .saturating_sub(room / 2)
        .min(count.saturating_sub(room));
    first..count.min(first + room)
}
