//! What an edit to one routine's body costs: `cargo bench --bench edit -- MAIN.pas [EDITS [UNIT]]`.
//!
//! Builds the project, then edits a body in one unit again and again, in memory. That unit is the
//! one of median size unless another is named.

#![allow(clippy::print_stdout)]

use std::{
    env,
    error::Error,
    fs,
    hint::black_box,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use pasjvm::{JavaApi, Options, Workspace};

/// As in the command.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1).filter(|argument| argument != "--bench");
    let example = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/primes.pas");
    let path = arguments.next().map_or_else(example, PathBuf::from);
    let edits: usize = arguments.next().map_or(Ok(100), |count| count.parse())?;

    let start = Instant::now();
    let mut workspace = Workspace::new(Options::default().java_api(JavaApi::OffInPrograms).clone());
    let main = workspace.open_main(path)?;
    black_box(workspace.snapshot().jar(main)?.to_bytes()?);
    println!("cold build: {:.1?}", start.elapsed());

    let unit = arguments.next().map_or_else(|| median_unit(&workspace), |unit| Ok(unit.into()))?;
    let text = fs::read_to_string(&unit)?;
    let (before, after) = split_at_middle_body(&text).ok_or("the unit has no routine")?;
    println!("editing {} ({} lines)", unit.display(), text.lines().count());
    // As an editor does on opening it.
    let file = workspace.open(&unit)?;
    workspace.expect_edits(file);
    black_box(workspace.snapshot().jar(main)?);
    let (mut to_classes, mut to_jar) = (Vec::new(), Vec::new());
    for edit in 1..=edits {
        let start = Instant::now();
        let file = workspace.set_file(&unit, format!("{before} WriteLn({edit});{after}"));
        let snapshot = workspace.snapshot();
        black_box(snapshot.classes(file)?);
        to_classes.push(start.elapsed());
        black_box(snapshot.jar(main)?.to_bytes()?);
        to_jar.push(start.elapsed());
        if edit % edits.div_ceil(5) == 0 {
            println!("after {edit} edits: {}", resident_memory());
        }
    }
    report("edit to the unit's classes", to_classes);
    report("edit to the jar", to_jar);
    Ok(())
}

fn median_unit(workspace: &Workspace) -> Result<PathBuf, Box<dyn Error>> {
    let mut units = Vec::new();
    for path in workspace.files_read() {
        if path.extension().is_none_or(|extension| extension != "inc") {
            units.push((fs::metadata(&path)?.len(), path));
        }
    }
    units.sort();
    Ok(units.swap_remove(units.len() / 2).1)
}

fn split_at_middle_body(text: &str) -> Option<(&str, &str)> {
    let starts: Vec<_> = text.match_indices("\nbegin").map(|(at, word)| at + word.len()).collect();
    Some(text.split_at(*starts.get(starts.len().checked_sub(1)? / 2)?))
}

fn resident_memory() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let size = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    size.map_or("memory unknown on this system".into(), |size| format!("{} resident", size.trim()))
}

fn report(label: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, high] = [50, 95].map(|percent| {
        times.get(times.len() * percent / 100).map_or(0.0, |time| time.as_secs_f64() * 1e3)
    });
    println!("{label}: median {median:.3} ms, 95th percentile {high:.3} ms");
}
