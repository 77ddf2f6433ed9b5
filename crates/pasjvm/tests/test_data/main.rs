//! Runs each program under `test_data/` as a test. Its README describes them.

#[cfg(feature = "native")]
mod native;

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Command, ExitCode, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use libtest_mimic::{Arguments, Failed, Trial};
use pasjvm::{Diagnostic, Error, Jar, JavaApi, MessageFormat, Options, Severity, Workspace};

const TIME_LIMIT: Duration = Duration::from_secs(60);

fn main() -> Result<ExitCode, std::io::Error> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../test_data").canonicalize()?;
    let mut paths = Vec::new();
    collect(&root, &mut paths)?;
    paths.sort();
    let mut trials = Vec::new();
    for path in paths {
        let name = path.strip_prefix(&root).unwrap_or(&path).display().to_string();
        #[cfg(feature = "native")]
        trials.extend(native::trial(&name, &path));
        if name.ends_with(".pas") {
            trials.push(Trial::test(name, move || test(&path)));
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn collect(directory: &Path, paths: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(directory)? {
        let path = entry?.path();
        if path.is_dir() {
            collect(&path, paths)?;
        } else if path.extension().is_some_and(|it| it == "pas" || it == "java") {
            paths.push(path);
        }
    }
    Ok(())
}

/// The value of a comment such as `// exit: 1`.
fn setting<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    Some(line.strip_prefix(name)?.trim())
}

fn test(path: &Path) -> Result<(), Failed> {
    let (jar, has_marks) = compile(path)?;
    match (jar, path.with_extension("out").exists()) {
        (Some(jar), true) => run_on_jvm(&jar, path),
        (None, true) => Err("a program with errors cannot have an .out file".into()),
        (_, false) if !has_marks => Err("no .out file and no expected diagnostic".into()),
        (_, false) => Ok(()),
    }
}

/// The jar, unless there are errors, and whether any diagnostic was expected.
fn compile(path: &Path) -> Result<(Option<Jar>, bool), Failed> {
    let text = read(path)?;
    let flags = text.lines().next().and_then(|line| setting(line, "// flags:")).unwrap_or_default();
    let mut options = Options::default();
    options.java_api(JavaApi::OffInPrograms).flags(flags.split_whitespace())?;
    let mut workspace = Workspace::new(options);
    let file = workspace.open_main(path)?;
    let workspace = workspace.freeze();
    let (jar, diagnostics) = match workspace.snapshot().jar(file) {
        Ok(jar) => (Some(jar.clone()), jar.diagnostics().to_vec()),
        Err(Error::Source(diagnostics)) => (None, diagnostics),
        Err(error) => return Err(error.into()),
    };

    let mut expected = Vec::new();
    let is_text = |path: &Path| path.is_file() && path.extension().is_none_or(|it| it != "res");
    for source in workspace.files_read().iter().filter(|path| is_text(path)) {
        expected.extend(marks(source)?);
    }
    compare_diagnostics(&expected, &diagnostics)?;
    Ok((jar, !expected.is_empty()))
}

/// A diagnostic, as far as a comment describes it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Mark {
    file: String,
    line: u32,
    severity: Severity,
    code: String,
}

fn marks(path: &Path) -> Result<Vec<Mark>, Failed> {
    let mut marks = Vec::new();
    for (text, line) in read(path)?.lines().zip(1..) {
        for severity in [Severity::Error, Severity::Warning, Severity::Note] {
            let Some((_, rest)) = text.split_once(&format!("// {severity}:")) else { continue };
            for code in rest.split("//").next().unwrap_or(rest).split(',') {
                marks.push(Mark {
                    file: file_name(path),
                    line,
                    severity,
                    code: code.trim().into(),
                });
            }
        }
    }
    Ok(marks)
}

fn compare_diagnostics(expected: &[Mark], diagnostics: &[Diagnostic]) -> Result<(), Failed> {
    let is_checked = |found: &&Diagnostic| {
        found.is_error() || expected.iter().any(|mark| mark.severity == found.severity)
    };
    let mut missing = expected.to_vec();
    let mut report = String::new();
    for found in diagnostics.iter().filter(is_checked) {
        let mark = Mark {
            file: file_name(&found.location.path),
            line: found.location.start.line,
            severity: found.severity,
            code: found.code.into(),
        };
        match missing.iter().position(|expected| *expected == mark) {
            Some(index) => _ = missing.remove(index),
            None => report += &format!("unexpected {}", found.render(MessageFormat::Human)),
        }
    }
    for Mark { file, line, severity, code } in missing {
        report += &format!("missing {severity}[{code}] at {file}:{line}\n");
    }
    if report.is_empty() { Ok(()) } else { Err(report.into()) }
}

fn run_on_jvm(jar: &Jar, source: &Path) -> Result<(), Failed> {
    let scratch = tempfile::tempdir()?;
    let path = scratch.path().join("test.jar");
    jar.write(&path)?;
    let flags = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-jar"];
    run(Command::new("java").args(flags).arg(path), source)
}

/// Runs the program that was built from `source`.
fn run(command: &mut Command, source: &Path) -> Result<(), Failed> {
    let text = read(source)?;
    let expected_status = text.lines().find_map(|line| setting(line, "// exit:"));
    let expected_status: i32 = expected_status.map_or(Ok(0), str::parse)?;
    let scratch = tempfile::tempdir()?;
    let [stdout, stderr, work] = ["stdout", "stderr", "work"].map(|name| scratch.path().join(name));
    fs::create_dir(&work)?;
    let status = wait(
        command
            .current_dir(work)
            .envs([("LC_ALL", "C.UTF-8"), ("TZ", "UTC")])
            .stdin(File::open(source.with_extension("in")).map_or(Stdio::null(), Stdio::from))
            .stdout(File::create(&stdout)?)
            .stderr(File::create(&stderr)?),
    )?;

    let (expected, actual) = (fs::read(source.with_extension("out"))?, fs::read(stdout)?);
    let mut report = first_difference(&expected, &actual).unwrap_or_default();
    if status.code() != Some(expected_status) {
        report += &format!("expected exit status {expected_status}, got {status}\n");
    }
    if report.is_empty() { Ok(()) } else { Err((report + &read(&stderr)?).into()) }
}

fn wait(command: &mut Command) -> Result<ExitStatus, Failed> {
    let mut child =
        command.spawn().map_err(|error| format!("cannot start {command:?}: {error}"))?;
    let deadline = Instant::now() + TIME_LIMIT;
    while Instant::now() < deadline {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        thread::sleep(Duration::from_millis(5));
    }
    child.kill()?;
    child.wait()?;
    Err(format!("still running after {TIME_LIMIT:?}").into())
}

fn first_difference(expected: &[u8], actual: &[u8]) -> Option<String> {
    let lines = |text: &[u8]| -> Vec<_> {
        let lines = text.split_inclusive(|&byte| byte == b'\n');
        lines.map(|line| line.escape_ascii().to_string()).chain(["(the end)".into()]).collect()
    };
    let mut pairs = lines(expected).into_iter().zip(lines(actual)).zip(1..);
    let ((expected, actual), line) = pairs.find(|((expected, actual), _)| expected != actual)?;
    Some(format!("output differs on line {line}\nexpected: {expected}\n     got: {actual}\n"))
}

fn read(path: &Path) -> Result<String, Failed> {
    Ok(pasjvm_db::settings::read_text(path)?)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
