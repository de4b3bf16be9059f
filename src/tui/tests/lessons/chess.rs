//! What the comments of the Chess course claim.

use ringnim::Player::{self, Alice, Bob};
use ringnim::Problem;
use ringnim::chess::Rule::{self, Formula, Play};
use ringnim::chess::{Board, Cell, Game, Script, Slide, Standing};

use super::{comments_of, example};
use crate::phrases::chess::from_to;
use crate::tui::gallery::CHESS;
use crate::tui::game::{Activity, Game as _};
use crate::tui::tests::Explorer;

fn script(title: &str) -> Script {
    match example(title).reading().problem {
        Problem::Chess(script) => script,
        Problem::Sticks(_) => panic!("{title} is no script"),
    }
}

/// The boards of a lesson. There must be one quotation from each of its comments.
#[track_caller]
fn boards<const STEPS: usize>(title: &str, quotations: [&str; STEPS]) -> [Board; STEPS] {
    let (script, comments) = (script(title), comments_of(example(title)));
    assert_eq!((comments.len(), script.last_step() + 1), (STEPS, STEPS));
    for (comment, words) in comments.iter().zip(quotations) {
        assert!(comment.contains(words), "no {words:?} in {comment:?}");
    }
    std::array::from_fn(|step| script.board_after(step))
}

/// Every gap from the left, with those that the rule does not take in parentheses.
fn written(pieces: impl Iterator<Item = Standing>, rule: Rule) -> String {
    let gaps = pieces.map(|piece| match piece.counts(rule) {
        true => piece.gap().to_string(),
        false => format!("({})", piece.gap()),
    });
    gaps.collect::<Vec<String>>().join(" ")
}

fn gaps(board: &Board) -> String {
    written(board.pieces(), Play)
}

fn slide(from: u64, to: u64) -> Slide {
    Slide {
        cell: Cell(from),
        distance: from - to,
    }
}

fn after(board: &Board, slides: &[Slide]) -> Game {
    let mut game = Game::new(board);
    for &slide in slides {
        game.play(slide).unwrap();
    }
    game
}

fn gaps_after(board: &Board, slides: &[Slide]) -> String {
    written(after(board, slides).pieces_from(Cell(1)), Play)
}

fn cells_after(board: &Board, slide: Slide) -> Vec<u64> {
    let game = after(board, &[slide]);
    game.pieces_from(Cell(1)).map(|it| it.cell.0).collect()
}

fn slides(board: &Board) -> Vec<Slide> {
    let of_piece = |piece: Standing| {
        let cell = piece.cell;
        (1..=piece.gap()).map(move |distance| Slide { cell, distance })
    };
    board.pieces().flat_map(of_piece).collect()
}

fn winning_slides(board: &Board) -> Vec<String> {
    let wins = |&slide: &Slide| after(board, &[slide]).winner() == Alice;
    let winning = slides(board).into_iter().filter(wins);
    winning.map(from_to).collect()
}

fn winners<const STEPS: usize>(boards: &[Board; STEPS], rule: Rule) -> [Player; STEPS] {
    boards.each_ref().map(|board| board.winner(rule))
}

#[test]
fn what_one_heap_says_is_true() {
    let quotations = ["closes the whole gap", "Alice has no move", "no gap"];
    let boards = boards("One gap", quotations);
    assert_eq!(boards.each_ref().map(gaps), ["5", "", "0"]);
    assert_eq!(winners(&boards, Play), [Alice, Bob, Bob]);
    assert_eq!(winning_slides(&boards[0]), ["6 to 1"]);
    assert!(boards[1..].iter().all(|board| slides(board).is_empty()));
}

#[test]
fn what_pulling_says_is_true() {
    let quotations = ["drags the pieces on its right", "only as far as cell 2"];
    let [first, second] = boards("Dragging", quotations);
    assert_eq!([gaps(&first), gaps(&second)], ["5 0 0", "0 4 0 0"]);
    assert_eq!(cells_after(&first, slide(6, 1)), [1, 2, 3]);
    assert_eq!(slides(&second).last(), Some(&slide(6, 2)));
    assert_eq!(cells_after(&second, slide(6, 2)), [1, 2, 3, 4]);
}

#[test]
fn what_two_heaps_says_is_true() {
    let quotations = [
        "These two gaps are equal",
        "One gap alone is a win",
        "2 and 5. Alice makes them equal by sliding 9 to 6",
    ];
    let boards = boards("Two gaps", quotations);
    assert_eq!(boards.each_ref().map(gaps), ["2 2", "2", "2 5"]);
    assert_eq!(winners(&boards, Play), [Bob, Alice, Alice]);
    for hers in slides(&boards[0]) {
        let his = after(&boards[0], &[hers]).best_move().unwrap();
        let left = 2 - hers.distance;
        let expected = format!("{left} {left}");
        assert_eq!(gaps_after(&boards[0], &[hers, his]), expected);
    }
    assert_eq!(winning_slides(&boards[2]), ["9 to 6"]);
    assert_eq!(gaps_after(&boards[2], &[slide(9, 6)]), "2 2");
}

#[test]
fn what_the_lesson_on_binary_says_is_true() {
    let quotations = [
        &format!("So 5 is {}.", in_binary(5)),
        "the gaps cancel out. Bob wins",
        "gap of 5 has no partner, so its xor is 5",
        "3 is 2 + 1. The two 1s pair up, and the 4 and the 2 are left, so the xor is 6",
    ];
    let boards = boards("Binary", quotations);
    assert_eq!(boards.each_ref().map(gaps), ["5", "5 5", "5", "5 3"]);
    assert_eq!(boards.each_ref().map(|it| it.nim_sum(Play)), [5, 0, 5, 6]);
    assert_eq!(winners(&boards, Play), [Alice, Bob, Alice, Alice]);
}

/// A number below 8, as the lessons write it.
fn in_binary(number: u64) -> String {
    [4, 2, 1]
        .map(|size| (number / size % 2).to_string())
        .join(" ")
}

#[test]
fn what_three_heaps_says_is_true() {
    let quotations = [
        "the gaps 1, 2 and 3 in binary",
        "the gaps 1 and 2 have no partners. Their xor is 3",
        "it is the 6. Shrink it to the xor of the other gaps, which is 3. So Alice slides 12 to 9",
    ];
    let boards = boards("Three gaps", quotations);
    assert_eq!(boards.each_ref().map(gaps), ["1 2 3", "1 2", "1 2 6"]);
    assert_eq!(boards.each_ref().map(|it| it.nim_sum(Play)), [0, 3, 5]);
    assert!(winning_slides(&boards[0]).is_empty());
    assert_eq!(winning_slides(&boards[2]), ["12 to 9"]);
    assert_eq!(gaps_after(&boards[2], &[slide(12, 9)]), "1 2 3");
}

#[test]
fn the_lesson_that_points_at_the_binary_table_has_room_for_it_at_80_by_24() {
    let mut explorer = Explorer::new();
    explorer.lesson("Three gaps").shows(" 3   1  1");
    explorer.press("end").shows(" 6   1  1  0");
}

#[test]
fn what_the_mirror_says_is_true() {
    let quotations = [
        "no color has come twice",
        "the first gap does not count. Type slide 4 to 2",
        "the first gap counts again",
    ];
    let boards = boards("A gap that does not count", quotations);
    assert_eq!(boards.each_ref().map(gaps), ["3 1", "(3) 1 1", "3 1"]);
    let (board, hers) = (&boards[1], slide(4, 2));
    assert_eq!(cells_after(board, hers), [2, 4, 8]);
    assert_eq!(gaps_after(board, &[hers]), "(1) 1 3");
    assert_eq!(gaps_after(board, &[hers, slide(8, 6)]), "(1) 1 1");

    let mut explorer = Explorer::new();
    explorer.lesson("A gap that does not count").press("enter");
    explorer.write("slide 4 to 2").shows("8 to 6");
}

#[test]
fn what_the_staircase_and_several_colors_say_is_true() {
    let quotations = ["The first counts", "the other two gaps count"];
    let stairs = boards("The staircase", quotations);
    assert_eq!(stairs.each_ref().map(gaps), ["2 (3) 4", "(2) 3 (4) 1"]);
    assert_eq!(gaps_after(&stairs[0], &[slide(3, 1)]), "0 (5) 4");

    let quotations = ["last pink and the last tan count", "Type best to see Alice"];
    let colors = boards("Several colors", quotations);
    let expected = ["(2) (1) 3 1", "2 (1) (3) 1 2"];
    assert_eq!(colors.each_ref().map(gaps), expected);
    assert_eq!(gaps_after(&colors[0], &[slide(3, 1)]), "(0) (1) 5 1");
    assert_eq!(winners(&colors, Play), [Alice, Alice]);

    let mut explorer = Explorer::new();
    explorer.lesson("Several colors").press("end");
    assert_eq!(explorer.enter("best").press("→").chess_game().turn(), 1);
    let game = explorer.press("esc").chess_game();
    assert_eq!(
        (game.activity(), game.place().step),
        (Activity::Browsing, 1)
    );
}

#[test]
fn what_the_formula_says_is_true() {
    let quotations = [
        "The leftmost piece is always independent",
        "leaves out the gap of the new tan",
        "The nim values 2 and 2 cancel out, so the formula names Bob",
        "So it names Bob, but in real play Alice wins",
        "Where it names the wrong winner, you see both",
    ];
    let boards = boards("The formula", quotations);
    assert_eq!(
        boards.each_ref().map(|it| written(it.pieces(), Formula)),
        ["2", "2 (0)", "2 (0) 2", "2 (0) 2 (1)", "2 (0) 2 (1) (2)"]
    );
    assert_eq!(gaps(&boards[3]), "(2) (0) 2 1");
    assert_eq!(winners(&boards, Formula), [Alice, Alice, Bob, Bob, Bob]);
    assert_eq!(winners(&boards, Play), [Alice, Alice, Bob, Alice, Alice]);
    let [exercise] = self::boards("Chess exercise 8", ["The formula says that Bob wins"]);
    assert_eq!(exercise.winner(Formula), Bob);
}

#[test]
fn each_exercise_has_the_gaps_that_its_comment_speaks_of_and_one_winning_slide() {
    let binary = [4, 3, 5].map(in_binary);
    let binary = format!(
        "4 is {}, 3 is {}, and 5 is {}",
        binary[0], binary[1], binary[2]
    );
    let exercises = [
        ("such as slide 8 to 6", "7", "8 to 1"),
        ("you can copy him", "3 7", "12 to 8"),
        ("four pieces", "5 0 0 2", "6 to 3"),
        (&binary, "4 3 5", "9 to 7"),
        ("One of these three gaps", "(4) 4 2", "10 to 8"),
        ("four pieces have one color", "(1) 4 (2) 1", "7 to 4"),
        ("one color at a time", "1 (1) (1) 5 2", "12 to 10"),
        ("Prove it wrong", "(2) (1) 2 5", "14 to 11"),
    ];
    for ((words, expected_gaps, winning), number) in exercises.into_iter().zip(1..) {
        let [board] = boards(&format!("Chess exercise {number}"), [words]);
        assert_eq!(gaps(&board), expected_gaps);
        assert_eq!(winning_slides(&board), [winning]);
    }
}

#[test]
fn alice_wins_the_first_board_under_both_rules_and_the_last_in_play() {
    let first = script("A first board").board_after(0);
    assert_eq!(written(first.pieces(), Formula), "6 (0) (1) 2");
    assert_eq!(Rule::BOTH.map(|rule| first.winner(rule)), [Alice, Alice]);
    let [last] = boards("A new board", ["make their xor 0"]);
    assert_eq!(gaps(&last), "(2) 3 (1) 2 2");
    assert_eq!(last.winner(Play), Alice);
}

#[test]
fn no_board_of_the_course_needs_an_idea_before_the_lesson_on_it() {
    let first_lesson_with = |needs: fn(&Board) -> bool| {
        let has_such_a_board = |title: &&str| {
            let script = script(title);
            (0..=script.last_step()).any(|step| needs(&script.board_after(step)))
        };
        CHESS[1..].iter().map(|it| it.title).find(has_such_a_board)
    };
    fn open_gaps(board: &Board) -> usize {
        board.pieces().filter(|piece| piece.gap() > 0).count()
    }
    let lessons = [
        first_lesson_with(|board| board.piece_count() > 1),
        first_lesson_with(|board| open_gaps(board) > 1),
        first_lesson_with(|board| open_gaps(board) > 2),
        first_lesson_with(|board| board.pieces().any(|piece| !piece.counts(Play))),
    ];
    let expected = [
        "Dragging",
        "Two gaps",
        "Three gaps",
        "A gap that does not count",
    ];
    assert_eq!(lessons, expected.map(Some));
}
