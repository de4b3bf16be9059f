//! The winners of the whole script in one row, where the list cannot show them all.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::Player;

use super::operations::{self, Winners};
use super::target::Target;
use crate::tui::chess::work::Work;
use crate::tui::ui::screen::{Screen, columns};
use crate::tui::ui::text::line_width;

/// The strip keeps this many columns before the operation is spelled out beside it.
const NARROWEST: usize = 20;

/// Without a list above it, the strip also says which operation this is.
pub fn draw(
    screen: &mut Screen,
    area: Rect,
    work: &Work,
    winners: Option<Winners>,
    has_list: bool,
) {
    let winners = winners.filter(|_| work.revision.last_step() > 0);
    let mut label = Line::default();
    if !has_list {
        label.push_span(operations::title(work).bold());
        let mut longer = label.clone();
        longer.push_span(": ");
        longer.extend(operations::spelled(
            work.revision.operation(work.step),
            screen.theme,
        ));
        if line_width(&longer) + NARROWEST <= area.width.into() {
            label = longer;
        }
        label.push_span("  ");
    }
    if winners.is_some() {
        label.push_span(screen.faint("winners "));
    }
    let used = screen.line(area, label).width;
    if let Some(winners) = winners {
        draw_letters(screen, columns(area, used.into(), usize::MAX), winners);
    }
}

/// A column stands for one step if there is room, and otherwise for several.
fn draw_letters(screen: &mut Screen, area: Rect, Winners { timeline, rule, .. }: Winners) {
    /// A letter between brackets.
    const ROOMY: usize = 3;
    let (steps, room) = (timeline.last_step() + 1, usize::from(area.width));
    let pitch = if steps * ROOMY <= room { ROOMY } else { 1 };
    let count = steps.min(room);
    for index in 0..count {
        let group = index * steps / count..(index + 1) * steps / count;
        let alice_wins = timeline.alice_wins(group.clone(), rule);
        let winner = if 2 * alice_wins >= group.len() {
            Player::Alice
        } else {
            Player::Bob
        };
        let is_unanimous = alice_wins == 0 || alice_wins == group.len();
        let letter = if is_unanimous {
            winner.letter()
        } else {
            winner.letter().to_ascii_lowercase()
        };
        let style = screen.theme.player(winner);
        let span = match (group.contains(&timeline.step()), pitch) {
            (true, ROOMY) => Span::styled(format!("[{letter}]"), style.bold()),
            (true, _) => Span::styled(letter.to_string(), style.patch(screen.theme.selected())),
            (false, _) => Span::styled(format!("{letter:^pitch$}"), style),
        };
        let place = screen.put(area, index * pitch, span);
        screen.target(place, Target::Step(group.start));
    }
}
