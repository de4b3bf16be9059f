//! What a start finds in the state folder: files of each format, damaged ones and left-over ones.

use std::fs;
use std::path::Path;

use ringnim::chess::Rule;

use super::Explorer;
use super::keeping::resuming;
use super::saving::{has_message, is_hidden, on_file, text_of};
use crate::tui::game::Activity;

const FORMAT_1: &str = include_str!("../../../tests/fixtures/session-v1.json");

/// Writes files into the state folder, and starts with `--resume`.
fn resume_from(files: &[(&str, &str)]) -> Explorer {
    let explorer = Explorer::new();
    fs::create_dir(explorer.path(".state")).unwrap();
    for (name, content) in files {
        fs::write(explorer.path(".state").join(name), content).unwrap();
    }
    resuming(&explorer)
}

/// The fixtures of formats 1 and 2 hold the same work.
fn assert_fixture_is_whole(explorer: &mut Explorer) {
    const LINES: &str = "line 1 0 1 23 1 6 1 22 0 11 1 21 1 16\n\
        line 1 1 1 7 1 23 0 12 1 22 1 17\nplace 1 1\n";
    const DRAFT: [&str; 4] = [
        "101010101010101010101010",
        "110000000000000000000001",
        "101000000000000000000010",
        "000000000000000000000000",
    ];
    assert_eq!(explorer.app.board().game.activity(), Activity::Editing);
    assert_eq!(explorer.sticks_game().work.draft().rows(), DRAFT);
    explorer
        .press("↓ ↓ ↓")
        .enter("drop")
        .enter("save all.study");
    let study = text_of(explorer, "all.study");
    assert!(study.ends_with(LINES), "{study}");
    explorer.press("tab").enter("save all.in");
    assert_eq!(
        text_of(explorer, "all.in"),
        "# rule: play\n10 2 7\n1 1\n5 2\n1 3 1\n2 1\n1 2 2\n2 3\n2 2\n2 5\n1 3 红\n"
    );
    assert_eq!(explorer.chess_game().open.step, 6);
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
    use std::os::unix::ffi::OsStrExt;
    let sticks = include_str!("../../../tests/fixtures/state-v3-sticks.unsaved");
    let chess = include_str!("../../../tests/fixtures/state-v3-chess.unsaved");
    let mut explorer = resume_from(&[("1.unsaved", sticks), ("2.unsaved", chess)]);
    let path = |explorer: &Explorer| explorer.app.document().save().path;
    assert_eq!(explorer.app.prompt.text(), "comment Half a thou");
    assert_eq!(path(&explorer), Path::new("/lessons/week1.study"));
    let study = explorer.press("enter").sticks_game().study();
    assert_eq!(study.comment(&study.line()[..1]), Some("Half a thou"));

    assert_eq!(explorer.press("tab").app.prompt.text(), "title Two re");
    assert_eq!(path(&explorer).as_os_str().as_bytes(), b"/lessons/\xff.in");
    assert!(is_hidden(&explorer));
    let open = &explorer.chess_game().open;
    assert_eq!((open.step, open.script.rule()), (1, Rule::Play));
    explorer.enter("ds").enter("save a.in");
    assert_eq!(
        text_of(&explorer, "a.in"),
        "# title: Two reds\n# rule: play\n# Who wins?\n9 0 2\n1 3 red\n1 6 red\n"
    );
}

#[test]
fn study_formats_1_and_2_open_whole_and_at_their_place() {
    for text in [
        include_str!("../../../tests/fixtures/study-v1.txt"),
        include_str!("../../../tests/fixtures/study-v2.txt"),
    ] {
        let mut explorer = on_file("a.txt", text);
        assert_eq!(is_hidden(&explorer), text.contains("hidden"));
        assert!(!has_message(&explorer) && explorer.kept().is_empty());
        let saved = text_of(explorer.enter("save b.txt"), "b.txt");
        let sorted = |text: &str| {
            let lines = text.lines().filter(|line| !line.starts_with("ringnim"));
            let mut lines: Vec<String> = lines.map(str::to_owned).collect();
            lines.sort();
            lines
        };
        assert_eq!(sorted(&saved), sorted(text));
    }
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
    explorer.press("ctrl-r del").enter("y");
    assert_eq!(explorer.resumed().kept().len(), 3);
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
        assert!(has_message(explorer.says(complaint)));
        explorer
            .press("esc")
            .enter("1 1")
            .resumed()
            .is_at("Sample 1*");
        assert_eq!(text_of(&explorer, &format!(".state/{name}")), content);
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
