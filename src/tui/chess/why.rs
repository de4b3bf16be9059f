//! Plain sentences on why a board has its winner.

use ringnim::chess::{Board, Game, Rule, Slide};

/// Takes time in proportion to the number of pieces.
pub fn explain(board: &Board, rule: Rule) -> String {
    match (rule, board.nim_sum(rule)) {
        (Rule::Formula, 0) => "The nim sum is 0, so the formula says Bob.".to_owned(),
        (Rule::Formula, _) => "The nim sum is not 0, so the formula says Alice.".to_owned(),
        (Rule::Play, sum) => {
            let game = Game::new(board);
            let with_gap = |slide: Slide| Some((slide, game.pieces_from(slide.cell).next()?.gap()));
            match game.winning_move().and_then(with_gap) {
                Some((Slide { cell, distance }, gap)) => format!(
                    "Alice wins: sliding cell {cell} left by {distance} turns its gap into {gap} XOR {sum} = {}, and \
                     so the nim sum into 0.",
                    gap - distance
                ),
                None if game.is_over() => "Bob wins: Alice has no move.".to_owned(),
                None => "Bob wins: any slide changes one counted gap, and he can always bring the nim sum back to 0."
                    .to_owned(),
            }
        }
    }
}

/// A sentence that gives the mover a winning move, or says that there is none.
pub fn advice(game: &Game) -> String {
    match game.winning_move() {
        Some(Slide { cell, distance }) => {
            format!(
                "{} wins by sliding the piece on cell {cell} left by {distance}.",
                game.mover()
            )
        }
        None if game.is_over() => format!("{} cannot move at all, and has lost.", game.mover()),
        None => format!(
            "{} has no winning move: played out, the nim sum is 0.",
            game.mover()
        ),
    }
}
