//! Plain sentences about a position, computed from the table.

use ringnim::sticks::{Concession, Ending, Move, Position, Sticks, Table};
use ringnim::text::counted;

/// Why the `selected` move is optimal, or what it gives away.
pub fn explain(table: &Table, position: Position, selected: Move) -> Option<String> {
    let (mover, value) = (position.mover(), table.value(position, selected)?);
    let (best, outcome) = table.best(position)?;
    let (wins, turns) = (outcome.winner == mover, counted(outcome.turns, "turn"));
    let tie_break = format!(
        "the {} pair, {best}",
        if wins {
            "winner takes the smallest"
        } else {
            "loser takes the largest"
        }
    );
    let next = table.puzzle().play(position, selected).ok()?;
    let Some(cost) = value.concession(mover, outcome) else {
        if selected != best {
            return Some(format!(
                "{selected} is just as good: {value}. Among equals {tie_break}."
            ));
        }
        let (ties, winning, all) =
            table
                .values(position)
                .fold((0, 0, 0), |(ties, winning, all), (_, other)| {
                    (
                        ties + usize::from(other == outcome),
                        winning + usize::from(other.winner == mover),
                        all + 1,
                    )
                });
        return Some(match (wins, ties, winning) {
            (true, _, 1) => format!(
                "{best} is the only one of {all} moves that wins for {mover}. It takes {turns}."
            ),
            (true, 1, _) => {
                format!("{winning} of {all} moves win for {mover}. Only {best} does it in {turns}.")
            }
            (true, ..) if ties == winning => {
                format!("{winning} of {all} moves win for {mover}, each in {turns}; {tie_break}.")
            }
            (true, ..) => {
                format!(
                    "{winning} of {all} moves win for {mover}. {ties} of them take {turns}; {tie_break}."
                )
            }
            (false, 1, _) => format!("Every move loses for {mover}. Only {best} lasts {turns}."),
            (false, ..) => {
                format!("Every move loses for {mover}. {ties} of them last {turns}; {tie_break}.")
            }
        });
    };
    let opponent = mover.opponent();
    let consequence = match (next.ending(), table.best(next), cost) {
        (Some(Ending::EmptyMove), ..) => ": it fells nothing, which loses at once".to_owned(),
        (Some(Ending::Backfire), ..) => {
            format!(": it backfires, felling all of {opponent}'s sticks")
        }
        (_, Some((reply, after)), Concession::ThrowsWin | Concession::LosesSooner(_)) => {
            format!(": {opponent} answers {reply} and wins in {}", after.turns)
        }
        _ => String::new(),
    };
    Some(format!(
        "{selected} {cost}{consequence}. {best} {} {turns}.",
        if wins { "wins in" } else { "lasts" }
    ))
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
