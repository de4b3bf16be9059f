//! An explorer that is being timed.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::pty::{END_OF_FRAME, Pty};

const BINARY: &str = env!("CARGO_BIN_EXE_ringnim");

pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const DOWN: &str = "\x1b[B";
pub const UP: &str = "\x1b[A";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";
pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";

/// The goals, in milliseconds: for a frame, and for a key while something is being computed.
pub const FRAME: Option<u32> = Some(16);
pub const KEY: Option<u32> = Some(100);

/// What `ringnim random` prints for these arguments.
pub fn random(arguments: &str) -> String {
    let output = Command::new(BINARY)
        .arg("random")
        .args(arguments.split(' '))
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// The keys that type a line.
pub fn keys_of(line: &str) -> Vec<&str> {
    line.split_inclusive(|_| true).collect()
}

pub fn report(action: &str, goal: Option<u32>, mut times: Vec<Duration>) {
    times.sort();
    let [median, worst] =
        [times.len() / 2, times.len() - 1].map(|index| times[index].as_secs_f64() * 1000.0);
    let goal = goal.map_or(String::new(), |goal| format!("{goal} ms"));
    println!("| {action} | {median:.1} ms | {worst:.1} ms | {goal} |");
}

pub struct Session {
    pub pty: Pty,
    _home: TempDir,
}

impl Session {
    /// Starts the explorer in a new folder, which has `input` as the file `input`.
    pub fn start(input: &str, arguments: &str) -> Session {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("input"), input).unwrap();
        // An animation's frames would pass for the answer to the next key.
        let script = format!("exec \"$RINGNIM\" --no-animation {arguments}");
        Session {
            pty: Pty::shell(Path::new(BINARY), home.path(), &script),
            _home: home,
        }
    }

    /// Waits until no frame has come for longer than a progress bar takes between two.
    pub fn rest(&mut self) {
        while self.pty.read(Duration::from_millis(150)) {}
    }

    /// The time from sending a key until the next frame has ended.
    pub fn frame_after(&mut self, key: &str) -> Duration {
        while self.pty.read(Duration::from_millis(20)) {}
        let seen = self.pty.output.len();
        self.pty.send(key);
        let start = Instant::now();
        self.pty.wait_until("a frame", |pty| {
            pty.output.len() > seen && pty.output.ends_with(END_OF_FRAME)
        });
        start.elapsed()
    }

    /// Times the frames of these keys, pressed in turn this many times.
    pub fn frames(&mut self, keys: &[&str], rounds: usize) -> Vec<Duration> {
        keys.repeat(rounds)
            .iter()
            .map(|key| self.frame_after(key))
            .collect()
    }

    /// Types a line, and returns the time of each key's frame. The last key is Enter.
    pub fn enter(&mut self, line: &str) -> Vec<Duration> {
        let mut times = self.frames(&keys_of(line), 1);
        times.push(self.frame_after(ENTER));
        self.assert_accepted(line);
        times
    }

    /// A line that is refused stays in the prompt, and would spoil all later keys.
    pub fn assert_accepted(&mut self, line: &str) {
        let in_prompt = format!("> {line}");
        self.pty
            .wait_until("an empty prompt", |pty| !pty.screen().contains(&in_prompt));
    }

    /// The time from sending a key until the screen shows a text.
    pub fn time_until(&mut self, key: &str, text: &str) -> Duration {
        let start = Instant::now();
        self.pty.send(key).wait_for(text);
        start.elapsed()
    }

    /// Prints the process's peak resident size, where the system tells it.
    pub fn report_memory(&self, action: &str) {
        let status = std::fs::read_to_string(format!(
            "/proc/{}/status",
            self.pty.child.process_id().unwrap()
        ));
        let peak = status.ok().and_then(|status| {
            let line = status
                .lines()
                .find_map(|line| line.strip_prefix("VmHWM:"))?;
            line.split_whitespace().next()?.parse::<u64>().ok()
        });
        if let Some(kibibytes) = peak {
            println!("| {action}: peak memory | | {} MiB | |", kibibytes / 1024);
        }
    }

    /// Quits, and returns the time until the process has ended.
    pub fn quit(mut self) -> Duration {
        self.pty.send("q").wait_for("> q");
        let start = Instant::now();
        assert_eq!(self.pty.send(ENTER).exit_code(), 0);
        start.elapsed()
    }
}
