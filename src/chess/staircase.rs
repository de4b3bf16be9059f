//! The gaps of one color's pieces, with the XOR of every other one from the right.
//!
//! A piece that comes or goes flips which pieces to its left are counted, so a running XOR is not enough. This is a
//! tree in which every subtree knows its XOR under both parities. It branches on the bits of the cells, so it is never
//! deeper than a cell has bits, and needs no balancing.

use super::piece::Cell;

/// The most pieces in a leaf. Tests use few, to grow deep trees from small boards.
const LARGEST_LEAF: usize = if cfg!(test) { 4 } else { 32 };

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
    /// The pieces before a cell, and the others. All of them share that cell's bits above its lowest set bit.
    Fork(Cell, Box<[Staircase; 2]>),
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
        let middle = roundest_between(gaps[0].0, gaps[gaps.len() - 1].0);
        let (left, right) = gaps.split_at(gaps.partition_point(|&(cell, _)| cell < middle));
        Staircase::fork(middle, [Staircase::new(left), Staircase::new(right)])
    }

    fn fork(middle: Cell, halves: [Staircase; 2]) -> Staircase {
        Staircase {
            summary: halves[0].summary.then(halves[1].summary),
            node: Node::Fork(middle, Box::new(halves)),
        }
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
        self.summary.count - self.before(cell).count
    }

    /// The XOR of the gaps of all the pieces to the left of `cell`, counted or not.
    pub(super) fn gaps_before(&self, cell: Cell) -> u64 {
        let Summary { odd, even, .. } = self.before(cell);
        odd ^ even
    }

    fn before(&self, cell: Cell) -> Summary {
        match &self.node {
            Node::Leaf(gaps) => Summary::of_gaps(&gaps[..count_before(gaps, cell)]),
            Node::Fork(middle, halves) if cell < *middle => halves[0].before(cell),
            Node::Fork(_, halves) => halves[0].summary.then(halves[1].before(cell)),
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
            Node::Fork(middle, halves) if (cell.0 ^ middle.0) >> middle.0.trailing_zeros() <= 1 => {
                let side = usize::from(cell >= *middle);
                halves[side].set(cell, gap);
                self.summary = halves[0].summary.then(halves[1].summary);
                if halves[side].is_empty() {
                    *self = std::mem::take(&mut halves[1 - side]);
                }
            }
            // The cell lacks the bits that the fork's pieces share, so it is new, and gets a fork above this one.
            Node::Fork(middle, _) => {
                let middle = roundest_between(cell, *middle);
                let new = Staircase::new(gap.map(|gap| (cell, gap)).as_slice());
                let old = std::mem::take(self);
                *self = Staircase::fork(
                    middle,
                    if cell < middle {
                        [new, old]
                    } else {
                        [old, new]
                    },
                );
            }
        }
        old_value ^ self.value()
    }
}

/// The cell with the most trailing zeros that is above the lower of two different cells, and not above the higher.
fn roundest_between(a: Cell, b: Cell) -> Cell {
    let bit = (a.0 ^ b.0).ilog2();
    Cell(a.max(b).0 >> bit << bit)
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
        None => gaps.retain(|&(other, _)| other != cell),
    }
}
