//! The screen answers while something is being computed, and rests when nothing is.

use tempfile::tempdir;

use super::*;

#[cfg(target_os = "linux")]
fn threads(pty: &Pty) -> Vec<PathBuf> {
    let tasks = fs::read_dir(format!("/proc/{}/task", pty.child.process_id().unwrap())).unwrap();
    tasks.map(|task| task.unwrap().path()).collect()
}

#[cfg(target_os = "linux")]
#[test]
fn idle_after_an_edit_and_an_animation_it_writes_nothing_and_no_thread_wakes() {
    let home = tempdir().unwrap();
    let mut pty = explorer(&home, "");
    pty.send(VARIATION).wait_for("Sample 1*");
    let time_run = |pty: &Pty| -> Vec<String> {
        threads(pty)
            .iter()
            .filter_map(|thread| fs::read_to_string(thread.join("schedstat")).ok())
            .collect()
    };
    eventually(|| {
        let before = time_run(&pty);
        !pty.read(Duration::from_millis(500)) && !before.is_empty() && time_run(&pty) == before
    });
    assert!(
        !pty.send("\x1b[<35;10;10M").read(Duration::from_millis(200)),
        "moving the mouse draws nothing"
    );
    pty.send(QUIT).exit_code();
}

#[cfg(target_os = "linux")]
#[test]
fn a_key_that_is_held_in_the_editor_starts_no_more_threads() {
    let home = tempdir().unwrap();
    write_slow_puzzle(&home);
    let mut pty = shell(&home, "RAYON_NUM_THREADS=2 exec \"$RINGNIM\" slow.in");
    pty.wait_for("slow.in")
        .send("edit\r")
        .wait_for("Owners and patterns")
        .send(&" ".repeat(100))
        .send(DOWN)
        .wait_for("pattern 0");
    assert!(threads(&pty).len() < 16);
    assert_eq!(pty.send(CTRL_C).exit_code(), 0);
}

#[test]
fn keys_answer_during_a_slow_solve() {
    let home = tempdir().unwrap();
    write_slow_puzzle(&home);
    let mut pty = shell(&home, "RAYON_NUM_THREADS=1 exec \"$RINGNIM\" slow.in");
    pty.wait_for("slow.in")
        .send("edit\r")
        .wait_for("Owners and patterns")
        .send(DOWN)
        .wait_for("pattern 0");
    assert_eq!(pty.send(QUIT).exit_code(), 0);
}

#[test]
fn keys_that_are_typed_ahead_wait_for_a_file_unless_esc_gives_it_up() {
    let home = tempdir().unwrap();
    generate(
        &home,
        "long.in",
        "chess --cells 1000000000 --pieces 200000 --operations 200000",
    );
    explorer(&home, "")
        .send(&format!("open lo\t\r{RIGHT}title Here\r"))
        .wait_for("Here*")
        .wait_for("1 of 200000");
    // A named pipe is refused rather than waited for.
    shell(&home, "mkfifo pipe; exec \"$RINGNIM\"")
        .wait_for(SOLVED)
        .send("open pipe\r")
        .wait_for("this is a pipe");
    let mut pty = explorer(&home, "");
    pty.send("open long.in")
        .wait_for("> open long.in")
        .send(&format!("\r{ESC}"));
    pty.wait_until("an empty prompt", |pty| {
        !pty.screen().contains("> open long.in")
    })
    .send(CTRL_C);
    assert_eq!(pty.exit_code(), 0);
}
