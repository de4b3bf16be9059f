//! A move as a picture: its pattern, over the stretch of the ring that it is laid on.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::sticks::{Move, Position, Puzzle, Stick, Sticks};

use crate::phrases::sticks::{label, shortest_span};
use crate::tui::sticks::words;
use crate::tui::ui::screen::{BORDER_ROWS, Screen};
use crate::tui::ui::text::width;
use crate::tui::ui::theme::Theme;

/// The pattern, the sticks and their labels.
const ROWS: usize = 3;
pub const HEIGHT: u16 = ROWS as u16 + BORDER_ROWS;
/// The columns from one stick to the next at which each has its label.
const LABELLED_PITCH: usize = 4;

/// Place 0 of a pattern is `◆` if the pattern has it, and `◇` if not.
pub fn symbol(pattern: Sticks, place: Stick) -> char {
    match (place == Stick::default(), pattern.contains(place)) {
        (true, true) => '◆',
        (true, false) => '◇',
        (false, true) => '●',
        (false, false) => '·',
    }
}

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub puzzle: &'a Puzzle,
    /// Before the move.
    pub position: Position,
    pub player: Player,
    pub pair: Move,
}

impl Picture<'_> {
    /// Draws it in a panel that says what the pair means and what falls.
    pub fn draw(self, screen: &mut Screen, area: Rect) {
        let Picture {
            puzzle,
            player,
            pair,
            ..
        } = self;
        let origin = symbol(puzzle.patterns()[pair.pattern], Stick::default());
        let title = format!(
            "{player} {pair}: pattern {}, {origin} on {}",
            pair.pattern,
            pair.rotation.places()
        );
        let inside = screen.panel(area, &title);
        let lines = self.lines(inside.width.into(), screen.theme);
        screen.lines(inside, lines.map(Line::centered));
        let felled = puzzle.hits(pair) - self.position.down();
        let subject = if origin == '◆' {
            "● or ◆ "
        } else {
            "● "
        };
        let room = usize::from(inside.width).saturating_sub(width(subject));
        screen.legend(
            area,
            &format!("{subject}{}", words::fells(puzzle, felled, room)),
        );
    }

    /// Rows of equal width, within `room` if that has a cell for each stick under the pattern.
    pub fn lines(self, room: usize, theme: Theme) -> [Line<'static>; ROWS] {
        let pattern = self.puzzle.patterns()[self.pair.pattern];
        let span = shortest_span(pattern);
        let pitch = (room / span.len()).clamp(1, LABELLED_PITCH);
        let count = (room / pitch).clamp(span.len(), Stick::COUNT);
        let first = span.start() - ((count - span.len()) / 2) as i8;
        let cell = |text: &str| format!("{text:^pitch$}");
        let (mut places, mut bodies, mut sticks) = (Line::default(), Line::default(), Vec::new());
        for offset in (first..).take(count) {
            let place = Stick::default().turned(offset);
            let symbol = if span.contains(&offset) {
                symbol(pattern, place)
            } else {
                ' '
            };
            places.push_span(cell(&symbol.to_string()).bold());
            let stick = place.turned(self.pair.rotation.places() as i8);
            bodies.extend(self.body(stick, pitch, theme));
            sticks.push(stick);
        }
        let labels = if pitch < LABELLED_PITCH {
            Line::styled(self.numbers(&sticks, pitch), theme.faint())
        } else {
            let label = |&stick: &Stick| {
                Span::styled(cell(&label(self.puzzle, stick)), self.style(stick, theme))
            };
            sticks.iter().map(label).collect()
        };
        [places, bodies, labels]
    }

    fn style(self, stick: Stick, theme: Theme) -> Style {
        if self.position.down().contains(stick) {
            theme.faint()
        } else {
            theme.player(self.puzzle.owner(stick))
        }
    }

    /// A stick in `pitch` cells. Where it has no label, it is drawn as its owner's letter.
    fn body(self, stick: Stick, pitch: usize, theme: Theme) -> Vec<Span<'static>> {
        let (is_down, is_hit) = (
            self.position.down().contains(stick),
            self.puzzle.hits(self.pair).contains(stick),
        );
        let style = self.style(stick, theme);
        let letter = self.puzzle.owner(stick).letter().to_string();
        let body = match (pitch >= LABELLED_PITCH, is_down, is_hit) {
            (true, true, _) => Span::styled("▁▁▁", style),
            (true, false, true) => Span::styled("▸█◂", style),
            (true, false, false) => Span::styled("█", style),
            (false, true, _) => Span::styled("▁", style),
            (false, false, true) => Span::styled(letter, style.reversed().bold()),
            (false, false, false) => Span::styled(letter, style),
        };
        let spare = pitch - body.width();
        vec![
            " ".repeat(spare / 2).into(),
            body,
            " ".repeat(spare.div_ceil(2)).into(),
        ]
    }

    /// The numbers of as many sticks as fit: first the one under place 0, then those that are hit.
    fn numbers(self, sticks: &[Stick], pitch: usize) -> String {
        let mut by_rank: Vec<(usize, Stick)> = sticks.iter().copied().enumerate().collect();
        let is_hit = |stick: Stick| self.puzzle.hits(self.pair).contains(stick);
        let is_origin = |stick: Stick| stick.number() == self.pair.rotation.places();
        by_rank.retain(|&(_, stick)| is_origin(stick) || is_hit(stick));
        by_rank.sort_by_key(|&(_, stick)| !is_origin(stick));
        let mut row = " ".repeat(sticks.len() * pitch);
        for (index, stick) in by_rank {
            let number = stick.number().to_string();
            let start =
                (index * pitch + (pitch - 1) / 2).min(row.len().saturating_sub(number.len()));
            let with_margins = start.saturating_sub(1)..row.len().min(start + number.len() + 1);
            if number.len() <= row.len() && row[with_margins].trim().is_empty() {
                row.replace_range(start..start + number.len(), &number);
            }
        }
        row
    }
}
