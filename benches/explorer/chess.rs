//! The Chess tab.

use std::time::{Duration, Instant};

use super::session::{DOWN, END, FRAME, HOME, KEY, LEFT, RIGHT, Session, random, report};

pub fn run() {
    for (name, size) in [("10⁵", 100_000), ("10⁶", 1_000_000)] {
        long_script(name, size);
    }
    repeated_opens();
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
        !["Working", "One moment"]
            .iter()
            .any(|busy| pty.screen().contains(busy))
            && pty.screen().contains("nim sum")
    });
}

fn long_script(name: &str, size: usize) {
    let mut session = Session::start(&script(size, size), "");
    session
        .pty
        .wait_for("Moves: best play")
        .send("oinput")
        .wait_for("> input");
    let paste = format!("\x1b[200~{}\x1b[201~", "1 7 a\r2 7\r".repeat(size / 2));
    let (mut waits, mut jobs): (Vec<Duration>, Vec<Duration>) = Default::default();
    for key in ["\r", END, HOME, "+7 a\r", "u", &paste, "u"] {
        let start = Instant::now();
        waits.extend(session.waits_during(key));
        wait_for_board(&mut session);
        jobs.push(start.elapsed());
        session.rest();
    }
    report(
        &format!(
            "M = Q = {name}: a key during open, End, Home, an edit at step 0, a paste and undo"
        ),
        KEY,
        waits,
    );
    report("The same: until each is done", None, jobs);
    session.quit();
}

fn repeated_opens() {
    let mut session = Session::start(&script(100_000, 100_000), "input");
    for _ in 0..20 {
        wait_for_board(&mut session);
        session.frame_after("oinput\r");
        session.rest();
    }
    wait_for_board(&mut session);
    session.report_memory("M = Q = 10⁵, opened 20 times");
    session.quit();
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
