//! Stepping through the script. Every other mode starts from here.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ringnim::Player;
use ringnim::chess::{Cell, Operation, Rule, Timeline};

use super::tasks::{self, Way};
use super::typing::{self, Typing};
use crate::exercise::Level;
use crate::tui::chess::line;
use crate::tui::chess::open_script::{COMPLETE, Expected};
use crate::tui::chess::playout::Playout;
use crate::tui::chess::state::{Next, TabState};
use crate::tui::chess::view::{Target, script};
use crate::tui::document::Content;
use crate::tui::play::{Pairing, Playable, pairing_menu};
use crate::tui::tab::Shared;
use crate::tui::ui::context::Context;
use crate::tui::ui::key::{
    DOWN, ESC, Key, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, SHIFT_DOWN, SHIFT_UP, UP, key,
};
use crate::tui::ui::keymap::{Gesture, Keymap};
use crate::tui::ui::menu::{Entry, Menu, Picking};
use crate::tui::ui::mode::Mode;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::visibility::WOULD_REVEAL;

pub struct Stepping;

/// Each `String` is an argument.
#[derive(Clone)]
pub enum Action {
    Shared(Shared),
    StartTyping(char),
    /// The word of an operation, and the rest of its line.
    TypeOperation(&'static str, String),
    /// Opens the prompt with the operation that a cell stands for.
    Propose(Cell),
    Retype,
    Remove,
    /// Moves the current operation one place, with its comment.
    Reorder(Way),
    NewBoard(String),
    TrySlide,
    PlaySolver(String),
    StartExercise(String),
    LookAtOtherRule,
    SetRule(String),
    /// Shows the what-if row for a color, or without one shows or hides it.
    WhatIf(String),
    Flip,
    Seek(Way, String),
    ShowCell(Cell),
    ShowTypedCell(String),
    /// Looks this many pieces further right, or left if negative.
    Scroll(isize),
    /// Puts a checked answer away, and stops expecting a typed script's lines.
    Dismiss,
}

fn editing_keys(state: &TabState) -> Keymap<Action> {
    use Action::{NewBoard, Remove, Reorder, Retype, StartTyping, TypeOperation};
    let insert = |rest| TypeOperation("insert", rest);
    let delete = |rest| TypeOperation("delete", rest);
    let keys = Keymap::new()
        .action_with("insert CELL COLOR", "insert, as 1 4 red", insert)
        .on(&[key('i')])
        .action_with("delete CELL", "delete, as 2 5", delete)
        .on(&[key('d')])
        .action("edit", "retype this operation", Retype)
        .on(&[key('e')])
        .only_if(state.content().step > 0)
        .action("remove", "remove this operation", Remove)
        .on(&[key('x')])
        .only_if(state.content().step > 0)
        .action("raise", "move this operation up", Reorder(Way::Back))
        .on(&[key('K'), SHIFT_UP])
        .only_if(state.content().step > 1)
        .action("lower", "move this operation down", Reorder(Way::Forward))
        .on(&[key('J'), SHIFT_DOWN])
        .only_if((1..state.content().last_step()).contains(&state.content().step))
        .action_with("new CELLS", "start an empty board", NewBoard);
    line::SIGNS_AND_DIGITS.chars().fold(keys, |keys, first| {
        keys.bind(&[key(first)], StartTyping(first))
    })
}

fn looking_keys(state: &TabState) -> Keymap<Action> {
    use Action::{Dismiss, Flip, Scroll, Seek, ShowTypedCell, WhatIf};
    /// In pieces.
    const PAGE: isize = 5;
    let is_shown = state.document.is_shown();
    let is_complete = state.content().expected() == Expected::Anything;
    let next = |what| Seek(Way::Forward, what);
    let previous = |what| Seek(Way::Back, what);
    Keymap::new()
        .action("flip", "an operation that changes the winner", Flip)
        .only_if(is_shown)
        .action_with("whatif [COLOR]", "the winner after each edit", WhatIf)
        .on(&[key('v')])
        .only_if(is_shown)
        .action_with("seek [WHAT]", "change, disagreement or fault", next)
        .on(&[key(']'), Key::Shift(KeyCode::Right)])
        .only_if(is_shown)
        .action_with("seekback [WHAT]", "the same, backward", previous)
        .on(&[key('['), Key::Shift(KeyCode::Left)])
        .only_if(is_shown)
        .action_with("cell CELL", "scroll to a cell", ShowTypedCell)
        .action("right", "scroll the board right", Scroll(PAGE))
        .on(&[PAGE_DOWN])
        .action("left", "scroll the board left", Scroll(-PAGE))
        .on(&[PAGE_UP])
        .action("dismiss", "end a check, or a typed script", Dismiss)
        .on(&[ESC])
        .only_if(state.check_in_sight().is_some() || !is_complete)
}

fn pointed(target: &Target, gesture: Gesture) -> Option<Action> {
    match (target, gesture) {
        (Target::Link(cell), Gesture::Click) => Some(Action::ShowCell(*cell)),
        (Target::Step(step), Gesture::Click) => Some(Action::Shared(Shared::GoTo(*step))),
        (Target::Step(_), Gesture::Wheel(notches)) => Some(Action::Shared(Shared::Step(notches))),
        (Target::Pieces, Gesture::Wheel(notches)) => Some(Action::Scroll(notches)),
        (Target::Cell(cell), Gesture::Click) => Some(Action::Propose(*cell)),
        _ => None,
    }
}

impl Mode<TabState> for Stepping {
    type Action = Action;

    fn keys(&self, state: &TabState) -> Keymap<Action> {
        use Action::{LookAtOtherRule, PlaySolver, SetRule, StartExercise, TrySlide};
        Keymap::new()
            .action("try", "try a slide, and see why", TrySlide)
            .on(&[DOWN, UP, key('j'), key('k')])
            .action_with("play [SIDE]", "play against the solver", PlaySolver)
            .on(&[key('p')])
            .action_with("exercise [LEVEL]", "find the winning slide", StartExercise)
            .on(&[key('n')])
            .action("compare", "look at the other rule", LookAtOtherRule)
            .on(&[key('r')])
            .action_with("rule [NAME]", "set the script's rule", SetRule)
            .main(&[LEFT, RIGHT], "step")
            .main(&[DOWN], "try a move, see why")
            .main(&[key('p')], "play")
            .include(editing_keys(state), |action| action)
            .include(Shared::document_keys(&state.document), Action::Shared)
            .main(&[key('r')], "other rule")
            .include(looking_keys(state), |action| action)
            .include(Shared::stepping_keys(&state.document), Action::Shared)
            .pointer(pointed)
    }

    fn update(&mut self, action: Action, state: &mut TabState, context: &mut Context) -> Next {
        run(action, state, context).unwrap_or_else(|reason| {
            context.refuse(reason);
            Next::Stay
        })
    }

    fn render(&self, state: &TabState, screen: &mut Screen, area: Rect) {
        script::draw(state, None, None, screen, area);
    }
}

/// The error is a sentence for the user.
fn run(action: Action, state: &mut TabState, context: &mut Context) -> Result<Next, String> {
    match action {
        Action::Seek(..) | Action::WhatIf(_) | Action::Flip if !state.document.is_shown() => {
            context.warn(WOULD_REVEAL);
        }
        Action::Retype | Action::Remove | Action::Reorder(_) if state.content().step == 0 => {
            context.warn("The start is no operation. Step to one with →.");
        }
        Action::Shared(action) => return Ok(action.run(state, context)),
        Action::StartTyping(first) => return Ok(Next::open(Typing::new(&first.to_string()))),
        // The word's key starts to type it. Its name, with the rest of the line, enters it.
        Action::TypeOperation(word, rest) => {
            return Ok(Next::open(match &rest[..] {
                "" => Typing::new(&word[..1]),
                _ => Typing::entered(&format!("{word} {rest}")),
            }));
        }
        Action::Propose(cell) => return Ok(Next::open(Typing::on_cell(cell, state))),
        Action::Retype => return Ok(Next::open(Typing::retype(state.document.adjust()))),
        Action::Remove => remove(state, context),
        Action::Reorder(way) => reorder(way, state, context),
        Action::NewBoard(sizes) => typing::start_board(line::read_header(&sizes)?, context),
        Action::TrySlide => return Ok(tasks::play_out(None, state, context)),
        Action::PlaySolver(side) => {
            let menu = pairing_menu(Player::Alice, state, Playout::left_match, start_match);
            return Ok(menu.offer(&side, state, context));
        }
        Action::StartExercise(level) => return Ok(levels().offer(&level, state, context)),
        Action::LookAtOtherRule => return Ok(look_at(state.rule().other(), state, context)),
        Action::SetRule(name) => return set_rule(&name, state, context),
        Action::WhatIf(name) if name.is_empty() => state.shows_what_if = !state.shows_what_if,
        Action::WhatIf(name) => {
            let color = name.parse().map_err(|_| "A color is one word or number.")?;
            state.document.adjust().chosen_color = Some(color);
            state.shows_what_if = true;
        }
        Action::Flip => return Ok(tasks::flip(state, context)),
        Action::Seek(way, what) => return tasks::seek(&what, way, state, context),
        Action::ShowCell(cell) => state.document.adjust().scrolled_to = Some(cell),
        Action::ShowTypedCell(number) => show_cell(line::number(&number)?, state)?,
        Action::Scroll(by) => scroll(by, state),
        Action::Dismiss => {
            state.checked = None;
            state.document.adjust().announced = COMPLETE;
        }
    }
    Ok(Next::Stay)
}

fn remove(state: &mut TabState, context: &mut Context) {
    let open = state.content();
    let Some(edited) = open.script.without(open.step) else {
        return;
    };
    let removed = line::operations(&[&[open.step], &edited.dropped[..]].concat(), &open.script);
    let reason = (!edited.dropped.is_empty()).then_some(", as the second needs the first");
    let reason = reason.unwrap_or_default();
    context.say(format!("Removed {removed}{reason}. Press u to undo."));
    let edited = open.with_script(edited.script, open.step - 1);
    state.document.edit(edited);
}

fn reorder(way: Way, state: &mut TabState, context: &mut Context) {
    let open = state.content();
    let neighbor = match way {
        Way::Back => open.step - 1,
        Way::Forward => open.step + 1,
    };
    let swapped = open.script.swapped(open.step.min(neighbor));
    let its_cell = open.script.operation(neighbor).map(Operation::cell);
    match (swapped, its_cell) {
        (Some(swapped), _) => state.document.edit(open.with_script(swapped, neighbor)),
        (None, None) => context.warn("It can go no further."),
        (None, Some(cell)) => context.warn(format!(
            "It cannot pass operation {neighbor}, which is also on cell {cell}."
        )),
    }
}

fn levels() -> Picking<TabState, Level> {
    let entries = Level::ALL.map(|level| Entry::new(level.name(), level.of_chess(), level));
    let menu = Menu::new("A fresh exercise", entries);
    Picking::new(menu, |&level, _, context| Playout::deal(level, context))
}

fn start_match(pairing: Pairing, state: &mut TabState, context: &mut Context) -> Next {
    tasks::play_out(Some(pairing), state, context)
}

/// An answer in sight is checked again under the rule.
fn look_at(rule: Rule, state: &mut TabState, context: &mut Context) -> Next {
    let answer = state.check_in_sight().map(|check| check.text.clone());
    state.looked_at = Some(rule).filter(|&rule| rule != state.content().script.rule());
    answer.map_or(Next::Stay, |answer| tasks::check(answer, state, context))
}

/// Without a name, it is the rule that the script does not have.
fn set_rule(name: &str, state: &mut TabState, context: &mut Context) -> Result<Next, String> {
    let mut edited = state.content().clone();
    let rule = match name {
        "" => edited.script.rule().other(),
        _ => Rule::named(name).ok_or("The rules are formula and play.")?,
    };
    let next = look_at(rule, state, context);
    edited.script.set_rule(rule);
    state.document.edit(edited);
    state.looked_at = None;
    context.say(format!("The script's rule is now {rule}."));
    Ok(next)
}

fn show_cell(cell: u64, state: &mut TabState) -> Result<(), String> {
    let cells = state.content().script.cells();
    if !(1..=cells).contains(&cell) {
        return Err(format!("Cell {cell} is outside 1..{cells}."));
    }
    state.document.adjust().scrolled_to = Some(Cell(cell));
    Ok(())
}

fn scroll(by: isize, state: &mut TabState) {
    let (focus, count) = (state.content().focus(), by.unsigned_abs());
    let board = state.timeline().map(Timeline::board);
    let piece = board.and_then(|board| match by {
        ..0 => board.pieces_before(focus).take(count).last(),
        _ => board.pieces_from(Cell(focus.0 + 1)).take(count).last(),
    });
    if let Some(piece) = piece {
        state.document.adjust().scrolled_to = Some(piece.cell);
    }
}
