//! The commands that run without the explorer, one module each.

mod analyze;
mod check;
mod completions;
mod compose;
mod export;
mod input;
mod options;
mod piece_table;
mod progress;
mod random;
mod solve;
mod stress;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Subcommand, ValueEnum};
use ringnim::chess::Layout;

pub use input::{Source, with_folders_opened};
pub use options::RuleOption;

/// The capacity of a pipe on Linux, so that one write can fill it.
const OUTPUT_BUFFER_BYTES: usize = 64 << 10;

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
        let mut out = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, Stdout(io::stdout().lock()));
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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Game {
    Sticks,
    Chess,
}

/// Parses one of some names into its value.
fn named<T, const N: usize>(values: [(&'static str, T); N]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(values.map(|(name, _)| name)).try_map(move |given| {
        let found = values
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&given));
        found.map(|&(_, value)| value).ok_or("unknown name")
    })
}

/// The layout that the flag `--contest` asks for.
fn layout(is_contest: bool) -> Layout {
    if is_contest {
        Layout::Contest
    } else {
        Layout::Standard
    }
}

/// Reads a time limit.
fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds above 0, such as 2 or 0.5")
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "ringnim: {message}");
}

/// Standard output, for which a reader that has left (`| head -1`) is no error and does not change the exit code.
struct Stdout(io::StdoutLock<'static>);

/// The result of a write, but `otherwise` if the reader has left.
fn unless_closed<T>(result: io::Result<T>, otherwise: T) -> io::Result<T> {
    result.or_else(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Ok(otherwise),
        kind => Err(io::Error::new(
            kind,
            format!("cannot write to standard output: {error}"),
        )),
    })
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}
