//! What views draw on: the frame's buffer, clipped helpers, and a record of what each place means to the mouse.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph, Widget, Wrap};
use ringnim::Player;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::action::Action;
use super::theme::Theme;

/// What the last frame put where. Later regions lie on top.
#[derive(Default)]
pub struct Regions {
    clicks: Vec<(Rect, Action)>,
    wheels: Vec<(Rect, Wheel)>,
    /// How far the open text can scroll.
    pub scroll_limit: usize,
}

/// From notches to an action.
type Wheel = fn(isize) -> Action;

impl Regions {
    pub fn click(&self, at: Position) -> Option<Action> {
        self.clicks
            .iter()
            .rfind(|(area, _)| area.contains(at))
            .map(|&(_, action)| action)
    }

    pub fn wheel(&self, at: Position, notches: isize) -> Option<Action> {
        self.wheels
            .iter()
            .rfind(|(area, _)| area.contains(at))
            .map(|(_, action)| action(notches))
    }
}

pub struct Screen<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub regions: Regions,
    pub cursor: Option<Position>,
}

impl Screen<'_> {
    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.regions.clicks.push((area, action));
    }

    pub fn on_wheel(&mut self, area: Rect, action: Wheel) {
        self.regions.wheels.push((area, action));
    }

    /// Draws a titled border, and returns the area inside it.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let title = Span::styled(
            format!(
                " {} ",
                clip(title, usize::from(area.width.saturating_sub(4)))
            ),
            Style::reset().bold(),
        );
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.faint())
            .title(title)
            .render(area, self.buffer);
        area.inner(Margin::new(1, 1))
    }

    /// Writes a legend into the bottom border of a panel, if it fits.
    pub fn legend(&mut self, panel: Rect, text: &str) {
        self.in_border(panel, self.faint(format!(" {text} ")).into());
    }

    /// Like [`Screen::legend`], for a line with styles of its own.
    pub fn in_border(&mut self, panel: Rect, line: Line) {
        let border =
            row(panel, usize::from(panel.height.saturating_sub(1))).inner(Margin::new(1, 0));
        if line.width() <= usize::from(border.width) {
            self.line(border, line.centered());
        }
    }

    /// Draws on the first row of an area.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        line.into().render(row(area, 0), self.buffer);
    }

    /// Draws one line on each row of an area, as far as it has rows.
    pub fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = impl Into<Line<'t>>>) {
        lines
            .into_iter()
            .zip(area.rows())
            .for_each(|(line, place)| self.line(place, line));
    }

    /// Draws from a column of an area's first row, and returns the part that was covered.
    pub fn put<'t>(&mut self, area: Rect, column: usize, line: impl Into<Line<'t>>) -> Rect {
        let line = line.into();
        let part = columns(row(area, 0), column, line.width());
        line.render(part, self.buffer);
        part
    }

    /// Draws sentences, wrapped.
    pub fn prose<'t>(&mut self, area: Rect, text: impl Into<ratatui::text::Text<'t>>) {
        Paragraph::new(text)
            .wrap(Wrap { trim: true })
            .render(area, self.buffer);
    }

    /// A player's name in their color.
    pub fn name(&self, player: Player) -> Span<'static> {
        Span::styled(player.name(), self.theme.player(player)).bold()
    }

    pub fn faint<'t>(&self, text: impl Into<std::borrow::Cow<'t, str>>) -> Span<'t> {
        Span::styled(text, self.theme.faint())
    }
}

/// One row of an area, or an empty area if there is no such row.
pub fn row(area: Rect, index: usize) -> Rect {
    if index < usize::from(area.height) {
        Rect {
            y: area.y + index as u16,
            height: 1,
            ..area
        }
    } else {
        Rect::ZERO
    }
}

/// Some columns of an area, as far as it has them.
pub fn columns(area: Rect, first: usize, count: usize) -> Rect {
    let first = first.min(usize::from(area.width));
    Rect {
        x: area.x + first as u16,
        width: count.min(usize::from(area.width) - first) as u16,
        ..area
    }
}

/// An area without a column of margin on each side.
pub fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// The `room` items of a list of `count` that keep `focus` near the middle.
pub fn window(focus: usize, count: usize, room: usize) -> std::ops::Range<usize> {
    let first = focus
        .saturating_sub(room / 2)
        .min(count.saturating_sub(room));
    first..count.min(first + room)
}

/// Like [`window`], for items of different sizes. The one at `focus` is always among them.
pub fn spread<T>(
    focus: usize,
    items: &[T],
    room: usize,
    size: impl Fn(&T) -> usize,
) -> std::ops::Range<usize> {
    let (mut shown, mut used) = (focus..focus + 1, size(&items[focus]));
    let mut take = |item: Option<&T>| {
        item.map(|item| used + size(item))
            .filter(|&total| total <= room)
            .map(|total| used = total)
            .is_some()
    };
    loop {
        let (after, before) = (
            take(items.get(shown.end)),
            take(items[..shown.start].last()),
        );
        if !(after || before) {
            return shown;
        }
        shown = shown.start - usize::from(before)..shown.end + usize::from(after);
    }
}

/// The text, cut to a width with an ellipsis.
pub fn clip(text: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used <= width
    };
    let mut kept: String = text.chars().take(4 * width + 1).take_while(fits).collect();
    if kept.len() < text.len() {
        while kept.width() >= width && kept.pop().is_some() {}
        kept.push('…');
    }
    kept
}

/// Breaks a line at spaces where it can, and keeps its indentation. `Paragraph` does not tell its lines.
pub fn wrap(mut text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    while let Some((end, _)) = text
        .char_indices()
        .skip(1)
        .find(|&(at, c)| text[..at + c.len_utf8()].width() > width)
    {
        let cut = if text[end..].starts_with(' ') {
            end
        } else {
            text[..end].rfind(' ').filter(|&at| at > 0).unwrap_or(end)
        };
        lines.push(text[..cut].to_owned());
        text = text[cut..].trim_start();
    }
    lines.push(text.to_owned());
    lines
}
