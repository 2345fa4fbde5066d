//! `file:` addresses, which file managers give in place of paths.

use percent_encoding::percent_decode;
use std::path::PathBuf;

/// The path that a `file:` address names. Its host, if it has one, is taken to be this machine.
pub fn path_of_address(address: &[u8]) -> Option<PathBuf> {
    let rest = address.strip_prefix(b"file:")?;
    let path = match rest.strip_prefix(b"//") {
        Some(from_host) => &from_host[from_host.iter().position(|&byte| byte == b'/')?..],
        None => rest,
    };
    Some(path_of_bytes(percent_decode(path).collect()))
}

#[cfg(unix)]
fn path_of_bytes(bytes: Vec<u8>) -> PathBuf {
    use std::os::unix::ffi::OsStringExt;
    std::ffi::OsString::from_vec(bytes).into()
}

/// An address has a slash before its drive, as in `file:///C:/games`.
#[cfg(not(unix))]
fn path_of_bytes(bytes: Vec<u8>) -> PathBuf {
    let has_drive = matches!(bytes[..], [b'/', _, b':', ..]);
    String::from_utf8_lossy(&bytes[usize::from(has_drive)..]).into_owned().into()
}
