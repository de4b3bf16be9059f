//! Whatever the bytes, a reader refuses them safely or reads something that it can print and read again.

use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use ringnim::Problem;
use ringnim::chess::{self, Layout, Rule, Script};
use ringnim::sticks::{self, Monitor, Position, Puzzle, Solver, Study};
use ringnim::text::Text;

use crate::run::{CHESS, CONTEST, SHORT_STICKS, STUDY};

const COMMENTED: &str = include_str!("../fixtures/study-v2.txt");
const PAGE: &str = include_str!("../inputs/chess-in-a-page.in");
const ONE_LINE: &str = include_str!("../inputs/chess-one-line.in");

/// What mutations put in, besides arbitrary bytes.
const SCRAPS: &[&str] = &[
    "",
    "\n",
    "\r",
    " ",
    ",",
    ";",
    "#",
    "-",
    "+",
    "(",
    ")",
    "0",
    "1",
    "2",
    "24",
    ",000",
    "18446744073709551615",
    "A",
    "Bob",
    "line",
    "place",
    "\x1b",
    "\x1a",
    "红",
    "\u{a0}",
    "\u{feff}",
    "\u{301}",
    "```",
];

static PUZZLE: LazyLock<Puzzle> = LazyLock::new(|| SHORT_STICKS.parse().unwrap());

/// Arbitrary bytes, or one of the samples with a few short runs replaced, in UTF-8 or UTF-16.
fn bytes(samples: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let scrap = prop_oneof![9 => select(SCRAPS).prop_map(Vec::from), 1 => vec(any::<u8>(), 1..3)];
    let mutated = (
        select(samples),
        vec((any::<Index>(), 0..4usize, scrap), 0..4),
    )
        .prop_map(|(sample, edits)| {
            let mut bytes = Vec::from(sample);
            for (at, length, scrap) in edits {
                let start = at.index(bytes.len() + 1);
                bytes.splice(start..bytes.len().min(start + length), scrap);
            }
            bytes
        });
    let widened = |bytes: Vec<u8>| {
        [0xff, 0xfe]
            .into_iter()
            .chain(bytes.into_iter().flat_map(|byte| [byte, 0]))
            .collect()
    };
    prop_oneof![1 => vec(any::<u8>(), 0..60), 8 => mutated.clone(), 1 => mutated.prop_map(widened)]
}

fn text(samples: &'static [&'static str]) -> impl Strategy<Value = Text> {
    bytes(samples).prop_map(|bytes| Text::from(&*String::from_utf8_lossy(&bytes)))
}

fn assert_safe_to_print(message: impl ToString) {
    let message = message.to_string();
    assert!(
        !message.contains(|c: char| c.is_control() && c != '\n'),
        "{message:?}"
    );
}

/// `==` ignores titles and `#` lines, so the written text is compared too.
fn assert_reads_back(problem: Problem) {
    let written = problem.to_string();
    let again = Text::decode(written.clone().into()).and_then(|text| Problem::parse(&text));
    assert_eq!(again.as_ref().map(Problem::to_string), Ok(written));
    assert_eq!(again, Ok(problem));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_file_is_refused_or_reads_back(bytes in bytes(&[SHORT_STICKS, STUDY, COMMENTED, CHESS, CONTEST, PAGE, ONE_LINE])) {
        match Text::decode(bytes).and_then(|text| Problem::read(&text)) {
            Ok(reading) => {
                reading.warnings.iter().for_each(assert_safe_to_print);
                assert_reads_back(reading.problem);
            }
            Err(error) => assert_safe_to_print(error),
        }
    }

    #[test]
    fn typed_operations_are_refused_or_legal(text in text(&["1 3 red\n2 3", "+3 a\n-1", "insert 2 b\ndelete 5"])) {
        let mut board = CHESS.parse::<Script>().unwrap().board_after(0);
        match board.parse_operations(&text) {
            Ok(operations) => prop_assert!(operations.iter().all(|operation| board.apply(operation).is_ok())),
            Err(error) => assert_safe_to_print(error),
        }
    }

    #[test]
    fn typed_moves_are_refused_or_legal(text in text(&["Bob 2 1 23 1 0", "(1,23) (1,0)", "0 5"])) {
        match PUZZLE.parse_moves(Position::START, &text) {
            Ok(moves) => prop_assert!(PUZZLE.replay(&moves).is_ok()),
            Err(error) => assert_safe_to_print(error),
        }
    }

    #[test]
    fn a_sticks_answer_is_the_optimal_line_or_has_a_fault_that_replays(text in text(&["Bob 2 1 23 1 0"])) {
        let mut solver = Solver::new(&PUZZLE, &Monitor::new());
        if let Some(fault) = solver.check(&text).unwrap() {
            prop_assert!(fault.turn <= fault.moves.len() && PUZZLE.replay(&fault.moves).is_ok());
            assert_safe_to_print(fault);
        } else {
            prop_assert_eq!(PUZZLE.parse_moves(Position::START, &text), Ok(solver.line(Position::START).unwrap().moves));
        }
    }

    #[test]
    fn a_fault_in_a_chess_answer_lies_within_the_script(text in text(&["Alice\nAlice\nAlice\nAlice\nAlice\nBob\n"])) {
        // The rules differ on the first operation, so no answer is right under both.
        let script = CHESS.parse().unwrap();
        let faults: Vec<_> = Rule::BOTH.into_iter().filter_map(|rule| chess::check(&script, rule, &text)).collect();
        prop_assert!(!faults.is_empty() && faults.iter().all(|fault| (1..=6).contains(&fault.operation)));
        faults.iter().for_each(assert_safe_to_print);
    }

    #[test]
    fn a_random_script_reads_back(seed: u64, cells in 1..20u64, pieces in 0..20u64, operations in 0..20u64, contest: bool) {
        let mut shape = chess::Shape::default();
        (shape.cells, shape.pieces, shape.operations) = (cells, pieces.min(cells), operations);
        shape.layout = if contest { Layout::Contest } else { Layout::Standard };
        assert_reads_back(Problem::Chess(shape.script(seed).unwrap()));
    }

    #[test]
    fn reading_lines_gives_the_study_that_following_them_does(lines in vec(vec(0..3usize, 0..4), 1..10), place: Index) {
        // One stick falls on each turn, so none of these short lines ends the game.
        let puzzle: Puzzle = "ABABABABABABABABABABABAB 1 100000000000000000000000".parse().unwrap();
        let pairs: Vec<_> = puzzle.moves().collect();
        let mut text = format!("ringnim study 1\n{puzzle}");
        let (mut study, mut places) = (Study::new(puzzle), Vec::new());
        for choices in &lines {
            let moves: Vec<_> = choices.iter().enumerate().map(|(turn, choice)| pairs[3 * turn + choice]).collect();
            let written: Vec<_> = moves.iter().map(|pair| format!("0 {}", pair.rotation.places())).collect();
            text += &format!("line {}\n", written.join(" "));
            study.follow(&moves).unwrap();
            places.push(moves);
        }
        let moves = &places[place.index(places.len())];
        let turn = moves.len();
        study.enter(moves);
        text += &format!("place {} {turn}", place.index(places.len()));
        prop_assert_eq!(Problem::parse(&text.as_str().into()), Ok(Problem::Sticks(study)));
    }

    #[test]
    fn a_study_reads_back_after_any_edits(
        seed: u64,
        edits in vec((0..6, vec(0..3usize, 0..4)), 0..12),
        words in vec(select(SCRAPS), 0..5).prop_map(|scraps| scraps.concat()),
    ) {
        let puzzle = sticks::Shape::default().puzzle(seed).unwrap();
        let (pairs, mut study) = (puzzle.moves().step_by(25).collect::<Vec<_>>(), Study::new(puzzle));
        for (edit, choices) in edits {
            let moves: Vec<_> = choices.iter().map(|&choice| pairs[choice]).collect();
            let legal = study.puzzle().replay(&moves).is_ok();
            match edit {
                0 => _ = study.prune(),
                1 => study.promote(),
                2 => study.set_comment(&words),
                3 => study.set_title(&words),
                _ => prop_assert_eq!(study.follow(&moves).is_ok(), legal),
            }
        }
        assert_reads_back(Problem::Sticks(study));
    }
}
