//! The Java classes that Pascal code can name: those of the JDK and of the class path.

use std::path::Path;

use pasjvm_classfile::{ClassPath, Jdk};
use salsa::Durability;

use crate::{Db, File, Target, file::Source, options};

/// The start of the path of each file that [`generated_file`] makes.
pub const JAVA_ROOT: &str = "<java>";

/// Nothing is opened until a class is asked for.
pub struct JavaClasses {
    pub class_path: ClassPath,
    /// Why there is no JDK on the class path, if one was wanted.
    pub missing_jdk: Option<String>,
}

#[salsa::tracked(no_eq)]
pub fn java_classes(db: &dyn Db) -> JavaClasses {
    let options = options(db);
    let wants_jdk = options.target != Target::Android && !options.java_base;
    let jdk = wants_jdk.then(|| Jdk::find(options.jdk.as_deref()));
    let files = db.inputs().file_system.clone();
    JavaClasses {
        class_path: ClassPath::opening_with(
            jdk.as_ref().and_then(|it| it.as_ref().ok()),
            options.class_path.iter().cloned(),
            move |path| files.open_jar(&files.current_directory().join(path)),
        ),
        missing_jdk: jdk.and_then(Result::err).map(|error| error.to_string()),
    }
}

/// A read-only file that shows a Java class as Pascal. It is compiled like the run-time library.
pub fn generated_file(db: &dyn Db, class: &str, text: String) -> File {
    let path = Path::new(JAVA_ROOT).join(format!("{class}.pas"));
    File::builder(path, true, Source::from_bytes(text.into_bytes()))
        .durability(Durability::NEVER_CHANGE)
        .new(db)
}
