//! The current line, move by move, and the graph of its values.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::sticks::{Concession, Outcome};

use super::short;
use crate::tui::action::Action;
use crate::tui::screen::{Screen, clip, columns, padded, row, window};
use crate::tui::sticks::state::SticksTab;
use crate::tui::sticks::why;

pub fn draw(tab: &SticksTab, screen: &mut Screen, area: Rect) {
    let (study, conceals) = (tab.study(), tab.conceals());
    let title = match (study.current(), study.lines().len() - 1) {
        _ if conceals => "Moves played".to_owned(),
        (0, 0) => "Optimal line".to_owned(),
        (0, 1) => "Optimal line, and 1 branch".to_owned(),
        (0, branches) => format!("Optimal line, and {branches} branches"),
        (current, branches) => format!("Variation {current} of {branches}"),
    };
    let inside = screen.panel(area, &title);
    screen.on_wheel(area, Action::Step);
    let moves = &study.line()[..if conceals { study.turn() } else { study.line().len() }];
    let pair_width = moves.iter().map(|pair| pair.to_string().len()).max().unwrap_or(6) + 2;
    let fells_width = usize::from(inside.width).saturating_sub(11 + pair_width + 4);

    // Row 0 is the start, which doubles as the heading.
    let shown = window(study.turn(), moves.len() + 1, inside.height.into());
    if shown.end <= moves.len() {
        screen.legend(area, &format!("↓ {} more", moves.len() + 1 - shown.end));
    }
    for (index, turn) in shown.enumerate() {
        let current = turn == study.turn();
        let mut spans = vec![Span::styled(
            format!("{}{turn:>2}", if current { '>' } else { ' ' }),
            if current { screen.theme.selected() } else { screen.theme.faint() },
        )];
        let mut value = tab.outcome_at(turn.saturating_sub(1));
        match turn.checked_sub(1) {
            None => spans.push(screen.faint(format!(" start {:pair_width$} fells", ""))),
            Some(before) => {
                let (pair, mover) = (moves[before], Player::after(before));
                let mark = if conceals { "" } else { mark(tab, before) };
                let branches = !conceals
                    && study.lines().iter().any(|line| {
                        line.starts_with(&moves[..before]) && line.get(before).is_some_and(|&other| other != pair)
                    });
                let fells = why::list(study.puzzle().hits(pair) - study.position_at(before).down());
                let ahead = if turn > study.turn() { screen.theme.faint() } else { Style::new() };
                spans.extend([
                    Span::styled(if branches { "+" } else { " " }, screen.theme.key()),
                    Span::styled(format!("{mover:<6}"), screen.theme.player(mover)),
                    if current { pair.to_string().bold() } else { pair.to_string().into() },
                    Span::styled(format!("{mark:<0$} ", pair_width - pair.to_string().len()), screen.theme.warning()),
                    Span::styled(clip(&fells, fells_width), ahead),
                ]);
                value = tab.outcome_at(turn).map(|after| Outcome { turns: after.turns + 1, ..after });
            }
        }
        let place = row(inside, index);
        screen.line(place, spans);
        if let Some(value) = value.filter(|_| !conceals && turn > 0) {
            screen.line(
                padded(place),
                Line::from(Span::styled(short(value), screen.theme.player(value.winner))).right_aligned(),
            );
        }
        screen.on_click(place, Action::GoTo(turn));
    }
}

/// How the line's move after this many others falls short of the optimal one.
fn mark(tab: &SticksTab, turn: usize) -> &'static str {
    let study = tab.study();
    let off_tie_break = || {
        tab.table()
            .and_then(|table| table.best(study.position_at(turn)))
            .is_some_and(|(best, _)| best != study.line()[turn])
    };
    match tab.concession_at(turn) {
        Some(Concession::ThrowsWin) => "??",
        Some(_) => "?",
        None if study.current() != 0 && off_tie_break() => "~",
        None => "",
    }
}

/// For each position of the line, a bar in its winner's band, as tall as the turns that are left.
pub fn graph(tab: &SticksTab, screen: &mut Screen, area: Rect) {
    let inside = padded(screen.panel(area, "Who wins, and turns left"));
    let band = usize::from(inside.height - 1) / 2;
    let values: Vec<Outcome> = (0..=tab.study().line().len()).map_while(|turn| tab.outcome_at(turn)).collect();
    let longest = values.iter().map(|value| usize::from(value.turns)).max().unwrap_or(0).max(1);
    for player in [Player::Alice, Player::Bob] {
        screen.line(row(inside, band * (player as usize + 1) - 1), screen.name(player));
    }
    let plot = columns(inside, 6, usize::MAX);
    let pitch = (usize::from(plot.width) / values.len().max(1)).clamp(1, 6);
    for (turn, value) in values.iter().enumerate() {
        let column = columns(plot, turn * pitch, (pitch - 1).max(1));
        let eighths = (usize::from(value.turns) * 8 * band / longest).max(1);
        for level in 0..eighths.div_ceil(8) {
            let bar =
                ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"][(eighths - 8 * level).min(8) - 1].repeat(column.width.into());
            screen.line(
                row(column, band * (value.winner as usize + 1) - 1 - level),
                Span::styled(bar, screen.theme.player(value.winner)),
            );
        }
        let current = turn == tab.study().turn();
        let label = match (pitch >= 3, current) {
            (true, true) => Span::styled(value.turns.to_string(), screen.theme.selected()),
            (true, false) => screen.faint(value.turns.to_string()),
            (false, true) => Span::raw("▲"),
            (false, false) => Span::raw(""),
        };
        screen.line(row(column, 2 * band), Line::from(label).centered());
        screen.on_click(column, Action::GoTo(turn));
    }
}
