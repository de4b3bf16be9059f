//! Panics in a real terminal. The released binary has no way to panic on request, so this test binary plays it.

#[path = "../../../tests/terminal/pty.rs"]
#[allow(dead_code, reason = "shared with the tests of the binary")]
mod pty;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use self::pty::Pty;
use crate::tui::app::{App, Found};
use crate::tui::disk::autosave::Autosave;
use crate::tui::disk::files::Files;
use crate::tui::disk::snapshot::Source;
use crate::tui::runtime::{Options, launch};
use crate::tui::ui::context::Context;
use crate::tui::ui::theme::{Background, Palette, Theme};

#[test]
#[ignore = "run in a pseudo-terminal by the test below"]
fn explorer_that_panics() {
    let Ok(thread) = std::env::var("PANIC_IN") else {
        return;
    };
    let theme = Theme {
        palette: Palette::Full,
        background: Background::Dark,
        ascii: false,
    };
    let context = Context::new(Options::default().settings(), theme, 0, Instant::now());
    let autosave = Arc::new(Autosave::new(crate::state_folder::path()));
    let mut app = App::new(context, Files::default(), autosave);
    let reading = Box::new(ringnim::Problem::read(&"7 0 0".into()).unwrap());
    let source = Source::Unsaved("mine".to_owned());
    app.show_found(Ok(Found::Problem(reading, source)));
    app.settle();
    // A job runs on a thread of its own, and what it returns runs on the screen's.
    let job = app
        .context
        .start(move |_| -> Box<dyn FnOnce(&mut App) + Send> {
            assert!(thread == "main", "on a worker");
            Box::new(|_| panic!("on the main thread"))
        });
    app.writes.push(job);
    let code = launch::explore(app, |message| println!("{message}"));
    assert_eq!(code.unwrap(), ExitCode::from(101));
}

#[test]
fn a_panic_in_any_thread_restores_the_terminal_reports_itself_and_keeps_the_work() {
    for (thread, report) in [("main", "on the main thread"), ("worker", "on a worker")] {
        let home = tempfile::tempdir().unwrap();
        let script = format!(
            "RUST_BACKTRACE=0 PANIC_IN={thread} exec \"$RINGNIM\" explorer_that_panics --ignored --nocapture"
        );
        let mut pty = Pty::shell(&std::env::current_exe().unwrap(), home.path(), &script);
        pty.wait_for("this is a bug")
            .wait_for(report)
            .wait_for("1 passed")
            .assert_restored();
        assert_eq!(
            Autosave::new(Some(home.path().join("ringnim")))
                .list()
                .files
                .len(),
            1
        );
    }
}
