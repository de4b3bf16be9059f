//! The words for why a player wins: a plan, a table of defenses, or the rule that ended the game.

use ringnim::sticks::{
    Defense, Defenses, Ending, Explanation, Move, Outcome, Plan, Position, Puzzle,
};
use ringnim::text::counted;

use crate::phrases::{possessive, pronoun};

/// Why the winner of a position wins, for a reader who has never seen the rules. The plan's moves or the table's rows
/// should follow it.
pub fn reason(puzzle: &Puzzle, position: Position, explanation: &Explanation) -> String {
    match explanation {
        Explanation::Plan(plan) => planned(puzzle, position, plan),
        Explanation::Defenses(defenses) => defended(defenses),
        _ => ending(position).unwrap_or_default(),
    }
}

fn planned(puzzle: &Puzzle, position: Position, plan: &Plan) -> String {
    let (winner, loser, spared) = (plan.player, plan.player.opponent(), plan.spares.len());
    let (she, moves) = (pronoun(winner), counted(plan.moves.len(), "move"));
    let sticks = match (puzzle.owned(winner) - position.down()).len() {
        1 => format!("{} last stick", possessive(winner)),
        _ => format!("all {} sticks", possessive(winner)),
    };
    let sentence = format!(
        "{winner} wins: {she} can fell {sticks} in {moves} and leave {spared} of {loser}'s up."
    );
    if plan.replies == 0 {
        return sentence;
    }
    let (needs, replies) = (plan.opponent_needs, plan.replies);
    format!("{sentence} {loser} needs {needs} moves for those, and has time for only {replies}.")
}

fn defended(defenses: &Defenses) -> String {
    let Outcome { winner, turns } = defenses.outcome;
    let (loser, she) = (winner.opponent(), pronoun(winner));
    let (wins, then) = match defenses.first {
        Some(first) => (format!("{winner} wins with {first}"), " then"),
        None => (format!("{winner} wins"), ""),
    };
    let rest = match turns {
        1 => format!("it fells nothing, or {} last stick", possessive(winner)),
        2 => format!("{she} has an answer that wins at once"),
        3 => format!("{she} has an answer after which every move loses"),
        _ => format!(
            "{she} has an answer, and needs at most {} after it",
            counted(turns / 2 - 1, "move")
        ),
    };
    format!("{wins}: whatever {loser} plays{then}, {rest}.")
}

/// The names of the two columns of a table of defenses.
pub fn table_heading(defenses: &Defenses) -> [String; 2] {
    let winner = defenses.outcome.winner;
    [
        format!("If {} plays", winner.opponent()),
        format!("{winner} answers"),
    ]
}

/// The replies and the answer of each row. A row names up to `most` replies, and counts the rest.
pub fn table_rows(defenses: &Defenses, most: usize) -> Vec<[String; 2]> {
    let rows = defenses.rows.iter().enumerate().map(|(index, row)| {
        [
            replies(&row.replies, index, defenses.rows.len(), most),
            answer(defenses, row),
        ]
    });
    rows.collect()
}

/// The answer of a row.
pub fn answer(defenses: &Defenses, row: &Defense) -> String {
    match row.answer {
        Some(answer) => answer.to_string(),
        None => format!("{} has lost", pronoun(defenses.position.mover())),
    }
}

/// The replies of row `index` in a table of `count` rows, the last of which has all the moves that the others lack.
pub fn replies(replies: &[Move], index: usize, count: usize, most: usize) -> String {
    match replies.len() {
        _ if count == 1 => "any move".to_owned(),
        all @ 2.. if index + 1 == count => format!("any of the other {all}"),
        all if all > most => format!("{} and {} more", pairs(&replies[..most]), all - most),
        _ => pairs(replies),
    }
}

/// Moves in a row: `(1,0) (1,23)`.
pub fn pairs(moves: &[Move]) -> String {
    let pairs: Vec<String> = moves.iter().map(Move::to_string).collect();
    pairs.join(" ")
}

/// Which rule ended the game, if it has ended.
pub fn ending(position: Position) -> Option<String> {
    let (last, other) = (position.mover().opponent(), position.mover());
    Some(match position.ending()? {
        Ending::EmptyMove => {
            format!("{last}'s move felled nothing new, so {last} loses and {other} wins.")
        }
        Ending::Backfire => {
            format!(
                "{last}'s move backfired: all of {other}'s sticks are down, so {last} loses and {other} wins."
            )
        }
        Ending::Cleared => {
            format!(
                "All of {last}'s sticks are down, and some of {other}'s still stand, so {last} wins."
            )
        }
    })
}
