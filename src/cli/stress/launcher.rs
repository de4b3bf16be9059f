//! The small process between `stress` and the user's program, which sets the program's stack and measures its memory.
//!
//! Linux counts a parent's memory towards the peak of a child that it starts, and `stress` holds large inputs. So it
//! starts a fresh copy of `ringnim` for each run. That copy runs the program, and writes a report to a file.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use anyhow::Context;
use serde::{Deserialize, Serialize};
use wait4::Wait4;

use crate::phrases::shown;

/// The environment variable that makes `ringnim stress` a launcher. It holds the path of the report.
pub const REPORT_PATH: &str = "RINGNIM_RUN_REPORT";

/// How the program has ended.
#[derive(Serialize, Deserialize)]
pub struct End {
    /// The most resident bytes of the program, or of any process that it waited for.
    pub peak_memory: u64,
    /// Its exit status unless that is 0, and the likely cause if it has one.
    pub crash: Option<String>,
}

/// How the program ended, or why it could not be started.
type Report = Result<End, String>;

/// The command that starts a launcher for a program.
pub fn command(program: &[OsString], report: &Path) -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    // The launcher ignores the game.
    command.args(["stress", "chess", "--"]).args(program);
    command.env(REPORT_PATH, report);
    Ok(command)
}

/// The launcher's work. The program inherits its input, its output, its limits and its process group.
pub fn launch(program: &[OsString], report_path: &Path) -> anyhow::Result<()> {
    let (name, arguments) = program.split_first().context("no program is given")?;
    #[cfg(unix)]
    raise_stack_limit();
    let explain = |why: String| format!("cannot run \"{}\": {why}", shown(name.as_ref()));
    let report = run(&locate(name.as_ref()), arguments).map_err(explain);
    let file = File::options().write(true).open(report_path)?;
    Ok(serde_json::to_writer(file, &report)?)
}

fn run(file: &Path, arguments: &[OsString]) -> Report {
    const CRLF: &str = "its #! line ends in CRLF, and the CR is read as a part of the command; save it with LF line ends";
    const SEGFAULT: &str = "a stack overflow from too deep a recursion, or an index out of bounds";
    /// What `env` exits with if it finds no such interpreter.
    const NOT_FOUND: Option<i32> = Some(127);
    let mut command = Command::new(file);
    command.args(arguments).env_remove(REPORT_PATH);
    let (status, peak_memory) = match command.spawn().and_then(|mut child| child.wait4()) {
        Ok(ended) => (ended.status, ended.rusage.maxrss),
        Err(_) if has_crlf_after_interpreter(file) => return Err(CRLF.to_owned()),
        Err(error) => return Err(error.to_string()),
    };
    let cause = if is_segmentation_fault(status) {
        format!(". The likely cause is {SEGFAULT}")
    } else if status.success() || !has_crlf_after_interpreter(file) {
        String::new()
    } else if status.code() == NOT_FOUND {
        return Err(CRLF.to_owned());
    } else {
        format!(". A possible cause is that {CRLF}")
    };
    let crash = (!status.success()).then(|| format!("the program ended with {status}{cause}"));
    Ok(End { peak_memory, crash })
}

/// What a launcher that has ended with this status has to say.
pub fn read_report(path: &Path, status: ExitStatus) -> anyhow::Result<End> {
    // There is no report if the program has signalled its whole group, and the launcher with it.
    let signalled = End {
        peak_memory: 0,
        crash: Some(format!("the program ended with {status}")),
    };
    let report = serde_json::from_slice::<Report>(&fs::read(path).unwrap_or_default());
    report.unwrap_or(Ok(signalled)).map_err(anyhow::Error::msg)
}

/// A bare name is looked for on the `PATH`, and then in the current folder.
fn locate(name: &Path) -> PathBuf {
    if name.parent() != Some(Path::new("")) {
        return name.to_owned();
    }
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain([".".into()]);
    let mut files = folders.map(|folder| folder.join(name));
    files.find(|file| file.is_file()).unwrap_or(name.to_owned())
}

/// Shells usually allow 8 MiB, in which a right solution's recursion may not fit. A higher limit stays.
#[cfg(unix)]
fn raise_stack_limit() {
    use rustix::process::{Resource, getrlimit, setrlimit};
    const JUDGES_STACK: u64 = 256 << 20;
    let mut limit = getrlimit(Resource::Stack);
    let wanted = JUDGES_STACK.min(limit.maximum.unwrap_or(u64::MAX));
    limit.current = limit.current.map(|current| current.max(wanted));
    let _ = setrlimit(Resource::Stack, limit);
}

fn has_crlf_after_interpreter(file: &Path) -> bool {
    let mut line = Vec::new();
    let read = File::open(file).and_then(|file| BufReader::new(file).read_until(b'\n', &mut line));
    read.is_ok() && line.starts_with(b"#!") && line.ends_with(b"\r\n")
}

fn is_segmentation_fault(status: ExitStatus) -> bool {
    const SIGSEGV: i32 = 11;
    /// A shell passes on its child's signal in its own exit code, by adding this.
    const SIGNALLED: i32 = 128;
    #[cfg(unix)]
    if std::os::unix::process::ExitStatusExt::signal(&status) == Some(SIGSEGV) {
        return true;
    }
    status.code() == Some(SIGNALLED + SIGSEGV)
}
