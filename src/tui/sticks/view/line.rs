//! The current line, move by move.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ringnim::Player;
use ringnim::sticks::{Concession, Move, Outcome};

use super::short;
use crate::tui::action::Action;
use crate::tui::screen::{Screen, clip, columns, row, window};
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
    let turns: Vec<Turn> = (0..if conceals {
        study.turn()
    } else {
        study.line().len()
    })
        .map(|before| Turn::new(tab, before))
        .collect();
    let rows = usize::from(inside.height) - 1;
    if is_side_by_side(turns.len(), rows) {
        side_by_side(tab, &turns, screen, inside);
    } else {
        let shown = window(study.turn(), turns.len() + 1, rows + 1);
        if shown.end <= turns.len() {
            screen.legend(area, &format!("↓ {} more", turns.len() + 1 - shown.end));
        }
        one_by_one(tab, &turns, shown, screen, inside);
    }
}

/// Whether a panel has room for all of the line.
pub fn is_whole(tab: &SticksTab, area: Rect) -> bool {
    let (moves, rows) = (
        tab.study().line().len(),
        usize::from(area.height).saturating_sub(3),
    );
    moves <= rows || is_side_by_side(moves, rows)
}

/// Whether these moves need, and fit in, two columns of these rows under the heading. A panel that the grid has
/// squeezed scrolls instead, so that opening the grid does not rearrange the line.
fn is_side_by_side(moves: usize, rows: usize) -> bool {
    rows >= 6 && (rows + 1..=2 * rows).contains(&moves)
}

/// A move of the line, as it is shown.
struct Turn {
    /// From 1.
    number: usize,
    pair: String,
    mark: &'static str,
    /// Whether another variation has a different move here.
    branches: bool,
    fells: String,
}

impl Turn {
    fn new(tab: &SticksTab, before: usize) -> Turn {
        let (study, pair) = (tab.study(), tab.study().line()[before]);
        let differs = |line: &Vec<Move>| {
            line.starts_with(&study.line()[..before])
                && line.get(before).is_some_and(|&other| other != pair)
        };
        Turn {
            number: before + 1,
            pair: pair.to_string(),
            mark: if tab.conceals() {
                ""
            } else {
                mark(tab, before)
            },
            branches: !tab.conceals() && study.lines().iter().any(differs),
            fells: why::list(study.puzzle().hits(pair) - study.position_at(before).down()),
        }
    }

    fn mover(&self) -> Player {
        Player::after(self.number - 1)
    }

    /// Draws the pair and its mark from one column, and what it fells in the others.
    fn draw(
        &self,
        tab: &SticksTab,
        look: Style,
        screen: &mut Screen,
        place: Rect,
        pair: usize,
        fells: Range<usize>,
    ) {
        let current = tab.study().turn();
        screen.put(
            place,
            NUMBER - 1,
            Span::styled(if self.branches { "+" } else { "" }, screen.theme.key()),
        );
        let look = if self.number == current {
            look.bold()
        } else {
            look
        };
        screen.put(
            place,
            pair,
            vec![
                Span::styled(&self.pair, look),
                Span::styled(self.mark, screen.theme.warning()),
            ],
        );
        let ahead = if self.number > current {
            screen.theme.faint()
        } else {
            Style::new()
        };
        screen.put(
            place,
            fells.start,
            Span::styled(clip(&self.fells, fells.len()), ahead),
        );
    }
}

/// The width of a turn's number, with the marks of the current place and of a branch.
const NUMBER: usize = 4;

/// Starts the row of the place after this many moves.
fn number(tab: &SticksTab, turn: usize, screen: &mut Screen, place: Rect) {
    let (marker, style) = if turn == tab.study().turn() {
        ('>', screen.theme.selected())
    } else {
        (' ', screen.theme.faint())
    };
    screen.put(place, 0, Span::styled(format!("{marker}{turn:>2}"), style));
    screen.on_click(place, Action::GoTo(turn));
}

/// A row for each move, with its value.
fn one_by_one(
    tab: &SticksTab,
    turns: &[Turn],
    shown: Range<usize>,
    screen: &mut Screen,
    area: Rect,
) {
    let widest =
        |least: usize, width: fn(&Turn) -> usize| turns.iter().map(width).fold(least, usize::max);
    let pair = NUMBER + "Alice ".len();
    let start = pair + widest(6, |turn| turn.pair.len()) + "?? ".len();
    let fells = start
        ..(start + widest(14, |turn| turn.fells.len()))
            .min(usize::from(area.width) - " A10 ".len());
    for (index, at) in shown.enumerate() {
        let place = row(area, index);
        number(tab, at, screen, place);
        let Some(turn) = at.checked_sub(1).map(|before| &turns[before]) else {
            screen.put(
                place,
                NUMBER,
                screen.faint(format!("{:1$}fells", "start", fells.start - NUMBER)),
            );
            continue;
        };
        screen.put(
            place,
            NUMBER,
            Span::styled(turn.mover().name(), screen.theme.player(turn.mover())),
        );
        turn.draw(tab, Style::new(), screen, place, pair, fells.clone());
        if let Some(after) = tab.outcome_at(at).filter(|_| !tab.conceals()) {
            let value = format!(
                "{:>3}",
                short(Outcome {
                    turns: after.turns + 1,
                    ..after
                })
            );
            screen.put(
                place,
                fells.end + 1,
                Span::styled(value, screen.theme.player(after.winner)),
            );
        }
    }
}

/// A column for each player, as on a score sheet. It shows twice as many moves, but not their values.
fn side_by_side(tab: &SticksTab, turns: &[Turn], screen: &mut Screen, area: Rect) {
    let width = usize::from(area.width) / 2;
    let column = |player: Player| columns(area, player as usize * width, width);
    let fells = NUMBER
        + turns
            .iter()
            .map(|turn| turn.pair.len() + turn.mark.len())
            .fold(5, usize::max)
        + 1..width;
    number(tab, 0, screen, row(area, 0));
    for player in [Player::Alice, Player::Bob] {
        screen.put(column(player), NUMBER, screen.name(player));
        screen.put(column(player), fells.start, screen.faint("fells"));
    }
    for turn in turns {
        let place = row(column(turn.mover()), turn.number.div_ceil(2));
        number(tab, turn.number, screen, place);
        turn.draw(
            tab,
            screen.theme.player(turn.mover()),
            screen,
            place,
            NUMBER,
            fells.clone(),
        );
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
