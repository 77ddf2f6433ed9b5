//! Finding units, include files and resources, in any letter case.
//!
//! Each search is a query, so that an unrelated file in a directory reruns the search alone.

use std::{
    fmt,
    path::{Component, Path, PathBuf},
};

use smol_str::SmolStr;

use crate::{Db, File, options, rtl};

const UNIT_EXTENSIONS: &[&str] = &[".pp", ".pas", ".p"];
const INCLUDE_EXTENSIONS: &[&str] = &["", ".inc", ".pp", ".pas"];

/// A failed search. It displays as a hint that tells where it looked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct NotFound {
    /// The directories that were searched, in order.
    pub searched: Vec<PathBuf>,
    /// A file of the right name that could not be read, and why.
    pub unreadable: Option<(PathBuf, String)>,
}

impl fmt::Display for NotFound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((path, error)) = &self.unreadable {
            return write!(f, "cannot read `{}`: {error}", path.display());
        }
        if self.searched.is_empty() {
            return f.write_str("looked in the run-time library");
        }
        let places: Vec<_> = self.searched.iter().map(|it| format!("`{}`", it.display())).collect();
        write!(f, "looked in {}", places.join(", "))
    }
}

/// The file being built, if the options name one.
pub fn main_file(db: &dyn Db) -> Option<File> {
    let path = options(db).main_file.as_ref()?;
    Some(db.inputs().file(db, db.inputs().absolute(path)))
}

/// The unit that `uses name` means in `from`.
///
/// It is sought beside the main file, on the unit paths, beside `from`, and in the run-time
/// library; then the same with each `-FN` namespace. The run-time library sees only itself.
pub fn find_unit(db: &dyn Db, from: File, name: &str) -> Result<File, NotFound> {
    unit_lookup(db, from, name.into()).clone()
}

/// The file that `{$I name}` means in `from`: beside `from`, on the include paths, or beside the
/// main file, with `.inc`, `.pp` or `.pas` added if need be.
pub fn find_include(db: &dyn Db, from: File, name: &str) -> Result<File, NotFound> {
    include_lookup(db, from, name.into()).clone()
}

/// The file that `uses X in 'path'` or `{$R path}` means in `from`: beside it or the main file.
pub fn find_file(db: &dyn Db, from: File, path: &str) -> Result<File, NotFound> {
    file_lookup(db, from, path.into()).clone()
}

#[salsa::tracked(returns(ref))]
fn unit_lookup(db: &dyn Db, from: File, name: SmolStr) -> Result<File, NotFound> {
    let options = from.options(db);
    let mut search = Search::new(db, from);
    if options.main_file.is_none() {
        search.add_own_directory();
    }
    search.add_main_directory();
    search.add_paths(&options.unit_paths);
    search.add_own_directory();

    let qualified = options.namespaces.iter().map(|namespace| format!("{namespace}.{name}"));
    for name in [name.to_string()].into_iter().chain(qualified) {
        let found = search.find(&name, UNIT_EXTENSIONS);
        if let Some(file) = found.or_else(|| search.find_in_rtl(&name, UNIT_EXTENSIONS)) {
            return Ok(file);
        }
    }
    // Delphi's name for a unit of the library: `System.SysUtils`.
    let short = name.split_once('.').filter(|(scope, _)| scope.eq_ignore_ascii_case("system"));
    short.and_then(|(_, name)| search.find_in_rtl(name, UNIT_EXTENSIONS)).ok_or(search.failure)
}

#[salsa::tracked(returns(ref))]
fn include_lookup(db: &dyn Db, from: File, name: SmolStr) -> Result<File, NotFound> {
    let mut search = Search::new(db, from);
    search.add_own_directory();
    search.add_paths(&from.options(db).include_paths);
    search.add_main_directory();
    // A bare name is tried in every directory before any extension is.
    let found = INCLUDE_EXTENSIONS.chunks(1).find_map(|extension| search.find(&name, extension));
    found.ok_or(search.failure)
}

#[salsa::tracked(returns(ref))]
fn file_lookup(db: &dyn Db, from: File, path: SmolStr) -> Result<File, NotFound> {
    let mut search = Search::new(db, from);
    search.add_own_directory();
    search.add_main_directory();
    search.find(&path, &["", ".pp", ".pas"]).ok_or(search.failure)
}

struct Search<'db> {
    db: &'db dyn Db,
    from: File,
    /// Holds the directories to search.
    failure: NotFound,
}

impl<'db> Search<'db> {
    fn new(db: &'db dyn Db, from: File) -> Search<'db> {
        Search { db, from, failure: NotFound::default() }
    }

    fn add_own_directory(&mut self) {
        if !self.from.is_rtl(self.db) {
            self.add(self.from.directory(self.db));
        }
    }

    fn add_main_directory(&mut self) {
        let main_file = self.from.options(self.db).main_file.as_deref();
        if let Some(directory) = main_file.and_then(Path::parent) {
            self.add(directory);
        }
    }

    fn add_paths(&mut self, paths: &[PathBuf]) {
        let inputs = self.db.inputs();
        for path in paths {
            match path.parent() {
                Some(parent) if path.ends_with("*") => {
                    for name in inputs.entries(self.db, &inputs.absolute(parent)) {
                        self.add(&parent.join(name));
                    }
                }
                _ => self.add(path),
            }
        }
    }

    fn add(&mut self, directory: &Path) {
        let directory = self.db.inputs().absolute(directory);
        if !self.failure.searched.contains(&directory) {
            self.failure.searched.push(directory);
        }
    }

    fn find(&mut self, name: &str, extensions: &[&str]) -> Option<File> {
        if self.from.is_rtl(self.db) {
            return self.find_in_rtl(name, extensions);
        }
        let name = name.replace('\\', "/");
        for directory in &self.failure.searched {
            for extension in extensions {
                let relative = PathBuf::from(format!("{name}{extension}"));
                let Some(path) = resolve(self.db, directory, &relative) else { continue };
                let file = self.db.inputs().file(self.db, path.clone());
                match file.read_error(self.db) {
                    None => return Some(file),
                    Some(error) => _ = self.failure.unreadable.get_or_insert((path, error.into())),
                }
            }
        }
        None
    }

    fn find_in_rtl(&self, name: &str, extensions: &[&str]) -> Option<File> {
        let find = |extension| rtl::find(self.db, Some(self.from), &format!("{name}{extension}"));
        extensions.iter().find_map(find)
    }
}

/// Follows `relative` from `directory`, matching each part in any letter case.
fn resolve(db: &dyn Db, directory: &Path, relative: &Path) -> Option<PathBuf> {
    let mut path = directory.to_owned();
    for component in relative.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = path.pop(),
            Component::Normal(name) => path.push(db.inputs().entry(db, &path, name)?),
            Component::Prefix(_) | Component::RootDir => path.push(component),
        }
    }
    Some(path)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{CompilerOptions, Database, MemoryFileSystem, system_unit};

    fn project(paths: &[&str]) -> (Arc<MemoryFileSystem>, Database, File) {
        let files = Arc::new(MemoryFileSystem::new());
        paths.iter().for_each(|path| files.write(path, ""));
        let options = CompilerOptions {
            main_file: Some("app/main.pas".into()),
            unit_paths: vec!["lib/*".into()],
            namespaces: vec!["Acme".into()],
            ..CompilerOptions::default()
        };
        let db = Database::new(files.clone(), options);
        let main = main_file(&db).unwrap();
        (files, db, main)
    }

    #[test]
    fn finds_units_in_any_case_on_paths_and_in_namespaces() {
        let (_, db, main) = project(&["app/SHAPES.PAS", "lib/a/shapes.pp", "lib/b/acme.io.p"]);
        let io = find_unit(&db, main, "IO").unwrap();
        assert_eq!(io.path(&db), Path::new("/lib/b/acme.io.p"));
        assert_eq!(find_unit(&db, io, "Shapes").unwrap().path(&db), Path::new("/app/SHAPES.PAS"));
    }

    #[test]
    fn finds_includes_with_backslashes_and_no_extension() {
        let (_, db, main) = project(&["Inc/defs.inc"]);
        let found = find_include(&db, main, r"..\inc\DEFS").unwrap();
        assert_eq!(found.path(&db), Path::new("/Inc/defs.inc"));
    }

    #[test]
    fn notices_a_unit_that_appears_and_vanishes() {
        let (files, mut db, main) = project(&[]);
        assert_eq!(find_unit(&db, main, "u").unwrap_err().to_string(), "looked in `/app`");
        files.write("app/main.jar", "");
        assert!(!db.refresh_all(), "no search asked for this name");
        files.write("lib/new/u.pas", "");
        assert!(db.refresh(Path::new("lib/new/u.pas")));
        assert!(find_unit(&db, main, "u").is_ok());
        files.remove("lib/new/u.pas");
        assert!(db.refresh_all());
        assert!(find_unit(&db, main, "u").is_err());
    }

    #[test]
    fn the_run_time_library_sees_only_itself() {
        let (_, db, main) = project(&["app/mine.pas"]);
        assert_eq!(find_unit(&db, main, "SYSTEM"), Ok(system_unit(&db)));
        assert!(find_unit(&db, system_unit(&db), "mine").is_err());
    }
}
