//! The real binary in a real pseudo-terminal.
#![cfg(unix)]

mod pty;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use pty::Pty;
use rustix::process::{Pid, Signal, kill_process};
use tempfile::{TempDir, tempdir};

const BINARY: &str = env!("CARGO_BIN_EXE_ringnim");
const RIGHT: &str = "\x1b[C";
const CTRL_C: &str = "\x03";

fn shell(home: &TempDir, script: &str) -> Pty {
    Pty::shell(Path::new(BINARY), home.path(), script)
}

/// The explorer, once it has solved the first sample.
fn explorer(home: &TempDir, arguments: &str) -> Pty {
    let mut pty = shell(home, &format!("exec \"$RINGNIM\" {arguments}"));
    pty.wait_for("48 moves");
    pty
}

fn signal(pty: &Pty, signal: Signal) {
    kill_process(
        Pid::from_raw(pty.child.process_id().unwrap() as i32).unwrap(),
        signal,
    )
    .unwrap();
}

/// The puzzle with the most patterns, as `slow.in`.
fn write_slow_puzzle(home: &TempDir) {
    let puzzle = Command::new(BINARY)
        .args("random sticks --seed 1 --patterns 10000 --min-size 4".split(' '))
        .output()
        .unwrap();
    fs::write(home.path().join("slow.in"), puzzle.stdout).unwrap();
}

#[test]
fn both_tabs_work_and_quitting_restores_the_terminal() {
    let home = tempdir().unwrap();
    let mut pty = explorer(&home, "");
    pty.send(&RIGHT.repeat(3))
        .wait_for("turn 3/7")
        .send("+++ ")
        .wait_for("turn 7/7");
    pty.send("\t1 3 1\r").wait_for("3-1-1 = 1").send("q\r");
    assert_eq!(pty.exit_code(), 0);
    pty.assert_restored();
}

#[test]
fn a_study_with_two_branches_is_saved_reopened_and_solved() {
    let home = tempdir().unwrap();
    let mut pty = explorer(&home, "");
    pty.send(".\rrll,\rs\r")
        .wait_for("Saved the study")
        .send("q");
    assert_eq!(pty.exit_code(), 0);
    assert!(
        !home.path().join("ringnim").exists(),
        "saved work needs no state"
    );
    let mut pty = shell(
        &home,
        "\"$RINGNIM\" sample-1.study; \"$RINGNIM\" solve sample-1.study",
    );
    pty.wait_for("Variation 2 of 2")
        .send("[")
        .wait_for("Variation 1 of 2")
        .send("q")
        .wait_for("Alice 7 1 0 1 23");
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_unsaved_work() {
    for (ending, code) in [
        (None, 0),
        (Some(Signal::TERM), 143),
        (Some(Signal::INT), 130),
        (Some(Signal::HUP), 129),
    ] {
        let home = tempdir().unwrap();
        let mut pty = explorer(&home, "");
        pty.send(".\r\t+7 red\r").wait_for("operation 1/1");
        match ending {
            Some(ending) => signal(&pty, ending),
            None => drop(pty.send(CTRL_C)),
        }
        assert_eq!(pty.exit_code(), code);
        pty.assert_restored().wait_for("--resume");

        let state = home.path().join("ringnim/session.json");
        let kept = fs::read(&state).unwrap();
        assert_eq!(explorer(&home, "").send("lq").exit_code(), 0);
        let mut resumed = explorer(&home, "--resume");
        resumed
            .wait_for("Variation 1 of 1")
            .send("l\t")
            .wait_for("1 7 red")
            .send(CTRL_C)
            .exit_code();
        assert_eq!(
            fs::read(&state).unwrap(),
            kept,
            "runs without a change leave the state alone"
        );
    }
}

#[test]
fn work_goes_to_a_temporary_folder_when_the_state_folder_fails() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("ringnim"), "in the way").unwrap();
    let mut pty = shell(
        &home,
        "TMPDIR=$PWD \"$RINGNIM\"; XDG_STATE_HOME=$(echo \"$PWD\"/ringnim-*) \"$RINGNIM\" --resume",
    );
    pty.wait_for("48 moves")
        .send("\t+7 red\r")
        .wait_for("operation 1/1")
        .send(CTRL_C);
    pty.wait_until("the complaint", |pty| {
        String::from_utf8_lossy(&pty.output).contains("cannot write")
    });
    assert_eq!(pty.wait_for("1 7 red").send(CTRL_C).exit_code(), 0);
}

#[test]
fn a_damaged_state_file_is_reported_on_resume() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("ringnim")).unwrap();
    fs::write(home.path().join("ringnim/session.json"), "{").unwrap();
    shell(&home, "exec \"$RINGNIM\" --resume")
        .wait_for("Cannot resume")
        .wait_for("damaged")
        .send(CTRL_C)
        .exit_code();
}

#[test]
fn an_error_restores_the_terminal() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("ringnim"), "in the way").unwrap();
    let mut pty = shell(&home, "TMPDIR=$PWD/missing exec \"$RINGNIM\"");
    assert_eq!(pty.wait_for("48 moves").send(".\rq").exit_code(), 2);
    pty.assert_restored().wait_for("cannot write");
}

#[test]
fn ctrl_z_suspends_cleanly_and_fg_redraws() {
    let home = tempdir().unwrap();
    let mut pty = shell(&home, "set -m; \"$RINGNIM\"; echo suspended; read line; fg");
    pty.wait_for("48 moves")
        .send("l")
        .wait_for("turn 1/7")
        .send("\x1a")
        .wait_for("suspended")
        .assert_restored();
    pty.send("\n")
        .wait_for("turn 1/7")
        .wait_for("? help")
        .send("l")
        .wait_for("turn 2/7")
        .send("q");
    assert_eq!(pty.exit_code(), 0);
    pty.assert_restored();
}

#[test]
fn closing_the_terminal_ends_the_process_even_if_sighup_is_ignored() {
    let home = tempdir().unwrap();
    let mut pty = shell(&home, "trap '' HUP; \"$RINGNIM\"; echo $? > code");
    pty.wait_for("48 moves").send(".\r").wait_for("Variation");
    let mut child = pty.hang_up("l");
    let ended = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        child.try_wait().unwrap().is_some()
    });
    assert!(ended && home.path().join("ringnim/session.json").is_file());
    assert_ne!(
        fs::read_to_string(home.path().join("code")).unwrap().trim(),
        "101"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn idle_it_writes_nothing_and_no_thread_wakes() {
    let home = tempdir().unwrap();
    let mut pty = explorer(&home, "");
    let tasks = format!("/proc/{}/task", pty.child.process_id().unwrap());
    let nanoseconds_run = || -> Vec<String> {
        fs::read_dir(&tasks)
            .unwrap()
            .filter_map(|task| fs::read_to_string(task.unwrap().path().join("schedstat")).ok())
            .collect()
    };
    // The solver's threads spin for a moment before they sleep.
    let quiet = (0..20).any(|_| {
        let before = nanoseconds_run();
        !pty.read(Duration::from_millis(500)) && !before.is_empty() && nanoseconds_run() == before
    });
    assert!(quiet);
    assert!(
        !pty.send("\x1b[<35;10;10M").read(Duration::from_millis(200)),
        "moving the mouse draws nothing"
    );
    pty.send("q").exit_code();
}

#[test]
fn keys_answer_during_the_slowest_solve() {
    let home = tempdir().unwrap();
    write_slow_puzzle(&home);
    let mut pty = shell(&home, "RAYON_NUM_THREADS=1 exec \"$RINGNIM\" slow.in");
    pty.wait_for("solving").send("j").wait_for("would fell");
    assert!(pty.screen().contains("solving"));
    assert_eq!(pty.send("q").exit_code(), 0);
}

#[test]
fn a_long_script_is_waited_for_or_given_up() {
    let home = tempdir().unwrap();
    let arguments = "random chess --seed 1 --cells 1000000000 --pieces 400000 --operations 400000";
    fs::write(
        home.path().join("long.in"),
        Command::new(BINARY)
            .args(arguments.split(' '))
            .output()
            .unwrap()
            .stdout,
    )
    .unwrap();
    explorer(&home, "")
        .send("olo\t\r")
        .wait_for("operation 0/400000");
    // Esc, in the form that a following letter cannot turn into Alt.
    explorer(&home, "")
        .send("olo\t\r\x1b[27ul")
        .wait_for("turn 1/7");
}

#[test]
fn a_long_command_shows_a_progress_bar_on_a_terminal() {
    let home = tempdir().unwrap();
    write_slow_puzzle(&home);
    shell(
        &home,
        "RAYON_NUM_THREADS=1 exec \"$RINGNIM\" analyze slow.in > out",
    )
    .wait_for("solving [")
    .send(CTRL_C)
    .exit_code();
}

#[test]
fn resizing_redraws_and_a_tiny_terminal_says_what_it_needs() {
    let home = tempdir().unwrap();
    let mut pty = explorer(&home, "");
    pty.resize(30, 5)
        .wait_for("Needs 40x12")
        .resize(480, 154)
        .wait_for("Alice's moves")
        .resize(80, 24)
        .send("l")
        .wait_for("turn 1/7");
    assert_eq!(pty.send("q").exit_code(), 0);
}

#[test]
fn a_puzzle_comes_from_a_pipe_while_keys_come_from_the_terminal() {
    let home = tempdir().unwrap();
    let mut pty = shell(
        &home,
        "printf '9 0 1\\n1 4 red\\n' | \"$RINGNIM\" - --rule play",
    );
    pty.wait_for("piped: 9 cells")
        .send(RIGHT)
        .wait_for("Alice wins in play")
        .send(CTRL_C);
    assert_eq!(pty.exit_code(), 0);
    pty.assert_restored();
}

#[test]
fn an_answer_on_the_command_line_opens_at_its_fault() {
    let home = tempdir().unwrap();
    let script = "printf '9 0 2\\n1 4 red\\n2 4\\n' > in; echo Alice Alice > out; exec \"$RINGNIM\" in --answer out";
    shell(&home, script)
        .wait_for("The answer is wrong")
        .wait_for("operation 2/2")
        .send(CTRL_C)
        .exit_code();
}

#[test]
fn without_a_terminal_it_points_to_solve() {
    let output = Command::new(BINARY).stdin(Stdio::null()).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("ringnim solve"));
}

#[test]
fn a_bad_file_or_argument_is_refused_before_the_terminal_is_taken() {
    let home = tempdir().unwrap();
    for arguments in ["missing.in", "solve a \"$(printf 'b\\033[?1049h')\""] {
        let mut pty = shell(&home, &format!("exec \"$RINGNIM\" {arguments}"));
        assert_eq!(pty.exit_code(), 2);
        assert!(!String::from_utf8_lossy(&pty.output).contains("\x1b[?1049h"));
    }
}

#[test]
fn a_command_says_when_it_waits_for_the_terminal() {
    let home = tempdir().unwrap();
    shell(&home, "exec \"$RINGNIM\" solve")
        .wait_for("reading from the terminal")
        .send("5 0 1\n1 2 a\n\x04")
        .wait_for("Alice");
}

#[test]
fn no_color_keeps_reverse_and_ascii_keeps_to_ascii() {
    let home = tempdir().unwrap();
    let mut pty = shell(&home, "NO_COLOR=1 exec \"$RINGNIM\" --ascii");
    pty.wait_for("48 moves").wait_for("? help");
    let screen = pty.emulator.screen();
    assert!(screen.cell(0, 1).unwrap().inverse() && pty.output.is_ascii());
    let mut cells =
        (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    assert!(cells.all(|cell| cell.fgcolor() == vt100::Color::Default));
    pty.send("q").exit_code();
}

#[test]
fn the_mouse_can_start_off_and_be_turned_on() {
    let home = tempdir().unwrap();
    let captured =
        |pty: &Pty| pty.emulator.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    let mut pty = explorer(&home, "--no-mouse");
    assert!(!captured(&pty));
    pty.send("\x1bOQ")
        .wait_until("capture", captured)
        .send("\x1b[<0;12;1M")
        .wait_for("[Chess]");
    pty.send("mouse\r")
        .wait_until("release", |pty| !captured(pty))
        .send(CTRL_C)
        .exit_code();
}

#[test]
fn odd_keyboards_and_pastes_do_what_was_meant() {
    let home = tempdir().unwrap();
    let mut pty = explorer(&home, "");
    pty.send("\x1b[200~q\x1b[201~")
        .wait_for("Cannot paste")
        .send("\r\t+7 redx\x08\n")
        .wait_for("> 1 7 red ");
    // A release of the key z, as the kitty protocol reports it, and then a paste longer than any read buffer.
    pty.send(&format!(
        "\x1b[122;1:3u\x1b[200~{}\x1b[201~",
        "+8 a\r-8\r".repeat(1000)
    ))
    .wait_for("operation 2001/2001");
    pty.send("\tw\x1b[B\x1b[B\r")
        .wait_until("the clipboard", |pty| {
            String::from_utf8_lossy(&pty.output).contains("\x1b]52;c;QUJBQkFC")
        });
    pty.send("\tq\r");
    assert_eq!(pty.exit_code(), 0);
}
