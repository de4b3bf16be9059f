//! The Chess tab.

use std::fmt::Write;
use std::time::{Duration, Instant};

use super::session::{
    DOWN, END, ENTER, FRAME, HOME, KEY, LEFT, RIGHT, Session, keys_of, random, report,
};

pub fn run() {
    for (name, size) in [("10⁵", 100_000), ("10⁶", 1_000_000)] {
        long_script(name, size);
    }
    longest_script();
    large_board();
    best_play("10⁶ pieces of 3 colors", 1_000_000, 3);
    best_play("10⁶ pieces of 10⁶ colors", 1_000_000, 1_000_000);
    best_play("100 pieces on 10⁹ cells", 100, 3);
}

fn script(pieces: usize, operations: usize) -> String {
    random(&format!(
        "chess --seed 1 --cells 1000000000 --pieces {pieces} --operations {operations}"
    ))
}

/// Waits until the board has caught up with a job, and the header names its winner.
fn wait_for_board(session: &mut Session) {
    session.pty.wait_until("the board", |pty| {
        let screen = pty.screen();
        let is_busy = screen.contains("stop waiting") || screen.contains("Working");
        let header = screen.lines().next().unwrap_or_default();
        let has_winner = header.contains("Alice") || header.contains("Bob");
        !is_busy && header.contains("input") && has_winner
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

/// The time of the slowest key of a line, which may be one that shows a preview, or Enter.
fn time_of_line(line: &str, session: &mut Session) -> Duration {
    let keys = keys_of(line).into_iter().chain([ENTER]);
    let slowest = keys.map(|key| time_of(key, session)).max();
    session.assert_accepted(line);
    slowest.unwrap_or_default()
}

fn long_script(name: &str, size: usize) {
    let mut session = Session::start(&script(size, size), "");
    session.pty.wait_for("Best play").send("open input");
    let paste = format!("\x1b[200~{}\x1b[201~", "1 7 a\r2 7\r".repeat(size / 2));
    let mut jobs = Vec::from([ENTER, END, HOME, &paste].map(|key| time_of(key, &mut session)));
    jobs.push(time_of_line("u", &mut session));
    let mut edits = Vec::new();
    for _ in 0..5 {
        for (line, key) in [("+7 a", RIGHT), ("drop", HOME)] {
            edits.push(time_of_line(line, &mut session));
            edits.push(time_of_line("u", &mut session));
            edits.push(time_of(key, &mut session));
        }
    }
    let size = format!("M = Q = {name}");
    report(
        &format!("{size}: an edit at the start, or its undo"),
        KEY,
        edits,
    );
    report("The same: open, End, Home, a long paste", None, jobs);
    session.quit();
}

/// An edit is autosaved with the whole script, and `q` must not wait for a second write.
fn longest_script() {
    let script = script(0, 9_999_990);
    let visits = [
        ("End", false, true),
        ("an edit", true, false),
        ("an edit and End", true, true),
    ];
    for (name, edits, goes_to_end) in visits {
        let mut session = Session::start(&script, "input");
        wait_for_board(&mut session);
        if edits {
            time_of_line("+7 a", &mut session);
        }
        if goes_to_end {
            time_of(END, &mut session);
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
    for line in ["+500000000 1", "-500000000"].repeat(3) {
        times.extend(session.enter(line));
    }
    report("10⁶ pieces: step, scroll, type and apply", FRAME, times);
    session.pty.send("p\r").wait_for("You are");
    session.rest();
    report(
        "10⁶ pieces: choose and play slides",
        FRAME,
        session.frames(&[DOWN, LEFT, ENTER], 20),
    );
    session.quit();
}

/// The pieces are spread over 10⁹ cells, and take the colors in turn. Where all colors differ, a slide drags every piece
/// on its right.
fn best_play(name: &str, pieces: u64, colors: u64) {
    const CELLS: u64 = 1_000_000_000;
    const STEPS: usize = 40;
    let (pitch, mut rng) = (CELLS / pieces, fastrand::Rng::with_seed(1));
    let mut script = format!("{CELLS} {pieces} 0\n{pitch} 0\n");
    for piece in 1..pieces {
        let cell = (piece + 1) * pitch - rng.u64(..pitch / 2);
        writeln!(script, "{cell} {}", piece % colors).unwrap();
    }
    let mut session = Session::start(&script, "input");
    wait_for_board(&mut session);
    let set_up = time_of_line("best", &mut session);
    report(&format!("{name}: set up best play"), None, vec![set_up]);
    session.rest();
    let steps = [RIGHT, LEFT].map(|key| session.frames(&[key], STEPS));
    report("The same: a step along it", FRAME, steps.concat());
    let mut typed = Vec::new();
    for distance in 1..=5 {
        typed.extend(session.enter(&format!("slide {pitch} to {}", pitch - distance)));
        session.frame_after(LEFT);
    }
    report("The same: type and play a slide", FRAME, typed);
    session.quit();
}
