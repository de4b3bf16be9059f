//! The ring: 24 upright sticks, each with a label at its foot, around a caption.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use ringnim::Player;
use ringnim::sticks::{Move, Plan, Stick, Sticks};

use super::caption::{self, Caption};
use super::geometry::Geometry;
use super::scene::{Focus, Scene, Target};
use super::stick::{Look, Mark};
use crate::tui::ui::screen::Screen;
use crate::tui::ui::screen::{draw_line, padded, rows};
use crate::tui::ui::text::width;
use crate::tui::ui::theme::Theme;

pub struct Ring {
    pub title: String,
    /// By stick.
    pub looks: Vec<Look>,
    pub caption: Caption,
    /// What its marks mean, the most important first. As many are shown as fit.
    pub legend: Vec<&'static str>,
    pub theme: Theme,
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
        title: scene.title.clone(),
        looks,
        caption: caption::of_position(scene, focus, theme),
        legend,
        theme,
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

impl Ring {
    /// Renders it, and records its sticks for the mouse.
    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        screen.render(self, area);
        screen.target(area, Target::Ring);
        let geometry = Geometry::of_panel(area);
        for stick in Stick::all() {
            screen.target(geometry.extent(stick), Target::Stick(stick));
        }
    }

    /// As many of the legend's parts as fit in the border of a panel.
    fn legend_within(&self, panel: Rect) -> Line<'static> {
        let counts = (1..=self.legend.len()).rev();
        let mut texts = counts.map(|count| format!(" {} ", self.legend[..count].join("  ")));
        let text = texts.find(|text| width(text) <= padded(panel).width.into());
        Line::styled(text.unwrap_or_default(), self.theme.faint()).centered()
    }
}

impl Widget for &Ring {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let geometry = Geometry::of_panel(area);
        let lines = if Geometry::is_round(area) {
            let panel = self.theme.panel(&self.title, area);
            let legend = self.legend_within(area);
            panel.title_bottom(legend).render(area, buffer);
            &self.caption.lines[..]
        } else {
            std::slice::from_ref(&self.caption.summary)
        };
        let top = usize::from(geometry.middle.height).saturating_sub(lines.len()) / 2;
        let places = rows(geometry.middle, top, usize::MAX).rows();
        for (line, place) in lines.iter().zip(places) {
            draw_line(buffer, place, &line.clone().centered());
        }
        // The cursor's brackets may reach over a neighbor's label, so its stick comes last.
        let (with_cursor, others): (Vec<&Look>, Vec<&Look>) =
            self.looks.iter().partition(|look| look.has_cursor);
        for look in others.into_iter().chain(with_cursor) {
            look.draw(&geometry, self.theme, area, buffer);
        }
    }
}
