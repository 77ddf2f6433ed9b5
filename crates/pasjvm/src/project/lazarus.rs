//! Lazarus projects (`.lpi`) and packages (`.lpk`), in their default build mode.

use std::path::{Path, PathBuf};

use pasjvm_db::settings;
use roxmltree::{Document, Node};

use super::{Target, parent, stem};
use crate::{Error, Options, Result, options::FlagReader};

/// The check boxes of the compiler options: where each is stored, its flag, and its default.
const CHECK_BOXES: &[(&str, &str, bool)] = &[
    ("Parsing/SyntaxOptions/UseAnsiStrings", "-Sh", true),
    ("Parsing/SyntaxOptions/CStyleOperator", "-Sc", true),
    ("Parsing/SyntaxOptions/AllowLabel", "-Sg", true),
    ("Parsing/SyntaxOptions/CStyleMacros", "-Sm", false),
    ("Parsing/SyntaxOptions/IncludeAssertionCode", "-Sa", false),
    ("CodeGeneration/Checks/IOChecks", "-Ci", false),
    ("CodeGeneration/Checks/RangeChecks", "-Cr", false),
    ("CodeGeneration/Checks/OverflowChecks", "-Co", false),
    ("CodeGeneration/VerifyObjMethodCallValidity", "-CR", false),
];

pub(super) fn read(path: &Path, options: &mut Options) -> Result<Target> {
    with_document(path, options, |file, options| {
        file.apply_switches(options)?;
        file.add_search_paths(options)?;
        Ok(Target { name: stem(path), files: file.roots()? })
    })
}

fn with_document<T>(
    path: &Path,
    options: &mut Options,
    visit: impl FnOnce(&LazarusFile<'_>, &mut Options) -> Result<T>,
) -> Result<T> {
    let text = options.read_settings(path)?;
    let document = Document::parse(&text)
        .map_err(|error| Error::setting(error.to_string()).at(path, error.pos().row))?;
    let root = document.root_element();
    let file = match (child(root, "Package"), child(root, "ProjectOptions")) {
        (Some(package), _) => LazarusFile { path, main: package, compiler: package },
        (_, Some(project)) => LazarusFile { path, main: project, compiler: root },
        _ => return Err(Error::setting("this is not a Lazarus project or package").at(path, 1)),
    };
    visit(&file, options)
}

struct LazarusFile<'a> {
    path: &'a Path,
    /// `Package` or `ProjectOptions`.
    main: Node<'a, 'a>,
    /// The parent of `CompilerOptions`.
    compiler: Node<'a, 'a>,
}

impl<'a> LazarusFile<'a> {
    fn option(&self, path: &str) -> Option<Node<'a, 'a>> {
        child(child(self.compiler, "CompilerOptions")?, path)
    }

    fn locate(&self, error: Error, node: Node<'_, '_>) -> Error {
        error.at(self.path, node.document().text_pos_at(node.range().start).row)
    }

    fn apply_switches(&self, options: &mut Options) -> Result<()> {
        let mut reader = FlagReader::new(options, parent(self.path));
        let mut apply = |flag: &str, node: Option<Node<'_, '_>>| {
            reader.apply(flag).map_err(|error| self.locate(error, node.unwrap_or(self.main)))
        };
        let mode = self.option("Parsing/SyntaxOptions/SyntaxMode");
        apply(&format!("-M{}", mode.and_then(value).unwrap_or("objfpc")), mode)?;
        for &(path, flag, default) in CHECK_BOXES {
            if self.option(path).and_then(value).map_or(default, is_true) {
                apply(flag, None)?;
            }
        }
        let custom = self.option("Other/CustomOptions");
        let flags = custom.and_then(value).unwrap_or_default().split_whitespace();
        flags.filter_map(expand_macros).try_for_each(|flag| apply(&flag, custom))
    }

    /// Adds its own search paths, then those of the packages that it names by file.
    fn add_search_paths(&self, options: &mut Options) -> Result<()> {
        options.unit_path(parent(self.path));
        options.compiler.unit_paths.extend(self.paths(self.option("SearchPaths/OtherUnitFiles")));
        options.compiler.include_paths.extend(self.paths(self.option("SearchPaths/IncludeFiles")));
        let required = items(self.main, "RequiredPackages").chain(items(self.main, "RequiredPkgs"));
        for package in required.flat_map(|item| self.paths(child(item, "DefaultFilename"))) {
            let same = |known: &PathBuf| known.canonicalize().ok() == package.canonicalize().ok();
            if package.is_file() && !options.setting_files.iter().any(same) {
                with_document(&package, options, |file, options| file.add_search_paths(options))?;
            }
        }
        Ok(())
    }

    /// The main file of a project, or the units of a package.
    fn roots(&self) -> Result<Vec<PathBuf>> {
        let file = |item| self.paths(child(item, "Filename"));
        let roots: Vec<_> = if self.main.has_tag_name("Package") {
            items(self.main, "Files").filter(|&item| is_package_unit(item)).flat_map(file).collect()
        } else {
            let index = child(self.main, "General/MainUnit").and_then(value).unwrap_or("0");
            let main = index.parse().ok().and_then(|index| items(self.main, "Units").nth(index));
            main.map(file).unwrap_or_default()
        };
        if roots.is_empty() {
            return Err(self.locate(Error::setting("this names no file to compile"), self.main));
        }
        Ok(roots)
    }

    fn paths(&self, list: Option<Node<'_, '_>>) -> Vec<PathBuf> {
        let entries = list.and_then(value).unwrap_or_default().split(';').map(str::trim);
        let entries = entries.filter(|entry| !entry.is_empty()).filter_map(expand_macros);
        entries.map(|entry| settings::join(parent(self.path), &entry)).collect()
    }
}

fn is_package_unit(item: Node<'_, '_>) -> bool {
    child(item, "Type").and_then(value).is_none_or(|kind| kind == "Unit")
        && child(item, "AddToUsesPkgSection").and_then(value).is_none_or(is_true)
}

/// `None` if the text has a macro that only the IDE knows, such as its own directory.
fn expand_macros(mut text: &str) -> Option<String> {
    let mut expanded = String::new();
    while let Some((before, rest)) = text.split_once("$(") {
        let (name, after) = rest.split_once(')')?;
        expanded += before;
        expanded += match name.to_ascii_lowercase().as_str() {
            "projpath" | "projdir" | "pkgdir" => "./",
            "targetos" => "java",
            "targetcpu" => "jvm",
            _ => return None,
        };
        text = after;
    }
    Some(expanded + text)
}

fn child<'a>(node: Node<'a, 'a>, path: &str) -> Option<Node<'a, 'a>> {
    path.split('/').try_fold(node, |node, name| node.children().find(|it| it.has_tag_name(name)))
}

fn items<'a>(node: Node<'a, 'a>, list: &str) -> impl Iterator<Item = Node<'a, 'a>> + use<'a> {
    child(node, list).into_iter().flat_map(|list| list.children()).filter(Node::is_element)
}

fn value<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attribute("Value")
}

fn is_true(value: &str) -> bool {
    value.eq_ignore_ascii_case("true")
}
