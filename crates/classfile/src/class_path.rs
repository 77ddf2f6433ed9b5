//! Finding Java classes in jars, folders and a JDK.

mod image;
mod jdk;
mod manifest;

use std::{
    fmt, fs,
    io::{self, BufReader, Read, Seek},
    path::{Path, PathBuf},
    sync::{Mutex, OnceLock, PoisonError},
};

use smol_str::SmolStr;
use zip::{ZipArchive, result::ZipError};

use self::image::Image;
pub use self::{jdk::Jdk, manifest::Manifest};
use crate::{ClassInfo, jar::contained};

/// No real class comes near this; a damaged archive may claim any size.
const MAX_CLASS_BYTES: u64 = 64 << 20;

/// Places to look for classes, in order. Each is opened when a search first gets to it.
///
/// ```
/// use pasjvm_classfile::{ClassPath, Jdk};
///
/// let class_path = ClassPath::new(Some(&Jdk::find(None)?), []);
/// let list = class_path.class("java/util/ArrayList")?.expect("the JDK has it");
/// assert!(list.methods.iter().any(|method| method.name == "trimToSize"));
/// assert!(class_path.classes_in("java/util")?.contains(&"Map$Entry".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ClassPath {
    entries: Vec<Entry>,
}

/// The contents of a jar.
pub trait Stream: Read + Seek + Send {}

impl<T: Read + Seek + Send> Stream for T {}

/// A place on the class path, or a class in it, that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassPathError {
    /// The jar, folder or JDK image.
    pub path: PathBuf,
    /// The class being read, if the place itself could be opened.
    pub class: Option<SmolStr>,
    pub reason: String,
}

struct Entry {
    path: PathBuf,
    open: Box<Open>,
    source: OnceLock<Result<Source, ClassPathError>>,
}

enum Source {
    Folder(PathBuf),
    Jar(Jar),
    Image(Image),
}

type Open = dyn Fn(&Path) -> io::Result<Source> + Send + Sync;

type Jar = Mutex<ZipArchive<BufReader<Box<dyn Stream>>>>;

impl ClassPath {
    /// The JDK's classes come first, as they do at run time. Each path is a jar or a folder.
    pub fn new(jdk: Option<&Jdk>, paths: impl IntoIterator<Item = PathBuf>) -> ClassPath {
        ClassPath::opening_with(jdk, paths, open_jar)
    }

    /// Like [`ClassPath::new`], with jars that come from `open`. Folders are always on disk.
    pub fn opening_with(
        jdk: Option<&Jdk>,
        paths: impl IntoIterator<Item = PathBuf>,
        open: impl Fn(&Path) -> io::Result<Box<dyn Stream>> + Clone + Send + Sync + 'static,
    ) -> ClassPath {
        let jdk = jdk.map(|jdk| Entry::new(jdk.image(), Box::new(Source::image)));
        let open = move |path: &Path| Source::jar_or_folder(path, open(path));
        let paths = paths.into_iter().map(|path| Entry::new(path, Box::new(open.clone())));
        ClassPath { entries: jdk.into_iter().chain(paths).collect() }
    }

    /// Reads the first class with this internal name, such as `java/util/Map$Entry`.
    pub fn class(&self, name: &str) -> Result<Option<ClassInfo>, ClassPathError> {
        Ok(self.find(name)?.map(|(class, _)| class))
    }

    /// The class file that [`ClassPath::class`] reads.
    pub fn class_bytes(&self, name: &str) -> Result<Option<Vec<u8>>, ClassPathError> {
        Ok(self.find(name)?.map(|(_, bytes)| bytes))
    }

    fn find(&self, name: &str) -> Result<Option<(ClassInfo, Vec<u8>)>, ClassPathError> {
        if contained(name).is_err() {
            return Ok(None);
        }
        for entry in &self.entries {
            let failed = |error| entry.error(Some(name), &error);
            if let Some(bytes) = entry.source()?.class_bytes(name).map_err(failed)? {
                let class = ClassInfo::read(&bytes).map_err(failed)?;
                // A folder on a file system that ignores case answers to other spellings too.
                if class.name == name {
                    return Ok(Some((class, bytes)));
                }
            }
        }
        Ok(None)
    }

    /// The sorted names, without their package, of the classes in a package such as `java/util`.
    pub fn classes_in(&self, package: &str) -> Result<Vec<SmolStr>, ClassPathError> {
        if !package.is_empty() && contained(package).is_err() {
            return Ok(Vec::new());
        }
        let mut names = self.list(|source| source.classes_in(package))?;
        names.retain(|name| !matches!(name.as_str(), "module-info" | "package-info"));
        Ok(names)
    }

    /// The sorted internal names of the named packages that hold a class.
    pub fn packages(&self) -> Result<Vec<SmolStr>, ClassPathError> {
        let mut names = self.list(Source::packages)?;
        names.retain(|name| !name.is_empty() && !name.starts_with("META-INF/"));
        Ok(names)
    }

    fn list(
        &self,
        names_in: impl Fn(&Source) -> io::Result<Vec<SmolStr>>,
    ) -> Result<Vec<SmolStr>, ClassPathError> {
        let mut names = Vec::new();
        for entry in &self.entries {
            names.extend(names_in(entry.source()?).map_err(|error| entry.error(None, &error))?);
        }
        names.sort_unstable();
        names.dedup();
        Ok(names)
    }
}

impl Entry {
    fn new(path: PathBuf, open: Box<Open>) -> Entry {
        Entry { path, open, source: OnceLock::new() }
    }

    fn source(&self) -> Result<&Source, ClassPathError> {
        let open = || (self.open)(&self.path).map_err(|error| self.error(None, &error));
        self.source.get_or_init(open).as_ref().map_err(Clone::clone)
    }

    fn error(&self, class: Option<&str>, error: &io::Error) -> ClassPathError {
        let (path, class) = (self.path.clone(), class.map(SmolStr::new));
        ClassPathError { path, class, reason: error.to_string() }
    }
}

impl Source {
    fn image(path: &Path) -> io::Result<Source> {
        Image::open(path).map(Source::Image)
    }

    fn jar_or_folder(path: &Path, contents: io::Result<Box<dyn Stream>>) -> io::Result<Source> {
        match contents {
            Ok(jar) => Ok(Source::Jar(Mutex::new(ZipArchive::new(BufReader::new(jar))?))),
            Err(_) if path.is_dir() => Ok(Source::Folder(path.to_owned())),
            Err(error) => Err(error),
        }
    }

    fn class_bytes(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let file_name = format!("{name}.class");
        match self {
            Source::Image(image) => image.class_bytes(name),
            Source::Folder(folder) => {
                if_present(fs::File::open(folder.join(file_name)))?.map(read_entry).transpose()
            }
            Source::Jar(jar) => {
                match jar.lock().unwrap_or_else(PoisonError::into_inner).by_name(&file_name) {
                    Err(ZipError::FileNotFound) => Ok(None),
                    file => read_entry(file?).map(Some),
                }
            }
        }
    }

    fn classes_in(&self, package: &str) -> io::Result<Vec<SmolStr>> {
        let mut names = Vec::new();
        match self {
            Source::Image(image) => names.extend(image.classes_in(package).map(SmolStr::new)),
            Source::Folder(folder) => {
                for file in if_present(fs::read_dir(folder.join(package)))?.into_iter().flatten() {
                    names.extend(file?.file_name().to_str().and_then(class_name).map(SmolStr::new));
                }
            }
            Source::Jar(jar) => each_class(jar, |parent, name| {
                names.extend((parent == package).then(|| SmolStr::new(name)));
            })?,
        }
        Ok(names)
    }

    /// A package may be listed more than once.
    fn packages(&self) -> io::Result<Vec<SmolStr>> {
        let mut names = Vec::new();
        match self {
            Source::Image(image) => names.extend(image.packages().cloned()),
            Source::Folder(folder) => packages_below(folder, "", &mut names)?,
            Source::Jar(jar) => each_class(jar, |package, _| names.push(package.into()))?,
        }
        Ok(names)
    }
}

/// Opens a jar on disk.
pub fn open_jar(path: &Path) -> io::Result<Box<dyn Stream>> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    Ok(Box::new(fs::File::open(path)?))
}

/// Visits the package and the name of each class in a jar.
fn each_class(jar: &Jar, mut visit: impl FnMut(&str, &str)) -> io::Result<()> {
    for path in jar.lock().unwrap_or_else(PoisonError::into_inner).file_names() {
        if let Some((package, name)) = class_name(&path?).map(split_package) {
            visit(package, name);
        }
    }
    Ok(())
}

/// Follows no link to a folder, since that may lead in a circle.
fn packages_below(folder: &Path, package: &str, names: &mut Vec<SmolStr>) -> io::Result<()> {
    for file in fs::read_dir(folder)? {
        let file = file?;
        let Ok(name) = file.file_name().into_string() else { continue };
        if class_name(&name).is_some() {
            names.push(package.into());
        } else if !name.contains('.') && file.file_type()?.is_dir() {
            packages_below(
                &file.path(),
                format!("{package}/{name}").trim_start_matches('/'),
                names,
            )?;
        }
    }
    Ok(())
}

fn class_name(path: &str) -> Option<&str> {
    path.strip_suffix(".class")
}

fn split_package(name: &str) -> (&str, &str) {
    name.rsplit_once('/').unwrap_or(("", name))
}

fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match result {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

fn read_entry(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if reader.take(MAX_CLASS_BYTES).read_to_end(&mut bytes)? as u64 == MAX_CLASS_BYTES {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "it takes 64 MB or more"));
    }
    Ok(bytes)
}

impl fmt::Display for ClassPathError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, reason) = (self.path.display(), &self.reason);
        match &self.class {
            Some(class) => write!(f, "cannot read the class {class} in {path}: {reason}"),
            None => write!(f, "cannot read {path}: {reason}"),
        }
    }
}

impl std::error::Error for ClassPathError {}
