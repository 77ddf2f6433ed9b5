//! What an edit to one routine's body costs: `cargo bench --bench edit -- MAIN.pas [EDITS]`.
//!
//! Builds the project, then edits a body in its unit of median size again and again, in memory.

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

    let (unit, text) = median_unit(&workspace)?;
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

fn median_unit(workspace: &Workspace) -> Result<(PathBuf, String), Box<dyn Error>> {
    let mut units = Vec::new();
    for path in workspace.files_read() {
        if path.extension().is_none_or(|extension| extension != "inc") {
            let text = fs::read_to_string(&path)?;
            units.push((path, text));
        }
    }
    units.sort_by_key(|(_, text)| text.len());
    Ok(units.swap_remove(units.len() / 2))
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
    let percentile =
        |percent: usize| times.get(times.len() * percent / 100).copied().unwrap_or_default();
    println!("{label}: median {:.2?}, 95th percentile {:.2?}", percentile(50), percentile(95));
}
