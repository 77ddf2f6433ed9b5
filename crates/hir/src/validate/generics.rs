//! Type parameters, their constraints, and the code that specialising makes.

use pasjvm_db::{Db, Severity};
use rustc_hash::FxHashSet;

use super::{Validator, findings};
use crate::{
    Def, Problem, Site, Ty, TyKind, check::Checker, codes, problem::Checked, tree::Constraint,
};

/// A generic that specialises itself in several ways at each level would never be done.
const MAX_SPECIALIZATIONS: usize = 20_000;

impl Validator<'_> {
    pub(super) fn check_generic(&mut self, def: Def) {
        let db = self.db;
        let params = def.decl(db).generics();
        for (index, param) in params.iter().enumerate() {
            if params[..index].iter().any(|it| it.name.name == param.name.name) {
                self.report_at(
                    codes::DUPLICATE_NAME,
                    def,
                    param.name.loc,
                    format!("`{}` is already declared", param.name),
                );
            }
        }
        if !def.spelling(db).contains('$')
            && def.owner(db).is_some_and(|owner| owner.is_specialised(db))
            && (def.routine_decl(db).is_none() || !def.decl(db).switches.mode.is_delphi())
        {
            self.report(
                codes::INVALID_DECLARATION,
                def,
                "a generic cannot be declared inside another",
            );
        }
        self.absorb(&unmet_constraint(db, def.template(db)).notes);
    }
}

/// Checks each specialisation, and those that it names in turn. An error inside one is shown
/// with the place that first asked for it.
pub(super) fn check_specializations(
    db: &dyn Db,
    mut pending: Vec<(Site, Def)>,
    problems: &mut Vec<Problem>,
) {
    let mut seen = FxHashSet::default();
    pending.reverse();
    while let Some((site, def)) = pending.pop() {
        if let Some(message) = &unmet_constraint(db, def).value {
            problems.push(Problem::new(codes::INVALID_SPECIALIZATION, site, message));
        } else if seen.len() == MAX_SPECIALIZATIONS {
            let message = format!("this needs more than {MAX_SPECIALIZATIONS} specialisations");
            return problems.push(Problem::new(codes::INVALID_SPECIALIZATION, site, message));
        } else if !def.is_in_template(db) && seen.insert(def) && !is_trusted(db, def) {
            let findings = findings(db, def);
            let errors = findings
                .problems
                .iter()
                .filter(|it| it.code.severity() == Severity::Error)
                .cloned();
            let reported = problems.len();
            problems.extend(errors.map(|mut problem| {
                problem
                    .related
                    .push((site, format!("in the specialisation `{}`", def.display(db))));
                problem
            }));
            if problems.len() == reported {
                pending.extend(findings.specializations.iter().map(|&(_, inner)| (site, inner)));
            }
        }
    }
}

/// The library's generics are checked like the rest of it: member by member, once reached.
fn is_trusted(db: &dyn Db, def: Def) -> bool {
    def.file(db).is_rtl(db)
}

#[salsa::tracked]
fn unmet_constraint(db: &dyn Db, def: Def) -> Checked<Option<String>> {
    Checker::declaration(db, def, |checker| {
        let mut unmet = None;
        for (param, &arg) in def.decl(db).generics().iter().zip(def.type_args(db)) {
            for constraint in &param.constraints {
                let (is_met, wanted) = match constraint {
                    Constraint::Class | Constraint::Constructor => {
                        (matches!(arg.kind, TyKind::Class(_)), "a class".to_owned())
                    }
                    Constraint::Record => (is_value(arg), "a record".to_owned()),
                    Constraint::Type(written) => {
                        let bound = checker.resolve_type(written);
                        if !matches!(
                            bound.kind,
                            TyKind::Class(_) | TyKind::Interface(_) | TyKind::Error
                        ) {
                            checker.report(
                                codes::INVALID_TYPE,
                                written.loc,
                                "only a class or an interface can constrain a type parameter",
                            );
                        }
                        let is_met = bound.is_vague(db)
                            || arg.structure().zip(bound.structure()).is_some_and(
                                |(arg, bound)| {
                                    arg.descends_from(db, bound)
                                        || arg.ancestry(db).any(|it| {
                                            crate::structure(db, it).interfaces.contains(&bound)
                                        })
                                },
                            );
                        (is_met, format!("a `{}`", bound.display(db)))
                    }
                };
                if !is_met && !arg.is_vague(db) {
                    unmet.get_or_insert_with(|| {
                        format!(
                            "`{}` must be {wanted}, which `{}` is not",
                            param.name,
                            arg.display(db)
                        )
                    });
                }
            }
        }
        unmet
    })
}

fn is_value(ty: Ty) -> bool {
    ty.is_ordinal() || ty.is_real() || matches!(ty.kind, TyKind::Record(_))
}
