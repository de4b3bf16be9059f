//! The `ringnim` binary: arguments, then the explorer or a command, then an exit code.

mod atomic;
#[deny(clippy::disallowed_methods)]
mod cli;
mod draw;
#[deny(clippy::disallowed_methods)]
mod exercise;
mod export;
mod folder;
mod form;
mod phrases;
#[cfg(unix)]
mod signals;
mod state_folder;
mod tui;

use std::path::Path;
use std::process::ExitCode;

use anyhow::bail;
use clap::{CommandFactory, Parser, ValueHint};
use ringnim::text::printable;

use crate::cli::{RuleOption, Source};

const EXAMPLES: &str = "Examples:
  ringnim                               explore the built-in samples
  ringnim puzzle.in script.in           open one file on each tab
  ringnim week1                         go through a folder as a course
  ringnim puzzle.in --answer mine.out   go to an answer's first fault
  ringnim solve puzzle.in               print the judge's output
  ringnim stress chess -- ./mine        find a small input on which a program fails

Exit codes: 0 done, 1 `check` or `stress` found a fault or `compose` found nothing,
2 bad input or usage.";

/// The exit code for bad input or usage, which is also clap's.
const REFUSED: u8 = 2;

/// A terminal explorer for two games that it plays perfectly: a ring of sticks, and colored pieces on a row.
#[derive(Parser)]
#[command(name = "ringnim", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<cli::Command>,
    /// Puzzles, studies or scripts to explore, or folders of them; several make a course; `-` is standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::AnyPath)]
    files: Vec<Source>,
    #[command(flatten)]
    rule: RuleOption,
    /// Check a program's output for the first FILE, and start at its first fault
    #[arg(long, requires = "files", value_hint = ValueHint::FilePath)]
    answer: Option<Source>,
    /// Open each tab's newest unsaved work
    #[arg(long)]
    resume: bool,
    /// Open everything with its answers hidden
    #[arg(long)]
    hide: bool,
    /// Let sticks fall and pieces slide at once
    #[arg(long)]
    no_animation: bool,
    /// Draw without box or block characters
    #[arg(long)]
    ascii: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    no_mouse: bool,
}

fn main() -> ExitCode {
    atomic::survive_file_size_limit();
    let mut arguments = Arguments::try_parse().unwrap_or_else(|error| refuse(error));
    let result = match arguments.command.take() {
        Some(command) => command.run(Arguments::command),
        None => explore(arguments),
    };
    result.unwrap_or_else(|error| {
        cli::tell(format_args!("{error:#}"));
        ExitCode::from(REFUSED)
    })
}

/// Exits with clap's message. Clap repeats an argument as it is, control characters included, so the message comes from
/// parsing the arguments again in their printable form.
fn refuse(error: clap::Error) -> ! {
    let arguments =
        std::env::args_os().map(|argument| printable(&argument.to_string_lossy()).into_owned());
    Arguments::try_parse_from(arguments)
        .err()
        .unwrap_or(error)
        .exit()
}

fn explore(arguments: Arguments) -> anyhow::Result<ExitCode> {
    if let Some(first) = arguments.files.first().and_then(Source::path) {
        refuse_if_meant_as_command(first)?;
    }
    tui::Options::require_terminal()?;
    let given = |file: &Source| match file.path() {
        Some(folder) if folder.is_dir() => anyhow::Ok(tui::Given::Folder(folder.to_owned())),
        path => Ok(tui::Given::Problem(
            Box::new(file.reading()?),
            path.map(Path::to_owned),
        )),
    };
    let options = tui::Options {
        given: arguments
            .files
            .iter()
            .map(given)
            .collect::<anyhow::Result<_>>()?,
        answer: arguments.answer.as_ref().map(Source::text).transpose()?,
        rule: arguments.rule.asked,
        resume: arguments.resume,
        hide: arguments.hide,
        ascii: arguments.ascii,
        no_mouse: arguments.no_mouse,
        no_animation: arguments.no_animation,
    };
    tui::run(options, cli::tell)
}

/// A command that is mistyped, or that follows an option, is parsed as a file to explore.
fn refuse_if_meant_as_command(file: &Path) -> anyhow::Result<()> {
    const MOST_TYPOS: usize = 1;
    if file.exists() {
        return Ok(());
    }
    let (word, grammar) = (file.to_string_lossy(), Arguments::command());
    let mut names = grammar.get_subcommands().map(clap::Command::get_name);
    match names.find(|name| strsim::osa_distance(name, &word) <= MOST_TYPOS) {
        Some(name) if name == word => {
            bail!("options go after the command: `ringnim {name} [OPTIONS]`")
        }
        Some(name) => bail!(
            "there is no file or command \"{}\"; did you mean `ringnim {name}`?",
            printable(&word)
        ),
        None => Ok(()),
    }
}
