//! Frames as an SVG picture, or as an animation that loops.

use std::fmt::Write;
use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

/// A cell's size, and the margin around the frame, in pixels.
const WIDTH: usize = 8;
const HEIGHT: usize = 17;
const MARGIN: usize = 8;
const BASELINE: usize = 13;
const INK: &str = "#d0d0d0";
const PAPER: &str = "#1c1c1c";

/// Each frame is shown for its duration. A row is written once for each stretch of frames in which it stays the same.
pub fn svg(frames: &[(Buffer, Duration)]) -> String {
    let area = frames[0].0.area;
    let (width, height) = (
        usize::from(area.width) * WIDTH + 2 * MARGIN,
        usize::from(area.height) * HEIGHT + 2 * MARGIN,
    );
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" font-size=\"13.3\" \
         shape-rendering=\"crispEdges\" xml:space=\"preserve\">\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{PAPER}\"/>\n"
    );
    let total: Duration = frames.iter().map(|(_, duration)| *duration).sum();
    for row in 0..usize::from(area.height) {
        let cells = |buffer: &Buffer| {
            buffer
                .content
                .chunks(area.width.into())
                .nth(row)
                .unwrap()
                .to_vec()
        };
        let mut start = Duration::ZERO;
        for stretch in frames.chunk_by(|a, b| cells(&a.0) == cells(&b.0)) {
            let end = start + stretch.iter().map(|(_, duration)| *duration).sum();
            let drawn = draw_row(&cells(&stretch[0].0), MARGIN + row * HEIGHT);
            svg += &if stretch.len() == frames.len() {
                drawn
            } else {
                shown_between(&drawn, start, end, total)
            };
            svg += "\n";
            start = end;
        }
    }
    svg + "</svg>\n"
}

/// A viewer that cannot animate shows the first frame.
fn shown_between(drawn: &str, start: Duration, end: Duration, total: Duration) -> String {
    let [from, to] = [start, end].map(|time| time.div_duration_f64(total));
    let (at_first, seconds) = (
        if start.is_zero() { "visible" } else { "hidden" },
        total.as_secs_f64(),
    );
    format!(
        "<g visibility=\"{at_first}\"><animate attributeName=\"visibility\" calcMode=\"discrete\" \
         values=\"{at_first};visible;hidden\" keyTimes=\"0;{from:.4};{to:.4}\" dur=\"{seconds}s\" \
         repeatCount=\"indefinite\"/>{drawn}</g>"
    )
}

/// One of the 256 indexed colors: a gray, or a point in the cube of 6 × 6 × 6.
pub fn rgb(color: Color) -> Option<[u8; 3]> {
    const FIRST_IN_CUBE: u8 = 16;
    const FIRST_GRAY: u8 = 232;
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match color {
        Color::Indexed(gray @ FIRST_GRAY..) => Some([8 + 10 * (gray - FIRST_GRAY); 3]),
        Color::Indexed(index @ FIRST_IN_CUBE..) => {
            Some([36, 6, 1].map(|unit| level((index - FIRST_IN_CUBE) / unit % 6)))
        }
        _ => None,
    }
}

fn hex(color: Color, default: &str) -> String {
    match rgb(color) {
        Some([red, green, blue]) => format!("#{red:02x}{green:02x}{blue:02x}"),
        None => default.to_owned(),
    }
}

#[derive(PartialEq)]
struct Look {
    ink: String,
    paper: String,
    is_bold: bool,
    is_text: bool,
}

fn look(cell: &Cell) -> Look {
    let (mut ink, mut paper) = (hex(cell.fg, INK), hex(cell.bg, PAPER));
    if cell.modifier.contains(Modifier::REVERSED) {
        std::mem::swap(&mut ink, &mut paper);
    }
    let is_text = cell.symbol() != " " && shape(cell.symbol(), 0, 0).is_none();
    Look {
        ink,
        paper,
        is_bold: cell.modifier.contains(Modifier::BOLD),
        is_text,
    }
}

/// Blocks and borders as paths, so that they do not depend on the viewer's font.
fn shape(symbol: &str, x: usize, y: usize) -> Option<String> {
    const MIDDLE: usize = HEIGHT / 2;
    const CENTER: usize = WIDTH / 2;
    let block = |left: usize, top: usize, width: usize, height: usize| {
        format!("M{} {}h{width}v{height}h-{width}z", x + left, y + top)
    };
    let (left, right) = (
        block(0, MIDDLE, CENTER, 1),
        block(CENTER + 1, MIDDLE, CENTER - 1, 1),
    );
    let (up, down) = (
        block(CENTER, 0, 1, MIDDLE),
        block(CENTER, MIDDLE + 1, 1, MIDDLE),
    );
    let quarter = |quarter: char| {
        let left = if "▘▖".contains(quarter) {
            0
        } else {
            CENTER
        };
        match quarter {
            '▘' | '▝' => block(left, 0, CENTER, MIDDLE + 1),
            _ => block(left, MIDDLE + 1, CENTER, MIDDLE),
        }
    };
    let quarters = |parts: &str| parts.chars().map(quarter).collect::<String>();
    Some(match symbol.chars().next()? {
        lower @ '▁'..='█' => {
            let height = HEIGHT * (lower as usize - '▀' as usize) / 8;
            block(0, HEIGHT - height, WIDTH, height)
        }
        '▀' => block(0, 0, WIDTH, MIDDLE + 1),
        '▐' => quarters("▝▗"),
        '▌' => quarters("▘▖"),
        '▟' => quarters("▝▗▖"),
        '▙' => quarters("▘▖▗"),
        '▜' => quarters("▘▝▗"),
        '▛' => quarters("▘▝▖"),
        '▘' | '▝' | '▖' | '▗' => quarters(symbol),
        '┴' => left + &right + &up,
        '┛' => block(0, MIDDLE - 1, CENTER + 2, 3) + &block(CENTER - 1, 0, 3, MIDDLE),
        '┹' => shape("┛", x, y)? + &right,
        '─' => block(0, MIDDLE, WIDTH, 1),
        '━' => block(0, MIDDLE - 1, WIDTH, 3),
        '│' => block(CENTER, 0, 1, HEIGHT),
        '╭' => right + &down,
        '╮' => left + &down,
        '╰' => right + &up,
        '╯' => left + &up,
        _ => return None,
    })
}

fn draw_row(cells: &[Cell], y: usize) -> String {
    let (mut svg, mut x) = (String::new(), MARGIN);
    for run in cells.chunk_by(|a, b| look(a) == look(b)) {
        let (
            Look {
                ink,
                paper,
                is_bold,
                is_text,
            },
            length,
        ) = (look(&run[0]), run.len() * WIDTH);
        if paper != PAPER {
            write!(svg, "<rect x=\"{x}\" y=\"{y}\" width=\"{length}\" height=\"{HEIGHT}\" fill=\"{paper}\"/>").unwrap();
        }
        let path: String = run
            .iter()
            .enumerate()
            .filter_map(|(index, cell)| shape(cell.symbol(), x + index * WIDTH, y))
            .collect();
        if is_text {
            let text = run
                .iter()
                .map(Cell::symbol)
                .collect::<String>()
                .replace('&', "&amp;")
                .replace('<', "&lt;");
            let (baseline, weight) = (
                y + BASELINE,
                if is_bold { " font-weight=\"bold\"" } else { "" },
            );
            write!(svg, "<text x=\"{x}\" y=\"{baseline}\" textLength=\"{length}\" fill=\"{ink}\"{weight}>{text}</text>").unwrap();
        } else if !path.is_empty() {
            write!(svg, "<path fill=\"{ink}\" d=\"{path}\"/>").unwrap();
        }
        x += length;
    }
    svg
}
