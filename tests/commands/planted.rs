//! Compiles `tests/programs/planted.rs`, the solutions with a bug of one's choice.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use crate::run::Run;

/// The path of the compiled program.
pub static PLANTED: LazyLock<String> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    // Another run of the tests may be using the program, so it is built elsewhere and then moved into place.
    let scratch = tempfile::tempdir_in(folder).unwrap();
    let name = format!("planted{}", std::env::consts::EXE_SUFFIX);
    let compiled = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args([
            "--edition=2024",
            "-Copt-level=1",
            "tests/programs/planted.rs",
            "--out-dir",
        ])
        .arg(scratch.path())
        .output()
        .unwrap();
    assert!(compiled.status.success(), "{}", Run::from(compiled).err);
    std::fs::rename(scratch.path().join(&name), folder.join(&name)).unwrap();
    folder.join(name).to_str().unwrap().to_owned()
});

/// What the solution with this bug prints for an input.
pub fn answer(game: &str, bug: &str, input: &str) -> String {
    let mut command = Command::new(&*PLANTED);
    command
        .args([game, bug])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    Run::from(child.wait_with_output().unwrap()).success()
}
