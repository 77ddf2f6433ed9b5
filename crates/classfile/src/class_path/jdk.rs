//! Finding the user's JDK without running it.

use std::{
    env,
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
};

/// An installed JDK or Java runtime, of version 9 or later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jdk {
    home: PathBuf,
}

impl Jdk {
    /// The JDK in `home` if that is given, else in `JAVA_HOME`, else that of `java` on `PATH`.
    pub fn find(home: Option<&Path>) -> io::Result<Jdk> {
        let java_home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
        match home.or(java_home.as_deref().map(Path::new)) {
            Some(home) => Jdk::at(home),
            None => Jdk::on_path(&env::var_os("PATH").unwrap_or_default()),
        }
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    pub(super) fn image(&self) -> PathBuf {
        self.home.join("lib").join("modules")
    }

    fn at(home: &Path) -> io::Result<Jdk> {
        let jdk = Jdk { home: home.to_owned() };
        if !jdk.image().is_file() {
            let home = home.display();
            return Err(not_found(format!("{home} is not Java 9 or later: it has no lib/modules")));
        }
        Ok(jdk)
    }

    fn on_path(path: &OsStr) -> io::Result<Jdk> {
        let launcher = format!("java{}", env::consts::EXE_SUFFIX);
        env::split_paths(path)
            .filter_map(|folder| folder.join(&launcher).canonicalize().ok())
            .find_map(|java| Jdk::at(java.parent()?.parent()?).ok())
            .ok_or_else(|| not_found("no JDK found: set JAVA_HOME, or put `java` on PATH".into()))
    }
}

fn not_found(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, message)
}
