//! The ring: 24 numbered sticks that point outward, and lie down when felled.

use std::f64::consts::TAU;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Points};
use ringnim::Player;
use ringnim::sticks::{Stick, Sticks};

use crate::tui::action::Action;
use crate::tui::screen::{Screen, columns, row};
use crate::tui::sticks::state::{Mode, SticksTab};

/// What the ring shows.
struct Scene {
    alice: Sticks,
    down: Sticks,
    just_felled: Sticks,
    targets: Sticks,
    cursor: Option<Stick>,
    caption: Vec<Line<'static>>,
}

pub fn draw(tab: &SticksTab, screen: &mut Screen, area: Rect) {
    // The star appears with the first move off the optimal line, and so would give that away.
    let inside = screen.panel(
        area,
        &if tab.conceals() {
            tab.origin().name.clone()
        } else {
            tab.origin().title()
        },
    );
    let scene = scene(tab, screen);
    screen.legend(
        area,
        if scene.cursor.is_some() {
            ">A< cursor  [A] in the pattern"
        } else {
            "A up  *a just fell  a down  [A] next"
        },
    );
    let circle = Circle::within(inside);
    let looks: Vec<Look> = Stick::all()
        .map(|stick| Look::of(stick, &scene, screen, &circle))
        .collect();
    if screen.theme.ascii {
        looks
            .iter()
            .for_each(|look| look.draw_in_ascii(screen, &circle));
    } else {
        draw_in_braille(&looks, screen, &circle);
    }
    for (stick, look) in Stick::all().zip(looks) {
        let number = Span::styled(
            stick.number().to_string(),
            if scene.targets.contains(stick) {
                Style::new().bold()
            } else {
                screen.theme.faint()
            },
        );
        let number = circle.write(screen, along(look.angle, circle.radius), number.into());
        let label = circle.write(screen, along(look.angle, circle.labels()), look.label);
        if scene.cursor.is_some() {
            let stroke = look.points.iter().map(|&point| circle.cell(point, 1));
            stroke
                .chain([number, label])
                .for_each(|place| screen.on_click(place, Action::Flip(stick)));
        }
    }
    let top = -((scene.caption.len() / 2) as f64);
    for (index, line) in scene.caption.into_iter().enumerate() {
        circle.write(screen, (0.0, top + index as f64), line);
    }
    screen.on_wheel(area, Action::Rotate);
}

fn scene(tab: &SticksTab, screen: &Screen) -> Scene {
    let (study, puzzle) = (tab.study(), tab.study().puzzle());
    let tally = |alice: Sticks, standing: Sticks| {
        let count = |player: Player, owned: Sticks| {
            Span::styled(
                format!("{} {}", player.letter(), (owned & standing).len()),
                screen.theme.player(player),
            )
        };
        Line::from(vec![
            count(Player::Alice, alice),
            "  ".into(),
            count(Player::Bob, !alice),
        ])
    };
    if let Mode::Edit(cursor) = tab.mode {
        let rows = tab.draft().0;
        let (name, targets) = if cursor.row == 0 {
            ("owners".to_owned(), Sticks::NONE)
        } else {
            (format!("pattern {}", cursor.row - 1), rows[cursor.row])
        };
        let caption = vec![
            screen.faint("editing").into(),
            name.bold().into(),
            tally(rows[0], Sticks::ALL),
        ];
        return Scene {
            alice: rows[0],
            down: Sticks::NONE,
            just_felled: Sticks::NONE,
            targets,
            cursor: Some(cursor.stick),
            caption,
        };
    }
    let (position, turn, alice) = (study.position(), study.turn(), puzzle.owned(Player::Alice));
    let known = !tab.conceals() && !study.line().is_empty();
    let place = if known {
        format!("turn {turn}/{}", study.line().len())
    } else {
        format!("turn {turn}")
    };
    let state = match position.winner() {
        Some(winner) => vec![screen.name(winner), " wins".bold()],
        None => vec![screen.name(position.mover()), " to move".into()],
    };
    let previews =
        position.ending().is_none() && (known || tab.choosing || tab.mode != Mode::Browse);
    Scene {
        alice,
        down: position.down(),
        just_felled: position.down() - study.position_at(turn.saturating_sub(1)).down(),
        targets: if previews {
            puzzle.hits(tab.selected)
        } else {
            Sticks::NONE
        },
        cursor: None,
        caption: vec![place.into(), state.into(), tally(alice, !position.down())],
    }
}

/// A place relative to the ring's center, right and down, in heights of a cell. A cell is half that wide.
type Point = (f64, f64);

fn along(angle: f64, distance: f64) -> Point {
    (distance * angle.sin(), -distance * angle.cos())
}

struct Circle {
    area: Rect,
    /// Of the outermost circle, that of the numbers.
    radius: f64,
}

impl Circle {
    fn within(area: Rect) -> Circle {
        Circle {
            area,
            radius: f64::from(((area.height - 1) / 2).min((area.width - 2) / 4)),
        }
    }

    /// The radius of the owners' letters.
    fn labels(&self) -> f64 {
        self.radius - 2.0
    }

    /// The middle of the center cell, in columns and rows from the area's corner.
    fn center(&self) -> (f64, f64) {
        (
            f64::from(self.area.width / 2) + 0.5,
            f64::from((self.area.height - 1) / 2) + 0.5,
        )
    }

    /// The cells for a text of this width around a point.
    fn cell(&self, (x, y): Point, width: usize) -> Rect {
        let (column, line) = (
            self.center().0 + 2.0 * x - width as f64 / 2.0,
            self.center().1 + y,
        );
        // The nudge keeps mirror images from rounding apart.
        columns(
            row(self.area, (line - 0.01 * y.signum()) as usize),
            (column - 0.01).round() as usize,
            width,
        )
    }

    fn write(&self, screen: &mut Screen, at: Point, text: Line) -> Rect {
        let place = self.cell(at, text.width());
        screen.line(place, text);
        place
    }
}

/// How one stick is drawn.
struct Look {
    angle: f64,
    /// Where its body points.
    lean: f64,
    points: Vec<Point>,
    style: Style,
    label: Line<'static>,
}

impl Look {
    fn of(stick: Stick, scene: &Scene, screen: &Screen, circle: &Circle) -> Look {
        let owner = if scene.alice.contains(stick) {
            Player::Alice
        } else {
            Player::Bob
        };
        let (small, color) = (
            owner.letter().to_ascii_lowercase(),
            screen.theme.player(owner),
        );
        let angle = TAU * stick.number() as f64 / Stick::COUNT as f64;
        let tip = circle.labels() - 1.0;
        let foot = (0.56 * tip).max(4.0).min(tip - 1.0);
        let bed = tip - 0.06 * circle.radius;
        let room = (0.4 + 0.02 * circle.radius).min(0.75) * TAU * bed / Stick::COUNT as f64;
        let (letter, style, middle, tilt, length) = match (
            scene.down.contains(stick),
            scene.just_felled.contains(stick),
        ) {
            (false, _) => (
                owner.letter().to_string(),
                color.bold(),
                (foot + tip) / 2.0,
                0.0,
                tip - foot,
            ),
            (true, true) => (
                format!("*{small}"),
                color,
                bed - 0.2 * room,
                TAU / 6.0,
                1.15 * room,
            ),
            (true, false) => (
                small.to_string(),
                screen.theme.faint(),
                bed,
                TAU / 4.0,
                room,
            ),
        };
        let label = match (scene.cursor == Some(stick), scene.targets.contains(stick)) {
            (true, true) => Span::styled(
                format!(">[{letter}]<"),
                style.patch(screen.theme.selected()),
            ),
            (true, false) => {
                Span::styled(format!(">{letter}<"), style.patch(screen.theme.selected()))
            }
            (false, true) if scene.cursor.is_some() => Span::styled(format!("[{letter}]"), style),
            (false, true) => Span::styled(
                format!("[{}]", letter.trim_start_matches('*')),
                style.patch(screen.theme.selected()),
            ),
            (false, false) => Span::styled(letter, style),
        };

        let (lean, base) = (angle + tilt, along(angle, middle));
        let half_width = if screen.theme.ascii {
            0.0
        } else {
            0.018 * (circle.radius - 6.0) * if tilt == 0.0 { 1.0 } else { 0.6 }
        };
        let steps = |from: f64, to: f64| {
            (0..=((to - from) * 10.0) as usize).map(move |step| from + step as f64 / 10.0)
        };
        let points = steps(-length / 2.0, length / 2.0).flat_map(|ahead| {
            steps(-half_width, half_width).map(move |aside| {
                let (ahead, aside) = (along(lean, ahead), along(lean + TAU / 4.0, aside));
                (base.0 + ahead.0 + aside.0, base.1 + ahead.1 + aside.1)
            })
        });
        Look {
            angle,
            lean,
            points: points.collect(),
            style,
            label: label.into(),
        }
    }

    fn draw_in_ascii(&self, screen: &mut Screen, circle: &Circle) {
        // Whole characters are too coarse to lay a stick down between its neighbors on a small ring.
        if self.lean != self.angle && circle.radius < 14.0 {
            return;
        }
        let stroke = ["|", "/", "-", "\\"][(self.lean / TAU * 8.0).round() as usize % 4];
        // One character for each row that a steep stick crosses, and for each column of a flat one.
        let mut cells: Vec<Rect> = self
            .points
            .iter()
            .map(|&point| circle.cell(point, 1))
            .collect();
        cells.dedup();
        for run in cells.chunk_by(|a, b| {
            if stroke == "-" {
                a.x == b.x
            } else {
                a.y == b.y
            }
        }) {
            screen.line(run[run.len() / 2], Span::styled(stroke, self.style));
        }
    }
}

/// A cell has 2 × 4 braille dots, which makes them square.
fn draw_in_braille(looks: &[Look], screen: &mut Screen, circle: &Circle) {
    let (width, height) = (
        f64::from(circle.area.width) * 2.0,
        f64::from(circle.area.height) * 4.0,
    );
    let center = (circle.center().0 * 2.0, circle.center().1 * 4.0);
    let dot = |&(x, y): &Point| {
        (
            (center.0 + 4.0 * x).floor(),
            height - 1.0 - (center.1 + 4.0 * y).floor(),
        )
    };
    Canvas::default()
        .marker(Marker::Braille)
        .x_bounds([0.0, width - 1.0])
        .y_bounds([0.0, height - 1.0])
        .paint(|context| {
            for look in looks {
                let coords: Vec<(f64, f64)> = look.points.iter().map(dot).collect();
                context.draw(&Points {
                    coords: &coords,
                    color: look.style.fg.unwrap_or_default(),
                });
            }
        })
        .render(circle.area, screen.buffer);
}
