//! Where the 24 sticks stand: on a circle, or in two rows where no circle fits.

use std::f64::consts::TAU;

use ratatui::layout::{Margin, Position, Rect, Size};
use ringnim::sticks::Stick;

/// How much taller than wide a terminal's cell is.
const CELL_ASPECT: f64 = 2.1;
/// In rows. On a smaller circle, the sticks at its sides would touch.
const SMALLEST_RADIUS: u16 = 8;
const LARGEST_RADIUS: u16 = 28;
/// The columns of a label such as `B13`.
pub const LABEL_WIDTH: u16 = 3;

/// The smallest panel, with its border, that holds a circle.
pub const SMALLEST_PANEL: Size = Size::new(
    4 * SMALLEST_RADIUS + LABEL_WIDTH + 2,
    2 * SMALLEST_RADIUS + 4,
);
/// Two rows of sticks, each with its labels, and a line for the race.
pub const UNROLLED_HEIGHT: u16 = 5;

pub struct Geometry {
    /// For each stick, the middle cell of its label. The stick stands on the row above.
    pub feet: Vec<Position>,
    /// In rows.
    pub stick_height: u16,
    /// Whether a label can lie right on top of the next stick, with room beside it.
    pub is_crowded: bool,
    /// The room for the caption.
    pub middle: Rect,
}

/// The width that a panel of this height needs for its circle, with a margin.
pub fn panel_width(height: u16) -> u16 {
    const BORDERS_AND_MARGINS: u16 = 6;
    let (radius, _) = sizes(Size::new(u16::MAX, height.saturating_sub(2)));
    2 * (f64::from(radius) * CELL_ASPECT).round() as u16 + LABEL_WIDTH + BORDERS_AND_MARGINS
}

/// The radius and the height of a stick, in rows: the tallest sticks that leave a gap between neighbors.
fn sizes(room: Size) -> (u16, u16) {
    const TALLEST: u16 = 5;
    /// A label, and a part of a row to spare for rounding.
    const BETWEEN: f64 = 1.5;
    let radius_with = |height: u16| {
        let by_height = room.height.saturating_sub(height + 1) / 2;
        by_height
            .min(room.width.saturating_sub(LABEL_WIDTH) / 4)
            .min(LARGEST_RADIUS)
    };
    let spacing = |height: u16| f64::from(radius_with(height)) * TAU / Stick::COUNT as f64;
    let height = (2..=TALLEST)
        .rfind(|&height| spacing(height) >= f64::from(height) + BETWEEN)
        .unwrap_or(1);
    (radius_with(height), height)
}

impl Geometry {
    /// Whether a panel holds a circle. Otherwise the ring is unrolled, and has no border.
    pub fn is_round(panel: Rect) -> bool {
        panel.width >= SMALLEST_PANEL.width && panel.height >= SMALLEST_PANEL.height
    }

    pub fn of_panel(panel: Rect) -> Geometry {
        if Geometry::is_round(panel) {
            Geometry::circle(panel.inner(Margin::new(1, 1)))
        } else {
            Geometry::unrolled(panel)
        }
    }

    /// Whether two digits beside a stick keep clear of its neighbor's label.
    pub fn has_room_for_two_digits(&self) -> bool {
        /// The body, the digits, a gap, and half of the label.
        const PITCH: u16 = 5;
        self.feet[1].x.abs_diff(self.feet[2].x) >= PITCH
    }

    /// The cells of an upright stick and its label.
    pub fn extent(&self, stick: Stick) -> Rect {
        let (foot, height) = (self.feet[stick.number()], self.stick_height);
        let (left, top) = (foot.x.saturating_sub(1), foot.y.saturating_sub(height));
        Rect::new(left, top, LABEL_WIDTH, height + 1)
    }

    /// Stick 0 is at the top. Rounding is the same in each quarter, so the circle is symmetric.
    fn circle(area: Rect) -> Geometry {
        /// The sine of 30° is half, give or take the last digit. This factor rounds it the same way in every quarter.
        const NUDGE: f64 = 0.999;
        /// How much of the circle's width the caption may take.
        const CAPTION_SHARE: f64 = 0.72;
        let (radius, stick_height) = sizes(area.as_size());
        let rows = f64::from(radius);
        let columns =
            (rows * CELL_ASPECT).min(f64::from(area.width.saturating_sub(LABEL_WIDTH) / 2));
        let top = area.y + area.height.saturating_sub(2 * radius + stick_height + 1) / 2;
        let center = Position::new(area.x + area.width / 2, top + stick_height + radius);
        let rounded = |distance: f64| (distance * NUDGE).round() as i16;
        let foot = |stick: Stick| {
            let (sin, cos) = (TAU * stick.number() as f64 / Stick::COUNT as f64).sin_cos();
            let (right, up) = (rounded(columns * sin), rounded(rows * cos));
            Position::new(
                center.x.saturating_add_signed(right),
                center.y.saturating_add_signed(-up),
            )
        };
        let (half_width, half_height) = ((columns * CAPTION_SHARE) as u16, radius / 2);
        let middle = Rect::new(
            center.x - half_width,
            center
                .y
                .saturating_sub(half_height + stick_height.div_ceil(2)),
            2 * half_width + 1,
            2 * half_height + 2,
        );
        Geometry {
            feet: Stick::all().map(foot).collect(),
            stick_height,
            is_crowded: stick_height == 1,
            middle: middle.intersection(area),
        }
    }

    /// Sticks 0 to 11 run from left to right, and 12 to 23 back again below them.
    fn unrolled(area: Rect) -> Geometry {
        const PER_ROW: u16 = Stick::COUNT as u16 / 2;
        const WIDEST_PITCH: u16 = 6;
        let pitch = (area.width / PER_ROW).min(WIDEST_PITCH);
        let left = area.x + (area.width - pitch * PER_ROW) / 2 + pitch / 2;
        let foot = |stick: Stick| match stick.number() as u16 {
            number @ ..PER_ROW => Position::new(left + number * pitch, area.y + 1),
            number => Position::new(left + (2 * PER_ROW - 1 - number) * pitch, area.y + 3),
        };
        let middle = Rect {
            y: area.y + 4,
            height: 1,
            ..area
        }
        .intersection(area);
        Geometry {
            feet: Stick::all().map(foot).collect(),
            stick_height: 1,
            is_crowded: pitch > LABEL_WIDTH + 1,
            middle,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_every_size_the_sticks_are_apart_evenly_spaced_and_inside_the_panel() {
        let (least_width, least_height) = (SMALLEST_PANEL.width - 2, SMALLEST_PANEL.height - 2);
        for area in (least_width..150)
            .flat_map(|width| (least_height..80).map(move |height| Rect::new(1, 1, width, height)))
        {
            let Geometry {
                feet, stick_height, ..
            } = Geometry::circle(area);
            let extent = |foot: &Position| {
                Rect::new(
                    foot.x - 1,
                    foot.y - stick_height,
                    LABEL_WIDTH,
                    stick_height + 1,
                )
            };
            let mut distances = Vec::new();
            for (foot, next) in feet.iter().zip(feet.iter().cycle().skip(1)) {
                assert_eq!(extent(foot).intersection(area), extent(foot), "{area}");
                assert!(
                    !extent(foot).intersects(extent(next)),
                    "{area}: {foot} and {next}"
                );
                distances.push(
                    (f64::from(foot.x.abs_diff(next.x)) / CELL_ASPECT)
                        .hypot(foot.y.abs_diff(next.y).into()),
                );
            }
            distances.sort_by(f64::total_cmp);
            assert!(
                distances[Stick::COUNT - 1] - distances[0] < 1.5,
                "{area}: {distances:?}"
            );
        }
    }
}
