//! Runs the user's program within limits, and leaves none of its processes behind.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use ringnim::text::printable;

/// More output than this is a flood. The longest right answer, of 10⁵ lines, has 600 kB.
pub const MOST_OUTPUT: usize = 16 << 20;
/// How much of the end of standard error is kept. A program may write any amount there.
const KEPT_ERRORS: usize = 4 << 10;
const POLL_INTERVAL: Duration = Duration::from_micros(500);
/// How long to wait for a pipe to close after the program has ended. Only a process that left its group holds one open.
const PIPE_PATIENCE: Duration = Duration::from_secs(2);

pub struct Program<'a> {
    name: &'a OsString,
    arguments: &'a [OsString],
    timeout: Duration,
    /// The number of the signal that asked us to stop, or 0.
    signal: Arc<AtomicUsize>,
}

pub struct Run {
    pub end: End,
    pub output: Vec<u8>,
    /// The end of standard error.
    pub errors: Vec<u8>,
}

pub enum End {
    Exited(ExitStatus),
    /// It ran for longer than this.
    TimedOut(Duration),
    Flooded,
    /// We were asked to stop while it ran.
    Interrupted,
}

impl<'a> Program<'a> {
    /// From here on, signals such as Ctrl-C only set a flag. The program runs in a process group of its own, which the
    /// terminal does not signal, so we must live to end it.
    pub fn new(command: &'a [OsString], timeout: Duration) -> anyhow::Result<Program<'a>> {
        let (name, arguments) = command.split_first().context("no program is given")?;
        let signal = Arc::new(AtomicUsize::new(0));
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
                signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
            }
        }
        Ok(Program {
            name,
            arguments,
            timeout,
            signal,
        })
    }

    pub fn is_interrupted(&self) -> bool {
        self.signal.load(Relaxed) != 0
    }

    /// Lets a signal that has arrived end this process, as it would have at once without our handler.
    pub fn exit_if_interrupted(&self) -> io::Result<()> {
        #[cfg(unix)]
        if self.is_interrupted() {
            signal_hook::low_level::emulate_default_handler(self.signal.load(Relaxed) as i32)?;
        }
        Ok(())
    }

    pub fn run(&self, input: &str) -> anyhow::Result<Run> {
        let mut group = self.start(input)?;
        let stdout = group.0.stdout.take().context("no pipe for the output")?;
        let stderr = group.0.stderr.take().context("no pipe for the errors")?;
        // The output is kept up to a little past its limit, which shows that it was passed.
        let output = Capture::start(stdout.take(MOST_OUTPUT as u64 + 1), usize::MAX)?;
        let errors = Capture::start(stderr, KEPT_ERRORS)?;

        let end = self.wait(&mut group.0, &output)?;
        drop(group);
        let (output, errors) = (output.finish(), errors.finish());
        // A flood can also end the program, whose next write then fails.
        let end = if output.len() > MOST_OUTPUT {
            End::Flooded
        } else {
            end
        };
        Ok(Run {
            end,
            output,
            errors,
        })
    }

    fn start(&self, input: &str) -> anyhow::Result<Group> {
        // The input is a file, as at a judge, so a program that does not read it cannot block us.
        let input_file = file_with(input).context("cannot write the input to a temporary file")?;
        let mut command = Command::new(self.name);
        command
            .args(self.arguments)
            .stdin(input_file)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command
            .spawn()
            .map(Group)
            .map_err(|error| self.refusal(&error))
    }

    fn refusal(&self, error: &io::Error) -> anyhow::Error {
        let name = self.name.to_string_lossy();
        let name = printable(&name);
        let is_bare_name = !name.contains(std::path::is_separator);
        if error.kind() == io::ErrorKind::NotFound && is_bare_name && Path::new(self.name).is_file()
        {
            anyhow!("cannot run \"{name}\": a program in this folder is written ./{name}")
        } else {
            anyhow!("cannot run \"{name}\": {error}")
        }
    }

    fn wait(&self, child: &mut Child, output: &Capture) -> io::Result<End> {
        let started = Instant::now();
        loop {
            if self.is_interrupted() {
                return Ok(End::Interrupted);
            } else if let Some(status) = child.try_wait()? {
                return Ok(End::Exited(status));
            } else if lock(&output.bytes).len() > MOST_OUTPUT {
                return Ok(End::Flooded);
            } else if started.elapsed() > self.timeout {
                return Ok(End::TimedOut(self.timeout));
            }
            thread::sleep(POLL_INTERVAL);
        }
    }
}

fn file_with(content: &str) -> io::Result<std::fs::File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(content.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// A running program. Dropping it ends the program and, on Unix, every process in its group.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        // Each of these fails only if there is nothing left to end.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A pipe that a thread reads to its end, so that the program never blocks on it.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    /// Keeps the last `kept` bytes.
    fn start(mut pipe: impl Read + Send + 'static, kept: usize) -> io::Result<Capture> {
        let bytes: Arc<Mutex<Vec<u8>>> = Arc::default();
        let mut tail = Tail {
            bytes: Arc::clone(&bytes),
            kept,
        };
        let reader = thread::Builder::new().spawn(move || {
            // A pipe that cannot be read any further has ended.
            let _ = io::copy(&mut pipe, &mut tail);
        })?;
        Ok(Capture { bytes, reader })
    }

    fn finish(self) -> Vec<u8> {
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < PIPE_PATIENCE {
            thread::sleep(POLL_INTERVAL);
        }
        std::mem::take(&mut lock(&self.bytes))
    }
}

/// The writing end of a [`Capture`].
struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    kept: usize,
}

impl Write for Tail {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        let mut bytes = lock(&self.bytes);
        bytes.extend_from_slice(more);
        let surplus = bytes.len().saturating_sub(self.kept);
        bytes.drain(..surplus);
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().unwrap_or_else(PoisonError::into_inner)
}
