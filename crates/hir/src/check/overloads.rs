//! Choosing among overloads.

use pasjvm_syntax::Flags;

use super::{
    Checker,
    compatibility::{Level, Rank},
    expressions::Operand,
    names::{Group, plural},
};
use crate::{
    Def, Loc, Param, ParamMode, Pointee, Signature, Ty, TyKind, body::ExprId, codes, decl::crowds,
    relation::shares_storage, resolve::Defs, signature,
};

/// How many candidates a message lists.
const LISTED: usize = 8;

pub(super) enum Choice {
    None,
    One(Def),
    Ambiguous(Def, Def),
}

/// The lesser fits better: fewer of the worst conversions, then of the next worst, and so on.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    counts: [u8; Level::Operator as usize],
    distance: u128,
}

impl Checker<'_> {
    pub(super) fn choose(&self, candidates: &[Def], args: &[Operand]) -> Choice {
        let db = self.db;
        let mut best: Option<(Cost, Choice, Def)> = None;
        for &candidate in candidates {
            let Some(cost) = self.cost(signature(db, candidate), args) else { continue };
            match best {
                Some((least, ..)) if least < cost => {}
                // Of equals, the one in the nearer scope hides the other.
                Some((least, _, first)) if least == cost && self.is_nearer(first, candidate) => {}
                Some((least, _, first)) if least == cost => {
                    best = Some((cost, Choice::Ambiguous(first, candidate), first))
                }
                _ => best = Some((cost, Choice::One(candidate), candidate)),
            }
        }
        best.map_or(Choice::None, |it| it.1)
    }

    /// Of very many overloads, the one that takes the arguments as they are. No other can fit better.
    pub(super) fn exact_in_crowd(&self, group: &Group, args: &[Operand]) -> Option<Def> {
        let db = self.db;
        let nearest = group.defs.first().filter(|_| group.defs.len() > crowds::CROWD)?;
        let types: Vec<_> = args.iter().map(|arg| self.operand_ty(arg)).collect::<Option<_>>()?;
        let exact = crowds::taking(db, nearest.scope(db), nearest.name(db), &types);
        let visible: Defs = exact.iter().copied().filter(|it| group.defs.contains(it)).collect();
        let Choice::One(def) = self.choose(&visible, args) else { return None };
        (self.cost(signature(db, def), args)? == Cost::default()).then_some(def)
    }

    fn is_nearer(&self, first: Def, later: Def) -> bool {
        let db = self.db;
        first.container(db) != later.container(db)
            || first.is_specialised(db)
            || first.file(db).is_rtl(db)
    }

    fn cost(&self, signature: &Signature, args: &[Operand]) -> Option<Cost> {
        if !(signature.required()..=signature.params.len()).contains(&args.len()) {
            return None;
        }
        let mut cost = Cost::default();
        for (param, arg) in signature.params.iter().zip(args) {
            let rank = self.argument_rank(arg, param)?;
            if let Some(count) = cost.counts.get_mut(Level::Operator as usize - rank.level as usize)
            {
                *count = count.saturating_add(1);
            }
            cost.distance = cost.distance.saturating_add(rank.distance);
        }
        Some(cost)
    }

    fn argument_rank(&self, arg: &Operand, param: &Param) -> Option<Rank> {
        match *arg {
            _ if param.ty == Ty::UNTYPED => Some(Level::Untyped.into()),
            Operand::Value(value) if param.is_univ && self.fits_univ(value, param.ty) => {
                self.rank(arg, param.ty).or(Some(Level::Far.into()))
            }
            Operand::Value(value) if matches!(param.mode, ParamMode::Var | ParamMode::Out) => {
                let rank = self.reference_rank(self.ty(value), param.ty)?;
                // A value that is no variable goes to another overload if there is one.
                Some(if self.could_be_place(value) { rank } else { Level::Operator.into() })
            }
            Operand::Routines { .. } if matches!(param.mode, ParamMode::Var | ParamMode::Out) => {
                None
            }
            _ => self.rank(arg, param.ty),
        }
    }

    pub(super) fn fits_univ(&self, value: ExprId, ty: Ty) -> bool {
        crate::layout(self.db, self.ty(value)).size == crate::layout(self.db, ty).size
    }

    /// How well a variable of type `actual` serves for a `var` parameter.
    pub(super) fn reference_rank(&self, actual: Ty, formal: Ty) -> Option<Rank> {
        use TyKind::*;
        let db = self.db;
        if actual == formal {
            return Some(Level::Exact.into());
        }
        let is_lax =
            self.switches.mode.is_delphi() || self.switches.mode == pasjvm_syntax::Mode::Tp;
        let fits = match (actual.kind, formal.kind) {
            _ if shares_storage(db, actual, formal) => {
                return Some(Rank {
                    level: Level::Equal,
                    distance: (actual.kind != formal.kind).into(),
                });
            }
            (Untyped, _) => false,
            (Array(_) | DynArray(_) | JavaArray(_), OpenArray(element))
                if actual.element(db)?.is_equivalent(db, element.ty(db)) =>
            {
                true
            }
            (_, OpenArray(element)) => {
                return actual.is_equivalent(db, element.ty(db)).then_some(Level::Far.into());
            }
            (ShortString(_) | OpenString, ShortString(_)) => {
                !self.switches.has(Flags::VAR_STRING_CHECKS) || !is_lax
            }
            (AnsiString(_), AnsiString(_)) => false,
            (Record(a), Record(b)) => a.descends_from(db, b),
            (Pointer(_), Pointer(Pointee::Untyped)) => true,
            (Pointer(_), Pointer(_)) => !self.switches.mode.is_delphi(),
            (Class(_) | ClassRef(_), Pointer(Pointee::Untyped)) => !is_lax,
            (Set(_), Set(_)) => {
                self.type_rank(actual, formal).is_some()
                    && crate::layout(db, actual) == crate::layout(db, formal)
            }
            (File(Some(_)), File(None)) => true,
            _ => actual.is_vague(db) || formal.is_vague(db),
        };
        fits.then_some(Level::Widening.into())
    }

    /// The overload for these arguments, or `None` once the reason is reported.
    pub(super) fn resolve_overload(
        &mut self,
        group: &Group,
        args: &[Operand],
        loc: Loc,
    ) -> Option<Def> {
        let db = self.db;
        // With one candidate for this many arguments, each can be blamed on its own.
        let takes_count = |def: &&Def| {
            (signature(db, **def).required()..=signature(db, **def).params.len())
                .contains(&args.len())
        };
        let mut by_count = group.defs.iter().filter(takes_count);
        if let (Some(&only), None) = (by_count.next(), by_count.next()) {
            return Some(only);
        }
        let is_vague = |this: &Self| {
            args.iter().any(|arg| {
                this.is_faulty(arg) || this.operand_ty(arg).is_some_and(|ty| ty.is_vague(db))
            })
        };
        let name = || group.defs[0].display(db);
        match self.choose(&group.defs, args) {
            Choice::One(def) if !args.iter().any(|arg| self.is_faulty(arg)) => return Some(def),
            _ if is_vague(self) && !(args.is_empty() || group.defs.len() == 1) => {}
            Choice::One(def) => return Some(def),
            Choice::Ambiguous(a, b) => {
                let hint =
                    format!("it could be `{}` or `{}`", a.display_header(db), b.display_header(db));
                self.problem(
                    codes::AMBIGUOUS_CALL,
                    loc,
                    format!("this call of `{}` is ambiguous", name()),
                )
                .hint = Some(hint);
            }
            Choice::None => {
                let message = match group.defs[..] {
                    [only] => format!(
                        "`{}` takes {}, not {}",
                        name(),
                        plural(signature(db, only).params.len(), "argument"),
                        args.len()
                    ),
                    _ => format!(
                        "no overload of `{}` takes ({})",
                        name(),
                        args.iter().map(|it| self.describe(it)).collect::<Vec<_>>().join(", ")
                    ),
                };
                let mut headers: Vec<_> =
                    group.defs.iter().take(LISTED).map(|def| def.display_header(db)).collect();
                headers.extend(
                    (group.defs.len() > LISTED)
                        .then(|| format!("and {} more", group.defs.len() - LISTED)),
                );
                let hint = if let [only] = &headers[..] {
                    format!("it is declared as `{only}`")
                } else {
                    format!("the candidates are:\n  {}", headers.join("\n  "))
                };
                self.problem(codes::WRONG_ARGUMENTS, loc, message).hint = Some(hint);
            }
        }
        None
    }
}
