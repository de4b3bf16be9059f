//! Styles, named by role, for whatever the terminal can show.
//!
//! The background and plain text keep the terminal's own colors. Accents are mid-tones that read on dark and light,
//! and the players are blue and orange, which stay apart under red-green color blindness.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use ringnim::{Player, chess};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// No color is emitted at all: crossterm's handling of `NO_COLOR` would also clear bold and reverse.
    None,
    Sixteen,
    Full,
}

impl Palette {
    /// From the environment's variables.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Palette {
        let value = |name: &str| variable(name).unwrap_or_default();
        let rich = [
            "256",
            "direct",
            "kitty",
            "alacritty",
            "ghostty",
            "foot",
            "wezterm",
        ];
        if !value("NO_COLOR").is_empty() || value("TERM") == "dumb" {
            Palette::None
        } else if cfg!(windows)
            || !value("COLORTERM").is_empty()
            || rich.iter().any(|name| value("TERM").contains(name))
        {
            Palette::Full
        } else {
            Palette::Sixteen
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub palette: Palette,
    pub ascii: bool,
}

/// The looks of chess colors: the names that get it, its index among 256, its nearest among 16, and whether it is light.
const PIECE_LOOKS: [(&[&str], u8, Color, bool); 14] = [
    (&["teal"], 30, Color::Cyan, false),
    (&["purple", "violet", "紫"], 97, Color::Magenta, false),
    (&["yellow", "gold", "黄"], 220, Color::LightYellow, true),
    (&["green", "绿"], 28, Color::Green, false),
    (&["pink"], 218, Color::LightMagenta, true),
    (&["blue", "蓝"], 26, Color::Blue, false),
    (&["orange", "橙"], 208, Color::Yellow, true),
    (&["cyan"], 80, Color::LightCyan, true),
    (&["red", "红"], 160, Color::Red, false),
    (&["brown"], 94, Color::Yellow, false),
    (&["magenta"], 163, Color::Magenta, false),
    (&["gray", "grey", "灰"], 246, Color::Gray, true),
    (&["white", "白"], 253, Color::White, true),
    (&["black", "黑"], 238, Color::DarkGray, false),
];

impl Theme {
    fn color(self, full: u8, sixteen: Color) -> Color {
        match self.palette {
            Palette::None => Color::Reset,
            Palette::Sixteen => sixteen,
            Palette::Full => Color::Indexed(full),
        }
    }

    pub fn player(self, player: Player) -> Style {
        Style::new().fg(match player {
            Player::Alice => self.color(32, Color::LightBlue),
            Player::Bob => self.color(166, Color::LightRed),
        })
    }

    /// For what is there to be looked up, not noticed.
    pub fn faint(self) -> Style {
        Style::new().fg(self.color(244, Color::DarkGray))
    }

    pub fn key(self) -> Style {
        // Among 16 colors, bold turns green or cyan too pale for a light background.
        Style::new().fg(self.color(36, Color::Reset)).bold()
    }

    pub fn warning(self) -> Style {
        Style::new().fg(self.color(168, Color::Magenta)).bold()
    }

    pub fn selected(self) -> Style {
        Style::new().add_modifier(Modifier::REVERSED | Modifier::BOLD)
    }

    /// A chess color's look, which depends on its name alone.
    pub fn piece(self, color: &chess::Color) -> Style {
        /// Unnamed colors stay clear of white, black and gray.
        const VIVID: usize = 10;
        let name = color.as_str();
        let named = PIECE_LOOKS
            .iter()
            .position(|(names, ..)| names.iter().any(|known| known.eq_ignore_ascii_case(name)));
        // Consecutive numbers and letters get consecutive looks.
        let hash = name.bytes().take(64).fold(1_usize, |hash, byte| {
            (hash * 31 + usize::from(byte)) % 1_000_000
        });
        let (_, full, sixteen, light) = PIECE_LOOKS[named.unwrap_or(hash % VIVID)];
        let light = if self.palette == Palette::Sixteen {
            !matches!(
                sixteen,
                Color::Blue | Color::Red | Color::DarkGray | Color::Magenta
            )
        } else {
            light
        };
        let text = if light {
            self.color(16, Color::Black)
        } else {
            self.color(231, Color::White)
        };
        Style::new().fg(text).bg(self.color(full, sixteen))
    }

    /// Under `--ascii`, replaces the explorer's own symbols in a finished frame.
    pub fn finish(self, buffer: &mut Buffer) {
        if self.ascii {
            for cell in &mut buffer.content {
                if let Some(plain) = cell.symbol().chars().next().and_then(ascii_for) {
                    cell.set_char(plain);
                }
            }
        }
    }
}

fn ascii_for(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '━' => '-',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' | '├' | '└' => '+',
        '←' | '◀' => '<',
        '→' | '▶' => '>',
        '↑' | '▲' | '▀' => '^',
        '↓' | '▼' => 'v',
        '·' | '░' | '▁' | '▂' => '.',
        '▃' | '▄' => '_',
        '▅' | '▆' | '▒' => '=',
        '▇' | '█' | '●' => '#',
        '…' => '~',
        '≠' => '!',
        _ => return None,
    })
}
