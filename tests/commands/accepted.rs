//! Files as people save them give the clean file's result.

use crate::run::{CHESS, CONTEST, SHORT_STICKS, assert_says, piped, solve};

const STUDY: &str = "ringnim study 1\nAAAAAAAAAAABABBBBBBBBBBB\n1\n111111111111000000000000\nline 0 23 0 0\nplace 0 1\n";

fn assert_same_result(form: &str, rewrite: impl Fn(&str) -> Vec<u8>) {
    for clean in [SHORT_STICKS, CHESS, CONTEST, STUDY] {
        assert_eq!(solve(rewrite(clean)), solve(clean), "{form} in:\n{clean}");
        assert_eq!(solve(clean).code, 0);
    }
}

#[test]
fn any_line_end_is_read() {
    for end in [
        "\r\n",
        "\r",
        "\r\r\n",
        "\n\n \n",
        " \t\n  ",
        ";\n",
        "\n# a comment, 1 2 3\n",
    ] {
        assert_same_result(end, |text| text.replace('\n', end).into());
    }
}

#[test]
fn any_separator_is_read() {
    for separator in [
        "   ", "\t", "\u{a0}", "\u{3000}", ",", ", ", ";", " ; ", "，",
    ] {
        assert_same_result(separator, |text| text.replace(' ', separator).into());
    }
}

#[test]
fn what_surrounds_a_copied_example_is_passed_over() {
    for (before, after) in [
        ("\u{feff}", ""),
        ("\n\n  ", "\n\n"),
        ("# generated, seed 7\n", "# end"),
        ("Example 1 Input\n", ""),
        ("Sample 1\nCopy\n", ""),
        ("1. Sample input\n", ""),
        ("Test 1 2\n", ""),
        ("01.in\n", ""),
        ("1)\n", ""),
        ("2023-05-01\n", ""),
        ("输入 #1\n", ""),
        ("N M Q\n", ""),
        ("```text\n", "```\n"),
        ("**Input**\n\n~~~\n", "~~~"),
        ("", "\x1a"),
    ] {
        assert_same_result(before, |text| format!("{before}{text}{after}").into());
    }
}

#[test]
fn the_final_newline_is_optional() {
    assert_same_result("no final newline", |text| text.trim_end().into());
}

#[test]
fn utf_16_is_read_in_either_byte_order_after_its_mark() {
    for mark in ["\u{feff}", "\u{feff}样例输入\n"] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let encode = |text: &str| {
                format!("{mark}{}", text.replace('\n', "\r\n"))
                    .encode_utf16()
                    .flat_map(bytes)
                    .collect()
            };
            assert_same_result("UTF-16", encode);
        }
    }
}

#[test]
fn owners_may_be_lower_case_and_rings_and_patterns_spaced() {
    let spaced = |gap: &str| {
        SHORT_STICKS
            .replace("AB", &format!("A{gap}B"))
            .replace("00", &format!("0{gap}0{gap}"))
    };
    for form in [
        SHORT_STICKS.to_lowercase(),
        spaced(" "),
        spaced(","),
        spaced("\u{3000}"),
    ] {
        assert_eq!(solve(&form).success(), "Bob 2 1 23 1 0\n", "{form}");
    }
}

#[test]
fn standard_input_is_read_for_a_dash_or_no_file() {
    for arguments in [&["solve"][..], &["solve", "-"]] {
        assert_eq!(piped(arguments, CHESS), solve(CHESS));
    }
}

#[test]
fn commas_alone_separate_even_three_digits() {
    assert_eq!(
        solve("999,1,1\n2,100\n1,500,100\n").success(),
        solve("999 1 1\n2 100\n1 500 100\n").success()
    );
}

#[test]
fn a_color_may_start_with_a_hash() {
    assert_eq!(solve("3 1 1\n1 #f00\n1 3 #f00\n").success(), "Alice\n");
}

#[test]
fn a_script_may_have_no_operations() {
    assert_eq!(
        [
            solve("5 1 0\n2 red\n").success(),
            solve("5 0\n0\n").success()
        ],
        ["", ""]
    );
}

#[test]
fn lookalike_colors_stay_different_and_a_warning_names_both() {
    for (a, b) in [("red", "Red"), ("7", "007"), ("É", "é")] {
        let run = solve(format!("3 1 1\n1 {a}\n1 3 {b}\n"));
        assert_eq!((run.code, run.out.as_str()), (0, "Bob\n"));
        assert_says(
            &run.err,
            &format!("warning: the colors \"{a}\" and \"{b}\" look alike"),
        );
    }
}

#[test]
fn a_color_with_an_unseen_passenger_gets_a_warning_that_shows_it() {
    for (passenger, shown) in [
        ("\u{2060}", "\\u{2060}"),
        ("\u{ad}", "\\u{ad}"),
        ("\x1a", "\\u{1a}"),
        ("```", "```"),
    ] {
        let run = solve(format!("3 1 1\n1 red\n1 3 red{passenger}\r\n"));
        assert_says(
            &run.err,
            &format!("the colors \"red\" and \"red{shown}\" look alike"),
        );
    }
}

#[test]
fn numbers_above_a_ring_are_its_title() {
    assert_eq!(solve(format!("24 2\n{SHORT_STICKS}")), solve(SHORT_STICKS));
}

#[test]
fn warnings_are_few_and_short_whatever_the_colors() {
    let long = "x".repeat(1000);
    let pieces: String = (1..=20)
        .map(|i| format!("{i} {i}{long}\n{} 0{i}{long}\n", i + 20))
        .collect();
    let warnings = solve(format!("40 40 0\n{pieces}")).err;
    assert!(warnings.len() < 1000, "{warnings}");
    assert_says(&warnings, "15 more pairs");
}
