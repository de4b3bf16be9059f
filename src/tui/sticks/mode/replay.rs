//! Replaying a line of moves that was typed or pasted.

use ringnim::sticks::{Answer, Position};
use ringnim::text::{InputError, Text, counted};

use super::{Mode, TO_BROWSING};
use crate::tui::sticks::desk::Desk;
use crate::tui::ui::shell::Shell;

/// Goes to where the moves lead from the start. They are bare pairs, or a judge's line.
pub fn replay(text: &Text, desk: &mut Desk, shell: &mut Shell) -> Result<(), InputError> {
    let moves = desk.puzzle().parse_moves(Position::START, text)?;
    if let Err(error) = desk.follow(&moves) {
        shell.warn(format!("That cannot be played: {error}."));
        return Ok(());
    }
    let replayed = format!("Replayed {}", counted(moves.len(), "move"));
    let winner = desk.position().winner();
    match Answer::parse(desk.puzzle(), text) {
        Ok(claim) if (Some(claim.winner), claim.turns) != (winner, moves.len() as u64) => {
            let result = winner.map_or("the game goes on".to_owned(), |winner| {
                format!("{winner} wins")
            });
            shell.warn(format!(
                "{replayed}: {result}, though the line says \"{} {}\".",
                claim.winner, claim.turns
            ));
        }
        _ => shell.say(format!("{replayed}. Press Home, then → to step through.")),
    }
    desk.judged = moves;
    Ok(())
}

/// Takes a paste that is no attempt at a whole problem.
pub fn paste(pasted: &str, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
    /// Many times the longest line of moves. Reading more would only hold up the screen.
    const LONGEST: usize = 1 << 16;
    let result = if pasted.len() > LONGEST {
        Err("It is too long for a line of moves.".to_owned())
    } else {
        replay(&pasted.into(), desk, shell).map_err(|error| format!("As a line of moves:\n{error}"))
    };
    let Err(complaint) = result else {
        return TO_BROWSING;
    };
    let explanation = resemblance(pasted).map_or(
        format!("This is no puzzle or script. {complaint}"),
        str::to_owned,
    );
    shell.report(
        "Cannot paste",
        format!("{explanation}\n\nNothing was changed."),
    );
    None
}

/// What a paste is, if its first lines look like something of the other game.
fn resemblance(pasted: &str) -> Option<&'static str> {
    const LINES_LOOKED_AT: usize = 20;
    let lines = pasted
        .split(['\n', '\r'])
        .filter(|line| !line.trim().is_empty())
        .take(LINES_LOOKED_AT);
    let lines: Vec<Vec<&str>> = lines
        .map(|line| line.split_whitespace().take(4).collect())
        .collect();
    let is_operation =
        |fields: &Vec<&str>| matches!(fields[..], ["1" | "insert", _, _] | ["2" | "delete", _]);
    let is_winner =
        |fields: &Vec<&str>| matches!(fields[..], [name] if ringnim::Player::named(name).is_some());
    if lines.iter().all(is_operation) && lines.iter().any(|fields| fields.len() == 3) {
        Some(
            "This looks like operations of a chess script. Press Tab, and paste them on the Chess tab.",
        )
    } else if lines.iter().all(is_winner) {
        Some(
            "This looks like the answer to a chess script. Press Tab, and paste it on the Chess tab.",
        )
    } else {
        None
    }
}
