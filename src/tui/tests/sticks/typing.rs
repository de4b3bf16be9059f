//! Typing a puzzle.

use super::*;

const OWNERS: &str = "ABABABABABABABABABABABAB";
const CLOSE: &str = "110000000000000000000001";
const WIDE: &str = "101000000000000000000010";

fn puzzle_of(patterns: &[&str]) -> Puzzle {
    let rows: String = patterns.iter().map(|it| format!("{it:0<24}\n")).collect();
    format!("{OWNERS}\n{}\n{rows}", patterns.len())
        .parse()
        .unwrap()
}

fn typed_puzzle(rows: &[&str]) -> Explorer {
    let mut explorer = Explorer::new();
    explorer.enter("new");
    for row in rows {
        assert!(!explorer.enter(row).has_warned(), "{row}");
    }
    explorer
}

#[test]
fn the_winner_follows_each_key_of_a_new_puzzle_which_ends_on_its_optimal_line() {
    let mut explorer = typed_puzzle(&[OWNERS]);
    assert_result(explorer.write("11"), outcome_of(&puzzle_of(&["11"])));
    assert_result(
        explorer.enter(&CLOSE[2..]),
        outcome_of(&puzzle_of(&[CLOSE])),
    );
    assert_result(explorer.write(WIDE), outcome_of(&sample()));
    assert_eq!(study(&explorer).puzzle(), &puzzle_of(&[CLOSE]));
    assert_eq!(activity(explorer.press("enter enter")), Activity::Stepping);
    assert_eq!(study(&explorer).puzzle(), &sample());
    assert_eq!(typed(study(&explorer).line()), OPTIMAL);
    assert_eq!(played(&explorer), "");
}

#[test]
fn short_patterns_are_padded_and_case_and_spaces_do_not_matter() {
    let owners = "abab abab abab abab abab abab";
    let explorer = typed_puzzle(&[owners, "11", "1 0 1", "1"]);
    assert_eq!(study(&explorer).puzzle(), &puzzle_of(&["11", "101", "1"]));
}

#[test]
fn the_number_of_patterns_is_skipped_so_that_a_file_can_be_typed_as_it_is() {
    for puzzle in [sample(), puzzle_of(&[CLOSE])] {
        let file = puzzle.to_string();
        let explorer = typed_puzzle(&Vec::from_iter(file.lines()));
        assert_eq!(study(&explorer).puzzle(), &puzzle);
    }
}

#[test]
fn rows_are_pasted_with_or_without_their_count_at_once_or_one_by_one() {
    let without_count = format!("{OWNERS}\r\n\r\n# two patterns\r\n{CLOSE}\r\n{WIDE}");
    for pasted in [SAMPLE, &without_count] {
        assert_eq!(study(typed_puzzle(&[]).paste(pasted)).puzzle(), &sample());
    }
    let mut explorer = typed_puzzle(&[]);
    for row in SAMPLE.split_inclusive('\n') {
        explorer.paste(row).press("enter");
    }
    assert_eq!(study(&explorer).puzzle(), &sample());
}

#[test]
fn a_bad_row_is_refused_and_stays_to_be_corrected() {
    let mut explorer = typed_puzzle(&[]);
    assert!(explorer.enter(&OWNERS[..23]).has_warned());
    explorer.enter("B").enter(CLOSE);
    assert!(explorer.enter(&format!("{}x", &WIDE[..23])).has_warned());
    explorer.press("backspace").enter("0");
    assert_eq!(study(&explorer).puzzle(), &sample());
    for row in ["0".repeat(24), "1".repeat(25), "AB01".repeat(6)] {
        assert_refused(&mut explorer, &row);
    }
}

#[test]
fn pasted_rows_with_a_bad_one_change_nothing() {
    let mut explorer = typed_puzzle(&[OWNERS, CLOSE]);
    assert!(has_message(explorer.paste(&format!("{WIDE}\n11x\n"))));
    assert_eq!(study(&explorer).puzzle(), &puzzle_of(&[CLOSE]));
    assert_eq!(study(explorer.press("esc").enter(WIDE)).puzzle(), &sample());
}

#[test]
fn a_row_of_any_puzzle_is_retyped_and_undone() {
    let mut explorer = Explorer::new();
    explorer.enter("edit").press("↓").enter(WIDE).press("esc");
    assert_eq!(study(&explorer).puzzle(), &puzzle_of(&[WIDE, WIDE]));
    assert_eq!(study(explorer.enter("undo")).puzzle(), &sample());
}

#[test]
fn an_earlier_row_is_retyped_without_leaving_the_typing() {
    let mut explorer = typed_puzzle(&[OWNERS, &"1".repeat(24)]);
    explorer.press("↑").enter(CLOSE).enter(WIDE);
    assert_eq!(study(&explorer).puzzle(), &sample());
}

#[test]
fn owners_are_refused_outside_the_editor() {
    assert_refused(&mut Explorer::new(), &"BA".repeat(12));
}
