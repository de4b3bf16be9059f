//! The terminal's answer about its background never runs an action, or becomes text in the shell.

use pty::{A_VT220, END_OF_FRAME, WHICH_TERMINAL};
use tempfile::tempdir;

use super::*;

const QUESTION: &str = "\x1b]11;?";
const DARK: &str = "\x1b]11;rgb:1c1c/1c1c/1c1c\x1b\\";
const LIGHT: &str = "\x1b]11;rgb:fd/f6/e3\x07";
/// The explorer, and then a shell that writes the next line of its input to the file `rest`.
const SCRIPT: &str = "\"$RINGNIM\"; echo ended; read -r line; printf %s \"$line\" > rest";

/// An explorer that has asked, and has no answer yet.
fn asking(home: &TempDir) -> Pty {
    let mut pty = shell(home, SCRIPT);
    pty.answers = false;
    pty.wait_for_output(WHICH_TERMINAL);
    pty
}

fn wait_for_a_frame(pty: &mut Pty) -> &mut Pty {
    pty.wait_for_output(str::from_utf8(END_OF_FRAME).unwrap())
}

/// Any stray key would spoil the typed command, make unsaved work, or be left for the shell.
#[track_caller]
fn assert_nothing_was_typed(home: &TempDir, pty: &mut Pty) {
    wait_for_a_frame(pty).send(":quit\r");
    assert_eq!(pty.wait_for_output("ended").send("\n").exit_code(), 0);
    assert_eq!(fs::read_to_string(home.path().join("rest")).unwrap(), "");
    assert!(kept_files(home).is_empty());
}

#[test]
fn an_answer_shades_the_screen() {
    for (answer, band) in [(DARK, 236), (LIGHT, 254)] {
        let home = tempdir().unwrap();
        let mut pty = asking(&home);
        pty.send(&format!("{answer}{A_VT220}"))
            .wait_for_output(&format!("48;5;{band}"));
        assert_nothing_was_typed(&home, &mut pty);
    }
}

#[test]
fn an_answer_in_two_reads_types_nothing_wherever_it_is_split() {
    let answer = format!("{DARK}{A_VT220}");
    for split in 1..answer.len() {
        let home = tempdir().unwrap();
        let mut pty = asking(&home);
        pty.send(&answer[..split]).read(Duration::from_millis(20));
        pty.send(&answer[split..]);
        assert_nothing_was_typed(&home, &mut pty);
    }
}

#[test]
fn a_key_just_before_the_answer_leaves_none_of_it_behind() {
    for key in ["q", CTRL_Z, CTRL_C, "\x1b", RIGHT] {
        let home = tempdir().unwrap();
        let mut pty = asking(&home);
        pty.send(&format!("{key}{DARK}{A_VT220}"));
        assert_nothing_was_typed(&home, &mut pty);
    }
}

#[test]
fn a_terminal_that_answers_nothing_gets_the_explorer_all_the_same() {
    let home = tempdir().unwrap();
    assert_nothing_was_typed(&home, &mut asking(&home));
}

#[test]
fn an_answer_that_comes_after_the_first_frame_is_only_text_in_the_prompt() {
    for (answer, text) in [
        (DARK, "> 11;rgb:1c1c/1c1c/1c1c"),
        (LIGHT, "> 11;rgb:fd/f6/e3"),
    ] {
        let home = tempdir().unwrap();
        let mut pty = asking(&home);
        pty.wait_for(SOLVED).send(&format!("{answer}{A_VT220}"));
        pty.wait_for(text).wait_for("Sample 1 ").send(ESC);
        assert_nothing_was_typed(&home, &mut pty);
    }
}

#[test]
fn nothing_is_asked_while_keys_are_waiting_and_none_of_them_is_lost() {
    let home = tempdir().unwrap();
    let mut pty = shell(&home, "read line; exec \"$RINGNIM\"");
    assert_eq!(pty.send("\n:quit\r").exit_code(), 0);
    assert!(!String::from_utf8_lossy(&pty.output).contains(QUESTION));
}

#[test]
fn the_question_is_not_asked_again_after_a_suspension() {
    let home = tempdir().unwrap();
    let mut pty = shell(&home, "set -m; \"$RINGNIM\"; echo suspended; read line; fg");
    wait_for_a_frame(&mut pty)
        .send(CTRL_Z)
        .wait_for("suspended");
    assert!(String::from_utf8_lossy(&pty.output).contains(QUESTION));
    pty.output.clear();
    wait_for_a_frame(pty.send("\n")).send(":quit\r").exit_code();
    assert!(!String::from_utf8_lossy(&pty.output).contains(QUESTION));
}
