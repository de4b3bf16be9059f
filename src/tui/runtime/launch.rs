//! From the command line's options to an exit code, with unsaved work restored before and kept after.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use anyhow::ensure;
use ringnim::chess::Rule;
use ringnim::text::{Text, counted};
use ringnim::{Problem, Reading};

use super::event_loop::{self, Exit};
use super::keeper::Keeper;
use super::{files, store, terminal};
use crate::tui::app::{App, Effect, Game, KeptList, Settings};
use crate::tui::work::{Document, Source};

#[derive(Default)]
pub struct Options {
    /// Each with its path, unless it came from a pipe.
    pub problems: Vec<(Reading, Option<PathBuf>)>,
    /// An answer to the first problem.
    pub answer: Option<Text>,
    pub rule: Option<Rule>,
    pub resume: bool,
    pub hide: bool,
    pub ascii: bool,
    pub no_mouse: bool,
    pub no_animation: bool,
}

impl Options {
    /// Refuses to start where there is no screen to draw on, or no keyboard.
    pub fn require_terminal() -> anyhow::Result<()> {
        const ADVICE: &str = "to print an answer, use `ringnim solve FILE`";
        let has_keyboard =
            io::stdin().is_terminal() || cfg!(windows) || std::fs::File::open("/dev/tty").is_ok();
        ensure!(
            io::stdout().is_terminal() && has_keyboard,
            "the explorer needs a terminal; {ADVICE}"
        );
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        ensure!(
            !is_dumb,
            "the explorer cannot draw on a terminal with TERM=dumb; {ADVICE}"
        );
        Ok(())
    }
}

/// Runs the explorer. What must be said once the terminal is restored goes to `tell`.
pub fn run(options: Options, tell: impl Fn(String)) -> anyhow::Result<ExitCode> {
    let settings = Settings {
        theme: terminal::detect_theme(options.ascii),
        mouse: !options.no_mouse,
        animation: !options.no_animation,
        hide: options.hide,
        seed: fastrand::u64(..),
    };
    let keeper = Arc::new(Keeper::new(store::default_folder()));
    let mut app = App::new(settings, Instant::now());
    start(&mut app, options, &keeper);
    explore(app, &keeper, tell)
}

/// Runs an app that has been started, until the user or a signal ends it.
pub fn explore(
    mut app: App,
    keeper: &Arc<Keeper>,
    tell: impl Fn(String),
) -> anyhow::Result<ExitCode> {
    /// As a shell reports a process that a signal ended, and as Rust reports a panic.
    const SIGNAL_BASE: u8 = 128;
    const PANIC: u8 = 101;
    let exit = event_loop::run(&mut app, keeper);
    finish_keeping(&mut app, keeper);
    // Freeing millions of pieces would only delay the exit.
    std::mem::forget(app);
    if let Ok(Exit::Panicked(report)) = &exit {
        tell(format!("this is a bug: {report}"));
    }
    keeper.summary()?.into_iter().for_each(tell);
    Ok(match exit? {
        Exit::Quit => ExitCode::SUCCESS,
        Exit::Terminated { signal } => ExitCode::from(SIGNAL_BASE + signal),
        Exit::Panicked(_) => ExitCode::from(PANIC),
    })
}

/// Writes the unsaved work that is still in memory, at the place where the user left it.
pub fn finish_keeping(app: &mut App, keeper: &Keeper) {
    for stamp in app.last_saves() {
        let was_written_over = files::stamp(&stamp.id.0)
            .modified
            .is_some_and(|now| Some(now) != stamp.modified);
        if was_written_over {
            app.file_written(&stamp, None);
        }
    }
    app.keep_places();
    for effect in app.take_effects() {
        if let Effect::Keep(keeping) = effect {
            keeper.queue(keeping);
        }
    }
    keeper.flush();
}

/// Opens what the options ask for.
pub fn start(app: &mut App, options: Options, keeper: &Keeper) {
    let kept = keeper.list();
    if options.resume {
        resume(app, kept);
    } else if !kept.pieces.is_empty() {
        let pieces = counted(kept.pieces.len(), "piece");
        app.shell
            .say(format!("Unsaved work is waiting: ctrl-r lists {pieces}."));
    }
    if let Some(rule) = options.rule {
        app.chess.choose_rule(rule);
    }
    open_files(app, options.problems);
    if let Some(answer) = options.answer {
        app.with_tab(|tab, shell| tab.check(answer, shell));
    }
}

/// The first file is opened last, so that it is the one in view. Undo reaches the others.
fn open_files(app: &mut App, problems: Vec<(Reading, Option<PathBuf>)>) {
    let puzzles = problems
        .iter()
        .filter(|(reading, _)| matches!(reading.problem, Problem::Sticks(_)))
        .count();
    let share_a_tab = puzzles > 1 || problems.len() - puzzles > 1;
    for (reading, path) in problems.into_iter().rev() {
        let source = match path {
            Some(path) => Source::File(files::stamp(&path)),
            None => Source::Repeatable("piped".to_owned()),
        };
        app.open(Document {
            reading,
            source,
            details: None,
        });
    }
    if share_a_tab {
        app.shell
            .say("A tab shows one file at a time. Undo (u, or \"undo\") goes to its next file.");
    }
}

/// Opens each tab's newest piece of work that can be read.
fn resume(
    app: &mut App,
    KeptList {
        pieces,
        mut complaints,
    }: KeptList,
) {
    let mut opened = 0;
    // Sticks comes last, and so is in view if both tabs have work.
    for game in [Game::Chess, Game::Sticks] {
        for piece in pieces.iter().filter(|piece| piece.game == game) {
            match store::read(&piece.id) {
                Ok(document) => {
                    app.open(document);
                    opened += 1;
                    break;
                }
                Err(error) => complaints.push(format!("{error:#}")),
            }
        }
    }
    if opened == 0 {
        app.shell.warn("There is no unsaved work to resume.");
    } else if opened < pieces.len() {
        app.shell
            .say("This is the newest unsaved work. More is waiting: ctrl-r lists it.");
    }
    if !complaints.is_empty() {
        app.report("Cannot resume from every file", &complaints.join("\n"));
    }
}
