//! A puzzle with a tree of variations and a place in it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::rules::{IllegalMove, MAX_LINES, Move, Position, Puzzle};
use crate::text::{Remarks, one_line};

/// A puzzle, a tree of moves with their comments, and the current place. It displays as a study file.
///
/// The first child of each [`Node`] continues the main line. A clone shares the nodes, so it is cheap at any size.
///
/// The title and each comment are one line: a line break or another control character becomes a space, and white space
/// at the ends is dropped.
///
/// ```
/// use ringnim::sticks::{Monitor, Shape, Study, solve};
///
/// let puzzle = Shape::default().puzzle(7)?;
/// let optimal = solve(&puzzle, &Monitor::new())?.moves;
/// let other = puzzle.moves().find(|&other| other != optimal[0]).expect("there are 24 rotations");
/// let mut study = Study::new(puzzle);
/// study.add_optimal_line(&optimal)?;
/// study.follow(&[other])?;
/// assert_eq!(study.lines(), [optimal.clone(), vec![other]]);
/// study.promote();
/// assert_eq!(study.lines(), [vec![other], optimal]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    puzzle: Arc<Puzzle>,
    pub(super) start: Arc<Node>,
    /// The moves from the start to a leaf.
    line: Vec<Move>,
    /// At most the line's length.
    turn: usize,
    title: Option<Arc<str>>,
    is_hidden: bool,
    is_exercise: bool,
    pub(super) remarks: Arc<FileRemarks>,
}

/// A place in a study: the start, or the position after a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    comment: Option<Arc<str>>,
    pub(super) remarks: Remarks,
    /// Whether the user or the file gave its move, which is then true of the moves before it too. Other moves were only
    /// looked at, and are nobody's work.
    is_own: bool,
    children: Vec<(Move, Arc<Node>)>,
}

/// The `#` lines of a study's file that belong to no move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct FileRemarks {
    pub(super) above: Remarks,
    pub(super) rows: BTreeMap<Row, Remarks>,
    pub(super) below: Remarks,
}

/// A line of a study's file that is not about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Row {
    Ring,
    Count,
    Pattern(usize),
    Place,
}

impl Node {
    /// The moves that are studied from here, each with the place that it leads to. The first is the main one.
    pub fn children(&self) -> impl ExactSizeIterator<Item = (Move, &Node)> {
        self.children.iter().map(|(next, child)| (*next, &**child))
    }

    /// What the author wrote about this place.
    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref()
    }

    pub(super) fn set_comment(&mut self, comment: &str) {
        self.comment = words(comment);
    }

    fn index_of(&self, wanted: Move) -> Option<usize> {
        self.children.iter().position(|&(next, _)| next == wanted)
    }

    /// The place that these moves reach from this one, if the tree has it.
    pub fn after(&self, moves: &[Move]) -> Option<&Node> {
        let (known, node) = self.descend(moves);
        (known == moves.len()).then_some(node)
    }

    /// The place after a move, which becomes the last child if it is new.
    fn child_mut(&mut self, next: Move) -> &mut Node {
        let index = self.index_of(next).unwrap_or_else(|| {
            self.children.push((next, Arc::default()));
            self.children.len() - 1
        });
        Arc::make_mut(&mut self.children[index].1)
    }

    /// The place after these moves, which become the user's own.
    pub(super) fn own(&mut self, moves: &[Move]) -> &mut Node {
        moves.iter().fold(self, |node, &next| {
            let child = node.child_mut(next);
            child.is_own = true;
            child
        })
    }

    /// How many of these moves the tree has, and the place that those reach.
    pub fn descend(&self, moves: &[Move]) -> (usize, &Node) {
        let mut node = self;
        for (known, &next) in moves.iter().enumerate() {
            match node.index_of(next) {
                Some(index) => node = &node.children[index].1,
                None => return (known, node),
            }
        }
        (moves.len(), node)
    }

    fn main_line(&self) -> impl Iterator<Item = Move> {
        let steps =
            std::iter::successors(self.children().next(), |(_, node)| node.children().next());
        steps.map(|(next, _)| next)
    }

    fn line_count(&self) -> usize {
        let counts = self.children().map(|(_, child)| child.line_count());
        counts.sum::<usize>().max(1)
    }

    fn collect_lines(&self, moves: &mut Vec<Move>, lines: &mut Vec<Vec<Move>>) {
        if self.children.is_empty() {
            lines.push(moves.clone());
        }
        for (next, child) in self.children() {
            moves.push(next);
            child.collect_lines(moves, lines);
            moves.pop();
        }
    }

    fn own_children(&self) -> impl Iterator<Item = (Move, &Node)> {
        self.children().filter(|(_, child)| child.is_own)
    }

    fn has_same_work(&self, other: &Node) -> bool {
        let mut pairs = self.own_children().zip(other.own_children());
        std::ptr::eq(self, other)
            || (&self.comment, &self.remarks) == (&other.comment, &other.remarks)
                && self.own_children().count() == other.own_children().count()
                && pairs.all(|(a, b)| a.0 == b.0 && a.1.has_same_work(b.1))
    }

    /// A copy that has only the user's own moves, and those of `played`.
    fn own_part(&self, played: &[Move]) -> Node {
        let kept = self.children().filter_map(|(next, child)| {
            let rest = played.strip_prefix(&[next]);
            let is_kept = child.is_own || rest.is_some();
            is_kept.then(|| (next, Arc::new(child.own_part(rest.unwrap_or_default()))))
        });
        Node {
            comment: self.comment.clone(),
            remarks: self.remarks.clone(),
            is_own: self.is_own,
            children: kept.collect(),
        }
    }

    /// Whether it holds nothing but the start of this line, without words.
    fn is_bare_start_of(&self, line: &[Move]) -> bool {
        let follows = |(next, child): (Move, &Node)| {
            line.first() == Some(&next) && child.is_bare_start_of(&line[1..])
        };
        self.comment.is_none() && self.remarks.is_empty() && self.own_children().all(follows)
    }
}

/// A text as one line, unless it is blank.
fn words(text: &str) -> Option<Arc<str>> {
    Some(one_line(text).into()).filter(|line: &Arc<str>| !line.is_empty())
}

impl Study {
    /// A study with no moves yet.
    pub fn new(puzzle: Puzzle) -> Study {
        Study {
            puzzle: Arc::new(puzzle),
            start: Arc::default(),
            line: Vec::new(),
            turn: 0,
            title: None,
            is_hidden: false,
            is_exercise: false,
            remarks: Arc::default(),
        }
    }

    /// The puzzle under study.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The title that was set, or else the one that stood at the top of its file.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Sets the title. An empty text removes it.
    pub fn set_title(&mut self, title: &str) {
        self.title = words(title);
    }

    /// Whether it opens with its answers hidden.
    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// Sets whether it opens with its answers hidden.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
    }

    /// Whether its file has the line `# exercise`, so that its first move is to be found.
    pub fn is_exercise(&self) -> bool {
        self.is_exercise
    }

    /// Sets whether it is an exercise.
    pub fn set_exercise(&mut self, is_exercise: bool) {
        self.is_exercise = is_exercise;
    }

    /// The root of the tree.
    pub fn start(&self) -> &Node {
        &self.start
    }

    /// The comment on the place that these moves reach from the start. With no moves, that is the start itself.
    pub fn comment(&self, moves: &[Move]) -> Option<&str> {
        self.start.after(moves)?.comment()
    }

    /// Sets the comment on the current place. An empty text removes it.
    pub fn set_comment(&mut self, comment: &str) {
        let node = Arc::make_mut(&mut self.start).own(&self.line[..self.turn]);
        node.set_comment(comment);
    }

    /// Every line from the start to a leaf, the main line first.
    pub fn lines(&self) -> Vec<Vec<Move>> {
        let mut lines = Vec::new();
        self.start.collect_lines(&mut Vec::new(), &mut lines);
        lines
    }

    /// The current line, from the start to a leaf.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// How many moves of the current line have been played.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The moves that lead to the current place.
    pub fn played(&self) -> &[Move] {
        &self.line[..self.turn]
    }

    /// The position at the current place.
    pub fn position(&self) -> Position {
        self.position_at(self.turn)
    }

    /// The position at the end of the current line.
    pub fn end(&self) -> Position {
        self.position_at(self.line.len())
    }

    /// The position after this many moves of the current line, or at its end.
    pub fn position_at(&self, turn: usize) -> Position {
        let played = self.puzzle.replay(&self.line[..turn.min(self.line.len())]);
        played.expect("every line of a study is legal")
    }

    /// Goes to a turn of the current line, or to its end.
    pub fn go_to(&mut self, turn: usize) {
        self.turn = turn.min(self.line.len());
    }

    /// Goes as far along these moves as the tree has them. From there, the current line follows the main moves.
    pub fn enter(&mut self, moves: &[Move]) {
        let (known, node) = self.start.descend(moves);
        let line = moves[..known].iter().copied().chain(node.main_line());
        (self.line, self.turn) = (line.collect(), known);
    }

    /// Goes to the place that these moves reach from the start, adding a variation if the tree lacks it.
    pub fn follow(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        if self.lacks(moves)? {
            Arc::make_mut(&mut self.start).own(moves);
        }
        self.look_at(moves)
    }

    /// The same for moves that are not the user's work, such as the solver's or a program's.
    pub fn look_at(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        if self.lacks(moves)? {
            let start = Arc::make_mut(&mut self.start);
            moves.iter().copied().fold(start, Node::child_mut);
        }
        if self.line.starts_with(moves) {
            self.turn = moves.len();
        } else {
            self.enter(moves);
        }
        Ok(())
    }

    /// Whether the tree lacks these moves. It is an error if they cannot be added.
    fn lacks(&self, moves: &[Move]) -> Result<bool, IllegalMove> {
        self.puzzle.replay(moves)?;
        let (known, last) = self.start.descend(moves);
        let is_new = known < moves.len();
        if is_new && !last.children.is_empty() && self.start.line_count() >= MAX_LINES {
            return Err(IllegalMove::StudyFull);
        }
        Ok(is_new)
    }

    /// Adds what the tree lacks of the optimal line, ahead of the other moves. What the tree has keeps its order, so a
    /// variation that was promoted stays the main line.
    pub fn add_optimal_line(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        if !self.lacks(moves)? {
            return Ok(());
        }
        let mut node = Arc::make_mut(&mut self.start);
        for &next in moves {
            if node.index_of(next).is_none() {
                node.children.insert(0, (next, Arc::default()));
            }
            node = node.child_mut(next);
        }
        let played = self.played().to_vec();
        if moves.starts_with(&played) {
            self.enter(&played);
        }
        Ok(())
    }

    /// How many moves come before the current line's last departure from the main moves. The main line has none.
    pub fn fork(&self) -> Option<usize> {
        let departs = |&turn: &usize| {
            let (_, node) = self.start.descend(&self.line[..turn]);
            node.index_of(self.line[turn]) != Some(0)
        };
        (0..self.line.len()).rfind(departs)
    }

    /// Makes the current line the main line.
    pub fn promote(&mut self) {
        while let Some(fork) = self.fork() {
            let node = Arc::make_mut(&mut self.start).own(&self.line[..fork]);
            let (promoted, demoted) = (self.line[fork], node.children[0].0);
            // It is the order of the two that is the user's work.
            node.own(&[promoted]);
            node.own(&[demoted]);
            node.children.sort_by_key(|&(next, _)| next != promoted);
        }
    }

    /// Removes the current line from its [fork](Study::fork) on, with the variations and comments of that part, and
    /// goes to the fork. Returns how many lines went; the main line never does.
    pub fn prune(&mut self) -> usize {
        let Some(fork) = self.fork() else {
            return 0;
        };
        let (before, first) = (self.line[..fork].to_vec(), self.line[fork]);
        let start = Arc::make_mut(&mut self.start);
        let node = before.iter().copied().fold(start, Node::child_mut);
        let count = node.child_mut(first).line_count();
        node.children.retain(|&(next, _)| next != first);
        self.enter(&before);
        count
    }

    /// Drops the moves that were only looked at, except those that lead to the current place.
    pub fn forget_looked_at(&mut self) {
        self.start = Arc::new(self.start.own_part(self.played()));
        let (line, turn) = (self.line.clone(), self.turn);
        self.enter(&line);
        self.go_to(turn);
    }

    /// Whether the two differ in nothing that the user has made. The place, the hiding, and moves that were only looked
    /// at do not count.
    pub fn has_same_work(&self, other: &Study) -> bool {
        (&self.puzzle, &self.title, &self.remarks) == (&other.puzzle, &other.title, &other.remarks)
            && self.is_exercise == other.is_exercise
            && self.start.has_same_work(&other.start)
    }

    /// Whether it has a comment or a move of the user's own.
    pub fn has_analysis(&self) -> bool {
        !self.start.is_bare_start_of(&[])
    }

    /// What a student gets: the title, the question and the puzzle, with the answers hidden.
    #[must_use]
    pub fn homework(&self) -> Study {
        let start = Node {
            comment: self.start.comment.clone(),
            ..Node::default()
        };
        Study {
            start: Arc::new(start),
            line: Vec::new(),
            turn: 0,
            is_hidden: true,
            remarks: Arc::default(),
            ..self.clone()
        }
    }

    /// The study of an edited puzzle, at its start, and whether that has all the moves and words of this one.
    ///
    /// `origins` has for each pattern of the edited puzzle its number in this one, unless it is new. Moves and `#` lines
    /// follow their pattern, and lines stay as far as they can still be played. The `optimal` line was the answer to the
    /// old puzzle, so it stays only as far as a comment or a variation needs it.
    pub fn carried_over(
        &self,
        puzzle: Puzzle,
        origins: &[Option<usize>],
        optimal: &[Move],
    ) -> (Study, bool) {
        let numbered = origins.iter().enumerate();
        let mut carrier = Carrier {
            puzzle: &puzzle,
            numbers: numbered
                .filter_map(|(new, &old)| Some((old?, new)))
                .collect(),
            is_whole: true,
        };
        let start = carrier.node(&self.start, Position::START, optimal);
        let remarks = carrier.remarks(&self.remarks);
        let is_whole = carrier.is_whole;
        let mut study = Study {
            puzzle: Arc::new(puzzle),
            start: Arc::new(start),
            remarks: Arc::new(remarks),
            ..self.clone()
        };
        study.enter(&[]);
        (study, is_whole)
    }
}

/// Carries the parts of a study over to an edited puzzle.
struct Carrier<'a> {
    puzzle: &'a Puzzle,
    /// By its old number, the new one of each pattern that is still there.
    numbers: BTreeMap<usize, usize>,
    is_whole: bool,
}

impl Carrier<'_> {
    /// `optimal` is the rest of the old optimal line, and is empty for a node beside that.
    fn node(&mut self, node: &Node, position: Position, optimal: &[Move]) -> Node {
        let mut children = Vec::new();
        for (next, child) in node.own_children() {
            let rest = optimal.strip_prefix(&[next]);
            if rest.is_some_and(|rest| child.is_bare_start_of(rest)) {
                continue;
            }
            let Some((next, after)) = self.play(position, next) else {
                self.is_whole = false;
                continue;
            };
            let child = self.node(child, after, rest.unwrap_or_default());
            children.push((next, Arc::new(child)));
        }
        Node {
            children,
            ..node.clone()
        }
    }

    fn play(&self, position: Position, old: Move) -> Option<(Move, Position)> {
        let pattern = *self.numbers.get(&old.pattern)?;
        let new = Move { pattern, ..old };
        Some((new, self.puzzle.play(position, new).ok()?))
    }

    fn remarks(&mut self, old: &FileRemarks) -> FileRemarks {
        let rows = old.rows.iter().filter_map(|(&row, remarks)| {
            let row = match row {
                Row::Pattern(number) => Row::Pattern(*self.numbers.get(&number)?),
                other => other,
            };
            Some((row, remarks.clone()))
        });
        let rows: BTreeMap<Row, Remarks> = rows.collect();
        self.is_whole &= rows.len() == old.rows.len();
        FileRemarks {
            rows,
            ..old.clone()
        }
    }
}
