//! `uses` clauses.

use pasjvm_db::{Db, File};
use rustc_hash::FxHashSet;

use crate::{
    Anchor, ModuleKind, Problem, Site, codes,
    java::Package,
    modules::{imports, module_header, resolve_use},
    source::{Part, Section, item_tree},
};

pub(super) fn check(db: &dyn Db, file: File) -> Vec<Problem> {
    let mut problems = Vec::new();
    let (mut seen, mut seen_files) = (FxHashSet::default(), FxHashSet::default());
    for part in [Part::Interface, Part::Implementation] {
        let section = Section::new(db, file, part, None);
        let tree = item_tree(db, section);
        for used in &tree.uses {
            let (name, site) =
                (&used.unit, Site { anchor: Anchor::Section(section), loc: used.unit.loc });
            let problem = |code, message: String| Problem::new(code, site, message);
            problems.push(match resolve_use(db, file, used) {
                _ if !seen.insert(name.name) || name.name == tree.name.name => {
                    problem(codes::DUPLICATE_NAME, format!("`{name}` is named twice"))
                }
                Err(_) if let Err(damage) = Package::find(db, name.name) => problem(
                    codes::DAMAGED_CLASS,
                    format!("cannot look for `{name}` among Java's packages: {damage}"),
                ),
                Err(_) if Package::find(db, name.name) != Ok(None) => continue,
                Err(searched) => Problem {
                    hint: Some(searched.to_string()),
                    ..problem(codes::UNKNOWN_UNIT, format!("cannot find unit `{name}`"))
                },
                Ok(unit) if !seen_files.insert(unit) => problem(
                    codes::DUPLICATE_NAME,
                    format!("`{name}` is a unit that is already used"),
                ),
                Ok(unit) if module_header(db, unit).kind != ModuleKind::Unit => {
                    problem(codes::UNKNOWN_UNIT, format!("`{}` is not a unit", unit.name(db)))
                }
                Ok(unit) if part == Part::Interface && interface_reaches(db, unit, file) => {
                    Problem {
                        hint: Some(
                            "move one of them to the `uses` clause of an implementation".into(),
                        ),
                        ..problem(
                            codes::CIRCULAR_UNITS,
                            format!(
                                "the interfaces of `{}` and `{name}` use each other",
                                tree.name
                            ),
                        )
                    }
                }
                Ok(_) => continue,
            });
        }
    }
    problems
}

fn interface_reaches(db: &dyn Db, from: File, goal: File) -> bool {
    // Only a unit that leads into a cycle can lead back.
    let (mut pending, mut seen) = (vec![from], FxHashSet::default());
    while let Some(unit) = pending.pop() {
        if unit == goal {
            return true;
        }
        if leads_to_cycle(db, unit) && seen.insert(unit) {
            pending.extend(interface_uses(db, unit));
        }
    }
    false
}

fn interface_uses(db: &dyn Db, unit: File) -> impl Iterator<Item = File> {
    imports(db, Section::new(db, unit, Part::Interface, None))
        .iter()
        .filter_map(|import| import.file)
}

#[salsa::tracked(returns(copy), cycle_result = |_, _, _| true)]
fn leads_to_cycle(db: &dyn Db, unit: File) -> bool {
    interface_uses(db, unit).any(|used| leads_to_cycle(db, used))
}
