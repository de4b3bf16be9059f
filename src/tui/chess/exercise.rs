//! Fresh small boards on which to find the winning slide.

use fastrand::Rng;
use ringnim::Player;
use ringnim::chess::{Board, Cell, Operation, Piece, Rule};

use super::playout::Playout;

/// Few enough that each cell has room for its color's name on 80 columns.
const CELLS: u64 = 13;

/// Alice is to move and can win, though not with the slide from which she starts to choose.
pub fn deal(rng: &mut Rng) -> Playout {
    loop {
        let board = random_board(rng);
        let playout = Playout::new("exercise".to_owned(), None, &board);
        let is_wrong = |slide| playout.gives_win_away(slide);
        if is_worth_solving(&board) && playout.nearest_slide().is_some_and(is_wrong) {
            return playout;
        }
    }
}

fn random_board(rng: &mut Rng) -> Board {
    let mut board = Board::new(CELLS).expect("that is a legal size");
    let pieces = rng.usize(3..=5);
    for cell in rng.choose_multiple(1..=CELLS, pieces) {
        let color = if rng.bool() { "pink" } else { "tan" };
        let piece = Piece {
            cell: Cell(cell),
            color: color.parse().expect("a word is a color"),
        };
        board
            .apply(&Operation::Insert(piece))
            .expect("the cells differ");
    }
    board
}

/// Alice wins, there is something to XOR, and some gap is a decoy.
fn is_worth_solving(board: &Board) -> bool {
    let gaps = || board.pieces().filter(|piece| piece.gap() > 0);
    let counted = gaps().filter(|piece| piece.counts(Rule::Play)).count();
    board.winner(Rule::Play) == Player::Alice && counted >= 2 && gaps().count() > counted
}
