//! Expressions and literals.

use pasjvm_db::Encoding;
use pasjvm_syntax::{
    SyntaxKind, UTF8_CODE_PAGE,
    compact::{
        Node,
        ast::{self, AstNode},
    },
    literal::{self, StringPiece},
};

use super::Lowerer;
use crate::{
    text::decode,
    tree::{Expr, ExprKind, Literal, Loc, Operator},
};

/// The operator that a token stands for, alone or before `=`.
pub(super) fn operator(token: SyntaxKind) -> Option<Operator> {
    use SyntaxKind::*;
    Some(match token {
        Plus | PlusAssign => Operator::Plus,
        Minus | MinusAssign => Operator::Minus,
        Star | StarAssign => Operator::Star,
        Slash | SlashAssign => Operator::Slash,
        StarStar => Operator::Power,
        DivKw => Operator::Div,
        ModKw => Operator::Mod,
        AndKw | Ampersand => Operator::And,
        OrKw | Pipe => Operator::Or,
        XorKw => Operator::Xor,
        NotKw => Operator::Not,
        ShlKw | LtLt => Operator::Shl,
        ShrKw | GtGt => Operator::Shr,
        GtLt => Operator::SymmetricDifference,
        Eq => Operator::Equal,
        NotEq => Operator::NotEqual,
        Lt => Operator::Less,
        Gt => Operator::Greater,
        LtEq => Operator::LessOrEqual,
        GtEq => Operator::GreaterOrEqual,
        InKw => Operator::In,
        _ => return None,
    })
}

fn real(text: &str) -> ExprKind {
    let digits = text.split_once('.').filter(|(_, fraction)| fraction.len() <= 4);
    let currency =
        digits.and_then(|(whole, fraction)| format!("{whole}{fraction:0<4}").parse().ok());
    literal::real(text)
        .map_or(ExprKind::Missing, |value| ExprKind::Real { bits: value.to_bits(), currency })
}

impl Lowerer<'_> {
    pub(super) fn expr(&mut self, expr: Option<ast::Expr>) -> Expr {
        let Some(expr) = expr else { return Expr { loc: self.nearby(), kind: ExprKind::Missing } };
        let loc = self.loc(expr);
        let kind = match expr {
            ast::Expr::MissingExpr(_) => ExprKind::Missing,
            ast::Expr::Literal(it) => self.literal(&it, loc),
            ast::Expr::NameExpr(it) => {
                let name = self.member(None, it.ident());
                self.specialized(name, it.generic_args(), loc)
            }
            ast::Expr::FieldExpr(it) => {
                let base = self.boxed(it.base());
                let member = self.member(Some(base), it.ident());
                self.specialized(member, it.generic_args(), loc)
            }
            ast::Expr::InheritedExpr(it) => {
                let name = it.name_expr();
                let ident =
                    name.as_ref().and_then(ast::NameExpr::ident).map(|token| self.ident(token));
                self.specialized(
                    ExprKind::Inherited(ident),
                    name.and_then(|name| name.generic_args()),
                    loc,
                )
            }
            ast::Expr::CallExpr(it) => {
                ExprKind::Call(self.boxed(it.callee()), self.args(it.arg_list()))
            }
            ast::Expr::IndexExpr(it) => {
                ExprKind::Index(self.boxed(it.base()), self.args(it.arg_list()))
            }
            ast::Expr::DerefExpr(it) => ExprKind::Deref(self.boxed(it.expr())),
            ast::Expr::UnaryExpr(it) => {
                match it.operator().and_then(|token| operator(token.kind())) {
                    Some(operator) => ExprKind::Unary(operator, self.boxed(it.expr())),
                    None => ExprKind::AddressOf(self.boxed(it.expr())),
                }
            }
            ast::Expr::BinaryExpr(it) => self.binary(&it),
            ast::Expr::ParenExpr(it) => ExprKind::Paren(self.boxed(it.expr())),
            ast::Expr::SetExpr(it) => ExprKind::Brackets(self.exprs(it.exprs())),
            ast::Expr::RangeExpr(it) => {
                ExprKind::Range(self.boxed(it.low()), self.boxed(it.high()))
            }
            ast::Expr::TypeExpr(it) => ExprKind::Type(self.boxed_type(it.ty())),
            ast::Expr::FormattedExpr(it) => ExprKind::Formatted {
                value: self.boxed(it.value()),
                width: self.boxed(it.width()),
                decimals: self.optional_expr(it.decimals()).map(Box::new),
            },
            ast::Expr::AnonymousRoutine(it) => ExprKind::Lambda(self.lambda(&it, loc)),
            ast::Expr::ListInit(it) => ExprKind::List(self.exprs(it.exprs())),
            ast::Expr::RecordInit(it) => ExprKind::Fields(
                it.field_inits()
                    .filter_map(|field| Some((self.name(field.name())?, self.expr(field.expr()))))
                    .collect(),
            ),
        };
        Expr { loc, kind }
    }

    pub(super) fn boxed(&mut self, expr: Option<ast::Expr>) -> Box<Expr> {
        Box::new(self.expr(expr))
    }

    pub(super) fn optional_expr(&mut self, expr: Option<ast::Expr>) -> Option<Expr> {
        expr.map(|expr| self.expr(Some(expr)))
    }

    pub(super) fn exprs<'t>(&mut self, exprs: impl Iterator<Item = ast::Expr<'t>>) -> Vec<Expr> {
        exprs.map(|expr| self.expr(Some(expr))).collect()
    }

    fn args(&mut self, args: Option<ast::ArgList>) -> Vec<Expr> {
        args.map(|args| self.exprs(args.exprs())).unwrap_or_default()
    }

    /// A name, alone or after `base` and a dot.
    pub(super) fn member(&mut self, base: Option<Box<Expr>>, name: Option<Node>) -> ExprKind {
        match (base, name.map(|name| self.ident(name))) {
            (None, None) => ExprKind::Missing,
            // The base of a half-typed `a.` is still checked, for the editor's sake.
            (Some(base), None) => {
                let nameless = self.spelled("", base.loc);
                ExprKind::Member(base, nameless)
            }
            (None, Some(name)) => ExprKind::Name(name),
            (Some(base), Some(name)) => ExprKind::Member(base, name),
        }
    }

    pub(super) fn specialized(
        &mut self,
        kind: ExprKind,
        args: Option<ast::GenericArgs>,
        loc: Loc,
    ) -> ExprKind {
        match args {
            Some(args) => {
                ExprKind::Specialize(Box::new(Expr { loc, kind }), self.type_refs(args.types()))
            }
            None => kind,
        }
    }

    fn binary(&mut self, chain: &ast::BinaryExpr) -> ExprKind {
        let mut value: Option<Expr> = None;
        let mut symbol = SyntaxKind::Error;
        for child in chain.syntax().children() {
            if child.is_token() {
                symbol = child.kind();
                continue;
            }
            let operand = self.expr(ast::Expr::cast(child));
            value = Some(match value {
                Some(left) => self.operation(symbol, Box::new(left), Box::new(operand)),
                None => operand,
            });
        }
        value.map_or(ExprKind::Missing, |mut value| value.take_kind())
    }

    fn operation(&mut self, symbol: SyntaxKind, left: Box<Expr>, right: Box<Expr>) -> Expr {
        let loc = self.loc_of(self.range(left.loc).cover(self.range(right.loc)));
        let kind = match (symbol, operator(symbol)) {
            (SyntaxKind::Ampersand | SyntaxKind::Pipe, Some(operator)) => {
                ExprKind::ShortCircuit(operator, left, right)
            }
            (_, Some(operator)) => ExprKind::Binary(operator, left, right),
            (SyntaxKind::IsKw, _) => ExprKind::Is(left, right),
            (SyntaxKind::AsKw, _) => ExprKind::As(left, right),
            _ => ExprKind::Missing,
        };
        Expr { loc, kind }
    }

    fn literal(&self, node: &ast::Literal, loc: Loc) -> ExprKind {
        let Some(token) = node.literal() else { return ExprKind::Missing };
        let text = token.text();
        match token.kind() {
            SyntaxKind::NilKw => ExprKind::Nil,
            SyntaxKind::IntLiteral => match literal::integer(text) {
                Some(value) => ExprKind::Int {
                    magnitude: value as u64,
                    wraps: !text.as_bytes()[0].is_ascii_digit(),
                },
                None => real(text),
            },
            SyntaxKind::RealLiteral => real(text),
            SyntaxKind::RoutineNameLiteral => {
                ExprKind::Text(Literal::Narrow(self.routine_name.as_bytes().into()))
            }
            // A string that starts with `^` is several tokens.
            _ if text == "^" => ExprKind::Text(self.string(node.syntax().text(), loc)),
            _ => ExprKind::Text(self.string(text, loc)),
        }
    }

    fn encoding(&self, loc: Loc) -> Encoding {
        let encodings = &self.syntax.encodings;
        encodings[encodings.partition_point(|&(start, _)| start <= self.range(loc).start()) - 1].1
    }

    fn string(&self, text: &str, loc: Loc) -> Literal {
        let encoding = self.encoding(loc);
        let code_page = self.switches(loc).code_page;
        let declares_utf8 = encoding.has_bom() || code_page == Some(UTF8_CODE_PAGE);
        let mut bytes = Vec::with_capacity(text.len());
        for piece in literal::string_pieces(text) {
            match piece {
                StringPiece::Text(part) if part.is_ascii() || !declares_utf8 => {
                    bytes.extend_from_slice(&encoding.literal_bytes(part));
                }
                StringPiece::Code { value, wide: false } => bytes.push(value as u8),
                _ => {
                    let page = if declares_utf8 { Some(UTF8_CODE_PAGE) } else { code_page };
                    return wide_string(text, encoding, page).unwrap_or(Literal::Malformed);
                }
            }
        }
        Literal::Narrow(bytes.into())
    }
}

/// In a declared legacy code page, text and byte-sized codes stand for its characters.
fn wide_string(text: &str, file: Encoding, page: Option<u16>) -> Option<Literal> {
    let legacy = |bytes: &[u8]| decode(bytes, page.filter(|&it| it != UTF8_CODE_PAGE)?);
    let mut units = Vec::new();
    for piece in literal::string_pieces(text) {
        match piece {
            StringPiece::Text(part) if page == Some(UTF8_CODE_PAGE) => {
                units.extend(str::from_utf8(&file.literal_bytes(part)).ok()?.encode_utf16());
            }
            StringPiece::Text(part) => match legacy(&file.literal_bytes(part)) {
                Some(decoded) => units.extend(decoded),
                None => units.extend(part.encode_utf16()),
            },
            StringPiece::Code { value, wide: false }
                if let Some(decoded) = legacy(&[value as u8]) =>
            {
                units.extend(decoded);
            }
            StringPiece::Code { value, .. } => match char::from_u32(value) {
                Some(character) => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
                // Half of a surrogate pair.
                None => units.push(value as u16),
            },
        }
    }
    Some(Literal::Wide(units.into()))
}
