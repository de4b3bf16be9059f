//! A puzzle with a tree of variations and a place in it.

use std::collections::BTreeMap;

use super::rules::{IllegalMove, MAX_LINES, Move, Position, Puzzle};
use super::table::Table;
use super::tree::Tree;
use crate::text::{Notes, one_line};

/// A puzzle, its variations, and the current place. It displays as a study file.
///
/// The tree is kept as its lines from the start to each leaf. Line 0 is the main line, which is the optimal one once
/// [`Study::set_main_line`] has been told; every other line branches from one before it.
///
/// A study may have a title and a comment on each place. Each is one line: a line break or another control character
/// becomes a space, and white space at the ends is dropped. The `#` lines of its file, and a title that stood above the
/// file's first line, are written back, but `==` ignores them.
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
    /// Never an empty text.
    pub(super) title: Option<String>,
    /// By the moves that reach the place. Each place is in a line, and no comment is empty.
    pub(super) comments: BTreeMap<Vec<Move>, String>,
    pub(super) hidden: bool,
    pub(super) notes: Box<Notes<Spot>>,
}

/// The line of a study file that a `#` line stands above.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Spot {
    /// A row of the puzzle: the ring is 0, the count is 1, and the patterns follow.
    Puzzle(usize),
    /// The first line of play that starts with these moves.
    Moves(Vec<Move>),
    Place,
}

/// A study that has been carried over to an edited puzzle.
#[doc(hidden)]
pub struct CarriedStudy {
    pub study: Study,
    /// Whether no line was cut short, and no comment lost.
    pub is_whole: bool,
}

impl Study {
    /// A study with no moves yet.
    pub fn new(puzzle: Puzzle) -> Study {
        Study::with_lines(puzzle, vec![Vec::new()])
    }

    pub(super) fn with_lines(puzzle: Puzzle, lines: Vec<Vec<Move>>) -> Study {
        Study {
            puzzle,
            lines,
            current: 0,
            turn: 0,
            title: None,
            comments: BTreeMap::new(),
            hidden: false,
            notes: Box::default(),
        }
    }

    /// The study of an edited puzzle. It has no moves, and keeps the title, the comment on the start, the `#` lines,
    /// and whether it is hidden.
    #[must_use]
    pub fn with_puzzle(&self, puzzle: Puzzle) -> Study {
        /// The ring and the count.
        const ROWS_ABOVE_PATTERNS: usize = 2;
        let rows = ROWS_ABOVE_PATTERNS + puzzle.patterns().len();
        let mut study = Study::new(puzzle);
        study.title.clone_from(&self.title);
        study.hidden = self.hidden;
        study.set_comment(&[], self.comment(&[]).unwrap_or_default());
        study.notes = self.notes.clone();
        // The `#` lines of patterns and moves that are gone now stand below the puzzle.
        for remarks in study.notes.within.split_off(&Spot::Puzzle(rows)).values() {
            let below_puzzle = study.notes.within.entry(Spot::Moves(Vec::new()));
            below_puzzle.or_default().append(remarks);
        }
        study
    }

    /// Like [`Study::with_puzzle`], but the lines stay as far as they can still be played, with their comments.
    /// `renumbered` gives the new number of each pattern that is still there.
    ///
    /// The main line is the solver's answer to the old puzzle, so it stays only for a comment that no variation reaches.
    #[doc(hidden)]
    #[must_use]
    pub fn carried_over(
        &self,
        puzzle: Puzzle,
        renumbered: impl Fn(usize) -> Option<usize>,
    ) -> CarriedStudy {
        let mut study = self.with_puzzle(puzzle);
        let playable = |moves: &[Move]| playable_start(&study.puzzle, moves, &renumbered);
        let (main_line, variations) = (&self.lines[0], &self.lines[1..]);
        let reached = variations.iter().map(|line| shared(main_line, line)).max();
        let mut own_turns = reached.unwrap_or(0) + 1..=main_line.len();
        let keeps_main_line = own_turns.any(|turn| self.comment(&main_line[..turn]).is_some());

        let (mut tree, mut is_whole) = (Tree::new(), true);
        for line in &self.lines[usize::from(!keeps_main_line)..] {
            let start = playable(line);
            is_whole &= start.len() == line.len();
            tree.follow(&start);
        }
        let comments = self.comments.iter().filter_map(|(place, comment)| {
            let start = playable(place);
            (start.len() == place.len()).then(|| (start, comment.clone()))
        });
        study.comments = comments.collect();
        study.lines = tree.into_lines();
        let is_whole = is_whole && study.comments.len() == self.comments.len();
        CarriedStudy { study, is_whole }
    }

    /// The title that was set, or else the one that stood at the top of its file.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref().or(self.notes.title.as_deref())
    }

    /// Sets the title. An empty text removes it.
    pub fn set_title(&mut self, title: &str) {
        let title = one_line(title);
        if self.title() != Some(&title) {
            self.notes.title = None;
            self.title = Some(title).filter(|title| !title.is_empty());
        }
    }

    /// The comment on the place that these moves reach from the start. With no moves, that is the start itself.
    pub fn comment(&self, moves: &[Move]) -> Option<&str> {
        self.comments.get(moves).map(String::as_str)
    }

    /// Sets the comment on the place that these moves reach from the start. An empty text removes it.
    ///
    /// If the place is in no line, nothing changes and the result is `false`: [`Study::follow`] the moves first.
    pub fn set_comment(&mut self, moves: &[Move], comment: &str) -> bool {
        if !self.lines.iter().any(|line| line.starts_with(moves)) {
            return false;
        }
        let comment = one_line(comment);
        if comment.is_empty() {
            self.comments.remove(moves);
        } else {
            self.comments.insert(moves.to_vec(), comment);
        }
        true
    }

    /// Whether it opens with its answers hidden.
    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    /// Sets whether it opens with its answers hidden.
    pub fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
    }

    /// About how many bytes a copy of it takes.
    #[doc(hidden)]
    pub fn bytes(&self) -> usize {
        /// A vector or a string, and what the allocator adds to it.
        const OVERHEAD: usize = 64;
        let moves = self.lines.iter().chain(self.comments.keys());
        let moves = moves.map(|moves| OVERHEAD + size_of_val(moves.as_slice()));
        let texts = self.title.iter().chain(self.comments.values());
        let texts = texts.map(|text| OVERHEAD + text.len());
        size_of_val(self.puzzle.patterns()) + self.notes.bytes() + moves.chain(texts).sum::<usize>()
    }

    /// Whether two studies have the same title and comments.
    #[doc(hidden)]
    pub fn has_same_words(&self, other: &Study) -> bool {
        self.title() == other.title() && self.comments == other.comments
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
            self.puzzle.after(position, pair)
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

    /// The [`Study::fork`] of every line, in time that is linear in the study's size.
    pub fn forks(&self) -> Vec<usize> {
        let mut earlier = Tree::new();
        let mut forks = Vec::with_capacity(self.lines.len());
        for line in &self.lines {
            let (shared, _) = earlier.descend(line);
            forks.push(shared);
            earlier.follow(line);
        }
        forks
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
        let overlaps = |line: &Vec<Move>| line.starts_with(moves) || moves.starts_with(line);
        match self.lines.iter().position(overlaps) {
            Some(index) => {
                if self.lines[index].len() < moves.len() {
                    self.lines[index] = moves.to_vec();
                }
                Ok(index)
            }
            None if self.lines.len() == MAX_LINES => Err(IllegalMove::StudyFull),
            None => {
                self.lines.push(moves.to_vec());
                Ok(self.lines.len() - 1)
            }
        }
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

    /// Removes the current line from where it branches off, with the branches and comments of that part, and goes to
    /// the fork. Returns how many lines went; the main line never does.
    pub fn prune(&mut self) -> usize {
        if self.current == 0 {
            return 0;
        }
        let (fork, before) = (self.fork(self.current), self.lines.len());
        let branch = self.line()[..=fork].to_vec();
        self.lines.retain(|line| !line.starts_with(&branch));
        self.comments.retain(|place, _| !place.starts_with(&branch));
        let is_pruned =
            |spot: &Spot| matches!(spot, Spot::Moves(moves) if moves.starts_with(&branch));
        self.notes.within.retain(|spot, _| !is_pruned(spot));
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

/// The longest start of a line that can be played once its patterns are renumbered.
fn playable_start(
    puzzle: &Puzzle,
    line: &[Move],
    renumbered: impl Fn(usize) -> Option<usize>,
) -> Vec<Move> {
    let mut position = Position::START;
    let playable = line.iter().map_while(|&pair| {
        let pair = Move {
            pattern: renumbered(pair.pattern)?,
            ..pair
        };
        position = puzzle.play(position, pair).ok()?;
        Some(pair)
    });
    playable.collect()
}
