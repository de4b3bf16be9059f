//! The event loop. It sleeps until a message arrives, and draws only after a change.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::action::Tab;
use super::app::App;
use super::effect::{Effect, Event, FileEffect};
use super::inbox::{self, Message};
use super::terminal::Terminal;
use super::theme::Theme;
use super::view;

/// How often a progress bar is redrawn.
const PROGRESS: Duration = Duration::from_millis(100);
/// How long queued input may hold back a frame.
const BATCH: Duration = Duration::from_millis(20);
/// How long input is held back for a file that is opening, so that keys typed ahead reach it.
const PATIENCE: Duration = Duration::from_millis(200);

pub enum Exit {
    Quit,
    /// With this exit code.
    Terminated(u8),
    /// With this report.
    Panicked(String),
}

/// Runs the explorer until it ends. However it ends, the terminal has been restored on return.
pub fn run(app: &mut App, theme: Theme) -> io::Result<Exit> {
    let (sender, receiver) = mpsc::channel();
    inbox::listen_to_signals(sender.clone())?;
    inbox::listen_to_panics(sender.clone());
    let ended = catch_unwind(AssertUnwindSafe(|| {
        let terminal = Terminal::take(app.mouse)?;
        inbox::listen_to_input(sender.clone());
        Loop {
            app,
            theme,
            terminal,
            sender,
            receiver: &receiver,
            stale: true,
        }
        .run()
    }));
    ended.unwrap_or_else(|_| {
        let report = receiver.try_iter().find_map(|message| {
            if let Message::Panic(report) = message {
                Some(report)
            } else {
                None
            }
        });
        Ok(Exit::Panicked(report.unwrap_or_default()))
    })
}

struct Loop<'a> {
    app: &'a mut App,
    theme: Theme,
    terminal: Terminal,
    sender: Sender<Message>,
    receiver: &'a Receiver<Message>,
    /// Whether the screen may differ from the state.
    stale: bool,
}

impl Loop<'_> {
    fn run(mut self) -> io::Result<Exit> {
        let mut last_tick = None;
        if let Some(exit) = self.perform_effects()? {
            return Ok(exit);
        }
        loop {
            self.draw_if_stale()?;
            let interval = self.app.tick_interval();
            last_tick = interval.map(|_| last_tick.unwrap_or_else(Instant::now));
            let until_tick = interval
                .zip(last_tick)
                .map(|(interval, last)| interval.saturating_sub(last.elapsed()));
            let shows_progress =
                self.app.tab == Tab::Sticks && self.app.sticks.progress().is_some();
            let first = match until_tick
                .into_iter()
                .chain(shows_progress.then_some(PROGRESS))
                .min()
            {
                Some(Duration::ZERO) => {
                    last_tick = None;
                    Some(Message::Event(Event::Tick))
                }
                Some(timeout) => self.receiver.recv_timeout(timeout).ok(),
                None => self.receiver.recv().ok(),
            };
            self.stale = first.is_none() && shows_progress;
            let (start, receiver) = (Instant::now(), self.receiver);
            let queued = std::iter::from_fn(|| {
                (start.elapsed() < BATCH).then(|| receiver.try_recv().ok())?
            });
            for message in first.into_iter().chain(queued) {
                if let Some(exit) = self.receive(message)? {
                    return Ok(exit);
                }
            }
        }
    }

    fn draw_if_stale(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.stale) {
            self.terminal
                .draw(|frame| self.app.regions = view::draw(self.app, self.theme, frame))?;
        }
        Ok(())
    }

    fn receive(&mut self, message: Message) -> io::Result<Option<Exit>> {
        match message {
            Message::Event(event) => {
                // A click is tested against the layout, so that must be current.
                if matches!(event, Event::Terminal(crossterm::event::Event::Mouse(_))) {
                    self.draw_if_stale()?;
                }
                self.stale |= self.app.handle(event);
            }
            #[cfg(unix)]
            Message::Continued => {
                self.terminal.enter()?;
                self.stale = true;
            }
            Message::Terminate(code) => return Ok(Some(Exit::Terminated(code))),
            Message::Panic(report) => return Ok(Some(Exit::Panicked(report))),
        }
        self.perform_effects()
    }

    fn perform_effects(&mut self) -> io::Result<Option<Exit>> {
        for effect in std::mem::take(&mut self.app.shell.effects) {
            match effect {
                Effect::Solve(solve) => {
                    let sender = self.sender.clone();
                    thread::Builder::new().spawn(move || {
                        solve.run(|event| drop(sender.send(Message::Event(event))))
                    })?;
                }
                Effect::File(effect @ FileEffect::Open(_)) => self.open(effect)?,
                Effect::File(effect) => self.stale |= self.app.handle(effect.run()),
                Effect::Copy(text) => self.terminal.copy(&text)?,
                Effect::CaptureMouse(on) => self.terminal.capture_mouse(on)?,
                Effect::Suspend => self.terminal.suspend()?,
                Effect::Quit => return Ok(Some(Exit::Quit)),
            }
        }
        if self.app.shell.effects.is_empty() {
            Ok(None)
        } else {
            self.perform_effects()
        }
    }

    /// Opens a file on another thread. If that takes long, the loop goes on, and gets the result as a message.
    fn open(&mut self, effect: FileEffect) -> io::Result<()> {
        let (done, result) = mpsc::channel();
        thread::Builder::new().spawn(move || drop(done.send(effect.run())))?;
        if let Ok(event) = result.recv_timeout(PATIENCE) {
            self.stale |= self.app.handle(event);
        } else {
            let sender = self.sender.clone();
            thread::Builder::new().spawn(move || {
                result
                    .iter()
                    .for_each(|event| drop(sender.send(Message::Event(event))))
            })?;
        }
        Ok(())
    }
}
