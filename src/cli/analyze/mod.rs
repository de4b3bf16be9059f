//! `ringnim analyze`: the explorer's analysis, as text or JSON.

mod chess;
mod json;
mod proof;
mod sticks;

use std::io::Write;

use anyhow::bail;
use ringnim::Problem;
use ringnim::sticks::{MAX_PROOF_REPLIES, MAX_PROOF_SIZE, Monitor, Puzzle, SolveError, Solver};

use super::options::PlaceOptions;
use super::{RuleOption, Source, progress};

#[derive(clap::Args)]
pub struct Args {
    /// The input; `-` is standard input
    #[arg(default_value = "-", value_hint = clap::ValueHint::FilePath)]
    file: Source,
    #[command(flatten)]
    place: PlaceOptions,
    #[command(flatten)]
    rule: RuleOption,
    /// Sticks: print a whole winning strategy
    #[arg(long)]
    proof: bool,
    /// Print JSON instead of text
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    match args.file.problem()? {
        Problem::Sticks(study) => {
            let text = progress::watched(|monitor| of_puzzle(args, study.puzzle(), monitor))?;
            Ok(out.write_all(&text)?)
        }
        Problem::Chess(_) if args.proof => bail!(
            "--proof is for a sticks puzzle, but this is a chess script; its proof is the arithmetic that analyze prints"
        ),
        Problem::Chess(script) => chess::run(&script, &args.place, args.rule, args.json, out),
    }
}

/// The output is made whole before it is printed, so that no progress bar is drawn amid it.
fn of_puzzle(args: &Args, puzzle: &Puzzle, monitor: &Monitor) -> anyhow::Result<Vec<u8>> {
    let (moves, mut out) = (args.place.moves(puzzle)?, Vec::new());
    let (position, solver) = (puzzle.replay(&moves)?, &mut Solver::new(puzzle, monitor));
    let proof = match args.proof.then(|| solver.proof(position)).transpose() {
        Err(SolveError::ProofTooLarge) => bail!(
            "the proof is too large: it would have over {MAX_PROOF_SIZE} plans and answers, or meet over \
             {MAX_PROOF_REPLIES} replies; without --proof, analyze gives its first step, and --after goes on from there"
        ),
        proof => proof?,
    };
    match proof {
        _ if args.json => json::write(&mut out, solver, position, proof.as_ref())?,
        Some(proof) => proof::write(&mut out, solver, &proof, position)?,
        None => sticks::write(&mut out, solver, &moves)?,
    }
    Ok(out)
}
