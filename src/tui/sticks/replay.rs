//! Replaying a line of moves that was typed or pasted.

use ringnim::sticks::{Answer, Position};
use ringnim::text::{InputError, Text, counted};

use super::state::TabState;
use crate::tui::ui::context::Context;

/// Goes to where the moves lead from the start. Bare pairs are the user's variation, and a judge's line is an answer.
pub fn replay(text: &Text, state: &mut TabState, context: &mut Context) -> Result<(), InputError> {
    let moves = state.puzzle().parse_moves(Position::START, text)?;
    let claim = Answer::parse(state.puzzle(), text).ok();
    let followed = match claim {
        Some(_) => state.look_at(&moves),
        None => state.follow(&moves),
    };
    if let Err(error) = followed {
        context.warn(format!("That cannot be played: {error}."));
        return Ok(());
    }
    let replayed = format!("Replayed {}", counted(moves.len(), "move"));
    let winner = state.position().winner();
    match claim {
        Some(claim) if (Some(claim.winner), claim.turns) != (winner, moves.len() as u64) => {
            let result = winner.map_or("the game goes on".to_owned(), |winner| {
                format!("{winner} wins")
            });
            context.warn(format!(
                "{replayed}: {result}, though the line says \"{} {}\".",
                claim.winner, claim.turns
            ));
        }
        _ => context.say(format!("{replayed}. Press Home, then → to step through.")),
    }
    (state.judged, state.wrong_answer) = (moves, None);
    Ok(())
}
