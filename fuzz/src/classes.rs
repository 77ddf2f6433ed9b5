//! The reader of class files and jars.

use std::{io::Cursor, slice};

use pasjvm::Error;
use pasjvm_classfile::{ClassInfo, ClassPath, disassemble, write_jar};

use crate::{Sandbox, check, sandbox};

const JAR: &str = "/library.jar";

/// Any bytes are read as a jar and as a class file, or refused. A class that is read can be shown
/// as Pascal, and used.
pub fn classes(sandbox: &mut Sandbox, input: &[u8]) {
    read_jar(input.to_vec());
    _ = disassemble(input);
    let Ok(class) = ClassInfo::read(input) else { return };
    let Ok(jar) = write_jar(None, [(format!("{}.class", class.name), input)]) else { return };
    sandbox.files.write(JAR, jar);
    // A class path is opened anew only when the options change.
    sandbox.workspace.set_options(sandbox::options()).unwrap();
    sandbox.workspace.set_options(sandbox::options().class_path(JAR).clone()).unwrap();

    let dotted = class.name.replace('/', ".");
    let imported = sandbox.workspace.snapshot().import_java("Main", slice::from_ref(&dotted));
    match imported {
        Ok(unit) => check(sandbox, unit.as_bytes()),
        Err(error) => assert!(matches!(error, Error::Setting { .. }), "{error}"),
    }
    let (package, name) = dotted.rsplit_once('.').unwrap_or_default();
    let members = class.fields.iter().chain(&class.methods).filter(|it| !it.name.starts_with('<'));
    let uses: String = members.map(|member| format!("It.&{};", member.name)).collect();
    let program = format!(
        "{{$mode delphi}} uses {package}; type Heir = class({name}) end; var It: {name};
         begin It := Heir.Create; {uses} end."
    );
    check(sandbox, program.as_bytes());
}

fn read_jar(jar: Vec<u8>) {
    let class_path = ClassPath::opening_with(None, [JAR.into()], move |_| {
        Ok(Box::new(Cursor::new(jar.clone())))
    });
    for package in class_path.packages().unwrap_or_default() {
        for name in class_path.classes_in(&package).unwrap() {
            let name = format!("{package}/{name}");
            assert!(class_path.class(&name).ok().flatten().is_none_or(|it| it.name == name));
        }
    }
}
