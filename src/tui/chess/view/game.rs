//! The screen of a board that is played out.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ringnim::chess::{Game, Rule, Slide};

use super::layout::{Page, USUAL_HEIGHT};
use super::notes::Notes;
use super::scene::{Answers, Event, Nearby, Position, Tally, Value};
use super::{moves, page};
use crate::phrases::chess as phrases;
use crate::tui::chess::playout::Playout;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::visibility::Visibility;

pub struct GameScene<'a> {
    pub playout: &'a Playout,
    pub visibility: Visibility,
    /// The slide to draw, and to preview in the table.
    pub slide: Option<Slide>,
    /// What is going on, in a sentence or two.
    pub remark: String,
}

pub fn draw(scene: &GameScene, screen: &mut Screen, area: Rect) {
    let (playout, game) = (scene.playout, scene.playout.game());
    let focus = scene
        .slide
        .map_or(playout.last_landing(), |slide| slide.cell);
    let nearby = Nearby::gather(game.pieces_before(focus), game.pieces_from(focus), area);
    let chosen = scene.slide.and_then(|slide| {
        Some(Event::Chosen {
            slide,
            block_end: game.block_end(slide).ok()?,
        })
    });
    let position = Position {
        name: playout.name.clone(),
        cells: playout.cells,
        piece_count: game.piece_count(),
        pieces: nearby.placed(),
        reaches_end: nearby.reaches_end,
        focus,
        event: chosen.unwrap_or(Event::Nothing),
    };
    let answers = scene.visibility.allow(|| Answers {
        tally: tally(game, scene.slide, &nearby),
        script: None,
    });
    let mut notes = Notes::new(screen);
    // On a low terminal, the rows are better spent on the pieces.
    if notes.is_empty() || usize::from(area.height) >= USUAL_HEIGHT {
        notes.add(&scene.remark, Style::new());
    }
    if let (Some(question), Visibility::Hidden) = (&playout.question, scene.visibility) {
        notes.add_comment(question);
    }
    let page = Page {
        position: &position,
        rule: Rule::Play,
        answers: answers.as_ref(),
        notes,
        list: moves::needs(playout),
    };
    let places = page::draw(&page, screen, area);
    moves::draw(screen, places.list, playout.turns(), answers.as_ref());
    if let Some(slide) = scene.slide {
        let words = format!("Enter slides {}.", phrases::slide(slide));
        screen.prose(places.prompt, &words, screen.theme.key());
    }
    let winner = screen.name(game.winner());
    screen.verdict = match scene.visibility {
        _ if game.is_over() => winner + " has won".bold(),
        Visibility::Shown => winner + " can force a win".bold(),
        Visibility::Hidden => screen.faint("answers hidden").into(),
    };
}

fn tally<'a>(game: &Game, slide: Option<Slide>, nearby: &'a Nearby) -> Tally<'a> {
    let (after, mover) = match slide.and_then(|slide| game.nim_sum_after(slide).ok()) {
        Some(after) => (after, game.mover().opponent()),
        None => (game.nim_sum(), game.mover()),
    };
    Tally {
        rule: Rule::Play,
        standings: &nearby.standings,
        nim_sum: Value {
            now: game.nim_sum(),
            after,
        },
        mover,
    }
}
