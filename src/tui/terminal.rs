//! Taking the terminal over, and giving it back as it was.

use std::io::{self, BufWriter, Stdout, stdout};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

/// The terminal, in the explorer's modes until this is dropped.
pub struct Terminal {
    /// Never dropped: ratatui would complain on standard error, or panic, if the terminal has closed.
    screen: std::mem::ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
}

impl Terminal {
    pub fn take(mouse: bool) -> io::Result<Terminal> {
        let screen = ratatui::Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(
            1 << 16,
            stdout(),
        )))?;
        let mut terminal = Terminal {
            screen: std::mem::ManuallyDrop::new(screen),
            mouse,
        };
        terminal.enter()?;
        Ok(terminal)
    }

    /// Sets the modes, and makes the next frame a whole one. It is safe to repeat, as after being stopped.
    pub fn enter(&mut self) -> io::Result<()> {
        // A shell resets the modes of a stopped job, while crossterm still believes in them.
        disable_raw_mode()?;
        enable_raw_mode()?;
        execute!(stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        // Old Windows consoles have no bracketed paste, and work without.
        let _ = execute!(stdout(), EnableBracketedPaste);
        // Forgets both buffers, without asking the terminal for its cursor as `Terminal::clear` does.
        self.screen.swap_buffers();
        self.screen.swap_buffers();
        if self.mouse {
            self.capture_mouse(true)
        } else {
            Ok(())
        }
    }

    /// Undoes each mode even if another cannot be undone.
    fn leave(&mut self) {
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = execute!(stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }

    pub fn capture_mouse(&mut self, on: bool) -> io::Result<()> {
        self.mouse = on;
        if on {
            execute!(stdout(), EnableMouseCapture)
        } else {
            execute!(stdout(), DisableMouseCapture)
        }
    }

    /// Asks the terminal to put a text on the clipboard (OSC 52).
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Stops the job as Ctrl-Z would outside raw mode, and returns when it is continued.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            self.leave();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        self.enter()
    }

    pub fn draw(&mut self, view: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.screen.draw(view).map(drop)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.leave();
    }
}
