//! Walking through the proof of a position: a row of its table, and then the plan or table that follows. The moves on
//! the way are only looked at, and are not added to the study.

use ratatui::layout::Rect;
use ringnim::sticks::{Explanation, Move, Position};

use crate::tui::play::THINKING;
use crate::tui::sticks::analysis::Question;
use crate::tui::sticks::state::{Next, TabState};
use crate::tui::sticks::variations::cycled;
use crate::tui::sticks::view::scene::{Focus, Selection};
use crate::tui::sticks::view::{Target, position};
use crate::tui::ui::context::Context;
use crate::tui::ui::key::{BACKSPACE, DOWN, ENTER, ESC, LEFT, RIGHT, UP, key};
use crate::tui::ui::keymap::Gesture;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::Mode;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::visibility::WOULD_REVEAL;

pub struct Walk {
    /// From the start of the puzzle.
    moves: Vec<Move>,
    selection: Selection,
    /// For each earlier table, how many of the moves lead to it, and what was selected in it.
    earlier: Vec<(usize, Selection)>,
}

#[derive(Clone, Copy)]
pub enum Action {
    /// Down by this many rows.
    ChangeRow(isize),
    SelectRow(usize),
    /// On by this many replies of the row.
    ChangeReply(isize),
    GoOn,
    GoBack,
    Leave,
}

impl Walk {
    /// Starts at a row of the reason after these moves.
    pub fn start(moves: Vec<Move>, row: usize, state: &TabState, context: &mut Context) -> Next {
        if !state.document.is_shown() {
            context.warn(WOULD_REVEAL);
            return Next::Stay;
        }
        Next::open(Walk {
            moves,
            selection: Selection { row, reply: 0 },
            earlier: Vec::new(),
        })
    }

    fn position(&self, state: &TabState) -> Position {
        state
            .puzzle()
            .replay(&self.moves)
            .unwrap_or(Position::START)
    }

    /// For each row of the reason, how many moves it has to choose from.
    fn row_sizes(&self, state: &TabState) -> Vec<usize> {
        match state.facts().reason(self.position(state)) {
            Some(Explanation::Plan(plan)) => vec![1; plan.moves.len()],
            Some(Explanation::Defenses(defenses)) => {
                defenses.rows.iter().map(|row| row.replies.len()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn go_on(&mut self, state: &TabState, context: &mut Context) {
        match state.facts().reason(self.position(state)) {
            Some(Explanation::Defenses(defenses)) => {
                let Some((reply, answer)) = self.selection.moves_in(defenses) else {
                    return;
                };
                self.earlier.push((self.moves.len(), self.selection));
                self.moves.push(reply);
                self.moves.extend(answer);
                self.selection = Selection::default();
            }
            Some(Explanation::Plan(_)) => {
                context.say("The proof ends here: a plan wins whatever is played.")
            }
            Some(_) => context.say("The proof ends here: the game is over."),
            None => context.warn(THINKING),
        }
    }
}

impl Mode<TabState> for Walk {
    type Action = Action;

    fn keys(&self, state: &TabState) -> Keymap<Action> {
        use Action::{ChangeReply, ChangeRow, GoBack, GoOn, Leave, SelectRow};
        let selected = self.selection.row;
        let reason = state.facts().reason(self.position(state));
        let is_table = matches!(reason, Some(Explanation::Defenses(_)));
        Keymap::new()
            .bind(&[UP, key('k')], ChangeRow(-1))
            .bind(&[DOWN, key('j')], ChangeRow(1))
            .bind(&[LEFT, key('h')], ChangeReply(-1))
            .only_if(is_table)
            .bind(&[RIGHT, key('l')], ChangeReply(1))
            .only_if(is_table)
            .action("deeper", "go on after the reply and its answer", GoOn)
            .on(&[ENTER])
            .only_if(is_table)
            .action("back", "go back to the table before", GoBack)
            .on(&[BACKSPACE, key('u')])
            .only_if(!self.earlier.is_empty())
            .action("leave", "leave the proof", Leave)
            .on(&[ESC, key('y')])
            .pointer(move |&target, gesture| match (target, gesture) {
                (Target::Reason(row), Gesture::Click) if row == selected => Some(GoOn),
                (Target::Reason(row), Gesture::Click) => Some(SelectRow(row)),
                (Target::Reason(_), Gesture::Wheel(notches)) => Some(ChangeRow(notches)),
                _ => None,
            })
            .main(&[UP, DOWN], "row")
            .main(&[LEFT, RIGHT], "reply")
            .main(&[ENTER], "go on")
            .main(&[key('u')], "back")
            .main(&[ESC], "leave")
    }

    fn update(&mut self, action: Action, state: &mut TabState, context: &mut Context) -> Next {
        let (sizes, Selection { row, reply }) = (self.row_sizes(state), self.selection);
        let at_row = |row: usize| Selection { row, reply: 0 };
        match action {
            Action::ChangeRow(by) => self.selection = at_row(cycled(row, by, sizes.len())),
            Action::SelectRow(row) => self.selection = at_row(row),
            Action::ChangeReply(by) => {
                self.selection.reply = cycled(reply, by, sizes.get(row).copied().unwrap_or(1));
            }
            Action::GoOn => self.go_on(state, context),
            Action::GoBack => match self.earlier.pop() {
                Some((length, selection)) => {
                    self.moves.truncate(length);
                    self.selection = selection;
                }
                None => return Next::Close,
            },
            Action::Leave => return Next::Close,
        }
        Next::Stay
    }

    /// A table that follows the winner's move is walked from after that move.
    fn advance(&mut self, state: &mut TabState, _: &mut Context) -> Next {
        if let Some(Explanation::Defenses(defenses)) = state.facts().reason(self.position(state)) {
            self.moves.extend(defenses.first);
        }
        let position = self.position(state);
        let questions = [Question::Reason(position), Question::Line(position)];
        state.analysis.ask(questions);
        Next::Stay
    }

    fn render(&self, state: &TabState, screen: &mut Screen, area: Rect) {
        let mut scene = state.scene(Focus::Walking(self.selection), screen.now);
        (scene.played, scene.position) = (&self.moves, self.position(state));
        scene.comments.clear();
        position::draw(&scene, screen, area);
    }
}
