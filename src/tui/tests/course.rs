//! Several files as a course.

use std::fs;

use ringnim::Problem;
use ringnim::text::Text;

use super::Explorer;
use crate::tui::runtime::Options;

const PUZZLE: &str = include_str!("../../../assets/sticks/sample-1.in");

fn course() -> Explorer {
    let first = Explorer::new();
    let files = [
        ("a.in", format!("# title: Warm-up\n{PUZZLE}")),
        ("b.in", "7 1 0\n3 red\n".to_owned()),
        ("c.in", PUZZLE.to_owned()),
    ];
    let problems = files.map(|(name, text)| {
        fs::write(first.path(name), &text).unwrap();
        (
            Problem::read(&Text::from(text.as_str())).unwrap(),
            Some(first.path(name)),
        )
    });
    first.another(Options {
        problems: problems.into(),
        ..Options::default()
    })
}

#[test]
fn one_key_goes_through_the_files_of_both_games_in_order() {
    let mut explorer = course();
    explorer
        .shows("Chess   Warm-up")
        .shows("A course of 3 files");
    explorer
        .press("N")
        .shows("╭ b.in: 7 cells")
        .shows("File 2 of 3");
    explorer
        .press("N")
        .shows("Chess   c.in")
        .press("N")
        .shows("no more files");
    explorer
        .press("P P")
        .shows("Chess   Warm-up")
        .press("P")
        .shows("no more files");
    Explorer::new().press("N").shows("There is no course");
}

#[test]
fn the_gallery_lists_the_files_before_the_examples_and_a_file_that_has_gone_is_named() {
    let mut explorer = course();
    explorer
        .press("b")
        .shows("▸Warm-up")
        .shows("The needle")
        .click("c.in")
        .shows("Chess   c.in");
    explorer.run("gallery needle").shows("Chess   The needle");
    fs::remove_file(explorer.path("b.in")).unwrap();
    explorer.press("P").says("b.in").shows("Cannot open");
}
