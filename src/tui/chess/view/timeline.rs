//! The operations with their winners, the strip over the whole script, and the moves of a game.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ringnim::Player;
use ringnim::chess::{Operation, Slide};

use super::label;
use crate::tui::action::Action;
use crate::tui::chess::state::{ChessTab, Duel};
use crate::tui::screen::{Screen, clip, columns, row, window};

pub fn operations(tab: &ChessTab, screen: &mut Screen, area: Rect) {
    let (timeline, rule) = (tab.timeline(), tab.rule());
    let inside = screen.panel(area, "Operations");
    screen.on_wheel(area, Action::Step);
    // A wide list numbers its operations, for `goto op`.
    let digits = if inside.width >= 36 {
        1 + timeline.last_step().to_string().len()
    } else {
        0
    };
    let numbers = columns(inside, 0, digits);
    let inside = columns(inside, digits + usize::from(digits > 0), usize::MAX);
    let room = usize::from(inside.width) - 10;
    for (index, step) in window(
        timeline.step(),
        timeline.last_step() + 1,
        inside.height.into(),
    )
    .enumerate()
    {
        let text = match step
            .checked_sub(1)
            .map(|index| &timeline.script().operations()[index])
        {
            None => "start".to_owned(),
            Some(Operation::Insert(piece)) => format!("1 {} {}", piece.cell, label(&piece.color)),
            Some(delete) => delete.to_string(),
        };
        let (marker, style) = match step.cmp(&timeline.step()) {
            std::cmp::Ordering::Less => (' ', Style::new()),
            std::cmp::Ordering::Equal => ('>', screen.theme.selected()),
            std::cmp::Ordering::Greater => (' ', screen.theme.faint()),
        };
        let (place, winner) = (row(inside, index), timeline.winner(step, rule));
        screen.line(
            row(numbers, index),
            screen.faint(format!("{step:>digits$}")),
        );
        screen.line(
            place,
            Span::styled(format!("{marker} {}", clip(&text, room)), style),
        );
        if !tab.hidden {
            let differs = if timeline.winner(step, rule.other()) == winner {
                ""
            } else {
                "≠"
            };
            screen.put(
                place,
                room + 3,
                vec![
                    Span::styled(format!("{winner:<6}"), screen.theme.player(winner)),
                    Span::styled(differs, screen.theme.warning()),
                ],
            );
        }
        screen.on_click(place, Action::GoTo(step));
    }
}

/// The place in the script, and the winner over all of it. Each column covers an equal share of the steps.
pub fn strip(tab: &ChessTab, screen: &mut Screen, area: Rect) {
    let timeline = tab.timeline();
    let (steps, last) = (timeline.last_step() + 1, timeline.last_step());
    screen.line(
        area,
        Span::styled(
            format!("operation {}/{last}", timeline.step()),
            Style::new().bold(),
        ),
    );
    screen.on_wheel(area, Action::Step);
    let bar = columns(
        area,
        "operation /  ".len() + 2 * last.to_string().len(),
        usize::MAX,
    );
    let count = usize::from(bar.width).min(steps);
    let pitch = (usize::from(bar.width) / steps).clamp(1, 3);
    for index in 0..count {
        let covered = index * steps / count..(index + 1) * steps / count;
        let (letter, style) = match timeline.alice_wins(covered.clone(), tab.rule()) {
            _ if tab.hidden => ('·', screen.theme.faint()),
            0 => ('B', screen.theme.player(Player::Bob)),
            wins if wins == covered.len() => ('A', screen.theme.player(Player::Alice)),
            wins if 2 * wins >= covered.len() => ('a', screen.theme.player(Player::Alice)),
            _ => ('b', screen.theme.player(Player::Bob)),
        };
        let current = covered.contains(&timeline.step());
        let text = if current && pitch == 3 {
            format!("[{letter}]")
        } else {
            format!("{letter:^pitch$}")
        };
        let place = screen.put(
            bar,
            index * pitch,
            Span::styled(
                text,
                if current {
                    style.patch(screen.theme.selected())
                } else {
                    style
                },
            ),
        );
        screen.on_click(place, Action::GoTo(covered.start));
    }
}

/// The latest moves of a game.
pub fn moves(duel: &Duel, screen: &mut Screen, area: Rect) {
    let inside = screen.panel(area, "Game");
    let played = duel.game.history().len();
    if played == 0 {
        screen.line(inside, screen.faint(" No move yet."));
    }
    let shown = played.min(inside.height.into());
    for (back, Slide { cell, distance }) in duel.game.history().rev().take(shown).enumerate() {
        let (turn, slide) = (played - back, format!("{cell} → {}", cell.0 - distance));
        let mover = Player::after(turn - 1);
        let style = screen.theme.player(mover);
        let line = match slide.chars().count() + 10 <= inside.width.into() {
            true => vec![
                screen.faint(format!("{turn:>3} ")),
                Span::styled(format!("{mover:<6}"), style),
                slide.into(),
            ],
            false => vec![
                Span::styled(format!("{} ", mover.letter()), style),
                clip(&slide.replace(' ', ""), usize::from(inside.width) - 2).into(),
            ],
        };
        screen.line(row(inside, shown - 1 - back), line);
    }
}
