//! Panics in a real terminal. The released binary has no way to panic on request, so this test binary plays it.

#[path = "../../../tests/terminal/pty.rs"]
#[allow(dead_code, reason = "shared with the tests of the binary")]
mod pty;

use std::process::ExitCode;

use ringnim::Problem;

use self::pty::Pty;
use crate::tui::app::App;
use crate::tui::effect::{Effect, Solve};
use crate::tui::launch;
use crate::tui::origin::{Origin, Safety};
use crate::tui::theme::{Palette, Theme};

#[test]
#[ignore = "run in a pseudo-terminal by the test below"]
fn explorer_that_panics() {
    let Ok(thread) = std::env::var("PANIC_IN") else {
        return;
    };
    let mut app = App::new(0);
    app.open(
        Problem::Chess("7 0 0".parse().unwrap()).into(),
        Origin::new("mine", Safety::Changed),
    );
    if thread == "main" {
        // An entry that the gallery lacks, which Enter will pick.
        let entry = crate::tui::dialog::Entry::new(
            "trap",
            "",
            crate::tui::action::Action::Example(usize::MAX),
        );
        app.shell.dialog = Some(crate::tui::dialog::Dialog::menu("Menu", vec![entry]));
    } else {
        // The solve ends only after the explorer has started it.
        let [Effect::Solve(Solve { monitor, .. })] = &app.shell.effects[..] else {
            panic!("the sample is to be solved")
        };
        let monitor = monitor.clone();
        std::thread::spawn(move || {
            while monitor.progress() < 1.0 {
                std::thread::yield_now();
            }
            rayon::join(|| (), || panic!("in a solver thread"));
        });
    }
    let code = launch::explore(
        app,
        Theme {
            palette: Palette::Full,
            ascii: false,
        },
        |message| println!("{message}"),
    );
    assert_eq!(code.unwrap(), ExitCode::from(101));
}

#[test]
fn a_panic_in_any_thread_restores_the_terminal_reports_itself_and_keeps_the_work() {
    for (thread, report) in [
        ("main", "index out of bounds"),
        ("solver", "in a solver thread"),
    ] {
        let home = tempfile::tempdir().unwrap();
        let script = format!(
            "RUST_BACKTRACE=0 PANIC_IN={thread} exec \"$RINGNIM\" explorer_that_panics --ignored --nocapture"
        );
        let mut pty = Pty::shell(&std::env::current_exe().unwrap(), home.path(), &script);
        if thread == "main" {
            pty.wait_for("trap").send("\r");
        }
        pty.wait_for("this is a bug")
            .wait_for(report)
            .wait_for("1 passed")
            .assert_restored();
        assert!(home.path().join("ringnim/session.json").is_file());
    }
}
