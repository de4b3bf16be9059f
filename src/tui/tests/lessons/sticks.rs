//! What the comments of the Sticks course claim.

use ringnim::Player::{self, Alice, Bob};
use ringnim::Problem;
use ringnim::sticks::Ending::{self, Backfire, Cleared, EmptyMove};
use ringnim::sticks::{Monitor, Move, Position, Rotation, Solver, Study, solve};

use super::{comment_in, comments_of, example};
use crate::tui::gallery::{Example, STICKS};
use crate::tui::tests::Explorer;

fn study_of(example: &Example) -> Study {
    match example.reading().problem {
        Problem::Sticks(study) => study,
        Problem::Chess(_) => panic!("{} is no puzzle", example.title),
    }
}

/// Moves as they are typed, and as a study file has them.
fn typed(moves: &[Move]) -> String {
    let numbers = |pair: &Move| format!("{} {}", pair.pattern, pair.rotation.places());
    Vec::from_iter(moves.iter().map(numbers)).join(" ")
}

#[test]
fn each_study_opens_at_the_start_of_its_optimal_line() {
    for example in STICKS.iter().filter(|it| !it.title.starts_with("Sample")) {
        let study = study_of(example);
        let optimal = solve(study.puzzle(), &Monitor::new()).unwrap();
        assert_eq!(study.title(), Some(example.title));
        assert_eq!((study.line(), study.turn()), (&optimal.moves[..], 0));
    }
}

#[test]
fn the_comments_on_an_exercises_answer_are_whole_at_80_by_24() {
    let mut explorer = Explorer::new();
    for example in STICKS.iter().filter(|it| study_of(it).is_exercise()) {
        let mut unseen = comments_of(example).split_off(1);
        explorer.lesson(example.title).press("esc").enter("show");
        for line in study_of(example).lines() {
            explorer.press("home").enter(&typed(&line[..1]));
            let comment = comment_in(&explorer);
            explorer.says(&comment);
            unseen.retain(|it| *it != comment);
        }
        assert!(unseen.is_empty(), "{unseen:?}");
    }
}

/// A study of the gallery, and a place in its game. Moves are written as in a study file.
///
/// Each test quotes from a comment, and checks it below the quotation. It fails if a comment is left unquoted.
struct Lesson {
    study: Study,
    solver: Solver,
    moves: Vec<Move>,
    quoted: usize,
}

impl Lesson {
    #[track_caller]
    fn open(title: &str) -> Lesson {
        let study = study_of(example(title));
        Lesson {
            solver: Solver::new(study.puzzle(), &Monitor::new()),
            study,
            moves: Vec::new(),
            quoted: 0,
        }
    }

    fn parse(&self, from: Position, moves: &str) -> Vec<Move> {
        self.study
            .puzzle()
            .parse_moves(from, &moves.into())
            .unwrap()
    }

    /// Goes to the place after these moves from the start.
    fn go(&mut self, moves: &str) -> &mut Lesson {
        self.moves = self.parse(Position::START, moves);
        self
    }

    /// Goes to a place, whose comment must have these words.
    #[track_caller]
    fn says(&mut self, moves: &str, words: &str) {
        self.go(moves);
        let comment = self.study.comment(&self.moves).unwrap_or_default();
        assert!(comment.contains(words), "no {words:?} in {comment:?}");
        self.quoted += 1;
    }

    #[track_caller]
    fn has_no_other_comment(&self) {
        assert_eq!(
            self.quoted,
            self.study.to_string().matches("\ncomment ").count()
        );
    }

    fn position(&self) -> Position {
        self.study.puzzle().replay(&self.moves).unwrap()
    }

    /// The position after some more moves.
    fn after(&self, moves: &str) -> Position {
        let moves = [self.moves.clone(), self.parse(self.position(), moves)].concat();
        self.study.puzzle().replay(&moves).unwrap()
    }

    /// The position after each move.
    fn replies(&self) -> Vec<Position> {
        let (puzzle, position) = (self.study.puzzle(), self.position());
        puzzle
            .moves()
            .map(|pair| puzzle.play(position, pair).unwrap())
            .collect()
    }

    /// Alice's needs and Bob's.
    fn needs(&mut self) -> [u8; 2] {
        let needs = self.solver.needs(self.position()).unwrap();
        [needs.of(Alice), needs.of(Bob)]
    }

    /// The winner, and the last turn of the game.
    fn result(&mut self) -> (Player, usize) {
        let outcome = self.solver.outcome(self.position()).unwrap();
        (
            outcome.winner,
            self.moves.len() + usize::from(outcome.turns),
        )
    }

    fn winning_moves(&mut self) -> String {
        let position = self.position();
        let mut ranked = self.solver.ranked(position).unwrap();
        ranked.retain(|(_, value)| value.winner == position.mover());
        ranked.iter().map(|(pair, _)| pair.to_string()).collect()
    }

    fn standing_in(&self, position: Position, player: Player) -> Vec<usize> {
        let standing = self.study.puzzle().owned(player) - position.down();
        standing.iter().map(|stick| stick.number()).collect()
    }

    fn standing(&self, player: Player) -> Vec<usize> {
        self.standing_in(self.position(), player)
    }

    /// How many sticks Alice and Bob have standing.
    fn counts(&self) -> [usize; 2] {
        [Alice, Bob].map(|player| self.standing(player).len())
    }

    /// How the game ends with one more move, and who then wins.
    fn ends_with(&self, pair: &str) -> Option<(Ending, Player)> {
        let end = self.after(pair);
        end.ending().zip(end.winner())
    }

    /// Whether Alice, after every reply, has won or wins with one of these moves.
    fn alice_finishes_with_one_of(&self, moves: &[Move]) -> bool {
        self.replies().into_iter().all(|reply| {
            let wins = |&pair: &Move| {
                self.study
                    .puzzle()
                    .play(reply, pair)
                    .unwrap_or(reply)
                    .winner()
                    == Some(Alice)
            };
            moves.iter().any(wins)
        })
    }

    /// Whether every move that knocks something down takes one of Alice's sticks.
    fn every_reply_helps_alice(&self) -> bool {
        let hers = self.counts()[0];
        self.replies().into_iter().all(|reply| {
            reply.ending() == Some(EmptyMove) || self.standing_in(reply, Alice).len() < hers
        })
    }

    /// The moves that would knock down all of a player's standing sticks.
    fn last_moves(&self, player: Player) -> Vec<Move> {
        let puzzle = self.study.puzzle();
        let standing = puzzle.owned(player) - self.position().down();
        puzzle
            .moves()
            .filter(|&pair| (standing - puzzle.hits(pair)).is_empty())
            .collect()
    }

    /// The openings after which something holds, in the form of [`Lesson::winning_moves`].
    fn openings_where(&mut self, holds: impl Fn(&mut Lesson) -> bool) -> String {
        let mut found = String::new();
        for opening in self.every_move() {
            self.moves = vec![opening];
            if holds(self) {
                found += &opening.to_string();
            }
        }
        self.moves.clear();
        found
    }

    fn every_move(&self) -> Vec<Move> {
        self.study.puzzle().moves().collect()
    }
}

const ALICE_CLEARS: Option<(Ending, Player)> = Some((Cleared, Alice));

#[test]
fn what_a_move_and_its_exercise_say_is_true() {
    let mut lesson = Lesson::open("A move");
    lesson.says("", "her own sticks: 2, 3, 8, 9 and 10");
    assert_eq!(lesson.standing(Alice), [2, 3, 8, 9, 10]);
    lesson.says("0 1", "Bob's stick 1 too");
    assert_eq!(lesson.position().down().to_string(), "1 2 3");
    lesson.says("0 1 0 23", "Alice's last three");
    assert_eq!(lesson.counts()[0], 3);
    assert_eq!(lesson.ends_with("0 8"), ALICE_CLEARS);
    lesson.says("0 1 0 23 0 8", "she has won");
    lesson.has_no_other_comment();

    let mut exercise = Lesson::open("Sticks exercise 1");
    exercise.says("", "until it hits all of your sticks");
    let clearing = exercise.openings_where(|it| it.counts()[0] == 0);
    assert_eq!(clearing, exercise.winning_moves());
    exercise.has_no_other_comment();
}

#[test]
fn what_the_race_and_its_exercise_say_is_true() {
    let mut lesson = Lesson::open("The race");
    lesson.says("", "both need 3");
    assert_eq!((lesson.needs(), lesson.counts()), ([3, 3], [12, 12]));
    lesson.says("0 3", "only 2 moves, at 5 and at 11. Bob still needs 3");
    assert_eq!((lesson.needs(), lesson.result()), ([2, 3], (Alice, 5)));
    assert_eq!(lesson.go("0 3 0 5 0 11").counts(), [0, 12]);
    lesson.says("0 3 0 23", "No move saves Bob. He needed 3 moves");
    assert_eq!(lesson.result(), (Alice, 5));
    lesson.says("0 3 0 23 0 5 0 22 0 11", "She was first");
    assert_eq!(lesson.position().winner(), Some(Alice));
    lesson.says("0 7", "the other 8 still take 3 moves");
    assert_eq!((lesson.counts(), lesson.needs()), ([8, 12], [3, 3]));
    assert_eq!(lesson.result(), (Bob, 6));
    lesson.has_no_other_comment();

    let mut exercise = Lesson::open("Sticks exercise 2");
    exercise.says("", "15 sticks to Bob's 9, yet each of you needs 4 moves");
    assert_eq!((exercise.counts(), exercise.needs()), ([15, 9], [4, 4]));
    let gaining = exercise.openings_where(|it| it.needs() == [3, 4]);
    assert_eq!(gaining, exercise.winning_moves());
    let hers = exercise.standing(Alice);
    exercise.says("0 2", "4 rows, and each row falls in 1 move");
    let rows = hers.chunk_by(|a, b| a + 1 == *b).map(<[usize]>::len);
    assert_eq!(rows.collect::<Vec<usize>>(), [4, 4, 4, 3]);
    exercise.says("0 3", "Stick 2 is left over, so she still needs 4");
    assert_eq!(exercise.standing(Alice)[..2], [2, 10]);
    assert_eq!((exercise.needs()[0], exercise.result().0), (4, Bob));
    exercise.has_no_other_comment();
}

#[test]
fn what_patterns_with_holes_and_its_exercise_say_is_true() {
    // How many moves hit a stick, and which of them hit the most of Alice's standing sticks.
    let best_for = |lesson: &Lesson, number: usize| {
        let (puzzle, hers) = (lesson.study.puzzle(), lesson.standing(Alice));
        let hits = |pair: Move| puzzle.hits(pair).iter().map(|stick| stick.number());
        let gain = |pair: Move| hits(pair).filter(|stick| hers.contains(stick)).count();
        let mut moves = lesson.every_move();
        moves.retain(|&pair| hits(pair).any(|stick| stick == number));
        let (count, most) = (moves.len(), moves.iter().map(|&pair| gain(pair)).max());
        moves.retain(|&pair| Some(gain(pair)) == most);
        (count, typed(&moves))
    };
    let mut lesson = Lesson::open("Patterns with holes");
    lesson.says(
        "",
        "only five can. The one at 6 hits the most of hers: 6, 10 and 12",
    );
    let hers = [6, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20];
    assert_eq!(
        (lesson.standing(Alice), lesson.needs()),
        (hers.into(), [3, 3])
    );
    assert_eq!(best_for(&lesson, 6), (5, "0 6".into()));
    lesson.says(
        "0 6",
        "The one at 11 fits best, with a hole on the fallen 12",
    );
    assert_eq!(lesson.standing(Alice), [11, 13, 14, 15, 16, 17, 18, 19, 20]);
    assert_eq!(best_for(&lesson, 11), (5, "0 11".into()));
    assert_eq!(
        lesson.go("0 11").position().down().to_string(),
        "11 13 14 15 17"
    );
    lesson.says(
        "0 6 0 23 0 11",
        "16, 18, 19 and 20 are left, and one move at 16",
    );
    assert_eq!(lesson.standing(Alice), [16, 18, 19, 20]);
    assert_eq!(typed(&lesson.last_moves(Alice)), "0 16");
    lesson.says("0 6 0 23 0 11 0 22 0 16", "a good first try");
    assert_eq!(lesson.position().winner(), Some(Alice));
    lesson.says("0 13", "5 of her sticks, not 3. But it leaves 14 and 18");
    assert_eq!(lesson.standing(Alice), [6, 10, 11, 12, 14, 18, 20]);
    assert_eq!((lesson.needs(), lesson.result().0), ([3, 3], Bob));
    lesson.has_no_other_comment();

    let mut exercise = Lesson::open("Sticks exercise 3");
    exercise.says("", "Each of you needs 3 moves");
    assert_eq!(exercise.needs(), [3, 3]);
    assert_eq!(exercise.standing(Alice)[..4], [6, 7, 9, 13]);
    assert_eq!(best_for(&exercise, 6), (5, "0 3".into()));
    let gaining = exercise.openings_where(|it| it.needs()[0] == 2);
    assert_eq!(gaining, exercise.winning_moves());
    exercise.says("0 3", "her sticks 6, 7 and 9. Moves at 13 and at 18");
    assert_eq!(exercise.standing(Alice)[0], 13);
    assert_eq!(exercise.go("0 3 0 13 0 18").counts()[0], 0);
    exercise.has_no_other_comment();
}

#[test]
fn what_the_gift_and_its_exercise_say_is_true() {
    let mut lesson = Lesson::open("The gift");
    lesson.says("", "13 to 21, but he needs a second for stick 5");
    assert_eq!((lesson.needs(), lesson.counts()), ([2, 2], [14, 10]));
    assert_eq!(lesson.go("0 13").standing(Bob), [5]);
    lesson.says("0 6", "Bob still needs 2 moves. His 13 and 14 fell");
    assert_eq!(lesson.standing(Bob)[..2], [5, 15]);
    assert_eq!((lesson.needs(), lesson.counts()[0]), ([1, 2], 7));
    lesson.says("0 6 0 23 0 16", "She was first");
    assert_eq!(lesson.position().winner(), Some(Alice));
    lesson.says("0 22", "8 of her sticks, not 7. But stick 5 falls too");
    assert_eq!((lesson.counts(), lesson.standing(Bob)[0]), ([6, 9], 13));
    assert_eq!((lesson.needs()[1], lesson.result()), (1, (Bob, 2)));
    lesson.has_no_other_comment();

    let mut exercise = Lesson::open("Sticks exercise 4");
    exercise.says("", "Each of you needs 2 moves");
    assert_eq!(exercise.needs(), [2, 2]);
    let sparing = exercise.openings_where(|it| it.needs() == [1, 2]);
    assert_eq!(sparing, exercise.winning_moves());
    exercise.says("0 12", "She spares stick 22");
    assert_eq!(exercise.standing(Bob), [8, 9, 10, 11, 22]);
    for gift in ["0 13", "0 22"] {
        exercise.says(gift, "Stick 22 was a gift");
        assert_eq!(exercise.standing(Bob), [8, 9, 10, 11, 12]);
        assert_eq!((exercise.needs(), exercise.result().0), ([1, 1], Bob));
    }
    exercise.has_no_other_comment();
}

#[test]
fn what_forced_backfire_and_its_exercise_say_is_true() {
    let every_reply_loses_at_once = |lesson: &mut Lesson| {
        let loses = |reply: &Position| matches!(reply.ending(), Some(Backfire | EmptyMove));
        lesson.position().ending().is_none() && lesson.replies().iter().all(loses)
    };
    let mut lesson = Lesson::open("Forced backfire");
    lesson.says("", "opposite sticks always fall together");
    let pattern = lesson.study.puzzle().patterns()[0];
    assert_eq!(pattern.rotated(Rotation::new(12).unwrap()), pattern);
    lesson.says("0 0", "stick 0 still stands");
    assert_eq!(lesson.standing(Alice)[0], 0);
    lesson.says("0 0 0 22 0 2 0 21 0 1", "her stick 2 and his stick 14");
    assert_eq!([lesson.standing(Alice), lesson.standing(Bob)], [[2], [14]]);
    assert!(every_reply_loses_at_once(&mut lesson));
    assert_eq!(lesson.ends_with("0 23"), Some((Backfire, Alice)));
    assert_eq!(lesson.ends_with("0 0"), Some((EmptyMove, Alice)));
    lesson.says("0 0 0 22 0 2 0 21 0 1 0 23", "but so did hers");
    assert_eq!(lesson.counts(), [0, 0]);
    lesson.says("0 0 0 22 0 2 0 21 0 1 0 0", "knocks down nothing");
    lesson.says(
        "0 0 0 22 0 2 0 21 0 23",
        "her own move would have backfired",
    );
    assert_eq!(lesson.position().ending(), Some(Backfire));
    lesson.has_no_other_comment();

    let mut exercise = Lesson::open("Sticks exercise 5");
    exercise.says("", "leaves just two opposite sticks standing");
    let pattern = exercise.study.puzzle().patterns()[0];
    assert_eq!(pattern.rotated(Rotation::new(12).unwrap()), pattern);
    assert_eq!(pattern.len(), 22);
    let forcing = exercise.openings_where(every_reply_loses_at_once);
    assert_eq!(forcing, exercise.winning_moves());
    exercise.says("0 9", "Each has one stick left");
    assert_eq!(exercise.counts(), [1, 1]);
    exercise.has_no_other_comment();
}

#[test]
fn what_forced_to_help_and_its_exercise_say_is_true() {
    let mut lesson = Lesson::open("Forced to help");
    lesson.says("", "She needs 3 moves here, yet wins with 2");
    assert_eq!((lesson.needs()[0], lesson.result()), (3, (Alice, 3)));
    lesson.says("0 1", "Her last 4 sticks would take 2 more moves");
    assert_eq!(lesson.standing(Alice), [8, 18, 20, 23]);
    assert_eq!(lesson.needs()[0], 2);
    assert!(lesson.every_reply_helps_alice());
    lesson.says("0 1 0 23", "Her stick 23 fell");
    assert_eq!(lesson.standing(Alice), [8, 18, 20]);
    assert_eq!(lesson.ends_with("0 8"), ALICE_CLEARS);
    lesson.says("0 1 0 23 0 8", "Bob did part of her work");
    lesson.says("0 1 0 1", "knocks down nothing");
    assert_eq!(lesson.position().ending(), Some(EmptyMove));
    lesson.has_no_other_comment();

    let mut exercise = Lesson::open("Sticks exercise 6");
    exercise.says("", "You need 3 moves and Bob only 2");
    assert_eq!(exercise.needs(), [3, 2]);
    let forcing = exercise.openings_where(|it| it.counts()[0] == 4 && it.every_reply_helps_alice());
    assert_eq!(forcing, exercise.winning_moves());
    exercise.says("0 7", "one of her sticks 0, 6, 14 and 23");
    assert_eq!(exercise.standing(Alice), [0, 6, 14, 23]);
    assert!(exercise.every_reply_helps_alice());
    exercise.has_no_other_comment();
}

#[test]
fn what_the_shield_and_its_exercise_say_is_true() {
    let is_shielded = |lesson: &mut Lesson| {
        let clears = |reply: &Position| reply.ending() == Some(Cleared);
        lesson.position().ending().is_none() && !lesson.replies().iter().any(clears)
    };
    let mut lesson = Lesson::open("The shield");
    lesson.says("", "last move would backfire");
    assert_eq!(lesson.winning_moves(), "(0,18)");
    lesson.says(
        "0 18",
        "only winning start. Alice now needs 2 moves, and Bob 3",
    );
    assert_eq!(lesson.needs(), [2, 3]);
    lesson.says("0 18 0 22 0 23", "has one ready for every reply");
    assert_eq!(lesson.needs()[0], 1);
    assert!(lesson.alice_finishes_with_one_of(&lesson.every_move()));
    lesson.says("0 18 0 22 0 23 0 20 0 8", "Bob found no shield");
    lesson.says("0 18 0 22 0 8", "1 more move after a move at 8 too");
    assert_eq!((lesson.needs()[0], lesson.result().0), (1, Bob));
    lesson.says("0 18 0 22 0 8 0 11", "Stick 4 is Bob's last");
    assert_eq!(lesson.standing(Bob), [4]);
    assert!(is_shielded(&mut lesson));
    lesson.says("0 18 0 22 0 23 0 9", "at 8 would now backfire on 15 and 17");
    assert_eq!(lesson.standing(Bob), [15, 17]);
    assert_eq!(lesson.ends_with("0 8"), Some((Backfire, Bob)));
    assert_eq!(lesson.standing(Alice), [11]);
    assert_eq!(lesson.ends_with("0 0"), ALICE_CLEARS);
    lesson.has_no_other_comment();

    let mut exercise = Lesson::open("Sticks exercise 7");
    exercise.says("", "You need 2 moves, and Bob only 1");
    assert_eq!(exercise.needs(), [2, 1]);
    let shields = exercise.openings_where(is_shielded);
    assert_eq!(shields, exercise.winning_moves());
    exercise.says("0 7", "his move at 19 would backfire");
    assert_eq!(typed(&exercise.last_moves(Bob)), "0 19");
    assert_eq!(exercise.ends_with("0 19"), Some((Backfire, Alice)));
    exercise.has_no_other_comment();
}

#[test]
fn what_the_fork_and_its_exercise_say_is_true() {
    let mut lesson = Lesson::open("The fork");
    lesson.says("", "keep two ready");
    lesson.says("0 4", "at 12, she has only sticks 3 and 20 left");
    assert_eq!(lesson.go("0 4 0 12").standing(Alice), [3, 20]);
    assert_eq!(typed(&lesson.last_moves(Alice)), "0 15 0 16");
    lesson.says("0 4 0 22 0 0 0 21 0 8", "Bob did not test the fork");
    assert_eq!(lesson.position().winner(), Some(Alice));
    lesson.says("0 4 0 6", "Only one move still wins");
    assert_eq!(lesson.winning_moves(), "(0,12)");
    lesson.says("0 4 0 6 0 12", "both her move at 15 and her move at 16");
    assert!(lesson.alice_finishes_with_one_of(&lesson.every_move()[15..=16]));
    for (reply, last, spoiled, winning) in [(21, 19, "0 15", "0 16"), (14, 21, "0 16", "0 15")] {
        let moves = format!("0 4 0 6 0 12 0 {reply}");
        lesson.says(&moves, &format!("Stick {last} is his last"));
        assert_eq!(lesson.standing(Bob), [last]);
        assert_eq!(lesson.ends_with(spoiled), Some((Backfire, Bob)));
        assert_eq!(lesson.ends_with(winning), ALICE_CLEARS);
    }
    lesson.has_no_other_comment();

    let mut exercise = Lesson::open("Sticks exercise 8");
    exercise.says("", "Several moves leave you needing only 1 more");
    let singles = exercise.openings_where(|it| it.last_moves(Alice).len() == 1);
    assert!(singles.matches('(').count() > 2);
    let forks = exercise.openings_where(|it| it.last_moves(Alice).len() > 1);
    assert_eq!(forks, exercise.winning_moves());
    exercise.says("0 7", "her last 5 sticks: at 2, or at 12");
    assert_eq!(exercise.counts()[0], 5);
    assert_eq!(typed(&exercise.last_moves(Alice)), "0 2 0 12");
    exercise.has_no_other_comment();
}

#[test]
fn what_the_needle_says_is_true() {
    let mut lesson = Lesson::open("The needle");
    lesson.says(
        "",
        "Each player needs 3 moves, and Alice has 48 to choose from",
    );
    assert_eq!((lesson.needs(), lesson.replies().len()), ([3, 3], 48));
    assert_eq!(lesson.winning_moves(), "(1,16)");
    let hers = lesson.counts()[0];
    assert_eq!(lesson.openings_where(|it| it.counts()[0] < hers - 6), "");
    lesson.says("1 16", "She now needs 2 moves, and Bob still needs 3");
    assert_eq!(lesson.needs(), [2, 3]);
    lesson.says("1 16 1 23 0 0 1 22 0 18", "She has won");
    assert_eq!(lesson.position().winner(), Some(Alice));
    lesson.says("1 16 1 22", "only one move wins");
    assert_eq!(lesson.winning_moves(), "(1,8)");
    lesson.says("1 16 1 22 1 8", "She needs 1 more move, and Bob needs 2");
    assert_eq!(lesson.needs(), [1, 2]);
    lesson.says("0 6", "than the 6 of pattern 0 at 6");
    assert_eq!(lesson.counts()[0], hers - 6);
    assert_eq!((lesson.needs()[1], lesson.result().0), (2, Bob));
    lesson.says("0 23", "needing 2 moves and Bob 3. Yet it loses");
    assert_eq!(lesson.needs(), [2, 3]);
    assert_eq!(lesson.winning_moves(), "(0,7)");
    lesson.says("0 23 0 7", "only winning reply. Each now needs 2 moves");
    assert_eq!(lesson.needs(), [2, 2]);
    lesson.has_no_other_comment();
}

#[test]
fn what_the_long_defense_says_is_true() {
    let mut lesson = Lesson::open("The long defense");
    lesson.says("", "each move knocks down one stick");
    assert!(lesson.replies().iter().all(|reply| reply.down().len() == 1));
    assert_eq!((lesson.needs(), lesson.result()), ([13, 11], (Bob, 22)));
    lesson.says("0 23", "Alice needed 13 moves and Bob 11");
    assert_eq!(lesson.counts(), [12, 11]);
    for reply in lesson.replies() {
        let bob_wins = lesson.solver.outcome(reply).unwrap().winner == Bob;
        assert_eq!(bob_wins, lesson.standing_in(reply, Bob).len() == 10);
    }
    lesson.says("0 23 0 5", "Bob cannot spare a turn");
    assert_eq!(lesson.counts(), [12, 10]);
    let all_but_the_last = typed(&lesson.study.line()[..21]);
    lesson.says(&all_but_the_last, "2 sticks to Bob's 1");
    assert_eq!((lesson.counts(), lesson.result()), ([2, 1], (Bob, 22)));
    lesson.says("0 5", "stick 2 for him, and she loses 2 turns sooner");
    assert_eq!(lesson.position().down().to_string(), "2");
    assert_eq!((lesson.counts(), lesson.result()), ([13, 10], (Bob, 20)));
    lesson.has_no_other_comment();
}

#[test]
fn the_last_ring_is_won_by_counting_moves() {
    let mut lesson = Lesson::open("A new ring");
    lesson.says("", "Count both players' moves");
    assert_eq!((lesson.needs(), lesson.result().0), ([3, 3], Alice));
    let gaining = lesson.openings_where(|it| it.needs() == [2, 3]);
    assert_eq!(gaining, lesson.winning_moves());
    lesson.has_no_other_comment();
}

#[test]
fn what_the_samples_blurbs_say_is_true() {
    let alternating = Vec::from_iter((0..24).step_by(2));
    assert_eq!(Lesson::open("Sample 1").standing(Alice), alternating);
    let replies = Lesson::open("Sample 2").replies();
    assert!(replies.iter().all(|reply| reply.down().len() == 12));
}
