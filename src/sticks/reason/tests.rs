//! Every claim that a reason makes, checked by playing it out or against the table.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use proptest::prelude::*;

use super::{Fork, Lookahead, Plan, Reason, Threat};
use crate::player::Player;
use crate::sticks::naive::{cases, cover, puzzles, random_game};
use crate::sticks::{Monitor, Move, Outcome, Position, Puzzle, Shape, Solver, Sticks, Table};

/// The positions of the optimal line before its end, each with its reason.
fn reasons_along_the_line(solver: &mut Solver) -> Vec<(Position, Reason)> {
    let (mut position, mut reasons) = (Position::START, Vec::<(Position, Reason)>::new());
    for pair in solver.line(position).unwrap().moves {
        let earlier = reasons.last().and_then(|(_, reason)| reason.plan());
        reasons.push((position, solver.reason(position, earlier).unwrap()));
        position = solver.puzzle().play(position, pair).unwrap();
    }
    reasons
}

/// Whether `player` wins against every defense by playing `moves` in order, skipping those that have become empty, and
/// then one of `last_moves`.
fn beats_every_defense(
    puzzle: &Puzzle,
    start: Position,
    player: Player,
    moves: &[Move],
    last_moves: &[Move],
) -> bool {
    let (mut waiting, mut seen) = (vec![start], HashSet::new());
    while let Some(position) = waiting.pop() {
        let play = |pair: Move| puzzle.play(position, pair).unwrap();
        if !seen.insert(position) || position.winner() == Some(player) {
            continue;
        }
        if position.winner().is_some() {
            return false;
        }
        if position.mover() != player {
            waiting.extend(puzzle.moves().map(play));
        } else if let Some(next) = moves
            .iter()
            .map(|&pair| play(pair))
            .find(|next| next.down() != position.down())
        {
            waiting.push(next);
        } else if !last_moves
            .iter()
            .any(|&pair| play(pair).winner() == Some(player))
        {
            return false;
        }
    }
    true
}

/// Holds the claims about one position against the table.
struct Judge<'a> {
    table: &'a Table,
    puzzle: &'a Puzzle,
    position: Position,
    outcome: Outcome,
}

impl Judge<'_> {
    fn assert_true(table: &Table, position: Position, reason: &Reason) {
        let (puzzle, outcome) = (table.puzzle(), table.line(position).outcome());
        let judge = Judge {
            table,
            puzzle,
            position,
            outcome,
        };
        match *reason {
            Reason::Over(ending) => assert_eq!(Some(ending), position.ending()),
            Reason::Plan(ref plan) => judge.plan(plan),
            Reason::Fork(ref fork) => judge.fork(fork),
            Reason::ForcedBackfire { outcome, last } => judge.forced_backfire(outcome, last),
            Reason::ForcedHelp {
                winner,
                needs,
                moves,
            } => {
                assert_eq!((winner, moves), (outcome.winner, outcome.turns.div_ceil(2)));
                assert_eq!(needs, cover(puzzle, judge.standing(winner, &[])));
                assert!(needs > moves);
            }
            Reason::Shield(ref threat) | Reason::Threat(ref threat) => {
                assert_eq!(
                    matches!(reason, Reason::Shield(_)),
                    threat.plan.moves.len() == 1
                );
                judge.threat(threat);
            }
            Reason::Lookahead(ref lookahead) => judge.lookahead(lookahead),
            Reason::Unexplained(claimed) => assert_eq!(claimed, outcome),
        }
    }

    fn standing(&self, player: Player, after: &[Move]) -> Sticks {
        self.puzzle.owned(player) - self.puzzle.down_after(self.position.down(), after)
    }

    fn assert_takes_the_optimal_turns(&self, player: Player, moves: usize, replies: u8) {
        let moves_first = self.position.mover() == player;
        assert_eq!(usize::from(replies), moves - usize::from(moves_first));
        assert_eq!(
            (player, moves as u8 + replies),
            (self.outcome.winner, self.outcome.turns)
        );
    }

    fn assert_adds_up(&self, plan: &Plan) {
        assert_eq!(self.standing(plan.player, &plan.moves), Sticks::NONE);
        assert_eq!(
            self.standing(plan.player.opponent(), &plan.moves),
            plan.spares
        );
        assert_eq!(plan.opponent_needs, cover(self.puzzle, plan.spares));
        assert!(plan.opponent_needs > plan.replies);
    }

    fn plan(&self, plan: &Plan) {
        self.assert_adds_up(plan);
        self.assert_takes_the_optimal_turns(plan.player, plan.moves.len(), plan.replies);
        assert!(beats_every_defense(
            self.puzzle,
            self.position,
            plan.player,
            &plan.moves,
            &[]
        ));
    }

    fn fork(&self, fork: &Fork) {
        let mut spares = Sticks::NONE;
        for &last in &fork.last_moves {
            let moves = [&fork.moves[..], &[last]].concat();
            assert_eq!(self.standing(fork.player, &moves), Sticks::NONE);
            spares = spares | self.standing(fork.player.opponent(), &moves);
        }
        assert_eq!(
            (fork.spares, fork.opponent_needs),
            (spares, cover(self.puzzle, spares))
        );
        assert!(fork.opponent_needs > fork.replies);
        self.assert_takes_the_optimal_turns(fork.player, fork.moves.len() + 1, fork.replies);
        assert!(beats_every_defense(
            self.puzzle,
            self.position,
            fork.player,
            &fork.moves,
            &fork.last_moves
        ));
    }

    fn forced_backfire(&self, outcome: Outcome, last: Sticks) {
        assert_eq!(outcome, self.outcome);
        let mut position = self.position;
        for _ in 1..outcome.turns {
            position = self
                .puzzle
                .play(position, self.table.best(position).unwrap().0)
                .unwrap();
        }
        assert_eq!(
            (position.mover(), !position.down()),
            (outcome.winner.opponent(), last)
        );
        for pair in self.puzzle.moves() {
            assert!([Sticks::NONE, last].contains(&(self.puzzle.hits(pair) & last)));
        }
    }

    fn threat(&self, threat: &Threat) {
        let plan = &threat.plan;
        self.assert_adds_up(plan);
        assert_eq!(usize::from(plan.replies), plan.moves.len() - 1);
        self.assert_takes_the_optimal_turns(plan.player, threat.moves.into(), threat.moves);
        for reply in self.puzzle.moves() {
            let next = self.puzzle.play(self.position, reply).unwrap();
            let wins = beats_every_defense(self.puzzle, next, plan.player, &plan.moves, &[]);
            if threat.met_by.contains(&reply) {
                assert!(
                    next.ending().is_none()
                        && cover(self.puzzle, plan.spares - next.down()) <= plan.replies
                );
            } else {
                assert!(wins, "{reply} meets {threat:?}");
            }
        }
    }

    fn lookahead(&self, lookahead: &Lookahead) {
        let mut waiting = self.position;
        if let Some(first) = lookahead.first {
            assert_eq!(first, self.table.best(waiting).unwrap().0);
            waiting = self.puzzle.play(waiting, first).unwrap();
        }
        let expected = Outcome {
            winner: lookahead.winner,
            turns: 2 * lookahead.moves,
        };
        assert_eq!(self.table.line(waiting).outcome(), expected);
        for player in [Player::Alice, Player::Bob] {
            let standing = self.puzzle.owned(player) - waiting.down();
            assert_eq!(lookahead.needs.of(player), cover(self.puzzle, standing));
        }
        let mut solver = Solver::new(self.puzzle, &Monitor::new());
        let mut excepted = Vec::new();
        for exception in &lookahead.exceptions {
            let next = self.puzzle.play(waiting, exception.reply).unwrap();
            assert_eq!(exception.answer, self.table.best(next).unwrap().0);
            excepted.push(next);
        }
        for reply in self.puzzle.moves() {
            let next = self.puzzle.play(waiting, reply).unwrap();
            let has_plan = |count| {
                solver
                    .ask_search(|prover, _| prover.has_plan(next, count))
                    .unwrap()
            };
            let is_easy =
                next.ending().is_some() || Some(lookahead.moves.into()).is_some_and(has_plan);
            assert_eq!(is_easy, !excepted.contains(&next));
        }
    }
}

/// The name of a reason's kind.
fn kind(reason: &Reason) -> String {
    format!("{reason:?}")
        .chars()
        .take_while(char::is_ascii_alphabetic)
        .collect()
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn every_claim_about_the_positions_of_a_random_game_is_true(puzzle in puzzles(1..=3, 5), seed: u64) {
        let table = Table::build(&puzzle, &Monitor::new()).unwrap();
        let mut solver = Solver::new(&puzzle, &Monitor::new());
        for position in random_game(&puzzle, seed) {
            Judge::assert_true(&table, position, &solver.reason(position, None).unwrap());
        }
    }
}

/// Tables are slow, so a sweep picks out the first few puzzles that show each kind of reason.
#[test]
fn every_claim_on_an_optimal_line_is_true_for_every_kind_of_reason() {
    const EXAMPLES: usize = 4;
    let mut kinds = Vec::new();
    let random = (0..3000).map(|seed| {
        let places = [4..=8, 7..=12, 12..=16][seed % 3].clone();
        let shape = Shape {
            patterns: 1 + seed % 2,
            places,
            alice: 8..=16,
        };
        shape.puzzle(seed as u64).unwrap()
    });
    let symmetric = [
        include_str!("../../../tests/cases/sticks/ends-with-both-down.in"),
        include_str!("../../../tests/cases/sticks/ends-on-empty-move.in"),
    ];
    for puzzle in random.chain(symmetric.map(|text| text.parse().unwrap())) {
        let reasons = reasons_along_the_line(&mut Solver::new(&puzzle, &Monitor::new()));
        let is_rare =
            |reason: &Reason| kinds.iter().filter(|&seen| *seen == kind(reason)).count() < EXAMPLES;
        if reasons.iter().any(|(_, reason)| is_rare(reason)) {
            let table = Table::build(&puzzle, &Monitor::new()).unwrap();
            for (position, reason) in reasons {
                Judge::assert_true(&table, position, &reason);
                kinds.push(kind(&reason));
            }
        }
    }
    kinds.sort();
    kinds.dedup();
    assert_eq!(
        kinds.join(" "),
        "ForcedBackfire ForcedHelp Fork Lookahead Plan Shield Threat Unexplained"
    );
}

#[test]
fn most_positions_on_optimal_lines_get_a_plan_and_nearly_all_a_reason() {
    const PLACES: [RangeInclusive<u8>; 3] = [1..=4, 2..=8, 4..=12];
    let (mut positions, mut plans, mut unexplained) = (0, 0, 0);
    for seed in 0..480 {
        let shape = Shape {
            patterns: 1 + seed % 16,
            places: PLACES[seed % 3].clone(),
            ..Shape::default()
        };
        let mut solver = Solver::new(&shape.puzzle(seed as u64).unwrap(), &Monitor::new());
        for (_, reason) in reasons_along_the_line(&mut solver) {
            positions += 1;
            plans += usize::from(reason.plan().is_some());
            unexplained += usize::from(matches!(reason, Reason::Unexplained(_)));
        }
    }
    assert!(100 * plans >= 85 * positions, "{plans} of {positions}");
    assert!(
        100 * unexplained <= 3 * positions,
        "{unexplained} of {positions}"
    );
}

#[test]
fn a_plan_starts_with_the_optimal_move_and_is_kept_while_it_holds() {
    let puzzle: Puzzle = include_str!("../../../assets/sticks/sample-1.in")
        .parse()
        .unwrap();
    let mut solver = Solver::new(&puzzle, &Monitor::new());
    let reasons = reasons_along_the_line(&mut solver);
    let plans: Vec<&[Move]> = reasons
        .iter()
        .map(|(_, reason)| &reason.plan().unwrap().moves[..])
        .collect();
    for turn in (0..plans.len()).step_by(2) {
        assert_eq!(
            plans[turn][0],
            solver.best(reasons[turn].0).unwrap().unwrap().0
        );
    }
    for turn in (1..plans.len()).step_by(2) {
        assert_eq!(plans[turn], &plans[turn - 1][1..]);
    }

    // The order of its moves marks a plan that the solver would not have chosen itself.
    let mut earlier = reasons[0].1.plan().unwrap().clone();
    earlier.moves.reverse();
    let kept = solver.reason(reasons[1].0, Some(&earlier)).unwrap();
    assert_eq!(kept.plan().unwrap().moves, earlier.moves[..3]);
}
