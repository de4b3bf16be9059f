//! Exercises of both games by level, for `compose` and for the explorer. In each, Alice is to move and wins.

use fastrand::Rng;
use ringnim::Player;
use ringnim::chess::{Board, Cell, Game, Layout, Piece, Rule, Script, Slide};
use ringnim::sticks::{Explanation, Monitor, Position, Puzzle, SolveError, Solver, Wishes};

use crate::draw;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
        }
    }

    pub fn of_sticks(self) -> &'static str {
        match self {
            Level::Easy => "Alice wins by a plan of at most 3 moves.",
            Level::Medium => "One opening wins, within 5 turns.",
            Level::Hard => "One opening wins, in 7 turns or more.",
        }
    }

    pub fn of_chess(self) -> &'static str {
        match self {
            Level::Easy => "Two pieces.",
            Level::Medium => "Two colors, and a gap that is a decoy.",
            Level::Hard => "Three colors, and exactly one slide wins.",
        }
    }

    /// What to ask the composer for. Each puzzle that it finds must also be [admitted](Level::admits).
    pub fn wishes(self) -> Wishes {
        let mut wishes = Wishes {
            winner: Some(Player::Alice),
            ..Wishes::default()
        };
        // Few patterns are quick to take in, and a game of one move is no exercise.
        wishes.shape.patterns = 2;
        (wishes.min_turns, wishes.max_turns, wishes.openings) = match self {
            Level::Easy => (3, Some(5), None),
            Level::Medium => (3, Some(5), Some(1)),
            Level::Hard => (7, None, Some(1)),
        };
        wishes.shape.places = match self {
            Level::Easy => 3..=6,
            Level::Medium | Level::Hard => 3..=8,
        };
        wishes
    }

    /// Whether a puzzle that meets the level's wishes is of the level. An easy one needs a plan, which cannot be wished
    /// for, and most of its first moves must lose, or there would be nothing to find.
    pub fn admits(self, puzzle: &Puzzle, monitor: &Monitor) -> Result<bool, SolveError> {
        if self != Level::Easy {
            return Ok(true);
        }
        let mut solver = Solver::new(puzzle, monitor);
        let has_plan = matches!(solver.explain(Position::START)?, Explanation::Plan(_));
        Ok(has_plan && 4 * solver.winning_openings()? <= puzzle.moves().count())
    }

    /// A board for the real game, as a script without operations.
    pub fn deal(self, rng: &mut Rng) -> Script {
        loop {
            let mut script = self.random_script(rng);
            if self.is_worth_solving(&script.board_after(0)) {
                script.set_rule(Rule::Play);
                return script;
            }
        }
    }

    /// The boards are small enough that each cell has room for its color's name on 80 columns.
    fn random_script(self, rng: &mut Rng) -> Script {
        const COLORS: [&str; 3] = ["pink", "tan", "teal"];
        let (cells, pieces, colors) = match self {
            Level::Easy => (12, 2, 2),
            Level::Medium => (14, rng.u8(3..=5), 2),
            Level::Hard => (17, 6, 3),
        };
        let mut taken = draw::different(rng, pieces, cells);
        taken.sort_unstable();
        let piece = |cell: u64| Piece {
            cell: Cell(cell),
            color: COLORS[usize::from(rng.u8(..colors))]
                .parse()
                .expect("a word is a color"),
        };
        let pieces = taken.into_iter().map(piece).collect();
        Script::with_pieces(cells, pieces, Layout::Standard).expect("the cells differ")
    }

    /// The explorer starts to choose from the first slide, so that one never wins.
    fn is_worth_solving(self, board: &Board) -> bool {
        let winning: Vec<Slide> = Game::new(board).winning_slides().collect();
        let gaps = || board.pieces().filter(|piece| piece.gap() > 0);
        let heaps = gaps().filter(|piece| piece.counts(Rule::Play)).count();
        let has_decoy = gaps().count() > heaps;
        let fits_level = match self {
            Level::Easy => heaps == 2,
            Level::Medium => heaps >= 2 && has_decoy,
            Level::Hard => heaps >= 3 && has_decoy && winning.len() == 1,
        };
        let first_cell = gaps().next().map(|piece| piece.cell);
        let is_first = |slide: &Slide| Some(slide.cell) == first_cell && slide.distance == 1;
        fits_level && !winning.is_empty() && !winning.iter().any(is_first)
    }
}
