//! Variants of `analyze --json`, which print the same JSON with the command's own code.
//!
//! Each flag makes the benchmark's own executable act as one, so that it is timed as a process like the others.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use ringnim::sticks::{Monitor, Position, Puzzle, Solver, Table};

#[path = "../../src/cli/analyze/sticks/json.rs"]
mod json;

/// Always builds the table, without trying search first.
pub const TABLE: &str = "--table";
/// Does what the command does.
pub const WITH_DEFENSES: &str = "--with-defenses";
pub const WITHOUT_DEFENSES: &str = "--without-defenses";
pub const FLAGS: [&str; 3] = [TABLE, WITH_DEFENSES, WITHOUT_DEFENSES];

pub fn analyze_standard_input(flag: &str) -> Result<()> {
    let puzzle: Puzzle = io::read_to_string(io::stdin())?.parse()?;
    let mut solver = match flag {
        TABLE => Solver::from(Table::build(&puzzle, &Monitor::new())?),
        _ => Solver::new(&puzzle, &Monitor::new()),
    };
    let mut json = json::SticksJson::new(&mut solver, Position::START, None)?;
    if flag != WITHOUT_DEFENSES {
        json = json.with_defenses(&mut solver, Position::START)?;
    }
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    serde_json::to_writer(&mut out, &json)?;
    writeln!(out)?;
    Ok(out.flush()?)
}
