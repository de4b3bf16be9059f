//! The words for a sticks position and a move.

mod ring;
#[cfg(test)]
mod tests;

use ringnim::Player;
use ringnim::sticks::{
    Ending, Exception, Fork, Lookahead, Outcome, Plan, Position, Puzzle, RaceChange, Reason, Stick,
    Sticks, Threat,
};
use ringnim::text::counted;

pub use self::ring::{label, labels, owner, shortest_span};
use super::joined;

/// A sentence names up to this many sticks, and counts any more.
const MOST_NAMED: usize = 4;

/// Why the winner of a position wins, for a reader who has never seen the rules. It does not list a plan's moves.
pub fn reason(puzzle: &Puzzle, position: Position, reason: &Reason) -> String {
    let sticks_of = |player| all_of(player, puzzle.owned(player) - position.down());
    match *reason {
        Reason::Plan(ref plan) => planned(plan, &sticks_of(plan.player)),
        Reason::Fork(ref fork) => forked(fork, &sticks_of(fork.player)),
        Reason::ForcedBackfire { outcome, last, .. } => forced_backfire(outcome, last),
        Reason::ForcedHelp {
            winner,
            needs,
            moves,
            ..
        } => {
            let (loser, she, moves) = (winner.opponent(), pronoun(winner), counted(moves, "move"));
            format!(
                "{winner} wins: alone {she} would need {needs} moves to fell {}, but {loser} cannot avoid felling \
                 some of them, so {she} does it in {moves}.",
                sticks_of(winner)
            )
        }
        Reason::Shield(ref threat) => shield(threat),
        Reason::Threat(ref threat) => threatened(puzzle, threat, &sticks_of(threat.plan.player)),
        Reason::Lookahead(ref lookahead) => looked_ahead(lookahead),
        Reason::Unexplained(Outcome { winner, .. }) => format!(
            "{winner} wins, but no short reason was found: it takes looking at {}'s possible replies several turns ahead.",
            winner.opponent()
        ),
        _ => ending(position).unwrap_or_default(),
    }
}

fn planned(plan: &Plan, sticks: &str) -> String {
    let (winner, loser, spared) = (plan.player, plan.player.opponent(), plan.spares.len());
    let (she, moves) = (pronoun(winner), counted(plan.moves.len(), "move"));
    let sentence = format!(
        "{winner} wins: {she} can fell {sticks} in {moves} and leave {spared} of {loser}'s up."
    );
    if plan.replies == 0 {
        return sentence;
    }
    let (needs, replies) = (plan.opponent_needs, plan.replies);
    format!("{sentence} {loser} needs {needs} moves for those, and has time for only {replies}.")
}

fn forked(fork: &Fork, sticks: &str) -> String {
    let (winner, loser, spared) = (fork.player, fork.player.opponent(), fork.spares.len());
    let she = pronoun(winner);
    let choice = match fork.moves.len() + 1 {
        1 => format!("1 move fells {sticks}, and {she} can pick that move"),
        count => format!("{count} moves fell {sticks}, and {she} can pick the last move"),
    };
    format!(
        "{winner} wins: {choice} to leave any one of {spared} sticks of {loser}'s standing. \
         {loser} needs {} moves for all {spared}, and gets only {}.",
        fork.opponent_needs, fork.replies
    )
}

fn forced_backfire(Outcome { winner, turns }: Outcome, last: Sticks) -> String {
    let (loser, last) = (winner.opponent(), named(last));
    let left = match turns {
        1 => format!("just {last} are left"),
        _ => format!("best play leaves {loser} facing just {last}"),
    };
    format!(
        "{winner} wins: {left}, which only fall together. \
         {loser} must fell something, and felling {winner}'s last stick loses."
    )
}

fn shield(threat: &Threat) -> String {
    let (winner, loser) = (threat.plan.player, threat.plan.player.opponent());
    let (she, her, his) = (pronoun(winner), possessive(winner), possessive(loser));
    format!(
        "{winner} is 1 move from winning. {loser} can fell {}, so that {her} move would fell {his} last \
         stick and lose. But {she} then wins with {}.",
        some_of(loser, threat.plan.spares),
        if threat.moves == 1 {
            "another move".to_owned()
        } else {
            format!("up to {} moves", threat.moves)
        }
    )
}

fn threatened(puzzle: &Puzzle, threat: &Threat, sticks: &str) -> String {
    let (winner, loser) = (threat.plan.player, threat.plan.player.opponent());
    let (count, all) = (
        threat.plan.moves.len(),
        puzzle.patterns().len() * Stick::COUNT,
    );
    let replies = match threat.met_by[..] {
        [only] => format!("{loser} can stop that only with {only}, but then"),
        ref many => format!(
            "{} of {loser}'s {all} moves stop that, but after each",
            many.len()
        ),
    };
    let (she, moves) = (pronoun(winner), threat.moves);
    format!(
        "{winner} wins: {she} threatens to fell {sticks} in {count} moves. \
         {replies} {she} has another way, within {moves} moves."
    )
}

fn looked_ahead(lookahead: &Lookahead) -> String {
    let (winner, loser) = (lookahead.winner, lookahead.winner.opponent());
    let (she, her, his) = (pronoun(winner), possessive(winner), possessive(loser));
    let (own, theirs) = (lookahead.needs.of(winner), lookahead.needs.of(loser));
    let lead = format!(
        "{she} needs {} to fell {her} sticks, and {loser} needs {theirs}",
        counted(own, "move")
    );
    // A sentence that has not yet named the loser does so now.
    let his = if own < theirs {
        his.to_owned()
    } else {
        format!("{loser}'s")
    };
    let race = match (lookahead.first, own < theirs) {
        (Some(first), true) => format!("{winner} wins: after {first} {lead}."),
        (None, true) => format!("{winner} wins: {lead}."),
        (Some(first), false) => {
            format!("{winner} wins a close race to fell {her} sticks, by playing {first}.")
        }
        (None, false) => format!("{winner} wins a close race to fell {her} sticks."),
    };
    let (them, moves) = (object(winner), lookahead.moves);
    let replies = match lookahead.exceptions[..] {
        [] if moves == 1 => format!("Each of {his} moves leaves {them} a move that wins at once."),
        [] => format!("Each of {his} moves leaves {them} a sure plan to win within {moves} moves."),
        [Exception { reply, answer, .. }] => format!(
            "Each of {his} moves leaves {them} a sure plan, except {reply}, which {she} beats with {answer}."
        ),
        [Exception { reply, .. }, ..] => format!(
            "Only a few of {his} moves, such as {reply}, leave {them} no sure plan, and {she} beats those too."
        ),
    };
    format!("{race} {replies}")
}

/// A player's `standing` sticks: `all her sticks`, or `her last stick`.
fn all_of(player: Player, standing: Sticks) -> String {
    match standing.len() {
        1 => format!("{} last stick", possessive(player)),
        _ => format!("all {} sticks", possessive(player)),
    }
}

/// Some of a player's sticks: `his sticks 5 and 7`, or `9 of his sticks`.
fn some_of(player: Player, sticks: Sticks) -> String {
    if sticks.len() <= MOST_NAMED {
        format!("{} {}", possessive(player), named(sticks))
    } else {
        format!("{} of {} sticks", sticks.len(), possessive(player))
    }
}

/// Some sticks within a sentence: `stick 5`, `sticks 2, 6 and 14`, or `9 sticks`.
fn named(sticks: Sticks) -> String {
    let numbers: Vec<String> = sticks
        .iter()
        .map(|stick| stick.number().to_string())
        .collect();
    match &numbers[..] {
        [only] => format!("stick {only}"),
        [_, ..] if numbers.len() <= MOST_NAMED => format!("sticks {}", joined(&numbers)),
        _ => format!("{} sticks", numbers.len()),
    }
}

/// What a move does to the number of moves that each player needs.
pub fn race_change(change: &RaceChange) -> String {
    let (mover, other) = (change.mover, change.mover.opponent());
    match change.ending {
        Some(Ending::EmptyMove) => return format!("The move fells nothing, so {mover} loses."),
        Some(Ending::Backfire) => {
            return format!("The move fells all of {other}'s sticks, so {mover} loses.");
        }
        Some(Ending::Cleared) => {
            return format!("The move fells all of {mover}'s sticks, so {mover} wins.");
        }
        None => {}
    }
    let is_closer = |player| change.after.of(player) < change.before.of(player);
    let needs = |player| {
        if is_closer(player) {
            "now needs"
        } else {
            "still needs"
        }
    };
    let race = format!(
        "{mover} {} {}, and {other} {} {}",
        needs(mover),
        counted(change.after.of(mover), "move"),
        needs(other),
        change.after.of(other),
    );
    if is_closer(other) {
        let felled = some_of(other, change.fells(other));
        format!("{race}, since the move fells {felled}.")
    } else {
        format!("{race}.")
    }
}

fn pronoun(player: Player) -> &'static str {
    match player {
        Player::Alice => "she",
        Player::Bob => "he",
    }
}

fn object(player: Player) -> &'static str {
    match player {
        Player::Alice => "her",
        Player::Bob => "him",
    }
}

fn possessive(player: Player) -> &'static str {
    match player {
        Player::Alice => "her",
        Player::Bob => "his",
    }
}

/// Who wins and when, from the outcome of the position after `played` turns: `Alice wins on turn 7`.
pub fn result(Outcome { winner, turns }: Outcome, played: usize) -> String {
    format!("{winner} wins on turn {}", played + usize::from(turns))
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

/// The numbers of some sticks, with long runs shortened: `0 2 5-9`.
pub fn list(sticks: Sticks) -> String {
    let numbers: Vec<usize> = sticks.iter().map(|stick| stick.number()).collect();
    let run = |run: &[usize]| match run {
        [first, _, _, .., last] => format!("{first}-{last}"),
        short => short
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(" "),
    };
    if sticks.is_empty() {
        "nothing".to_owned()
    } else {
        numbers
            .chunk_by(|a, b| a + 1 == *b)
            .map(run)
            .collect::<Vec<_>>()
            .join(" ")
    }
}
