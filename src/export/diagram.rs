//! One position of either game as a slide.

use maud::html;
use ringnim::chess::{Rule, Script};
use ringnim::sticks::{Explanation, Monitor, Move, Position, Puzzle, Solver, Study};

use super::board::View;
use super::figure::{ASIDE, BODY, Figure, Font, PAPER};
use super::words::shortened;
use super::{chess, ring, sum};
use crate::phrases::chess::RULES;
use crate::phrases::sticks::{self as phrases, GOAL, HITS, placed};

/// A slide is 16 by 9, or higher if its content needs that.
const WIDTH: i32 = 960;
const HEIGHT: i32 = 540;
const MARGIN: i32 = 24;
const MOST_PATTERNS: usize = 5;
/// A table of defenses has up to this many rows, each of which names up to this many replies.
const MOST_ROWS: usize = 5;
const MOST_REPLIES: usize = 2;
const ROW: Font = Font::new(14);

/// A file with figures side by side. It brings its own paper, so that it can be read on a dark slide.
fn slide(parts: &[Figure], description: &str) -> String {
    let heights = parts.iter().map(|part| part.height + 2 * MARGIN);
    let (mut x, height) = (MARGIN, heights.fold(HEIGHT, i32::max));
    let paper = html! { rect width="100%" height="100%" fill=(PAPER) {} };
    let mut slide = Figure::new(WIDTH, height, paper);
    for part in parts {
        slide.put(x, (height - part.height) / 2, part);
        x += part.width + MARGIN;
    }
    slide.svg(description).into_string() + "\n"
}

/// A figure that starts with a work's title, if it has one, and the two lines of its game's rules.
fn opening(width: i32, title: Option<&str>, [goal, detail]: [&str; 2]) -> Figure {
    const LONGEST_TITLE: usize = 90;
    let mut words = Figure::blank(width);
    if let Some(title) = title {
        words.paragraph(Font::new(28).bold(), &shortened(title, LONGEST_TITLE));
        words.skip(12);
    }
    words.paragraph(BODY.bold(), goal);
    words.paragraph(ASIDE, detail);
    words
}

/// The board at a step, or at the last one. With `hide`, it has no gaps, slide, nim sum or winner.
pub fn chess_diagram(
    script: &Script,
    step: usize,
    rule: Rule,
    hide: bool,
) -> anyhow::Result<String> {
    /// The content is laid out narrower than the slide, and then enlarged.
    const PERCENT: i32 = 114;
    let width = (WIDTH - 2 * MARGIN) * 100 / PERCENT;
    let step = step.min(script.last_step());
    let board = script.board_after(step);
    let view = View::new(&board, script.operation(step));
    let mut content = opening(width, script.title(), RULES);
    content.heading(&chess::heading(script, step));
    if hide {
        content.add(&view.figure(width));
        content.paragraph(BODY.bold(), &format!("{}?", chess::who_wins(rule)));
    } else {
        content.add(&sum::worked_out(view, rule, width)?);
    }
    let description = format!("The board at step {step}");
    Ok(slide(&[content.scaled(PERCENT)], &description))
}

/// The study's current place with its next move, which is the optimal one where the line has none. A hidden study
/// shows neither the move nor who wins.
pub fn sticks_diagram(study: &Study) -> anyhow::Result<String> {
    let (puzzle, position, played) = (study.puzzle(), study.position(), study.turn());
    let mut solver = Solver::new(puzzle, &Monitor::new());
    let next = match study.line().get(played) {
        _ if study.is_hidden() => None,
        Some(&next) => Some(next),
        None => solver.best(position)?.map(|(best, _)| best),
    };
    let ring = ring::ring(puzzle, position, played, next);
    let mut words = opening(WIDTH - ring.width - 3 * MARGIN, study.title(), [GOAL, HITS]);
    words.skip(10);
    words.add(&ring::standing(puzzle, position));
    add_patterns(&mut words, puzzle, next);
    if let Some(next) = next {
        add_reason(&mut words, &mut solver, position, played, next)?;
    } else if let Some(ending) = phrases::ending(position) {
        words.heading("The game is over");
        words.paragraph(BODY, &ending);
    } else {
        words.heading("Who wins, and how?");
    }
    let description = format!("The ring of sticks after turn {played}");
    Ok(slide(&[ring, words], &description))
}

/// Adds the first few patterns. The one that is played is always among them.
fn add_patterns(words: &mut Figure, puzzle: &Puzzle, next: Option<Move>) {
    let patterns = puzzle.patterns();
    let mut shown: Vec<usize> = (0..patterns.len().min(MOST_PATTERNS)).collect();
    if let Some(next) = next.filter(|next| next.pattern >= MOST_PATTERNS) {
        shown[MOST_PATTERNS - 1] = next.pattern;
    }
    words.heading(&match patterns.len() {
        count if count > shown.len() => format!("{} of the {count} patterns", shown.len()),
        _ => "Patterns".to_owned(),
    });
    for number in shown {
        words.add(&ring::pattern(number, patterns[number]));
    }
}

/// Adds who wins once `next` is played, and why. A position's reason assumes its optimal move, so after any other move
/// it is that of the next position.
fn add_reason(
    words: &mut Figure,
    solver: &mut Solver,
    mut position: Position,
    mut played: usize,
    next: Move,
) -> anyhow::Result<()> {
    let is_optimal = solver.best(position)?.is_some_and(|(best, _)| best == next);
    if !is_optimal {
        (position, played) = (solver.puzzle().after(position, next), played + 1);
    }
    let when = if is_optimal { "" } else { "After this move, " };
    let result = solver.outcome(position)?.result(played);
    words.heading(&format!("{when}{result}"));
    let explanation = solver.explain(position)?;
    words.paragraph(BODY, &phrases::reason(position, &explanation));
    words.skip(8);
    match &explanation {
        Explanation::Plan(plan) => words.add(&ring::race(plan, played)),
        Explanation::Defenses(defenses) => {
            let mut rows = phrases::table_rows(defenses, MOST_REPLIES, placed).into_iter();
            let mut table = vec![(ASIDE, phrases::table_heading(defenses))];
            table.extend(rows.by_ref().take(MOST_ROWS).map(|row| (ROW, row)));
            words.table(&table);
            if rows.len() > 0 {
                words.paragraph(ASIDE, &format!("…and {} more", rows.len()));
            }
        }
        Explanation::Over(_) => {}
    }
    Ok(())
}
