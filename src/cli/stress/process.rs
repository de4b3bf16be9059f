//! Runs the user's program within limits, and leaves none of its processes behind.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use ringnim::text::{InputError, Text};

use super::launcher::{self, End};

/// More output than this is a flood. The longest right answer, of 10⁵ lines, has 600 kB.
pub const MOST_OUTPUT: usize = 16 << 20;
/// How much of the start and of the end of standard error is kept. A program may write any amount there.
const KEPT_ERRORS: usize = 4 << 10;
/// How long to wait for a pipe to close after the program has ended. Only a process that left its group holds one open.
const PIPE_PATIENCE: Duration = Duration::from_secs(2);

pub struct Program<'a> {
    command: &'a [OsString],
    pub timeout: Duration,
    /// The number of the signal that asked us to stop, or 0.
    signal: Arc<AtomicUsize>,
}

#[derive(Clone)]
pub struct Run {
    pub end: End,
    pub time: Duration,
    pub output: Result<Text, InputError>,
    pub errors: Excerpt,
}

impl<'a> Program<'a> {
    /// From here on, signals such as Ctrl-C only set a flag. The program runs in a process group of its own, which the
    /// terminal does not signal, so we must live to end it.
    pub fn new(command: &'a [OsString], timeout: Duration) -> io::Result<Program<'a>> {
        let signal = Arc::new(AtomicUsize::new(0));
        #[cfg(unix)]
        for number in crate::signals::ending() {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Program {
            command,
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
        let report = tempfile::NamedTempFile::new().context("cannot create a temporary file")?;
        let mut group = self.start(input, report.path())?;
        let mut clock = Clock::start();
        let stdout = group.0.stdout.take().context("no pipe for the output")?;
        let stderr = group.0.stderr.take().context("no pipe for the errors")?;
        // The output is kept up to a little past its limit, which shows that it was passed.
        let output = Capture::start(stdout.take(MOST_OUTPUT as u64 + 1), MOST_OUTPUT + 1)?;
        let errors = Capture::start(stderr, KEPT_ERRORS)?;

        let mut end = self.wait(&mut group.0, report.path(), &output, &mut clock)?;
        let time = clock.awake;
        drop(group);
        while !(output.has_ended() && errors.has_ended()) && clock.awake < time + PIPE_PATIENCE {
            clock.tick();
        }
        // A flood can also end the program, whose next write then fails.
        if output.length() > MOST_OUTPUT {
            end = End::Flooded;
        }
        Ok(Run {
            end,
            time,
            output: Text::decode(output.into_excerpt().start),
            errors: errors.into_excerpt(),
        })
    }

    fn start(&self, input: &str, report: &Path) -> anyhow::Result<Group> {
        // The input is a file, as at a judge, so a program that does not read it cannot block us.
        let input_file = file_with(input).context("cannot write the input to a temporary file")?;
        let mut command = launcher::command(self.command, report)?;
        command
            .stdin(input_file)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(Group(command.spawn().context("cannot start a process")?))
    }

    fn wait(
        &self,
        child: &mut Child,
        report: &Path,
        output: &Capture,
        clock: &mut Clock,
    ) -> anyhow::Result<End> {
        let status = loop {
            if self.is_interrupted() {
                return Ok(End::Interrupted);
            } else if let Some(status) = child.try_wait()? {
                break status;
            } else if output.length() > MOST_OUTPUT {
                return Ok(End::Flooded);
            } else if clock.awake > self.timeout {
                return Ok(End::TimedOut);
            }
            clock.tick();
        };
        match launcher::read_report(report) {
            Some(report) => report.map_err(|why| anyhow!(why)),
            // The program has signalled its whole group.
            None => Ok(End::Crashed(status.to_string())),
        }
    }
}

/// The time for which we have watched a program. While we are suspended, nobody reads its output, so that time is not
/// the program's.
struct Clock {
    awake: Duration,
    last_tick: Instant,
}

impl Clock {
    const TICK: Duration = Duration::from_micros(500);
    /// A tick that takes longer than this was interrupted.
    const LONGEST_TICK: Duration = Duration::from_millis(50);

    fn start() -> Clock {
        Clock {
            awake: Duration::ZERO,
            last_tick: Instant::now(),
        }
    }

    fn tick(&mut self) {
        thread::sleep(Clock::TICK);
        let now = Instant::now();
        self.awake += (now - self.last_tick).min(Clock::LONGEST_TICK);
        self.last_tick = now;
    }
}

fn file_with(content: &str) -> io::Result<std::fs::File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(content.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// A running launcher. Dropping it ends the program too, and the processes that the program started.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        // Each of these fails only if there is nothing left to end.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        #[cfg(windows)]
        if let Ok(None) = self.0.try_wait() {
            let mut whole_tree = std::process::Command::new("taskkill");
            let _ = whole_tree
                .args(["/F", "/T", "/PID", &self.0.id().to_string()])
                .output();
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The two ends of a stream, which overlap if it is short.
#[derive(Clone, Default)]
pub struct Excerpt {
    pub start: Vec<u8>,
    pub end: Vec<u8>,
}

/// A pipe that a thread reads to its end, so that the program never waits.
struct Capture {
    excerpt: Arc<Mutex<Excerpt>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(mut pipe: impl Read + Send + 'static, kept_start: usize) -> io::Result<Capture> {
        let excerpt: Arc<Mutex<Excerpt>> = Arc::default();
        let shared = Arc::clone(&excerpt);
        let reader = thread::Builder::new().spawn(move || {
            let mut buffer = [0; 8 << 10];
            // A pipe that cannot be read any further has ended.
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let Excerpt { start, end } = &mut *lock(&shared);
                start.extend_from_slice(&buffer[..length.min(kept_start - start.len())]);
                end.extend_from_slice(&buffer[..length]);
                end.drain(..end.len().saturating_sub(KEPT_ERRORS));
            }
        })?;
        Ok(Capture { excerpt, reader })
    }

    /// How many bytes of the start have arrived.
    fn length(&self) -> usize {
        lock(&self.excerpt).start.len()
    }

    fn has_ended(&self) -> bool {
        self.reader.is_finished()
    }

    fn into_excerpt(self) -> Excerpt {
        std::mem::take(&mut lock(&self.excerpt))
    }
}

fn lock(excerpt: &Mutex<Excerpt>) -> MutexGuard<'_, Excerpt> {
    excerpt.lock().unwrap_or_else(PoisonError::into_inner)
}
