//! The Sticks tab's layout, verdict and status line. Each panel has a file of its own.

mod editor;
mod graph;
mod line;
mod moves;
mod ring;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::sticks::Outcome;
use ringnim::text::counted;

use super::state::{Mode, SticksTab};
use super::why;
use crate::tui::screen::{Screen, padded};

/// The narrowest column of panels, and the smallest ring panel.
const COLUMN: u16 = 40;
const RING_WIDTH: u16 = 38;
const RING_HEIGHT: u16 = 19;

/// Draws the tab, and returns its verdict for the header.
pub fn draw(
    tab: &SticksTab,
    notice: Option<Line>,
    screen: &mut Screen,
    area: Rect,
) -> Line<'static> {
    let [body, bottom] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let [ring_area, column] = if body.width >= RING_WIDTH + COLUMN && body.height >= RING_HEIGHT {
        // A cell is twice as tall as wide. The ring gets a square, or more once the column has all that it can use.
        let ring = (2 * body.height + 4)
            .min(body.width - COLUMN.max(body.width * 3 / 8))
            .max(body.width.saturating_sub(84));
        Layout::horizontal([Length(ring), Fill(1)]).areas(body)
    } else if body.height >= RING_HEIGHT + 10 {
        Layout::vertical([Length((body.width / 2 + 1).min(body.height - 10)), Fill(1)]).areas(body)
    } else {
        [Rect::ZERO, body]
    };
    if !ring_area.is_empty() {
        ring::draw(tab, screen, ring_area);
    }
    match tab.mode {
        Mode::Edit(cursor) => editor::draw(tab, cursor, screen, column),
        _ => analysis(tab, screen, column),
    }
    screen.line(
        padded(bottom),
        notice.unwrap_or_else(|| status(tab, screen)),
    );
    verdict(tab, screen)
}

/// The heights of the line, the graph, the grid and the explanation. The grid waits to be asked for, unless there is
/// room to spare.
fn heights(tab: &SticksTab, area: Rect) -> [u16; 4] {
    let asked = tab.choosing || matches!(tab.mode, Mode::Versus(_)) && tab.conceals();
    let why = match (area.height, area.width) {
        (..15, _) => 0,
        (_, 60..) => 5,
        _ => 6,
    };
    let (room, whole_line, whole_grid) = (
        area.height - why,
        tab.study().line().len() as u16 + 3,
        moves::height(tab, area.width),
    );
    let (graph, grid) = if area.height >= 34 {
        let graph = room
            .saturating_sub(whole_line + 3)
            .saturating_sub(whole_grid)
            .clamp(7, 15)
            | 1;
        (
            graph,
            whole_grid.min((room - graph).saturating_sub(whole_line.max(8)).max(10)),
        )
    } else {
        let grid = match room {
            _ if !asked => 0,
            12.. => whole_grid.min(room - 5),
            _ => room,
        };
        (if room - grid >= whole_line + 5 { 5 } else { 0 }, grid)
    };
    let graph = if tab.conceals() { 0 } else { graph };
    [room - graph - grid, graph, grid, why]
}

fn analysis(tab: &SticksTab, screen: &mut Screen, area: Rect) {
    let areas @ [line_area, graph_area, ..] =
        Layout::vertical(heights(tab, area).map(Length)).areas::<4>(area);
    let panels: [fn(&SticksTab, &mut Screen, Rect); 4] =
        [line::draw, graph::draw, moves::draw, explanation];
    for (panel, area) in panels.into_iter().zip(areas) {
        if area.height >= 3 {
            panel(tab, screen, area);
        }
    }
    if graph_area.is_empty() && !tab.conceals() && line::is_whole(tab, line_area) {
        graph::draw_in_border(tab, screen, line_area);
    }
}

fn explanation(tab: &SticksTab, screen: &mut Screen, area: Rect) {
    let position = tab.study().position();
    let (title, text) = match (tab.mode, why::ending(position)) {
        (Mode::Versus(versus), Some(_)) => ("Review", tab.review(versus)),
        (Mode::Versus(versus), None) => {
            let fells = why::list(tab.study().puzzle().hits(tab.selected) - position.down());
            let goal = format!(
                "fell all your own sticks, but not all of {}'s",
                versus.user.opponent()
            );
            (
                "Your move",
                format!(
                    "You are {}: {goal}. Esc stops. {} would fell {fells}.",
                    versus.user, tab.selected
                ),
            )
        }
        (_, Some(ending)) => ("Game over", ending),
        _ if tab.conceals() => (
            "Why",
            "The answers are hidden. Who wins, and how? Press a to show them.".to_owned(),
        ),
        _ => (
            "Why",
            tab.table()
                .and_then(|table| why::explain(table, position, tab.selected))
                .unwrap_or_else(|| "The solver is valuing every move.".to_owned()),
        ),
    };
    let inside = screen.panel(area, title);
    screen.prose(padded(inside), text);
}

/// The result of the whole game, if both play perfectly from the current place.
fn verdict(tab: &SticksTab, screen: &Screen) -> Line<'static> {
    let turn = if matches!(tab.mode, Mode::Edit(_)) {
        0
    } else {
        tab.study().turn()
    };
    let mut spans = match tab.outcome_at(turn) {
        _ if tab.work.draft.is_some() && matches!(tab.mode, Mode::Edit(_)) => {
            vec![Span::styled("invalid draft", screen.theme.warning())]
        }
        _ if tab.conceals() => vec![screen.faint("answers hidden")],
        Some(Outcome { winner, turns }) => {
            vec![
                screen.name(winner),
                format!(" wins in {}", counted(turn + usize::from(turns), "turn")).bold(),
            ]
        }
        None => Vec::new(),
    };
    if let Some(progress) = tab.progress() {
        const BAR: usize = 12;
        let done = (progress * BAR as f64) as usize;
        let bar = [
            screen.faint("solving "),
            Span::styled("█".repeat(done), screen.theme.key()),
            screen.faint("░".repeat(BAR - done)),
        ];
        spans.splice(
            ..0,
            bar.into_iter()
                .chain([screen.faint(format!(" {:>2.0}%  ", (progress * 100.0).floor()))]),
        );
    }
    Line::from(spans)
}

/// What is being chosen, or else what has just happened.
fn status(tab: &SticksTab, screen: &Screen) -> Line<'static> {
    let (study, puzzle) = (tab.study(), tab.study().puzzle());
    let (position, turn) = (study.position(), study.turn());
    if let Some(Err(error)) = tab.work.draft.as_ref().map(|draft| draft.puzzle()) {
        let text = if matches!(tab.mode, Mode::Edit(_)) {
            format!("Invalid: {error}.")
        } else {
            "This is the last valid puzzle. Press e to finish your draft.".to_owned()
        };
        return Line::styled(text, screen.theme.warning());
    }
    let felled = |turn: usize, pair| why::list(puzzle.hits(pair) - study.position_at(turn).down());
    match (tab.mode, turn.checked_sub(1)) {
        (Mode::Edit(_), _) => Line::from(
            screen.faint("Each edit is solved at once. A click on the ring flips a stick too."),
        ),
        _ if tab.autoplay.running => Line::raw(tab.autoplay.describe()),
        _ if tab.choosing && position.ending().is_none() => Line::raw(format!(
            "{} would fell {}.",
            tab.selected,
            felled(turn, tab.selected)
        )),
        (_, Some(last)) => {
            let pair = study.line()[last];
            let rest = match tab.concession_at(last).filter(|_| !tab.conceals()) {
                Some(cost) => format!(" felled {} with {pair}, which {cost}.", felled(last, pair)),
                None => {
                    let (pattern, places) = (pair.pattern, pair.rotation.places());
                    format!(
                        " played pattern {pattern} at rotation {places} and felled {}.",
                        felled(last, pair)
                    )
                }
            };
            Line::from(vec![screen.name(Player::after(last)), rest.into()])
        }
        (_, None) => Line::raw(
            "Fell all your own sticks, but not all of your opponent's. Alice moves first.",
        ),
    }
}

/// An outcome as a cell shows it: `A4`.
fn short(outcome: Outcome) -> String {
    format!("{}{}", outcome.winner.letter(), outcome.turns)
}
