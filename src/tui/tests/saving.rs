//! Opening, saving and exporting the user's files.

use std::fs;

use ringnim::sticks::Study;
use ringnim::{Player, Problem};

use super::Explorer;
#[cfg(unix)]
use crate::atomic::{self, Existing};
use crate::tui::app::Dialog;
use crate::tui::disk::results::Grade;

pub const PUZZLE: &str = include_str!("../../../assets/sticks/sample-1.in");
pub const STUDY: &str = include_str!("../../../tests/inputs/lesson.study");
pub const SCRIPT: &str = include_str!("../../../tests/inputs/board.in");
const SAMPLE_2: &str = include_str!("../../../assets/sticks/sample-2.in");

/// An explorer whose folder has these files.
pub fn with_files(files: &[(&str, &str)]) -> Explorer {
    let explorer = Explorer::new();
    for (name, text) in files {
        let path = explorer.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    explorer
}

/// An explorer that was started with this one file.
pub fn on_file(name: &str, text: &str) -> Explorer {
    with_files(&[(name, text)]).opening(&[name])
}

#[track_caller]
pub fn text_of(explorer: &Explorer, name: &str) -> String {
    fs::read_to_string(explorer.path(name)).unwrap()
}

/// The question that waits for a yes.
pub fn question(explorer: &Explorer) -> Option<&str> {
    match explorer.app.dialogs.last() {
        Some(Dialog::Confirmation(confirmation)) => Some(&confirmation.question),
        _ => None,
    }
}

/// Whether a message or the help has to be closed.
pub fn has_message(explorer: &Explorer) -> bool {
    matches!(explorer.app.dialogs.last(), Some(Dialog::Article(_)))
}

pub fn is_hidden(explorer: &Explorer) -> bool {
    explorer.app.board().game.is_hidden()
}

/// The lines that the prompt lists.
pub fn listed(explorer: &Explorer) -> Vec<&str> {
    let items = explorer.app.prompt.list.iter().flat_map(|list| &list.items);
    items.map(|item| item.choice.as_str()).collect()
}

fn names_in_folder(explorer: &Explorer) -> Vec<String> {
    let names = explorer.app.workspace.files.names(".".as_ref());
    let mut names: Vec<String> = names.filter(|name| name != ".state/").collect();
    names.sort();
    names
}

fn study_in(text: &str) -> Study {
    match Problem::parse(&text.into()).unwrap() {
        Problem::Sticks(study) => study,
        Problem::Chess(_) => panic!("a script:\n{text}"),
    }
}

#[test]
fn save_alone_writes_a_script_to_its_own_file() {
    let mut explorer = on_file("board.in", SCRIPT);
    explorer.enter("+1 red").enter("save");
    assert_eq!(names_in_folder(&explorer), ["board.in"]);
    let saved = text_of(&explorer, "board.in");
    assert_eq!(saved, "12 2 2\n3 red\n7 red\n1 1 red\n1 10 blue\n");
    assert!(explorer.quit().kept().is_empty());
}

#[test]
fn save_alone_writes_a_study_to_its_own_file_and_adds_no_move_of_the_solvers() {
    let mut explorer = on_file("lesson.study", STUDY);
    explorer.press("→ ] home").enter("best").enter("save");
    assert_eq!(names_in_folder(&explorer), ["lesson.study"]);
    assert_eq!(text_of(&explorer, "lesson.study"), STUDY);
    explorer.enter("title Lesson two").enter("save");
    let saved = text_of(&explorer, "lesson.study");
    assert_eq!(saved, STUDY.replace("Lesson one", "Lesson two"));
}

#[test]
fn ctrl_s_saves_a_file_at_once_and_first_shows_where_any_other_document_would_go() {
    let mut explorer = on_file("board.in", SCRIPT);
    explorer.enter("+1 red").press("ctrl-s");
    assert!(text_of(&explorer, "board.in").contains("1 1 red"));
    explorer.press("tab ctrl-s").shows("sample-1.study");
    assert_eq!(names_in_folder(&explorer), ["board.in"]);
    explorer.press("enter");
    assert_eq!(names_in_folder(&explorer), ["board.in", "sample-1.study"]);
}

#[test]
fn two_variations_and_the_place_survive_saving_and_reopening() {
    let mut explorer = Explorer::new();
    explorer.enter("1 1").enter("best").press("→ →");
    explorer.enter("1 5").press("→").enter("save");
    let mut next = explorer.another(Default::default());
    next.enter("open sample-1.study");
    let [before, after] = [&explorer, &next].map(|it| it.sticks_game().study().clone());
    assert_eq!((after.line(), after.turn()), (before.line(), 4));
    let (lines, earlier) = (after.lines(), before.lines());
    assert_eq!(lines[..2], earlier[..2]);
    // The solver's answers to the other variation are worked out again when it is entered.
    assert_eq!(lines[2..], [&earlier[2][..1]]);
}

#[test]
fn a_lesson_that_was_saved_to_a_file_keeps_moves_as_any_file_does() {
    let mut explorer = Explorer::new();
    explorer.lesson("The needle").enter("save mine.study");
    explorer.enter("0 13").enter("0 13");
    assert_eq!(explorer.kept(), ["mine.study"]);
}

#[test]
fn only_our_own_untouched_save_is_replaced_unasked() {
    let mut explorer = with_files(&[("a.in", "precious")]);
    explorer.press("tab").enter("new 5").enter("+2 red");
    assert!(question(explorer.enter("save a.in")).is_some());
    assert_eq!(text_of(explorer.press("enter"), "a.in"), "precious");
    explorer.enter("save a.in").enter("y");
    assert_eq!(text_of(&explorer, "a.in"), "5 0 1\n1 2 red\n");
    explorer.enter("-2").enter("save ./a.in");
    assert_eq!(text_of(&explorer, "a.in"), "5 0 2\n1 2 red\n2 2\n");
    let file = fs::File::options().write(true).open(explorer.path("a.in"));
    file.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    assert!(question(explorer.enter("save a.in")).is_some());
}

#[test]
fn a_failed_write_says_why_and_loses_nothing() {
    let mut explorer = Explorer::new();
    fs::create_dir(explorer.path("folder")).unwrap();
    explorer.enter("1 1").enter("save folder");
    explorer.says("it is a directory").press("esc");
    assert!(has_message(explorer.enter("save folder/missing/a")));
    assert_eq!(explorer.is_at("Sample 1*").kept(), ["Sample 1"]);
    let files = fs::read_dir(explorer.path("folder")).unwrap();
    assert_eq!(files.count(), 0, "no temporary file is left");
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    fs::write(&file, "old").unwrap();
    // Only root can give the file away. For anybody else it stays their own.
    let _ = chown(&file, Some(1234), Some(4321));
    let owner = || {
        fs::metadata(&file)
            .map(|file| (file.uid(), file.gid()))
            .unwrap()
    };
    let before = owner();
    atomic::write(&file, "new", Existing::Replace).unwrap();
    assert_eq!(owner(), before);
}

#[cfg(unix)]
#[test]
fn a_write_goes_through_links_even_dangling_ones_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [file, link, second_link, circle] =
        ["file", "link", "second", "circle"].map(|name| folder.path().join(name));
    for (target, name) in [("file", &link), ("link", &second_link), ("circle", &circle)] {
        symlink(target, name).unwrap();
    }
    atomic::write(&second_link, "old", Existing::Keep).unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    atomic::write(&link, "new", Existing::Replace).unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    assert_eq!(
        fs::metadata(&file).unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert!(link.is_symlink() && second_link.is_symlink());
    assert!(atomic::write(&circle, "text", Existing::Replace).is_err());
}

#[cfg(unix)]
#[test]
fn a_file_that_the_user_may_not_write_is_refused() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    // With the second mode others may write the file, but not its owner, unless that is root.
    let modes: &[u32] = if rustix::process::geteuid().is_root() {
        &[0o444]
    } else {
        &[0o444, 0o466]
    };
    fs::write(&file, "old").unwrap();
    for &mode in modes {
        fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
        assert!(atomic::write(&file, "new", Existing::Replace).is_err());
        assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    }
}

#[test]
fn a_refused_file_shows_the_readers_message_and_what_was_open_stays() {
    let mut explorer = with_files(&[("bad.in", "10 1 0\n11 red\n")]);
    explorer
        .enter("open bad.in")
        .shows("2 | 11 red")
        .shows("| ^^");
    assert!(has_message(explorer.press("esc").enter("open nowhere")));
    explorer.shows("nowhere").is_at("Sample 1");
}

#[test]
fn a_long_excerpt_is_never_wrapped_so_its_marker_points_at_the_fault() {
    let mut explorer = Explorer::new();
    explorer.paste(&format!(
        "10 0 1\n1 3 {} surplus {}",
        "c".repeat(60),
        "d".repeat(60)
    ));
    for width in [40, 60, 80] {
        let screen = explorer.resize(width, 24).screen();
        let lines: Vec<&str> = screen.lines().collect();
        let marker = lines.iter().position(|line| line.contains("^^^")).unwrap();
        let marked = lines[marker - 1]
            .chars()
            .zip(lines[marker].chars())
            .filter(|&(_, below)| below == '^');
        assert_eq!(
            marked.map(|(above, _)| above).collect::<String>(),
            "surplus",
            "{screen}"
        );
    }
}

#[test]
fn a_path_is_completed_as_far_as_the_names_agree() {
    let names = ["棋盘/round-1.in", "棋盘/round-2.in", "棋盘/.hidden", "棋子"];
    let mut explorer = with_files(&names.map(|name| (name, "7 1 0 7 red")));
    let line = |explorer: &Explorer| explorer.app.prompt.text().to_owned();
    assert_eq!(line(explorer.enter("open")), "open 棋");
    assert_eq!(listed(&explorer), ["open 棋子", "open 棋盘/"]);
    assert_eq!(line(explorer.write("盘").press("← tab")), "open 棋盘/");
    assert_eq!(line(explorer.press("tab")), "open 棋盘/round-");
    assert_eq!(listed(&explorer).len(), 2);
    assert_eq!(line(explorer.press("↓ ↓")), "open 棋盘/round-2.in");
    assert_eq!(
        line(explorer.write("x").press("tab")),
        "open 棋盘/round-2.inx"
    );
    explorer.press("esc").write("check 棋盘/.").press("tab");
    assert_eq!(line(&explorer), "check 棋盘/.hidden");
    explorer.press("esc").write("open 棋子").press("tab enter");
    explorer.is_at("棋子");
}

#[cfg(unix)]
#[test]
fn a_dragged_path_opens_after_the_word_open_or_on_either_tab() {
    let explorer = with_files(&[("Bob's ring.in", SAMPLE_2)]);
    let path = explorer.path("Bob's ring.in");
    let plain = path.to_str().unwrap();
    let spellings = [
        plain.to_owned(),
        format!("'{}' ", plain.replace('\'', "'\\''")),
        format!("\"{plain}\""),
        plain.replace(' ', "\\ ").replace('\'', "\\'") + " ",
        format!("file://{}\r\n", plain.replace(' ', "%20")),
        format!("file://localhost{}", plain.replace(' ', "%20")),
    ];
    for spelling in &spellings {
        for (before, after) in [("esc", "esc"), ("o p e n space", "enter"), ("tab", "esc")] {
            let mut explorer = explorer.another(Default::default());
            explorer.press(before).paste(spelling).press(after);
            explorer.is_at("Bob's ring.in");
            assert_eq!(explorer.sticks_game().puzzle().to_string(), SAMPLE_2);
        }
    }
}

#[test]
fn a_file_that_is_slow_to_open_can_be_given_up() {
    let mut explorer = with_files(&[("a.in", SAMPLE_2)]);
    explorer.holds_jobs = true;
    assert!(explorer.enter("open a.in").app.is_busy());
    explorer.press("esc").finish_jobs().is_at("Sample 1");
    explorer.enter("open a.in").finish_jobs().is_at("a.in");
    assert!(!explorer.app.is_busy());
}

#[cfg(unix)]
#[test]
fn save_alone_writes_the_documents_own_file_whatever_the_bytes_of_its_name() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    let names: [&[u8]; 4] = [
        b"back\\slash.in",
        b"\xff\xfe.in",
        b"'two  words' \\ .in ",
        b"tab\t.in",
    ];
    for name in names {
        let folder = Explorer::new();
        let path = folder.path(OsStr::from_bytes(name));
        fs::write(&path, "9 0 0\n").unwrap();
        let mut explorer = folder.opening(&[&path]);
        explorer.enter("+1 a").enter("save").enter("+2 b");
        explorer.resumed().enter("save").enter("y");
        assert_eq!(fs::read_to_string(&path).unwrap(), "9 0 2\n1 1 a\n1 2 b\n");
    }
}

#[cfg(unix)]
#[test]
fn a_backslash_that_is_typed_pasted_or_completed_is_part_of_the_name() {
    let mut explorer = Explorer::chess();
    explorer.enter(r"save typed\ one");
    explorer.write("save ").paste(r"pasted\one").press("enter");
    assert_eq!(names_in_folder(&explorer), [r"pasted\one", r"typed\ one"]);
    explorer
        .write("open t")
        .press("tab enter")
        .is_at(r"typed\ one");
}

#[test]
fn each_export_goes_beside_the_file_and_leaves_the_document_unsaved() {
    for (kind, name, start) in [
        ("handout", "lesson.html", "<!DOCTYPE"),
        ("folded", "lesson.html", "<!DOCTYPE"),
        ("homework", "lesson.homework.study", "ringnim study"),
        ("diagram", "lesson.svg", "<svg"),
        ("input", "lesson.in", PUZZLE),
        ("output", "lesson.out", "Alice 7 1 0 1 23"),
    ] {
        let mut explorer = on_file("week/lesson.study", STUDY);
        explorer
            .enter("title Mine")
            .enter(&format!("export {kind}"));
        let text = text_of(&explorer, &format!("week/{name}"));
        assert!(text.starts_with(start), "{kind}: {text}");
        assert_eq!(text.contains("<details"), kind == "folded");
        assert_eq!(explorer.kept(), ["lesson.study"]);
    }
}

#[test]
fn an_export_takes_a_path_after_its_kind_or_tells_its_kind_by_the_extension() {
    let mut explorer = on_file("board.in", SCRIPT);
    explorer.enter("export in my copy").enter("export a.svg");
    explorer.enter("export b.out").enter("export c.html");
    assert_eq!(text_of(&explorer, "my copy"), SCRIPT);
    assert!(text_of(&explorer, "a.svg").starts_with("<svg"));
    assert!(Player::named(text_of(&explorer, "b.out").trim()).is_some());
    assert!(text_of(&explorer, "c.html").starts_with("<!DOCTYPE"));
    assert!(question(explorer.enter("export a.svg")).is_some());
    assert!(explorer.press("esc").enter("export d.pdf").has_warned());
    assert_eq!(names_in_folder(&explorer).len(), 5);
}

#[test]
fn homework_has_the_title_and_the_question_and_opens_hidden() {
    let mut explorer = on_file("lesson.study", STUDY);
    let homework = study_in(&text_of(explorer.enter("export homework h"), "h"));
    assert_eq!(homework.title(), Some("Lesson one"));
    assert_eq!(homework.comment(&[]), Some("Who wins here?"));
    assert!(homework.is_hidden() && homework.line().is_empty());
}

#[test]
fn copy_sends_the_judges_input_or_output_to_the_clipboard() {
    let mut explorer = on_file("lesson.study", STUDY);
    assert_eq!(explorer.enter("copy input").clipboard, PUZZLE);
    let answer = "Alice 7 1 0 1 23 1 6 1 22 0 11 1 21 1 16\n";
    assert_eq!(explorer.enter("copy o").clipboard, answer);
    explorer.paste(&format!("# title: Mine\n{SCRIPT}"));
    assert_eq!(explorer.enter("copy in").clipboard, SCRIPT);
}

#[test]
fn no_export_shows_a_hidden_answer_but_the_folded_one_which_counts_as_help() {
    let mut explorer = on_file("a.in", &format!("{PUZZLE}# exercise\n"));
    for line in [
        "export handout",
        "export output",
        "export a.html",
        "copy output",
    ] {
        assert!(explorer.enter(line).has_warned(), "{line}");
        explorer.press("esc");
    }
    assert_eq!(names_in_folder(&explorer), ["a.in"]);
    assert_eq!(explorer.clipboard, "");
    explorer.enter("export diagram").enter("export homework");
    assert_eq!(explorer.grade(), Some(Grade::NotTried));
    assert_eq!(explorer.enter("export folded").grade(), Some(Grade::Helped));
    assert_eq!(names_in_folder(&explorer).len(), 4);
}
