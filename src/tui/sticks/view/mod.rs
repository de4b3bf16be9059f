//! The Sticks tab's layout and its verdict. Each panel has a file of its own.

mod caption;
mod column;
pub mod editor;
pub mod gallery;
mod geometry;
mod line;
mod patterns;
mod ring;
mod scene;
mod stick;
mod why;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::sticks::Position;

pub use self::scene::{Answers, Focus, Remark, Scene, Screen, Target};
use crate::phrases::sticks as phrases;

use crate::tui::ui::screen::{padded, rows};
use crate::tui::ui::shell::Notice;
use crate::tui::ui::text::wrap;

/// The rows of a panel's border, and the columns of its border and margins.
const BORDER_ROWS: u16 = 2;
const BORDER_COLUMNS: u16 = 4;
/// The narrowest column of panels beside the ring.
const NARROWEST_COLUMN: u16 = 35;
/// The width of the column at 80×24, which the panels are designed for, and the most that they can use.
const USUAL_COLUMN: u16 = 38;
const WIDEST_COLUMN: u16 = 90;
/// With fewer rows than this, the column has no room for borders.
const LOWEST_COLUMN: u16 = 9;

/// The areas of the ring and of the column of panels: side by side, one above the other, or with the ring unrolled.
fn split(area: Rect) -> [Rect; 2] {
    let least = geometry::SMALLEST_PANEL;
    if area.width >= least.width + NARROWEST_COLUMN && area.height >= least.height {
        let wanted = geometry::panel_width(area.height)
            .min(area.width - USUAL_COLUMN.max(area.width * 2 / 5));
        let width = wanted
            .max(least.width)
            .max(area.width.saturating_sub(WIDEST_COLUMN));
        Layout::horizontal([Length(width), Fill(1)]).areas(area)
    } else if area.height >= least.height + LOWEST_COLUMN {
        let height = (area.width / 2).min(area.height * 3 / 5).max(least.height);
        Layout::vertical([Length(height), Fill(1)]).areas(area)
    } else {
        Layout::vertical([Length(geometry::UNROLLED_HEIGHT), Fill(1)]).areas(area)
    }
}

/// Draws the ring and the panels about a position, and returns the verdict for the header.
pub fn draw(scene: &Scene, focus: Focus, screen: &mut Screen, area: Rect) -> Line<'static> {
    let [ring_area, column] = split(area);
    ring::draw(
        &ring::of_position(scene, focus, screen.theme),
        screen,
        ring_area,
    );
    if column.height < LOWEST_COLUMN {
        let below = patterns::draw_without_border(scene, focus, screen, column);
        why::draw_without_border(scene, focus, screen, below);
    } else {
        column::draw(scene, focus, screen, column);
    }
    verdict(scene, scene.position, scene.played.len(), screen)
}

/// The result of the whole game, with perfect play from a position after `played` turns.
fn verdict(scene: &Scene, position: Position, played: usize, screen: &Screen) -> Line<'static> {
    /// A narrower header has room only for the result.
    const ROOM_FOR_CONDITION: u16 = 60;
    let result = match (position.winner(), scene.answers) {
        (Some(winner), _) => screen
            .theme
            .with_names(&format!("{winner} has won on turn {played}"))
            .bold(),
        (None, None) => screen.faint("answers hidden").into(),
        (None, Some(answers)) => match answers.facts.outcome(position) {
            Some(outcome) => {
                let mut result = screen
                    .theme
                    .with_names(&phrases::result(outcome, played))
                    .bold();
                if screen.buffer.area.width >= ROOM_FOR_CONDITION {
                    result
                        .spans
                        .insert(0, screen.faint("best play: ").not_bold());
                }
                result
            }
            None => Line::default(),
        },
    };
    let mut spans = Vec::new();
    if let Some(share) = scene.progress {
        spans = screen.theme.progress("solving", share);
        spans.push("  ".into());
    }
    spans.extend(
        result
            .spans
            .into_iter()
            .map(|span| Span::styled(span.content, result.style.patch(span.style))),
    );
    Line::from(spans)
}

/// Draws a notice over the bottom of the tab.
pub fn draw_notice(notice: &Notice, screen: &mut Screen, area: Rect) {
    let lines = wrap(notice.text(), padded(area).width.into());
    let bottom = rows(
        area,
        usize::from(area.height).saturating_sub(lines.len()),
        usize::MAX,
    );
    for (text, place) in lines.into_iter().zip(bottom.rows()) {
        screen.line(
            place,
            Span::styled(" ".repeat(place.width.into()), Style::reset()),
        );
        screen.line(
            padded(place),
            Span::styled(text, notice.style(screen.theme)),
        );
    }
}
