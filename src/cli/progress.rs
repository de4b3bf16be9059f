//! A progress bar on standard error, for solves long enough to need one.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use ringnim::sticks::Monitor;

/// Runs a solve. If standard error is a terminal and the solve takes a while, a bar shows there until it ends.
pub fn watched<T>(solve: impl FnOnce(&Monitor) -> T) -> T {
    let monitor = &Monitor::new();
    if !io::stderr().is_terminal() {
        return solve(monitor);
    }
    std::thread::scope(|scope| {
        let (_solving, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            let mut bar = None;
            while ended.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
                bar.get_or_insert_with(new_bar)
                    .set_position((monitor.progress() * 100.0) as u64);
            }
            bar.inspect(ProgressBar::finish_and_clear);
        });
        solve(monitor)
    })
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("solving [{bar:40}] {pos}%")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(100).with_style(style.progress_chars("=> "))
}
