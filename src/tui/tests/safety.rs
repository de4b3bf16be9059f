//! Nothing is lost, and looking changes no file. These tests read files and state, and not the screen.

use std::fs;

use ringnim::Problem;

use super::Explorer;
use super::documents::open_files;
use super::keeping::{autosaved, resuming};
use super::saving::{PUZZLE, has_message, is_hidden, text_of, with_files};
use crate::tui::disk::results::{ExerciseId, Grade, Results};
use crate::tui::runtime::Options;

const BOARD: &str = "9 2 0\n2 red\n7 blue\n";
/// Two exercises, each with its winning slide.
const FIRST: (&str, &str) = ("# rule: play\n9 2 0\n2 red\n7 blue\n# exercise\n", "7 4");
const SECOND: (&str, &str) = ("5 1 0\n4 red\n# exercise\n", "4 1");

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
    assert!(has_message(&explorer));
    assert!(explorer.press("esc").enter(FIRST.1).has_warned());
    assert_eq!(text_of(&home, ".state/results"), newer);
}

#[test]
fn a_reset_leaves_the_results_of_another_open_folder() {
    let home = with_files(&[("one/a.in", FIRST.0), ("two/a.in", SECOND.0)]);
    home.opening(&["one"]).enter(FIRST.1);
    home.opening(&["two"]).enter(SECOND.1);
    home.opening(&["one", "two"]).enter("reset").enter("y");
    assert_eq!(grades(&home), [Grade::NotTried, Grade::Solved]);
    home.opening(&["one"])
        .enter(FIRST.1)
        .enter("open two")
        .enter("reset")
        .enter("y");
    assert_eq!(grades(&home), [Grade::Solved, Grade::NotTried]);
}

fn toggle_hiding(explorer: &mut Explorer) {
    let was_hidden = is_hidden(explorer);
    explorer.enter(if was_hidden { "show" } else { "hide" });
    assert_ne!(is_hidden(explorer), was_hidden);
}

fn has_mark(explorer: &Explorer, name: &str) -> bool {
    let text = text_of(explorer, name);
    Problem::parse(&text.as_str().into()).unwrap().is_hidden()
}

#[test]
fn a_save_neither_adds_nor_removes_the_hidden_mark_even_after_resuming() {
    let study = |mark: &str| format!("ringnim study 2\n{mark}{PUZZLE}place 0 0\n");
    for (name, text, is_marked) in [
        ("a.in", BOARD.to_owned(), false),
        ("a.in", format!("# hidden\n{BOARD}"), true),
        ("a.study", study(""), false),
        ("a.study", study("hidden\n"), true),
    ] {
        for (toggles, resumes) in [(false, false), (true, false), (false, true), (true, true)] {
            let mut explorer = with_files(&[(name, &text)]).opening(&[name]);
            explorer.enter("title Mine");
            if toggles {
                toggle_hiding(&mut explorer);
            }
            if resumes {
                let was_hidden = is_hidden(&explorer);
                explorer = explorer.resumed();
                assert_eq!(is_hidden(&explorer), was_hidden, "{text}");
            }
            explorer.enter(&format!("save new-{name}"));
            assert_eq!(
                has_mark(&explorer, &format!("new-{name}")),
                is_marked,
                "{text}"
            );
        }
    }
}

#[test]
fn an_exercise_that_was_commented_and_saved_has_no_mark_to_fold_its_key_away() {
    let sticks = format!("{PUZZLE}# exercise\n");
    for (text, saved) in [(FIRST.0, "a.in"), (&sticks, "a.study")] {
        let mut explorer = with_files(&[("a.in", text)]).opening(&["a.in"]);
        explorer
            .enter("comment Think first")
            .enter(&format!("save {saved}"));
        assert!(is_hidden(&explorer) && text_of(&explorer, saved).contains("Think first"));
        assert!(!has_mark(&explorer, saved));
    }
}

#[test]
fn a_file_that_was_opened_with_hide_is_saved_as_it_was() {
    let mut explorer = with_files(&[("a.in", BOARD)]).another(Options {
        hide: true,
        ..Options::default()
    });
    assert!(is_hidden(explorer.enter("open a.in").enter("s")));
    assert_eq!(text_of(&explorer, "a.in"), BOARD);
    assert_eq!(text_of(explorer.enter("save b.in"), "b.in"), BOARD);
}

#[test]
fn a_marked_script_keeps_its_mark_through_an_edit() {
    let mut explorer = with_files(&[("a.in", &format!("# hidden\n{BOARD}"))]).opening(&["a.in"]);
    explorer.enter("+4 red").enter("save a.in");
    assert_eq!(
        text_of(&explorer, "a.in"),
        "# hidden\n9 2 1\n2 red\n7 blue\n1 4 red\n"
    );
}

#[test]
fn hiding_that_an_earlier_version_autosaved_is_resumed_and_does_not_become_a_mark() {
    let header = r#"{"version":3,"name":"a","kept_at":1,"game":"chess","step":0,"rule":"play"}"#;
    let home = with_files(&[(".state/1.unsaved", &format!("{header}\n# hidden\n{BOARD}"))]);
    let mut explorer = resuming(&home);
    assert!(is_hidden(explorer.enter("save a.in")));
    assert!(!has_mark(&home, "a.in"));
}

#[test]
fn a_judges_input_that_was_only_looked_at_is_saved_byte_for_byte() {
    for clean in [BOARD, PUZZLE] {
        let text = format!("\u{feff}{}", clean.replace('\n', "  \r\n"));
        let mut explorer = with_files(&[("a.in", &text)]).opening(&["a.in"]);
        toggle_hiding(explorer.press("→"));
        explorer.enter("save a.in").enter("save a.in");
        assert_eq!(text_of(&explorer, "a.in"), text);
        assert_eq!(text_of(explorer.enter("save b.in"), "b.in"), clean);
    }
}

#[test]
fn work_is_kept_at_exit_whatever_another_window_has_done_with_it() {
    const WORK: &str = "9 2 1\n2 red\n7 blue\n1 4 mine\n";
    let deeds: [fn(&mut Explorer); 3] = [
        |other| {
            let id = other.autosave().list().files.remove(0).id;
            other.autosave().queue_discard(id);
        },
        |other| {
            other.enter("+5 theirs");
        },
        |other| {
            other.enter("save b.in");
        },
    ];
    for deed in deeds {
        for was_resumed in [false, true] {
            let mut explorer = with_files(&[("a.in", BOARD)]).opening(&["a.in"]);
            assert_eq!(autosaved(explorer.enter("+4 mine")), [WORK]);
            if was_resumed {
                explorer = explorer.resumed();
            }
            let mut other = resuming(&explorer);
            deed(&mut other);
            let copies = |explorer: &Explorer| {
                autosaved(explorer)
                    .iter()
                    .filter(|text| *text == WORK)
                    .count()
            };
            assert_eq!(copies(other.quit()), 0);
            assert_eq!(copies(explorer.quit().quit()), 1);
            assert!(!explorer.autosave().summary().is_empty());
        }
    }
}

#[test]
fn a_study_stands_for_its_input_where_both_are_named() {
    let study = format!("ringnim study 1\n{PUZZLE}place 0 0\n");
    let home = with_files(&[("w/a.in", PUZZLE), ("w/a.study", &study), ("w/b.in", BOARD)]);
    for named in [
        &["w/a.in", "w/b.in", "./w/a.study"][..],
        &["w", "w/a.in"],
        &["w", "w"],
    ] {
        assert_eq!(
            open_files(&home.opening(named)),
            ["a.study", "b.in"],
            "{named:?}"
        );
    }
    assert_eq!(open_files(&home.opening(&["w/a.in"])), ["a.in"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_backup_of_a_torn_file_is_named_when_that_is_opened_and_goes_with_its_next_save() {
    const BACKUP: &str = "a.in.ringnim-backup";
    for torn in ["9 2 0\n2 r", "# hidden\n9 2 0\n2 red\n7 bl"] {
        let home = with_files(&[("a.in", torn), (BACKUP, BOARD)]);
        home.another(Options::default())
            .resize(200, 24)
            .enter("open a.in")
            .shows(BACKUP);
    }
    let home = with_files(&[("a.in", BOARD), (BACKUP, BOARD)]);
    let mut explorer = home.opening(&["a.in"]);
    explorer
        .resize(200, 24)
        .shows(BACKUP)
        .press("esc")
        .enter("save a.in");
    assert!(!home.path(BACKUP).exists());
}
