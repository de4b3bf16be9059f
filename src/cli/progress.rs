//! A progress bar on standard error, for solves long enough to need one.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use ringnim::sticks::Monitor;

/// How soon the bar appears, and how often it moves.
const TICK: Duration = Duration::from_millis(100);

/// Runs a solve. If standard error is a terminal and the solve takes a while, a bar shows there until it ends.
pub fn watched<T>(solve: impl FnOnce(&Monitor) -> T) -> T {
    let monitor = &Monitor::new();
    if !io::stderr().is_terminal() {
        return solve(monitor);
    }
    thread::scope(|scope| {
        let (_solving, ended) = mpsc::channel();
        // If the system refuses another thread, the solve goes on without a bar.
        let _ = thread::Builder::new().spawn_scoped(scope, move || show_until(&ended, monitor));
        solve(monitor)
    })
}

/// Shows the monitor's progress until the sender of `ended` is dropped.
fn show_until(ended: &Receiver<()>, monitor: &Monitor) {
    let mut bar = None;
    while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        let percent = (monitor.progress() * 100.0) as u64;
        bar.get_or_insert_with(new_bar).set_position(percent);
    }
    if let Some(bar) = bar {
        bar.finish_and_clear();
    }
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("solving [{bar:40}] {pos}%")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(100).with_style(style.progress_chars("=> "))
}
