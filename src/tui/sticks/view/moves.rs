//! The grid of every move, pattern by rotation, with its value.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use ringnim::sticks::{Ending, Move, Rotation, Stick};

use super::short;
use crate::tui::action::Action;
use crate::tui::screen::{Screen, row, window};
use crate::tui::sticks::state::SticksTab;

/// The columns before the cells, for the rotation with which a row starts.
const GUTTER: usize = 2;

/// A cell's width, and the cells in a row, for a panel of this width.
fn cells(tab: &SticksTab, width: u16) -> (usize, usize) {
    let position = tab.study().position();
    let two_digits = !tab.conceals()
        && tab
            .table()
            .is_some_and(|table| table.values(position).any(|(_, value)| value.turns > 9));
    let (narrowest, room) = (
        3 + usize::from(two_digits),
        usize::from(width).saturating_sub(2 + GUTTER),
    );
    let per_row = [24, 12, 8]
        .into_iter()
        .find(|count| count * narrowest <= room)
        .unwrap_or(6);
    ((room / per_row).clamp(narrowest, 5), per_row)
}

/// The height at which a panel of this width shows every pattern.
pub fn height(tab: &SticksTab, width: u16) -> u16 {
    let rows = tab.study().puzzle().patterns().len() * (1 + Stick::COUNT / cells(tab, width).1);
    u16::try_from(rows + 2).unwrap_or(u16::MAX)
}

pub fn draw(tab: &SticksTab, screen: &mut Screen, area: Rect) {
    let (puzzle, position) = (tab.study().puzzle(), tab.study().position());
    if position.ending().is_some() {
        let inside = screen.panel(area, "Moves");
        return screen.line(inside, screen.faint(" The game is over."));
    }
    let count = puzzle.patterns().len();
    let (cell_width, per_row) = cells(tab, area.width);
    let rows_each = 1 + Stick::COUNT / per_row;
    let shown = window(
        tab.selected.pattern,
        count,
        (usize::from(area.height - 2) / rows_each).max(1),
    );
    let range = if shown.len() < count {
        format!(", pattern {} of 0-{}", tab.selected.pattern, count - 1)
    } else {
        String::new()
    };
    let inside = screen.panel(area, &format!("{}'s moves{range}", position.mover()));
    screen.legend(
        area,
        if tab.conceals() {
            "· empty  = same effect"
        } else {
            "· empty  ! backfire  = same effect"
        },
    );
    screen.on_wheel(area, Action::Select);

    let table = tab.table().filter(|_| !tab.conceals());
    let best = tab.outcome_at(tab.study().turn());
    let effect = |pair: Move| puzzle.hits(pair) - position.down();
    for (index, pattern) in shown.enumerate() {
        let chosen = pattern == tab.selected.pattern;
        let heading = row(inside, index * rows_each);
        let name = format!(
            " {:<10} ",
            if count > 100 {
                format!("pat. {pattern}")
            } else {
                format!("pattern {pattern}")
            }
        );
        let style = if chosen {
            Style::new().bold()
        } else {
            screen.theme.faint()
        };
        screen.line(
            heading,
            Span::styled(name + &puzzle.patterns()[pattern].spell('●', '·'), style),
        );
        for rotation in Rotation::all() {
            let (pair, place) = (
                Move { pattern, rotation },
                row(inside, index * rows_each + 1 + rotation.places() / per_row),
            );
            if rotation.places() % per_row == 0 && table.is_some() {
                screen.put(
                    place,
                    0,
                    screen.faint(format!("{:>GUTTER$}", rotation.places())),
                );
            }
            let value = table.and_then(|table| table.value(position, pair));
            let mark = match puzzle
                .play(position, pair)
                .ok()
                .and_then(|next| next.ending())
            {
                _ if pair == tab.selected => ">",
                Some(Ending::EmptyMove) => "·",
                _ if effect(pair) == effect(tab.selected) => "=",
                Some(Ending::Backfire) if !tab.conceals() => "!",
                _ => " ",
            };
            let (text, style) = match value {
                Some(value) if Some(value) == best => (
                    short(value),
                    screen.theme.player(value.winner).bold().underlined(),
                ),
                Some(value) => (short(value), screen.theme.player(value.winner)),
                None => (format!("{:>2}", rotation.places()), screen.theme.faint()),
            };
            let style = if pair == tab.selected {
                style.patch(screen.theme.selected())
            } else {
                style
            };
            let column = GUTTER + rotation.places() % per_row * cell_width;
            let cell = screen.put(place, column, vec![mark.bold(), Span::styled(text, style)]);
            screen.on_click(cell, Action::Choose(pair));
        }
    }
}
