//! Bad input is refused with its file, its line, a marker under the offending text, the cause, and what was expected.

use crate::run::{assert_says, piped, solve, with_files};

const RING: &str = "ABABABABABABABABABABABAB";
const PATTERN: &str = "110000000000000000000001";

/// Each case is an input, a part of the cause, and a part of what is expected. In the input, `|` ends a line, `RING`
/// and `PATTERN` are valid ones, and brackets surround the text to be marked.
fn assert_refused(cases: &[(&str, &str, &str)]) {
    for (input, cause, expected) in cases {
        let input = input
            .replace("RING", RING)
            .replace("PATTERN", PATTERN)
            .replace('|', "\n");
        let (index, line) = input
            .lines()
            .enumerate()
            .find(|(_, line)| line.contains('['))
            .unwrap();
        let (start, end) = (line.find('[').unwrap(), line.find(']').unwrap() - 1);
        let (number, unmarked) = (index + 1, |text: &str| text.replace(['[', ']'], ""));

        let message = solve(unmarked(&input)).refusal();
        let [heading, excerpt, marker, expectation] = message.lines().collect::<Vec<_>>()[..]
        else {
            panic!("not four lines:\n{message}");
        };
        assert!(
            heading.starts_with(&format!("ringnim: input.txt: line {number}: ")),
            "{input}\n{message}"
        );
        assert_says(heading, cause);
        assert_eq!(excerpt, format!("  {number} | {}", unmarked(line)));
        assert_eq!(
            marker,
            format!(
                "    | {}{}",
                " ".repeat(start),
                "^".repeat((end - start).max(1))
            ),
            "{message}"
        );
        assert!(expectation.starts_with("  expected "), "{message}");
        assert_says(expectation, expected);
    }
}

#[test]
fn a_faulty_ring_is_refused() {
    assert_refused(&[
        (
            "[ABABAB]|1|PATTERN",
            "the ring has 6 characters",
            "24 letters",
        ),
        (
            "Example 1 Input|[RINGA]|1|PATTERN",
            "the ring has 25 characters",
            "24 letters",
        ),
        (
            "ABA[C]ABABABABABABABABABAB|1|PATTERN",
            "\"C\" does not belong in a ring",
            "A or B",
        ),
        (
            "[X]YXYXYXYXYXYXYXYXYXYXYXY|1|PATTERN",
            "\"X\" does not belong in a ring",
            "A or B",
        ),
        (
            "[0]10101010101010101010101|1|PATTERN",
            "\"0\" does not belong in a ring",
            "A or B",
        ),
        (
            "[AAAAAAAAAAAAAAAAAAAAAAAA]|1|PATTERN",
            "one owner: Bob has no stick",
            "one A and one B",
        ),
        (
            "[bbbbbbbbbbbbbbbbbbbbbbbb]|1|PATTERN",
            "one owner: Alice has no stick",
            "one A and one B",
        ),
        (
            "RING [#] the owners|1|PATTERN",
            "\"#\" does not belong in a ring",
            "24 letters",
        ),
        (
            "[ABABAB]|1|PATTERN|Next|RING|1|PATTERN",
            "the ring has 6 characters",
            "24 letters",
        ),
        (
            "[I]n: ABAB|1|PATTERN",
            "\"I\" does not belong in a ring",
            "A or B",
        ),
        ("[ABAB]|1|1100", "the ring has 4 characters", "24 letters"),
        ("[1]|PATTERN", "the ring is missing", "24 letters"),
    ]);
}

#[test]
fn a_faulty_pattern_is_refused() {
    assert_refused(&[
        (
            "RING|1|[1100]",
            "the pattern has 4 characters",
            "24 characters",
        ),
        (
            "RING 1 [1100]",
            "the pattern has 4 characters",
            "24 characters",
        ),
        (
            "RING|2|PATTERN|[PATTERN0]",
            "the pattern has 25 characters",
            "24 characters",
        ),
        (
            "RING|1|11[2]000000000000000000001",
            "\"2\" does not belong in a pattern",
            "0 or 1",
        ),
        (
            "RING|2|PATTERN|[000000000000000000000000]",
            "pattern 1 is empty",
            "at least one 1",
        ),
    ]);
}

#[test]
fn a_faulty_number_of_patterns_is_refused() {
    assert_refused(&[
        ("RING[]", "there are no patterns", "from 1 to 10000"),
        ("RING|[0]", "there are no patterns", "from 1 to 10000"),
        (
            "RING|[PATTERN]",
            "the number of patterns is missing",
            "a line of its own",
        ),
        (
            "RING|[2]|PATTERN",
            "says 2 patterns, but the input has 1",
            "one line for each pattern",
        ),
        (
            "RING|[1]|PATTERN|PATTERN",
            "says 1 pattern, but the input has 2",
            "one line for each pattern",
        ),
        (
            "RING|[two]|PATTERN",
            "\"two\" is not a whole number",
            "plain digits",
        ),
        (
            "RING|[1,000]|PATTERN",
            "\"1,000\" is ambiguous",
            "without grouping",
        ),
        (
            "RING|[99999999999999999999]|PATTERN",
            "overflows",
            "at most",
        ),
    ]);
}

#[test]
fn a_faulty_header_is_blamed_and_not_taken_for_a_title() {
    assert_refused(&[
        (
            "[ten] 2 1|1 1|5 2|2 1",
            "cells \"ten\" is not a whole number",
            "plain digits",
        ),
        (
            "[ten] 2 1|1 red|5 blue|1 3 red",
            "cells \"ten\" is not a whole number",
            "plain digits",
        ),
        (
            "[N=10] M=1 Q=1|1 1|2 1",
            "cells \"N=10\" is not a whole number",
            "plain digits",
        ),
        (
            "10 [one]|1 1|1|2 1",
            "pieces \"one\" is not a whole number",
            "plain digits",
        ),
        (
            "[Input:] 10 1 1|1 1|2 1",
            "cells \"Input:\" is not a whole number",
            "plain digits",
        ),
        (
            "[Input:] 10 1 1 1 1 2 1",
            "cells \"Input:\" is not a whole number",
            "plain digits",
        ),
        ("10|1|1|1 1[]|2 1", "the header starts further up", "N M Q"),
        ("10[]", "the number of pieces is missing", "N M Q"),
        ("10 0 0 [0]", "one field too many", "N M Q"),
        ("[0] 0 0", "not 0", "at least one cell"),
        (
            "2 [3] 0|1 a|2 a|3 a",
            "3 pieces do not fit on 2 cells",
            "at most 2 pieces",
        ),
        (
            "[Dear reader]|how are you",
            "neither a sticks puzzle nor a chess script",
            "N M Q",
        ),
    ]);
}

#[test]
fn a_line_that_begins_with_two_numbers_is_never_skipped() {
    assert_refused(&[
        (
            "10 2 [#] N M|8 1|2 2|1|1 4 1",
            "operations \"#\" is not a whole number",
            "plain digits",
        ),
        ("10 1 1|b[]|5 0 0", "the color is missing", "CELL COLOR"),
        (
            "10 1 1 [#] N M Q|1 red|1 3 red",
            "\"#\" is one field too many",
            "N M Q",
        ),
    ]);
}

#[test]
fn data_beyond_the_counts_is_refused_even_below_text() {
    assert_refused(&[
        (
            "RING|1 PATTERN [Alice] 1 0 0",
            "one field too many",
            "the end of the line",
        ),
        (
            "10 0 1|1 3 red|[delete 3]",
            "counts end above this line",
            "counts that include it",
        ),
        (
            "RING|[1]|PATTERN|more|PATTERN",
            "says 1 pattern, but the input has 2",
            "each pattern",
        ),
        (
            "RING|[1]|PATTERN|1100",
            "says 1 pattern, but the input has 2",
            "each pattern",
        ),
        (
            "RING [1]|PATTERN PATTERN",
            "says 1 pattern, but the input has 2",
            "each pattern",
        ),
        (
            "[10 1 0]|1 red|5 2|Alice",
            "which is 1 line, but the input has 2",
            "each piece",
        ),
        (
            "10 0|[1]|1 3 red|2 3|Alice",
            "says 1 operation, but the input has 2",
            "each operation",
        ),
        (
            "10 0 1|1 3 red|[oops]|2 3",
            "this line is not a piece or an operation",
            "no other text",
        ),
        (
            "10 0 1|1 3 red|Output|Alice|[2 3]",
            "counts end above this line",
            "counts that include it",
        ),
        ("10 1 1 1 a 1 3 a [2] 3", "one field too many", "the counts"),
        (
            "10 1 1 1 a 1 3 a|[2 3]",
            "counts end above this line",
            "counts that include it",
        ),
    ]);
}

#[test]
fn a_copied_output_does_not_make_up_for_missing_lines() {
    assert_refused(&[
        (
            "RING|[2]|PATTERN|Output|Alice 1 0 0",
            "says 2 patterns, but the input has 1",
            "each pattern",
        ),
        (
            "[10 0 2]|1 3 red|Alice|Bob",
            "which is 2 lines, but the input has 1",
            "each operation",
        ),
        (
            "10 0|[2]|1 3 red|Alice",
            "says 2 operations, but the input has 1",
            "each operation",
        ),
        ("10 0 1|1 3[]|Alice", "the color is missing", "1 CELL COLOR"),
    ]);
}

#[test]
fn a_fault_on_a_shared_line_is_marked_at_its_field() {
    assert_refused(&[
        (
            "10 2 1|4 red [4] blue|2 4",
            "cell 4 is already occupied",
            "an empty cell",
        ),
        (
            "10 1 2 4 red 2 4[]",
            "the next operation is missing",
            "2 CELL",
        ),
        ("10 1 4 red 1 2 [5]", "cell 5 is empty", "holds a piece"),
        (
            "5000 0 2 1 [2,500] 2 2",
            "\"2,500\" is ambiguous",
            "without grouping",
        ),
    ]);
}

#[test]
fn a_header_that_lacks_a_field_does_not_borrow_one_from_the_next_line() {
    // Field by field, this would be the script "10 1 1", "3 1", "2 3".
    assert_refused(&[(
        "10 1[]|1 3|1 2 3",
        "the number of operations is missing",
        "N M Q",
    )]);
}

#[test]
fn a_mistyped_or_misplaced_command_is_named() {
    assert_says(
        &with_files(&["sovle", "a.in"], &[]).refusal(),
        "did you mean `ringnim solve`?",
    );
    assert_says(
        &with_files(&["--rule", "play", "solve"], &[]).refusal(),
        "options go after the command",
    );
    assert_says(
        &with_files(&["sovle"], &[("sovle", b"1 0 0")]).refusal(),
        "needs a terminal",
    );
}

#[test]
fn a_title_with_numbers_is_not_blamed_for_a_later_line() {
    assert_refused(&[
        (
            "Test 1 2|10 1 1|1 red|2 [11]",
            "cell 11 is outside",
            "from 1 to 10",
        ),
        (
            "Test 1 2|10 1|1 red|1|2 [11]",
            "cell 11 is outside",
            "from 1 to 10",
        ),
    ]);
}

#[test]
fn counts_that_disagree_with_the_lines_are_named_with_what_is_there() {
    assert_refused(&[
        (
            "[10 1 2]|1 red|2 1",
            "1 piece and 2 operations, which is 3 lines, but the input has 2",
            "each operation",
        ),
        (
            "[10 1 0]|1 red|2 1",
            "which is 1 line, but the input has 2",
            "each operation",
        ),
        (
            "10 [2]|1 red|1|2 1",
            "says 2 pieces, but the input has 1",
            "each piece",
        ),
        (
            "10 [1]|1 red|5 red|1|2 1",
            "says 1 piece, but the input has 2",
            "each piece",
        ),
        (
            "10 [1]|1 red|5 red|7|2 1",
            "says 1 piece, but the input has 2",
            "each piece",
        ),
        (
            "10 [3]|1 red",
            "says 3 pieces, but the input has 1",
            "each piece",
        ),
        (
            "10 1|1 red|[2]|2 1",
            "says 2 operations, but the input has 1",
            "each operation",
        ),
        (
            "10 2[]|1 1|5 2|1 3 1|2",
            "the number of operations is missing",
            "N M Q",
        ),
        (
            "10,1[]|1,1|1,3,1|2,1",
            "the number of operations is missing",
            "N M Q",
        ),
        (
            "10 1[]|1 red|1 3 red|2 1",
            "the number of operations is missing",
            "N M Q",
        ),
    ]);
}

#[test]
fn a_wrong_split_between_pieces_and_operations_names_both_splits() {
    assert_refused(&[
        (
            "10 1 2|1 a|[5] b|2 1",
            "says 1 piece and 2 operations, but the lines fit 2 pieces and 1 operation",
            "2 CELL",
        ),
        (
            "10 2 1|1 a|1 3 [a]|2 1",
            "says 2 pieces and 1 operation, but the lines fit 1 piece and 2 operations",
            "COLOR",
        ),
        (
            "10 1 2|1 a|2 [b]|2 1",
            "but the lines fit 2 pieces and 1 operation",
            "digits",
        ),
        (
            "10 1 0|1 3 [a]",
            "but the lines fit 0 pieces and 1 operation",
            "COLOR",
        ),
    ]);
}

#[test]
fn an_illegal_or_malformed_piece_or_operation_is_refused() {
    assert_refused(&[
        (
            "10 1 0|[11] red",
            "cell 11 is outside 1..10",
            "from 1 to 10",
        ),
        (
            "10 0 1|1 [0] red",
            "cell 0 is outside 1..10",
            "from 1 to 10",
        ),
        (
            "10 2 0|4 red|[4] blue",
            "cell 4 is already occupied",
            "an empty cell",
        ),
        (
            "10 1 1|4 red|1 [4] blue",
            "cell 4 is already occupied",
            "an empty cell",
        ),
        ("10 1 2|4 red|2 4|2 [4]", "cell 4 is empty", "holds a piece"),
        ("10 1|4 red|1|2 [5]", "cell 5 is empty", "holds a piece"),
        (
            "10 0 1|[3] 4 red",
            "\"3\" is an unknown operation",
            "\"2 CELL\" to delete",
        ),
        ("10 1 0|4[]", "the color is missing", "CELL COLOR"),
        ("10 1|4[]|0", "the color is missing", "CELL COLOR"),
        ("10 0 1|1 4[]", "the color is missing", "1 CELL COLOR"),
        (
            "10 0 1|1 4 dark [red]",
            "\"red\" is one field too many",
            "1 CELL COLOR",
        ),
        (
            "10 1 0|[-4] red",
            "the cell \"-4\" is negative",
            "plain digits",
        ),
    ]);
}

#[test]
fn a_number_that_overflows_or_is_ambiguous_is_refused() {
    assert_refused(&[
        (
            "[18446744073709551616] 0 0",
            "the number of cells overflows",
            "10^18",
        ),
        (
            "10 0 1|2 [18446744073709551616]",
            "the cell overflows",
            "10^18",
        ),
        ("[1e9] 0 0", "\"1e9\" is ambiguous", "plain digits"),
        ("[1.000] 0 0", "\"1.000\" is ambiguous", "plain digits"),
        ("[1,000] 0", "\"1,000\" is ambiguous", "without grouping"),
        (
            "5000 0 1|1 [2,500]",
            "\"2,500\" is ambiguous",
            "without grouping",
        ),
        (
            "5000;0;1|1;[2,500]",
            "\"2,500\" is ambiguous",
            "without grouping",
        ),
    ]);
    assert_says(
        &solve("5000 0 1\n1 2，500").refusal(),
        "\"2，500\" is ambiguous",
    );
}

#[test]
fn a_header_beyond_a_limit_is_refused_on_its_own() {
    assert_refused(&[
        ("RING|[10001]", "more than the limit", "10000"),
        (
            "[1000000000000000001] 0 0",
            "not 1000000000000000001",
            "at most 10^18 cells",
        ),
        ("99999999 [10000001] 0", "more than the limit", "10^7"),
        ("99999999 1 [10000000]", "more than the limit", "10^7"),
        ("9 1|1 a|[10000000]", "more than the limit", "10^7"),
        (
            "[99999999 5000000 5000000]",
            "but the input has 0",
            "each piece",
        ),
    ]);
}

#[test]
fn an_input_at_a_limit_is_solved() {
    assert_eq!(
        solve("1000000000000000000 0 1\n1 1000000000000000000 a\n").success(),
        "Alice\n"
    );
    let patterns = "100000000000000000000000\n".repeat(10_000);
    assert_eq!(
        solve(format!("ABBBBBBBBBBBBBBBBBBBBBBB\n10000\n{patterns}")).success(),
        "Alice 1 0 0\n"
    );
}

#[test]
fn a_damaged_study_is_refused() {
    assert_refused(&[
        (
            "ringnim study [3]|RING",
            "may need a newer ringnim",
            "version 1",
        ),
        (
            "ringnim study 2|RING|1|PATTERN|line 0 0|comment [2] late|place 0 0",
            "the line above has 1 turn",
            "comment TURN TEXT",
        ),
        (
            "ringnim study 2|RING|1|PATTERN|line 0 0|[comment] good|place 0 0",
            "names no turn",
            "comment TURN TEXT",
        ),
        (
            "ringnim study 2|hidden [no]|RING",
            "one field too many",
            "a line of its own",
        ),
        (
            "ringnim study 1|RING|1|PATTERN|line|[comment] 0 new|place 0 0",
            "does not belong here",
            "the last line",
        ),
        (
            "ringnim stdy 1|RING|1|PATTERN|[line 0 0]|place 0 0",
            "belongs to a study",
            "ringnim study VERSION",
        ),
        ("ringnim study 1[]", "the study has no puzzle", "a ring"),
        (
            "ringnim study 1|RING|1|PATTERN|line 0 0[]",
            "ends too soon",
            "place LINE TURN",
        ),
        (
            "ringnim study 1|RING|1|PATTERN|line [1] 0|place 0 0",
            "there is no pattern 1",
            "from 0 to 0",
        ),
        (
            "ringnim study 1|RING|1|PATTERN|line 0 0 0 0 [0] 1|place 0 0",
            "already over",
            "no more moves",
        ),
        (
            "ringnim study 1|RING|1|PATTERN|line 0 0|[place 0 2]",
            "no such place",
            "a turn within it",
        ),
        (
            "ringnim study 1|RING|1|PATTERN|line|place 0 0|[line]",
            "does not belong here",
            "the last line",
        ),
    ]);
}

#[test]
fn a_study_may_not_pass_its_limit_by_repeating_a_line() {
    let study = |lines| {
        format!(
            "ringnim study 1\n{RING}\n1\n{PATTERN}\n{}place 0 0\n",
            "line 0 0\n".repeat(lines)
        )
    };
    assert_eq!(solve(study(10_000)).code, 0);
    assert_says(
        &solve(study(10_001)).refusal(),
        "line 10005: a study holds at most 10000 lines",
    );
}

#[test]
fn what_is_no_text_is_refused_by_name() {
    for (content, cause) in [
        (&b""[..], "input.txt: the input is empty"),
        (
            b"\xef\xbb\xbf \r\n# nothing\n",
            "input.txt: the input is empty",
        ),
        (
            b"\x7fELF\x02\x01\x01\0\0\0",
            "input.txt: this is binary data",
        ),
        (b"3 1 0\n1 red\0\n", "input.txt: this is binary data"),
        (
            b"3 1 0\r\n1 bl\xe5\r\n",
            "input.txt: line 2: this is not valid UTF-8",
        ),
        (
            b"\xff\xfe3\0 \0\x00\xd8",
            "input.txt: line 1: this is not valid UTF-16",
        ),
        (
            b"\xff\xfe3\0 ",
            "input.txt: line 1: this is not valid UTF-16",
        ),
    ] {
        let message = solve(content).refusal();
        assert_says(&message, cause);
        assert_says(&message, "\n  expected ");
    }
    assert_says(
        &with_files(&["solve", "absent.in"], &[]).refusal(),
        "absent.in: cannot be read",
    );
    assert_says(
        &with_files(&["solve", "."], &[]).refusal(),
        ".: this is a directory",
    );
    assert_says(
        &piped(&["solve"], "").refusal(),
        "standard input: the input is empty",
    );
}

#[test]
fn lines_are_numbered_as_an_editor_numbers_them() {
    for end in ["\n", "\r\n", "\r"] {
        assert_says(
            &solve("Title|```||# note|9 0 1|2 4".replace('|', end)).refusal(),
            "line 6: cell 4 is empty",
        );
    }
}

#[test]
fn the_marker_stands_under_the_text_after_wide_characters() {
    for (color, columns) in [("红色", 4), ("❤️", 2), ("ｶﾞ", 2), ("e\u{301}", 1)] {
        assert_says(
            &solve(format!("9 1 0\n1\t{color} x")).refusal(),
            &format!("  2 | 1 {color} x\n    |   {} ^\n", " ".repeat(columns)),
        );
    }
}

#[test]
fn a_very_long_line_is_cut_down_in_the_message() {
    let long = "x".repeat(100_000);
    let message = solve(format!("9 1 0\n1 {long} {long} {long}")).refusal();
    assert!(message.len() < 400, "{message}");
}

#[test]
fn utf_16_without_a_byte_order_mark_is_refused_for_that() {
    for text in ["3 1 0\n1 red\n", "样例\n3 1 0\n1 红\n"] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let encoded: Vec<u8> = text.encode_utf16().flat_map(bytes).collect();
            assert_says(&solve(encoded).refusal(), "UTF-16 with a byte-order mark");
        }
    }
}

#[test]
fn a_bad_byte_is_blamed_on_its_own_line_whatever_stands_above_it() {
    for line_end in ["\n", "\r\n", "\r"] {
        let valid = "# \u{fffd}\n3 2 0\n1 r\u{fffd}d\n2 \u{fffd}l".replace('\n', line_end);
        let marked = format!("\u{feff}{valid}");
        let lone_surrogate = || marked.encode_utf16().chain([0xd800, 0x41]);
        for bytes in [
            [valid.as_bytes(), b"\xe5\n"].concat(),
            [marked.as_bytes(), b"\xff"].concat(),
            lone_surrogate().flat_map(u16::to_le_bytes).collect(),
            lone_surrogate().flat_map(u16::to_be_bytes).collect(),
        ] {
            let message = solve(bytes).refusal();
            assert_says(&message, "line 4: this is not valid UTF-");
            assert_says(&message, "4 | 2 \u{fffd}l\u{fffd}\n    |     ^\n");
        }
    }
}
