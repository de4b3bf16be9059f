//! The one channel on which input, signals, the results of jobs and panics arrive.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::tui::app::{Event, Input};
use crate::tui::ui::key::{Key, ctrl};
use crate::tui::ui::keymap::Gesture;
use crate::tui::ui::theme::Background;

pub enum Message {
    Event(Event),
    Resized,
    Background(Background),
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

/// Forwards key presses, clicks, pastes, and the terminal's word on its background.
pub fn listen_to_input(inbox: Sender<Message>) -> io::Result<()> {
    let listen = move || {
        while let Ok(messages) = next_messages() {
            for message in messages {
                let _ = inbox.send(message);
            }
        }
        let _ = inbox.send(HUNG_UP);
    };
    thread::Builder::new().spawn(listen).map(drop)
}

/// The answer about the background is `Esc ] 11;rgb:R/G/B` and a terminator, which crossterm takes for keys. It is
/// picked out here, and not read before the keys are, so that no key is lost and a late answer types nothing.
fn next_messages() -> io::Result<Vec<Message>> {
    const OPENING: Key = Key::Alt(KeyCode::Char(']'));
    const TERMINATORS: [Key; 2] = [ctrl('g'), Key::Alt(KeyCode::Char('\\'))];
    const START: &str = "11;rgb";
    /// An answer is written in one piece, so a longer pause means that the user has typed these keys.
    const LONGEST_PAUSE: Duration = Duration::from_millis(200);
    let key_of = |event: &event::Event| Key::pressed(event.as_key_event()?);
    let mut events = vec![event::read()?];
    let mut answer = String::new();
    while key_of(&events[0]) == Some(OPENING) && event::poll(LONGEST_PAUSE)? {
        let event = event::read()?;
        let key = key_of(&event);
        if answer.starts_with(START) && key.is_some_and(|key| TERMINATORS.contains(&key)) {
            return Ok(vec![Message::Background(background_of(&answer))]);
        }
        events.push(event);
        answer.push(key.and_then(Key::character).unwrap_or_default());
        if !START.starts_with(&answer) && !answer.starts_with(START) {
            break;
        }
    }
    Ok(events.into_iter().filter_map(message_for).collect())
}

/// The first hexadecimal digit of each channel is enough to tell dark from light.
fn background_of(answer: &str) -> Background {
    const HALF_BRIGHT: u32 = 3 * 8;
    let channels = answer.split([':', '/']).skip(1).take(3);
    let brightness: Option<u32> = channels
        .map(|channel| channel.chars().next()?.to_digit(16))
        .sum();
    match brightness {
        Some(..HALF_BRIGHT) => Background::Dark,
        Some(_) => Background::Light,
        None => Background::Unknown,
    }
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
