//! Lists the Pascal sources for `FILES`.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut sources = Vec::new();
    collect_sources(Path::new("."), "", &mut sources)?;
    sources.sort();

    let entry = |path: &String| {
        format!(
            "({path:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),\n"
        )
    };
    let table = format!("&[\n{}]\n", sources.iter().map(entry).collect::<String>());
    let out_dir = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    println!("cargo::rerun-if-changed=.");
    fs::write(Path::new(&out_dir).join("files.rs"), table)
}

fn collect_sources(folder: &Path, prefix: &str, sources: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
        // That folder is a crate of its own.
        if entry.file_type()?.is_dir() && path != "java-base" {
            collect_sources(&entry.path(), &format!("{path}/"), sources)?;
        } else if path.ends_with(".pas") || path.ends_with(".inc") {
            sources.push(path);
        }
    }
    Ok(())
}
