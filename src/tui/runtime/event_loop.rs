//! The event loop. It sleeps until a message arrives, gives each job a thread, and draws only after a change.

use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::inbox::{self, Message};
use super::signals::{self, Signals};
use super::terminal::Console;
use crate::tui::app::{App, Effect, Event, Input};

/// How long messages that keep coming may hold back a frame.
const BATCH: Duration = Duration::from_millis(20);
/// How long keys and frames wait for jobs, so that a quick one never shows. A frame is still on time after it.
const PATIENCE: Duration = Duration::from_millis(8);
/// The same while the app is busy, and would only draw that it is waiting.
const BUSY_PATIENCE: Duration = Duration::from_millis(60);

pub enum Exit {
    Quit,
    Terminated {
        signal: u8,
    },
    /// With this report.
    Panicked(String),
}

/// Runs the explorer until it ends. However it ends, the terminal has been restored on return, and unless it panicked,
/// the writes that were under way are done.
pub fn run(app: &mut App) -> io::Result<Exit> {
    let (sender, inbox) = mpsc::channel();
    let signals = Signals::listen(sender.clone())?;
    inbox::listen_to_panics(sender.clone());
    let console = Console::take(app.context.settings.mouse)?;
    #[cfg(unix)]
    if app.context.theme.palette == crate::tui::ui::theme::Palette::Full {
        app.context.theme.background = console.background();
    }
    inbox::listen_to_input(sender.clone())?;
    let on_trouble = sender.clone();
    let report = move |trouble| drop(on_trouble.send(Event::AutosaveFailed(trouble).into()));
    app.workspace.autosave.write_in_background(report)?;
    let event_loop = Loop {
        app,
        console,
        signals,
        sender,
        inbox: &inbox,
        running_jobs: 0,
        running_since: Instant::now(),
        held: VecDeque::new(),
        stale_since: Some(Instant::now()),
    };
    let Ok(exit) = catch_unwind(AssertUnwindSafe(|| event_loop.run())) else {
        let report = inbox.try_iter().find_map(Message::into_panic_report);
        return Ok(Exit::Panicked(report.unwrap_or_default()));
    };
    while !app.writes.is_empty() && !matches!(exit, Ok(Exit::Panicked(_))) {
        if let Some(report) = inbox.recv().ok().and_then(Message::into_panic_report) {
            return Ok(Exit::Panicked(report));
        }
        app.settle();
    }
    exit
}

struct Loop<'a> {
    app: &'a mut App,
    console: Console,
    #[cfg_attr(not(unix), expect(dead_code))]
    signals: Signals,
    sender: Sender<Message>,
    inbox: &'a Receiver<Message>,
    running_jobs: usize,
    /// When the last input was taken that had no job to wait for.
    running_since: Instant,
    /// Input that was typed ahead.
    held: VecDeque<Input>,
    /// Since when the screen may differ from the state.
    stale_since: Option<Instant>,
}

impl Loop<'_> {
    fn run(mut self) -> io::Result<Exit> {
        loop {
            self.start_jobs()?;
            for effect in std::mem::take(&mut self.app.effects) {
                if let Some(exit) = self.perform(effect)? {
                    return Ok(exit);
                }
            }
            let message = self.next_message()?;
            if let Some(exit) = self.receive(message)? {
                return Ok(exit);
            }
        }
    }

    fn start_jobs(&mut self) -> io::Result<()> {
        for task in std::mem::take(&mut self.app.context.tasks) {
            let inbox = self.sender.clone();
            thread::Builder::new().spawn(move || {
                task();
                let _ = inbox.send(Message::JobEnded);
            })?;
            self.running_jobs += 1;
        }
        Ok(())
    }

    /// Waits for the next message, and draws a frame on the way once nothing is about to change it.
    fn next_message(&mut self) -> io::Result<Message> {
        let patience = if self.app.is_busy() {
            BUSY_PATIENCE
        } else {
            PATIENCE
        };
        let deadline = self.running_since + patience;
        while self.running_jobs > 0 && Instant::now() < deadline {
            match self.receive_before(Some(deadline)) {
                Some(Message::Event(Event::Input(input))) => self.held.push_back(input),
                Some(message) => return Ok(message),
                None => break,
            }
        }
        if let Some(since) = self.stale_since {
            if since.elapsed() < BATCH
                && let Some(message) = self.message_before(Some(since))
            {
                return Ok(message);
            }
            self.draw()?;
        }
        let wake_at = self.app.wake_at(Instant::now());
        Ok(self.message_before(wake_at).unwrap_or(Event::Wake.into()))
    }

    /// The next message that the app can take, unless the deadline passes first.
    fn message_before(&mut self, deadline: Option<Instant>) -> Option<Message> {
        loop {
            if let Some(input) = self.release_input() {
                return Some(Event::Input(input).into());
            }
            match self.receive_before(deadline)? {
                Message::Event(Event::Input(input)) => self.held.push_back(input),
                message => return Some(message),
            }
        }
    }

    /// While the app is busy, keys stay held. One that interrupts drops those before it.
    fn release_input(&mut self) -> Option<Input> {
        if self.app.is_busy() {
            let interrupt = self.held.iter().position(Input::interrupts)?;
            self.held.drain(..interrupt);
        }
        self.held.pop_front()
    }

    fn receive_before(&self, deadline: Option<Instant>) -> Option<Message> {
        match deadline {
            Some(deadline) => self
                .inbox
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                .ok(),
            None => self.inbox.recv().ok(),
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        self.stale_since = None;
        self.app.context.now = Instant::now();
        self.console.draw(|frame| {
            self.app.context.size = frame.area().as_size();
            self.app.draw(frame);
        })
    }

    fn repaint(&mut self) -> io::Result<()> {
        self.stale_since.get_or_insert_with(Instant::now);
        self.console.forget_screen()
    }

    fn receive(&mut self, message: Message) -> io::Result<Option<Exit>> {
        match message {
            Message::Event(event) => self.handle(event),
            Message::JobEnded => {
                self.running_jobs -= 1;
                self.handle(Event::Wake);
            }
            Message::Resized => self.repaint()?,
            #[cfg(unix)]
            Message::Stop => self.stop()?,
            #[cfg(unix)]
            Message::Continued => self.take_terminal_again()?,
            Message::Terminate { signal } => return Ok(Some(Exit::Terminated { signal })),
            Message::Panic(report) => return Ok(Some(Exit::Panicked(report))),
        }
        Ok(None)
    }

    fn handle(&mut self, event: Event) {
        let (now, is_input) = (Instant::now(), matches!(event, Event::Input(_)));
        self.app.handle(event, now);
        self.stale_since.get_or_insert(now);
        // Patience is not renewed while a long job goes on, or each key that is typed meanwhile would be late.
        if is_input && (self.running_jobs == 0 || self.app.is_busy()) {
            self.running_since = now;
        }
    }

    fn perform(&mut self, effect: Effect) -> io::Result<Option<Exit>> {
        match effect {
            Effect::Copy(text) => self.console.copy(&text)?,
            Effect::CaptureMouse(on) => self.console.capture_mouse(on)?,
            Effect::Repaint => self.repaint()?,
            Effect::Suspend => self.suspend()?,
            Effect::Quit => match self.app.workspace.autosave_all() {
                Ok(()) => return Ok(Some(Exit::Quit)),
                Err(reason) => self.handle(Event::QuitRefused(reason)),
            },
            Effect::QuitAnyway => return Ok(Some(Exit::Quit)),
        }
        Ok(None)
    }

    /// The terminal is given back first, since the shell takes it as soon as any process of the job has stopped.
    fn suspend(&mut self) -> io::Result<()> {
        if !signals::has_job_control() {
            self.app
                .context
                .warn("There is no shell to return from, so the explorer stays.");
            return Ok(());
        }
        self.console.leave();
        signals::ask_job_to_stop()
    }

    #[cfg(unix)]
    fn stop(&mut self) -> io::Result<()> {
        self.console.leave();
        let _ = self.app.workspace.autosave.flush();
        self.signals.while_stoppable(signals::stop)?;
        self.take_terminal_again()
    }

    #[cfg(unix)]
    fn take_terminal_again(&mut self) -> io::Result<()> {
        let _ = self.app.workspace.autosave.flush();
        self.signals.while_stoppable(|| self.console.enter())?;
        self.repaint()
    }
}
