//! Opening a large folder, whose time must grow as the number of its files does.

use std::fs;
use std::time::{Duration, Instant};

use super::pty::END_OF_FRAME;
use super::session::{Session, report};

pub fn run() {
    /// Four times the files take four times as long in linear time, and sixteen times in quadratic time.
    const WORST_RATIO: u32 = 8;
    let [few, many] = [5_000, 20_000].map(time_to_open);
    report("A folder of 5,000 files: open", None, vec![few]);
    report("A folder of 20,000 files: open", None, vec![many]);
    assert!(
        many < WORST_RATIO * few,
        "a folder opens in more than linear time"
    );
}

/// Every second file is a study that stands for the input beside it.
fn time_to_open(files: usize) -> Duration {
    let folder = tempfile::tempdir().unwrap();
    for number in 1..=files / 2 {
        for extension in ["in", "study"] {
            let path = folder.path().join(format!("{number}.{extension}"));
            fs::write(path, format!("{number} 0 0\n")).unwrap();
        }
    }
    let start = Instant::now();
    let mut session = Session::start("", &format!("'{}'", folder.path().display()));
    session
        .pty
        .wait_for_output(str::from_utf8(END_OF_FRAME).unwrap());
    start.elapsed()
}
