//! Unsaved work, and the state folder that keeps it.

use std::fs;

use ringnim::chess::Rule;

use super::Explorer;
use super::saving::{PUZZLE, SCRIPT, STUDY, is_hidden, on_file, question, text_of, with_files};
use crate::tui::app::Dialog;
use crate::tui::disk::results::Grade;
use crate::tui::disk::snapshot::KeptId;
use crate::tui::document::Direction;
use crate::tui::runtime::Options;

/// Another window, started with `--resume`.
pub fn resuming(explorer: &Explorer) -> Explorer {
    explorer.another(Options {
        resume: true,
        ..Options::default()
    })
}

fn kept_files(explorer: &Explorer) -> Vec<KeptId> {
    explorer.autosave().flush().unwrap();
    let files = explorer.autosave().list().files;
    files.into_iter().map(|file| file.id).collect()
}

/// The texts of the state folder's unsaved work, without their headers.
pub fn autosaved(explorer: &Explorer) -> Vec<String> {
    let text = |KeptId(path)| {
        let whole = fs::read_to_string(path).unwrap();
        whole.split_once('\n').unwrap().1.to_owned()
    };
    kept_files(explorer).into_iter().map(text).collect()
}

pub fn is_kept(explorer: &Explorer, words: &str) -> bool {
    autosaved(explorer).iter().any(|text| text.contains(words))
}

/// Whether a plain start has anything to say.
fn is_announced(explorer: &mut Explorer) -> bool {
    let next = explorer.quit().another(Options::default());
    next.app.context.notice.is_some()
}

/// Starts a board of this many cells with one piece, in a run of its own.
fn run_with_board(folder_of: &Explorer, cells: usize) {
    folder_of
        .another(Options::default())
        .press("tab")
        .enter(&format!("new {cells}"))
        .enter("+1 red")
        .enter(&format!("title {cells} cells"))
        .quit();
}

#[test]
fn both_tabs_resume_at_their_place_and_looking_changes_nothing() {
    let mut explorer = Explorer::new();
    explorer.enter("1 1").press("→");
    let study = explorer.sticks_game().study().clone();
    explorer.press("tab").enter("+3 红").enter("+1 b");
    explorer.enter("rule play").press("←");
    let mut resumed = explorer.resumed();
    let before = kept_files(&resumed);
    let again = resumed.sticks_game().study();
    assert_eq!((again.line(), again.turn()), (study.line(), 2));
    assert_eq!(again.lines(), study.lines());
    let open = &resumed.press("→ tab").chess_game().open;
    assert!(open.script == explorer.chess_game().open.script);
    assert_eq!((open.step, open.script.rule()), (1, Rule::Play));
    assert_eq!(kept_files(resumed.quit()), before);
}

#[test]
fn a_plain_start_says_that_work_waits_and_the_list_opens_or_discards_it() {
    let mut explorer = Explorer::new();
    assert!(!is_announced(&mut explorer));
    assert!(explorer.press("ctrl-r").app.dialogs.is_empty());
    assert!(is_announced(explorer.enter("1 1")));
    let mut next = explorer.another(Options::default());
    next.enter("resume");
    assert!(matches!(next.app.dialogs[..], [Dialog::UnsavedWork(_)]));
    assert!(question(next.press("del")).is_some());
    next.press("enter enter").is_at("Sample 1*");
    assert_eq!(next.kept().len(), 1);
    assert!(next.press("ctrl-r del").enter("y").app.dialogs.is_empty());
    assert!(!is_announced(&mut next));
}

#[test]
fn later_runs_never_push_earlier_work_out() {
    let mut explorer = Explorer::new();
    for cells in 11..=113 {
        run_with_board(&explorer, cells);
    }
    assert_eq!(explorer.kept().len(), 103);
    explorer.press("ctrl-r").press(&["pgdn"; 11].join(" "));
    explorer.press("enter").is_at("11 cells");
}

#[test]
fn explorers_that_run_side_by_side_each_keep_their_work() {
    let (first, colors) = (Explorer::new(), ["lime", "navy", "plum"]);
    let mut explorers = colors.map(|color| {
        let mut explorer = first.another(Options::default());
        explorer.press("tab").enter(&format!("+1 {color}"));
        explorer
    });
    for explorer in &mut explorers {
        explorer.quit();
    }
    assert!(colors.iter().all(|color| is_kept(&first, color)));
}

#[test]
fn two_explorers_that_resume_the_same_work_both_keep_their_edits() {
    let explorer = Explorer::new();
    run_with_board(&explorer, 30);
    let (mut left, mut right) = (resuming(&explorer), resuming(&explorer));
    left.enter("+5 lime").quit();
    right.enter("+5 navy").quit();
    assert!(is_kept(&explorer, "lime") && is_kept(&explorer, "navy"));
    assert_eq!(explorer.kept().len(), 2);
}

#[test]
fn work_stays_kept_when_another_document_is_shown() {
    let explorer = Explorer::new();
    run_with_board(&explorer, 31);
    run_with_board(&explorer, 32);
    let mut second = resuming(&explorer);
    second.press("ctrl-r ↓ enter").enter("previous");
    second.enter("+2 blue").quit();
    let mut third = explorer.another(Options::default());
    third.paste("33 1 0\n33 red\n").lesson("Sample 2").quit();
    for words in ["31 cells", "32 cells", "33 red", "blue"] {
        assert!(is_kept(&explorer, words), "{words}");
    }
}

#[test]
fn a_board_stays_kept_however_much_is_done_after_it() {
    let mut explorer = Explorer::chess();
    explorer.enter("+3 first").enter("new 5000");
    for cell in 1..=1001 {
        explorer.paste(&format!("+{cell} a")).press("enter");
    }
    assert!(is_kept(explorer.quit(), "first") && is_kept(&explorer, "1 1001 a"));
}

#[test]
fn work_that_is_saved_is_no_longer_offered() {
    let mut explorer = Explorer::new();
    let mut resumed = explorer.enter("1 1").resumed();
    assert!(resumed.enter("save").resumed().has_warned());
    explorer.press("→").enter("1 5").enter("save other.study");
    assert!(explorer.quit().kept().is_empty());
}

#[test]
fn a_document_is_unsaved_once_an_export_of_either_tab_is_written_over_its_file() {
    let mut explorer = Explorer::new();
    explorer.enter("1 1").enter("save");
    assert!(explorer.kept().is_empty());
    explorer.enter("export input sample-1.study").enter("y");
    assert_eq!(explorer.is_at("sample-1.study*").kept().len(), 1);
    assert!(explorer.enter("save").enter("y").kept().is_empty());
    explorer.press("tab").enter("export input ./sample-1.study");
    explorer.enter("y").press("tab").is_at("sample-1.study*");
    assert!(is_kept(&explorer, "line 1 1"));
}

#[test]
fn work_is_on_the_disk_before_a_file_is_read() {
    let mut explorer = Explorer::new();
    explorer.enter("1 1").enter("open missing");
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
    explorer.enter("1 1").quit();
    let file = fs::read_dir(&folder).unwrap().next().unwrap().unwrap();
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!([folder, file.path()].map(mode), [0o755, 0o600]);
}

#[test]
fn a_document_has_one_file_with_its_latest_version_until_it_equals_its_own_file_again() {
    let mut explorer = Explorer::new();
    explorer.enter("1 1").enter("save").enter("edit");
    for _ in 0..10 {
        assert_eq!(explorer.press("space").kept().len(), 1);
        assert!(explorer.press("space").kept().is_empty());
    }
    explorer.press("space → space → space").enter("undo");
    assert_eq!(explorer.kept().len(), 1);
    let mut resumed = explorer.resumed();
    let puzzle = resumed.sticks_game().puzzle().to_string();
    assert!(puzzle.starts_with("BAABAB"), "{puzzle}");
    assert!(resumed.enter("save").enter("y").kept().is_empty());
}

#[test]
fn a_draft_that_is_no_puzzle_is_kept_and_cannot_be_saved() {
    let mut explorer = on_file("a.in", PUZZLE);
    explorer.enter("edit").enter(&"A".repeat(24));
    assert!(explorer.enter("save").has_warned());
    assert_eq!(text_of(&explorer, "a.in"), PUZZLE);
    let rows = explorer.resumed().sticks_game().work.draft().rows();
    assert_eq!((rows.len(), &rows[0]), (3, &"1".repeat(24)));
}

#[test]
fn resumed_work_that_becomes_equal_to_its_file_is_no_longer_kept() {
    let mut explorer = Explorer::new();
    explorer.enter("1 1").enter("save").enter("title Mine");
    explorer.press("tab").enter("+3 red").enter("save a.in");
    let mut resumed = explorer.enter("+5 red").resumed();
    assert_eq!(resumed.enter("title ").kept(), ["a.in"]);
    assert!(resumed.press("tab").enter("drop").kept().is_empty());
}

#[test]
fn after_resuming_a_save_goes_to_the_documents_own_path() {
    let mut explorer = Explorer::new();
    fs::create_dir(explorer.path("week")).unwrap();
    explorer.enter("save week/ring.txt").enter("title One");
    explorer.press("tab").enter("save week/row.txt");
    let mut resumed = explorer.enter("title Two").resumed();
    for (name, title) in [("week/ring.txt", "One"), ("week/row.txt", "Two")] {
        resumed.enter("save").enter("y").press("tab");
        assert!(text_of(&resumed, name).contains(title));
    }
    assert!(resumed.kept().is_empty());
}

#[test]
fn half_typed_words_are_kept_at_once_and_resumed_at_their_place() {
    for (example, steps, word) in [
        ("Sample 1", 0, "comment"),
        ("Sample 1", 1, "comment"),
        ("Chess sample", 1, "comment"),
        ("Sample 1", 0, "title"),
    ] {
        let mut explorer = Explorer::new();
        explorer.lesson(example).enter(&format!("goto {steps}"));
        assert!(explorer.enter(word).kept().is_empty());
        assert_eq!(explorer.write("half a thou").kept().len(), 1);
        let mut resumed = resuming(&explorer);
        assert_eq!(resumed.app.prompt.text(), format!("{word} half a thou"));
        let game = &resumed.enter("ght").app.board().game;
        assert_eq!(game.place().step, steps);
        assert_eq!(game.comment(99) == "half a thought", word == "comment");
        assert!(is_kept(&resumed, "half a thought"));
    }
}

#[test]
fn cancelled_words_leave_nothing_kept_even_after_resuming() {
    let mut explorer = Explorer::new();
    assert_eq!(explorer.write("comment x").kept().len(), 1);
    assert!(explorer.press("esc").kept().is_empty());
    let mut resumed = explorer.write("comment x").resumed();
    assert!(resumed.press("esc").quit().kept().is_empty());
}

#[test]
fn half_typed_words_stay_with_their_document_when_another_opens() {
    let mut explorer = Explorer::new();
    explorer.lesson("Sample 2").enter("title Other");
    explorer.lesson("Sample 1").write("comment mine");
    explorer.press("ctrl-r").click("Sample 2").is_at("Other");
    assert!(explorer.app.prompt.is_empty());
    assert_eq!(explorer.kept().len(), 2);
    explorer.lesson("Sample 1");
    assert_eq!(explorer.app.prompt.text(), "comment mine");
}

#[test]
fn looking_at_an_answer_is_no_unsaved_work() {
    let mut explorer = with_files(&[("mine.out", "Alice 7 1 0 1 23 1 5")]);
    explorer.enter("check mine.out").press("esc");
    assert_eq!(explorer.sticks_game().study().lines().len(), 2);
    explorer.paste("Bob 2 0 0 0 0").press("esc");
    assert_eq!(explorer.sticks_game().study().lines().len(), 3);
    explorer.lesson("Chess sample").paste("Bob\nBob\n");
    assert_eq!(explorer.chess_game().open.step, 1);
    assert!(!is_announced(&mut explorer));
}

#[test]
fn steps_slides_and_games_on_a_script_are_no_unsaved_work() {
    let mut explorer = on_file("board.in", SCRIPT);
    explorer.press("→ → → ↓ enter home").enter("3 to 2");
    assert_eq!(explorer.app.board().game.turn(), 1);
    explorer.enter("play").press("↓ enter");
    assert_eq!(explorer.app.board().game.turn(), 3);
    assert!(!is_announced(&mut explorer));
}

#[test]
fn a_study_that_is_only_looked_at_or_played_against_the_solver_is_no_unsaved_work() {
    let mut explorer = on_file("lesson.study", STUDY);
    explorer.press("→ ] end ← ↓ → esc home").enter("play");
    assert_eq!(explorer.enter("1 1").app.board().game.turn(), 2);
    assert!(!is_announced(explorer.press("esc end")));
}

#[test]
fn an_exercise_that_is_only_played_is_no_unsaved_work() {
    for (problem, miss, win) in [(PUZZLE, "1 1", "1 0"), ("9 2 0\n2 a\n7 b\n", "7 6", "7 4")] {
        let mut explorer = on_file("a.in", &format!("{problem}# exercise\n"));
        explorer.enter(miss).enter("hint").enter(win).press("enter");
        assert_eq!(explorer.grade(), Some(Grade::SolvedWithHelp));
        assert_eq!(explorer.app.board().game.turn(), 2);
        assert!(!is_announced(explorer.enter("show")));
    }
    let mut fresh = Explorer::new();
    fresh.enter("exercise easy").press("↓ enter");
    assert_ne!(fresh.grade(), Some(Grade::NotTried));
    assert!(!is_announced(&mut fresh));
}

#[test]
fn playing_on_a_lesson_makes_the_next_start_announce_nothing() {
    let mut explorer = Explorer::new();
    for lesson in ["A move", "The needle", "Three gaps"] {
        explorer.lesson(lesson).press("↓ → enter");
        assert_eq!(explorer.app.board().game.turn(), 1, "{lesson}");
        explorer.press("home").enter("play").press("↓ enter");
        assert!(explorer.app.board().game.turn() > 0, "{lesson}");
    }
    assert!(!is_announced(&mut explorer));
    assert!(is_announced(explorer.enter("comment Mine")));
}

#[test]
fn a_thousand_edits_can_be_undone() {
    let mut explorer = Explorer::new();
    explorer.enter("edit").holds_jobs = true;
    for _ in 0..1001 {
        explorer.press("space");
    }
    let can_undo = |explorer: &Explorer| explorer.app.document().can_travel(Direction::Undo);
    for _ in 0..1000 {
        assert!(can_undo(&explorer));
        explorer.enter("u");
    }
    assert!(!can_undo(&explorer));
}

#[test]
fn undo_after_a_save_is_unsaved_work_and_redo_ends_it() {
    let mut explorer = Explorer::new();
    explorer
        .enter("comment one")
        .press("→")
        .enter("comment second");
    assert_eq!(explorer.enter("save").enter("undo").kept().len(), 1);
    assert!(explorer.enter("redo").kept().is_empty());
}

#[test]
fn a_save_that_another_program_has_written_over_is_kept_at_exit() {
    let mut explorer = Explorer::new();
    explorer.enter("comment only here").enter("save");
    let file = fs::File::create(explorer.path("sample-1.study")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert!(is_kept(explorer.quit(), "only here"));
}

#[test]
fn a_long_script_is_not_written_again_at_exit_for_its_place_alone() {
    for (pairs, step) in [(1, 2), (100_000, 1)] {
        let script = format!("9 0 {}\n{}", 2 * pairs, "1 1 a\n2 1\n".repeat(pairs));
        let mut explorer = Explorer::chess();
        explorer.paste(&script).enter("+7 b").press("→");
        assert_eq!(explorer.resumed().chess_game().open.step, step);
    }
}

#[test]
fn open_work_that_is_discarded_stays_discarded_until_it_is_edited() {
    let mut explorer = Explorer::new();
    explorer.enter("1 1").press("ctrl-r del").enter("y");
    assert!(explorer.kept().is_empty() && explorer.quit().kept().is_empty());
    assert_eq!(explorer.enter("title Mine").kept().len(), 1);
}

#[test]
fn resuming_the_document_that_is_open_still_leaves_it_one_file() {
    let mut explorer = Explorer::new();
    explorer.enter("title One").press("→ ctrl-r enter");
    assert_eq!(explorer.enter("title Two").kept().len(), 1);
    assert!(explorer.enter("save").quit().kept().is_empty());
    assert!(explorer.autosave().summary().is_empty());
}

#[test]
fn hiding_and_the_rule_are_kept_without_an_exit() {
    let mut explorer = Explorer::chess();
    assert_eq!(explorer.enter("rule play").enter("hide").kept().len(), 1);
    let resumed = resuming(&explorer);
    assert!(is_hidden(&resumed));
    assert_eq!(resumed.chess_game().rule(), Rule::Play);
}

#[test]
fn kept_work_goes_once_another_run_has_saved_the_same() {
    let home = with_files(&[("a.in", SCRIPT)]);
    home.opening(&["a.in"]).enter("title Same").quit();
    home.opening(&["a.in"]).enter("title Diff").quit();
    home.opening(&["a.in"]).enter("title Same").enter("save");
    assert_eq!(home.kept().len(), 1);
    assert!(is_kept(&home, "Diff"));
}

#[test]
fn waiting_work_is_announced_whatever_is_opened_and_its_save_asks_before_it_replaces_the_file() {
    let home = with_files(&[("a.in", SCRIPT), ("b.in", SCRIPT)]);
    home.opening(&["a.in"]).enter("+9 mine").quit();
    let mut later = home.opening(&["a.in", "b.in"]);
    later.shows("resume").press("ctrl-r enter").is_at("a.in*");
    assert!(question(later.enter("save")).is_some());
    assert!(text_of(later.enter("y"), "a.in").contains("mine"));
}
