//! The screen of the script. While an operation is typed, every panel of the board shows its result.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{Board, Color, Operation, Rule, Timeline};

use super::layout::{Page, TALL, USUAL_HEIGHT};
use super::notes::Notes;
use super::operations::{self, Winners};
use super::page::{self, Places};
use super::remarks::{self, Outlook};
use super::scene::{Answers, Event, Nearby, Position, ScriptAnswers, Tally, Value};
use super::{board, disagreement, strip};
use crate::phrases::chess as phrases;
use crate::tui::chess::state::TabState;

use crate::tui::chess::work::Expected;
use crate::tui::ui::prompt::Prompt;
use crate::tui::ui::screen::{Screen, row, rows};

/// The most what-if rows.
const MOST_COLORS: usize = 3;
/// From this width on, the header has room for the verdict in full.
const WIDE: u16 = 60;
/// From this width on, the prompt has room for both ways to write an operation.
const WIDE_PROMPT: u16 = 76;
/// From this width on, a tall terminal has room for the lesson on moves.
const VERY_WIDE: u16 = 140;

/// There is a prompt while a line is typed.
pub fn draw(
    state: &TabState,
    prompt: Option<&Prompt>,
    outlook: &Outlook,
    screen: &mut Screen,
    area: Rect,
) {
    let notes = remarks::notes(state, outlook, screen);
    let prompt_area = match state.timeline() {
        Some(timeline) => {
            let places = draw_board(state, timeline, outlook, notes, screen, area);
            draw_operations(state, timeline, screen, &places);
            places.prompt
        }
        None => draw_busy(state, &notes, screen, area),
    };
    match prompt {
        Some(prompt) => prompt.render(">", screen, prompt_area),
        None => draw_invitation(state.work().expected(), screen, prompt_area),
    }
}

/// Draws the board, the table and the notes, gives the header its verdict, and returns what is left to draw.
fn draw_board(
    state: &TabState,
    timeline: &Timeline,
    outlook: &Outlook,
    mut notes: Notes,
    screen: &mut Screen,
    area: Rect,
) -> Places {
    let (work, board, visibility) = (state.work(), timeline.board(), state.document.visibility());
    let (mut name, mut focus, mut color) = (
        state.document.heading(visibility),
        work.focus(),
        state.color(),
    );
    let mut event = event_of(work.operation(), timeline.inverse());
    if let Outlook::Edit(operation, inverse) = outlook {
        (name, focus) = (format!("Preview of {name}"), operation.cell());
        event = event_of(Some(operation), Some(inverse));
        if let Operation::Insert(piece) = operation {
            color = piece.color.clone();
        }
    }
    let nearby = Nearby::gather(board.pieces_before(focus), board.pieces_from(focus), area);
    let position = Position {
        name,
        cells: board.cells(),
        piece_count: board.piece_count(),
        pieces: nearby.placed(),
        reaches_end: nearby.reaches_end,
        focus,
        event,
    };
    let answers = visibility.allow(|| answers(board, &nearby, work.rule, color));
    add_explanations(
        &mut notes,
        work.step,
        &position,
        answers.as_ref(),
        screen,
        area,
    );
    let is_preview = matches!(outlook, Outlook::Edit(..));
    let winner = visibility.allow(|| board.winner(work.rule));
    screen.verdict = verdict(winner, work.rule, is_preview, screen, area);
    let page = Page {
        position: &position,
        rule: work.rule,
        answers: answers.as_ref(),
        notes,
        list: operations::needs(work, state.check_in_sight().is_some(), area.height.into()),
    };
    page::draw(&page, screen, area)
}

/// Adds a disagreement of the rules, and at the start, if there is room, what a newcomer needs.
fn add_explanations(
    notes: &mut Notes,
    step: usize,
    position: &Position,
    answers: Option<&Answers>,
    screen: &Screen,
    area: Rect,
) {
    let introduces = step == 0 && notes.is_empty() && usize::from(area.height) >= USUAL_HEIGHT;
    if let Some(script) = answers.and_then(|answers| answers.script.as_ref())
        && let Some(sentence) = disagreement::sentence(script.board, position, script.other_tally)
    {
        // A narrow terminal has room for the claim, but not for the evidence after the colon.
        let claim = sentence.split_once(':').filter(|_| area.width < WIDE);
        if introduces && script.other_tally.rule == Rule::Play && claim.is_none() {
            let winner = script.board.winner(Rule::Formula);
            let caveat =
                format!("The problem's formula says {winner}, but it is not always right.");
            notes.add(&caveat, Style::new());
        }
        let note = claim.map_or(sentence.clone(), |(claim, _)| format!("{claim}."));
        notes.add(&note, Style::new());
    }
    let has_lesson = usize::from(area.height) >= TALL && area.width >= VERY_WIDE;
    if introduces && !has_lesson {
        notes.add(phrases::MOVE, screen.theme.faint());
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

/// Only the inverse of a delete knows the piece's color.
fn event_of(operation: Option<&Operation>, inverse: Option<&Operation>) -> Event {
    match (operation, inverse) {
        (Some(Operation::Insert(piece)), _) => Event::Inserted(piece.clone()),
        (_, Some(Operation::Insert(piece))) => Event::Deleted(piece.clone()),
        _ => Event::Nothing,
    }
}

fn draw_operations(state: &TabState, timeline: &Timeline, screen: &mut Screen, places: &Places) {
    let work = state.work();
    let winners = state.document.visibility().allow(|| Winners {
        timeline,
        rule: work.rule,
        check: state.check_in_sight().map(AsRef::as_ref),
    });
    operations::draw(screen, places.list, work, winners);
    strip::draw(screen, places.strip, work, winners, !places.list.is_empty());
}

/// What stands in place of the prompt until a line is begun.
fn draw_invitation(expected: Expected, screen: &mut Screen, area: Rect) {
    let invitation = match expected {
        Expected::Piece { number, of } => format!("piece {number} of {of}: CELL COLOR"),
        Expected::Count => "the number of operations".to_owned(),
        Expected::Operation { number, of } => {
            format!("operation {number} of {of}: 1 4 red inserts, and 2 5 deletes")
        }
        Expected::Anything if area.width >= WIDE_PROMPT => {
            r#"type "insert 4 red" or "delete 5" (the problem writes 1 4 red and 2 5)"#.to_owned()
        }
        Expected::Anything => r#"type "insert 4 red" or "delete 5""#.to_owned(),
    };
    let sign = Span::styled(">  ", screen.theme.key());
    screen.line(area, sign + screen.faint(invitation));
}

/// While a job has the board: the operations around the step that it is going to. Returns the prompt's area.
fn draw_busy(state: &TabState, notes: &Notes, screen: &mut Screen, area: Rect) -> Rect {
    let (panels, prompt) = page::draw_notes(screen, area, notes);
    let title = state.document.heading(state.document.visibility());
    let inside = screen.panel(rows(panels, 0, board::HEIGHT), &title);
    screen.line(
        row(inside, 1),
        Line::from(screen.faint("Working…")).centered(),
    );
    let below = rows(panels, board::HEIGHT, usize::MAX);
    operations::draw(screen, below, state.work(), None);
    prompt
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
