//! The editor: the ring with what each flip would do, the draft as rows of 24, and the result.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ringnim::Player;
use ringnim::sticks::{Outcome, Position, Stick};
use ringnim::text::counted;

use super::caption::Caption;
use super::geometry::Geometry;
use super::layout::{LOWEST_COLUMN, split};
use super::position::verdict;
use super::ring::{self, Ring};
use super::scene::{Answers, Scene, Target};
use super::stick::Mark;
use crate::tui::play::THINKING;
use crate::tui::sticks::analysis::{Foresight, Measure};
use crate::tui::sticks::work::{Draft, Row, Spot};
use crate::tui::ui::screen::{BORDER_ROWS, Screen, padded, row, rows, window};
use crate::tui::ui::theme::Theme;

/// The columns of a row's marker and name.
const NAME_WIDTH: usize = 9;
/// In place of a figure that has too many digits.
const TOO_LONG: &str = "+";

pub fn draw(scene: &Scene, screen: &mut Screen, area: Rect) {
    /// Room for the result's sentences at the narrowest.
    const RESULT_HEIGHT: u16 = 10;
    let draft = scene
        .invalid_draft
        .cloned()
        .unwrap_or_else(|| Draft::of(scene.puzzle));
    let [ring_area, column] = split(area);
    let most_digits = 1 + usize::from(Geometry::of_panel(ring_area).has_room_for_two_digits());
    ring_of(scene, &draft, most_digits, screen.theme).draw(screen, ring_area);
    if column.height < LOWEST_COLUMN {
        draw_row(
            &draft,
            scene.cursor.row,
            scene.cursor,
            screen,
            row(padded(column), 0),
        );
        draw_result(scene, &draft, screen, rows(padded(column), 1, usize::MAX));
    } else {
        let whole_list = u16::try_from(draft.patterns.len() + 2)
            .unwrap_or(u16::MAX)
            .saturating_add(BORDER_ROWS);
        let list_height = whole_list
            .min(column.height.saturating_sub(RESULT_HEIGHT))
            .max(BORDER_ROWS + 2);
        let [list, result] = Layout::vertical([Length(list_height), Fill(1)]).areas(column);
        draw_list(&draft, scene.cursor, screen, list);
        let inside = screen.panel(result, "Result");
        if scene.answers.is_some() {
            screen.legend(
                result,
                match scene.measure {
                    Measure::Result => "m switches to winning openings",
                    Measure::Openings => "m switches to results",
                },
            );
        }
        let below = draw_result(scene, &draft, screen, inside);
        draw_all_flips(scene, screen, rows(below, 1, usize::MAX));
    }
    screen.verdict = match scene.invalid_draft {
        Some(_) => Line::styled("invalid draft", screen.theme.warning()),
        None => verdict(scene, Position::START, 0, screen),
    };
}

fn name_of(row: Row) -> String {
    match row {
        Row::Owners => "the owners".to_owned(),
        Row::Pattern(pattern) => format!("pattern {pattern}"),
    }
}

/// Who wins the puzzle as it is, unless it is no puzzle.
fn present_outcome(scene: &Scene, answers: Answers) -> Option<Outcome> {
    answers
        .facts
        .outcome(Position::START)
        .filter(|_| scene.invalid_draft.is_none())
}

fn ring_of(scene: &Scene, draft: &Draft, most_digits: usize, theme: Theme) -> Ring {
    let Spot { row, stick: cursor } = scene.cursor;
    let mut looks = ring::standing(draft.alice);
    for look in &mut looks {
        look.has_cursor = look.stick == cursor;
        if row != Row::Owners && draft.sticks_in(row).contains(look.stick) {
            look.mark = Mark::InPattern;
        }
        if let Some(answers) = scene.answers {
            let spot = Spot {
                row,
                stick: look.stick,
            };
            (look.left, look.right) = flip_marks(scene, answers, spot, most_digits, theme);
        }
    }
    let faint = |text: &'static str| Line::styled(text, theme.faint());
    let mut lines = vec![
        faint("editing"),
        name_of(row).bold().into(),
        Line::default(),
    ];
    lines.push(theme.with_names(&format!(
        "Alice {}, Bob {}",
        counted(draft.alice.len(), "stick"),
        (!draft.alice).len()
    )));
    let mut legend = Vec::new();
    if scene.answers.is_some() {
        let meaning = match scene.measure {
            Measure::Result => ["if you flip it, the", "turn the game ends"],
            Measure::Openings => ["if you flip it, Alice's", "winning openings"],
        };
        lines.extend([Line::default(), faint("Beside each stick:")]);
        lines.extend(meaning.map(faint));
        legend.push("≠ winner changes".to_owned());
        if looks.iter().any(|look| look.right.content == TOO_LONG) {
            legend.push(format!("{TOO_LONG} more than {}", "9".repeat(most_digits)));
        }
    }
    legend.push("[ ] cursor".to_owned());
    let summary = format!("Editing {}", name_of(row)).into();
    Ring {
        title: scene.title.clone(),
        looks,
        caption: Caption { lines, summary },
        legend,
        theme,
    }
}

/// On the left, whether the flip changes the winner. On the right, its figure.
fn flip_marks(
    scene: &Scene,
    answers: Answers,
    spot: Spot,
    most_digits: usize,
    theme: Theme,
) -> (Span<'static>, Span<'static>) {
    let (winner, figure) = match answers.facts.foresight(spot, scene.measure) {
        Some(Foresight::Outcome(outcome)) => (outcome.winner, outcome.turns.to_string()),
        Some(Foresight::Openings(0)) => (Player::Bob, 0.to_string()),
        Some(Foresight::Openings(count)) => (Player::Alice, count.to_string()),
        Some(Foresight::NoPuzzle) => return Default::default(),
        Some(Foresight::TooHard) | None => {
            return (Span::default(), Span::styled("…", theme.faint()));
        }
    };
    let figure = if figure.len() > most_digits {
        TOO_LONG.to_owned()
    } else {
        figure
    };
    if present_outcome(scene, answers).is_some_and(|present| present.winner != winner) {
        (
            Span::styled("≠", theme.warning()),
            Span::styled(figure, theme.warning()),
        )
    } else {
        (Span::default(), figure.into())
    }
}

/// The columns from one stick of a row to the next.
fn pitch(area: Rect) -> usize {
    if usize::from(area.width) >= NAME_WIDTH + 2 * Stick::COUNT {
        2
    } else {
        1
    }
}

fn draw_list(draft: &Draft, cursor: Spot, screen: &mut Screen, area: Rect) {
    const NUMBERED_EVERY: usize = 6;
    let inside = screen.panel(area, "Owners and patterns");
    screen.target(area, Target::Patterns);
    for stick in (0..Stick::COUNT).step_by(NUMBERED_EVERY) {
        screen.put(
            inside,
            NAME_WIDTH + stick * pitch(inside),
            screen.faint(stick.to_string()),
        );
    }
    let shown = window(
        cursor.row.index(),
        draft.patterns.len() + 1,
        usize::from(inside.height).saturating_sub(1),
    );
    for (place, index) in (1..).zip(shown) {
        draw_row(draft, Row::at(index), cursor, screen, row(inside, place));
    }
}

fn draw_row(draft: &Draft, shown: Row, cursor: Spot, screen: &mut Screen, area: Rect) {
    let has_cursor = shown == cursor.row;
    let name = match shown {
        Row::Owners => "owners".to_owned(),
        Row::Pattern(pattern) => pattern.to_string(),
    };
    screen.line(
        area,
        if has_cursor {
            format!("▸{name}").bold()
        } else {
            screen.faint(format!(" {name}"))
        },
    );
    screen.target(area, Target::Row(shown));
    for stick in Stick::all() {
        let symbol = match (shown, draft.sticks_in(shown).contains(stick)) {
            (Row::Owners, true) => Span::styled("A", screen.theme.player(Player::Alice)),
            (Row::Owners, false) => Span::styled("B", screen.theme.player(Player::Bob)),
            (Row::Pattern(_), true) => "●".into(),
            (Row::Pattern(_), false) => screen.faint("·"),
        };
        let symbol = if has_cursor && stick == cursor.stick {
            symbol.reversed()
        } else {
            symbol
        };
        let cell = screen.put(area, NAME_WIDTH + stick.number() * pitch(area), symbol);
        if has_cursor {
            screen.target(cell, Target::Stick(stick));
        }
    }
}

/// Returns the area below it.
fn draw_result(scene: &Scene, draft: &Draft, screen: &mut Screen, area: Rect) -> Rect {
    let below = match (
        scene.invalid_draft.and_then(|draft| draft.puzzle().err()),
        scene.answers,
    ) {
        (Some(error), _) => screen.prose(
            area,
            &format!("This is no puzzle yet: {error}. The draft is kept."),
            screen.theme.warning(),
        ),
        (None, None) => screen.prose(area, "The answers are hidden.", screen.theme.faint()),
        (None, Some(answers)) => screen.prose(area, &result(answers), Style::new()),
    };
    let Some(answers) = scene.answers else {
        return below;
    };
    let prospect = format!(
        "If {}:\n{}.",
        flip(draft, scene.cursor),
        foresight(scene, answers, scene.cursor.stick)
    );
    screen.prose(
        rows(below, usize::from(below.height > 2), usize::MAX),
        &prospect,
        Style::new().bold(),
    )
}

/// What flipping a spot does, such as `stick 0 goes to Bob`.
fn flip(draft: &Draft, Spot { row, stick }: Spot) -> String {
    let number = stick.number();
    match (row, draft.sticks_in(row).contains(stick)) {
        (Row::Owners, true) => format!("stick {number} goes to Bob"),
        (Row::Owners, false) => format!("stick {number} goes to Alice"),
        (Row::Pattern(pattern), true) => format!("pattern {pattern} loses place {number}"),
        (Row::Pattern(pattern), false) => format!("pattern {pattern} gains place {number}"),
    }
}

fn result(answers: Answers) -> String {
    let facts = answers.facts;
    let Some(outcome) = facts.outcome(Position::START) else {
        return THINKING.to_owned();
    };
    let mut text = format!("{}.", outcome.result(0));
    if let Some(needs) = facts.needs(Position::START) {
        text += &format!(
            "\nAlice starts and needs {}, and Bob {}.",
            counted(needs.of(Player::Alice), "move"),
            needs.of(Player::Bob)
        );
    }
    match facts.openings() {
        Some(openings @ 2..) => {
            text + &format!("\nAlice has {openings} winning openings that fell different sticks.")
        }
        Some(openings) => text + &format!("\nAlice has {}.", counted(openings, "winning opening")),
        None => text + "\nCounting the winning openings…",
    }
}

/// What flipping a stick in the cursor's row would lead to.
fn foresight(scene: &Scene, answers: Answers, stick: Stick) -> String {
    let spot = Spot {
        stick,
        ..scene.cursor
    };
    match answers.facts.foresight(spot, scene.measure) {
        Some(Foresight::Outcome(outcome)) => outcome.result(0),
        Some(Foresight::Openings(count)) => counted(count, "winning opening"),
        Some(Foresight::NoPuzzle) => "no puzzle".to_owned(),
        Some(Foresight::TooHard) | None => "solving…".to_owned(),
    }
}

/// Spells out the ring's numbers, if there is room for all 24.
fn draw_all_flips(scene: &Scene, screen: &mut Screen, area: Rect) {
    /// The columns of "23  Alice wins on turn 23" and a gap.
    const ENTRY_WIDTH: usize = 27;
    let Some(answers) = scene.answers else { return };
    let columns = ((usize::from(area.width) + 2) / ENTRY_WIDTH).max(1);
    let per_column = Stick::COUNT.div_ceil(columns);
    if per_column >= area.height.into() {
        return;
    }
    screen.line(area, screen.faint("If a stick is flipped:"));
    for stick in Stick::all() {
        let text = format!(
            "{:>2}  {}",
            stick.number(),
            foresight(scene, answers, stick)
        );
        let place = row(area, 1 + stick.number() % per_column);
        screen.put(
            place,
            stick.number() / per_column * ENTRY_WIDTH,
            screen.theme.with_names(&text),
        );
    }
}
