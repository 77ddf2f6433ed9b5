//! String literals, concatenation and comparison.

use pasjvm_syntax::{Flags, Mode, ModeSwitches};

use super::Checker;
use crate::{
    Brand, CharKind, Loc, Ty, TyKind, Value,
    body::{Comparison, ExprId, ExprKind},
    code_page, codes,
    text::{decode, encode},
    tree::Literal,
};

/// Constants that double each other would soon fill any memory.
const MAX_CONSTANT_LENGTH: usize = 16 << 20;

impl Checker<'_> {
    pub(super) fn literal(&mut self, literal: &Literal, loc: Loc) -> ExprId {
        match literal {
            Literal::Narrow(bytes) if bytes.len() == 1 => {
                self.constant(Value::Int(bytes[0].into()), Ty::CHAR, loc)
            }
            Literal::Wide(units) if units.len() == 1 => {
                self.constant(Value::Int(units[0].into()), Ty::WIDE_CHAR, loc)
            }
            Literal::Narrow(bytes) => self.string_literal(Value::Bytes(bytes[..].into()), loc),
            Literal::Wide(units) => self.string_literal(Value::Wide(units[..].into()), loc),
            Literal::Malformed => self.error(
                codes::INVALID_LITERAL,
                loc,
                "this string is not valid UTF-8, which is the code page that its file declares",
            ),
        }
    }

    pub(super) fn string_literal(&mut self, value: Value, loc: Loc) -> ExprId {
        let ty = match (&value, self.switches.code_page) {
            (Value::Wide(_), _) => Ty::UNICODE_STRING,
            (Value::Bytes(_), Some(page)) => TyKind::AnsiString(page).into(),
            _ => Ty::ANSI_STRING,
        };
        self.constant(value, ty.branded(self.db, Brand::Literal), loc)
    }

    /// What `string` means here.
    pub(super) fn default_string(&self) -> Ty {
        match self.switches.has(Flags::LONG_STRINGS) {
            true if self.switches.allows(ModeSwitches::UNICODE_STRINGS) => Ty::UNICODE_STRING,
            true => Ty::ANSI_STRING,
            false => Ty::SHORT_STRING,
        }
    }

    /// Whether `{$ZEROBASEDSTRINGS}` applies to a value of this type.
    pub(super) fn starts_at_zero(&self, ty: Ty) -> bool {
        self.switches.has(Flags::ZERO_BASED_STRINGS)
            && matches!(ty.kind, TyKind::AnsiString(_) | TyKind::UnicodeString)
    }

    /// The type of a variable that would hold this value.
    pub(super) fn natural_type(&self, value: ExprId) -> Ty {
        let ty = self.ty(value);
        match self.const_value(value) {
            Some(Value::Wide(_)) if ty.is_literal(self.db) => Ty::UNICODE_STRING,
            Some(Value::Bytes(bytes))
                if ty.is_literal(self.db)
                    && bytes.len() > 255
                    && !self.switches.has(Flags::LONG_STRINGS) =>
            {
                Ty::ANSI_STRING
            }
            Some(_) if ty.is_literal(self.db) => self.default_string(),
            Some(Value::Nil) if ty == Ty::NIL => Ty::POINTER,
            Some(&Value::Int(it))
                if ty.is_integer()
                    && crate::IntKind::I32.holds(it)
                    && ty.storage(self.db) < Some(crate::IntKind::I32) =>
            {
                Ty::LONGINT
            }
            _ => ty,
        }
    }

    /// MacPas reads `'ABCD'` as a number.
    pub(super) fn four_character_code(&self, value: ExprId) -> Option<u32> {
        match self.const_value(value)? {
            Value::Bytes(bytes) if self.switches.mode == Mode::MacPas => {
                bytes[..].try_into().ok().map(u32::from_be_bytes)
            }
            _ => None,
        }
    }

    pub(super) fn character_of_constant(&self, string: ExprId, index: ExprId) -> Option<i128> {
        let position = usize::try_from(self.const_ordinal(index)? - 1)
            .ok()
            .filter(|_| self.ty(string).is_string())?;
        match self.const_value(string)? {
            Value::Bytes(bytes) => bytes.get(position).map(|&it| it.into()),
            Value::Wide(units) => units.get(position).map(|&it| it.into()),
            _ => None,
        }
    }

    /// A constant character or string, as a string.
    pub(super) fn const_text(&self, expr: ExprId) -> Option<Value> {
        match (self.const_value(expr)?, self.ty(expr).kind) {
            (&Value::Int(code), TyKind::Char(CharKind::Ansi)) => {
                Some(Value::Bytes([code as u8].into()))
            }
            (&Value::Int(code), TyKind::Char(CharKind::Wide)) => {
                Some(Value::Wide([code as u16].into()))
            }
            (text @ (Value::Bytes(_) | Value::Wide(_)), _) => Some(text.clone()),
            _ => None,
        }
    }

    /// The code page that a narrow constant is in.
    fn code_page_of(&self, expr: ExprId) -> u16 {
        match self.ty(expr).kind {
            TyKind::AnsiString(page) => page,
            _ => self.switches.code_page.unwrap_or(code_page::DEFAULT),
        }
    }

    pub(super) fn wide_text(&self, expr: ExprId) -> Option<Vec<u16>> {
        match self.const_text(expr)? {
            Value::Bytes(bytes) => decode(&bytes, self.code_page_of(expr)),
            Value::Wide(units) => Some(units.to_vec()),
            _ => None,
        }
    }

    pub(super) fn fold_text_conversion(&mut self, expr: ExprId, to: Ty) -> Option<ExprId> {
        let (db, loc) = (self.db, self.loc(expr));
        if let (Some(code), TyKind::Int(kind)) = (self.four_character_code(expr), to.kind) {
            return Some(self.constant(Value::Int(kind.wrap(code.into())), to, loc));
        }
        let text = self.const_text(expr)?;
        let character = if to.is_string() { to.element(db) } else { to.pointed_char(db) };
        let character = character.or_else(|| {
            (to == Ty::POINTER && self.ty(expr).is_string()).then(|| self.ty(expr).element(db))?
        })?;
        if character.kind == Ty::WIDE_CHAR.kind {
            return Some(self.constant(Value::Wide(self.wide_text(expr)?.into()), to, loc));
        }
        let (own_page, page) = (
            self.code_page_of(expr),
            if let TyKind::AnsiString(page) = to.kind { page } else { code_page::DEFAULT },
        );
        let is_declared = |page| !matches!(page, code_page::DEFAULT | code_page::NONE);
        let mut bytes = match text {
            Value::Bytes(bytes)
                if bytes.is_ascii() && page != code_page::NONE
                    || own_page == page
                    || !is_declared(own_page)
                    || !matches!(to.kind, TyKind::AnsiString(_)) =>
            {
                bytes.to_vec()
            }
            // The text keeps its bytes, and the code page of its file.
            Value::Bytes(bytes) if !is_declared(page) => {
                let tagged =
                    self.constant(Value::Bytes(bytes), TyKind::AnsiString(own_page).into(), loc);
                let raw = self.add(ExprKind::Convert(tagged), Ty::RAW_STRING, loc);
                return Some(if page == code_page::NONE {
                    raw
                } else {
                    self.add(ExprKind::Convert(raw), to, loc)
                });
            }
            _ => encode(
                &self.wide_text(expr)?,
                if is_declared(page) { page } else { self.switches.code_page.unwrap_or(page) },
            )?,
        };
        if to.is_short_string() {
            bytes.truncate(layout_capacity(to));
        }
        Some(self.constant(Value::Bytes(bytes.into()), to, loc))
    }

    /// Whether a value can take part in the operators of strings.
    pub(super) fn is_text(&self, ty: Ty) -> bool {
        ty.is_string()
            || ty.is_char()
            || ty.arrayed_char(self.db).is_some()
            || ty.pointed_char(self.db).is_some()
            || ty.is_java(self.db, "java/lang/String")
    }

    /// The kind of string in which texts are joined or compared.
    pub(super) fn common_string(&self, parts: &[ExprId]) -> Ty {
        let db = self.db;
        let types = || parts.iter().map(|&part| self.ty(part));
        let is_wide = |ty: Ty| {
            ty.kind == Ty::WIDE_CHAR.kind
                || ty
                    .element(db)
                    .or_else(|| ty.pointee(db))
                    .is_some_and(|it| it.kind == Ty::WIDE_CHAR.kind)
                || ty.structure().is_some()
        };
        if types().any(is_wide) {
            return types()
                .find(|ty| ty.brand(db) == Some(Brand::WideString))
                .unwrap_or(Ty::UNICODE_STRING);
        }
        let mut long =
            types().filter(|ty| matches!(ty.kind, TyKind::AnsiString(_)) && !ty.is_literal(db));
        if let Some(first) = long.next() {
            return if long.all(|ty| ty.kind == first.kind) {
                first.base()
            } else {
                Ty::ANSI_STRING
            };
        }
        let is_long = |&part: &ExprId| match (self.const_value(part), self.ty(part).kind) {
            (Some(Value::Bytes(bytes)), _) => bytes.len() > 255,
            (_, TyKind::Array(array)) => array.length(db) > 255,
            (_, kind) => matches!(kind, TyKind::Pointer(_) | TyKind::OpenArray(_)),
        };
        match parts.iter().any(is_long) {
            true => Ty::ANSI_STRING,
            false if types().any(Ty::is_short_string) => Ty::SHORT_STRING,
            false => self.default_string(),
        }
    }

    /// Whether it is a constant string or character.
    pub(super) fn is_constant_text(&self, expr: ExprId) -> bool {
        (self.ty(expr).is_string() || self.ty(expr).is_char()) && self.const_value(expr).is_some()
    }

    /// Joins texts, if all are constant.
    pub(super) fn fold_concatenation(&mut self, parts: &[ExprId], loc: Loc) -> Option<ExprId> {
        let texts: Vec<_> = parts.iter().map(|&it| self.const_text(it)).collect::<Option<_>>()?;
        let length = |text: &Value| match text {
            Value::Bytes(bytes) => bytes.len(),
            Value::Wide(units) => units.len(),
            _ => 0,
        };
        if texts.iter().map(length).sum::<usize>() > MAX_CONSTANT_LENGTH {
            let message = format!("a constant has {MAX_CONSTANT_LENGTH} characters at most");
            return Some(self.error(codes::INVALID_LITERAL, loc, message));
        }
        let narrow = texts.iter().map(|text| match text {
            Value::Bytes(bytes) => Some(&bytes[..]),
            _ => None,
        });
        let value = match narrow.collect::<Option<Vec<_>>>() {
            Some(narrow) => Value::Bytes(narrow.concat().into()),
            None => {
                let wide: Option<Vec<_>> = parts.iter().map(|&it| self.wide_text(it)).collect();
                Value::Wide(wide?.concat().into())
            }
        };
        Some(self.string_literal(value, loc))
    }

    pub(super) fn concatenate(&mut self, lhs: ExprId, rhs: ExprId, loc: Loc) -> ExprId {
        if let Some(folded) = self.fold_concatenation(&[lhs, rhs], loc) {
            return folded;
        }
        let ty = self.common_string(&[lhs, rhs]);
        let mut parts = Vec::new();
        for operand in [lhs, rhs] {
            let own = self.ty(operand);
            match &mut self.exprs[operand].kind {
                ExprKind::Concat(inner) if own.kind == ty.kind && parts.is_empty() => {
                    parts = std::mem::take(inner)
                }
                _ if own.is_char() && Some(own.kind) == ty.element(self.db).map(|it| it.kind) => {
                    parts.push(operand)
                }
                _ => parts.push(self.string_operand(operand, ty)),
            }
        }
        self.add(ExprKind::Concat(parts), ty, loc)
    }

    /// Text as a string of the kind of `ty`; one that is already keeps its capacity or code page.
    pub(super) fn string_operand(&mut self, text: ExprId, ty: Ty) -> ExprId {
        let own = self.ty(text);
        let same_kind = own.is_short_string() && ty.is_short_string()
            || matches!((own.kind, ty.kind), (TyKind::AnsiString(_), TyKind::AnsiString(_)));
        if same_kind && !own.is_literal(self.db) { text } else { self.convert(text, ty) }
    }

    pub(super) fn compare_texts(
        &mut self,
        comparison: Comparison,
        lhs: ExprId,
        rhs: ExprId,
        loc: Loc,
    ) -> ExprId {
        let ordering = match (self.const_text(lhs), self.const_text(rhs)) {
            (Some(Value::Bytes(a)), Some(Value::Bytes(b))) => Some(a.cmp(&b)),
            _ => self.wide_text(lhs).zip(self.wide_text(rhs)).map(|(a, b)| a.cmp(&b)),
        };
        if let Some(ordering) = ordering {
            return self.boolean(comparison.holds(Some(ordering)), loc);
        }
        let ty = self.common_string(&[lhs, rhs]);
        let (lhs, rhs) = (self.string_operand(lhs, ty), self.string_operand(rhs, ty));
        self.add(ExprKind::Compare(comparison, lhs, rhs), Ty::BOOLEAN, loc)
    }
}

fn layout_capacity(short_string: Ty) -> usize {
    match short_string.kind {
        TyKind::ShortString(capacity) => capacity.into(),
        _ => 255,
    }
}
