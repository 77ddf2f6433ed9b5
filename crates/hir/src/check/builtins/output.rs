//! `Write`, `WriteStr` and `Str`, as calls of the run-time library.

use pasjvm_syntax::{Flags, ModeSwitches};

use crate::{
    CharKind, IntKind, Loc, RealKind, Ty, TyKind,
    body::{ExprId, Intrinsic, Stmt},
    check::{Checker, expressions::Operand, names::Receiver},
    codes, tree,
};

/// What the run-time library takes for a width or a precision that is not given.
const ABSENT: i32 = i32::MIN;

/// In ISO modes the library gives an integer the width of 32 bits, unless told this one.
const ISO_LONG_WIDTH: i32 = 20;

/// A value to format: the end of the name of the routine for it, and that routine's arguments.
struct Item {
    kind: &'static str,
    args: Vec<ExprId>,
}

impl<'db> Checker<'db> {
    pub(super) fn write(&mut self, args: &'db [tree::Expr], ends_line: bool, loc: Loc) -> ExprId {
        let mut stmts = Vec::new();
        let mut values: Vec<_> =
            args.iter().map(|arg| (self.value(unformatted(arg)), arg)).collect();
        let given =
            values.first().is_some_and(|it| self.ty(it.0).is_file()).then(|| values.remove(0).0);
        let file = self.file_argument(given, "Output", &mut stmts, loc);
        match self.ty(file).kind {
            TyKind::File(Some(element)) if !ends_line => {
                for (value, _) in values {
                    let value = self.convert(value, element.ty(self.db));
                    let value =
                        if self.is_place(value) { value } else { self.copied(value, &mut stmts) };
                    stmts.push(self.runtime_stmt("fpcWriteTyped", &[file, value], loc));
                }
            }
            TyKind::File(_) => return self.expected("a text file", file),
            _ => {
                self.write_items(file, values, &mut stmts);
                stmts.push(self.runtime_stmt(
                    if ends_line { "fpcWriteLine" } else { "fpcWriteEnd" },
                    &[file],
                    loc,
                ));
            }
        }
        self.checked_io(stmts, loc)
    }

    /// The file of an I/O statement, evaluated once: the one given, or else a standard one.
    pub(super) fn file_argument(
        &mut self,
        given: Option<ExprId>,
        standard: &str,
        stmts: &mut Vec<Stmt>,
        loc: Loc,
    ) -> ExprId {
        let file = given.unwrap_or_else(|| match self.runtime_def(standard, loc) {
            Some(def) => {
                let meaning = self.declared(def, Receiver::Implicit, loc);
                self.value_of(meaning, loc)
            }
            None => self.missing(loc),
        });
        self.pinned(file, stmts)
    }

    pub(super) fn checked_io(&mut self, mut stmts: Vec<Stmt>, loc: Loc) -> ExprId {
        if self.switches.has(Flags::IO_CHECKS) {
            stmts.push(self.runtime_stmt("fpcCheckIO", &[], loc));
        }
        self.block(stmts, None, loc)
    }

    fn write_items(
        &mut self,
        file: ExprId,
        values: Vec<(ExprId, &'db tree::Expr)>,
        stmts: &mut Vec<Stmt>,
    ) {
        for (value, arg) in values {
            let Some(Item { kind, mut args }) = self.item(value, arg) else { continue };
            let is_iso = self.switches.allows(ModeSwitches::ISO_IO)
                && matches!(kind, "Integer" | "Unsigned" | "Boolean" | "String" | "Real");
            args.insert(0, file);
            stmts.push(self.runtime_stmt(
                &format!("fpcWrite{}{kind}", if is_iso { "Iso" } else { "" }),
                &args,
                arg.loc,
            ));
        }
    }

    fn item(&mut self, value: ExprId, arg: &'db tree::Expr) -> Option<Item> {
        let (db, ty, loc) = (self.db, self.ty(value), arg.loc);
        let (width, decimals) = match &arg.kind {
            tree::ExprKind::Formatted { width, decimals, .. } => {
                (Some(&**width), decimals.as_deref())
            }
            _ => (None, None),
        };
        let mut format = |given: Option<&'db tree::Expr>| match given {
            Some(expr) => self.value_as(expr, Ty::LONGINT),
            None => self.longint(ABSENT.into(), loc),
        };
        let (mut width, precision) = (format(width), format(decimals));
        let is_long = ty.is_integer() && ty.storage(db).is_some_and(|it| it.bytes() == 8);
        if is_long
            && self.switches.allows(ModeSwitches::ISO_IO)
            && self.const_ordinal(width) == Some(ABSENT.into())
        {
            width = self.longint(ISO_LONG_WIDTH.into(), loc);
        }
        let is_real =
            ty.is_real() || decimals.is_some() && ty.brand(db) == Some(crate::Brand::Comp);
        if let Some(decimals) = decimals.filter(|_| !is_real && !ty.is_error()) {
            self.report(
                codes::TYPE_MISMATCH,
                decimals.loc,
                "only a real takes a number of decimals",
            );
        }
        let (kind, value) = match ty.kind {
            TyKind::Real(RealKind::Currency) => {
                return Some(Item { kind: "Currency", args: vec![value, width, precision] });
            }
            _ if is_real => {
                return Some(Item {
                    kind: "Real",
                    args: vec![
                        value,
                        width,
                        precision,
                        self.boolean(ty.kind == Ty::SINGLE.kind, loc),
                    ],
                });
            }
            TyKind::Int(IntKind::U64) => ("Unsigned", value),
            TyKind::Int(_) => ("Integer", value),
            TyKind::Bool(_) => ("Boolean", value),
            TyKind::Char(CharKind::Ansi) => ("Char", value),
            TyKind::Char(CharKind::Wide) => ("WideChar", value),
            TyKind::Enum(_) => {
                ("Enum", self.intrinsic(Intrinsic::EnumName, vec![value], Ty::ANSI_STRING, loc))
            }
            _ if self.is_text(ty) && self.common_string(&[value]).kind == TyKind::UnicodeString => {
                ("Unicode", value)
            }
            _ if self.is_text(ty) || self.is_variant(ty) => ("String", value),
            _ => {
                self.error_about(ty, codes::TYPE_MISMATCH, loc, |ty| {
                    format!("a value of type `{ty}` cannot be written as text")
                });
                return None;
            }
        };
        Some(Item { kind, args: vec![value, width] })
    }

    pub(super) fn write_string(
        &mut self,
        target: &'db tree::Expr,
        args: &'db [tree::Expr],
        loc: Loc,
    ) -> ExprId {
        let (target, file) = (self.text_variable(target), self.temporary(TyKind::Text.into(), loc));
        let mut stmts = vec![self.runtime_stmt("fpcOpenStringOutput", &[file], loc)];
        let values = args.iter().map(|arg| (self.value(unformatted(arg)), arg)).collect();
        self.write_items(file, values, &mut stmts);
        let text = self.runtime_call("fpcTakeString", &[file], loc);
        let text = self.convert(text, self.ty(target));
        stmts.push(self.assignment(target, text));
        self.block(stmts, None, loc)
    }

    fn text_variable(&mut self, arg: &'db tree::Expr) -> ExprId {
        let place = self.variable_argument(arg);
        let ty = self.ty(place);
        if ty.is_string() || ty.arrayed_char(self.db).is_some() {
            place
        } else {
            self.expected("a string variable", place)
        }
    }

    pub(super) fn str(
        &mut self,
        arg: &'db tree::Expr,
        target: &'db tree::Expr,
        loc: Loc,
    ) -> ExprId {
        let (value, target) = (self.value(unformatted(arg)), self.text_variable(target));
        if self.is_text(self.ty(value)) {
            return self.expected("a number, a Boolean or an enumeration", value);
        }
        let Some(Item { kind, args }) = self.item(value, arg) else { return self.missing(loc) };
        let text = self.runtime_call(&format!("fpcStr{kind}"), &args, loc);
        let text = self.coerce(Operand::Value(text), self.ty(target));
        self.block(vec![self.assignment(target, text)], None, loc)
    }
}

fn unformatted(arg: &tree::Expr) -> &tree::Expr {
    match &arg.kind {
        tree::ExprKind::Formatted { value, .. } => value,
        _ => arg,
    }
}
