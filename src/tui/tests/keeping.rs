//! Unsaved work, and the state folder that keeps it.

use std::fs;

use super::Explorer;
use crate::tui::runtime::Options;

fn resume() -> Options {
    Options {
        resume: true,
        ..Options::default()
    }
}

/// Starts a board of this many cells with one piece, in a run of its own.
fn run_with_board(folder_of: &Explorer, cells: usize) {
    folder_of
        .another(Options::default())
        .press("tab")
        .enter(&format!("new {cells}"))
        .enter("+1 red")
        .quit();
}

/// Opens each piece of the picker in turn, and returns the screens.
fn all_kept(explorer: &mut Explorer) -> String {
    let open = |index: usize| {
        let mut picking = explorer.another(Options::default());
        picking.press("ctrl-r");
        for _ in 0..index {
            picking.press("↓");
        }
        picking.press("enter").screen()
    };
    (0..explorer.kept().len()).map(open).collect()
}

#[test]
fn both_tabs_resume_at_their_place_and_looking_changes_nothing() {
    let mut explorer = Explorer::new();
    explorer
        .press(". enter → tab end")
        .enter("+3 红")
        .enter("rule")
        .press("←");
    let chess_screen = explorer.screen();
    let mut resumed = explorer.resumed();
    let files = |explorer: &Explorer| {
        explorer
            .keeper
            .list()
            .pieces
            .into_iter()
            .map(|piece| piece.id)
            .collect::<Vec<_>>()
    };
    let before = files(&resumed);
    resumed
        .shows("Variation 1 of 1")
        .shows("turn 3")
        .press("→ tab");
    assert_eq!(
        resumed.screen().lines().take(12).collect::<Vec<_>>(),
        chess_screen.lines().take(12).collect::<Vec<_>>()
    );
    assert_eq!(files(resumed.quit()), before);
}

#[test]
fn a_plain_start_says_that_work_waits_and_the_picker_opens_or_discards_it() {
    let mut explorer = Explorer::new();
    explorer
        .lacks("waiting")
        .press("ctrl-r")
        .shows("There is no unsaved work")
        .press(". enter")
        .quit();
    let mut next = explorer.another(Options::default());
    next.shows("Unsaved work is waiting: ctrl-r lists 1 piece")
        .press("ctrl-r")
        .shows("Sample 1  Sticks  just now");
    next.press("x enter enter").shows("Variation 1 of 1");
    assert_eq!(next.kept().len(), 1);
    assert!(
        next.press("ctrl-r x y")
            .shows("Discarded Sample 1")
            .quit()
            .kept()
            .is_empty()
    );
}

#[test]
fn later_runs_never_push_earlier_work_out() {
    let mut explorer = Explorer::new();
    for cells in 11..=113 {
        run_with_board(&explorer, cells);
    }
    assert_eq!(explorer.kept().len(), 103);
    explorer
        .press("ctrl-r")
        .press(&["pgdn"; 11].join(" "))
        .press("enter")
        .shows("11 cells");
}

#[test]
fn explorers_that_run_side_by_side_each_keep_their_work() {
    let mut first = Explorer::new();
    let mut explorers = [21, 22, 23].map(|cells| {
        let mut explorer = first.another(Options::default());
        explorer
            .press("tab")
            .enter(&format!("new {cells}"))
            .enter("+1 red");
        explorer
    });
    for explorer in &mut explorers {
        explorer.quit();
    }
    let kept = all_kept(&mut first);
    assert!(
        ["21 cells", "22 cells", "23 cells"]
            .iter()
            .all(|board| kept.contains(board))
    );
}

#[test]
fn two_explorers_that_resume_the_same_work_both_keep_their_edits() {
    let mut explorer = Explorer::new();
    run_with_board(&explorer, 30);
    let (mut left, mut right) = (explorer.another(resume()), explorer.another(resume()));
    left.enter("+5 lime").quit();
    right.enter("+5 navy").quit();
    let kept = all_kept(&mut explorer);
    assert!(kept.contains("lime") && kept.contains("navy") && explorer.kept().len() == 2);
}

#[test]
fn undo_has_no_bearing_on_what_is_kept() {
    let mut explorer = Explorer::new();
    run_with_board(&explorer, 31);
    run_with_board(&explorer, 32);
    explorer
        .another(resume())
        .press("ctrl-r ↓ enter")
        .enter("undo")
        .enter("+2 blue")
        .quit();
    explorer
        .another(Options::default())
        .paste("33 1 0\n4 red\n")
        .enter("undo")
        .quit();
    let kept = all_kept(&mut explorer);
    assert!(
        ["31 cells", "32 cells", "33 cells", "blue"]
            .iter()
            .all(|part| kept.contains(part))
    );
}

#[test]
fn a_board_stays_kept_however_much_is_done_after_it() {
    let mut explorer = Explorer::chess();
    explorer.enter("+3 first").enter("new 5000");
    for cell in 1..=1001 {
        explorer.paste(&format!("+{cell} a")).press("enter");
    }
    assert!(all_kept(explorer.quit()).contains("first"));
}

#[test]
fn work_that_is_saved_is_no_longer_offered() {
    let mut explorer = Explorer::new();
    let mut resumed = explorer.press(". enter").resumed();
    resumed
        .press("s enter")
        .resumed()
        .shows("There is no unsaved work to resume");
    assert!(
        explorer
            .press("→ . enter s ctrl-u")
            .enter("other.study")
            .quit()
            .kept()
            .is_empty()
    );
}

#[test]
fn work_whose_file_is_written_over_is_unsaved_however_the_path_is_spelled() {
    let mut explorer = Explorer::chess();
    fs::write(explorer.path("c.in"), "44 1 0\n2 red\n").unwrap();
    explorer
        .enter("open c.in")
        .enter("new 3")
        .enter("save ./c.in")
        .press("y");
    assert!(all_kept(&mut explorer).contains("44 cells"));
    explorer.enter("undo").shows("c.in*");
}

#[test]
fn a_study_is_unsaved_once_either_tab_writes_something_else_over_it() {
    let mut explorer = Explorer::new();
    explorer.press(". enter s enter").lacks(".study*");
    explorer
        .press("w")
        .click("The puzzle")
        .press("ctrl-u")
        .enter("sample-1.study")
        .press("y")
        .shows("sample-1.study*");
    assert_eq!(explorer.kept().len(), 1);
    explorer
        .press("s enter y tab")
        .enter("save sample-1.study")
        .press("y tab")
        .shows("sample-1.study*");
}

#[test]
fn work_is_on_the_disk_before_a_file_is_read() {
    let mut explorer = Explorer::new();
    explorer.press(". enter o").enter("missing");
    assert_eq!(explorer.keeper.list().pieces.len(), 1);
}

#[cfg(unix)]
#[test]
fn the_state_folder_is_private_even_if_it_was_not() {
    use std::os::unix::fs::PermissionsExt;
    let mut explorer = Explorer::new();
    fs::create_dir(explorer.path(".state")).unwrap();
    explorer.press(". enter").quit();
    assert_eq!(
        fs::metadata(explorer.path(".state"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o700
    );
}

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
    explorer.press("tab").enter("save all.in");
    let script = fs::read_to_string(explorer.path("all.in")).unwrap();
    assert_eq!(
        script,
        "10 2 7\n1 1\n5 2\n1 3 1\n2 1\n1 2 2\n2 3\n2 2\n2 5\n1 3 红\n"
    );
    let mut same = Explorer::chess();
    same.press("end")
        .enter("+3 红")
        .enter("rule")
        .press("←")
        .enter("save all.in");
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
        ("a.unsaved", r#"{"version":3}"#, "newer version"),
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
fn undoing_through_a_piece_on_the_way_to_another_leaves_it_whole() {
    let mut explorer = Explorer::chess();
    explorer
        .enter("+9 earlier")
        .enter("new 50")
        .enter("+1 a")
        .enter("+2 b")
        .enter("+3 lastly");
    for _ in 0..4 {
        explorer.enter("undo");
    }
    let kept = all_kept(explorer.shows("earlier").quit());
    assert!(kept.contains("lastly") && kept.contains("earlier"));
}

#[test]
fn undo_and_redo_after_a_save_leave_nothing_kept_and_an_overwrite_still_rescues_it() {
    let mut explorer = Explorer::new();
    explorer
        .press("t")
        .enter("one")
        .press("→ t")
        .enter("second")
        .press("s enter u");
    assert_eq!(explorer.kept().len(), 1);
    assert!(explorer.press("U").kept().is_empty());
    explorer
        .gallery("Sample 2")
        .press("s ctrl-u")
        .enter("sample-1.study")
        .press("y");
    assert!(all_kept(explorer.quit()).contains("second"));
}

#[test]
fn unsaved_operations_that_an_edit_replaces_stay_kept() {
    let mut explorer = Explorer::chess();
    explorer
        .paste("20 0 2\n1 1 a\n1 3 gone\n")
        .press("home")
        .enter("+9 typed");
    let kept = all_kept(explorer.quit());
    assert!(kept.contains("gone") && kept.contains("typed"));
}

#[test]
fn a_save_that_another_program_has_written_over_is_kept_at_exit() {
    let mut explorer = Explorer::new();
    explorer.press("t").enter("only here").press("s enter");
    let file = fs::File::create(explorer.path("sample-1.study")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert!(all_kept(explorer.quit()).contains("only here"));
}

#[test]
fn open_work_that_is_discarded_stays_discarded_until_it_is_edited() {
    let mut explorer = Explorer::new();
    explorer.press(". enter ctrl-r x y");
    assert!(explorer.kept().is_empty() && explorer.quit().kept().is_empty());
    assert_eq!(explorer.press(". enter").kept().len(), 1);
}

#[test]
fn a_guess_in_an_exercise_is_not_kept() {
    assert!(
        Explorer::new()
            .press("n ↓ enter h h h → enter")
            .shows("Try again")
            .quit()
            .kept()
            .is_empty()
    );
}
