//! The ring: 24 upright sticks, each with a label at its foot, around a caption.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use ringnim::Player;
use ringnim::sticks::{Move, Plan, Stick, Sticks};

use super::caption::{self, Caption};
use super::geometry::Geometry;
use super::scene::{Focus, Scene, Target};
use super::stick::{Look, Mark};
use crate::tui::ui::screen::Screen;
use crate::tui::ui::screen::{draw_line, rows};
use crate::tui::ui::theme::Theme;

pub const LABEL_LEGEND: &str = "A is Alice's, B Bob's";

pub struct Ring {
    pub title: String,
    /// By stick.
    pub looks: Vec<Look>,
    pub caption: Caption,
    /// What its marks mean, the most important first. As many are shown as fit.
    pub legend: Vec<String>,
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
    let mut legend = match (focus, scene.plan(), scene.marked_move(focus)) {
        (Focus::Walking(selection), Some(plan), _) => {
            mark_plan(scene, plan, selection.row, &mut looks, theme)
        }
        (.., Some(pair)) => mark_move(scene, pair, scene.marked_answer(focus), &mut looks, theme),
        (.., None) => Vec::new(),
    };
    legend.extend([LABEL_LEGEND, "▁▁▁ fallen"].map(str::to_owned));
    Ring {
        title: scene.title.clone(),
        looks,
        caption: caption::of_position(scene, focus, theme),
        legend,
        theme,
    }
}

/// Marks strongly what would fall, faintly the places that hit nothing, and the place 0, and then what the
/// answer would fell. Returns the legend.
fn mark_move(
    scene: &Scene,
    pair: Move,
    answer: Option<Move>,
    looks: &mut [Look],
    theme: Theme,
) -> Vec<String> {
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
    let mut legend = vec!["▸█◂ falls next".to_owned()];
    if let Some(answer) = answer {
        let cross = Span::styled("×", theme.player(scene.position.mover().opponent())).bold();
        for stick in (scene.puzzle.hits(answer) - hits - down).iter() {
            let look = &mut looks[stick.number()];
            look.right = cross.clone();
            if stick != anchor {
                look.left = cross.clone();
            }
        }
        legend.push("×█× the answer fells".to_owned());
    }
    if !(hits & down).is_empty() {
        legend.push("▹▁◃ hit, but down".to_owned());
    }
    legend
}

/// Numbers each of the winner's sticks by the move of the plan that fells it, and marks those of the `selected` move.
/// Returns the legend.
fn mark_plan(
    scene: &Scene,
    plan: &Plan,
    selected: usize,
    looks: &mut [Look],
    theme: Theme,
) -> Vec<String> {
    let mut standing = scene.puzzle.owned(plan.player) - scene.position.down();
    for (number, &pair) in (1..).zip(&plan.moves) {
        for stick in (standing & scene.puzzle.hits(pair)).iter() {
            looks[stick.number()].right = number.to_string().bold();
            if number == selected + 1 {
                looks[stick.number()].mark = Mark::FallsNext;
            }
        }
        standing = standing - scene.puzzle.hits(pair);
    }
    for stick in plan.spares.iter() {
        looks[stick.number()].right = Span::styled("=", theme.player(plan.player.opponent()));
    }
    vec!["█1 falls in plan move 1".to_owned(), "█= spared".to_owned()]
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
}

impl Widget for &Ring {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let geometry = Geometry::of_panel(area);
        let lines = if Geometry::is_round(area) {
            let panel = self.theme.panel(&self.title, area);
            let legend = self.theme.legends(&self.legend, area);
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
