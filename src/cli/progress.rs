//! A progress bar on standard error, for work that is long enough to need one.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use ringnim::sticks::Monitor;

/// How soon the bar appears, and how often it moves.
const TICK: Duration = Duration::from_millis(100);

/// Runs a solve. If standard error is a terminal and the solve takes a while, a bar shows there until it ends.
pub fn watched<T, E: Into<anyhow::Error>>(
    solve: impl FnOnce(&Monitor) -> Result<T, E>,
) -> anyhow::Result<T> {
    if !io::stderr().is_terminal() {
        return solve(&Monitor::new()).map_err(E::into);
    }
    with_bar("solving", Monitor::progress, solve)?.map_err(E::into)
}

/// Does some work, while another thread asks at each tick which `share` of it is done.
pub fn with_bar<T>(
    verb: &str,
    share: impl Fn(&Monitor) -> f64 + Send,
    work: impl FnOnce(&Monitor) -> T,
) -> anyhow::Result<T> {
    let monitor = &Monitor::new();
    let style = ProgressStyle::with_template(&format!("{verb} [{{bar:40}}] {{pos}}%"))?;
    let bar = ProgressBar::new(100).with_finish(ProgressFinish::AndClear);
    bar.set_style(style.progress_chars("=> "));
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        let show = move || {
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((share(monitor) * 100.0) as u64);
            }
        };
        let started = thread::Builder::new().spawn_scoped(scope, show);
        started.context("cannot start a thread")?;
        Ok(work(monitor))
    })
}
