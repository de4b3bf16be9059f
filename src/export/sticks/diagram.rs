//! One position as a slide: the ring, and beside it the patterns and what the move does.

use maud::html;
use ringnim::sticks::{Monitor, Move, Puzzle, Solver, Study};

use super::{has_hollow_diamond, ring, spelled_out};
use crate::export::figure::{Column, Figure, Font, MUTED, SLIDE_HEIGHT, SLIDE_WIDTH};
use crate::phrases;

const MARGIN: i32 = 24;
const MOST_PATTERNS: usize = 5;
const BODY: Font = Font::new(17);

/// The study's current place with its next move, which is the optimal one where the line has none. A hidden study
/// shows neither the move nor who wins.
pub fn diagram(study: &Study) -> anyhow::Result<String> {
    let (puzzle, position, played) = (study.puzzle(), study.position(), study.turn());
    let mut solver = Solver::new(puzzle, &Monitor::new());
    let next = match study.line().get(played) {
        _ if study.is_hidden() => None,
        Some(&pair) => Some(pair),
        None => solver.best(position)?.map(|(pair, _)| pair),
    };
    let ring = ring::ring(puzzle, position, played, next);
    let words_start = ring.width + 2 * MARGIN;

    let mut words = Column::new(SLIDE_WIDTH - words_start - MARGIN);
    words.title(study.title());
    if let Some(pair) = next {
        let outcome = solver.outcome(puzzle.play(position, pair)?)?;
        let needs = [
            solver.needs(position)?,
            solver.needs(puzzle.after(position, pair))?,
        ];
        let change = phrases::sticks::race_change(puzzle, position, pair, needs);
        words.paragraph(BODY, &format!("{pair} is {}.", spelled_out(pair)));
        words.paragraph(BODY, &change);
        words.skip(8);
        let result = format!("With best play, {}.", outcome.result(played + 1));
        words.paragraph(BODY.bold(), &result);
    } else if let Some(ending) = phrases::sticks::ending(position) {
        words.paragraph(BODY, &ending);
    } else {
        let question = format!("{} is to move. Who wins, and how?", position.mover());
        words.paragraph(BODY.bold(), &question);
    }
    words.skip(20);
    add_patterns(&mut words, puzzle, next);
    words.skip(16);
    words.add(&ring::key(!position.down().is_empty(), next.is_some()));
    let words = words.figure();

    let height = SLIDE_HEIGHT.max(words.height + 2 * MARGIN);
    let slide = Figure {
        width: SLIDE_WIDTH,
        height,
        shapes: html! {
            (ring.at(MARGIN, (height - ring.height) / 2))
            (words.at(words_start, (height - words.height) / 2))
        },
    };
    Ok(slide.file(&format!("The ring of sticks after turn {played}")))
}

/// Adds the first few patterns. The one that is played is always among them.
fn add_patterns(words: &mut Column, puzzle: &Puzzle, next: Option<Move>) {
    let patterns = puzzle.patterns();
    let mut shown: Vec<usize> = (0..patterns.len().min(MOST_PATTERNS)).collect();
    if let Some(pair) = next.filter(|pair| pair.pattern >= MOST_PATTERNS) {
        shown[MOST_PATTERNS - 1] = pair.pattern;
    }
    let mut heading = match patterns.len() {
        count if count > shown.len() => format!("{} of the {count} patterns", shown.len()),
        _ => "Patterns".to_owned(),
    };
    if shown
        .iter()
        .any(|&number| has_hollow_diamond(&patterns[number]))
    {
        heading += " (a hollow ◇ fells nothing)";
    }
    words.paragraph(Font::new(15).colored(MUTED), &heading);
    words.skip(4);
    for number in shown {
        words.add(&ring::pattern(number, patterns[number]));
    }
}
