//! The Boehm collector, for tests that build native executables.

mod debian;

use std::{env, path::Path, process::Command, sync::LazyLock};

/// A value for `CC` that finds the system's collector, or else Debian's package.
pub(crate) static C_COMPILER: LazyLock<String> = LazyLock::new(|| {
    let answer = |question| {
        let output = Command::new("cc").arg(question).output().expect("Rust links with cc");
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    };
    let compiler = env::var("CC").unwrap_or("cc".into());
    if Path::new(&answer("-print-file-name=libgc.a")).is_absolute() {
        return compiler;
    }
    let root = debian::unpacked("libgc-dev", "/usr/include/gc/gc.h");
    format!("{compiler} -I{root}/usr/include -L{root}/usr/lib/{}", answer("-print-multiarch"))
});
