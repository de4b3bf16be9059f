//! The gaps of one color's pieces, with the XOR of every other one from the right.
//!
//! A piece that comes or goes flips which pieces to its left are counted, so a running XOR is not enough. This is a
//! tree in which every subtree knows its XOR under both parities. It branches on the octal digits of the cells, so it is
//! never deeper than a cell has digits, and needs no balancing.

use super::piece::Cell;

/// The most pieces in a leaf. Tests use few, to grow deep trees from small boards.
const LARGEST_LEAF: usize = if cfg!(test) { 4 } else { 64 };
/// The bits of a digit, and the children of a fork.
const DIGIT_BITS: u32 = 3;
const CHILDREN: usize = 1 << DIGIT_BITS;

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
    fn of_gaps(gaps: &[(Cell, u64)]) -> Summary {
        let (mut odd, mut even) = (0, 0);
        for &(_, gap) in gaps {
            (odd, even) = (even ^ gap, odd);
        }
        let count = gaps.len();
        Summary { count, odd, even }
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
    summary: Summary,
    node: Node,
}

#[derive(Clone, Debug)]
enum Node {
    /// Cells in ascending order, with their gaps.
    Leaf(Vec<(Cell, u64)>),
    Fork(Span, Box<[Staircase; CHILDREN]>),
}

/// The cells of a fork. They start at `first`, and each child has `1 << shift` of them.
#[derive(Clone, Copy, Debug)]
struct Span {
    first: u64,
    shift: u32,
}

impl Span {
    /// The shortest that has two different cells, which belong to different children.
    fn around(a: Cell, b: Cell) -> Span {
        let shift = (a.0 ^ b.0).ilog2() / DIGIT_BITS * DIGIT_BITS;
        let first = a.0 & (u64::MAX << shift << DIGIT_BITS);
        Span { first, shift }
    }

    fn contains(self, cell: Cell) -> bool {
        (cell.0 ^ self.first) >> self.shift < CHILDREN as u64
    }

    /// The child that has a cell, or else the nearest.
    fn child(self, cell: Cell) -> usize {
        (cell.0.saturating_sub(self.first) >> self.shift).min(CHILDREN as u64 - 1) as usize
    }
}

impl Default for Staircase {
    fn default() -> Staircase {
        Staircase::new(&[])
    }
}

impl Staircase {
    /// From cells in ascending order, with their gaps.
    pub(super) fn new(gaps: &[(Cell, u64)]) -> Staircase {
        if gaps.len() <= LARGEST_LEAF {
            let (summary, node) = (Summary::of_gaps(gaps), Node::Leaf(gaps.to_vec()));
            return Staircase { summary, node };
        }
        let span = Span::around(gaps[0].0, gaps[gaps.len() - 1].0);
        let mut children: Box<[Staircase; CHILDREN]> = Box::default();
        for part in gaps.chunk_by(|a, b| span.child(a.0) == span.child(b.0)) {
            children[span.child(part[0].0)] = Staircase::new(part);
        }
        let (summary, node) = (total(&children[..]), Node::Fork(span, children));
        Staircase { summary, node }
    }

    /// The XOR of the counted gaps.
    pub(super) fn value(&self) -> u64 {
        self.summary.odd
    }

    pub(super) fn is_empty(&self) -> bool {
        self.summary.count == 0
    }

    /// The XOR of the gaps of all the pieces to the left of `cell`, counted or not, and how many pieces stand on `cell`
    /// or to its right.
    pub(super) fn cut_at(&self, cell: Cell) -> (u64, usize) {
        let Summary { count, odd, even } = self.before(cell);
        (odd ^ even, self.summary.count - count)
    }

    fn before(&self, cell: Cell) -> Summary {
        match &self.node {
            Node::Leaf(gaps) => Summary::of_gaps(&gaps[..count_before(gaps, cell)]),
            Node::Fork(span, children) => {
                let index = span.child(cell);
                total(&children[..index]).then(children[index].before(cell))
            }
        }
    }

    /// Adds the piece on `cell` or changes its gap, or with `None` removes it. Returns the bits that flip in the value.
    pub(super) fn set(&mut self, cell: Cell, gap: Option<u64>) -> u64 {
        let old_value = self.value();
        match &mut self.node {
            Node::Leaf(gaps) => {
                set_in_leaf(gaps, cell, gap);
                self.summary = Summary::of_gaps(gaps);
                if gaps.len() > LARGEST_LEAF {
                    *self = Staircase::new(gaps);
                }
            }
            Node::Fork(span, children) if span.contains(cell) => {
                children[span.child(cell)].set(cell, gap);
                self.summary = total(&children[..]);
            }
            &mut Node::Fork(Span { first, .. }, _) => {
                let span = Span::around(cell, Cell(first));
                let mut children: Box<[Staircase; CHILDREN]> = Box::default();
                children[span.child(Cell(first))] = std::mem::take(self);
                self.node = Node::Fork(span, children);
                self.set(cell, gap);
            }
        }
        old_value ^ self.value()
    }
}

fn total(trees: &[Staircase]) -> Summary {
    let summaries = trees.iter().map(|tree| tree.summary);
    summaries.fold(Summary::default(), Summary::then)
}

/// Counting reads a whole leaf at once, where a binary search would wait for one cache miss after another.
fn count_before(gaps: &[(Cell, u64)], cell: Cell) -> usize {
    gaps.iter().filter(|&&(other, _)| other < cell).count()
}

fn set_in_leaf(gaps: &mut Vec<(Cell, u64)>, cell: Cell, gap: Option<u64>) {
    let index = count_before(gaps, cell);
    let is_present = gaps.get(index).is_some_and(|&(other, _)| other == cell);
    match gap {
        Some(gap) if is_present => gaps[index] = (cell, gap),
        Some(gap) => gaps.insert(index, (cell, gap)),
        None if is_present => drop(gaps.remove(index)),
        None => {}
    }
}
