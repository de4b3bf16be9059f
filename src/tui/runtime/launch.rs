//! From the command line's options to an exit code, with unsaved work restored before and kept after.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{anyhow, ensure};
use ringnim::Reading;
use ringnim::chess::Rule;
use ringnim::text::{Text, counted};

use super::event_loop::{self, Exit};
use super::terminal;
use crate::folder::without_repeats;
use crate::state_folder;
use crate::tui::app::{App, Found};
use crate::tui::disk::autosave::Autosave;
use crate::tui::disk::files::Files;
use crate::tui::disk::results::Results;
use crate::tui::disk::snapshot::Source;
use crate::tui::disk::store::KeptList;
use crate::tui::ui::context::{Context, Settings};
use crate::tui::ui::target::Tab;

/// Something that the command line names.
pub enum Given {
    /// With its path, unless it came from a pipe.
    Problem(Box<Reading>, Option<PathBuf>),
    Folder(PathBuf),
}

#[derive(Default)]
pub struct Options {
    pub given: Vec<Given>,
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

    pub(in crate::tui) fn settings(&self) -> Settings {
        Settings {
            mouse: !self.no_mouse,
            animation: !self.no_animation,
            hide: self.hide,
            rule: self.rule,
        }
    }
}

/// Runs the explorer. What must be said once the terminal is restored goes to `tell`.
pub fn run(options: Options, tell: impl Fn(String)) -> anyhow::Result<ExitCode> {
    let theme = terminal::detect_theme(options.ascii);
    let context = Context::new(options.settings(), theme, fastrand::u64(..), Instant::now());
    let autosave = Arc::new(Autosave::new(state_folder::path()));
    let mut app = App::new(context, Files::default(), autosave);
    start(&mut app, options)?;
    explore(app, tell)
}

/// Runs an app that has been started, until the user or a signal ends it.
pub fn explore(mut app: App, tell: impl Fn(String)) -> anyhow::Result<ExitCode> {
    /// As a shell reports a process that a signal ended, and as Rust reports a panic.
    const SIGNAL_BASE: u8 = 128;
    const PANIC: u8 = 101;
    let exit = event_loop::run(&mut app);
    let kept = app.workspace.autosave_all();
    let summary = app.workspace.autosave.summary();
    // Freeing millions of pieces would only delay the exit.
    std::mem::forget(app);
    if let Ok(Exit::Panicked(report)) = &exit {
        tell(format!("this is a bug: {report}"));
    }
    kept.map_err(|reason| anyhow!("unsaved work is lost: {reason}"))?;
    summary.into_iter().for_each(tell);
    Ok(match exit? {
        Exit::Quit => ExitCode::SUCCESS,
        Exit::Terminated { signal } => ExitCode::from(SIGNAL_BASE + signal),
        Exit::Panicked(_) => ExitCode::from(PANIC),
    })
}

/// Opens what the options ask for.
pub fn start(app: &mut App, options: Options) -> anyhow::Result<()> {
    let (workspace, context) = (&mut app.workspace, &mut app.context);
    if let Ok(folder) = workspace.autosave.folder() {
        match Results::read(&folder) {
            Ok(results) => workspace.results = results,
            Err(error) => context.report("Cannot read your results", format!("{error:#}")),
        }
    }
    let kept = workspace.autosave.list();
    let waiting = kept.files.len();
    if options.resume {
        resume(app, kept);
    }
    open_given(app, options.given, options.answer.is_some())?;
    // This comes last, so that no other notice takes its place.
    if waiting > 0 && !options.resume {
        let documents = counted(waiting, "document");
        let notice = format!("Unsaved work is waiting: resume lists {documents}.");
        app.context.say(notice);
    }
    if let Some(answer) = options.answer {
        app.check_answer(answer);
    }
    app.settle();
    Ok(())
}

/// Lists the documents, and shows the first, or where there is no answer to check, resumes their course.
fn open_given(app: &mut App, given: Vec<Given>, has_answer: bool) -> anyhow::Result<()> {
    let mut entries = Vec::new();
    for one in given {
        let workspace = &app.workspace;
        let found = match one {
            Given::Folder(path) => Found::at(&path, &workspace.files)?,
            Given::Problem(reading, None) => {
                Found::Problem(reading, Source::Repeatable("piped".to_owned()))
            }
            Given::Problem(reading, Some(path)) => {
                let stamp = workspace.files.stamp_of_reading(&path, &reading);
                Found::Problem(reading, Source::File(stamp))
            }
        };
        entries.extend(app.entries_of(found));
    }
    let entries = without_repeats(entries, |entry| {
        Some(app.workspace.files.0.join(&entry.file()?.path))
    });
    let indices = app.workspace.add_all(entries);
    match has_answer {
        true => app.go_to(indices),
        false => app.begin_course(indices),
    }
    // There is no screen to keep alive yet, so the first file is read on this thread.
    while app.waiting.is_some() {
        for task in std::mem::take(&mut app.context.tasks) {
            task();
        }
        app.finish_jobs();
    }
    Ok(())
}

/// Opens each tab's newest unsaved work that can be read.
fn resume(app: &mut App, mut kept: KeptList) {
    let mut opened = 0;
    // Sticks comes last, and so is in view if both tabs have work.
    for tab in [Tab::Chess, Tab::Sticks] {
        for file in kept.files.iter().filter(|file| file.tab == tab) {
            match app.workspace.autosave.resume(&file.id) {
                Ok((reading, source)) => {
                    app.show_found(Ok(Found::Problem(Box::new(reading), source)));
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
            .say("This is the newest unsaved work. More is waiting: resume lists it.");
    }
    if !kept.complaints.is_empty() {
        app.context
            .report("Cannot resume from every file", kept.complaints.join("\n"));
    }
}
