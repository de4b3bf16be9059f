//! The table, and what a larger terminal adds to it: the other rule's table, the staircases, and the lesson.

use ratatui::layout::Rect;
use ringnim::chess::Rule;

use super::guide::Passage;
use super::layout::{FEW_ROWS, LOWEST_TABLE, Page};
use super::staircases::Staircases;
use super::table::{self, Table};
use crate::tui::chess::lesson::Definition;
use crate::tui::ui::screen::{Screen, columns, padded, rows};
use crate::tui::ui::theme::Theme;

/// Two tables stand side by side if each gets this width.
const ROOMY_TABLE: usize = 54;

/// The table of the rule in force, and that of the other rule where it fits.
struct Tables<'a> {
    own: Table<'a>,
    beside: Option<Table<'a>>,
    beneath: Option<Table<'a>>,
}

impl<'a> Tables<'a> {
    fn arrange(page: &Page<'a>, width: usize, height: usize) -> Tables<'a> {
        let tally = page.answers.map(|answers| answers.tally);
        let own = |width: usize| Table::new(page.position, page.rule, tally, width);
        let alone = || Tables {
            own: own(width),
            beside: None,
            beneath: None,
        };
        let Some(script) = page.answers.and_then(|answers| answers.script.as_ref()) else {
            return alone();
        };
        let other = |width: usize| {
            Table::new(
                page.position,
                page.rule.other(),
                Some(script.other_tally),
                width,
            )
        };
        let half = width / 2;
        if half >= page.table_width().max(ROOMY_TABLE) {
            return Tables {
                own: own(half),
                beside: Some(other(width - half)),
                beneath: None,
            };
        }
        let (mut upper, mut lower) = (own(width), other(width));
        upper.align(&mut lower);
        if upper.height() + lower.height() > height {
            return alone();
        }
        Tables {
            own: upper,
            beside: None,
            beneath: Some(lower),
        }
    }
}

enum Extra<'a> {
    Table(Table<'a>),
    Staircases(Staircases),
    Passage(Passage),
}

impl Extra<'_> {
    fn height(&self) -> usize {
        match self {
            Extra::Table(table) => table.height(),
            Extra::Staircases(staircases) => staircases.height(),
            Extra::Passage(passage) => passage.height(),
        }
    }

    fn draw(&self, screen: &mut Screen, area: Rect) {
        match self {
            Extra::Table(table) => table.draw(screen, area),
            Extra::Staircases(staircases) => staircases.draw(screen, area),
            Extra::Passage(passage) => passage.draw(screen, area),
        }
    }
}

/// The panels under the table, and the rows that they leave.
struct Extras<'a> {
    panels: Vec<Extra<'a>>,
    spare: usize,
}

impl<'a> Extras<'a> {
    fn add_if_it_fits(&mut self, extra: Extra<'a>) {
        if let Some(spare) = self.spare.checked_sub(extra.height()) {
            self.spare = spare;
            self.panels.push(extra);
        }
    }

    /// Adds the other rule's table and the staircases. In play, the staircases come first.
    fn add_board(&mut self, page: &Page, other: Option<Table<'a>>, width: usize, theme: Theme) {
        let standings = page.answers.map(|answers| answers.tally.standings);
        let staircases =
            standings.and_then(|standings| Staircases::new(page.position, standings, width, theme));
        let mut panels = [other.map(Extra::Table), staircases.map(Extra::Staircases)];
        if page.rule == Rule::Play {
            panels.reverse();
        }
        for panel in panels.into_iter().flatten() {
            self.add_if_it_fits(panel);
        }
    }

    /// Adds the lesson, which leaves independence to the formula's table if that is above it.
    fn add_lesson(&mut self, is_formula_on_top: bool, width: usize, theme: Theme) {
        let is_formula =
            |panel: &Extra| matches!(panel, Extra::Table(table) if table.rule() == Rule::Formula);
        let definition = if is_formula_on_top || self.panels.iter().any(is_formula) {
            Definition::Omitted
        } else {
            Definition::Included
        };
        for passage in Passage::all(width, definition, theme) {
            self.add_if_it_fits(Extra::Passage(passage));
        }
    }
}

/// Draws the table and whatever else there is room for.
pub fn draw(screen: &mut Screen, area: Rect, page: &Page) {
    if area.height < LOWEST_TABLE {
        if let Some(answers) = page.answers {
            screen.line(padded(area), table::summary(page.position, answers.tally));
        }
        return;
    }
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    let Tables {
        own,
        beside,
        beneath,
    } = Tables::arrange(page, width, height);
    let mut table_height = own
        .height()
        .max(beside.as_ref().map_or(0, Table::height))
        .min(height);
    let mut extras = Extras {
        panels: Vec::new(),
        spare: height - table_height,
    };
    if extras.spare > 0 {
        extras.add_board(page, beneath, width, screen.theme);
        extras.add_lesson(
            page.rule == Rule::Formula || beside.is_some(),
            width,
            screen.theme,
        );
    }
    if extras.spare < FEW_ROWS {
        table_height += extras.spare;
    }

    let top = rows(area, 0, table_height);
    let own_width = if beside.is_some() { width / 2 } else { width };
    own.draw(screen, columns(top, 0, own_width));
    if let Some(other) = beside {
        other.draw(screen, columns(top, own_width, usize::MAX));
    }
    let mut first_row = table_height;
    for panel in extras.panels {
        panel.draw(screen, rows(area, first_row, panel.height()));
        first_row += panel.height();
    }
}
