//! The screen of a position, and its verdict.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::sticks::Position;

use super::layout::{LOWEST_COLUMN, split};
use super::scene::{Answers, Focus, Scene};
use super::{column, patterns, ring, why};
use crate::tui::ui::screen::{Screen, padded};

/// Draws the ring and the panels about a position, and gives the header its verdict.
pub fn draw(scene: &Scene, focus: Focus, screen: &mut Screen, area: Rect) {
    let [ring_area, column] = split(area);
    ring::of_position(scene, focus, screen.theme).draw(screen, ring_area);
    if column.height < LOWEST_COLUMN {
        let below = patterns::draw_without_border(scene, focus, screen, column);
        why::Panel::new(scene, focus, padded(below).width).draw_without_border(screen, below);
    } else {
        column::draw(scene, focus, screen, column);
    }
    let played = scene.played.len();
    screen.verdict = match (focus, scene.answers) {
        (Focus::Choosing(pair), Some(answers)) => {
            let outcome = answers.facts.outcome(scene.after(pair));
            let result = outcome.map(|outcome| outcome.result(played + 1));
            header(scene, &format!("after {pair}: "), result, screen)
        }
        (_, Some(answers)) if has_left_best_play(scene, answers, focus) => {
            let result = scene.outcome().map(|outcome| outcome.result(played));
            header(scene, "from here: ", result, screen)
        }
        _ => verdict(scene, scene.position, played, screen),
    };
}

/// Whether the game goes on from a position of a variation or of a proof.
fn has_left_best_play(scene: &Scene, answers: Answers, focus: Focus) -> bool {
    let is_on_main_line = answers
        .facts
        .line(Position::START)
        .is_none_or(|line| line.moves.starts_with(scene.played));
    scene.position.ending().is_none() && (!is_on_main_line || matches!(focus, Focus::Walking(_)))
}

/// The result of the whole game, with perfect play from a position after `played` turns.
pub fn verdict(scene: &Scene, position: Position, played: usize, screen: &Screen) -> Line<'static> {
    match (position.winner(), scene.answers) {
        (Some(winner), _) => header(
            scene,
            "",
            Some(format!("{winner} has won on turn {played}")),
            screen,
        ),
        (None, None) => {
            let mut line = header(scene, "", None, screen);
            line.push_span(screen.faint("answers hidden"));
            line
        }
        (None, Some(answers)) => {
            let outcome = answers.facts.outcome(position);
            header(
                scene,
                "best play: ",
                outcome.map(|outcome| outcome.result(played)),
                screen,
            )
        }
    }
}

/// The solver's progress, and a result with its condition.
fn header(
    scene: &Scene,
    condition: &str,
    result: Option<String>,
    screen: &Screen,
) -> Line<'static> {
    /// A narrower header has room only for the result.
    const ROOM_FOR_CONDITION: u16 = 60;
    let mut line = Line::default();
    if let Some(share) = scene.progress {
        line.extend(screen.theme.progress("solving", share));
        line.push_span("  ");
    }
    if let Some(result) = result {
        if screen.buffer.area.width >= ROOM_FOR_CONDITION {
            line.push_span(screen.faint(condition.to_owned()));
        }
        line.extend(screen.theme.with_names(&result).into_iter().map(Span::bold));
    }
    line
}
