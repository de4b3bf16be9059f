//! The list of a script's operations, with the winner after each, and a checked answer beside it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{FaultKind, Operation};

use super::{Target, hue, rule_name};
use crate::tui::chess::follower::NEARBY_STEPS;
use crate::tui::chess::state::{Check, TabState};
use crate::tui::ui::screen::{Screen, columns, row, window};
use crate::tui::ui::text::{line_width, width};
use crate::tui::ui::theme::Theme;

/// The width of a checked answer's column.
const ANSWER: usize = 8;

/// The width that the list asks for. It depends on no operation, so that nothing jumps while the user steps.
pub fn wanted_width(state: &TabState) -> u16 {
    let script = &state.shown().script;
    let (steps, cells) = (script.last_step(), script.cells());
    let longest = format!("{steps} insert {cells} pink Alice");
    (longest.len() + state.check_in_sight().map_or(0, |_| ANSWER)) as u16
}

/// Draws the steps around the current one, under their headings if there is room. Returns how many rows that takes.
pub fn draw(state: &TabState, screen: &mut Screen, area: Rect) -> usize {
    let (shown, theme, check) = (state.shown(), screen.theme, state.check_in_sight());
    let (last_step, rule) = (shown.script.last_step(), state.rule());
    let room = usize::from(area.width).saturating_sub(check.map_or(0, |_| ANSWER));
    let (ours, answers) = (columns(area, 0, room), columns(area, room, ANSWER));
    let top = usize::from(area.height > 1);
    let height = (usize::from(area.height) - top).min(NEARBY_STEPS);
    let steps = window(shown.step, last_step + 1, height);
    if top > 0 {
        // Where the rules differ on a listed step, the column has the name of the one that it follows.
        let mut winners = steps.clone().filter_map(|step| state.winners_at(step));
        let winner = match winners.any(|[formula, play]| formula != play) {
            true => rule_name(rule),
            false => state.visibility().allow(|| "winner").unwrap_or_default(),
        };
        let place = format!("Operation {} of {last_step}", shown.step);
        let is_short = place.len() + width(winner) < room;
        let place = place.trim_start_matches(if is_short { "" } else { "Operation " });
        let place = screen.faint(place).into();
        draw_apart(place, screen.faint(winner), screen, ours);
        screen.line(answers, screen.faint("answer").into_right_aligned_line());
    }

    let digits = last_step.to_string().len();
    screen.target(area, Target::Step(shown.step));
    for (index, step) in (top..).zip(steps.clone()) {
        let number = screen.faint(format!("{step:>digits$} "));
        let line = match shown.script.operation(step) {
            None => number + Span::raw("start"),
            Some(Operation::Delete(cell)) => number + Span::raw(format!("delete {cell}")),
            Some(Operation::Insert(piece)) => {
                let color = Span::styled(hue::label(&piece.color), hue::style(&piece.color, theme));
                number + Span::raw(format!("insert {} ", piece.cell)) + color
            }
        };
        let winner = state.winners_at(step).map(|both| both[rule as usize]);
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
    top + steps.len()
}

/// Draws a line from the left and a word from the right. The line is cut if they would touch.
fn draw_apart(left: Line, right: Span, screen: &mut Screen, area: Rect) {
    let word = screen.line(area, right.into_right_aligned_line());
    let room = usize::from(area.width.saturating_sub(word.width + 1));
    let is_cut = line_width(&left) > room;
    screen.line(columns(area, 0, room), left);
    if is_cut {
        screen.put(area, room.saturating_sub(1), "…");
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
