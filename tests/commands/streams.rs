//! Pipes that never end or close early, and text that could steer a terminal.

use std::io::{Read, Write};

use crate::run::{CHESS, Run, assert_says, command, piped, with_files};

#[test]
fn an_endless_stream_ends_in_a_refusal() {
    let mut child = command(&["solve"]).spawn().unwrap();
    let (mut input, block) = (child.stdin.take().unwrap(), "1 1\n".repeat(1 << 16));
    while input.write_all(block.as_bytes()).is_ok() {}
    assert_says(
        &Run::from(child.wait_with_output().unwrap()).refusal(),
        "too large\n  expected at most 256 MiB",
    );
}

#[test]
fn a_file_beyond_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((256 << 20) + 1).unwrap();
    assert_says(
        &piped(&["solve", file.path().to_str().unwrap()], "").refusal(),
        "at most 256 MiB",
    );
}

#[test]
fn a_pipe_that_closes_early_ends_the_command_quietly() {
    let mut child = command(&["random", "chess", "--operations", "200000"])
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 5])
        .unwrap();
    assert_eq!(Run::from(child.wait_with_output().unwrap()).success(), "");
}

#[test]
fn a_closed_pipe_does_not_change_the_exit_code() {
    let answer = tempfile::NamedTempFile::new().unwrap();
    let check = ["check", "-", answer.path().to_str().unwrap()];
    for (arguments, code) in [
        (&["solve"][..], 0),
        (&["analyze"], 0),
        (&["analyze", "--json"], 0),
        (&check, 1),
    ] {
        let mut child = command(arguments).spawn().unwrap();
        drop(child.stdout.take());
        child
            .stdin
            .take()
            .unwrap()
            .write_all(CHESS.as_bytes())
            .unwrap();
        let run = Run::from(child.wait_with_output().unwrap());
        assert_eq!((run.code, run.err.as_str()), (code, ""), "{arguments:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_an_error() {
    let full = std::fs::File::options()
        .write(true)
        .open("/dev/full")
        .unwrap();
    let run = Run::from(command(&["random", "chess"]).stdout(full).output().unwrap());
    assert_says(&run.refusal(), "cannot write to standard output");
}

const STEERING: [char; 5] = ['\x1b', '\x07', '\x7f', '\u{9b}', '\u{202e}'];

#[test]
fn control_characters_in_a_color_are_never_printed_raw() {
    let color = String::from_iter(STEERING);
    let good = format!("9 1 1\n1 {color}a\n1 3 {color}A\n");
    let bad = format!("9 1 0\n1 {color} {color}\n");
    let files = [
        ("good", good.as_bytes()),
        ("bad", bad.as_bytes()),
        ("wrong", b"Alice"),
        ("odd", color.as_bytes()),
    ];
    for arguments in [
        "solve good",
        "solve bad",
        "analyze good",
        "check good wrong",
        "check good odd",
    ] {
        let run = with_files(&arguments.split(' ').collect::<Vec<_>>(), &files);
        let printed = run.out + &run.err;
        assert!(!printed.contains(STEERING), "{arguments}: {printed:?}");
        assert_says(&printed, "\\u{1b}");
    }
}

#[test]
fn control_characters_in_a_file_name_are_never_printed_raw() {
    assert_says(
        &with_files(&["solve", "a\x1b[2J\n.in"], &[]).refusal(),
        "a\\u{1b}[2J\\n.in: cannot be read",
    );
}

#[test]
fn json_carries_any_color_unchanged_and_escaped() {
    let color = format!("\"\\😀{}", String::from_iter(STEERING));
    let json = piped(&["analyze", "--json"], format!("9 1 0\n1 {color}\n")).success();
    assert!(!json.contains(STEERING), "{json:?}");
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["pieces"][0]["color"],
        color
    );
}
