//! What to show about the name under the pointer.

use pasjvm_db::{Db, File, TextRange, TextSize};
use pasjvm_hir::{
    self as hir, Constant, Container, Def, DefKind, RealKind, TyKind, Value,
    editor::{Entity, Place},
};
use pasjvm_syntax::{
    SyntaxKind, SyntaxToken,
    ast::{self, AstNode},
};

use crate::{declaration::Declaration, document::Document, signatures::builtin_signature};

/// How many characters of a declaration or a value are shown.
const MAX_LENGTH: usize = 400;

/// What is known about a name. All of it is plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hover {
    /// The name that was asked about.
    pub range: TextRange,
    /// Its declaration on one line, without a body or members.
    pub declaration: String,
    /// The value of a constant, as a Pascal literal.
    pub value: Option<String>,
    /// The comment above or beside the declaration, without its brackets.
    pub comment: Option<String>,
    /// `class` or `class.member:descriptor`, as Java sees it.
    pub jvm: Option<String>,
}

pub fn hover(db: &dyn Db, file: File, offset: TextSize) -> Option<Hover> {
    let document = Document::new(db, file);
    let (token, occurrence) = document.name_at(offset)?;
    let (entity, def) = (occurrence.entity, occurrence.entity.def());
    let is_constant = |def: &Def| matches!(def.kind(db), DefKind::Const | DefKind::EnumMember);
    Some(Hover {
        range: document.clip(token.text_range())?,
        declaration: shortened(describe(db, entity, &token)?),
        value: def.filter(is_constant).and_then(|def| value(db, def)).map(shortened),
        comment: comment(db, entity),
        jvm: def.and_then(|def| jvm_name(db, def)),
    })
}

fn describe(db: &dyn Db, entity: Entity, token: &SyntaxToken) -> Option<String> {
    let ty = || entity.ty(db).map(|ty| ty.display(db));
    Some(match entity {
        Entity::Def(def) => describe_def(db, def)?,
        Entity::Param(..) => {
            let declaration = Declaration::of(db, entity)?;
            match ast::Param::cast(declaration.node.clone()) {
                Some(group) => declaration.parameter(&group, &declaration.name, true),
                None => declaration.text(&declaration.node),
            }
        }
        Entity::InlineVariable(_, ty) if ty.is_error() => token.to_string(),
        Entity::Result(_) | Entity::InlineVariable(..) => format!("var {token}: {}", ty()?),
        Entity::SelfParam(_) | Entity::Boolean(_) => format!("{token}: {}", ty()?),
        Entity::TypeParam(..) => {
            let declaration = Declaration::of(db, entity)?;
            format!("type {}", declaration.text(&declaration.node))
        }
        Entity::Unit(unit) => {
            let header = hir::module_header(db, unit);
            format!("{} {}", format!("{:?}", header.kind).to_lowercase(), header.name)
        }
        Entity::Namespace(name) => name.folded(db).to_owned(),
        Entity::BuiltinType(_) => format!("type {}", ty()?),
        Entity::BuiltinRoutine(name) => builtin_signature(name).label,
    })
}

fn describe_def(db: &dyn Db, def: Def) -> Option<String> {
    let declaration = Declaration::of(db, Entity::Def(def))?;
    let (name, node) = (declaration.name.text(), &declaration.node);
    let owner = def.owner(db).map(|it| it.display(db) + ".").unwrap_or_default();
    // The first word that is the name is the name, since only keywords precede it.
    let qualified = |text: String| match text.find(&format!(" {name}")) {
        Some(at) => format!("{} {owner}{}", &text[..at], &text[at + 1..]),
        None => format!("{owner}{text}"),
    };
    Some(match node.kind() {
        SyntaxKind::VarDecl | SyntaxKind::VariantPart => {
            let keyword = if owner.is_empty() { "var " } else { "" };
            format!("{keyword}{owner}{name}{}", declaration.type_suffix(node))
        }
        SyntaxKind::ConstDecl => qualified(format!("const {}", declaration.text(node))),
        SyntaxKind::TypeDecl => qualified(format!("type {}", declaration.text(node))),
        SyntaxKind::EnumMember => format!("{name}: {}", hir::constant(db, def).ty.display(db)),
        SyntaxKind::LabelSection => format!("label {name}"),
        _ => qualified(declaration.text(node)),
    })
}

pub(crate) fn comment(db: &dyn Db, entity: Entity) -> Option<String> {
    if matches!(entity, Entity::Result(_) | Entity::SelfParam(_)) {
        return None;
    }
    Declaration::of(db, entity)?.comment().or_else(|| {
        let body = Place::of(db, entity.def()?.implementation_site(db)?);
        Declaration::at(db, body)?.comment()
    })
}

fn value(db: &dyn Db, def: Def) -> Option<String> {
    let Constant { ty, value } = hir::constant(db, def);
    Some(match (value, ty.kind) {
        (_, TyKind::Error) => return None,
        (Value::Int(ordinal), _) if def.kind(db) == DefKind::EnumMember => ordinal.to_string(),
        (&Value::Int(units), TyKind::Real(RealKind::Currency)) => (units as f64 / 1e4).to_string(),
        (&Value::Int(ordinal), _) => ty.display_ordinal(db, ordinal),
        (Value::Real(real), _) => format!("{:?}", real.get()),
        (Value::Bytes(bytes), _) => match str::from_utf8(bytes) {
            Ok(text) => quoted(text.chars()),
            Err(_) => quoted(bytes.iter().map(|&byte| char::from(byte))),
        },
        (Value::Wide(units), _) => quoted(String::from_utf16_lossy(units).chars()),
        (Value::Set(bits), TyKind::Set(set)) => {
            let members = bits.members().map(|it| set.element(db).display_ordinal(db, it.into()));
            format!("[{}]", members.collect::<Vec<_>>().join(", "))
        }
        (Value::Set(_), _) => return None,
        (Value::Nil, _) => "nil".to_owned(),
    })
}

fn quoted(characters: impl Iterator<Item = char>) -> String {
    let characters: Vec<_> = characters.collect();
    let piece = |run: &[char]| match run[0].is_control() {
        true => run.iter().map(|&it| format!("#{}", u32::from(it))).collect(),
        false => format!("'{}'", String::from_iter(run).replace('\'', "''")),
    };
    let pieces = characters.chunk_by(|a, b| a.is_control() == b.is_control()).map(piece);
    pieces.reduce(|a, b| a + &b).unwrap_or_else(|| "''".to_owned())
}

fn jvm_name(db: &dyn Db, def: Def) -> Option<String> {
    let is_local = matches!(def.container(db), Container::Routine(_));
    let is_stray = def.decl(db).routine().is_some_and(|it| !it.owner.is_empty());
    if is_local || is_stray || def.is_in_template(db) {
        return None;
    }
    let java = pasjvm_abi::java_name(db, def)?;
    let member = java.member.map(|(name, descriptor)| format!(".{name}:{descriptor}"));
    Some(format!("{}{}", java.class.name(db), member.unwrap_or_default()))
}

fn shortened(text: String) -> String {
    match text.char_indices().nth(MAX_LENGTH) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
