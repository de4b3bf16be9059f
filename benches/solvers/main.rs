//! The solvers against the strongest plain program for each job, as the Markdown tables of `docs/performance.md`.
//!
//!     cargo bench --bench solvers                    every section
//!     cargo bench --bench solvers -- sweep chess     some of those in `SECTIONS`
//!
//! A disagreement between programs fails the run.

mod cancel;
mod chess;
mod compose;
mod programs;
mod proofs;
mod report;
mod sticks;
mod timing;

use anyhow::{Result, bail};

use crate::programs::Programs;

type Section = fn(&Programs) -> Result<()>;

/// On Linux a child's peak memory starts from its parent's, so the sections that grow this process come last.
const SECTIONS: [(&str, Section); 7] = [
    ("puzzles", sticks::puzzles),
    ("sweep", sticks::sweep),
    ("chess", chess::run),
    ("proofs", proofs::run),
    ("compose", compose::run),
    ("timeline", chess::timeline),
    ("cancel", cancel::run),
];

fn main() -> Result<()> {
    let (flags, chosen): (Vec<String>, Vec<String>) = std::env::args()
        .skip(1)
        .partition(|word| word.starts_with('-'));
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

    let programs = Programs::build()?;
    report::machine();
    for (name, section) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            section(&programs)?;
        }
    }
    report::machine();
    Ok(())
}
