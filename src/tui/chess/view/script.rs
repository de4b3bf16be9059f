//! The screen of the script: the goal or a comment, the board, and under it the sum and the operations. While a line
//! is typed, the board, the sum and the operations show its result.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;
use ringnim::Player;
use ringnim::chess::{Board, Cell, Color, Operation, Rule, Standing, Timeline};
use ringnim::text::printable;

use super::board::BoardPicture;
use super::position::Position;
use super::sum::{self, Sum};
use super::why::{Change, Why};
use super::{Page, Size, draw_caption, hue, operations, rule_name, wins};
use crate::phrases::{capitalized, chess as phrases};
use crate::tui::chess::line;
use crate::tui::chess::open_script::Expected;
use crate::tui::chess::playout::Shift;
use crate::tui::chess::state::TabState;
use crate::tui::document::LONGEST_COMMENT;
use crate::tui::ui::prompt::Prompt;
use crate::tui::ui::screen::{Screen, columns, row, rows};
use crate::tui::ui::text::wrap;
use crate::tui::ui::theme::Theme;

pub struct ScriptView<'a> {
    pub state: &'a TabState,
    /// There is one while a line is typed.
    pub prompt: Option<&'a Prompt>,
    /// What Enter would do with the line, where the board cannot show it.
    pub remark: Option<&'a str>,
}

impl ScriptView<'_> {
    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let (shown, timeline) = (self.state.shown(), self.state.timeline());
        let page = Page::new(area, shown.script.cells());
        let position = timeline.map(|it| Position::of_board(it.board(), shown.focus()));
        let (caption_rows, pawn_rows) = page.heights();
        let note_rows = caption_rows.min(3) + page.air();
        let picture = position.as_ref().map(|position| {
            let squares = page.squares(position, None);
            BoardPicture::new(position, squares, pawn_rows, self.rule(), screen.theme)
        });
        let board_rows = picture.as_ref().map_or(pawn_rows + 2, BoardPicture::height);
        let heights = [
            Length(caption_rows),
            Length(board_rows),
            Length(note_rows),
            Fill(1),
        ];
        let [caption, board, note, below] = Layout::vertical(heights).areas(page.area);

        let words = self.caption(screen.theme);
        draw_caption(
            words.as_ref().map(|(text, style)| (&text[..], *style)),
            screen,
            caption,
        );
        let is_note_taken = self.draw_remark(screen, note);
        if let (Some(timeline), Some(position), Some(picture)) = (timeline, &position, &picture) {
            screen.render(picture, board);
            picture.add_targets(screen, board);
            if !is_note_taken {
                self.draw_note(timeline, position, picture, screen, note);
            }
            let is_folded = position.cells > picture.squares.all.len() as u64;
            if is_folded && words.is_none() && page.size != Size::Narrow {
                let last_row = row(caption, usize::from(caption_rows) - 1);
                screen.line(
                    last_row,
                    Line::from(screen.faint(sizes(position))).right_aligned(),
                );
            }
            screen.verdict = self.verdict(timeline.board(), screen, area);
        } else {
            screen.line(row(board, 2), screen.faint("Working…"));
        }
        match page.size {
            Size::Narrow => self.draw_foot(position.as_ref(), page, screen, below),
            Size::Small | Size::Large => self.draw_columns(position.as_ref(), page, screen, below),
        }
    }

    /// The rule in sight, unless the answers are hidden.
    fn rule(&self) -> Option<Rule> {
        self.state.visibility().allow(|| self.state.rule())
    }

    /// The verdict on a checked answer, or else the author's comment.
    fn caption(&self, theme: Theme) -> Option<(String, Style)> {
        let Some(check) = self.state.check_in_sight() else {
            let document = &self.state.document;
            let comment = document.comment(self.state.visibility(), LONGEST_COMMENT)?;
            return Some((printable(&comment).into(), Style::new()));
        };
        Some(match &check.fault {
            Some(fault) => (capitalized(fault.to_string().lines().next()?), theme.bad()),
            None => (
                format!("The answer is right under the {} rule.", check.rule),
                theme.good(),
            ),
        })
    }

    fn verdict(&self, board: &Board, screen: &Screen, area: Rect) -> Option<Line<'static>> {
        /// In a narrower header, the tab's name would give way.
        const WIDE: u16 = 50;
        let [formula, play] = Rule::BOTH.map(|rule| board.winner(rule));
        let named = |rule: Rule| screen.faint(format!(" {}: ", rule_name(rule)));
        let is_preview = self.state.preview.is_some() && area.width >= WIDE;
        self.state.visibility().allow(|| {
            if formula == play {
                return wins(
                    if is_preview { "after this edit, " } else { "" },
                    play,
                    screen,
                );
            }
            let space = Span::raw(if area.width >= WIDE { " " } else { "" });
            let first = named(Rule::Formula) + screen.name(formula) + space;
            first + named(Rule::Play) + screen.name(play)
        })
    }

    /// What concerns the line in the prompt stands under the board. At the foot, a notice could cover that line.
    fn draw_remark(&self, screen: &mut Screen, area: Rect) -> bool {
        let is_asking =
            self.prompt.is_some() || self.state.shown().expected() != Expected::Anything;
        let notice = screen.notice.take_if(|_| is_asking);
        let notice = notice.map(|notice| (notice.text(), notice.style(screen.theme)));
        let remark = self.remark.map(|remark| (remark, screen.theme.faint()));
        let Some((text, style)) = notice.or(remark) else {
            return false;
        };
        let has_spare_row = wrap(text, area.width.into()).len() < area.height.into();
        screen.prose(rows(area, has_spare_row.into(), usize::MAX), text, style);
        true
    }

    /// Under the board: the what-if row, or else the last edit, or else the winning slide if the gaps in sight explain it.
    fn draw_note(
        &self,
        timeline: &Timeline,
        position: &Position,
        picture: &BoardPicture,
        screen: &mut Screen,
        area: Rect,
    ) {
        let (board, shown, theme) = (timeline.board(), self.state.shown(), screen.theme);
        if let Some(rule) = self.rule().filter(|_| self.state.shows_what_if) {
            draw_what_if(board, &self.state.color(), rule, picture, screen, area);
        } else if let Some(operation) = shown.operation() {
            let (word, style) = match operation {
                Operation::Insert(_) => ("new", theme.good()),
                Operation::Delete(_) => ("deleted", theme.bad()),
            };
            picture.point_at(operation.cell(), word, style, screen, area);
            let change = self.rule().zip(timeline.edited_color());
            let change =
                change.and_then(|(rule, color)| change_of(operation, color, position, rule, theme));
            picture.label(operation.cell(), change, screen, row(area, 1));
        } else if let Some(shift) = self
            .rule()
            .and_then(|rule| explained_win(board, position, rule))
        {
            screen.line(area, picture.arrow(shift, Player::Alice));
            let words = [" starts, and wins by sliding ", " wins by sliding "]
                .map(|verb| picture.sentence(Player::Alice, verb, shift));
            picture.label(shift.landing(), words, screen, row(area, 1));
        }
        if let Some(dropped) = self
            .state
            .preview
            .as_ref()
            .and_then(|it| it.dropped.as_ref())
        {
            let place = rows(area, 1, usize::MAX);
            screen.render(Clear, place);
            screen.prose(
                place,
                &format!("Enter drops {dropped}, made illegal."),
                theme.bad(),
            );
        }
    }

    fn draw_columns(
        &self,
        position: Option<&Position>,
        page: Page,
        screen: &mut Screen,
        area: Rect,
    ) {
        let wanted = operations::wanted_width(self.state);
        let list_width = wanted.clamp(area.width * 2 / 5, area.width / 2);
        let layout = Layout::horizontal([Fill(1), Length(list_width)]);
        let [left, right] = layout.spacing(3 + page.air()).areas(area);
        match (self.rule(), self.state.timeline().zip(position)) {
            (None, _) => {
                let below = page.heading(screen, left, "Who wins?");
                let words = "The answers are hidden: a shows them, and p plays this board.";
                screen.prose(below, words, screen.theme.faint());
            }
            (Some(rule), Some((timeline, position))) => {
                draw_sum(timeline.board(), position, rule, page, screen, left);
            }
            (Some(_), None) => {}
        }

        let right = page.heading(screen, right, "Change the board");
        let shown = self.state.shown();
        let used = if shown.script.last_step() > 0 {
            let list = rows(right, 0, usize::from(right.height).saturating_sub(2));
            operations::draw(self.state, screen, list).y - right.y
        } else if shown.expected() == Expected::Anything {
            let examples = position.map_or(Vec::new(), examples);
            screen.line(right, screen.faint("Just type, as in"));
            screen.lines(columns(rows(right, 1, 2), 2, usize::MAX), examples);
            3
        } else {
            screen.line(right, screen.faint("Type the script's next line"));
            1
        };
        self.draw_prompt(screen, row(right, usize::from(used) + 1));
    }

    /// A narrow page has the current step, the nim sum, and the prompt.
    fn draw_foot(&self, position: Option<&Position>, page: Page, screen: &mut Screen, area: Rect) {
        const ROWS_FOR_TABLE: u16 = 7;
        let (shown, theme) = (self.state.shown(), screen.theme);
        let has_steps = shown.script.last_step() > 0;
        let heights = [Fill(1), Length(has_steps.into()), Length(1)];
        let [sum, step, prompt] = Layout::vertical(heights).areas(area);
        if let (Some(rule), Some((timeline, position))) =
            (self.rule(), self.state.timeline().zip(position))
        {
            if sum.height >= ROWS_FOR_TABLE {
                draw_sum(timeline.board(), position, rule, page, screen, sum);
            } else {
                let nim_sum = phrases::grouped(timeline.board().nim_sum(rule));
                let how = screen.faint(format!(", {}: ", rule_name(rule)));
                screen.line(
                    sum,
                    "nim sum".bold() + how + Span::styled(nim_sum, theme.heap().bold()),
                );
            }
        }
        let mut line = Line::from(
            screen.faint(operations::place_in(&shown.script, shown.step, step.width.into()) + "  "),
        );
        line.extend(
            shown
                .operation()
                .into_iter()
                .flat_map(|it| operations::spelled(it, theme)),
        );
        screen.line(step, line);
        self.draw_prompt(screen, prompt);
    }

    /// Until a line is begun, it says what comes next.
    fn draw_prompt(&self, screen: &mut Screen, area: Rect) {
        if let Some(prompt) = self.prompt {
            return prompt.render(">", screen, area);
        }
        let shown = self.state.shown();
        let invitation = match shown.expected() {
            Expected::Piece { number, of } => format!("piece {number} of {of}: CELL COLOR"),
            Expected::Count => "the number of operations".to_owned(),
            Expected::Operation { number, of } => format!("operation {number} of {of}"),
            Expected::Anything if shown.script.last_step() == 0 => String::new(),
            Expected::Anything => "type insert or delete".to_owned(),
        };
        let sign = Span::styled("> ", screen.theme.key());
        screen.line(area, sign + screen.faint(invitation));
        screen.cursor = screen.cursor.or(Some(columns(area, 2, 1).as_position()));
    }
}

fn draw_sum(
    board: &Board,
    position: &Position,
    rule: Rule,
    page: Page,
    screen: &mut Screen,
    area: Rect,
) {
    let [heading, subheading] = phrases::sum_heading(rule);
    let area = page.heading(screen, area, heading);
    screen.line(area, screen.faint(subheading));
    let area = rows(area, 1, usize::MAX);
    let verdict = conclusion(board, position, rule);
    let verdict_rows = wrap(&verdict, area.width.into()).len();
    let sum = Sum {
        position,
        rule,
        nim_sum: board.nim_sum(rule),
        theme: screen.theme,
    };
    let table = rows(
        area,
        0,
        usize::from(area.height).saturating_sub(verdict_rows),
    );
    let spare = sum.draw(screen, table);
    let used = usize::from(spare.y - area.y + spare.height.min(1));
    let below = screen.prose(rows(area, used, usize::MAX), &verdict, Style::new());
    if page.size == Size::Large
        && let Some(shift) = explained_win(board, position, rule)
    {
        draw_why(
            board,
            position,
            shift,
            page,
            screen,
            rows(below, 2, usize::MAX),
        );
    }
}

/// Alice's winning slide, unless a rule's gaps are not the ones that make it win.
fn explained_win(board: &Board, position: &Position, rule: Rule) -> Option<Shift> {
    let shift = position.winning_shift(board.nim_sum(Rule::Play));
    shift.filter(|_| position.is_explained_by(rule))
}

fn draw_why(
    board: &Board,
    position: &Position,
    shift: Shift,
    page: Page,
    screen: &mut Screen,
    area: Rect,
) {
    const FEWEST_ROWS: u16 = 8;
    if area.height >= FEWEST_ROWS {
        let (now, after) = (board.nim_sum(Rule::Play), 0);
        let why = Why::new(position, shift, Change { now, after }, Player::Alice, None);
        let title = format!("Why sliding {} wins", phrases::from_to(shift.slide));
        let area = page.heading(screen, area, title);
        let beside = why.draw_picture(screen, area);
        screen.prose(beside, &why.words(), Style::new());
    }
}

/// What the nim sum says, and the other rule if that names the other player.
fn conclusion(board: &Board, position: &Position, rule: Rule) -> String {
    let (nim_sum, [formula, play]) = (
        board.nim_sum(rule),
        Rule::BOTH.map(|rule| board.winner(rule)),
    );
    let can_slide = !position.is_whole() || position.pieces.iter().any(|piece| piece.gap() > 0);
    let value = if nim_sum == 0 {
        "It is 0"
    } else {
        "It is not 0"
    };
    match rule {
        _ if !can_slide => format!("Alice cannot move, so {play} wins."),
        _ if formula == play => format!("{value}, so {play} wins."),
        Rule::Formula => {
            format!("{value}, so the formula says {formula}. But {play} can force a win.")
        }
        Rule::Play => format!("{value}, so {play} wins. The problem's formula is wrong here."),
    }
}

/// Such as "1,000,000 cells, 4 pieces", for a board that is folded.
fn sizes(position: &Position) -> String {
    let pieces = match position.piece_count {
        1 => "1 piece".to_owned(),
        count => format!("{} pieces", phrases::grouped(count as u64)),
    };
    format!("{} cells, {pieces}", phrases::grouped(position.cells))
}

/// An insert and a delete that are legal on a board: in its widest gap, and of the piece after that.
fn examples(position: &Position) -> Vec<String> {
    let widest = position.pieces.iter().max_by_key(|piece| piece.gap());
    let color = position
        .pieces
        .last()
        .map_or("pink".to_owned(), |piece| hue::label(&piece.color));
    let empty = match widest {
        Some(piece) if piece.gap() > 0 => piece.cell.0 - piece.gap().div_ceil(2),
        Some(_) => position.cells,
        None => position.cells.div_ceil(2),
    };
    let is_empty = position
        .piece_from(Cell(empty))
        .is_none_or(|piece| piece.cell.0 != empty);
    let insert = is_empty.then(|| format!("insert {empty} {color}"));
    insert
        .into_iter()
        .chain(widest.map(|piece| format!("delete {}", piece.cell)))
        .collect()
}

/// Why another piece's gap has begun or ceased to count, if one has. `color` is that of the edited piece.
fn change_of(
    operation: &Operation,
    color: &Color,
    position: &Position,
    rule: Rule,
    theme: Theme,
) -> Option<Line<'static>> {
    let cell = operation.cell();
    let changed: &Standing = match rule {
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
    let effect = if changed.counts(rule) {
        "counts"
    } else {
        "no longer counts"
    };
    let reason = sum::reason(changed, position, rule);
    Some(hue::piece(changed, theme) + Span::raw(format!(" is now {reason}, so its gap {effect}")))
}

/// Under each cell, the winner after inserting a color on it, or after deleting its piece.
fn draw_what_if(
    board: &Board,
    color: &Color,
    rule: Rule,
    picture: &BoardPicture,
    screen: &mut Screen,
    area: Rect,
) {
    for square in &picture.squares.all {
        let operation = square
            .cell()
            .map(|cell| line::operation_on(cell, color, board));
        if let Some(Ok(winner)) = operation.map(|it| board.winner_after(&it, rule)) {
            let name = match square.width > Player::Alice.name().len() {
                true => winner.to_string(),
                false => winner.letter().to_string(),
            };
            let place = columns(area, square.column, square.width);
            screen.line(
                place,
                Line::styled(name, screen.theme.player(winner)).centered(),
            );
        }
    }
    let color = hue::name(color);
    let words =
        format!("The winner, Alice or Bob, if you insert {color} there or delete the piece.");
    screen.prose(rows(area, 1, usize::MAX), &words, screen.theme.faint());
}
