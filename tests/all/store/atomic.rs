//! Replacing a file whole.

use std::fs;

use tempfile::tempdir;
use warmfront::store::write_atomic;

use super::files;

#[test]
fn a_file_is_made_or_replaced_with_nothing_left_beside_it() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.ron");
    for text in ["a long first text", "short"] {
        write_atomic(&path, text.as_bytes()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        assert_eq!(files(folder.path()), ["a.ron"]);
    }
}

#[test]
fn a_failed_write_leaves_nothing() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("taken")).unwrap();
    for name in ["taken", "missing/a.ron"] {
        assert!(write_atomic(&folder.path().join(name), b"text").is_err());
        assert_eq!(files(folder.path()), ["taken"]);
    }
}

#[cfg(unix)]
#[test]
fn links_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::create_dir(at("deep")).unwrap();
    symlink("deep/middle", at("link")).unwrap();
    symlink("../real", at("deep/middle")).unwrap();
    write_atomic(&at("link"), b"through a link to nothing").unwrap();
    fs::set_permissions(at("real"), PermissionsExt::from_mode(0o640)).unwrap();

    write_atomic(&at("link"), b"again").unwrap();
    assert_eq!(fs::read(at("real")).unwrap(), b"again");
    assert!(at("link").is_symlink() && at("deep/middle").is_symlink());
    let mode = fs::metadata(at("real")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o640);

    symlink("loop", at("loop")).unwrap();
    assert!(write_atomic(&at("loop"), b"never").is_err());
}
