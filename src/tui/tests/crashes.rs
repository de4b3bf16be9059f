//! Panics in a real terminal. The released binary has no way to panic on request, so this test binary plays it.

#[path = "../../../tests/terminal/pty.rs"]
#[allow(dead_code, reason = "shared with the tests of the binary")]
mod pty;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

use self::pty::Pty;
use crate::tui::app::App;
use crate::tui::app::files::Found;
use crate::tui::disk::autosave::Autosave;
use crate::tui::disk::files::Files;
use crate::tui::document::Source;
use crate::tui::runtime::{Options, launch};
use crate::tui::ui::context::{Context, Request};
use crate::tui::ui::file::Output;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::{Mode, Next};
use crate::tui::ui::screen::Screen;
use crate::tui::ui::theme::{Background, Palette, Theme};

/// A dialog that panics when it is drawn.
struct Trap;

impl<S> Mode<S> for Trap {
    type Action = ();

    fn keys(&self, _: &S) -> Keymap<()> {
        Keymap::new()
    }

    fn update(&mut self, (): (), _: &mut S, _: &mut Context) -> Next<S> {
        Next::Stay
    }

    fn render(&self, _: &S, _: &mut Screen, _: Rect) {
        panic!("in a frame");
    }
}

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
    Found::Problem(reading, Source::Unsaved("mine".to_owned()))
        .add_to(&mut app.workspace, &mut app.context);
    if thread == "main" {
        app.dialogs.push(Trap);
    } else {
        let output = Output::new(|| panic!("on a worker"));
        app.context.request(Request::Copy("trap".into(), output));
    }
    app.settle();
    let code = launch::explore(app, |message| println!("{message}"));
    assert_eq!(code.unwrap(), ExitCode::from(101));
}

#[test]
fn a_panic_in_any_thread_restores_the_terminal_reports_itself_and_keeps_the_work() {
    for (thread, report) in [("main", "in a frame"), ("worker", "on a worker")] {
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
