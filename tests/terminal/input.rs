//! Keys, clicks and pastes, as terminals really send them.

use tempfile::tempdir;

use super::*;

#[test]
fn a_script_comes_from_a_pipe_while_keys_come_from_the_terminal() {
    let home = tempdir().unwrap();
    let mut pty = shell(
        &home,
        "printf '9 0 1\\n1 4 red\\n' | \"$RINGNIM\" - --rule play",
    );
    pty.wait_for("piped")
        .send(RIGHT)
        .wait_for("▸1 insert 4 red")
        .send(CTRL_C);
    assert_eq!(pty.exit_code(), 0);
    pty.assert_restored();
}

#[test]
fn an_answer_on_the_command_line_opens_at_its_fault() {
    let home = tempdir().unwrap();
    let script = "printf '9 0 3\\n1 4 red\\n2 4\\n1 5 red\\n' > in; echo Alice Alice Alice > out; exec \"$RINGNIM\" in --answer out";
    shell(&home, script)
        .wait_for("▸2 delete 4")
        .wait_for("✗ Alice")
        .send(CTRL_C)
        .exit_code();
}

#[test]
fn the_mouse_can_start_off_and_reports_only_clicks_when_it_is_on() {
    let home = tempdir().unwrap();
    let mode = |pty: &Pty| pty.emulator.screen().mouse_protocol_mode();
    let mut pty = explorer(&home, "--no-mouse");
    assert_eq!(mode(&pty), vt100::MouseProtocolMode::None);
    pty.send("\x1bOQ").wait_until("clicks", |pty| {
        mode(pty) == vt100::MouseProtocolMode::PressRelease
    });
    pty.send("\x1b[<0;12;1M").wait_for("A first board");
    pty.send(":mouse\r").wait_until("no mouse", |pty| {
        mode(pty) == vt100::MouseProtocolMode::None
    });
    pty.send(CTRL_C).exit_code();
}

#[test]
fn esc_and_a_key_in_one_read_act_as_both() {
    let home = tempdir().unwrap();
    assert_eq!(
        explorer(&home, "")
            .send("edit\r")
            .wait_for("Owners and patterns")
            .send("\x1b1 1\r")
            .wait_for("turn 2")
            .send("edit\r\x1bq\r")
            .exit_code(),
        0
    );
}

#[test]
fn a_resize_just_after_an_unparsable_key_is_drawn() {
    let home = tempdir().unwrap();
    let mut pty = explorer(&home, "");
    pty.send("\x1bOZ");
    while pty.read(Duration::from_millis(100)) {}
    pty.resize(39, 10).wait_for("Needs 40x12");
    pty.send(CTRL_C).exit_code();
}

#[test]
fn odd_keyboards_and_pastes_do_what_was_meant() {
    let home = tempdir().unwrap();
    let mut pty = explorer(&home, "");
    pty.send("\x1b[200~q\r\x1b[201~")
        .wait_for("> q")
        .send("\x7f\t+5 redx\x08\n")
        .wait_for("1 insert 5 red ");
    // A paste longer than any read buffer.
    pty.send(&format!("\x1b[200~{}\x1b[201~", "+3 a\r-3\r".repeat(1000)))
        .wait_for("2001 delete 3");
    pty.send(&format!("\tcopy {DOWN}\r"))
        .wait_for_output("\x1b]52;c;QUJBQkFC");
    pty.send("\tq\r");
    assert_eq!(pty.exit_code(), 0);
}
