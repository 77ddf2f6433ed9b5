//! References to JVM classes and members, and the JVM's types.

use pasjvm_db::Db;
use smol_str::SmolStr;

use crate::Origin;

/// A JVM class or interface.
///
/// Two references to generated classes may share a name, when unrelated units declare equal type
/// names. Only the link step can see that.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
pub struct ClassRef {
    /// The internal name, such as `java/lang/Object`.
    #[returns(ref)]
    pub name: SmolStr,
    #[returns(copy)]
    pub origin: Origin,
}

impl ClassRef {
    /// A class that the JVM or the class path provides.
    pub fn external(db: &dyn Db, name: &str) -> ClassRef {
        ClassRef::new(db, SmolStr::new(name), Origin::External)
    }

    pub fn is_external(self, db: &dyn Db) -> bool {
        self.origin(db) == Origin::External
    }
}

/// A field. For a generated class, `class` is the one that declares it.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
pub struct FieldRef {
    #[returns(copy)]
    pub class: ClassRef,
    #[returns(ref)]
    pub name: SmolStr,
    #[returns(copy)]
    pub ty: Type,
}

/// A method. For a generated class, `class` is the one that declares it.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
pub struct MethodRef {
    #[returns(copy)]
    pub class: ClassRef,
    #[returns(copy)]
    pub selector: Selector,
}

/// A method's name and descriptor: what an override has in common with the method it replaces.
#[salsa::interned(unsafe(no_lifetime), revisions = usize::MAX, debug)]
pub struct Selector {
    #[returns(ref)]
    pub name: SmolStr,
    /// Without the receiver.
    #[returns(ref)]
    pub params: Vec<Type>,
    #[returns(copy)]
    pub result: Type,
}

impl Selector {
    pub fn descriptor(self, db: &dyn Db) -> String {
        let mut text = String::from("(");
        for param in self.params(db) {
            param.write_descriptor(db, &mut text);
        }
        text.push(')');
        self.result(db).write_descriptor(db, &mut text);
        text
    }
}

/// A JVM type: `base` inside `dimensions` levels of array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub base: BaseType,
    pub dimensions: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BaseType {
    Void,
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
    Class(ClassRef),
}

/// What a value is on the operand stack, where all the narrow integers are `Int`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Int,
    Long,
    Float,
    Double,
    Reference,
}

impl Type {
    pub const VOID: Type = Type::of(BaseType::Void);
    pub const BOOLEAN: Type = Type::of(BaseType::Boolean);
    pub const BYTE: Type = Type::of(BaseType::Byte);
    pub const SHORT: Type = Type::of(BaseType::Short);
    pub const CHAR: Type = Type::of(BaseType::Char);
    pub const INT: Type = Type::of(BaseType::Int);
    pub const LONG: Type = Type::of(BaseType::Long);
    pub const FLOAT: Type = Type::of(BaseType::Float);
    pub const DOUBLE: Type = Type::of(BaseType::Double);

    const fn of(base: BaseType) -> Type {
        Type { base, dimensions: 0 }
    }

    pub const fn class(class: ClassRef) -> Type {
        Type::of(BaseType::Class(class))
    }

    /// The type of arrays of `self`.
    pub const fn array(self) -> Type {
        Type { base: self.base, dimensions: self.dimensions.saturating_add(1) }
    }

    pub fn element(self) -> Option<Type> {
        Some(Type { base: self.base, dimensions: self.dimensions.checked_sub(1)? })
    }

    pub fn as_class(self) -> Option<ClassRef> {
        match self {
            Type { base: BaseType::Class(class), dimensions: 0 } => Some(class),
            _ => None,
        }
    }

    /// `None` for `void`.
    pub fn kind(self) -> Option<Kind> {
        Some(match self.base {
            _ if self.dimensions > 0 => Kind::Reference,
            BaseType::Void => return None,
            BaseType::Class(_) => Kind::Reference,
            BaseType::Long => Kind::Long,
            BaseType::Float => Kind::Float,
            BaseType::Double => Kind::Double,
            _ => Kind::Int,
        })
    }

    pub fn is_reference(self) -> bool {
        self.kind() == Some(Kind::Reference)
    }

    pub fn descriptor(self, db: &dyn Db) -> String {
        let mut text = String::new();
        self.write_descriptor(db, &mut text);
        text
    }

    pub fn write_descriptor(self, db: &dyn Db, text: &mut String) {
        text.extend((0..self.dimensions).map(|_| '['));
        text.push(match self.base {
            BaseType::Void => 'V',
            BaseType::Boolean => 'Z',
            BaseType::Byte => 'B',
            BaseType::Short => 'S',
            BaseType::Char => 'C',
            BaseType::Int => 'I',
            BaseType::Long => 'J',
            BaseType::Float => 'F',
            BaseType::Double => 'D',
            BaseType::Class(_) => 'L',
        });
        if let BaseType::Class(class) = self.base {
            text.push_str(class.name(db));
            text.push(';');
        }
    }
}
