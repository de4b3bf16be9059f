//! One position as a slide: the ring, and beside it the patterns and why the winner wins.

use maud::html;
use ringnim::sticks::{Explanation, Monitor, Move, Position, Puzzle, Solver, Study};

use super::figures;
use crate::export::figure::{Column, Figure, Font, MUTED, SLIDE_HEIGHT, SLIDE_WIDTH};
use crate::phrases::sticks::{self as phrases, GOAL, HITS, placed};

const MARGIN: i32 = 24;
const MOST_PATTERNS: usize = 5;
/// A table of defenses has up to this many rows, each of which names up to this many replies.
const MOST_ROWS: usize = 5;
const MOST_REPLIES: usize = 4;
const BODY: Font = Font::new(16);
const ASIDE: Font = Font::new(15).colored(MUTED);

/// The study's current place with its next move, which is the optimal one where the line has none. A hidden study
/// shows neither the move nor who wins.
pub fn diagram(study: &Study) -> anyhow::Result<String> {
    let (puzzle, position, played) = (study.puzzle(), study.position(), study.turn());
    let mut solver = Solver::new(puzzle, &Monitor::new());
    let next = match study.line().get(played) {
        _ if study.is_hidden() => None,
        Some(&next) => Some(next),
        None => solver.best(position)?.map(|(best, _)| best),
    };
    let ring = figures::ring(puzzle, position, played, next);
    let words_start = ring.width + 2 * MARGIN;

    let mut words = Column::new(SLIDE_WIDTH - words_start - MARGIN);
    words.title(study.title());
    words.paragraph(BODY.bold(), GOAL);
    words.paragraph(ASIDE, HITS);
    words.skip(10);
    words.add(&figures::standing(puzzle, position));
    add_patterns(&mut words, puzzle, next);
    if let Some(next) = next {
        add_reason(&mut words, &mut solver, position, played, next)?;
    } else if let Some(ending) = phrases::ending(position) {
        words.heading("The game is over");
        words.paragraph(BODY, &ending);
    } else {
        words.heading("Who wins, and how?");
    }
    let words = words.figure();

    let height = SLIDE_HEIGHT.max(words.height + 2 * MARGIN);
    let shapes = html! {
        (ring.at(MARGIN, (height - ring.height) / 2))
        (words.at(words_start, (height - words.height) / 2))
    };
    let slide = Figure::new(SLIDE_WIDTH, height, shapes);
    Ok(slide.file(&format!("The ring of sticks after turn {played}")))
}

/// Adds the first few patterns. The one that is played is always among them.
fn add_patterns(words: &mut Column, puzzle: &Puzzle, next: Option<Move>) {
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
        words.add(&figures::pattern(number, patterns[number]));
    }
}

/// Adds who wins once `next` is played, and why. A position's reason assumes its optimal move, so after any other move
/// it is that of the next position.
fn add_reason(
    words: &mut Column,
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
    words.heading(&format!(
        "{when}{}",
        solver.outcome(position)?.result(played)
    ));
    let explanation = solver.explain(position)?;
    words.paragraph(BODY, &phrases::reason(position, &explanation));
    words.skip(8);
    match &explanation {
        Explanation::Plan(plan) => words.add(&figures::race(plan, played)),
        Explanation::Defenses(defenses) => {
            let rows = phrases::table_rows(defenses, MOST_REPLIES, placed);
            words.cells(ASIDE, &phrases::table_heading(defenses));
            for row in rows.iter().take(MOST_ROWS) {
                words.cells(Font::new(15), row);
            }
            if rows.len() > MOST_ROWS {
                words.paragraph(
                    ASIDE,
                    &format!("This shows {MOST_ROWS} of the {} rows.", rows.len()),
                );
            }
        }
        Explanation::Over(_) => {}
    }
    Ok(())
}
