//! Replacing a file leaves who may open it as it was, and works wherever the file can be written.
#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustix::fs::{XattrFlags, getxattr, setxattr};
use tempfile::TempDir;

use crate::run::{CHESS, Run, assert_says};

const NOBODY: u32 = 65534;
const ACL: &str = "system.posix_acl_access";
const FOLDERS_ACL: &str = "system.posix_acl_default";
const EXPORT: &str = "../ringnim export ../script.in --force -o";

/// A folder with `a.svg` in it, which belong to an ordinary user even if the tests run as root.
struct Home {
    _parent: TempDir,
    folder: PathBuf,
    file: PathBuf,
    /// The user's `XDG_STATE_HOME`.
    state: PathBuf,
}

impl Home {
    fn new() -> Home {
        let parent = tempfile::tempdir().unwrap();
        let (folder, script) = (parent.path().join("home"), parent.path().join("script.in"));
        let (file, state) = (folder.join("a.svg"), parent.path().join("state"));
        // That user may have no way to the folder in which the binary was built.
        let mut copy = Command::new("cp");
        copy.arg(env!("CARGO_BIN_EXE_ringnim")).arg(parent.path());
        assert!(copy.status().unwrap().success());
        fs::create_dir(&folder).unwrap();
        fs::create_dir(&state).unwrap();
        fs::write(&script, CHESS).unwrap();
        fs::write(&file, "old").unwrap();
        for path in [parent.path(), &parent.path().join("ringnim"), &script] {
            set_mode(path, 0o755);
        }
        if is_root() {
            for path in [&folder, &file, &state] {
                chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
            }
        }
        Home {
            _parent: parent,
            folder,
            file,
            state,
        }
    }

    fn run(&self, script: &str) -> Run {
        let mut shell = Command::new("sh");
        if is_root() {
            shell.uid(NOBODY).gid(NOBODY);
        }
        shell.env("XDG_STATE_HOME", &self.state);
        shell.args(["-c", script]).current_dir(&self.folder);
        shell.output().unwrap().into()
    }

    /// Owner, group, mode and ACL.
    fn access(&self) -> (u32, u32, u32, Vec<u8>) {
        let (file, mut acl) = (fs::metadata(&self.file).unwrap(), [0; 256]);
        let length = getxattr(&self.file, ACL, &mut acl[..]).unwrap_or(0);
        (file.uid(), file.gid(), file.mode(), acl[..length].to_vec())
    }

    /// Replaces the file by a command that starts with `wrapper`, and checks that nothing but its text changes.
    #[track_caller]
    fn assert_replaces(&self, wrapper: &str) {
        let names = || fs::read_dir(&self.folder).unwrap().count();
        let before = (self.access(), names());
        self.run(&format!("{wrapper} {EXPORT} a.svg")).success();
        assert!(self.text().trim_end().ends_with("</svg>"));
        assert_eq!((self.access(), names()), before);
        assert!(self.backups().is_empty());
    }

    /// Those beside the file, and those in the state folder.
    fn backups(&self) -> Vec<PathBuf> {
        let folders = [self.folder.clone(), self.state.join("ringnim")];
        let entries = folders.iter().flat_map(fs::read_dir).flatten();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths
            .filter(|path| path.to_string_lossy().contains(".ringnim-backup"))
            .collect()
    }

    /// Gives the file a second name, so that it has to be overwritten.
    fn link(&self) {
        fs::hard_link(&self.file, self.folder.join("b.svg")).unwrap();
    }

    /// Exports over the file, while `strace` tampers with a system call as `injection` says.
    fn export_with(&self, injection: &str) -> Run {
        // The shell stays, to turn a signal into an exit code.
        self.run(&format!(
            "strace -o /dev/null -e inject={injection} {EXPORT} a.svg; exit $?"
        ))
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.file).unwrap()
    }
}

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// Written directly, because the test harness hides what a passing test prints.
fn skip(why: &str) {
    let _ = writeln!(std::io::stderr(), "skipped: {why}");
}

/// Lets the owner and one other user write, and nobody else do anything. Returns whether the file system can.
fn share_with_one_user(path: &Path, attribute: &str) -> bool {
    const VERSION: u32 = 2;
    const READ_WRITE: u16 = 6;
    let [owner, user, group, mask, others]: [u16; 5] = [1, 2, 4, 16, 32];
    let mut acl = VERSION.to_le_bytes().to_vec();
    for (tag, rights) in [
        (owner, READ_WRITE),
        (user, READ_WRITE),
        (group, 0),
        (mask, READ_WRITE),
        (others, 0),
    ] {
        acl.extend([tag, rights].into_iter().flat_map(u16::to_le_bytes));
        acl.extend(1234u32.to_le_bytes());
    }
    setxattr(path, attribute, &acl, XattrFlags::empty()).is_ok()
}

#[test]
fn an_ordinary_file_is_replaced_in_one_step() {
    let home = Home::new();
    set_mode(&home.file, 0o640);
    let reader = fs::File::open(&home.file).unwrap();
    home.assert_replaces("");
    assert_eq!(std::io::read_to_string(reader).unwrap(), "old");
}

#[test]
fn a_file_keeps_its_acl_and_gains_none_from_its_folder() {
    let (with_own, in_shared_folder) = (Home::new(), Home::new());
    if !share_with_one_user(&with_own.file, ACL) {
        return skip("this file system has no ACLs");
    }
    with_own.assert_replaces("");
    assert!(share_with_one_user(&in_shared_folder.folder, FOLDERS_ACL));
    in_shared_folder.assert_replaces("");
}

#[test]
fn a_file_keeps_an_owner_and_a_group_that_its_writer_cannot_give() {
    if !is_root() {
        return skip("only root can make such a file");
    }
    for (owner, group) in [(NOBODY, 4321), (1234, NOBODY)] {
        let home = Home::new();
        chown(&home.file, Some(owner), Some(group)).unwrap();
        set_mode(&home.file, 0o660);
        home.assert_replaces("");
    }
}

#[test]
fn a_file_with_two_names_stays_one_file() {
    let home = Home::new();
    home.link();
    home.assert_replaces("");
    assert_eq!(
        fs::read_to_string(home.folder.join("b.svg")).unwrap(),
        home.text()
    );
}

#[test]
fn a_file_in_a_read_only_folder_is_written_whole_or_not_at_all() {
    let home = Home::new();
    set_mode(&home.folder, 0o555);
    for old in ["old".to_owned(), "a long old text ".repeat(10_000)] {
        fs::write(&home.file, &old).unwrap();
        home.run(&format!("ulimit -f 1; {EXPORT} a.svg")).refusal();
        assert_eq!(home.text(), old);
        home.assert_replaces("");
    }
    set_mode(&home.folder, 0o755);
}

#[test]
fn an_error_names_the_users_file_and_no_temporary_one() {
    let home = Home::new();
    for (setup, name) in [
        ("ulimit -f 1", "a.svg"),
        ("ulimit -f 1", "new.svg"),
        ("true", "absent/a.svg"),
        ("mkdir -m 555 closed", "closed/a.svg"),
    ] {
        let message = home.run(&format!("{setup}; {EXPORT} {name}")).refusal();
        assert_says(&message, &format!("cannot write {name}: "));
        assert!(!message.contains(".tmp"), "{message}");
    }
}

#[test]
fn a_file_system_may_lack_any_call_but_writing_and_only_lost_data_fails_a_save() {
    let home = Home::new();
    let failing =
        |calls: &str, error: &str| format!("strace -o /dev/null -e inject={calls}:error={error}");
    let lost = home.run(&format!("{} {EXPORT} a.svg", failing("fsync", "EIO")));
    assert_says(&lost.refusal(), "cannot write a.svg");
    assert_eq!(home.text(), "old");
    for error in ["EINVAL", "ENOSYS", "EOPNOTSUPP", "EPERM"] {
        let plain = failing("fchmod,fchown,fsync,flock,flistxattr,linkat", error);
        home.assert_replaces(&plain);
        home.run(&format!("{plain} {EXPORT} {error}.svg")).success();
    }
}

#[test]
fn a_file_with_attributes_is_replaced_in_one_step_and_keeps_them() {
    const ORIGIN: &str = "user.xdg.origin.url";
    let home = Home::new();
    let has_origin = setxattr(&home.file, ORIGIN, b"a download", XattrFlags::empty()).is_ok();
    if !has_origin || !share_with_one_user(&home.file, ACL) {
        return skip("this file system has no attributes or no ACLs");
    }
    let (reader, mut origin) = (fs::File::open(&home.file).unwrap(), [0; 10]);
    home.assert_replaces("");
    assert_eq!(std::io::read_to_string(reader).unwrap(), "old");
    getxattr(&home.file, ORIGIN, &mut origin[..]).unwrap();
    assert_eq!(&origin, b"a download");
}

/// Kills a save before each system call in turn that changes a file. Returns the backups of the files that it tore.
fn kill_at_each_step(home: &Home) -> Vec<PathBuf> {
    const KILLED: i32 = 128 + 9;
    // A question mark lets `strace` pass over a call that this machine does not have.
    const CALLS: &str = "openat fchown fsetxattr fchmod write ftruncate fsync ?rename ?renameat renameat2 ?unlink unlinkat";
    let old = "a long old text ".repeat(10_000);
    home.assert_replaces("");
    let (new, access, mut of_torn_files) = (home.text(), home.access(), Vec::new());
    for call in CALLS.split(' ') {
        for number in 1.. {
            fs::write(&home.file, &old).unwrap();
            let run = home.export_with(&format!("{call}:signal=KILL:when={number}"));
            if run.code != KILLED {
                run.success();
                break;
            }
            assert_eq!(home.access(), access);
            let backups = home.backups();
            for backup in &backups {
                assert!(
                    fs::read_to_string(backup).unwrap() == old,
                    "{call} {number}"
                );
                assert_eq!(fs::metadata(backup).unwrap().mode() & 0o777, 0o600);
            }
            if home.text() != old && home.text() != new {
                let backup = backups.first().expect("a torn file has a backup");
                assert_says(
                    &home.run("../ringnim solve a.svg").err,
                    backup.to_str().unwrap(),
                );
                of_torn_files.push(backup.clone());
            }
        }
        assert!(home.text() == new && home.backups().is_empty(), "{call}");
    }
    of_torn_files
}

#[test]
fn a_kill_at_any_step_tears_no_file_that_can_be_renamed() {
    let home = Home::new();
    share_with_one_user(&home.file, ACL);
    assert!(kill_at_each_step(&home).is_empty());
}

#[test]
fn a_kill_at_any_step_of_overwriting_leaves_a_private_backup_beside_the_file() {
    let home = Home::new();
    home.link();
    let beside = home
        .folder
        .canonicalize()
        .unwrap()
        .join("a.svg.ringnim-backup");
    assert_eq!(kill_at_each_step(&home), [beside]);
}

#[test]
fn a_kill_at_any_step_in_a_read_only_folder_leaves_the_backup_in_the_state_folder() {
    let home = Home::new();
    set_mode(&home.folder, 0o555);
    let backups = kill_at_each_step(&home);
    assert!(backups.len() == 1 && backups[0].starts_with(&home.state));
    set_mode(&home.folder, 0o755);
}

#[test]
fn a_second_kill_does_not_replace_the_backup_by_the_torn_text() {
    let (home, old) = (Home::new(), "a long old text ".repeat(10_000));
    home.link();
    fs::write(&home.file, &old).unwrap();
    for _ in 0..2 {
        home.export_with("ftruncate:signal=KILL");
    }
    assert!(home.text() != old && home.backups().len() == 2);
    assert!(fs::read_to_string(home.folder.join("a.svg.ringnim-backup")).unwrap() == old);
    home.run(&format!("{EXPORT} a.svg")).success();
    assert!(home.backups().is_empty());
}

#[test]
fn a_failed_overwrite_puts_the_old_text_back_or_else_names_its_backup() {
    let home = Home::new();
    home.link();
    // The first two syncs are those of the backup and of its folder.
    home.export_with("fsync:error=ENOSPC:when=3").refusal();
    assert!(home.text() == "old" && home.backups().is_empty());
    let message = home.export_with("fsync:error=ENOSPC:when=3+").refusal();
    assert_says(&message, "a.svg.ringnim-backup");
    assert_eq!(fs::read_to_string(&home.backups()[0]).unwrap(), "old");
}

#[test]
fn a_file_is_not_overwritten_without_a_backup() {
    let home = Home::new();
    for folder in [&home.folder, &home.state] {
        set_mode(folder, 0o555);
    }
    assert_says(&home.run(&format!("{EXPORT} a.svg")).refusal(), "backup");
    assert_eq!(home.text(), "old");
    set_mode(&home.folder, 0o755);
}
