//! Studies: the saved format, and the tree of variations.

use ringnim::Problem;
use ringnim::sticks::{IllegalMove, Move, Position, Rotation, Study};

use crate::run::{STICKS, STUDY, solve};

/// Line 0 is optimal. Line 1 leaves it after one move, line 2 at once, and line 3 leaves line 1 after two.
fn fixture() -> Study {
    match Problem::parse(&STUDY.into()).unwrap() {
        Problem::Sticks(study) => study,
        other => panic!("not a study: {other}"),
    }
}

fn moves(pairs: &str) -> Vec<Move> {
    fixture()
        .puzzle()
        .parse_moves(Position::START, &pairs.into())
        .unwrap()
}

fn place(study: &Study) -> (usize, usize) {
    (study.current(), study.turn())
}

#[test]
fn a_study_of_format_version_1_opens_whole() {
    let study = fixture();
    assert_eq!(study.puzzle(), &STICKS.parse().unwrap());
    assert_eq!(
        study.lines().iter().map(Vec::len).collect::<Vec<_>>(),
        [7, 7, 8, 3]
    );
    assert_eq!([0, 1, 2, 3].map(|line| study.fork(line)), [0, 1, 0, 2]);
    assert_eq!(place(&study), (1, 2));
    assert_eq!(study.to_string(), STUDY);
}

#[test]
fn solve_takes_a_study_for_its_puzzle() {
    assert_eq!(solve(STUDY).success(), solve(STICKS).success());
}

#[test]
fn a_study_cut_short_anywhere_is_refused() {
    for length in 0..STUDY.trim_end().len() {
        assert!(
            Problem::parse(&STUDY[..length].into()).is_err(),
            "{}",
            &STUDY[..length]
        );
    }
}

#[test]
fn following_known_moves_adds_no_line_and_prefers_the_current_one() {
    let mut study = fixture();
    for (pairs, reached) in [
        ("1 0", (1, 1)),
        ("0 0 0 2", (2, 2)),
        ("1 0", (0, 1)),
        ("1 0 0 5 0 5", (3, 3)),
    ] {
        study.follow(&moves(pairs)).unwrap();
        assert_eq!(
            (place(&study), study.lines()),
            (reached, fixture().lines()),
            "{pairs}"
        );
    }
}

#[test]
fn following_new_moves_branches_once_and_then_extends_the_branch() {
    let mut study = fixture();
    study.follow(&moves("1 0 0 9")).unwrap();
    study.follow(&moves("1 0 0 9 1 6")).unwrap();
    assert_eq!(
        (place(&study), &study.lines()[4..]),
        ((4, 3), &[moves("1 0 0 9 1 6")][..])
    );
}

#[test]
fn illegal_moves_leave_the_study_as_it_was() {
    let (mut study, pair) = (
        fixture(),
        Move {
            pattern: 0,
            rotation: Rotation::default(),
        },
    );
    assert_eq!(study.follow(&[pair; 3]), Err(IllegalMove::GameOver));
    assert_eq!(
        study.set_main_line(&[Move { pattern: 2, ..pair }]),
        Err(IllegalMove::NoSuchPattern(2))
    );
    assert_eq!(study, fixture());
}

#[test]
fn pruning_removes_a_branch_with_its_own_branches_but_never_the_main_line() {
    for (line, kept, reached) in [
        (0, &[0, 1, 2, 3][..], (0, 3)),
        (1, &[0, 2], (0, 1)),
        (3, &[0, 1, 2], (1, 2)),
    ] {
        let mut study = fixture();
        study.go_to(line, 3);
        assert_eq!(study.prune(), 4 - kept.len());
        let kept: Vec<_> = kept
            .iter()
            .map(|&index| fixture().lines()[index].clone())
            .collect();
        assert_eq!((study.lines(), place(&study)), (&kept[..], reached));
    }
}

#[test]
fn a_new_main_line_loses_no_line_and_keeps_the_place() {
    let before = fixture();
    for main in before.lines().iter().chain([&moves("1 2 1 3")]) {
        let mut study = fixture();
        study.set_main_line(main).unwrap();
        assert_eq!(&study.lines()[0], main);
        assert!(
            study.lines()[1..]
                .iter()
                .eq(before.lines().iter().filter(|&line| line != main))
        );
        assert_eq!((study.line(), study.turn()), (before.line(), before.turn()));
    }
}

#[test]
fn returning_to_the_main_line_stops_where_the_branch_left_it() {
    let mut study = fixture();
    study.return_to_main_line();
    assert_eq!(place(&study), (0, 1));
}
