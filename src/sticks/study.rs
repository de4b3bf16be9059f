//! A puzzle with a tree of variations and a place in it.

use super::rules::{IllegalMove, MAX_LINES, Move, Position, Puzzle};
use super::table::Table;

/// A puzzle, its variations, and the current place. It displays as a study file.
///
/// The tree is kept as its lines from the start to each leaf. Line 0 is the main line, which is the optimal one once
/// [`Study::set_main_line`] has been told; every other line branches from one before it.
///
/// ```
/// use ringnim::sticks::{Monitor, Move, Position, Shape, Study, Table};
///
/// let puzzle = Shape::default().puzzle(7)?;
/// let table = Table::build(&puzzle, &Monitor::new())?;
/// let mut study = Study::new(puzzle);
/// study.set_main_line(&table.line(Position::START).moves)?;
/// let (worst, _) = table.ranked(Position::START).pop().expect("there are moves");
/// study.follow(&[worst])?;
/// study.complete(&table);
/// assert_eq!((study.lines().len(), study.turn(), study.fork(1)), (2, 1, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    puzzle: Puzzle,
    /// Never empty. Each line is legal, and none is the start of another.
    lines: Vec<Vec<Move>>,
    current: usize,
    /// At most the current line's length.
    turn: usize,
}

impl Study {
    /// A study with no moves yet.
    pub fn new(puzzle: Puzzle) -> Study {
        Study {
            puzzle,
            lines: vec![Vec::new()],
            current: 0,
            turn: 0,
        }
    }

    /// The puzzle under study.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Every line, from the start of the game.
    pub fn lines(&self) -> &[Vec<Move>] {
        &self.lines
    }

    /// The number of the current line.
    pub fn current(&self) -> usize {
        self.current
    }

    /// The current line.
    pub fn line(&self) -> &[Move] {
        &self.lines[self.current]
    }

    /// How many moves of the current line have been played.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The position at the current place.
    pub fn position(&self) -> Position {
        self.position_at(self.turn)
    }

    /// The position after this many moves of the current line, or at its end.
    pub fn position_at(&self, turn: usize) -> Position {
        self.end_of(&self.line()[..turn.min(self.line().len())])
    }

    fn end_of(&self, line: &[Move]) -> Position {
        line.iter().fold(Position::START, |position, &pair| {
            self.puzzle.fell(position, self.puzzle.hits(pair))
        })
    }

    /// Goes to a turn of a line, or as near to it as there is.
    pub fn go_to(&mut self, line: usize, turn: usize) {
        self.current = line.min(self.lines.len() - 1);
        self.turn = turn.min(self.line().len());
    }

    /// How many moves a line shares with the lines before it: the turn at which it branches off.
    pub fn fork(&self, line: usize) -> usize {
        let Some(moves) = self.lines.get(line) else {
            return 0;
        };
        self.lines[..line]
            .iter()
            .map(|earlier| shared(earlier, moves))
            .max()
            .unwrap_or(0)
    }

    /// Goes to the place that these moves reach from the start, adding a branch if the tree lacks it.
    pub fn follow(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        self.puzzle.replay(moves)?;
        if !self.line().starts_with(moves) {
            self.current = self.find_or_add(moves)?;
        }
        self.turn = moves.len();
        Ok(())
    }

    fn find_or_add(&mut self, moves: &[Move]) -> Result<usize, IllegalMove> {
        Ok(
            match self
                .lines
                .iter()
                .position(|line| line.starts_with(moves) || moves.starts_with(line))
            {
                Some(index) if self.lines[index].len() >= moves.len() => index,
                Some(index) => {
                    self.lines[index] = moves.to_vec();
                    index
                }
                None if self.lines.len() == MAX_LINES => return Err(IllegalMove::StudyFull),
                None => {
                    self.lines.push(moves.to_vec());
                    self.lines.len() - 1
                }
            },
        )
    }

    /// Makes these moves line 0. No other line is lost, and the place stays.
    pub fn set_main_line(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        self.puzzle.replay(moves)?;
        let index = self.find_or_add(moves)?;
        self.lines[..=index].rotate_right(1);
        self.current = if self.current == index {
            0
        } else {
            self.current + usize::from(self.current < index)
        };
        Ok(())
    }

    /// Continues every unfinished line optimally to its end. A table of another puzzle changes nothing.
    pub fn complete(&mut self, table: &Table) {
        if table.puzzle() == &self.puzzle {
            for index in 0..self.lines.len() {
                let continuation = table.line(self.end_of(&self.lines[index]));
                self.lines[index].extend(continuation.moves);
            }
        }
    }

    /// Removes the current line from where it branches off, with the branches that grow from that part, and goes to
    /// the fork. Returns how many lines went; the main line never does.
    pub fn prune(&mut self) -> usize {
        if self.current == 0 {
            return 0;
        }
        let (fork, before) = (self.fork(self.current), self.lines.len());
        let branch = self.line()[..=fork].to_vec();
        self.lines.retain(|line| !line.starts_with(&branch));
        self.current = self
            .lines
            .iter()
            .position(|line| line.starts_with(&branch[..fork]))
            .unwrap_or(0);
        self.turn = fork;
        before - self.lines.len()
    }

    /// Goes to the main line, no further than where the current line leaves it.
    pub fn return_to_main_line(&mut self) {
        self.go_to(0, shared(&self.lines[0], self.line()).min(self.turn));
    }
}

fn shared(a: &[Move], b: &[Move]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}
