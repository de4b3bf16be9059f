//! The one channel on which input, signals, solver results and panics arrive, and the threads that feed it.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use super::effect::Event;

pub enum Message {
    Event(Event),
    /// The process was stopped, and runs again.
    #[cfg(unix)]
    Continued,
    /// A signal asks the process to end, or the terminal has closed. The exit code is the shell's for that signal.
    Terminate(u8),
    /// Some thread has panicked, with this report.
    Panic(String),
}

/// The exit code after a hang-up.
pub const HANGUP: u8 = 128 + 1;

/// Forwards key presses, clicks, pastes and resizes.
pub fn listen_to_input(sender: Sender<Message>) {
    thread::spawn(move || {
        while let Ok(event) = crossterm::event::read() {
            if sender.send(Message::Event(Event::Terminal(event))).is_err() {
                return;
            }
        }
        let _ = sender.send(Message::Terminate(HANGUP));
    });
}

/// Sends reports of panics instead of printing them on a screen that is about to vanish.
pub fn listen_to_panics(sender: Sender<Message>) {
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let backtrace = Backtrace::capture();
        let report = if backtrace.status() == BacktraceStatus::Captured {
            format!("{panic}\n{backtrace}")
        } else {
            panic.to_string()
        };
        if sender.send(Message::Panic(report)).is_err() {
            print(panic);
        }
    }));
}

#[cfg(unix)]
pub fn listen_to_signals(sender: Sender<Message>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let on_hangup = sender.clone();
    thread::spawn(move || {
        let message = |signal| {
            if signal == SIGCONT {
                Message::Continued
            } else {
                Message::Terminate(128 + signal as u8)
            }
        };
        signals
            .forever()
            .try_for_each(|signal| sender.send(message(signal)).ok())
    });
    // SIGHUP does not always reach us, and crossterm spins on a closed terminal instead of failing.
    thread::spawn(move || {
        let terminal = io::stdout();
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0]
            .revents()
            .intersects(PollFlags::HUP | PollFlags::ERR)
        {
            let _ = on_hangup.send(Message::Terminate(HANGUP));
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn listen_to_signals(_: Sender<Message>) -> io::Result<()> {
    Ok(())
}
