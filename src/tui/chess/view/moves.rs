//! The slides of a game so far.

use ratatui::layout::Rect;
use ratatui::text::Span;
use ringnim::Player;

use crate::phrases::chess::MOVE;
use crate::tui::chess::playout::{Playout, Turn};
use crate::tui::ui::screen::{Screen, window};
use crate::tui::ui::text::wrap;
use crate::tui::ui::visibility::Visibility;

pub fn width(playout: &Playout) -> usize {
    /// The border, the turn's number, the player, the word between the cells and the mark of a mistake.
    const FIXED: usize = 19;
    FIXED + 2 * playout.cells.to_string().len()
}

/// Which slides were mistakes is an answer. Before the first slide, it says what a slide is.
pub fn draw(screen: &mut Screen, area: Rect, turns: &[Turn], visibility: Visibility) {
    let inside = screen.panel(area, "Slides");
    if turns.is_empty() {
        let fits = wrap(MOVE, inside.width.into()).len() <= inside.height.into();
        screen.prose(
            inside,
            if fits { MOVE } else { "None yet." },
            screen.theme.faint(),
        );
    }
    for (index, place) in window(turns.len(), turns.len(), inside.height.into()).zip(inside.rows())
    {
        let (
            Turn {
                shift, is_mistake, ..
            },
            player,
        ) = (turns[index], Player::after(index));
        let mut line = vec![
            screen.faint(format!("{:>2} ", index + 1)),
            Span::styled(format!("{player:<6}"), screen.theme.player(player)),
            format!("{} to {}", shift.slide.cell, shift.landing()).into(),
        ];
        if is_mistake && visibility == Visibility::Shown {
            line.push(Span::styled("?", screen.theme.warning()));
            screen.legend(area, "? mistake");
        }
        screen.line(place, line);
    }
}
