//! The ring's middle: whose turn it is and how the race stands, or how the game ended.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::sticks::{Ending, Position};

use super::scene::{Focus, Scene};
use crate::tui::sticks::words;
use crate::tui::ui::theme::Theme;

const PLAYERS: [Player; 2] = [Player::Alice, Player::Bob];

pub struct Caption {
    pub lines: Vec<Line<'static>>,
    /// The same in one line, for a ring that is unrolled.
    pub summary: Line<'static>,
}

pub fn of_position(scene: &Scene, focus: Focus, theme: Theme) -> Caption {
    match scene.position.ending().zip(scene.position.winner()) {
        Some((ending, winner)) => {
            of_ending(ending, winner, scene.position.mover().opponent(), theme)
        }
        None => of_race(scene, focus, theme),
    }
}

fn of_ending(ending: Ending, winner: Player, last_mover: Player, theme: Theme) -> Caption {
    const BANNER_WIDTH: usize = 18;
    let banner = |text: &str| {
        Line::from(Span::styled(
            format!("{text:^BANNER_WIDTH$}"),
            theme.player(winner).reversed().bold(),
        ))
    };
    let wins = format!("{winner} wins");
    let rule = words::ending_rule(ending, last_mover);
    let mut lines = vec![banner(""), banner(&wins), banner(""), Line::default()];
    lines.extend(rule.iter().map(|part| theme.with_names(part)));
    let name_of_rule = rule[0].split(':').next().unwrap_or_default();
    Caption {
        lines,
        summary: banner(&format!(" {name_of_rule}: {wins} ")),
    }
}

/// One player's side of the race, before and after the marked move.
struct Runner {
    player: Player,
    sticks: Change,
    /// Nothing, while that is hidden or unknown.
    needs: Option<Change>,
}

#[derive(Clone, Copy)]
struct Change {
    before: usize,
    after: usize,
}

impl Change {
    /// The cells of "12 → 10".
    const WIDTH: usize = 7;

    fn spans(self) -> [Span<'static>; 2] {
        let after = if self.after == self.before {
            String::new()
        } else {
            format!(" → {}", self.after)
        };
        [
            format!("{:>2}", self.before).bold(),
            format!("{after:<0$}", Change::WIDTH - 2).into(),
        ]
    }
}

fn runner(scene: &Scene, player: Player, next: Position) -> Runner {
    let standing = |position: Position| (scene.puzzle.owned(player) - position.down()).len();
    let needs = |position: Position| {
        Some(usize::from(
            scene.answers?.facts.needs(position)?.of(player),
        ))
    };
    Runner {
        player,
        sticks: Change {
            before: standing(scene.position),
            after: standing(next),
        },
        needs: needs(scene.position).map(|before| Change {
            before,
            after: needs(next).unwrap_or(before),
        }),
    }
}

fn of_race(scene: &Scene, focus: Focus, theme: Theme) -> Caption {
    let (mover, turn) = (scene.position.mover(), scene.played.len() + 1);
    let marked = scene.marked_move(focus);
    // A proof is about the position as it is.
    let played_next = marked.filter(|_| !matches!(focus, Focus::Walking(_)));
    let next = played_next.map_or(scene.position, |pair| scene.after(pair));
    let runners = PLAYERS.map(|player| runner(scene, player, next));
    let doing = match (marked, focus) {
        (Some(pair), Focus::Stepping) => format!("{mover} plays {pair}"),
        (Some(pair), _) => format!("If {mover} plays {pair}"),
        (None, _) => format!("{mover} to move"),
    };
    let faint = |text: String| Line::styled(text, theme.faint());
    let mut lines = vec![
        faint(format!("turn {turn}")),
        theme.with_names(&doing).bold(),
    ];
    let answer = scene.marked_answer(focus);
    lines.extend(answer.map(|answer| {
        theme
            .with_names(&format!("{} answers {answer}", mover.opponent()))
            .bold()
    }));
    lines.push(Line::default());
    let shows_needs = scene.answers.is_some();
    let heading: &[&str] = if shows_needs {
        &["      sticks   moves  ", "      up       needed "]
    } else {
        &["    sticks up"]
    };
    lines.extend(heading.iter().map(|&text| faint(text.to_owned())));
    lines.extend(runners.iter().map(|runner| row(runner, shows_needs, theme)));
    if scene.played.is_empty() && focus == Focus::Stepping && answer.is_none() {
        lines.extend([
            Line::default(),
            faint("You win if your sticks".to_owned()),
            faint("are all down first.".to_owned()),
        ]);
    }
    Caption {
        lines,
        summary: summary(&runners, theme),
    }
}

fn row(runner: &Runner, shows_needs: bool, theme: Theme) -> Line<'static> {
    let mut spans =
        vec![Span::styled(format!("{:<6}", runner.player), theme.player(runner.player)).bold()];
    spans.extend(runner.sticks.spans());
    if shows_needs {
        spans.push("  ".into());
        let unknown = [
            Span::styled(" …", theme.faint()),
            " ".repeat(Change::WIDTH - 2).into(),
        ];
        spans.extend(runner.needs.map_or(unknown, Change::spans));
    }
    Line::from(spans)
}

fn summary(runners: &[Runner; 2], theme: Theme) -> Line<'static> {
    let side = |runner: &Runner| {
        let needs = runner
            .needs
            .map_or(String::new(), |needs| format!(" needs {}", needs.before));
        format!("{} {} up{needs}", runner.player, runner.sticks.before)
    };
    theme.with_names(&format!("{}, {}", side(&runners[0]), side(&runners[1])))
}
