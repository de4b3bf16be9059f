//! Styles, named by role, for whatever the terminal can show.
//!
//! The background and plain text keep the terminal's own colors. Accents are mid-tones that read on dark and light,
//! and the players are blue and orange, which stay apart under red-green color blindness.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};
use ringnim::Player;

use super::text::{clip, width};

/// The colors that the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// No color, but still bold, dim and reverse.
    None,
    Sixteen,
    /// The 256 indexed colors.
    Full,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub palette: Palette,
    /// Whether the explorer's own symbols are replaced by ASCII ones.
    pub ascii: bool,
}

impl Theme {
    /// A color by its index among 256, or its stand-in among 16.
    pub fn color(self, full: u8, sixteen: Color) -> Color {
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
        match self.palette {
            Palette::None => Style::new().dim(),
            Palette::Sixteen | Palette::Full => Style::new().fg(self.color(244, Color::DarkGray)),
        }
    }

    /// For a key to press, and for what is new.
    pub fn key(self) -> Style {
        // Among 16 colors, bold turns green or cyan too pale for a light background.
        Style::new().fg(self.color(36, Color::Reset)).bold()
    }

    pub fn warning(self) -> Style {
        Style::new().fg(self.color(168, Color::Magenta)).bold()
    }

    pub fn selected(self) -> Style {
        Style::new().reversed().bold()
    }

    /// A border for an area, with a title that is cut to fit.
    pub fn panel(self, title: &str, area: Rect) -> Block<'static> {
        const CORNERS_AND_SPACES: u16 = 4;
        let title = clip(title, area.width.saturating_sub(CORNERS_AND_SPACES).into());
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.faint())
            .title(Span::styled(format!(" {title} "), Style::reset().bold()))
    }

    /// As many of these remarks as fit in the border of a panel, with a piece of the border between them.
    pub fn legends(self, texts: &[String], panel: Rect) -> Line<'static> {
        const CORNERS: u16 = 2;
        let counts = (1..=texts.len()).rev();
        let mut lines = counts.map(|count| format!(" {} ", texts[..count].join(" ─ ")));
        let line = lines.find(|line| width(line) <= panel.width.saturating_sub(CORNERS).into());
        Line::styled(line.unwrap_or_default(), self.faint()).centered()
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

    /// Under `--ascii`, replaces the explorer's own symbols in a finished frame.
    pub fn finish(self, buffer: &mut Buffer) {
        if !self.ascii {
            return;
        }
        for cell in &mut buffer.content {
            if let Some(plain) = cell.symbol().chars().next().and_then(ascii_for) {
                cell.set_char(plain);
            }
        }
    }
}

/// The stand-in for each symbol that a view draws.
fn ascii_for(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '━' => '-',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' | '├' | '└' | '┛' => '+',
        '←' | '◀' => '<',
        '→' | '▶' | '▸' => '>',
        '↑' | '▲' | '▀' => '^',
        '↓' | '▼' => 'v',
        '·' | '░' => '.',
        '▁' | '▂' | '▃' | '▄' => '_',
        '▅' | '▆' | '▒' => '=',
        '▇' | '█' | '┃' => '#',
        '●' | '□' => 'o',
        '◆' => '@',
        '◇' => '*',
        '■' => '#',
        '▪' => '+',
        '◂' => '<',
        '▹' | '◃' => ':',
        '○' => '.',
        '≠' => '!',
        '×' => 'x',
        '…' => '~',
        _ => return None,
    })
}
