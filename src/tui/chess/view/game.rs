//! The screen of a board that is played out.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ringnim::Player;
use ringnim::chess::{Cell, Rule, Slide};

use super::scene::{self, Arrow, Position, Scene, Sum};
use super::{board, moves, page, sum};
use crate::tui::chess::motion::Moment;
use crate::tui::chess::playout::Playout;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::visibility::Visibility;

pub struct GameView<'a> {
    pub playout: &'a Playout,
    pub visibility: Visibility,
    /// The slide that is chosen.
    pub slide: Option<Slide>,
    /// What is going on, in a sentence or two.
    pub caption: String,
    /// There is one while the last slides are animated.
    pub moment: Option<Moment>,
}

pub fn draw(view: GameView, screen: &mut Screen, area: Rect) {
    let [board_area, sum_area, list_area] = page::split(area, moves::width(view.playout));
    let at_rest = at_rest(&view, area);
    board::draw(
        in_motion(&view, area).as_ref().unwrap_or(&at_rest),
        screen,
        board_area,
    );
    sum::draw(&at_rest, screen, sum_area);
    if !list_area.is_empty() {
        moves::draw(screen, list_area, view.playout.turns(), view.visibility);
    }
    screen.verdict = verdict(&view, screen);
}

/// The board as it is, around a cell.
fn scene_around(view: &GameView, focus: Cell, area: Rect) -> Scene<'static> {
    let (playout, game) = (view.playout, view.playout.game());
    let rule = view.visibility.allow(|| Rule::Play);
    let (pieces, reaches_end) = scene::nearby(
        game.pieces_before(focus),
        game.pieces_from(focus),
        rule,
        area,
    );
    Scene {
        name: playout.name.clone(),
        position: Position {
            cells: playout.cells,
            piece_count: game.piece_count(),
            pieces,
            reaches_end,
            focus,
        },
        caption: (view.caption.clone(), Style::new()),
        sum: rule.map(|rule| Sum {
            rule,
            value: game.nim_sum(),
            mover: game.mover(),
        }),
        arrows: Vec::new(),
        most_arrows: 2,
        progress: None,
        edited: None,
        what_if: None,
        against_formula: None,
    }
}

/// With the chosen slide, and the answer that beats it.
fn at_rest(view: &GameView, area: Rect) -> Scene<'static> {
    let (playout, game) = (view.playout, view.playout.game());
    let mut scene = scene_around(
        view,
        view.slide
            .map_or(playout.last_landing(), |slide| slide.cell),
        area,
    );
    let Some(slide) = view.slide else {
        return scene;
    };
    scene.arrows.extend(playout.shift(slide).map(|shift| Arrow {
        player: game.mover(),
        noun: view.visibility.allow(|| "slide").unwrap_or("choice"),
        shift,
        sum: game.nim_sum_after(slide).unwrap_or_default(),
    }));
    let answer = view.visibility.allow(|| playout.answer_to(slide)).flatten();
    scene.arrows.extend(answer.map(|shift| Arrow {
        player: game.mover().opponent(),
        noun: "answer",
        shift,
        sum: 0,
    }));
    scene
}

/// The board before the slide that is under way, with its pieces on their way.
fn in_motion(view: &GameView, area: Rect) -> Option<Scene<'static>> {
    let (turns, moment) = (view.playout.turns(), view.moment?);
    let finished = turns.len().checked_sub(moment.unfinished)?;
    let shift = turns.get(finished)?.shift;
    let mut scene = scene_around(view, shift.landing(), area);
    for turn in turns[finished..].iter().rev() {
        scene.position = scene.position.with_cells(|cell| turn.shift.undone(cell));
    }
    scene.position.focus = shift.slide.cell;
    scene.progress = Some(moment.progress);
    scene.caption.0.clear();
    scene.arrows.push(Arrow {
        player: Player::after(finished),
        noun: "slide",
        shift,
        sum: 0,
    });
    Some(scene)
}

fn verdict(view: &GameView, screen: &Screen) -> Line<'static> {
    let game = view.playout.game();
    let left = view.slide.and_then(|slide| game.nim_sum_after(slide).ok());
    let winner = match left {
        None => game.winner(),
        Some(0) => game.mover(),
        Some(_) => game.mover().opponent(),
    };
    match view.visibility {
        _ if game.is_over() => screen.name(winner) + " has won".bold(),
        Visibility::Shown => screen.faint("after this: ") + screen.name(winner) + " wins".bold(),
        Visibility::Hidden => screen.faint("answers hidden").into(),
    }
}
