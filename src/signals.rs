//! Which signals the commands and the explorer may handle. One that is ignored must stay so.

use std::process::Command;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// The signals that ask a process to end, except those that were ignored at the start, as under `nohup` or after `&`.
pub fn ending() -> Vec<i32> {
    not_ignored(&[SIGHUP, SIGINT, SIGQUIT, SIGTERM])
}

/// Those of the signals that this process does not ignore.
///
/// Asking the system takes `unsafe`. But a child inherits ignored signals, and a shell cannot trap those, so a shell
/// sends itself each signal and prints the ones that arrive.
pub fn not_ignored(signals: &[i32]) -> Vec<i32> {
    const SCRIPT: &str = r#"for signal; do trap "echo $signal" $signal; kill -$signal $$; done"#;
    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", SCRIPT, "sh"])
        .args(signals.iter().map(i32::to_string));
    match shell.output() {
        Ok(output) if output.status.success() => {
            let arrived = String::from_utf8_lossy(&output.stdout);
            arrived.lines().flat_map(str::parse).collect()
        }
        _ => signals.to_vec(),
    }
}
