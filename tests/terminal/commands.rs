//! The command line on a terminal, and the refusals that come before the explorer starts.

use std::process::Stdio;

use tempfile::tempdir;

use super::*;

#[test]
fn without_a_terminal_or_on_a_dumb_one_it_points_to_solve() {
    let output = Command::new(BINARY).stdin(Stdio::null()).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("ringnim solve"));

    let home = tempdir().unwrap();
    let mut pty = shell(&home, "TERM=dumb exec \"$RINGNIM\"");
    assert_eq!(pty.wait_for_output("ringnim solve").exit_code(), 2);
    assert!(!pty.output.contains(&b'\x1b'));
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
fn a_long_command_shows_progress_on_a_terminal() {
    let home = tempdir().unwrap();
    write_slow_puzzle(&home);
    // The command is stopped for most of the time, so that its solve is long even on a fast machine.
    let script = r#"
        RAYON_NUM_THREADS=1 "$RINGNIM" analyze slow.in > out &
        while [ ! -s out ] && kill -STOP $!; do sleep 0.12; kill -CONT $!; sleep 0.005; done
        kill $!
    "#;
    shell(&home, script)
        .wait_for_output("solving [")
        .exit_code();
}
