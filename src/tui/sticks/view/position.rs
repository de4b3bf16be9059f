//! The screen of a position, and its verdict.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::sticks::Position;

use super::layout::{LOWEST_COLUMN, split};
use super::scene::{Focus, Scene};
use super::{column, patterns, ring, why};
use crate::phrases::sticks as phrases;
use crate::tui::ui::screen::Screen;

/// Draws the ring and the panels about a position, and gives the header its verdict.
pub fn draw(scene: &Scene, focus: Focus, screen: &mut Screen, area: Rect) {
    let [ring_area, column] = split(area);
    ring::of_position(scene, focus, screen.theme).draw(screen, ring_area);
    if column.height < LOWEST_COLUMN {
        let below = patterns::draw_without_border(scene, focus, screen, column);
        why::draw_without_border(scene, focus, screen, below);
    } else {
        column::draw(scene, focus, screen, column);
    }
    screen.verdict = verdict(scene, scene.position, scene.played.len(), screen);
}

/// The result of the whole game, with perfect play from a position after `played` turns.
pub fn verdict(scene: &Scene, position: Position, played: usize, screen: &Screen) -> Line<'static> {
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
