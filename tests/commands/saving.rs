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
}

impl Home {
    fn new() -> Home {
        let parent = tempfile::tempdir().unwrap();
        let (folder, script) = (parent.path().join("home"), parent.path().join("script.in"));
        let file = folder.join("a.svg");
        // That user may have no way to the folder in which the binary was built.
        let mut copy = Command::new("cp");
        copy.arg(env!("CARGO_BIN_EXE_ringnim")).arg(parent.path());
        assert!(copy.status().unwrap().success());
        fs::create_dir(&folder).unwrap();
        fs::write(&script, CHESS).unwrap();
        fs::write(&file, "old").unwrap();
        for path in [parent.path(), &parent.path().join("ringnim"), &script] {
            set_mode(path, 0o755);
        }
        if is_root() {
            for path in [&folder, &file] {
                chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
            }
        }
        Home {
            _parent: parent,
            folder,
            file,
        }
    }

    fn run(&self, script: &str) -> Run {
        let mut shell = Command::new("sh");
        if is_root() {
            shell.uid(NOBODY).gid(NOBODY);
        }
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
    fs::hard_link(&home.file, home.folder.join("b.svg")).unwrap();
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
    if home.run(&format!("{} true", failing("fsync", "EIO"))).code != 0 {
        return skip("strace is not installed, or may not run");
    }
    let lost = home.run(&format!("{} {EXPORT} a.svg", failing("fsync", "EIO")));
    assert_says(&lost.refusal(), "cannot write a.svg");
    assert_eq!(home.text(), "old");
    for error in ["EINVAL", "ENOSYS", "EOPNOTSUPP", "EPERM"] {
        let plain = failing("fchmod,fchown,fsync,flock,flistxattr,linkat", error);
        home.assert_replaces(&plain);
        home.run(&format!("{plain} {EXPORT} {error}.svg")).success();
    }
}
