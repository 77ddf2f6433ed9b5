//! Lists the Pascal sources for `FILES`, and writes the one that is generated.

mod unicode;

use std::{env, fs, io, path::PathBuf};

const FOLDERS: [&str; 6] = ["concurrent", "io", "lang", "pasjvm", "stream", "util"];

fn main() -> io::Result<()> {
    let out_dir = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    let out_dir = PathBuf::from(out_dir);
    let mut sources = vec![out_dir.join("unicodetables.inc")];
    fs::write(&sources[0], unicode::tables())?;
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        for entry in fs::read_dir(env::current_dir()?.join(folder))? {
            sources.push(entry?.path());
        }
    }
    sources.retain(|path| path.extension().is_some_and(|it| it == "pas" || it == "inc"));
    sources.sort_by(|one, other| one.file_name().cmp(&other.file_name()));
    let entries = sources.iter().map(|path| {
        format!("({:?}, include_str!({path:?})),\n", path.file_name().unwrap_or_default())
    });
    fs::write(out_dir.join("files.rs"), format!("&[\n{}]\n", entries.collect::<String>()))
}
