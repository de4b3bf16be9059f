//! Typing a line of the script. The screen shows its result before it is entered.

use ratatui::layout::Rect;
use ringnim::chess::{Cell, Layout, Step};
use ringnim::text::counted;

use crate::tui::chess::line::{self, Line};
use crate::tui::chess::open_script::{Expected, OpenScript};
use crate::tui::chess::state::{Edit, Next, TabState};
use crate::tui::chess::view::{Target, script};
use crate::tui::document::Content;
use crate::tui::tab::Tab;
use crate::tui::ui::context::{Context, Notice};
use crate::tui::ui::key::{DOWN, ENTER, ESC, UP};
use crate::tui::ui::keymap::{Gesture, Keymap};
use crate::tui::ui::mode::Mode;
use crate::tui::ui::prompt::{LineEdit, Prompt};
use crate::tui::ui::screen::Screen;

pub struct Typing {
    prompt: Prompt,
    /// What Enter would do with the line, where no preview can show it.
    remark: Option<Notice>,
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
}

fn enter(edit: Edit, state: &mut TabState, context: &mut Context) {
    let was_expected = matches!(state.content().expected(), Expected::Operation { .. });
    state.apply(edit, context);
    if was_expected && state.content().expected() == Expected::Anything {
        context.say("That completes the script. Press s to save it as you typed it.");
    }
    state.sync_board();
    if let Some(warning) = lookalike_warning(state) {
        context.warn(warning);
    }
}

pub fn start_board(content: OpenScript, context: &mut Context) {
    Tab::<TabState>::open(content, "new board", context, |_, _| Next::Stay);
}

fn header_remark(new: &OpenScript) -> Notice {
    let cells = counted(new.script.cells(), "cell");
    let pieces = counted(new.announced.pieces, "piece");
    let layout = match new.script.layout() {
        Layout::Contest => " in the contest layout. The usual header is N M Q",
        Layout::Standard => "",
    };
    let words = format!("Enter starts a script of {cells} and {pieces}{layout}.");
    Notice::Remark(words)
}

/// Names a color that the edited piece may have been meant to have. Only nearby pieces are compared, to be quick.
fn lookalike_warning(state: &TabState) -> Option<String> {
    const NEARBY: usize = 1000;
    let (board, cell) = (state.timeline()?.board(), state.content().focus());
    let color = board.color_at(cell)?;
    let mut nearby = board.pieces_around(cell, NEARBY).into_iter();
    let other = nearby.find(|other| other.color.resembles(color))?.color;
    Some(format!(
        "The colors \"{color}\" and \"{other}\" look alike, but count as different."
    ))
}

/// A word that is still being typed is no mistake yet.
fn usage_or(reason: String, typed: &str) -> Notice {
    let mut usages = ["insert CELL COLOR", "delete CELL"].into_iter();
    let usage = usages.find(|usage| usage.starts_with(typed));
    Notice::Remark(usage.map_or(reason, str::to_owned))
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
                    let open = state.document.adjust();
                    open.go_to(open.step + 1);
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
        let line = line::read(text, state.content(), timeline, self.retyped.as_ref());
        match (line, std::mem::take(&mut self.wants_commit)) {
            (Ok(Line::Edit(Edit { edited, dropped })), false) => {
                let words = dropped.map(|it| format!("Enter drops {it}, made illegal."));
                (state.preview, self.remark) = (Some(edited), words.map(Notice::Warning));
            }
            (Ok(Line::Header(new)), false) => self.remark = Some(header_remark(&new)),
            (Err(reason), false) => self.remark = Some(usage_or(reason, text)),
            (Err(reason), true) => context.warn(reason),
            (Ok(line), true) => {
                state.history.push(text.to_owned());
                state.history.dedup();
                match line {
                    Line::Edit(edit) => enter(edit, state, context),
                    Line::Header(new) => start_board(new, context),
                }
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
        let (prompt, remark) = (Some(&self.prompt), self.remark.as_ref());
        script::draw(state, prompt, remark, screen, area);
    }

    fn is_busy(&self) -> bool {
        self.wants_commit
    }
}
