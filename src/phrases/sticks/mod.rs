//! The words for a sticks position, a move, and why a player wins.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use ringnim::Player;
use ringnim::sticks::{
    Defense, Defenses, Ending, Explanation, Move, Needs, Outcome, Plan, Position, Puzzle, Stick,
    Sticks,
};
use ringnim::text::counted;

use super::{joined, possessive};

pub const GOAL: &str = "Knock down your own sticks to win.";
pub const HITS: &str = "A pattern hits at ◆ and at each ●.";
/// The headings of a table of moves.
pub const COLUMNS: [&str; 4] = ["turn", "pattern", "at", "knocks down"];

/// The fewest neighboring distances from place 0, clockwise, that take in a whole pattern and place 0 itself.
pub fn shortest_span(pattern: Sticks) -> RangeInclusive<i8> {
    const RING: i8 = Stick::COUNT as i8;
    let mut marked: Vec<i8> = pattern.iter().map(|place| place.number() as i8).collect();
    marked.insert(0, 0);
    marked.push(RING);
    let widest_gap = marked.windows(2).max_by_key(|gap| gap[1] - gap[0]);
    widest_gap.map_or(0..=0, |gap| gap[1] - RING..=gap[0])
}

/// A pattern in a row, such as `●·◆·●`. The diamond is place 0, and is hollow if that hits nothing.
pub fn glyphs(pattern: Sticks) -> String {
    let glyph = |offset: i8| match (offset, pattern.contains(Stick::default().turned(offset))) {
        (0, true) => '◆',
        (0, false) => '◇',
        (_, true) => '●',
        (_, false) => '·',
    };
    shortest_span(pattern).map(glyph).collect()
}

/// The sticks that a move knocks down, in the order of its pattern's glyphs.
pub fn knocked_down(puzzle: &Puzzle, position: Position, chosen: Move) -> Vec<Stick> {
    let diamond = Stick::default().turned(chosen.rotation.places() as i8);
    let span = shortest_span(puzzle.patterns()[chosen.pattern]);
    let felled = puzzle.fells(position, chosen);
    let under = span.map(|offset| diamond.turned(offset));
    under.filter(|&stick| felled.contains(stick)).collect()
}

/// A choice of moves, which are in order: `pattern 0 at 7 or 8; pattern 1 anywhere`.
pub fn placed(moves: &[Move]) -> String {
    let of_one_pattern = |moves: &[Move]| {
        let (pattern, places) = (
            moves[0].pattern,
            moves.iter().map(|at| at.rotation.places()),
        );
        match moves.len() {
            Stick::COUNT => format!("pattern {pattern} anywhere"),
            _ => format!("pattern {pattern} at {}", joined(places, "or")),
        }
    };
    let by_pattern = moves.chunk_by(|a, b| a.pattern == b.pattern);
    by_pattern
        .map(of_one_pattern)
        .collect::<Vec<_>>()
        .join("; ")
}

/// Moves as the judge's pairs: `(1,0) (1,23)`.
pub fn pairs(moves: &[Move]) -> String {
    let pairs: Vec<String> = moves.iter().map(Move::to_string).collect();
    pairs.join(" ")
}

/// Some of a player's sticks: `his sticks 5 and 7`, or `9 of his sticks`.
pub fn some_of(player: Player, sticks: Sticks) -> String {
    const MOST_NAMED: usize = 4;
    let (his, numbers) = (possessive(player), sticks.iter().map(Stick::number));
    match sticks.len() {
        1 => format!("{his} stick {sticks}"),
        2..=MOST_NAMED => format!("{his} sticks {}", joined(numbers, "and")),
        count => format!("{count} of {his} sticks"),
    }
}

/// What a move does to the number of moves that each player needs, given those `before` and `after` it.
pub fn race_change(
    puzzle: &Puzzle,
    position: Position,
    chosen: Move,
    [before, after]: [Needs; 2],
) -> String {
    if let Some(ending) = ending(puzzle.after(position, chosen)) {
        return ending;
    }
    let (mover, other) = (position.mover(), position.mover().opponent());
    let is_closer = |player: Player| after.of(player) < before.of(player);
    let now = |player: Player| if is_closer(player) { "now" } else { "still" };
    let (own, theirs) = (counted(after.of(mover), "move"), after.of(other));
    let (mover_now, other_now) = (now(mover), now(other));
    let race = format!("{mover} {mover_now} needs {own}, and {other} {other_now} needs {theirs}");
    if !is_closer(other) {
        return format!("{race}.");
    }
    let felled = some_of(other, puzzle.fells(position, chosen) & puzzle.owned(other));
    format!("{race}, since the move knocks down {felled}.")
}

/// Which rule ended the game, if it has ended.
pub fn ending(position: Position) -> Option<String> {
    let (last, other) = (position.mover().opponent(), position.mover());
    Some(match position.ending()? {
        Ending::EmptyMove => format!("{last}'s move knocks nothing down, so {other} wins."),
        Ending::Backfire => {
            format!("{last}'s move backfires: all of {other}'s sticks are down, so {other} wins.")
        }
        Ending::Cleared => {
            format!("All of {last}'s sticks are down, and some of {other}'s stand, so {last} wins.")
        }
    })
}

/// Why the winner of a position wins. The plan's lanes or the table's rows should follow it.
pub fn reason(position: Position, explanation: &Explanation) -> String {
    match explanation {
        Explanation::Plan(plan) => planned(plan),
        Explanation::Defenses(defenses) => defended(defenses),
        Explanation::Over(_) => ending(position).unwrap_or_default(),
    }
}

/// The opponent's number is the cover of what the plan spares, which may be less than they need without it.
pub fn planned(plan: &Plan) -> String {
    let (winner, loser, needs) = (plan.player, plan.player.opponent(), plan.opponent_needs);
    if plan.replies == 0 {
        return format!("{winner} finishes with {} next move.", possessive(winner));
    }
    let moves = counted(plan.moves.len(), "move");
    match usize::from(needs) == plan.moves.len() {
        true => format!("Each needs {moves} at the fastest, and {winner} moves first."),
        false => format!("{winner} can finish in {moves}, and {loser} needs at least {needs}."),
    }
}

/// One player's way through a race.
pub struct Lane {
    pub player: Player,
    /// The turns of their moves, up to the first on which they could be done. There is at least one.
    pub turns: Vec<usize>,
    /// What stands at its end.
    pub end: &'static str,
}

/// Alice's lane and Bob's, for a plan in the position after `played` turns.
pub fn lanes(plan: &Plan, played: usize) -> [Lane; 2] {
    [Player::Alice, Player::Bob].map(|player| {
        let (moves, end) = if player == plan.player {
            (plan.moves.len(), "wins")
        } else {
            (plan.opponent_needs.into(), "too late")
        };
        let first = played + 1 + usize::from(Player::after(played) != player);
        let turns = (first..).step_by(2).take(moves).collect();
        Lane { player, turns, end }
    })
}

/// What a table of defenses shows.
pub fn defended(defenses: &Defenses) -> String {
    let Outcome { winner, turns } = defenses.outcome;
    let loser = winner.opponent();
    let whatever = match defenses.first {
        Some(first) => format!("After {}, whatever {loser} plays", placed(&[first])),
        None => format!("Whatever {loser} plays"),
    };
    match turns {
        1 => format!("{whatever} knocks down nothing, or {winner}'s last stick."),
        _ => format!("{whatever}, {winner} has an answer."),
    }
}

/// The names of the two columns of a table of defenses.
pub fn table_heading(defenses: &Defenses) -> [String; 2] {
    let winner = defenses.outcome.winner;
    [
        format!("If {} plays", winner.opponent()),
        format!("then {winner}"),
    ]
}

/// The replies and the answer of each row, with moves written by `name`. A row names up to `most` replies.
pub fn table_rows(defenses: &Defenses, most: usize, name: Notation) -> Vec<[String; 2]> {
    let cells = |(index, row): (usize, &Defense)| {
        let replies = replies(&row.replies, index, defenses.rows.len(), most, name);
        [replies, answer(row, name)]
    };
    defenses.rows.iter().enumerate().map(cells).collect()
}

/// How moves are written: by [`placed`] or by [`pairs`].
pub type Notation = fn(&[Move]) -> String;

/// What the winner does in a row of a table of defenses.
pub fn answer(row: &Defense, name: Notation) -> String {
    match row.answer {
        Some(answer) => format!("plays {}", name(&[answer])),
        None => "has won".to_owned(),
    }
}

/// The replies of row `index` in a table of `count` rows, the last of which has all the moves that the others lack.
pub fn replies(
    replies: &[Move],
    index: usize,
    count: usize,
    most: usize,
    name: Notation,
) -> String {
    match replies.len() {
        _ if count == 1 => "any move".to_owned(),
        all @ 2.. if index + 1 == count => format!("any of the other {all}"),
        all if all > most => format!("{}, or {} more", name(&replies[..most]), all - most),
        _ => name(replies),
    }
}
