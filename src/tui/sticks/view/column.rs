//! The page: the ring, and beside or below it a column of sections that share its rows.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::ring::{CELL_ASPECT, FLAT_HEIGHT, Ring, SMALLEST_CIRCLE};
use crate::tui::ui::screen::{Screen, rows, window};
use crate::tui::ui::target::Target;
use crate::tui::ui::text::wrap;
use crate::tui::ui::theme::Theme;

/// The column's width at 80×24, which every section is made for.
const NARROWEST: u16 = 35;
const WIDEST: u16 = 60;

#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    /// Only the ring and what the user needs to go on.
    Pane,
    Small,
    Large,
}

/// What the sections are laid out for.
#[derive(Clone, Copy)]
pub struct Page {
    pub theme: Theme,
    pub size: Room,
    /// The columns of a section.
    pub width: usize,
    area: Rect,
}

/// Which sections stay when there is no room for all, from the first to the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Even a narrow pane has it.
    Needed,
    Main,
    Useful,
    Extra,
}

/// A row of a list, and what a click on it means.
pub type ListRow = (Line<'static>, Option<Target>);

/// The names of some columns, and the rows under them.
pub type Listing = (Option<Line<'static>>, Vec<ListRow>);

/// A heading, some text, a list, and lines below that. Each part may be missing.
pub struct Section<'a> {
    pub rank: Rank,
    pub title: Option<Line<'static>>,
    pub text: Vec<Line<'static>>,
    /// The names of the list's columns.
    pub header: Option<Line<'static>>,
    /// The list may be long, so only the entries in sight are made.
    pub count: usize,
    pub entry: Box<dyn Fn(usize) -> ListRow + 'a>,
    pub selected: Option<usize>,
    /// The entry that stays in sight.
    pub focus: usize,
    /// What ends a list that does not fit. Without it, the list scrolls.
    pub more: Option<&'static str>,
    pub below: Vec<Line<'static>>,
    /// What the mouse's wheel turns.
    pub target: Option<Target>,
}

impl<'a> Section<'a> {
    pub fn new(rank: Rank, text: Vec<Line<'static>>) -> Section<'a> {
        Section {
            rank,
            title: None,
            text,
            header: None,
            count: 0,
            entry: Box::new(|_| ListRow::default()),
            selected: None,
            focus: 0,
            more: None,
            below: Vec::new(),
            target: None,
        }
    }

    pub fn titled(self, title: impl Into<Line<'static>>) -> Section<'a> {
        Section {
            title: Some(title.into()),
            ..self
        }
    }

    pub fn listing(self, count: usize, entry: impl Fn(usize) -> ListRow + 'a) -> Section<'a> {
        Section {
            count,
            entry: Box::new(entry),
            ..self
        }
    }

    pub fn with_table(self, (header, entries): Listing) -> Section<'a> {
        let section = Section { header, ..self };
        section.listing(entries.len(), move |index| entries[index].clone())
    }

    /// Lines that may be cut short, and then end with `more`.
    pub fn cut_with(self, lines: Vec<Line<'static>>, more: &'static str) -> Section<'a> {
        let section = self.listing(lines.len(), move |index| (lines[index].clone(), None));
        Section {
            more: Some(more),
            ..section
        }
    }

    fn heading_rows(&self, size: Room) -> usize {
        self.title
            .as_ref()
            .map_or(0, |_| 1 + usize::from(size == Room::Large))
    }

    /// The rows in which it is worth drawing.
    fn least_height(&self, size: Room) -> usize {
        const SHORTEST_LIST: usize = 3;
        self.height(size) - self.count.saturating_sub(SHORTEST_LIST)
    }

    fn height(&self, size: Room) -> usize {
        self.heading_rows(size)
            + self.text.len()
            + self.header.iter().len()
            + self.count
            + self.below.len()
    }

    /// A row to spare sets the text apart from what follows it.
    fn roomy_height(&self, size: Room) -> usize {
        self.height(size) + usize::from(!self.text.is_empty() && self.count + self.below.len() > 0)
    }

    /// In too few rows, the parts go from the last to the first, but the list keeps one.
    fn draw(self, size: Room, screen: &mut Screen, area: Rect) {
        let spare = usize::from(area.height).saturating_sub(self.height(size));
        let wanted = [
            self.heading_rows(size),
            self.text.len() + spare,
            self.header.iter().len(),
            self.below.len(),
        ];
        let mut left = usize::from(area.height).saturating_sub(self.count.min(1));
        let [heading, text, header, below] = wanted.map(|wanted| {
            let taken = wanted.min(left);
            left -= taken;
            Length(taken as u16)
        });
        let [heading, text, header, list, below] =
            Layout::vertical([heading, text, header, Fill(1), below]).areas(area);
        if let Some(title) = self.title {
            screen.heading(heading, title);
        }
        if let Some(target) = self.target {
            screen.target(area, target);
        }
        screen.lines(text, self.text);
        screen.lines(header, self.header);
        screen.lines(below, self.below);
        let mut shown = window(self.focus, self.count, list.height.into());
        match self.more {
            Some(more) if shown.len() < self.count && shown.len() > 1 => {
                shown.end -= 1;
                screen.line(rows(list, shown.len(), 1), screen.faint(more));
            }
            _ => screen.scrollbar(list, shown.start, self.count),
        }
        for (index, place) in shown.zip(list.rows()) {
            if self.selected == Some(index) {
                screen.select(place);
            }
            let (line, target) = (self.entry)(index);
            screen.line(place, line);
            if let Some(target) = target {
                screen.target(place, target);
            }
        }
    }
}

impl Page {
    pub fn new(area: Rect, theme: Theme) -> Page {
        let beside_ring = (area.width * 7 / 20).clamp(NARROWEST, WIDEST);
        let (size, width) = match (area.width, area.height) {
            (110.., 34..) => (Room::Large, beside_ring),
            (width, _) if width >= SMALLEST_CIRCLE.width + NARROWEST + 2 => {
                (Room::Small, beside_ring)
            }
            (width, _) => (Room::Pane, width.saturating_sub(2).min(WIDEST)),
        };
        Page {
            theme,
            size,
            width: width.into(),
            area,
        }
    }

    /// Wrapped sentences, with the players' names in their colors.
    pub fn prose(self, text: &str, style: Style) -> Vec<Line<'static>> {
        let lines = wrap(text, self.width).into_iter();
        lines
            .map(|line| self.theme.with_names(&line).style(style))
            .collect()
    }

    pub fn faint(self, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), self.theme.faint())
    }

    pub fn draw(self, ring: &Ring, sections: Vec<Section>, screen: &mut Screen) {
        let [ring_area, column] = match self.size {
            Room::Pane => self.one_above_the_other(&sections),
            Room::Small | Room::Large => self.side_by_side(),
        };
        ring.draw(screen, ring_area);
        let spacing = 1 + u16::from(self.size == Room::Large);
        let heights = self.share(&sections, column.height.into(), spacing.into());
        let shown = sections
            .into_iter()
            .zip(heights)
            .filter(|&(_, height)| height > 0);
        let (sections, heights): (Vec<Section>, Vec<usize>) = shown.unzip();
        let lengths = heights.into_iter().map(|height| Length(height as u16));
        let places = Layout::vertical(lengths).spacing(spacing).split(column);
        for (section, &place) in sections.into_iter().zip(places.iter()) {
            section.draw(self.size, screen, place);
        }
    }

    fn side_by_side(self) -> [Rect; 2] {
        let is_large = self.size == Room::Large;
        let area = self
            .area
            .inner(Margin::new(2 * u16::from(is_large), is_large.into()));
        let column_width = self.width as u16 + 2;
        let wanted = (f64::from(area.height.max(SMALLEST_CIRCLE.height)) * CELL_ASPECT) as u16 + 10;
        let widths = [wanted.min(area.width - column_width), column_width].map(Length);
        let [ring, column] = Layout::horizontal(widths)
            .flex(Flex::SpaceEvenly)
            .areas(area);
        let top = usize::from(area.height > SMALLEST_CIRCLE.height) + usize::from(is_large);
        [ring, rows(column.inner(Margin::new(1, 0)), top, usize::MAX)]
    }

    fn one_above_the_other(self, sections: &[Section]) -> [Rect; 2] {
        /// The ring's height at 80×24.
        const USUAL_CIRCLE: u16 = 22;
        let needed = sections
            .iter()
            .filter(|section| section.rank == Rank::Needed);
        let needed: usize = needed
            .map(|section| section.least_height(self.size) + 1)
            .sum();
        let circle = (self.area.width / 2 + 1)
            .min(USUAL_CIRCLE.max(self.area.height / 2))
            .min(self.area.height.saturating_sub(needed as u16));
        let height = if circle < SMALLEST_CIRCLE.height {
            FLAT_HEIGHT
        } else {
            circle
        };
        let spacing = u16::from(self.area.height > 2 * FLAT_HEIGHT);
        let [ring, column] = Layout::vertical([Length(height), Fill(1)])
            .spacing(spacing)
            .areas(self.area);
        [
            ring,
            column.centered_horizontally(Length(self.width as u16)),
        ]
    }

    /// The height of each section. By rank, each gets the least that it needs, or nothing. Then they grow from the top,
    /// and the extras get what is left.
    fn share(self, sections: &[Section], room: usize, spacing: usize) -> Vec<usize> {
        let (mut heights, mut left) = (vec![0; sections.len()], room + spacing);
        for rank in [Rank::Needed, Rank::Main, Rank::Useful, Rank::Extra] {
            for (section, height) in sections.iter().zip(&mut heights) {
                let least = section.least_height(self.size);
                if section.rank == rank && (least + spacing <= left || rank == Rank::Needed) {
                    *height = least.min(left.saturating_sub(spacing));
                    left = left.saturating_sub(least + spacing);
                }
            }
            if rank >= Rank::Useful {
                grow(&mut heights, &mut left, |index| {
                    sections[index].height(self.size)
                });
            }
        }
        grow(&mut heights, &mut left, |index| {
            sections[index].roomy_height(self.size)
        });
        heights
    }
}

/// Gives the rows that are `left` to the sections that are shown, until each has the height that is `wanted`.
fn grow(heights: &mut [usize], left: &mut usize, wanted: impl Fn(usize) -> usize) {
    for (index, height) in heights
        .iter_mut()
        .enumerate()
        .filter(|(_, height)| **height > 0)
    {
        let more = (wanted(index) - *height).min(*left);
        *height += more;
        *left -= more;
    }
}
