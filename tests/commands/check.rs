//! `check` names the first fault of an answer.

use ringnim::sticks::{self, Monitor, Solver};

use crate::planted;
use crate::run::{CHESS, CONTEST, Run, SHORT_STICKS, STICKS, assert_says, piped, with_files};

const FORMULA: &str = include_str!("../cases/chess/sample.formula.out");
const PLAY: &str = include_str!("../cases/chess/sample.play.out");

fn check(problem: &str, answer: impl AsRef<[u8]>, options: &[&str]) -> Run {
    let files = [("problem", problem.as_bytes()), ("answer", answer.as_ref())];
    with_files(&[&["check", "problem", "answer"], options].concat(), &files)
}

#[track_caller]
fn verdict_on_wrong(problem: &str, answer: impl AsRef<[u8]>) -> String {
    let run = check(problem, answer, &[]);
    assert_eq!((run.code, run.err.as_str()), (1, ""), "{}", run.out);
    run.out
}

#[test]
fn a_right_answer_passes_however_it_is_spaced() {
    for answer in [
        "Bob 2 1 23 1 0\n",
        "Bob 2\r\n1 23\r\n1 0 ",
        "\n\tBob  2 1 23 1 0\n\n",
    ] {
        assert_eq!(
            check(SHORT_STICKS, answer, &[]).success(),
            "Right: Bob wins in 2 turns.\n"
        );
    }
    for answer in [FORMULA, &FORMULA.replace('\n', " ")] {
        assert_eq!(
            check(CHESS, answer, &[]).success(),
            "Right: 6 answers under the formula rule.\n"
        );
    }
}

#[test]
fn a_form_that_a_judge_would_refuse_is_wrong_and_passes_with_a_warning_when_loose() {
    let sticks =
        "BBAAABBABAABAABABAAABABB\n2\n000000100000000000011000\n000000001000101110000000\n";
    let headed = "Output 1\nAlice 9 1 4 1 21 1 12 1 14 0 11 1 17 0 9 1 23 0 15\n";
    let chess = "12 2 3\n2 1\n7 2\n1 4 1\n2 2\n1 11 2\n";
    for (problem, answer, remark) in [
        (sticks, headed, r#"line 1 has "Output" instead of "Alice""#),
        (
            SHORT_STICKS,
            "Bob 2 (1,23)(1,0)",
            r#"has "(1,23)(1,0)" instead of "1""#,
        ),
        (
            SHORT_STICKS,
            "Bob 2 ( 1, 23 ) 1 0",
            r#"has "(" instead of "1""#,
        ),
        (
            SHORT_STICKS,
            "Bob 02 1 23 1 0",
            r#"has "02" instead of "2""#,
        ),
        (
            chess,
            "# trying 4\nbob,alice,bob\n",
            r##"line 1 has "#" instead of "Bob""##,
        ),
        (
            chess,
            "Bob\nalice\nBob\n",
            r#"line 2 has "alice" instead of "Alice""#,
        ),
        (
            chess,
            "Bob\nAlice\nBob\n# done\n",
            r##"line 4 has "#" after the end"##,
        ),
        (
            chess,
            "Sample output:\nBob\nAlice\nBob\n",
            r#"line 1 has "Sample""#,
        ),
    ] {
        let lenient = check(problem, answer, &["--loose"]);
        assert_eq!(lenient.code, 0, "{answer}");
        assert_says(&lenient.out, "Right: ");
        assert_says(&lenient.err, "warning: a judge would refuse");
        assert_says(&lenient.err, remark);
        let strict = check(problem, answer, &[]);
        assert_eq!((strict.code, strict.err.as_str()), (1, ""), "{answer}");
        assert_says(&strict.out, remark);
        let substance = if problem == chess { "winners" } else { "moves" };
        assert_says(
            &strict.out,
            &format!("the {substance} are right, but the form is not"),
        );
    }
}

#[test]
fn the_last_of_strict_and_loose_counts() {
    for (options, code) in [
        ("--strict", 1),
        ("--loose --strict", 1),
        ("--strict --loose", 0),
        ("--loose --loose", 0),
        ("--strict --loose --strict", 1),
    ] {
        let options: Vec<&str> = options.split(' ').collect();
        assert_eq!(
            check(CHESS, FORMULA.to_lowercase(), &options).code,
            code,
            "{options:?}"
        );
    }
}

#[test]
fn a_misreading_is_named_exactly_when_a_plain_solver_with_it_gives_the_answer() {
    const MISREADINGS: [(&str, &str); 5] = [
        ("swapped-endings", "endings in the wrong order"),
        ("counterclockwise", "wrong direction"),
        ("no-empty-move", "skips the empty move"),
        ("merged-duplicates", "merges moves"),
        ("always-smallest", "always takes the smallest"),
    ];
    let mut shape = sticks::Shape::default();
    (shape.patterns, shape.places) = (1, 7..=12);
    let mut puzzles: Vec<String> = (0..8)
        .map(|seed| shape.puzzle(seed).unwrap().to_string())
        .collect();
    puzzles.push(include_str!("../cases/sticks/ends-on-empty-move.in").to_owned());
    puzzles.push(include_str!("../cases/sticks/symmetric-pattern.in").to_owned());

    let mut was_named = [false; MISREADINGS.len()];
    for puzzle in &puzzles {
        let right = planted::answer("sticks", "none", puzzle);
        let answers = MISREADINGS.map(|(bug, _)| planted::answer("sticks", bug, puzzle));
        for answer in answers.iter().filter(|&answer| *answer != right) {
            let printed = verdict_on_wrong(puzzle, answer);
            for (index, (bug, cause)) in MISREADINGS.iter().enumerate() {
                let is_named = printed.contains(cause);
                assert_eq!(
                    is_named,
                    answers[index] == *answer,
                    "{bug}\n{puzzle}{answer}{printed}"
                );
                was_named[index] |= is_named;
            }
        }
    }
    assert_eq!(was_named, [true; MISREADINGS.len()]);
}

#[test]
fn a_wrong_winner_is_shown_on_the_boards_before_and_after_with_the_changed_rows_marked() {
    let expected = "\
Wrong: wrong winner: after operation 1 (1 3 blue) the answer says Alice, but under the formula rule Bob wins.

Before operation 1, with * on the rows that it changes:
  cell  color  independent  nim value  binary
     1  red    leftmost       1-1 = 0      00
*    5  red    same color   5-1-1 = 3      11
     8  green  no
               nim sum              3      11
Under the formula rule Alice wins: the nim sum is 3.

After operation 1 (1 3 blue):
  cell  color  independent  nim value  binary
     1  red    leftmost       1-1 = 0       0
*    3  blue   no
*    5  red    no
     8  green  no
               nim sum              0       0
Under the formula rule Bob wins: the nim sum is 0.
The formula rule applies, because the judge of this layout uses it.
";
    assert_eq!(
        verdict_on_wrong("9 3 1\n1 red\n5 red\n8 green\n1 3 blue\n", "Alice"),
        expected
    );
}

#[test]
fn the_rule_comes_from_the_option_or_the_layout() {
    assert_says(
        &check(CHESS, PLAY, &["--rule", "play"]).success(),
        "under the play rule",
    );
    let answer = include_str!("../cases/chess/contest-layout.play.out");
    assert_says(
        &check(CONTEST, answer, &[]).success(),
        "under the play rule",
    );
}

#[test]
fn each_fault_of_a_sticks_answer_is_named() {
    for (answer, verdict) in [
        ("", "malformed: the answer is empty"),
        (
            "Carol 2 1 23 1 0",
            "malformed: line 1: \"Carol\" is not Alice or Bob",
        ),
        ("Bob", "malformed: line 1: the number of turns is missing"),
        (
            "Bob 2 1 23 1",
            "malformed: line 1: this pattern has no rotation",
        ),
        (
            "Bob 2 1( 23 1 )0",
            "malformed: line 1: the rotation \"(\" is not a whole number",
        ),
        (
            "Bob 2 (1 23 1 0)",
            "malformed: line 1: this parenthesis does not close after one pair",
        ),
        ("Bob 2 2 23 2 0", "malformed: line 1: there is no pattern 2"),
        (
            "Bob 2 1 23 1 0 0 0",
            "continues after the game's end: the game ends on turn 2",
        ),
        (
            "Bob 2 1 23",
            "stops before the game's end: the answer has 1 move, but the game goes on with (1,0)",
        ),
        ("Alice 2 1 23 1 0", "wrong winner: the moves are right"),
        ("Bob 3 1 23 1 0", "wrong length: the moves are right"),
        (
            "Alice 2 1 23 1 23",
            "worse move: on turn 2, Bob's (1,23) throws the win away",
        ),
    ] {
        let printed = verdict_on_wrong(SHORT_STICKS, answer);
        assert_says(&printed, &format!("Wrong: {verdict}"));
        assert_says(&printed, "The right answer is: Bob 2 1 23 1 0\n");
    }
}

#[test]
fn a_wrong_move_is_told_with_its_cost_or_the_right_pair_and_keeps_what_can_be_replayed() {
    let mut solver = Solver::new(&STICKS.parse().unwrap(), &Monitor::new());
    let endless = format!(
        "Alice 7 1 0 1 23 1 6 1 22 0 11 1 21 1 16{}",
        " 0 0".repeat(100)
    );
    for (answer, kind, turn, playable, phrase) in [
        (
            "Bob 8 0 0 0 2",
            "worse move:",
            0,
            2,
            "Alice's (0,0) throws the win away",
        ),
        (
            "Alice 5 1 0 1 6",
            "worse move:",
            1,
            2,
            "Bob's (1,6) loses 2 turns sooner",
        ),
        (
            "Alice 7 1 2",
            "breaks the tie-break:",
            0,
            1,
            "the winner takes the smallest pair, (1,0)",
        ),
        (
            "Alice 7 1 0 0 5",
            "breaks the tie-break:",
            1,
            2,
            "the loser takes the largest pair, (1,23)",
        ),
        (
            "Alice 7 1 0 1 23 1 x",
            "malformed:",
            2,
            2,
            "\"x\" is not a whole number",
        ),
        (
            &endless,
            "continues after the game's end:",
            7,
            7,
            "goes on with (0,0)",
        ),
    ] {
        let fault = solver.check(&answer.into()).unwrap().unwrap();
        assert_eq!(
            (fault.turn, fault.moves.len()),
            (turn, playable),
            "{answer}"
        );
        assert!(fault.to_string().starts_with(kind), "{fault}");
        assert_says(&fault.to_string(), phrase);
    }
}

#[test]
fn a_backfire_and_an_empty_move_are_named_and_turns_count_from_the_start() {
    let puzzle = "BAABBABBAAABBBABAABABABA\n1\n111110001111100011111000\n";
    let printed = verdict_on_wrong(puzzle, "Bob 2 0 23 0 2");
    assert_says(
        &printed,
        "(0,2) is a backfire: it knocks down Alice's last stick.",
    );
    assert_says(
        &printed,
        "With it Alice wins on turn 2; with (0,1), Bob wins on turn 3.",
    );
    assert_says(
        &verdict_on_wrong(SHORT_STICKS, "Alice 2 1 23 1 23"),
        "(1,23) is an empty move: it knocks nothing down.",
    );
}

#[test]
fn each_fault_of_a_chess_answer_is_named() {
    for (answer, verdict) in [
        (
            "Alice Alice Bob",
            "wrong winner: after operation 3 (1 2 2) the answer says Bob",
        ),
        (
            "Alice\nYes",
            "malformed at operation 2 (2 1): line 2: \"Yes\" is no winner",
        ),
        (
            "Alice Alice",
            "too few answers: 2 answers for 6 operations. None is given for operation 3",
        ),
        (
            &format!("{FORMULA}Bob"),
            "too many answers: 7 answers for 6 operations",
        ),
    ] {
        let printed = verdict_on_wrong(CHESS, answer);
        assert_says(&printed, &format!("Wrong: {verdict}"));
        assert!(!printed.contains("other rule"), "{printed}");
    }
}

#[test]
fn an_answer_under_the_other_rule_is_recognized() {
    let answer = include_str!("../cases/chess/contest-layout.formula.out");
    assert_says(
        &verdict_on_wrong(CONTEST, answer),
        "All the answers match the other rule, formula.",
    );
}

#[test]
fn a_match_with_the_other_rule_that_may_be_chance_is_not_mentioned() {
    // The formula names Bob after every operation here, and Alice wins the real game after every insert.
    let blinking = format!("3 1 40\n1 red\n{}", "1 3 blue\n2 3\n".repeat(20));
    for (problem, answer, rule) in [
        (CHESS, PLAY, "formula"),
        (&blinking, &"Bob\n".repeat(40), "play"),
    ] {
        let printed = check(problem, answer, &["--rule", rule]).out;
        assert_says(&printed, "Wrong: wrong winner");
        assert!(!printed.contains("other rule"), "{printed}");
    }
}

#[test]
fn a_large_board_is_shown_only_around_the_operation() {
    let pieces: String = (1..=100).map(|cell| format!("{cell} a\n")).collect();
    let printed = verdict_on_wrong(&format!("200 100 1\n{pieces}2 50\n"), "Bob");
    assert_says(&printed, "51-49-1 = 1");
    assert_says(&printed, "79 other pieces");
    let marked = printed.lines().filter(|line| line.starts_with('*'));
    assert_eq!(
        marked.count(),
        3,
        "cells 50 and 51 before, and 51 after:\n{printed}"
    );
}

#[test]
fn binary_output_is_a_wrong_answer_but_a_missing_file_is_a_refusal() {
    assert_says(
        &verdict_on_wrong(CHESS, b"Alice\0\0"),
        "Wrong: malformed: answer: this is binary data",
    );
    assert_says(
        &piped(&["check", "-", "absent.out"], CHESS).refusal(),
        "absent.out: cannot be read",
    );
    assert_says(
        &check("9 0 1\n2 4", "Bob", &[]).refusal(),
        "problem: line 2",
    );
    assert_says(
        &piped(&["check", "-", "-"], CHESS).refusal(),
        "only one of FILE and ANSWER",
    );
}
