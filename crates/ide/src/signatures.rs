//! The headers of the routine whose arguments are being typed.

use pasjvm_db::{Db, File, TextRange, TextSize};
use pasjvm_hir::{
    Def, DefKind, TyKind,
    editor::{Entity, Semantics},
};
use pasjvm_syntax::{
    SyntaxKind::*,
    SyntaxToken,
    ast::{self, AstNode},
};

use crate::{builtins, declaration::Declaration, document::Document, hover::comment};

/// The overloads of a call, and the argument that the cursor is in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SignatureHelp {
    /// At least one, the nearest first.
    pub signatures: Vec<Signature>,
    /// The index of the one that the call means, or most likely will.
    pub active_signature: usize,
    /// The index of the parameter, from 0. It may be past the last.
    pub active_parameter: usize,
}

/// One way to call a routine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Signature {
    /// Such as `Max(A: Integer; B: Integer): Integer`.
    pub label: String,
    /// Where each parameter is in the label.
    pub parameters: Vec<TextRange>,
    /// The comment of its declaration.
    pub comment: Option<String>,
}

impl Signature {
    fn new(name: &str, brackets: [char; 2], parameters: &[String], result: &str) -> Signature {
        let mut label = format!("{name}{}", brackets[0]);
        let mut ranges = Vec::new();
        for parameter in parameters {
            label.push_str(if ranges.is_empty() { "" } else { "; " });
            ranges.push(TextRange::at(TextSize::of(&label), TextSize::of(parameter)));
            label.push_str(parameter);
        }
        Signature {
            label: format!("{label}{}{result}", brackets[1]),
            parameters: ranges,
            comment: None,
        }
    }
}

pub fn signature_help(db: &dyn Db, file: File, offset: TextSize) -> Option<SignatureHelp> {
    let document = Document::new(db, file);
    let semantics = &document.semantics;
    open_brackets(semantics, document.tree_offset(offset)?).find_map(|(bracket, commas)| {
        let name = callee(&bracket)?;
        let overloads = semantics.overloads(&name).into_iter();
        let (entities, signatures): (Vec<_>, Vec<_>) =
            overloads.filter_map(|it| Some((it, signature(db, it, &name, &bracket)?))).unzip();
        let chosen = semantics.resolve(&name).map(|it| it.entity.canonical(db));
        let fits = |&index: &usize| signatures[index].parameters.len() > commas;
        let chosen = entities.iter().position(|it| Some(it.canonical(db)) == chosen);
        let active = chosen.filter(fits).or_else(|| (0..signatures.len()).find(fits)).or(chosen);
        let active_signature = active.unwrap_or_default();
        let Signature { label, parameters, .. } = signatures.get(active_signature)?;
        let repeated = parameters.iter().position(|&it| label[it].ends_with("..."));
        let active_parameter = repeated.map_or(commas, |last| commas.min(last));
        Some(SignatureHelp { signatures, active_signature, active_parameter })
    })
}

/// The brackets of this statement that are open at `offset`, each with the commas since.
/// Going by tokens works where the tree of a half-typed call ends early.
fn open_brackets<'a>(
    semantics: &'a Semantics<'_>,
    offset: TextSize,
) -> impl Iterator<Item = (SyntaxToken, usize)> + 'a {
    let (mut depth, mut commas) = (0, 0);
    let statement = semantics.tokens_before(offset).take_while(|token| {
        !matches!(token.kind(), Semicolon | BeginKw | EndKw | ThenKw | DoKw | ElseKw | Assign)
    });
    statement.filter_map(move |token| {
        match token.kind() {
            LParen | LBracket if depth == 0 => return Some((token, std::mem::take(&mut commas))),
            LParen | LBracket => depth -= 1,
            RParen | RBracket => depth += 1,
            Comma if depth == 0 => commas += 1,
            _ => {}
        }
        None
    })
}

fn callee(bracket: &SyntaxToken) -> Option<SyntaxToken> {
    let arguments = ast::ArgList::cast(bracket.parent()?)?;
    match arguments.syntax().parent()?.children().find_map(ast::Expr::cast)? {
        ast::Expr::NameExpr(it) => it.ident(),
        ast::Expr::FieldExpr(it) => it.ident(),
        ast::Expr::InheritedExpr(it) => it.name_expr()?.ident(),
        _ => None,
    }
}

fn signature(
    db: &dyn Db,
    entity: Entity,
    name: &SyntaxToken,
    bracket: &SyntaxToken,
) -> Option<Signature> {
    let is_kind = |def: Def, kind| def.kind(db) == kind;
    let (header, brackets) = match (entity, bracket.kind()) {
        (Entity::BuiltinRoutine(name), LParen) => return Some(builtin_signature(name)),
        (Entity::Def(def), LBracket) if is_kind(def, DefKind::Property) => (def, ['[', ']']),
        (Entity::Def(def), LParen) if is_kind(def, DefKind::Routine) => (def, ['(', ')']),
        (Entity::Def(def), _) if def.decl(db).type_def().is_some() => return None,
        (_, LParen) if let TyKind::Procedure(def) = entity.ty(db)?.kind => (def, ['(', ')']),
        _ => return None,
    };
    let declaration = Declaration::of(db, Entity::Def(header))?;
    let parameters = declaration.parameters(true);
    if parameters.is_empty() && bracket.kind() == LBracket {
        return None;
    }
    let name = entity.def().map_or(name.text(), |def| def.spelling(db));
    let result = declaration.type_suffix(&declaration.signature()?);
    Some(Signature {
        comment: comment(db, entity),
        ..Signature::new(name, brackets, &parameters, &result)
    })
}

pub(crate) fn builtin_signature(name: &str) -> Signature {
    let (parameters, result) = builtins::header(name);
    Signature::new(name, ['(', ')'], &parameters, &result)
}
