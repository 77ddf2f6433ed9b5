//! Declarations and type expressions.
//!
//! A list of declarations is flat and in source order: `a, b: T` is two of them, an enumeration's
//! members follow it, and a nameless record, object, enumeration, procedure type or function is
//! declared just before its first user. (An anonymous function in a main block goes to that
//! block's list.) One that is taken out of a generic type has a copy of that type's parameters.

use pasjvm_syntax::Switches;
use smol_str::SmolStr;

use super::{Block, Expr, Ident, Loc};

#[derive(Debug, PartialEq, Eq)]
pub struct Decl {
    /// A nameless type is called after its first user, as `Name$type`, then `Name$type$2`...; an
    /// anonymous function `$lambda$1`..., counting within its block.
    pub name: Ident,
    pub kind: DeclKind,
    /// `Public` outside structured types; `Published` by default under `{$M+}`.
    pub visibility: Visibility,
    /// Whether this is a member that comes before any visibility word.
    pub is_in_default_section: bool,
    pub switches: Switches,
    pub hints: Hints,
    /// The index that follows the last declaration of this `type` block, which is how far a
    /// pointer type may look ahead. Outside type blocks, this declaration's index plus one.
    pub block_end: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub enum DeclKind {
    /// A true constant or a resource string.
    Const {
        value: Expr,
        is_resource: bool,
    },
    /// A variable, field or typed constant.
    Var(Box<VarDecl>),
    Type(Box<TypeDecl>),
    /// `owner` is the index of the enumeration in the same list.
    EnumMember {
        owner: u32,
        value: Option<Expr>,
    },
    Routine(Box<RoutineDecl>),
    Property(Box<PropertyDecl>),
    Label,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Visibility {
    StrictPrivate,
    Private,
    StrictProtected,
    Protected,
    Public,
    Published,
}

/// `deprecated 'message'` and its kin.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub deprecated: bool,
    pub experimental: bool,
    pub unimplemented: bool,
    pub platform: bool,
    pub message: Option<Box<str>>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct VarDecl {
    pub ty: TypeRef,
    pub kind: VarKind,
    pub init: Option<Expr>,
    pub absolute: Option<Expr>,
    pub external: Option<External>,
    pub is_final: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VarKind {
    /// A global, a local or an instance field.
    Plain,
    /// `class var`, or a field marked `static`.
    Class,
    Thread,
    TypedConst,
}

/// `external 'library' name 'symbol'`. For a class, the library is the Java package.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct External {
    pub library: Option<Expr>,
    pub name: Option<Expr>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct TypeDecl {
    pub generics: Vec<GenericParam>,
    pub def: TypeDef,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GenericParam {
    pub name: Ident,
    pub constraints: Vec<Constraint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Constraint {
    Class,
    Record,
    Constructor,
    Type(TypeRef),
}

#[derive(Debug, PartialEq, Eq)]
pub enum TypeDef {
    /// Any type that is not one of the kinds below.
    Alias(TypeRef),
    /// `type T`, or `type AnsiString(code_page)`.
    Distinct {
        base: TypeRef,
        code_page: Option<Expr>,
    },
    /// Its members are the next `count` declarations.
    Enum {
        count: u32,
    },
    Struct(StructDecl),
    /// `class;` or `interface;`.
    Forward(StructKind),
    Procedure {
        header: Header,
        kind: ProcKind,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ProcKind {
    Plain,
    /// `of object`.
    Method,
    /// `is nested`, and a procedural parameter written as a header in ISO style.
    Nested,
    /// `reference to`.
    Reference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StructKind {
    Record,
    Object,
    /// Also MacPas's `object`, whose methods are all virtual.
    Class,
    /// Also `dispinterface`.
    Interface,
    ClassHelper,
    RecordHelper,
    TypeHelper,
}

#[derive(Debug, PartialEq, Eq)]
pub struct StructDecl {
    pub kind: StructKind,
    pub packing: Packing,
    pub is_abstract: bool,
    pub is_sealed: bool,
    pub external: Option<External>,
    /// The list in parentheses: the parent, interfaces, or both.
    pub ancestors: Vec<TypeRef>,
    pub helper_for: Option<TypeRef>,
    pub guid: Option<Expr>,
    pub members: std::sync::Arc<super::Decls>,
    /// The instance fields, as storage.
    pub slots: Vec<Slot>,
    pub resolutions: Vec<MethodResolution>,
    pub end: Loc,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Packing {
    Aligned,
    Packed,
    /// `bitpacked`, or `packed` under `{$BITPACKING ON}`.
    Bits,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Slot {
    /// An index into the members.
    Field(u32),
    /// A variant part. Its tag field, if it has one, is the slot before.
    Variants { tag: TypeRef, arms: Vec<VariantArm> },
}

#[derive(Debug, PartialEq, Eq)]
pub struct VariantArm {
    pub labels: Vec<Expr>,
    pub slots: Vec<Slot>,
}

/// `procedure IFoo.Bar = Baz`.
#[derive(Debug, PartialEq, Eq)]
pub struct MethodResolution {
    pub interface: TypeRef,
    pub method: Ident,
    pub target: Ident,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypeRef {
    pub loc: Loc,
    pub kind: TypeRefKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypeRefKind {
    Missing,
    /// Made of `Name`, `Member` and `Specialize` expressions.
    Named(Box<Expr>),
    /// A nameless type: declaration `index` of the list that is `up` structured types further out.
    /// Only an enumeration moves out, to the nearest section or block, where its members belong.
    /// Types in a routine's header are declared in the list that holds the routine.
    Inline {
        up: u32,
        index: u32,
    },
    Subrange(Box<Expr>, Box<Expr>),
    /// `string` or `string[n]`.
    String(Option<Box<Expr>>),
    Set(Box<TypeRef>),
    /// `array[a, b] of T` is two of these.
    Array {
        index: Box<TypeRef>,
        element: Box<TypeRef>,
        packing: Packing,
    },
    DynArray(Box<TypeRef>),
    /// `array of T` as the type of a parameter.
    OpenArray(Box<TypeRef>),
    ArrayOfConst,
    Pointer(Box<TypeRef>),
    ClassOf(Box<TypeRef>),
    File(Option<Box<TypeRef>>),
}

#[derive(Debug, PartialEq, Eq)]
pub struct RoutineDecl {
    pub kind: RoutineKind,
    /// The `TOuter<T>.TInner.` before the name of a method's implementation.
    pub owner: Vec<OwnerSegment>,
    pub generics: Vec<GenericParam>,
    pub header: Header,
    pub directives: Directives,
    pub message: Option<Expr>,
    pub external: Option<External>,
    /// `alias: 'name'`.
    pub public_name: Option<Expr>,
    pub body: Option<BodyRef>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct OwnerSegment {
    pub name: Ident,
    pub generics: Vec<Ident>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum BodyRef {
    /// The n-th body of the section, which is lowered on demand.
    TopLevel(u32),
    /// An assembler routine has one [`super::StmtKind::Asm`].
    Nested(Block, Vec<super::Stmt>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RoutineKind {
    Procedure,
    Function,
    Constructor,
    Destructor,
    /// The declaration is named `$` and [`Operator::word`], and spelled as the word alone.
    Operator(Operator),
    Main,
    Initialization,
    Finalization,
}

bitflags::bitflags! {
    /// Calling conventions and other directives with no meaning here are dropped.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Directives: u32 {
        /// The header starts with `class`.
        const CLASS = 1;
        /// Also `dynamic`.
        const VIRTUAL = 1 << 1;
        const OVERRIDE = 1 << 2;
        const ABSTRACT = 1 << 3;
        const FINAL = 1 << 4;
        const STATIC = 1 << 5;
        const OVERLOAD = 1 << 6;
        const REINTRODUCE = 1 << 7;
        const FORWARD = 1 << 8;
        const INLINE = 1 << 9;
        const ASSEMBLER = 1 << 10;
        const VARARGS = 1 << 11;
        const IO_CHECK = 1 << 12;
        const NO_RETURN = 1 << 13;
        const SYNCHRONIZED = 1 << 14;
        /// `enumerator MoveNext`.
        const MOVE_NEXT = 1 << 15;
        const ANONYMOUS = 1 << 16;
        /// In the interface of a MacPas unit, where a routine without a body is taken as external.
        const BODY_IS_OPTIONAL = 1 << 17;
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Header {
    pub params: Vec<Param>,
    pub result: Option<TypeRef>,
    /// `operator + (a, b: T) name: T`.
    pub result_name: Option<Ident>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Param {
    pub name: Ident,
    pub mode: ParamMode,
    pub ty: Option<TypeRef>,
    pub default: Option<Expr>,
    /// MacPas's `univ`.
    pub is_univ: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ParamMode {
    Value,
    Const,
    Var,
    Out,
    /// Also `const [ref]`.
    ConstRef,
}

#[derive(Debug, PartialEq, Eq)]
pub struct PropertyDecl {
    pub is_class: bool,
    pub params: Vec<Param>,
    /// Absent where an inherited property is redeclared.
    pub ty: Option<TypeRef>,
    pub index: Option<Expr>,
    /// Made of `Name`, `Member` and `Index` expressions.
    pub read: Option<Expr>,
    pub write: Option<Expr>,
    pub stored: Option<Expr>,
    pub default_value: Option<Expr>,
    pub no_default: bool,
    /// The `default` directive of an array property.
    pub is_default: bool,
    /// `enumerator Current`.
    pub is_current: bool,
    pub implements: Vec<TypeRef>,
}

macro_rules! operators {
    ($($variant:ident $word:literal $symbol:literal,)*) => {
        /// What can be overloaded. Delphi's names map to the same values: `Add` and `Positive` are
        /// `Plus`, `Implicit` is `Assign`, `LogicalAnd` and `BitwiseAnd` are `And`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Operator { $($variant,)* }

        impl Operator {
            /// The name of the JVM method.
            pub fn word(self) -> &'static str {
                match self { $(Operator::$variant => $word,)* }
            }

            pub fn symbol(self) -> &'static str {
                match self { $(Operator::$variant => $symbol,)* }
            }

            /// The name under which its overloads are declared, which no identifier can spell.
            pub fn declared_name(self) -> SmolStr {
                SmolStr::new_static(match self { $(Operator::$variant => concat!("$", $word),)* })
            }
        }
    };
}

operators! {
    Plus "plus" "+",
    Minus "minus" "-",
    Star "star" "*",
    Slash "slash" "/",
    Power "starstar" "**",
    Div "div" "div",
    Mod "mod" "mod",
    And "and" "and",
    Or "or" "or",
    Xor "xor" "xor",
    Not "not" "not",
    Shl "shl" "shl",
    Shr "shr" "shr",
    SymmetricDifference "sym_diff" "><",
    Equal "equal" "=",
    NotEqual "not_equal" "<>",
    Less "lower" "<",
    Greater "greater" ">",
    LessOrEqual "lower_or_equal" "<=",
    GreaterOrEqual "greater_or_equal" ">=",
    In "in" "in",
    Assign "assign" ":=",
    Explicit "explicit" "explicit",
    Enumerator "enumerator" "enumerator",
    Inc "inc" "inc",
    Dec "dec" "dec",
    Initialize "initialize" "initialize",
    Finalize "finalize" "finalize",
    AddRef "addref" "addref",
    Copy "copy" "copy",
}
