//! Converting and joining strings.

use pasjvm_hir::{
    CharKind, Ty, TyKind,
    body::{ExprId, ExprKind, Intrinsic, LocalId},
    code_page,
};

use super::{Lowering, designators::Intent};
use crate::{
    build::{At, Place},
    ir::{Dispatch, Expr, Type},
};

/// What the characters of a value that converts to a string are held in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Text {
    Char,
    Pointer,
    Array,
    String,
}

pub(super) fn page_of(ty: Ty) -> Expr {
    Expr::Int(match ty.kind {
        TyKind::AnsiString(page) => page.into(),
        _ => code_page::DEFAULT.into(),
    })
}

impl Lowering<'_, '_> {
    fn text_kind(&self, ty: Ty) -> Option<(Text, CharKind)> {
        let (text, character) = match ty.kind {
            TyKind::Char(_) => (Text::Char, ty),
            TyKind::Pointer(_) => (Text::Pointer, ty.pointee(self.db)?),
            TyKind::Array(_) | TyKind::OpenArray(_) | TyKind::DynArray(_) => {
                (Text::Array, ty.element(self.db)?)
            }
            _ if ty.is_string() => (Text::String, ty.element(self.db)?),
            _ => return None,
        };
        match character.kind {
            TyKind::Char(kind) => Some((text, kind)),
            _ => None,
        }
    }

    /// A conversion to or from a string, unless it only reinterprets the reference.
    pub(super) fn string_conversion(&self, operand: ExprId, to: Ty) -> Option<Expr> {
        let from = self.ty(operand);
        if from.kind == TyKind::UnicodeString && self.is_java_class(to) {
            return Some(self.java_string(self.value(operand)));
        }
        if from.kind == TyKind::UnicodeString && to.is_pointer() && self.text_kind(to).is_none() {
            return Some(self.held_as(to, self.rt("fpcUnicodePointer", [self.value(operand)])));
        }
        if !from.is_string() && !to.is_string() {
            return None;
        }
        self.text_kind(from)?;
        Some(match (self.text_kind(to)?, to.kind) {
            (_, TyKind::AnsiString(_)) => self.ansi_text(operand, to),
            (_, TyKind::UnicodeString) => self.wide_text(operand),
            (_, TyKind::ShortString(capacity)) => self.short_text(operand, capacity),
            (_, TyKind::OpenString) => self.short_text(operand, u8::MAX),
            ((_, kind), TyKind::Array(array)) => {
                let length = Expr::count(array.length(self.db));
                match kind {
                    CharKind::Ansi => self
                        .rt("fpcCharsFromAnsi", [self.ansi_text(operand, Ty::RAW_STRING), length]),
                    CharKind::Wide => {
                        self.rt("fpcCharsFromUnicode", [self.wide_text(operand), length])
                    }
                }
            }
            ((Text::Pointer, CharKind::Ansi), _) => {
                self.rt("fpcCharsOf", [self.ansi_text(operand, Ty::RAW_STRING)])
            }
            ((Text::Pointer, CharKind::Wide), _) if from.kind == TyKind::UnicodeString => {
                let string = Box::new(self.place(operand, Intent::Address));
                self.address(Place::new(
                    Ty::WIDE_CHAR,
                    At::WideChar { string, index: Expr::Int(0) },
                ))
            }
            ((Text::Pointer, CharKind::Wide), _) => {
                self.rt("fpcWideCharsOf", [self.wide_text(operand)])
            }
            _ => return None,
        })
    }

    /// Java has no use for null as an empty string.
    pub(super) fn java_string(&self, string: Expr) -> Expr {
        if matches!(string, Expr::String(_)) { string } else { self.rt("fpcText", [string]) }
    }

    /// `SetString` gives the text the code page that its variable is declared with.
    pub(super) fn set_string(&self, routine: pasjvm_hir::Def, args: &[ExprId]) -> Option<Expr> {
        let &[mut variable, buffer, count] = args else { return None };
        if let ExprKind::Reinterpret(inner) = *self.kind(variable) {
            variable = inner;
        }
        let ty = self.ty(variable);
        let has_page = matches!(ty.kind, TyKind::AnsiString(page) if page != code_page::DEFAULT);
        (has_page && self.is_system_routine(routine, "SetString")).then(|| {
            let args = [self.as_ptr(self.value(buffer)), self.value(count), page_of(ty)];
            let text = self.spill(self.rt("AnsiFromMemory", args));
            self.store(self.place(variable, Intent::Write), text);
            crate::build::NOTHING
        })
    }

    /// The elements of an array of characters, and whether a #0 ends them.
    fn characters(&self, array: ExprId) -> [Expr; 4] {
        let (elements, start, count) = self.open_array(array);
        let stops_at_zero =
            !matches!(self.ty(array).kind, TyKind::Array(fixed) if fixed.low(self.db) != 0);
        [elements, start, count, Expr::Int(stops_at_zero.into())]
    }

    fn ansi_text(&self, id: ExprId, to: Ty) -> Expr {
        let (from, page) = (self.ty(id), page_of(to));
        match (self.text_kind(from), from.kind) {
            (Some((_, CharKind::Wide)), _) => {
                self.rt("fpcAnsiFromUnicode", [self.wide_text(id), page])
            }
            (_, TyKind::AnsiString(held))
                if held == code_page::NONE
                    || from.kind == to.kind
                    || to.kind == Ty::RAW_STRING.kind =>
            {
                self.value(id)
            }
            (_, TyKind::AnsiString(_)) => self.rt("fpcAnsiConvert", [self.value(id), page]),
            (Some((Text::Char, _)), _) => self.rt("fpcAnsiFromChar", [self.value(id), page]),
            (Some((Text::Pointer, _)), _) => self.rt("fpcAnsiFromPChar", [self.value(id), page]),
            (Some((Text::Array, _)), _) => {
                let [elements, start, count, stops] = self.characters(id);
                self.rt("fpcAnsiFromChars", [elements, start, count, stops, page])
            }
            _ => self.rt("fpcAnsiFromShort", [self.value(id), page]),
        }
    }

    fn wide_text(&self, id: ExprId) -> Expr {
        match self.text_kind(self.ty(id)) {
            Some((Text::String, CharKind::Wide)) => self.value(id),
            Some((Text::Char, CharKind::Wide)) => self.jdk(
                ("java/lang/String", "valueOf"),
                Type::class(self.known.string),
                [(Type::CHAR, self.value(id))],
            ),
            Some((Text::Pointer, CharKind::Wide)) => {
                self.rt("fpcUnicodeFromPWideChar", [self.value(id)])
            }
            Some((Text::Array, CharKind::Wide)) => {
                self.rt("fpcUnicodeFromChars", self.characters(id))
            }
            _ => self.rt("fpcUnicodeFromAnsi", [self.ansi_text(id, Ty::RAW_STRING)]),
        }
    }

    /// The array may be shorter than the capacity: a value is only read.
    fn short_text(&self, id: ExprId, capacity: u8) -> Expr {
        let limit = Expr::Int(capacity.into());
        match self.ty(id).kind {
            TyKind::ShortString(held) if held <= capacity => self.value(id),
            TyKind::ShortString(_) | TyKind::OpenString => {
                self.rt("fpcShortCut", [self.value(id), limit])
            }
            TyKind::Char(CharKind::Ansi) => {
                Expr::ArrayOf(Type::BYTE.array(), vec![Expr::Int(1), self.value(id)])
            }
            _ => self.rt("fpcShortFromAnsi", [self.ansi_text(id, Ty::RAW_STRING), limit]),
        }
    }

    pub(super) fn concatenation(&self, ty: Ty, parts: &[ExprId]) -> Expr {
        let values = match *parts {
            [left, right] => self.as_arguments([left, right]).into(),
            _ => parts.iter().map(|&part| self.value(part)).collect::<Vec<_>>(),
        };
        let values = parts.iter().map(|&part| self.ty(part)).zip(values);
        match ty.kind {
            TyKind::UnicodeString => self.wide_concatenation(values),
            TyKind::AnsiString(_) => {
                let mut values = values.peekable();
                let start = match values.next_if(|(part, _)| !part.is_char()) {
                    Some((_, first)) => {
                        self.rt("fpcAnsiStart", [first, Expr::count(8 * parts.len())])
                    }
                    None => self.new_value(ty),
                };
                self.in_code_page(ty, parts, self.append(ty, start, values))
            }
            _ => self.append(ty, self.new_value(Ty::SHORT_STRING), values),
        }
    }

    /// Appends to a short or ANSI string that may be changed. A long chain is cut into statements.
    fn append(&self, ty: Ty, start: Expr, parts: impl Iterator<Item = (Ty, Expr)>) -> Expr {
        parts.enumerate().fold(start, |whole, (index, (part_ty, part))| {
            let whole = if index % 32 == 31 { self.spill(whole) } else { whole };
            match (ty.is_short_string(), part_ty.is_char()) {
                (true, true) => self.rt("fpcShortAppendChar", [whole, part]),
                (true, false) => self.rt("fpcShortAppend", [whole, part]),
                (false, true) => self.rt("fpcAnsiAppendChar", [whole, part, page_of(ty)]),
                (false, false) => self.rt("fpcAnsiAppend", [whole, part]),
            }
        })
    }

    fn in_code_page(&self, ty: Ty, parts: &[ExprId], joined: Expr) -> Expr {
        let is_mixed =
            parts.iter().any(|&part| self.ty(part).is_string() && self.ty(part).kind != ty.kind);
        match is_mixed && ty.kind != Ty::RAW_STRING.kind {
            true => self.rt("fpcAnsiConvert", [joined, page_of(ty)]),
            false => joined,
        }
    }

    fn wide_concatenation(&self, parts: impl Iterator<Item = (Ty, Expr)>) -> Expr {
        let class = pasjvm_abi::system_class(self.db, "JLStringBuilder");
        let string = Type::class(self.known.string);
        let builder = parts.fold(self.instantiate(class, Vec::new()), |builder, (ty, part)| {
            let (param, part) =
                if ty.is_char() { (Type::CHAR, part) } else { (string, self.java_string(part)) };
            let append = self.method_ref(class, "append", vec![param], Type::class(class));
            self.invoke(Dispatch::Virtual, append, [builder, part])
        });
        self.invoke(
            Dispatch::Virtual,
            self.method_ref(class, "toString", Vec::new(), string),
            [builder],
        )
    }

    /// Whether a local is a `UnicodeString` that is appended to, or is sized to be filled.
    pub(super) fn is_built_in_steps(&self, local: LocalId) -> bool {
        self.body.locals[local].ty.kind == TyKind::UnicodeString
            && self.body.exprs.values().any(|expr| match &expr.kind {
                ExprKind::Concat(operands)
                | ExprKind::Intrinsic(Intrinsic::SetLength, operands) => operands
                    .first()
                    .is_some_and(|&first| *self.kind(first) == ExprKind::Local(local)),
                _ => false,
            })
    }

    /// Whether a local is a `UnicodeString` that is cast to a pointer, which may write to it.
    pub(super) fn lends_characters(&self, local: LocalId) -> bool {
        self.body.locals[local].ty.kind == TyKind::UnicodeString
            && self.body.exprs.values().any(|expr| match expr.kind {
                ExprKind::Convert(string) => {
                    expr.ty.is_pointer() && *self.kind(string) == ExprKind::Local(local)
                }
                _ => false,
            })
    }

    fn appended_to_buffer(&self, target: ExprId, parts: &[ExprId]) -> bool {
        let (preparation, place) = self.collect(|| self.pin(self.place(target, Intent::Write)));
        let At::Buffered(holder) = place.at else { return false };
        self.extend(preparation);
        let values: Vec<_> = parts.iter().map(|&part| self.spill(self.value(part))).collect();
        for (&part, value) in parts.iter().zip(values) {
            let append =
                if self.ty(part).is_char() { "fpcBufferedAppendChar" } else { "fpcBufferedAppend" };
            self.store(*holder.clone(), self.rt(append, [self.load(*holder.clone()), value]));
        }
        true
    }

    /// Lowers `s := s + ...` so that it takes time for the new characters alone, if it is that.
    pub(super) fn appended_in_place(&self, target: ExprId, source: ExprId) -> bool {
        let ty = self.ty(target);
        let joined = match *self.kind(source) {
            ExprKind::Convert(inner)
                if ty.is_short_string() && self.ty(inner).is_short_string() =>
            {
                inner
            }
            _ => source,
        };
        let ExprKind::Concat(parts) = self.kind(joined) else { return false };
        let Some((&first, rest)) = parts.split_first() else { return false };
        if !self.is_same_place(target, first) {
            return false;
        }
        if ty.kind == TyKind::UnicodeString {
            return self.appended_to_buffer(target, rest);
        }
        // A later part could be the string itself, which the first append would have changed.
        let is_safe = |&part: &ExprId| {
            self.ty(part).is_char() || self.is_fresh(part) && !ty.is_short_string()
        };
        let values: Vec<_> = match rest.iter().skip(1).all(is_safe) {
            true => {
                rest.iter().map(|&part| (self.ty(part), self.snapshot(self.value(part)))).collect()
            }
            false => vec![(ty, self.spill(self.concatenation(self.ty(joined), rest)))],
        };
        let variable = self.pin(self.place(target, Intent::Write));
        if ty.is_short_string() {
            let appended = |string| self.append(ty, self.load(string), values.iter().cloned());
            match variable.at {
                At::Either { ref is_real, .. } => {
                    let longer = self.spill(appended(variable.clone()));
                    self.push_if(is_real.clone().negated(), || self.store(variable, longer));
                }
                _ if variable.is_direct() => self.run(appended(variable)),
                _ => self.store(variable.clone(), appended(variable)),
            }
        } else {
            let longer = self.append(ty, self.load(variable.clone()), values.into_iter());
            self.store(variable, self.in_code_page(ty, rest, longer));
        }
        true
    }
}
