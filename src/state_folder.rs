//! The private folder for unsaved work, results and backups.

use std::path::{Path, PathBuf};
use std::{fs, io};

use etcetera::BaseStrategy;

/// `XDG_STATE_HOME` counts on every system, because the explorer advises it when the usual folder fails.
pub fn path() -> Option<PathBuf> {
    let asked = std::env::var_os("XDG_STATE_HOME").map(PathBuf::from);
    let home = asked.filter(|home| home.is_absolute()).or_else(|| {
        let folders = etcetera::choose_base_strategy().ok()?;
        Some(folders.state_dir().unwrap_or_else(|| folders.data_dir()))
    });
    Some(home?.join("ringnim"))
}

/// The folders above it are private too, if they have to be created. One that exists keeps its mode.
pub fn create(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// The 64-bit FNV-1a hash, which names things in the folder. Unlike the standard library's, it never changes.
pub fn lasting_hash(bytes: &[u8]) -> u64 {
    const OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    bytes.iter().fold(OFFSET, mix)
}
