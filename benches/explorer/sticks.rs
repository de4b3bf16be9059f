//! The Sticks tab.

use std::fmt::Write;
use std::time::Instant;

use super::session::{DOWN, ENTER, ESC, FRAME, KEY, LEFT, RIGHT, Session, UP, random, report};

const SAMPLE: &str = include_str!("../puzzles/sample-1.in");
const THOUSAND_PATTERNS: &str = include_str!("../puzzles/many-1000.in");

pub fn run() {
    frames();
    winner_after_a_flip();
    held_key_in_the_editor();
    large_study();
}

fn frames() {
    for (name, puzzle) in [("Sample 1", SAMPLE), ("1,000 patterns", THOUSAND_PATTERNS)] {
        let mut session = Session::start(puzzle, "input");
        session.pty.wait_for("wins on turn");
        let mut times = Vec::new();
        for (columns, rows) in [(80, 24), (160, 48)] {
            session.pty.resize(columns, rows);
            session.rest();
            times.extend(session.frames(&[RIGHT, RIGHT, LEFT, LEFT], 10));
            times.extend(session.frames(&[DOWN, DOWN, RIGHT, DOWN, LEFT, UP, ESC], 6));
        }
        report(
            &format!("{name}: step and choose, at 80×24 and 160×48"),
            FRAME,
            times,
        );
        session.quit();
    }
}

/// Until the header says who wins the puzzle that a flip has made.
fn winner_after_a_flip() {
    let mut times = Vec::new();
    for seed in 0..40 {
        let mut session = Session::start(
            &random(&format!("sticks --seed {seed} --patterns {}", 1 + seed % 8)),
            "input",
        );
        session.pty.wait_for("wins on turn");
        session.enter("edit");
        session.rest();
        let first_frame = session.frame_after(" ");
        let start = Instant::now();
        session.pty.wait_until("the winner", |pty| {
            let screen = pty.screen();
            let header = screen.lines().next().unwrap_or_default();
            header.contains("input*") && header.contains("wins")
        });
        times.push(first_frame + start.elapsed());
        session.quit();
    }
    report(
        "Editor, 40 random puzzles of 1 to 8 patterns: the winner after a flip",
        Some(100),
        times,
    );
}

fn held_key_in_the_editor() {
    let mut session = Session::start(
        &random("sticks --seed 1 --patterns 10000 --min-size 4 --max-size 6"),
        "input",
    );
    session
        .pty
        .wait_for("input")
        .send("edit\r")
        .wait_for("Owners and patterns");
    let times = session.frames(&[" "], 160);
    report("10,000 patterns: space held in the editor", KEY, times);
    report("The same: quit", KEY, vec![session.quit()]);
}

fn large_study() {
    const LINES: usize = 9000;
    const EDITS: usize = 400;
    let mut study = format!("ringnim study 1\n{THOUSAND_PATTERNS}");
    for line in 0..LINES {
        writeln!(study, "line {} {}", line / 24, line % 24).unwrap();
    }
    let mut session = Session::start(&(study + "place 0 0\n"), "");
    session
        .pty
        .wait_for("Best play")
        .send("open input")
        .wait_for("> open input");
    let mut times = vec![session.time_until(ENTER, "Chess   input")];
    session.rest();
    times.push(session.time_until("[", "Variation "));
    for number in 0..EDITS / 2 {
        for line in ["drop", &format!("note {number}")] {
            times.extend(session.enter(line).pop());
        }
        session.pty.send("[").wait_for("Variation ");
    }
    report(
        "A study of 9,000 lines: open, go to the last, and 400 edits",
        KEY,
        times,
    );
    session.report_memory("The same");
    session.quit();
}
