//! The editor: the ring, the puzzle's rows as in its file, and what each change would lead to.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::sticks::{Position, Stick, Sticks};
use ringnim::text::counted;

use super::Target;
use super::column::{Page, Rank, Section};
use super::ring::{Rays, Ring};
use super::scene::Scene;
use crate::tui::play::THINKING;
use crate::tui::sticks::analysis::{Facts, Measure, Preview};
use crate::tui::sticks::draft::{Change, Draft, Row, Spot};
use crate::tui::ui::prompt::Prompt;
use crate::tui::ui::screen::{Screen, columns};

pub struct Editor<'a> {
    /// With the row that is being typed, as far as it has come.
    pub draft: Draft,
    pub cursor: Spot,
    pub measure: Measure,
    /// The text that is being typed for the cursor's row, and the change that it makes so far.
    pub typing: Option<(&'a Prompt, Option<Change>)>,
}

impl Editor<'_> {
    pub fn draw(&self, scene: &Scene, screen: &mut Screen, area: Rect) {
        let page = Page::new(area, screen.theme);
        let facts = scene.answers.map(|answers| answers.facts);
        let mut sections = vec![self.rows(facts, page), self.result(facts, page)];
        let flips = facts.filter(|_| self.typing.is_none());
        let has_patterns = !self.draft.patterns.is_empty();
        sections.extend(
            flips
                .filter(|_| has_patterns)
                .map(|facts| self.flips(facts, page)),
        );
        page.draw(&self.ring(flips, page), sections, screen);
        self.draw_cursor(page, screen);

        let outcome = match self.typing {
            Some((_, Some(change))) => facts.and_then(|facts| facts.outcome_after(change)),
            _ => facts.and_then(|facts| facts.outcome(Position::START)),
        };
        screen.verdict = match self.draft.puzzle() {
            Ok(_) => scene.verdict("", outcome.map(|outcome| outcome.result(0)), page),
            Err(_) => Some(page.faint("no puzzle yet").into()),
        };
    }

    /// The cells of a row's number and the gap after it.
    fn name_width(&self) -> usize {
        self.draft.patterns.len().to_string().len() + ": ".len()
    }

    /// Moves the terminal's cursor from the margin of the selected row into it, where the mouse flips each cell.
    fn draw_cursor(&self, page: Page, screen: &mut Screen) {
        let Some(margin) = screen.cursor else { return };
        let row = Rect::new(margin.x + 1, margin.y, page.width as u16, 1);
        if let Some((prompt, _)) = self.typing {
            return prompt.render("", screen, columns(row, self.name_width() - 1, usize::MAX));
        }
        for stick in Stick::all() {
            let cell = columns(row, self.name_width() + stick.number(), 1);
            screen.target(cell, Target::Stick(stick));
            if stick == self.cursor.stick {
                screen.cursor = Some(cell.as_position());
            }
        }
    }

    fn rows<'a>(&'a self, facts: Option<&'a Facts>, page: Page) -> Section<'a> {
        let facts = facts.filter(|_| self.typing.is_none() && self.draft.patterns.len() > 1);
        let (name_width, selected) = (self.name_width(), self.cursor.row.index());
        let room = page.width.saturating_sub(name_width + Stick::COUNT);
        let entry = move |index: usize| {
            let row = Row::at(index);
            let name = index
                .checked_sub(1)
                .map_or(String::new(), |pattern| format!("{pattern}: "));
            let mut line = Line::from(page.faint(format!("{name:>name_width$}")));
            if self.typing.is_none() || index != selected {
                line.extend(Stick::all().map(|stick| self.cell(Spot { row, stick }, page)));
            }
            match (row, facts) {
                (Row::Pattern(pattern), Some(facts)) => {
                    line.extend(page.theme.with_names(&winner_without(pattern, facts, room)))
                }
                (Row::Owners, Some(_)) => {
                    line.push_span(page.faint(format!("{:>room$}", "removed")))
                }
                (_, None) => {}
            }
            (line, Some(Target::Row(row)))
        };
        let ruler = format!("{:name_width$}0     6     12    18", "");
        let heading = facts.map_or("", |_| "winner if");
        let header = format!(
            "{ruler}{heading:>0$}",
            page.width.saturating_sub(ruler.len())
        );
        let section = Section {
            selected: Some(selected),
            focus: selected,
            target: Some(Target::Patterns),
            header: Some(page.faint(header).into()),
            ..Section::new(Rank::Needed, Vec::new())
        };
        section
            .titled("Owners and patterns")
            .listing(self.draft.patterns.len().max(selected) + 1, entry)
    }

    fn cell(&self, spot: Spot, page: Page) -> Span<'static> {
        let cell = match (
            spot.row,
            self.draft.sticks_in(spot.row).contains(spot.stick),
        ) {
            (Row::Owners, true) => Span::styled("A", page.theme.player(Player::Alice)),
            (Row::Owners, false) => Span::styled("B", page.theme.player(Player::Bob)),
            (_, true) if spot.stick == Stick::default() => "◆".into(),
            (_, true) => "●".into(),
            (_, false) => Span::styled("·", page.theme.gone()),
        };
        if spot == self.cursor {
            cell.bold().underlined()
        } else {
            cell
        }
    }

    /// What to type, why the draft is no puzzle, or how the race stands.
    fn result<'a>(&self, facts: Option<&Facts>, page: Page) -> Section<'a> {
        let (rank, text, style) = match (self.typing, self.draft.puzzle(), facts) {
            (Some((prompt, _)), ..) => (
                Rank::Main,
                instruction(self.cursor.row, prompt),
                page.theme.faint(),
            ),
            (None, Err(error), _) => (
                Rank::Needed,
                format!("This is no puzzle yet: {error}."),
                page.theme.warning(),
            ),
            (None, Ok(_), None) => (
                Rank::Main,
                "The answers are hidden.".to_owned(),
                page.theme.faint(),
            ),
            (None, Ok(_), Some(facts)) => (
                Rank::Main,
                race(facts).unwrap_or(THINKING.to_owned()),
                Style::new(),
            ),
        };
        Section::new(rank, page.prose(&text, style))
    }

    fn preview(&self, stick: Stick, facts: &Facts) -> Option<Preview> {
        facts.preview(
            self.draft.flip(Spot {
                stick,
                ..self.cursor
            }),
            self.measure,
        )
    }

    /// The sticks of the cursor's row, grouped by what flipping one of them leads to. The rarest results come first.
    fn flips<'a>(&self, facts: &Facts, page: Page) -> Section<'a> {
        let mut groups: Vec<(String, Sticks)> = Vec::new();
        for stick in Stick::all() {
            let result = words(self.preview(stick, facts));
            match groups.iter_mut().find(|(known, _)| *known == result) {
                Some((_, sticks)) => *sticks = *sticks | stick.into(),
                None => groups.push((result, stick.into())),
            }
        }
        groups.sort_by_key(|(_, sticks)| sticks.len());
        let width = groups
            .iter()
            .map(|(result, _)| result.chars().count())
            .max()
            .unwrap_or(0)
            + 2;
        let numbers_page = page.narrowed(width);
        let mut lines = Vec::new();
        for (index, (result, sticks)) in groups.iter().enumerate() {
            let numbers: Vec<String> = sticks
                .iter()
                .map(|stick| stick.number().to_string())
                .collect();
            let numbers = match (groups.len(), sticks.len()) {
                (1, _) => "any".to_owned(),
                (count, 4..) if index + 1 == count => "any other".to_owned(),
                _ => numbers.join(", "),
            };
            let results = [result.as_str()].into_iter().chain(std::iter::repeat(""));
            for (result, numbers) in results.zip(numbers_page.prose(&numbers, Style::new())) {
                let mut line = page.theme.with_names(&format!("{result:width$}"));
                line.extend(numbers);
                lines.push(line);
            }
        }
        let title = if self.cursor.row == Row::Owners {
            "If one stick changes owner"
        } else {
            "If one place is flipped"
        };
        Section::new(Rank::Useful, Vec::new())
            .titled(title)
            .cut_with(lines, "…")
    }

    fn ring(&self, facts: Option<&Facts>, page: Page) -> Ring {
        let Spot { row, stick } = self.cursor;
        let mut ring = Ring::new(self.draft.alice, page.theme);
        let name = match row {
            Row::Owners => format!(
                "Alice {}, Bob {}",
                self.draft.alice.len(),
                (!self.draft.alice).len()
            ),
            Row::Pattern(pattern) => {
                ring.rays.push(Rays {
                    pattern: self.draft.sticks_in(row),
                    anchor: Stick::default(),
                    style: page.theme.faint(),
                });
                format!("pattern {pattern}")
            }
        };
        ring.middle = vec![page.theme.with_names(&name).bold()];
        if self.typing.is_none() {
            ring.labels
                .insert(stick, format!("[{}]", stick.number()).bold().into());
        }
        if let Some(facts) = facts {
            let number = stick.number();
            let condition = match (row, self.draft.sticks_in(row).contains(stick)) {
                (Row::Owners, true) => format!("if {number} were Bob's,"),
                (Row::Owners, false) => format!("if {number} were Alice's,"),
                (_, true) => format!("without {number},"),
                (_, false) => format!("with {number},"),
            };
            let result = page.theme.with_names(&words(self.preview(stick, facts)));
            ring.middle
                .extend([Line::default(), page.faint(condition).into(), result]);
        }
        ring
    }
}

fn words(preview: Option<Preview>) -> String {
    match preview {
        Some(Preview::Outcome(outcome)) => outcome.result(0),
        Some(Preview::Openings(count)) => counted(count, "winning opening"),
        Some(Preview::NoPuzzle) => "no puzzle".to_owned(),
        Some(Preview::TooHard) | None => "solving…".to_owned(),
    }
}

/// Who would win without a pattern, and when if there is room, at the right of `room` cells.
fn winner_without(pattern: usize, facts: &Facts, room: usize) -> String {
    let text = match facts.outcome_after(Change::Remove(pattern)) {
        Some(outcome) if room > "Alice on turn 23".len() => {
            format!("{} on turn {}", outcome.winner, outcome.turns)
        }
        Some(outcome) => outcome.winner.to_string(),
        None => String::new(),
    };
    format!("{text:>room$}")
}

fn instruction(row: Row, prompt: &Prompt) -> String {
    let typed = prompt
        .text()
        .chars()
        .filter(|symbol| symbol.is_alphanumeric())
        .count();
    let what = match row {
        Row::Owners => "Type each stick's owner, A or B, from stick 0 on.",
        Row::Pattern(_) => "Type 1 for each place that the pattern hits, and 0 for the others.",
    };
    match typed {
        0 => format!("{what} An empty row ends the typing."),
        _ => format!("{what} That is {typed} of {}.", Stick::COUNT),
    }
}

fn race(facts: &Facts) -> Option<String> {
    let needs = facts.needs(Position::START)?;
    let openings = facts.openings().map_or("…".to_owned(), |count| {
        format!("{}.", counted(count, "winning opening"))
    });
    let (alice, bob) = (
        counted(needs.of(Player::Alice), "move"),
        needs.of(Player::Bob),
    );
    Some(format!(
        "Alice needs {alice}, and Bob {bob}.\nAlice has {openings}"
    ))
}
