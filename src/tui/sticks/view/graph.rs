//! The graph of who wins, and in how many turns, along the current line.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::sticks::Outcome;

use crate::tui::action::Action;
use crate::tui::screen::{Screen, columns, padded, row};
use crate::tui::sticks::state::SticksTab;

const BARS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// The value of each position of the line, and the most turns among them.
fn values(tab: &SticksTab) -> (Vec<Outcome>, usize) {
    let values: Vec<Outcome> = (0..=tab.study().line().len())
        .map_while(|turn| tab.outcome_at(turn))
        .collect();
    let longest = values
        .iter()
        .map(|value| usize::from(value.turns))
        .fold(1, usize::max);
    (values, longest)
}

/// For each position of the line, a bar in its winner's band, as tall as the turns that are left.
pub fn draw(tab: &SticksTab, screen: &mut Screen, area: Rect) {
    let inside = padded(screen.panel(area, "Who wins, and turns left"));
    let band = usize::from(inside.height - 1) / 2;
    let (values, longest) = values(tab);
    for player in [Player::Alice, Player::Bob] {
        screen.line(
            row(inside, band * (player as usize + 1) - 1),
            screen.name(player),
        );
    }
    let plot = columns(inside, 6, usize::MAX);
    let pitch = (usize::from(plot.width) / values.len().max(1)).clamp(1, 6);
    for (turn, value) in values.iter().enumerate() {
        let column = columns(plot, turn * pitch, (pitch - 1).max(1));
        let eighths = (usize::from(value.turns) * 8 * band / longest).max(1);
        for level in 0..eighths.div_ceil(8) {
            let bar = BARS[(eighths - 8 * level).min(8) - 1].repeat(column.width.into());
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

/// The graph in one row, in the bottom border of a panel. A letter starts each run of positions that one player wins.
pub fn draw_in_border(tab: &SticksTab, screen: &mut Screen, panel: Rect) {
    let (values, longest) = values(tab);
    let run = |run: &[Outcome]| {
        let bars: String = run
            .iter()
            .map(|value| BARS[usize::from(value.turns) * 7 / longest])
            .collect();
        Span::styled(
            format!(" {} {bars}", run[0].winner.letter()),
            screen.theme.player(run[0].winner),
        )
    };
    let line: Line = values
        .chunk_by(|a, b| a.winner == b.winner)
        .map(run)
        .chain([" ".into()])
        .collect();
    if !values.is_empty() {
        screen.in_border(panel, line);
    }
}
