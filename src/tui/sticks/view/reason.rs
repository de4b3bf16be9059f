//! The rows of a reason: a table of defenses, or the moves of a plan.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ringnim::Player;
use ringnim::sticks::{Defense, Defenses, Plan, Position, Puzzle};

use super::scene::Target;
use crate::phrases::sticks as phrases;
use crate::tui::sticks::words;
use crate::tui::ui::screen::{Screen, columns, rows, window};
use crate::tui::ui::text::clip;

/// Two columns under a heading.
pub struct Table {
    heading: [String; 2],
    rows: Vec<[String; 2]>,
    /// The cells of the first column and the gap after it.
    first_width: usize,
    /// For each column, the player whose moves it has, if they are to stand out.
    players: [Option<Player>; 2],
    pub selected: Option<usize>,
}

/// The cells between the columns.
const GAP: usize = 2;

impl Table {
    /// Each row names as many of its replies as fit in a table of this `width`.
    pub fn of_defenses(defenses: &Defenses, width: usize) -> Table {
        let heading = phrases::table_heading(defenses);
        let room = width.saturating_sub("plays (0,00) ".len() + GAP);
        let cells = |(index, row): (usize, &Defense)| {
            let naming = |most: usize| {
                phrases::replies(
                    &row.replies,
                    index,
                    defenses.rows.len(),
                    most,
                    phrases::pairs,
                )
            };
            let mut texts = (1..=room / "(0,0)".len()).rev().map(naming);
            let replies = texts.find(|text| text.len() <= room);
            [
                replies.unwrap_or_else(|| clip(&naming(1), room)),
                phrases::answer(row, phrases::pairs),
            ]
        };
        let rows = defenses.rows.iter().enumerate().map(cells).collect();
        Table::new(heading, rows, [None, Some(defenses.outcome.winner)])
    }

    /// Each move, with the winner's sticks that it is the first to fell.
    pub fn of_plan(puzzle: &Puzzle, position: Position, plan: &Plan, width: usize) -> Table {
        let heading = ["The plan".to_owned(), String::new()];
        let mut standing = puzzle.owned(plan.player) - position.down();
        let mut rows = Vec::new();
        for (number, &pair) in (1..).zip(&plan.moves) {
            let name = format!("{number} {pair}");
            let room = width.saturating_sub(name.len().max(heading[0].len()) + GAP);
            rows.push([
                name,
                words::fells(puzzle, standing & puzzle.hits(pair), room),
            ]);
            standing = standing - puzzle.hits(pair);
        }
        Table::new(heading, rows, [Some(plan.player), None])
    }

    fn new(heading: [String; 2], rows: Vec<[String; 2]>, players: [Option<Player>; 2]) -> Table {
        let widths = rows
            .iter()
            .chain([&heading])
            .map(|[first, _]| first.chars().count());
        Table {
            first_width: widths.max().unwrap_or(0) + GAP,
            heading,
            rows,
            players,
            selected: None,
        }
    }

    pub fn height(&self) -> usize {
        1 + self.rows.len()
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let faint = screen.theme.faint();
        self.draw_row(&self.heading, [faint; 2], screen, area);
        let area = rows(area, 1, self.rows.len());
        let shown = window(
            self.selected.unwrap_or(0),
            self.rows.len(),
            area.height.into(),
        );
        screen.scrollbar(area, shown.start, self.rows.len());
        let styles = self
            .players
            .map(|player| player.map_or(Style::new(), |player| screen.theme.player(player)));
        for (index, place) in shown.zip(area.rows()) {
            screen.target(place, Target::Reason(index));
            if self.selected == Some(index) {
                screen.buffer.set_style(place, screen.theme.selected());
                // In the margin, since a cursor on the row would undo the highlight of its first character.
                screen.cursor = Some((place.x.saturating_sub(1), place.y).into());
                self.draw_row(&self.rows[index], [Style::new(); 2], screen, place);
            } else {
                self.draw_row(&self.rows[index], styles, screen, place);
            }
        }
    }

    fn draw_row(
        &self,
        [first, second]: &[String; 2],
        styles: [Style; 2],
        screen: &mut Screen,
        area: Rect,
    ) {
        screen.line(area, Span::styled(first, styles[0]));
        let rest = columns(area, self.first_width, usize::MAX);
        screen.line(
            rest,
            Span::styled(clip(second, rest.width.into()), styles[1]),
        );
    }
}
