//! The analysis of a sticks position.

mod json;
mod proof;
mod ring;
mod text;

use std::io::Write;

use anyhow::anyhow;
use ringnim::sticks::{
    MAX_PROOF_REPLIES, MAX_PROOF_SIZE, Monitor, Position, Proof, Puzzle, SolveError, Solver,
};

use self::json::SticksJson;
use self::text::Analysis;
use super::Args;
use crate::cli::progress;

pub fn run(args: &Args, puzzle: &Puzzle, out: &mut impl Write) -> anyhow::Result<()> {
    let moves = args.place.moves(puzzle)?;
    let position = puzzle.replay(&moves)?;
    let mut solver = Solver::new(puzzle, &Monitor::new());
    let proof = args
        .proof
        .then(|| prove(&mut solver, position))
        .transpose()?;
    if args.json {
        let json = watched(&mut solver, |solver| {
            SticksJson::new(solver, position, proof.as_ref())
        })?;
        // It holds no text of the user's, so there is nothing to escape for the terminal.
        serde_json::to_writer(&mut *out, &json)?;
        Ok(writeln!(out)?)
    } else if let Some(proof) = proof {
        proof::write(out, &mut solver, &proof, position)
    } else {
        watched(&mut solver, |solver| {
            Analysis::new(solver, &moves, position)
        })?
        .write(out, puzzle)
    }
}

fn prove(solver: &mut Solver, position: Position) -> anyhow::Result<Proof> {
    watched(solver, |solver| solver.proof(position)).map_err(|error| match error.downcast_ref() {
        Some(SolveError::ProofTooLarge) => anyhow!(
            "the proof is too large: it would have over {MAX_PROOF_SIZE} plans and answers, or meet over \
             {MAX_PROOF_REPLIES} replies; without --proof, analyze gives its first step, and --after goes on from there"
        ),
        _ => error,
    })
}

/// Puts questions to the solver, with a progress bar if they take a while.
fn watched<T>(
    solver: &mut Solver,
    ask: impl FnOnce(&mut Solver) -> Result<T, SolveError>,
) -> anyhow::Result<T> {
    progress::watched(|monitor| {
        solver.set_monitor(monitor);
        ask(solver)
    })
}
