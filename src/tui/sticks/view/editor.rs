//! The editor: the ring, the puzzle's rows as in its file, and who wins.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::sticks::{Position, Stick};
use ringnim::text::counted;

use super::column::{Page, Rank, Section};
use super::ring::{Rays, Ring};
use super::scene::Scene;
use crate::tui::game::THINKING;
use crate::tui::sticks::draft::{Draft, Row, Spot};
use crate::tui::ui::screen::{Screen, columns};
use crate::tui::ui::target::Target;

/// The `draft` has the row that is being typed, as far as it has come.
pub fn draw(draft: &Draft, cursor: Spot, scene: &Scene, screen: &mut Screen, area: Rect) {
    let page = Page::new(area, screen.theme);
    let advice = page.prose(instruction(cursor.row, draft), page.theme.faint());
    let sections = vec![
        rows(draft, cursor, page),
        result(draft, scene, page),
        Section::new(Rank::Useful, advice),
    ];
    page.draw(&ring(draft, cursor, page), sections, screen);

    // The mouse flips each cell of the selected row, in whose margin the terminal's cursor has been left.
    if let Some(margin) = screen.cursor {
        let row = Rect::new(margin.x + 1, margin.y, page.width as u16, 1);
        for stick in Stick::all() {
            let cell = columns(row, name_width(draft) + stick.number(), 1);
            screen.target(cell, Target::Stick(stick));
        }
    }
    let answers = scene.answers;
    let outcome = answers.and_then(|answers| answers.facts.outcome(Position::START));
    screen.verdict = match draft.puzzle() {
        Ok(_) => scene.verdict("", outcome.map(|outcome| outcome.result(0)), page),
        Err(_) => Some(page.faint("no puzzle yet").into()),
    };
}

/// The cells of a row's number and the gap after it.
fn name_width(draft: &Draft) -> usize {
    draft.patterns.len().to_string().len() + "# ".len()
}

/// The owners, the patterns, and an empty row for one more.
fn rows(draft: &Draft, cursor: Spot, page: Page) -> Section<'_> {
    let name_width = name_width(draft);
    let entry = move |index: usize| {
        let row = Row::at(index);
        let name = match row {
            Row::Pattern(pattern) if pattern < draft.patterns.len() => format!("#{pattern} "),
            Row::Pattern(_) => "+ ".to_owned(),
            Row::Owners => String::new(),
        };
        let mut line = Line::from(page.faint(format!("{name:>name_width$}")));
        line.extend(Stick::all().map(|stick| match (Spot { row, stick }) {
            spot if spot == cursor => cell(spot, draft, page).reversed(),
            spot => cell(spot, draft, page),
        }));
        (line, Some(Target::Pattern(index)))
    };
    let ruler = format!("{:name_width$}0     6     12    18", "");
    let section = Section {
        selected: Some(cursor.row.index()),
        focus: cursor.row.index(),
        target: Some(Target::Patterns),
        header: Some(page.faint(ruler).into()),
        ..Section::new(Rank::Needed, Vec::new())
    };
    section
        .titled("Owners and patterns")
        .listing(draft.patterns.len() + 2, entry)
}

fn cell(spot: Spot, draft: &Draft, page: Page) -> Span<'static> {
    match (spot.row, draft.sticks_in(spot.row).contains(spot.stick)) {
        (Row::Owners, true) => Span::styled("A", page.theme.player(Player::Alice)),
        (Row::Owners, false) => Span::styled("B", page.theme.player(Player::Bob)),
        (_, true) if spot.stick == Stick::default() => "◆".into(),
        (_, true) => "●".into(),
        (_, false) => page.faint("·"),
    }
}

/// Why the draft is no puzzle, or how the race stands.
fn result<'a>(draft: &Draft, scene: &Scene, page: Page) -> Section<'a> {
    let needs = scene.answers.map(|it| it.facts.needs(Position::START));
    let text = match (draft.puzzle(), needs) {
        (Err(error), _) => format!("This is no puzzle yet: {error}."),
        (Ok(_), None) => "The answers are hidden.".to_owned(),
        (Ok(_), Some(None)) => THINKING.to_owned(),
        (Ok(_), Some(Some(needs))) => {
            let alice = counted(needs.of(Player::Alice), "move");
            format!("Alice needs {alice}, and Bob {}.", needs.of(Player::Bob))
        }
    };
    Section::new(Rank::Main, page.prose(&text, Style::new()))
}

fn instruction(row: Row, draft: &Draft) -> &'static str {
    match row {
        Row::Owners => "Type each stick's owner, A or B, from stick 0 on. Space flips one.",
        Row::Pattern(pattern) if pattern < draft.patterns.len() => {
            "Type this pattern anew, as 1s and 0s. Space flips one place."
        }
        Row::Pattern(_) => {
            "Type a new pattern: 1 for each place that it hits, and 0 for the others."
        }
    }
}

fn ring(draft: &Draft, Spot { row, stick }: Spot, page: Page) -> Ring {
    let mut ring = Ring::new(draft.alice, page.theme);
    if let Row::Pattern(pattern) = row {
        ring.rays.push(Rays {
            pattern: draft.sticks_in(row),
            anchor: Stick::default(),
            style: page.theme.faint(),
        });
        ring.middle = vec![format!("pattern {pattern}").bold().into()];
    }
    let label = format!("[{}]", stick.number()).bold();
    ring.labels.insert(stick, label.into());
    ring
}
