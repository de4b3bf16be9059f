//! The screen of the script. While an operation is typed, the board, the sum and the verdict show its result.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{Operation, Rule, Timeline};
use ringnim::text::printable;

use super::operations::{self, Winners};
use super::scene::{self, Arrow, Position, Scene, Sum};
use super::{board, page, sum};
use crate::phrases::{capitalized, chess as phrases};
use crate::tui::chess::outlook::Outlook;
use crate::tui::chess::state::TabState;
use crate::tui::chess::work::Expected;
use crate::tui::document::AnyDocument;
use crate::tui::document::LONGEST_COMMENT;
use crate::tui::ui::prompt::Prompt;
use crate::tui::ui::screen::{Screen, padded};
use crate::tui::ui::theme::Theme;

/// From this width on, the header has room for the verdict in full.
const WIDE: u16 = 60;

/// There is a prompt while a line is typed.
pub fn draw(
    state: &TabState,
    prompt: Option<&Prompt>,
    outlook: &Outlook,
    screen: &mut Screen,
    area: Rect,
) {
    let [panels, prompt_area] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let (work, check) = (state.work(), state.check_in_sight().map(AsRef::as_ref));
    let [board_area, sum_area, list_area] =
        page::split(panels, operations::width(work, check.is_some()));
    // A notice would cover the prompt, or the line that is asked for.
    let notice = screen
        .notice
        .take_if(|_| prompt.is_some() || work.expected() != Expected::Anything);
    let caption = match notice {
        Some(notice) => (notice.text().to_owned(), notice.style(screen.theme)),
        None => caption(state, outlook, screen.theme),
    };
    match state.timeline() {
        Some(timeline) => {
            let mut scene = scene(state, timeline, outlook, caption, area);
            if list_area.is_empty() {
                scene.name = format!(
                    "{}, step {} of {}",
                    scene.name,
                    work.step,
                    work.revision.last_step()
                );
            }
            board::draw(&scene, screen, board_area);
            sum::draw(&scene, screen, sum_area);
            screen.verdict = verdict(&scene, outlook.preview().is_some(), screen, area);
        }
        None => {
            let inside = screen.panel(
                board_area,
                &state.document.heading(state.document.visibility()),
            );
            screen.line(inside, screen.faint("Working…"));
        }
    }
    if !list_area.is_empty() {
        let timeline = state
            .document
            .visibility()
            .allow(|| state.timeline())
            .flatten();
        let winners = timeline.map(|timeline| Winners {
            timeline,
            rule: work.rule,
            check,
        });
        let dropped = outlook
            .preview()
            .map_or(&[][..], |preview| &preview.dropped);
        operations::draw(screen, list_area, work, winners, dropped);
    }
    match prompt {
        Some(prompt) => prompt.render(">", screen, padded(prompt_area)),
        None => draw_invitation(work.expected(), screen, padded(prompt_area)),
    }
}

fn scene<'a>(
    state: &TabState,
    timeline: &'a Timeline,
    outlook: &Outlook,
    caption: (String, Style),
    area: Rect,
) -> Scene<'a> {
    let (work, board, visibility) = (state.work(), timeline.board(), state.document.visibility());
    let previewed = outlook.preview().map(|preview| &preview.operation);
    let focus = previewed.map_or(work.focus(), Operation::cell);
    let color = match previewed {
        Some(Operation::Insert(piece)) => piece.color.clone(),
        Some(Operation::Delete(_)) | None => state.color(),
    };
    let rule = visibility.allow(|| work.rule);
    let (pieces, reaches_end) = scene::nearby(
        board.pieces_before(focus),
        board.pieces_from(focus),
        rule,
        area,
    );
    let position = Position {
        cells: board.cells(),
        piece_count: board.piece_count(),
        pieces,
        reaches_end,
        focus,
    };
    let shift = rule
        .filter(|&rule| rule == Rule::Play)
        .and_then(|rule| position.winning_shift(board.nim_sum(rule)));
    let real_winner = board.winner(Rule::Play);
    Scene {
        name: state.document.heading(visibility),
        position,
        caption,
        sum: rule.map(|rule| Sum {
            rule,
            value: board.nim_sum(rule),
            mover: Player::Alice,
        }),
        arrows: Vec::from_iter(shift.map(|shift| Arrow {
            player: Player::Alice,
            noun: "winning slide",
            shift,
            sum: 0,
        })),
        most_arrows: 1,
        progress: None,
        edited: previewed
            .or(work.operation())
            .map(|operation| match operation {
                Operation::Insert(piece) => (piece.cell, "inserted"),
                Operation::Delete(cell) => (*cell, "deleted"),
            }),
        what_if: rule.filter(|_| state.shows_what_if).map(|_| (board, color)),
        against_formula: rule
            .map(|_| real_winner)
            .filter(|&winner| winner != board.winner(Rule::Formula)),
    }
}

/// What the line in the prompt would do, or else the verdict on a checked answer, or else the author's comment.
fn caption(state: &TabState, outlook: &Outlook, theme: Theme) -> (String, Style) {
    match (outlook, state.check_in_sight().map(|check| &check.fault)) {
        (Outlook::Edit(preview), _) => (preview.remark.clone(), theme.key().not_bold()),
        (Outlook::Remark(remark), _) => (remark.clone(), theme.faint()),
        (_, Some(Some(fault))) => (
            capitalized(fault.to_string().lines().next().unwrap_or_default()),
            theme.warning(),
        ),
        (_, Some(None)) => (
            format!("The answer is right under the {} rule.", state.work().rule),
            Style::new(),
        ),
        (_, None) => {
            let comment = state
                .document
                .comment(state.document.visibility(), LONGEST_COMMENT);
            (printable(&comment.unwrap_or_default()).into(), Style::new())
        }
    }
}

/// What stands in place of the prompt until a line is begun.
fn draw_invitation(expected: Expected, screen: &mut Screen, area: Rect) {
    let invitation = match expected {
        Expected::Piece { number, of } => format!("piece {number} of {of}: CELL COLOR"),
        Expected::Count => "the number of operations".to_owned(),
        Expected::Operation { number, of } => {
            format!("operation {number} of {of}: 1 4 red inserts, and 2 5 deletes")
        }
        Expected::Anything => "type an edit: insert CELL COLOR, or delete CELL".to_owned(),
    };
    let sign = Span::styled("> ", screen.theme.key());
    screen.line(area, sign + screen.faint(invitation));
}

fn verdict(scene: &Scene, is_preview: bool, screen: &Screen, area: Rect) -> Line<'static> {
    let Some(Sum { rule, value, mover }) = scene.sum else {
        return screen.faint("answers hidden").into();
    };
    let winner = if value == 0 { mover.opponent() } else { mover };
    let preview = Span::styled(
        if is_preview { "preview: " } else { "" },
        screen.theme.key(),
    );
    let claim = match area.width {
        WIDE.. => format!(" wins {}", phrases::under(rule)),
        _ => " wins".to_owned(),
    };
    let is_wrong = scene
        .against_formula
        .is_some_and(|real_winner| real_winner != winner);
    let doubt = Span::styled(
        if is_wrong { " (wrong)" } else { "" },
        screen.theme.warning(),
    );
    Line::from(vec![preview, screen.name(winner), claim.bold(), doubt])
}
