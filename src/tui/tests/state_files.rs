//! What a start finds in the state folder: files of each format, damaged ones and left-over ones.

use std::fs;

use ringnim::chess::Rule;

use super::Explorer;
use super::keeping::resume;
use crate::phrases::chess::sum_heading;

const FORMAT_1: &str = include_str!("../../../tests/fixtures/session-v1.json");

/// Writes files into the state folder, and starts with `--resume`.
fn resume_from(files: &[(&str, &str)]) -> Explorer {
    let explorer = Explorer::new();
    fs::create_dir(explorer.path(".state")).unwrap();
    for (name, content) in files {
        fs::write(explorer.path(".state").join(name), content).unwrap();
    }
    explorer.another(resume())
}

/// The fixtures of both formats hold the same work.
fn assert_fixture_is_whole(explorer: &mut Explorer) {
    explorer
        .says("pattern 2 is empty")
        .press("esc")
        .shows("Variation 1 of 1")
        .shows("turn 2");
    explorer.press("tab").run("save all.in");
    let script = fs::read_to_string(explorer.path("all.in")).unwrap();
    assert_eq!(
        script,
        "# rule: play\n10 2 7\n1 1\n5 2\n1 3 1\n2 1\n1 2 2\n2 3\n2 2\n2 5\n1 3 红\n"
    );
    let mut same = Explorer::chess();
    same.press("end")
        .enter("+3 红")
        .run("rule")
        .press("←")
        .run("save all.in");
    assert_eq!(explorer.screen(), same.screen());
}

#[test]
fn state_format_1_opens_whole() {
    assert_fixture_is_whole(&mut resume_from(&[("session.json", FORMAT_1)]));
}

#[test]
fn state_format_2_opens_whole() {
    assert_fixture_is_whole(&mut resume_from(&[
        (
            "1.unsaved",
            include_str!("../../../tests/fixtures/state-v2-sticks.unsaved"),
        ),
        (
            "2.unsaved",
            include_str!("../../../tests/fixtures/state-v2-chess.unsaved"),
        ),
    ]));
}

#[cfg(unix)]
#[test]
fn state_format_3_opens_whole() {
    let sticks = include_str!("../../../tests/fixtures/state-v3-sticks.unsaved");
    let chess = include_str!("../../../tests/fixtures/state-v3-chess.unsaved");
    let mut explorer = resume_from(&[("1.unsaved", sticks), ("2.unsaved", chess)]);
    explorer
        .shows("Comment on turn 1")
        .shows("> Half a thou")
        .press("enter s");
    explorer
        .shows("> /lessons/week1.study")
        .press("esc tab")
        .shows("> Two re")
        .press("esc");
    explorer
        .shows("answers hidden")
        .shows("Operation 1 of 2")
        .shows("Who wins?");
    explorer
        .press("a")
        .shows(sum_heading(Rule::Play)[0])
        .press("s")
        .shows("> /lessons/\u{fffd}.in");
}

#[test]
fn every_file_of_format_1_is_migrated_once() {
    let board = |name: &str| {
        let piece =
            format!(r#"{{"name": "{name}", "script": "9 0 0\n", "step": 0, "rule": "play"}}"#);
        format!(
            r#"{{"version": 1, "sticks": [], "chess": [{piece}, {}]}}"#,
            piece.replace(name, "shared")
        )
    };
    let mut explorer = resume_from(&[
        ("session.json", &board("newest")),
        ("session.previous.json", &board("previous")),
        ("session-2.json", &board("second")),
    ]);
    assert_eq!(explorer.kept(), ["newest", "previous", "second", "shared"]);
    assert_eq!(
        explorer
            .press("ctrl-r x y")
            .quit()
            .another(resume())
            .kept()
            .len(),
        3
    );
}

#[test]
fn a_damaged_or_newer_state_file_is_reported_and_left_in_place() {
    let header = r#"{"version":2,"name":"a","kept_at":1,"game":"chess","step":0,"rule":"play"}"#;
    for (name, content, complaint) in [
        ("session.json", "{\"vers", "damaged"),
        (
            "session.json",
            r#"{"version": 2, "sticks": 7}"#,
            "newer version",
        ),
        ("a.unsaved", "\0", "damaged"),
        ("a.unsaved", &format!("{header}\n1 2"), "damaged"),
        ("a.unsaved", r#"{"version":4}"#, "newer version"),
    ] {
        let mut explorer = resume_from(&[(name, content)]);
        explorer
            .says(complaint)
            .press("esc . enter")
            .resumed()
            .press("esc")
            .shows("Variation 1 of 1");
        assert_eq!(
            fs::read_to_string(explorer.path(".state").join(name)).unwrap(),
            content
        );
    }
}

#[test]
fn a_start_removes_the_temporary_files_that_a_kill_left_in_the_state_folder() {
    let explorer = resume_from(&[
        (".ringnim-a1b2c3.tmp", "{\"vers"),
        (".ringnimA1b2C3", "{\"vers"),
    ]);
    assert_eq!(fs::read_dir(explorer.path(".state")).unwrap().count(), 0);
}
