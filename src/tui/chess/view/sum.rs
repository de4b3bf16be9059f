//! The one sum: for each piece whether its gap is a heap and why, and the XOR of the heaps.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};
use ringnim::chess::{Cell, Rule};

use super::scene::{Position, Scene, Sum};
use super::target::Target;
use crate::phrases::chess::grouped;
use crate::tui::chess::{chip, words};
use crate::tui::ui::screen::{Screen, row, rows, window};
use crate::tui::ui::text::{line_width, wrap};
use crate::tui::ui::theme::Theme;

const COLUMN_GAP: u16 = 2;
/// Up to this many bits, each has its value above it.
const FEW_BITS: u32 = 4;
/// The heading, a piece, the other pieces and the sum.
const FEWEST_ROWS: usize = 4;

/// A row of the table.
#[derive(Default)]
struct Entry {
    piece: Line<'static>,
    /// Whether it counts, and why.
    verdict: (&'static str, String),
    /// Its value, and then that after each slide. There are none if it does not count.
    values: Vec<u64>,
    cell: Option<Cell>,
}

/// What a table keeps, from the most to the least. The first that fits is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Bits,
    Reasons,
    Values,
}

pub fn draw(scene: &Scene, screen: &mut Screen, area: Rect) {
    let Some(sum) = scene.sum else {
        let inside = screen.panel(area, "The nim sum");
        screen.prose(inside, "Hidden: the key a shows it.", screen.theme.faint());
        return;
    };
    let (title, legend) = match sum.rule {
        Rule::Formula => (
            "A contest's formula (can be wrong)",
            "independent: leftmost, or just after its color",
        ),
        Rule::Play => (
            "The real game",
            "heaps: left of each color's last, 3rd-last…",
        ),
    };
    let inside = screen.panel(area, title);
    screen.legend(area, legend);
    screen.target(area, Target::Pieces);
    // A game's caption has the words, and a low panel has room only for the figures.
    let verdict = words::verdict(sum.rule, sum.value, sum.mover);
    let verdict_rows = wrap(&verdict, inside.width.into()).len();
    let has_words =
        scene.most_arrows < 2 && usize::from(inside.height) >= verdict_rows + FEWEST_ROWS;
    let table_rows = usize::from(inside.height) - if has_words { verdict_rows } else { 0 };
    let used = draw_table(scene, sum, screen, rows(inside, 0, table_rows));
    if has_words {
        let blank = usize::from(used < table_rows);
        screen.prose(
            rows(inside, used + blank, usize::MAX),
            &verdict,
            Style::new(),
        );
    }
}

/// Returns how many rows it takes.
fn draw_table(scene: &Scene, sum: Sum, screen: &mut Screen, area: Rect) -> usize {
    let entries = entries(
        scene,
        sum,
        usize::from(area.height).saturating_sub(2),
        screen.theme,
    );
    let all_bits = entries
        .iter()
        .filter_map(|entry| entry.values.first())
        .fold(1, |all, value| all | value);
    let bits = all_bits.ilog2() + 1;
    let has_heading = usize::from(area.height) > entries.len();
    let lay_out = |detail: Detail| {
        let mut lines: Vec<Vec<Line>> =
            Vec::from_iter(has_heading.then(|| heading(sum.rule, bits, detail, screen.theme)));
        lines.extend(
            entries
                .iter()
                .map(|entry| cells(entry, scene, all_bits, detail, screen.theme)),
        );
        let widest = |column: usize| {
            lines
                .iter()
                .map(|cells| line_width(&cells[column]) as u16)
                .max()
                .unwrap_or(0)
        };
        let widths: Vec<u16> = (0..lines[0].len()).map(widest).collect();
        (lines, widths)
    };
    let fits = |(_, widths): &(_, Vec<u16>)| {
        widths.iter().map(|width| width + COLUMN_GAP).sum::<u16>() <= area.width + COLUMN_GAP
    };
    let mut tables = [Detail::Bits, Detail::Reasons].into_iter().map(lay_out);
    let (lines, widths) = tables.find(fits).unwrap_or_else(|| lay_out(Detail::Values));
    let used = lines.len();
    let table = Table::new(
        lines.into_iter().map(Row::new),
        widths.into_iter().map(Length),
    );
    screen.render(table.column_spacing(COLUMN_GAP), area);
    for (index, entry) in (usize::from(has_heading)..).zip(&entries) {
        if let Some(cell) = entry.cell {
            screen.target(row(area, index), Target::Row(cell));
        }
    }
    used
}

/// The pieces around the focus and one entry for all others, in `room` rows, and then the sum.
fn entries(scene: &Scene, sum: Sum, room: usize, theme: Theme) -> Vec<Entry> {
    let (
        positions,
        Position {
            pieces,
            piece_count,
            focus,
            ..
        },
    ) = (scene.positions(), &scene.position);
    let room = if *piece_count <= room {
        room
    } else {
        room.saturating_sub(1)
    };
    let shown = window(
        pieces.partition_point(|piece| piece.cell < *focus),
        pieces.len(),
        room,
    );
    let digits = pieces[shown.clone()]
        .last()
        .map_or(0, |piece| piece.cell.to_string().len());
    let sums: Vec<u64> = [sum.value]
        .into_iter()
        .chain(scene.arrows.iter().map(|arrow| arrow.sum))
        .collect();
    let (mut entries, mut of_others) = (Vec::new(), sums.clone());
    for index in shown {
        let piece = &pieces[index];
        let gaps = positions.iter().map(|position| position.pieces[index].gap);
        let values: Vec<u64> = gaps.filter(|_| piece.is_heap).collect();
        for (rest, value) in of_others.iter_mut().zip(&values) {
            *rest ^= value;
        }
        entries.push(Entry {
            piece: Line::from(vec![
                format!("{:>digits$} ", piece.cell).into(),
                chip::tight(&piece.color, theme),
            ]),
            verdict: (
                if piece.is_heap { "yes" } else { "no" },
                piece.reason.clone(),
            ),
            values,
            cell: Some(piece.cell),
        });
    }
    if entries.len() < *piece_count && room > 0 {
        entries.push(Entry {
            piece: Line::styled(
                format!("{} more", grouped((piece_count - entries.len()) as u64)),
                theme.faint(),
            ),
            values: of_others,
            ..Entry::default()
        });
    }
    entries.push(Entry {
        piece: "nim sum".bold().into(),
        verdict: ("", "(xor)".to_owned()),
        values: sums,
        cell: None,
    });
    entries
}

fn heading(rule: Rule, bits: u32, detail: Detail, theme: Theme) -> Vec<Line<'static>> {
    let (verdict, value) = match (rule, detail) {
        (_, Detail::Values) => ("", "value"),
        (Rule::Formula, _) => ("independent?", "nim value"),
        (Rule::Play, _) => ("is its gap a heap?", "size"),
    };
    let columns: Vec<String> = (0..bits)
        .rev()
        .map(|bit| (1_u64 << bit).to_string())
        .collect();
    let binary = if bits <= FEW_BITS {
        columns.join(" ")
    } else {
        "in binary".to_owned()
    };
    let mut cells = vec![Line::from("piece"), verdict.into(), value.into()];
    cells.extend((detail == Detail::Bits).then(|| binary.into()));
    cells
        .into_iter()
        .map(|cell| cell.style(theme.faint()))
        .collect()
}

/// No value has a 1 that `all_bits` lacks.
fn cells(
    entry: &Entry,
    scene: &Scene,
    all_bits: u64,
    detail: Detail,
    theme: Theme,
) -> Vec<Line<'static>> {
    let verdict = match &entry.verdict {
        (answer, _) if detail == Detail::Values => (*answer).to_owned(),
        ("", words) => words.clone(),
        (answer, reason) => format!("{:<5}{reason}", format!("{answer}:")),
    };
    let style = if entry.values.is_empty() {
        theme.faint()
    } else {
        Style::new()
    };
    let digits = grouped(all_bits).len();
    let mut value = Line::from_iter(
        entry
            .values
            .first()
            .map(|&now| format!("{:>digits$}", grouped(now)).bold()),
    );
    for (change, arrow) in entry.values.windows(2).zip(&scene.arrows) {
        if change[0] != change[1] {
            value.push_span(Span::styled(
                format!("→{}", grouped(change[1])),
                theme.player(arrow.player),
            ));
        }
    }
    let mut cells = vec![entry.piece.clone(), Line::styled(verdict, style), value];
    if detail == Detail::Bits {
        cells.push(entry.values.first().map_or(Line::default(), |&now| {
            binary(now, all_bits.ilog2() + 1, theme)
        }));
    }
    cells
}

/// The 1s stand out.
fn binary(value: u64, bits: u32, theme: Theme) -> Line<'static> {
    let digit = |bit: u32| {
        let space = if bits <= FEW_BITS && bit > 0 { " " } else { "" };
        match value >> bit & 1 {
            0 => Span::styled(format!("0{space}"), theme.faint()),
            _ => format!("1{space}").bold(),
        }
    };
    (0..bits).rev().map(digit).collect()
}
