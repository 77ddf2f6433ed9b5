//! Native executables, which need no JVM. `docs/native.md` gives their subset of Java.
//!
//! ```no_run
//! let mut workspace = pasjvm::Workspace::new(pasjvm::Options::default());
//! let file = workspace.set_file("hello.pas", "begin WriteLn('Hello') end.");
//! pasjvm::native::Executable::new(workspace.snapshot().jar(file)?)?.write("hello")?;
//! # Ok::<(), pasjvm::Error>(())
//! ```

mod java_base;

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
};

use pasjvm_classfile::{ClassPath, Manifest};
pub use pasjvm_native::{Caller, Error, Progress, Unavailable};
use pasjvm_native::{Input, Redirect, Toolchain, Translation};
use rustc_hash::FxHashMap;

use self::java_base::java_base;
use crate::{Jar, Result, output};

/// A native program has a deep stack from the start, so it needs no thread for one.
const DEEP_STACK: Redirect<'_> = Redirect {
    from: ("org/freepascal/rtl/System", "RunOnDeepStack"),
    to: ("pasjvm/Support", "runProgram"),
};

/// A program, and how to make an executable of it.
#[derive(Clone, Debug)]
pub struct Executable {
    jar: Option<Jar>,
    /// With `.` between its parts.
    main_class: String,
    class_path: Vec<PathBuf>,
    c_compiler: Option<OsString>,
    c_file: Option<PathBuf>,
    optimize: bool,
}

impl Executable {
    /// The program in a jar that pasjvm has just built.
    pub fn new(jar: Jar) -> Result<Executable> {
        let main_class = jar.main_class().map(str::to_owned);
        let main_class = main_class
            .ok_or_else(|| crate::Error::setting("only a program can be an executable"))?;
        Ok(Executable { jar: Some(jar), ..Executable::starting_at(main_class) })
    }

    /// The program that `java -jar` would run, from whatever compiler.
    pub fn open(jar: impl AsRef<Path>) -> Result<Executable> {
        let jar = jar.as_ref();
        let manifest = Manifest::read(jar).map_err(|error| crate::Error::read(jar, error))?;
        let main_class = manifest.main_class.ok_or_else(|| {
            crate::Error::setting(format!("the manifest of `{}` has no Main-Class", jar.display()))
        })?;
        let mut executable = Executable::starting_at(main_class);
        executable.class_path([jar]).class_path(manifest.class_path);
        Ok(executable)
    }

    fn starting_at(main_class: String) -> Executable {
        Executable {
            jar: None,
            main_class,
            class_path: Vec::new(),
            c_compiler: env::var_os("CC"),
            c_file: None,
            optimize: true,
        }
    }

    /// Adds jars, or directories of classes, that the program uses.
    pub fn class_path(
        &mut self,
        entries: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> &mut Executable {
        self.class_path.extend(entries.into_iter().map(|entry| entry.as_ref().to_owned()));
        self
    }

    /// Sets the C compiler, with any arguments after spaces. The default is `$CC`, or else `cc`.
    pub fn c_compiler(&mut self, command: impl Into<OsString>) -> &mut Executable {
        self.c_compiler = Some(command.into());
        self
    }

    /// Keeps the C source in this file. It is written before the C compiler is looked for.
    pub fn emit_c(&mut self, path: impl AsRef<Path>) -> &mut Executable {
        self.c_file = Some(path.as_ref().to_owned());
        self
    }

    /// Whether the C compiler optimises, which takes most of a build's time. It does by default.
    pub fn optimize(&mut self, optimize: bool) -> &mut Executable {
        self.optimize = optimize;
        self
    }

    /// Builds the executable. If that fails, a previous file at `path` stays whole.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<()> {
        self.write_with_progress(path, |_| {})
    }

    /// Like [`Executable::write`], and tells `progress` how far it has got.
    pub fn write_with_progress(
        &self,
        path: impl AsRef<Path>,
        mut progress: impl FnMut(Progress),
    ) -> Result<()> {
        let translation = self.translate(&mut progress)?;
        if let Some(c_file) = &self.c_file {
            output::write(c_file, translation.c_source().as_bytes())?;
        }
        let toolchain = Toolchain::new(self.c_compiler.clone()).optimize(self.optimize);
        output::make(path.as_ref(), |file| {
            toolchain.build(&translation, file, &mut progress).map_err(crate::Error::Native)
        })
    }

    fn translate(&self, progress: &mut dyn FnMut(Progress)) -> Result<Translation> {
        // As on the JVM, nothing hides a class of java.base.
        let own = self.jar.iter().flat_map(Jar::entries);
        let entries: FxHashMap<_, _> = own.chain(java_base()?.entries()).collect();
        let class_path =
            ClassPath::new(None, self.class_path.iter().map(|it| Path::new(".").join(it)));
        let mut find_class = |name: &str| match entries.get(&*format!("{name}.class")) {
            Some(bytes) => Ok(Some(bytes.to_vec())),
            None => class_path.class_bytes(name).map_err(|error| error.to_string()),
        };
        let main_class = &self.main_class.replace('.', "/");
        let input = Input { main_class, find_class: &mut find_class, redirects: &[DEEP_STACK] };
        pasjvm_native::translate(input, progress).map_err(crate::Error::Native)
    }
}
