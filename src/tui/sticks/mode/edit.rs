//! Editing the puzzle. Each valid edit has a study of its own, and the cursor is in the tab's state.

use ratatui::layout::Rect;
use ringnim::sticks::{MAX_PATTERNS, Move, Position, Puzzle, Stick, Sticks, Study};

use crate::tui::sticks::analysis::{Effort, Foresight, Measure, Question};
use crate::tui::sticks::state::{Next, TabState};
use crate::tui::sticks::view::editor;
use crate::tui::sticks::view::scene::Target;
use crate::tui::sticks::work::{Draft, Row, Spot, Work};
use crate::tui::tab::Shared;
use crate::tui::ui::context::Context;
use crate::tui::ui::key::{
    DOWN, ENTER, ESC, LEFT, PAGE, PAGE_DOWN, PAGE_UP, RIGHT, SPACE, UP, key,
};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::mode::{Mode, Wait};
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::visibility::Visibility;

#[derive(Default)]
pub struct Edit {
    /// Nothing, until the first edit.
    base: Option<Base>,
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
    /// The study of an edited puzzle, and whether nothing was dropped.
    fn carried_over(&self, puzzle: Puzzle) -> (Study, bool) {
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
    FlipAtCursor,
    Flip(Stick),
    AddPattern,
    RemovePattern,
    ClearPattern,
    ChangeMeasure,
    Shared(Shared),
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
        use Action::{
            AddPattern, ChangeMeasure, ClearPattern, FlipAtCursor, Leave, MoveAround, MoveDown,
            RemovePattern,
        };
        let is_on_pattern = state.cursor.row != Row::Owners;
        Keymap::new()
            .bind(&[LEFT, key('h')], MoveAround(-1))
            .bind(&[RIGHT, key('l')], MoveAround(1))
            .bind(&[UP, key('k')], MoveDown(-1))
            .bind(&[DOWN, key('j')], MoveDown(1))
            .bind(&[PAGE_UP], MoveDown(-PAGE))
            .bind(&[PAGE_DOWN], MoveDown(PAGE))
            .action("flip", "flip the owner, or the place", FlipAtCursor)
            .on(&[SPACE, ENTER])
            .action("add", "add a pattern", AddPattern)
            .on(&[key('a')])
            .action("remove", "remove the pattern", RemovePattern)
            .on(&[key('x')])
            .only_if(is_on_pattern)
            .action("clear", "clear the pattern", ClearPattern)
            .on(&[key('c')])
            .only_if(is_on_pattern)
            .action("measure", "results or winning openings", ChangeMeasure)
            .on(&[key('m')])
            .only_if(state.document.visibility() == Visibility::Shown)
            .include(Shared::editing_keys(&state.document), Action::Shared)
            .action("done", "leave; an invalid draft is kept", Leave)
            .on(&[ESC, key('e')])
            .pointer(pointed)
            .main(&[LEFT, RIGHT], "stick")
            .main(&[UP, DOWN], "row")
            .main(&[SPACE], "flip")
            .main(&[ESC], "done")
            .main(&[key('a')], "add")
            .main(&[key('u')], "undo")
            .main(&[key('x')], "remove")
            .main(&[key('c')], "clear")
    }

    fn update(&mut self, action: Action, state: &mut TabState, context: &mut Context) -> Next {
        let Spot { row, stick } = state.cursor;
        match action {
            Action::MoveAround(by) => state.cursor.stick = stick.turned(by as i8),
            Action::MoveDown(by) => {
                state.cursor.row = Row::at(row.index().saturating_add_signed(by))
            }
            Action::GoToRow(row) => state.cursor.row = row,
            Action::FlipAtCursor => self.flip(stick, state, context),
            Action::Flip(stick) => self.flip(stick, state, context),
            Action::AddPattern => self.add_pattern(state, context),
            Action::RemovePattern => self.replace_pattern(None, state, context),
            Action::ClearPattern => self.replace_pattern(Some(Sticks::NONE), state, context),
            Action::ChangeMeasure => {
                state.measure = match state.measure {
                    Measure::Result => Measure::Openings,
                    Measure::Openings => Measure::Result,
                }
            }
            Action::Shared(action) => {
                self.base.take_if(|_| matches!(action, Shared::Travel(_)));
                return action.run(state, context);
            }
            Action::Leave => return Next::Close,
        }
        Next::Stay
    }

    fn advance(&mut self, state: &mut TabState, _: &mut Context) -> Next {
        state.cursor.row = state.work().draft().nearest(state.cursor.row);
        state.analysis.urgency = Wait::Detail;
        state.analysis.ask(questions(state));
        Next::Stay
    }

    fn render(&self, state: &TabState, screen: &mut Screen, area: Rect) {
        editor::draw(&state.scene(screen.now), screen, area);
    }
}

fn questions(state: &TabState) -> Vec<Question> {
    let Spot { row, stick } = state.cursor;
    let spots = (0..Stick::COUNT as i8).map(|by| Spot {
        row,
        stick: stick.turned(by),
    });
    let too_hard = spots
        .clone()
        .filter(|&spot| state.facts().foresight(spot, state.measure) == Some(Foresight::TooHard));
    let is_valid = state.work().invalid_draft.is_none();
    let mut questions = Vec::new();
    if is_valid {
        questions.push(Question::Line(Position::START));
        questions.push(Question::Needs(Position::START));
    }
    questions.extend(spots.map(|spot| Question::Flip(spot, state.measure, Effort::SearchOnly)));
    questions.extend(is_valid.then_some(Question::Openings));
    questions.extend(too_hard.map(|spot| Question::Flip(spot, state.measure, Effort::Full)));
    questions
}

impl Edit {
    fn base(&mut self, state: &TabState) -> &mut Base {
        self.base.get_or_insert_with(|| Base {
            study: state.study().clone(),
            optimal: match state.facts().line(Position::START) {
                Some(optimal) => optimal.moves.clone(),
                None => state.study().lines().swap_remove(0),
            },
            origins: Draft::of(state.puzzle()).origins,
        })
    }

    fn flip(&mut self, stick: Stick, state: &mut TabState, context: &mut Context) {
        state.cursor.stick = stick;
        self.commit(state.work().draft().flipped(state.cursor), state, context);
    }

    fn add_pattern(&mut self, state: &mut TabState, context: &mut Context) {
        let mut draft = state.work().draft();
        if draft.patterns.len() >= MAX_PATTERNS {
            return context.warn(format!("A puzzle has at most {MAX_PATTERNS} patterns."));
        }
        state.cursor.row = Row::Pattern(draft.patterns.len());
        draft.patterns.push(Sticks::NONE);
        draft.origins.push(None);
        self.commit(draft, state, context);
    }

    /// Puts another pattern, or none, in place of the one at the cursor.
    fn replace_pattern(
        &mut self,
        replacement: Option<Sticks>,
        state: &mut TabState,
        context: &mut Context,
    ) {
        let Row::Pattern(pattern) = state.cursor.row else {
            return context.warn("Choose a pattern with ↓ first.");
        };
        let mut draft = state.work().draft();
        if replacement.is_none() {
            draft.origins.remove(pattern);
        }
        draft.patterns.splice(pattern..=pattern, replacement);
        self.commit(draft, state, context);
    }

    fn commit(&mut self, draft: Draft, state: &mut TabState, context: &mut Context) {
        let base = self.base(state);
        let work = match draft.puzzle() {
            Err(_) => Work {
                study: state.study().clone(),
                invalid_draft: Some(draft),
            },
            Ok(puzzle) => {
                let in_base = draft.origins.iter().map(|&origin| base.origins[origin?]);
                base.origins = in_base.collect();
                let (study, is_whole) = base.carried_over(puzzle);
                if !is_whole {
                    context.say("Moves and comments that no longer fit were dropped. Press u to get them back.");
                    state.document.disown_file();
                }
                Work::new(study)
            }
        };
        state.document.edit(work);
    }
}
