//! A save that fails after it has begun to overwrite the file.
#![cfg(target_os = "linux")]

use tempfile::tempdir;

use super::*;

#[test]
fn the_retry_of_a_failed_save_writes_again_without_a_question() {
    const OLD: &str = "9 0 0\n";
    let home = tempdir().unwrap();
    let (file, log) = (home.path().join("a.in"), home.path().join("log"));
    fs::write(&file, OLD).unwrap();
    fs::hard_link(&file, home.path().join("link")).unwrap();
    let opened = fs::File::options().write(true).open(&file).unwrap();
    opened.set_modified(std::time::UNIX_EPOCH).unwrap();
    // The file is synced after it is written, and that is when the disk turns out to be full.
    let strace =
        "strace -f -o log -P \"$PWD/a.in\" -e trace=fsync -e inject=fsync:error=ENOSPC:when=1";
    let mut pty = shell(&home, &format!("exec {strace} \"$RINGNIM\" a.in"));
    pty.wait_for("a.in").send("+4 red\r:save a.in\r");
    pty.wait_for("No space left");
    assert_eq!(fs::read_to_string(&file).unwrap(), OLD);
    // Each save has a thread of its own, whose first sync fails, so the retry gets as far as the first attempt.
    pty.send(ESC).send(":save a.in\r");
    eventually(|| {
        fs::read_to_string(&log)
            .unwrap()
            .matches("INJECTED")
            .count()
            == 2
    });
    assert_eq!(pty.send(CTRL_C).exit_code(), 0);
}
