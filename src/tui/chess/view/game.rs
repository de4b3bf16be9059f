//! The screen of a board that is played out: the board now, the chosen slide, the board after it, and why.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{Rule, Slide};

use super::board::BoardPicture;
use super::position::Position;
use super::why::{Change, Why};
use super::{Page, Size, draw_caption, hue, operations, wins};
use crate::phrases::chess::{RULES, from_to};
use crate::tui::chess::playout::{Playout, Shift};
use crate::tui::chess::state::TabState;
use crate::tui::play::Remark;
use crate::tui::ui::animation::Moment;
use crate::tui::ui::screen::{Screen, columns, row, rows, window};
use crate::tui::ui::text::wrap;
use crate::tui::ui::visibility::Visibility;

const WHICH_COUNT: &str = "In play, each color's last gap counts, and every second one before it.";
const WHY_NOT_OTHERS: &str =
    "The opponent undoes a slide into any other gap, with the next piece of that color.";

pub struct GameView<'a> {
    pub playout: &'a Playout,
    pub visibility: Visibility,
    /// There is none once the game is over.
    pub chosen: Option<Slide>,
    /// What to say in place of the reason, or before it.
    pub remark: Option<Remark>,
    /// The script whose operations a large screen lists, until a slide has been played.
    pub script: Option<&'a TabState>,
}

/// The areas of the screen, from the top.
struct Parts {
    caption: Rect,
    now: Rect,
    /// The arrow and its words.
    slide: Rect,
    /// With a row for the answer's arrow. It is empty if there is no room or no slide.
    after: Rect,
    below: Rect,
}

impl GameView<'_> {
    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let (playout, game) = (self.playout, self.playout.game());
        let page = Page::new(area, playout.cells);
        let shift = self.chosen.and_then(|slide| playout.shift(slide));
        let focus = shift.map_or(playout.last_landing(), |shift| shift.slide.cell);
        let now = Position::of_playout(playout, focus);
        let board = self.picture(&now, shift, page, screen);
        let parts = self.parts(page, board.height());
        if page.size == Size::Large {
            draw_caption(None, screen, parts.caption);
        }
        screen.verdict = self.verdict(screen);
        let is_gliding = self.draw_motion(&parts, page, screen).is_some();
        if !is_gliding {
            screen.render(&board, parts.now);
        }
        board.add_targets(screen, parts.now);
        let Some(shift) = shift else {
            return self.draw_below(None, page, screen, parts.below);
        };

        let after = now.with_cells(|cell| shift.applied(cell));
        let answer = self
            .visibility
            .allow(|| playout.answer_to(shift.slide))
            .flatten();
        if !is_gliding {
            draw_slide(&board, shift, game.mover(), screen, parts.slide);
            self.draw_after(&after, answer, page, screen, &parts);
        }
        let nim_sum = Change {
            now: game.nim_sum(),
            after: game.nim_sum_after(shift.slide).unwrap_or_default(),
        };
        let why = || Why::new(&now, shift, nim_sum, game.mover(), answer);
        self.draw_below(self.visibility.allow(why), page, screen, parts.below);
    }

    fn picture<'a>(
        &self,
        position: &'a Position,
        shift: Option<Shift>,
        page: Page,
        screen: &Screen,
    ) -> BoardPicture<'a> {
        let (_, pawn_rows) = page.heights();
        let squares = page.squares(position, shift.map(Shift::landing));
        let rule = self.visibility.allow(|| Rule::Play);
        BoardPicture::new(position, squares, pawn_rows, rule, screen.theme)
    }

    fn parts(&self, page: Page, board: u16) -> Parts {
        /// A lower page has no room for a second board.
        const ROWS_FOR_TWO: u16 = 17;
        let has_after = self.chosen.is_some() && page.area.height >= ROWS_FOR_TWO;
        let (caption, slide) = match page.size {
            Size::Narrow => (0, 2),
            Size::Small => (1, 3),
            Size::Large => (page.heights().0, 3),
        };
        let after = if has_after { board + 1 + page.air() } else { 0 };
        let heights = [caption, board, slide, after].map(Length);
        let layout = Layout::vertical(heights.into_iter().chain([Fill(1)]));
        let [caption, now, slide, after, below] = layout.areas(page.area);
        Parts {
            caption,
            now,
            slide,
            after,
            below,
        }
    }

    /// Draws the board before the slide that is under way, if one is, with its pieces on their way.
    fn draw_motion(&self, parts: &Parts, page: Page, screen: &mut Screen) -> Option<()> {
        let (turns, Moment { turn, progress }) = (self.playout.turns(), screen.moment?);
        let shift = turns.get(turn)?.shift;
        let mut position = Position::of_playout(self.playout, shift.landing());
        for later in turns[turn..].iter().rev() {
            position = position.with_cells(|cell| later.shift.undone(cell));
        }
        position.focus = shift.slide.cell;
        let mut board = self.picture(&position, Some(shift), page, screen);
        board.gliding = Some((shift, progress));
        screen.render(&board, parts.now);
        draw_slide(&board, shift, Player::after(turn), screen, parts.slide);
        Some(())
    }

    fn draw_after(
        &self,
        after: &Position,
        answer: Option<Shift>,
        page: Page,
        screen: &mut Screen,
        parts: &Parts,
    ) {
        if parts.after.is_empty() {
            return;
        }
        let board = self.picture(after, answer, page, screen);
        screen.render(&board, parts.after);
        if let Some(answer) = answer {
            let arrow = board.arrow(answer, self.playout.game().mover().opponent());
            screen.line(row(parts.after, board.height().into()), arrow);
        }
        // The word stands at the end of the brackets' row, unless a bracket does.
        let end = board.squares.width();
        for (area, word) in [(parts.now, "now"), (parts.after, "after")] {
            let place = columns(
                row(area, 0),
                end.saturating_sub(word.len() + 1),
                word.len() + 1,
            );
            if place
                .positions()
                .all(|at| screen.buffer[at].symbol() == " ")
            {
                screen.line(place, Line::from(screen.faint(word)).right_aligned());
            }
        }
    }

    /// The reason or the remark, and the slides so far if there is room.
    fn draw_below(&self, why: Option<Why>, page: Page, screen: &mut Screen, area: Rect) {
        let turns = self.playout.turns();
        let script = self
            .script
            .filter(|state| state.shown().script.last_step() > 0);
        let list_width = 20 + 2 * self.playout.cells.to_string().len() as u16;
        let list_width = match page.size {
            Size::Large if script.is_some() || !turns.is_empty() => {
                list_width.max(area.width * 3 / 10)
            }
            Size::Small if why.is_none() && !turns.is_empty() => list_width.min(area.width / 2),
            _ => 0,
        };
        let layout = Layout::horizontal([Fill(1), Length(list_width)]);
        let [reason, list] = layout.spacing(list_width.min(4)).areas(area);
        self.draw_reason(why, page, screen, reason);
        if !list.is_empty() && !turns.is_empty() {
            let list = page.heading(screen, list, "Slides");
            self.draw_slides(screen, list);
        } else if let Some(state) = script.filter(|_| !list.is_empty()) {
            let (list, cursor) = (page.heading(screen, list, "The script"), screen.cursor);
            operations::draw(state, screen, list);
            screen.cursor = cursor;
        }
    }

    fn draw_reason(&self, why: Option<Why>, page: Page, screen: &mut Screen, area: Rect) {
        let title = match (&self.remark, &why) {
            (Some(remark), _) => Line::from(remark.title.clone()),
            (None, why) => why
                .as_ref()
                .map(|why| why.title(screen.theme))
                .unwrap_or_default(),
        };
        let mut area = page.heading(screen, area, title);
        let mut paragraphs = Vec::from_iter(self.remark.as_ref().map(|remark| remark.text.clone()));
        paragraphs.retain(|text| !text.is_empty());
        paragraphs.extend(why.as_ref().map(Why::words));
        let aside = match (&why, page.size) {
            (Some(why), _) if why.has_gaps_of_formula => None,
            (Some(_), Size::Large) => Some(format!("{WHICH_COUNT} {WHY_NOT_OTHERS}")),
            (Some(_), _) => Some(WHICH_COUNT.to_owned()),
            (None, Size::Large) => None,
            (None, _) => Some(RULES.join(" ")),
        };
        if let Some(why) = why.filter(|_| page.size != Size::Narrow) {
            area = why.draw_picture(screen, area);
        }
        // The first paragraph is cut if need be. The others are drawn whole or not at all.
        let mut paragraphs = paragraphs.into_iter();
        area = screen.prose(area, &paragraphs.next().unwrap_or_default(), Style::new());
        let aside = aside.map(|text| (text, screen.theme.faint()));
        for (text, style) in paragraphs.map(|text| (text, Style::new())).chain(aside) {
            let height = wrap(&text, area.width.into()).len();
            if let Some(spare) = usize::from(area.height).checked_sub(height) {
                area = screen.prose(rows(area, spare.min(1), usize::MAX), &text, style);
            }
        }
    }

    /// Which slides were mistakes is an answer.
    fn draw_slides(&self, screen: &mut Screen, area: Rect) {
        let turns = self.playout.turns();
        let last_ones = window(turns.len(), turns.len(), area.height.into());
        for (index, place) in last_ones.zip(area.rows()) {
            let (turn, player) = (turns[index], Player::after(index));
            let mut line = screen.faint(format!("{} ", index + 1))
                + Span::styled(format!("{player:<6}"), screen.theme.player(player))
                + Span::raw(from_to(turn.shift.slide));
            if turn.is_mistake && self.visibility == Visibility::Shown {
                line += Span::styled(" mistake", screen.theme.bad());
            }
            screen.line(place, line);
        }
    }

    fn verdict(&self, screen: &Screen) -> Option<Line<'static>> {
        let game = self.playout.game();
        let left = self.chosen.and_then(|slide| game.nim_sum_after(slide).ok());
        let winner = match left {
            None => game.winner(),
            Some(0) => game.mover(),
            Some(_) => game.mover().opponent(),
        };
        match game.is_over() {
            true => Some(screen.name(winner) + " has won".bold()),
            false => (self.visibility).allow(|| wins("after this move, ", winner, screen)),
        }
    }
}

/// The arrow, and under it words such as "Alice slides 7 to 4, and it drags 9 and 12". The cursor rests on the
/// number of the piece.
fn draw_slide(board: &BoardPicture, shift: Shift, player: Player, screen: &mut Screen, area: Rect) {
    const MOST_NAMED: usize = 3;
    let theme = screen.theme;
    screen.line(area, board.arrow(shift, player));
    if let Some(square) = board.squares.of(shift.slide.cell) {
        let under_piece = columns(area, square.middle(), 1);
        screen.cursor = Some((under_piece.x, under_piece.y.saturating_sub(1)).into());
    }
    let words = board.sentence(player, " slides ", shift);
    let mut in_full = words.clone();
    let dragged = board.position.dragged(shift);
    for (index, piece) in dragged.iter().enumerate().take(MOST_NAMED) {
        in_full += Span::raw(match index {
            0 => ", and it drags ",
            _ if index + 1 == dragged.len() => " and ",
            _ => ", ",
        });
        in_full += hue::cell(piece, theme);
    }
    if dragged.len() > MOST_NAMED {
        in_full += " and more".into();
    }
    board.label(shift.landing(), [in_full, words], screen, row(area, 1));
}
