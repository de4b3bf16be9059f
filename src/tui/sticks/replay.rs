//! Replaying a line of moves that was typed or pasted.

use ringnim::sticks::{Answer, Position};
use ringnim::text::{InputError, Text, counted};

use super::state::TabState;
use crate::tui::ui::context::Context;

/// Makes the moves the current line, and goes to its start. Bare pairs are the user's variation, and a judge's line is an answer.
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
    let winner = state.position().winner();
    let result = winner.map_or("the game goes on".to_owned(), |winner| {
        format!("{winner} wins")
    });
    let verdict = format!(
        "After this line's {}, {result}",
        counted(moves.len(), "move")
    );
    state.document.adjust().study.go_to(0);
    match claim {
        Some(claim) if (Some(claim.winner), claim.turns) != (winner, moves.len() as u64) => {
            context.warn(format!(
                "{verdict}, though it says \"{} {}\".",
                claim.winner, claim.turns
            ));
        }
        _ => context.say(format!("{verdict}. Press → to step through it.")),
    }
    (state.judged, state.wrong_answer) = (moves, None);
    Ok(())
}
