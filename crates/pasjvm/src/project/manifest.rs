//! `pasjvm.toml`.

use std::{ops::Range, path::Path};

use pasjvm_db::{LineIndex, TextSize, settings};
use serde::Deserialize;
use toml::Spanned;

use super::{Target, parent};
use crate::{Error, JavaApi, Options, Result, options::FlagReader};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Manifest {
    main: Vec<Spanned<String>>,
    mode: Option<Spanned<String>>,
    unit_paths: Vec<String>,
    include_paths: Vec<String>,
    class_path: Vec<String>,
    defines: Vec<Spanned<String>>,
    flags: Vec<Spanned<String>>,
    java_api: bool,
    strict_java: bool,
}

pub(super) fn read(path: &Path, options: &mut Options) -> Result<Vec<Target>> {
    let text = options.read_settings(path)?;
    let locate = |error: Error, span: Range<usize>| {
        error.at(path, LineIndex::new(&text).line(TextSize::new(span.start as u32)))
    };
    let manifest: Manifest = toml::from_str(&text).map_err(|error| {
        locate(Error::setting(error.message()), error.span().unwrap_or_default())
    })?;

    let directory = parent(path);
    let join = |relative: &String| settings::join(directory, relative);
    options.compiler.unit_paths.extend(manifest.unit_paths.iter().map(join));
    options.compiler.include_paths.extend(manifest.include_paths.iter().map(join));
    options.compiler.class_path.extend(manifest.class_path.iter().map(join));
    options.compiler.strict_java |= manifest.strict_java;
    if manifest.java_api {
        options.java_api(JavaApi::On);
    }

    let mut reader = FlagReader::new(options, directory);
    let flags =
        [("-M", manifest.mode.as_slice()), ("-d", &manifest.defines), ("", &manifest.flags)];
    for (prefix, values) in flags {
        for value in values {
            let applied = reader.apply(&format!("{prefix}{}", value.get_ref()));
            applied.map_err(|error| locate(error, value.span()))?;
        }
    }

    let mut targets: Vec<Target> = Vec::new();
    for main in &manifest.main {
        let target = Target::of_file(&join(main.get_ref()));
        if targets.iter().any(|other| other.name.eq_ignore_ascii_case(&target.name)) {
            let message = format!("two main files would both be built as `{}.jar`", target.name);
            return Err(locate(Error::setting(message), main.span()));
        }
        targets.push(target);
    }
    Ok(targets)
}
