//! The screen of the script. While an operation is typed, every panel of the board shows its result.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{Board, Cell, Color, Operation, Piece, Rule, Timeline};

use super::notes::Notes;
use super::operations::{self, Winners};
use super::page::{self, List, Page, Places, TALL, USUAL_HEIGHT};
use super::remarks::{self, Outlook};
use super::scene::{Answers, Event, Nearby, Position, ScriptAnswers, Tally, Value};
use super::{Screen, board, disagreement, guide, strip};
use crate::phrases::chess as phrases;
use crate::tui::chess::command;
use crate::tui::chess::desk::{Desk, Visibility};
use crate::tui::chess::work::{Expected, Work};
use crate::tui::ui::screen::{row, rows};
use crate::tui::ui::shell::Shell;

/// The most what-if rows.
const MOST_COLORS: usize = 3;
/// From this width on, the header has room for the verdict in full.
const WIDE: u16 = 60;
/// From this width on, the prompt has room for both ways to write an operation.
const WIDE_PROMPT: u16 = 76;
/// From this width on, a tall terminal has room for the lesson on moves.
const VERY_WIDE: u16 = 140;

/// All that the panels of the board need besides the board itself, which a preview only lends.
struct Sheet {
    name: String,
    rule: Rule,
    visibility: Visibility,
    focus: Cell,
    event: Event,
    color: Color,
    notes: Notes,
    /// Whether the notes have room to explain the game to a newcomer.
    introduces: bool,
    list: List,
}

/// Returns the verdict for the header.
pub fn draw_script(
    desk: &mut Desk,
    screen: &mut Screen,
    area: Rect,
    shell: &Shell,
) -> Line<'static> {
    let outlook = remarks::outlook(desk);
    let notes = remarks::notes(desk, &outlook, shell, screen.theme);
    let preview = match outlook {
        Outlook::Edit(operation) => Some(operation),
        Outlook::Nothing | Outlook::Remark(_) | Outlook::Refusal(_) => None,
    };
    let Some(timeline) = desk.timeline() else {
        return draw_busy(desk, screen, area, &notes);
    };
    let sheet = Sheet::new(desk, timeline, preview.as_ref(), notes, area);
    let draw = |board: &Board| sheet.draw(board, screen, area);
    let drawn = desk
        .follower
        .timeline_mut()
        .and_then(|timeline| match &preview {
            Some(operation) => timeline.preview(operation, draw).ok(),
            None => Some(draw(timeline.board())),
        });
    let Some((places, winner)) = drawn else {
        return Line::default();
    };
    draw_places(desk, screen, &places);
    verdict(winner, desk.work().rule, preview.is_some(), screen, area)
}

impl Sheet {
    fn new(
        desk: &Desk,
        timeline: &Timeline,
        preview: Option<&Operation>,
        notes: Notes,
        area: Rect,
    ) -> Sheet {
        let (work, height) = (desk.work(), usize::from(area.height));
        let name = match preview {
            Some(_) => format!("Preview of {}", desk.workspace.title()),
            None => desk.workspace.title(),
        };
        let color = match preview {
            Some(Operation::Insert(piece)) => piece.color.clone(),
            Some(Operation::Delete(_)) | None => desk.color(),
        };
        Sheet {
            name,
            rule: work.rule,
            visibility: desk.visibility,
            focus: preview.map_or(desk.focus, Operation::cell),
            event: event(work, timeline, preview),
            color,
            introduces: work.step == 0 && notes.is_empty() && height >= USUAL_HEIGHT,
            notes,
            list: operations::needs(work, desk.check().is_some(), height),
        }
    }

    /// Returns what is left to draw, and the winner unless that is hidden.
    fn draw(mut self, board: &Board, screen: &mut Screen, area: Rect) -> (Places, Option<Player>) {
        let nearby = Nearby::gather(
            board.pieces_before(self.focus),
            board.pieces_from(self.focus),
            area,
        );
        let position = Position {
            name: self.name,
            cells: board.cells(),
            piece_count: board.piece_count(),
            pieces: nearby.placed(),
            reaches_end: nearby.reaches_end,
            focus: self.focus,
            event: self.event,
        };
        let answers = self
            .visibility
            .allow(|| answers(board, &nearby, self.rule, self.color));
        let script = answers.as_ref().and_then(|answers| answers.script.as_ref());
        if let Some(script) = script
            && let Some(sentence) = disagreement::sentence(board, &position, script.other_tally)
        {
            // A narrow terminal has room for the claim, but not for the evidence after the colon.
            let claim = sentence.split_once(':').filter(|_| area.width < WIDE);
            if self.introduces && self.rule == Rule::Formula && claim.is_none() {
                let winner = board.winner(Rule::Formula);
                let caveat =
                    format!("The problem's formula says {winner}, but it is not always right.");
                self.notes.add(&caveat, Style::new());
            }
            let note = claim.map_or(sentence.clone(), |(claim, _)| format!("{claim}."));
            self.notes.add(&note, Style::new());
        }
        let has_lesson = usize::from(area.height) >= TALL && area.width >= VERY_WIDE;
        if self.introduces && !has_lesson {
            self.notes.add(phrases::MOVE, screen.theme.faint());
        }
        let page = Page {
            position: &position,
            rule: self.rule,
            answers: answers.as_ref(),
            notes: self.notes,
            list: self.list,
        };
        (
            page.draw(screen, area),
            script.map(|script| script.board.winner(self.rule)),
        )
    }
}

fn answers<'a>(board: &'a Board, nearby: &'a Nearby, rule: Rule, color: Color) -> Answers<'a> {
    let tally = |rule: Rule| Tally {
        rule,
        standings: &nearby.standings,
        nim_sum: Value::steady(board.nim_sum(rule)),
        mover: Player::Alice,
    };
    let mut colors = vec![color];
    for piece in &nearby.standings {
        if colors.len() < MOST_COLORS && !colors.contains(&piece.color) {
            colors.push(piece.color.clone());
        }
    }
    Answers {
        tally: tally(rule),
        script: Some(ScriptAnswers {
            other_tally: tally(rule.other()),
            board,
            colors,
        }),
    }
}

/// The previewed operation, or else the one that led to this step.
fn event(work: &Work, timeline: &Timeline, preview: Option<&Operation>) -> Event {
    match (
        preview,
        work.revision.operation(work.step),
        timeline.inverse(),
    ) {
        (Some(Operation::Insert(piece)), ..) | (None, Some(Operation::Insert(piece)), _) => {
            Event::Inserted(piece.clone())
        }
        (Some(&Operation::Delete(cell)), ..) => {
            let color = timeline.board().color_at(cell).cloned();
            color.map_or(Event::Nothing, |color| {
                Event::Deleted(Piece { cell, color })
            })
        }
        (None, _, Some(Operation::Insert(piece))) => Event::Deleted(piece.clone()),
        (None, ..) => Event::Nothing,
    }
}

fn draw_places(desk: &Desk, screen: &mut Screen, places: &Places) {
    let work = desk.work();
    let timeline = desk.visibility.allow(|| desk.timeline()).flatten();
    let winners = timeline.map(|timeline| Winners {
        timeline,
        rule: work.rule,
        check: desk.check(),
    });
    operations::draw(screen, places.list, work, winners);
    guide::draw_things_to_type(screen, places.below_list);
    strip::draw(screen, places.strip, work, winners, !places.list.is_empty());
    draw_prompt(desk, screen, places.prompt);
}

fn draw_prompt(desk: &Desk, screen: &mut Screen, area: Rect) {
    let line = desk.prompt.text();
    let examples = if area.width >= WIDE_PROMPT {
        r#""insert 4 red" or "delete 5" (the problem writes 1 4 red and 2 5)"#
    } else {
        r#""insert 4 red" or "delete 5""#
    };
    let suggestion = match desk.work().expected() {
        _ if !line.is_empty() => command::completion(line).to_owned(),
        Expected::Piece { number, of } => format!(" piece {number} of {of}: CELL COLOR"),
        Expected::Count => " the number of operations".to_owned(),
        Expected::Operation { number, of } => {
            format!(" operation {number} of {of}: 1 4 red inserts, and 2 5 deletes")
        }
        Expected::Anything => format!(" type {examples}"),
    };
    desk.prompt.draw(screen, area, &suggestion);
}

/// While a job has the board: its progress, and the operations around the step that it is going to.
fn draw_busy(desk: &Desk, screen: &mut Screen, area: Rect, notes: &Notes) -> Line<'static> {
    let (panels, prompt) = page::draw_notes(screen, area, notes);
    let inside = screen.panel(rows(panels, 0, board::HEIGHT), &desk.workspace.title());
    let progress = screen.theme.progress("Working", desk.follower.progress());
    screen.line(row(inside, 1), Line::from(progress).centered());
    operations::draw(
        screen,
        rows(panels, board::HEIGHT, usize::MAX),
        desk.work(),
        None,
    );
    draw_prompt(desk, screen, prompt);
    Line::default()
}

fn verdict(
    winner: Option<Player>,
    rule: Rule,
    is_preview: bool,
    screen: &Screen,
    area: Rect,
) -> Line<'static> {
    let Some(winner) = winner else {
        return screen.faint("answers hidden").into();
    };
    let preview = Span::styled(
        if is_preview { "preview: " } else { "" },
        screen.theme.key(),
    );
    let claim = match (area.width >= WIDE, is_preview) {
        (true, _) => format!(" wins {}", phrases::under(rule)),
        (false, true) => " wins".to_owned(),
        (false, false) => format!(" wins ({rule})"),
    };
    Line::from(vec![preview, screen.name(winner), claim.bold()])
}
