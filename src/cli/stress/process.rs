//! Runs the user's program on one input within limits, leaves none of its processes behind, and judges what it did.

use std::io::{self, Read, Seek, Write};
use std::mem::take;
use std::path::Path;
use std::process::{Child, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use ringnim::Problem;
use ringnim::sticks::Monitor;
use ringnim::text::{InputError, Text};

use super::args::Args;
use super::inputs::judges_input;
use super::launcher;
use crate::cli::check::{MALFORMED, Verdict, judge};

/// More output than this is a flood. The longest right answer, of 10⁵ lines, has 600 kB.
const MOST_OUTPUT: usize = 16 << 20;
/// How much of the start and of the end of standard error is kept. A program may write any amount there.
const KEPT_ERRORS: usize = 4 << 10;
/// How often a running program is looked at. A tick that takes longer than the second time was interrupted.
const TICK: Duration = Duration::from_micros(500);
const LONGEST_TICK: Duration = Duration::from_millis(50);
/// For how many ticks a pipe may stay open after the program has ended. Only a process that left its group holds one.
const PIPE_PATIENCE: usize = 4000;

const NO_OUTPUT: &str = "No answer: the program printed nothing. It must write its answer to standard output, and not \
                         to a file or to standard error.";

pub struct Program<'a> {
    pub args: &'a Args,
    /// The number of the signal that asked us to stop, or 0.
    signal: Arc<AtomicUsize>,
}

/// What the program did on one input.
#[derive(Clone)]
pub struct Run {
    pub problem: Problem,
    pub outcome: Outcome,
    /// Why it failed, or why a judge would refuse the form of its answer.
    pub explanation: String,
    pub time: Duration,
    pub peak_memory: u64,
    output: Result<Text, InputError>,
    pub errors: Excerpt,
}

/// How a run ends. A smaller input must fail in the same way.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Passed,
    /// `stress` was asked to stop while it ran.
    Interrupted,
    WrongAnswer,
    WrongForm,
    NoOutput,
    NotText,
    Crash,
    TimeOut,
    Flood,
}

impl Run {
    pub fn has_failed(&self) -> bool {
        !matches!(self.outcome, Outcome::Passed | Outcome::Interrupted)
    }

    /// What the program printed, if that can be judged again.
    pub fn answer(&self) -> Option<&Text> {
        let judged = [Outcome::Passed, Outcome::WrongAnswer, Outcome::WrongForm];
        let was_judged = judged.contains(&self.outcome);
        self.output.as_ref().ok().filter(|_| was_judged)
    }
}

impl<'a> Program<'a> {
    /// From here on, signals such as Ctrl-C only set a flag. The program runs in a process group of its own, which the
    /// terminal does not signal, so we must live to end it.
    pub fn new(args: &'a Args) -> io::Result<Program<'a>> {
        let signal = Arc::new(AtomicUsize::new(0));
        #[cfg(unix)]
        for number in crate::signals::ending() {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Program { args, signal })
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

    pub fn run(&self, problem: Problem) -> anyhow::Result<Run> {
        let report = tempfile::NamedTempFile::new().context("cannot create a temporary file")?;
        let mut group = self.start(&judges_input(&problem), report.path())?;
        let stdout = group.0.stdout.take().context("no pipe for the output")?;
        let stderr = group.0.stderr.take().context("no pipe for the errors")?;
        // The output is kept up to a little past its limit, which shows that it was passed.
        let output = Capture::start(stdout.take(MOST_OUTPUT as u64 + 1), MOST_OUTPUT + 1)?;
        let errors = Capture::start(stderr, KEPT_ERRORS)?;

        let (status, time) = self.wait(&mut group.0, &output)?;
        drop(group);
        for _ in (0..PIPE_PATIENCE).take_while(|_| output.is_open() || errors.is_open()) {
            thread::sleep(TICK);
        }
        let end = status.map(|status| launcher::read_report(report.path(), status));
        let (end, output) = (end.transpose()?, take(&mut output.excerpt().start));
        let (length, output) = (output.len(), Text::decode(output));
        let (outcome, explanation) = match (end.as_ref().map(|end| &end.crash), &output) {
            _ if self.is_interrupted() => (Outcome::Interrupted, String::new()),
            // A flood can also end the program, whose next write then fails.
            _ if length > MOST_OUTPUT => {
                let mebibytes = MOST_OUTPUT >> 20;
                let why = format!("the program was stopped after it had written {mebibytes} MiB");
                (Outcome::Flood, format!("Too much output: {why}."))
            }
            (None, _) => {
                let seconds = self.args.timeout.as_secs_f64();
                let why = format!("Time-out: the program was stopped after {seconds} s.");
                (Outcome::TimeOut, why + " --timeout sets that limit.")
            }
            (Some(Some(crash)), _) => (Outcome::Crash, format!("Crash: {crash}.")),
            (_, Err(error)) => (Outcome::NotText, format!("{MALFORMED}: {error}")),
            (_, Ok(answer)) => self.judge(&problem, answer, length)?,
        };
        Ok(Run {
            problem,
            outcome,
            explanation,
            time,
            peak_memory: end.map_or(0, |end| end.peak_memory),
            output,
            errors: errors.excerpt().clone(),
        })
    }

    /// `length` is the number of bytes from which the answer was decoded.
    fn judge(
        &self,
        problem: &Problem,
        answer: &Text,
        length: usize,
    ) -> anyhow::Result<(Outcome, String)> {
        const NOT_PLAIN: &str = "Wrong: the words are right, but the form is not: the output has a byte-order mark or \
                                 a Ctrl-Z, which a judge does not skip.";
        let (is_strict, is_plain) = (!self.args.form.loose, answer.as_str().len() == length);
        let is_blank = answer.as_str().trim().is_empty();
        Ok(match judge(problem, answer, &Monitor::new())? {
            Verdict::Wrong(_) if is_blank => (Outcome::NoOutput, NO_OUTPUT.to_owned()),
            Verdict::Wrong(explanation) => (Outcome::WrongAnswer, explanation),
            Verdict::Right(_, Some(fault)) if is_strict => {
                (Outcome::WrongForm, format!("Wrong: {fault}"))
            }
            Verdict::Right(..) if is_strict && !is_plain => {
                (Outcome::WrongForm, NOT_PLAIN.to_owned())
            }
            Verdict::Right(_, Some(fault)) => (Outcome::Passed, fault.detail),
            Verdict::Right(_, None) => (Outcome::Passed, String::new()),
        })
    }

    fn start(&self, input: &str, report: &Path) -> anyhow::Result<Group> {
        // The input is a file, as at a judge, so a program that does not read it cannot block us.
        let input_file = file_with(input).context("cannot write the input to a temporary file")?;
        let mut command = launcher::command(&self.args.command, report)?;
        command.stdin(input_file);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(Group(command.spawn().context("cannot start a process")?))
    }

    /// Waits until the program ends or must be stopped, and returns for how long we have watched it. While we are
    /// suspended, nobody reads its output, so that time is not the program's.
    fn wait(&self, child: &mut Child, out: &Capture) -> io::Result<(Option<ExitStatus>, Duration)> {
        let (mut time, mut last_tick) = (Duration::ZERO, Instant::now());
        loop {
            let (status, is_flood) = (child.try_wait()?, out.excerpt().start.len() > MOST_OUTPUT);
            if status.is_some() || is_flood || time > self.args.timeout || self.is_interrupted() {
                return Ok((status, time));
            }
            thread::sleep(TICK);
            time += last_tick.elapsed().min(LONGEST_TICK);
            last_tick = Instant::now();
        }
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
            let whole_tree = ["/F", "/T", "/PID", &self.0.id().to_string()];
            let mut taskkill = std::process::Command::new("taskkill");
            let _ = taskkill.args(whole_tree).output();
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
#[derive(Clone, Default)]
struct Capture(Arc<Mutex<Excerpt>>);

impl Capture {
    fn start(mut pipe: impl Read + Send + 'static, kept_start: usize) -> io::Result<Capture> {
        let capture = Capture::default();
        let shared = capture.clone();
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 8 << 10];
            // A pipe that cannot be read any further has ended.
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let Excerpt { start, end } = &mut *shared.excerpt();
                start.extend_from_slice(&buffer[..length.min(kept_start - start.len())]);
                end.extend_from_slice(&buffer[..length]);
                end.drain(..end.len().saturating_sub(KEPT_ERRORS));
            }
        })?;
        Ok(capture)
    }

    /// The thread drops its clone when the pipe has ended.
    fn is_open(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    fn excerpt(&self) -> MutexGuard<'_, Excerpt> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
