//! `pasjvm run`.

use std::{
    env,
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

use pasjvm::Options;

use crate::{
    arguments::Invocation,
    build::{only_target, open_once},
    failure::Failure,
    reporter::Reporter,
};

pub(crate) fn run(
    invocation: &Invocation,
    arguments: &[OsString],
    reporter: &Reporter,
) -> Result<ExitCode, Failure> {
    let mut options = Options::default();
    let project = invocation.open_project(&mut options)?;
    let target = only_target(&project)?;
    let (workspace, roots) = open_once(options.clone(), &target.files)?;
    let jar = reporter.link(&workspace, &roots)?;
    let main_class = jar.main_class().ok_or_else(|| {
        Failure::usage(format!(
            "`{}` is not a program, so it cannot run",
            target.files[0].display()
        ))
    })?;

    let directory = tempfile::Builder::new().prefix("pasjvm").tempdir().map_err(Failure::usage)?;
    let path = directory.path().join("program.jar");
    jar.write(&path)?;
    let class_path = env::join_paths([&path].into_iter().chain(options.class_path_entries()));
    let java = java(&options);
    let mut command = Command::new(&java);
    command.arg("-cp").arg(class_path.map_err(Failure::usage)?).arg(main_class).args(arguments);
    wait_for(&mut command).map_err(|error| cannot_start(&java, &error))
}

fn java(options: &Options) -> PathBuf {
    let home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    match options.jdk_home().or(home.as_deref()) {
        Some(home) => home.join("bin").join("java"),
        None => PathBuf::from("java"),
    }
}

fn cannot_start(java: &Path, error: &io::Error) -> Failure {
    let java = java.display();
    Failure::usage(match error.kind() {
        io::ErrorKind::NotFound => {
            format!("cannot find `{java}`: install Java 8 or later, or point JAVA_HOME at it")
        }
        _ => format!("cannot start `{java}`: {error}"),
    })
}

/// Runs the program. A signal that ends this process ends the program first, so that neither it
/// nor its jar is left behind.
#[cfg(unix)]
fn wait_for(command: &mut Command) -> io::Result<ExitCode> {
    use std::os::unix::process::ExitStatusExt;

    use signal_hook::{
        consts::{SIGCHLD, SIGINT, SIGTERM},
        iterator::Signals,
    };

    let by_signal = |signal: i32| 128 + signal;
    // Catching SIGHUP as well would defeat `nohup`.
    let mut signals = Signals::new([SIGCHLD, SIGINT, SIGTERM])?;
    let mut child = command.spawn()?;
    let status = loop {
        if let Some(status) = child.try_wait()? {
            break status.code().or(status.signal().map(by_signal)).unwrap_or(1);
        }
        if let Some(signal) = signals.wait().find(|&signal| signal != SIGCHLD) {
            child.kill()?;
            child.wait()?;
            break by_signal(signal);
        }
    };
    Ok(ExitCode::from(status as u8))
}

#[cfg(not(unix))]
fn wait_for(command: &mut Command) -> io::Result<ExitCode> {
    let status = command.status()?.code().unwrap_or(1);
    Ok(ExitCode::from(u8::try_from(status).unwrap_or(u8::MAX)))
}
