//! From the command line's options to an exit code, with unsaved work restored before and kept after.

use std::path::PathBuf;
use std::process::ExitCode;

use ringnim::Problem;
use ringnim::chess::Rule;
use ringnim::text::{Text, printable};

use super::app::App;
use super::effect::Event;
use super::origin::{Origin, Safety};
use super::runtime::{self, Exit};
use super::session::{Session, Store};
use super::theme::{Palette, Theme};

#[derive(Default)]
pub struct Options {
    /// Each with its path, unless it came from a pipe.
    pub problems: Vec<(Problem, Option<PathBuf>)>,
    /// An answer to the first problem.
    pub answer: Option<Text>,
    pub rule: Option<Rule>,
    pub resume: bool,
    pub ascii: bool,
    pub no_mouse: bool,
}

/// Runs the explorer. What must be said once the terminal is restored goes to `tell`.
pub fn run(options: Options, tell: impl Fn(String)) -> anyhow::Result<ExitCode> {
    let theme = Theme {
        palette: Palette::detect(|name| std::env::var(name).ok()),
        ascii: options.ascii,
    };
    explore(start(options), theme, tell)
}

pub(super) fn explore(
    mut app: App,
    theme: Theme,
    tell: impl Fn(String),
) -> anyhow::Result<ExitCode> {
    let exit = runtime::run(&mut app, theme);
    let kept = keep(app.unsaved(), &tell);
    // Freeing millions of pieces would only delay the exit.
    std::mem::forget(app);
    if let Ok(Exit::Panicked(report)) = &exit {
        tell(format!("this is a bug: {report}"));
    }
    kept?;
    Ok(match exit? {
        Exit::Quit => ExitCode::SUCCESS,
        Exit::Terminated(code) => ExitCode::from(code),
        Exit::Panicked(_) => ExitCode::from(101),
    })
}

fn start(options: Options) -> App {
    let mut app = App::new(fastrand::u64(..));
    app.mouse = !options.no_mouse;
    if options.resume {
        resume(&mut app);
    }
    // The first file is opened last, so that it is the one in view. Undo reaches the others.
    let games: Vec<_> = options
        .problems
        .iter()
        .map(|(problem, _)| std::mem::discriminant(problem))
        .collect();
    for (problem, path) in options.problems.into_iter().rev() {
        app.open(
            problem.into(),
            path.map_or_else(
                || Origin::new("piped", Safety::Saved),
                |path| Origin::opened(&path),
            ),
        );
    }
    if games
        .iter()
        .enumerate()
        .any(|(index, game)| games[..index].contains(game))
    {
        app.shell
            .say("A tab shows one file at a time. Undo (u, or \"undo\") goes to its next file.");
    }
    if let Some(rule) = options.rule {
        app.chess.use_rule(rule);
    }
    if let Some(answer) = options.answer {
        app.handle(Event::Answer(Ok(answer)));
    }
    app
}

fn resume(app: &mut App) {
    let Store {
        session,
        complaints,
        ..
    } = match Store::default_folder() {
        Ok(folder) => Store::open(&folder),
        Err(error) => return app.shell.report("Cannot resume", format!("{error:#}")),
    };
    match session {
        Some(session) => app.resume(session),
        None => app.shell.warn("There is no unsaved work to resume."),
    }
    if !complaints.is_empty() {
        app.shell
            .report("Cannot resume from every file", complaints.join("\n"));
    }
}

/// Keeps unsaved work in the state folder, or failing that in a new temporary one.
fn keep(unsaved: Session, tell: &impl Fn(String)) -> anyhow::Result<()> {
    if unsaved == Session::default() {
        return Ok(());
    }
    let in_state_folder = Store::default_folder().and_then(|folder| {
        let store = Store::open(&folder);
        store.complaints.iter().for_each(|complaint| {
            tell(
                complaint
                    .lines()
                    .map(printable)
                    .collect::<Vec<_>>()
                    .join("\n"),
            )
        });
        store.keep(unsaved.clone())
    });
    match in_state_folder {
        Ok(()) => tell("unsaved work is kept; `ringnim --resume` restores it".to_owned()),
        Err(error) => {
            tell(printable(&format!("{error:#}")).into_owned());
            let spare = tempfile::Builder::new()
                .prefix("ringnim-")
                .tempdir()?
                .keep();
            Store::open(&spare.join("ringnim")).keep(unsaved)?;
            tell(format!(
                "unsaved work is kept; `XDG_STATE_HOME={} ringnim --resume` restores it",
                printable(&spare.to_string_lossy())
            ));
        }
    }
    Ok(())
}
