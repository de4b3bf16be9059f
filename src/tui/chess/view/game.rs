//! The screen of a game: playing, reviewing or watching.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ringnim::chess::{Game, Rule, Slide};

use super::notes::Notes;
use super::page::{Page, USUAL_HEIGHT};
use super::scene::{Answers, Event, Nearby, Position, Tally, Value};
use super::{Screen, moves};
use crate::phrases::chess as phrases;
use crate::tui::chess::desk::Visibility;
use crate::tui::chess::game::{Bout, Chooser};
use crate::tui::ui::shell::Shell;

pub struct GameScene<'a> {
    pub bout: &'a Bout,
    pub visibility: Visibility,
    /// The slide to draw, and to preview in the table.
    pub slide: Option<Slide>,
    /// There is one while the user chooses.
    pub chooser: Option<&'a Chooser>,
    /// What is going on, in a sentence or two.
    pub situation: String,
}

/// Returns the verdict for the header.
pub fn draw_game(
    scene: &GameScene,
    screen: &mut Screen,
    area: Rect,
    shell: &Shell,
) -> Line<'static> {
    let (bout, game) = (scene.bout, scene.bout.game());
    let focus = scene.slide.map_or(bout.last_landing(), |slide| slide.cell);
    let nearby = Nearby::gather(game.pieces_before(focus), game.pieces_from(focus), area);
    let chosen = scene.slide.and_then(|slide| {
        Some(Event::Chosen {
            slide,
            block_end: game.block_end(slide).ok()?,
        })
    });
    let position = Position {
        name: bout.name.clone(),
        cells: bout.cells,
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
    let page = Page {
        position: &position,
        rule: Rule::Play,
        answers: answers.as_ref(),
        notes: notes(scene, screen, area, shell),
        list: moves::needs(bout),
    };
    let places = page.draw(screen, area);
    moves::draw(screen, places.list, bout.turns(), answers.as_ref());
    if let Some(chooser) = scene.chooser {
        draw_choice(screen, places.prompt, chooser);
    }
    match scene.visibility.allow(|| game.winner()) {
        Some(winner) if game.is_over() => Line::from(vec![screen.name(winner), " has won".bold()]),
        Some(winner) => Line::from(vec![screen.name(winner), " can force a win".bold()]),
        None => screen.faint("answers hidden").into(),
    }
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

fn notes(scene: &GameScene, screen: &Screen, area: Rect, shell: &Shell) -> Notes {
    let mut notes = Notes::new(shell, screen.theme);
    if let Some(chooser) = scene.chooser {
        if let (Err(reason), true) = (chooser.confirmed(scene.bout), notes.is_empty()) {
            notes.add(&reason, screen.theme.faint());
        }
        if let Some(advice) = &chooser.advice {
            notes.add(advice, Style::new());
        }
    }
    // On a low terminal, the rows are better spent on the pieces.
    if notes.is_empty() || usize::from(area.height) >= USUAL_HEIGHT {
        notes.add(&scene.situation, Style::new());
    }
    notes
}

/// The line that is being typed, or else the chosen slide in words.
fn draw_choice(screen: &mut Screen, area: Rect, chooser: &Chooser) {
    if chooser.is_typing() {
        return chooser.line.draw(screen, area, "");
    }
    let words = format!("Enter slides {}.", phrases::slide(chooser.slide));
    screen.prose(area, &words, screen.theme.key());
}
