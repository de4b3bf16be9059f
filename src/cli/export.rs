//! `ringnim export`: a diagram, a handout or a worksheet, written to a file.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::ValueHint;
use ringnim::Problem;

use super::options::PlaceOptions;
use super::{RuleOption, Source, with_folders_opened};
use crate::atomic::{self, Existing};
use crate::export::{self, AnswerKey};
use crate::folder::without_repeats;
use crate::phrases::shown;

#[derive(clap::Args)]
pub struct Args {
    /// The inputs, or folders of them; several make a worksheet; `-` is standard input
    #[arg(required = true, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    files: Vec<Source>,
    /// The file to write: NAME.svg for a diagram of one position, or NAME.html for a handout or a worksheet
    #[arg(short, long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    out: PathBuf,
    #[command(flatten)]
    place: PlaceOptions,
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

pub fn run(args: &Args) -> anyhow::Result<()> {
    let out = shown(&args.out);
    let extension = args.out.extension().unwrap_or_default();
    let is_diagram = match extension.to_ascii_lowercase().to_str() {
        Some("svg") => true,
        Some("html" | "htm") => false,
        _ => bail!("{out} must end in .svg for a diagram, or in .html for a handout"),
    };
    ensure!(
        is_diagram || (args.place.after.is_none() && args.place.step.is_none()),
        "a handout shows every move or step; --after and --step choose the position of an .svg diagram"
    );
    let files = with_folders_opened(&args.files)?;
    ensure!(
        !files.iter().any(|file| file.is_at(&args.out)),
        "{out} is the input; choose another name"
    );
    let files = without_repeats(files, |file| file.path().map(Path::to_owned));
    let text = match &files[..] {
        [file] if is_diagram => diagram(args, file.problem()?)?,
        [file] => handout(args, file)?,
        _ if is_diagram => {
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

/// The title of a work that has none.
fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into()
}

impl Args {
    /// What becomes of the solutions, given whether the input has the mark `hidden`.
    fn key(&self, is_homework: bool) -> AnswerKey {
        let key = AnswerKey::folded_if(self.hide || is_homework);
        if self.no_key { AnswerKey::Omitted } else { key }
    }
}

fn worksheet(args: &Args, files: &[Source]) -> anyhow::Result<String> {
    let problems = files
        .iter()
        .map(|file| Ok(args.rule.applied(file.problem()?)));
    let problems: Vec<Problem> = problems.collect::<anyhow::Result<_>>()?;
    let key = args.key(problems.iter().any(Problem::is_hidden));
    export::worksheet(&problems, &stem(&args.out), key)
}

fn handout(args: &Args, file: &Source) -> anyhow::Result<String> {
    let (problem, name) = (file.problem()?, stem(file.path().unwrap_or(&args.out)));
    let key = args.key(problem.is_hidden());
    match problem {
        Problem::Sticks(study) => export::sticks_handout(&study, &name, key),
        Problem::Chess(script) => export::chess_handout(&script, &name, args.rule.of(&script), key),
    }
}

fn diagram(args: &Args, problem: Problem) -> anyhow::Result<String> {
    let hide = args.key(problem.is_hidden()) != AnswerKey::Shown;
    match problem {
        Problem::Sticks(mut study) => {
            let moves = args.place.moves(study.puzzle())?;
            if args.place.after.is_some() {
                // Where several lines pass through the position, the next move is that of the first.
                study.enter(&[]);
                study.follow(&moves)?;
            }
            study.set_hidden(hide);
            export::sticks_diagram(&study)
        }
        Problem::Chess(script) => {
            let (step, rule) = (args.place.step(&script)?, args.rule.of(&script));
            export::chess_diagram(&script, step, rule, hide)
        }
    }
}
