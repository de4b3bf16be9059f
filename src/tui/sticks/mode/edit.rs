//! Editing the puzzle, by flips or by typing its rows. Each valid edit has a study of its own.

use ratatui::layout::Rect;
use ringnim::sticks::{MAX_PATTERNS, Move, Position, Puzzle, Stick, Sticks, Study};

use super::typing::{Typed, Typing};
use crate::tui::sticks::analysis::{Effort, Measure, Preview, Question};
use crate::tui::sticks::content::StudyAndDraft;
use crate::tui::sticks::draft::{Change, Draft, Row, Spot};
use crate::tui::sticks::state::{MOST_IN_SIGHT, Next, TabState};
use crate::tui::sticks::view::Target;
use crate::tui::sticks::view::editor::Editor;
use crate::tui::sticks::view::scene::Focus;
use crate::tui::tab;
use crate::tui::ui::context::Context;
use crate::tui::ui::key::{
    DOWN, ENTER, ESC, LEFT, PAGE, PAGE_DOWN, PAGE_UP, RIGHT, SHIFT_DOWN, SHIFT_UP, SPACE, UP, key,
};
use crate::tui::ui::keymap::Gesture;
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::Mode;
use crate::tui::ui::screen::{Screen, window};

#[derive(Default)]
pub struct Edit {
    /// Nothing, until the first edit.
    base: Option<Base>,
    typing: Option<Typing>,
}

/// The study before this run of edits. Each edit carries its lines over afresh, so that a line which one flip cuts
/// short is whole again when the flip is taken back.
struct Base {
    study: Study,
    /// Its optimal line, or its main line while that is not known.
    optimal: Vec<Move>,
    /// For each pattern of the present study, its number in this one, unless it is new.
    origins: Vec<Option<usize>>,
}

impl Base {
    fn of(state: &TabState) -> Base {
        let optimal = state
            .facts()
            .line(Position::START)
            .map(|line| line.moves.clone());
        Base {
            study: state.study().clone(),
            optimal: optimal.unwrap_or_else(|| state.study().lines().swap_remove(0)),
            origins: Draft::of(state.puzzle()).origins,
        }
    }

    /// The study of an edited puzzle, whose patterns have these origins in the present study, and whether nothing was
    /// dropped.
    fn carry_over(&mut self, puzzle: Puzzle, origins: &[Option<usize>]) -> (Study, bool) {
        self.origins = origins
            .iter()
            .map(|&origin| self.origins[origin?])
            .collect();
        if &puzzle == self.study.puzzle() && self.origins == Draft::of(&puzzle).origins {
            return (self.study.clone(), true);
        }
        self.study
            .carried_over(puzzle, &self.origins, &self.optimal)
    }
}

#[derive(Clone)]
pub enum Action {
    /// Clockwise by this many sticks.
    MoveAround(isize),
    /// Down by this many rows.
    MoveDown(isize),
    GoToRow(Row),
    Flip(Stick),
    AddPattern,
    RemovePattern,
    ClearPattern,
    /// Moves the pattern down by this many rows.
    ShiftPattern(isize),
    SwapOwners,
    /// Starts to type the row, with this text.
    StartTyping(String),
    Type(Typed),
    ChangeMeasure,
    Shared(tab::Shared),
    Leave,
}

fn pointed(target: &Target, gesture: Gesture) -> Option<Action> {
    match (*target, gesture) {
        (Target::Stick(stick), Gesture::Click) => Some(Action::Flip(stick)),
        (Target::Row(row), Gesture::Click) => Some(Action::GoToRow(row)),
        (Target::Ring, Gesture::Wheel(notches)) => Some(Action::MoveAround(notches)),
        (Target::Patterns, Gesture::Wheel(notches)) => Some(Action::MoveDown(notches)),
        _ => None,
    }
}

impl Mode<TabState> for Edit {
    type Action = Action;

    fn keys(&self, state: &TabState) -> Keymap<Action> {
        use Action::*;
        if self.typing.is_some() {
            return Keymap::new()
                .bind(&[ENTER], Type(Typed::Enter))
                .bind(&[ESC], Type(Typed::Stop))
                .bind(&[UP], MoveDown(-1))
                .bind(&[DOWN], MoveDown(1))
                .line(|edit| Type(Typed::Edit(edit)))
                .main(&[ENTER], "next row")
                .main(&[UP, DOWN], "retype another")
                .main(&[ESC], "stop typing");
        }
        let is_on_pattern = state.cursor.row != Row::Owners;
        let keys = Keymap::new()
            .bind(&[LEFT, key('h')], MoveAround(-1))
            .bind(&[RIGHT, key('l')], MoveAround(1))
            .bind(&[UP, key('k')], MoveDown(-1))
            .bind(&[DOWN, key('j')], MoveDown(1))
            .bind(&[PAGE_UP], MoveDown(-PAGE))
            .bind(&[PAGE_DOWN], MoveDown(PAGE))
            .action("flip", "flip the owner or place", Flip(state.cursor.stick))
            .on(&[SPACE, ENTER])
            .action("type", "type rows, from here on", StartTyping("".into()))
            .on(&[key('i')])
            .action("add", "add a pattern", AddPattern)
            .on(&[key('a')])
            .action("remove", "remove the pattern", RemovePattern)
            .on(&[key('x')])
            .only_if(is_on_pattern)
            .action("clear", "clear the pattern", ClearPattern)
            .on(&[key('c')])
            .only_if(is_on_pattern)
            .action("raise", "move the pattern up", ShiftPattern(-1))
            .on(&[SHIFT_UP])
            .only_if(is_on_pattern)
            .action("lower", "move the pattern down", ShiftPattern(1))
            .on(&[SHIFT_DOWN])
            .only_if(is_on_pattern)
            .action("swap", "exchange the owners", SwapOwners)
            .action("measure", "results or winning openings", ChangeMeasure)
            .on(&[key('m')])
            .only_if(state.document.is_shown())
            .include(tab::Shared::editing_keys(&state.document), Shared)
            .action("done", "leave; an invalid draft is kept", Leave)
            .on(&[ESC, key('e')])
            .pointer(pointed)
            .main(&[LEFT, RIGHT], "stick")
            .main(&[UP, DOWN], "row")
            .main(&[SPACE], "flip")
            .main(&[ESC], "done")
            .main(&[key('i')], "type")
            .main(&[key('a')], "add")
            .main(&[key('u')], "undo")
            .main(&[key('x')], "remove")
            .main(&[key('m')], "openings");
        let symbols = if is_on_pattern {
            ['0', '1']
        } else {
            ['A', 'B']
        };
        symbols.into_iter().fold(keys, |keys, symbol| {
            keys.bind(&[key(symbol)], StartTyping(symbol.into()))
        })
    }

    fn update(&mut self, action: Action, state: &mut TabState, context: &mut Context) -> Next {
        let (Spot { row, stick }, draft) = (state.cursor, state.content().draft());
        let change = match (action, row) {
            (Action::Flip(stick), _) => {
                state.cursor.stick = stick;
                draft.flip(state.cursor)
            }
            (Action::AddPattern, _) if draft.patterns.len() >= MAX_PATTERNS => {
                context.warn(format!("A puzzle has at most {MAX_PATTERNS} patterns."));
                return Next::Stay;
            }
            (Action::AddPattern, _) => {
                state.cursor.row = Row::Pattern(draft.patterns.len());
                Change::Set(state.cursor.row, Sticks::NONE)
            }
            (Action::RemovePattern, Row::Pattern(pattern)) => Change::Remove(pattern),
            (Action::ClearPattern, Row::Pattern(_)) => Change::Set(row, Sticks::NONE),
            (Action::ShiftPattern(by), Row::Pattern(pattern)) => {
                let other = pattern.saturating_add_signed(by);
                state.cursor.row = Row::Pattern(other);
                Change::Exchange(pattern, other)
            }
            (Action::SwapOwners, _) => Change::Set(Row::Owners, !draft.alice),
            (action, _) => return self.go_on(action, Spot { row, stick }, state, context),
        };
        self.commit(draft.changed(change), state, context);
        Next::Stay
    }

    fn advance(&mut self, state: &mut TabState, _: &mut Context) -> Next {
        let draft = state.content().draft();
        let last_row = draft.patterns.len() + usize::from(self.typing.is_some());
        state.cursor.row = Row::at(state.cursor.row.index().min(last_row));
        state.analysis.ask(self.questions(&draft, state));
        Next::Stay
    }

    fn render(&self, state: &TabState, screen: &mut Screen, area: Rect) {
        let draft = state.content().draft();
        let typed = self.typed_change(&draft, state);
        let editor = Editor {
            draft: typed.into_iter().fold(draft, Draft::changed),
            cursor: state.cursor,
            measure: state.measure,
            typing: self.typing.as_ref().map(|typing| (&typing.prompt, typed)),
        };
        editor.draw(&state.scene(Focus::Stepping, screen.now), screen, area);
    }
}

impl Edit {
    /// Starts with typing the owners of a puzzle that has no pattern yet.
    pub fn from_nothing(state: &mut TabState, context: &mut Context) -> Next {
        let mut edit = Edit {
            base: None,
            typing: Some(Typing::new("")),
        };
        let without_patterns = state.content().draft().changed(Change::Remove(0));
        edit.commit(without_patterns, state, context);
        state.cursor = Spot::default();
        Next::open(edit)
    }

    /// Exchanges the owners without opening the editor.
    pub fn swap_owners(state: &mut TabState, context: &mut Context) -> Next {
        Edit::default().update(Action::SwapOwners, state, context)
    }

    /// Does an action that is no single change.
    fn go_on(
        &mut self,
        action: Action,
        cursor: Spot,
        state: &mut TabState,
        context: &mut Context,
    ) -> Next {
        match action {
            Action::MoveAround(by) => state.cursor.stick = cursor.stick.turned(by as i8),
            Action::MoveDown(by) => {
                state.cursor.row = Row::at(cursor.row.index().saturating_add_signed(by))
            }
            Action::GoToRow(row) => state.cursor.row = row,
            Action::StartTyping(text) => self.typing = Some(Typing::new(&text)),
            Action::Type(typed) => {
                let (mut draft, typing) = (state.content().draft(), self.typing.take());
                self.typing = typing.and_then(|typing| {
                    typing.update(typed, &mut draft, &mut state.cursor.row, context)
                });
                if draft != state.content().draft() {
                    self.commit(draft, state, context);
                }
            }
            Action::ChangeMeasure if state.measure == Measure::Result => {
                state.measure = Measure::Openings
            }
            Action::ChangeMeasure => state.measure = Measure::Result,
            Action::Shared(action) => {
                self.base
                    .take_if(|_| matches!(action, tab::Shared::Travel(_)));
                return action.run(state, context);
            }
            Action::Leave => return Next::Close,
            _ => context.warn("Choose a pattern with ↓ first."),
        }
        Next::Stay
    }

    fn typed_change(&self, draft: &Draft, state: &TabState) -> Option<Change> {
        self.typing.as_ref()?.change(draft, state.cursor.row)
    }

    /// The result comes first, then each change that is in sight, and last the changes that search found too hard.
    fn questions(&self, draft: &Draft, state: &TabState) -> Vec<Question> {
        if let Some(typed) = self.typed_change(draft, state) {
            return vec![Question::Preview(typed, Measure::Result, Effort::Full)];
        }
        let is_valid = state.content().invalid_draft.is_none();
        let mut questions = vec![
            Question::Line(Position::START),
            Question::Needs(Position::START),
        ];
        questions.retain(|_| is_valid);
        if self.typing.is_some() {
            return questions;
        }
        let Spot { row, stick } = state.cursor;
        let spots = (0..Stick::COUNT as i8).map(|by| stick.turned(by));
        let flips = spots.map(|stick| (draft.flip(Spot { row, stick }), state.measure));
        let in_sight = window(row.index(), draft.patterns.len(), MOST_IN_SIGHT);
        let changes: Vec<(Change, Measure)> = flips
            .chain(in_sight.map(|pattern| (Change::Remove(pattern), Measure::Result)))
            .collect();
        let asking = |effort: Effort| {
            move |&(change, measure): &(Change, Measure)| Question::Preview(change, measure, effort)
        };
        let is_hard = |&&(change, measure): &&(Change, Measure)| {
            state.facts().preview(change, measure) == Some(Preview::TooHard)
        };
        questions.extend(changes.iter().map(asking(Effort::SearchOnly)));
        questions.extend(is_valid.then_some(Question::Openings));
        questions.extend(changes.iter().filter(is_hard).map(asking(Effort::Full)));
        questions
    }

    fn commit(&mut self, draft: Draft, state: &mut TabState, context: &mut Context) {
        let base = self.base.get_or_insert_with(|| Base::of(state));
        let work = match draft.puzzle() {
            Err(_) => StudyAndDraft {
                study: state.study().clone(),
                invalid_draft: Some(draft),
            },
            Ok(puzzle) => {
                let (study, is_whole) = base.carry_over(puzzle, &draft.origins);
                if !is_whole {
                    context.say("Moves and comments that no longer fit were dropped. Press u to get them back.");
                }
                StudyAndDraft::new(study)
            }
        };
        state.document.edit(work);
    }
}
