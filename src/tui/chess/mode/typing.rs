//! Typing a line of the script. The screen shows its result before it is entered.

use ratatui::layout::Rect;
use ringnim::chess::{Board, BoardError, Cell, Layout, Operation, Piece, Step, Timeline};
use ringnim::text::counted;

use crate::tui::chess::line::{self, Header, Line};
use crate::tui::chess::open_script::{Count, Expected, OpenScript};
use crate::tui::chess::state::{Edit, Next, TabState};
use crate::tui::chess::view::Target;
use crate::tui::chess::view::script::ScriptView;
use crate::tui::document::Content;
use crate::tui::tab::Tab;
use crate::tui::ui::context::Context;
use crate::tui::ui::key::{DOWN, ENTER, ESC, UP};
use crate::tui::ui::keymap::Gesture;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::Mode;
use crate::tui::ui::prompt::{LineEdit, Prompt};
use crate::tui::ui::screen::Screen;

pub struct Typing {
    prompt: Prompt,
    /// What Enter would do with the line, where no preview can show it.
    remark: Option<String>,
    /// How many lines back the user has gone, and what they had typed before that.
    recalled: (usize, String),
    /// Whether Enter was pressed. `advance` commits the line once the board is there, which may take a job.
    wants_commit: bool,
    /// The step after the current one, if the line began as that and is to replace it.
    retyped: Option<Step>,
}

#[derive(Clone)]
pub enum Action {
    Edit(LineEdit),
    /// Shows the line this many further back, or on if negative.
    Recall(isize),
    /// Replaces the line by the operation that a cell stands for.
    Propose(Cell),
    Enter,
    Cancel,
}

impl Typing {
    pub fn new(line: &str) -> Typing {
        Typing {
            prompt: Prompt::new(line),
            remark: None,
            recalled: (0, String::new()),
            wants_commit: false,
            retyped: None,
        }
    }

    /// As if the line had been typed and entered.
    pub fn entered(line: &str) -> Typing {
        Typing {
            wants_commit: true,
            ..Typing::new(line)
        }
    }

    /// With the line that a click on a cell stands for. An insert has the current color.
    pub fn on_cell(cell: Cell, state: &mut TabState) -> Typing {
        let color = state.color();
        state.preview = None;
        state.sync_board();
        Typing::new(&match (state.content().expected(), state.timeline()) {
            (Expected::Piece { .. }, _) => format!("{cell} {}", color.as_str()),
            (_, Some(timeline)) => {
                line::of_operation(&line::operation_on(cell, &color, timeline.board()))
            }
            (_, None) => String::new(),
        })
    }

    /// Goes to before the current operation, with its line in the prompt.
    pub fn retype(open: &mut OpenScript) -> Typing {
        let typing = Typing {
            retyped: open.script.step(open.step).cloned(),
            ..Typing::new(&open.operation().map(line::of_operation).unwrap_or_default())
        };
        open.go_to(open.step.saturating_sub(1));
        typing
    }

    fn recall(&mut self, by: isize, history: &[String]) {
        let (depth, typed) = &mut self.recalled;
        if *depth == 0 {
            *typed = self.prompt.text().to_owned();
        }
        *depth = depth.saturating_add_signed(by).min(history.len());
        self.prompt = Prompt::new(history.get(history.len() - *depth).unwrap_or(typed));
    }

    /// The script with the operation after the current step. A retyped one gives it its place and its comment.
    fn with_operation(
        &self,
        operation: Operation,
        open: &OpenScript,
        timeline: &Timeline,
    ) -> Result<Edit, BoardError> {
        let mut step = self.retyped.clone().unwrap_or(operation.clone().into());
        step.operation = operation;
        let edited = timeline.edited(self.retyped.iter().len(), vec![step])?;
        Ok(Edit::new(open, edited, open.step + 1))
    }

    /// The error is a sentence for the user.
    fn read(&self, timeline: &Timeline, open: &OpenScript) -> Result<Outcome, String> {
        let edit = match line::read(self.prompt.text(), open.expected(), timeline.board())? {
            Line::Header(header) => return Ok(Outcome::NewBoard(header)),
            Line::Operation(operation) => self.with_operation(operation, open, timeline),
            Line::Piece(piece) => with_piece(piece, open),
            Line::Count(count) => return Ok(Outcome::Count(count)),
        };
        edit.map(Outcome::Edit).map_err(line::refusal)
    }
}

/// What a line would do.
enum Outcome {
    Edit(Edit),
    Count(usize),
    NewBoard(Header),
}

/// The script with one more piece on its starting board.
fn with_piece(piece: Piece, open: &OpenScript) -> Result<Edit, BoardError> {
    let cell = piece.cell;
    let mut edited = open.with_script(open.script.with_piece(piece)?, 0);
    edited.look_at(cell);
    let dropped = None;
    Ok(Edit { edited, dropped })
}

fn enter(outcome: Outcome, state: &mut TabState, context: &mut Context) {
    match outcome {
        Outcome::Edit(edit) => {
            let was_last = matches!(state.content().expected(), Expected::Operation { number, of } if number == of);
            state.apply(edit, context);
            if was_last && state.content().expected() == Expected::Anything {
                context.say("That completes the script. Press s to save it as you typed it.");
            }
            state.sync_board();
            let board = state.timeline().map(Timeline::board);
            if let Some(warning) =
                board.and_then(|board| lookalike_warning(state.content().focus(), board))
            {
                context.warn(warning);
            }
        }
        Outcome::Count(count) => state.document.adjust().announced.operations = Count::Known(count),
        Outcome::NewBoard(header) => start_board(header, context),
    }
}

pub fn start_board(Header { script, announced }: Header, context: &mut Context) {
    let mut content = OpenScript::new(script);
    content.announced = announced;
    Tab::<TabState>::open(content, "new board", context, |_, _| Next::Stay);
}

fn header_remark(Header { script, announced }: &Header) -> String {
    let (cells, pieces) = (
        counted(script.cells(), "cell"),
        counted(announced.pieces, "piece"),
    );
    match (announced.pieces, script.layout()) {
        (0, _) => format!("Enter starts an empty board of {cells}."),
        (_, Layout::Contest) => format!(
            "Enter starts a script of {cells} and {pieces} in the contest layout. The usual header is N M Q."
        ),
        (_, Layout::Standard) => {
            format!("Enter starts a script of {cells}, and then asks for its {pieces}.")
        }
    }
}

/// Names a color that the piece on a cell may have been meant to have. Only nearby pieces are compared, to be quick.
fn lookalike_warning(cell: Cell, board: &Board) -> Option<String> {
    const NEARBY: usize = 500;
    let color = board.color_at(cell)?;
    let before = board.pieces_before(cell).take(NEARBY);
    let mut nearby = before.chain(board.pieces_from(cell).take(NEARBY));
    let other = nearby.find(|other| other.color.resembles(color))?.color;
    Some(format!(
        "The colors \"{color}\" and \"{other}\" look alike, but count as different."
    ))
}

/// A word that is still being typed is no mistake yet.
fn usage(typed: &str) -> Option<String> {
    let mut usages = ["insert CELL COLOR", "delete CELL"].into_iter();
    usages
        .find(|usage| usage.starts_with(typed))
        .map(str::to_owned)
}

impl Mode<TabState> for Typing {
    type Action = Action;

    fn keys(&self, _: &TabState) -> Keymap<Action> {
        Keymap::new()
            .bind(&[ENTER], Action::Enter)
            .bind(&[ESC], Action::Cancel)
            .bind(&[UP], Action::Recall(1))
            .bind(&[DOWN], Action::Recall(-1))
            .line(Action::Edit)
            .pointer(|target, gesture| match (target, gesture) {
                (&Target::Cell(cell), Gesture::Click) => Some(Action::Propose(cell)),
                _ => None,
            })
            .main(&[ENTER], "apply")
            .main(&[ESC], "cancel")
            .main(&[UP, DOWN], "history")
    }

    fn update(&mut self, action: Action, state: &mut TabState, context: &mut Context) -> Next {
        match action {
            Action::Edit(edit) => self.prompt.edit(edit, context),
            Action::Recall(by) => self.recall(by, &state.history),
            Action::Propose(cell) => self.prompt = Typing::on_cell(cell, state).prompt,
            Action::Enter if !self.prompt.text().trim().is_empty() => self.wants_commit = true,
            Action::Enter | Action::Cancel => {
                if self.retyped.is_some() {
                    let step = state.content().step;
                    state.document.adjust().go_to(step + 1);
                }
                return Next::Close;
            }
        }
        Next::Stay
    }

    /// Reads the line on the document's board. A line that is refused stays in the prompt.
    fn advance(&mut self, state: &mut TabState, context: &mut Context) -> Next {
        // The board goes back from the last preview, and further down on to the next.
        (state.preview, self.remark) = (None, None);
        state.sync_board();
        let text = self.prompt.text();
        let Some(timeline) = state.timeline().filter(|_| !text.trim().is_empty()) else {
            return Next::Stay;
        };
        let outcome = self.read(timeline, state.content());
        match (outcome, std::mem::take(&mut self.wants_commit)) {
            (Ok(Outcome::Edit(edit)), false) => state.preview = Some(edit),
            (Ok(Outcome::NewBoard(header)), false) => self.remark = Some(header_remark(&header)),
            (Ok(Outcome::Count(_)), false) => {}
            (Err(reason), false) => self.remark = usage(text).or(Some(reason)),
            (Err(reason), true) => context.warn(reason),
            (Ok(outcome), true) => {
                state.history.push(text.to_owned());
                state.history.dedup();
                enter(outcome, state, context);
                return Next::Close;
            }
        }
        state.sync_board();
        Next::Stay
    }

    fn close(self, state: &mut TabState) {
        state.preview = None;
    }

    fn render(&self, state: &TabState, screen: &mut Screen, area: Rect) {
        let view = ScriptView {
            state,
            prompt: Some(&self.prompt),
            remark: self.remark.as_deref(),
        };
        view.draw(screen, area);
    }

    fn is_busy(&self) -> bool {
        self.wants_commit
    }
}
