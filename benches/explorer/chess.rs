//! The Chess tab.

use std::time::{Duration, Instant};

use super::session::{DOWN, END, FRAME, HOME, KEY, LEFT, RIGHT, Session, random, report};

pub fn run() {
    for (name, size) in [("10⁵", 100_000), ("10⁶", 1_000_000)] {
        long_script(name, size);
    }
    longest_script();
    large_board();
}

fn script(pieces: usize, operations: usize) -> String {
    random(&format!(
        "chess --seed 1 --cells 1000000000 --pieces {pieces} --operations {operations}"
    ))
}

/// Waits until the board has caught up with a job, and its table is back.
fn wait_for_board(session: &mut Session) {
    session.pty.wait_until("the board", |pty| {
        let screen = pty.screen();
        let is_busy = screen.contains("stop waiting") || screen.contains("Working");
        !is_busy && screen.contains("Independent pieces")
    });
}

/// The time from a key until the board shows its result.
fn time_of(key: &str, session: &mut Session) -> Duration {
    session.rest();
    let first_frame = session.frame_after(key);
    let start = Instant::now();
    wait_for_board(session);
    first_frame + start.elapsed()
}

fn long_script(name: &str, size: usize) {
    let mut session = Session::start(&script(size, size), "");
    session.pty.wait_for("Best play").send("oinput");
    let paste = format!("\x1b[200~{}\x1b[201~", "1 7 a\r2 7\r".repeat(size / 2));
    let jobs = ["\r", END, HOME, &paste, "u"].map(|key| time_of(key, &mut session));
    let edits = ["+7 a\r", "u", RIGHT, "x", "u", HOME].repeat(5);
    let edits = edits.iter().map(|key| time_of(key, &mut session)).collect();
    let size = format!("M = Q = {name}");
    report(
        &format!("{size}: an edit at the start, or its undo"),
        KEY,
        edits,
    );
    report("The same: open, End, Home, a long paste", None, jobs.into());
    session.quit();
}

/// An edit is autosaved with the whole script, and `q` must not wait for a second write.
fn longest_script() {
    let script = script(0, 9_999_990);
    let visits: [(&str, &[&str]); 3] = [
        ("End", &[END]),
        ("an edit", &["+7 a\r"]),
        ("an edit and End", &["+7 a\r", END]),
    ];
    for (name, keys) in visits {
        let mut session = Session::start(&script, "input");
        wait_for_board(&mut session);
        for key in keys {
            time_of(key, &mut session);
        }
        // The autosave is part of the peak.
        std::thread::sleep(Duration::from_secs(5));
        session.report_memory(&format!("10⁷ operations, after {name}"));
        report("The same: `q`", KEY, vec![session.quit()]);
    }
}

fn large_board() {
    const PAGE_DOWN: &str = "\x1b[6~";
    let mut session = Session::start(&script(1_000_000, 10), "input");
    wait_for_board(&mut session);
    session.rest();
    let mut times = session.frames(&[RIGHT, PAGE_DOWN, LEFT], 20);
    let typed: Vec<&str> = "+500000000 1\r-500000000\r"
        .split_inclusive(|_| true)
        .collect();
    times.extend(session.frames(&typed, 3));
    report("10⁶ pieces: step, scroll, type and apply", FRAME, times);
    session.pty.send("p\r").wait_for("You are");
    session.rest();
    report(
        "10⁶ pieces: choose and play slides",
        FRAME,
        session.frames(&[DOWN, LEFT, "\r"], 20),
    );
    session.quit();
}
