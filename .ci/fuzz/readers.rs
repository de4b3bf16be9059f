//! Feeds arbitrary bytes to every reader of the library. Nothing may panic, no message may hold a control character,
//! and whatever is accepted must be written and read back as itself, with its title and comments.
//!
//! It needs a C++ compiler for libFuzzer. This runs for ten minutes on x86-64 Linux:
//!
//! ```sh
//! export RUSTFLAGS="-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 -Coverflow-checks \
//!   -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
//!   -Cllvm-args=-sanitizer-coverage-trace-compares"
//! mkdir -p .ci/fuzz/corpus
//! cargo run --release --manifest-path .ci/fuzz/Cargo.toml --target x86_64-unknown-linux-gnu -- \
//!   .ci/fuzz/corpus tests/inputs tests/fixtures assets -max_len=600 -max_total_time=600
//! ```
#![no_main]

use ringnim::Problem;
use ringnim::chess::{self, Rule, Script};
use ringnim::sticks::{Answer, Position, Puzzle, Study};
use ringnim::text::Text;

const PUZZLE: &str = include_str!("../../tests/cases/sticks/sample-1.in");
const SCRIPT: &str = include_str!("../../tests/cases/chess/sample.in");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Text::decode(bytes.to_vec()) {
        Ok(text) => {
            read_problem(&text);
            read_lists(&text);
        }
        Err(error) => assert_printable(error),
    }
    write_words(&String::from_utf8_lossy(bytes));
});

fn read_problem(text: &Text) {
    match Problem::read(text) {
        Ok(reading) => {
            reading.warnings.iter().for_each(assert_printable);
            assert_reads_back(&reading.problem);
        }
        Err(error) => {
            assert_printable(error);
            Problem::resembles(text);
        }
    }
}

/// Reads the text as moves, as operations, and as the answer to each game.
fn read_lists(text: &Text) {
    let puzzle: Puzzle = PUZZLE.parse().unwrap();
    let script: Script = SCRIPT.parse().unwrap();
    let errors = [
        puzzle.parse_moves(Position::START, text).err(),
        Answer::parse(&puzzle, text).err(),
        script.board_after(0).parse_operations(text).err(),
    ];
    errors.iter().flatten().for_each(assert_printable);
    if let Some(fault) = chess::check(&script, Rule::Play, text) {
        assert_printable(fault);
    }
}

/// Uses the text as a study's title and as its comments.
fn write_words(words: &str) {
    let mut study = Study::new(PUZZLE.parse().unwrap());
    let opening: Vec<_> = study.puzzle().moves().take(1).collect();
    study.set_title(words);
    study.set_comment(words);
    study.follow(&opening).unwrap();
    study.set_comment(words);
    assert_reads_back(&Problem::Sticks(study));
}

fn assert_reads_back(problem: &Problem) {
    let written = problem.to_string();
    let again = Problem::parse(&Text::decode(written.clone().into()).unwrap()).unwrap();
    assert_eq!((&again, again.to_string()), (problem, written));
}

fn assert_printable(message: impl ToString) {
    let message = message.to_string();
    assert!(!message.contains(|c: char| c.is_control() && c != '\n'));
}
