//! The slides of a game so far.

use ratatui::layout::Rect;
use ratatui::text::Span;
use ringnim::Player;

use super::layout::{BORDER_ROWS, List, Priority};
use super::scene::Answers;
use crate::phrases::chess as phrases;
use crate::tui::chess::playout::{Playout, Turn};
use crate::tui::ui::screen::{Screen, rows, window};
use crate::tui::ui::text::wrap;

pub fn needs(playout: &Playout) -> List {
    /// The border, the turn's number, the player, the arrow and the mark of a mistake.
    const FIXED: usize = 23;
    List {
        width: FIXED + 2 * playout.cells.to_string().len().max(2),
        height: BORDER_ROWS + playout.turns().len().max(1),
        priority: Priority::Usual,
        has_strip: false,
    }
}

/// Which slides were mistakes is an answer.
pub fn draw(screen: &mut Screen, area: Rect, turns: &[Turn], answers: Option<&Answers>) {
    let inside = screen.panel(area, "Game");
    if turns.is_empty() {
        screen.line(inside, "No slide yet.");
        let below = rows(inside, 2, usize::MAX);
        if wrap(phrases::MOVE, below.width.into()).len() <= below.height.into() {
            screen.prose(below, phrases::MOVE, screen.theme.faint());
        }
    }
    for (index, place) in window(turns.len(), turns.len(), inside.height.into()).zip(inside.rows())
    {
        let (Turn { slide, is_mistake }, player) = (turns[index], Player::after(index));
        let mut line = vec![
            screen.faint(format!("{:>2} ", index + 1)),
            Span::styled(format!("{player:<6}"), screen.theme.player(player)),
            format!("{} to {}", slide.cell, slide.cell.0 - slide.distance).into(),
        ];
        if is_mistake && answers.is_some() {
            line.push(Span::styled(" ??", screen.theme.warning()));
            screen.legend(area, "?? a mistake");
        }
        screen.line(place, line);
    }
}
