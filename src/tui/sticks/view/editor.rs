//! The editor's panels: the draft as rows of 24, and what the solver makes of it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ringnim::Player;
use ringnim::sticks::{Move, Stick};

use crate::tui::action::Action;
use crate::tui::screen::{Screen, padded, row, window};
use crate::tui::sticks::state::{Cursor, SticksTab};

const NAME: usize = 13;

pub fn draw(tab: &SticksTab, cursor: Cursor, screen: &mut Screen, area: Rect) {
    let [list, result] =
        Layout::vertical([Fill(1), Length(if area.height >= 14 { 7 } else { 0 })]).areas(area);
    let rows = tab.draft().0;
    let inside = screen.panel(list, "Edit the puzzle");
    screen.legend(list, "a add  c clear  x remove a pattern");
    screen.on_wheel(list, Action::Select);
    let pitch = if usize::from(inside.width) >= NAME + 2 * Stick::COUNT {
        2
    } else {
        1
    };
    for stick in (0..Stick::COUNT).step_by(6) {
        screen.put(
            inside,
            NAME + stick * pitch,
            screen.faint(stick.to_string()),
        );
    }
    for (at, index) in window(cursor.row, rows.len(), usize::from(inside.height - 1)).enumerate() {
        let (place, chosen) = (row(inside, at + 1), index == cursor.row);
        let name = index.checked_sub(1).map_or("owners".to_owned(), |pattern| {
            format!(
                "{} {pattern}",
                if pattern < 100 { "pattern" } else { "pat." }
            )
        });
        screen.line(
            place,
            if chosen {
                Span::styled(format!("> {name}"), Style::new().bold())
            } else {
                screen.faint(format!("  {name}"))
            },
        );
        screen.on_click(place, Action::Pick(index));
        for stick in Stick::all() {
            let (symbol, style) = match (index, rows[index].contains(stick)) {
                (0, true) => ("A", screen.theme.player(Player::Alice)),
                (0, false) => ("B", screen.theme.player(Player::Bob)),
                (_, true) => ("●", Style::new()),
                (_, false) => ("·", screen.theme.faint()),
            };
            let style = if chosen && stick == cursor.stick {
                style.patch(screen.theme.selected())
            } else {
                style
            };
            let cell = screen.put(
                place,
                NAME + stick.number() * pitch,
                Span::styled(symbol, style),
            );
            if chosen {
                screen.on_click(cell, Action::Flip(stick));
            }
        }
    }

    let text = match (
        tab.work
            .draft
            .as_ref()
            .and_then(|draft| draft.puzzle().err()),
        tab.outcome_at(0),
    ) {
        (Some(error), _) => Span::styled(
            format!("This is no puzzle yet: {error}. The draft is kept."),
            screen.theme.warning(),
        ),
        _ if tab.conceals() => screen.faint("The answers are hidden."),
        (None, Some(outcome)) => format!(
            "{outcome}: {}",
            tab.study().lines()[0]
                .iter()
                .map(Move::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        )
        .into(),
        (None, None) => screen.faint("Solving…"),
    };
    let inside = screen.panel(result, "Result");
    screen.prose(padded(inside), text);
}
