//! The two rules: the verdict, looking at the other, and setting the script's.

use std::fs;

use ringnim::chess::Script;

use super::{bracketed, row_with, with_script};
use crate::tui::tests::Explorer;

pub const FORMULA: &str = "Independent pieces";
pub const PLAY: &str = "The gaps that count";

/// The smallest disagreement, after its one operation.
const DISPUTED: &str = "3 1 1\n1 red\n1 3 blue\n";

fn exported(explorer: &mut Explorer, entry: &str) -> String {
    let _ = fs::remove_file(explorer.path("out"));
    explorer
        .run("export")
        .click(entry)
        .press("ctrl-u")
        .enter("out");
    fs::read_to_string(explorer.path("out")).unwrap()
}

#[test]
fn the_header_names_one_winner_where_the_rules_agree_and_both_where_they_differ() {
    let mut explorer = with_script(DISPUTED);
    for listed in [["formula", "Bob"], ["played out", "Alice"]] {
        assert!(row_with(explorer.press("home"), "Chess").ends_with(" Bob wins"));
        assert!(row_with(&mut explorer, "0 of 1").ends_with(listed[0]));
        let screen = explorer.screen();
        let mentions = ["formula", "played out"].map(|rule| screen.matches(rule).count());
        assert_eq!(mentions.iter().sum::<usize>(), 1, "{screen}");
        let header = row_with(explorer.press("end"), "Chess");
        assert!(
            header.ends_with("formula: Bob played out: Alice"),
            "{header}"
        );
        let list = ["1 of 1", "▸1"].map(|row| row_with(&mut explorer, row));
        assert!(list[0].ends_with(listed[0]) && list[1].ends_with(listed[1]));
        explorer.press("r");
    }
}

#[test]
fn the_formulas_gaps_are_never_offered_as_the_reason_for_a_slide() {
    // The formula has gaps of 5 and 1, and would slide 6 to 2, which loses.
    let mut explorer = with_script("9 2 0\n6 red\n8 red");
    explorer.resize(160, 48).shows("Alice wins");
    assert_eq!(bracketed(&mut explorer), [5, 1]);
    explorer.lacks("◀").lacks("sliding").lacks("formula");
    assert_eq!(bracketed(explorer.press("↓")), [1]);
    explorer
        .shows("Alice slides 8 to 7")
        .shows("1 → 0")
        .shows("Why this wins");
    explorer
        .press("esc r")
        .shows("wins by sliding 8 to 7")
        .shows("Why sliding 8 to 7 wins");
}

#[test]
fn looking_at_the_other_rule_changes_nothing_that_is_saved_or_exported() {
    let mut explorer = with_script(DISPUTED);
    explorer.run("save a.in");
    let all = |explorer: &mut Explorer| {
        ["Homework", "Handout", "Diagram", "Input", "Output"].map(|entry| exported(explorer, entry))
    };
    let before = all(explorer.shows(FORMULA));
    assert_eq!(all(explorer.press("r").shows(PLAY)), before);
    explorer
        .lacks("a.in*")
        .press("u")
        .shows("nothing to undo")
        .run("save b.in");
    assert_eq!(fs::read_to_string(explorer.path("b.in")).unwrap(), DISPUTED);
    explorer.enter("+2 red").resumed().shows(FORMULA);
}

#[test]
fn setting_the_rule_is_an_edit() {
    let mut explorer = with_script(DISPUTED);
    explorer
        .run("save a.in")
        .run("rule play")
        .shows(PLAY)
        .shows("a.in*");
    explorer.press("u").shows(FORMULA).lacks("a.in*");
    explorer.press("U").shows(PLAY).run("save a.in");
    let saved = fs::read_to_string(explorer.path("a.in")).unwrap();
    assert_eq!(saved, format!("# rule: play\n{DISPUTED}"));
}

#[test]
fn the_exported_output_is_what_the_exported_input_solves_to() {
    for script in [DISPUTED, "3 1\n1 red\n1\n1 3 blue\n"] {
        for (rule, output) in [("formula", "Bob\n"), ("play", "Alice\n")] {
            let mut explorer = with_script(&format!("# rule: {rule}\n# Who?\n{script}"));
            assert_eq!(exported(explorer.press("r"), "Output"), output);
            for entry in ["Input", "Homework"] {
                let read: Script = exported(&mut explorer, entry).parse().unwrap();
                assert_eq!(format!("{}\n", read.winners(read.rule())[0]), output);
                assert_eq!(read.is_hidden(), entry == "Homework");
            }
        }
    }
}
