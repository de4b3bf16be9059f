//! The table of a board's pieces: whether each one's gap counts and why, and the XOR of those that do.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};
use ringnim::chess::{Rule, Standing};

use super::position::Position;
use super::{Target, hue};
use crate::phrases::chess::{self as phrases, grouped};
use crate::tui::ui::screen::{Screen, row, rows, window};
use crate::tui::ui::text::line_width;
use crate::tui::ui::theme::Theme;

/// The piece, why it counts or not, its gap, and that in binary.
type Columns = [Line<'static>; 4];

/// What a table keeps. The first that fits is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    All,
    Bits,
    Reasons,
    Values,
}

/// How many binary digits to write some numbers with.
pub fn bits(numbers: impl Iterator<Item = u64>) -> u32 {
    numbers.fold(1, |all, number| all | number).ilog2() + 1
}

/// A number in so many binary digits, which stand apart if they are few. `style_of` gets the value of a digit's column.
pub fn binary(
    number: u64,
    bits: u32,
    style_of: impl Fn(u64) -> Style,
    theme: Theme,
) -> Line<'static> {
    const MOST_SPACED: u32 = 6;
    let mut line = Line::from(" ");
    for column in (0..bits).rev().map(|bit| 1 << bit) {
        line += Span::raw(if bits <= MOST_SPACED { " " } else { "" });
        line += match number & column {
            0 => Span::styled("0", style_of(column).patch(theme.gone())),
            _ => Span::styled("1", style_of(column)),
        };
    }
    line
}

/// Why a piece of a position counts or not, such as "after pink".
pub fn reason(piece: &Standing, position: &Position, rule: Rule) -> String {
    let before = position.color_before(piece.cell).map(hue::name);
    phrases::why_counted(piece, before.as_deref().unwrap_or("another"), rule)
}

pub struct Sum<'a> {
    pub position: &'a Position,
    pub rule: Rule,
    pub nim_sum: u64,
    pub theme: Theme,
}

impl Sum<'_> {
    /// Draws the pieces, one row for all others, and the sum. Returns the area below them.
    pub fn draw(&self, screen: &mut Screen, area: Rect) -> Rect {
        const SPACING: u16 = 1;
        /// In a wide area, a gap stays near its piece.
        const MOST_SPARE: u16 = 6;
        let shown = &self.pieces_within(usize::from(area.height).saturating_sub(1));

        let fits =
            |table: &Vec<Columns>| widths(table).iter().sum::<u16>() + 4 * SPACING <= area.width;
        let tables =
            [Detail::All, Detail::Bits, Detail::Reasons].map(|detail| self.table(shown, detail));
        let table = tables.into_iter().find(fits);
        let table = table.unwrap_or_else(|| self.table(shown, Detail::Values));
        let [piece, reason, gap, binary] = widths(&table);
        let constraints = match fits(&table) {
            true => [
                Length(piece + 1),
                Max(reason + MOST_SPARE),
                Length(gap),
                Length(binary),
            ],
            false => [Fill(1), Length(reason), Length(gap), Length(binary)],
        };
        let height = table.len();
        let table = Table::new(table.into_iter().map(Row::new), constraints);
        screen.render(table.column_spacing(SPACING), area);

        screen.target(area, Target::Pieces);
        for (index, piece) in shown.iter().enumerate() {
            screen.target(row(area, index), Target::Row(piece.cell));
        }
        rows(area, height, usize::MAX)
    }

    /// All pieces if there is room, or else those that count, or else those around the focus.
    fn pieces_within(&self, room: usize) -> Vec<Standing> {
        let Position {
            pieces,
            piece_count,
            focus,
            ..
        } = self.position;
        let counted = pieces.iter().filter(|piece| piece.counts(self.rule));
        if *piece_count <= room {
            pieces.clone()
        } else if self.position.is_whole() && counted.clone().count() < room {
            counted.cloned().collect()
        } else {
            let focus = self.position.index_of(*focus);
            pieces[window(focus, pieces.len(), room.saturating_sub(1))].to_vec()
        }
    }

    fn table(&self, shown: &[Standing], detail: Detail) -> Vec<Columns> {
        let theme = self.theme;
        let counted = shown.iter().filter(|piece| piece.counts(self.rule));
        let gaps = counted.map(Standing::gap);
        let of_others = gaps.clone().fold(self.nim_sum, |sum, gap| sum ^ gap);
        let bits = bits(gaps.chain([of_others, self.nim_sum]));
        let digits = grouped((1 << bits) - 1).len();
        let columns = |piece: Span<'static>, why: Span<'static>, noun: &'static str, value: u64| {
            let number = Span::styled(format!("{:>digits$}", grouped(value)), theme.heap().bold());
            let binary = match detail {
                Detail::All | Detail::Bits => binary(value, bits, |_| theme.heap(), theme),
                Detail::Reasons | Detail::Values => Line::default(),
            };
            let has_noun = matches!(detail, Detail::All | Detail::Reasons);
            let noun = if has_noun { noun } else { "" };
            let gap = Span::styled(noun, theme.faint()) + number;
            [piece.into(), why.into(), gap.right_aligned(), binary]
        };

        let passed_over = |piece: Span<'static>, why: String| {
            let why = Line::styled(why, theme.gone());
            [piece.into(), why, Line::default(), Line::default()]
        };

        let mut table: Vec<Columns> = Vec::new();
        for piece in shown {
            let why = |sign: char| match detail {
                Detail::Values => sign.to_string(),
                _ => format!("{sign} {}", reason(piece, self.position, self.rule)),
            };
            let name = hue::piece(piece, theme);
            table.push(if piece.counts(self.rule) {
                columns(name, why('✓').into(), "gap ", piece.gap())
            } else {
                passed_over(name, why('✗'))
            });
        }
        let others = self.position.piece_count - shown.len();
        if others > 0 {
            let more = Span::styled(format!("{} more", grouped(others as u64)), theme.faint());
            let counts = |piece: &&Standing| piece.counts(self.rule);
            let all_counted = self.position.pieces.iter().filter(counts).count();
            let is_complete =
                self.position.is_whole() && shown.iter().filter(counts).count() == all_counted;
            table.push(match is_complete {
                true => passed_over(more, "✗".into()),
                false => columns(more, "".into(), "", of_others),
            });
        }
        let how = if detail == Detail::Values {
            ""
        } else {
            "xor of these"
        };
        let how = Span::styled(how, theme.faint());
        table.push(columns("nim sum".bold(), how, "", self.nim_sum));
        table
    }
}

fn widths(table: &[Columns]) -> [u16; 4] {
    std::array::from_fn(|column| {
        let widths = table.iter().map(|row| line_width(&row[column]) as u16);
        widths.max().unwrap_or(0)
    })
}
