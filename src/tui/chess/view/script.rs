//! The screen of the script: the goal or a comment, the board, and under it the sum and the operations. While a line
//! is typed, the board, the sum and the operations show its result.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{Board, Cell, Operation, Rule, Timeline};
use ringnim::text::printable;

use super::board::BoardPicture;
use super::position::Position;
use super::squares::Square;
use super::why::Why;
use super::{Page, Size, draw_goal, hue, middle_rows, operations, rule_name, sum, wins};
use crate::phrases::capitalized;
use crate::phrases::chess::{from_to, grouped, sum_heading};
use crate::tui::chess::line;
use crate::tui::chess::open_script::Expected;
use crate::tui::chess::state::TabState;
use crate::tui::document::LONGEST_COMMENT;
use crate::tui::ui::context::Notice;
use crate::tui::ui::prompt::Prompt;
use crate::tui::ui::screen::{Screen, columns, row, rows};
use crate::tui::ui::text::wrap;
use crate::tui::ui::theme::Theme;

/// While a line is typed, there is its prompt, and perhaps a remark on what Enter would do.
pub fn draw(
    state: &TabState,
    prompt: Option<&Prompt>,
    remark: Option<&Notice>,
    screen: &mut Screen,
    area: Rect,
) {
    let (shown, theme) = (state.shown(), screen.theme);
    let page = Page::new(area, shown.script.cells(), theme);
    let rule = state.visibility().allow(|| state.rule());
    let board = state.timeline().map(Timeline::board);
    let position = board.map(|board| Position::of_board(board, shown.focus(), rule));
    let picture = position.map(|position| BoardPicture::new(position, None, page));
    let pawn_rows = picture.as_ref().map_or(page.pawn_rows, |it| it.pawn_rows());
    let note_rows = page.caption_rows.min(3) + page.air();
    let heights = [page.caption_rows, pawn_rows + 2, note_rows].map(Length);
    let layout = Layout::vertical(heights.into_iter().chain([Fill(1)]));
    let [caption, board_area, note, below] = layout.areas(page.area);
    let folded = picture.as_ref().filter(|it| it.is_folded());
    let sizes = folded.filter(|_| page.size != Size::Narrow).map(sizes);
    draw_caption(state, sizes, screen, caption);

    // What concerns the line in the prompt stands under the board. At the foot, a notice could cover that line.
    let is_asking = prompt.is_some() || shown.expected() != Expected::Anything;
    let remark = screen.notice.take_if(|_| is_asking).or(remark);
    if let Some(remark) = remark {
        let place = middle_rows(note, remark.text());
        screen.prose(place, remark.text(), remark.style(theme));
    }
    let [left, mut right] = parts_below(state, page, below);
    if let Some((board, picture)) = board.zip(picture.as_ref()) {
        picture.draw(screen, board_area);
        if remark.is_none() {
            draw_note(state, picture, screen, note);
        }
        screen.verdict = rule.map(|_| verdict(state, board, screen, area));
        draw_sum(board, &picture.position, page, screen, left);
    } else {
        screen.line(row(board_area, 2), screen.faint("Working…"));
    }
    let list_rows = if page.size == Size::Narrow {
        let above_prompt = usize::from(right.height).saturating_sub(1);
        operations::draw(state, screen, rows(right, 0, above_prompt))
    } else {
        right = page.heading(screen, right, "Change the board");
        draw_list(state, picture.map_or(Vec::new(), examples), screen, right)
    };
    draw_prompt(state, prompt, screen, row(right, list_rows));
}

/// The areas for the sum, and for the list with the prompt. They stand side by side, unless the page is narrow.
fn parts_below(state: &TabState, page: Page, area: Rect) -> [Rect; 2] {
    if page.size == Size::Narrow {
        let has_steps = state.shown().script.last_step() > 0;
        let list_rows = u16::from(has_steps) * (area.height / 6).max(1);
        return Layout::vertical([Fill(1), Length(list_rows + 1)]).areas(area);
    }
    let width = operations::wanted_width(state).clamp(area.width * 2 / 5, area.width / 2);
    let layout = Layout::horizontal([Fill(1), Length(width)]);
    layout.spacing(3 + page.air()).areas(area)
}

/// The verdict on a checked answer, or else the author's comment, or else the goal and a folded board's sizes.
fn draw_caption(state: &TabState, sizes: Option<String>, screen: &mut Screen, area: Rect) {
    let comment = state.document.comment(state.visibility(), LONGEST_COMMENT);
    let right = format!("The answer is right under the {} rule.", state.rule());
    let fault = state.check_in_sight().map(|check| {
        let of_form = check.form_fault.as_ref().map(ToString::to_string);
        check.fault.as_ref().map(ToString::to_string).or(of_form)
    });
    let (text, style) = match (fault, comment) {
        (Some(None), _) => (right, screen.theme.good()),
        (Some(Some(fault)), _) => (capitalized(&fault), screen.theme.bad()),
        (None, Some(comment)) => (printable(&comment).into(), Style::new()),
        (None, None) => {
            let last_row = area.rows().next_back().unwrap_or(area);
            let sizes = screen.faint(sizes.unwrap_or_default());
            screen.line(last_row, sizes.into_right_aligned_line());
            return draw_goal(screen, area);
        }
    };
    let text = text.lines().next().unwrap_or_default();
    screen.prose(middle_rows(area, text), text, style);
}

/// Such as "1,000,000 cells, 4 pieces".
fn sizes(BoardPicture { position, .. }: &BoardPicture) -> String {
    let [cells, pieces] = [position.cells, position.piece_count as u64].map(grouped);
    let plural = if position.piece_count == 1 { "" } else { "s" };
    format!("{cells} cells, {pieces} piece{plural}")
}

fn verdict(state: &TabState, board: &Board, screen: &Screen, area: Rect) -> Line<'static> {
    /// In a narrower header, the tab's name would give way.
    const WIDE: u16 = 50;
    let is_wide = area.width >= WIDE;
    let named = |rule: Rule| screen.faint(format!(" {}: ", rule_name(rule)));
    match Rule::BOTH.map(|rule| board.winner(rule)) {
        [formula, play] if formula != play => {
            let space = Span::raw(if is_wide { " " } else { "" });
            let first = named(Rule::Formula) + screen.name(formula) + space;
            first + named(Rule::Play) + screen.name(play)
        }
        [both, _] if is_wide && state.preview.is_some() => wins("after this edit, ", both, screen),
        [both, _] => wins("", both, screen),
    }
}

/// Under the board: the what-if row, or else the last edit, or else the winning slide if the gaps in sight explain it.
fn draw_note(state: &TabState, picture: &BoardPicture, screen: &mut Screen, area: Rect) {
    let (position, theme) = (&picture.position, screen.theme);
    let what_if = position.rule.filter(|_| state.shows_what_if);
    if let Some((rule, board)) = what_if.zip(state.timeline().map(Timeline::board)) {
        let color = state.color();
        for square in &picture.squares.all {
            let Some(cell) = square.cell() else { continue };
            if let Ok(winner) = board.winner_after(&line::operation_on(cell, &color, board), rule) {
                let (name, has_room) = (winner.name(), square.width > Player::Alice.name().len());
                let name = if has_room { name } else { &name[..1] };
                let name = Line::styled(name, theme.player(winner)).centered();
                screen.line(columns(area, square.column, square.width), name);
            }
        }
        let color = hue::name(&color);
        let words = format!("The winner if you insert {color} there, or delete the piece.");
        screen.prose(rows(area, 1, usize::MAX), &words, theme.faint());
    } else if let Some(operation) = state.shown().operation() {
        let word = match operation {
            Operation::Insert(_) => Span::styled("new", theme.good()),
            Operation::Delete(_) => Span::styled("deleted", theme.bad()),
        };
        picture.point_at(operation.cell(), word, screen, area);
        let change = change_of(state, position, theme);
        picture.label(operation.cell(), change, screen, row(area, 1));
    } else if let Some(shift) = position.explained_win() {
        let verbs = [" starts, and wins by sliding ", " wins by sliding "];
        let words = verbs.map(|verb| picture.sentence(Player::Alice, verb, shift));
        screen.line(area, picture.arrow(shift, Player::Alice));
        picture.label(shift.landing(), words, screen, row(area, 1));
    }
}

/// Why the last operation has made another piece's gap begin or cease to count, if it has.
fn change_of(state: &TabState, position: &Position, theme: Theme) -> Option<Line<'static>> {
    let (operation, rule) = (state.shown().operation()?, position.rule?);
    let (cell, color) = (operation.cell(), state.timeline()?.edited_color()?);
    let changed = match rule {
        // The next piece has a new neighbor.
        Rule::Formula => {
            let next = position.piece_from(Cell(cell.0 + 1))?;
            let old_neighbor = match operation {
                Operation::Insert(_) => position.color_before(cell),
                Operation::Delete(_) => Some(color),
            };
            let was_independent = old_neighbor.is_none_or(|other| *other == next.color);
            Some(next).filter(|next| next.independent != was_independent)?
        }
        // Each earlier piece of the color has moved by one place.
        Rule::Play => {
            let earlier = &position.pieces[..position.index_of(cell)];
            earlier.iter().rfind(|piece| piece.color == *color)?
        }
    };
    let (counts, reason) = (changed.counts(rule), position.reason(changed, rule));
    let effect = if counts { "counts" } else { "no longer counts" };
    Some(hue::piece(changed, theme) + Span::raw(format!(" is now {reason}, so its gap {effect}")))
}

/// The table and its conclusion, and on a large page why the winning slide wins. A low area has just the nim sum.
fn draw_sum(board: &Board, position: &Position, page: Page, screen: &mut Screen, area: Rect) {
    const ROWS_FOR_TABLE: u16 = 7;
    const ROWS_FOR_WHY: u16 = 8;
    let is_low = page.size == Size::Narrow && area.height < ROWS_FOR_TABLE;
    let Some(rule) = position.rule else {
        let words = "The answers are hidden: a shows them, and p plays this board.";
        if !is_low {
            let below = page.heading(screen, area, "Who wins?");
            screen.prose(below, words, screen.theme.faint());
        }
        return;
    };
    if is_low {
        let how = screen.faint(format!(", {}: ", rule_name(rule)));
        let nim_sum = Span::styled(grouped(position.nim_sum), screen.theme.heap().bold());
        screen.line(area, "nim sum".bold() + how + nim_sum);
        return;
    }
    let [heading, subheading] = sum_heading(rule);
    let area = page.heading(screen, area, heading);
    screen.line(area, screen.faint(subheading));
    let words = conclusion(board, position, rule);
    let room = usize::from(area.height).saturating_sub(1 + wrap(&words, area.width.into()).len());
    let used = sum::draw(position, rule, screen, rows(area, 1, room));
    let below = rows(area, 1 + room.min(used + 1), usize::MAX);
    let below = rows(screen.prose(below, &words, Style::new()), 2, usize::MAX);
    if let Some(shift) = position.explained_win()
        && page.size == Size::Large
        && below.height >= ROWS_FOR_WHY
    {
        let why = Why {
            now: position,
            shift,
            mover: Player::Alice,
            nim_sum_after: 0,
            answer: None,
        };
        let title = format!("Why sliding {} wins", from_to(shift.slide));
        let area = page.heading(screen, below, title);
        let beside = why.draw_picture(screen, area);
        screen.prose(beside, &why.words(), Style::new());
    }
}

/// What the nim sum says, and the other rule if that names the other player.
fn conclusion(board: &Board, position: &Position, rule: Rule) -> String {
    let [formula, play] = Rule::BOTH.map(|rule| board.winner(rule));
    let can_slide = !position.is_whole() || position.pieces.iter().any(|piece| piece.gap() > 0);
    let sum = if position.nim_sum == 0 { "0" } else { "not 0" };
    match rule {
        _ if !can_slide => format!("Alice cannot move, so {play} wins."),
        _ if formula == play => format!("It is {sum}, so {play} wins."),
        Rule::Play => format!("It is {sum}, so {play} wins. The problem's formula is wrong here."),
        Rule::Formula => {
            format!("It is {sum}, so the formula says {formula}. But {play} can force a win.")
        }
    }
}

/// Draws the steps, or else some examples, and returns the prompt's row below them.
fn draw_list(state: &TabState, examples: Vec<String>, screen: &mut Screen, area: Rect) -> usize {
    if state.shown().script.last_step() > 0 {
        let room = usize::from(area.height).saturating_sub(2);
        operations::draw(state, screen, rows(area, 0, room)) + 1
    } else if state.shown().expected() == Expected::Anything {
        screen.line(area, screen.faint("Just type, as in"));
        screen.lines(rows(area, 1, 2), examples);
        4
    } else {
        0
    }
}

/// An insert and a delete that are legal on a board, as far as it has an empty cell and a piece in view.
fn examples(picture: BoardPicture) -> Vec<String> {
    let pieces = &picture.position.pieces;
    let cells = picture.squares.all.iter().filter_map(Square::cell);
    let is_empty = |cell: &Cell| pieces.iter().all(|piece| piece.cell != *cell);
    let empty: Vec<Cell> = cells.filter(is_empty).collect();
    let color = pieces.last().map(|piece| hue::label(&piece.color));
    let color = color.unwrap_or("pink".to_owned());
    let middle = empty.get(empty.len() / 2);
    let insert = middle.map(|cell| format!("  insert {cell} {color}"));
    let delete = pieces.first().map(|it| format!("  delete {}", it.cell));
    insert.into_iter().chain(delete).collect()
}

/// Until a line is begun, it says what comes next.
fn draw_prompt(state: &TabState, prompt: Option<&Prompt>, screen: &mut Screen, area: Rect) {
    if let Some(prompt) = prompt {
        return prompt.render(">", screen, area);
    }
    let invitation = match state.shown().expected() {
        Expected::Piece { number, of } => format!("piece {number} of {of}: CELL COLOR"),
        Expected::Count => "the number of operations".to_owned(),
        Expected::Operation { number, of } => format!("operation {number} of {of}"),
        Expected::Anything if state.shown().script.last_step() == 0 => String::new(),
        Expected::Anything => "type insert or delete".to_owned(),
    };
    let sign = Span::styled("> ", screen.theme.key());
    screen.line(area, sign + screen.faint(invitation));
    screen.cursor = screen.cursor.or(Some(columns(area, 2, 1).as_position()));
}
