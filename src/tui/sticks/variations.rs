//! The variations of a study in the order of the table of moves: those that leave a line earlier come first.

use std::iter::successors;

use ringnim::sticks::{Move, Node, Study};

pub struct Variations {
    /// For each line, the moves from the start up to and including the one at which it branches off. The first entry is
    /// the main line's, and is empty.
    starts: Vec<Vec<Move>>,
    /// The number of the current line, which is 0 for the main line.
    pub current: usize,
}

impl Variations {
    pub fn of(study: &Study) -> Variations {
        let mut starts = vec![Vec::new()];
        collect(study.start(), &mut Vec::new(), &mut starts);
        let current = starts
            .iter()
            .rposition(|start| study.line().starts_with(start));
        Variations {
            starts,
            current: current.unwrap_or(0),
        }
    }

    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The start of the line that is this many on from the current one, around the ends.
    pub fn neighbor(&self, by: isize) -> &[Move] {
        let count = self.starts.len() as isize;
        self.start_of((self.current as isize + by).rem_euclid(count) as usize)
    }

    pub fn start_of(&self, number: usize) -> &[Move] {
        &self.starts[number]
    }

    /// The number of the next variation that has a comment of its own.
    pub fn next_with_comment(&self, study: &Study) -> Option<usize> {
        (self.current + 1..self.starts.len()).find(|&number| {
            let first = study.start().after(&self.starts[number]);
            let mut line = successors(first, |node| Some(node.children().next()?.1));
            line.any(|node| node.comment().is_some())
        })
    }

    /// The alternatives to the current line's move after `turn` others. Of many, only the main move and those near the
    /// current one are listed, so that the line itself still fits the screen.
    pub fn beside(study: &Study, turn: usize) -> Vec<Move> {
        const MOST: usize = 6;
        let (before, played) = (&study.line()[..turn], study.line()[turn]);
        let children = study
            .start()
            .after(before)
            .into_iter()
            .flat_map(Node::children);
        let mut others: Vec<Move> = children.map(|(other, _)| other).collect();
        let place = others
            .iter()
            .position(|&other| other == played)
            .unwrap_or(0);
        others.retain(|&other| other != played);
        let skipped = place.min(others.len().saturating_sub(MOST) + 1);
        if skipped > 1 {
            others.drain(1..skipped);
        }
        others.truncate(MOST);
        others
    }
}

fn collect(node: &Node, moves: &mut Vec<Move>, starts: &mut Vec<Vec<Move>>) {
    for (index, (next, child)) in node
        .children()
        .enumerate()
        .skip(1)
        .chain(node.children().enumerate().take(1))
    {
        moves.push(next);
        if index > 0 {
            starts.push(moves.clone());
        }
        collect(child, moves, starts);
        moves.pop();
    }
}
