//! The screen of a position, while stepping, trying a move, playing, or walking through a proof.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::sticks::{Concession, Ending, Move, Plan, Position, Stick};

use super::column::{Page, Rank, Section, Size};
use super::ring::{Rays, Ring, anchor, small};
use super::scene::{Answers, Focus, Scene};
use super::{lists, why};
use crate::phrases::sticks as phrases;
use crate::tui::sticks::analysis::Appraisal;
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
    let (is_large, is_game) = (page.size == Size::Large, scene.remark.is_some());
    let mut sections = vec![goal_or_comments(scene, page)];
    if scene.has_draft {
        let text = "This is the last valid puzzle. Press e for your draft.";
        sections.push(Section::new(
            Rank::Main,
            page.prose(text, page.theme.warning()),
        ));
    }
    sections.extend(is_large.then(|| tally(scene, page)));
    let moves = |rank: Rank| lists::moves(scene, rank, page);
    let why = why::sections(scene, page);
    match scene.focus {
        Focus::Stepping if scene.answers.is_some() && !is_game => {
            sections.extend(moves(Rank::Useful).into_iter().chain(why));
        }
        Focus::Walking(_) | Focus::Refuting(_) => {
            sections.extend(moves(Rank::Extra).into_iter().chain(why))
        }
        Focus::Stepping | Focus::Choosing(_) => {
            sections.push(lists::patterns(scene, page));
            sections.extend(why);
            let has_moves = is_large || is_game || scene.answers.is_none();
            sections.extend(moves(Rank::Extra).filter(|_| has_moves));
        }
    }
    sections
}

/// The goal of the game is always in sight, unless the author has something to say.
fn goal_or_comments<'a>(scene: &Scene, page: Page) -> Section<'a> {
    let most_rows = if page.size == Size::Large { 10 } else { 5 };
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
    let more = if scene.remark.is_some() {
        "…"
    } else {
        "… f shows the whole comment"
    };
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
    let (condition, position, played) = match (scene.focus, scene.answers) {
        (Focus::Choosing(chosen), _) => (
            "after this move, ",
            scene.puzzle.after(scene.position, chosen),
            played + 1,
        ),
        (_, Some(answers)) if !answers.is_optimal(scene.played) => {
            ("from here, ", scene.position, played)
        }
        _ => ("", scene.position, played),
    };
    let outcome = scene
        .answers
        .and_then(|answers| answers.facts.outcome(position));
    scene.verdict(
        condition,
        outcome.map(|outcome| outcome.result(played)),
        page,
    )
}

/// A move that the ring shows, and what it shows around it.
struct Shown {
    position: Position,
    player: Player,
    chosen: Move,
    heading: String,
    verb: &'static str,
}

/// In the first half of an animated move its sticks sink, and in the second half the next move's rays grow.
fn ring(scene: &Scene, moment: Option<Moment>, page: Page) -> Ring {
    let mut ring = Ring::new(scene.puzzle.owned(Player::Alice), page.theme);
    ring.down = scene.position.down();
    let on_turn = |turn: usize, chosen: Move, verb: &'static str| Shown {
        position: scene
            .puzzle
            .replay(&scene.played[..turn])
            .unwrap_or(scene.position),
        player: Player::after(turn),
        chosen,
        heading: format!("turn {}", turn + 1),
        verb,
    };
    let turn = scene.played.len();
    let (under_way, reach, sunk) = match moment {
        Some(Moment { turn, progress }) if progress <= 0.5 => (turn, 1.0, progress),
        Some(Moment { turn, progress }) => (turn + 1, 2.0 * progress - 1.0, 0.0),
        None => (turn, 1.0, 0.0),
    };
    let earlier = scene.played.get(under_way).copied();
    match (earlier, scene.focus, scene.next_move()) {
        (Some(chosen), ..) => show_move(&mut ring, scene, on_turn(under_way, chosen, "plays")),
        (_, focus, Some(chosen)) => {
            let verb = match focus {
                Focus::Stepping => "plays",
                Focus::Refuting(_) => "answers",
                Focus::Choosing(_) | Focus::Walking(_) => "tries",
            };
            show_move(&mut ring, scene, on_turn(turn, chosen, verb));
            show_worth(&mut ring, scene, chosen);
        }
        (_, focus, None) => match (focus, scene.plan()) {
            (Focus::Walking(selection), Some(plan)) => {
                show_plan(&mut ring, scene, plan, selection.row)
            }
            _ => ring.middle = without_move(scene, page),
        },
    }
    (ring.reach, ring.sunk) = (reach, sunk);
    ring
}

fn show_move(ring: &mut Ring, scene: &Scene, shown: Shown) {
    ring.down = shown.position.down();
    ring.falling = scene.puzzle.fells(shown.position, shown.chosen);
    ring.middle = vec![Line::styled(shown.heading, ring.theme.faint())];
    add_move(ring, scene, shown.player, shown.verb, shown.chosen);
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

/// What the next move is worth, the answer to it, and while it is being chosen, what its other rotations are worth.
fn show_worth(ring: &mut Ring, scene: &Scene, chosen: Move) {
    let Some(answers) = scene.answers else { return };
    let (position, mover) = (scene.position, scene.position.mover());
    let is_only_win = answers.facts.has_only_win(position);
    let appraisal = answers.facts.appraise(scene.puzzle, position, chosen);
    let is_notable =
        |appraisal: &Appraisal| scene.tried_move().is_some() || is_only_win && appraisal.wins;
    if let Some(appraisal) = appraisal.filter(is_notable) {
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
    if let Some(answer) = scene.answer() {
        ring.middle.remove(0);
        add_move(ring, scene, mover.opponent(), "answers", answer);
    }
    if matches!(scene.focus, Focus::Choosing(_)) {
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

/// One move of a plan, after the plan's earlier moves and none of the opponent's.
fn show_plan(ring: &mut Ring, scene: &Scene, plan: &Plan, index: usize) {
    let Some(&chosen) = plan.moves.get(index) else {
        return;
    };
    let after = |position: Position, &earlier: &Move| scene.puzzle.after(position, earlier);
    let shown = Shown {
        position: plan.moves[..index].iter().fold(scene.position, after),
        player: plan.player,
        chosen,
        heading: format!("move {} of {}", index + 1, plan.moves.len()),
        verb: "plans",
    };
    show_move(ring, scene, shown);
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
