//! Lines of play merged into a tree, in time that is linear in their moves.

use foldhash::HashMap;

use super::rules::Move;

/// A place in the tree. The start is 0.
type Node = usize;

/// Builds the lines of a [`Study`](super::Study) as [`Study::follow`](super::Study::follow) would, without comparing
/// each line with all the others.
pub(super) struct Tree {
    lines: Vec<Vec<Move>>,
    /// The line that was followed last.
    current: usize,
    children: HashMap<(Node, Move), Node>,
    /// For each node, the first line that passes through it.
    first_line: Vec<usize>,
}

impl Tree {
    pub(super) fn new() -> Tree {
        Tree {
            lines: vec![Vec::new()],
            current: 0,
            children: HashMap::default(),
            first_line: vec![0],
        }
    }

    /// How many of these moves the tree has, and the node that they reach.
    pub(super) fn descend(&self, moves: &[Move]) -> (usize, Node) {
        let mut node = 0;
        for (depth, &pair) in moves.iter().enumerate() {
            match self.children.get(&(node, pair)) {
                Some(&child) => node = child,
                None => return (depth, node),
            }
        }
        (moves.len(), node)
    }

    /// Adds these moves if the tree lacks them, and returns the number of a line that starts with them.
    pub(super) fn follow(&mut self, moves: &[Move]) -> usize {
        if self.lines[self.current].starts_with(moves) {
            return self.current;
        }
        let (known, mut node) = self.descend(moves);
        self.current = self.first_line[node];
        if known == moves.len() {
            return self.current;
        }
        if self.lines[self.current].len() == known {
            self.lines[self.current] = moves.to_vec();
        } else {
            self.current = self.lines.len();
            self.lines.push(moves.to_vec());
        }
        for &pair in &moves[known..] {
            let child = self.first_line.len();
            self.children.insert((node, pair), child);
            self.first_line.push(self.current);
            node = child;
        }
        self.current
    }

    pub(super) fn into_lines(self) -> Vec<Vec<Move>> {
        self.lines
    }
}
