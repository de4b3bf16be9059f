//! `analyze`, as text and as JSON.

use serde_json::{Value, json};

use crate::run::{CHESS, SHORT_STICKS, STICKS, assert_says, piped};

const DISAGREEMENT: &str = "3 1 1\n1 red\n1 3 blue\n";

fn analysis(input: &str, options: &[&str]) -> Value {
    serde_json::from_str(&piped(&[&["analyze", "--json"], options].concat(), input).success())
        .unwrap()
}

#[test]
fn sticks_json_values_every_move_with_the_optimal_one_first() {
    let json = analysis(STICKS, &[]);
    assert_eq!(
        [&json["winner"], &json["turns"], &json["mover"]],
        [&json!("Alice"), &json!(7), &json!("Alice")]
    );
    assert_eq!(
        json["line"],
        json!([[1, 0], [1, 23], [1, 6], [1, 22], [0, 11], [1, 21], [1, 16]])
    );
    assert_eq!(
        json["moves"][0],
        json!({"pattern": 1, "rotation": 0, "winner": "Alice", "turns": 7})
    );
    assert_eq!(json["moves"].as_array().unwrap().len(), 48);
}

#[test]
fn sticks_json_has_what_each_player_needs_and_the_winners_plan() {
    let json = analysis(STICKS, &[]);
    assert_eq!(json["needs"], json!({"Alice": 4, "Bob": 4}));
    let spares: Vec<u8> = (1..24).step_by(2).collect();
    assert_eq!(
        json["plan"],
        json!({"moves": [[1, 0], [1, 6], [1, 12], [1, 18]], "spares": spares})
    );

    let without_a_plan = analysis(include_str!("../cases/sticks/ends-with-both-down.in"), &[]);
    assert_eq!(without_a_plan.get("plan"), Some(&Value::Null));
}

#[test]
fn sticks_text_says_why_the_winner_wins() {
    let expected = "
Alice needs 4 moves to knock down her sticks, and Bob needs 4 for his.
Each needs 4 moves at the fastest, and Alice moves first.
  plan    (1,0) (1,6) (1,12) (1,18)
  spares  1 3 5 7 9 11 13 15 17 19 21 23

Alice's best move is (1,0). Alice now needs 3 moves, and Bob still needs 4.
";
    assert_says(&piped(&["analyze"], STICKS).success(), expected);
}

#[test]
fn a_system_that_refuses_the_tables_threads_gets_an_error() {
    const TIGHT_RACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/puzzles/triples-3.in");
    let mut command = crate::run::command(&["analyze", TIGHT_RACE]);
    // No system has room for such a stack.
    command.env("RUST_MIN_STACK", (1_u64 << 60).to_string());
    let run = crate::run::Run::from(command.output().unwrap());
    assert_says(&run.refusal(), "thread");
}

#[test]
fn after_takes_moves_in_any_notation_and_turns_count_from_there() {
    for after in ["1 23", "(1,23)", "Bob 2 1 23"] {
        let json = analysis(SHORT_STICKS, &["--after", after]);
        assert_eq!(json["mover"], "Bob");
        assert_eq!(
            json["moves"][0],
            json!({"pattern": 1, "rotation": 0, "winner": "Bob", "turns": 1})
        );
    }
}

#[test]
fn a_finished_game_has_a_winner_and_no_moves() {
    let json = analysis(SHORT_STICKS, &["--after", "1 23 1 0"]);
    assert_eq!(
        [&json["winner"], &json["turns"], &json["moves"]],
        [&json!("Bob"), &json!(0), &json!([])]
    );
    assert_says(
        &piped(&["analyze", "--after", "1 23 1 0"], SHORT_STICKS).success(),
        "The game is over: Bob has won.",
    );
}

#[test]
fn moves_that_cannot_be_played_are_refused() {
    for (input, after, cause) in [
        (
            SHORT_STICKS,
            "2 0",
            "--after: line 1: there is no pattern 2",
        ),
        (SHORT_STICKS, "1 24", "there is no rotation 24"),
        (SHORT_STICKS, "1 23 1", "this pattern has no rotation"),
        (SHORT_STICKS, "1 23 1 0 0 0", "the game is already over"),
        (CHESS, "1 0", "this is a chess script"),
    ] {
        assert_says(
            &piped(&["analyze", "--after", after], input).refusal(),
            cause,
        );
    }
}

#[test]
fn sticks_text_shows_the_ring_the_line_and_the_ranked_moves() {
    let text = piped(&["analyze", "--after", "1 0"], STICKS).success();
    for stick in 0..24 {
        let letter = if [0, 2, 22].contains(&stick) {
            'a'
        } else {
            ['A', 'B'][stick % 2]
        };
        assert!(
            text.split_whitespace()
                .any(|word| word == format!("{stick}{letter}")),
            "stick {stick} in:\n{text}"
        );
    }
    assert_says(
        &text,
        "Bob to move. Alice wins in 6 turns: (1,23) (1,6) (1,22) (0,11) (1,21) (1,16)\n",
    );
    assert_says(
        &text,
        "knocks down\n  (1,23)     Alice       6  1 21 23   loses to (1,6)\n",
    );
    assert!(
        text.ends_with("  (1,0)      Alice       1  nothing (empty move)\n"),
        "{text}"
    );
}

#[test]
fn chess_json_has_the_pieces_both_verdicts_and_a_winning_move() {
    let expected = json!({
        "rule": "formula",
        "winner": "Bob",
        "cells": 3,
        "pieces": [
            {"cell": 1, "color": "red", "gap": 0, "independent": true, "counted": true},
            {"cell": 3, "color": "blue", "gap": 1, "independent": false, "counted": true},
        ],
        "formula": {"nim_sum": 0, "winner": "Bob"},
        "play": {"nim_sum": 1, "winner": "Alice", "winning_move": {"cell": 3, "distance": 1}},
    });
    assert_eq!(analysis(DISAGREEMENT, &[]), expected);
    assert_eq!(
        analysis(CHESS, &[])["play"],
        json!({"nim_sum": 0, "winner": "Bob", "winning_move": null})
    );
}

#[test]
fn step_picks_the_board_after_that_operation() {
    assert_eq!(
        analysis(DISAGREEMENT, &["--step", "0"])["pieces"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert_eq!(analysis(CHESS, &["--step", "6"]), analysis(CHESS, &[]));
    let text = piped(&["analyze", "--step", "1"], CHESS).success();
    assert!(
        text.starts_with("After operation 1 (1 3 1): 10 cells, 3 pieces\n"),
        "{text}"
    );
    for (input, cause) in [
        (CHESS, "no step 7: the script has 6 operations"),
        (SHORT_STICKS, "this is a sticks puzzle"),
    ] {
        assert_says(&piped(&["analyze", "--step", "7"], input).refusal(), cause);
    }
}

#[test]
fn the_text_of_a_large_board_is_cut_around_the_operation_and_its_json_is_whole() {
    let pieces: String = (1..=1000).map(|cell| format!("{cell} a\n")).collect();
    let script = format!("2000 1000 2\n{pieces}2 500\n1 2000 a\n");
    for (step, cell, row) in [
        ("0", 1, "50-49-1 = 0"),
        ("1", 500, "501-499-1 = 1"),
        ("2", 2000, "952-951-1 = 0"),
    ] {
        let text = piped(&["analyze", "--step", step], &script).success();
        assert_says(
            &text,
            &format!("Only the 50 pieces around cell {cell} are listed"),
        );
        assert_says(&text, row);
        assert!(text.lines().count() < 120, "{text}");
    }
    assert_eq!(
        analysis(&script, &[])["pieces"].as_array().unwrap().len(),
        1000
    );
}

#[test]
fn chess_text_works_out_both_rules() {
    let expected = "\
3 cells, 2 pieces
Bob wins. The formula rule applies, because the judge of this layout uses it.

  cell  color  independent  nim value  binary
     1  red    leftmost       1-1 = 0       0
     3  blue   no
               nim sum              0       0
Under the formula rule Bob wins: the nim sum is 0.

  cell  color  counted if odd  nim value  binary
     1  red    1st from right    1-1 = 0       0
     3  blue   1st from right  3-1-1 = 1       1
               nim sum                 1       1
Under the play rule Alice wins: the nim sum is 1.

Played out, Alice wins by sliding 3 to 2.
";
    assert_eq!(piped(&["analyze"], DISAGREEMENT).success(), expected);
}

#[test]
fn a_winner_alone_is_no_line_to_play() {
    assert_says(
        &piped(&["analyze", "--after", "Alice"], SHORT_STICKS).refusal(),
        "the number of turns is missing",
    );
}

const ONE_OPENING: &str = include_str!("../inputs/proofs/one-opening.in");

#[test]
fn sticks_json_has_defenses_only_where_it_has_no_plan_and_a_proof_only_on_request() {
    let planned = analysis(STICKS, &[]);
    assert_eq!(planned.get("defenses"), Some(&Value::Null));
    assert_eq!(planned.get("proof"), None);

    let needle = analysis(
        include_str!("../../assets/sticks/needle.study"),
        &["--proof"],
    );
    assert_eq!(
        needle["defenses"][0],
        json!({"replies": [[0, 7], [0, 8], [1, 8]], "answer": [0, 18]})
    );
    assert_eq!(
        needle["defenses"][1],
        json!({"replies": [[1, 16]], "answer": null})
    );
    assert_eq!(needle["defenses"][2]["answer"], json!([1, 8]));
    assert_eq!(
        needle["proof"]["answers"][0],
        json!({"down": [], "move": [1, 16]})
    );

    let one_plan = json!({"plans": [planned["plan"]["moves"]], "answers": []});
    assert_eq!(analysis(STICKS, &["--proof"])["proof"], one_plan);
    let finished = analysis(SHORT_STICKS, &["--proof", "--after", "1 23 1 0"]);
    assert_eq!(finished["proof"], json!({"plans": [], "answers": []}));
}

#[test]
fn the_only_winning_move_gets_a_table_and_a_blunder_its_refutation() {
    let text = piped(&["analyze"], ONE_OPENING).success();
    let table = "
After pattern 2 at 0, whatever Bob plays, Alice has an answer.
  If Bob plays                then Alice
  (1,5) (1,8) (1,13) (1,23)   plays (1,6)
  (0,4) (2,0)                 has won
  any of the other 66         plays (1,5)
";
    assert_says(&text, table);
    let row = text.lines().find(|line| line.starts_with("  (1,0) "));
    assert!(row.unwrap().ends_with("loses to (0,8)"), "{text}");

    let after = piped(&["analyze", "--after", "1 0"], ONE_OPENING).success();
    assert_says(
        &after,
        "Alice's (1,0) loses to (0,8), where (2,0) would have won.",
    );
    assert_says(&after, "Bob to move. Bob wins");
}

#[test]
fn a_proof_is_printed_as_indented_text() {
    let text = piped(&["analyze", "--proof"], ONE_OPENING).success();
    insta::assert_snapshot!(text.split_once("are down.\n\n").unwrap().1);
    let one_plan = piped(&["analyze", "--proof"], STICKS).success();
    assert!(
        one_plan.ends_with("\nAlice's plan is (1,0) (1,6) (1,12) (1,18).\n"),
        "{one_plan}"
    );
}

#[test]
fn a_long_proof_refers_only_to_tables_that_it_has_printed() {
    let text = piped(
        &["analyze", "--proof"],
        include_str!("../inputs/proofs/deep-proof.in"),
    )
    .success();
    let text = text.split_whitespace().collect::<Vec<&str>>().join(" ");
    let references: Vec<(usize, &str)> = text.match_indices("as under ").collect();
    assert!(!references.is_empty());
    for (at, words) in references {
        let table = text[at + words.len()..]
            .split_inclusive(']')
            .next()
            .unwrap();
        assert!(text[..at].contains(&format!("). {table}")), "{table}");
    }
}

#[test]
fn a_proof_that_is_too_large_is_refused_and_so_is_one_of_chess() {
    let too_large = include_str!("../inputs/proofs/too-large.in");
    assert_says(
        &piped(&["analyze", "--proof"], too_large).refusal(),
        "over 5000 plans and answers",
    );
    assert_says(
        &piped(&["analyze", "--proof"], CHESS).refusal(),
        "this is a chess script",
    );
}
