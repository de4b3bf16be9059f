//! Going from one variation to another, and listing them as a tree.

use std::collections::HashMap;

use ringnim::Player;
use ringnim::sticks::{Move, Study};

use crate::tui::sticks::state::{Next, TabState};
use crate::tui::ui::context::Context;
use crate::tui::ui::menu::{Entry, Menu, Picking};

/// Goes to just after the move with which a line branches off.
fn show_line(line: usize, state: &mut TabState) {
    let study = &mut state.document.adjust().study;
    study.go_to(line, if line == 0 { 0 } else { study.fork(line) + 1 });
}

/// Goes this many lines on, or back if negative.
pub fn show_neighbor(by: isize, state: &mut TabState, context: &mut Context) {
    let (current, count) = (state.study().current(), state.study().lines().len());
    if count == 1 {
        return context.warn("There is no variation yet. Press ↓ to try another move.");
    }
    let line = (current as isize + by).rem_euclid(count as isize);
    show_line(line as usize, state);
}

/// Each variation is indented under the line that it leaves.
pub fn list(study: &Study) -> Next {
    let forks = study.forks();
    let children = children(study, &forks);
    let mut menu = Menu::new("Variations", []);
    let mut pending = vec![(0, 0)];
    while let Some((line, depth)) = pending.pop() {
        if line == study.current() {
            menu.selected = menu.entries.len();
        }
        menu.entries.push(entry(study, line, forks[line], depth));
        pending.extend(children[line].iter().rev().map(|&child| (child, depth + 1)));
    }
    Next::open(Picking::new(menu, |&line, state, _| {
        show_line(line, state);
        Next::Stay
    }))
}

/// For each line, the lines that branch from it, by the turn at which they do.
fn children(study: &Study, forks: &[usize]) -> Vec<Vec<usize>> {
    let mut children = vec![Vec::new(); forks.len()];
    let mut first_line_through: HashMap<&[Move], usize> = HashMap::new();
    for (line, (moves, &fork)) in study.lines().iter().zip(forks).enumerate() {
        if line > 0 {
            children[first_line_through.get(&moves[..fork]).copied().unwrap_or(0)].push(line);
        }
        first_line_through.extend((fork + 1..moves.len()).map(|turn| (&moves[..turn], line)));
    }
    for siblings in &mut children {
        siblings.sort_by_key(|&line| forks[line]);
    }
    children
}

fn entry(study: &Study, line: usize, fork: usize, depth: usize) -> Entry<usize> {
    let moves = &study.lines()[line];
    let label = match moves.get(fork) {
        Some(pair) if depth > 0 => {
            format!(
                "{}└ turn {}: {} {pair}",
                "  ".repeat(depth - 1),
                fork + 1,
                Player::after(fork)
            )
        }
        _ => "optimal line".to_owned(),
    };
    let winner = study
        .puzzle()
        .replay(moves)
        .ok()
        .and_then(|end| end.winner());
    let detail = winner.map_or(String::new(), |winner| {
        format!("{winner} wins on turn {}", moves.len())
    });
    Entry::new(label, detail, line)
}
