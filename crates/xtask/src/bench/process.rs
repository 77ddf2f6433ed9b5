//! Running a command, and what that costs.

use std::{
    ffi::OsStr,
    fs::File,
    io::{Read, Seek},
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use wait4::Wait4;

use crate::Result;

/// Seconds and bytes, with those of child processes.
#[derive(Clone, Copy)]
pub(super) struct Cost {
    pub(super) wall: f64,
    pub(super) cpu: f64,
    pub(super) memory: f64,
}

impl Cost {
    const ENDLESS: Cost = Cost { wall: f64::INFINITY, cpu: f64::INFINITY, memory: f64::INFINITY };

    fn least(self, other: Cost) -> Cost {
        Cost {
            wall: self.wall.min(other.wall),
            cpu: self.cpu.min(other.cpu),
            memory: self.memory.min(other.memory),
        }
    }
}

pub(super) struct Finished {
    pub(super) cost: Cost,
    pub(super) output: String,
}

pub(super) fn command(program: impl AsRef<OsStr>, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder);
    command
}

/// From now on a command that runs away is killed, and so fails its group.
#[cfg(target_os = "linux")]
pub(super) fn limit_cpu_time() -> Result<()> {
    const SECONDS: u64 = 600;
    let (soft, hard) = rlimit::Resource::CPU.get()?;
    Ok(rlimit::Resource::CPU.set(soft.min(SECONDS), hard)?)
}

/// Runs a command that must succeed.
pub(super) fn run(command: &mut Command) -> Result<Finished> {
    // Files, since a pipe that nobody reads would fill.
    let (output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(errors.try_clone()?);
    let start = Instant::now();
    let child = command.spawn().map_err(|error| format!("cannot run {command:?}: {error}"))?;
    let ended = child.wait4()?;
    let wall = start.elapsed().as_secs_f64();
    let output = text(output)?;
    if !ended.status.success() {
        return Err(
            format!("{command:?} failed ({}):\n{output}{}", ended.status, text(errors)?).into()
        );
    }
    let cpu = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
    Ok(Finished { cost: Cost { wall, cpu, memory: ended.rusage.maxrss as f64 }, output })
}

/// Runs a command that must succeed and print `expected`.
pub(super) fn check(command: &mut Command, expected: &str) -> Result<Cost> {
    let Finished { cost, output } = run(command)?;
    if output != expected {
        return Err(format!("{command:?} printed {output:?} in place of {expected:?}").into());
    }
    Ok(cost)
}

/// The least cost of each contender, over rounds in which they take turns.
pub(super) fn in_turns<const N: usize>(
    rounds: u32,
    contenders: [&dyn Fn() -> Result<Cost>; N],
) -> Result<[Cost; N]> {
    let mut least = [Cost::ENDLESS; N];
    for _ in 0..rounds {
        for (least, contender) in least.iter_mut().zip(contenders) {
            *least = least.least(contender()?);
        }
    }
    Ok(least)
}

fn text(mut file: File) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
