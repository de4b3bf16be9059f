//! `analyze --json` without search: it always builds the table, and prints the same JSON with the command's own code.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use ringnim::sticks::{Monitor, Position, Puzzle, Solver, Table};

#[path = "../../src/cli/analyze/sticks/json.rs"]
mod json;

/// Makes the benchmark's own executable act as this solver, so that it is timed as a process like the others.
pub const FLAG: &str = "--table";

pub fn analyze_standard_input() -> Result<()> {
    let puzzle: Puzzle = io::read_to_string(io::stdin())?.parse()?;
    let mut solver = Solver::from(Table::build(&puzzle, &Monitor::new())?);
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    serde_json::to_writer(
        &mut out,
        &json::SticksJson::new(&mut solver, Position::START)?,
    )?;
    writeln!(out)?;
    Ok(out.flush()?)
}
