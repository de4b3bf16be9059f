//! How many positions on optimal lines get a plan, and how many a plan or a table of defenses.

use std::ops::RangeInclusive;

use anyhow::Result;
use ringnim::sticks::{Explanation, Monitor, Position, Shape, Solver};

use crate::programs::Programs;
use crate::report::Goals;

const PLACES: [RangeInclusive<u8>; 3] = [1..=4, 2..=8, 4..=12];
const PATTERNS: RangeInclusive<usize> = 1..=16;
const PUZZLES_PER_SHAPE: usize = 30;

pub fn run(_: &Programs, goals: &mut Goals) -> Result<()> {
    let (mut reasons, mut seeds) = (Vec::new(), 0..);
    for (patterns, places) in PATTERNS.flat_map(|patterns| PLACES.map(|places| (patterns, places)))
    {
        let mut shape = Shape::default();
        (shape.patterns, shape.places) = (patterns, places);
        for seed in seeds.by_ref().take(PUZZLES_PER_SHAPE) {
            let puzzle = shape.puzzle(seed)?;
            let mut solver = Solver::new(&puzzle, &Monitor::new());
            let moves = solver.line(Position::START)?.moves;
            for turn in 0..moves.len() {
                reasons.push(solver.explain(puzzle.replay(&moves[..turn])?).ok());
            }
        }
    }
    let percent = |count: usize| 100.0 * count as f64 / reasons.len() as f64;
    let plans = reasons
        .iter()
        .filter(|reason| matches!(reason, Some(Explanation::Plan(_))))
        .count();
    goals.at_least(
        "Positions on optimal lines that get a plan",
        85.0,
        percent(plans),
        "%",
    );
    let tables = reasons
        .iter()
        .filter(|reason| matches!(reason, Some(Explanation::Defenses(_))));
    goals.at_least(
        "Positions on optimal lines that get a reason",
        100.0,
        percent(plans + tables.count()),
        "%",
    );
    Ok(())
}
