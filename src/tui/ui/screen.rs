//! What views draw on. Everything is clipped to its area, so that no size of terminal can cause a panic.

use std::borrow::Cow;
use std::ops::Range;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Margin, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    Clear, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
};
use ringnim::Player;

use super::animation::Moment;
use super::context::Context;
use super::target::Target;
use super::text::{clip, line_width, wrap};
use super::theme::Theme;

/// Ratatui's buffer, and what a frame has besides its cells.
pub struct Screen<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub now: Instant,
    /// There is one while a move is animated.
    pub moment: Option<Moment>,
    /// Who wins, for the header, if that is known and shown.
    pub verdict: Option<Line<'static>>,
    /// What the mouse can point at. Later targets lie on top of earlier ones.
    pub targets: Vec<(Rect, Target)>,
    /// Where the terminal's cursor stands. A screen reader follows it.
    pub cursor: Option<Position>,
}

impl<'a> Screen<'a> {
    pub fn new(buffer: &'a mut Buffer, context: &Context) -> Screen<'a> {
        Screen {
            buffer,
            theme: context.theme,
            now: context.now,
            moment: context.animation.frame(context.now).map(|(it, _)| it),
            verdict: None,
            cursor: None,
            targets: Vec::new(),
        }
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buffer);
    }

    /// Records what an area shows, for the mouse.
    pub fn target(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }

    /// Draws a title with a rule after it, and returns the area below.
    pub fn heading<'t>(&mut self, area: Rect, title: impl Into<Line<'t>>) -> Rect {
        let title = self.line(area, title.into().bold());
        let rule = Span::styled("─".repeat(area.width.into()), self.theme.rule());
        self.put(area, usize::from(title.width) + 1, rule);
        rows(area, 1, usize::MAX)
    }

    /// Marks a row as the selected one, with a band and an arrow in the margin to its left, and rests the cursor there.
    pub fn select(&mut self, place: Rect) {
        let place = row(place, 0).outer(Margin::new(1, 0));
        let place = place.intersection(self.buffer.area);
        self.buffer.set_style(place, self.theme.band());
        self.line(place, Span::styled("▸", self.theme.key()));
        self.cursor = (!place.is_empty()).then(|| place.as_position());
    }

    /// Fades an area, and clears its foot for a heading, some text, and this many rows, which it returns. Nothing under
    /// it takes clicks.
    pub fn popup(&mut self, area: Rect, title: &str, text: &str, row_count: usize) -> Rect {
        self.targets.retain(|(place, _)| !place.intersects(area));
        self.cursor = None;
        self.buffer
            .set_style(area, Style::reset().patch(self.theme.rule()));
        let sheet = popup_area(area, wrap(text, popup_room(area)).len() + row_count);
        let with_margin = sheet.outer(Margin::new(area.width, 1));
        self.render(Clear, with_margin.intersection(area));
        let below = self.heading(sheet, clip(title, sheet.width.into()));
        self.prose(below, text, Style::new())
    }

    /// Draws a scrollbar in the margin to the right of an area, unless that shows all of `count` rows.
    pub fn scrollbar(&mut self, area: Rect, first_shown: usize, count: usize) {
        let hidden = count.saturating_sub(area.height.into());
        let track = area.outer(Margin::new(1, 0));
        let track = track.intersection(self.buffer.area);
        if hidden == 0 || track.is_empty() {
            return;
        }
        let scrollbar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(Some("│"))
            .track_style(self.theme.rule())
            .thumb_symbol("┃")
            .thumb_style(self.theme.faint());
        let mut state = ScrollbarState::new(hidden + 1).position(first_shown);
        scrollbar.render(track, self.buffer, &mut state);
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

/// Draws on the first row of an area, and returns the part that it covers. Ratatui aligns a line by a width that is
/// too small for some symbols.
pub fn draw_line(buffer: &mut Buffer, area: Rect, line: &Line) -> Rect {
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

/// The heading and the rows that [`Screen::popup`] draws at the foot of an area.
pub fn popup_area(area: Rect, row_count: usize) -> Rect {
    /// Longer lines of text are hard to read.
    const WIDEST: u16 = 100;
    let column = area.inner(Margin::new(2, 0));
    let column = column.centered_horizontally(Constraint::Max(WIDEST));
    // The last row is left empty, if there is room.
    let above = usize::from(area.height).saturating_sub(row_count.saturating_add(2));
    rows(column, above, row_count.saturating_add(1))
}

/// The columns for text in a popup over an area.
pub fn popup_room(area: Rect) -> usize {
    popup_area(area, 1).width.into()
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
