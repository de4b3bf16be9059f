//! Stepping through the script and typing at its prompt. Letters are text here, and commands are words.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::chess::{Cell, Color, Operation, Piece, Timeline};

use super::{Behavior, Mode, Waiting};
use crate::tui::chess::command::{self, Command, Landmark, Unread, WORDS, Way};
use crate::tui::chess::desk::Desk;
use crate::tui::chess::paste;
use crate::tui::chess::task::Task;
use crate::tui::chess::view::{self, Screen, Target};
use crate::tui::chess::work::{Expected, Promise};
use crate::tui::ui::key::{
    DOWN, END, ENTER, ESC, HOME, Key, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP, ctrl, key,
};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::paths::Partial;
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::prompt::{LineEdit, Prompt};
use crate::tui::ui::shell::{Request, Shell};

/// Its line and its place lie on the desk, since they outlast a menu or a game.
pub struct Scripting;

#[derive(Clone)]
pub enum Action {
    Edit(LineEdit),
    Complete,
    /// Shows a later line, or an earlier one if negative.
    Recall(isize),
    ClearLine,
    Submit,
    Run(Command),
    /// Goes this many operations on, or back if negative.
    Step(isize),
    /// Looks this many pieces further right, or left if negative.
    Scroll(isize),
    /// Puts the operation on a cell in the prompt. An insert has this color, or else the current one.
    Propose(Cell, Option<Color>),
    /// Puts a checked answer away, and stops expecting a typed script's lines.
    Dismiss,
}

impl From<Scripting> for Mode {
    fn from(state: Scripting) -> Mode {
        Mode::Script(state)
    }
}

impl Behavior for Scripting {
    type Action = Action;

    fn keys(&self, desk: &Desk) -> Keymap<Action> {
        let keys = if self.is_typing(desk) {
            typing_keys(commands())
        } else {
            stepping_keys(commands())
        };
        prompt_keys(keys).include(Prompt::keys(), Action::Edit)
    }

    fn pointed(&self, target: &Target, gesture: Gesture) -> Option<Action> {
        match (target, gesture) {
            (Target::Cell(cell), Gesture::Click) => Some(Action::Propose(*cell, None)),
            (Target::WhatIf(cell, color), Gesture::Click) => {
                Some(Action::Propose(*cell, Some(color.clone())))
            }
            (Target::Row(cell) | Target::Beyond(cell), Gesture::Click) => {
                Some(Action::Run(Command::ShowCell(*cell)))
            }
            (Target::Step(step), Gesture::Click) => Some(Action::Run(Command::GoToStep(*step))),
            (Target::Pieces, Gesture::Wheel(notches)) => Some(Action::Scroll(notches)),
            (Target::Step(_), Gesture::Wheel(notches)) => Some(Action::Step(notches)),
            _ => None,
        }
    }

    fn update(self, action: Action, desk: &mut Desk, shell: &mut Shell) -> Mode {
        match action {
            Action::Edit(edit) => desk.prompt.edit(edit),
            Action::Complete => complete(&mut desk.prompt, shell),
            Action::Recall(by) => desk.prompt.recall(by),
            Action::ClearLine => desk.prompt.clear(),
            Action::Submit => return submit(desk, shell),
            Action::Run(command) => return command.run(desk, shell),
            Action::Step(by) => desk.go_to(desk.work().step.saturating_add_signed(by)),
            Action::Scroll(by) => scroll(by, desk),
            Action::Propose(cell, color) => propose(cell, color, desk),
            Action::Dismiss => {
                desk.checked = None;
                desk.workspace.adjust().promise = Promise::default();
            }
        }
        self.into()
    }

    fn is_typing(&self, desk: &Desk) -> bool {
        !desk.prompt.text().is_empty()
    }

    fn paste(self, pasted: String, desk: &mut Desk, shell: &mut Shell) -> Mode {
        let is_line = paste::is_one_line(&pasted);
        let is_answer = paste::is_answer(&pasted) && !(is_line && self.is_typing(desk));
        let is_before_operations = matches!(
            desk.work().expected(),
            Expected::Piece { .. } | Expected::Count
        );
        if is_answer || !is_line && !is_before_operations {
            return Waiting::Queued(Task::ReadPaste(pasted)).into();
        }
        if !is_line {
            shell.warn("Nothing was pasted. Type the pieces one at a time, or paste the script with its header.");
        } else if !self.is_typing(desk) && paste::looks_like_sticks_moves(&pasted) {
            shell.warn(paste::STICKS_MOVES);
        } else if !desk.prompt.paste(&pasted) {
            shell.warn("That line is too long for the prompt.");
        }
        self.into()
    }

    fn draw(
        &self,
        desk: &mut Desk,
        screen: &mut Screen,
        area: Rect,
        shell: &Shell,
    ) -> Line<'static> {
        view::draw_script(desk, screen, area, shell)
    }
}

/// The start of the help.
fn commands() -> Keymap<Action> {
    let lines = Keymap::new("Type at the prompt")
        .describe(
            "1 CELL COLOR",
            "the problem's way to write an insert, as in 1 4 red; also +4 red",
        )
        .describe("2 CELL", "its way to write a delete, as in 2 5; also -5")
        .describe(
            "N M Q",
            "start a script of N cells, and type its M pieces and Q operations",
        );
    WORDS
        .iter()
        .fold(lines, |keys, word| keys.describe(word.usage, word.help))
}

fn stepping_keys(keys: Keymap<Action>) -> Keymap<Action> {
    let go_to = |step: usize| Action::Run(Command::GoToStep(step));
    let back = |landmark: Landmark| Action::Run(Command::Seek(landmark, Way::Back));
    let next = |landmark: Landmark| Action::Run(Command::Seek(landmark, Way::Forward));
    let (shift_left, shift_right) = (Key::Shift(KeyCode::Left), Key::Shift(KeyCode::Right));
    keys.section("While the prompt is empty")
        .bind(
            &[(LEFT, Action::Step(-1)), (RIGHT, Action::Step(1))],
            "step through the operations",
        )
        .bind(
            &[(HOME, go_to(0)), (END, go_to(usize::MAX))],
            "jump to the start or the end",
        )
        .bind(
            &[
                (shift_left, back(Landmark::Change)),
                (shift_right, next(Landmark::Change)),
            ],
            "previous or next change of winner",
        )
        .bind(
            &[
                (ctrl('p'), back(Landmark::Disagreement)),
                (ctrl('n'), next(Landmark::Disagreement)),
            ],
            "previous or next disagreement of formula and play",
        )
        .bind(
            &[(ESC, Action::Dismiss)],
            "put a checked answer away, or stop typing a script",
        )
        .bind(&[(key('?'), Action::Run(Command::Help))], "show the help")
        .footer(&[LEFT, RIGHT], "step")
        .footer_word("play", "it out")
        .footer_word("rule", "")
        .footer_word("undo", "")
        .footer_word("example", "")
        .footer_word("save", "")
        .footer_word("quit", "")
}

fn typing_keys(keys: Keymap<Action>) -> Keymap<Action> {
    keys.section("While typing")
        .bind(
            &[(RIGHT, Action::Complete)],
            "at the end of the line, complete a command or a path",
        )
        .bind(&[(ESC, Action::ClearLine)], "clear the line")
        .footer(&[ENTER], "apply")
        .footer(&[ESC], "clear")
        .footer(&[UP, DOWN], "history")
        .footer(&[RIGHT], "complete")
}

fn prompt_keys(keys: Keymap<Action>) -> Keymap<Action> {
    use Action::{Recall, Scroll, Submit};
    const PAGE: isize = 5;
    keys.section("At the prompt")
        .bind(&[(ENTER, Submit)], "apply the line")
        .bind(
            &[(UP, Recall(-1)), (DOWN, Recall(1))],
            "earlier and later lines",
        )
        .bind(
            &[(PAGE_UP, Scroll(-PAGE)), (PAGE_DOWN, Scroll(PAGE))],
            "scroll the board and the table",
        )
        .bind(
            &[
                (Key::Shift(KeyCode::Up), Scroll(-1)),
                (Key::Shift(KeyCode::Down), Scroll(1)),
            ],
            "scroll by one piece",
        )
        .describe(
            "click",
            "on a cell, put its operation in the prompt; on an operation, go to it",
        )
}

fn complete(prompt: &mut Prompt, shell: &mut Shell) {
    if !prompt.is_at_end() {
        return prompt.edit(LineEdit::GoToNextChar);
    }
    match command::typed_path(prompt.text()) {
        Some(path) => shell.request(Request::Complete(Partial::new(path))),
        None => prompt.append(command::completion(prompt.text())),
    }
}

/// Runs the line in the prompt. A refused one stays there.
fn submit(desk: &mut Desk, shell: &mut Shell) -> Mode {
    if desk.prompt.text().trim().is_empty() {
        desk.prompt.clear();
        return Mode::default();
    }
    match command::read(
        desk.prompt.text(),
        desk.work(),
        desk.timeline().map(Timeline::board),
    ) {
        Ok(command) => {
            desk.prompt.accept();
            command.run(desk, shell)
        }
        Err(Unread::NeedsBoard) => Waiting::ForBoard(Action::Submit).into(),
        Err(Unread::Refused(reason)) => {
            shell.warn(reason);
            Mode::default()
        }
    }
}

fn scroll(by: isize, desk: &mut Desk) {
    let Some(board) = desk.timeline().map(Timeline::board) else {
        return;
    };
    let piece = if by < 0 {
        board
            .pieces_before(desk.focus)
            .take(by.unsigned_abs())
            .last()
    } else {
        board
            .pieces_from(Cell(desk.focus.0 + 1))
            .take(by.unsigned_abs())
            .last()
    };
    desk.focus = piece.map_or(desk.focus, |piece| piece.cell);
}

fn propose(cell: Cell, color: Option<Color>, desk: &mut Desk) {
    let Some(board) = desk.timeline().map(Timeline::board) else {
        return;
    };
    let color = color.unwrap_or_else(|| desk.color());
    let line = match (desk.work().expected(), board.color_at(cell)) {
        (Expected::Piece { .. }, _) => format!("{cell} {color}"),
        (_, Some(_)) => Operation::Delete(cell).to_string(),
        (_, None) => Operation::Insert(Piece { cell, color }).to_string(),
    };
    desk.prompt.clear();
    desk.prompt.append(&line);
}
