//! Random scripts in which both players win often.
//!
//! Bob wins only when the nim sum is zero, which chance hardly ever gives on a large board. So the script starts from
//! a board that Bob wins, and a coin picks the winner of each operation. For Bob, the cell of a random insert is worked
//! out so that the sum becomes zero. If no such cell is found, the script steps back towards his last board.

use anyhow::{bail, ensure};
use fastrand::Rng;
use ringnim::Player;
use ringnim::chess::{Board, Cell, Operation, Piece, Rule, Script, Shape, Spot, Standing};

/// How many random operations are tried for the wanted winner.
const TRIES_PER_OPERATION: usize = 8;
/// How many scripts are made before giving up. Only very short ones ever miss the balance.
const TRIES_PER_SCRIPT: usize = 100;
/// A player's debt grows by one with each loss and shrinks by this with each win, so it holds steady at a third of the wins.
const DEBT_PAID_BY_WIN: u32 = 2;
/// A player with this much debt is picked without a coin.
const MOST_DEBT: u32 = 5;

/// A script of this shape in which each player has at least a quarter of the answers, if it has two or more.
pub fn balanced_script(shape: &Shape, rule: Rule, seed: u64) -> anyhow::Result<Script> {
    ensure!(
        shape.cells != 1,
        "--balanced needs at least 2 cells: Bob wins every board of 1 cell"
    );
    let mut rng = Rng::with_seed(seed);
    for _ in 0..TRIES_PER_SCRIPT {
        let script = attempt(shape, rule, rng.fork())?;
        if is_balanced(&script.winners(rule)) {
            return Ok(script);
        }
    }
    bail!("found no balanced script of these sizes; ask for more cells or operations")
}

fn is_balanced(winners: &[Player]) -> bool {
    let is_bob = |&&winner: &&Player| winner == Player::Bob;
    let bobs = winners.iter().filter(is_bob).count();
    let fewer = bobs.min(winners.len() - bobs);
    winners.len() < 2 || 4 * fewer >= winners.len()
}

fn attempt(shape: &Shape, rule: Rule, mut rng: Rng) -> anyhow::Result<Script> {
    let pieces = pieces_that_bob_wins(&shape.script(rng.u64(..))?, rule);
    let mut board = Script::with_pieces(shape.cells, pieces.clone(), shape.layout)?.board_after(0);
    let mut generator = Generator {
        shape,
        rule,
        rng,
        way_back: Vec::new(),
        alice_debt: 0,
        bob_debt: 0,
    };
    let mut operations = Vec::new();
    for _ in 0..shape.operations {
        operations.push(generator.next_operation(&mut board)?);
    }
    Ok(Script::new(shape.cells, shape.layout, pieces, operations)?)
}

/// A script's starting pieces, with one gap narrowed so that Bob wins.
fn pieces_that_bob_wins(script: &Script, rule: Rule) -> Vec<Piece> {
    let mut pieces = script.pieces().to_vec();
    if let Some((narrowed, surplus)) = gap_to_narrow(&script.board_after(0), rule) {
        let moved = pieces.iter_mut().filter(|it| it.cell >= narrowed.cell);
        moved.for_each(|piece| piece.cell.0 -= surplus);
    }
    pieces
}

/// The winning move of nim: a piece, and by how much its gap alone must shrink for the nim sum to be zero.
/// `None` if it is zero already.
pub fn gap_to_narrow(board: &Board, rule: Rule) -> Option<(Standing, u64)> {
    let sum = board.nim_sum(rule);
    let mut pieces = board.pieces();
    pieces.find_map(|piece| piece.surplus(rule, sum).map(|surplus| (piece, surplus)))
}

struct Generator<'a> {
    shape: &'a Shape,
    rule: Rule,
    rng: Rng,
    /// The operations that lead back to the last board that Bob won. The next to apply is the last.
    way_back: Vec<Operation>,
    alice_debt: u32,
    bob_debt: u32,
}

impl Generator<'_> {
    /// Picks an operation and applies it.
    fn next_operation(&mut self, board: &mut Board) -> anyhow::Result<Operation> {
        let wanted = self.wanted_winner();
        let operation = match self.find_operation(wanted, board) {
            Some(operation) => operation,
            // A change to the first cell also changes the leftmost gap, which is Alice's best chance on a full board.
            None if wanted == Player::Alice => self.toggle(Cell(1), &board.spot(Cell(1))),
            None => match self.way_back.last() {
                Some(step_back) => step_back.clone(),
                None => self.random_operation(board).0,
            },
        };
        let inverse = board.apply(&operation)?;
        if board.winner(self.rule) == Player::Bob {
            self.way_back.clear();
            self.bob_debt = self.bob_debt.saturating_sub(DEBT_PAID_BY_WIN);
            self.alice_debt += 1;
        } else {
            if self.way_back.last() == Some(&operation) {
                self.way_back.pop();
            } else {
                self.way_back.push(inverse);
            }
            self.alice_debt = self.alice_debt.saturating_sub(DEBT_PAID_BY_WIN);
            self.bob_debt += 1;
        }
        Ok(operation)
    }

    fn wanted_winner(&mut self) -> Player {
        if self.alice_debt >= MOST_DEBT {
            Player::Alice
        } else if self.bob_debt >= MOST_DEBT || self.rng.bool() {
            Player::Bob
        } else {
            Player::Alice
        }
    }

    /// A random operation after which this player wins, if a few tries find one.
    fn find_operation(&mut self, wanted: Player, board: &Board) -> Option<Operation> {
        (0..TRIES_PER_OPERATION).find_map(|_| {
            let (operation, spot) = self.random_operation(board);
            spot.fitted(operation, wanted, self.rule)
        })
    }

    /// A legal operation, and its spot. Deletes are likelier while the board has more pieces than at the start, since
    /// most of the operations for Bob are inserts.
    fn random_operation<'b>(&mut self, board: &'b Board) -> (Operation, Spot<'b>) {
        let cell = Cell(self.rng.u64(1..=self.shape.cells));
        let has_grown = board.piece_count() as u64 > self.shape.pieces;
        let deletes_in_four = if has_grown { 3 } else { 2 };
        let spot = board.spot(cell);
        if self.rng.u8(..4) < deletes_in_four
            && let Some((&nearest, _)) = spot.nearest()
        {
            return (Operation::Delete(nearest), spot);
        }
        (self.toggle(cell, &spot), spot)
    }

    /// Deletes the piece on a cell, or inserts one if it is empty.
    fn toggle(&mut self, cell: Cell, spot: &Spot) -> Operation {
        let color = match spot.nearest() {
            Some((&nearest, _)) if nearest == cell => return Operation::Delete(cell),
            // Among many colors, chance alone would never put two of a kind side by side.
            Some((_, color)) if self.rng.u8(..4) == 0 => color.clone(),
            _ => self.rng.u64(1..=self.shape.colors.get()).into(),
        };
        Operation::Insert(Piece { cell, color })
    }
}
