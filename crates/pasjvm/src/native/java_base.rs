//! The class library of native executables, compiled from its Pascal sources when first needed.

use std::sync::LazyLock;

use pasjvm_java_base::FILES;

use crate::{Error, Jar, MemoryFileSystem, Options, Result, Workspace};

/// The part of Java's class library that native executables have.
pub(super) fn java_base() -> Result<&'static Jar> {
    static JAR: LazyLock<Result<Jar>> = LazyLock::new(compile);
    JAR.as_ref().map_err(|error| Error::Internal(format!("in java.base: {error}")))
}

fn compile() -> Result<Jar> {
    let files = MemoryFileSystem::new();
    for (name, text) in FILES {
        files.write(name, *text);
    }
    let mut options = Options::default();
    options.compiler.java_base = true;
    options.compiler.java_api = false;
    let mut workspace = Workspace::with_file_system(options, files.into());
    let units = FILES.iter().filter(|(name, _)| name.ends_with(".pas"));
    let roots = workspace.open_roots(&units.map(|(name, _)| name.into()).collect::<Vec<_>>())?;
    workspace.freeze().snapshot().link(&roots)
}

#[cfg(test)]
mod tests {
    use pasjvm_classfile::{Access, ClassInfo, ClassPath, Jdk, MemberInfo};

    fn has(jdk: &ClassPath, class: &str, wanted: &MemberInfo) -> bool {
        let class = jdk.class(class).ok().flatten().expect("the JDK has its own supertypes");
        let key = |it: &MemberInfo| {
            (it.name.clone(), it.descriptor.clone(), it.access.contains(Access::STATIC))
        };
        let mut supertypes = class.superclass.iter().chain(&class.interfaces);
        class.methods.iter().any(|method| key(method) == key(wanted))
            || supertypes.any(|supertype| has(jdk, supertype, wanted))
    }

    /// The library's own methods have capitals. Any other that Java lacks could never be called.
    #[test]
    fn the_library_declares_what_java_does_and_needs_no_system_unit() {
        let jdk = ClassPath::new(Some(&Jdk::find(None).expect("tests have a JDK")), []);
        let mut strays = Vec::new();
        for (path, bytes) in super::java_base().expect("it compiles").entries() {
            assert!(path.starts_with("java/") || path.starts_with("pasjvm/"), "{path}");
            let own = ClassInfo::read(bytes).expect("it is a class");
            let Ok(Some(java)) = jdk.class(&own.name) else { continue };
            let is_interface = |class: &ClassInfo| class.access.contains(Access::INTERFACE);
            assert_eq!(is_interface(&own), is_interface(&java), "{path}");
            let methods = own.methods.iter().filter(|it| it.name.starts_with(char::is_lowercase));
            let unknown = methods.filter(|method| !has(&jdk, &own.name, method));
            strays.extend(unknown.map(|it| format!("{}.{}{}", own.name, it.name, it.descriptor)));
        }
        assert!(strays.is_empty(), "{strays:#?}");
    }
}
