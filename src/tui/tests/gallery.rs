//! Every claim of the sticks gallery's blurbs and comments.
//!
//! Each test quotes a study's words, and checks them below the quotation. It fails if a comment is left unquoted.

use ringnim::Player::{self, Alice, Bob};
use ringnim::sticks::Ending::{self, Backfire, EmptyMove};
use ringnim::sticks::{Monitor, Move, Position, Rotation, Solver, Study};

use crate::tui::gallery::{Example, STICKS};

fn study_of(example: &Example) -> Study {
    match example.reading().problem {
        ringnim::Problem::Sticks(study) => study,
        ringnim::Problem::Chess(_) => panic!("{} is no puzzle", example.title),
    }
}

const LONGEST_BLURB: usize = 90;
const LONGEST_COMMENT: usize = 110;

/// A study of the gallery, and a place in its game. Moves are written as in a study file.
struct Lesson {
    study: Study,
    solver: Solver,
    moves: Vec<Move>,
    quoted: usize,
}

impl Lesson {
    #[track_caller]
    fn open(title: &str, blurb: &str) -> Lesson {
        let example = STICKS
            .iter()
            .find(|example| example.title == title)
            .unwrap();
        assert_eq!(example.blurb, blurb);
        let study = study_of(example);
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

    /// Goes to a place, which must have this comment.
    #[track_caller]
    fn says(&mut self, moves: &str, comment: &str) {
        self.go(moves);
        assert_eq!(self.study.comment(&self.moves), Some(comment));
        assert!(comment.chars().count() <= LONGEST_COMMENT);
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

    fn every_move(&self) -> Vec<Move> {
        self.study.puzzle().moves().collect()
    }
}

const ALICE_CLEARS: Option<(Ending, Player)> = Some((Ending::Cleared, Alice));

#[test]
fn the_lessons_open_at_the_start_of_their_optimal_lines() {
    let lessons = &STICKS[1..STICKS.len() - 1];
    assert!(
        STICKS
            .iter()
            .all(|example| example.blurb.len() <= LONGEST_BLURB)
    );
    for example in lessons {
        let study = study_of(example);
        let optimal = Solver::new(study.puzzle(), &Monitor::new()).line(Position::START);
        assert_eq!(study.title(), Some(example.title));
        assert_eq!(
            (study.line(), study.turn()),
            (&optimal.unwrap().moves[..], 0)
        );
        assert!(study.comment(&[]).unwrap().ends_with('?'));
    }
}

#[test]
fn what_the_race_says_is_true() {
    let mut lesson = Lesson::open(
        "The race",
        "Both players need three moves, and Alice has the first.",
    );
    lesson.says(
        "",
        "Each player wants their own sticks down first. How few moves does each of them need?",
    );
    assert_eq!((lesson.needs(), lesson.counts()), ([3, 3], [12, 12]));

    lesson.says("0 3", "Both needed 3 moves, and Alice is first. (0,3), (0,5) and (0,11) fell her 12 sticks and none of Bob's.");
    assert_eq!(lesson.go("0 3 0 5 0 11").counts(), [0, 12]);

    lesson.says(
        "0 3 0 23",
        "No move saves Bob. He needed 3, and he gets only 2 before her last.",
    );
    assert_eq!(lesson.go("0 3").result(), (Alice, 5));

    lesson.says("0 7", "This also fells 4 of her sticks, but the other 8 still take 3 moves. Now Bob is first, and he wins.");
    assert_eq!((lesson.counts(), lesson.needs()), ([8, 12], [3, 3]));
    assert_eq!(lesson.result(), (Bob, 6));
    lesson.has_no_other_comment();
}

#[test]
fn what_the_underdog_says_is_true() {
    let mut lesson = Lesson::open(
        "The underdog",
        "Alice has 15 sticks to Bob's 9, and wins: what counts is moves, not sticks.",
    );
    lesson.says(
        "",
        "Alice has 15 sticks to fell, and Bob only 9. Does that decide the race?",
    );
    assert_eq!((lesson.counts(), lesson.result()), ([15, 9], (Alice, 7)));
    assert_eq!(lesson.needs(), [4, 4]);
    let runs = lesson.standing(Alice);
    let runs: Vec<usize> = runs
        .chunk_by(|a, b| a + 1 == *b)
        .map(<[usize]>::len)
        .collect();

    lesson.says("0 2", "Her sticks stand in 4 runs, and each run falls in 1 move. Bob's 9 are spread out, and take 4 moves too.");
    assert_eq!(runs, [4, 4, 4, 3]);
    assert_eq!(lesson.study.puzzle().patterns()[0].to_string(), "0 1 2 3");

    lesson.says(
        "0 3",
        "One stick too far, and A2 is left over. She still needs 4 moves, and Bob wins.",
    );
    assert_eq!(lesson.standing(Alice)[..2], [2, 10]);
    assert_eq!((lesson.needs()[0], lesson.result().0), (4, Bob));
    lesson.has_no_other_comment();
}

#[test]
fn what_forced_to_help_says_is_true() {
    let mut lesson = Lesson::open(
        "Forced to help",
        "Alice needs three moves, yet wins with two, because Bob cannot pass.",
    );
    lesson.says(
        "",
        "Each player needs 3 moves. Can either of them win with fewer?",
    );
    assert_eq!((lesson.needs(), lesson.result()), ([3, 3], (Alice, 3)));

    lesson.says("0 1", "Her last 4 sticks would take 2 more moves. But every move that fells anything fells one of them.");
    assert_eq!((lesson.counts()[0], lesson.needs()[0]), (4, 2));
    for reply in lesson.replies() {
        assert!(reply.ending() == Some(EmptyMove) || lesson.standing_in(reply, Alice).len() < 4);
    }

    lesson.says(
        "0 1 0 23",
        "Bob must fell something, and A23 goes with it. Her other 3 fall in 1 move.",
    );
    assert_eq!(lesson.standing(Alice), [8, 18, 20]);
    assert_eq!(lesson.ends_with("0 8"), ALICE_CLEARS);

    lesson.says(
        "0 1 0 1",
        "Nor can he pass. A move that fells nothing loses at once.",
    );
    assert_eq!(lesson.position().ending(), Some(EmptyMove));
    lesson.has_no_other_comment();
}

#[test]
fn what_forced_backfire_says_is_true() {
    let mut lesson = Lesson::open(
        "Forced backfire",
        "Bob's last move cannot avoid felling Alice's last stick.",
    );
    lesson.says(
        "",
        "Opposite sticks always fall together here. What happens when only one pair is left?",
    );
    let (pattern, half_turn) = (lesson.study.puzzle().patterns(), Rotation::new(12).unwrap());
    assert!(
        pattern
            .iter()
            .all(|&places| places.rotated(half_turn) == places)
    );

    lesson.says(
        "0 0 0 22 0 2 0 21 0 1",
        "Only A2 and B14 stand, opposite each other. Bob can fell both, or nothing.",
    );
    assert_eq!([lesson.standing(Alice), lesson.standing(Bob)], [[2], [14]]);
    for reply in lesson.replies() {
        assert!(matches!(reply.ending(), Some(Backfire | EmptyMove)));
    }

    lesson.says(
        "0 0 0 22 0 2 0 21 0 1 0 23",
        "His last stick falls, but so does hers. That is a backfire, and he loses.",
    );
    assert_eq!(lesson.moves, lesson.study.line());
    assert_eq!(
        (lesson.counts(), lesson.position().ending()),
        ([0, 0], Some(Backfire))
    );

    lesson.says(
        "0 0 0 22 0 2 0 21 0 1 0 0",
        "A move that fells nothing loses too.",
    );
    assert_eq!(lesson.position().ending(), Some(EmptyMove));

    lesson.says(
        "0 0 0 22 0 2 0 21 0 23",
        "This fells Bob's last sticks, so it is Alice's move that backfires.",
    );
    assert_eq!(
        (lesson.position().ending(), lesson.result().0),
        (Some(Backfire), Bob)
    );
    lesson.has_no_other_comment();
}

#[test]
fn what_the_shield_says_is_true() {
    let mut lesson = Lesson::open(
        "The shield",
        "Bob fells his own sticks so that Alice's last move would backfire.",
    );
    lesson.says("", "A move that fells the opponent's last stick loses. How can a player who is behind use that?");
    assert_eq!(lesson.winning_moves(), "(0,18)");

    lesson.says(
        "0 18",
        "The only winning opening. Alice now needs 2 moves, and Bob 3.",
    );
    assert_eq!(lesson.needs(), [2, 3]);

    lesson.says(
        "0 18 0 22 0 23",
        "She threatens to finish with (0,8), and has a last move ready for every reply.",
    );
    assert_eq!(lesson.standing(Alice), [11, 12, 13]);
    let threat = lesson.after("0 8");
    assert_eq!(
        (
            lesson.standing_in(threat, Alice).len(),
            lesson.standing_in(threat, Bob).len()
        ),
        (0, 3)
    );
    assert!(lesson.alice_finishes_with_one_of(&lesson.every_move()));

    lesson.says("0 18 0 22 0 23 0 9", "The shield: Bob fells all his sticks but B15 and B17. Now (0,8) would fell those two, and backfire.");
    assert_eq!(lesson.standing(Bob), [15, 17]);
    assert_eq!(lesson.ends_with("0 8"), Some((Backfire, Bob)));
    assert_eq!(lesson.standing(Alice), [11]);

    lesson.says(
        "0 18 0 22 0 23 0 9 0 0",
        "But the shield felled A12 and A13, so she has only A11 left, and fells it alone.",
    );
    assert_eq!((lesson.counts(), lesson.result().0), ([0, 2], Alice));

    lesson.says(
        "0 18 0 22 0 8",
        "This also leaves her 1 move from winning, but it loses.",
    );
    assert_eq!((lesson.needs()[0], lesson.result().0), (1, Bob));

    lesson.says("0 18 0 22 0 8 0 11", "This shield holds. B4 is Bob's last stick, and every move that fells all of hers fells B4 too.");
    assert_eq!((lesson.standing(Bob), lesson.result().0), (vec![4], Bob));
    assert!(
        lesson
            .replies()
            .iter()
            .all(|reply| reply.winner() != Some(Alice))
    );
    lesson.has_no_other_comment();
}

#[test]
fn what_the_fork_says_is_true() {
    let mut lesson = Lesson::open(
        "The fork",
        "Alice keeps two last moves ready, and Bob can spoil only one.",
    );
    lesson.says("", "Each player needs 3 moves, and a last move can be made to backfire. Can anyone prepare for that?");
    assert_eq!(lesson.needs(), [3, 3]);

    lesson.says(
        "0 4",
        "After this and (0,12), only A3 and A20 are left. Either (0,15) or (0,16) fells both.",
    );
    assert_eq!(lesson.go("0 4 0 12").standing(Alice), [3, 20]);
    assert_eq!(
        [lesson.ends_with("0 15"), lesson.ends_with("0 16")],
        [ALICE_CLEARS; 2]
    );

    lesson.says("0 4 0 6 0 12", "The only winning move. Bob has B1, B2, B19 and B21, and no move of his spoils both (0,15) and (0,16).");
    assert_eq!(lesson.standing(Bob), [1, 2, 19, 21]);
    assert!(lesson.alice_finishes_with_one_of(&lesson.every_move()[15..=16]));
    assert_eq!(lesson.go("0 4 0 6").winning_moves(), "(0,12)");

    lesson.says(
        "0 4 0 6 0 12 0 21",
        "B19 is his last stick, so (0,15) would backfire. But (0,16) wins.",
    );
    assert_eq!(
        (lesson.standing(Bob), lesson.ends_with("0 16")),
        (vec![19], ALICE_CLEARS)
    );
    assert_eq!(lesson.ends_with("0 15"), Some((Backfire, Bob)));

    lesson.says(
        "0 4 0 6 0 12 0 14",
        "B21 is his last stick, so (0,16) would backfire. But (0,15) wins.",
    );
    assert_eq!(
        (lesson.standing(Bob), lesson.ends_with("0 15")),
        (vec![21], ALICE_CLEARS)
    );
    assert_eq!(lesson.ends_with("0 16"), Some((Backfire, Bob)));
    lesson.has_no_other_comment();
}

#[test]
fn what_the_needle_says_is_true() {
    let mut lesson = Lesson::open("The needle", "Exactly one of Alice's 48 openings wins.");
    lesson.says(
        "",
        "Each player needs 3 moves, and Alice has 48 openings. Does any of them win?",
    );
    assert_eq!((lesson.needs(), lesson.replies().len()), ([3, 3], 48));
    assert_eq!(lesson.winning_moves(), "(1,16)");
    let left = |reply| lesson.standing_in(reply, Alice).len();
    let (hers, fewest_left) = (
        lesson.counts()[0],
        lesson.replies().into_iter().map(left).min(),
    );

    lesson.says(
        "1 16",
        "Only this one. She now needs 2 moves, and Bob still needs 3.",
    );
    assert_eq!(lesson.needs(), [2, 3]);

    lesson.says(
        "1 16 1 22",
        "A testing reply: again only one move wins for Alice.",
    );
    assert_eq!(lesson.winning_moves(), "(1,8)");

    lesson.says(
        "1 16 1 22 1 8",
        "This is it. She is 1 move from winning, and Bob needs 2.",
    );
    assert_eq!(lesson.needs(), [1, 2]);

    lesson.says("0 6", "No opening fells more of her sticks than these 6. But Bob now needs only 2 moves, and he wins.");
    assert_eq!(
        (lesson.counts()[0], fewest_left),
        (hers - 6, Some(hers - 6))
    );
    assert_eq!((lesson.needs()[1], lesson.result().0), (2, Bob));

    lesson.says("0 23", "This also leaves Alice needing 2 moves and Bob 3. Yet it loses, so counting is not enough.");
    assert_eq!(lesson.needs(), [2, 3]);
    assert_eq!(lesson.winning_moves(), "(0,7)");

    lesson.says(
        "0 23 0 7",
        "Bob's only winning reply. Each now needs 2 moves.",
    );
    assert_eq!(lesson.needs(), [2, 2]);
    lesson.has_no_other_comment();
}

#[test]
fn what_the_long_defense_says_is_true() {
    let mut lesson = Lesson::open(
        "The long defense",
        "One stick falls at a time; Alice holds out for 22 turns.",
    );
    lesson.says(
        "",
        "Each move fells one stick. Who wins, and how long can the loser hold out?",
    );
    assert!(lesson.replies().iter().all(|reply| reply.down().len() == 1));
    assert_eq!((lesson.needs(), lesson.result()), ([13, 11], (Bob, 22)));

    lesson.says("0 23", "Alice needed 13 moves and Bob 11, so she is lost. She holds out longest by felling only her own sticks.");
    assert_eq!(lesson.counts(), [12, 11]);
    for reply in lesson.replies() {
        let bob_wins = lesson.solver.outcome(reply).unwrap().winner == Bob;
        assert_eq!(bob_wins, lesson.standing_in(reply, Bob).len() == 10);
    }

    lesson.says(
        "0 23 0 5",
        "Bob cannot spare a turn: only a move that fells one of his own sticks wins.",
    );
    assert_eq!(lesson.counts(), [12, 10]);

    lesson.says("0 23 0 5 0 21 0 7 0 20 0 8 0 17 0 9 0 14 0 10 0 12 0 13 0 11 0 15 0 6 0 16 0 4 0 18 0 3 0 19 0 2", "She has held out as long as she could, and still has 2 sticks to Bob's 1.");
    assert_eq!((lesson.counts(), lesson.result()), ([2, 1], (Bob, 22)));

    lesson.says(
        "0 5",
        "This fells B2 for Bob, and she loses 2 turns sooner.",
    );
    assert_eq!(
        (lesson.position().down().to_string(), lesson.counts()),
        ("2".into(), [13, 10])
    );
    assert_eq!(lesson.result(), (Bob, 20));
    lesson.has_no_other_comment();
}

#[test]
fn what_the_samples_blurbs_say_is_true() {
    let mut first = Lesson::open("Sample 1", "Alternating owners; Alice wins on turn 7.");
    assert_eq!(first.standing(Alice), Vec::from_iter((0..24).step_by(2)));
    assert_eq!(first.result(), (Alice, 7));

    let mut second = Lesson::open(
        "Sample 2",
        "Half-ring patterns; every opening loses at once or on turn 2.",
    );
    assert!(
        second
            .replies()
            .iter()
            .all(|reply| reply.down().len() == 12)
    );
    assert_eq!(second.result(), (Bob, 2));
}
