//! The rules in a few lines, for the start of the help and for a screen with room to spare.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ringnim::Player;

use crate::tui::ui::page::Row;
use crate::tui::ui::theme::Theme;

/// The rules, with a drawn move.
pub fn rules(theme: Theme) -> Vec<Row> {
    let prose = |text: &str| Row::Prose(text.to_owned());
    let mut rows = vec![
        prose(
            "Alice owns the A sticks and Bob the B sticks. They take turns, and each tries to be first to fell all \
             their own. A move lays a pattern on the ring, and fells the stick under each ● and ◆, whoever owns it.",
        ),
        Row::Blank,
    ];
    rows.extend(drawn_move(theme).map(Row::Drawn));
    rows.extend([
        prose("The move (1,6) is pattern 1, here ●·◆·●, rotated so that its ◆ is on stick 6. It fells 4, 6 and 8."),
        Row::Blank,
        prose(
            "You win when your last stick falls. But you lose at once if your move fells nothing, or fells your opponent's \
             last stick, even along with your own (a backfire).",
        ),
    ]);
    rows
}

pub fn rules_in_short() -> Vec<Row> {
    let text = "A move fells every stick under a rotated pattern, whoever owns it. Fell all your own to win. You lose at \
                once if you fell your opponent's last stick, or nothing.";
    vec![Row::Prose(text.to_owned())]
}

/// The rules, and what the screen's words and marks mean.
pub fn lesson(theme: Theme) -> Vec<Row> {
    let mut rows = vec![Row::Heading("The game")];
    rows.extend(rules(theme));
    rows.extend([
        Row::Blank,
        Row::Heading("On the screen"),
        Row::Term(
            "● · ◆ ◇",
            "hit; skipped; the anchor, hit; the anchor, not hit",
        ),
        Row::Term(
            "moves needed",
            "the fewest that fell all of that player's sticks",
        ),
        Row::Term("plan", "one sure way to win; the line may take another"),
        Row::Term(
            "optimal line",
            "best play: the winner hurries, the loser holds out",
        ),
    ]);
    rows
}

/// The move (1,6) of the first sample, over a stretch of its ring.
fn drawn_move(theme: Theme) -> [Line<'static>; 3] {
    const STICKS: std::ops::RangeInclusive<usize> = 3..=9;
    const HIT: [usize; 3] = [4, 6, 8];
    const ROTATION: usize = 6;
    let cell = |text: &str| format!("{text:^4}");
    let mut lines = [Line::from("  "), Line::from("  "), Line::from("  ")];
    for stick in STICKS {
        // The sample's owners alternate, as turns do.
        let (owner, is_hit) = (Player::after(stick), HIT.contains(&stick));
        let place = match stick {
            ROTATION => "◆",
            _ if is_hit => "●",
            _ if (HIT[0]..HIT[2]).contains(&stick) => "·",
            _ => "",
        };
        let color = theme.player(owner);
        lines[0].push_span(cell(place).bold());
        lines[1].push_span(Span::styled(cell(if is_hit { "▸█◂" } else { "█" }), color));
        lines[2].push_span(Span::styled(
            cell(&format!("{}{stick}", owner.letter())),
            color,
        ));
    }
    lines
}
