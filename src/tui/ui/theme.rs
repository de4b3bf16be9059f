//! Styles, named by role, for whatever the terminal can show.
//!
//! The background and plain text keep the terminal's own colors. The players are blue and orange, which stay apart
//! under red-green color blindness. Drawings have vivid colors, and [`Theme::finish`] then makes the words legible.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ringnim::Player;

/// The colors that the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// No color, but still bold, dim and reverse.
    None,
    Sixteen,
    /// The 256 indexed colors.
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    Dark,
    Light,
    /// The terminal has not said. Nothing is shaded then, drawings have mid-tones, and words have no color.
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub palette: Palette,
    pub background: Background,
    /// Whether the explorer's own symbols are replaced by ASCII ones.
    pub ascii: bool,
}

/// One color: its indices among 256 for a dark, a light and an unknown background, and its stand-in among 16.
#[derive(Clone, Copy)]
pub struct Tint(pub [u8; 3], pub Color);

impl Theme {
    pub fn tint(self, Tint([on_dark, on_light, on_either], sixteen): Tint) -> Color {
        match (self.palette, self.background) {
            (Palette::None, _) => Color::Reset,
            (Palette::Sixteen, _) => sixteen,
            (Palette::Full, Background::Dark) => Color::Indexed(on_dark),
            (Palette::Full, Background::Light) => Color::Indexed(on_light),
            (Palette::Full, Background::Unknown) => Color::Indexed(on_either),
        }
    }

    pub fn has_color(self) -> bool {
        self.palette != Palette::None
    }

    fn knows_background(self) -> bool {
        self.palette == Palette::Full && self.background != Background::Unknown
    }

    fn ink(self, tint: Tint) -> Style {
        Style::new().fg(self.tint(tint))
    }

    /// A gray, which is dim text where there is no color.
    fn gray(self, indices: [u8; 3]) -> Style {
        match self.palette {
            Palette::None => Style::new().dim(),
            Palette::Sixteen | Palette::Full => self.ink(Tint(indices, Color::DarkGray)),
        }
    }

    /// A background close to the terminal's own, if that is known.
    fn shade(self, on_dark: u8, on_light: u8) -> Option<Style> {
        let index = match (self.palette, self.background) {
            (Palette::Full, Background::Dark) => on_dark,
            (Palette::Full, Background::Light) => on_light,
            _ => return None,
        };
        Some(Style::new().bg(Color::Indexed(index)))
    }

    pub fn player(self, player: Player) -> Style {
        self.ink(match player {
            Player::Alice => Tint([75, 26, 33], Color::LightBlue),
            Player::Bob => Tint([215, 166, 172], Color::LightRed),
        })
    }

    /// For what a player had, such as a stick that is down.
    pub fn fallen(self, player: Player) -> Style {
        let style = self.ink(match player {
            Player::Alice => Tint([24, 153, 67], Color::Blue),
            Player::Bob => Tint([94, 223, 137], Color::Red),
        });
        match self.palette {
            Palette::None => style.dim(),
            Palette::Sixteen | Palette::Full => style,
        }
    }

    /// For what is there to be looked up, not noticed.
    pub fn faint(self) -> Style {
        self.gray([248, 240, 244])
    }

    /// For lines that only divide.
    pub fn rule(self) -> Style {
        self.gray([239, 250, 243])
    }

    /// For what wins, is right, or is new.
    pub fn good(self) -> Style {
        self.ink(Tint([114, 28, 35], Color::Green))
    }

    /// For what loses, or is refused.
    pub fn bad(self) -> Style {
        self.ink(Tint([203, 160, 167], Color::Magenta))
    }

    /// For a gap that counts, and its size.
    pub fn heap(self) -> Style {
        self.ink(Tint([229, 94, 142], Color::Reset))
    }

    /// The background of the header, the footer and a selected row. It is plain where nothing is shaded.
    pub fn band(self) -> Style {
        self.shade(236, 254).unwrap_or_default()
    }

    /// The background of one of a board's alternating squares, unless nothing is shaded.
    pub fn square(self, is_odd: bool) -> Option<Style> {
        match is_odd {
            true => self.shade(237, 253),
            false => self.shade(235, 255),
        }
    }

    /// For a key to press.
    pub fn key(self) -> Style {
        Style::new().fg(Color::Reset).bold()
    }

    /// For what the prompt says beside the user's own text.
    pub fn placeholder(self) -> Style {
        match self.knows_background() {
            true => self.faint(),
            false => Style::new().italic(),
        }
    }

    pub fn warning(self) -> Style {
        self.bad().bold()
    }

    pub fn selected(self) -> Style {
        Style::new().reversed().bold()
    }

    /// A line in which the players' names have their colors.
    pub fn with_names(self, mut text: &str) -> Line<'static> {
        let mut spans = Vec::new();
        let first_name = |text: &str| {
            let found = [Player::Alice, Player::Bob]
                .map(|player| Some((text.find(player.name())?, player)));
            found.into_iter().flatten().min_by_key(|&(start, _)| start)
        };
        while let Some((start, player)) = first_name(text) {
            spans.push(Span::raw(text[..start].to_owned()));
            spans.push(Span::styled(player.name(), self.player(player)));
            text = &text[start + player.name().len()..];
        }
        spans.push(Span::raw(text.to_owned()));
        Line::from(spans)
    }

    /// A bar for a share from 0 to 1, after a word for what is going on.
    pub fn progress(self, activity: &str, share: f64) -> Vec<Span<'static>> {
        const CELLS: usize = 10;
        let done = ((share * CELLS as f64) as usize).min(CELLS);
        vec![
            Span::styled(format!("{activity} "), self.faint()),
            Span::styled("█".repeat(done), self.key()),
            Span::styled("░".repeat(CELLS - done), self.faint()),
        ]
    }

    /// Makes the words of a finished frame legible, and under `--ascii` replaces the explorer's own symbols.
    pub fn finish(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            let symbol = cell.symbol().chars().next().unwrap_or(' ');
            if symbol.is_alphanumeric() || symbol.is_ascii_punctuation() {
                self.recolor_letter(cell);
            }
            // The user may change the terminal's theme while the shades stay.
            if cell.fg == Color::Reset && cell.bg != Color::Reset {
                cell.fg = self.tint(TEXT_ON_SHADE);
            }
            if let Some(plain) = ascii_for(symbol).filter(|_| self.ascii) {
                cell.set_char(plain);
            }
        }
    }

    /// Gives a letter a contrast of 4.5 to 1. On an unknown background, only the terminal's own color is sure to have it.
    fn recolor_letter(self, cell: &mut Cell) {
        let stronger: &[(u8, u8)] = match self.background {
            Background::Dark => &STRONGER_ON_DARK,
            Background::Light | Background::Unknown => &STRONGER_ON_LIGHT,
        };
        if !self.knows_background() {
            cell.fg = Color::Reset;
            cell.modifier.remove(Modifier::DIM);
        } else if let Some(&(_, strong)) =
            stronger.iter().find(|it| cell.fg == Color::Indexed(it.0))
        {
            cell.fg = Color::Indexed(strong);
        }
    }
}

const TEXT_ON_SHADE: Tint = Tint([253, 235, 244], Color::Reset);

/// Each color of a drawing that is too weak for letters, with a stronger one of the same hue.
const STRONGER_ON_DARK: [(u8, u8); 5] =
    [(138, 181), (141, 183), (167, 210), (203, 210), (245, 248)];
#[rustfmt::skip]
const STRONGER_ON_LIGHT: [(u8, u8); 14] = [
    (26, 25), (28, 22), (30, 23), (61, 54), (64, 22), (94, 236), (95, 52),
    (137, 58), (160, 124), (162, 125), (166, 94), (178, 58), (179, 58), (247, 240),
];

/// The stand-in for each symbol that a view draws.
fn ascii_for(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '━' => '-',
        '│' | '║' => '|',
        '╭' | '╮' | '╰' | '╯' | '├' | '└' | '┛' => '+',
        '←' | '◀' => '<',
        '→' | '▶' | '▸' => '>',
        '↑' | '▲' | '▀' => '^',
        '↓' | '▼' => 'v',
        '·' | '░' => '.',
        '▁' | '▂' | '▃' | '▄' | '▖' | '▗' => '_',
        '▅' | '▆' | '▒' | '═' => '=',
        '▇' | '█' | '┃' | '▌' | '▐' => '#',
        '●' | '□' => 'o',
        '◆' => '@',
        '◇' => '*',
        '■' => '#',
        '▪' => '+',
        '◂' => '<',
        '▹' | '◃' => ':',
        '○' => '.',
        '×' => 'x',
        '…' => '~',
        '┴' | '┹' => '+',
        '▏' | '▕' => '|',
        '▟' | '▛' => '/',
        '▙' | '▜' => '\\',
        '▝' => '(',
        '▘' => ')',
        '✓' => '+',
        '✗' => 'x',
        '\u{2800}'..='\u{28ff}' => '.',
        _ => return None,
    })
}
