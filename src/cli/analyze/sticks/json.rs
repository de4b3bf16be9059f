//! The analysis of a sticks position as JSON.

use ringnim::Player;
use ringnim::sticks::{
    Defenses, Move, Outcome, Plan, Position, Proof, SolveError, Solver, Stick, Sticks,
};
use serde::Serialize;

#[derive(Serialize)]
pub struct SticksJson {
    winner: &'static str,
    turns: u8,
    mover: &'static str,
    needs: NeedsJson,
    plan: Option<PlanJson>,
    defenses: Option<Vec<DefenseJson>>,
    line: Vec<[usize; 2]>,
    moves: Vec<MoveJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<ProofJson>,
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
struct DefenseJson {
    replies: Vec<[usize; 2]>,
    answer: Option<[usize; 2]>,
}

#[derive(Serialize)]
struct ProofJson {
    plans: Vec<Vec<[usize; 2]>>,
    answers: Vec<AnswerJson>,
}

#[derive(Serialize)]
struct AnswerJson {
    down: Vec<usize>,
    #[serde(rename = "move")]
    pair: [usize; 2],
}

#[derive(Serialize)]
struct MoveJson {
    pattern: usize,
    rotation: usize,
    winner: &'static str,
    turns: u8,
}

impl SticksJson {
    pub fn new(
        solver: &mut Solver,
        position: Position,
        proof: Option<&Proof>,
    ) -> Result<SticksJson, SolveError> {
        let moves = solver.ranked(position)?.into_iter().map(valued).collect();
        let (line, needs) = (solver.line(position)?, solver.needs(position)?);
        let plan = solver.plan(position)?;
        let defenses = match plan {
            Some(_) => None,
            None => solver.defenses(position)?,
        };
        Ok(SticksJson {
            winner: line.winner.name(),
            turns: line.outcome().turns,
            mover: position.mover().name(),
            needs: NeedsJson {
                alice: needs.of(Player::Alice),
                bob: needs.of(Player::Bob),
            },
            plan: plan.as_ref().map(planned),
            defenses: defenses.as_ref().map(rows),
            line: pairs(&line.moves),
            moves,
            proof: proof.map(proven),
        })
    }
}

fn planned(plan: &Plan) -> PlanJson {
    PlanJson {
        moves: pairs(&plan.moves),
        spares: numbers(plan.spares),
    }
}

fn rows(defenses: &Defenses) -> Vec<DefenseJson> {
    let rows = defenses.rows.iter().map(|row| DefenseJson {
        replies: pairs(&row.replies),
        answer: row.answer.map(pair),
    });
    rows.collect()
}

fn proven(proof: &Proof) -> ProofJson {
    let answer = |(down, answer): (Sticks, Move)| AnswerJson {
        down: numbers(down),
        pair: pair(answer),
    };
    ProofJson {
        plans: proof.plans().into_iter().map(pairs).collect(),
        answers: proof.answers().into_iter().map(answer).collect(),
    }
}

fn numbers(sticks: Sticks) -> Vec<usize> {
    sticks.iter().map(Stick::number).collect()
}

fn pair(pair: Move) -> [usize; 2] {
    [pair.pattern, pair.rotation.places()]
}

fn pairs(moves: &[Move]) -> Vec<[usize; 2]> {
    moves.iter().copied().map(pair).collect()
}

fn valued((pair, Outcome { winner, turns }): (Move, Outcome)) -> MoveJson {
    MoveJson {
        pattern: pair.pattern,
        rotation: pair.rotation.places(),
        winner: winner.name(),
        turns,
    }
}
