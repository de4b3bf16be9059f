//! The board's panel, and how it shares its rows.
//!
//! ```text
//! the caption
//!           ╭── heap of 3 ──╮ ▄▄▄
//!   ·  red    ●    ●    ●     tan       the position
//!   1   2     3    4    5      6        the cells' numbers
//!                  ◀━━━━━━━━━━━┛        for each slide, its arrow
//!   ·  red    ●   tan   ·      ·        and the position after it
//! ```

use ratatui::layout::Rect;
use ratatui::text::Line;
use ringnim::chess::Cell;

use super::scene::{Position, Scene};
use super::slots::Slots;
use super::target::Target;
use super::track::{Height, Track};
use crate::tui::chess::{chip, words};
use crate::tui::ui::screen::{Screen, columns, rows};
use crate::tui::ui::text::wrap;

/// From this width on, the rows have names, in a margin of this many columns.
const WIDE: u16 = 60;
const NAMES: usize = 5;

/// How large the parts are drawn.
#[derive(Clone, Copy)]
struct Scale {
    position: Height,
    /// Of the position after a slide, if there is room for that.
    result: Option<Height>,
    /// The rows that are kept for the caption.
    caption: usize,
}

const fn capped(body: usize) -> Height {
    Height {
        body,
        has_caps: true,
    }
}

const FLAT: Height = Height {
    body: 1,
    has_caps: false,
};

const fn scale(position: Height, result: Option<Height>, caption: usize) -> Scale {
    Scale {
        position,
        result,
        caption,
    }
}

const SMALLEST: Scale = scale(FLAT, None, 0);
/// From the largest down.
const SCALES: [Scale; 6] = [
    scale(capped(5), Some(capped(3)), 3),
    scale(capped(5), Some(capped(1)), 3),
    scale(capped(3), Some(capped(1)), 3),
    scale(capped(3), Some(FLAT), 2),
    scale(capped(1), Some(FLAT), 2),
    scale(FLAT, Some(FLAT), 1),
];

impl Scale {
    /// The brackets share the row of the pieces' caps, or else have one of their own.
    fn rows_above_pieces(self) -> usize {
        usize::from(!self.position.has_caps)
    }

    fn arrow_rows(self) -> usize {
        1 + self.result.map_or(0, Height::rows)
    }

    /// With the row of numbers.
    fn position_rows(self) -> usize {
        self.rows_above_pieces() + self.position.rows() + 1
    }
}

pub fn draw(scene: &Scene, screen: &mut Screen, area: Rect) {
    let inside = screen.panel(area, &format!("{}: {}", scene.name, scene.position.sizes()));
    screen.target(area, Target::Pieces);
    draw_legend(scene, screen, area);
    let positions = scene.positions();
    let later_pieces = positions[1..].iter().flat_map(|position| &position.pieces);
    let landings: Vec<Cell> = later_pieces.map(|piece| piece.cell).collect();
    let names = if inside.width >= WIDE { NAMES } else { 0 };
    let slots = Slots::lay_out(
        &scene.position,
        &landings,
        usize::from(inside.width).saturating_sub(names),
    );

    let (height, what_if_rows) = (
        usize::from(inside.height),
        usize::from(scene.what_if.is_some()),
    );
    let rows_with = |scale: Scale, arrows: usize| {
        scale.position_rows() + what_if_rows + arrows * scale.arrow_rows()
    };
    let fits = |&scale: &Scale| {
        scale.caption + rows_with(scale, scene.most_arrows) <= height
            && scale.position.body <= slots.cell_width
    };
    let scale = SCALES.into_iter().find(fits).unwrap_or(SMALLEST);

    // A long caption takes the rows that no arrow uses, and otherwise the board stays in the middle of its room.
    let (text, style) = &scene.caption;
    let free = height.saturating_sub(rows_with(scale, scene.arrows.len()));
    let caption_rows = wrap(text, inside.width.into()).len().min(free);
    let spare = height.saturating_sub(scale.caption + rows_with(scale, scene.most_arrows));
    screen.prose(rows(inside, 0, caption_rows), text, *style);
    let below = rows(
        inside,
        caption_rows.max(scale.caption + spare.div_ceil(2)),
        usize::MAX,
    );
    let track = Track {
        names: columns(below, 0, names),
        area: columns(below, names, usize::MAX),
        slots,
    };
    draw_rows(scene, &positions, &track, scale, screen);
}

fn draw_rows(
    scene: &Scene,
    positions: &[Position],
    track: &Track,
    scale: Scale,
    screen: &mut Screen,
) {
    let position = &scene.position;
    let gliding = scene
        .arrows
        .first()
        .map(|arrow| arrow.shift)
        .zip(scene.progress);
    if gliding.is_none() {
        track.name(screen, 0, bracketed(scene));
        draw_brackets(scene, position, track, 0, screen);
    }
    track.draw_position(
        screen,
        scale.rows_above_pieces(),
        scale.position,
        position,
        gliding,
    );
    let mut next_row = scale.position_rows();
    track.draw_numbers(
        screen,
        next_row - 1,
        position,
        scene.edited.map(|(cell, _)| cell),
    );
    if let (Some((board, color)), Some(sum)) = (&scene.what_if, scene.sum) {
        track.draw_what_if(screen, next_row, board, color, sum.rule);
        next_row += 1;
    }
    if let Some((cell, word)) = scene.edited.filter(|_| scene.arrows.is_empty()) {
        track.draw_tag(screen, next_row, cell, word);
    }
    for (index, &arrow) in scene.arrows.iter().enumerate() {
        track.draw_arrow(screen, next_row, &positions[index], arrow);
        if let Some(height) = scale.result.filter(|_| gliding.is_none()) {
            let (top, result) = (next_row + 1, &positions[index + 1]);
            if height.has_caps {
                draw_brackets(scene, result, track, top, screen);
            }
            track.name(screen, top + height.rows() / 2, "then");
            track.draw_position(screen, top, height, result, None);
        }
        next_row += scale.arrow_rows();
    }
}

/// What gets a bracket: each heap, or each gap while it is hidden which of them are heaps.
fn bracketed(scene: &Scene) -> &'static str {
    if scene.sum.is_some() { "heap" } else { "gap" }
}

fn draw_brackets(
    scene: &Scene,
    position: &Position,
    track: &Track,
    row: usize,
    screen: &mut Screen,
) {
    let pieces = position
        .pieces
        .iter()
        .filter(|piece| piece.is_heap || scene.sum.is_none());
    track.draw_brackets(screen, row, bracketed(scene), pieces);
}

/// The border says where the formula is wrong, or else what the what-if row is, or else what the counters are.
fn draw_legend(scene: &Scene, screen: &mut Screen, area: Rect) {
    const CORNERS_AND_SPACES: usize = 4;
    if let Some(winner) = scene.against_formula {
        let mut wordings = words::disagreement(winner).into_iter();
        let text = wordings.find(|text| text.len() + CORNERS_AND_SPACES <= area.width.into());
        let style = screen.theme.warning();
        screen.in_border(
            area,
            Line::styled(format!(" {} ", text.unwrap_or_default()), style),
        );
    } else if let Some((_, color)) = &scene.what_if {
        let color = chip::label(color);
        screen.legend(
            area,
            &format!("if: the winner, were {color} inserted here or this piece deleted"),
        );
    } else if scene.sum.is_some() && scene.arrows.is_empty() {
        screen.legend(area, "● is an empty cell that counts");
    }
}
