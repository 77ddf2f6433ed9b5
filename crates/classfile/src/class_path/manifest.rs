//! What `java -jar` reads in a jar's manifest.

use std::{
    fs,
    io::{self, BufReader},
    path::{Path, PathBuf},
};

use zip::{ZipArchive, result::ZipError};

use super::read_entry;

/// How to start a jar. One without a manifest has the default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    /// With `.` between its parts.
    pub main_class: Option<String>,
    /// Further jars and folders. As on the JVM, those that do not exist are left out.
    pub class_path: Vec<PathBuf>,
}

impl Manifest {
    pub fn read(jar: &Path) -> io::Result<Manifest> {
        let mut archive = ZipArchive::new(BufReader::new(fs::File::open(jar)?))?;
        let bytes = match archive.by_name("META-INF/MANIFEST.MF") {
            Err(ZipError::FileNotFound) => return Ok(Manifest::default()),
            file => read_entry(file?)?,
        };
        let section = main_section(&bytes);
        let attribute = |name: &str| {
            let mut pairs = section.lines().filter_map(|line| line.split_once(':'));
            pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
        };
        let folder = jar.parent().unwrap_or(jar);
        let entries = attribute("Class-Path").unwrap_or_default().split_whitespace();
        let entries = entries.map(|url| folder.join(url.replace("%20", " ")));
        Ok(Manifest {
            main_class: attribute("Main-Class").map(str::to_owned),
            class_path: entries.filter(|path| path.exists()).collect(),
        })
    }
}

/// The lines before the first blank one, unwrapped. A line may be wrapped inside a character.
fn main_section(manifest: &[u8]) -> String {
    let lines = manifest.split(|&byte| byte == b'\n');
    let lines = lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line));
    let parts = lines.take_while(|line| !line.is_empty()).flat_map(|line| match line {
        [b' ', rest @ ..] => [&b""[..], rest],
        _ => [&b"\n"[..], line],
    });
    String::from_utf8_lossy(&parts.collect::<Vec<_>>().concat()).into_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn lines_are_unwrapped_up_to_the_first_blank_one() {
        let manifest = b"Main-Class: caf\xc3\r\n \xa9.App\r\nA: b\r\n\r\nName: other\r\n";
        assert_eq!(super::main_section(manifest), "\nMain-Class: café.App\nA: b");
    }
}
