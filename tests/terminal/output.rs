//! What is written to terminals of different kinds.

use tempfile::tempdir;

use super::*;

/// All that the explorer writes for its first screen in this environment.
fn first_output(environment: &str, arguments: &str) -> String {
    let home = tempdir().unwrap();
    let mut pty = shell(
        &home,
        &format!("{environment} exec \"$RINGNIM\" {arguments}"),
    );
    pty.wait_for(SOLVED).send(QUIT).exit_code();
    String::from_utf8(pty.output).unwrap()
}

#[test]
fn the_colors_are_those_that_the_environment_promises() {
    for environment in [
        "",
        "NO_COLOR=",
        "CLICOLOR_FORCE=1",
        "TERM=xterm COLORTERM=24bit",
        "unset TERM; WT_SESSION=1",
    ] {
        assert!(
            first_output(environment, "").contains(";38;5;33m"),
            "{environment}"
        );
    }
    let sixteen = first_output("TERM=xterm", "");
    assert!(sixteen.contains(";94m") && !sixteen.contains("38;5;") && !sixteen.contains("48;5;"));
    for environment in ["NO_COLOR=1", "NO_COLOR=0", "NO_COLOR=1 CLICOLOR_FORCE=1"] {
        let none = first_output(environment, "");
        assert!(none.contains(";7m") && !none.contains("38;5;") && !none.contains(";94m"));
    }
}

#[test]
fn it_draws_in_ascii_on_request_on_the_console_and_under_another_encoding() {
    for (environment, arguments) in [
        ("", "--ascii"),
        ("TERM=linux", ""),
        ("LC_ALL=de_DE.ISO-8859-15@euro", ""),
    ] {
        assert!(
            first_output(environment, arguments).is_ascii(),
            "{environment}"
        );
    }
    for environment in [
        "LC_ALL=C",
        "LC_ALL=en_US.utf8",
        "LC_ALL= LC_CTYPE=C.UTF-8 LANG=ja_JP.eucJP",
    ] {
        assert!(!first_output(environment, "").is_ascii(), "{environment}");
    }
}

#[test]
fn resizing_redraws_and_a_tiny_terminal_says_what_it_needs() {
    let home = tempdir().unwrap();
    let mut pty = explorer(&home, "");
    pty.resize(30, 5)
        .wait_for("Needs 40x12")
        .resize(480, 154)
        .wait_for("12 standing");
    assert_eq!(
        pty.resize(80, 24)
            .send(RIGHT)
            .wait_for("turn 2")
            .send(QUIT)
            .exit_code(),
        0
    );
}

#[test]
fn a_terminal_that_reports_no_size_is_taken_for_80_by_24() {
    let home = tempdir().unwrap();
    let mut pty = shell(&home, "stty rows 0 cols 0; exec \"$RINGNIM\"");
    assert_eq!(pty.wait_for(SOLVED).send(QUIT).exit_code(), 0);
}

#[test]
fn ctrl_l_paints_over_what_another_program_wrote() {
    let home = tempdir().unwrap();
    let mut pty = explorer(&home, "");
    pty.emulator.process(b"\x1b[2;1Hdebris\x1b[24;75Hmore");
    pty.send("\x0c").wait_until("a clean screen", |pty| {
        !pty.screen().contains("debris") && !pty.screen().contains("more")
    });
    pty.send(QUIT).exit_code();
}

#[test]
fn no_animation_writes_no_tipping_stick() {
    let home = tempdir().unwrap();
    let mut pty = explorer(&home, "--no-animation");
    pty.send(RIGHT)
        .wait_for("turn 2")
        .wait_for("▃▃▃")
        .send(QUIT)
        .exit_code();
    assert!(!String::from_utf8_lossy(&pty.output).contains(['▄', '▀']));
}

/// The emulator gives ❤️ one cell where ratatui gives it two, as many terminals do.
#[test]
fn symbols_of_disputed_width_stay_drawn_and_leave_no_debris() {
    let home = tempdir().unwrap();
    fs::write(
        home.path().join("emoji.in"),
        "12 2 3\n2 ❤️\n6 ☀️\n1 4 ｶﾞ\n1 9 ❤️\n2 2\n",
    )
    .unwrap();
    let mut pty = shell(&home, "exec \"$RINGNIM\" emoji.in");
    for step in 0..=3 {
        pty.wait_for(&format!("▸{step} ")).wait_for_end_of_frame();
        let screen = pty.emulator.screen();
        // Each step's row begins with the symbols of a piece, and ends with a winner in the list's last column.
        let first_row = screen.rows(0, 80).position(|row| row.contains("0 start"));
        let first_row = first_row.unwrap() as u16;
        for row in first_row..first_row + 4 {
            let winner = screen.contents_between(row, 73, row, 80);
            let is_in_place = winner.trim_end() == "Alice";
            assert!(is_in_place, "row {row} is shifted:\n{}", pty.screen());
        }
        let table: String = screen.rows(0, 40).collect();
        assert!(table.contains('❤') && table.contains('☀'), "{table}");
        pty.send(RIGHT);
    }
    pty.send(CTRL_C).exit_code();
}
