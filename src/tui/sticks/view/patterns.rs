//! The patterns, each drawn compactly, and beside them what each of their 24 rotations is worth.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use ringnim::sticks::{Move, Outcome, Puzzle, Rotation, Stick, Sticks};

use super::picture::symbol;
use super::scene::{Answers, Focus, Scene, Target};
use crate::phrases::sticks::shortest_span;
use crate::tui::play::THINKING;
use crate::tui::sticks::analysis::FEW_PATTERNS;
use crate::tui::ui::screen::{
    BORDER_COLUMNS, BORDER_ROWS, Screen, columns, padded, row, rows, window,
};
use crate::tui::ui::text::width;

/// A pattern from its first place to its last, leaving out the longest stretch of the ring that it does not touch.
/// Place 0 is always among them.
fn drawing(pattern: Sticks) -> String {
    let places = shortest_span(pattern).map(|offset| Stick::default().turned(offset));
    places.map(|place| symbol(pattern, place)).collect()
}

/// Draws a pattern's number and drawing.
pub fn draw_pattern(
    puzzle: &Puzzle,
    pattern: usize,
    style: Style,
    screen: &mut Screen,
    place: Rect,
) {
    let digits = number_width(puzzle) - 2;
    let text = format!("{pattern:>digits$} {}", drawing(puzzle.patterns()[pattern]));
    screen.put(place, 1, Span::styled(text, style));
}

/// The columns of the marker, the pattern's number and a space.
fn number_width(puzzle: &Puzzle) -> usize {
    2 + (puzzle.patterns().len() - 1).to_string().len()
}

/// Where the 24 rotations of a pattern stand.
#[derive(Clone, Copy)]
struct Strip {
    column: usize,
    /// The columns from one rotation to the next.
    pitch: usize,
    /// Whether they are on the row below the drawing.
    is_below: bool,
}

pub struct Panel<'a> {
    scene: &'a Scene<'a>,
    marked: Option<Move>,
    strip: Option<(Strip, Answers<'a>)>,
}

impl<'a> Panel<'a> {
    /// The rotations are shown while a move is chosen, and otherwise if `column` has room to spare.
    pub fn new(scene: &'a Scene<'a>, focus: Focus, column: Rect) -> Panel<'a> {
        /// With this many rows in the column for each pattern, the rotations take nothing from the other panels.
        const AMPLE_ROWS: usize = 4;
        const TALL_COLUMN: u16 = 30;
        let count = scene.puzzle.patterns().len();
        let has_room = column.height >= TALL_COLUMN
            && count <= FEW_PATTERNS.min(usize::from(column.height) / AMPLE_ROWS);
        let is_wanted = scene.position.ending().is_none()
            && match focus {
                Focus::Stepping => has_room,
                Focus::Choosing(_) => true,
                Focus::Walking(_) => false,
            };
        let strip = strip_for(
            scene.puzzle,
            column.width.saturating_sub(BORDER_COLUMNS).into(),
        );
        Panel {
            scene,
            marked: scene.marked_move(focus),
            strip: Some(strip).filter(|_| is_wanted).zip(scene.answers),
        }
    }

    fn rows_each(&self) -> usize {
        1 + usize::from(self.strip.is_some_and(|(strip, _)| strip.is_below))
    }

    /// The rows above the patterns: the numbers of the rotations. Below them comes the key to their marks.
    fn heading_rows(&self) -> usize {
        usize::from(self.strip.is_some())
    }

    /// The height at which it shows every pattern.
    pub fn height(&self) -> u16 {
        let rows = 2 * self.heading_rows() + self.scene.puzzle.patterns().len() * self.rows_each();
        u16::try_from(rows)
            .unwrap_or(u16::MAX)
            .saturating_add(BORDER_ROWS)
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect) {
        let count = self.scene.puzzle.patterns().len();
        let inner_rows = usize::from(area.height.saturating_sub(BORDER_ROWS));
        let has_key = self.strip.is_some() && inner_rows >= 2 + self.rows_each();
        let room = inner_rows.saturating_sub(self.heading_rows() + usize::from(has_key))
            / self.rows_each();
        let shown = window(
            self.marked.map_or(0, |pair| pair.pattern),
            count,
            room.max(1),
        );
        let title = if shown.len() < count {
            format!("Patterns {} to {} of {count}", shown.start, shown.end - 1)
        } else {
            "Patterns".to_owned()
        };
        let inside = screen.panel(area, &title);
        screen.target(area, Target::Patterns);
        if let Some((strip, answers)) = self.strip {
            screen.legend(area, &self.wins(answers, inside.width.into()));
            self.draw_heading(strip, screen, inside);
        }
        for (index, pattern) in shown.enumerate() {
            self.draw_row(
                pattern,
                screen,
                rows(
                    inside,
                    self.heading_rows() + index * self.rows_each(),
                    self.rows_each(),
                ),
            );
        }
        if has_key {
            screen.line(
                row(inside, inner_rows - 1),
                ratatui::text::Line::from(screen.faint(self.key())).right_aligned(),
            );
        }
    }

    /// Names the moves that win, since their patterns may be out of sight.
    fn wins(&self, answers: Answers, room: usize) -> String {
        let (position, facts) = (self.scene.position, answers.facts);
        let (Some(best), Some(outcome)) = (facts.best(position), facts.outcome(position)) else {
            return THINKING.to_owned();
        };
        match facts.choices(position) {
            _ if outcome.winner != position.mover() => {
                format!("every move of {}'s loses", position.mover())
            }
            None => format!("{best} wins"),
            Some(choices) if choices.win_count == 1 => format!("only {best} wins"),
            Some(choices) => {
                let most = choices.wins.len().min(room / "(0,0) ".len());
                let naming = |count: usize| {
                    let named: Vec<String> =
                        choices.wins[..count].iter().map(Move::to_string).collect();
                    let more = if count < choices.win_count { "…" } else { "" };
                    format!("{} wins: {}{more}", choices.win_count, named.join(", "))
                };
                let mut texts = (1..=most).rev().map(naming);
                texts.find(|text| width(text) <= room).unwrap_or_default()
            }
        }
    }

    fn key(&self) -> &'static str {
        match self.scene.outcome() {
            Some(best) if best.winner != self.scene.position.mover() => {
                "□ slowest loss  - faster loss"
            }
            _ => "■ fastest win  ▪ slower  - loses",
        }
    }

    fn draw_heading(&self, strip: Strip, screen: &mut Screen, area: Rect) {
        let step = if strip.pitch == 1 { 6 } else { 2 };
        screen.line(area, screen.faint("stick"));
        // Without room for brackets around the chosen rotation, an arrow points down at it, clear of any number.
        let arrow = self
            .marked
            .filter(|_| strip.pitch == 1)
            .map(|pair| pair.rotation.places());
        for rotation in (0..Stick::COUNT).step_by(step) {
            let number = rotation.to_string();
            if arrow.is_none_or(|arrow| {
                !(rotation..=rotation + number.len() + 1).contains(&(arrow + 1))
            }) {
                screen.put(
                    area,
                    strip.column + rotation * strip.pitch,
                    screen.faint(number),
                );
            }
        }
        if let Some(arrow) = arrow {
            screen.put(area, strip.column + arrow, "▼".bold());
        }
    }

    fn draw_row(&self, pattern: usize, screen: &mut Screen, area: Rect) {
        let in_use = self.marked.filter(|pair| pair.pattern == pattern);
        let style = match (in_use, self.marked) {
            (Some(_), _) => Style::new().bold(),
            (None, Some(_)) => screen.theme.faint(),
            (None, None) => Style::new(),
        };
        screen.target(area, Target::Pattern(pattern));
        screen.line(area, if in_use.is_some() { "▸" } else { "" });
        draw_pattern(self.scene.puzzle, pattern, style, screen, area);
        if let Some((strip, answers)) = self.strip {
            self.draw_strip(
                pattern,
                strip,
                answers,
                screen,
                row(area, strip.is_below.into()),
            );
        }
    }

    fn draw_strip(
        &self,
        pattern: usize,
        strip: Strip,
        answers: Answers,
        screen: &mut Screen,
        area: Rect,
    ) {
        let values = answers
            .facts
            .values(self.scene.position, pattern)
            .unwrap_or_default();
        for rotation in Rotation::all() {
            let pair = Move { pattern, rotation };
            let mark = self.mark(values.get(rotation.places()).copied(), screen);
            let cell = screen.put(area, strip.column + rotation.places() * strip.pitch, mark);
            screen.target(cell, Target::Move(pair));
        }
        let Some(pair) = self.marked.filter(|pair| pair.pattern == pattern) else {
            return;
        };
        let column = strip.column + pair.rotation.places() * strip.pitch;
        if strip.pitch == 1 {
            screen
                .buffer
                .set_style(columns(area, column, 1), Style::new().underlined().bold());
        } else {
            screen.put(area, column - 1, "[".bold());
            screen.put(area, column + 1, "]".bold());
        }
    }

    /// A winning rotation stands out by its size as well as by its color.
    fn mark(&self, value: Option<Outcome>, screen: &Screen) -> Span<'static> {
        let mover = self.scene.position.mover();
        let Some(value) = value else {
            return " ".into();
        };
        match (value.winner == mover, Some(value) == self.scene.outcome()) {
            (true, true) => Span::styled("■", screen.theme.player(mover)),
            (true, false) => Span::styled("▪", screen.theme.player(mover)),
            (false, true) => screen.faint("□"),
            (false, false) => screen.faint("-"),
        }
    }
}

/// The widest strip that fits beside the drawings, or else one below them.
fn strip_for(puzzle: &Puzzle, room: usize) -> Strip {
    /// Measuring more drawings than this would slow a frame down, and some of so many are long anyway.
    const MEASURED: usize = 64;
    /// The cells of "stick ".
    const HEADING: usize = 6;
    let widest = match puzzle.patterns() {
        few if few.len() <= MEASURED => few
            .iter()
            .map(|&pattern| drawing(pattern).chars().count())
            .max()
            .unwrap_or(0),
        _ => Stick::COUNT,
    };
    let beside = (number_width(puzzle) + widest + 2).max(HEADING);
    let below = number_width(puzzle).max(HEADING);
    let choices = [(beside, 2, false), (beside, 1, false), (below, 2, true)];
    let fitting = choices
        .into_iter()
        .find(|(column, pitch, _)| column + pitch * Stick::COUNT <= room);
    let (column, pitch, is_below) = fitting.unwrap_or((below, 1, true));
    Strip {
        column,
        pitch,
        is_below,
    }
}

/// On a small screen: only the pattern in use, and its rotations while a move is chosen. Returns the area below.
pub fn draw_without_border(scene: &Scene, focus: Focus, screen: &mut Screen, area: Rect) -> Rect {
    let (panel, inside) = (Panel::new(scene, focus, area), padded(area));
    let pair = panel
        .marked
        .or(scene.played.last().copied())
        .unwrap_or_default();
    screen.target(area, Target::Patterns);
    panel.draw_row(pair.pattern, screen, rows(inside, 0, panel.rows_each()));
    if panel.strip.is_none() && panel.marked.is_some() {
        let playing = format!("{} plays {pair}", scene.position.mover());
        let start = usize::from(inside.width).saturating_sub(playing.len());
        if start
            > number_width(scene.puzzle)
                + drawing(scene.puzzle.patterns()[pair.pattern])
                    .chars()
                    .count()
        {
            screen.put(inside, start, screen.theme.with_names(&playing));
        }
    }
    rows(area, panel.rows_each(), usize::MAX)
}
