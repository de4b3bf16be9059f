//! Stepping through a line. Every other mode starts from here.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::text::counted;

use super::ask::Ask;
use super::autoplay::Autoplay;
use super::choose::Choose;
use super::edit::Edit;
use super::gallery::Gallery;
use super::menu::Picking;
use super::{Behavior, Mode, saving, tree};
use crate::tui::sticks::aim::Aim;
use crate::tui::sticks::desk::Desk;
use crate::tui::sticks::view::{self, Focus, Scene, Screen, Target};
use crate::tui::ui::key::{DOWN, END, ENTER, HOME, LEFT, RIGHT, SPACE, UP, key};
use crate::tui::ui::keymap::Keymap;
use crate::tui::ui::pointer::Gesture;
use crate::tui::ui::shell::{Request, Shell};
use crate::tui::work::Direction;

pub struct Browse;

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    GoToTurn(usize),
    StartAutoplay,
    ChangePace(isize),
    /// Starts to choose a move, from the line's next one changed like this.
    TryMove(Aim),
    TogglePlan,
    ToggleAnswers,
    PlaySolver,
    EditPuzzle,
    ReturnToOptimalLine,
    ShowBranch(isize),
    ListVariations,
    PruneBranch,
    TypeLine,
    TypeComment,
    ReadComment,
    TypeTitle,
    ListGallery,
    ListFreshPuzzles,
    Open,
    Save,
    ListExports,
    CheckAnswer,
    Travel(Direction),
    Quit,
}

fn stepping_keys() -> Keymap<Action> {
    use Action::*;
    const AS_IT_IS: Action = TryMove(Aim::Turn(0));
    Keymap::new("Stepping through a line")
        .bind(
            &[(RIGHT, Step(1)), (key('l'), Step(1)), (ENTER, Step(1))],
            "play the next move",
        )
        .bind(&[(LEFT, Step(-1)), (key('h'), Step(-1))], "go back a turn")
        .bind(
            &[
                (HOME, GoToTurn(0)),
                (END, GoToTurn(usize::MAX)),
                (key('g'), GoToTurn(0)),
                (key('G'), GoToTurn(usize::MAX)),
            ],
            "to the start or the end",
        )
        .bind(&[(SPACE, StartAutoplay)], "autoplay")
        .bind(
            &[
                (key('-'), ChangePace(-1)),
                (key('+'), ChangePace(1)),
                (key('='), ChangePace(1)),
            ],
            "autoplay slower or faster",
        )
        .bind(
            &[
                (UP, AS_IT_IS),
                (DOWN, AS_IT_IS),
                (key('k'), AS_IT_IS),
                (key('j'), AS_IT_IS),
            ],
            "try another move",
        )
        .bind(
            &[
                (key(','), TryMove(Aim::Turn(-1))),
                (key('.'), TryMove(Aim::Turn(1))),
            ],
            "try another rotation of the next move",
        )
        .bind(
            &[(key('y'), TogglePlan)],
            "show the winner's plan on the ring",
        )
        .bind(&[(key('a'), ToggleAnswers)], "hide or show the answers")
        .bind(
            &[(key('p'), PlaySolver)],
            "play against the solver from here",
        )
        .bind(&[(key('q'), Quit)], "quit")
}

fn study_keys(keys: Keymap<Action>) -> Keymap<Action> {
    use Action::*;
    keys.section("Puzzles and lessons")
        .bind(&[(key('b'), ListGallery)], "browse the gallery")
        .bind(
            &[(key('n'), ListFreshPuzzles)],
            "a fresh puzzle, such as one with a single winning opening",
        )
        .bind(&[(key('e'), EditPuzzle)], "edit the puzzle")
        .bind(
            &[(key('t'), TypeComment)],
            "comment on the move just played, or on the start",
        )
        .bind(&[(key('f'), ReadComment)], "read a long comment in full")
        .bind(&[(key('T'), TypeTitle)], "give the study a title")
        .bind(
            &[(key('s'), Save)],
            "save the study; with the answers hidden, as homework",
        )
        .bind(
            &[(key('w'), ListExports)],
            "write homework, a handout, a diagram or a judge's file",
        )
        .bind(&[(key('o'), Open)], "open a file")
        .bind(&[(key('c'), CheckAnswer)], "check a program's answer")
        .bind(
            &[
                (key('u'), Travel(Direction::Undo)),
                (key('U'), Travel(Direction::Redo)),
            ],
            "undo or redo a change",
        )
        .section("Variations")
        .bind(
            &[(key('r'), ReturnToOptimalLine)],
            "return to the optimal line",
        )
        .bind(
            &[(key('['), ShowBranch(-1)), (key(']'), ShowBranch(1))],
            "the previous or next variation",
        )
        .bind(&[(key('v'), ListVariations)], "list the variations")
        .bind(&[(key('x'), PruneBranch)], "prune this variation")
        .bind(
            &[(key('i'), TypeLine)],
            "type a line to replay; pasting one works too",
        )
}

impl Behavior for Browse {
    type Action = Action;

    fn keys(&self, desk: &Desk) -> Keymap<Action> {
        let keys = study_keys(stepping_keys());
        let keys = if desk.hides_answers {
            keys.footer(&[key('p')], "play")
                .footer(&[UP, DOWN], "try a move")
                .footer(&[RIGHT], "reveal a move")
                .footer(&[key('a')], "answers")
        } else if desk.study().current() != 0 {
            keys.footer(&[LEFT, RIGHT], "step")
                .footer(&[key('r')], "return")
                .footer(&[key('v')], "variations")
                .footer(&[key('x')], "prune")
                .footer(&[UP, DOWN], "try a move")
        } else {
            keys.footer(&[LEFT, RIGHT], "step")
                .footer(&[SPACE], "autoplay")
                .footer(&[UP, DOWN], "try a move")
                .footer(&[key('y')], "plan")
                .footer(&[key('p')], "play")
        };
        keys.footer(&[key('q')], "quit")
            .footer(&[key('b')], "gallery")
            .footer(&[key('n')], "new")
            .footer(&[key('e')], "edit")
            .footer(&[key('t')], "comment")
            .footer(&[key('s')], "save")
            .footer(&[key('o')], "open")
            .footer(&[key('w')], "export")
    }

    fn pointed(&self, target: Target, gesture: Gesture) -> Option<Action> {
        match (target, gesture) {
            (Target::Turn(turn), Gesture::Click) => Some(Action::GoToTurn(turn)),
            (Target::Line | Target::Ring, Gesture::Wheel(notches)) => Some(Action::Step(notches)),
            _ => Aim::pointed(target, gesture).map(Action::TryMove),
        }
    }

    fn update(&mut self, action: Action, desk: &mut Desk, shell: &mut Shell) -> Option<Mode> {
        match action {
            Action::Step(by) => {
                go_to_turn(desk.study().turn().saturating_add_signed(by), desk, shell)
            }
            Action::GoToTurn(turn) => go_to_turn(turn, desk, shell),
            Action::StartAutoplay => return Some(Mode::Autoplay(Autoplay::start(desk, shell))),
            Action::ChangePace(notches) => change_pace(notches, desk, shell),
            Action::TryMove(aim) => return Choose::start(aim, desk, shell),
            Action::TogglePlan => toggle_plan(desk, shell),
            Action::ToggleAnswers => toggle_answers(desk, shell),
            Action::PlaySolver => return Some(Mode::Menu(Picking::pairings(desk))),
            Action::EditPuzzle => return Some(Mode::Edit(Edit)),
            Action::ReturnToOptimalLine => desk.workspace.adjust().study.return_to_main_line(),
            Action::ShowBranch(_) | Action::ListVariations | Action::PruneBranch
                if desk.hides_answers =>
            {
                shell.warn("The variations would show the answers. Press a to show them.");
            }
            Action::ShowBranch(by) => show_branch(by, desk, shell),
            Action::ListVariations => return Some(Mode::Menu(tree::menu(desk.study()))),
            Action::PruneBranch => prune(desk, shell),
            Action::TypeLine => return Some(Mode::Ask(Ask::line())),
            Action::TypeComment => return Some(Mode::Ask(Ask::comment(desk))),
            Action::ReadComment => read_comment(desk, shell),
            Action::TypeTitle => return Some(Mode::Ask(Ask::title(desk))),
            Action::ListGallery => return Some(Mode::Gallery(Gallery::new())),
            Action::ListFreshPuzzles => return Some(Mode::Menu(Picking::fresh_puzzles())),
            Action::Open => shell.request(Request::Open(None)),
            Action::Save => saving::save_study(desk, shell),
            Action::ListExports => return Some(Mode::Menu(Picking::exports())),
            Action::CheckAnswer => shell.request(Request::Check(None)),
            Action::Travel(direction) => desk.travel(direction, shell),
            Action::Quit => shell.request(Request::Quit),
        }
        None
    }

    fn draw(&self, scene: &Scene, screen: &mut Screen, area: Rect) -> Line<'static> {
        view::draw(scene, Focus::Stepping, screen, area)
    }
}

fn go_to_turn(turn: usize, desk: &mut Desk, shell: &mut Shell) {
    if turn > desk.study().line().len() && !desk.is_line_complete() {
        shell.say("The solver is still working out the line.");
    }
    desk.go_to_turn(turn);
}

pub fn change_pace(notches: isize, desk: &mut Desk, shell: &mut Shell) {
    desk.pace = desk.pace.faster(notches);
    shell.say(desk.pace.describe());
}

fn toggle_plan(desk: &mut Desk, shell: &mut Shell) {
    if desk.hides_answers {
        return shell.warn("The plan is an answer. Press a to show the answers.");
    }
    desk.shows_plan = !desk.shows_plan;
    let lacks_plan = desk
        .facts()
        .reason(desk.played())
        .is_some_and(|reason| reason.plan().is_none());
    if desk.shows_plan && lacks_plan {
        shell.say("No plan wins here. The ring will show one where there is one.");
    }
}

fn read_comment(desk: &Desk, shell: &mut Shell) {
    match desk.study().comment(desk.played()) {
        Some(comment) => shell.report("Comment", comment),
        None => shell.warn("There is no comment here. Press t to write one."),
    }
}

fn toggle_answers(desk: &mut Desk, shell: &mut Shell) {
    desk.hides_answers = !desk.hides_answers;
    shell.say(if desk.hides_answers {
        "The answers are hidden. Press a to show them."
    } else {
        "The answers are shown."
    });
}

fn show_branch(by: isize, desk: &mut Desk, shell: &mut Shell) {
    let (current, count) = (
        desk.study().current() as isize,
        desk.study().lines().len() as isize,
    );
    if count == 1 {
        return shell.warn("There is no variation yet. Press ↓ to try another move.");
    }
    tree::show_line((current + by).rem_euclid(count) as usize, desk);
}

fn prune(desk: &mut Desk, shell: &mut Shell) {
    let mut study = desk.study().clone();
    match study.prune() {
        0 => shell.warn("The optimal line cannot be pruned."),
        pruned => {
            desk.replace_study(study);
            shell.say(format!(
                "Pruned {}. Press u to undo.",
                counted(pruned, "line")
            ));
        }
    }
}
