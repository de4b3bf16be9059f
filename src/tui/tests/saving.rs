//! Saving, opening, exporting, and the state folder.

use std::fs;

use super::Explorer;
use crate::tui::dialog::Dialog;
use crate::tui::effect::FileEffect;
use crate::tui::files::{self, Overwrite};
use crate::tui::session::{Session, Store};

#[test]
fn two_branches_and_the_place_survive_saving_and_reopening() {
    let mut explorer = Explorer::new();
    explorer
        .press(". enter r → → , enter s")
        .shows("> sample-1.study")
        .press("enter")
        .shows("Saved the study");
    assert_eq!(explorer.app.unsaved(), Session::default());

    let mut next = Explorer::new();
    fs::copy(explorer.path("sample-1.study"), next.path("mine.study")).unwrap();
    next.press("o")
        .enter("mine.study")
        .shows("Variation 2 of 2")
        .shows("turn 3/6");
    next.press("v")
        .shows("turn 1: Alice (1,1)")
        .shows("turn 3: Alice (1,5)");
}

#[test]
fn the_puzzle_and_the_line_are_exported_in_the_judges_formats() {
    let (puzzle, line) = (
        include_str!("../../../tests/cases/sticks/sample-1.in"),
        include_str!("../../../tests/cases/sticks/sample-1.out"),
    );
    let mut explorer = Explorer::new();
    explorer.press("w enter enter w ↓ enter enter");
    assert_eq!(
        ["sample-1.in", "sample-1.out"]
            .map(|name| fs::read_to_string(explorer.path(name)).unwrap()),
        [puzzle, line]
    );
    assert_eq!(explorer.press("w ↓ ↓ enter").clipboard, puzzle);
    assert_eq!(explorer.press("w ↓ ↓ ↓ enter").clipboard, line);
}

#[test]
fn only_our_own_untouched_save_is_replaced_unasked() {
    let mut explorer = Explorer::chess();
    let path = explorer.path("a.in");
    let content = || fs::read_to_string(&path).unwrap();
    fs::write(&path, "precious").unwrap();
    explorer
        .enter("new 5")
        .enter("+2 red")
        .enter("save a.in")
        .shows("Replace the file?")
        .press("enter");
    assert_eq!(content(), "precious");
    explorer.enter("save a.in").press("y");
    assert_eq!(content(), "5 0 1\n1 2 red\n");
    explorer
        .enter("-2")
        .enter("save")
        .press("enter")
        .lacks("Replace");
    assert_eq!(content(), "5 0 2\n1 2 red\n2 2\n");
    fs::File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    explorer.enter("save a.in").shows("Replace the file?");
}

#[test]
fn a_failed_write_says_why_and_loses_nothing() {
    let mut explorer = Explorer::chess();
    fs::create_dir(explorer.path("folder")).unwrap();
    explorer
        .enter("+2 red")
        .enter("save folder")
        .shows("it is a directory")
        .press("esc")
        .shows("sample*");
    assert_eq!(explorer.app.unsaved().chess.len(), 1);
    assert!(
        files::write(
            &explorer.path("missing").join("a.in"),
            "text",
            &Overwrite::Always
        )
        .is_err()
    );
    assert_eq!(
        fs::read_dir(explorer.folder.path()).unwrap().count(),
        1,
        "no temporary file is left"
    );
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_link_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    files::write(&link, "new", &Overwrite::Always).unwrap();
    assert_eq!(
        (
            fs::read_to_string(&file).unwrap().as_str(),
            fs::metadata(&file).unwrap().permissions().mode() & 0o777
        ),
        ("new", 0o640)
    );
    assert!(link.is_symlink());
}

#[test]
fn a_refused_file_shows_the_readers_message_and_what_was_open_stays() {
    let mut explorer = Explorer::chess();
    fs::write(explorer.path("bad.in"), "10 1 0\n11 red\n").unwrap();
    explorer
        .enter("open bad.in")
        .shows("line 2")
        .shows("2 | 11 red")
        .shows("| ^^")
        .shows("expected a cell from 1 to 10");
    explorer
        .press("esc")
        .shows("sample: 10 cells")
        .enter("open nowhere")
        .says("cannot be read");
}

#[test]
fn a_path_is_completed_as_far_as_the_names_agree() {
    let mut explorer = Explorer::new();
    fs::create_dir(explorer.path("棋盘")).unwrap();
    for name in ["棋盘/round-1.in", "棋盘/round-2.in", "棋盘/.hidden", "棋子"] {
        fs::write(explorer.folder.path().join(name), "7 0 0").unwrap();
    }
    explorer
        .press("o tab")
        .shows("> 棋 ")
        .shows("2 names:  棋子  棋盘/")
        .write("盘")
        .press("← tab")
        .shows("> 棋盘/ ");
    explorer
        .press("tab")
        .shows("> 棋盘/round- ")
        .lacks("hidden")
        .write("3")
        .press("tab")
        .shows("No name starts");
    explorer
        .press("esc tab")
        .write("open ")
        .press("→")
        .shows("2 names")
        .write("子")
        .press("→ enter")
        .shows("7 cells");
    explorer
        .write("CHECK 棋盘/round-2")
        .press("→")
        .shows("> CHECK 棋盘/round-2.in");
}

#[test]
fn a_file_that_is_slow_to_open_can_be_given_up() {
    let mut explorer = Explorer::chess();
    let path = explorer.path("a.in");
    fs::write(&path, "7 0 0").unwrap();
    let opened = || FileEffect::Open(path.clone()).run();
    explorer.app.shell.dialog = Some(Dialog::Opening(path.clone()));
    explorer
        .shows("Opening")
        .press("esc")
        .send(opened())
        .shows("sample: 10 cells");
    explorer.app.shell.dialog = Some(Dialog::Opening("b.in".into()));
    explorer
        .send(opened())
        .shows("Opening")
        .shows("sample: 10 cells");
    explorer.app.shell.dialog = Some(Dialog::Opening(path.clone()));
    explorer
        .send(opened())
        .lacks("Opening")
        .shows("a.in: 7 cells");
}

#[test]
fn a_script_opens_under_its_layouts_rule_until_the_user_chooses_one() {
    let mut explorer = Explorer::chess();
    explorer
        .paste("5 1\n2 red\n0")
        .shows("wins in play")
        .enter("new 5")
        .shows("wins by the formula");
    explorer
        .enter("rule play")
        .enter("new 6")
        .shows("wins in play")
        .paste("5 1 0\n2 red")
        .shows("wins in play");
}

#[test]
fn work_that_a_later_save_wrote_over_is_unsaved_when_undo_brings_it_back() {
    let mut explorer = Explorer::new();
    explorer
        .press(". enter s enter e space esc s enter y u")
        .shows("sample-1.study*");
    assert_eq!(explorer.app.unsaved().sticks[0].study.lines().len(), 2);
    explorer
        .press("tab")
        .enter("save a")
        .enter("new 3")
        .enter("save a")
        .press("y")
        .enter("undo")
        .shows("a*: 10 cells");
}

#[test]
fn unsaved_work_that_was_replaced_is_still_kept_at_exit() {
    let mut explorer = Explorer::new();
    explorer
        .press(". enter b ↓ enter tab")
        .enter("+3 red")
        .enter("new 5");
    let Session { sticks, chess } = explorer.app.unsaved();
    assert_eq!((sticks[0].study.lines().len(), chess[0].step), (2, 1));
    explorer
        .enter("undo")
        .enter("save a")
        .enter("new 5")
        .press("tab u s enter n");
    assert_eq!(explorer.app.unsaved(), Session::default());
}

#[test]
fn every_piece_of_unsaved_work_is_resumed_behind_undo() {
    let mut explorer = Explorer::new();
    explorer
        .press(". enter e space esc b ↓ enter , enter tab")
        .enter("+3 red")
        .enter("new 5")
        .enter("+1 a");
    let (folder, mut next) = (tempfile::tempdir().unwrap(), Explorer::new());
    Store::open(folder.path())
        .keep(explorer.app.unsaved())
        .unwrap();
    next.app.resume(Store::open(folder.path()).session.unwrap());
    next.shows("goes to the unsaved work")
        .shows("Sample 2*")
        .press("u")
        .shows("Sample 1*")
        .lacks("Variation");
    next.press("u")
        .shows("Variation 1 of 1")
        .press("tab")
        .shows("5 cells")
        .enter("undo")
        .shows("> 1 3 red");
    assert_eq!(
        next.enter("redo").enter("-1").app.unsaved().chess.len(),
        2,
        "what was resumed is kept again"
    );
}

#[test]
fn an_edit_never_costs_the_saved_variations_unasked() {
    let mut explorer = Explorer::new();
    explorer
        .press(". enter s enter e space space esc")
        .shows("Variation 1 of 1");
    explorer
        .press("e space esc s enter")
        .shows("Replace the file?");
}

#[test]
fn undoing_back_to_the_saved_script_leaves_nothing_unsaved() {
    let mut explorer = Explorer::chess();
    assert_eq!(
        explorer
            .enter("+3 red")
            .enter("undo")
            .shows("sample: ")
            .app
            .unsaved(),
        Session::default()
    );
    explorer
        .enter("redo")
        .shows("sample*")
        .enter("save a")
        .enter("undo")
        .shows("a*: ")
        .enter("redo")
        .shows("a: ");
}

/// A variation and an invalid draft on one tab; an edit, a step back and the other rule on the other.
fn busy() -> Explorer {
    let mut explorer = Explorer::new();
    explorer
        .press(". enter e a tab end")
        .enter("+3 红")
        .enter("rule")
        .press("←");
    explorer
}

#[test]
fn the_first_state_format_restores_both_tabs() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("session.json"),
        include_str!("../../../tests/fixtures/session-v1.json"),
    )
    .unwrap();
    let session = Store::open(folder.path()).session.unwrap();
    assert_eq!(session, busy().app.unsaved());

    let mut explorer = Explorer::new();
    explorer.app.resume(session);
    explorer
        .shows("pattern 2 is empty")
        .press("esc")
        .shows("Variation 1 of 1")
        .press("tab")
        .shows("operation 6/7")
        .shows("in play");
    assert_eq!(
        explorer.app.unsaved(),
        Session::default(),
        "looking changes nothing"
    );
}

#[test]
fn keeping_one_tabs_work_leaves_the_others_in_place() {
    let (folder, both) = (tempfile::tempdir().unwrap(), busy().app.unsaved());
    Store::open(folder.path())
        .keep(Session {
            chess: Vec::new(),
            ..both.clone()
        })
        .unwrap();
    Store::open(folder.path())
        .keep(Session {
            sticks: Vec::new(),
            ..both.clone()
        })
        .unwrap();

    assert_eq!(Store::open(folder.path()).session.as_ref(), Some(&both));
    fs::rename(
        folder.path().join("session.previous.json"),
        folder.path().join("session.json"),
    )
    .unwrap();
    assert_eq!(
        Store::open(folder.path()).session,
        Some(Session {
            chess: Vec::new(),
            ..both
        }),
        "the file before is kept too"
    );
}

#[test]
fn a_damaged_or_newer_state_file_is_reported_and_left_in_place() {
    let work = busy().app.unsaved();
    let bad_script = r#"{"version": 1, "sticks": [], "chess": [{"name": "", "script": "1 2", "step": 0, "rule": "play"}]}"#;
    for (content, complaint) in [
        ("{\"vers", "damaged"),
        (bad_script, "damaged"),
        (r#"{"version": 2, "sticks": 7}"#, "newer version"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("session.json");
        fs::write(&path, content).unwrap();
        let store = Store::open(folder.path());
        assert!(
            store.session.is_none() && store.complaints[0].contains(complaint),
            "{:?}",
            store.complaints
        );
        store.keep(work.clone()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
        assert_eq!(Store::open(folder.path()).session.as_ref(), Some(&work));
    }
}
