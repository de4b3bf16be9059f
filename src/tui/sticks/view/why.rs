//! The panel that explains: the author's comment, the reason and the plan, a chosen move's worth, or a mode's remark.

use ratatui_core::layout::Rect;
use ratatui_core::style::{Style, Stylize};
use ratatui_core::text::{Line, Span};
use ringnim::sticks::{Move, Plan};
use ringnim::text::printable;

use super::{Answers, BORDER_ROWS, Focus, Scene, Screen};
use crate::phrases::sticks as phrases;
use crate::tui::sticks::words;
use crate::tui::ui::screen::{padded, rows};
use crate::tui::ui::text::{clip, wrap};
use crate::tui::ui::theme::Theme;

/// Enough for most reasons, so that the panels above seldom change their size from one turn to the next.
pub const USUAL_HEIGHT: u16 = 9;

struct Explanation {
    title: String,
    /// Each is shown, and cut if it must be.
    paragraphs: Vec<(String, Style)>,
    plan: Vec<Line<'static>>,
    /// A last remark, which is shown only if it fits whole.
    aside: Option<String>,
}

impl Explanation {
    fn new(title: impl Into<String>, text: impl Into<String>) -> Explanation {
        Explanation {
            title: title.into(),
            paragraphs: vec![(text.into(), Style::new())],
            plan: Vec::new(),
            aside: None,
        }
    }

    fn with_first(mut self, text: String, style: Style) -> Explanation {
        self.paragraphs.insert(0, (text, style));
        self
    }

    fn text_rows(&self, room: u16) -> usize {
        self.paragraphs
            .iter()
            .map(|(text, _)| wrap(text, room.into()).len())
            .sum()
    }
}

fn explain(scene: &Scene, focus: Focus, theme: Theme) -> Explanation {
    if let Some(remark) = &scene.remark {
        return Explanation::new(&remark.title, &remark.text);
    }
    let explanation = match (phrases::ending(scene.position), scene.answers, focus) {
        (Some(ending), ..) => Explanation::new("Game over", ending),
        (None, None, _) => Explanation::new(
            "Who wins?",
            "The answers are hidden. Press p to play it out, or a to see them.",
        ),
        (None, Some(answers), Focus::Choosing(pair)) => {
            return of_chosen_move(scene, answers, pair);
        }
        (None, Some(answers), Focus::Stepping) => of_position(scene, answers, theme),
    };
    let explanation = match scene.comment {
        Some(comment) => {
            explanation.with_first(format!("\"{}\"", printable(comment)), Style::new().italic())
        }
        None => explanation,
    };
    match scene.invalid_draft {
        Some(_) => explanation.with_first(
            "This is the last valid puzzle. Press e for your draft.".to_owned(),
            theme.warning(),
        ),
        None => explanation,
    }
}

fn of_position(scene: &Scene, answers: Answers, theme: Theme) -> Explanation {
    let (Some(outcome), Some(reason)) = (scene.outcome(), answers.facts.reason(scene.played))
    else {
        return Explanation::new("Why", words::THINKING);
    };
    let text = phrases::reason(scene.puzzle, scene.position, reason);
    let mut explanation = Explanation::new(format!("Why {} wins", outcome.winner), text);
    explanation.plan = reason
        .plan()
        .map_or(Vec::new(), |plan| plan_rows(scene, plan, theme));
    let next = scene
        .marked_move(Focus::Stepping)
        .and_then(|pair| answers.facts.appraise(scene.puzzle, scene.position, pair));
    match next {
        Some(next) if next.concession.is_some() => {
            let mistake = format!("But {}", words::appraisal(next, scene.played.len()));
            explanation
                .paragraphs
                .push((mistake, theme.warning().not_bold()));
            explanation.plan.clear();
        }
        Some(next) if next.pair == next.best => {
            explanation.aside = Some(words::tie_break(scene.position.mover(), outcome.winner))
        }
        _ => {}
    }
    explanation
}

/// Each move of a plan, with the winner's sticks that it is the first to fell.
fn plan_rows(scene: &Scene, plan: &Plan, theme: Theme) -> Vec<Line<'static>> {
    let mut standing = scene.puzzle.owned(plan.player) - scene.position.down();
    let pair_width = plan
        .moves
        .iter()
        .map(|pair| pair.to_string().len())
        .max()
        .unwrap_or(0);
    let mut lines = Vec::new();
    for (number, &pair) in (1..).zip(&plan.moves) {
        let fells = standing & scene.puzzle.hits(pair);
        standing = standing - fells;
        lines.push(Line::from(vec![
            Span::styled(
                format!("{:<4}{number:>2} ", if number == 1 { "plan" } else { "" }),
                theme.faint(),
            ),
            format!("{pair:<pair_width$} ").into(),
            Span::styled(
                format!("fells {}", phrases::list(fells)),
                theme.player(plan.player),
            ),
        ]));
    }
    lines
}

fn of_chosen_move(scene: &Scene, answers: Answers, pair: Move) -> Explanation {
    let title = format!(
        "{pair} {}",
        words::fells(scene.puzzle, scene.position, pair)
    );
    let Some(appraisal) = answers.facts.appraise(scene.puzzle, scene.position, pair) else {
        return Explanation::new(title, words::THINKING);
    };
    let mut explanation = Explanation::new(title, words::appraisal(appraisal, scene.played.len()));
    let race = answers
        .facts
        .race(scene.position, pair)
        .map(phrases::race_change);
    explanation
        .paragraphs
        .extend(race.map(|race| (race, Style::new())));
    explanation
}

/// The height at which it shows its sentences and the start of a plan.
pub fn height(scene: &Scene, focus: Focus, room: u16, theme: Theme) -> u16 {
    const PLAN_ROWS: usize = 4;
    let explanation = explain(scene, focus, theme);
    let rows = explanation.text_rows(room) + explanation.plan.len().min(PLAN_ROWS);
    u16::try_from(rows)
        .unwrap_or(u16::MAX)
        .saturating_add(BORDER_ROWS)
}

pub fn draw(scene: &Scene, focus: Focus, screen: &mut Screen, area: Rect) {
    let explanation = explain(scene, focus, screen.theme);
    let inside = screen.panel(area, &explanation.title);
    draw_text(explanation, screen, inside);
}

pub fn draw_without_border(scene: &Scene, focus: Focus, screen: &mut Screen, area: Rect) {
    draw_text(explain(scene, focus, screen.theme), screen, padded(area));
}

/// A blank row stands between its parts if all of them fit so.
fn draw_text(explanation: Explanation, screen: &mut Screen, mut area: Rect) {
    let aside = explanation.aside.as_deref().unwrap_or_default();
    let aside_rows = wrap(aside, area.width.into()).len();
    let parts = explanation.paragraphs.len() + usize::from(!explanation.plan.is_empty());
    let spaced_rows = explanation.text_rows(area.width) + explanation.plan.len() + parts - 1;
    let gap = usize::from(spaced_rows <= area.height.into());
    for (text, style) in &explanation.paragraphs {
        area = rows(screen.prose(area, text, *style), gap, usize::MAX);
    }
    if !explanation.plan.is_empty() {
        area = rows(draw_plan(explanation.plan, screen, area), gap, usize::MAX);
    }
    if aside_rows <= area.height.into() {
        screen.prose(area, aside, screen.theme.faint());
    }
}

/// Returns the area below it.
fn draw_plan(mut plan: Vec<Line<'static>>, screen: &mut Screen, area: Rect) -> Rect {
    let room = usize::from(area.height);
    if room > 0 && plan.len() > room {
        let left_out = plan.split_off(room - 1).len();
        let remark = if plan.is_empty() {
            "Press y to see the plan.".to_owned()
        } else {
            format!("and {left_out} more: y shows them all")
        };
        plan.push(screen.faint(remark).into());
    }
    for line in &mut plan {
        let used: usize = line.spans.iter().rev().skip(1).map(Span::width).sum();
        if let Some(last) = line.spans.last_mut() {
            last.content = clip(&last.content, usize::from(area.width).saturating_sub(used)).into();
        }
    }
    let below = rows(area, plan.len(), usize::MAX);
    screen.lines(area, plan);
    below
}
