//! Remarks under a reason, for where the reason alone would puzzle a reader.

use ringnim::Player;
use ringnim::sticks::Move;

use super::scene::{Answers, Focus, Scene};
use crate::tui::sticks::words;

/// The most important remark that applies while a line is followed.
pub fn while_stepping(scene: &Scene, answers: Answers) -> Option<String> {
    let asides = [new_plan, odd_move, other_answer, forced_end, other_win];
    asides.iter().find_map(|aside| aside(scene, answers))
}

/// Words for a next move that is optimal, although it fells none of its player's sticks.
fn odd_move(scene: &Scene, answers: Answers) -> Option<String> {
    let (pair, mover) = (scene.marked_move(Focus::Stepping)?, scene.position.mover());
    let felled = scene.puzzle.hits(pair) - scene.position.down();
    let is_odd = answers.facts.best(scene.position) == Some(pair)
        && (felled & scene.puzzle.owned(mover)).is_empty();
    is_odd.then_some(words::tie_break(pair, mover, scene.outcome()?.winner))
}

/// Words for a reply after which the reason is no longer the plan that it was.
fn new_plan(scene: &Scene, answers: Answers) -> Option<String> {
    let (&reply, earlier) = scene.played.split_last()?;
    let before = scene.puzzle.replay(earlier).ok()?;
    let old = answers
        .facts
        .plan(before)
        .filter(|old| old.player != before.mover())?;
    answers.facts.reason(scene.position)?;
    let new_moves: &[Move] = scene.plan().map_or(&[], |plan| &plan.moves);
    let is_same = !new_moves.is_empty() && new_moves.iter().all(|pair| old.moves.contains(pair));
    let loser = before.mover();
    (!is_same)
        .then(|| format!("{loser}'s {reply} changed the plan: it allows one more way to win."))
}

/// Words for a next move that the optimal line answers in another way than the table does.
fn other_answer(scene: &Scene, answers: Answers) -> Option<String> {
    let reply = scene.marked_move(Focus::Stepping)?;
    let row = scene
        .defenses()?
        .rows
        .iter()
        .find(|row| row.replies.contains(&reply))?;
    let best = answers.facts.best(scene.after(reply))?;
    (row.answer != Some(best))
        .then(|| format!("The line answers {reply} with {best}, which also wins."))
}

/// Words for a table that ends with a move of the loser's, so that the race alone does not explain it.
pub fn forced_end(scene: &Scene, answers: Answers) -> Option<String> {
    let defenses = answers.facts.defenses(scene.position)?;
    let (winner, turns) = (defenses.outcome.winner, defenses.outcome.turns);
    let loser = winner.opponent();
    // The loser is to move in a table, whose own sentence says as much of a single turn.
    (turns > 1 && turns % 2 == 1).then(|| {
        format!("At best {loser} lasts until every move loses: it fells nothing, or {winner}'s last stick.")
    })
}

/// Words for an optimal line that plays a move which the plan lacks.
fn other_win(scene: &Scene, answers: Answers) -> Option<String> {
    let plan = scene.plan().filter(|_| answers.study.fork().is_none())?;
    let mut coming = answers
        .study
        .line()
        .iter()
        .enumerate()
        .skip(scene.played.len());
    let (played, _) = coming.find(|&(played, pair)| {
        Player::after(played) == plan.player && !plan.moves.contains(pair)
    })?;
    Some(format!(
        "This beats any defense. The list wins another way from turn {}.",
        played + 1
    ))
}
