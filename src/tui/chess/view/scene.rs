//! What the panels draw: a position, which anyone may see, and its answers, which may be hidden.

use ratatui::layout::Rect;
use ringnim::Player;
use ringnim::chess::{Board, Cell, Color, Piece, Rule, Slide, Standing};
use ringnim::text::counted;

use crate::phrases::chess::grouped;

/// The part of a board around one cell.
pub struct Position {
    /// The start of the board's title.
    pub name: String,
    pub cells: u64,
    pub piece_count: usize,
    /// The pieces around the focus, from left to right.
    pub pieces: Vec<Placed>,
    /// Whether the last of them is the last on the board.
    pub reaches_end: bool,
    pub focus: Cell,
    pub event: Event,
}

pub struct Placed {
    pub cell: Cell,
    pub color: Color,
    pub gap: u64,
}

/// What has just happened on the board, or is about to.
pub enum Event {
    Nothing,
    Inserted(Piece),
    Deleted(Piece),
    /// This slide is chosen. It would take along the pieces up to the one on `block_end`.
    Chosen {
        slide: Slide,
        block_end: Cell,
    },
}

/// The pieces around a cell, as many as an area could show.
pub struct Nearby {
    pub standings: Vec<Standing>,
    pub reaches_end: bool,
}

impl Nearby {
    /// From the pieces before a cell and those from it on, each nearest first.
    pub fn gather(
        before: impl Iterator<Item = Standing>,
        mut from: impl Iterator<Item = Standing>,
        area: Rect,
    ) -> Nearby {
        let each_side = usize::from(area.height.max(area.width / 3));
        let mut standings: Vec<Standing> = before.take(each_side).collect();
        standings.reverse();
        standings.extend(from.by_ref().take(each_side));
        Nearby {
            standings,
            reaches_end: from.next().is_none(),
        }
    }

    pub fn placed(&self) -> Vec<Placed> {
        let place = |piece: &Standing| Placed {
            cell: piece.cell,
            color: piece.color.clone(),
            gap: piece.gap(),
        };
        self.standings.iter().map(place).collect()
    }
}

impl Position {
    pub fn title(&self) -> String {
        let amount = |count: u64, noun: &str| match count {
            1 => counted(count, noun),
            _ => format!("{} {noun}s", grouped(count)),
        };
        format!(
            "{}: {}, {}",
            self.name,
            amount(self.cells, "cell"),
            amount(self.piece_count as u64, "piece")
        )
    }

    pub fn piece_on(&self, cell: Cell) -> Option<&Placed> {
        let index = self.pieces.binary_search_by_key(&cell, |piece| piece.cell);
        index.ok().map(|index| &self.pieces[index])
    }

    /// Whether every piece of the board is among `pieces`.
    pub fn is_whole(&self) -> bool {
        self.pieces.len() == self.piece_count
    }

    /// The cell on which the chosen slide would end.
    pub fn landing(&self) -> Option<Cell> {
        let Event::Chosen { slide, .. } = self.event else {
            return None;
        };
        Some(Cell(slide.cell.0 - slide.distance))
    }

    /// A piece's gap once the chosen slide is played, if one is chosen.
    pub fn gap_after(&self, piece: &Placed) -> u64 {
        match self.event {
            Event::Chosen { slide, .. } if piece.cell == slide.cell => piece.gap - slide.distance,
            Event::Chosen { slide, block_end } if piece.cell.0 - piece.gap - 1 == block_end.0 => {
                piece.gap + slide.distance
            }
            _ => piece.gap,
        }
    }
}

pub struct Answers<'a> {
    /// Under the rule in force.
    pub tally: Tally<'a>,
    /// A game has neither of these.
    pub script: Option<ScriptAnswers<'a>>,
}

pub struct ScriptAnswers<'a> {
    pub other_tally: Tally<'a>,
    pub board: &'a Board,
    /// The colors that the what-if rows may ask about, the current one first.
    pub colors: Vec<Color>,
}

/// What one rule makes of a position.
#[derive(Clone, Copy)]
pub struct Tally<'a> {
    pub rule: Rule,
    /// One for each of the position's pieces.
    pub standings: &'a [Standing],
    pub nim_sum: Value,
    /// Who is to move, once any chosen slide is played.
    pub mover: Player,
}

/// A nim value as it is, and as the chosen slide would leave it. Without such a slide the two are equal.
#[derive(Clone, Copy)]
pub struct Value {
    pub now: u64,
    pub after: u64,
}

impl Value {
    pub fn steady(value: u64) -> Value {
        Value {
            now: value,
            after: value,
        }
    }

    pub fn xor(self, other: Value) -> Value {
        Value {
            now: self.now ^ other.now,
            after: self.after ^ other.after,
        }
    }

    pub fn text(self) -> String {
        if self.now == self.after {
            grouped(self.now)
        } else {
            format!("{}→{}", grouped(self.now), grouped(self.after))
        }
    }
}

impl Tally<'_> {
    pub fn counted(&self) -> impl Iterator<Item = &Standing> {
        self.standings
            .iter()
            .filter(|piece| piece.counts(self.rule))
    }

    /// The sum written out, such as `2 xor 5 = 7`, if it has a few terms and all of them are at hand.
    pub fn equation(&self, position: &Position) -> Option<String> {
        const LONGEST: usize = 32;
        let terms: Vec<String> = self.counted().map(|piece| grouped(piece.gap())).collect();
        let equation = format!("{} = {}", terms.join(" xor "), grouped(self.nim_sum.now));
        (position.is_whole() && terms.len() >= 2 && equation.len() <= LONGEST).then_some(equation)
    }
}
