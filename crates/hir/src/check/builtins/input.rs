//! `Read`, `ReadStr` and `Val`, as calls of the run-time library.

use pasjvm_syntax::ModeSwitches;

use crate::{
    CharKind, Def, Inner, IntKind, Loc, RealKind, Ty, TyKind, Value,
    body::{ExprId, ExprKind, Stmt},
    check::{Checker, names::Usage},
    codes, enumeration, layout, tree,
};

impl<'db> Checker<'db> {
    pub(super) fn read(&mut self, args: &'db [tree::Expr], ends_line: bool, loc: Loc) -> ExprId {
        let mut stmts = Vec::new();
        let mut places: Vec<_> = args.iter().map(|arg| self.read_target(arg)).collect();
        let given =
            places.first().is_some_and(|&it| self.ty(it).is_file()).then(|| places.remove(0));
        let file = self.file_argument(given, "Input", &mut stmts, loc);
        match self.ty(file).kind {
            TyKind::File(Some(element)) if !ends_line => {
                for place in places {
                    let (place, element) = (self.writable(place), element.ty(self.db));
                    let buffer = if self.ty(place).is_equivalent(self.db, element) {
                        place
                    } else {
                        self.temporary(element, loc)
                    };
                    stmts.push(self.runtime_stmt("fpcReadTyped", &[file, buffer], loc));
                    if buffer != place {
                        let value = self.convert(buffer, self.ty(place));
                        stmts.push(self.assignment(place, value));
                    }
                }
            }
            TyKind::File(_) => return self.expected("a text file", file),
            _ => {
                self.read_items(file, places, &mut stmts);
                stmts.push(self.runtime_stmt(
                    if ends_line { "fpcReadLine" } else { "fpcReadEnd" },
                    &[file],
                    loc,
                ));
            }
        }
        self.checked_io(stmts, loc)
    }

    fn read_target(&mut self, arg: &'db tree::Expr) -> ExprId {
        let meaning = self.meaning(arg, Usage::TARGET);
        self.value_of(meaning, arg.loc)
    }

    pub(super) fn read_string(
        &mut self,
        source: &'db tree::Expr,
        args: &'db [tree::Expr],
        loc: Loc,
    ) -> ExprId {
        let (source, file) =
            (self.value_as(source, Ty::ANSI_STRING), self.temporary(TyKind::Text.into(), loc));
        let mut stmts = vec![self.runtime_stmt("fpcOpenStringInput", &[file, source], loc)];
        let places = args.iter().map(|arg| self.read_target(arg)).collect();
        self.read_items(file, places, &mut stmts);
        self.checked_io(stmts, loc)
    }

    fn read_items(&mut self, file: ExprId, places: Vec<ExprId>, stmts: &mut Vec<Stmt>) {
        for place in places {
            let place = self.writable(place);
            let value = self.read_item(file, place);
            stmts.push(self.assignment(place, value));
        }
    }

    fn read_item(&mut self, file: ExprId, place: ExprId) -> ExprId {
        let (db, ty, loc) = (self.db, self.ty(place), self.loc(place));
        let is_iso = self.switches.allows(ModeSwitches::ISO_IO);
        let routine = match ty.kind {
            TyKind::Int(IntKind::U64) => "fpcReadUnsigned",
            TyKind::Int(_) if is_iso => "fpcReadIsoInteger",
            TyKind::Int(_) => "fpcReadInteger",
            TyKind::Real(_) if is_iso => "fpcReadIsoReal",
            TyKind::Real(_) => "fpcReadReal",
            TyKind::Char(CharKind::Ansi) if is_iso => "fpcReadIsoChar",
            TyKind::Char(CharKind::Ansi) => "fpcReadChar",
            TyKind::Char(CharKind::Wide) => "fpcReadWideChar",
            TyKind::Enum(def) => {
                let names = self.member_names(def, loc);
                let position = self.runtime_call("fpcReadEnum", &[file, names], loc);
                return self.member_at(def, position, ty);
            }
            _ if ty.is_string()
                || matches!(ty.kind, TyKind::Array(it) if it.element(db).is_char()) =>
            {
                let limit = match ty.kind {
                    TyKind::ShortString(capacity) => capacity.into(),
                    // One that starts at 0 keeps room for a final #0.
                    TyKind::Array(array) => {
                        i128::from(array.length(db)) - i128::from(array.low(db) == 0)
                    }
                    _ => i32::MAX.into(),
                };
                let limit = self.longint(limit, loc);
                let text = self.runtime_call("fpcReadString", &[file, limit], loc);
                return self.convert(text, ty);
            }
            _ => {
                return self.error_about(ty, codes::TYPE_MISMATCH, loc, |ty| {
                    format!("a value of type `{ty}` cannot be read from text")
                });
            }
        };
        let value = self.runtime_call(routine, &[file], loc);
        self.convert(value, ty)
    }

    fn member_names(&mut self, enumeration_def: Def, loc: Loc) -> ExprId {
        let db = self.db;
        let names = enumeration(db, enumeration_def)
            .members
            .iter()
            .map(|it| self.ansi_string(it.0.spelling(db), loc))
            .collect();
        self.add(
            ExprKind::ArrayOf(names),
            TyKind::OpenArray(Inner::new(db, Ty::ANSI_STRING)).into(),
            loc,
        )
    }

    /// The member of an enumeration that was declared at a position.
    fn member_at(&mut self, def: Def, position: ExprId, ty: Ty) -> ExprId {
        let (db, loc) = (self.db, self.loc(position));
        let enumeration = enumeration(db, def);
        if enumeration.low == 0 && !enumeration.has_gaps() {
            return self.converted(position, ty);
        }
        let values = enumeration
            .members
            .iter()
            .map(|it| self.constant(Value::Int(it.1.into()), ty, loc))
            .collect();
        let table =
            self.add(ExprKind::ArrayOf(values), TyKind::DynArray(Inner::new(db, ty)).into(), loc);
        self.add_unchecked(ExprKind::Index(table, position), ty, loc)
    }

    pub(super) fn val(
        &mut self,
        text: &'db tree::Expr,
        target: &'db tree::Expr,
        code: Option<&'db tree::Expr>,
        loc: Loc,
    ) -> ExprId {
        let (text, target) = (self.value_as(text, Ty::ANSI_STRING), self.variable_argument(target));
        let (ty, position) = (self.ty(target), self.temporary(Ty::LONGINT, loc));
        let value = match ty.kind {
            TyKind::Int(kind) => {
                let bytes = self.longint(layout(self.db, ty).size.into(), loc);
                let number = self.runtime_call(
                    if kind.is_signed() { "fpcValInteger" } else { "fpcValUnsigned" },
                    &[text, bytes, position],
                    loc,
                );
                self.converted(number, ty)
            }
            TyKind::Real(kind) => {
                let number = self.runtime_call(
                    if kind == RealKind::Currency { "fpcValCurrency" } else { "fpcValReal" },
                    &[text, position],
                    loc,
                );
                self.converted(number, ty)
            }
            TyKind::Enum(def) => {
                let names = self.member_names(def, loc);
                let found = self.runtime_call("fpcValEnum", &[text, names, position], loc);
                self.member_at(def, found, ty)
            }
            _ => return self.expected("a variable for a number or an enumeration", target),
        };
        let mut stmts = vec![self.assignment(target, value)];
        if let Some(code) = code.map(|it| self.variable_argument(it)) {
            let position = if self.ty(code).is_integer() {
                self.converted(position, self.ty(code))
            } else {
                self.expected("an integer variable", code)
            };
            stmts.push(self.assignment(code, position));
        }
        self.block(stmts, None, loc)
    }
}
