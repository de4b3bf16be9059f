//! How fast the explorer answers: the release binary in a pseudo-terminal, timed from a key's first byte until an
//! emulator shows the frame that it leads to. Prints a Markdown table.

#[cfg(unix)]
#[path = "../tests/terminal/pty.rs"]
#[allow(dead_code, reason = "shared with the tests of the binary")]
mod pty;

#[cfg(not(unix))]
fn main() {
    eprintln!("This benchmark needs a Unix pseudo-terminal.");
}

#[cfg(unix)]
fn main() {
    bench::run();
}

#[cfg(unix)]
mod bench {
    use std::path::Path;
    use std::process::Command;
    use std::time::{Duration, Instant};

    use super::pty::Pty;

    const BINARY: &str = env!("CARGO_BIN_EXE_ringnim");
    const RIGHT: &str = "\x1b[C";
    const LEFT: &str = "\x1b[D";
    const QUIT: &str = "\x03";

    pub fn run() {
        let home = tempfile::tempdir().unwrap();
        let home = home.path();
        println!("| Action | Median | Worst | Goal |\n|---|---:|---:|---:|");
        sticks(home);
        slowest_solve(home);
        long_script(home);
        large_board(home);
    }

    fn open(home: &Path, file: &str) -> Pty {
        Pty::shell(
            Path::new(BINARY),
            home,
            &format!("exec \"$RINGNIM\" '{file}'"),
        )
    }

    fn generate(home: &Path, arguments: &str) {
        let output = Command::new(BINARY)
            .args(["random", "--seed", "1"])
            .args(arguments.split(' '))
            .output()
            .unwrap();
        std::fs::write(home.join("random.in"), output.stdout).unwrap();
    }

    fn timed(work: impl FnOnce()) -> Duration {
        let start = Instant::now();
        work();
        start.elapsed()
    }

    fn settle(pty: &mut Pty) {
        while pty.read(Duration::from_millis(20)) {}
    }

    /// Sends keys in turn. Each is timed until the screen has changed and the frame's last bytes, which hide or show
    /// the cursor, have come.
    fn cycle(pty: &mut Pty, keys: &[&str], rounds: usize) -> Vec<Duration> {
        let press = |key: &&str| {
            settle(pty);
            let start = Instant::now();
            let (seen, mut last) = (pty.send(key).output.len(), start);
            while !pty.output[seen..]
                .windows(5)
                .any(|bytes| bytes == b"\x1b[?25")
            {
                assert!(pty.read(Duration::from_secs(60)), "no frame after {key:?}");
                last = Instant::now();
            }
            last - start
        };
        keys.iter()
            .cycle()
            .take(keys.len() * rounds)
            .map(press)
            .collect()
    }

    fn report(action: &str, goal: u32, mut times: Vec<Duration>) {
        times.sort();
        let [median, worst] =
            [times.len() / 2, times.len() - 1].map(|index| times[index].as_secs_f64() * 1000.0);
        println!("| {action} | {median:.1} ms | {worst:.1} ms | {goal} ms |");
    }

    fn sticks(home: &Path) {
        for name in ["sample-1", "many-1000"] {
            let mut pty = open(
                home,
                &format!("{}/benches/puzzles/{name}.in", env!("CARGO_MANIFEST_DIR")),
            );
            pty.wait_for("moves win");
            for (columns, rows) in [(80, 24), (160, 48)] {
                settle(pty.resize(columns, rows));
                report(
                    &format!("{name}, {columns}×{rows}: step"),
                    16,
                    cycle(&mut pty, &[RIGHT, RIGHT, LEFT, LEFT], 15),
                );
                report(
                    &format!("{name}, {columns}×{rows}: choose a move"),
                    16,
                    cycle(&mut pty, &[".", "j", ",", "k"], 15),
                );
                pty.send("r");
            }
            pty.send(QUIT).exit_code();
        }
    }

    fn slowest_solve(home: &Path) {
        generate(home, "sticks --patterns 10000 --min-size 4");
        let (mut keys, mut quits) = (Vec::new(), Vec::new());
        for _ in 0..5 {
            let mut pty = open(home, "random.in");
            pty.wait_for("solving");
            for (key, shown) in [("\t", "[Chess]"), ("\t", "[Sticks]")].repeat(5) {
                keys.push(timed(|| {
                    assert!(pty.send(key).wait_for(shown).output.len() > 1)
                }));
            }
            assert!(pty.screen().contains("solving"), "the solve ended too soon");
            quits.push(timed(|| assert_eq!(pty.send("q").exit_code(), 0)));
        }
        report("10,000 patterns, while solving: a key", 100, keys);
        report("10,000 patterns, while solving: quit", 100, quits);

        let mut pty = Pty::shell(
            Path::new(BINARY),
            home,
            "trap '' HUP; \"$RINGNIM\" random.in",
        );
        pty.wait_for("solving");
        let closed = timed(|| drop(pty.hang_up("\t").wait()));
        report(
            "10,000 patterns, while solving: the terminal closes",
            1000,
            vec![closed],
        );
    }

    fn long_script(home: &Path) {
        generate(
            home,
            "chess --cells 1000000000 --pieces 100000 --operations 100000",
        );
        let (mut opens, mut jumps) = (Vec::new(), Vec::new());
        for _ in 0..5 {
            let start = Instant::now();
            let mut pty = open(home, "random.in");
            pty.wait_for("operation 0/100000");
            opens.push(start.elapsed());
            jumps.extend(cycle(&mut pty, &["\x1b[F", "\x1b[H"], 1));
            pty.send(QUIT).exit_code();
        }
        report("M = Q = 10⁵: open, from starting the process", 500, opens);
        report("M = Q = 10⁵: jump between start and end", 200, jumps);
    }

    fn large_board(home: &Path) {
        generate(
            home,
            "chess --cells 1000000000 --pieces 1000000 --operations 10",
        );
        let mut pty = open(home, "random.in");
        pty.wait_for("operation 0/10");
        report(
            "10⁶ pieces: step or scroll",
            16,
            cycle(&mut pty, &[RIGHT, "\x1b[6~", LEFT], 20),
        );
        let typed = "+500000000 1\r-500000000\r";
        let keys: Vec<&str> = typed.split_inclusive(|_| true).collect();
        report(
            "10⁶ pieces: type and apply operations",
            16,
            cycle(&mut pty, &keys, 3),
        );
        pty.send("play\r").wait_for("You are");
        report(
            "10⁶ pieces: choose and play slides",
            16,
            cycle(&mut pty, &["\x1b[B", LEFT, "\r"], 20),
        );
        pty.send(QUIT).exit_code();
    }
}
