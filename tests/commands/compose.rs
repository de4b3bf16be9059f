//! `ringnim compose`.

use crate::run::{assert_says, command, piped};

fn compose(wishes: &str) -> crate::run::Run {
    let arguments: Vec<&str> = ["compose"].into_iter().chain(wishes.split(' ')).collect();
    piped(&arguments, "")
}

#[test]
fn the_puzzle_has_the_wished_winner_length_and_sizes() {
    let wishes =
        "--winner Bob --min-turns 6 --alice 11 --patterns 2 --min-size 4 --max-size 5 --seed 1";
    let puzzle = compose(wishes).success();
    let lines: Vec<&str> = puzzle.lines().collect();
    assert_eq!((lines[0].matches('A').count(), lines[1]), (11, "2"));
    let has_size = |pattern: &&str| (4..=5).contains(&pattern.matches('1').count());
    assert!(lines[2..].iter().all(has_size), "{puzzle}");
    let answer = piped(&["solve"], &puzzle).success();
    let words: Vec<&str> = answer.split(' ').collect();
    assert!(words[0] == "Bob" && words[1].parse::<u8>().unwrap() >= 6);
}

/// What a seed composes is a promise, so the entries of the fixture must never change.
#[test]
fn a_seed_composes_what_it_always_has_on_any_number_of_threads() {
    let promised = include_str!("../fixtures/composed.txt");
    for (entry, threads) in promised.split("\n\n").zip(["1", "3"].iter().cycle()) {
        let (wishes, puzzle) = entry.split_once('\n').unwrap();
        let mut command = command(&["compose", "--seconds", "600"]);
        command
            .args(wishes.split(' '))
            .env("RAYON_NUM_THREADS", threads);
        let composed = crate::run::Run::from(command.output().unwrap()).success();
        assert_eq!(composed.trim_end(), puzzle.trim_end(), "{wishes}");
    }
}

#[test]
fn wishes_that_cannot_be_met_are_refused_with_their_cause() {
    for (wishes, cause) in [
        ("--winner bob --openings 1", "Bob cannot win if Alice has"),
        ("--winner alice --min-turns 22", "at most 21 turns"),
        ("--ending empty --max-size 1", "a multiple of 2 or 3"),
        ("--min-size 5 --max-size 4", "is more than --max-size"),
        ("--seconds 0", "seconds above 0"),
        ("--seconds nan", "seconds above 0"),
        ("--seconds 1e300", "seconds above 0"),
    ] {
        assert_says(&compose(wishes).refusal(), cause);
    }
}

#[test]
fn when_time_runs_out_it_exits_with_1_and_shows_the_nearest_puzzle() {
    let run = compose("--min-size 12 --min-turns 12 --seed 1 --seconds 1.5");
    assert_eq!((run.code, run.out.as_str()), (1, ""));
    assert_says(&run.err, "found no such puzzle in 1.5 s");
    let (_, nearest) = run.err.split_once("This one came nearest. ").unwrap();
    let (facts, puzzle) = nearest.split_once('\n').unwrap();
    let answer = piped(&["solve"], puzzle).success();
    let words: Vec<&str> = answer.split(' ').collect();
    assert!(facts.starts_with(&format!("{} wins in {} turn", words[0], words[1])));
}

#[test]
fn it_composes_and_keeps_its_time_limit_where_no_thread_can_start() {
    let without_threads = |wishes: &str| {
        let mut command = command(&["compose"]);
        // No system has room for such a stack.
        command.env("RUST_MIN_STACK", (1_u64 << 60).to_string());
        crate::run::Run::from(command.args(wishes.split(' ')).output().unwrap())
    };
    let wishes = "--min-turns 5 --seed 1";
    assert_eq!(without_threads(wishes).success(), compose(wishes).success());
    let run = without_threads("--min-size 12 --min-turns 12 --seed 1 --seconds 0.2");
    assert_eq!(run.code, 1);
    assert_says(&run.err, "found no such puzzle in 0.2 s");
}
