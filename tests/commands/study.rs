//! Studies: the saved format, and the tree of variations.

use ringnim::Problem;
use ringnim::sticks::{IllegalMove, Move, Position, Rotation, Study};

use crate::run::{STICKS, STUDY, solve};

const COMMENTED: &str = include_str!("../fixtures/study-v2.txt");

fn read(text: &str) -> Study {
    match Problem::parse(&text.into()).unwrap() {
        Problem::Sticks(study) => study,
        other => panic!("not a study: {other}"),
    }
}

const OPTIMAL: &str = "1 0 1 23 1 6 1 22 0 11 1 21 1 16";
/// It leaves the optimal line after one move, and the next leaves it after two.
const DEFENSE: &str = "1 0 0 5 0 7 1 23 1 12 1 22 0 17";
const EMPTY_MOVE: &str = "1 0 0 5 0 5";
const OTHER_OPENING: &str = "0 0 0 2 1 23 0 6 1 22 1 11 1 21 0 16";
const LINES: [&str; 4] = [OPTIMAL, DEFENSE, EMPTY_MOVE, OTHER_OPENING];

fn fixture() -> Study {
    read(STUDY)
}

fn moves(pairs: &str) -> Vec<Move> {
    fixture()
        .puzzle()
        .parse_moves(Position::START, &pairs.into())
        .unwrap()
}

fn lines(written: &[&str]) -> Vec<Vec<Move>> {
    written.iter().map(|line| moves(line)).collect()
}

#[track_caller]
fn assert_place(study: &Study, line: &str, turn: usize) {
    assert_eq!((study.line(), study.turn()), (&moves(line)[..], turn));
}

/// Saving changes the order of a file's lines to that of the tree, and the place's number with it.
#[track_caller]
fn assert_saved_as(study: &Study, file: &str) {
    let saved = study.to_string();
    let [saved_lines, file_lines] = [&saved, file].map(|text| {
        let mut lines: Vec<&str> = text.lines().collect();
        lines.sort_unstable();
        lines
    });
    assert_eq!(saved_lines, file_lines);
    assert_eq!(&read(&saved), study);
}

#[test]
fn a_study_of_format_version_1_opens_whole() {
    let study = fixture();
    assert_eq!(study.puzzle(), &STICKS.parse().unwrap());
    assert_eq!(study.lines(), lines(&LINES));
    assert_place(&study, DEFENSE, 2);
    assert_saved_as(&study, STUDY);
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
    for (followed, line, turn) in [
        ("1 0", DEFENSE, 1),
        ("0 0 0 2", OTHER_OPENING, 2),
        ("1 0", OPTIMAL, 1),
        (EMPTY_MOVE, EMPTY_MOVE, 3),
    ] {
        study.follow(&moves(followed)).unwrap();
        assert_place(&study, line, turn);
        assert_eq!(study.lines(), lines(&LINES));
    }
}

#[test]
fn following_new_moves_branches_once_and_then_extends_the_branch() {
    let mut study = fixture();
    study.follow(&moves("1 0 0 9")).unwrap();
    study.follow(&moves("1 0 0 9 1 6")).unwrap();
    assert_place(&study, "1 0 0 9 1 6", 3);
    assert_eq!(study.lines().len(), LINES.len() + 1);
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
        study.add_optimal_line(&[Move { pattern: 2, ..pair }]),
        Err(IllegalMove::NoSuchPattern(2))
    );
    assert_eq!(study, fixture());
}

#[test]
fn pruning_removes_a_branch_with_its_own_branches_but_never_the_main_line() {
    for (pruned, kept, line, turn) in [
        (OPTIMAL, &LINES[..], OPTIMAL, 7),
        (DEFENSE, &[OPTIMAL, OTHER_OPENING], OPTIMAL, 1),
        (EMPTY_MOVE, &[OPTIMAL, DEFENSE, OTHER_OPENING], DEFENSE, 2),
    ] {
        let mut study = fixture();
        study.enter(&moves(pruned));
        assert_eq!(study.prune(), LINES.len() - kept.len());
        assert_eq!(study.lines(), lines(kept));
        assert_place(&study, line, turn);
    }
}

#[test]
fn a_promoted_line_loses_nothing_and_stays_the_main_line_when_saved_opened_and_solved() {
    for line in &LINES[1..] {
        let mut study = read(COMMENTED);
        study.enter(&moves(line));
        study.go_to(1);
        study.promote();
        assert!(!study.has_same_work(&read(COMMENTED)));
        let mut opened = read(&study.to_string());
        opened.add_optimal_line(&moves(OPTIMAL)).unwrap();
        assert_eq!(opened, study);
        assert_eq!(
            (&opened.lines()[0], opened.lines().len()),
            (&moves(line), 4)
        );
        assert_place(&opened, line, 1);
    }
}

#[test]
fn an_optimal_line_that_a_file_lacks_becomes_its_main_line_and_is_no_work() {
    let file = read(&format!(
        "ringnim study 1\n{STICKS}line {DEFENSE}\nplace 0 0"
    ));
    let mut study = file.clone();
    study.add_optimal_line(&moves(OPTIMAL)).unwrap();
    assert_eq!(study.lines(), lines(&[OPTIMAL, DEFENSE]));
    assert_place(&study, OPTIMAL, 0);
    study.look_at(&moves(OTHER_OPENING)).unwrap();
    assert!(study.has_same_work(&file));
    study.set_comment("Now it is.");
    assert!(!study.has_same_work(&file));
}

#[test]
fn equality_sees_every_lost_comment_and_hash_line() {
    let rows: Vec<&str> = COMMENTED.lines().collect();
    let noted: String = rows
        .iter()
        .map(|row| format!("# above {row}\n{row}\n"))
        .collect();
    let study = read(&noted);
    assert_saved_as(&study, &noted);
    let words = |row: &&str| row.starts_with('#') || row.starts_with("comment");
    for row in noted.lines().filter(words) {
        let without = read(&noted.replacen(&format!("{row}\n"), "", 1));
        assert!(without != study && !without.has_same_work(&study), "{row}");
    }
}

#[test]
fn the_mark_of_an_exercise_is_read_around_the_problem_and_written_last() {
    for problem in [STICKS, STUDY] {
        for text in [
            format!("{problem}# exercise"),
            format!("#Exercise\n{problem}"),
        ] {
            let saved = read(&text).to_string();
            assert!(saved.starts_with("ringnim study 1") && saved.ends_with("\n# exercise\n"));
            assert!(read(&saved).is_exercise() && read(&saved) != read(problem));
        }
    }
    for text in [
        STICKS.replace("\n2\n", "\n# exercise\n2\n"),
        format!("{STICKS}Exercise"),
    ] {
        assert!(!read(&read(&text).to_string()).is_exercise(), "{text}");
    }
}

#[test]
fn homework_holds_the_title_the_question_and_the_puzzle_and_nothing_else() {
    let question = "comment 0 Alice moves first. Can she win?";
    assert_eq!(
        read(COMMENTED).homework().to_string(),
        format!(
            "ringnim study 2\ntitle Alternating owners\nhidden\n{STICKS}{question}\nline\nplace 0 0\n"
        )
    );
    let with_answer = read(&format!("{STICKS}Alice 7 {OPTIMAL}\n")).homework();
    assert_eq!(with_answer, read(STICKS).homework());
}

#[test]
fn the_judges_format_is_offered_only_where_it_loses_nothing() {
    for text in [STICKS.to_owned(), format!("{STICKS}# mine\n# exercise\n")] {
        let mut study = read(&text);
        study.add_optimal_line(&moves(OPTIMAL)).unwrap();
        assert_eq!(study.as_judges_input(), Some(text));
    }
    for text in [
        STUDY,
        &format!("Title\n{STICKS}"),
        &format!("# mine\n{STICKS}"),
    ] {
        assert_eq!(read(text).as_judges_input(), None);
    }
}

#[test]
fn a_study_of_format_version_2_opens_whole() {
    let study = read(COMMENTED);
    assert_eq!(
        (study.title(), study.is_hidden()),
        (Some("Alternating owners"), true)
    );
    assert_eq!(study.lines(), lines(&LINES));
    assert_place(&study, DEFENSE, 2);
    for (pairs, comment) in [
        ("", Some("Alice moves first. Can she win?")),
        ("1 0", Some("Three of her sticks fall, and none of Bob's.")),
        ("1 0 1 23", None),
        ("1 0 0 5", Some("Another defense, #2 of many: `0 5`, say.")),
    ] {
        assert_eq!(study.comment(&moves(pairs)), comment, "{pairs}");
    }
    assert_saved_as(&study, COMMENTED);
}

#[test]
fn a_study_is_written_as_version_1_once_its_words_are_removed() {
    let mut study = fixture();
    study.set_title("A title");
    study.set_hidden(true);
    study.set_comment("A comment");
    assert!(study.to_string().starts_with("ringnim study 2\n"));
    assert_ne!(study, fixture());
    study.set_title(" ");
    study.set_hidden(false);
    study.set_comment("");
    assert_saved_as(&study, STUDY);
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
        study.set_comment(text);
        let again = read(&study.to_string());
        assert_eq!(
            [again.title(), again.comment(again.played())],
            [Some(text); 2]
        );
    }
}

#[test]
fn line_breaks_and_control_characters_become_spaces() {
    let mut study = fixture();
    study.set_comment(" one\ntwo\x1b[2J\0three\r\n");
    assert_eq!(study.comment(study.played()), Some("one two [2J three"));
}

#[test]
fn a_comment_may_be_written_in_several_statements() {
    let study = read(&COMMENTED.replace("first. Can", "first.\ncomment 0   Can"));
    assert_eq!(study, read(COMMENTED));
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
fn moves_comments_and_hash_lines_follow_their_pattern_or_are_reported_lost() {
    let [ring, _, first, second] = STICKS.lines().collect::<Vec<&str>>()[..] else {
        panic!("the sample has two patterns");
    };
    let file = |patterns: &str, lines: &str| {
        read(&format!(
            "ringnim study 2\n{ring}\n{patterns}\n{lines}place 0 0"
        ))
    };
    let study = file(
        &format!("2\n# close\n{first}\n{second}"),
        "line 1 0\ncomment 1 Good\nline 0 0\ncomment 1 Bad\n",
    );
    let swapped = file(
        &format!("2\n{second}\n# close\n{first}"),
        "line 0 0\ncomment 1 Good\nline 1 0\ncomment 1 Bad\n",
    );
    let replaced = file(
        &format!("2\n{second}\n{first}"),
        "line 0 0\ncomment 1 Good\n",
    );
    for (edited, origins, is_whole) in [
        (swapped, [Some(1), Some(0)], true),
        (replaced, [Some(1), None], false),
    ] {
        let carried = study.carried_over(edited.puzzle().clone(), &origins, &moves(OPTIMAL));
        assert_eq!(carried, (edited, is_whole));
    }
}

#[test]
fn an_edited_puzzle_keeps_the_old_optimal_line_only_as_far_as_its_comments() {
    let study = read(&format!(
        "ringnim study 2\n{STICKS}line {OPTIMAL}\ncomment 2 Here\nplace 0 0"
    ));
    let (carried, is_whole) =
        study.carried_over(study.puzzle().clone(), &[Some(0), Some(1)], &moves(OPTIMAL));
    assert_eq!((carried.lines(), is_whole), (lines(&["1 0 1 23"]), true));
}

#[test]
fn the_title_and_hash_lines_of_a_puzzle_are_kept() {
    let noted = STICKS.replacen("\n2\n", "\n2\n#two patterns\n", 1);
    let study = read(&format!("Week 1\n# by me\n{noted}# end\n"));
    let saved = format!("# by me\nringnim study 2\ntitle Week 1\n{noted}line\nplace 0 0\n# end\n");
    assert_eq!(study.to_string(), saved);
    let of_version_1 =
        format!("# title: Week 1\n# by me\nringnim study 1\n{noted}line\nplace 0 0\n# end\n");
    assert_eq!([read(&saved), read(&of_version_1)], [study.clone(), study]);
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
