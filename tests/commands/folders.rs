//! Which files a folder stands for, and in which order.

use std::fs;

use crate::run::{CHESS, Run, SHORT_STICKS, STICKS, assert_says, command};

/// Makes a worksheet of a folder with these files.
fn export(files: &[(&str, String)]) -> (Run, String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut export = command(&["export", ".", "-o", "sheet.html", "--no-key"]);
    let run = export.current_dir(&folder).output().unwrap().into();
    (
        run,
        fs::read_to_string(folder.path().join("sheet.html")).unwrap_or_default(),
    )
}

/// The names of the files that are on the worksheet, in its order.
fn listed<'a>(files: &[(&'a str, &str)]) -> Vec<&'a str> {
    let title = |name: &str| format!("({name})");
    let titled =
        |&(name, text): &(&'a str, &str)| (name, format!("# title: {}\n{text}", title(name)));
    let (run, page) = export(&files.iter().map(titled).collect::<Vec<_>>());
    run.success();
    let mut names: Vec<&str> = files.iter().map(|&(name, _)| name).collect();
    names.retain(|name| page.contains(&title(name)));
    names.sort_by_key(|name| page.find(&title(name)));
    names
}

#[test]
fn numbers_in_names_are_ordered_by_value_and_letters_without_case() {
    let names = [
        "01.in",
        "2.in",
        "2.5.in",
        "2b.study",
        "9.IN",
        "010.in",
        "11.in",
        "a.in",
        "B.in",
        "week9.in",
        "week10.in",
    ];
    let others = [".hidden.in", "2.out", "in"];
    let files: Vec<(&str, &str)> = names
        .iter()
        .chain(&others)
        .rev()
        .map(|&name| (name, CHESS))
        .collect();
    assert_eq!(listed(&files), names);
}

#[test]
fn a_study_stands_for_the_input_beside_it_only_if_both_hold_the_same_problem() {
    let (noted, in_play) = (
        format!("# A note\n{CHESS}"),
        format!("# rule: play\n{CHESS}"),
    );
    let study = format!("ringnim study 1\n{SHORT_STICKS}line 1 23\nplace 0 0\n");
    let files = [
        ("a.in", SHORT_STICKS),
        ("a.study", &study),
        ("b.in", STICKS),
        ("b.study", &study),
        ("c.in", CHESS),
        ("c.study", &noted),
        ("d.in", CHESS),
        ("d.study", &in_play),
    ];
    assert_eq!(
        listed(&files),
        ["a.study", "b.in", "b.study", "c.study", "d.in", "d.study"]
    );
}

#[test]
fn a_faulty_file_is_reported_even_beside_a_sound_one() {
    for (faulty, sound) in [("a.in", "a.study"), ("a.study", "a.in")] {
        let (run, _) = export(&[(faulty, "nothing".into()), (sound, CHESS.into())]);
        assert_says(&run.refusal(), faulty);
    }
}

#[test]
fn a_study_stands_for_the_input_beside_it_where_both_are_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("other")).unwrap();
    let names = ["a.in", "a.study", "b.in", "b.study", "other/a.in"];
    for name in names {
        let problem = if name == "b.in" { STICKS } else { SHORT_STICKS };
        fs::write(
            folder.path().join(name),
            format!("# title: ({name})\n{problem}"),
        )
        .unwrap();
    }
    for (named, printed) in [
        ("a.in a.study b.in b.study", "a.study b.in b.study"),
        ("a.in b.in other/../a.study", "a.study b.in"),
        ("a.study other/a.in ./a.in", "a.study other/a.in"),
        ("a.in .", "a.study b.in b.study"),
        ("a.in b.in", "a.in b.in"),
    ] {
        let mut export = command(&["export", "-o", "sheet.html", "--force", "--no-key"]);
        export.args(named.split(' ')).current_dir(&folder);
        Run::from(export.output().unwrap()).success();
        let page = fs::read_to_string(folder.path().join("sheet.html")).unwrap();
        let place = |name: &&str| page.find(&format!("({name})"));
        let mut found: Vec<&str> = names
            .into_iter()
            .filter(|name| place(name).is_some())
            .collect();
        found.sort_by_key(place);
        assert_eq!(found.join(" "), printed, "{named}");
    }
}
