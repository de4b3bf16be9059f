//! The README's pictures are real frames, written as SVG.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::{Explorer, assert_current};

/// A cell's size in pixels.
const WIDTH: usize = 8;
const HEIGHT: usize = 16;
const PAPER: &str = "#1c1c1c";

#[test]
fn the_picture_of_sticks_is_current() {
    assert_current("assets/sticks.svg", |_| {
        svg(Explorer::new().resize(104, 32).press("→ → ,").draw())
    });
}

#[test]
fn the_picture_of_chess_is_current() {
    let script =
        "40 4 5\n3 red\n9 red\n14 blue\n33 green\n1 21 blue\n1 38 green\n2 3\n1 5 red\n2 33";
    assert_current("assets/chess.svg", |_| {
        svg(Explorer::chess()
            .resize(80, 24)
            .paste(script)
            .press("→ →")
            .write("+27 blue")
            .draw())
    });
}

fn hex(color: Color, default: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match color {
        Color::Indexed(gray @ 232..) => format!("#{0:02x}{0:02x}{0:02x}", 8 + 10 * (gray - 232)),
        Color::Indexed(cube @ 16..) => {
            format!(
                "#{:02x}{:02x}{:02x}",
                level((cube - 16) / 36),
                level((cube - 16) / 6 % 6),
                level((cube - 16) % 6)
            )
        }
        _ => default.to_owned(),
    }
}

/// Ink, paper and weight.
fn look(cell: &Cell) -> (String, String, bool) {
    let (ink, paper, bold) = (
        hex(cell.fg, "#d0d0d0"),
        hex(cell.bg, PAPER),
        cell.modifier.contains(Modifier::BOLD),
    );
    if cell.modifier.contains(Modifier::REVERSED) {
        (paper, ink, bold)
    } else {
        (ink, paper, bold)
    }
}

/// Braille, blocks and borders as paths, so that they do not depend on the viewer's font.
fn shape(symbol: char, x: usize, y: usize) -> Option<String> {
    let block = |left: usize, top: usize, width: usize, height: usize| {
        format!("M{} {}h{width}v{height}h-{width}z", x + left, y + top)
    };
    Some(match symbol {
        '\u{2800}'..='\u{28ff}' => {
            let places = [
                (0, 0),
                (0, 1),
                (0, 2),
                (1, 0),
                (1, 1),
                (1, 2),
                (0, 3),
                (1, 3),
            ]
            .into_iter()
            .enumerate();
            places
                .filter(|(bit, _)| symbol as u32 >> bit & 1 == 1)
                .map(|(_, (left, top))| block(4 * left, 4 * top, 3, 3))
                .collect()
        }
        '▁'..='█' => {
            let height = 2 * (symbol as usize - '▀' as usize);
            block(0, HEIGHT - height, WIDTH, height)
        }
        '─' => block(0, 8, WIDTH, 1),
        '│' => block(4, 0, 1, HEIGHT),
        '╭' => block(5, 8, 3, 1) + &block(4, 9, 1, 7),
        '╮' => block(0, 8, 4, 1) + &block(4, 9, 1, 7),
        '╰' => block(5, 8, 3, 1) + &block(4, 0, 1, 8),
        '╯' => block(0, 8, 4, 1) + &block(4, 0, 1, 8),
        _ => return None,
    })
}

fn svg(buffer: &Buffer) -> String {
    let (width, height) = (
        usize::from(buffer.area.width) * WIDTH + 16,
        usize::from(buffer.area.height) * HEIGHT + 16,
    );
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" font-size=\"13.3\" xml:space=\"preserve\">\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{PAPER}\"/>\n"
    );
    for (line, cells) in buffer.content.chunks(buffer.area.width.into()).enumerate() {
        let (mut x, y) = (8, 8 + line * HEIGHT);
        let is_text = |cell: &Cell| {
            cell.symbol() != " "
                && cell
                    .symbol()
                    .chars()
                    .all(|symbol| shape(symbol, 0, 0).is_none())
        };
        for run in cells.chunk_by(|a, b| look(a) == look(b) && is_text(a) == is_text(b)) {
            let ((ink, paper, bold), length) = (look(&run[0]), run.len() * WIDTH);
            let text: String = run.iter().map(Cell::symbol).collect();
            let path: String = text
                .chars()
                .enumerate()
                .filter_map(|(index, symbol)| shape(symbol, x + index * WIDTH, y))
                .collect();
            if paper != PAPER {
                svg += &format!(
                    "<rect x=\"{x}\" y=\"{y}\" width=\"{length}\" height=\"{HEIGHT}\" fill=\"{paper}\"/>"
                );
            }
            if is_text(&run[0]) {
                let (text, weight) = (
                    text.replace('&', "&amp;").replace('<', "&lt;"),
                    if bold { " font-weight=\"bold\"" } else { "" },
                );
                svg += &format!(
                    "<text x=\"{x}\" y=\"{}\" textLength=\"{length}\" fill=\"{ink}\"{weight}>{text}</text>",
                    y + 12
                );
            } else if !path.is_empty() {
                svg += &format!("<path fill=\"{ink}\" d=\"{path}\"/>");
            }
            x += length;
        }
        svg += "\n";
    }
    svg + "</svg>\n"
}
