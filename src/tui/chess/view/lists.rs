//! The two lists that ← and → walk: a script's operations with their winners, and the slides of a line of play.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{FaultKind, Operation, Rule};

use super::geometry::{Geometry, Room};
use crate::tui::chess::check::Check;
use crate::tui::chess::follower::NEARBY_STEPS;
use crate::tui::chess::hue;
use crate::tui::chess::playout::Turn;
use crate::tui::chess::state::ChessGame;
use crate::tui::ui::screen::{Screen, columns, row, rows, window};
use crate::tui::ui::target::Target;
use crate::tui::ui::text::line_width;
use crate::tui::ui::theme::Theme;

/// The width of a checked answer's column.
const ANSWER: usize = 8;

/// The width that a list asks for. It depends on no operation, so that nothing jumps while the user steps.
pub fn wanted_width(game: &ChessGame) -> u16 {
    let script = &game.shown().script;
    let (steps, cells) = (script.last_step(), script.cells());
    let longest = match game.shown_line().is_some() || steps == 0 {
        true => format!("99 Alice {cells} to {cells}"),
        false => format!("{steps} insert {cells} pink Alice"),
    };
    (longest.len() + game.current_check().map_or(0, |_| ANSWER)) as u16
}

/// A narrow page has no room for a list's heading.
fn below_heading(title: &str, page: Geometry, screen: &mut Screen, area: Rect) -> Rect {
    match page.room {
        Room::Narrow => area,
        Room::Small | Room::Large => page.heading(screen, area, title.to_owned()),
    }
}

/// Draws the steps around the current one.
pub fn draw_operations(game: &ChessGame, page: Geometry, screen: &mut Screen, area: Rect) {
    let (shown, theme, check) = (game.shown(), screen.theme, game.current_check());
    let (last_step, rule) = (shown.script.last_step(), game.rule());
    let winners_at = |step: usize| {
        game.follower
            .winners_at(step)
            .filter(|_| !game.cover.is_hidden)
    };
    let mut nearby =
        (shown.step.saturating_sub(NEARBY_STEPS)..shown.step + NEARBY_STEPS).filter_map(winners_at);
    let winner_heading =
        match rule == Rule::Formula && nearby.any(|[formula, play]| formula != play) {
            _ if game.cover.is_hidden => "",
            true => "formula says",
            false => "winner",
        };
    let area = below_heading("Edits", page, screen, area);
    let room = usize::from(area.width).saturating_sub(check.map_or(0, |_| ANSWER));
    let (ours, answers) = (columns(area, 0, room), columns(area, room, ANSWER));
    let top = usize::from(area.height > 1);
    let height = (usize::from(area.height) - top).min(NEARBY_STEPS);
    if top > 0 {
        let count = (height <= last_step).then(|| format!("{} of {last_step}", shown.step));
        let winner = screen.faint(winner_heading);
        draw_apart(
            screen.faint(count.unwrap_or_default()).into(),
            winner,
            screen,
            ours,
        );
        screen.line(answers, screen.faint("answer").into_right_aligned_line());
    }

    let digits = last_step.to_string().len();
    screen.target(area, Target::Steps);
    for (index, step) in (top..).zip(window(shown.step, last_step + 1, height)) {
        let number = screen.faint(format!("{step:>digits$} "));
        let line = match shown.script.operation(step) {
            None => number + Span::raw("start"),
            Some(Operation::Delete(cell)) => number + Span::raw(format!("delete {cell}")),
            Some(Operation::Insert(piece)) => {
                let color = Span::styled(hue::label(&piece.color), hue::style(&piece.color, theme));
                number + Span::raw(format!("insert {} ", piece.cell)) + color
            }
        };
        let winner = winners_at(step).map(|both| both[rule as usize]);
        let name = winner.map(|it| Span::styled(it.name(), theme.player(it)));
        draw_apart(line, name.unwrap_or_default(), screen, row(ours, index));
        if let Some((winner, check)) = winner.zip(check) {
            let answer = answer_at(step, winner, check, theme);
            screen.line(row(answers, index), answer.into_right_aligned_line());
        }
        screen.target(row(area, index), Target::Step(step));
        if step == shown.step {
            screen.select(row(area, index));
        }
    }
}

/// Draws the slides around the next one. While the answers are hidden, it has only those that the user has seen.
pub fn draw_slides(game: &ChessGame, page: Geometry, screen: &mut Screen, area: Rect) {
    let is_hidden = game.cover.is_hidden;
    let Some(line) = game.playout.as_ref() else {
        if !is_hidden && game.shown().expected().is_none() {
            let area = below_heading("Best play", page, screen, area);
            screen.prose(area, "→ plays it out.", page.theme.faint());
        }
        return;
    };
    let turns = &line.turns()[..game.cover.visible(line.turns().len())];
    if turns.is_empty() || game.shown().expected().is_some() {
        return;
    }
    let title = match (is_hidden, line.has_left_best_play) {
        (true, _) => "Slides",
        (false, true) => "Your line",
        (false, false) => "Best play",
    };
    let area = below_heading(title, page, screen, area);
    let area = rows(area, 0, NEARBY_STEPS);
    let ends_game = line.is_complete() && turns.len() == line.turns().len();
    let shown = window(line.turn(), turns.len(), area.height.into());
    let digits = shown.end.to_string().len();
    screen.target(area, Target::Steps);
    for (index, place) in shown.clone().zip(area.rows()) {
        let mut words = Line::from(screen.faint(format!("{:>digits$} ", index + 1)));
        words.extend(slide_row(&turns[index], Player::after(index), page.theme));
        let note = match index + 1 {
            _ if turns[index].is_mistake && !is_hidden => {
                Span::styled(" ✗ loses", page.theme.bad())
            }
            number if number == turns.len() && ends_game => " wins".bold(),
            number if number == shown.end && number < turns.len() => screen.faint(" …"),
            _ => Span::default(),
        };
        draw_cut(words + note, screen, place);
        screen.target(place, Target::Step(index));
        if index == line.turn() && game.shown_slide().is_none() {
            screen.select(place);
        }
    }
}

/// Such as "Alice 7 to 3", with the cell in its piece's hue.
fn slide_row(turn: &Turn, player: Player, theme: Theme) -> Line<'static> {
    let from = turn.shift.slide.cell.to_string();
    Span::styled(format!("{player:<6}"), theme.player(player))
        + Span::styled(from, hue::style(&turn.color, theme))
        + Span::raw(format!(" to {}", turn.shift.landing()))
}

/// Draws a line from the left and a word from the right. The line is cut if they would touch.
fn draw_apart(left: Line, right: Span, screen: &mut Screen, area: Rect) {
    let word = screen.line(area, right.into_right_aligned_line());
    let room = usize::from(area.width.saturating_sub(word.width + 1));
    draw_cut(left, screen, columns(area, 0, room));
}

/// A number that is cut short must not pass for a smaller one.
fn draw_cut(line: Line, screen: &mut Screen, area: Rect) {
    let is_cut = line_width(&line) > area.width.into();
    screen.line(area, line);
    if is_cut {
        screen.put(area, usize::from(area.width).saturating_sub(1), "…");
    }
}

/// What a checked answer says at a step. Every wrong winner is marked, and the first fault stands out.
fn answer_at(step: usize, winner: Player, check: &Check, theme: Theme) -> Span<'static> {
    let fault = check.fault.as_ref().filter(|fault| fault.operation == step);
    let winners = &check.answer.winners;
    let named = step.checked_sub(1).and_then(|index| winners.get(index));
    let wrong = match (named, fault.map(|fault| fault.kind)) {
        (Some(&named), _) if named == winner => return Span::styled(named.name(), theme.faint()),
        (Some(named), _) => named.name(),
        (None, Some(FaultKind::TooFew)) => "none",
        (None, None | Some(FaultKind::TooMany)) => return Span::default(),
        (None, Some(_)) => "?",
    };
    let style = fault.map_or(theme.bad(), |_| theme.warning());
    Span::styled(format!("✗ {wrong}"), style)
}
