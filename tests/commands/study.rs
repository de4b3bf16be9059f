//! Studies: the saved format, and the tree of variations.

use ringnim::Problem;
use ringnim::sticks::{IllegalMove, Move, Position, Rotation, Study};

use crate::run::{SHORT_STICKS, STICKS, STUDY, solve};

const COMMENTED: &str = include_str!("../fixtures/study-v2.txt");

fn read(text: &str) -> Study {
    match Problem::parse(&text.into()).unwrap() {
        Problem::Sticks(study) => study,
        other => panic!("not a study: {other}"),
    }
}

/// Line 0 is optimal. Line 1 leaves it after one move, line 2 at once, and line 3 leaves line 1 after two.
fn fixture() -> Study {
    read(STUDY)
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

#[test]
fn a_study_of_format_version_2_opens_whole() {
    let study = read(COMMENTED);
    assert_eq!(
        (study.title(), study.is_hidden()),
        (Some("Alternating owners"), true)
    );
    assert_eq!((study.lines(), place(&study)), (fixture().lines(), (1, 2)));
    for (pairs, comment) in [
        ("", Some("Alice moves first. Can she win?")),
        ("1 0", Some("Three of her sticks fall, and none of Bob's.")),
        ("1 0 1 23", None),
        ("1 0 0 5", Some("Another defense, #2 of many: `0 5`, say.")),
    ] {
        assert_eq!(study.comment(&moves(pairs)), comment, "{pairs}");
    }
    assert_eq!(study.to_string(), COMMENTED);
}

#[test]
fn a_study_is_written_as_version_1_once_its_words_are_removed() {
    let mut study = fixture();
    study.set_title("A title");
    study.set_hidden(true);
    assert!(study.set_comment(&moves("1 0"), "A comment"));
    assert!(study.to_string().starts_with("ringnim study 2\n"));
    assert_ne!(study, fixture());
    study.set_title(" ");
    study.set_hidden(false);
    assert!(study.set_comment(&moves("1 0"), ""));
    assert_eq!(study.to_string(), STUDY);
}

#[test]
fn any_text_survives_as_a_title_and_a_comment() {
    for text in [
        ", a; b,",
        "# no",
        "```",
        "line 1 0",
        "place 0 0",
        "7 1,000",
        "ABABABABABABABABABABABAB",
        "\u{feff}红",
    ] {
        let mut study = fixture();
        study.set_title(text);
        study.set_comment(&moves("0 0"), text);
        let again = read(&study.to_string());
        assert_eq!(
            [again.title(), again.comment(&moves("0 0"))],
            [Some(text); 2]
        );
    }
}

#[test]
fn line_breaks_and_control_characters_become_spaces() {
    let mut study = fixture();
    study.set_comment(&[], " one\ntwo\x1b[2J\0three\r\n");
    assert_eq!(study.comment(&[]), Some("one two [2J three"));
}

#[test]
fn a_comment_may_be_written_in_several_statements() {
    let study = read(&COMMENTED.replace("first. Can", "first.\ncomment 0   Can"));
    assert_eq!(study, read(COMMENTED));
}

#[test]
fn a_place_that_is_in_no_line_takes_no_comment() {
    let mut study = fixture();
    assert!(!study.set_comment(&moves("1 9"), "lost"));
    assert_eq!(study, fixture());
}

#[test]
fn pruning_drops_the_words_of_the_branch_and_no_others() {
    let mut study = read(COMMENTED);
    study.prune();
    study
        .follow(&moves("1 0 0 5 0 7 1 23 1 12 1 22 0 17"))
        .unwrap();
    assert_eq!(study.comment(&moves("1 0 0 5")), None);
    assert!(study.comment(&moves("1 0")).is_some());
    assert!(!study.to_string().contains("# A side line"));
}

#[test]
fn an_edited_puzzle_keeps_all_words_but_the_comments_on_moves() {
    let edited = read(COMMENTED).with_puzzle(SHORT_STICKS.parse().unwrap());
    assert_eq!(
        edited.to_string(),
        format!(
            "# For the first lesson.\nringnim study 2\ntitle Alternating owners\nhidden\n{SHORT_STICKS}\
             # A side line\ncomment 0 Alice moves first. Can she win?\nline\nplace 0 0\n"
        )
    );
}

#[test]
fn the_title_and_hash_lines_of_a_puzzle_are_kept_within_version_1() {
    let noted = STICKS.replacen("\n2\n", "\n2\n#two patterns\n", 1);
    let study = read(&format!("Week 1\n# by me\n{noted}# end\n"));
    let saved =
        format!("# title: Week 1\n# by me\nringnim study 1\n{noted}line\nplace 0 0\n# end\n");
    assert_eq!(
        (study.title(), study.to_string()),
        (Some("Week 1"), saved.clone())
    );
    assert_eq!(read(&saved).to_string(), saved);
    assert_eq!(study, read(STICKS));
}

#[test]
fn a_study_needs_no_line_of_play() {
    let study = read(&format!(
        "ringnim study 2\n{STICKS}comment 0 Who wins?\nplace 0 0"
    ));
    assert_eq!(
        (study.line(), study.comment(&[])),
        (&[][..], Some("Who wins?"))
    );
}
