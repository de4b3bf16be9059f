//! From the command line's options to an exit code, with unsaved work restored before and kept after.

use std::collections::HashSet;
use std::io::{self, IsTerminal};
use std::mem::discriminant;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{anyhow, ensure};
use ringnim::chess::Rule;
use ringnim::text::{Text, counted, printable};
use ringnim::{Problem, Reading};

use super::event_loop::{self, Exit};
use super::keeper::Keeper;
use super::{files, store, terminal};
use crate::tui::app::{App, KeptList, Settings, TabName};
use crate::tui::document::{Incoming, Source};
use crate::tui::ui::course::Lesson;
use crate::tui::ui::theme::Theme;
use crate::tui::ui::visibility::Visibility;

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

    pub(in crate::tui) fn settings(&self, theme: Theme, seed: u64) -> Settings {
        Settings {
            theme,
            mouse: !self.no_mouse,
            animation: !self.no_animation,
            visibility: if self.hide {
                Visibility::Hidden
            } else {
                Visibility::Shown
            },
            rule: self.rule,
            seed,
        }
    }
}

/// Runs the explorer. What must be said once the terminal is restored goes to `tell`.
pub fn run(options: Options, tell: impl Fn(String)) -> anyhow::Result<ExitCode> {
    let settings = options.settings(terminal::detect_theme(options.ascii), fastrand::u64(..));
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
    let kept = keeper.keep_all(&mut app);
    // Freeing millions of pieces would only delay the exit.
    std::mem::forget(app);
    if let Ok(Exit::Panicked(report)) = &exit {
        tell(format!("this is a bug: {report}"));
    }
    kept.map_err(|reason| anyhow!("unsaved work is lost: {reason}"))?;
    keeper.summary().into_iter().for_each(tell);
    Ok(match exit? {
        Exit::Quit => ExitCode::SUCCESS,
        Exit::Terminated { signal } => ExitCode::from(SIGNAL_BASE + signal),
        Exit::Panicked(_) => ExitCode::from(PANIC),
    })
}

/// Opens what the options ask for.
pub fn start(app: &mut App, options: Options, keeper: &Keeper) {
    let kept = keeper.list();
    if options.resume {
        resume(app, kept);
    } else if !kept.files.is_empty() {
        let documents = counted(kept.files.len(), "document");
        app.context.say(format!(
            "Unsaved work is waiting: ctrl-r lists {documents}."
        ));
    }
    open_files(app, options.problems);
    if let Some(answer) = options.answer {
        app.with_tab(|tab, _| tab.check(answer));
    }
    app.settle();
}

/// Opens the first problem of each game, with the very first in view. Several files also make a course. A piped problem
/// cannot be read again, so it is opened in any case, and undo reaches it.
fn open_files(app: &mut App, mut problems: Vec<(Reading, Option<PathBuf>)>) {
    let lesson = |(reading, path): &(Reading, Option<PathBuf>)| {
        Some(lesson(&reading.problem, path.clone()?))
    };
    let lessons: Vec<Lesson> = problems.iter().filter_map(lesson).collect();
    let is_course = problems.len() > 1 && !lessons.is_empty();
    let mut games = HashSet::new();
    problems
        .retain(|(reading, path)| games.insert(discriminant(&reading.problem)) || path.is_none());
    for (reading, path) in problems.into_iter().rev() {
        let source = match path {
            Some(path) => Source::File(files::stamp(&path)),
            None => Source::Repeatable("piped".to_owned()),
        };
        app.open(Incoming { reading, source });
    }
    if is_course {
        let files = counted(lessons.len(), "file");
        app.context.say(format!(
            "A course of {files}: N goes to the next, and b lists them."
        ));
        app.context.course.lessons = lessons;
    }
}

fn lesson(problem: &Problem, path: PathBuf) -> Lesson {
    /// More than a menu shows.
    const LONGEST_NAME: usize = 60;
    let tab = match problem {
        Problem::Sticks(_) => TabName::Sticks,
        Problem::Chess(_) => TabName::Chess,
    };
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let name: String = problem
        .title()
        .unwrap_or(&file_name)
        .chars()
        .take(LONGEST_NAME)
        .collect();
    Lesson {
        name: printable(&name).into_owned(),
        game: tab.text(),
        path,
    }
}

/// Opens each tab's newest unsaved work that can be read.
fn resume(app: &mut App, mut kept: KeptList) {
    let mut opened = 0;
    // Sticks comes last, and so is in view if both tabs have work.
    for tab in [TabName::Chess, TabName::Sticks] {
        for file in kept.files.iter().filter(|file| file.tab == tab) {
            match store::read(&file.id) {
                Ok(incoming) => {
                    app.open(incoming);
                    opened += 1;
                    break;
                }
                Err(error) => kept.complaints.push(format!("{error:#}")),
            }
        }
    }
    if opened == 0 {
        app.context.warn("There is no unsaved work to resume.");
    } else if opened < kept.files.len() {
        app.context
            .say("This is the newest unsaved work. More is waiting: ctrl-r lists it.");
    }
    if !kept.complaints.is_empty() {
        app.report("Cannot resume from every file", &kept.complaints.join("\n"));
    }
}
