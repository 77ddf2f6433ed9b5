//! A Pascal program, and the ways to build and run it.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

use super::{
    Bench,
    process::{self, Cost, command},
    stem, workload,
};
use crate::Result;

/// The fastest build that fpc has: no optimisation and no linking.
pub(super) const FASTEST_FPC: [&str; 2] = ["-O-", "-Cn"];

pub(super) struct Project<'a> {
    bench: &'a Bench,
    pub(super) main: PathBuf,
    /// For both compilers.
    pub(super) flags: Vec<String>,
    /// Takes all that is built, and generated sources.
    scratch: TempDir,
}

impl<'a> Project<'a> {
    pub(super) fn new(bench: &'a Bench, main: PathBuf) -> Result<Self> {
        Ok(Project { bench, main, flags: Vec::new(), scratch: TempDir::new()? })
    }

    /// `style` is one of those of `bench/projects`.
    pub(super) fn generate(bench: &'a Bench, style: &str, lines: u32) -> Result<Self> {
        let mut project = Project::new(bench, PathBuf::new())?;
        let sources = project.folder().join("sources");
        let mut generator = command("python3", project.folder());
        generator.arg("-B").arg(workload("projects")).args([style, &lines.to_string()]);
        process::run(generator.arg(&sources))?;
        project.main = sources.join("main.pas");
        Ok(project)
    }

    pub(super) fn folder(&self) -> &Path {
        self.scratch.path()
    }

    /// The files beside the main one, smallest first.
    pub(super) fn sources(&self) -> Result<Vec<PathBuf>> {
        let mut sources = Vec::new();
        for entry in fs::read_dir(self.main.with_file_name(""))? {
            let entry = entry?;
            sources.push((entry.metadata()?.len(), entry.path()));
        }
        sources.sort();
        Ok(sources.into_iter().map(|(_, path)| path).collect())
    }

    pub(super) fn build_jar(&self) -> Result<Cost> {
        let mut build = command(&self.bench.compiler, self.folder());
        build.arg("build").args(&self.flags).arg(&self.main).arg("-o").arg(self.jar());
        Ok(process::run(&mut build)?.cost)
    }

    pub(super) fn build_with_fpc(&self, flags: &[&str]) -> Result<Cost> {
        if self.fpc_folder().exists() {
            fs::remove_dir_all(self.fpc_folder())?;
        }
        fs::create_dir(self.fpc_folder())?;
        self.rebuild_with_fpc(flags)
    }

    /// Keeps the units of the last build that are still good.
    pub(super) fn rebuild_with_fpc(&self, flags: &[&str]) -> Result<Cost> {
        let mut build = command("fpc", &self.fpc_folder());
        build.args(flags).args(&self.flags).arg("-FE.").arg(&self.main);
        Ok(process::run(&mut build)?.cost)
    }

    /// Cold builds by pasjvm and by fpc. The jar is checked.
    pub(super) fn time_builds(&self, rounds: u32, fpc_flags: &[&str]) -> Result<[Cost; 2]> {
        let by_fpc = || self.build_with_fpc(fpc_flags);
        let costs = process::in_turns(rounds, [&|| self.build_jar(), &by_fpc])?;
        self.check_jar()?;
        Ok(costs)
    }

    /// The jar must print what the native program prints.
    pub(super) fn check_jar(&self) -> Result<()> {
        self.build_with_fpc(&["-O-"])?;
        process::check(&mut self.on_jvm(), &process::run(&mut self.natively())?.output)?;
        Ok(())
    }

    pub(super) fn jar(&self) -> PathBuf {
        self.folder().join(stem(&self.main) + ".jar")
    }

    pub(super) fn on_jvm(&self) -> Command {
        let mut java = command("java", self.folder());
        java.arg("-jar").arg(self.jar());
        java
    }

    /// Runs what fpc built.
    pub(super) fn natively(&self) -> Command {
        command(self.fpc_folder().join(stem(&self.main)), self.folder())
    }

    /// The twin of `name.pas` is `Name.java`.
    pub(super) fn build_twin(&self) -> Result<()> {
        let source = self.main.with_file_name(self.twin_class() + ".java");
        process::run(command("javac", self.folder()).args(["-d", "twin"]).arg(source))?;
        Ok(())
    }

    pub(super) fn build_twin_jar(&self) -> Result<PathBuf> {
        self.build_twin()?;
        let mut pack = command("jar", self.folder());
        process::run(pack.args(["cfe", "twin.jar", &self.twin_class(), "-C", "twin", "."]))?;
        Ok(self.folder().join("twin.jar"))
    }

    pub(super) fn twin(&self) -> Command {
        let mut java = command("java", self.folder());
        java.args(["-cp", "twin", &self.twin_class()]);
        java
    }

    fn twin_class(&self) -> String {
        let mut name = stem(&self.main);
        name[..1].make_ascii_uppercase();
        name
    }

    fn fpc_folder(&self) -> PathBuf {
        self.folder().join("fpc")
    }
}
