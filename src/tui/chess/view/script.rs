//! The screen of the script. While an operation is typed, every panel of the board shows its result.

use ratatui_core::layout::Rect;
use ratatui_core::style::{Style, Stylize};
use ratatui_core::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{Board, Cell, Color, Layout, Operation, Piece, Rule, Timeline};
use ringnim::text::{counted, printable};

use super::notes::{self, Notes};
use super::operations::{self, Winners};
use super::page::{self, List, Page, Places, USUAL_HEIGHT};
use super::scene::{Answers, Event, Nearby, Position, ScriptAnswers, Tally, Value};
use super::{Screen, board, chip, guide, strip};
use crate::phrases::chess::{self as phrases, capitalized};
use crate::tui::chess::command::{self, Command, Unread};
use crate::tui::chess::desk::{Desk, Visibility};
use crate::tui::chess::work::{Expected, Work};
use crate::tui::ui::screen::{row, rows};
use crate::tui::ui::shell::Shell;
use crate::tui::ui::theme::Theme;

/// The most what-if rows.
const MOST_COLORS: usize = 3;
/// From this width on, the header has room for the verdict in full.
const WIDE: u16 = 60;

/// What Enter would do with the line in the prompt.
enum Outlook {
    Nothing,
    Edit(Operation),
    Remark(String),
    Refusal(String),
}

/// All that the panels of the board need besides the board itself, which a preview only lends.
struct Sheet {
    name: String,
    rule: Rule,
    visibility: Visibility,
    focus: Cell,
    event: Event,
    color: Color,
    notes: Notes,
    /// Whether to say what a move is.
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
    let outlook = outlook(desk);
    let notes = notes(desk, &outlook, shell, screen.theme);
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
        if let Some(sentence) =
            script.and_then(|script| notes::disagreement(board, &position, script.other_tally))
        {
            self.notes.add(&sentence, Style::new());
        }
        if self.introduces {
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

fn outlook(desk: &Desk) -> Outlook {
    let line = desk.prompt.text();
    if line.trim().is_empty() {
        return Outlook::Nothing;
    }
    let reminder = command::reminder(line).map(Outlook::Remark);
    match command::read(line, desk.work(), desk.timeline().map(Timeline::board)) {
        Ok(Command::Apply(operation)) => Outlook::Edit(operation),
        Ok(Command::AddPiece(piece)) => Outlook::Edit(Operation::Insert(piece)),
        Ok(Command::Start(script, promise)) => {
            let (cells, pieces) = (
                counted(script.cells(), "cell"),
                counted(promise.pieces, "piece"),
            );
            Outlook::Remark(match (promise.pieces, script.layout()) {
                (0, _) => format!("Enter starts an empty board of {cells}."),
                (_, Layout::Contest) => format!(
                    "Enter starts a script of {cells} and {pieces} in the contest layout. The usual header is N M Q."
                ),
                _ => format!("Enter starts a script of {cells}, and then asks for its {pieces}."),
            })
        }
        Ok(Command::Quit) => Outlook::Remark("Enter quits.".to_owned()),
        Ok(_) | Err(Unread::NeedsBoard) => reminder.unwrap_or(Outlook::Nothing),
        // A word that is still being typed is no mistake yet.
        Err(Unread::Refused(reason)) => reminder
            .filter(|_| !command::is_operation(line))
            .unwrap_or(Outlook::Refusal(reason)),
    }
}

fn notes(desk: &Desk, outlook: &Outlook, shell: &Shell, theme: Theme) -> Notes {
    let (mut notes, work) = (Notes::new(shell, theme), desk.work());
    match outlook {
        Outlook::Nothing => {}
        Outlook::Edit(operation) => {
            notes.add(&preview_remark(operation, work), theme.key());
            return notes;
        }
        Outlook::Remark(text) | Outlook::Refusal(text) if notes.is_empty() => {
            notes.add(text, theme.faint())
        }
        Outlook::Remark(_) | Outlook::Refusal(_) => {}
    }
    match desk.check().map(|check| &check.fault) {
        Some(Some(fault)) => {
            let explanation = fault.to_string();
            notes.add(
                &capitalized(explanation.lines().next().unwrap_or_default()),
                theme.warning(),
            );
        }
        Some(None) => notes.add(
            &format!("The answer is right under the {} rule.", work.rule),
            Style::new(),
        ),
        None => {}
    }
    let comments = work.revision.comments(work.step);
    let title = work.revision.opened().title().filter(|_| work.step == 0);
    let words: Vec<&str> = title.into_iter().chain(comments).collect();
    if !words.is_empty() {
        notes.add(
            &format!("# {}", printable(&words.join(" "))),
            Style::new().italic(),
        );
    }
    notes
}

fn preview_remark(operation: &Operation, work: &Work) -> String {
    let action = match operation {
        Operation::Insert(Piece { cell, color }) => {
            format!("inserts {} on cell {cell}", chip::label(color))
        }
        Operation::Delete(cell) => format!("deletes the piece on cell {cell}"),
    };
    match work.revision.last_step() - work.step {
        0 => format!("Preview: Enter {action}."),
        later => format!(
            "Preview: Enter {action}, in place of {}.",
            counted(later, "later operation")
        ),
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
    let operation = if area.width >= WIDE {
        "1 CELL COLOR to insert, or 2 CELL to delete"
    } else {
        "1 CELL COLOR, or 2 CELL"
    };
    let suggestion = match desk.work().expected() {
        _ if !line.is_empty() => command::completion(line).to_owned(),
        Expected::Piece { number, of } => format!(" piece {number} of {of}: CELL COLOR"),
        Expected::Count => " the number of operations".to_owned(),
        Expected::Operation { number, of } => format!(" operation {number} of {of}: {operation}"),
        Expected::Anything => format!(" type {operation}"),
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
