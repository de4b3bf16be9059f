//! The ring: 24 upright sticks, each with a label at its foot, around a caption.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::sticks::{Move, Plan, Stick, Sticks};

use super::caption::{self, Caption};
use super::geometry::{Geometry, SMALLEST_PANEL};
use super::stick::{Look, Mark};
use super::{Focus, Scene, Screen, Target};
use crate::tui::ui::screen::rows;
use crate::tui::ui::text::line_width;
use crate::tui::ui::theme::Theme;

pub struct Ring {
    pub title: String,
    /// By stick.
    pub looks: Vec<Look>,
    pub caption: Caption,
    /// What its marks mean, the most important first. As many are shown as fit.
    pub legend: Vec<&'static str>,
}

/// All sticks upright.
pub fn standing(alice: Sticks) -> Vec<Look> {
    let owner = |stick: Stick| {
        if alice.contains(stick) {
            Player::Alice
        } else {
            Player::Bob
        }
    };
    Stick::all()
        .map(|stick| Look::upright(stick, owner(stick)))
        .collect()
}

pub fn of_position(scene: &Scene, focus: Focus, theme: Theme) -> Ring {
    let mut looks = standing(scene.puzzle.owned(Player::Alice));
    for stick in scene.position.down().iter() {
        looks[stick.number()].tilt = scene.falls.tilt(stick, scene.now);
    }
    let wants_plan =
        focus == Focus::Stepping && scene.answers.is_some_and(|answers| answers.shows_plan);
    let legend = match (
        scene.plan().filter(|_| wants_plan),
        scene.marked_move(focus),
    ) {
        (Some(plan), _) => mark_plan(scene, plan, &mut looks, theme),
        (None, Some(pair)) => mark_move(scene, pair, &mut looks, theme),
        (None, None) => vec!["A4: Alice's stick 4", "▁▁▁ fallen"],
    };
    Ring {
        title: scene.title(),
        looks,
        caption: caption::of_position(scene, focus, theme),
        legend,
    }
}

/// Marks strongly what would fall, faintly the places that hit nothing, and the place 0. Returns the legend.
fn mark_move(scene: &Scene, pair: Move, looks: &mut [Look], theme: Theme) -> Vec<&'static str> {
    let (hits, down) = (scene.puzzle.hits(pair), scene.position.down());
    for stick in hits.iter() {
        let look = &mut looks[stick.number()];
        if !down.contains(stick) {
            let style = theme.player(look.owner);
            (look.left, look.right) = (Span::styled("▸", style), Span::styled("◂", style));
            look.mark = Mark::FallsNext;
        } else if look.tilt >= 1.0 {
            (look.left, look.right) = (
                Span::styled("▹", theme.faint()),
                Span::styled("◃", theme.faint()),
            );
        }
    }
    let anchor = Stick::default().turned(pair.rotation.places() as i8);
    looks[anchor.number()].left = if hits.contains(anchor) { "◆" } else { "◇" }.bold();
    if (hits & down).is_empty() {
        vec!["▸█◂ falls next", "A4: Alice's stick 4", "▁▁▁ fallen"]
    } else {
        vec!["▸█◂ falls next", "▹▁◃ hit, but down", "A4: Alice's stick 4"]
    }
}

/// Numbers each of the winner's sticks by the move of the plan that fells it. Returns the legend.
fn mark_plan(scene: &Scene, plan: &Plan, looks: &mut [Look], theme: Theme) -> Vec<&'static str> {
    let mut standing = scene.puzzle.owned(plan.player) - scene.position.down();
    for (number, &pair) in (1..).zip(&plan.moves) {
        for stick in (standing & scene.puzzle.hits(pair)).iter() {
            looks[stick.number()].right = number.to_string().bold();
        }
        standing = standing - scene.puzzle.hits(pair);
    }
    for stick in plan.spares.iter() {
        looks[stick.number()].right = Span::styled("=", theme.player(plan.player.opponent()));
    }
    vec!["█1 falls in plan move 1", "█= stays"]
}

pub fn draw(ring: &Ring, screen: &mut Screen, area: Rect) {
    screen.target(area, Target::Ring);
    let is_round = area.width >= SMALLEST_PANEL.width && area.height >= SMALLEST_PANEL.height;
    let geometry = if is_round {
        screen.panel(area, &ring.title);
        draw_legend(&ring.legend, screen, area);
        Geometry::circle(area.inner(Margin::new(1, 1)))
    } else {
        Geometry::unrolled(area)
    };
    let lines = if is_round {
        &ring.caption.lines[..]
    } else {
        std::slice::from_ref(&ring.caption.summary)
    };
    draw_caption(lines, screen, geometry.middle);
    // The cursor's brackets may reach over a neighbor's label, so its stick comes last.
    let (with_cursor, others): (Vec<&Look>, Vec<&Look>) =
        ring.looks.iter().partition(|look| look.has_cursor);
    for look in others.into_iter().chain(with_cursor) {
        look.draw(&geometry, screen, area);
    }
}

fn draw_legend(parts: &[&str], screen: &mut Screen, panel: Rect) {
    const CORNERS_AND_SPACES: usize = 4;
    let mut texts = (1..=parts.len())
        .rev()
        .map(|count| parts[..count].join("  "));
    if let Some(text) =
        texts.find(|text| text.chars().count() + CORNERS_AND_SPACES <= panel.width.into())
    {
        screen.legend(panel, &text);
    }
}

fn draw_caption(lines: &[Line], screen: &mut Screen, area: Rect) {
    let top = usize::from(area.height).saturating_sub(lines.len()) / 2;
    let fitting = lines.iter().map(|line| {
        let fits = line_width(line) <= area.width.into();
        if fits {
            line.clone().centered()
        } else {
            line.clone()
        }
    });
    screen.lines(rows(area, top, usize::MAX), fitting);
}
