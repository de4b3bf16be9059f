//! Unsaved work, and the state folder that keeps it.

use std::fs;

use ringnim::chess::Rule;

use super::Explorer;
use crate::phrases::chess::sum_heading;
use crate::tui::document::Direction;
use crate::tui::runtime::Options;

pub fn resume() -> Options {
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
        .run(&format!("new {cells}"))
        .enter("+1 red")
        .run(&format!("title {cells} cells"))
        .press("enter")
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
        .run("rule")
        .press("←");
    let chess_screen = explorer.screen();
    let mut resumed = explorer.resumed();
    let files = |explorer: &Explorer| {
        explorer
            .autosave()
            .list()
            .files
            .into_iter()
            .map(|file| file.id)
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
    next.shows("Unsaved work is waiting: ctrl-r lists 1 document")
        .press("ctrl-r")
        .shows("Sample 1  Sticks  just now");
    next.press("x enter enter").shows("Variation 1 of 1");
    assert_eq!(next.kept().len(), 1);
    assert!(
        next.press("ctrl-r x y")
            .shows("There is no unsaved work")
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
            .run(&format!("new {cells}"))
            .enter(&format!("+{cells} red"));
        explorer
    });
    for explorer in &mut explorers {
        explorer.quit();
    }
    let kept = all_kept(&mut first);
    assert!(
        ["red on 21", "red on 22", "red on 23"]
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
fn work_stays_kept_when_another_document_is_shown() {
    let mut explorer = Explorer::new();
    run_with_board(&explorer, 31);
    run_with_board(&explorer, 32);
    explorer
        .another(resume())
        .press("ctrl-r ↓ enter P")
        .enter("+2 blue")
        .quit();
    explorer
        .another(Options::default())
        .paste("33 1 0\n33 red\n")
        .press("b 3")
        .quit();
    let kept = all_kept(&mut explorer);
    assert!(
        ["31 cells", "32 cells", "red on 33", "blue"]
            .iter()
            .all(|part| kept.contains(part))
    );
}

#[test]
fn a_board_stays_kept_however_much_is_done_after_it() {
    let mut explorer = Explorer::chess();
    explorer.enter("+3 first").run("new 5000");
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
    fs::write(explorer.path("c.in"), "44 1 0\n44 red\n").unwrap();
    explorer
        .run("open c.in")
        .run("new 3")
        .run("save ./c.in")
        .press("y");
    explorer.press("P").shows("c.in*");
    assert!(all_kept(&mut explorer).contains("red on 44"));
}

#[test]
fn a_study_is_unsaved_once_either_tab_writes_something_else_over_it() {
    let mut explorer = Explorer::new();
    explorer.press(". enter s enter").lacks(".study*");
    explorer
        .press("w")
        .click("Input")
        .press("ctrl-u")
        .enter("sample-1.study")
        .press("y")
        .shows("sample-1.study*");
    assert_eq!(explorer.kept().len(), 1);
    explorer
        .press("s enter y tab")
        .run("save sample-1.study")
        .press("y tab")
        .shows("sample-1.study*");
}

#[test]
fn work_is_on_the_disk_before_a_file_is_read() {
    let mut explorer = Explorer::new();
    explorer.press(". enter o").enter("missing");
    assert_eq!(explorer.autosave().list().files.len(), 1);
}

#[cfg(unix)]
#[test]
fn a_state_file_is_private_and_a_state_folder_that_exists_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;
    let mut explorer = Explorer::new();
    let folder = explorer.path(".state");
    fs::create_dir(&folder).unwrap();
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
    explorer.press(". enter").quit();
    let file = fs::read_dir(&folder).unwrap().next().unwrap().unwrap();
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!([folder, file.path()].map(mode), [0o755, 0o600]);
}

#[test]
fn a_document_has_one_file_with_its_latest_version_until_it_equals_its_own_file_again() {
    let mut explorer = Explorer::new();
    explorer.press(". enter s enter e");
    for _ in 0..10 {
        assert_eq!(explorer.press("space").kept().len(), 1);
        assert!(explorer.press("space").kept().is_empty());
    }
    explorer.press("space → space → space u");
    assert_eq!(explorer.kept().len(), 1);
    let mut resumed = explorer.resumed();
    resumed.press("e").shows(" BAABAB");
    assert!(resumed.press("esc s enter y").kept().is_empty());
}

#[test]
fn resumed_work_that_becomes_equal_to_its_file_is_no_longer_kept() {
    let mut explorer = Explorer::new();
    explorer
        .press(". enter s enter")
        .run("title Mine")
        .press("tab")
        .enter("+3 red")
        .run("save a.in")
        .enter("+5 red");
    let mut resumed = explorer.resumed();
    assert_eq!(resumed.press("T ctrl-u enter").kept(), ["a.in"]);
    assert!(resumed.press("tab x").kept().is_empty());
}

#[test]
fn after_resuming_a_save_offers_the_documents_own_path() {
    let mut explorer = Explorer::new();
    fs::create_dir(explorer.path("week")).unwrap();
    explorer
        .run("save week/ring.txt")
        .run("title One")
        .press("tab")
        .run("save week/row.txt")
        .run("title Two");
    let mut resumed = explorer.resumed();
    for (name, title) in [("week/ring.txt", "One"), ("week/row.txt", "Two")] {
        resumed.press("s").shows(name).press("enter y tab");
        assert!(
            fs::read_to_string(resumed.path(name))
                .unwrap()
                .contains(title)
        );
    }
    assert!(resumed.kept().is_empty());
}

#[test]
fn half_typed_words_are_kept_at_once_and_resumed_at_their_place() {
    for (keys, heading) in [
        ("→ t", "Comment on turn 1"),
        ("b 3 → t", "Comment on operation 1"),
        ("T", "title"),
        (": c o m m e n t space", "Comment on the start"),
    ] {
        let mut explorer = Explorer::new();
        assert!(explorer.press(keys).kept().is_empty());
        assert_eq!(explorer.write("half a thou").kept().len(), 1);
        let mut resumed = explorer.another(resume());
        resumed
            .shows(heading)
            .shows("> half a thou")
            .enter("ght")
            .shows("half a thought");
    }
}

#[test]
fn cancelled_words_leave_nothing_kept_even_after_resuming() {
    let mut explorer = Explorer::new();
    assert!(explorer.press("t x esc").kept().is_empty());
    assert!(
        explorer
            .press("t x")
            .resumed()
            .press("esc")
            .quit()
            .kept()
            .is_empty()
    );
}

#[test]
fn half_typed_words_stay_with_their_document_when_another_opens() {
    let mut explorer = Explorer::new();
    explorer
        .gallery("Sample 2")
        .press(". enter")
        .gallery("Sample 1")
        .press("t")
        .write("mine");
    explorer
        .press("ctrl-r")
        .click("Sample 2")
        .lacks("mine")
        .press("b 1")
        .shows("> mine");
}

#[test]
fn looking_at_an_answer_is_no_unsaved_work() {
    let mut explorer = Explorer::new();
    fs::write(explorer.path("mine.out"), "Alice 7 1 0 1 23 1 5").unwrap();
    explorer
        .run("check mine.out")
        .press("esc")
        .shows("5  ✗ loses")
        .lacks("Sample 1*");
    explorer
        .paste("Bob 2 0 0 0 0")
        .shows("Variation 1 of 2")
        .press("b 3")
        .paste("Bob\nBob\n")
        .shows("✗ Bob");
    assert!(explorer.quit().kept().is_empty());
}

#[test]
fn a_thousand_edits_can_be_undone() {
    let mut explorer = Explorer::new();
    explorer.press("e");
    for _ in 0..1001 {
        explorer.holds_jobs = true;
        explorer.press("space");
    }
    let mut versions = 0;
    while explorer.sticks_state().document.can_travel(Direction::Undo) {
        explorer.press("u");
        versions += 1;
    }
    assert_eq!(versions, 1000);
}

#[test]
fn undo_after_a_save_is_unsaved_work_and_redo_ends_it() {
    let mut explorer = Explorer::new();
    explorer
        .press("t")
        .enter("one")
        .press("→ t")
        .enter("second")
        .press("s enter u");
    assert_eq!(explorer.kept().len(), 1);
    assert!(explorer.press("U").kept().is_empty());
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
fn a_long_script_is_not_written_again_at_exit_for_its_place_alone() {
    for (pairs, place) in [(1, "Operation 2 of"), (100_000, " 1 of 200001")] {
        let script = format!("9 0 {}\n{}", 2 * pairs, "1 1 a\n2 1\n".repeat(pairs));
        let mut explorer = Explorer::chess();
        explorer.paste(&script).enter("+7 b").press("→");
        explorer.resumed().shows(place);
    }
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
            .shows("That loses")
            .quit()
            .kept()
            .is_empty()
    );
}

#[test]
fn resuming_the_document_that_is_open_still_leaves_it_one_file() {
    let mut explorer = Explorer::new();
    explorer
        .run("title One")
        .press("→ ctrl-r enter")
        .run("title Two");
    assert_eq!(explorer.kept().len(), 1);
    assert!(explorer.press("s enter").quit().kept().is_empty());
    assert!(explorer.autosave().summary().is_empty());
}

#[test]
fn hiding_and_the_rule_are_kept_without_an_exit() {
    let mut explorer = Explorer::chess();
    assert_eq!(explorer.run("rule play").press("a").kept().len(), 1);
    let mut resumed = explorer.another(resume());
    resumed
        .shows("answers hidden")
        .press("a")
        .shows(sum_heading(Rule::Play)[0]);
}

#[test]
fn kept_work_goes_once_another_run_has_saved_the_same() {
    let mut explorer = Explorer::chess();
    explorer.run("save a.in");
    for (title, keys) in [("Same", "esc"), ("Diff", "esc"), ("Same", "s enter y")] {
        let mut run = explorer.another(Options::default());
        run.run("open a.in")
            .press("T")
            .enter(title)
            .press(keys)
            .quit();
    }
    assert_eq!(explorer.kept().len(), 1);
    assert!(all_kept(&mut explorer).contains("Diff"));
}

#[test]
fn waiting_work_is_announced_whatever_is_opened_and_its_save_says_that_the_file_may_have_changed() {
    let mut explorer = Explorer::chess();
    explorer
        .run("save b.in")
        .run("save a.in")
        .enter("+9 mine")
        .quit();
    let mut later = explorer.opening(&["a.in", "b.in"]);
    later.shows("Unsaved work is waiting").press("ctrl-r enter");
    later
        .shows("mine")
        .press("s enter")
        .says("may have changed on disk");
}
