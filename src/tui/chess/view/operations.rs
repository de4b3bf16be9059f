//! The list of a script's operations, with the winner after each, and a checked answer beside it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{FaultKind, Operation, Rule, Script};

use super::{Target, hue, rule_name};
use crate::tui::chess::follower::NEARBY_STEPS;
use crate::tui::chess::state::{Check, TabState};
use crate::tui::ui::screen::{Screen, rows, window};
use crate::tui::ui::text::{line_width, width};
use crate::tui::ui::theme::Theme;

/// The width of a checked answer's column.
const ANSWER: u16 = 8;

/// Such as `insert 3 red`.
pub fn spelled(operation: &Operation, theme: Theme) -> Line<'static> {
    match operation {
        Operation::Insert(piece) => {
            let color = Span::styled(hue::label(&piece.color), hue::style(&piece.color, theme));
            Span::raw(format!("insert {} ", piece.cell)) + color
        }
        Operation::Delete(cell) => format!("delete {cell}").into(),
    }
}

/// Such as `Operation 3 of 6`, without its first word if that does not fit.
pub fn place_in(script: &Script, step: usize, room: usize) -> String {
    let numbers = format!("{step} of {}", script.last_step());
    let in_full = format!("Operation {numbers}");
    if in_full.len() <= room {
        in_full
    } else {
        numbers
    }
}

/// The width that the list asks for. It depends on no operation, so that nothing jumps while the user steps.
pub fn wanted_width(state: &TabState) -> u16 {
    let script = &state.shown().script;
    let numbers = format!(
        "{} insert {} pink Alice",
        script.last_step(),
        script.cells()
    );
    width(&numbers) as u16 + state.check_in_sight().map_or(0, |_| ANSWER)
}

/// Draws the steps around the current one, under their headings. Returns the area below them.
pub fn draw(state: &TabState, screen: &mut Screen, area: Rect) -> Rect {
    let (shown, theme, check) = (state.shown(), screen.theme, state.check_in_sight());
    let layout = Layout::horizontal([Fill(1), Length(check.map_or(0, |_| ANSWER))]);
    let [ours, answers] = layout.areas(area);
    let room = usize::from(area.height).saturating_sub(1).min(NEARBY_STEPS);
    let steps = window(shown.step, shown.script.last_step() + 1, room);
    let place = place_in(
        &shown.script,
        shown.step,
        usize::from(ours.width).saturating_sub(" winner".len()),
    );
    let differs = |step: usize| {
        state
            .winners_at(step)
            .is_some_and(|[formula, play]| formula != play)
    };
    let both = Rule::BOTH.map(rule_name).join(" ≠ ");
    let has_both = check.is_none()
        && steps.clone().any(differs)
        && width(&place) + width(&both) < area.width.into();
    let winner = state
        .visibility()
        .allow(|| if has_both { &both } else { "winner" });
    draw_apart(
        screen.faint(place).into(),
        screen.faint(winner.unwrap_or_default()).into(),
        screen,
        ours,
    );
    screen.line(answers, Line::from(screen.faint("answer")).right_aligned());

    let digits = shown.script.last_step().to_string().len();
    screen.target(area, Target::Step(shown.step));
    for (index, step) in (1..).zip(steps.clone()) {
        let operation = shown.script.operation(step);
        let mut line = Line::from(screen.faint(format!("{step:>digits$} ")));
        line.extend(operation.map_or("start".into(), |operation| spelled(operation, theme)));
        let name = |player: Player| Span::styled(player.name(), theme.player(player));
        let winners = match (state.winners_at(step), check) {
            (None, _) => Line::default(),
            (Some(winners), Some(check)) => {
                let winner = winners[check.rule as usize];
                screen.line(
                    rows(answers, index, 1),
                    answer_at(step, winner, check, theme),
                );
                name(winner).into()
            }
            (Some([formula, play]), None) if formula == play => name(play).into(),
            (Some([formula, play]), None) => name(formula) + screen.faint(" ≠ ") + name(play),
        };
        draw_apart(line, winners, screen, rows(ours, index, 1));
        screen.target(rows(area, index, 1), Target::Step(step));
        if step == shown.step {
            screen.select(rows(area, index, 1));
        }
    }
    rows(area, 1 + steps.len(), usize::MAX)
}

/// Draws one line from the left and one from the right. The left one is cut if they would touch.
fn draw_apart(left: Line, right: Line, screen: &mut Screen, area: Rect) {
    let layout = Layout::horizontal([Fill(1), Length(line_width(&right) as u16)]);
    let [start, end] = layout.spacing(1).areas(area);
    let is_cut = line_width(&left) > start.width.into();
    screen.line(start, left);
    if is_cut {
        screen.line(start, Line::from("…").right_aligned());
    }
    screen.line(end, right);
}

/// What a checked answer says at a step. Every wrong winner is marked, and the first fault stands out.
fn answer_at(step: usize, winner: Player, check: &Check, theme: Theme) -> Line<'static> {
    let fault = check.fault.as_ref().filter(|fault| fault.operation == step);
    let fault = fault
        .map(|fault| fault.kind)
        .filter(|&kind| kind != FaultKind::TooMany);
    let named = step
        .checked_sub(1)
        .and_then(|index| check.answer.winners.get(index));
    let wrong = match (named, fault) {
        (Some(&named), _) if named == winner => {
            return Line::styled(named.name(), theme.faint()).right_aligned();
        }
        (Some(named), _) => named.name(),
        (None, Some(FaultKind::TooFew)) => "none",
        (None, Some(_)) => "?",
        (None, None) => return Line::default(),
    };
    let style = fault.map_or(theme.bad(), |_| theme.warning());
    Line::styled(format!("✗ {wrong}"), style).right_aligned()
}
