//! The JDK's `lib/modules` file ("jimage").
//!
//! It holds a header, two tables with a word for each resource, the resources' attributes, their
//! strings, and then their contents. Words have the byte order of the JDK's machine.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
    sync::{Mutex, PoisonError},
};

use flate2::read::ZlibDecoder;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::{read_entry, split_package};

const MAGIC: u32 = 0xCAFE_DADA;
const MAJOR_VERSION: u32 = 1;
const HEADER_BYTES: u64 = 28;
/// A compressed resource opens with a magic word, two 64-bit sizes, the offsets of its method's
/// name and settings, and a flag.
const COMPRESSION_HEADER_BYTES: usize = 29;
const COMPRESSION_METHOD_WORD: usize = 5;

pub(super) struct Image {
    file: Mutex<File>,
    contents_start: u64,
    strings: Vec<u8>,
    packages: FxHashMap<SmolStr, Vec<Resource>>,
}

/// The attributes of a resource. The parts of its name are offsets into the strings.
#[derive(Default)]
struct Resource {
    parent: u64,
    base: u64,
    extension: u64,
    offset: u64,
    compressed_size: u64,
    size: u64,
}

impl Image {
    pub(super) fn open(path: &Path) -> io::Result<Image> {
        let mut file = File::open(path)?;
        let header = read_bytes(&mut file, HEADER_BYTES)?;
        if word(&header, 0)? != MAGIC || word(&header, 1)? >> 16 != MAJOR_VERSION {
            return Err(damaged());
        }
        let table_bytes = u64::from(word(&header, 4)?) * 4;
        // The first table serves lookups by module and name, and the module is not known here.
        file.seek(SeekFrom::Start(HEADER_BYTES + table_bytes))?;
        let offsets = read_bytes(&mut file, table_bytes)?;
        let attributes = read_bytes(&mut file, word(&header, 5)?.into())?;
        let strings = read_bytes(&mut file, word(&header, 6)?.into())?;

        let mut packages = FxHashMap::<u64, Vec<Resource>>::default();
        for index in 0..offsets.len() / 4 {
            let attributes = attributes.get(word(&offsets, index)? as usize..);
            let resource = attributes.and_then(Resource::decode).ok_or_else(damaged)?;
            if string(&strings, resource.extension) == Some("class") {
                packages.entry(resource.parent).or_default().push(resource);
            }
        }
        let packages = packages
            .into_iter()
            .map(|(name, classes)| Some((string(&strings, name)?.into(), classes)))
            .collect::<Option<_>>()
            .ok_or_else(damaged)?;
        let contents_start = file.stream_position()?;
        Ok(Image { file: Mutex::new(file), contents_start, strings, packages })
    }

    pub(super) fn packages(&self) -> impl Iterator<Item = &SmolStr> {
        self.packages.keys()
    }

    pub(super) fn classes_in(&self, package: &str) -> impl Iterator<Item = &str> {
        self.package(package).iter().filter_map(|class| string(&self.strings, class.base))
    }

    pub(super) fn class_bytes(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let (package, name) = split_package(name);
        let mut classes = self.package(package).iter();
        let class = classes.find(|class| string(&self.strings, class.base) == Some(name));
        class.map(|class| self.contents(class)).transpose()
    }

    fn package(&self, name: &str) -> &[Resource] {
        self.packages.get(name).map_or(&[], Vec::as_slice)
    }

    fn contents(&self, resource: &Resource) -> io::Result<Vec<u8>> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.contents_start.saturating_add(resource.offset)))?;
        if resource.compressed_size == 0 {
            return read_bytes(&mut file, resource.size);
        }
        let packed = read_bytes(&mut file, resource.compressed_size)?;
        let (header, data) =
            packed.split_at_checked(COMPRESSION_HEADER_BYTES).ok_or_else(damaged)?;
        match string(&self.strings, word(header, COMPRESSION_METHOD_WORD)?.into()) {
            Some("zip") => read_entry(ZlibDecoder::new(data)),
            Some(method) => Err(io::Error::other(format!("{method} compression is not supported"))),
            None => Err(damaged()),
        }
    }
}

impl Resource {
    /// An attribute is a byte with its kind and length, then its big-endian value.
    fn decode(mut bytes: &[u8]) -> Option<Resource> {
        let mut resource = Resource::default();
        loop {
            let (head, rest) = bytes.split_first()?;
            let kind = head >> 3;
            if kind == 0 {
                return Some(resource);
            }
            let (value, rest) = rest.split_at_checked(usize::from(head & 7) + 1)?;
            let value = value.iter().fold(0, |value, &byte| value << 8 | u64::from(byte));
            match kind {
                2 => resource.parent = value,
                3 => resource.base = value,
                4 => resource.extension = value,
                5 => resource.offset = value,
                6 => resource.compressed_size = value,
                7 => resource.size = value,
                _ => {}
            }
            bytes = rest;
        }
    }
}

fn string(strings: &[u8], offset: u64) -> Option<&str> {
    let rest = strings.get(usize::try_from(offset).ok()?..)?;
    std::ffi::CStr::from_bytes_until_nul(rest).ok()?.to_str().ok()
}

fn word(bytes: &[u8], index: usize) -> io::Result<u32> {
    bytes.as_chunks().0.get(index).map(|&word| u32::from_ne_bytes(word)).ok_or_else(damaged)
}

fn read_bytes(file: &mut File, len: u64) -> io::Result<Vec<u8>> {
    if len > file.metadata()?.len() {
        return Err(damaged());
    }
    let mut bytes = vec![0; usize::try_from(len).map_err(|_| damaged())?];
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn damaged() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, "it is damaged, or not a Java runtime image")
}
