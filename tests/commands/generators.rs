//! The commands that read no input: `random`, `completions` and `--help`.

use ringnim::Player;
use ringnim::chess::{Layout, Script};
use ringnim::sticks::Puzzle;

use crate::run::{Run, assert_says, piped};

fn run(command_line: &str) -> Run {
    piped(&command_line.split(' ').collect::<Vec<_>>(), "")
}

#[test]
fn a_seed_always_gives_the_same_input() {
    let sticks = "AABABAABBABBBAAABBABABBA\n3\n\
        010001001000010000000000\n000001000001000000000100\n000011000000011001000000\n";
    assert_eq!(run("random sticks --seed 7").success(), sticks);
    assert_eq!(
        run("random chess --seed 7 --operations 3").success(),
        "12 4 3\n3 3\n7 3\n4 1\n1 3\n2 7\n2 3\n2 1\n"
    );
}

#[test]
fn a_seed_gives_the_same_input_on_boards_that_fill_up_and_on_huge_ones() {
    for (options, script) in [
        (
            "--cells 2 --pieces 1 --operations 8 --contest",
            "2 1\n1 2\n8\n2 1\n1 2 3\n2 2\n1 2 2\n1 1 3\n2 1\n1 1 3\n2 2\n",
        ),
        (
            "--cells 1000000000000 --pieces 1 --operations 3 --colors 1000",
            "1000000000000 1 3\n316914509512 582\n2 316914509512\n1 856673135559 672\n2 856673135559\n",
        ),
    ] {
        assert_eq!(
            run(&format!("random chess --seed 3 {options}")).success(),
            script
        );
    }
}

#[test]
fn a_balanced_script_gives_each_player_a_quarter_of_every_stretch_and_is_not_predictable() {
    for sizes in [
        "--cells 1000000000 --pieces 2000",
        "--cells 1000000000000000000 --pieces 100 --colors 1",
        "--cells 1000000000 --pieces 500 --colors 1000000000",
        "--cells 500 --pieces 500 --colors 1000000000",
        "--cells 1000 --pieces 0",
        "--cells 3 --pieces 1",
    ] {
        for layout in ["", " --contest"] {
            let options =
                format!("random chess --balanced --seed 1 --operations 600 {sizes}{layout}");
            let script: Script = run(&options).success().parse().unwrap();
            let winners = script.winners(script.layout().rule());
            assert_eq!(winners.len(), 600);
            for stretch in winners.chunks(100) {
                let bobs = stretch
                    .iter()
                    .filter(|&&winner| winner == Player::Bob)
                    .count();
                assert!((25..=75).contains(&bobs), "{bobs} in {options}");
            }
            let changes = winners.windows(2).filter(|pair| pair[0] != pair[1]).count();
            assert!((120..=540).contains(&changes), "{changes} in {options}");
        }
    }
}

#[test]
fn even_the_shortest_balanced_scripts_have_both_winners() {
    for cells in [2, 5, 1_000_000] {
        for (pieces, operations) in [(0, 2), (1, 3), (2, 2), (2, 4)] {
            let options = format!("--cells {cells} --pieces {pieces} --operations {operations}");
            let script: Script = run(&format!("random chess --balanced --seed 1 {options}"))
                .success()
                .parse()
                .unwrap();
            let winners = script.winners(script.layout().rule());
            assert!(
                winners.contains(&Player::Alice) && winners.contains(&Player::Bob),
                "{options}"
            );
            assert_eq!(script.pieces().len(), pieces);
        }
    }
}

#[test]
fn without_a_seed_each_input_is_new() {
    assert_ne!(run("random chess").success(), run("random chess").success());
}

#[test]
fn a_random_puzzle_has_the_sizes_asked_for() {
    for (options, sizes) in [
        ("--min-size 3 --max-size 4", 3..=4),
        ("--max-size 1", 1..=1),
        ("--min-size 24", 24..=24),
    ] {
        let puzzle: Puzzle = run(&format!(
            "random sticks --seed 1 --patterns 50 --alice 23 {options}"
        ))
        .success()
        .parse()
        .unwrap();
        assert_eq!(
            (puzzle.patterns().len(), puzzle.owned(Player::Alice).len()),
            (50, 23)
        );
        assert!(
            puzzle
                .patterns()
                .iter()
                .all(|pattern| sizes.contains(&pattern.len())),
            "{options}"
        );
    }
}

#[test]
fn a_random_script_has_the_sizes_asked_for() {
    for (options, cells, pieces, layout) in [
        ("--cells 1", 1, 1, Layout::Standard),
        ("--pieces 100 --colors 1", 300, 100, Layout::Standard),
        (
            "--cells 1000000000000000000 --pieces 0 --contest",
            10u64.pow(18),
            0,
            Layout::Contest,
        ),
    ] {
        let script: Script = run(&format!("random chess --seed 1 --operations 50 {options}"))
            .success()
            .parse()
            .unwrap();
        let board = script.board_after(0);
        assert_eq!(
            (board.cells(), board.piece_count(), script.layout()),
            (cells, pieces, layout)
        );
        assert_eq!(script.last_step(), 50);
    }
}

#[test]
fn impossible_sizes_are_refused() {
    for (options, cause) in [
        ("sticks --patterns 0", "1..=10000"),
        ("sticks --patterns 10001", "1..=10000"),
        (
            "sticks --min-size 5 --max-size 4",
            "--min-size 5 is more than --max-size 4",
        ),
        ("sticks --alice 24", "1..=23"),
        (
            "chess --cells 3 --pieces 4",
            "4 pieces do not fit on 3 cells",
        ),
        ("chess --cells 1 --balanced", "at least 2 cells"),
        ("chess --cells 0", "from 1 to 10^18 cells"),
        (
            "chess --operations 18446744073709551615",
            "more than the limit",
        ),
    ] {
        assert_says(&run(&format!("random {options}")).refusal(), cause);
    }
}

#[test]
fn completions_know_the_commands_and_options_in_every_shell() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = run(&format!("completions {shell}")).success();
        ["analyze", "max-size"]
            .iter()
            .for_each(|word| assert_says(&script, word));
    }
    assert_says(&run("completions dos").refusal(), "bash");
}

#[test]
fn every_help_has_an_example_of_its_own_command() {
    for command in [
        "solve",
        "analyze",
        "check",
        "random",
        "random sticks",
        "random chess",
        "stress",
        "completions",
    ] {
        let help = run(&format!("{command} --help")).success();
        assert_says(
            help.split_once("\nExample").unwrap_or_default().1,
            &format!("  ringnim {command} "),
        );
    }
}

#[test]
fn a_script_too_large_to_read_back_is_not_made() {
    let arguments = "random chess --cells 1000000000000000000 --pieces 10000000 --operations 0 --colors 100000000";
    assert_says(
        &piped(&arguments.split(' ').collect::<Vec<_>>(), "").refusal(),
        "256 MiB",
    );
}

/// It is long enough to be cut into several blocks, buckets and parts. Bob wins often, so a wrong nim sum would show.
#[test]
fn a_long_balanced_script_is_solved_as_a_board_steps_through_it() {
    for layout in ["", " --contest"] {
        let sizes = "--cells 1000000000 --pieces 50000 --operations 25000 --colors 20";
        let text = run(&format!("random chess --balanced --seed 1 {sizes}{layout}")).success();
        let script: Script = text.parse().unwrap();
        let (mut board, mut stepped) = (script.board_after(0), String::new());
        for operation in script.operations() {
            board.apply(operation).unwrap();
            stepped += &format!("{}\n", board.winner(script.rule()));
        }
        assert!(piped(&["solve"], &text).success() == stepped, "{layout}");
    }
}
