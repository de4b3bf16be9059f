//! `solve` prints every known answer, byte for byte.

use std::fs;
use std::path::{Path, PathBuf};

use crate::run::piped;

fn inputs(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "in"))
        .collect();
    assert!(!inputs.is_empty(), "{folder} has no inputs");
    inputs
}

fn assert_solves(input: &Path, options: &[&str], answer_extension: &str) {
    let run = piped(&[&["solve", input.to_str().unwrap()], options].concat(), "");
    let answer = fs::read_to_string(input.with_extension(answer_extension)).unwrap();
    assert_eq!(
        (run.code, run.out),
        (0, answer),
        "{input:?} {options:?}: {}",
        run.err
    );
}

#[test]
fn every_sticks_case_gives_its_line() {
    inputs("tests/cases/sticks")
        .iter()
        .for_each(|input| assert_solves(input, &[], "out"));
}

#[test]
fn every_benchmark_puzzle_gives_its_line() {
    inputs("benches/puzzles")
        .iter()
        .for_each(|input| assert_solves(input, &[], "out"));
}

#[test]
fn every_chess_case_gives_its_winners_under_both_rules() {
    for input in inputs("tests/cases/chess") {
        assert_solves(&input, &["--rule", "formula"], "formula.out");
        assert_solves(&input, &["--rule", "play"], "play.out");
    }
}

#[test]
fn each_layout_defaults_to_the_rule_of_its_judge() {
    for input in inputs("tests/cases/chess") {
        let numbers_in_header = fs::read_to_string(&input)
            .unwrap()
            .lines()
            .next()
            .unwrap()
            .split(' ')
            .count();
        assert_solves(
            &input,
            &[],
            if numbers_in_header == 2 {
                "play.out"
            } else {
                "formula.out"
            },
        );
    }
}
