//! The completion scripts, in the real shells. A shell that is not installed is skipped.
#![cfg(unix)]

use std::io::Write;
use std::process::Command;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use tempfile::TempDir;

use crate::run::{Run, piped};

/// Arguments that are typed before Tab, and what they become.
const COMPLETIONS: [(&str, &str); 16] = [
    ("ana", "analyze"),
    ("puz", "puzzle.in"),
    ("--asc", "--ascii"),
    ("puzzle.in --asc", "puzzle.in --ascii"),
    ("puzzle.in puz", "puzzle.in puzzle.in"),
    ("solve puz", "solve puzzle.in"),
    ("solve --rule pl", "solve --rule play"),
    ("check puzzle.in --stri", "check puzzle.in --strict"),
    ("export puzzle.in --no-k", "export puzzle.in --no-key"),
    ("export puzzle.in puz", "export puzzle.in puzzle.in"),
    ("export puzzle.in -o puz", "export puzzle.in -o puzzle.in"),
    ("random che", "random chess"),
    ("random chess --bal", "random chess --balanced"),
    ("stress sti", "stress sticks"),
    ("stress chess --cont", "stress chess --contest"),
    ("stress chess -- cat puz", "stress chess -- cat puzzle.in"),
];

/// A folder with `puzzle.in` and the shell's script as `_ringnim`, unless the shell is missing.
fn folder_for(shell: &str) -> Option<TempDir> {
    if Command::new(shell).arg("--version").output().is_err() {
        // Written directly, because the test harness hides what a passing test prints.
        let _ = writeln!(std::io::stderr(), "skipped: {shell} is not installed");
        return None;
    }
    let folder = tempfile::tempdir().unwrap();
    let script = piped(&["completions", shell], "").success();
    std::fs::write(folder.path().join("_ringnim"), script).unwrap();
    std::fs::write(folder.path().join("puzzle.in"), "").unwrap();
    Some(folder)
}

/// Types each command line with a Tab into an interactive shell, in which `ringnim` only logs its arguments.
fn assert_completes_in_a_terminal(shell: &str, options: &[&str], setup: &str) {
    let Some(folder) = folder_for(shell) else {
        return;
    };
    let mut keys = format!("{setup}\nringnim() {{ echo \"$*\" >> log; }}\n");
    for (typed, _) in COMPLETIONS {
        keys += &format!("ringnim {typed}\t\n");
    }
    keys += "exit\n";

    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(shell);
    command.args(options);
    command.cwd(folder.path());
    command.env("HOME", folder.path());
    command.env("TERM", "xterm");
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let mut keyboard = terminal.master.take_writer().unwrap();
    keyboard.write_all(keys.as_bytes()).unwrap();
    let mut screen = Vec::new();
    // Some systems report the shell's exit as an error.
    let _ = terminal
        .master
        .try_clone_reader()
        .unwrap()
        .read_to_end(&mut screen);
    child.wait().unwrap();

    let log = std::fs::read_to_string(folder.path().join("log")).unwrap();
    let expected = COMPLETIONS.map(|(_, completed)| completed);
    assert_eq!(
        Vec::from_iter(log.lines()),
        expected,
        "{}",
        String::from_utf8_lossy(&screen)
    );
}

#[test]
fn bash_completes_commands_options_values_and_files() {
    assert_completes_in_a_terminal("bash", &["--norc", "-i"], "source ./_ringnim");
}

#[test]
fn zsh_completes_them_from_a_sourced_script() {
    let setup = "autoload compinit; compinit -u -D; source ./_ringnim";
    assert_completes_in_a_terminal("zsh", &["-f", "-i"], setup);
}

#[test]
fn zsh_completes_them_from_a_script_on_its_function_path() {
    let setup = "fpath=($PWD $fpath); autoload compinit; compinit -u -D";
    assert_completes_in_a_terminal("zsh", &["-f", "-i"], setup);
}

#[test]
fn fish_offers_them_first() {
    let Some(folder) = folder_for("fish") else {
        return;
    };
    let mut script = "function ringnim; end; source _ringnim".to_owned();
    for (typed, _) in COMPLETIONS {
        script += &format!("; complete --do-complete 'ringnim {typed}' | head -n 1 | cut -f 1");
    }
    let mut fish = Command::new("fish");
    fish.args(["--no-config", "-c", &script])
        .current_dir(&folder)
        .env("HOME", folder.path());
    let offered = Run::from(fish.output().unwrap()).out;
    let expected = COMPLETIONS.map(|(_, completed)| completed.rsplit(' ').next().unwrap());
    assert_eq!(Vec::from_iter(offered.lines()), expected);
}

#[test]
fn no_help_gives_an_option_two_defaults() {
    let commands = "solve,analyze,check,random sticks,random chess,stress,compose,export";
    for command in commands.split(',').chain([""]) {
        let words: Vec<&str> = command.split_whitespace().chain(["--help"]).collect();
        let help = piped(&words, "").success().replace("\n      --", "\n  --");
        for option in help.split("\n  -") {
            assert!(option.matches("[default").count() <= 1, "{option}");
        }
    }
}
