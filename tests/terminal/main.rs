//! The real binary in a real pseudo-terminal.
#![cfg(unix)]

mod background;
mod commands;
mod exits;
mod input;
mod jobs;
mod output;
mod pty;
mod saving;
mod suspending;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use pty::Pty;
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_ringnim");
const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";
const UP: &str = "\x1b[A";
const QUIT: &str = "q\r";
/// A first move that makes a variation of the first sample, and so unsaved work.
const VARIATION: &str = "1 1\r";
const CTRL_C: &str = "\x03";
const CTRL_Z: &str = "\x1a";
/// In the form that a following key cannot turn into Alt.
const ESC: &str = "\x1b[27u";
/// The end of the reason, which is the last thing that the first screen waits for.
const SOLVED: &str = "too late";

fn shell(home: &TempDir, script: &str) -> Pty {
    Pty::shell(Path::new(BINARY), home.path(), script)
}

/// The explorer, once it has solved the first sample.
fn explorer(home: &TempDir, arguments: &str) -> Pty {
    let mut pty = shell(home, &format!("exec \"$RINGNIM\" {arguments}"));
    pty.wait_for(SOLVED);
    pty
}

fn signal(pty: &Pty, signal: Signal) {
    kill_process(
        Pid::from_raw(pty.child.process_id().unwrap() as i32).unwrap(),
        signal,
    )
    .unwrap();
}

/// Writes what `ringnim random` prints for these arguments.
fn generate(home: &TempDir, name: &str, arguments: &str) {
    let output = Command::new(BINARY)
        .args(["random", "--seed", "1"])
        .args(arguments.split(' '))
        .output()
        .unwrap();
    fs::write(home.path().join(name), output.stdout).unwrap();
}

/// A tight race on the most patterns, as `slow.in`.
fn write_slow_puzzle(home: &TempDir) {
    generate(
        home,
        "slow.in",
        "sticks --patterns 10000 --min-size 5 --max-size 5 --alice 12",
    );
}

/// The files of unsaved work in the state folder.
fn kept_files(home: &TempDir) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.path().join("ringnim"))
        .into_iter()
        .flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "unsaved")
    });
    paths.sort();
    paths
}

fn is_kept(home: &TempDir, text: &str) -> bool {
    kept_files(home)
        .iter()
        .any(|path| fs::read_to_string(path).is_ok_and(|kept| kept.contains(text)))
}

/// Waits for something that shows on no screen. The limit only ends a test that would otherwise hang.
#[track_caller]
fn eventually(mut is_done: impl FnMut() -> bool) {
    for _ in 0..6000 {
        if is_done() {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened");
}
