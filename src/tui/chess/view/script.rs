//! The screen of the script: the goal or a comment, the board, the reason in words, and under them the sum and the
//! operations. While an edit is typed, all of these show its result. The board marks only the gaps that count in play.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{self, Board, Cell, Operation, Rule, Timeline};

use super::board::BoardPicture;
use super::geometry::{Geometry, Room, draw_caption, draw_centered, wins};
use super::part::BoardPart;
use super::why::{Why, why_alice_loses};
use super::{both_sums, lists, sum};
use crate::phrases::chess::{from_to, grouped};
use crate::tui::chess::hue;
use crate::tui::chess::playout::Shift;
use crate::tui::chess::state::ChessGame;
use crate::tui::game::{Disclosure, Game, LONGEST_COMMENT, Overlay};
use crate::tui::ui::screen::{Screen, row, rows};
use crate::tui::ui::theme::Theme;

/// Which rules the screen speaks of.
#[derive(Clone, Copy, PartialEq)]
enum Account {
    /// The script is played out, and the formula is never mentioned.
    Play,
    /// The formula takes just the gaps that decide the game.
    SameGaps,
    /// It names the right winner, but from other gaps.
    OtherGaps,
    /// It names the wrong winner.
    WrongWinner,
}

impl Account {
    fn of(rule: Rule, board: &Board, part: &BoardPart) -> Account {
        let [formula, play] = Rule::BOTH.map(|rule| board.nim_sum(rule));
        match rule {
            Rule::Play => Account::Play,
            _ if (formula == 0) != (play == 0) => Account::WrongWinner,
            _ if formula != play || part.has_other_gaps() => Account::OtherGaps,
            _ => Account::SameGaps,
        }
    }
}

pub fn draw(game: &ChessGame, overlay: &Overlay, page: Geometry, screen: &mut Screen) {
    let Some(board) = game.timeline().map(Timeline::board) else {
        let place = rows(page.area, page.caption_rows.into(), usize::MAX);
        screen.line(row(place, 2), screen.faint("Working…"));
        return;
    };
    let mut part = BoardPart::of_board(board, game.focus());
    let is_shown = overlay.disclosure == Disclosure::Everything;
    let account = is_shown.then(|| Account::of(game.rule(), board, &part));
    if is_shown {
        part.mark(board.nim_sum(Rule::Play));
    }
    // The row under the board has the last edit if there is one, and otherwise the winning slide.
    let win = (is_shown && part.is_whole())
        .then(|| winning_shift(board))
        .flatten();
    let arrow = win.filter(|_| game.shown().operation().is_none());
    let picture = BoardPicture::new(part, arrow, page);
    let height = picture.height();
    let after_rows = u16::from(arrow.is_some() && page.is_tall()) * (height + 1);
    let heights = [page.caption_rows, height, 1, page.word_rows(), after_rows].map(Length);
    let layout = Layout::vertical(heights.into_iter().chain([Fill(1)]));
    let [caption, board_area, note, words, after, below] = layout.areas(page.area);

    draw_top(game, &picture, page, screen, caption);
    picture.draw(screen, board_area);
    if let Some(shift) = arrow {
        screen.line(note, picture.arrow(shift, Player::Alice));
        picture
            .after(shift, None, page)
            .draw_named("after her slide", screen, after);
    }
    draw_last_edit(game, &picture, is_shown, screen, note);

    let [left, right] = page.panels(below, lists::wanted_width(game));
    if let Some(account) = account {
        let why = win.map(|shift| Why::winning(&picture.part, shift));
        screen.prose(
            words,
            &reason(account, &picture.part, why.as_ref()),
            Style::new(),
        );
        screen.verdict = Some(verdict(account, game, board, page, screen));
        let rest = match account {
            Account::Play | Account::SameGaps => {
                sum::draw(game.rule(), board, &picture.part, page, screen, left)
            }
            Account::OtherGaps | Account::WrongWinner => {
                both_sums::draw(board, &picture.part, page, screen, left)
            }
        };
        draw_why(why, page, screen, rest);
    } else if let Some(remark) = &overlay.remark {
        page.draw_remark(remark, screen, left);
    }
    match game.shown().script.last_step() {
        0 => lists::draw_slides(game, page, screen, right),
        _ => lists::draw_operations(game, page, screen, right),
    }
}

/// Alice's winning slide. It takes time in proportion to the pieces, so only a board that fits a frame is asked.
fn winning_shift(board: &Board) -> Option<Shift> {
    let game = chess::Game::new(board);
    let slide = game.winning_move()?;
    let last = game.block_end(slide).ok()?;
    Some(Shift { slide, last })
}

/// The verdict on a checked answer, or else the caption, with the sizes of a board that is folded.
fn draw_top(
    game: &ChessGame,
    picture: &BoardPicture,
    page: Geometry,
    screen: &mut Screen,
    area: Rect,
) {
    if let Some(check) = game.current_check() {
        let right = format!("The answer is right under the {} rule.", game.rule());
        let (text, style) = match &check.complaint {
            Some(complaint) => (
                complaint.lines().next().unwrap_or_default(),
                page.theme.bad(),
            ),
            None => (right.as_str(), page.theme.good()),
        };
        return draw_centered(text, style, screen, area);
    }
    // A comment is about the document's board, and would be false beside the preview of another.
    let is_previewed = game.preview.is_some() && !game.is_hidden();
    let comment = game.comment(if is_previewed { 0 } else { LONGEST_COMMENT });
    if comment.is_empty() && picture.is_folded() && page.room != Room::Narrow {
        let (part, last_row) = (&picture.part, area.rows().next_back().unwrap_or(area));
        let [cells, pieces] = [part.cells, part.piece_count as u64].map(grouped);
        let plural = if part.piece_count == 1 { "" } else { "s" };
        let sizes = screen.faint(format!("{cells} cells, {pieces} piece{plural}"));
        screen.line(last_row, sizes.into_right_aligned_line());
    }
    draw_caption(&comment, screen, area);
}

fn verdict(
    account: Account,
    game: &ChessGame,
    board: &Board,
    page: Geometry,
    screen: &Screen,
) -> Line<'static> {
    let [formula, play] = Rule::BOTH.map(|rule| board.winner(rule));
    match (account, page.room) {
        (Account::WrongWinner, Room::Narrow) => {
            screen.faint("formula ")
                + screen.name(formula)
                + screen.faint(", play ")
                + screen.name(play)
        }
        (Account::WrongWinner, _) => {
            let first = screen.faint("formula: ") + screen.name(formula);
            first + screen.faint("   real play: ") + screen.name(play)
        }
        _ if game.preview.is_some() => wins("after this edit, ", play, page, screen),
        _ => wins("", play, page, screen),
    }
}

/// Why the winner wins, in words. Only the gaps that count in play ever explain a slide.
fn reason(account: Account, part: &BoardPart, win: Option<&Why>) -> String {
    let in_play = match (win, part.nim_sum) {
        (Some(why), _) => format!(
            "Alice starts with {}. {}",
            from_to(why.shift.slide),
            why.effect()
        ),
        (None, 0) => why_alice_loses(part),
        (None, _) => "The gaps do not cancel out, so Alice has a winning slide. ↓ shows it.".into(),
    };
    match account {
        Account::WrongWinner => format!("The formula is wrong here. {in_play}"),
        _ => in_play,
    }
}

/// Points at the cell of the last operation, and says what it has done to another piece.
fn draw_last_edit(
    game: &ChessGame,
    picture: &BoardPicture,
    is_shown: bool,
    screen: &mut Screen,
    area: Rect,
) {
    let Some(operation) = game.shown().operation() else {
        return;
    };
    let word = match operation {
        Operation::Insert(_) => Span::styled("new", screen.theme.good()),
        Operation::Delete(_) => Span::styled("deleted", screen.theme.bad()),
    };
    let change = is_shown.then(|| change_of(game, operation, &picture.part, screen.theme));
    picture.point_at(operation.cell(), word, change.flatten(), screen, area);
}

/// What an operation has changed for another piece under the script's rule, if anything.
fn change_of(
    game: &ChessGame,
    operation: &Operation,
    part: &BoardPart,
    theme: Theme,
) -> Option<Line<'static>> {
    let (cell, color) = (operation.cell(), game.timeline()?.edited_color()?);
    if game.rule() == Rule::Play {
        // Each earlier piece of the color has moved by one place.
        let earlier = &part.pieces[..part.index_of(cell)];
        let changed = earlier.iter().rfind(|piece| piece.color == *color)?;
        let effect = match changed.counts(Rule::Play) {
            true => " counts now",
            false => " no longer counts",
        };
        return Some(Span::raw("the gap of ") + hue::piece(changed, theme) + Span::raw(effect));
    }
    // The next piece has a new neighbor.
    let next = part.piece_from(Cell(cell.0 + 1))?;
    let old_neighbor = match operation {
        Operation::Insert(_) => part.color_before(cell),
        Operation::Delete(_) => Some(color),
    };
    let was_independent = old_neighbor.is_none_or(|other| *other == next.color);
    let words = match (was_independent, next.independent) {
        (false, true) => "the formula now takes ",
        (true, false) => "the formula now skips ",
        _ => return None,
    };
    Some(Span::raw(words) + hue::piece(next, theme))
}

/// A large page also has a picture of why the winning slide wins.
fn draw_why(why: Option<Why>, page: Geometry, screen: &mut Screen, area: Rect) {
    const ROWS_FOR_WHY: u16 = 7;
    if let Some(why) = why.filter(|_| page.room == Room::Large && area.height >= ROWS_FOR_WHY) {
        let title = format!("Why sliding {} wins", from_to(why.shift.slide));
        let area = page.heading(screen, rows(area, 1, usize::MAX), title);
        let beside = why.draw_picture(screen, area);
        screen.prose(beside, &why.words(), Style::new());
    }
}
