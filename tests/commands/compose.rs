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
fn a_seed_deals_the_board_that_it_always_has() {
    for (level, board) in [
        ("easy", "12 2 0\n2 tan\n7 pink\n"),
        ("medium", "14 4 0\n2 pink\n4 tan\n9 pink\n12 tan\n"),
        (
            "hard",
            "17 6 0\n2 tan\n4 pink\n8 tan\n9 tan\n14 tan\n16 pink\n",
        ),
    ] {
        let dealt = compose(&format!("--game chess --level {level} --seed 4"));
        assert_eq!(dealt.success(), format!("# rule: play\n{board}"));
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
fn a_system_that_refuses_threads_gets_an_error() {
    let mut command = command(&["compose"]);
    // No system has room for such a stack.
    command.env("RUST_MIN_STACK", (1_u64 << 60).to_string());
    assert_says(
        &crate::run::Run::from(command.output().unwrap()).refusal(),
        "cannot start a thread",
    );
}

/// What `analyze --json` says of a text.
fn analysis(input: &str) -> serde_json::Value {
    serde_json::from_str(&piped(&["analyze", "--json"], input).success()).unwrap()
}

#[test]
fn each_level_of_sticks_is_what_it_says() {
    for (level, seed) in ["easy", "medium", "hard"]
        .into_iter()
        .flat_map(|level| ["1", "2", "3"].map(|seed| (level, seed)))
    {
        let text = piped(&["compose", "--level", level, "--seed", seed], "").success();
        let (json, puzzle) = (analysis(&text), text.parse().unwrap());
        let openings = ringnim::sticks::Solver::new(&puzzle, &Default::default())
            .winning_openings()
            .unwrap();
        let turns = json["turns"].as_u64().unwrap();
        let is_as_said = match level {
            "easy" => json["plan"]["moves"]
                .as_array()
                .is_some_and(|plan| plan.len() <= 3),
            "medium" => openings == 1 && turns <= 5,
            _ => openings == 1 && turns >= 7,
        };
        assert!(json["winner"] == "Alice" && is_as_said, "{level}:\n{text}");
    }
}

#[test]
fn a_chess_board_is_for_the_real_game_and_alice_wins_it() {
    for (level, pieces) in [("easy", 2..=2), ("medium", 3..=5), ("hard", 6..=6)] {
        let text = piped(
            &[
                "compose", "--game", "chess", "--level", level, "--seed", "4",
            ],
            "",
        )
        .success();
        let json = analysis(&text);
        assert!(
            text.starts_with("# rule: play\n") && json["play"]["winner"] == "Alice",
            "{text}"
        );
        assert!(
            pieces.contains(&json["pieces"].as_array().unwrap().len()),
            "{text}"
        );
    }
}

#[test]
fn max_turns_bounds_the_line_and_wishes_that_do_not_go_together_are_refused() {
    let text = piped(
        &[
            "compose",
            "--min-turns",
            "4",
            "--max-turns",
            "4",
            "--seed",
            "1",
        ],
        "",
    )
    .success();
    assert_eq!(analysis(&text)["turns"], 4);
    for (wishes, cause) in [
        ("--min-turns 6 --max-turns 5", "at most 5 turns"),
        ("--max-turns 1", "no game ends within 1 turn"),
        ("--level easy --winner bob", "cannot be used with"),
        ("--game chess --patterns 2", "are for sticks"),
        ("--count 2", "--out"),
    ] {
        let arguments: Vec<&str> = ["compose"].into_iter().chain(wishes.split(' ')).collect();
        assert_says(&piped(&arguments, "").refusal(), cause);
    }
}

#[test]
fn out_adds_different_numbered_files_and_replaces_none() {
    let home = tempfile::tempdir().unwrap();
    let compose = |more: &[&str]| {
        let mut command =
            crate::run::command(&["compose", "--level", "easy", "--seed", "1", "--out", "week"]);
        crate::run::Run::from(command.args(more).current_dir(&home).output().unwrap()).success()
    };
    let read = |name: &str| std::fs::read_to_string(home.path().join(name)).unwrap();
    let names = compose(&["--count", "3"]);
    let texts: std::collections::HashSet<String> = names.lines().map(read).collect();
    assert_eq!(texts.len(), 3);
    let first = names.lines().next().unwrap();
    assert_eq!(
        read(first),
        piped(&["compose", "--level", "easy", "--seed", "1"], "").success() + "# exercise\n"
    );

    std::fs::write(home.path().join(first), "precious").unwrap();
    assert!(compose(&[]).ends_with("04-sticks-easy.in\n"));
    assert_eq!(read(first), "precious");
}

#[test]
fn out_writes_the_printed_problem_first_and_then_its_rule_and_the_mark_if_alice_wins() {
    let mut winners = std::collections::HashSet::new();
    let unwished = (1..=8).map(|seed| format!("--min-size 6 --seed {seed}"));
    let wished = [
        "--level medium",
        "--game chess",
        "--winner alice",
        "--winner bob",
    ]
    .map(|wish| format!("{wish} --seed 2"));
    for wishes in unwished.chain(wished) {
        let (printed, home) = (compose(&wishes).success(), tempfile::tempdir().unwrap());
        let mut command = command(&["compose", "--out", "."]);
        let run = command.args(wishes.split(' ')).current_dir(&home).output();
        let name = crate::run::Run::from(run.unwrap()).success();
        let written = std::fs::read_to_string(home.path().join(name.trim_end())).unwrap();

        let alice_wins = analysis(&written)["winner"] == "Alice";
        let mark = if alice_wins { "# exercise\n" } else { "" };
        let (problem, comments): (Vec<&str>, Vec<&str>) = printed
            .split_inclusive('\n')
            .partition(|line| !line.starts_with('#'));
        // A contest program stops reading before the first comment line.
        assert_eq!(
            written,
            problem.concat() + &comments.concat() + mark,
            "{wishes}"
        );
        assert_eq!(analysis(&written), analysis(&printed), "{wishes}");
        let is_exercise = |text: &str| ringnim::Problem::parse(&text.into()).unwrap().is_exercise();
        assert_eq!(
            (is_exercise(&written), is_exercise(&printed)),
            (alice_wins, false)
        );
        let handout = |text: &str| {
            let out = home.path().join("a.html");
            piped(
                &["export", "-", "--force", "-o", out.to_str().unwrap()],
                text,
            )
            .success();
            std::fs::read_to_string(out).unwrap()
        };
        assert!(handout(&written) == handout(&printed), "{wishes}");
        winners.insert(alice_wins);
    }
    assert_eq!(winners.len(), 2);
}
