//! Nothing is lost, and looking changes no file. These tests read files and state, and not the screen.

use std::fs;

use ringnim::Problem;

use super::Explorer;
use crate::tui::disk::results::{ExerciseId, Grade, Results};

/// Two exercises, each with its winning slide.
const FIRST: (&str, &str) = ("# rule: play\n9 2 0\n2 red\n7 blue\n# exercise\n", "7 3");
const SECOND: (&str, &str) = ("5 1 0\n4 red\n# exercise\n", "4 3");

/// An explorer whose folder has these files.
fn with_files(files: &[(&str, &str)]) -> Explorer {
    let explorer = Explorer::new();
    for (name, text) in files {
        let path = explorer.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    explorer
}

fn text_of(explorer: &Explorer, name: &str) -> String {
    fs::read_to_string(explorer.path(name)).unwrap()
}

/// What the state folder says about both exercises.
fn grades(explorer: &Explorer) -> [Grade; 2] {
    let results = Results::read(&explorer.path(".state")).unwrap();
    [FIRST, SECOND].map(|(text, _)| {
        let problem = Problem::parse(&text.into()).unwrap();
        results.grade(ExerciseId::of(&problem).unwrap())
    })
}

#[test]
fn results_that_are_cut_anywhere_keep_their_whole_lines_and_take_new_ones() {
    let home = with_files(&[("a.in", FIRST.0), ("b.in", SECOND.0)]);
    home.opening(&["a.in"]).enter(FIRST.1);
    let whole = text_of(&home, ".state/results");
    let text = format!("{whole}0123456789abcdef missed\n");
    for length in 0..text.len() {
        fs::write(home.path(".state/results"), &text[..length]).unwrap();
        home.opening(&["b.in"]).enter(SECOND.1);
        let first = match length >= whole.trim_end().len() {
            true => Grade::Solved,
            false => Grade::NotTried,
        };
        assert_eq!(grades(&home), [first, Grade::Solved], "cut at {length}");
    }
}

#[test]
fn results_are_read_past_lines_that_are_no_text() {
    let home = with_files(&[("a.in", FIRST.0), ("b.in", SECOND.0)]);
    home.opening(&["a.in"]).enter(FIRST.1);
    let path = home.path(".state/results");
    let damaged = [
        b"\0\0\xff\nzz solved\n",
        &fs::read(&path).unwrap()[..],
        b"\xc3",
    ]
    .concat();
    fs::write(path, damaged).unwrap();
    home.opening(&["b.in"]).enter(SECOND.1);
    assert_eq!(grades(&home), [Grade::Solved; 2]);
}

#[test]
fn the_results_of_a_newer_version_are_left_alone() {
    let newer = "ringnim results 2\nsomething else";
    let home = with_files(&[("a.in", FIRST.0), (".state/results", newer)]);
    let mut explorer = home.opening(&["a.in"]);
    explorer
        .shows("newer version")
        .press("esc")
        .enter(FIRST.1)
        .says("not kept");
    assert_eq!(text_of(&home, ".state/results"), newer);
}

#[test]
fn a_reset_leaves_the_results_of_another_open_folder() {
    let home = with_files(&[("one/a.in", FIRST.0), ("two/a.in", SECOND.0)]);
    home.opening(&["one"]).enter(FIRST.1);
    home.opening(&["two"]).enter(SECOND.1);
    home.opening(&["one", "two"]).run("reset").press("y");
    assert_eq!(grades(&home), [Grade::NotTried, Grade::Solved]);
    home.opening(&["one"])
        .enter(FIRST.1)
        .run("open two")
        .run("reset")
        .press("y");
    assert_eq!(grades(&home), [Grade::Solved, Grade::NotTried]);
}
