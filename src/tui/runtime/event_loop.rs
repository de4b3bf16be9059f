//! The event loop. It sleeps until a message arrives, and draws only after a change.

use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::inbox::{self, Message};
use super::jobs::{Delivery, Jobs};
use super::keeper::Keeper;
use super::signals::{self, Signals};
use super::terminal::Console;
use crate::tui::app::{App, Effect, Event, Input};
use crate::tui::ui::mode::Wait;
use crate::tui::ui::stack::Handled;
use crate::tui::ui::theme::Palette;

/// How long messages that keep coming may hold back a frame.
const BATCH: Duration = Duration::from_millis(20);
/// How long a frame waits for a detail.
const DETAIL_PATIENCE: Duration = Duration::from_millis(6);
/// How long keys and frames wait for an answer. A key must still show its effect within 100 ms.
const ANSWER_PATIENCE: Duration = Duration::from_millis(60);

pub enum Exit {
    Quit,
    Terminated {
        signal: u8,
    },
    /// With this report.
    Panicked(String),
}

/// Runs the explorer until it ends. However it ends, the terminal has been restored on return, and the saves that were
/// under way are done.
pub fn run(app: &mut App, keeper: &Arc<Keeper>) -> io::Result<Exit> {
    let (sender, inbox) = mpsc::channel();
    let signals = Signals::listen(sender.clone())?;
    inbox::listen_to_panics(sender.clone());
    let mut console = Console::take(app.mouse)?;
    if app.context.theme.palette == Palette::Full && cfg!(unix) {
        console.ask_for_background()?;
    }
    inbox::listen_to_input(sender.clone())?;
    let jobs = Jobs::start(keeper, &sender);
    let event_loop = Loop {
        app,
        keeper,
        console,
        signals,
        jobs: &jobs,
        inbox: &inbox,
        held: VecDeque::new(),
        stale_since: Some(Instant::now()),
        waiting_since: None,
    };
    let ended = catch_unwind(AssertUnwindSafe(|| event_loop.run()));
    jobs.deliveries.finish();
    let mut panic_report = String::new();
    for message in inbox.try_iter() {
        match message {
            Message::Panic(report) => panic_report = report,
            Message::Event(written @ Event::Written(..)) => {
                app.handle(written, Instant::now());
            }
            _ => {}
        }
    }
    ended.unwrap_or(Ok(Exit::Panicked(panic_report)))
}

struct Loop<'a> {
    app: &'a mut App,
    keeper: &'a Keeper,
    console: Console,
    #[cfg_attr(not(unix), expect(dead_code))]
    signals: Signals,
    jobs: &'a Jobs,
    inbox: &'a Receiver<Message>,
    /// Input that arrived while the app waited for a job.
    held: VecDeque<Input>,
    /// Since when the screen may differ from the state.
    stale_since: Option<Instant>,
    /// Since when the app has waited for an answer.
    waiting_since: Option<Instant>,
}

impl Loop<'_> {
    fn run(mut self) -> io::Result<Exit> {
        loop {
            for effect in self.app.take_effects() {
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

    /// Waits for the next message, and draws a frame on the way once nothing is about to change it.
    fn next_message(&mut self) -> io::Result<Message> {
        let wait = self.app.wait();
        if let Some(message) = self.wait_for_answer(wait) {
            return Ok(message);
        }
        if let Some(since) = self.stale_since {
            let patience = if wait == Wait::Detail {
                DETAIL_PATIENCE
            } else {
                Duration::ZERO
            };
            if since.elapsed() < BATCH
                && let Some(message) = self.message_before(Some(since + patience), wait)
            {
                return Ok(message);
            }
            self.draw()?;
        }
        let wake_at = self.app.wake_at(Instant::now());
        Ok(self
            .message_before(wake_at, wait)
            .unwrap_or(Event::Wake.into()))
    }

    /// For the first moments of a wait for an answer, holds all input back.
    fn wait_for_answer(&mut self, wait: Wait) -> Option<Message> {
        if wait < Wait::Answer {
            self.waiting_since = None;
            return None;
        }
        let deadline = *self.waiting_since.get_or_insert_with(Instant::now) + ANSWER_PATIENCE;
        while Instant::now() < deadline {
            match self.receive_before(Some(deadline))? {
                Message::Event(Event::Input(input)) => self.held.push_back(input),
                message => return Some(message),
            }
        }
        None
    }

    /// The next message that the app can take, unless the deadline passes first.
    fn message_before(&mut self, deadline: Option<Instant>, wait: Wait) -> Option<Message> {
        if let Some(input) = self.release_input(wait) {
            return Some(Event::Input(input).into());
        }
        let message = self.receive_before(deadline)?;
        let Message::Event(Event::Input(input)) = message else {
            return Some(message);
        };
        self.held.push_back(input);
        Some(
            self.release_input(wait)
                .map_or(Event::InputHeld, Event::Input)
                .into(),
        )
    }

    /// While everything waits for a job, the other keys stay held. A key that interrupts drops those before it.
    fn release_input(&mut self, wait: Wait) -> Option<Input> {
        if wait == Wait::Everything && !self.held.front()?.is_global() {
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
            Message::Resized => self.repaint()?,
            Message::Background(background) => {
                self.app.context.theme.background = background;
                self.handle(Event::Wake);
            }
            Message::Copy(noun, text) => {
                self.console.copy(&text)?;
                self.handle(Event::Copied(noun, Ok(())));
            }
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
        let now = Instant::now();
        if self.app.handle(event, now) == Handled::Yes {
            self.stale_since.get_or_insert(now);
        }
    }

    fn perform(&mut self, effect: Effect) -> io::Result<Option<Exit>> {
        match effect {
            Effect::Sticks(job) => self.jobs.sticks.submit(job),
            Effect::Chess(job) => self.jobs.chess.submit(job),
            Effect::Read(number, read) => self.jobs.reads.submit((number, read)),
            Effect::Write(save) => self.jobs.deliveries.submit(Delivery::File(save)),
            Effect::Copy(noun, output) => self
                .jobs
                .deliveries
                .submit(Delivery::Clipboard(noun, output)),
            Effect::Keep(update) => {
                self.keeper.queue(update);
                self.jobs.keeping.submit(());
            }
            Effect::Discard(id) => {
                self.keeper.queue_discard(id);
                self.jobs.keeping.submit(());
            }
            Effect::CaptureMouse(on) => self.console.capture_mouse(on)?,
            Effect::Repaint => self.repaint()?,
            Effect::Suspend => self.suspend()?,
            Effect::Quit => match self.keeper.keep_all(self.app) {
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
        self.keeper.flush();
        self.signals.while_stoppable(signals::stop)?;
        self.take_terminal_again()
    }

    #[cfg(unix)]
    fn take_terminal_again(&mut self) -> io::Result<()> {
        self.keeper.flush();
        self.signals.while_stoppable(|| self.console.enter())?;
        self.repaint()
    }
}
