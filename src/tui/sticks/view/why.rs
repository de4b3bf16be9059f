//! The panel that explains: the author's comment, the reason and the plan, a chosen move's worth, or a mode's remark.

use ratatui::layout::Rect;
use ratatui::style::Style;

use ringnim::sticks::{Move, Plan};
use ringnim::text::printable;

use super::scene::{Answers, Focus, Scene};
use crate::phrases::sticks as phrases;
use crate::tui::play::THINKING;
use crate::tui::sticks::words;
use crate::tui::ui::screen::{BORDER_ROWS, Screen, padded, row, rows};
use crate::tui::ui::text::{clip, wrap};
use crate::tui::ui::theme::Theme;

/// Enough for most reasons, so that the panels above seldom change their size from one turn to the next.
pub const USUAL_HEIGHT: u16 = 9;

struct Explanation {
    title: String,
    /// Each is shown, and cut if it must be.
    paragraphs: Vec<(String, Style)>,
    /// Each move, and what it fells.
    plan: Vec<(Move, String)>,
    /// A last remark, which is shown only if it fits whole.
    aside: Option<&'static str>,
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

    fn short_plan_rows(&self, room: u16) -> usize {
        if self.plan.is_empty() {
            0
        } else {
            wrap(&plan_in_short(&self.plan), room.into()).len()
        }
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
    let explanation = match &scene.comment {
        Some(comment) => explanation.with_first(quoted(comment), Style::new().italic()),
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

/// A long comment is cut, so that it leaves room for the reason.
fn quoted(comment: &str) -> String {
    const LONGEST: usize = 200;
    let comment = printable(comment);
    match clip(&comment, LONGEST) {
        whole if whole == comment => format!("\"{whole}\""),
        start => format!("\"{start}\" (f shows all)"),
    }
}

fn of_position(scene: &Scene, answers: Answers, theme: Theme) -> Explanation {
    let (Some(outcome), Some(reason)) = (scene.outcome(), answers.facts.reason(scene.position))
    else {
        return Explanation::new("Why", THINKING);
    };
    let text = phrases::reason(scene.puzzle, scene.position, reason);
    let mut explanation = Explanation::new("Why", text);
    explanation.plan = scene
        .plan()
        .map_or(Vec::new(), |plan| plan_steps(scene, plan));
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
fn plan_steps(scene: &Scene, plan: &Plan) -> Vec<(Move, String)> {
    let mut standing = scene.puzzle.owned(plan.player) - scene.position.down();
    let mut steps = Vec::new();
    for &pair in &plan.moves {
        steps.push((
            pair,
            words::fells_these(scene.puzzle, standing & scene.puzzle.hits(pair)),
        ));
        standing = standing - scene.puzzle.hits(pair);
    }
    steps
}

/// A plan's moves in a sentence, for a panel with no row for each.
fn plan_in_short(steps: &[(Move, String)]) -> String {
    let pairs: Vec<String> = steps.iter().map(|(pair, _)| pair.to_string()).collect();
    format!("Plan: {}", pairs.join(" "))
}

fn of_chosen_move(scene: &Scene, answers: Answers, pair: Move) -> Explanation {
    let title = format!(
        "{pair} {}",
        words::fells(scene.puzzle, scene.position, pair)
    );
    let Some(appraisal) = answers.facts.appraise(scene.puzzle, scene.position, pair) else {
        return Explanation::new(title, THINKING);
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

/// The height at which it shows its sentences, and the start of a plan in short.
pub fn height(scene: &Scene, focus: Focus, room: u16, theme: Theme) -> u16 {
    const PLAN_ROWS: usize = 2;
    let explanation = explain(scene, focus, theme);
    let rows = explanation.text_rows(room) + explanation.short_plan_rows(room).min(PLAN_ROWS);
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

/// A plan gets a row for each move if there is room, and the parts get a blank row between them if there still is.
fn draw_text(explanation: Explanation, screen: &mut Screen, mut area: Rect) {
    let Explanation {
        paragraphs,
        plan,
        aside,
        ..
    } = &explanation;
    let (text_rows, height) = (explanation.text_rows(area.width), usize::from(area.height));
    let lists_plan = text_rows + plan.len() <= height;
    let plan_rows = if lists_plan {
        plan.len()
    } else {
        explanation.short_plan_rows(area.width)
    };
    let gaps = paragraphs.len() - usize::from(plan.is_empty());
    let aside_rows = aside.map_or(0, |aside| wrap(aside, area.width.into()).len());
    let shows_aside = text_rows + plan_rows + aside_rows <= height;
    let used = text_rows
        + plan_rows
        + if shows_aside && aside_rows > 0 {
            aside_rows + 1
        } else {
            0
        };
    let gap = usize::from(used + gaps <= height);

    for (text, style) in paragraphs {
        area = rows(screen.prose(area, text, *style), gap, usize::MAX);
    }
    if !plan.is_empty() {
        let below = if lists_plan {
            list_plan(plan, screen, area)
        } else {
            screen.prose(area, &plan_in_short(plan), Style::new())
        };
        area = rows(below, gap, usize::MAX);
    }
    if let Some(aside) = aside.filter(|_| shows_aside) {
        screen.prose(area, aside, screen.theme.faint());
    }
}

/// Returns the area below it.
fn list_plan(steps: &[(Move, String)], screen: &mut Screen, area: Rect) -> Rect {
    let pair_width = steps
        .iter()
        .map(|(pair, _)| pair.to_string().len())
        .max()
        .unwrap_or(0);
    for (index, (pair, fells)) in steps.iter().enumerate() {
        let label = format!(
            "{:<5}{:>2} ",
            if index == 0 { "Plan:" } else { "" },
            index + 1
        );
        let start = screen.line(
            row(area, index),
            vec![screen.faint(label), format!("{pair:<pair_width$} ").into()],
        );
        let fells = clip(fells, (area.width - start.width).into());
        screen.put(row(area, index), start.width.into(), fells);
    }
    rows(area, steps.len(), usize::MAX)
}
