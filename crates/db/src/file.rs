//! A file's text, and how it was saved.

use std::{
    borrow::Cow,
    fmt, io,
    path::{Path, PathBuf},
};

use encoding_rs::{UTF_8, UTF_16LE, mem};

use crate::{CompilerOptions, Db, options};

/// A source file or resource. There is one for each path.
#[salsa::input]
pub struct File {
    /// Absolute, except that files of the run-time library start with `<rtl>`.
    #[returns(deref)]
    pub path: PathBuf,
    /// Whether it is part of the embedded run-time library.
    #[returns(copy)]
    pub is_rtl: bool,
    #[returns(ref)]
    pub(crate) source: Source,
}

impl File {
    /// The text, without a byte order mark.
    pub fn text(self, db: &dyn Db) -> &str {
        &self.source(db).text
    }

    /// How the text was saved.
    pub fn encoding(self, db: &dyn Db) -> Encoding {
        self.source(db).encoding
    }

    /// The bytes of the file, exactly.
    pub fn bytes(self, db: &dyn Db) -> Vec<u8> {
        self.encoding(db).encode(self.text(db))
    }

    /// Why the file could not be read, if so. Its text is then empty.
    pub fn read_error(self, db: &dyn Db) -> Option<&str> {
        self.source(db).error.as_deref()
    }

    /// Why the file has no text that could be Pascal, if so.
    pub fn text_error(self, db: &dyn Db) -> Option<&str> {
        self.source(db).text_error()
    }

    /// The last part of the path.
    pub fn name(self, db: &dyn Db) -> Cow<'_, str> {
        self.path(db).file_name().unwrap_or_default().to_string_lossy()
    }

    /// The options to compile it with. The user's do not reach the run-time library.
    pub fn options(self, db: &dyn Db) -> &CompilerOptions {
        if self.is_rtl(db) { &db.inputs().rtl_options } else { options(db) }
    }

    pub(crate) fn directory(self, db: &dyn Db) -> &Path {
        let path = self.path(db);
        path.parent().unwrap_or(path)
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "File({})", salsa::plumbing::AsId::as_id(self).index())
    }
}

/// How the bytes of a file became its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Encoding {
    /// UTF-8 with no byte order mark, which declares no code page.
    Utf8,
    /// UTF-8 after a byte order mark.
    Utf8Bom,
    /// Little-endian UTF-16 after a byte order mark.
    Utf16Le,
    /// Big-endian UTF-16 after a byte order mark.
    Utf16Be,
    /// Anything else. Each byte is held as the character of that number, so that none is lost.
    Latin1,
    /// The same after the byte order mark of UTF-8, for a file in which some bytes are not UTF-8.
    Latin1Bom,
}

impl Encoding {
    /// Whether the file starts with a byte order mark, which means `{$codepage utf8}`.
    pub fn has_bom(self) -> bool {
        !matches!(self, Encoding::Utf8 | Encoding::Latin1)
    }

    /// The bytes that an 8-bit literal holds, given its part of the file's text.
    pub fn literal_bytes(self, text: &str) -> Cow<'_, [u8]> {
        match self {
            Encoding::Latin1 | Encoding::Latin1Bom => mem::encode_latin1_lossy(text),
            _ => Cow::Borrowed(text.as_bytes()),
        }
    }

    /// The bytes of a file that holds `text`.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let utf16 = || [0xFEFF].into_iter().chain(text.encode_utf16());
        match self {
            Encoding::Utf8 | Encoding::Latin1 => self.literal_bytes(text).into_owned(),
            Encoding::Utf8Bom | Encoding::Latin1Bom => {
                ["\u{FEFF}".as_bytes(), &self.literal_bytes(text)].concat()
            }
            Encoding::Utf16Le => utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// The outcome of reading a file.
#[derive(Clone, PartialEq, Eq)]
pub struct Source {
    text: Cow<'static, str>,
    encoding: Encoding,
    error: Option<String>,
}

impl Source {
    pub(crate) fn embedded(text: &'static str) -> Source {
        Source::new(text, Encoding::Utf8)
    }

    pub(crate) fn decode(bytes: io::Result<Vec<u8>>) -> Source {
        match bytes {
            Ok(bytes) => Source::from_bytes(bytes),
            Err(error) => Source { error: Some(error.to_string()), ..Source::embedded("") },
        }
    }

    /// Why it cannot be a source or a file of settings, although it may be a resource.
    pub(crate) fn text_error(&self) -> Option<&str> {
        self.error.as_deref().or_else(|| match self.text.as_bytes() {
            [0, ..] | [_, 0, ..] => {
                Some("it is binary, UTF-32, or UTF-16 without a byte order mark; save it as UTF-8")
            }
            _ if self.text.starts_with("ÿþ") || self.text.starts_with("þÿ") => {
                Some("it has the byte order mark of UTF-16, but is not valid UTF-16")
            }
            _ => None,
        })
    }

    pub(crate) fn into_text(self) -> String {
        self.text.into_owned()
    }

    fn new(text: impl Into<Cow<'static, str>>, encoding: Encoding) -> Source {
        Source { text: text.into(), encoding, error: None }
    }

    fn latin1(bytes: &[u8]) -> Source {
        Source::new(mem::decode_latin1(bytes).into_owned(), Encoding::Latin1)
    }

    pub(crate) fn from_bytes(bytes: Vec<u8>) -> Source {
        let Some((marked, mark_length)) = encoding_rs::Encoding::for_bom(&bytes) else {
            return match String::from_utf8(bytes) {
                Ok(text) => Source::new(text, Encoding::Utf8),
                Err(error) => Source::latin1(error.as_bytes()),
            };
        };
        let encoding = match marked {
            _ if marked == UTF_8 => Encoding::Utf8Bom,
            _ if marked == UTF_16LE => Encoding::Utf16Le,
            _ => Encoding::Utf16Be,
        };
        match marked.decode_without_bom_handling_and_without_replacement(&bytes[mark_length..]) {
            Some(text) => Source::new(text.into_owned(), encoding),
            None if marked == UTF_8 => {
                Source { encoding: Encoding::Latin1Bom, ..Source::latin1(&bytes[mark_length..]) }
            }
            None => Source::latin1(&bytes),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decodes_without_losing_a_byte() {
        let cases: [(&[u8], _); 6] = [
            (b"\xC3\xA9", Encoding::Utf8),
            (b"\xEF\xBB\xBF\xC3\xA9", Encoding::Utf8Bom),
            (b"\xFF\xFE\xE9\0", Encoding::Utf16Le),
            (b"\xFE\xFF\0\xE9", Encoding::Utf16Be),
            (b"\xE9", Encoding::Latin1),
            (b"\xEF\xBB\xBF\xE9", Encoding::Latin1Bom),
        ];
        for (bytes, encoding) in cases {
            let source = Source::from_bytes(bytes.to_vec());
            assert_eq!((&*source.text, source.encoding), ("é", encoding));
            assert_eq!(encoding.encode(&source.text), bytes);
        }
    }
}
