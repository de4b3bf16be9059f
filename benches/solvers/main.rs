//! The solvers against conventional programs, as Markdown tables. `docs/performance.md` explains the figures.
//!
//!     cargo bench --bench solvers                    every section
//!     cargo bench --bench solvers -- sweep chess     some of those in `SECTIONS`
//!
//! A disagreement between programs fails the run. A missed goal is only reported, since timings depend on the load.

mod analyze_peer;
mod cancel;
mod chess;
mod compose;
mod minimax_peer;
mod programs;
mod proofs;
mod puzzles;
mod reasons;
mod report;
mod sweep;
mod timing;
mod trial;

use anyhow::{Result, bail};

use crate::programs::Programs;
use crate::report::Goals;

type Section = fn(&Programs, &mut Goals) -> Result<()>;

/// On Linux a child's peak memory starts from its parent's, so the sections that grow this process come last.
const SECTIONS: [(&str, Section); 8] = [
    ("chess", chess::run),
    ("puzzles", puzzles::run),
    ("sweep", sweep::run),
    ("proofs", proofs::run),
    ("timeline", chess::timeline),
    ("compose", compose::run),
    ("reasons", reasons::run),
    ("cancel", cancel::run),
];

fn main() -> Result<()> {
    let (flags, chosen): (Vec<String>, Vec<String>) = std::env::args()
        .skip(1)
        .partition(|word| word.starts_with('-'));
    if flags.iter().any(|flag| flag == minimax_peer::FLAG) {
        return minimax_peer::solve_standard_input();
    }
    if let Some(flag) = flags
        .iter()
        .find(|flag| analyze_peer::FLAGS.contains(&flag.as_str()))
    {
        return analyze_peer::analyze_standard_input(flag);
    }
    // `cargo test --all-targets` runs this too, but without the flag and on a build that is not worth timing.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }
    let names = SECTIONS.map(|(name, _)| name);
    if let Some(unknown) = chosen.iter().find(|word| !names.contains(&word.as_str())) {
        bail!(
            "there is no section \"{unknown}\": choose from {}",
            names.join(", ")
        );
    }

    let (programs, mut goals) = (Programs::build()?, Goals::default());
    report::machine();
    for (name, section) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            section(&programs, &mut goals)?;
        }
    }
    goals.print();
    report::machine();
    Ok(())
}
