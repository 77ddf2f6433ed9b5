//! Declarations as plain data.

use std::fmt;

use pasjvm_db::{Db, File};
use pasjvm_hir::{self as hir, Def, DefKind, RoutineKind, Storage, StructKind};
use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::{Location, diagnostic::Locator};

/// A declaration.
///
/// ```
/// # let mut workspace = pasjvm::Workspace::new(pasjvm::Options::default());
/// let text = "unit U; interface function Half(N: LongInt): Double; implementation
///             function Half(N: LongInt): Double; begin Half := N / 2 end; end.";
/// let file = workspace.set_file("u.pas", text);
/// let half = &workspace.snapshot().symbols(file)?[0];
/// assert_eq!(half.kind, pasjvm::SymbolKind::Function);
/// assert_eq!(half.jvm.as_ref().unwrap().to_string(), "U.Half:(I)D");
/// # Ok::<(), pasjvm::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Symbol {
    /// As declared.
    pub name: String,
    /// What it is.
    pub kind: SymbolKind,
    /// The type of a value, the parameters and result of a routine, or what a type name stands for.
    #[serde(rename = "type")]
    pub ty: Option<String>,
    /// Its name in its first declaration.
    pub location: Location,
    /// What it becomes on the JVM. A generic has no form there until it is specialised.
    pub jvm: Option<JvmName>,
    /// The members of a type.
    pub members: Vec<Symbol>,
}

/// What a [`Symbol`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SymbolKind {
    Constant,
    /// Also a typed constant.
    Variable,
    Field,
    Property,
    Procedure,
    Function,
    Constructor,
    Destructor,
    Operator,
    Enumeration,
    EnumerationMember,
    Record,
    Object,
    Class,
    Interface,
    Helper,
    ProcedureType,
    /// Any other type, such as an alias, an array or a set.
    Type,
}

/// A class, or a member of one, as Java sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct JvmName {
    /// The class, with `/` between the parts of its name.
    pub class: String,
    /// The name of the field or method; `None` for the class itself.
    pub name: Option<String>,
    /// The descriptor of the field or method; `None` for the class itself.
    pub descriptor: Option<String>,
}

/// Prints `Class` or `Class.name:descriptor`.
impl fmt::Display for JvmName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.class)?;
        self.name.iter().try_for_each(|name| write!(f, ".{name}"))?;
        self.descriptor.iter().try_for_each(|descriptor| write!(f, ":{descriptor}"))
    }
}

/// Prints a line, and an indented one for each member.
impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}", self.kind, self.name)?;
        self.ty.iter().try_for_each(|ty| write!(f, " {ty}"))?;
        self.jvm.iter().try_for_each(|jvm| write!(f, " => {jvm}"))?;
        let mut members = self.members.iter().map(Symbol::to_string);
        members.try_for_each(|member| write!(f, "\n  {}", member.replace('\n', "\n  ")))
    }
}

pub(crate) fn symbols(db: &dyn Db, file: File) -> Vec<Symbol> {
    let concrete: FxHashSet<_> = hir::module(db, file).defs.iter().collect();
    // A generic's forward declaration or its body would repeat it.
    let mut generics = FxHashSet::default();
    let defs = hir::declarations(db, file).into_iter().filter_map(|def| match def.is_generic(db) {
        true => Some(def.template(db))
            .filter(|it| generics.insert((it.display(db), type_text(db, *it)))),
        false => concrete.contains(&def).then_some(def),
    });
    list(db, &mut Locator::new(db), &defs.collect::<Vec<_>>())
}

fn list(db: &dyn Db, locator: &mut Locator<'_>, defs: &[Def]) -> Vec<Symbol> {
    let named = defs.iter().filter(|def| !def.spelling(db).contains('$'));
    named.filter_map(|&def| symbol(db, locator, def)).collect()
}

fn symbol(db: &dyn Db, locator: &mut Locator<'_>, def: Def) -> Option<Symbol> {
    let kind = kind(db, def)?;
    let has_members = matches!(def.kind(db), DefKind::Struct(_));
    let java = (!def.is_in_template(db)).then(|| pasjvm_abi::java_name(db, def));
    let jvm = java.flatten().map(|java| {
        let (name, descriptor) = java.member.unzip();
        JvmName { class: java.class.name(db).to_string(), name, descriptor }
    });
    Some(Symbol {
        name: def.spelling(db).to_string(),
        kind,
        ty: type_text(db, def),
        location: locator.site(def.site(db)),
        jvm,
        members: if has_members { list(db, locator, def.children(db)) } else { Vec::new() },
    })
}

fn kind(db: &dyn Db, def: Def) -> Option<SymbolKind> {
    Some(match def.kind(db) {
        DefKind::Const => SymbolKind::Constant,
        DefKind::Variable if hir::variable(db, def).storage == Storage::Field => SymbolKind::Field,
        DefKind::Variable => SymbolKind::Variable,
        DefKind::Routine => match hir::routine(db, def).kind {
            RoutineKind::Procedure => SymbolKind::Procedure,
            RoutineKind::Function => SymbolKind::Function,
            RoutineKind::Constructor => SymbolKind::Constructor,
            RoutineKind::Destructor => SymbolKind::Destructor,
            RoutineKind::Operator(_) => SymbolKind::Operator,
            RoutineKind::Main | RoutineKind::Initialization | RoutineKind::Finalization => {
                return None;
            }
        },
        DefKind::Property => SymbolKind::Property,
        DefKind::Label => return None,
        DefKind::EnumMember => SymbolKind::EnumerationMember,
        DefKind::Enum => SymbolKind::Enumeration,
        DefKind::Struct(StructKind::Record) => SymbolKind::Record,
        DefKind::Struct(StructKind::Object) => SymbolKind::Object,
        DefKind::Struct(StructKind::Class) => SymbolKind::Class,
        DefKind::Struct(StructKind::Interface) => SymbolKind::Interface,
        DefKind::Struct(
            StructKind::ClassHelper | StructKind::RecordHelper | StructKind::TypeHelper,
        ) => SymbolKind::Helper,
        DefKind::ProcedureType => SymbolKind::ProcedureType,
        DefKind::Alias => SymbolKind::Type,
    })
}

fn type_text(db: &dyn Db, def: Def) -> Option<String> {
    Some(match def.kind(db) {
        DefKind::Const | DefKind::EnumMember => hir::constant(db, def).ty.display(db),
        DefKind::Variable => hir::variable(db, def).ty.display(db),
        DefKind::Property => hir::signature(db, def).result.display(db),
        DefKind::Routine | DefKind::ProcedureType => {
            def.display_header(db).split_off(def.display(db).len())
        }
        DefKind::Alias => hir::declared_type(db, def).display(db),
        DefKind::Label | DefKind::Enum | DefKind::Struct(_) => return None,
    })
}

#[cfg(test)]
mod tests {
    use crate::{Options, Workspace};

    #[test]
    fn lists_each_declaration_once() {
        let text = "unit U; {$mode objfpc} interface
            const Most = 3;
            type generic TBox<T> = class Item: T; end;
            generic function Same<T>(const X: T): T;
            implementation
            var Total: Int64;
            generic function Same<T>(const X: T): T; begin Result := X end;
            end.";
        let mut workspace = Workspace::new(Options::default());
        let file = workspace.set_file("u.pas", text);
        let symbols = workspace.snapshot().symbols(file).unwrap();
        let lines: String = symbols.iter().map(|symbol| format!("{symbol}\n")).collect();
        expect_test::expect![[r#"
            Constant Most ShortInt
            Class TBox
              Field Item T
            Function Same (const X: T): T
            Variable Total Int64 => U.Total:J
        "#]]
        .assert_eq(&lines);
    }
}
