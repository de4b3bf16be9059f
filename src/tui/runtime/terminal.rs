//! Taking the terminal over, and giving it back as it was.

use std::io::{self, stdout};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::SetCursorStyle::{DefaultUserShape, SteadyUnderScore};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
    enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::{Frame, Terminal};

use super::paint::Painter;
use super::signals;
use crate::tui::ui::theme::{Background, Palette, Theme};

/// What the environment says that the terminal can show. `ascii` is the user's own wish.
pub fn detect_theme(ascii: bool) -> Theme {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable)
        .unwrap_or_default();
    // The Linux console's fonts lack the rounded corners and most blocks.
    let is_console = variable("TERM").as_deref() == Some("linux");
    Theme {
        palette: detect_palette(),
        background: Background::Unknown,
        ascii: ascii || is_console || names_other_encoding(&locale),
    }
}

/// The explorer runs only on a terminal, so the variables that force color into a pipe have nothing to add.
fn detect_palette() -> Palette {
    const SIGNS_OF_256_COLORS: [(&str, &[&str]); 3] = [
        ("TERM", &["256", "direct", "truecolor", "kitty", "ghostty"]),
        ("COLORTERM", &["truecolor", "24bit"]),
        ("TERM_PROGRAM", &["iTerm.app", "Apple_Terminal"]),
    ];
    let has_sign = |(name, signs): (&str, &[&str])| {
        variable(name).is_some_and(|value| signs.iter().any(|sign| value.contains(sign)))
    };
    let is_windows_terminal = variable("TERM").is_none() && variable("WT_SESSION").is_some();
    if variable("NO_COLOR").is_some() {
        Palette::None
    } else if is_windows_terminal || SIGNS_OF_256_COLORS.into_iter().any(has_sign) {
        Palette::Full
    } else {
        Palette::Sixteen
    }
}

/// An environment variable. One that is empty counts as not set.
fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// Whether a locale, such as `de_DE.ISO-8859-15@euro`, names an encoding, and that is not UTF-8.
fn names_other_encoding(locale: &str) -> bool {
    let without_modifier = locale.split('@').next().unwrap_or_default();
    let encoding = without_modifier
        .split_once('.')
        .map(|(_, encoding)| encoding.replace('-', ""));
    encoding.is_some_and(|encoding| !encoding.eq_ignore_ascii_case("utf8"))
}

/// The terminal in the explorer's modes. It is given back when this is dropped.
pub struct Console {
    terminal: Terminal<Painter>,
    is_taken: bool,
    mouse: bool,
}

impl Console {
    pub fn take(mouse: bool) -> io::Result<Console> {
        let mut console = Console {
            terminal: Terminal::new(Painter::default())?,
            is_taken: false,
            mouse,
        };
        console.enter()?;
        Ok(console)
    }

    /// Sets the modes, and makes the next frame a whole one. It is safe to repeat, as after being stopped.
    pub fn enter(&mut self) -> io::Result<()> {
        // A shell resets the modes of a stopped job, while crossterm still believes in them.
        self.leave();
        disable_raw_mode()?;
        enable_raw_mode()?;
        self.is_taken = true;
        self.forget_screen()?;
        // A block would cover the mark of the selected row.
        execute!(
            stdout(),
            EnterAlternateScreen,
            DisableLineWrap,
            SteadyUnderScore
        )?;
        // An old Windows console refuses this.
        let _ = execute!(stdout(), EnableBracketedPaste);
        if self.mouse {
            report_mouse(true)
        } else {
            Ok(())
        }
    }

    /// Undoes each mode even if another cannot be undone.
    pub fn leave(&mut self) {
        if !std::mem::take(&mut self.is_taken) {
            return;
        }
        let _ = report_mouse(false);
        let _ = execute!(stdout(), DisableBracketedPaste, DefaultUserShape);
        let _ = execute!(stdout(), EnableLineWrap, LeaveAlternateScreen, cursor::Show);
        if signals::is_in_foreground() {
            let _ = disable_raw_mode();
        }
    }

    pub fn capture_mouse(&mut self, on: bool) -> io::Result<()> {
        self.mouse = on;
        report_mouse(on)
    }

    /// Asks the terminal to put a text on the clipboard (OSC 52).
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Asks the terminal for its background color, and waits for the answer. Nothing else may be reading input.
    #[cfg(unix)]
    pub fn background(&self) -> Background {
        use rustix::termios::{QueueSelector, tcflush};
        use terminal_colorsaurus::{QueryOptions, background_color};
        const HALF_LIGHT: f32 = 0.5;
        // Keys that were typed ahead would be read with the answer, and lost.
        if rustix::io::ioctl_fionread(stdout()) != Ok(0) {
            return Background::Unknown;
        }
        match background_color(QueryOptions::default()) {
            Ok(color) if color.perceived_lightness() < HALF_LIGHT => Background::Dark,
            Ok(_) => Background::Light,
            Err(_) => {
                // An arrow key can be taken for the start of the answer, which is then read only in part.
                let _ = tcflush(stdout(), QueueSelector::IFlush);
                Background::Unknown
            }
        }
    }

    /// Makes the next frame a whole one.
    pub fn forget_screen(&mut self) -> io::Result<()> {
        self.terminal.clear()
    }

    /// Shows a frame, unless the terminal has been given back.
    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if self.is_taken {
            self.terminal.draw(render)?;
        }
        Ok(())
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.leave();
    }
}

/// Asks for clicks and the wheel. Crossterm's own command also asks for every movement, and a movement just after Esc
/// is read as typed text.
#[cfg(unix)]
fn report_mouse(on: bool) -> io::Result<()> {
    use std::io::Write;
    const BUTTONS: u16 = 1000;
    const SGR_COORDINATES: u16 = 1006;
    let switch = if on { 'h' } else { 'l' };
    write!(
        stdout(),
        "\x1b[?{BUTTONS}{switch}\x1b[?{SGR_COORDINATES}{switch}"
    )?;
    stdout().flush()
}

#[cfg(not(unix))]
fn report_mouse(on: bool) -> io::Result<()> {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    if on {
        execute!(stdout(), EnableMouseCapture)
    } else {
        execute!(stdout(), DisableMouseCapture)
    }
}
