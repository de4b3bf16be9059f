//! The course of the gallery, and what its comments claim.

use ringnim::chess::{Board, Game, Rule, Script, Slide};
use ringnim::{Player, Problem};

use crate::tui::gallery::{CHESS, Example};
use crate::tui::tests::Explorer;

fn script_of(example: &Example) -> Script {
    match example.reading().problem {
        Problem::Chess(script) => script,
        Problem::Sticks(_) => panic!("{} is no script", example.title),
    }
}

fn script(title: &str) -> Script {
    script_of(CHESS.iter().find(|it| it.title == title).unwrap())
}

/// Every gap from the left, with those that do not count in parentheses.
fn gaps(board: &Board, rule: Rule) -> String {
    let gaps = board.pieces().map(|piece| match piece.counts(rule) {
        true => piece.gap().to_string(),
        false => format!("({})", piece.gap()),
    });
    gaps.collect::<Vec<String>>().join(" ")
}

/// Each slide that leaves a nim sum of 0, as it is typed.
fn winning_slides(board: &Board) -> Vec<String> {
    let game = Game::new(board);
    let slides = board.pieces().flat_map(|piece| {
        let cell = piece.cell;
        (1..=piece.gap()).map(move |distance| Slide { cell, distance })
    });
    slides
        .filter(|&slide| game.nim_sum_after(slide).unwrap() == 0)
        .map(|slide| format!("{} {}", slide.cell, slide.distance))
        .collect()
}

#[test]
fn each_lesson_has_the_gaps_and_the_winners_that_its_comments_name() {
    // By step, under the lesson's own rule.
    let lessons = [
        ("A first board", "6 (0) (1) 2", "A"),
        ("One heap", "5; ; 0", "ABB"),
        ("Two heaps", "2 2; 2; 2 5", "BAA"),
        ("Three heaps", "1 2 3; 1 2; 1 2 6", "BAA"),
        ("Pulling", "5 1 2; (5) 1 2 1", "AA"),
        ("The mirror", "(3) 2 2; 3 5", "BA"),
        ("The staircase", "2 (3) 4; (2) 3 (4) 1", "AA"),
        ("Several colors", "(2) (1) 3 1; 2 (1) (3) 1 2", "AA"),
        ("The formula", "2; 2 (0); 2 (0) 2; 2 (0) 2 (1)", "AABB"),
        ("A new board", "(2) 3 (1) 2 2", "A"),
    ];
    for (title, expected_gaps, expected_winners) in lessons {
        let script = script(title);
        let rule = match title {
            "A first board" | "The formula" => Rule::Formula,
            _ => Rule::Play,
        };
        let boards = (0..=script.last_step()).map(|step| script.board_after(step));
        let (gaps, winners): (Vec<String>, String) = boards
            .map(|board| (gaps(&board, rule), board.winner(rule).letter()))
            .unzip();
        assert_eq!(script.rule(), rule, "{title}");
        assert_eq!(gaps.join("; "), expected_gaps, "{title}");
        assert_eq!(winners, expected_winners, "{title}");
    }
    let three_heaps = script("Three heaps").board_after(2);
    assert_eq!(winning_slides(&three_heaps), ["12 3"]);
}

#[test]
fn the_formula_is_right_on_the_first_board_and_fails_where_its_lesson_says_so() {
    let played_out = |title: &str| -> String {
        let script = script(title);
        (0..=script.last_step())
            .map(|step| script.board_after(step).winner(Rule::Play).letter())
            .collect()
    };
    assert_eq!(played_out("A first board"), "A");
    assert_eq!(played_out("The formula"), "AABA");
    let exercise = script("Chess exercise 8").board_after(0);
    assert_eq!(exercise.winner(Rule::Formula), Player::Bob);
}

#[test]
fn each_exercise_has_one_winning_slide_and_does_not_open_with_it() {
    let exercises = [
        ("7", "8 7"),
        ("3 7", "12 4"),
        ("4 3 5", "9 2"),
        ("5 0 0 2", "6 3"),
        ("(4) 4 2", "10 2"),
        ("(1) 4 (2) 1", "7 3"),
        ("1 (1) (1) 5 2", "12 2"),
        ("(2) (1) 2 5", "14 3"),
    ];
    let mut explorer = Explorer::chess();
    for ((expected_gaps, winning), number) in exercises.into_iter().zip(1..) {
        let title = format!("Chess exercise {number}");
        let board = script(&title).board_after(0);
        assert_eq!(gaps(&board, Rule::Play), expected_gaps);
        assert_eq!(winning_slides(&board), [winning]);
        explorer.gallery(&title).press("enter");
        explorer.is_at(&title).shows("That loses");
    }
}

#[test]
fn next_walks_the_course_in_which_each_idea_has_an_exercise_that_alice_wins() {
    let mut explorer = Explorer::new();
    explorer.press("tab");
    let mut exercises = Vec::new();
    for (index, example) in CHESS.iter().enumerate() {
        let script = script_of(example);
        explorer.is_at(example.title);
        assert_eq!(script.is_exercise(), example.title.contains("exercise"));
        if script.is_exercise() {
            let winning = winning_slides(&script.board_after(0));
            explorer.shows("answers hidden");
            explorer.enter(&winning[0]).shows("✓ Right");
            exercises.push(index);
        }
        explorer.press("N");
    }
    assert_eq!(exercises, [2, 4, 6, 8, 10, 12, 14, 16]);
    explorer.shows("You have solved 8 of 8 exercises");
}

#[test]
fn every_comment_is_whole_at_80_by_24() {
    let mut explorer = Explorer::chess();
    for example in CHESS {
        let script = script_of(example);
        explorer.gallery(example.title).is_at(example.title);
        for step in 0..=script.last_step() {
            explorer
                .says(&script.comments(step).collect::<String>())
                .press("→");
        }
    }
}

#[test]
fn the_lesson_on_binary_columns_has_room_for_them_at_80_by_24() {
    let mut explorer = Explorer::chess();
    explorer.gallery("Three heaps").shows(" 3   1 1");
    explorer.press("end").shows(" 6   1 1 0");
}

#[test]
fn the_list_has_every_title_and_blurb_whole_at_80_columns() {
    let mut explorer = Explorer::chess();
    explorer.resize(80, 60).press("b");
    for example in CHESS {
        explorer.shows(example.title).shows(example.blurb);
    }
}

#[test]
fn the_keys_that_the_last_lesson_names_start_a_game() {
    let mut explorer = Explorer::chess();
    let last = CHESS.last().unwrap().title;
    explorer.gallery(last).says("Press n for a new board");
    explorer.press("n enter").shows("Find a winning move");
    explorer.gallery(last).says("p to play this one");
    explorer.press("p enter").shows("You are Alice");
}
