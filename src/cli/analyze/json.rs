//! The analysis of a sticks position as JSON.

use std::io::Write;

use ringnim::Player;
use ringnim::sticks::{Defense, Move, Outcome, Plan, Position, Proof, Solver, Stick, Sticks};
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Serialize)]
struct SticksJson {
    winner: &'static str,
    turns: u8,
    mover: &'static str,
    needs: Value,
    plan: Option<Value>,
    defenses: Option<Vec<Value>>,
    line: Vec<[usize; 2]>,
    moves: Vec<MoveJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Value>,
}

#[derive(Serialize)]
struct MoveJson {
    pattern: usize,
    rotation: usize,
    winner: &'static str,
    turns: u8,
}

/// It holds no text of the user's, so there is nothing to escape for the terminal.
pub fn write(
    out: &mut impl Write,
    solver: &mut Solver,
    position: Position,
    proof: Option<&Proof>,
) -> anyhow::Result<()> {
    let moves = solver.ranked(position)?.into_iter().map(valued).collect();
    let (line, needs) = (solver.line(position)?, solver.needs(position)?);
    let plan = solver.plan(position)?;
    let defenses = match plan {
        Some(_) => None,
        None => solver.defenses(position)?,
    };
    let planned = |plan: Plan| json!({"moves": pairs(&plan.moves), "spares": numbers(plan.spares)});
    let row =
        |row: &Defense| json!({"replies": pairs(&row.replies), "answer": row.answer.map(pair)});
    let json = SticksJson {
        winner: line.winner.name(),
        turns: line.outcome().turns,
        mover: position.mover().name(),
        needs: json!({"Alice": needs.of(Player::Alice), "Bob": needs.of(Player::Bob)}),
        plan: plan.map(planned),
        defenses: defenses.map(|defenses| defenses.rows.iter().map(row).collect()),
        line: pairs(&line.moves),
        moves,
        proof: proof.map(proven),
    };
    serde_json::to_writer(&mut *out, &json)?;
    Ok(writeln!(out)?)
}

fn proven(proof: &Proof) -> Value {
    let answer =
        |(down, answer): (Sticks, Move)| json!({"down": numbers(down), "move": pair(answer)});
    let plans: Value = proof.plans().iter().map(|it| json!(pairs(it))).collect();
    let answers: Value = proof.answers().into_iter().map(answer).collect();
    json!({"plans": plans, "answers": answers})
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
