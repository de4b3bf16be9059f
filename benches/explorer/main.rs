//! How fast the explorer answers: the release binary in a pseudo-terminal, timed from a key until an emulator shows the
//! frame that it leads to. Prints a Markdown table. The argument `sticks`, `chess` or `folders` runs only
//! that part.

#[cfg(unix)]
mod chess;
#[cfg(unix)]
mod folders;
#[cfg(unix)]
#[path = "../../tests/terminal/pty.rs"]
#[allow(dead_code, reason = "shared with the tests of the binary")]
mod pty;
#[cfg(unix)]
mod session;
#[cfg(unix)]
mod sticks;

#[cfg(not(unix))]
fn main() {
    eprintln!("This benchmark needs a Unix pseudo-terminal.");
}

#[cfg(unix)]
fn main() {
    println!("| Action | Median | Worst | Goal |\n|---|--:|--:|--:|");
    let parts: [(&str, fn()); 3] = [
        ("sticks", sticks::run),
        ("chess", chess::run),
        ("folders", folders::run),
    ];
    let is_named = |part: &str| std::env::args().any(|argument| argument == part);
    let runs_all = !parts.iter().any(|(part, _)| is_named(part));
    for (part, run) in parts {
        if runs_all || is_named(part) {
            run();
        }
    }
}
