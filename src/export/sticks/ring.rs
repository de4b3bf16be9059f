//! The figures of the stick game: the ring, a pattern, and the key to their signs.
//!
//! Alice's sticks are solid and Bob's hollow, so that they can be told apart without color.

use std::f64::consts::TAU;

use maud::{Markup, html};
use ringnim::Player;
use ringnim::sticks::{Move, Position, Puzzle, Rotation, Stick, Sticks};

use crate::export::figure::{FAINT, Figure, Font, HIGHLIGHT, INK, MUTED, PAPER, hue};
use crate::phrases::sticks::{label, owner, shortest_span};

// Distances from the ring's center, from the inside out.
const PATTERN_RADIUS: i32 = 106;
const STICK_START: i32 = 124;
const STICK_END: i32 = 172;
const LABEL_RADIUS: i32 = 200;
const RADIUS: i32 = 226;

const STICK_WIDTH: i32 = 14;
const DEGREES_PER_STICK: usize = 360 / Stick::COUNT;
const BOB_FILL: &str = "#ffe3cc";

/// The ring after `played` turns, with a move that is about to be played, if one is given.
pub fn ring(puzzle: &Puzzle, position: Position, played: usize, next: Option<Move>) -> Figure {
    let hits = next.map_or(Sticks::NONE, |pair| puzzle.hits(pair));
    let shapes = html! {
        g transform={ "translate(" (RADIUS) " " (RADIUS) ")" } {
            @for stick in (hits - position.down()).iter() { (turned_to(stick, &wedge())) }
            @for stick in Stick::all() { (labelled_stick(puzzle, position, stick, hits)) }
            @if let Some(pair) = next { (laid_pattern(hits, pair.rotation)) }
            (center(position, played, next))
        }
    };
    Figure {
        width: 2 * RADIUS,
        height: 2 * RADIUS,
        shapes,
    }
}

/// The point at a distance from the center, in the direction of a stick. Stick 0 is at the top.
fn point(stick: usize, radius: i32) -> (i32, i32) {
    let (sine, cosine) = (TAU * stick as f64 / Stick::COUNT as f64).sin_cos();
    let scaled = |share: f64| (share * f64::from(radius)).round() as i32;
    (scaled(sine), scaled(-cosine))
}

/// Shapes that are drawn for stick 0, turned to another stick.
fn turned_to(stick: Stick, shapes: &Markup) -> Markup {
    html! { g transform={ "rotate(" (stick.number() * DEGREES_PER_STICK) ")" } { (shapes) } }
}

/// The mark behind a stick that is about to fall, and behind its label.
fn wedge() -> Markup {
    let (inner, outer) = (STICK_START - 7, RADIUS - 4);
    // A little less than half the distance to the next stick.
    let half_width = |radius: i32| radius / 8;
    let (narrow, wide) = (half_width(inner), half_width(outer) - 1);
    let outline = format!("M-{narrow} -{inner}L-{wide} -{outer}H{wide}L{narrow} -{inner}Z");
    html! { path d=(outline) fill=(HIGHLIGHT) stroke=(MUTED) stroke-linejoin="round" {} }
}

fn labelled_stick(puzzle: &Puzzle, position: Position, stick: Stick, hits: Sticks) -> Markup {
    let (owner, label) = (owner(puzzle, stick), label(puzzle, stick));
    let (x, y) = point(stick.number(), LABEL_RADIUS);
    let font = Font::new(19);
    if position.down().contains(stick) {
        let (stump_x, stump_y) = point(stick.number(), (STICK_START + STICK_END) / 2);
        return html! { (stump(stump_x, stump_y)) (font.colored(FAINT).centered(x, y, &label)) };
    }
    let font = if hits.contains(stick) {
        font.bold()
    } else {
        font
    };
    html! {
        (turned_to(stick, &standing(owner, 0, -STICK_END, STICK_END - STICK_START)))
        (font.colored(hue(owner)).centered(x, y, &label))
    }
}

/// An upright stick whose top is at this point.
fn standing(owner: Player, x: i32, y: i32, length: i32) -> Markup {
    let fill = match owner {
        Player::Alice => hue(owner),
        Player::Bob => BOB_FILL,
    };
    html! {
        rect x=(x - STICK_WIDTH / 2) y=(y) width=(STICK_WIDTH) height=(length) rx=(STICK_WIDTH / 2)
            fill=(fill) stroke=(hue(owner)) stroke-width="2.5" {}
    }
}

/// What is left of a fallen stick.
fn stump(x: i32, y: i32) -> Markup {
    html! { path d={ "M" (x - 4) " " (y - 4) "l8 8m0 -8l-8 8" } stroke=(FAINT) stroke-width="2" {} }
}

/// A pattern as it lies inside the ring.
fn laid_pattern(hits: Sticks, rotation: Rotation) -> Markup {
    html! {
        circle r=(PATTERN_RADIUS) fill="none" stroke=(FAINT) {}
        @for stick in Stick::all() {
            @let (x, y) = point(stick.number(), PATTERN_RADIUS);
            @if stick.number() == rotation.places() {
                (diamond(x, y, hits.contains(stick)))
            } @else if hits.contains(stick) {
                (place(x, y))
            }
        }
    }
}

fn place(x: i32, y: i32) -> Markup {
    html! { circle cx=(x) cy=(y) r="6" {} }
}

/// The mark of a pattern's place 0, which is hollow if that place hits nothing.
fn diamond(x: i32, y: i32, hits: bool) -> Markup {
    let fill = if hits { INK } else { PAPER };
    html! { path d={ "M" (x) " " (y - 9) "l9 9l-9 9l-9 -9Z" } fill=(fill) stroke=(INK) stroke-width="1.5" {} }
}

fn center(position: Position, played: usize, next: Option<Move>) -> Markup {
    let (player, turn, deed) = match (position.winner(), next) {
        (Some(winner), _) => (winner, played, "wins".to_owned()),
        (None, Some(pair)) => (position.mover(), played + 1, format!("plays {pair}")),
        (None, None) => (position.mover(), played + 1, "to move".to_owned()),
    };
    html! {
        (Font::new(20).colored(MUTED).centered(0, -40, &format!("Turn {turn}")))
        (Font::new(32).bold().colored(hue(player)).centered(0, -4, player.name()))
        (Font::new(22).centered(0, 32, &deed))
    }
}

/// A pattern unrolled into a row, as short as it can be. Below each place is its distance from the diamond.
pub fn pattern(number: usize, places: Sticks) -> Figure {
    /// The distance between places, unless the row would then be longer than `LONGEST`.
    const PITCH: i32 = 22;
    const LONGEST: i32 = 370;
    const NAME: Font = Font::new(16).bold();
    let name = format!("{number}:");
    let offsets = shortest_span(places);
    let count = offsets.clone().count() as i32;
    let pitch = PITCH.min(LONGEST / count);
    let (start, small) = (
        NAME.width(&name) + pitch,
        Font::new(pitch * 3 / 5).colored(MUTED),
    );
    let shapes = html! {
        (NAME.left(0, 12, &name))
        @for (index, offset) in (0..).zip(offsets) {
            @let x = start + index * pitch;
            @let hits = places.contains(Stick::default().turned(offset));
            @if offset == 0 {
                (diamond(x, 12, hits))
            } @else if hits {
                (place(x, 12))
                (small.centered(x, 29, &offset.to_string()))
            } @else {
                circle cx=(x) cy="12" r="2" fill=(FAINT) {}
            }
        }
    };
    Figure {
        width: start + count * pitch,
        height: 42,
        shapes,
    }
}

/// What the signs on the ring mean. Those that this ring does not use are left out.
pub fn key(has_fallen: bool, has_move: bool) -> Figure {
    const WORDS: Font = Font::new(15).colored(MUTED);
    const SIGN_WIDTH: i32 = 24;
    let about_to_fall = html! { rect width="16" height="26" fill=(HIGHLIGHT) stroke=(MUTED) {} };
    let entries = [
        (true, standing(Player::Alice, 8, 1, 24), "Alice's"),
        (true, standing(Player::Bob, 8, 1, 24), "Bob's"),
        (has_fallen, stump(8, 13), "fallen"),
        (has_move, about_to_fall, "about to fall"),
    ];
    let (mut x, mut parts) = (0, Vec::new());
    for (_, sign, meaning) in entries.iter().filter(|(is_used, ..)| *is_used) {
        parts.push(html! {
            g transform={ "translate(" (x) ")" } { (sign) (WORDS.left(SIGN_WIDTH, 13, meaning)) }
        });
        x += SIGN_WIDTH + WORDS.width(meaning) + 16;
    }
    Figure {
        width: x,
        height: 28,
        shapes: html! { @for part in &parts { (part) } },
    }
}

#[cfg(test)]
mod tests {
    use std::ops::RangeInclusive;

    use ringnim::sticks::Shape;

    use super::*;

    #[test]
    fn a_pattern_is_unrolled_whole_and_as_short_as_it_can_be() {
        let mut shape = Shape::default();
        (shape.patterns, shape.places) = (500, 1..=24);
        for &places in shape.puzzle(1).unwrap().patterns() {
            let takes_in_all = |span: RangeInclusive<i8>| {
                let drawn: Sticks = span.map(|offset| Stick::default().turned(offset)).collect();
                (places - drawn).is_empty()
            };
            let spans = (-23..=0).flat_map(|first| (0..=23).map(move |last| first..=last));
            let whole = spans.filter(|span| takes_in_all(span.clone()));
            let span = shortest_span(places);
            assert!(span.contains(&0) && takes_in_all(span.clone()));
            assert_eq!(Some(span.count()), whole.map(Iterator::count).min());
        }
    }

    #[test]
    fn sticks_run_clockwise_from_the_top() {
        let corners = [0, 6, 12, 18].map(|stick| point(stick, 100));
        assert_eq!(corners, [(0, -100), (100, 0), (0, 100), (-100, 0)]);
    }
}
