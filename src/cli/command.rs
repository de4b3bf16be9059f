//! The list of the commands, with their help.

use std::io::Write;
use std::process::ExitCode;

use clap::Subcommand;

use super::{analyze, check, completions, compose, export, output, random, solve, stress};

#[derive(Subcommand)]
pub enum Command {
    /// Print the judge's output for a puzzle, a study or a script
    #[command(
        after_help = "Examples:\n  ringnim solve puzzle.in\n  ringnim solve --rule play < script.in"
    )]
    Solve(solve::Args),
    /// Say why a puzzle is won and value every move, or explain a script's board
    #[command(
        after_help = "Examples:\n  ringnim analyze puzzle.in --after \"1 0 1 23\"\n  ringnim analyze script.in --json"
    )]
    Analyze(analyze::Args),
    /// Judge another program's output: exit 0 if it is right, and 1 if not
    #[command(
        after_help = "Examples:\n  ringnim check puzzle.in mine.out\n  ./mine < script.in | ringnim check script.in -"
    )]
    Check(check::Args),
    /// Print a valid random input
    #[command(
        after_help = "Examples:\n  ringnim random sticks --seed 7\n  ringnim random chess --cells 1000 --pieces 50"
    )]
    Random(random::Args),
    /// Run a program on many inputs, and shrink the first on which it fails
    #[command(
        after_help = "Examples:\n  ringnim stress sticks -- ./mine\n  ringnim stress chess --runs 1000 --timeout 2 -- python3 mine.py"
    )]
    Stress(stress::Args),
    /// Make exercises of either game by level, or a sticks puzzle to order
    #[command(
        after_help = "Examples:\n  ringnim compose --level easy --count 6 --out week1\n  ringnim compose --openings 1 --min-turns 9\n  ringnim compose --winner bob --alice 9 --seed 7"
    )]
    Compose(compose::Args),
    /// Write a diagram for a slide, a printable handout, or a worksheet of several files
    #[command(
        after_help = "Examples:\n  ringnim export puzzle.in -o slide.svg --after \"1 0 1 23\"\n  ringnim export lesson.study -o homework.html --hide\n  ringnim export week1/* -o week1.html"
    )]
    Export(export::Args),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  ringnim completions bash > ~/.ringnim.bash    # then source it from ~/.bashrc"
    )]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

impl Command {
    /// Runs the command. `grammar` is the whole command line's, for completions.
    pub fn run(self, grammar: impl FnOnce() -> clap::Command) -> anyhow::Result<ExitCode> {
        let mut out = output::stdout();
        let mut code = ExitCode::SUCCESS;
        match self {
            Command::Solve(args) => solve::run(&args, &mut out)?,
            Command::Analyze(args) => analyze::run(&args, &mut out)?,
            Command::Check(args) => code = check::run(&args, &mut out)?,
            Command::Random(args) => random::run(&args, &mut out)?,
            Command::Stress(args) => code = stress::run(&args, &mut out)?,
            Command::Compose(args) => code = compose::run(&args, &mut out)?,
            Command::Export(args) => export::run(&args)?,
            Command::Completions { shell } => {
                write!(out, "{}", completions::script(shell, grammar()))?
            }
        }
        out.flush()?;
        Ok(code)
    }
}
