//! Every way out restores the terminal and keeps unsaved work.

use tempfile::tempdir;

use super::*;

#[test]
fn both_tabs_work_and_quitting_restores_the_terminal() {
    let home = tempdir().unwrap();
    let mut pty = explorer(&home, "");
    pty.send(&RIGHT.repeat(3))
        .wait_for("turn 4")
        .send(&format!(" {}", UP.repeat(3)))
        .wait_for("Alice has won");
    pty.send("\t1 3 1\r").wait_for("first board*").send(QUIT);
    assert_eq!(pty.exit_code(), 0);
    pty.assert_restored();
}

#[test]
fn a_study_with_two_variations_is_saved_reopened_and_solved() {
    let home = tempdir().unwrap();
    let mut pty = explorer(&home, "");
    pty.send(&format!("{VARIATION}best\r{RIGHT}{RIGHT}1 5\rs\r{QUIT}"));
    assert_eq!(pty.exit_code(), 0);
    assert!(kept_files(&home).is_empty() && !pty.screen().contains("--resume"));
    let mut pty = shell(
        &home,
        "\"$RINGNIM\" sample-1.study; \"$RINGNIM\" solve sample-1.study",
    );
    pty.wait_for("Variation 2 of 2")
        .send("[")
        .wait_for("Variation 1 of 2")
        .send(QUIT)
        .wait_for("Alice 7 1 0 1 23");
}

#[test]
fn a_quit_or_a_signal_keeps_the_work_of_both_tabs() {
    for (ending, code) in [
        (None, 0),
        (Some(Signal::TERM), 143),
        (Some(Signal::INT), 130),
        (Some(Signal::HUP), 129),
    ] {
        let home = tempdir().unwrap();
        let mut pty = explorer(&home, "");
        pty.send("1 1\r\t+5 red\r").wait_for("first board*");
        match ending {
            Some(ending) => signal(&pty, ending),
            None => drop(pty.send(CTRL_C)),
        }
        assert_eq!(pty.exit_code(), code);
        pty.assert_restored().wait_for("--resume");

        let kept = kept_files(&home);
        assert_eq!(
            explorer(&home, "")
                .wait_for("2 documents")
                .send(RIGHT)
                .send(QUIT)
                .exit_code(),
            0
        );
        let mut resumed = shell(&home, "exec \"$RINGNIM\" --resume");
        resumed
            .wait_for("Sample 1*")
            .send(RIGHT)
            .send("\t")
            .wait_for("insert 5 red")
            .send(CTRL_C)
            .exit_code();
        assert_eq!(
            kept_files(&home),
            kept,
            "runs without a change leave the state alone"
        );
    }
}

#[test]
fn explorers_that_are_hung_up_at_the_same_moment_all_keep_their_work() {
    let home = tempdir().unwrap();
    let colors = ["first", "second", "third"];
    let mut explorers = colors.map(|color| {
        let mut pty = explorer(&home, "");
        pty.send(&format!("\t+5 {color}\r"))
            .wait_for("first board*");
        pty
    });
    for pty in &explorers {
        signal(pty, Signal::HUP);
    }
    assert!(explorers.iter_mut().all(|pty| pty.exit_code() == 129));
    assert!(colors.iter().all(|color| is_kept(&home, color)));
}

#[test]
fn work_is_kept_while_the_explorer_runs_and_so_survives_kill_9() {
    let home = tempdir().unwrap();
    let mut pty = explorer(&home, "");
    pty.send("\t+5 red\r+3 blue\r");
    eventually(|| is_kept(&home, "1 3 blue"));
    signal(&pty, Signal::KILL);
    shell(&home, "exec \"$RINGNIM\" --resume")
        .wait_for("insert 3 blue")
        .send(CTRL_C)
        .exit_code();
}

#[cfg(target_os = "linux")]
#[test]
fn work_survives_running_out_of_memory_on_a_large_open() {
    let home = tempdir().unwrap();
    // Ten million operations in 50 MB need more than the limit below leaves.
    fs::write(
        home.path().join("large.in"),
        "9 0 10000000\n".to_owned() + &"1 1 a\n2 1\n".repeat(5_000_000),
    )
    .unwrap();
    let mut pty = shell(&home, "ulimit -c 0; ulimit -d 200000; exec \"$RINGNIM\"");
    pty.wait_for(SOLVED).send("\t+5 precious\ropen large.in\r");
    assert_ne!(pty.exit_code(), 0);
    assert!(is_kept(&home, "precious"));
}

#[test]
fn the_folders_above_the_state_folder_are_created_private() {
    use std::os::unix::fs::PermissionsExt;
    let home = tempdir().unwrap();
    let mut pty = shell(
        &home,
        "umask 022; HOME=$PWD XDG_STATE_HOME= exec \"$RINGNIM\"",
    );
    pty.wait_for(SOLVED).send(VARIATION).wait_for("Sample 1*");
    assert_eq!(pty.send(CTRL_C).exit_code(), 0);
    let state = fs::metadata(home.path().join(".local/state")).unwrap();
    assert_eq!(state.permissions().mode() & 0o777, 0o700);
}

#[test]
fn work_goes_to_a_temporary_folder_when_the_state_folder_fails() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("ringnim"), "in the way").unwrap();
    let mut pty = shell(
        &home,
        "TMPDIR=$PWD \"$RINGNIM\"; XDG_STATE_HOME=$(echo \"$PWD\"/ringnim-*) \"$RINGNIM\" --resume",
    );
    pty.wait_for(SOLVED)
        .send(VARIATION)
        .wait_for("goes to a temporary folder")
        .send(CTRL_C);
    pty.wait_for_output("XDG_STATE_HOME=");
    assert_eq!(pty.wait_for("Sample 1*").send(CTRL_C).exit_code(), 0);
}

#[test]
fn work_that_can_be_kept_nowhere_is_a_warning_at_once_a_question_at_q_and_an_error_at_exit() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("ringnim"), "in the way").unwrap();
    for way_out in ["q\ry\r", CTRL_C] {
        let mut pty = shell(&home, "TMPDIR=$PWD/missing exec \"$RINGNIM\"");
        pty.wait_for(SOLVED)
            .send(VARIATION)
            .wait_for("is not being kept");
        pty.send(QUIT)
            .wait_for("Quit anyway?")
            .send("n\r")
            .send(RIGHT)
            .wait_for("turn 3");
        pty.send("title Mine\r").wait_for("is not being kept");
        assert_eq!(pty.send(way_out).exit_code(), 2);
        pty.assert_restored().wait_for("cannot write");
    }
    let mut pty = shell(&home, "TMPDIR=$PWD/missing exec \"$RINGNIM\"");
    pty.wait_for(SOLVED)
        .send(VARIATION)
        .send(QUIT)
        .wait_for("Quit anyway?");
    assert_eq!(
        pty.send("n\rs\rq\r").exit_code(),
        0,
        "saved work needs no keeping"
    );
}

#[test]
fn close_asks_if_the_work_can_be_kept_nowhere_and_a_yes_gives_it_up() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("ringnim"), "in the way").unwrap();
    let mut pty = shell(&home, "TMPDIR=$PWD/missing exec \"$RINGNIM\"");
    pty.wait_for(SOLVED).send(VARIATION).send("close\r");
    pty.wait_for("anyway?").send("\r").send(RIGHT);
    pty.wait_for("turn 3").wait_for("Sample 1*");
    pty.send("close\ry\r").wait_for("Sample 1 ");
    assert_eq!(pty.send(QUIT).exit_code(), 0);
}

#[test]
fn a_limit_on_file_size_is_a_message_for_a_save_and_a_question_at_q() {
    let home = tempdir().unwrap();
    let mut pty = shell(&home, "ulimit -f 0; TMPDIR=$PWD exec \"$RINGNIM\"");
    pty.wait_for(SOLVED)
        .send(VARIATION)
        .send("s\r")
        .wait_for("Cannot save")
        .wait_for("too large");
    pty.send("\rq\r").wait_for("Quit anyway?");
    assert_eq!(pty.send("y\r").exit_code(), 2);
    pty.assert_restored();
}

#[test]
fn a_half_typed_comment_survives_every_way_out() {
    for ending in [None, Some(Signal::HUP), Some(Signal::KILL)] {
        let home = tempdir().unwrap();
        let mut pty = explorer(&home, "");
        pty.send(RIGHT)
            .send("comment half a thou")
            .wait_for("half a thou");
        if ending == Some(Signal::KILL) {
            eventually(|| is_kept(&home, "half a thou"));
        }
        match ending {
            Some(ending) => signal(&pty, ending),
            None => drop(pty.send(CTRL_C)),
        }
        pty.exit_code();
        let mut resumed = shell(&home, "exec \"$RINGNIM\" --resume");
        resumed.wait_for("turn 2").wait_for("comment half a thou");
        resumed.send(CTRL_C).exit_code();
    }
}

#[test]
fn closing_the_terminal_ends_the_process_even_if_sighup_is_ignored() {
    let home = tempdir().unwrap();
    let mut pty = shell(&home, "trap '' HUP; \"$RINGNIM\"; echo $? > code");
    pty.wait_for(SOLVED).send(VARIATION).wait_for("Sample 1*");
    let mut child = pty.hang_up(RIGHT);
    eventually(|| child.try_wait().unwrap().is_some());
    assert_eq!(kept_files(&home).len(), 1);
    assert_ne!(
        fs::read_to_string(home.path().join("code")).unwrap().trim(),
        "101"
    );
}
