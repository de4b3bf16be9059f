//! `ringnim export`: a diagram or a handout, written to a file.

use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::ValueHint;
use ringnim::Problem;
use ringnim::chess::{Rule, Script};
use ringnim::sticks::{Position, Study};
use ringnim::text::{Text, printable};

use super::analyze::{chosen_step, refuse_place_of_other_game};
use super::{Source, rule_parser};
use crate::atomic::{self, Existing};
use crate::export;

#[derive(clap::Args)]
pub struct Args {
    /// The input; `-` is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Source,
    /// The file to write: NAME.svg for a diagram of one position, or NAME.html for a handout
    #[arg(short, long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    out: PathBuf,
    /// Sticks: draw the position after these moves [default: a study's place, or the start]
    #[arg(long, value_name = "P R P R")]
    after: Option<String>,
    /// Chess: draw the board after this operation; 0 is the starting board [default: the last]
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// The chess rule [default: the script's `# rule:` line, or else its layout's rule]
    #[arg(long, value_parser = rule_parser())]
    rule: Option<Rule>,
    /// Leave the answer out of a diagram, and fold it away in a handout
    #[arg(long)]
    hide: bool,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Diagram,
    Handout,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let out = printable(&args.out.to_string_lossy()).into_owned();
    let kind = kind_of(&args.out).with_context(|| {
        format!("{out} must end in .svg for a diagram, or in .html for a handout")
    })?;
    ensure!(
        kind == Kind::Diagram || (args.after.is_none() && args.step.is_none()),
        "a handout shows every move or step; --after and --step choose the position of an .svg diagram"
    );
    ensure!(!is_input(args), "{out} is the input; choose another name");
    let problem = args.file.problem()?;
    refuse_place_of_other_game(&problem, args.after.as_deref(), args.step)?;
    let text = match problem {
        Problem::Sticks(study) => of_study(args, kind, study)?,
        Problem::Chess(script) => of_script(args, kind, &script)?,
    };
    let existing = if args.force {
        Existing::Replace
    } else {
        Existing::Keep
    };
    match atomic::write(&args.out, &text, existing) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{out} exists already; add --force to replace it")
        }
        result => result.with_context(|| format!("cannot write {out}")),
    }
}

fn kind_of(out: &Path) -> Option<Kind> {
    match out.extension()?.to_ascii_lowercase().to_str()? {
        "svg" => Some(Kind::Diagram),
        "html" | "htm" => Some(Kind::Handout),
        _ => None,
    }
}

/// Whether the output's path leads to the input, however the two are spelled.
fn is_input(args: &Args) -> bool {
    let input = args.file.path().unwrap_or(Path::new("/dev/stdin"));
    match (input.canonicalize(), args.out.canonicalize()) {
        (Ok(input), Ok(out)) => input == out,
        _ => false,
    }
}

/// The title of a work that has none: its file's name, or the output's if it came from standard input.
fn name(args: &Args) -> String {
    let stem = args.file.path().unwrap_or(&args.out).file_stem();
    stem.map(OsStr::to_string_lossy).unwrap_or_default().into()
}

fn of_study(args: &Args, kind: Kind, mut study: Study) -> anyhow::Result<String> {
    let hide = args.hide || study.is_hidden();
    if kind == Kind::Handout {
        return export::sticks_handout(&study, &name(args), hide);
    }
    if let Some(after) = args.after.as_deref() {
        let moves = study
            .puzzle()
            .parse_moves(Position::START, &Text::from(after));
        let moves = moves.map_err(|error| error.in_file("--after"))?;
        // Where several lines pass through the position, the next move is that of the first.
        study.go_to(0, 0);
        study.follow(&moves)?;
    }
    study.set_hidden(hide);
    export::sticks_diagram(&study)
}

fn of_script(args: &Args, kind: Kind, script: &Script) -> anyhow::Result<String> {
    let rule = args.rule.unwrap_or(script.rule());
    let hide = args.hide || script.is_hidden();
    match kind {
        Kind::Diagram => export::chess_diagram(script, chosen_step(script, args.step)?, rule, hide),
        Kind::Handout => export::chess_handout(script, &name(args), rule, hide),
    }
}
