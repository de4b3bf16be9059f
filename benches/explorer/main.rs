//! How fast the explorer answers: the release binary in a pseudo-terminal, timed from a key until an emulator shows the
//! frame that it leads to. Prints a Markdown table. The argument `sticks` or `chess` runs only that tab.

#[cfg(unix)]
mod chess;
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
    let is_only = |game: &str| std::env::args().any(|argument| argument == game);
    if !is_only("chess") {
        sticks::run();
    }
    if !is_only("sticks") {
        chess::run();
    }
}
