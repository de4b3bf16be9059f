//! The rules with a picture of a move, for the start of the help.

use ratatui::text::{Line, Span};
use ringnim::Player;

use super::ring::upright;
use crate::tui::ui::page::Block;
use crate::tui::ui::theme::Theme;

/// The pattern `●·◆·●` at 6, over sticks 3 to 9 of a ring whose owners alternate.
fn picture(theme: Theme) -> [Line<'static>; 3] {
    const PATTERN: [&str; 7] = [" ", "●", "·", "◆", "·", "●", " "];
    let [mut places, mut sticks, mut numbers] = [(); 3].map(|()| Line::default());
    for (number, place) in (3..).zip(PATTERN) {
        let stick = upright(Player::after(number), matches!(place, "●" | "◆"), theme);
        places.push_span(Span::styled(
            format!("{place:>4}"),
            theme.player(Player::Alice),
        ));
        sticks.extend(["   ".into(), stick]);
        numbers.push_span(Span::styled(format!("{number:>4}"), theme.faint()));
    }
    [places, sticks, numbers]
}

pub fn help(theme: Theme) -> Vec<Block> {
    let prose = |text: &str| Block::Prose(text.to_owned());
    let mut blocks = vec![
        Block::Heading("The game"),
        prose(
            "Alice and Bob take turns, and each races to knock down all their own sticks. A move lays a pattern on \
             the ring, and every stick that it hits falls, whoever owns it. Here ●·◆·● at 6 knocks down 4, 6 and 8:",
        ),
        Block::Blank,
    ];
    blocks.extend(picture(theme).map(Block::Drawn));
    blocks.extend([
        Block::Blank,
        prose(
            "You lose at once if your move knocks down nothing, or your opponent's last stick, even along with your \
             own. In best play, the winner hurries and the loser holds out.",
        ),
    ]);
    blocks
}
