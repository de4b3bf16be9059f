//! The screen of a line of play: the board, the next or the aimed slide, the board after it, and why. It always shows
//! the gaps that count in play.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::chess::{Cell, Rule};
use ringnim::text::printable;

use super::board::BoardPicture;
use super::geometry::{Geometry, Room, draw_caption, wins};
use super::lists;
use super::part::BoardPart;
use super::why::Why;
use crate::phrases::chess::{RULES, from_to};
use crate::tui::chess::hue;
use crate::tui::chess::playout::{Playout, Shift};
use crate::tui::chess::state::ChessGame;
use crate::tui::game::{Disclosure, Game, LONGEST_COMMENT, Overlay};
use crate::tui::ui::animation::Moment;
use crate::tui::ui::screen::{Screen, row, rows};
use crate::tui::ui::text::wrap;

/// A lower page has no room for a second board.
const ROWS_FOR_TWO_BOARDS: u16 = 18;

pub fn draw(
    game: &ChessGame,
    playout: &Playout,
    overlay: &Overlay,
    page: Geometry,
    screen: &mut Screen,
) {
    let (aimed, mover) = (game.shown_slide(), playout.game().mover());
    let visible = &playout.turns()[..game.cover.visible(playout.turns().len())];
    let next = visible.get(playout.turn()).map(|turn| turn.shift);
    let shift = aimed.and_then(|slide| playout.shift(slide)).or(next);
    let mut part = BoardPart::of_playout(playout, game.focus());
    if matches!(
        overlay.disclosure,
        Disclosure::Everything | Disclosure::AimedMove
    ) {
        part.mark(playout.game().nim_sum());
    }
    let picture = BoardPicture::new(part, shift, page);
    let why = shift.filter(|_| picture.part.has_marks);
    let why = why.map(|shift| Why::of(&picture.part, shift, playout));

    // An aimed slide has the board after it, for which a small page gives up its caption.
    let height = picture.height();
    let has_two_boards = shift.is_some()
        && (page.is_tall() || aimed.is_some() && page.area.height >= ROWS_FOR_TWO_BOARDS);
    let is_crowded = has_two_boards && page.room != Room::Large;
    let (caption_rows, word_rows) = match (is_crowded, aimed) {
        (true, _) => (u16::from(page.area.height > 21), 1),
        (false, Some(_)) => (page.caption_rows, page.word_rows().max(1)),
        (false, None) => (page.caption_rows, page.word_rows()),
    };
    let after_rows = u16::from(has_two_boards) * (height + 1 + 2 * page.air());
    let heights = [caption_rows, height, 1 + word_rows, after_rows].map(Length);
    let layout = Layout::vertical(heights.into_iter().chain([Fill(1)]));
    let [caption, now, slide, after, below] = layout.areas(page.area);
    // The comment is about the script's board, which a slide changes.
    let comment = game.comment(if playout.turn() == 0 {
        LONGEST_COMMENT
    } else {
        0
    });
    if !is_crowded {
        draw_caption(&comment, screen, caption);
    }

    let motion = screen.moment.and_then(|it| motion(playout, it, page));
    if let Some((gliding, shift, player)) = motion {
        gliding.draw(screen, now);
        draw_slide(&gliding, shift, player, screen, slide);
    } else {
        picture.draw(screen, now);
        match (shift, why.as_ref().filter(|_| aimed.is_none())) {
            (Some(shift), Some(why)) => {
                screen.line(slide, picture.arrow(shift, mover));
                let words = format!("{mover} slides {}. {}", from_to(shift.slide), why.effect());
                screen.prose(rows(slide, 1, usize::MAX), &words, Style::new());
            }
            (Some(shift), None) => draw_slide(&picture, shift, mover, screen, slide),
            (None, _) if playout.game().is_over() => {
                let words = format!("{mover} cannot move, so {} has won.", mover.opponent());
                screen.prose(rows(slide, 1, usize::MAX), &words, Style::new());
            }
            (None, _) => {}
        }
        if let Some(shift) = shift.filter(|_| has_two_boards) {
            let answer = why.as_ref().and_then(|why| why.answer);
            draw_after(
                &picture.after(shift, answer, page),
                answer,
                mover,
                screen,
                after,
            );
        }
    }
    screen.verdict = verdict(game, playout, why.as_ref(), page, screen);

    let mut reason_area = below;
    if !is_crowded {
        let [left, right] = page.panels(below, lists::wanted_width(game));
        lists::draw_slides(game, page, screen, right);
        reason_area = left;
    }
    match (why, &overlay.remark) {
        (Some(why), remark) => {
            let title = title(
                &why,
                aimed.is_some(),
                remark.as_ref().map(|it| &it.title[..]),
                screen,
            );
            draw_reason(&why, title, game.rule(), page, screen, reason_area);
        }
        (None, Some(remark)) => {
            let rest = rows(page.draw_remark(remark, screen, reason_area), 1, usize::MAX);
            if is_crowded {
                let goal = Some(printable(&comment)).filter(|it| !it.is_empty());
                screen.prose(
                    rest,
                    &goal.unwrap_or(RULES.join(" ").into()),
                    page.theme.faint(),
                );
            }
        }
        (None, None) => {}
    }
}

/// The board before the slide that is under way, with its pieces on their way, and who plays it.
fn motion(
    playout: &Playout,
    moment: Moment,
    page: Geometry,
) -> Option<(BoardPicture, Shift, Player)> {
    let turns = playout.turns().get(moment.turn..playout.turn())?;
    let shift = turns.first()?.shift;
    let mut part = BoardPart::of_playout(playout, shift.landing());
    for later in turns.iter().rev() {
        part = part.with_cells(|cell| later.shift.undone(cell));
    }
    part.focus = shift.slide.cell;
    let mut board = BoardPicture::new(part, Some(shift), page);
    board.gliding = Some((shift, moment.progress));
    Some((board, shift, Player::after(moment.turn)))
}

/// The arrow, and under it which pieces the slide drags, and which piece ends that row.
fn draw_slide(board: &BoardPicture, shift: Shift, player: Player, screen: &mut Screen, area: Rect) {
    const MOST_NAMED: usize = 3;
    screen.line(area, board.arrow(shift, player));
    let words = board.sentence(player, " slides ", shift);
    let mut with_dragged = words.clone();
    let dragged = board.part.dragged(shift);
    for (index, piece) in dragged.iter().enumerate().take(MOST_NAMED) {
        with_dragged += Span::raw(match index {
            0 => ", dragging ",
            _ if index + 1 == dragged.len() => " and ",
            _ => ", ",
        });
        with_dragged += hue::cell(piece, screen.theme);
    }
    if dragged.len() > MOST_NAMED {
        with_dragged += " and more".into();
    }
    let next_of_color = board.part.piece_from(Cell(shift.last.0 + 1));
    let in_full = next_of_color.map(|next| {
        let stays = format!(
            ". The next {}, on {}, stays.",
            hue::name(&next.color),
            next.cell
        );
        with_dragged.clone() + Span::raw(stays)
    });
    let wordings = in_full.into_iter().chain([with_dragged, words]);
    board.label(shift.landing(), wordings, screen, row(area, 1));
}

/// The board after a slide, with the answer that beats it.
fn draw_after(
    after: &BoardPicture,
    answer: Option<Shift>,
    mover: Player,
    screen: &mut Screen,
    area: Rect,
) {
    after.draw_named("the result", screen, area);
    if let Some(answer) = answer {
        let (below, other) = (rows(area, after.height().into(), 2), mover.opponent());
        screen.line(below, after.arrow(answer, other));
        let words = after.sentence(other, " answers ", answer);
        after.label(answer.landing(), [words], screen, row(below, 1));
    }
}

fn verdict(
    game: &ChessGame,
    playout: &Playout,
    why: Option<&Why>,
    page: Geometry,
    screen: &Screen,
) -> Option<Line<'static>> {
    let winner = playout.game().winner();
    if playout.game().is_over() {
        return Some(screen.name(winner) + " has won".bold());
    }
    Some(match (game.shown_slide(), game.rule()) {
        (Some(_), _) => wins("after this slide, ", why?.winner(), page, screen),
        (None, _) if why.is_none() => return None,
        (None, _) if playout.has_left_best_play && playout.turn() > 0 => {
            wins("from here, ", winner, page, screen)
        }
        (None, Rule::Formula) => wins("in real play, ", winner, page, screen),
        (None, Rule::Play) => wins("", winner, page, screen),
    })
}

fn title(why: &Why, is_aimed: bool, remark: Option<&str>, screen: &Screen) -> Line<'static> {
    let (wins, theme) = (why.winner() == why.mover, screen.theme);
    match (remark, is_aimed, wins) {
        (Some(title), ..) => theme.with_names(title),
        (None, true, true) => Span::styled("✓ ", theme.good()) + "Why this wins".into(),
        (None, true, false) => Span::styled("✗ ", theme.bad()) + "Why this loses".into(),
        (None, false, _) if why.is_mistake() => "Why that slide loses".into(),
        (None, false, _) => theme.with_names(&format!("Why {} wins", why.winner())),
    }
}

/// The picture of the gaps, and the words beside or below it. Where there is room, they also say which gaps count.
fn draw_reason(
    why: &Why,
    title: Line,
    rule: Rule,
    page: Geometry,
    screen: &mut Screen,
    area: Rect,
) {
    let mut area = page.heading(screen, area, title);
    if page.room != Room::Narrow {
        area = why.draw_picture(screen, area);
    }
    area = screen.prose(area, &why.words(), Style::new());
    if let Some(words) = why.which_count(rule) {
        let spare = usize::from(area.height).checked_sub(wrap(words, area.width.into()).len());
        let place = spare.map(|spare| rows(area, spare.min(1), usize::MAX));
        screen.prose(place.unwrap_or_default(), words, page.theme.faint());
    }
}
