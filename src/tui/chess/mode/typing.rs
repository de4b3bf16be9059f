//! Typing a line of the script. The screen shows its result before it is entered.

use std::ops::Range;

use ratatui::layout::Rect;
use ringnim::Problem;
use ringnim::chess::{Board, Cell, Excerpt, Operation, Piece};

use crate::tui::chess::line::{self, Line};
use crate::tui::chess::outlook::Outlook;
use crate::tui::chess::state::{Next, TabState};
use crate::tui::chess::view::script;
use crate::tui::chess::view::target::Target;
use crate::tui::chess::work::{Count, Expected, Work};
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
    outlook: Outlook,
    /// How many lines back the user has gone, and what they had typed before that.
    recalled: (usize, String),
    /// Whether Enter was pressed. The line is read once the board is there.
    is_entered: bool,
    retyped: Option<Retyped>,
}

/// The operation that the line began as. Its comment passes to the new one.
pub struct Retyped {
    step: usize,
    line: String,
}

#[derive(Clone)]
pub enum Action {
    Edit(LineEdit),
    /// Shows the line this many further back, or on if negative.
    Recall(isize),
    Propose(Proposal),
    Enter,
    Cancel,
}

/// A click on a cell, which stands for the operation there. An insert has the current color.
#[derive(Clone)]
pub struct Proposal(Cell);

impl Proposal {
    pub fn pointed(target: &Target, gesture: Gesture) -> Option<Proposal> {
        match (target, gesture) {
            (&Target::Cell(cell), Gesture::Click) => Some(Proposal(cell)),
            _ => None,
        }
    }

    /// Opens the prompt with its line.
    pub fn start_typing(self, state: &mut TabState) -> Next {
        let Proposal(cell) = self;
        let timeline = state.cache.follow(state.document.content());
        let is_taken = timeline.is_some_and(|timeline| timeline.board().color_at(cell).is_some());
        let color = state.color();
        Next::open(Typing::new(&match state.work().expected() {
            Expected::Piece { .. } => format!("{cell} {}", color.as_str()),
            _ if is_taken => line::of_operation(&Operation::Delete(cell)),
            _ => line::of_operation(&Operation::Insert(Piece { cell, color })),
        }))
    }
}

impl Typing {
    pub fn new(line: &str) -> Typing {
        Typing {
            prompt: Prompt::new(line),
            outlook: Outlook::Nothing,
            recalled: (0, String::new()),
            is_entered: false,
            retyped: None,
        }
    }

    /// As if the line had been typed and entered.
    pub fn entered(line: &str) -> Typing {
        let is_entered = true;
        Typing {
            is_entered,
            ..Typing::new(line)
        }
    }

    /// Goes to before the current operation, with its line in the prompt.
    pub fn retype(work: &mut Work) -> Typing {
        let retyped = Retyped {
            step: work.step,
            line: work.operation().map(line::of_operation).unwrap_or_default(),
        };
        work.go_to(work.step.saturating_sub(1));
        let mut typing = Typing::new(&retyped.line);
        typing.retyped = Some(retyped);
        typing
    }

    /// Whether the line is empty, or is the retyped operation as it was.
    fn changes_nothing(&self) -> bool {
        let text = self.prompt.text().trim();
        text.is_empty() || self.retyped.as_ref().is_some_and(|old| old.line == text)
    }

    fn recall(&mut self, by: isize, entered: &[String]) {
        let (depth, typed) = &mut self.recalled;
        if *depth == 0 {
            *typed = self.prompt.text().to_owned();
        }
        *depth = depth.saturating_add_signed(by).min(entered.len());
        self.prompt = Prompt::new(entered.get(entered.len() - *depth).unwrap_or(typed));
    }
}

/// The indices of the operations that a typed one replaces: none, unless one is retyped.
fn replaced(work: &Work, retyped: Option<&Retyped>) -> Range<usize> {
    work.step..retyped.map_or(work.step, |old| old.step)
}

/// Does what a line says. The error is a sentence for the user.
pub fn enter(
    line: Line,
    retyped: Option<&Retyped>,
    state: &mut TabState,
    context: &mut Context,
) -> Result<(), String> {
    let warning = match (&line, state.timeline()) {
        (Line::Operation(Operation::Insert(piece)) | Line::Piece(piece), Some(timeline)) => {
            lookalike_warning(piece, timeline.board())
        }
        _ => None,
    };
    match line {
        Line::Operation(operation) => {
            let expected = state.work().expected();
            let old = retyped.and_then(|old| state.work().revision.opened().step(old.step));
            let mut step = old.cloned().unwrap_or_else(|| operation.clone().into());
            step.operation = operation;
            let excerpt = Excerpt {
                steps: vec![step],
                rule: None,
            };
            let replaced = replaced(state.work(), retyped);
            state
                .splice(replaced, excerpt, context)
                .map_err(line::refusal)?;
            if matches!(expected, Expected::Operation { number, of } if number == of)
                && state.work().expected() == Expected::Anything
            {
                context.say("That completes the script. Press s to save it as you typed it.");
            }
        }
        Line::Piece(piece) => state.add_piece(piece).map_err(line::refusal)?,
        Line::Count(count) => state.document.adjust().promise.operations = Count::Known(count),
        Line::Header(script, promise) => {
            if let Some(work) = Work::of(Problem::Chess(*script)) {
                Tab::open(work, "new board", context, |state: &mut TabState, _| {
                    state.document.adjust().promise = promise;
                    Next::Stay
                });
            }
        }
    }
    if let Some(warning) = warning {
        context.warn(warning);
    }
    Ok(())
}

/// Names a color that a new piece's may have been meant as. Only nearby pieces are compared, so that this is quick.
fn lookalike_warning(Piece { cell, color }: &Piece, board: &Board) -> Option<String> {
    const NEARBY: usize = 500;
    let before = board.pieces_before(*cell).take(NEARBY);
    let mut nearby = before.chain(board.pieces_from(*cell).take(NEARBY));
    let other = nearby.find(|other| other.color.resembles(color))?.color;
    Some(format!(
        "The colors \"{color}\" and \"{other}\" look alike, but count as different."
    ))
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
            .pointer(|target, gesture| Proposal::pointed(target, gesture).map(Action::Propose))
            .main(&[ENTER], "apply")
            .main(&[ESC], "cancel")
            .main(&[UP, DOWN], "history")
    }

    fn update(&mut self, action: Action, state: &mut TabState, context: &mut Context) -> Next {
        match action {
            Action::Edit(edit) => self.prompt.edit(edit, context),
            Action::Recall(by) => self.recall(by, &state.entered),
            Action::Propose(proposal) => return proposal.start_typing(state).after_closing(),
            Action::Enter if !self.changes_nothing() => self.is_entered = true,
            Action::Enter | Action::Cancel => {
                if let Some(retyped) = &self.retyped {
                    state.document.adjust().go_to(retyped.step);
                }
                return Next::Close;
            }
        }
        Next::Stay
    }

    /// A line that is refused stays in the prompt.
    fn advance(&mut self, state: &mut TabState, context: &mut Context) -> Next {
        let (text, work) = (self.prompt.text(), state.document.content());
        self.outlook = Outlook::Nothing;
        let timeline = state.cache.follow(work);
        let Some(timeline) = timeline.filter(|_| !self.changes_nothing()) else {
            return Next::Stay;
        };
        let line = line::read(text, work.expected(), timeline.board());
        let retyped = self.retyped.as_ref();
        if !std::mem::take(&mut self.is_entered) {
            self.outlook = Outlook::of(
                text,
                line,
                &work.revision,
                replaced(work, retyped),
                timeline,
            );
        } else if let Err(reason) = line.and_then(|line| enter(line, retyped, state, context)) {
            context.warn(reason);
        } else {
            state.entered.push(text.to_owned());
            state.entered.dedup();
            return Next::Close;
        }
        Next::Stay
    }

    fn render(&self, state: &TabState, screen: &mut Screen, area: Rect) {
        script::draw(state, Some(&self.prompt), &self.outlook, screen, area);
    }

    fn is_busy(&self) -> bool {
        self.is_entered
    }
}
