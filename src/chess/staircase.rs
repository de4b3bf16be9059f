//! The gaps of one color's pieces, with the XOR of every other one from the right.
//!
//! A piece that comes or goes flips which pieces to its left are counted, so a running XOR is not enough. This is a
//! B-tree in which every subtree knows its XOR under both parities.

use super::piece::Cell;

/// The most entries in a node. Tests use few, to grow deep trees from small boards.
const WIDEST: usize = if cfg!(test) { 8 } else { 32 };

/// What a run of pieces contributes.
#[derive(Clone, Copy, Debug, Default)]
struct Summary {
    count: usize,
    /// The XOR of the gaps at the 1st, 3rd… and at the 2nd, 4th… place from the run's right end.
    odd: u64,
    even: u64,
}

impl Summary {
    /// This run followed by one to its right.
    fn then(self, right: Summary) -> Summary {
        let (odd, even) = if right.count.is_multiple_of(2) {
            (self.odd, self.even)
        } else {
            (self.even, self.odd)
        };
        Summary {
            count: self.count + right.count,
            odd: odd ^ right.odd,
            even: even ^ right.even,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Staircase {
    /// No cell here is less than this, and all cells of the subtrees to the left are.
    first: Cell,
    summary: Summary,
    node: Node,
}

#[derive(Clone, Debug)]
enum Node {
    /// Cells with their gaps.
    Leaf(Vec<(Cell, u64)>),
    Branch(Vec<Staircase>),
}

impl Default for Staircase {
    fn default() -> Staircase {
        Staircase::of(Node::Leaf(Vec::new()))
    }
}

impl Staircase {
    /// From cells in ascending order, with their gaps.
    pub(super) fn new(gaps: Vec<(Cell, u64)>) -> Staircase {
        const FILL: usize = WIDEST * 3 / 4;
        if gaps.len() <= WIDEST {
            return Staircase::of(Node::Leaf(gaps));
        }
        let mut level: Vec<Staircase> = gaps
            .chunks(FILL)
            .map(|leaf| Staircase::of(Node::Leaf(leaf.to_vec())))
            .collect();
        while level.len() > WIDEST {
            let parents = level.len().div_ceil(FILL);
            let mut children = level.into_iter();
            level = (0..parents)
                .map(|_| Staircase::of(Node::Branch(children.by_ref().take(FILL).collect())))
                .collect();
        }
        Staircase::of(Node::Branch(level))
    }

    fn of(node: Node) -> Staircase {
        let mut tree = Staircase {
            first: Cell(0),
            summary: Summary::default(),
            node,
        };
        tree.refresh();
        tree
    }

    /// The XOR of the counted gaps.
    pub(super) fn value(&self) -> u64 {
        self.summary.odd
    }

    pub(super) fn is_empty(&self) -> bool {
        self.summary.count == 0
    }

    /// How many pieces stand on `cell` or to its right.
    pub(super) fn place(&self, cell: Cell) -> usize {
        match &self.node {
            Node::Leaf(gaps) => gaps.len() - gaps.partition_point(|&(other, _)| other < cell),
            Node::Branch(children) => {
                let index = child_for(children, cell);
                children[index].place(cell)
                    + children[index + 1..]
                        .iter()
                        .map(|child| child.summary.count)
                        .sum::<usize>()
            }
        }
    }

    /// Adds the piece on `cell` or changes its gap, or with `None` removes it.
    pub(super) fn set(&mut self, cell: Cell, gap: Option<u64>) {
        self.set_below(cell, gap);
        if self.width() > WIDEST {
            let right = self.split();
            *self = Staircase::of(Node::Branch(vec![std::mem::take(self), right]));
        } else if let Node::Branch(children) = &mut self.node
            && children.len() <= 1
        {
            *self = children.pop().unwrap_or_default();
        }
    }

    fn set_below(&mut self, cell: Cell, gap: Option<u64>) {
        match &mut self.node {
            Node::Leaf(gaps) => {
                // Counting reads the whole leaf at once, where a binary search would wait for one cache miss after another.
                let index = gaps.iter().filter(|&&(other, _)| other < cell).count();
                match (gaps.get_mut(index).filter(|(other, _)| *other == cell), gap) {
                    (Some(entry), Some(gap)) => entry.1 = gap,
                    (Some(_), None) => drop(gaps.remove(index)),
                    (None, Some(gap)) => gaps.insert(index, (cell, gap)),
                    (None, None) => {}
                }
            }
            Node::Branch(children) => {
                let mut index = child_for(children, cell);
                children[index].set_below(cell, gap);
                if children[index].is_empty() {
                    children.remove(index);
                    return self.refresh();
                }
                if children[index].width() < WIDEST / 4 && children.len() > 1 {
                    index = index.saturating_sub(1);
                    let right = children.remove(index + 1);
                    children[index].absorb(right);
                }
                if children[index].width() > WIDEST {
                    let right = children[index].split();
                    children.insert(index + 1, right);
                }
            }
        }
        self.refresh();
    }

    fn width(&self) -> usize {
        match &self.node {
            Node::Leaf(gaps) => gaps.len(),
            Node::Branch(children) => children.len(),
        }
    }

    /// Gives up the right half.
    fn split(&mut self) -> Staircase {
        let middle = self.width() / 2;
        let right = match &mut self.node {
            Node::Leaf(gaps) => Node::Leaf(gaps.split_off(middle)),
            Node::Branch(children) => Node::Branch(children.split_off(middle)),
        };
        self.refresh();
        Staircase::of(right)
    }

    /// Takes in the sibling to the right.
    fn absorb(&mut self, right: Staircase) {
        match (&mut self.node, right.node) {
            (Node::Leaf(gaps), Node::Leaf(more)) => gaps.extend(more),
            (Node::Branch(children), Node::Branch(more)) => children.extend(more),
            _ => unreachable!("siblings are equally deep"),
        }
        self.refresh();
    }

    fn refresh(&mut self) {
        let (first, summary) = match &self.node {
            Node::Leaf(gaps) => (
                gaps.first().map(|&(cell, _)| cell),
                gaps.iter().fold(Summary::default(), |run, &(_, gap)| {
                    run.then(Summary {
                        count: 1,
                        odd: gap,
                        even: 0,
                    })
                }),
            ),
            Node::Branch(children) => (
                children.first().map(|child| child.first),
                children
                    .iter()
                    .fold(Summary::default(), |run, child| run.then(child.summary)),
            ),
        };
        (self.first, self.summary) = (first.unwrap_or(self.first), summary);
    }
}

fn child_for(children: &[Staircase], cell: Cell) -> usize {
    children
        .iter()
        .skip(1)
        .filter(|child| child.first <= cell)
        .count()
}
