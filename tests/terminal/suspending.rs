//! Job control, under a shell that has it.

use tempfile::tempdir;

use super::*;

#[test]
fn ctrl_z_suspends_cleanly_and_fg_redraws() {
    let home = tempdir().unwrap();
    let mut pty = shell(&home, "set -m; \"$RINGNIM\"; echo suspended; read line; fg");
    pty.wait_for(SOLVED)
        .send(RIGHT)
        .wait_for("turn 2")
        .send(CTRL_Z)
        .wait_for("suspended")
        .assert_restored();
    pty.send("\n")
        .wait_for("turn 2")
        .wait_for("? help")
        .send(RIGHT)
        .wait_for("turn 3")
        .send(QUIT);
    assert_eq!(pty.exit_code(), 0);
    pty.assert_restored();
}

#[test]
fn ctrl_z_and_then_kill_ends_the_process_and_keeps_the_work() {
    let home = tempdir().unwrap();
    // An interactive shell's `kill` sends both signals to a stopped job.
    let script = "set -m; sh -c 'echo $$ > pid; exec \"$RINGNIM\"'; echo suspended; read line; \
                  kill -TERM $(cat pid); kill -CONT $(cat pid); \
                  while kill -0 $(cat pid) 2> /dev/null; do sleep 0.05; jobs > /dev/null; done; echo ended";
    let mut pty = shell(&home, script);
    pty.wait_for(SOLVED)
        .send("\t+5 precious\r")
        .wait_for("first board*")
        .send(CTRL_Z)
        .wait_for("suspended");
    assert!(is_kept(&home, "precious"));
    pty.send("\n").wait_for("ended").assert_restored();
}

#[test]
fn a_stop_signal_from_outside_restores_the_terminal() {
    let home = tempdir().unwrap();
    let mut pty = shell(
        &home,
        "set -m; sh -c 'echo $$ > pid; exec \"$RINGNIM\"'; echo suspended; read line; fg",
    );
    pty.wait_for(SOLVED);
    let pid = fs::read_to_string(home.path().join("pid"))
        .unwrap()
        .trim()
        .parse()
        .unwrap();
    kill_process(Pid::from_raw(pid).unwrap(), Signal::TSTP).unwrap();
    pty.wait_for("suspended")
        .assert_restored()
        .send("\n")
        .wait_for(SOLVED)
        .send(QUIT);
    assert_eq!(pty.exit_code(), 0);
}

#[test]
fn ctrl_z_does_not_stop_an_explorer_that_no_shell_could_continue() {
    let home = tempdir().unwrap();
    assert_eq!(
        explorer(&home, "")
            .send(CTRL_Z)
            .wait_for("no shell to return from")
            .send(QUIT)
            .exit_code(),
        0
    );
}

#[test]
fn signals_that_were_ignored_at_the_start_stay_ignored() {
    let home = tempdir().unwrap();
    let script = "set -m; sh -c 'trap \"\" INT TSTP; echo $$ > pid; exec \"$RINGNIM\"'";
    let mut pty = shell(&home, script);
    pty.wait_for(SOLVED);
    let pid = fs::read_to_string(home.path().join("pid")).unwrap();
    for signal in [Signal::INT, Signal::TSTP] {
        kill_process(Pid::from_raw(pid.trim().parse().unwrap()).unwrap(), signal).unwrap();
    }
    pty.send(CTRL_Z).wait_for("no shell to return from");
    assert_eq!(pty.send(QUIT).exit_code(), 0);
}
