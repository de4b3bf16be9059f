//! The two rules: the verdict, the one that the command line asks for, and the script's own.

use std::fs;

use ringnim::chess::{Rule, Script};
use ringnim::{Problem, text::Text};

use super::{bracketed, exported, has_unsaved_work, row_with, saved, with_script};
use crate::tui::runtime::{Given, Options};
use crate::tui::tests::Explorer;

/// The smallest disagreement, after its one operation.
const DISPUTED: &str = "3 1 1\n1 red\n1 3 blue\n";

#[test]
fn the_header_names_one_winner_where_the_rules_agree_and_both_where_they_differ() {
    let named = |explorer: &mut Explorer| {
        let header = row_with(explorer, "Chess");
        ["Alice", "Bob"].map(|player| header.contains(player))
    };
    let mut explorer = with_script(DISPUTED);
    assert_eq!(named(&mut explorer), [false, true]);
    assert_eq!(named(explorer.press("end")), [true, true]);
    assert!(row_with(&mut explorer, "▸1").ends_with("Bob"));
    assert_eq!(named(explorer.enter("rule play")), [true, false]);
    assert!(row_with(&mut explorer, "▸1").ends_with("Alice"));
}

#[test]
fn the_formulas_gaps_are_never_offered_as_the_reason_for_a_slide() {
    // The formula has gaps of 5 and 1, and would slide 6 to 2, which loses.
    let mut explorer = with_script("9 2 0\n6 red\n8 red");
    assert_eq!(bracketed(explorer.resize(160, 48)), [1]);
    explorer.shows("8 to 7").lacks("6 to 2");
    assert_eq!(bracketed(explorer.press("↓")), [1]);
    assert_eq!(explorer.aimed_slide(), Some((8, 7)));
    assert_eq!(bracketed(explorer.press("esc").enter("best")), [1]);
    assert_eq!(bracketed(explorer.press("esc").enter("rule play")), [1]);
    explorer.shows("◀");
}

#[test]
fn the_rule_of_the_command_line_changes_nothing_that_is_saved_or_exported() {
    let written = |rule: Option<Rule>| {
        let reading = Problem::read(&Text::from(DISPUTED)).unwrap();
        let mut explorer = Explorer::with(Options {
            given: vec![Given::Problem(Box::new(reading), None)],
            rule,
            ..Options::default()
        });
        assert_eq!(explorer.chess_game().rule(), rule.unwrap_or(Rule::Formula));
        assert_eq!(saved(&mut explorer), DISPUTED);
        let resumed = explorer.enter("+2 red").resumed();
        assert_eq!(resumed.chess_game().rule(), Rule::Formula);
        let kinds = ["homework", "handout", "diagram", "input", "output"];
        kinds.map(|kind| exported(&mut explorer, kind))
    };
    assert_eq!(written(Some(Rule::Play)), written(None));
}

#[test]
fn setting_the_rule_is_an_edit() {
    let state = |explorer: &Explorer| (explorer.chess_game().rule(), has_unsaved_work(explorer));
    let mut explorer = with_script(DISPUTED);
    saved(&mut explorer);
    assert_eq!(state(explorer.enter("rule play")), (Rule::Play, true));
    assert_eq!(state(explorer.enter("undo")), (Rule::Formula, false));
    assert_eq!(state(explorer.enter("redo")), (Rule::Play, true));
    assert_eq!(saved(&mut explorer), format!("# rule: play\n{DISPUTED}"));
}

#[test]
fn a_script_opens_under_its_own_rule_or_else_its_layouts() {
    let rule = |explorer: &Explorer| explorer.chess_game().rule();
    let mut explorer = with_script("5 1\n2 red\n0");
    assert_eq!(rule(&explorer), Rule::Play);
    assert_eq!(rule(explorer.enter("new 5")), Rule::Formula);
    fs::write(explorer.path("b.in"), "# rule: play\n5 0 0\n").unwrap();
    assert_eq!(rule(explorer.enter("open b.in")), Rule::Play);
    explorer.lacks("# rule");
}

#[test]
fn the_exported_output_is_what_the_exported_input_solves_to() {
    for script in [DISPUTED, "3 1\n1 red\n1\n1 3 blue\n"] {
        for (rule, output) in [("formula", "Bob\n"), ("play", "Alice\n")] {
            let mut explorer = with_script(&format!("# rule: {rule}\n# Who?\n{script}"));
            assert_eq!(exported(&mut explorer, "output"), output);
            for kind in ["input", "homework"] {
                let read: Script = exported(&mut explorer, kind).parse().unwrap();
                assert_eq!(format!("{}\n", read.winners(read.rule())[0]), output);
                assert_eq!(read.is_hidden(), kind == "homework");
            }
        }
    }
}
