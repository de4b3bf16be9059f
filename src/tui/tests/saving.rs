//! Opening and saving the user's files.

use std::fs;

use super::Explorer;
#[cfg(unix)]
use crate::atomic::{self, Existing};

#[test]
fn two_variations_and_the_place_survive_saving_and_reopening() {
    let mut explorer = Explorer::new();
    explorer
        .press(". enter r → → , enter s")
        .shows("> sample-1.study")
        .press("enter")
        .shows("Saved the study");
    let mut next = explorer.another(Default::default());
    next.press("o")
        .enter("sample-1.study")
        .shows("Variation 2 of 2")
        .shows("turn 4");
    next.press("r").shows(" 1  ✗ loses").shows(" 5  ✗ loses");
}

#[test]
fn only_our_own_untouched_save_is_replaced_unasked() {
    let mut explorer = Explorer::chess();
    let path = explorer.path("a.in");
    let content = || fs::read_to_string(&path).unwrap();
    fs::write(&path, "precious").unwrap();
    explorer
        .run("new 5")
        .enter("+2 red")
        .run("save a.in")
        .shows("Replace the file?")
        .press("enter");
    assert_eq!(content(), "precious");
    explorer.run("save a.in").press("y");
    assert_eq!(content(), "5 0 1\n1 2 red\n");
    explorer.enter("-2").run("save ./a.in").lacks("Replace");
    assert_eq!(content(), "5 0 2\n1 2 red\n2 2\n");
    fs::File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    explorer.run("save a.in").shows("Replace the file?");
}

#[test]
fn a_failed_write_says_why_and_loses_nothing() {
    let mut explorer = Explorer::new();
    fs::create_dir(explorer.path("folder")).unwrap();
    explorer
        .press(". enter s ctrl-u")
        .enter("folder")
        .says("it is a directory")
        .press("esc")
        .shows("Sample 1*");
    explorer
        .press("s ctrl-u")
        .enter("folder/missing/a")
        .shows("Cannot save");
    assert_eq!(explorer.kept(), ["Sample 1"]);
    assert_eq!(
        fs::read_dir(explorer.path("folder")).unwrap().count(),
        0,
        "no temporary file is left"
    );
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
    let mut explorer = Explorer::new();
    fs::write(explorer.path("bad.in"), "10 1 0\n11 red\n").unwrap();
    explorer
        .press("o")
        .enter("bad.in")
        .shows("line 2")
        .shows("2 | 11 red")
        .shows("| ^^");
    explorer
        .press("esc")
        .shows("Sample 1")
        .press("o")
        .enter("nowhere")
        .says("cannot be read");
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
    let mut explorer = Explorer::new();
    fs::create_dir(explorer.path("棋盘")).unwrap();
    for name in ["棋盘/round-1.in", "棋盘/round-2.in", "棋盘/.hidden", "棋子"] {
        fs::write(explorer.path(name), "7 1 0 7 red").unwrap();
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
        .press("esc tab o tab")
        .write("子")
        .press("tab enter")
        .shows("red on 7");
}

#[cfg(unix)]
#[test]
fn a_dragged_path_opens_in_a_dialog_or_on_either_tab() {
    let explorer = Explorer::new();
    let path = explorer.path("Bob's ring.in");
    fs::write(&path, include_str!("../../../assets/sticks/sample-2.in")).unwrap();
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
        for (before, after) in [("esc", "esc"), ("o", "enter"), ("tab", "esc")] {
            let mut explorer = explorer.another(Default::default());
            explorer.press(before).paste(spelling).press(after);
            explorer.shows("Bob's ring.in").shows("Bob wins on turn 2");
        }
    }
}

#[test]
fn a_file_that_is_slow_to_open_can_be_given_up() {
    let mut explorer = Explorer::new();
    explorer.holds_jobs = true;
    fs::write(
        explorer.path("a.in"),
        include_str!("../../../assets/sticks/sample-2.in"),
    )
    .unwrap();
    explorer
        .press("o")
        .enter("a.in")
        .shows("Opening a.in")
        .press("esc")
        .finish_jobs()
        .shows("Sample 1");
    explorer
        .press("o")
        .enter("a.in")
        .finish_jobs()
        .lacks("Opening")
        .shows("Bob wins");
}

#[cfg(unix)]
#[test]
fn the_offered_path_is_the_files_own_whatever_its_bytes() {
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
        explorer
            .enter("+1 a")
            .press("s enter")
            .enter("+2 b")
            .resumed()
            .press("s enter y");
        assert_eq!(fs::read_to_string(&path).unwrap(), "9 0 2\n1 1 a\n1 2 b\n");
    }
}

#[cfg(unix)]
#[test]
fn a_backslash_that_is_typed_pasted_or_completed_is_part_of_the_name() {
    let mut explorer = Explorer::chess();
    explorer
        .run(r"save typed\ one")
        .press("s ctrl-u")
        .paste(r"pasted\one")
        .press("enter");
    assert!(explorer.path(r"typed\ one").exists() && explorer.path(r"pasted\one").exists());
    explorer.press("o t tab enter").is_at(r"typed\ one");
}
