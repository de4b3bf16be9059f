//! The one channel on which input, signals, the results of jobs and panics arrive.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::tui::app::{Event, Input};
use crate::tui::ui::key::Key;
use crate::tui::ui::target::Gesture;

pub enum Message {
    Event(Event),
    Resized,
    JobEnded,
    /// A signal asks the process to stop until it is continued.
    #[cfg(unix)]
    Stop,
    /// The process was stopped, and runs again.
    #[cfg(unix)]
    Continued,
    /// A signal asks the process to end, or the terminal has closed.
    Terminate {
        signal: u8,
    },
    /// Some thread has panicked, with this report.
    Panic(String),
}

impl Message {
    pub fn into_panic_report(self) -> Option<String> {
        match self {
            Message::Panic(report) => Some(report),
            _ => None,
        }
    }
}

impl From<Event> for Message {
    fn from(event: Event) -> Message {
        Message::Event(event)
    }
}

/// A closed terminal ends the explorer as SIGHUP would.
pub const HUNG_UP: Message = Message::Terminate { signal: 1 };

/// Forwards key presses, clicks and pastes.
pub fn listen_to_input(inbox: Sender<Message>) -> io::Result<()> {
    let listen = move || {
        while let Ok(event) = event::read() {
            if let Some(message) = message_for(event) {
                let _ = inbox.send(message);
            }
        }
        let _ = inbox.send(HUNG_UP);
    };
    thread::Builder::new().spawn(listen).map(drop)
}

fn message_for(event: event::Event) -> Option<Message> {
    let input = match event {
        event::Event::Key(key) => Input::Key(Key::pressed(key)?),
        event::Event::Mouse(mouse) => pointer(mouse)?,
        event::Event::Paste(text) => Input::Paste(text),
        // Unix has a signal for it, which also arrives while crossterm waits for the rest of a key.
        event::Event::Resize(..) => return cfg!(not(unix)).then_some(Message::Resized),
        event::Event::FocusGained | event::Event::FocusLost => return None,
    };
    Some(Event::Input(input).into())
}

fn pointer(mouse: MouseEvent) -> Option<Input> {
    let gesture = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Click,
        MouseEventKind::ScrollUp => Gesture::Wheel(-1),
        MouseEventKind::ScrollDown => Gesture::Wheel(1),
        _ => return None,
    };
    Some(Input::Pointer(
        Position::new(mouse.column, mouse.row),
        gesture,
    ))
}

/// Sends reports of panics instead of printing them on a screen that is about to vanish.
pub fn listen_to_panics(inbox: Sender<Message>) {
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let backtrace = Backtrace::capture();
        let report = match backtrace.status() {
            BacktraceStatus::Captured => format!("{panic}\n{backtrace}"),
            _ => panic.to_string(),
        };
        if inbox.send(Message::Panic(report)).is_err() {
            print(panic);
        }
    }));
}
