//! The figures of the stick game: the ring, the players' sticks, a pattern, and the race.
//!
//! Alice's sticks are solid and Bob's hollow, so that they can be told apart without color.

use std::f64::consts::TAU;

use maud::{Markup, html};
use ringnim::Player;
use ringnim::sticks::{Move, Plan, Position, Puzzle, Stick, Sticks};

use super::figure::{FAINT, Figure, Font, INK, MUTED, PAPER, hue};
use crate::phrases::sticks::{glyphs, lanes, placed, shortest_span};

// Distances from the ring's center, from the inside out, each across and down. Sticks are upright, so what stands
// beside one can be nearer to it than what stands above it.
const RAY_START: (i32, i32) = (92, 66);
const RAY_END: (i32, i32) = (144, 134);
const STICKS: (i32, i32) = (172, 172);
const NUMBERS: (i32, i32) = (202, 208);
const RADIUS: i32 = 222;

const STICK_WIDTH: i32 = 13;
const STICK_LENGTH: i32 = 32;
/// The room for a player's name, before their sticks or their lane.
const NAME_WIDTH: i32 = 58;

/// The ring after `played` turns, with a move that is about to be played, if one is given.
pub fn ring(puzzle: &Puzzle, position: Position, played: usize, next: Option<Move>) -> Figure {
    let falling = next.map_or(Sticks::NONE, |next| puzzle.fells(position, next));
    let shapes = html! {
        g transform={ "translate(" (RADIUS) " " (RADIUS) ")" } {
            @for stick in Stick::all() { (numbered_stick(puzzle, position, stick, falling)) }
            @if let Some(next) = next { (rays(puzzle.hits(next), next, position.mover())) }
            (center(puzzle, position, played, next))
        }
    };
    Figure::new(2 * RADIUS, 2 * RADIUS, shapes)
}

/// The point at a distance from the center, in the direction of a stick. Stick 0 is at the top.
fn point(stick: Stick, (across, down): (i32, i32)) -> (i32, i32) {
    let (sine, cosine) = (TAU * stick.number() as f64 / Stick::COUNT as f64).sin_cos();
    let scaled = |share: f64, radius: i32| (share * f64::from(radius)).round() as i32;
    (scaled(sine, across), scaled(-cosine, down))
}

fn numbered_stick(puzzle: &Puzzle, position: Position, stick: Stick, falling: Sticks) -> Markup {
    let (owner, is_down) = (puzzle.owner(stick), position.down().contains(stick));
    let ((x, y), (number_x, number_y)) = (point(stick, STICKS), point(stick, NUMBERS));
    let font = match (is_down, falling.contains(stick)) {
        (true, _) => Font::new(19).colored(FAINT),
        (_, true) => Font::new(21).bold(),
        _ => Font::new(19).colored(MUTED),
    };
    html! {
        @if is_down { g opacity="0.35" { (bar(owner, x, y, 2 * STICK_WIDTH, STICK_WIDTH / 2)) } }
        @else { (bar(owner, x, y, STICK_WIDTH, STICK_LENGTH)) }
        @if falling.contains(stick) {
            path d={ "M" (x - 4) " " (y - 4) "l8 8m0 -8l-8 8" } stroke-width="2.5"
                stroke=(if owner == Player::Alice { PAPER } else { INK }) {}
        }
        (font.centered(number_x, number_y, &stick.number().to_string()))
    }
}

/// A stick whose middle is at this point.
fn bar(owner: Player, x: i32, y: i32, width: i32, height: i32) -> Markup {
    let fill = match owner {
        Player::Alice => hue(owner),
        Player::Bob => "#ffe3cc",
    };
    html! {
        rect x=(f64::from(2 * x - width) / 2.0) y=(y - height / 2) width=(width) height=(height) rx="2"
            fill=(fill) stroke=(hue(owner)) stroke-width="2" {}
    }
}

/// A ray to each stick that a move hits, which ends in the pattern's mark for that place.
fn rays(hits: Sticks, chosen: Move, mover: Player) -> Markup {
    html! {
        @for stick in Stick::all() {
            @let ((x1, y1), (x2, y2)) = (point(stick, RAY_START), point(stick, RAY_END));
            @if hits.contains(stick) {
                line x1=(x1) y1=(y1) x2=(x2) y2=(y2) stroke=(hue(mover)) stroke-width="2.5" {}
            }
            (mark(x2, y2, stick.number() == chosen.rotation.places(), hits.contains(stick)))
        }
    }
}

/// The mark of a pattern's place. Place 0 is a diamond, which is hollow if it hits nothing.
fn mark(x: i32, y: i32, is_diamond: bool, hits: bool) -> Markup {
    html! {
        @if is_diamond {
            path d={ "M" (x) " " (y - 8) "l8 8l-8 8l-8 -8Z" } fill=(if hits { INK } else { PAPER })
                stroke=(INK) stroke-width="1.5" {}
        } @else if hits {
            circle cx=(x) cy=(y) r="6" {}
        }
    }
}

fn center(puzzle: &Puzzle, position: Position, played: usize, next: Option<Move>) -> Markup {
    const ROOM: i32 = 150;
    let (player, turn, deed) = match (position.winner(), next) {
        (Some(winner), _) => (winner, played, "wins"),
        (None, Some(_)) => (position.mover(), played + 1, "plays"),
        (None, None) => (position.mover(), played + 1, "to move"),
    };
    let chosen = next.map(|next| {
        let (pattern, at) = (puzzle.patterns()[next.pattern], next.rotation.places());
        let drawn = format!("{} at {at}", glyphs(pattern));
        if Font::new(19).width(&drawn) <= ROOM {
            drawn
        } else {
            placed(&[next])
        }
    });
    html! {
        (Font::new(19).colored(MUTED).centered(0, -30, &format!("turn {turn}")))
        (Font::new(24).bold().colored(hue(player)).centered(0, 0, &format!("{player} {deed}")))
        @if let Some(chosen) = chosen { (Font::new(19).centered(0, 29, &chosen)) }
    }
}

fn name(player: Player, y: i32) -> Markup {
    let font = Font::new(16).bold().colored(hue(player));
    font.left(0, y, player.name())
}

/// Each player's standing sticks in a row, which also shows whose look is whose.
pub fn standing(puzzle: &Puzzle, position: Position) -> Figure {
    const PITCH: i32 = 11;
    const ROW: i32 = 26;
    let count = |player: Player| (puzzle.owned(player) - position.down()).len() as i32;
    let end = NAME_WIDTH + PITCH * count(Player::Alice).max(count(Player::Bob));
    let shapes = html! {
        @for (player, y) in [(Player::Alice, ROW / 2), (Player::Bob, 3 * ROW / 2)] {
            (name(player, y))
            @for index in 0..count(player) { (bar(player, NAME_WIDTH + PITCH * index, y, 6, 16)) }
            (Font::new(15).colored(MUTED).left(end + 2, y, &format!("{} standing", count(player))))
        }
    };
    Figure::new(end + 90, 2 * ROW, shapes)
}

/// A pattern in a row, as short as it can be. Below each mark is its distance from the diamond.
pub fn pattern(number: usize, places: Sticks) -> Figure {
    /// The distance between places, unless the row would then be longer than `LONGEST`.
    const PITCH: i32 = 22;
    const LONGEST: i32 = 370;
    const NAME: Font = Font::new(16).colored(MUTED);
    let (name, offsets) = (format!("{number}:"), shortest_span(places));
    let count = offsets.clone().count() as i32;
    let pitch = PITCH.min(LONGEST / count);
    let start = NAME.width(&name) + pitch;
    let small = Font::new(pitch / 2).colored(MUTED);
    let shapes = html! {
        (NAME.left(0, 12, &name))
        @for (index, offset) in (0..).zip(offsets) {
            @let (x, hits) = (start + index * pitch, places.contains(Stick::default().turned(offset)));
            circle cx=(x) cy="12" r="1.5" fill=(MUTED) {}
            (mark(x, 12, offset == 0, hits))
            @if hits && offset != 0 { (small.centered(x, 28, &format!("{offset:+}"))) }
        }
    };
    Figure::new(start + count * pitch, 38, shapes)
}

/// The turns ahead as two lanes, for a plan in the position after `played` turns.
pub fn race(plan: &Plan, played: usize) -> Figure {
    const WIDEST_STEP: i32 = 30;
    const LONGEST: i32 = 250;
    const ROW: i32 = 22;
    const SMALL: Font = Font::new(14).colored(MUTED);
    let lanes = lanes(plan, played);
    let ends = lanes
        .each_ref()
        .map(|lane| lane.turns[lane.turns.len() - 1]);
    let last = ends[0].max(ends[1]);
    let step = WIDEST_STEP.min(LONGEST / (last - played) as i32);
    let x = |turn: usize| NAME_WIDTH + (turn - played - 1) as i32 * step;
    let has_room = step > SMALL.width("00");
    let shapes = html! {
        (SMALL.left(0, ROW / 2, "turn"))
        @for turn in (played + 1..=last).filter(|turn| has_room || ends.contains(turn)) {
            (SMALL.centered(x(turn), ROW / 2, &turn.to_string()))
        }
        @for ((lane, end), y) in lanes.iter().zip(ends).zip([3 * ROW / 2, 5 * ROW / 2]) {
            @let (color, wins) = (hue(lane.player), lane.player == plan.player);
            (name(lane.player, y))
            path d={ "M" (x(lane.turns[0])) " " (y) "H" (x(end)) } stroke=(color) stroke-width="2" {}
            @for &turn in &lane.turns {
                circle cx=(x(turn)) cy=(y) r="5" fill=(if wins || turn < end { color } else { PAPER })
                    stroke=(color) stroke-width="2" {}
            }
            ((if wins { Font::new(15).bold() } else { SMALL }).left(x(end) + 12, y, lane.end))
        }
    };
    Figure::new(x(last) + 70, 3 * ROW, shapes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sticks_run_clockwise_from_the_top() {
        let corners = [0, 6, 12, 18].map(|at| point(Stick::default().turned(at), (100, 100)));
        assert_eq!(corners, [(0, -100), (100, 0), (0, 100), (-100, 0)]);
    }
}
