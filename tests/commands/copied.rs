//! Problems as people copy them: in a page, with their output, several at once, or without their line breaks.

use ringnim::Problem;
use ringnim::chess::Script;
use ringnim::sticks::Puzzle;

use crate::run::{CHESS, CONTEST, Run, SHORT_STICKS, STUDY, assert_says, solve};

const CHESS_RESULT: &str = "Bob\nAlice\nBob\n";
const STICKS_RESULT: &str = "Alice 9 1 4 1 21 1 12 1 14 0 11 1 17 0 9 1 23 0 15\n";

fn input(name: &str) -> String {
    let path = format!("{}/tests/inputs/{name}.in", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

/// Asserts this output, and one warning for each phrase.
#[track_caller]
fn assert_warns(run: Run, out: &str, phrases: &[&str]) {
    assert_eq!((run.code, run.out.as_str()), (0, out), "{}", run.err);
    assert_eq!(run.err.lines().count(), phrases.len(), "{}", run.err);
    for (warning, phrase) in run.err.lines().zip(phrases) {
        assert!(warning.starts_with("ringnim: warning: "), "{warning}");
        assert_says(warning, phrase);
    }
}

#[test]
fn a_script_is_found_in_a_page_above_its_output_and_on_shared_lines() {
    for name in [
        "chess",
        "chess-with-output",
        "chess-in-a-page",
        "chess-one-line",
        "chess-pieces-on-one-line",
    ] {
        assert_eq!(solve(input(name)).success(), CHESS_RESULT, "{name}");
    }
}

#[test]
fn a_puzzle_is_found_above_its_output_and_on_one_line() {
    for name in ["sticks", "sticks-with-output", "sticks-one-line"] {
        assert_eq!(solve(input(name)).success(), STICKS_RESULT, "{name}");
    }
}

#[test]
fn lines_may_break_between_any_two_fields() {
    for clean in [CHESS, CONTEST, SHORT_STICKS] {
        let fields: Vec<&str> = clean.split_whitespace().collect();
        for width in [1, 4, 5, 7, 100] {
            let lines: Vec<String> = fields.chunks(width).map(|line| line.join(" ")).collect();
            let wrapped = format!("Input\n{}\nThat is all.", lines.join("\n"));
            let reading = Problem::read(&wrapped.as_str().into()).unwrap();
            let tidy = format!("Input\n{clean}\nThat is all.");
            assert_eq!(Ok(reading.problem), Problem::parse(&tidy.as_str().into()));
            assert!(reading.warnings.is_empty(), "{wrapped}");
        }
    }
}

#[test]
fn one_line_that_fits_both_layouts_is_refused() {
    for line in ["9 0 1 1 4 red", "9 1 1 2 1 1 4 1"] {
        assert_says(&solve(line).refusal(), "both layouts fit");
    }
}

#[test]
fn a_copied_answer_that_differs_gets_a_warning_that_says_where() {
    let warning =
        "differs on line 8: after operation 2 it says Bob, but under the formula rule Alice wins";
    assert_warns(
        solve(input("chess-with-wrong-output")),
        CHESS_RESULT,
        &[warning],
    );
    let short = input("chess") + "Output\nBob Alice\n";
    assert_warns(
        solve(short),
        CHESS_RESULT,
        &["line 8: it has 2 winners for 3 operations"],
    );
    assert_warns(
        solve("3 1 1\n1 red\n1 3 blue\nAlice"),
        "Bob\n",
        &["it fits the play rule"],
    );
    let wrong = format!("{SHORT_STICKS}Output\nBob 2 1 23 1 1\n");
    assert_warns(solve(wrong), "Bob 2 1 23 1 0\n", &["differs on line 6"]);
}

#[test]
fn the_first_of_two_problems_is_read_and_a_warning_names_the_second() {
    let another = |line: usize| format!("another problem starts on line {line};");
    assert_warns(
        solve(input("sticks-two-examples")),
        STICKS_RESULT,
        &[&another(9)],
    );
    let lone = "the lone number \"2\" on line 1 is skipped";
    assert_warns(
        solve(input("chess-two-tests")),
        CHESS_RESULT,
        &[lone, &another(8)],
    );
    for second in [CONTEST, SHORT_STICKS, STUDY, "2 1\n1 a\n0\nAlice\n"] {
        assert_warns(solve(input("chess") + second), CHESS_RESULT, &[&another(7)]);
    }
    for second in [CHESS, SHORT_STICKS] {
        let both = SHORT_STICKS.to_owned() + second;
        assert_warns(solve(both), "Bob 2 1 23 1 0\n", &[&another(5)]);
    }
}

#[test]
fn any_title_is_skipped_above_either_layout() {
    for title in [
        "part 4",
        "Day 12 part 3",
        "2024-03-09 12:30",
        "a\nb\nc\nd\ne",
        "1 cell color",
    ] {
        for clean in [CHESS, CONTEST] {
            let run = solve(format!("{title}\n{clean}"));
            assert_eq!((run.code, run.out), (0, solve(clean).success()), "{title}");
        }
    }
}

#[test]
fn a_skipped_line_that_could_be_the_header_gets_a_warning() {
    // Below a real header "10 2" these are two pieces and an operation. They are also a script of their own.
    let rest = "8 1\n2 2\n1\n1 4 1\n";
    for header in [
        "N=10 M=2",
        "10/2",
        "10 two",
        "ten 2",
        "1O 2",
        "10",
        "N=10 M=3\n1 red",
    ] {
        assert_warns(solve(format!("{header}\n{rest}")), "Bob\n", &["is skipped"]);
    }
}

#[test]
fn a_wrong_count_is_blamed_and_not_the_date_above_it() {
    let message = solve(input("chess-dated-miscounted")).refusal();
    assert_says(
        &message,
        "line 2: the header says 2 pieces and 4 operations",
    );
}

#[test]
fn full_width_digits_in_a_number_are_named() {
    let message = solve(input("chess-full-width-cell")).refusal();
    assert_says(&message, "line 6: the cell \"１１\" has full-width digits");
    let message = solve(input("chess").replace("12 2 3", "１２ ２ ３")).refusal();
    assert_says(
        &message,
        "line 1: the number of cells \"１２\" has full-width digits",
    );
}

#[test]
fn two_spellings_of_a_color_stay_different_and_a_warning_gives_both() {
    let as_if = |name, spelling, other| solve(input(name).replace(spelling, other)).success();
    let name = "chess-full-width-color";
    assert_warns(
        solve(input(name)),
        &as_if(name, "２", "9"),
        &[r#"spelled "2" and "\u{ff12}""#],
    );
    let name = "chess-two-accents";
    let run = solve(input(name));
    assert_says(&run.err, r#""ros\u{e9}""#);
    assert_warns(run, &as_if(name, "\u{e9}", "x"), &[r#""rose\u{301}""#]);
}

#[test]
fn a_tag_that_is_glued_to_a_color_gets_a_warning() {
    let glued = input("chess-glued-tag");
    let result = solve(glued.replace("2</p>", "9")).success();
    assert_warns(
        solve(glued),
        &result,
        &["\"2</p>\" is not a number, but all the others are"],
    );
    assert_warns(
        solve("3 1 1\n1 red\n1 3 red</pre>"),
        "Bob\n",
        &["\"red\" and \"red</pre>\" look alike"],
    );
}

#[test]
fn emoji_are_colors_like_any_other() {
    let emoji = input("chess-emoji");
    let words = emoji.replace("❤️", "heart").replace("☀️", "sun");
    assert_eq!(solve(emoji).success(), solve(words).success());
}

#[test]
fn the_text_around_a_problem_is_saved_as_comment_lines() {
    let page = input("chess-in-a-page");
    let saved = Problem::parse(&page.as_str().into()).unwrap().to_string();
    let unmarked = saved.replace("# title: ", "").replace("# ", "");
    assert_eq!(
        (unmarked, solve(saved).success().as_str()),
        (page, CHESS_RESULT)
    );
}

#[test]
fn a_bare_puzzle_or_script_parses_only_without_text_below_it() {
    assert!(format!("{SHORT_STICKS}Output").parse::<Puzzle>().is_err());
    assert!(format!("{CHESS}Output").parse::<Script>().is_err());
}

#[test]
fn a_faulty_problem_resembles_one_and_a_list_does_not() {
    let problems = [
        input("chess-dated-miscounted"),
        input("chess-full-width-cell"),
        input("chess-one-line").replace("11", "13"),
        input("sticks").replace("\n2\n", "\n3\n"),
        CONTEST.to_owned() + "2 1",
        "N=10 M=1 Q=1\n1 red\n2 1".to_owned(),
        "ABABAB".to_owned(),
        "ringnim study 9".to_owned(),
    ];
    for text in problems {
        let text = text.as_str().into();
        assert!(
            Problem::parse(&text).is_err() && Problem::resembles(&text),
            "{text:?}"
        );
    }
    for list in [
        "1 0 1 23",
        "10 0 1 23 3 4 5 6",
        "3 0\n1 23",
        "(1,0) (1,23)",
        "5 99",
        "7",
        "Alice 7 1 0 1 23",
        "Alice 7\n3 0 1\n23",
        "1 3 red\n2 3",
        "1 3 1\n2 3",
        "2 3\n1 3 red",
        "+3 1\n2 3",
        "insert 3 red\ndelete 3",
        "Alice\nBob\nBob",
        "hello",
        "",
    ] {
        assert!(!Problem::resembles(&list.into()), "{list}");
    }
}
