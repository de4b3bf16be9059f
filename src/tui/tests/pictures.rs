//! The pictures of the README and the manual are real frames.

use std::time::Duration;

use super::svg::svg;
use super::{Explorer, assert_current};

type Route = fn(&mut Explorer) -> &mut Explorer;

const PICTURES: [(&str, Route); 7] = [
    ("sticks-stepping", |it| it.press("→ →")),
    ("sticks-choosing", |it| it.press("→ → ↓ ←")),
    ("sticks-editing", |it| {
        it.enter("new").enter(&"AAB".repeat(8)).write("1101")
    }),
    ("chess-board", |it| it.press("tab")),
    ("chess-preview", |it| it.press("tab").write("insert 4 teal")),
    ("chess-rules", |it| it.press("tab").enter("insert 4 pink")),
    ("chess-play", |it| {
        it.press("tab").enter("insert 4 pink").write("4 to 2")
    }),
];

#[test]
fn each_picture_is_current() {
    for (name, route) in PICTURES {
        let frame = route(&mut Explorer::new()).draw().buffer;
        assert_current(&format!("assets/pictures/{name}.svg"), |_| {
            svg(&[(frame, Duration::ZERO)])
        });
    }
}

#[test]
fn the_animation_of_sample_1_is_current() {
    /// The time to read a position, and to take in the start and the end.
    const TURN: Duration = Duration::from_millis(1800);
    const PAUSE: Duration = Duration::from_millis(3500);
    let mut explorer = Explorer::animated();
    let mut frames = vec![(explorer.resize(112, 34).draw().buffer, PAUSE)];
    for turn in 1..=7 {
        explorer.press("→");
        while let Some(due) = explorer.app.wake_at(explorer.now) {
            frames.push((explorer.draw().buffer, due - explorer.now));
            explorer.tick();
        }
        frames.push((explorer.draw().buffer, if turn == 7 { PAUSE } else { TURN }));
    }
    assert_current("assets/pictures/sample-1.svg", |_| svg(&frames));
}
