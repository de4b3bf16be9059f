//! What a table of defenses and a proof share: the choice of the answer that meets the most replies.

use foldhash::HashSet;

use crate::player::Player;
use crate::sticks::{Move, Position, Puzzle};

/// The different positions that one of these moves leads to, without those in which the game has ended.
pub(super) fn open_positions(puzzle: &Puzzle, position: Position, moves: &[Move]) -> Vec<Position> {
    let after = |&chosen: &Move| puzzle.after(position, chosen);
    let mut seen = HashSet::default();
    let is_new = |next: &Position| next.ending().is_none() && seen.insert(next.down());
    moves.iter().map(after).filter(is_new).collect()
}

/// Sorts moves so that those which fell more of `player`'s standing sticks, and fewer of the opponent's, come first.
pub(super) fn sort_by_promise(
    puzzle: &Puzzle,
    position: Position,
    player: Player,
    moves: &mut [Move],
) {
    let own = puzzle.owned(player) - position.down();
    let theirs = puzzle.owned(player.opponent()) - position.down();
    moves.sort_by_cached_key(|&chosen| {
        let hit = puzzle.hits(chosen);
        (own - hit).len() + (theirs & hit).len()
    });
}

/// The first of the candidates that meet the most of the `open` positions, and the positions that it leaves open.
/// `None` if no candidate meets any.
pub(super) fn meeting_most<C, E>(
    candidates: impl IntoIterator<Item = C>,
    open: &[Position],
    mut meets: impl FnMut(&C, Position) -> Result<bool, E>,
) -> Result<Option<(C, Vec<Position>)>, E> {
    let (mut best, mut fewest_missed) = (None, open.len());
    // A position that one candidate misses is tried first for the next, which is then soon known to be no better.
    let mut hardest_first: Vec<usize> = (0..open.len()).collect();
    for candidate in candidates {
        let mut missed = 0;
        for place in 0..open.len() {
            if missed == fewest_missed {
                break;
            }
            if !meets(&candidate, open[hardest_first[place]])? {
                hardest_first.swap(missed, place);
                missed += 1;
            }
        }
        if missed < fewest_missed {
            let mut left = hardest_first[..missed].to_vec();
            left.sort_unstable();
            let left = left.into_iter().map(|index| open[index]).collect();
            (best, fewest_missed) = (Some((candidate, left)), missed);
        }
    }
    Ok(best)
}

/// Puts the largest row of a table last, where it can be called "any other move".
pub(super) fn move_largest_last<T>(rows: &mut [T], size: impl Fn(&T) -> usize) {
    if let Some(largest) = (0..rows.len()).max_by_key(|&index| size(&rows[index])) {
        rows[largest..].rotate_left(1);
    }
}
