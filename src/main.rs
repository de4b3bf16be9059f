//! The `ringnim` binary.
mod cli;
use clap::{CommandFactory, Parser};
use std::process::ExitCode;
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: cli::Command,
}
fn main() -> ExitCode {
    Arguments::parse().command.run(Arguments::command).unwrap_or_else(|error| {
        cli::tell(format_args!("{error:#}"));
        ExitCode::from(2)
    })
}
