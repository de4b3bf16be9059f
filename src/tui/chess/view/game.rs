//! The screen of a board that is played out: the board now, the chosen slide, the board after it, and why.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{Rule, Slide};

use super::board::BoardPicture;
use super::position::Position;
use super::why::Why;
use super::{Page, Size, draw_goal, hue, operations, wins};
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

impl GameView<'_> {
    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        /// A lower page has no room for a second board.
        const ROWS_FOR_TWO: u16 = 17;
        let (playout, game, mover) = (
            self.playout,
            self.playout.game(),
            self.playout.game().mover(),
        );
        let page = Page::new(area, playout.cells, screen.theme);
        let shift = self.chosen.and_then(|slide| playout.shift(slide));
        let focus = shift.map_or(playout.last_landing(), |shift| shift.slide.cell);
        let position = Position::of_playout(playout, focus, self.visibility);
        let board = BoardPicture::new(position, shift, page);
        let why = shift.filter(|_| self.visibility == Visibility::Shown);
        let why = why.map(|shift| Why {
            now: &board.position,
            shift,
            mover,
            nim_sum_after: game.nim_sum_after(shift.slide).unwrap_or_default(),
            answer: playout.answer_to(shift.slide),
        });
        let answer = why.as_ref().and_then(|why| why.answer);

        // Each board has its arrow below it, and the first has the arrow's words too.
        let height = board.pawn_rows() + 2;
        let has_after = shift.is_some() && page.area.height >= ROWS_FOR_TWO;
        let after_rows = u16::from(has_after) * (height + 1 + page.air());
        let (caption_rows, slide_rows) = match page.size {
            Size::Narrow => (0, 2),
            Size::Small => (1, 3),
            Size::Large => (page.caption_rows, 3),
        };
        let heights = [caption_rows, height, slide_rows, after_rows].map(Length);
        let layout = Layout::vertical(heights.into_iter().chain([Fill(1)]));
        let [caption, now, slide, after, below] = layout.areas(page.area);
        if page.size == Size::Large {
            draw_goal(screen, caption);
        }
        if let Some((gliding, shift, player)) = screen.moment.and_then(|it| self.motion(it, page)) {
            gliding.draw(screen, now);
            draw_slide(&gliding, shift, player, screen, slide);
        } else {
            board.draw(screen, now);
            if let Some(shift) = shift {
                draw_slide(&board, shift, mover, screen, slide);
                let position = board.position.with_cells(|cell| shift.applied(cell));
                let result = BoardPicture::new(position, answer, page);
                screen.render(&result, after);
                let arrow = answer.map(|answer| result.arrow(answer, mover.opponent()));
                screen.lines(row(after, height.into()), arrow);
                draw_name(&board, "now", screen, rows(now, 0, has_after.into()));
                draw_name(&result, "after", screen, after);
            }
        }
        let winner = match why.as_ref().map(|why| why.nim_sum_after) {
            None => game.winner(),
            Some(0) => mover,
            Some(_) => mover.opponent(),
        };
        screen.verdict = match game.is_over() {
            true => Some(screen.name(winner) + " has won".bold()),
            false => (self.visibility).allow(|| wins("after this move, ", winner, screen)),
        };
        self.draw_below(why, page, screen, below);
    }

    /// The board before the slide that is under way, with its pieces on their way, and who plays it.
    fn motion(&self, moment: Moment, page: Page) -> Option<(BoardPicture, Shift, Player)> {
        let turns = self.playout.turns().get(moment.turn..)?;
        let shift = turns.first()?.shift;
        let mut position = Position::of_playout(self.playout, shift.landing(), Visibility::Hidden);
        for later in turns.iter().rev() {
            position = position.with_cells(|cell| later.shift.undone(cell));
        }
        position.focus = shift.slide.cell;
        let mut board = BoardPicture::new(position, Some(shift), page);
        board.gliding = Some((shift, moment.progress));
        Some((board, shift, Player::after(moment.turn)))
    }

    /// The reason or the remark, and the slides so far if there is room.
    fn draw_below(&self, why: Option<Why>, page: Page, screen: &mut Screen, area: Rect) {
        let has_turns = !self.playout.turns().is_empty();
        let script = self.script.filter(|it| it.shown().script.last_step() > 0);
        let width = 20 + 2 * self.playout.cells.to_string().len() as u16;
        let width = match page.size {
            Size::Large if has_turns || script.is_some() => width.max(area.width * 3 / 10),
            Size::Small if has_turns && why.is_none() => width.min(area.width / 2),
            _ => return self.draw_reason(why, page, screen, area),
        };
        let layout = Layout::horizontal([Fill(1), Length(width)]);
        let [reason, list] = layout.spacing(4).areas(area);
        self.draw_reason(why, page, screen, reason);
        let title = if has_turns { "Slides" } else { "The script" };
        let list = page.heading(screen, list, title);
        if let Some(state) = script.filter(|_| !has_turns) {
            let cursor = screen.cursor;
            operations::draw(state, screen, list);
            screen.cursor = cursor;
        }
        self.draw_slides(screen, list);
    }

    fn draw_reason(&self, why: Option<Why>, page: Page, screen: &mut Screen, area: Rect) {
        let (plain, theme) = (Style::new(), screen.theme);
        let title = match (&self.remark, why.as_ref().map(|why| why.nim_sum_after)) {
            (Some(remark), _) => Line::from(remark.title.clone()),
            (None, Some(0)) => Span::styled("✓ ", theme.good()) + "Why this wins".into(),
            (None, _) => Span::styled("✗ ", theme.bad()) + "Why this loses".into(),
        };
        let mut area = page.heading(screen, area, title);
        let mut paragraphs = Vec::from_iter(self.remark.iter().map(|it| (it.text.clone(), plain)));
        if let Some(why) = why {
            if page.size != Size::Narrow {
                area = why.draw_picture(screen, area);
            }
            paragraphs.push((why.words(), plain));
            if !why.now.is_explained_by(Rule::Formula) {
                let words = match page.size {
                    Size::Large => format!("{WHICH_COUNT} {WHY_NOT_OTHERS}"),
                    Size::Narrow | Size::Small => WHICH_COUNT.to_owned(),
                };
                paragraphs.push((words, theme.faint()));
            }
        } else if page.size != Size::Large {
            paragraphs.push((RULES.join(" "), theme.faint()));
        }
        // The first paragraph is cut if need be. The others are drawn whole or not at all.
        let top = area.y;
        for (text, style) in paragraphs {
            let height = wrap(&text, area.width.into()).len();
            if area.y == top {
                area = screen.prose(area, &text, style);
            } else if let Some(spare) = usize::from(area.height).checked_sub(height) {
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
}

/// The word stands at the end of the brackets' row, unless a bracket does.
fn draw_name(board: &BoardPicture, word: &str, screen: &mut Screen, area: Rect) {
    let start = board.squares.width().saturating_sub(word.len() + 1);
    let place = columns(row(area, 0), start, word.len() + 1);
    let mut symbols = place.positions().map(|at| screen.buffer[at].symbol());
    if symbols.all(|symbol| symbol == " ") {
        screen.put(place, 1, screen.faint(word));
    }
}

/// The arrow, and under it words such as "Alice slides 7 to 4, and it drags 9 and 12". The cursor rests on the
/// number of the piece.
fn draw_slide(board: &BoardPicture, shift: Shift, player: Player, screen: &mut Screen, area: Rect) {
    const MOST_NAMED: usize = 3;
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
        in_full += hue::cell(piece, screen.theme);
    }
    if dragged.len() > MOST_NAMED {
        in_full += " and more".into();
    }
    board.label(shift.landing(), [in_full, words], screen, row(area, 1));
}
