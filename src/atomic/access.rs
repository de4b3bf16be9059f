//! Making a new file as accessible as an old one, on Linux.

use std::collections::BTreeMap;
use std::fs::{File, Metadata};
use std::io;
use std::os::unix::fs::{MetadataExt, fchown};

use rustix::fs::{XattrFlags, fgetxattr, flistxattr, fremovexattr, fsetxattr};

/// Gives a new, empty file the owner, group, mode and extended attributes of an old one. The ACL is such an attribute.
/// Returns whether it can now take the old one's place: all of these are equal, and the old one has no second name.
pub fn copy_access(old: &File, new: &File) -> io::Result<bool> {
    let (wanted, wanted_attributes) = (old.metadata()?, attributes(old)?);
    // A failure shows in the comparison below, and is harmless if there was nothing to change.
    let _ = fchown(new, Some(wanted.uid()), Some(wanted.gid()));
    // An ACL that came from the folder goes before the mode is set, which would bring it into force.
    for name in attributes(new)?.into_keys() {
        if !wanted_attributes.contains_key(&name) {
            let _ = fremovexattr(new, name);
        }
    }
    for (name, value) in &wanted_attributes {
        let _ = fsetxattr(new, &name[..], value, XattrFlags::empty());
    }
    let _ = new.set_permissions(wanted.permissions());
    let access = |file: Metadata| (file.uid(), file.gid(), file.mode(), file.nlink());
    Ok(access(wanted) == access(new.metadata()?) && wanted_attributes == attributes(new)?)
}

fn attributes(file: &File) -> io::Result<BTreeMap<Vec<u8>, Vec<u8>>> {
    /// Linux allows no longer list of names, and no longer value.
    const LONGEST: usize = 64 << 10;
    let (mut names, mut value) = (vec![0; LONGEST], vec![0; LONGEST]);
    let length = match flistxattr(file, &mut names[..]) {
        Err(rustix::io::Errno::NOTSUP) => 0,
        length => length?,
    };
    let names = names[..length].split(|&byte| byte == 0);
    let with_value = |name: &[u8]| {
        let length = fgetxattr(file, name, &mut value[..])?;
        Ok((name.to_vec(), value[..length].to_vec()))
    };
    names
        .filter(|name| !name.is_empty())
        .map(with_value)
        .collect()
}
