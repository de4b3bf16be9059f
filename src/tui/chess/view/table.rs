//! What the tables of gaps share: columns that give way, and numbers in decimal and in binary.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use crate::phrases::chess::grouped;
use crate::tui::ui::screen::Screen;
use crate::tui::ui::text::{clip, line_width};
use crate::tui::ui::theme::Theme;

/// Draws cells that bring their own margins, and returns the widths of the columns. While that is more than `room`, the groups of
/// `optional` columns go, in their order. What still does not fit the area is cut from the first column.
pub fn draw<const COLUMNS: usize>(
    table: Vec<[Line; COLUMNS]>,
    optional: &[&[usize]],
    room: u16,
    screen: &mut Screen,
    area: Rect,
) -> [u16; COLUMNS] {
    let mut widths = widths(&table);
    for group in optional {
        if widths.iter().sum::<u16>() > room {
            group.iter().for_each(|&column| widths[column] = 0);
        }
    }
    widths[0] = widths[0].min(area.width.saturating_sub(widths[1..].iter().sum()));
    let rows = table.into_iter().map(|mut cells| {
        for span in &mut cells[0].spans {
            span.content = clip(&span.content, widths[0].into()).into();
        }
        Row::new(cells)
    });
    screen.render(Table::new(rows, widths).column_spacing(0), area);
    widths
}

/// The width of each column's widest cell.
pub fn widths<const COLUMNS: usize>(table: &[[Line; COLUMNS]]) -> [u16; COLUMNS] {
    let widest = |column: usize| table.iter().map(|row| line_width(&row[column])).max();
    std::array::from_fn(|column| widest(column).unwrap_or(0) as u16)
}

pub fn decimal(number: u64, theme: Theme) -> Line<'static> {
    (Span::raw(" ") + Span::styled(grouped(number), theme.heap().bold())).right_aligned()
}

/// The values of the binary columns that the `largest` number needs, from the left.
fn binary_columns(largest: u64) -> impl ExactSizeIterator<Item = u64> {
    (0..largest.max(1).ilog2() + 1).rev().map(|bit| 1 << bit)
}

/// More binary digits than this are written without spaces, and have no room for their values above them.
const MOST_SPACED: usize = 6;

/// The value of each binary column, as in `4s 2s 1s`.
pub fn binary_heading(largest: u64, theme: Theme) -> Line<'static> {
    let columns = binary_columns(largest);
    let heading = match columns.len() {
        ..=MOST_SPACED => columns.map(|column| format!(" {column}s")).collect(),
        _ => " binary".to_owned(),
    };
    Line::styled(format!(" {heading}"), theme.faint())
}

/// A number in as many binary digits as the `largest` has. `style_of` gets the value of a digit's column.
pub fn binary(
    number: u64,
    largest: u64,
    style_of: impl Fn(u64) -> Style,
    theme: Theme,
) -> Line<'static> {
    let columns = binary_columns(largest);
    let is_spaced = columns.len() <= MOST_SPACED;
    let mut line = Line::from(if is_spaced { " " } else { "  " });
    for column in columns {
        line += Span::raw(" ".repeat(usize::from(is_spaced) * (column.to_string().len() + 1)));
        line += match number & column {
            0 => Span::styled("0", style_of(column).patch(theme.faint()).not_bold()),
            _ => Span::styled("1", style_of(column).bold()),
        };
    }
    line
}

/// The largest gap that is drawn as a row of counters.
pub const MOST_COUNTERS: u64 = 9;
