//! Choosing a slide, by arrows, mouse or typing, and the hints toward the right one.

use crossterm::event::KeyCode;
use ringnim::chess::{Cell, Slide};

use super::bout::Bout;
use crate::phrases::chess as phrases;
use crate::tui::chess::command::number;
use crate::tui::chess::view::Target;
use crate::tui::ui::coach::Hint;
use crate::tui::ui::key::{DOWN, END, ENTER, ESC, HOME, Key, LEFT, RIGHT, UP, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::prompt::{LineEdit, Prompt};

pub struct Chooser {
    /// The slide that Enter would play. It is legal.
    pub slide: Slide,
    /// A slide that is being typed.
    pub line: Prompt,
    hint: Hint,
    /// The words of the last hint.
    pub advice: Option<String>,
}

#[derive(Clone, Copy)]
pub enum ChooserAction {
    /// Chooses the piece this many further right, or left if negative.
    MovePiece(isize),
    Lengthen,
    Shorten,
    Double,
    Halve,
    Longest,
    Shortest,
    /// Chooses the piece on a cell, or the slide that ends on it.
    Aim(Cell),
    Edit(LineEdit),
    ClearLine,
}

impl ChooserAction {
    pub fn pointed(target: &Target, gesture: Gesture) -> Option<ChooserAction> {
        match (target, gesture) {
            (Target::Cell(cell) | Target::Row(cell), Gesture::Click) => {
                Some(ChooserAction::Aim(*cell))
            }
            (Target::Pieces, Gesture::Wheel(notches)) => Some(ChooserAction::MovePiece(notches)),
            _ => None,
        }
    }
}

impl Chooser {
    /// Starts at a piece near the last slide. There is none once the game is over.
    pub fn new(bout: &Bout) -> Option<Chooser> {
        let near = bout.last_landing();
        let piece = bout
            .movable_from(near)
            .chain(bout.movable_before(near))
            .next()?;
        Some(Chooser::at(Slide {
            cell: piece.cell,
            distance: 1,
        }))
    }

    /// Starts at a legal slide.
    pub fn at(slide: Slide) -> Chooser {
        Chooser {
            slide,
            line: Prompt::default(),
            hint: Hint::None,
            advice: None,
        }
    }

    pub fn is_typing(&self) -> bool {
        !self.line.text().is_empty()
    }

    /// The keys of a mode that chooses a slide. While one is typed, `confirm` is all that is left of the mode's own.
    pub fn keys<A: Clone + 'static>(
        &self,
        own: Keymap<A>,
        confirm: A,
        wrap: fn(ChooserAction) -> A,
    ) -> Keymap<A> {
        if !self.is_typing() {
            let chooser = Keymap::new("").include(arrow_keys(), wrap);
            return chooser.include(own, |action| action);
        }
        let editing = Keymap::new("").include(Prompt::keys(), ChooserAction::Edit);
        Keymap::new("Typing a slide")
            .bind(&[(ENTER, confirm)], "play CELL DISTANCE")
            .bind(&[(ESC, wrap(ChooserAction::ClearLine))], "clear the line")
            .footer(&[ENTER], "play")
            .footer(&[ESC], "clear")
            .include(editing, wrap)
    }

    pub fn update(&mut self, action: ChooserAction, bout: &Bout) {
        let Slide { cell, distance } = self.slide;
        match action {
            ChooserAction::MovePiece(by) => {
                let steps = by.unsigned_abs();
                let piece = if by < 0 {
                    bout.movable_before(cell).take(steps).last()
                } else {
                    bout.movable_from(Cell(cell.0 + 1)).take(steps).last()
                };
                if let Some(piece) = piece {
                    self.choose(piece.cell, 1, bout);
                }
            }
            ChooserAction::Lengthen => self.choose(cell, distance + 1, bout),
            ChooserAction::Shorten => self.choose(cell, distance - 1, bout),
            ChooserAction::Double => self.choose(cell, distance * 2, bout),
            ChooserAction::Halve => self.choose(cell, distance / 2, bout),
            ChooserAction::Longest => self.choose(cell, u64::MAX, bout),
            ChooserAction::Shortest => self.choose(cell, 1, bout),
            ChooserAction::Aim(aim) => {
                if let Some(piece) = bout.game().pieces_from(aim).next() {
                    self.choose(piece.cell, piece.cell.0 - aim.0, bout);
                }
            }
            ChooserAction::Edit(edit) => {
                self.line.edit(edit);
                self.follow_line(bout);
            }
            ChooserAction::ClearLine => self.line.clear(),
        }
    }

    /// Chooses a slide of a piece that can move, with its distance brought within the gap.
    fn choose(&mut self, cell: Cell, distance: u64, bout: &Bout) {
        let piece = bout.game().pieces_from(cell).next();
        if let Some(piece) = piece.filter(|piece| piece.cell == cell && piece.gap() > 0) {
            self.slide = Slide {
                cell,
                distance: distance.clamp(1, piece.gap()),
            };
        }
    }

    /// Takes a pasted slide. Returns false if it is none.
    pub fn paste(&mut self, pasted: &str, bout: &Bout) -> bool {
        let is_slide = pasted.split_whitespace().take(3).count() <= 2
            && pasted
                .trim_start()
                .starts_with(|first: char| first.is_ascii_digit());
        let is_taken = is_slide && self.line.paste(pasted);
        self.follow_line(bout);
        is_taken
    }

    fn follow_line(&mut self, bout: &Bout) {
        if let Ok(slide) = self.confirmed(bout) {
            self.slide = slide;
        }
    }

    /// The slide that is typed, or else the chosen one. The error is a sentence for the user.
    pub fn confirmed(&self, bout: &Bout) -> Result<Slide, String> {
        let slide = match self.line.text().split_whitespace().collect::<Vec<&str>>()[..] {
            [] => self.slide,
            [cell, distance] => Slide {
                cell: Cell(number(cell)?),
                distance: number(distance)?,
            },
            _ => return Err("A slide is typed as CELL DISTANCE.".to_owned()),
        };
        match bout.game().block_end(slide) {
            Ok(_) => Ok(slide),
            Err(error) => Err(format!("Refused: {error}.")),
        }
    }

    /// Gives the next hint, and chooses as much of the slide as it tells.
    pub fn give_hint(&mut self, bout: &mut Bout) {
        let Some(winning) = bout.game().winning_move() else {
            self.advice = Some(
                "The nim sum is 0 now, so no slide wins. Play on, and hope for a mistake."
                    .to_owned(),
            );
            return;
        };
        bout.hints += usize::from(self.hint != Hint::Move);
        self.hint = self.hint.next();
        let nim_sum = bout.game().nim_sum();
        let gap = bout
            .game()
            .pieces_from(winning.cell)
            .next()
            .map_or(0, |piece| piece.gap());
        let (sum, old_gap) = (phrases::grouped(nim_sum), phrases::grouped(gap));
        let words = match self.hint {
            Hint::None | Hint::Reason => {
                let columns = phrases::odd_columns(nim_sum);
                format!(
                    "the counted gaps XOR to {sum}, as {columns}. A winning slide makes that 0."
                )
            }
            Hint::Part => {
                self.choose(winning.cell, 1, bout);
                let cell = winning.cell;
                format!(
                    "slide the piece on {cell}. Its gap of {old_gap} has a 1 in the highest odd column."
                )
            }
            Hint::Move => {
                self.slide = winning;
                let new_gap = phrases::grouped(gap ^ nim_sum);
                format!(
                    "slide {}, as {old_gap} xor {sum} = {new_gap}.",
                    phrases::slide(winning)
                )
            }
        };
        self.advice = Some(format!("{}: {words}", self.hint.title()));
    }
}

fn arrow_keys() -> Keymap<ChooserAction> {
    use ChooserAction::{Double, Edit, Halve, Lengthen, Longest, MovePiece, Shorten, Shortest};
    let digits: Vec<(Key, ChooserAction)> = ('1'..='9')
        .map(|digit| (key(digit), Edit(LineEdit::InsertChar(digit))))
        .collect();
    Keymap::new("Choosing a slide")
        .bind(
            &[(UP, MovePiece(-1)), (DOWN, MovePiece(1))],
            "choose a piece, up or down the table",
        )
        .bind(
            &[(LEFT, Lengthen), (RIGHT, Shorten)],
            "move the cell that it slides to",
        )
        .bind(
            &[
                (Key::Shift(KeyCode::Left), Double),
                (Key::Shift(KeyCode::Right), Halve),
            ],
            "double or halve the distance",
        )
        .bind(
            &[(HOME, Longest), (END, Shortest)],
            "slide it all the way, or one cell",
        )
        .bind(&digits, "type a slide, as CELL DISTANCE")
        .describe("click", "choose a piece, or the cell to slide to")
        .footer(&[UP, DOWN], "piece")
        .footer(&[LEFT, RIGHT], "distance")
}
