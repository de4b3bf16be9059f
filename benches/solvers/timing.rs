//! Timing whole processes, from their start to their exit.

use std::fs::File;
use std::io::read_to_string;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

const MOST_ROUNDS: usize = 30;
/// The cap for a program that must finish.
pub const LONG_CAP: Duration = Duration::from_secs(60);

pub struct Run {
    pub time: Duration,
    /// The peak resident size, in bytes.
    pub memory: u64,
    /// `None` if the program was stopped at its cap.
    pub output: Option<String>,
}

impl Run {
    /// How many times as long this took as `other`.
    pub fn ratio(&self, other: &Run) -> f64 {
        self.time.div_duration_f64(other.time)
    }

    /// Whether the output is this one, or the program was stopped before it gave any.
    pub fn agrees_with(&self, expected: &str) -> bool {
        self.output
            .as_ref()
            .is_none_or(|output| output.trim() == expected.trim())
    }

    pub fn finished(&self) -> Result<&str> {
        self.output
            .as_deref()
            .context("a program that must finish was stopped at its cap")
    }
}

/// The fastest run of each program, given with its cap. They take turns, so that a change of load touches them all,
/// and each drops out once it has used up `allowance`.
pub fn fastest<const N: usize>(
    input: &Path,
    allowance: Duration,
    mut programs: [(Command, Duration); N],
) -> Result<[Run; N]> {
    let mut runs: [Vec<Run>; N] = std::array::from_fn(|_| Vec::new());
    for _ in 0..MOST_ROUNDS {
        for ((command, cap), runs) in programs.iter_mut().zip(&mut runs) {
            let used: Duration = runs.iter().map(|run| run.time).sum();
            if used < allowance && runs.iter().all(|run| run.output.is_some()) {
                let mut run = once(command, input, *cap)?;
                // Only the first output is kept whole, so that this process stays small.
                if let (Some(first), Some(output)) = (runs.first(), &mut run.output) {
                    ensure!(
                        first.output.as_ref() == Some(output),
                        "{command:?} changed its answer"
                    );
                    *output = String::new();
                }
                runs.push(run);
            }
        }
    }
    Ok(runs.map(|runs| {
        let best = |first: Run, run: Run| Run {
            time: first.time.min(run.time),
            memory: first.memory.max(run.memory),
            ..first
        };
        runs.into_iter()
            .reduce(best)
            .expect("every program runs in the first round")
    }))
}

fn once(command: &mut Command, input: &Path, cap: Duration) -> Result<Run> {
    command.stdin(File::open(input)?).stdout(Stdio::piped());
    let (sender, receiver) = mpsc::channel();
    let start = Instant::now();
    let mut child = command
        .spawn()
        .with_context(|| format!("cannot run {command:?}"))?;
    let pipe = child.stdout.take().expect("the output is piped");
    std::thread::spawn(move || sender.send(read_to_string(pipe)));
    let output = receiver.recv_timeout(cap).ok();
    if output.is_none() {
        child.kill()?;
    }
    let ended = child.wait4()?;
    let time = if output.is_some() {
        start.elapsed()
    } else {
        cap
    };
    // `check` exits with 1 for a wrong answer.
    ensure!(
        output.is_none() || matches!(ended.status.code(), Some(0 | 1)),
        "{command:?} failed on {}",
        input.display()
    );
    Ok(Run {
        time,
        memory: ended.rusage.maxrss,
        output: output.transpose()?,
    })
}
