//! The programs that are timed, and the files that they read.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

/// The built baselines and the generated inputs, which last as long as this does.
pub struct Programs {
    folder: TempDir,
}

impl Programs {
    /// Compiles the baselines for this very processor, an advantage that `ringnim` does not get.
    pub fn build() -> Result<Programs> {
        let programs = Programs {
            folder: tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?,
        };
        for name in ["race", "proof", "chess-ranked"] {
            let status = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
                .args(["--edition=2021", "-O", "-C", "target-cpu=native", "-o"])
                .arg(programs.baseline(name).get_program())
                .arg(benches().join(format!("solvers/baselines/{name}.rs")))
                .status()
                .context("cannot run rustc")?;
            ensure!(status.success(), "the {name} baseline does not compile");
        }
        Ok(programs)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        fs::write(self.path(name), text)?;
        Ok(self.path(name))
    }

    pub fn baseline(&self, name: &str) -> Command {
        Command::new(
            self.path(name)
                .with_extension(std::env::consts::EXE_EXTENSION),
        )
    }

    pub fn baseline_with(&self, name: &str, argument: &str) -> Command {
        let mut command = self.baseline(name);
        command.arg(argument);
        command
    }
}

pub fn ringnim(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ringnim"));
    command.args(arguments.split(' '));
    command
}

pub fn benches() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benches")
}
