//! Reproducible jars: equal entries give equal bytes.

use std::io::{self, Cursor, Write};

use zip::{CompressionMethod, DateTime, System, ZipWriter, write::SimpleFileOptions};

const MANIFEST: &str = "META-INF/MANIFEST.MF";
const MANIFEST_LINE_BYTES: usize = 72;
/// Estimates, so that the jar is not copied as it grows.
const MANIFEST_BYTES: usize = 1024;
const HEADER_BYTES: usize = 80;

/// Writes a jar of `entries` (path, contents), in the order given, after a manifest.
///
/// `main_class` is an internal name. Entries are stored, since deflating would take longer than
/// the rest of writing a class. A path that could land outside the folder where the jar is
/// unpacked is an error.
pub fn write_jar<'a, P: AsRef<str>>(
    main_class: Option<&str>,
    entries: impl IntoIterator<Item = (P, &'a [u8])>,
) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Stored)
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    let entries: Vec<_> = entries.into_iter().collect();
    let size =
        |(path, contents): &(P, &[u8])| HEADER_BYTES + 2 * path.as_ref().len() + contents.len();
    let room = MANIFEST_BYTES + entries.iter().map(size).sum::<usize>();
    let mut jar = ZipWriter::new(Cursor::new(Vec::with_capacity(room)));
    jar.start_file(MANIFEST, options)?;
    jar.write_all(manifest(main_class)?.as_bytes())?;
    for (path, contents) in entries {
        jar.start_file(contained(path.as_ref())?, options)?;
        jar.write_all(contents)?;
    }
    Ok(jar.finish()?.into_inner())
}

/// Accepts a relative path that stays below the folder it starts from, on any system.
pub(crate) fn contained(path: &str) -> io::Result<&str> {
    let escapes = path.contains(|c: char| c.is_control() || matches!(c, '\\' | ':'))
        || path.split('/').any(|part| matches!(part, "" | "." | ".."));
    if escapes {
        let message = format!("{path:?} cannot name a class or resource");
        return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
    }
    Ok(path)
}

fn manifest(main_class: Option<&str>) -> io::Result<String> {
    let mut text = String::from("Manifest-Version: 1.0\r\n");
    if let Some(class) = main_class {
        let mut line_start = text.len();
        for c in format!("Main-Class: {}", contained(class)?.replace('/', ".")).chars() {
            if text.len() - line_start + c.len_utf8() > MANIFEST_LINE_BYTES {
                text.push_str("\r\n");
                line_start = text.len();
                text.push(' ');
            }
            text.push(c);
        }
        text.push_str("\r\n");
    }
    text.push_str("\r\n");
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_manifest_lines_continue() {
        let text = manifest(Some(&format!("a/{}", "é".repeat(80)))).unwrap();
        assert!(text.lines().all(|line| line.len() <= MANIFEST_LINE_BYTES));
        assert!(
            text.replace("\r\n ", "").contains(&format!("Main-Class: a.{}\r\n", "é".repeat(80)))
        );
    }

    #[test]
    fn names_cannot_break_out() {
        for path in ["../a", "/a", "a/../../b", "a\\b", "c:a", "a\nb"] {
            assert!(write_jar(None, [(path, &[][..])]).is_err(), "{path:?}");
        }
        assert!(manifest(Some("a\r\nClass-Path")).is_err());
    }

    #[test]
    fn entries_carry_no_clock_time() {
        let jar = write_jar(None, [("a/B.class", &b"bytes"[..])]).unwrap();
        let mut archive = zip::ZipArchive::new(Cursor::new(jar)).unwrap();
        let entry = archive.by_name("a/B.class").unwrap();
        assert_eq!(entry.last_modified().unwrap().year(), 1980);
    }
}
