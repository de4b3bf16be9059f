//! What the panels draw: a position, which anyone may see, and its answers, which may be hidden.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ringnim::Player;
use ringnim::chess::{Board, Cell, Color, Rule, Slide, Standing};
use ringnim::text::counted;

use crate::phrases::chess::{self as phrases, grouped};
use crate::tui::chess::chip;
use crate::tui::chess::playout::Shift;

pub struct Scene<'a> {
    /// The start of the board's title.
    pub name: String,
    pub position: Position,
    /// The words above the board.
    pub caption: (String, Style),
    /// Nothing, while the answers are hidden.
    pub sum: Option<Sum>,
    /// A slide, and perhaps its answer.
    pub arrows: Vec<Arrow>,
    /// How many arrows the board keeps room for, so that it stays in place as they come and go.
    pub most_arrows: usize,
    /// How far the first arrow's pieces have come, from 0 to 1, while they are animated.
    pub progress: Option<f64>,
    /// The cell of the last operation, and a word for it.
    pub edited: Option<(Cell, &'static str)>,
    /// The board and the color of the what-if row.
    pub what_if: Option<(&'a Board, Color)>,
    /// Who wins the real game, if the formula names the other player.
    pub against_formula: Option<Player>,
}

#[derive(Clone, Copy)]
pub struct Sum {
    pub rule: Rule,
    pub value: u64,
    pub mover: Player,
}

#[derive(Clone, Copy)]
pub struct Arrow {
    pub player: Player,
    /// What it is to the player, such as "answer".
    pub noun: &'static str,
    pub shift: Shift,
    /// The nim sum that it leaves.
    pub sum: u64,
}

impl Arrow {
    /// Words for it in `position`, from the longest to the shortest.
    pub fn labels(self, position: &Position) -> [String; 4] {
        /// A position has at least this many pieces after its focus, if the board has.
        const MOST_COUNTED: usize = 9;
        let (from, name) = (
            self.shift.slide.cell,
            format!("{}'s {}", self.player, self.noun),
        );
        let is_pulled = |piece: &&Placed| from < piece.cell && piece.cell <= self.shift.last;
        let pulls = match position.pieces.iter().filter(is_pulled).count() {
            0 => String::new(),
            count @ ..=MOST_COUNTED => format!(" pulls {}", counted(count, "piece")),
            _ => " pulls others".to_owned(),
        };
        let in_full = format!("{name} from {from} to {}{pulls}", self.shift.landing());
        [
            in_full,
            format!("{name}{pulls}"),
            name,
            self.player.to_string(),
        ]
    }
}

/// The part of a board around one cell.
#[derive(Clone)]
pub struct Position {
    pub cells: u64,
    pub piece_count: usize,
    /// The pieces around the focus, from left to right.
    pub pieces: Vec<Placed>,
    /// Whether the last of them is the last on the board.
    pub reaches_end: bool,
    pub focus: Cell,
}

#[derive(Clone)]
pub struct Placed {
    pub cell: Cell,
    pub color: Color,
    pub gap: u64,
    /// Whether the rule counts its gap, and why. While the answers are hidden, no gap is a heap.
    pub is_heap: bool,
    pub reason: String,
}

/// As many pieces as an area could show, from those before a cell and those from it on, each nearest first. Also
/// returns whether the last of them is the last on the board.
pub fn nearby(
    before: impl Iterator<Item = Standing>,
    mut from: impl Iterator<Item = Standing>,
    rule: Option<Rule>,
    area: Rect,
) -> (Vec<Placed>, bool) {
    let each_side = usize::from(area.height.max(area.width / 3));
    let mut standings: Vec<Standing> = before.take(each_side).collect();
    standings.reverse();
    standings.extend(from.by_ref().take(each_side));
    let place = |(index, piece): (usize, &Standing)| {
        let color_before = index.checked_sub(1).map(|before| &standings[before].color);
        Placed {
            cell: piece.cell,
            color: piece.color.clone(),
            gap: piece.gap(),
            is_heap: rule.is_some_and(|rule| piece.counts(rule)),
            reason: rule.map_or(String::new(), |rule| reason(piece, color_before, rule)),
        }
    };
    (
        standings.iter().enumerate().map(place).collect(),
        from.next().is_none(),
    )
}

fn reason(piece: &Standing, color_before: Option<&Color>, rule: Rule) -> String {
    let color = chip::label(&piece.color);
    match (rule, color_before.map(chip::label)) {
        (Rule::Play, _) if piece.place == 1 => format!("last {color}"),
        (Rule::Play, _) => format!("{}-last {color}", phrases::place(piece)),
        _ if piece.before.is_none() => "leftmost".to_owned(),
        _ if piece.independent => format!("after {color}"),
        (_, Some(other)) => format!("after {other}"),
        (_, None) => "after another".to_owned(),
    }
}

impl Position {
    /// Such as `14 cells, 4 pieces`.
    pub fn sizes(&self) -> String {
        let amount = |count: u64, noun: &str| match count {
            1 => counted(count, noun),
            _ => format!("{} {noun}s", grouped(count)),
        };
        format!(
            "{}, {}",
            amount(self.cells, "cell"),
            amount(self.piece_count as u64, "piece")
        )
    }

    /// The piece on a cell, or else the one whose gap the cell is in.
    pub fn piece_from(&self, cell: Cell) -> Option<&Placed> {
        let index = self.pieces.partition_point(|piece| piece.cell < cell);
        self.pieces.get(index)
    }

    /// The position in which each piece stands where `moved` puts it.
    pub fn with_cells(&self, moved: impl Fn(Cell) -> Cell) -> Position {
        let mut position = self.clone();
        for piece in &mut position.pieces {
            let before = moved(Cell(piece.cell.0 - piece.gap - 1));
            piece.cell = moved(piece.cell);
            piece.gap = piece.cell.0 - before.0 - 1;
        }
        position
    }

    /// The slide of one of its pieces that makes this nim sum 0.
    pub fn winning_shift(&self, nim_sum: u64) -> Option<Shift> {
        let can_win = |piece: &Placed| piece.is_heap && piece.gap ^ nim_sum < piece.gap;
        let index = self.pieces.iter().position(can_win)?;
        let Placed {
            cell, color, gap, ..
        } = &self.pieces[index];
        let pulled = self.pieces[index + 1..]
            .iter()
            .take_while(|piece| piece.color != *color);
        Some(Shift {
            slide: Slide {
                cell: *cell,
                distance: gap - (gap ^ nim_sum),
            },
            last: pulled.last().map_or(*cell, |piece| piece.cell),
        })
    }
}

impl Scene<'_> {
    /// The position, and then that after each arrow.
    pub fn positions(&self) -> Vec<Position> {
        let mut positions = vec![self.position.clone()];
        for arrow in &self.arrows {
            let last = &positions[positions.len() - 1];
            positions.push(last.with_cells(|cell| arrow.shift.applied(cell)));
        }
        positions
    }
}
