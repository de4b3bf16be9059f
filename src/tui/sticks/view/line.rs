//! The current line, a row for each turn. If someone errs in it, a graph of who is winning stands below.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ringnim::Player;
use ringnim::sticks::{Concession, Move, Needs, Position};

use super::scene::{Answers, Scene, Target};
use crate::tui::play::THINKING;
use crate::tui::sticks::words;
use crate::tui::ui::screen::{BORDER_COLUMNS, BORDER_ROWS, Screen, columns, row, rows, window};
use crate::tui::ui::text::{clip, width};

/// A bar for each player, and the numbers of the turns.
const GRAPH_ROWS: usize = 3;
/// From this width on, each row also says what the players need after its move.
const WIDE: u16 = 44;
const NEEDS_HEADING: &str = "moves needed:";
/// The columns of "Alice  Bob".
const NEEDS_WIDTH: usize = 10;

/// How a move falls short of the optimal one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Flaw {
    ThrowsWin,
    CostsTurns,
    BreaksTieBreak,
}

impl Flaw {
    fn mark(self) -> &'static str {
        match self {
            Flaw::ThrowsWin => "??",
            Flaw::CostsTurns => "?",
            Flaw::BreaksTieBreak => "~",
        }
    }

    fn meaning(self) -> &'static str {
        match self {
            Flaw::ThrowsWin => "loses a win",
            Flaw::CostsTurns => "not best",
            Flaw::BreaksTieBreak => "off tie-break",
        }
    }
}

struct Turn {
    /// From 1.
    number: usize,
    pair: Move,
    fells: String,
    flaw: Option<Flaw>,
    /// After the move, with perfect play.
    winner: Option<Player>,
    needs: Option<Needs>,
}

/// While the answers are hidden, only the moves that have been played.
fn turns(scene: &Scene) -> Vec<Turn> {
    let moves = scene
        .answers
        .map_or(scene.played, |answers| answers.study.line());
    let mut position = Position::START;
    let mut turns = Vec::new();
    for (number, &pair) in (1..).zip(moves) {
        let Ok(next) = scene.puzzle.play(position, pair) else {
            break;
        };
        turns.push(Turn {
            number,
            pair,
            fells: words::fells(scene.puzzle, position, pair),
            flaw: scene
                .answers
                .and_then(|answers| flaw(answers, position, &moves[..number])),
            winner: scene
                .answers
                .and_then(|answers| Some(answers.facts.outcome(next)?.winner)),
            needs: scene.answers.and_then(|answers| answers.facts.needs(next)),
        });
        position = next;
    }
    turns
}

/// The flaw of the last of these moves, which is played in `position`.
fn flaw(answers: Answers, position: Position, moves: &[Move]) -> Option<Flaw> {
    let appraisal = answers
        .facts
        .appraise(answers.study.puzzle(), position, *moves.last()?)?;
    match appraisal.concession {
        Some(Concession::ThrowsWin) => Some(Flaw::ThrowsWin),
        Some(Concession::WinsLater(_) | Concession::LosesSooner(_)) => Some(Flaw::CostsTurns),
        None => (appraisal.pair != appraisal.best && answers.judged.starts_with(moves))
            .then_some(Flaw::BreaksTieBreak),
    }
}

fn has_error(turns: &[Turn]) -> bool {
    turns
        .iter()
        .any(|turn| matches!(turn.flaw, Some(Flaw::ThrowsWin | Flaw::CostsTurns)))
}

fn shows_needs(scene: &Scene, room: u16) -> bool {
    room >= WIDE && scene.answers.is_some()
}

/// The height at which it shows the whole line.
pub fn height(scene: &Scene, room: u16) -> u16 {
    /// While the answers are hidden the panel does not grow with each move, so that the ones below it stay in place.
    const ROWS_WHILE_HIDDEN: usize = 7;
    let turns = turns(scene);
    let least = if scene.answers.is_some() {
        1
    } else {
        ROWS_WHILE_HIDDEN
    };
    let graph = if has_error(&turns) { GRAPH_ROWS } else { 0 };
    (turns.len().max(least) + graph + usize::from(shows_needs(scene, room))) as u16 + BORDER_ROWS
}

pub fn draw(scene: &Scene, screen: &mut Screen, area: Rect) {
    /// The graph gives way unless this many moves stay in sight.
    const FEWEST_MOVES: usize = 3;
    let turns = turns(scene);
    let mut inside = screen.panel(area, &title(scene));
    screen.target(area, Target::Line);
    if turns.is_empty() {
        screen.line(
            inside,
            screen.faint(if scene.answers.is_some() {
                THINKING
            } else {
                "None yet."
            }),
        );
        return;
    }
    if has_error(&turns) && usize::from(inside.height) >= GRAPH_ROWS + FEWEST_MOVES {
        inside.height -= GRAPH_ROWS as u16;
        draw_graph(
            scene,
            &turns,
            screen,
            Rect {
                y: inside.bottom(),
                height: GRAPH_ROWS as u16,
                ..inside
            },
        );
    }
    if shows_needs(scene, inside.width) && usize::from(inside.height) > FEWEST_MOVES {
        let heading = format!("{NEEDS_HEADING} Alice  Bob");
        screen.put(
            inside,
            usize::from(inside.width) - heading.len(),
            screen.faint(heading),
        );
        inside = rows(inside, 1, usize::MAX);
    }
    let shown = window(scene.played.len(), turns.len(), inside.height.into());
    let pair_width = turns
        .iter()
        .map(|turn| turn.pair.to_string().len() + turn.flaw.map_or(0, |flaw| flaw.mark().len()))
        .max()
        .unwrap_or(0);
    for (index, turn) in turns[shown.clone()].iter().enumerate() {
        draw_turn(scene, turn, pair_width, screen, row(inside, index));
    }
    draw_legend(&turns[shown.clone()], turns.len() - shown.end, screen, area);
}

fn title(scene: &Scene) -> String {
    let Some(Answers { study, .. }) = scene.answers else {
        return "Moves played".to_owned();
    };
    match (study.current(), study.lines().len() - 1) {
        (0, 0) => "Optimal line".to_owned(),
        (0, variations) => format!(
            "Optimal line, and {}",
            ringnim::text::counted(variations, "variation")
        ),
        (current, variations) => format!("Variation {current} of {variations}"),
    }
}

/// The next move is marked, and those after it are faint.
fn draw_turn(scene: &Scene, turn: &Turn, pair_width: usize, screen: &mut Screen, area: Rect) {
    let (mover, next) = (Player::after(turn.number - 1), scene.played.len() + 1);
    let (marker, style) = match turn.number.cmp(&next) {
        std::cmp::Ordering::Less => (' ', Style::new()),
        std::cmp::Ordering::Equal => ('▸', Style::new().bold()),
        std::cmp::Ordering::Greater => (' ', screen.theme.faint()),
    };
    let (pair, mark) = (turn.pair.to_string(), turn.flaw.map_or("", Flaw::mark));
    let start = vec![
        Span::styled(format!("{marker}{:>2} ", turn.number), style),
        Span::styled(format!("{mover:<6}"), screen.theme.player(mover)),
        Span::styled(pair.clone(), style),
        Span::styled(
            format!("{mark:<0$} ", pair_width - pair.len()),
            screen.theme.warning(),
        ),
    ];
    let used = usize::from(screen.line(area, start).width);
    let mut room = usize::from(area.width).saturating_sub(used);
    if shows_needs(scene, area.width) {
        room = room.saturating_sub(NEEDS_WIDTH);
        if let Some(needs) = turn.needs {
            let text = format!("{:>5}{:>5}", needs.of(Player::Alice), needs.of(Player::Bob));
            screen.put(
                area,
                usize::from(area.width) - NEEDS_WIDTH,
                Span::styled(text, style),
            );
        }
    }
    screen.put(area, used, Span::styled(clip(&turn.fells, room), style));
    screen.target(area, Target::Turn(turn.number - 1));
}

/// Explains the marks that are in sight, and counts the moves that are not.
fn draw_legend(shown: &[Turn], below: usize, screen: &mut Screen, area: Rect) {
    let mut flaws: Vec<Flaw> = shown.iter().filter_map(|turn| turn.flaw).collect();
    flaws.sort();
    flaws.dedup();
    let mut parts: Vec<String> = flaws
        .iter()
        .map(|flaw| format!("{} {}", flaw.mark(), flaw.meaning()))
        .collect();
    parts.extend((below > 0).then(|| format!("↓ {below} more")));
    let fits = |parts: &[String]| {
        width(&parts.join("  ")) + usize::from(BORDER_COLUMNS) <= usize::from(area.width)
    };
    while !parts.is_empty() && !fits(&parts[..]) {
        parts.pop();
    }
    if !parts.is_empty() {
        screen.legend(area, &parts.join("  "));
    }
}

/// A bar in each player's row for the turns after which they are winning. Turn 0 is the start.
fn draw_graph(scene: &Scene, turns: &[Turn], screen: &mut Screen, area: Rect) {
    const LABELS: usize = "Alice wins ".len();
    const WIDEST_PITCH: usize = 4;
    let at_start = scene
        .answers
        .and_then(|answers| Some(answers.facts.outcome(Position::START)?.winner));
    let winners = [at_start]
        .into_iter()
        .chain(turns.iter().map(|turn| turn.winner));
    let plot = columns(area, LABELS, usize::MAX);
    let pitch = (usize::from(plot.width) / (turns.len() + 1)).clamp(1, WIDEST_PITCH);
    screen.line(row(area, 0), screen.faint("after turn"));
    for player in [Player::Alice, Player::Bob] {
        screen.line(
            row(area, 1 + player as usize),
            screen.theme.with_names(&format!("{player} wins")),
        );
    }
    for (turn, winner) in winners.enumerate() {
        let column = columns(plot, turn * pitch, pitch);
        if pitch >= 3 || turn % 5 == 0 {
            screen.put(row(plot, 0), turn * pitch, screen.faint(turn.to_string()));
        }
        if let Some(winner) = winner {
            screen.line(
                row(column, 1 + winner as usize),
                Span::styled("━".repeat(pitch), screen.theme.player(winner)),
            );
        }
        screen.target(column, Target::Turn(turn));
    }
}
