//! The screen of a position, with its line and the move that may be aimed.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::sticks::{Concession, Ending, Move, Position, Stick};

use super::column::{Page, Rank, Room, Section};
use super::ring::{Rays, Ring, small};
use super::scene::Scene;
use super::{lists, why};
use crate::phrases::sticks as phrases;
use crate::tui::sticks::aim::anchor;
use crate::tui::sticks::answers::Answers;
use crate::tui::ui::animation::Moment;
use crate::tui::ui::screen::Screen;

pub fn draw(scene: &Scene, screen: &mut Screen, area: Rect) {
    let page = Page::new(area, screen.theme);
    page.draw(
        &ring(scene, screen.moment, page),
        sections(scene, page),
        screen,
    );
    screen.verdict = verdict(scene, page);
}

fn sections<'a>(scene: &'a Scene, page: Page) -> Vec<Section<'a>> {
    let is_large = page.size == Room::Large;
    let mut sections = vec![goal_or_comments(scene, page)];
    sections.extend(is_large.then(|| tally(scene, page)));
    let moves = |rank: Rank| lists::moves(scene, rank, page);
    let (why, aside) = (why::reason(scene, page), why::aside(scene, page));
    if scene.aimed.is_none() && scene.answers.is_some() {
        sections.extend([why, moves(Rank::Useful), aside].into_iter().flatten());
    } else {
        let moves = moves(Rank::Extra).filter(|_| is_large || scene.answers.is_none());
        sections.push(lists::patterns(scene, page));
        sections.extend([why, moves].into_iter().flatten());
    }
    sections
}

/// The goal of the game is always in sight, unless the author has something to say.
fn goal_or_comments<'a>(scene: &Scene, page: Page) -> Section<'a> {
    let most_rows = if page.size == Room::Large { 10 } else { 5 };
    let mut lines = Vec::new();
    for (turn, comment) in &scene.comments {
        let text = match turn {
            0 => comment.clone(),
            _ => format!("Turn {turn}: {comment}"),
        };
        lines.extend(page.prose(&text, Style::new().italic()));
    }
    if lines.is_empty() {
        let goal = vec![phrases::GOAL.bold().into(), phrases::HITS.into()];
        return Section::new(Rank::Useful, goal);
    }
    let more = "… type read for all of it";
    if lines.len() > most_rows {
        lines.truncate(most_rows - 1);
        lines.push(page.faint(more).into());
    }
    Section::new(Rank::Main, Vec::new()).cut_with(lines, more)
}

/// Each player's sticks in a row, the standing ones first.
fn tally<'a>(scene: &Scene, page: Page) -> Section<'a> {
    let players = [Player::Alice, Player::Bob];
    let most = players
        .map(|player| scene.puzzle.owned(player).len())
        .into_iter()
        .max()
        .unwrap_or(0);
    let gap = if 2 * most + "Alice  12 standing".len() < page.width {
        " "
    } else {
        ""
    };
    let row = |player: Player| {
        let owned = scene.puzzle.owned(player);
        let standing = (owned - scene.position.down()).len();
        let mut line = Line::from(Span::styled(
            format!("{player:<7}"),
            page.theme.player(player).bold(),
        ));
        for index in 0..most {
            line.push_span(match index {
                _ if index < standing => small(player, page.theme),
                _ if index < owned.len() => Span::styled("▖", page.theme.fallen(player)),
                _ => " ".into(),
            });
            line.push_span(gap);
        }
        line + Span::raw(format!("{standing:>3} ")) + page.faint("standing")
    };
    Section::new(
        Rank::Useful,
        vec![row(players[0]), Line::default(), row(players[1])],
    )
}

fn verdict(scene: &Scene, page: Page) -> Option<Line<'static>> {
    let played = scene.played.len();
    if let Some(winner) = scene.position.winner() {
        return scene.verdict("", Some(format!("{winner} has won on turn {played}")), page);
    }
    let (condition, outcome, played) = match (scene.aimed, scene.answers) {
        (Some(_), _) => {
            let outcome = scene.tried.and_then(|tried| tried.outcome);
            ("after this move, ", outcome, played + 1)
        }
        (None, Some(answers)) if !answers.is_optimal(scene.played) => {
            ("from here, ", scene.outcome(), played)
        }
        (None, _) => ("", scene.outcome(), played),
    };
    let result = outcome.map(|outcome| outcome.result(played));
    scene.verdict(condition, result, page)
}

/// In the first half of an animated move its sticks sink, and in the second half the next move's rays grow.
fn ring(scene: &Scene, moment: Option<Moment>, page: Page) -> Ring {
    let mut ring = Ring::new(scene.puzzle.owned(Player::Alice), page.theme);
    ring.down = scene.position.down();
    let turn = scene.played.len();
    let (under_way, reach, sunk) = match moment {
        Some(Moment { turn, progress }) if progress <= 0.5 => (turn, 1.0, progress),
        Some(Moment { turn, progress }) => (turn + 1, 2.0 * progress - 1.0, 0.0),
        None => (turn, 1.0, 0.0),
    };
    match (scene.played.get(under_way), scene.next_move()) {
        (Some(&earlier), _) => show_move(&mut ring, scene, under_way, "plays", earlier),
        (None, Some(next)) => {
            let verb = scene.aimed.map_or("plays", |_| "tries");
            show_move(&mut ring, scene, turn, verb, next);
            show_worth(&mut ring, scene, next);
        }
        (None, None) => ring.middle = without_move(scene, page),
    }
    (ring.reach, ring.sunk) = (reach, sunk);
    ring
}

/// Shows a move that is played after `turn` others of the line.
fn show_move(ring: &mut Ring, scene: &Scene, turn: usize, verb: &str, chosen: Move) {
    let position: Position = (scene.puzzle.replay(&scene.played[..turn])).unwrap_or(scene.position);
    ring.down = position.down();
    ring.falling = scene.puzzle.fells(position, chosen);
    ring.middle = vec![Line::styled(
        format!("turn {}", turn + 1),
        ring.theme.faint(),
    )];
    add_move(ring, scene, position.mover(), verb, chosen);
}

/// Adds a move's rays, and in the ring's middle who plays what.
fn add_move(ring: &mut Ring, scene: &Scene, player: Player, verb: &str, chosen: Move) {
    /// A wider pattern would leave no room for the rays.
    const WIDEST_PATTERN: usize = 9;
    let pattern = scene.puzzle.patterns()[chosen.pattern];
    ring.rays.push(Rays {
        pattern,
        anchor: anchor(chosen),
        style: ring.theme.player(player),
    });
    let glyphs = phrases::glyphs(pattern);
    let what = match glyphs.chars().count() {
        ..=WIDEST_PATTERN => format!("{glyphs} at {}", chosen.rotation.places()),
        _ => phrases::placed(&[chosen]),
    };
    let who = name(ring, player) + Span::raw(format!(" {verb}"));
    ring.middle.extend([who, what.into()]);
}

/// Without color, the player's kind of stick stands beside the name.
fn name(ring: &Ring, player: Player) -> Line<'static> {
    let name = Span::styled(player.name(), ring.theme.player(player).bold());
    match ring.theme.has_color() {
        true => name.into(),
        false => small(player, ring.theme) + Span::raw(" ") + name,
    }
}

/// What the next move is worth, the answer to it, and while it is aimed, what its other rotations are worth.
fn show_worth(ring: &mut Ring, scene: &Scene, chosen: Move) {
    let facts = scene.answers.map(|answers| answers.facts);
    let is_only_win = facts.is_some_and(|facts| facts.has_only_win(scene.position));
    let of_only_win = || {
        let appraisal = facts?.appraise(scene.puzzle, scene.position, chosen);
        appraisal.filter(|appraisal| is_only_win && appraisal.wins)
    };
    let tried = scene.tried.map(|tried| tried.appraisal);
    if let Some(appraisal) = tried.or_else(of_only_win) {
        let (good, bad) = (ring.theme.good().bold(), ring.theme.bad().bold());
        ring.middle.push(match appraisal.concession {
            None if !appraisal.wins => Line::styled("~ lasts longest", ring.theme.faint()),
            None if is_only_win => Line::styled("✓ the only win", good),
            None => Line::styled("✓ wins", good),
            Some(Concession::WinsLater(_)) => Line::styled("~ wins later", ring.theme.good()),
            Some(Concession::ThrowsWin) => Line::styled("✗ loses", bad),
            Some(Concession::LosesSooner(_)) => Line::styled("✗ loses sooner", bad),
        });
    }
    if let Some(answer) = tried.and_then(|tried| tried.refutation) {
        let opponent = scene.position.mover().opponent();
        ring.middle.remove(0);
        add_move(ring, scene, opponent, "answers", answer);
    }
    if let Some(answers) = scene.answers.filter(|_| scene.aimed.is_some()) {
        mark_rotations(ring, scene, answers, chosen.pattern);
    }
}

fn mark_rotations(ring: &mut Ring, scene: &Scene, answers: Answers, pattern: usize) {
    let values = answers
        .facts
        .values(scene.position, pattern)
        .unwrap_or_default();
    for (stick, &value) in Stick::all().zip(values) {
        if let Some(worth) = lists::Worth::of(value, scene) {
            let label = ring.number(stick) + worth.mark(ring.theme);
            ring.labels.insert(stick, label);
        }
    }
}

/// Whose turn it is, or how the game ended.
fn without_move(scene: &Scene, page: Page) -> Vec<Line<'static>> {
    let (mover, last) = (scene.position.mover(), scene.position.mover().opponent());
    let Some((ending, winner)) = scene.position.ending().zip(scene.position.winner()) else {
        let turn = page.faint(format!("turn {}", scene.played.len() + 1));
        return vec![
            turn.into(),
            page.theme.with_names(&format!("{mover} to move")),
        ];
    };
    let cause = match ending {
        Ending::Cleared => [format!("all of {last}'s"), "sticks are down".to_owned()],
        Ending::Backfire => [
            format!("{last} knocked down"),
            format!("{mover}'s last stick"),
        ],
        Ending::EmptyMove => [format!("{last} knocked"), "down nothing".to_owned()],
    };
    let banner = Line::styled(
        format!("  {winner} wins  "),
        page.theme.player(winner).reversed().bold(),
    );
    let cause = cause.map(|part| page.theme.with_names(&part));
    [banner, Line::default()].into_iter().chain(cause).collect()
}
