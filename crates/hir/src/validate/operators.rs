//! Which operators can be overloaded, and for what.

use super::{Validator, routines::first_broken};
use crate::{Def, Operator, ParamMode, Ty, check::Checker, codes, declared_type, signature};

impl Validator<'_> {
    pub(super) fn check_operator(&mut self, def: Def, operator: Operator) {
        use Operator::*;
        let db = self.db;
        let signature = signature(db, def);
        let types: Vec<Ty> = signature.params.iter().map(|param| param.ty).collect();
        if types.iter().chain([&signature.result]).any(|ty| ty.is_error()) {
            return;
        }
        let arities = match operator {
            Plus | Minus => 1..=2,
            Not | Assign | Explicit | Enumerator | Inc | Dec | Initialize | Finalize | AddRef => {
                1..=1
            }
            _ => 2..=2,
        };
        let manages = matches!(operator, Initialize | Finalize | AddRef | Copy);
        let converts = matches!(operator, Assign | Explicit);
        let owner = def.owner(db).map(|owner| declared_type(db, owner));
        let is_builtin = Checker::declaration(db, def, |checker| match types[..] {
            [from] if converts => {
                checker.converts_by_itself(from, signature.result, operator == Explicit)
            }
            _ => checker.is_builtin_operation(operator, &types, def.decl(db).name.loc),
        });
        let is_changed =
            |index: usize| signature.params.get(index).is_some_and(|it| it.mode == ParamMode::Var);
        let enumerates = |ty: Ty| {
            ty.structure().is_some_and(|it| {
                let is_marked = |it: &Def| {
                    it.routine_decl(db)
                        .is_some_and(|it| it.directives.contains(crate::Directives::MOVE_NEXT))
                };
                let advance = it
                    .ancestry(db)
                    .flat_map(|it| it.children(db))
                    .copied()
                    .find(is_marked)
                    .or_else(|| crate::member(db, it, "MoveNext"));
                advance.is_some_and(|it| crate::signature(db, it).required() == 0)
            })
        };
        let rules = [
            (
                operator == Enumerator && !enumerates(signature.result),
                "this operator returns something with a function `MoveNext`",
            ),
            (!arities.contains(&types.len()), "this operator takes another number of operands"),
            (
                manages != (signature.result == Ty::VOID),
                "every operator has a result, except those that manage a record",
            ),
            (
                manages
                    && (!types.iter().all(|&ty| Some(ty) == owner)
                        || !is_changed(types.len().saturating_sub(1))),
                "this operator changes its own record, as a `var` parameter",
            ),
            (
                signature.params.iter().any(|it| it.default.is_some()),
                "the operands of an operator have no defaults",
            ),
            (
                is_builtin.value && !def.is_specialised(db),
                "this operator is built in for these types, so it cannot be overloaded",
            ),
            (
                matches!(operator, Inc | Dec)
                    && types.first().is_some_and(|ty| {
                        ty.is_ordinal() || !ty.is_equivalent(db, signature.result)
                    }),
                "this operator returns the type of its operand, which is no ordinal",
            ),
            (
                owner.is_some_and(|owner| {
                    !types.iter().chain([&signature.result]).any(|ty| ty.kind == owner.kind)
                }) && !def.is_specialised(db),
                "an operator of a record must take or return that record",
            ),
        ];
        if let Some(rule) = first_broken(&rules) {
            self.report(codes::INVALID_OPERATOR, def, rule);
        }
    }
}
