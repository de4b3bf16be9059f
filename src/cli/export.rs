//! `ringnim export`: a diagram, a handout or a worksheet, written to a file.

use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::ValueHint;
use ringnim::Problem;
use ringnim::sticks::{Position, Study};
use ringnim::text::Text;

use super::analyze::{chosen_step, refuse_place_of_other_game};
use super::{RuleOption, Source, with_folders_opened};
use crate::atomic::{self, Existing};
use crate::export::{self, Key};
use crate::phrases::shown;

#[derive(clap::Args)]
pub struct Args {
    /// The inputs, or folders of them; several make a worksheet; `-` is standard input
    #[arg(required = true, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    files: Vec<Source>,
    /// The file to write: NAME.svg for a diagram of one position, or NAME.html for a handout or a worksheet
    #[arg(short, long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    out: PathBuf,
    /// Sticks: draw the position after these moves [default: a study's place, or the start]
    #[arg(long, value_name = "P R P R")]
    after: Option<String>,
    /// Chess: draw the board after this operation; 0 is the starting board [default: the last]
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    #[command(flatten)]
    rule: RuleOption,
    /// Leave the answer out of a diagram, and fold it away in a handout
    #[arg(long)]
    hide: bool,
    /// Leave the solutions, and the comments that reveal them, out of the file altogether
    #[arg(long)]
    no_key: bool,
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
    let out = shown(&args.out);
    let kind = kind_of(&args.out).with_context(|| {
        format!("{out} must end in .svg for a diagram, or in .html for a handout")
    })?;
    ensure!(
        kind == Kind::Diagram || (args.after.is_none() && args.step.is_none()),
        "a handout shows every move or step; --after and --step choose the position of an .svg diagram"
    );
    let files = with_folders_opened(&args.files)?;
    ensure!(
        !files.iter().any(|file| file.is_at(&args.out)),
        "{out} is the input; choose another name"
    );
    let text = match &files[..] {
        [file] => of_one(args, kind, file)?,
        _ if kind == Kind::Diagram => {
            bail!("a diagram is of one file; for a worksheet, {out} must end in .html")
        }
        _ => worksheet(args, &files)?,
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

/// The title of a work that has none.
fn stem(path: &Path) -> String {
    path.file_stem()
        .map(OsStr::to_string_lossy)
        .unwrap_or_default()
        .into()
}

impl Args {
    /// What becomes of the solutions, given whether the input was saved hidden.
    fn key(&self, is_homework: bool) -> Key {
        match (self.no_key, self.hide || is_homework) {
            (true, _) => Key::Omitted,
            (false, true) => Key::Folded,
            (false, false) => Key::Shown,
        }
    }
}

fn worksheet(args: &Args, files: &[Source]) -> anyhow::Result<String> {
    let problems: Vec<Problem> = files
        .iter()
        .map(Source::problem)
        .collect::<Result<_, _>>()?;
    let key = args.key(problems.iter().any(Problem::is_hidden));
    export::worksheet(&problems, &stem(&args.out), args.rule.asked, key)
}

fn of_one(args: &Args, kind: Kind, file: &Source) -> anyhow::Result<String> {
    let problem = file.problem()?;
    refuse_place_of_other_game(&problem, args.after.as_deref(), args.step)?;
    let (name, key) = (
        stem(file.path().unwrap_or(&args.out)),
        args.key(problem.is_hidden()),
    );
    match (problem, kind) {
        (Problem::Sticks(study), Kind::Handout) => export::sticks_handout(&study, &name, key),
        (Problem::Sticks(study), Kind::Diagram) => sticks_diagram(args, study, key != Key::Shown),
        (Problem::Chess(script), Kind::Handout) => {
            export::chess_handout(&script, &name, args.rule.of(&script), key)
        }
        (Problem::Chess(script), Kind::Diagram) => export::chess_diagram(
            &script,
            chosen_step(&script, args.step)?,
            args.rule.of(&script),
            key != Key::Shown,
        ),
    }
}

fn sticks_diagram(args: &Args, mut study: Study, hide: bool) -> anyhow::Result<String> {
    if let Some(after) = args.after.as_deref() {
        let moves = study
            .puzzle()
            .parse_moves(Position::START, &Text::from(after));
        let moves = moves.map_err(|error| error.in_file("--after"))?;
        // Where several lines pass through the position, the next move is that of the first.
        study.enter(&[]);
        study.follow(&moves)?;
    }
    study.set_hidden(hide);
    export::sticks_diagram(&study)
}
