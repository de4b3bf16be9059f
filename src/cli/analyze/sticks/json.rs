//! The analysis of a sticks position as JSON. The solvers' benchmark includes this file, to print the same from a table.

use ringnim::Player;
use ringnim::sticks::{Move, Outcome, Plan, Position, SolveError, Solver, Stick};
use serde::Serialize;

#[derive(Serialize)]
pub struct SticksJson {
    winner: &'static str,
    turns: u8,
    mover: &'static str,
    needs: NeedsJson,
    plan: Option<PlanJson>,
    line: Vec<[usize; 2]>,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct NeedsJson {
    alice: u8,
    bob: u8,
}

#[derive(Serialize)]
struct PlanJson {
    moves: Vec<[usize; 2]>,
    spares: Vec<usize>,
}

#[derive(Serialize)]
struct MoveJson {
    pattern: usize,
    rotation: usize,
    winner: &'static str,
    turns: u8,
}

impl SticksJson {
    pub fn new(solver: &mut Solver, position: Position) -> Result<SticksJson, SolveError> {
        let moves = solver.ranked(position)?.into_iter().map(valued).collect();
        let (line, needs) = (solver.line(position)?, solver.needs(position)?);
        Ok(SticksJson {
            winner: line.winner.name(),
            turns: line.outcome().turns,
            mover: position.mover().name(),
            needs: NeedsJson {
                alice: needs.of(Player::Alice),
                bob: needs.of(Player::Bob),
            },
            plan: solver.reason(position, None)?.plan().map(planned),
            line: pairs(&line.moves),
            moves,
        })
    }
}

fn planned(plan: &Plan) -> PlanJson {
    PlanJson {
        moves: pairs(&plan.moves),
        spares: plan.spares.iter().map(Stick::number).collect(),
    }
}

fn pairs(moves: &[Move]) -> Vec<[usize; 2]> {
    let numbers = |pair: &Move| [pair.pattern, pair.rotation.places()];
    moves.iter().map(numbers).collect()
}

fn valued((pair, Outcome { winner, turns }): (Move, Outcome)) -> MoveJson {
    MoveJson {
        pattern: pair.pattern,
        rotation: pair.rotation.places(),
        winner: winner.name(),
        turns,
    }
}
