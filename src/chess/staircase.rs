//! The gaps of one color's pieces, with the XOR of every other one from the right.
//!
//! A piece that comes or goes flips which pieces to its left are counted, so a running XOR is not enough. This is a
//! B-tree in which every subtree knows its XOR under both parities.

use super::piece::Cell;

/// The most entries in a node. Tests use few, to grow deep trees from small boards.
const WIDEST: usize = if cfg!(test) { 8 } else { 32 };
/// A node with fewer entries than this is merged with a sibling.
const NARROWEST: usize = WIDEST / 4;
/// The entries in each node of a new tree, which leaves room for inserts.
const STARTING_WIDTH: usize = WIDEST * 3 / 4;

/// What a run of pieces contributes.
#[derive(Clone, Copy, Debug, Default)]
struct Summary {
    count: usize,
    /// The XOR of the gaps at the 1st, 3rd, 5th… place from the run's right end.
    odd: u64,
    /// The same for the 2nd, 4th, 6th… place.
    even: u64,
}

impl Summary {
    fn of_one_piece(gap: u64) -> Summary {
        Summary {
            count: 1,
            odd: gap,
            even: 0,
        }
    }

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

/// The pieces of one color, or a subtree of them.
#[derive(Clone, Debug)]
pub(super) struct Staircase {
    /// The leftmost cell. It means nothing while the tree is empty.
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
        Staircase::from_node(Node::Leaf(Vec::new()))
    }
}

impl Staircase {
    /// From cells in ascending order, with their gaps.
    pub(super) fn new(gaps: Vec<(Cell, u64)>) -> Staircase {
        if gaps.len() <= WIDEST {
            return Staircase::from_node(Node::Leaf(gaps));
        }
        let mut level: Vec<Staircase> = gaps
            .chunks(STARTING_WIDTH)
            .map(|leaf| Staircase::from_node(Node::Leaf(leaf.to_vec())))
            .collect();
        while level.len() > WIDEST {
            let parents = level.len().div_ceil(STARTING_WIDTH);
            let mut children = level.into_iter();
            level = (0..parents)
                .map(|_| {
                    Staircase::from_node(Node::Branch(
                        children.by_ref().take(STARTING_WIDTH).collect(),
                    ))
                })
                .collect();
        }
        Staircase::from_node(Node::Branch(level))
    }

    fn from_node(node: Node) -> Staircase {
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
                let further_right = &children[index + 1..];
                let pieces_further_right: usize =
                    further_right.iter().map(|child| child.summary.count).sum();
                children[index].place(cell) + pieces_further_right
            }
        }
    }

    /// The XOR of the gaps of all the pieces to the left of `cell`, counted or not.
    pub(super) fn gaps_before(&self, cell: Cell) -> u64 {
        match &self.node {
            Node::Leaf(gaps) => {
                let earlier = gaps.iter().take_while(|&&(other, _)| other < cell);
                earlier.fold(0, |sum, &(_, gap)| sum ^ gap)
            }
            Node::Branch(children) => {
                let index = child_for(children, cell);
                let further_left = children[..index].iter().map(|child| child.summary);
                further_left.fold(children[index].gaps_before(cell), |sum, summary| {
                    sum ^ summary.odd ^ summary.even
                })
            }
        }
    }

    /// Adds the piece on `cell` or changes its gap, or with `None` removes it.
    pub(super) fn set(&mut self, cell: Cell, gap: Option<u64>) {
        self.set_below(cell, gap);
        if self.width() > WIDEST {
            let right = self.split();
            *self = Staircase::from_node(Node::Branch(vec![std::mem::take(self), right]));
        } else if let Node::Branch(children) = &mut self.node
            && children.len() <= 1
        {
            *self = children.pop().unwrap_or_default();
        }
    }

    /// As `set`, but may leave this node too wide or too narrow, for its parent to mend.
    fn set_below(&mut self, cell: Cell, gap: Option<u64>) {
        match &mut self.node {
            Node::Leaf(gaps) => set_in_leaf(gaps, cell, gap),
            Node::Branch(children) => {
                let index = child_for(children, cell);
                children[index].set_below(cell, gap);
                rebalance(children, index);
            }
        }
        self.refresh();
    }

    /// The number of entries in the top node.
    fn width(&self) -> usize {
        match &self.node {
            Node::Leaf(gaps) => gaps.len(),
            Node::Branch(children) => children.len(),
        }
    }

    /// Removes the right half of the top node, and returns it.
    fn split(&mut self) -> Staircase {
        let middle = self.width() / 2;
        let right = match &mut self.node {
            Node::Leaf(gaps) => Node::Leaf(gaps.split_off(middle)),
            Node::Branch(children) => Node::Branch(children.split_off(middle)),
        };
        self.refresh();
        Staircase::from_node(right)
    }

    /// Appends the entries of the sibling to the right.
    fn absorb(&mut self, right: Staircase) {
        match (&mut self.node, right.node) {
            (Node::Leaf(gaps), Node::Leaf(more)) => gaps.extend(more),
            (Node::Branch(children), Node::Branch(more)) => children.extend(more),
            _ => unreachable!("siblings are equally deep"),
        }
        self.refresh();
    }

    /// Recomputes `first` and `summary` from the top node.
    fn refresh(&mut self) {
        let (first, summary) = match &self.node {
            Node::Leaf(gaps) => {
                let summaries = gaps.iter().map(|&(_, gap)| Summary::of_one_piece(gap));
                (
                    gaps.first().map(|&(cell, _)| cell),
                    summaries.fold(Summary::default(), Summary::then),
                )
            }
            Node::Branch(children) => {
                let summaries = children.iter().map(|child| child.summary);
                (
                    children.first().map(|child| child.first),
                    summaries.fold(Summary::default(), Summary::then),
                )
            }
        };
        self.first = first.unwrap_or(self.first);
        self.summary = summary;
    }
}

fn set_in_leaf(gaps: &mut Vec<(Cell, u64)>, cell: Cell, gap: Option<u64>) {
    // Counting reads the whole leaf at once, where a binary search would wait for one cache miss after another.
    let index = gaps.iter().filter(|&&(other, _)| other < cell).count();
    let is_present = gaps.get(index).is_some_and(|&(other, _)| other == cell);
    match gap {
        Some(gap) if is_present => gaps[index] = (cell, gap),
        Some(gap) => gaps.insert(index, (cell, gap)),
        None if is_present => {
            gaps.remove(index);
        }
        None => {}
    }
}

/// Removes, merges or splits the child at `index` if a change has left it empty, too narrow or too wide.
fn rebalance(children: &mut Vec<Staircase>, mut index: usize) {
    if children[index].is_empty() {
        children.remove(index);
        return;
    }
    if children[index].width() < NARROWEST && children.len() > 1 {
        // It joins its left sibling, or its right one if it is the first.
        index = index.saturating_sub(1);
        let right = children.remove(index + 1);
        children[index].absorb(right);
    }
    if children[index].width() > WIDEST {
        let right = children[index].split();
        children.insert(index + 1, right);
    }
}

/// The index of the child in which `cell` belongs: the last that starts at or before it, or else the first.
fn child_for(children: &[Staircase], cell: Cell) -> usize {
    children
        .iter()
        .skip(1)
        .filter(|child| child.first <= cell)
        .count()
}
