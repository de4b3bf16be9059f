//! The stick game for the `minimax` crate: iterative deepening with a transposition table.
//!
//! It finds the winner and the length, but not the line, since the crate knows no tie-break.

use std::io;

use anyhow::Result;
use minimax::{
    BEST_EVAL, Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner,
};
use ringnim::Player;
use ringnim::sticks::{Puzzle, Stick, Sticks};

/// Makes the benchmark's own executable act as this solver, so that it is timed as a process like the others.
pub const FLAG: &str = "--minimax";

const TABLE_BYTES: usize = 64 << 20;

#[derive(Clone, Copy)]
struct State {
    /// The standing sticks of the player to move, and of the other.
    own: u32,
    other: u32,
    hits: &'static [u32],
}

struct Ring;

impl Game for Ring {
    type S = State;
    type M = u32;

    /// Leaves out empty moves, which are never better than another.
    fn generate_moves(state: &State, moves: &mut Vec<u32>) -> Option<Winner> {
        let winner = Ring::get_winner(state);
        if winner.is_none() {
            moves.extend(
                state
                    .hits
                    .iter()
                    .filter(|&hit| hit & (state.own | state.other) != 0),
            );
        }
        winner
    }

    fn apply(state: &mut State, hit: u32) -> Option<State> {
        Some(State {
            own: state.other & !hit,
            other: state.own & !hit,
            ..*state
        })
    }

    fn get_winner(state: &State) -> Option<Winner> {
        match (state.own, state.other) {
            (0, _) => Some(Winner::PlayerToMove),
            (_, 0) => Some(Winner::PlayerJustMoved),
            _ => None,
        }
    }

    /// One to one, so that no two positions are confused.
    fn zobrist_hash(state: &State) -> u64 {
        let mixed = (u64::from(state.own) << 24 | u64::from(state.other))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ mixed >> 32
    }
}

/// Calls every unfinished game even, which gives a proof the most cutoffs.
struct Even;

impl Evaluator for Even {
    type G = Ring;

    fn evaluate(&self, _: &State) -> Evaluation {
        0
    }
}

pub fn solve_standard_input() -> Result<()> {
    let puzzle: Puzzle = io::read_to_string(io::stdin())?.parse()?;
    let bits = |sticks: Sticks| sticks.iter().map(|stick| 1 << stick.number()).sum::<u32>();
    let mut hits: Vec<u32> = puzzle.moves().map(|pair| bits(puzzle.hits(pair))).collect();
    hits.sort_unstable_by_key(|&hit| (hit.count_zeros(), hit));
    hits.dedup();
    let start = State {
        own: bits(puzzle.owned(Player::Alice)),
        other: bits(puzzle.owned(Player::Bob)),
        hits: hits.leak(),
    };

    let mut search = IterativeSearch::new(
        Even,
        IterativeOptions::new().with_table_byte_size(TABLE_BYTES),
    );
    // The crate reports a forced result without its length, so the depth is raised from here. The table carries over.
    for turns in 1..=Stick::COUNT as u8 {
        search.set_max_depth(turns);
        search.choose_move(&start);
        if search.root_value().abs() == BEST_EVAL {
            println!(
                "{} {turns}",
                if search.root_value() > 0 {
                    Player::Alice
                } else {
                    Player::Bob
                }
            );
            break;
        }
    }
    Ok(())
}
