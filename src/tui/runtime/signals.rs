//! Signals and job control. Other systems than Unix have neither.

#[cfg(not(unix))]
pub use self::elsewhere::*;
#[cfg(unix)]
pub use self::unix::*;

#[cfg(unix)]
mod unix {
    use std::io;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::mpsc::Sender;
    use std::thread;

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH};

    use super::super::inbox::{HUNG_UP, Message};
    use crate::signals::{ending, not_ignored};

    pub struct Signals {
        /// While this is set, a signal that ends the process does so at once.
        may_end_at_once: Arc<AtomicBool>,
    }

    impl Signals {
        pub fn listen(inbox: Sender<Message>) -> io::Result<Signals> {
            let may_end_at_once = Arc::new(AtomicBool::new(false));
            let ending = ending();
            for &signal in &ending {
                signal_hook::flag::register_conditional_default(
                    signal,
                    Arc::clone(&may_end_at_once),
                )?;
            }
            let heeded = [ending, not_ignored(&[SIGTSTP]), vec![SIGCONT, SIGWINCH]].concat();
            let mut signals = signal_hook::iterator::Signals::new(heeded)?;
            let on_hang_up = inbox.clone();
            thread::Builder::new().spawn(move || {
                for signal in signals.forever() {
                    let _ = inbox.send(match signal {
                        SIGCONT => Message::Continued,
                        SIGTSTP => Message::Stop,
                        SIGWINCH => Message::Resized,
                        ending => Message::Terminate {
                            signal: ending as u8,
                        },
                    });
                }
            })?;
            thread::Builder::new().spawn(move || watch_for_hang_up(&on_hang_up))?;
            Ok(Signals { may_end_at_once })
        }

        /// Runs a step in which the process may be stopped: by its own wish, or because it touches the terminal from
        /// the background. A stopped process cannot answer `kill`, so the signal ends it without asking. Work must be
        /// kept before.
        pub fn while_stoppable<T>(&self, step: impl FnOnce() -> T) -> T {
            self.may_end_at_once.store(true, Ordering::SeqCst);
            let result = step();
            self.may_end_at_once.store(false, Ordering::SeqCst);
            result
        }
    }

    /// SIGHUP does not always reach us, and crossterm spins on a closed terminal instead of failing.
    fn watch_for_hang_up(inbox: &Sender<Message>) {
        let terminal = io::stdout();
        // Linux reports a hang-up whatever is asked for, but macOS only if asked.
        let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0]
            .revents()
            .intersects(PollFlags::HUP | PollFlags::ERR)
        {
            let _ = inbox.send(HUNG_UP);
        }
    }

    /// Whether a shell runs us as a job, and so could continue us. A job has a process group of its own, and can
    /// be stopped.
    pub fn has_job_control() -> bool {
        getsid(None) != Ok(getpgrp()) && !not_ignored(&[SIGTSTP]).is_empty()
    }

    /// Whether the terminal is ours. Changing its modes at another time would stop the process.
    pub fn is_in_foreground() -> bool {
        rustix::termios::tcgetpgrp(io::stdout()).map_or(true, |group| group == getpgrp())
    }

    /// Signals the whole job, as Ctrl-Z does outside raw mode. Our own copy arrives as [`Message::Stop`].
    pub fn ask_job_to_stop() -> io::Result<()> {
        Ok(kill_current_process_group(Signal::TSTP)?)
    }

    /// Returns when the process is continued.
    pub fn stop() -> io::Result<()> {
        signal_hook::low_level::emulate_default_handler(SIGTSTP)
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::io;
    use std::sync::mpsc::Sender;

    use super::super::inbox::Message;

    pub struct Signals;

    impl Signals {
        pub fn listen(_: Sender<Message>) -> io::Result<Signals> {
            Ok(Signals)
        }
    }

    pub fn has_job_control() -> bool {
        false
    }

    pub fn is_in_foreground() -> bool {
        true
    }

    pub fn ask_job_to_stop() -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
