//! Editing the puzzle. Each valid edit has a study of its own, and the cursor is on the desk.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::sticks::{MAX_PATTERNS, Position, Puzzle, Stick, Sticks, Study};

use super::{Behavior, Mode, TO_BROWSING};
use crate::tui::sticks::analysis::{Effort, Foresight, Question};
use crate::tui::sticks::desk::Desk;
use crate::tui::sticks::view::{self, Scene, Screen, Target};
use crate::tui::sticks::work::{Draft, Row, Spot, Work};
use crate::tui::ui::key::{DOWN, ENTER, ESC, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, SPACE, UP, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::shell::{Request, Shell};
use crate::tui::ui::tab::Wait;
use crate::tui::work::Direction;

pub struct Edit;

#[derive(Clone, Copy)]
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
    Travel(Direction),
    Leave,
    Quit,
}

impl Behavior for Edit {
    type Action = Action;

    fn keys(&self, _: &Desk) -> Keymap<Action> {
        use Action::*;
        const PAGE: isize = 10;
        Keymap::new("Editing the puzzle")
            .bind(
                &[
                    (LEFT, MoveAround(-1)),
                    (RIGHT, MoveAround(1)),
                    (key('h'), MoveAround(-1)),
                    (key('l'), MoveAround(1)),
                ],
                "choose a stick",
            )
            .bind(
                &[
                    (UP, MoveDown(-1)),
                    (DOWN, MoveDown(1)),
                    (key('k'), MoveDown(-1)),
                    (key('j'), MoveDown(1)),
                ],
                "choose the owners or a pattern",
            )
            .bind(
                &[(PAGE_UP, MoveDown(-PAGE)), (PAGE_DOWN, MoveDown(PAGE))],
                "ten patterns up or down",
            )
            .bind(
                &[(SPACE, FlipAtCursor), (ENTER, FlipAtCursor)],
                "flip the stick's owner, or its place in the pattern",
            )
            .bind(&[(key('a'), AddPattern)], "add a pattern")
            .bind(&[(key('x'), RemovePattern)], "remove the pattern")
            .bind(
                &[(key('c'), ClearPattern)],
                "clear the pattern, to draw it anew",
            )
            .bind(
                &[
                    (key('u'), Travel(Direction::Undo)),
                    (key('U'), Travel(Direction::Redo)),
                ],
                "undo or redo",
            )
            .bind(
                &[(ESC, Leave), (key('e'), Leave)],
                "leave the editor; an invalid draft is kept",
            )
            .bind(&[(key('q'), Quit)], "quit")
            .footer(&[LEFT, RIGHT], "stick")
            .footer(&[UP, DOWN], "row")
            .footer(&[SPACE], "flip")
            .footer(&[key('a')], "add")
            .footer(&[key('u')], "undo")
            .footer(&[ESC], "done")
            .footer(&[key('x')], "remove")
            .footer(&[key('c')], "clear")
    }

    fn pointed(&self, target: Target, gesture: Gesture) -> Option<Action> {
        match (target, gesture) {
            (Target::Stick(stick), Gesture::Click) => Some(Action::Flip(stick)),
            (Target::Row(row), Gesture::Click) => Some(Action::GoToRow(row)),
            (Target::Ring, Gesture::Wheel(notches)) => Some(Action::MoveAround(notches)),
            (Target::Patterns, Gesture::Wheel(notches)) => Some(Action::MoveDown(notches)),
            _ => None,
        }
    }

    fn update(&mut self, action: Action, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        let Spot { row, stick } = desk.cursor;
        match action {
            Action::MoveAround(by) => desk.cursor.stick = stick.turned(by as i8),
            Action::MoveDown(by) => {
                desk.cursor.row = Row::at(row.index().saturating_add_signed(by))
            }
            Action::GoToRow(row) => desk.cursor.row = row,
            Action::FlipAtCursor => flip(stick, desk, shell),
            Action::Flip(stick) => flip(stick, desk, shell),
            Action::AddPattern => add_pattern(desk, shell),
            Action::RemovePattern => replace_pattern(None, desk, shell),
            Action::ClearPattern => replace_pattern(Some(Sticks::NONE), desk, shell),
            Action::Travel(direction) => desk.travel(direction, shell),
            Action::Leave => return TO_BROWSING,
            Action::Quit => shell.request(Request::Quit),
        }
        None
    }

    fn advance(&mut self, desk: &mut Desk, _: &mut Shell) -> Option<Mode> {
        desk.cursor.row = desk.work().draft().nearest(desk.cursor.row);
        None
    }

    fn questions(&self, desk: &Desk) -> Vec<Question> {
        let Spot { row, stick } = desk.cursor;
        let spots = (0..Stick::COUNT as i8).map(|by| Spot {
            row,
            stick: stick.turned(by),
        });
        let too_hard = spots
            .clone()
            .filter(|&spot| desk.facts().foresight(spot) == Some(Foresight::TooHard));
        let is_valid = desk.work().invalid_draft.is_none();
        let mut questions = Vec::new();
        if is_valid {
            questions.extend([
                Question::Line(Position::START),
                Question::Needs(Position::START),
            ]);
        }
        questions.extend(spots.map(|spot| Question::Flip(spot, Effort::SearchOnly)));
        questions.extend(is_valid.then_some(Question::Openings));
        questions.extend(too_hard.map(|spot| Question::Flip(spot, Effort::Full)));
        questions
    }

    fn wait(&self, _: &Desk) -> Wait {
        Wait::Detail
    }

    fn draw(&self, scene: &Scene, screen: &mut Screen, area: Rect) -> Line<'static> {
        view::editor::draw(scene, screen, area)
    }
}

fn flip(stick: Stick, desk: &mut Desk, shell: &mut Shell) {
    desk.cursor.stick = stick;
    commit(desk.work().draft().flipped(desk.cursor), desk, shell);
}

fn add_pattern(desk: &mut Desk, shell: &mut Shell) {
    let mut draft = desk.work().draft();
    if draft.patterns.len() >= MAX_PATTERNS {
        return shell.warn(format!("A puzzle has at most {MAX_PATTERNS} patterns."));
    }
    desk.cursor.row = Row::Pattern(draft.patterns.len());
    draft.patterns.push(Sticks::NONE);
    commit(draft, desk, shell);
}

/// Puts another pattern, or none, in place of the one at the cursor.
fn replace_pattern(replacement: Option<Sticks>, desk: &mut Desk, shell: &mut Shell) {
    let Row::Pattern(pattern) = desk.cursor.row else {
        return shell.warn("Choose a pattern with ↓ first.");
    };
    let mut draft = desk.work().draft();
    draft.patterns.splice(pattern..=pattern, replacement);
    commit(draft, desk, shell);
}

fn commit(draft: Draft, desk: &mut Desk, shell: &mut Shell) {
    let study = desk.study().clone();
    match draft.puzzle() {
        Err(_) => desk.workspace.edit(Work {
            study,
            invalid_draft: Some(draft),
        }),
        Ok(puzzle) if puzzle == *study.puzzle() => desk.workspace.edit(Work::new(study)),
        Ok(puzzle) if has_own_lines(&study) => {
            shell.say(
                "The variations and comments belong to the old puzzle. Press u to get them back.",
            );
            desk.workspace.fork(Work::new(study_for(puzzle, desk)));
        }
        Ok(puzzle) => desk.workspace.edit(Work::new(study_for(puzzle, desk))),
    }
}

/// Whether the user has added something to the study that another puzzle could not keep.
fn has_own_lines(study: &Study) -> bool {
    let main_line = &study.lines()[0];
    study.lines().len() > 1
        || (1..=main_line.len()).any(|turn| study.comment(&main_line[..turn]).is_some())
}

/// An edit that leads back to an earlier puzzle finds its variations again.
fn study_for(puzzle: Puzzle, desk: &Desk) -> Study {
    let earlier = desk
        .workspace
        .past()
        .find(|work| *work.study.puzzle() == puzzle && has_own_lines(&work.study));
    earlier.map_or_else(
        || desk.study().with_puzzle(puzzle),
        |work| work.study.clone(),
    )
}
