//! The small process between `stress` and the user's program, which measures the program's memory.
//!
//! Linux counts a parent's memory towards the peak of a child that it starts, and `stress` holds large inputs. So it
//! starts a fresh copy of `ringnim` for each run. That copy runs the program, and writes a report to a file.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::Context;
use ringnim::text::printable;
use serde::{Deserialize, Serialize};
use wait4::Wait4;

/// The environment variable that makes `ringnim stress` a launcher. It holds the path of the report.
pub const REPORT_PATH: &str = "RINGNIM_RUN_REPORT";

#[derive(Serialize, Deserialize)]
pub enum Report {
    Ended {
        /// The exit status, unless it is 0.
        crash: Option<String>,
        /// The most resident bytes of the program, or of any process that it waited for.
        peak_memory: u64,
    },
    /// Why the program could not be started.
    Refused(String),
}

/// The command that starts a launcher for a program.
pub fn command(program: &[OsString], report: &Path) -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    // The launcher ignores the game.
    command.args(["stress", "chess", "--"]).args(program);
    command.env(REPORT_PATH, report);
    Ok(command)
}

/// The launcher's work. The program inherits its input, its output and its process group.
pub fn launch(program: &[OsString], report_path: &Path) -> anyhow::Result<()> {
    let (name, arguments) = program.split_first().context("no program is given")?;
    let started = Command::new(name)
        .args(arguments)
        .env_remove(REPORT_PATH)
        .spawn();
    let report = match started {
        Ok(mut child) => {
            let ended = child.wait4()?;
            Report::Ended {
                crash: (!ended.status.success()).then(|| ended.status.to_string()),
                peak_memory: ended.rusage.maxrss,
            }
        }
        Err(error) => Report::Refused(refusal(name, &error)),
    };
    let file = File::options().write(true).open(report_path)?;
    Ok(serde_json::to_writer(file, &report)?)
}

/// There is no report if the launcher was ended before its program.
pub fn read_report(path: &Path) -> Option<Report> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

fn refusal(program: &OsString, error: &io::Error) -> String {
    let name = program.to_string_lossy();
    let name = printable(&name);
    let is_bare_name = !name.contains(std::path::is_separator);
    if error.kind() == io::ErrorKind::NotFound && is_bare_name && Path::new(program).is_file() {
        format!("cannot run \"{name}\": a program in this folder is written ./{name}")
    } else {
        format!("cannot run \"{name}\": {error}")
    }
}
