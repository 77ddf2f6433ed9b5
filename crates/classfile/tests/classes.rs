//! Writes classes, then runs them or reads them back.
#![cfg(test)]

use std::{fs, process::Command};

use pasjvm_classfile::{opcode::*, *};

/// Names classes by themselves, and members as (class, name, descriptor).
struct ByName;
type Member = (&'static str, &'static str, &'static str);

impl Resolver<&str, Member> for ByName {
    fn class(&mut self, pool: &mut ConstantPool, class: &str) -> PoolIndex {
        pool.class(class)
    }

    fn member(&mut self, pool: &mut ConstantPool, (class, name, descriptor): Member) -> PoolIndex {
        let class = pool.class(class);
        pool.member(MemberKind::Method, class, name, descriptor)
    }
}

fn header(access: Access, name: &'static str, descriptor: &'static str) -> MemberHeader<'static> {
    MemberHeader { access, name, descriptor, signature: None }
}

fn empty_class(name: &str) -> Vec<u8> {
    ClassWriter::new(Access::PUBLIC, name, "java/lang/Object").finish().unwrap()
}

/// Exits with the sum of 300 variables, after a loop over 40 kB of code.
fn long_loop(jumps: Jumps) -> Result<Code<&'static str, Member>, AssemblyError> {
    let mut asm = Assembler::new(jumps);
    asm.parameter(ValueType::Object("[Ljava/lang/String;"));
    let variables: Vec<_> = (0..300).map(|_| asm.variable(ValueType::Int)).collect();
    let (head, end) = (asm.label(), asm.label());
    asm.bind_loop_head(head);
    asm.load(variables[299]);
    asm.branch(IFNE, end);
    (0..40_000).for_each(|_| asm.plain(NOP, 0, None));
    asm.increment(variables[299], 1000);
    asm.increment(variables[0], -958);
    asm.goto(head);
    asm.bind(end);
    asm.int(0);
    for variable in variables {
        asm.load(variable);
        asm.plain(IADD, 2, Some(ValueType::Int));
    }
    asm.pooled(INVOKESTATIC, Operand::Member(("java/lang/System", "exit", "(I)V")), 1, None);
    asm.plain(RETURN, 0, None);
    asm.finish()
}

#[test]
fn wide_jumps_and_slots_run() {
    assert_eq!(long_loop(Jumps::Short).err(), Some(AssemblyError::JumpTooFar));
    let mut writer = ClassWriter::new(Access::PUBLIC, "a/Main", "java/lang/Object");
    let main = header(Access::PUBLIC | Access::STATIC, "main", "([Ljava/lang/String;)V");
    writer.method(main, &long_loop(Jumps::Wide).unwrap(), &mut ByName, |_| None);
    writer.debug_extension("SMAP\n");
    let jar = write_jar(Some("a/Main"), [("a/Main.class", &*writer.finish().unwrap())]).unwrap();

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("main.jar");
    fs::write(&path, jar).unwrap();
    assert_eq!(Command::new("java").arg("-jar").arg(path).status().unwrap().code(), Some(42));
}

#[test]
fn what_is_written_is_read_back() {
    let inner = InnerClass {
        access: Access::PROTECTED | Access::STATIC,
        name: "a/Outer$Inner".into(),
        outer: "a/Outer".into(),
        simple_name: "Inner".into(),
    };
    let text = ConstantValue::String([0, 0xE9, 0xD800].into());
    let mut writer = ClassWriter::new(Access::ABSTRACT, "a/Outer", "java/lang/Number");
    writer.interface("java/lang/Runnable");
    writer.signature("<T:Ljava/lang/Object;>Ljava/lang/Number;");
    writer.inner_class(&inner);
    writer.field(header(Access::STATIC, "é", "Ljava/lang/String;"), Some(&text));
    let method = header(Access::ABSTRACT | Access::VARARGS, "f", "([Ljava/lang/Object;)V");
    writer.method_without_code(MemberHeader { signature: Some("([TT;)V"), ..method });

    let class = ClassInfo::read(&writer.finish().unwrap()).unwrap();
    assert_eq!(class.superclass.as_deref(), Some("java/lang/Number"));
    assert_eq!(class.interfaces, ["java/lang/Runnable"]);
    assert!(class.signature.as_ref().unwrap().starts_with("<T:"));
    assert_eq!(class.member_classes().collect::<Vec<_>>(), [&inner]);
    assert_eq!((class.fields[0].name.as_str(), &class.fields[0].constant), ("é", &Some(text)));
    let read = &class.methods[0];
    assert_eq!((read.access, read.descriptor.as_str()), (method.access, method.descriptor));
    assert_eq!(read.signature.as_deref(), Some("([TT;)V"));
}

#[test]
fn jars_and_folders_are_searched_in_order_and_on_demand() {
    let folder = tempfile::tempdir().unwrap();
    let [jar, classes, missing] =
        ["a.jar", "classes", "missing.jar"].map(|it| folder.path().join(it));
    let entries = [("p/A.class", &*empty_class("p/A")), ("p/q/C.class", &*empty_class("p/q/C"))];
    fs::write(&jar, write_jar(None, entries).unwrap()).unwrap();
    fs::create_dir_all(classes.join("p")).unwrap();
    fs::create_dir_all(classes.join("r/s")).unwrap();
    fs::write(classes.join("r/s/D.class"), empty_class("r/s/D")).unwrap();
    fs::write(classes.join("p/A.class"), "hidden by the jar").unwrap();
    fs::write(classes.join("p/B.class"), empty_class("p/B")).unwrap();

    let class_path = ClassPath::new(None, [jar.clone(), classes]);
    assert_eq!(class_path.packages().unwrap(), ["p", "p/q", "r/s"]);
    assert_eq!(class_path.classes_in("p").unwrap(), ["A", "B"]);
    for name in ["p/A", "p/B"] {
        assert_eq!(class_path.class(name).unwrap().unwrap().name, name);
    }
    assert_eq!(class_path.class("p/C"), Ok(None));

    let class_path = ClassPath::new(None, [jar, missing.clone()]);
    assert!(class_path.class("p/A").is_ok());
    assert_eq!(class_path.class("p/B").unwrap_err().path, missing);
}

#[test]
fn damage_is_reported_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("broken.jar");
    let class = empty_class("A");
    let jar = write_jar(None, [("A.class", &class[..class.len() - 3])]).unwrap();
    let error = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        ClassPath::new(None, [path.clone()]).class("A").unwrap_err().to_string()
    };
    assert!(error(&jar).starts_with(&format!("cannot read the class A in {}: ", path.display())));
    assert!(error(&jar[..60]).starts_with(&format!("cannot read {}: ", path.display())));

    assert!(Jdk::find(Some(folder.path())).unwrap_err().to_string().contains("lib/modules"));
    fs::create_dir(folder.path().join("lib")).unwrap();
    fs::write(folder.path().join("lib/modules"), [0xDA; 100]).unwrap();
    let jdk = Jdk::find(Some(folder.path())).unwrap();
    assert!(ClassPath::new(Some(&jdk), []).class("A").unwrap_err().reason.contains("damaged"));
}

#[test]
fn the_jdk_is_read() {
    let class_path = ClassPath::new(Some(&Jdk::find(None).unwrap()), []);
    for name in class_path.classes_in("java/lang").unwrap() {
        assert!(class_path.class(&format!("java/lang/{name}")).unwrap().is_some());
    }
    assert!(class_path.packages().unwrap().contains(&"java/util/zip".into()));
    let integer = class_path.class("java/lang/Integer").unwrap().unwrap();
    let max = integer.fields.iter().find(|field| field.name == "MAX_VALUE").unwrap();
    assert_eq!(max.constant, Some(ConstantValue::Int(i32::MAX)));
    assert!(class_path.class("java/sql/Date").unwrap().is_some());
    assert_eq!(class_path.class("java/lang/integer"), Ok(None));
}
