//! The list of operations, with the winner after each and a checked answer beside it.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ringnim::chess::{Fault, FaultKind, Operation, Rule, Timeline};

use super::target::Target;
use crate::tui::chess::chip;
use crate::tui::chess::state::Check;
use crate::tui::chess::work::Work;
use crate::tui::ui::screen::{BORDER_COLUMNS, Screen, columns, rows, window};
use crate::tui::ui::text::line_width;
use crate::tui::ui::theme::Theme;

/// A winner, and the mark after it.
const VERDICT: usize = 7;

/// The winner at every step, which is an answer, and what a program has said of them.
#[derive(Clone, Copy)]
pub struct Winners<'a> {
    pub timeline: &'a Timeline,
    pub rule: Rule,
    pub check: Option<&'a Check>,
}

/// Such as `insert 3 red`. Step 0 has no operation.
fn spelled(operation: Option<&Operation>, theme: Theme) -> Vec<Span<'static>> {
    match operation {
        None => vec!["start".into()],
        Some(Operation::Insert(piece)) => vec![
            format!("insert {} ", piece.cell).into(),
            chip::tight(&piece.color, theme),
        ],
        Some(Operation::Delete(cell)) => vec![format!("delete {cell}").into()],
    }
}

/// The width that the list asks for. It depends on no operation, so that the panels keep their sizes.
pub fn width(work: &Work, has_check: bool) -> usize {
    const USUAL_COLOR: usize = 4;
    let operation =
        "insert  ".len() + work.revision.opened().cells().to_string().len() + USUAL_COLOR;
    let verdicts = (1 + usize::from(has_check)) * (1 + VERDICT);
    usize::from(BORDER_COLUMNS) + number_width(work) + operation + verdicts
}

/// The marker of the current step, the step's number, and a space.
fn number_width(work: &Work) -> usize {
    work.revision.last_step().to_string().len() + 2
}

/// The `dropped` steps are those that the line in the prompt would remove.
pub fn draw(
    screen: &mut Screen,
    area: Rect,
    work: &Work,
    winners: Option<Winners>,
    dropped: &[usize],
) {
    let title = format!("Operation {} of {}", work.step, work.revision.last_step());
    let mut inside = screen.panel(area, &title);
    screen.target(area, Target::Step(work.step));
    let check = winners.and_then(|winners| winners.check);
    let verdicts = (1 + usize::from(check.is_some())) * (1 + VERDICT);
    let ours = (usize::from(inside.width) + 1).saturating_sub(verdicts);
    let theirs = ours + VERDICT + 1;
    if check.is_some() {
        screen.put(inside, ours, screen.faint("winner"));
        screen.put(inside, theirs, screen.faint("answer"));
        inside = rows(inside, 1, usize::MAX);
    } else if winners.is_some() && ours > title.len() {
        screen.put(area, ours + 1, screen.faint(" winner "));
    }
    let steps = window(
        work.step,
        work.revision.last_step() + 1,
        inside.height.into(),
    );
    for (step, place) in steps.clone().zip(inside.rows()) {
        draw_operation(
            screen,
            columns(place, 0, ours.saturating_sub(1)),
            work,
            step,
        );
        screen.target(place, Target::Step(step));
        if dropped.contains(&step) {
            screen.put(place, ours, Span::styled("dropped", screen.theme.warning()));
        } else if let Some(winners) = winners {
            screen.put(place, ours, our_verdict(winners, step, screen.theme));
            screen.put(place, theirs, their_verdict(winners, step, screen.theme));
        }
    }
    screen.legends(area, &legends(winners, steps));
}

fn draw_operation(screen: &mut Screen, place: Rect, work: &Work, step: usize) {
    let (marker, style) = if step == work.step {
        ('▸', Style::new().bold())
    } else {
        (' ', Style::new())
    };
    let number = format!("{marker}{step:>0$} ", number_width(work) - 2);
    let number_style = if step == work.step {
        screen.theme.key()
    } else {
        screen.theme.faint()
    };
    let mut line = Line::from(Span::styled(number, number_style));
    line.extend(spelled(work.revision.operation(step), screen.theme));
    if line_width(&line) > place.width.into() {
        screen.line(place, Line::from("…").right_aligned());
        screen.line(
            columns(place, 0, usize::from(place.width).saturating_sub(1)),
            line.style(style),
        );
    } else {
        screen.line(place, line.style(style));
    }
}

fn rules_differ(timeline: &Timeline, step: usize) -> bool {
    timeline.winner(step, Rule::Formula) != timeline.winner(step, Rule::Play)
}

fn our_verdict(
    Winners { timeline, rule, .. }: Winners,
    step: usize,
    theme: Theme,
) -> Vec<Span<'static>> {
    let winner = timeline.winner(step, rule);
    let mark = if rules_differ(timeline, step) {
        "≠"
    } else {
        ""
    };
    vec![
        Span::styled(format!("{winner:<6}"), theme.player(winner)),
        Span::styled(mark, theme.warning()),
    ]
}

/// What the checked answer says at a step. Every wrong winner is marked, and the first fault stands out.
fn their_verdict(winners: Winners, step: usize, theme: Theme) -> Line<'static> {
    let (Some(check), Some(index)) = (winners.check, step.checked_sub(1)) else {
        return Line::default();
    };
    let is_fault = |fault: &&Fault| fault.operation == step && fault.kind != FaultKind::TooMany;
    let fault = check.fault.as_ref().filter(is_fault);
    let style = if fault.is_some() {
        theme.warning().reversed()
    } else {
        theme.warning()
    };
    match (
        check.answer.winners.get(index),
        fault.map(|fault| fault.kind),
    ) {
        (Some(&named), _) if named == winners.timeline.winner(step, winners.rule) => {
            Line::styled(named.name(), theme.faint())
        }
        (Some(named), _) => Span::styled(format!("{named:<6}×"), style).into(),
        (None, Some(FaultKind::TooFew)) => Span::styled("none  ×", style).into(),
        (None, Some(_)) => Span::styled("?     ×", style).into(),
        (None, None) => Line::default(),
    }
}

/// What the marks among these steps mean, or else what the list is.
fn legends(winners: Option<Winners>, mut steps: Range<usize>) -> Vec<String> {
    let mut legends = Vec::new();
    if let Some(Winners {
        timeline,
        rule,
        check,
    }) = winners
    {
        if check.is_some_and(|check| check.fault.is_some()) {
            legends.push("× wrong answer");
        }
        if steps.any(|step| rules_differ(timeline, step)) {
            legends.push(match rule {
                Rule::Formula => "≠ the other really wins",
                Rule::Play => "≠ where the formula fails",
            });
        }
    }
    if legends.is_empty() {
        legends.push("edits, not moves");
    }
    legends.into_iter().map(str::to_owned).collect()
}
