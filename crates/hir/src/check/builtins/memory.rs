//! `New`, `Dispose` and their kin.

use crate::{
    Loc, RoutineKind, Ty, TyKind,
    body::{BinaryOp, Callee, Comparison, ExprId, ExprKind, Intrinsic, Stmt, StmtKind},
    builtin::Builtin,
    check::{
        Checker,
        names::{Meaning, Receiver, Usage},
    },
    codes, routine, tree,
};

impl<'db> Checker<'db> {
    pub(super) fn assigned(&mut self, arg: &'db tree::Expr) -> ExprId {
        let operand = self.operand(arg);
        let value = self.settle(operand);
        if !self.ty(value).is_nullable() || matches!(self.kind(value), ExprKind::Class(_)) {
            return self.expected("a pointer, an instance or a procedure variable", value);
        }
        let nil = self.nil(Ty::NIL, arg.loc);
        self.compare(Comparison::NotEqual, value, nil, arg.loc).unwrap_or(value)
    }

    /// `New(p)` or `New(PType)`, perhaps with a constructor, or in ISO Pascal with values for tags.
    pub(super) fn allocate(
        &mut self,
        target: &'db tree::Expr,
        rest: &'db [tree::Expr],
        loc: Loc,
    ) -> ExprId {
        let mut stmts = Vec::new();
        let (pointer, is_function) = match self.meaning(target, Usage::TARGET) {
            Meaning::Type(ty) => (self.temporary(ty, target.loc), true),
            meaning => {
                let value = self.value_of(meaning, target.loc);
                let place = self.writable(value);
                (self.pinned(place, &mut stmts), false)
            }
        };
        let ty = self.ty(pointer);
        if self.is_mac_object(ty)
            && let Some(class) = ty.structure()
            && let Some(constructor) = crate::member(self.db, class, "Create")
        {
            let class = Some(self.class_value(class, loc));
            let instance =
                self.add(ExprKind::Call(Callee::New { class, constructor }, Vec::new()), ty, loc);
            stmts.push(self.assignment(pointer, instance));
            return self.block(stmts, is_function.then_some(pointer), loc);
        }
        if ty.pointee(self.db).is_none_or(|it| it == Ty::UNTYPED) {
            return self.expected("a typed pointer", pointer);
        }
        let fresh = self.intrinsic(Intrinsic::New, Vec::new(), ty, loc);
        stmts.push(self.assignment(pointer, fresh));
        if self.switches.mode.is_iso() {
            self.set_tags(pointer, rest, &mut stmts);
        } else if let Some(call) =
            rest.first().and_then(|it| self.structor_call(pointer, it, RoutineKind::Constructor))
        {
            let (condition, nil) = (self.negation(call), self.nil(ty, loc));
            let release = self.intrinsic(Intrinsic::Dispose, vec![pointer], Ty::VOID, loc);
            let then = vec![self.evaluation(release), self.assignment(pointer, nil)];
            stmts.push(Stmt { loc, kind: StmtKind::If { condition, then, otherwise: Vec::new() } });
        }
        self.block(stmts, is_function.then_some(pointer), loc)
    }

    /// Selects a variant at each level of the record that `pointer` points to.
    fn set_tags(&mut self, pointer: ExprId, values: &'db [tree::Expr], stmts: &mut Vec<Stmt>) {
        let (db, loc) = (self.db, self.loc(pointer));
        let ty = self.ty(pointer).pointee(db).unwrap_or(Ty::ERROR);
        let (record, mut slots) = (
            self.add(ExprKind::Deref(pointer), ty, loc),
            ty.structure().and_then(|it| it.struct_decl(db)).map_or(&[][..], |it| &it.slots),
        );
        for written in values {
            let value = self.constant_value(written);
            let (Some(owner), [before @ .., tree::Slot::Variants { tag, arms }]) =
                (ty.structure(), slots)
            else {
                return self.report(
                    codes::WRONG_ARGUMENTS,
                    written.loc,
                    "the record has no variant part for this value",
                );
            };
            let field = |slot: &tree::Slot| match *slot {
                tree::Slot::Field(index) => {
                    Some(crate::Def::new(db, crate::scope::Scope::members(db, owner), index))
                }
                tree::Slot::Variants { .. } => None,
            };
            let is_tag = |it: &crate::Def| matches!(&it.decl(db).kind, tree::DeclKind::Var(decl) if decl.ty == *tag);
            if let Some(field) = before.last().and_then(field).filter(is_tag) {
                let place = self.field(field, Receiver::Value(record), loc);
                let value = self.convert(value, self.ty(place));
                stmts.push(self.assignment(place, value));
            }
            let labelled = |label| {
                Checker::declaration(db, owner, |it| it.constant_of(label, None)).value.value
            };
            let chosen = arms.iter().find(|arm| {
                arm.labels.iter().any(|label| Some(&labelled(label)) == self.const_value(value))
            });
            slots = chosen.map_or(&[], |arm| &arm.slots);
        }
    }

    pub(super) fn dispose(
        &mut self,
        pointer: &'db tree::Expr,
        destructor: Option<&'db tree::Expr>,
        loc: Loc,
    ) -> ExprId {
        let mut stmts = Vec::new();
        let mut pointer = self.value(pointer);
        if self.is_mac_object(self.ty(pointer))
            && let Some(root) = crate::system_def(self.db, "TObject")
        {
            // The object's own `Free` and `Destroy` are methods like any other.
            let instance = self.converted(pointer, crate::declared_type(self.db, root));
            return self.named_member(instance, "Free").unwrap_or_else(|| self.missing(loc));
        }
        if !self.ty(pointer).is_pointer() {
            return self.expected("a pointer", pointer);
        }
        if let Some(destructor) = destructor {
            pointer = self.copied(pointer, &mut stmts);
            let call = self.structor_call(pointer, destructor, RoutineKind::Destructor);
            stmts.extend(call.map(|it| self.evaluation(it)));
        }
        let release = self.intrinsic(Intrinsic::Dispose, vec![pointer], Ty::VOID, loc);
        stmts.push(self.evaluation(release));
        self.block(stmts, None, loc)
    }

    /// MacPas's objects are classes, which `New` and `Dispose` create and destroy.
    fn is_mac_object(&self, ty: Ty) -> bool {
        matches!(ty.kind, TyKind::Class(_)) && self.switches.mode == pasjvm_syntax::Mode::MacPas
    }

    /// The `Init(...)` of `New(p, Init(...))`, called on `p^`. Variant labels in its place, as ISO
    /// Pascal has them, give nothing.
    fn structor_call(
        &mut self,
        pointer: ExprId,
        call: &'db tree::Expr,
        kind: RoutineKind,
    ) -> Option<ExprId> {
        let (db, loc) = (self.db, call.loc);
        let ty = self.ty(pointer).pointee(db)?;
        let (callee, args) = match &call.kind {
            tree::ExprKind::Call(callee, args) => (&**callee, &args[..]),
            _ => (call, &[][..]),
        };
        let is_object =
            ty.structure().and_then(|it| it.struct_kind(db)) == Some(crate::StructKind::Object);
        if !is_object && self.switches.mode.is_iso() {
            self.constant_value(call);
            return None;
        }
        let object = self.add(ExprKind::Deref(pointer), ty, loc);
        let result = match &callee.kind {
            tree::ExprKind::Name(name) if is_object => {
                match self.member_of(Receiver::Value(object), ty, name, Usage::ROUTINE) {
                    Meaning::Routines(group) => {
                        let args = self.operands(args);
                        self.call_group(&group, args, loc)
                    }
                    other => self.value_of(other, loc),
                }
            }
            _ => object,
        };
        match self.kind(result) {
            ExprKind::Call(Callee::Routine(target), _)
                if routine(db, target.routine).kind == kind =>
            {
                return Some(result);
            }
            _ => {
                let wanted =
                    if kind == RoutineKind::Constructor { "constructor" } else { "destructor" };
                self.error_about(self.ty(result), codes::TYPE_MISMATCH, loc, |_| {
                    format!("expected a {wanted} of an object")
                });
            }
        }
        None
    }

    /// `Initialize` or `Finalize`, of one variable or of `count` in a row.
    pub(super) fn manage(
        &mut self,
        initializes: bool,
        target: &'db tree::Expr,
        count: Option<&'db tree::Expr>,
        loc: Loc,
    ) -> ExprId {
        let (place, hook) = (
            self.variable_argument(target),
            if initializes { Intrinsic::Initialize } else { Intrinsic::Finalize },
        );
        let Some(count) = count else { return self.intrinsic(hook, vec![place], Ty::VOID, loc) };
        let first =
            self.add(ExprKind::AddressOf(place), Ty::pointer_to(self.db, self.ty(place)), loc);
        self.for_elements(&[first], count, loc, |this, element| this.hook_call(hook, element, loc))
    }

    /// `InitializeArray`, `FinalizeArray` or `CopyArray`: one or two pointers, `TypeInfo(T)` and a
    /// count. Type information holds no code, so the type must be known here.
    pub(super) fn manage_array(
        &mut self,
        builtin: Builtin,
        args: &'db [tree::Expr],
        loc: Loc,
    ) -> ExprId {
        let [pointers @ .., info, count] = args else { return self.missing(loc) };
        let info = self.value(info);
        let element = match self.kind(info) {
            ExprKind::Intrinsic(Intrinsic::TypeInfo, zero) => self.ty(zero[0]),
            ExprKind::Error => return info,
            _ => {
                let name = builtin.spelling();
                let message =
                    format!("on the JVM, `{name}` needs `TypeInfo(T)` written in the call");
                return self.error(codes::NOT_ON_JVM, self.loc(info), message);
            }
        };
        let typed = |pointer| {
            let pointer = self.value_as(pointer, Ty::POINTER);
            self.converted(pointer, Ty::pointer_to(self.db, element))
        };
        let pointers: Vec<_> = pointers.iter().map(typed).collect();
        self.for_elements(&pointers, count, loc, |this, elements| match builtin {
            Builtin::InitializeArray => this.hook_call(Intrinsic::Initialize, elements, loc),
            Builtin::FinalizeArray => this.hook_call(Intrinsic::Finalize, elements, loc),
            _ => this.assignment(elements[0], elements[1]),
        })
    }

    fn hook_call(&mut self, hook: Intrinsic, args: Vec<ExprId>, loc: Loc) -> Stmt {
        let call = self.intrinsic(hook, args, Ty::VOID, loc);
        self.evaluation(call)
    }

    /// A loop over `count` indices. `step` is given the element of each typed pointer at one.
    fn for_elements(
        &mut self,
        pointers: &[ExprId],
        count: &'db tree::Expr,
        loc: Loc,
        step: impl FnOnce(&mut Self, Vec<ExprId>) -> Stmt,
    ) -> ExprId {
        let (mut stmts, variable) = (Vec::new(), self.temporary(Ty::LONGINT, loc));
        let element = |&pointer| {
            let first = self.copied(pointer, &mut stmts);
            let ty = self.ty(first).pointee(self.db).unwrap_or(Ty::ERROR);
            self.add(ExprKind::Index(first, variable), ty, loc)
        };
        let elements = pointers.iter().map(element).collect();
        let (count, one, from) =
            (self.value_as(count, Ty::LONGINT), self.longint(1, loc), self.longint(0, loc));
        let (to, body) =
            (self.plain_binary(BinaryOp::Subtract, count, one), vec![step(self, elements)]);
        stmts.push(Stmt { loc, kind: StmtKind::For { variable, from, to, down: false, body } });
        self.block(stmts, None, loc)
    }

    /// ISO Pascal's `f^`.
    pub(in crate::check) fn file_buffer(&mut self, file: ExprId, loc: Loc) -> ExprId {
        let (routine, element) = match self.ty(file).kind {
            TyKind::File(Some(element)) => ("fpcTypedBuffer", element.ty(self.db)),
            _ => ("fpcTextBuffer", Ty::CHAR),
        };
        let address = self.runtime_call(routine, &[file], loc);
        let address = self.converted(address, Ty::pointer_to(self.db, element));
        self.add(ExprKind::Deref(address), element, loc)
    }
}
