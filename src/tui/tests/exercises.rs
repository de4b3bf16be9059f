//! The one board, with the same keys for both games, and the truth of an exercise's result.

use std::fs;

use ratatui::layout::Position;
use ringnim::Player;

use super::Explorer;
use crate::tui::board::Board;
use crate::tui::disk::results::Grade;
use crate::tui::game::{Activity, Disclosure, Place};
use crate::tui::runtime::{Given, Options};
use crate::tui::ui::target::{Gesture, Tab};

/// An exercise with one winning move, and some lines that can be typed in it.
struct Case {
    text: &'static str,
    win: &'static str,
    miss: &'static str,
    /// It leaves another problem, with Alice to move.
    edit: &'static str,
}

const STICKS: Case = Case {
    text: include_str!("../../../tests/inputs/sticks-exercise.in"),
    win: "1 12",
    miss: "1 11",
    edit: "swap",
};
const CHESS: Case = Case {
    text: include_str!("../../../tests/inputs/chess-exercise.in"),
    win: "5 4",
    miss: "5 3",
    edit: "delete 2",
};
const BOTH: [Case; 2] = [STICKS, CHESS];

fn opened(text: &str, hide: bool) -> Explorer {
    let first = Explorer::new();
    fs::write(first.path("a.in"), text).unwrap();
    let (reading, file) = first.app.workspace.files.problem("a.in".as_ref()).unwrap();
    first.another(Options {
        given: vec![Given::Problem(Box::new(reading), Some(file.path))],
        hide,
        ..Options::default()
    })
}

impl Case {
    fn exercise(&self) -> Explorer {
        opened(self.text, false)
    }

    /// The same problem without the mark of an exercise.
    fn plain(&self) -> Explorer {
        opened(&self.text.replace("# exercise\n", ""), false)
    }
}

fn board(explorer: &Explorer) -> &Board {
    explorer.app.board()
}

fn turn(explorer: &Explorer) -> usize {
    board(explorer).game.turn()
}

fn is_aiming(explorer: &Explorer) -> bool {
    board(explorer).game.activity() == Activity::Aiming
}

fn is_hidden(explorer: &Explorer) -> bool {
    board(explorer).game.is_hidden()
}

fn disclosure(explorer: &Explorer) -> Disclosure {
    board(explorer).overlay().disclosure
}

/// The numbers of the aimed move, as they are typed.
fn aimed(explorer: &Explorer) -> String {
    let name = board(explorer).game.aimed_name().unwrap_or_default();
    let numbers = name.split(' ').filter(|word| word.parse::<u64>().is_ok());
    numbers.collect::<Vec<&str>>().join(" ")
}

/// Plays on with the best moves, or with those from which aiming starts, and returns who has won.
fn finish_game(explorer: &mut Explorer, is_best: bool) -> Player {
    const MOST_MOVES: usize = 24;
    for _ in 0..MOST_MOVES {
        if let Some(winner) = board(explorer).game.winner() {
            return winner;
        }
        match is_best {
            true => explorer.enter("hint").enter("hint").press("enter"),
            false => explorer.press("↓ enter"),
        };
    }
    panic!("the game does not end")
}

#[test]
fn the_arrows_walk_the_line_of_best_play_and_that_is_no_work() {
    for case in BOTH {
        let mut explorer = case.plain();
        assert_eq!(turn(explorer.press("→ → ← enter")), 2);
        assert_eq!(
            board(explorer.press("end")).game.winner(),
            Some(Player::Alice)
        );
        let Place { step, last } = board(&explorer).game.place();
        assert!(step == last && explorer.press("→").has_warned());
        assert_eq!(turn(explorer.enter("goto 1")), 1);
        assert_eq!(turn(explorer.press("home")), 0);
        assert!(!explorer.app.document().has_unsaved_work());
    }
}

#[test]
fn trying_starts_from_the_best_move_and_the_line_goes_on_with_best_play_after_another() {
    for case in BOTH {
        let mut explorer = case.plain();
        assert_eq!(aimed(explorer.press("↓")), case.win);
        assert!(!is_aiming(explorer.press("← esc")));
        assert_eq!(aimed(explorer.press("↓ ←")), case.miss);
        assert_eq!(turn(explorer.press("enter")), 1);
        assert!(!is_aiming(&explorer));
        assert_eq!(
            board(explorer.press("end")).game.winner(),
            Some(Player::Bob)
        );
        assert_eq!(turn(explorer.enter("mistake")), 0);
        explorer.enter("best").press("end");
        assert_eq!(board(&explorer).game.winner(), Some(Player::Alice));
    }
}

#[test]
fn play_takes_the_side_to_move_unless_another_is_named() {
    for case in BOTH {
        for (line, turn_after) in [("play", 0), ("play alice", 0), ("p as Bob", 1)] {
            let mut explorer = case.plain();
            assert_eq!(turn(explorer.enter(line)), turn_after, "{line}");
            assert!(is_hidden(&explorer) && board(&explorer).is_in_game());
        }
        let mut explorer = case.plain();
        assert_eq!(turn(explorer.press("→").enter("play")), 1);
        assert_eq!(finish_game(&mut explorer, true), Player::Alice);
        assert_eq!(
            turn(explorer.enter("play")),
            0,
            "a finished game starts again"
        );
    }
}

#[test]
fn two_hints_give_the_move_and_the_solver_answers_it() {
    for case in BOTH {
        let mut explorer = case.plain();
        let near = aimed(explorer.enter("play").enter("hint"));
        assert_eq!(near.split(' ').next(), case.win.split(' ').next());
        assert_eq!(aimed(explorer.press("←").enter("hint")), case.win);
        assert_eq!(turn(explorer.press("enter")), 2);
        assert_eq!(finish_game(&mut explorer, true), Player::Alice);
        assert!(explorer.quit().kept().is_empty());
    }
}

#[test]
fn in_a_game_going_back_and_undo_take_both_moves_back_and_going_on_reveals_nothing() {
    for case in BOTH {
        for back in ["back", "undo"] {
            let mut explorer = case.plain();
            assert!(explorer.enter("play").press("→").has_warned());
            assert_eq!(turn(explorer.press("end")), 0);
            assert_eq!(turn(explorer.enter(case.miss)), 2);
            assert_eq!(turn(explorer.enter(back)), 0);
            assert!(board(&explorer).is_in_game());
            explorer.enter(case.win);
            assert_eq!(finish_game(&mut explorer, true), Player::Alice);
        }
    }
}

#[test]
fn after_a_lost_game_mistake_returns_to_it_and_the_game_can_be_won_from_there() {
    for case in BOTH {
        let mut explorer = case.plain();
        explorer.enter("play").enter(case.miss);
        assert_eq!(finish_game(&mut explorer, false), Player::Bob);
        assert_eq!(turn(explorer.enter("mistake")), 0);
        assert!(is_hidden(&explorer) && !is_aiming(&explorer));
        assert_eq!(finish_game(&mut explorer, true), Player::Alice);
        let end = turn(&explorer);
        assert_eq!(turn(explorer.enter("mistake")), end, "this line has none");
    }
}

#[test]
fn esc_ends_the_aim_and_then_the_game_and_shows_only_answers_that_the_game_has_hidden() {
    for case in BOTH {
        for (mut explorer, stays_hidden) in [(case.plain(), false), (case.exercise(), true)] {
            explorer.enter("play").press("↓ esc");
            assert!(!is_aiming(&explorer) && board(&explorer).is_in_game());
            assert!(!board(explorer.press("esc")).is_in_game());
            assert_eq!(is_hidden(&explorer), stays_hidden);
        }
    }
}

#[test]
fn an_exercise_opens_with_nothing_aimed_and_enter_leaves_it_ungraded() {
    for case in BOTH {
        let mut explorer = case.exercise();
        assert!(is_hidden(&explorer) && !is_aiming(&explorer));
        assert_eq!(explorer.press("enter").grade(), Some(Grade::NotTried));
        assert_eq!(turn(&explorer), 0);
    }
}

#[test]
fn the_winning_move_as_the_screen_writes_it_solves_the_exercise_and_can_be_played_on() {
    for case in BOTH {
        let mut explorer = case.exercise();
        assert_eq!(disclosure(explorer.write(case.win)), Disclosure::Nothing);
        assert_eq!(explorer.press("enter").grade(), Some(Grade::Solved));
        assert_eq!((aimed(&explorer), turn(&explorer)), (case.win.into(), 0));
        assert_eq!(turn(explorer.press("enter")), 2);
        assert_eq!(finish_game(&mut explorer, true), Player::Alice);
        assert_eq!(explorer.opening(&["a.in"]).grade(), Some(Grade::Solved));
        assert!(explorer.quit().kept().is_empty());
    }
}

#[test]
fn a_miss_is_explained_as_a_tried_move_is() {
    /// The words of the screen, without its header, its prompt and its footer.
    fn body(explorer: &mut Explorer) -> Vec<String> {
        let screen = explorer.resize(160, 48).screen();
        let rows = screen.lines().skip(1).take(45);
        let words = rows.flat_map(|row| row.split(|symbol: char| !symbol.is_ascii_alphanumeric()));
        words.map(String::from).collect()
    }
    for case in BOTH {
        let (mut missed, mut tried) = (case.exercise(), case.plain());
        let before = body(missed.write(case.miss));
        let after = body(missed.press("enter"));
        assert_eq!(missed.grade(), Some(Grade::Missed));
        let title = board(&missed).overlay().remark.unwrap().title;
        let of_tried = body(tried.press("↓ ←"));
        let is_new = |word: &&String| !before.contains(word) && !title.contains(*word);
        let reason: Vec<&String> = after.iter().filter(is_new).collect();
        let is_shared = |word: &&String| of_tried.contains(word);
        assert!(
            reason.len() > 5 && reason.iter().all(is_shared),
            "{reason:?}"
        );
    }
}

#[test]
fn a_verdict_never_passes_to_another_move_or_to_a_typed_edit() {
    for case in BOTH {
        for keys in ["→", "↑", "enter", "esc", "esc ↓"] {
            let mut explorer = case.exercise();
            assert_eq!(disclosure(explorer.enter(case.miss)), Disclosure::AimedMove);
            assert_eq!(disclosure(explorer.press(keys)), Disclosure::Nothing);
            assert_eq!(turn(&explorer), 0);
        }
        let mut explorer = case.exercise();
        explorer.enter(case.miss).write(case.win);
        assert_eq!(disclosure(&explorer), Disclosure::Nothing);
    }
    let mut explorer = CHESS.exercise();
    explorer.enter(CHESS.miss).write(CHESS.edit);
    assert_eq!(disclosure(&explorer), Disclosure::Nothing);
}

#[test]
fn a_win_after_a_miss_is_solved_with_help_and_the_end_says_nothing_of_mistakes() {
    for case in BOTH {
        let mut explorer = case.exercise();
        explorer.enter(case.miss).press("enter").enter(case.win);
        assert_eq!(finish_game(explorer.press("enter"), true), Player::Alice);
        assert_eq!(explorer.grade(), Some(Grade::SolvedWithHelp));
        assert!(
            !board(&explorer)
                .overlay()
                .remark
                .unwrap()
                .text
                .contains("mistake")
        );
    }
}

#[test]
fn a_game_as_alice_after_esc_is_still_the_exercise() {
    for case in BOTH {
        let mut explorer = case.exercise();
        explorer.press("esc").enter("play alice").enter(case.win);
        assert_eq!(explorer.grade(), Some(Grade::Solved));
    }
}

#[test]
fn each_way_to_an_answer_is_recorded_as_help() {
    for case in BOTH {
        for way in [
            "play bob",
            "forward",
            "hint",
            "show",
            "export folded",
            "check a.out",
        ] {
            let mut explorer = case.exercise();
            fs::write(explorer.path("a.out"), "Bob").unwrap();
            explorer.press("esc").enter(way);
            assert_eq!(explorer.grade(), Some(Grade::Helped), "{way}");
            let mut again = explorer.opening(&["a.in"]);
            assert_eq!(again.enter(case.win).grade(), Some(Grade::SolvedWithHelp));
        }
    }
}

#[test]
fn what_would_show_an_answer_openly_is_refused_and_is_no_help() {
    for case in BOTH {
        let mut explorer = case.exercise();
        for line in [
            "best",
            "export handout",
            "export a.html",
            "export a.out",
            "copy output",
            "mistake",
        ] {
            assert!(explorer.enter(line).has_warned(), "{line}");
            explorer.press("esc");
        }
        assert!(explorer.clipboard.is_empty() && !explorer.path("a.html").exists());
        assert_eq!(explorer.enter(case.win).grade(), Some(Grade::Solved));
    }
}

#[test]
fn mistake_among_the_operations_has_nothing_to_tell_and_is_no_help() {
    let mut explorer = CHESS.exercise();
    assert!(explorer.enter(CHESS.edit).enter("mistake").has_warned());
    assert_eq!(explorer.grade(), Some(Grade::NotTried));
}

#[test]
fn a_check_shows_the_answers_and_ends_the_game() {
    for case in BOTH {
        let mut explorer = case.exercise();
        fs::write(explorer.path("a.out"), "Bob").unwrap();
        explorer.enter("check a.out");
        assert!(!is_hidden(&explorer) && !board(&explorer).is_in_game());
    }
}

#[test]
fn undo_and_the_star_are_the_same_after_the_right_line_and_a_wrong_one() {
    let after = |moves: &str| {
        let mut explorer = STICKS.exercise();
        explorer.press("esc").enter(&format!("line {moves}"));
        let has_star = explorer.app.document().has_unsaved_work();
        let is_refused = explorer.enter("undo").has_warned();
        (has_star, is_refused, explorer.grade())
    };
    assert_eq!(after(STICKS.win), (false, true, Some(Grade::NotTried)));
    assert_eq!(after(STICKS.miss), after(STICKS.win));
}

#[test]
fn going_back_over_a_hidden_move_does_not_tell_whether_it_was_the_best() {
    for case in BOTH {
        let after = |chosen: &str| {
            let mut explorer = case.plain();
            explorer.enter("hide").enter(chosen).press("←");
            let game = &board(&explorer).game;
            (game.activity(), game.place(), explorer.app.footer())
        };
        assert_eq!(after(case.miss), after(case.win));
    }
}

#[test]
fn solving_an_edited_exercise_does_not_solve_the_original() {
    for case in BOTH {
        let mut explorer = case.exercise();
        explorer.enter(case.edit);
        if board(&explorer).tab() == Tab::Sticks {
            // With this pattern, Alice fells all her sticks at once.
            let owners = case.text.lines().next().unwrap();
            let pattern = owners.replace('B', "1").replace('A', "0");
            explorer.enter("edit").enter(&pattern).press("esc");
        }
        assert_eq!(finish_game(explorer.enter("play"), true), Player::Alice);
        assert!(!explorer.grade().unwrap().is_solved());
        assert!(!explorer.opening(&["a.in"]).grade().unwrap().is_solved());
    }
}

#[test]
fn an_edit_that_is_undone_leaves_the_exercise_to_be_solved_without_help() {
    for case in BOTH {
        let mut explorer = case.exercise();
        explorer.enter(case.edit).enter("undo").enter(case.win);
        assert_eq!(explorer.grade(), Some(Grade::Solved));
    }
}

#[test]
fn answers_that_were_seen_before_an_edited_exercise_was_saved_count_as_help_with_it() {
    for case in BOTH {
        for (line, grade) in [
            ("show", Grade::Helped),
            ("hint", Grade::Helped),
            ("start", Grade::NotTried),
        ] {
            let mut explorer = case.exercise();
            explorer.enter(case.edit).enter(line).enter("save b.in");
            assert_eq!(explorer.opening(&["b.in"]).grade(), Some(grade), "{line}");
        }
    }
}

#[test]
fn an_exercise_that_is_resumed_with_its_answers_shown_counts_as_helped() {
    for case in BOTH {
        let mut explorer = case.exercise();
        explorer.enter("show").enter("title Mine").quit();
        fs::remove_file(explorer.path(".state/results")).unwrap();
        let resumed = explorer.resumed();
        assert!(!is_hidden(&resumed));
        assert_eq!(resumed.grade(), Some(Grade::Helped));
    }
}

#[test]
fn reset_sets_the_exercise_again_even_from_the_editor() {
    for case in BOTH {
        let mut explorer = case.exercise();
        explorer.enter("show").press("end");
        if board(&explorer).tab() == Tab::Sticks {
            explorer.enter("edit");
        }
        explorer.enter("reset").enter("y").enter("save b.in");
        assert_eq!(turn(explorer.press("end")), 0);
        assert_eq!(explorer.enter(case.win).grade(), Some(Grade::Solved));
    }
}

#[test]
fn an_exercise_opens_at_its_start_whatever_place_its_file_has() {
    let mut author = STICKS.exercise();
    author.enter("show").press("end").enter("save b.study");
    let mut student = author.opening(&["b.study"]);
    assert_eq!(
        board(student.press("end")).game.place(),
        Place { step: 0, last: 0 }
    );
}

#[test]
fn the_wheel_reveals_nothing_anywhere_while_the_answers_are_hidden() {
    let lesson = include_str!("../../../tests/inputs/lesson.study");
    for text in [lesson, STICKS.text, CHESS.text] {
        let mut explorer = opened(text, true);
        let grade = explorer.grade();
        for (column, row) in (2..80)
            .step_by(15)
            .flat_map(|x| (1..23).map(move |y| (x, y)))
        {
            explorer.point(Position::new(column, row), Gesture::Wheel(3));
            assert_eq!(board(&explorer).game.place(), Place { step: 0, last: 0 });
            assert_eq!(disclosure(&explorer), Disclosure::Nothing);
            if is_aiming(&explorer) {
                explorer.press("esc");
            }
        }
        assert_eq!(explorer.grade(), grade);
    }
    let mut explorer = opened(lesson, true);
    explorer
        .press("→ home")
        .point_at("1 Alice", Gesture::Wheel(9));
    assert_eq!(turn(&explorer), 1);
}
