//! The tab's own sentences. Turns are always counted from the start of the game.

use ringnim::Player;
use ringnim::sticks::{Defenses, Ending, Explanation, Move, Plan, Position, Puzzle, Sticks};
use ringnim::text::{counted, printable};

use super::analysis::{Appraisal, Choices, Clue, WrongAnswer};
use crate::phrases::sticks as phrases;
use crate::phrases::{capitalized, possessive};
use crate::tui::document::LONGEST_COMMENT;

/// The author's words, set apart from ours.
pub fn quoted(comment: &str) -> String {
    let start: String = comment.chars().take(LONGEST_COMMENT).collect();
    format!("\"{}\"", printable(&start))
}

/// A comment with the move that it is on, which is the last of these, if there is one.
pub fn comment_on(moves: &[Move], comment: &str) -> String {
    match moves.last() {
        Some(pair) => format!("On {pair}: {}", quoted(comment)),
        None => quoted(comment),
    }
}

/// `fells A4 A6 A8`, or for more sticks than `room` has cells for, `fells 0-5 9`.
pub fn fells(puzzle: &Puzzle, sticks: Sticks, room: usize) -> String {
    let labels: Vec<String> = sticks
        .iter()
        .map(|stick| phrases::label(puzzle, stick))
        .collect();
    let labelled = format!("fells {}", labels.join(" "));
    if sticks.is_empty() || labelled.len() > room {
        return format!("fells {}", phrases::list(sticks));
    }
    labelled
}

/// What a move after `played` turns is worth, and what beats it.
pub fn appraisal(appraisal: Appraisal, played: usize) -> String {
    let Appraisal {
        pair, value, best, ..
    } = appraisal;
    let (winner, last_turn) = (value.winner, played + usize::from(value.turns));
    let result = match appraisal.refutation {
        Some(answer) => format!("{winner} answers {answer}, and wins on turn {last_turn}"),
        None => value.result(played),
    };
    match appraisal.concession {
        Some(cost) => format!("{pair} {cost}: {result}. Best is {best}."),
        None if winner == Player::after(played) => format!("{pair} is a fastest win: {result}."),
        None => format!("{pair} loses, but no move lasts longer: {result}."),
    }
}

/// The paragraphs about a program's wrong answer.
pub fn wrong_answer(wrong: &WrongAnswer) -> Vec<String> {
    let fault = capitalized(&wrong.fault.to_string());
    let mut paragraphs = vec![fault, format!("The right answer is: {}", wrong.right)];
    paragraphs.extend(
        wrong
            .causes
            .iter()
            .map(|cause| format!("Possible cause: {cause}")),
    );
    paragraphs
}

/// Why the winner of a position wins, for a panel that names the winner already. A table's rows should follow it.
pub fn reason(position: Position, explanation: &Explanation) -> String {
    match explanation {
        Explanation::Plan(plan) => planned(plan),
        Explanation::Defenses(defenses) => defended(defenses),
        _ => phrases::ending(position).unwrap_or_default(),
    }
}

fn planned(plan: &Plan) -> String {
    let (winner, loser, spared) = (plan.player, plan.player.opponent(), plan.spares.len());
    let sentence = format!(
        "{winner}'s plan {} fells all {} sticks, and leaves {spared} of {loser}'s up.",
        phrases::pairs(&plan.moves),
        possessive(winner),
    );
    match (plan.opponent_needs, plan.replies) {
        (_, 0) => sentence,
        (needs, replies) => {
            format!("{sentence} {loser} needs {needs} moves for those, and gets only {replies}.")
        }
    }
}

fn defended(defenses: &Defenses) -> String {
    let (winner, loser) = (defenses.outcome.winner, defenses.position.mover());
    let whatever = match defenses.first {
        Some(first) => format!("After {first}, whatever {loser} plays"),
        None => format!("Whatever {loser} plays"),
    };
    match defenses.outcome.turns {
        1 => format!("{whatever} fells nothing, or {winner}'s last stick."),
        _ => format!("{whatever}, {winner} has an answer."),
    }
}

/// Why an optimal move that fells none of its player's sticks is no mistake.
pub fn tie_break(pair: Move, mover: Player, winner: Player) -> String {
    let (merit, numbers) = if mover == winner {
        ("wins sooner", "lowest")
    } else {
        ("lasts longer", "highest")
    };
    format!("{pair} looks odd, but no move {merit}: ties go to the {numbers} numbers.")
}

/// Something true and useful about the best moves of a position, which does not name one.
pub fn clue(puzzle: &Puzzle, choices: &Choices) -> String {
    let (count, best) = match (choices.win_count, choices.best_count) {
        (0, _) => (
            "Every move loses against best play.".to_owned(),
            "Each longest defense",
        ),
        (1, _) => ("Exactly one move wins.".to_owned(), "It"),
        (wins, best) if wins == best => (format!("{} win.", counted(wins, "move")), "Each"),
        (wins, _) => (
            format!("{} win.", counted(wins, "move")),
            "Each of the fastest",
        ),
    };
    match choices.clue {
        Some(Clue::Falls(stick)) => {
            format!("{count} {best} fells {}.", phrases::label(puzzle, stick))
        }
        Some(Clue::Stays(stick)) => format!(
            "{count} {best} leaves {} standing.",
            phrases::label(puzzle, stick)
        ),
        None => count,
    }
}

/// The name of the rule that ended a game, in two short lines.
pub fn ending_rule(ending: Ending, last_mover: Player) -> [String; 2] {
    let other = last_mover.opponent();
    match ending {
        Ending::Cleared => [
            "Cleared:".to_owned(),
            format!("{last_mover} has no stick left"),
        ],
        Ending::Backfire => [
            format!("Backfire: {last_mover} felled"),
            format!("the last of {other}'s sticks"),
        ],
        Ending::EmptyMove => [
            "Empty move:".to_owned(),
            format!("{last_mover} felled nothing"),
        ],
    }
}
