//! Typing a puzzle.

use ringnim::sticks::Puzzle;

use crate::tui::tests::Explorer;

const FILE: &str = include_str!("../../../../tests/cases/sticks/sample-1.in");
const OWNERS: &str = "ABABABABABABABABABABABAB";
const CLOSE: &str = "110000000000000000000001";
const WIDE: &str = "101000000000000000000010";

fn sample() -> Puzzle {
    FILE.parse().unwrap()
}

#[test]
fn the_ring_and_the_winner_follow_each_key_of_a_new_puzzle() {
    let mut explorer = Explorer::new();
    explorer
        .run("new")
        .shows("no puzzle yet")
        .write("BBB")
        .shows("Alice 9, Bob 15");
    explorer
        .press("ctrl-u")
        .enter(OWNERS)
        .write("1")
        .shows("Alice wins on turn 23");
    explorer.enter(&CLOSE[1..]).shows("Alice wins on turn 11");
    explorer
        .write(WIDE)
        .shows("Alice wins on turn 7")
        .says("That is 24 of 24.");
    explorer.press("enter enter").shows("winning openings");
    assert_eq!(
        explorer.press("esc").shows("Best play").study().puzzle(),
        &sample()
    );
}

#[test]
fn rows_are_pasted_with_or_without_their_count_at_once_or_one_by_one() {
    let without_count = format!("{OWNERS}\r\n\r\n# two patterns\r\n{CLOSE}\r\n{WIDE}");
    let one_by_one: Vec<&str> = FILE.split_inclusive('\n').collect();
    for pastes in [&[FILE][..], &[&without_count], &one_by_one] {
        let mut explorer = Explorer::new();
        explorer.run("new");
        for paste in pastes {
            explorer.paste(paste);
        }
        assert_eq!(explorer.study().puzzle(), &sample(), "{pastes:?}");
    }
}

#[test]
fn a_bad_row_gets_its_cause_and_stays_to_be_corrected() {
    let mut explorer = Explorer::new();
    explorer
        .run("new")
        .enter(&OWNERS[..23])
        .says("The ring has 23 characters");
    explorer
        .enter("B")
        .paste(&format!("{CLOSE}\n{}x\n", &WIDE[..23]));
    explorer
        .says("\"x\" does not belong in a pattern")
        .shows(&WIDE[..23]);
    explorer.press("backspace").enter("0");
    assert_eq!(explorer.study().puzzle(), &sample());
    explorer.enter(&"0".repeat(24)).says("Pattern 2 is empty");
}

#[test]
fn a_row_of_any_puzzle_is_retyped_from_its_first_character_and_undone() {
    let mut explorer = Explorer::new();
    explorer.press("e ↓").enter(WIDE).press("esc");
    let patterns = explorer.study().puzzle().patterns().to_vec();
    assert_eq!(patterns, [sample().patterns()[1]; 2]);
    assert_eq!(explorer.press("u").study().puzzle(), &sample());
}

#[test]
fn an_earlier_row_is_retyped_without_leaving_the_typing() {
    let mut explorer = Explorer::new();
    explorer.run("new").enter(&"AB".repeat(12));
    explorer.enter(&"1".repeat(24)).press("↑");
    explorer.enter("110000000000000000000001");
    explorer.enter("101000000000000000000010");
    assert_eq!(explorer.study().puzzle(), &sample());
}
