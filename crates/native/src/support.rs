//! What the translator and the run-time system need of the class library.

use pasjvm_classfile::Access;

use crate::{
    descriptor::STRING,
    error::Failure,
    expand::{generated, parameter_loads},
    ir::Condition,
    program::{ClassId, FieldId, MethodId, Program},
    read::{ClassFile, Code, Comparand, Instruction, Member},
};

pub(crate) const SUPPORT: &str = "pasjvm/Support";
/// Holds the generated methods. No class file can spell a name with a dot.
pub(crate) const GENERATED: &str = "pasjvm.Generated";
/// Called like a native, but generated once all enums are known.
pub(crate) const ENUM_VALUES: (&str, &str) = ("enumValues", "(I)Ljava/lang/Object;");

/// The static methods of [`SUPPORT`] that `runtime/` calls, as `support_` and the name.
const CALLBACKS: &[(&str, &str)] = &[
    ("uncaught", "(Ljava/lang/Throwable;)V"),
    ("finish", "()V"),
    ("nullPointer", "()Ljava/lang/Throwable;"),
    ("indexOutOfBounds", "(II)Ljava/lang/Throwable;"),
    ("negativeArraySize", "(I)Ljava/lang/Throwable;"),
    ("divideByZero", "()Ljava/lang/Throwable;"),
    ("classCast", "(Ljava/lang/Object;I)Ljava/lang/Throwable;"),
    ("arrayStore", "(Ljava/lang/Object;)Ljava/lang/Throwable;"),
    ("stackOverflow", "()Ljava/lang/Throwable;"),
    ("outOfMemory", "()Ljava/lang/Throwable;"),
    ("initializerFailed", "(Ljava/lang/Throwable;)Ljava/lang/Throwable;"),
    ("noClassDefinition", "(I)Ljava/lang/Throwable;"),
];

pub(crate) struct Support {
    /// The methods that `runtime/` calls: `main`, and then the callbacks.
    pub(crate) roots: Vec<MethodId>,
    pub(crate) enum_values: MethodId,
    pub(crate) object: ClassId,
    pub(crate) string: ClassId,
    pub(crate) class: ClassId,
    pub(crate) bytes: ClassId,
    pub(crate) chars: ClassId,
    pub(crate) objects: ClassId,
    /// The characters of a `String`.
    pub(crate) string_value: FieldId,
    /// The number of the class that a `Class` stands for.
    pub(crate) class_number: FieldId,
}

impl Support {
    pub(crate) fn load(program: &mut Program<'_>, main_class: &str) -> Result<Support, Failure> {
        let object = program.class(crate::descriptor::OBJECT)?;
        let superclass = Some(program.classes[object].name.clone());
        let holder = ClassFile { name: GENERATED.into(), superclass, ..ClassFile::default() };
        let holder = program.define(holder)?;
        let main = Member::new(main_class, "main", "([Ljava/lang/String;)V");
        program.class(main_class)?;
        if program.method(&main, true).is_err() {
            return Err(Failure::malformed(main_class, "it has no method main(String[])"));
        }
        let mut add = |name, descriptor, code| {
            program.add_method(holder, generated(Access::STATIC, name, descriptor, code))
        };
        let start = vec![
            Instruction::call_static(SUPPORT, "arguments", "()[Ljava/lang/String;"),
            // The main class is initialised even if it only inherits the method.
            Instruction::Initialize(main.class.clone()),
            Instruction::call_static(&main.class, &main.name, &main.descriptor),
            Instruction::Return,
        ];
        let mut roots = vec![add("main", "()V", start)];
        for &(name, descriptor) in CALLBACKS {
            let mut code: Vec<_> = parameter_loads(descriptor, 0).map(|(_, load)| load).collect();
            code.extend([Instruction::call_static(SUPPORT, name, descriptor), Instruction::Return]);
            roots.push(add(name, descriptor, code));
        }
        Ok(Support {
            roots,
            enum_values: add(ENUM_VALUES.0, ENUM_VALUES.1, Vec::new()),
            object,
            string: program.class(STRING)?,
            class: program.class("java/lang/Class")?,
            bytes: program.class("[B")?,
            chars: program.class("[C")?,
            objects: program.class("[Ljava/lang/Object;")?,
            string_value: program.field(&Member::new(STRING, "value", "[C"), false)?,
            class_number: program.field(&Member::new("java/lang/Class", "id", "I"), false)?,
        })
    }

    /// The classes whose instances come from `runtime/` or from static data.
    pub(crate) fn instantiated(&self) -> [ClassId; 5] {
        [self.object, self.string, self.class, self.bytes, self.chars]
    }
}

/// The code of a method that has none because it is abstract.
pub(crate) fn abstract_method() -> Code {
    let error = Instruction::call_static(SUPPORT, "abstractMethod", "()Ljava/lang/Throwable;");
    Code::new(vec![error, Instruction::Throw])
}

/// Calls `values()` of the enum with the given number, out of those loaded so far.
pub(crate) fn enum_values(program: &Program<'_>) -> Code {
    const CLASS_OBJECT: &str = "(I)Ljava/lang/Object;";
    let mut code = Vec::new();
    for class in program.classes.values().filter(|class| class.access.contains(Access::ENUM)) {
        let descriptor = format!("()[L{};", class.name);
        if class.method("values", &descriptor).is_some() {
            code.extend([
                Instruction::Load(0),
                Instruction::call_static(crate::natives::CLASS, "classObject", CLASS_OBJECT),
                Instruction::ClassLiteral(class.name.clone()),
            ]);
            code.extend([
                Instruction::If(Condition::NotEqual, Comparand::Stack, code.len() + 3),
                Instruction::call_static(&class.name, "values", &descriptor),
                Instruction::Return,
            ]);
        }
    }
    code.extend([Instruction::Null, Instruction::Return]);
    Code::new(code)
}
