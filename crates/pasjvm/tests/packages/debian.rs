//! Debian packages that a test needs and the system may lack.

use std::{path::Path, process::Command};

/// Unpacks a package under `target`, unless its `file` is there already, and returns that root.
pub(crate) fn unpacked(package: &str, file: &str) -> &'static str {
    const FETCH: &str = r#"mkdir -p lists/partial && o="-o Dir::State::lists=$PWD/lists -o Dir::Cache=$PWD" &&
        apt-get $o update && apt-get $o download "$1" && dpkg-deb -x "$1"_*.deb ."#;
    let root = env!("CARGO_TARGET_TMPDIR");
    if !Path::new(&format!("{root}{file}")).is_file() {
        let status =
            Command::new("sh").args(["-c", FETCH, "sh", package]).current_dir(root).status();
        assert!(status.is_ok_and(|it| it.success()), "apt cannot get {package}; see the README");
    }
    root
}
