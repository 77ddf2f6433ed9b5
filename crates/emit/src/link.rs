//! The classes of a unit, or of a whole program.

use pasjvm_classfile::Limit;
use pasjvm_db::{Db, Diagnostic, File, TextRange, for_each, line_index, par_map};
use pasjvm_hir::ModuleKind;
use pasjvm_mir::{self as mir, CodeId, ir::ClassRef};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::{SmolStr, format_smolstr};

use crate::{
    class::{Class, class_files},
    code::emitted_code,
    codes::JVM_LIMIT,
    names::Renames,
    reach::{Others, reach},
};

/// Classes, or why there are none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    /// Sorted by name. Empty if there is a diagnostic.
    pub classes: Vec<Class>,
    /// The internal name of a program's class.
    pub main_class: Option<SmolStr>,
    /// Errors that checking the user's source does not find.
    pub diagnostics: Vec<Diagnostic>,
}

/// The classes that one unit or program declares. Its source must be free of errors.
pub fn unit_classes(db: &dyn Db, file: File) -> Output {
    Output { main_class: main_class(db, &[file]), ..build(db, &[file], Others::Nothing) }
}

/// All that `roots` need to run: the user's units whole, and what they reach of the run-time
/// library. The source must be free of errors.
pub fn link(db: &dyn Db, roots: &[File]) -> Output {
    let mut seen = FxHashSet::default();
    let used = roots.iter().flat_map(|&root| pasjvm_hir::used_units(db, root)).copied();
    let units: Vec<_> = used
        .filter(|&unit| (!unit.is_rtl(db) || roots.contains(&unit)) && seen.insert(unit))
        .collect();
    let main_class = main_class(db, roots);
    let options = pasjvm_db::options(db);
    let is_closed = options.java_base || main_class.is_some() && !options.java_api;
    let others = if is_closed { Others::ReachedMembers } else { Others::WholeClasses };
    Output { main_class, ..build(db, &units, others) }
}

/// Does ahead of [`link`] what it must do for a unit. The unit, and all that it uses, must be free
/// of errors.
pub fn emit_ahead(db: &dyn Db, file: File) {
    let mut codes = Vec::new();
    for &class in mir::unit_classes(db, file) {
        let shape = mir::class_shape(db, class);
        codes.extend(shape.fields.iter().filter(|it| !it.on_demand).filter_map(|it| it.code));
        codes.extend(shape.methods.iter().filter(|it| !it.on_demand).filter_map(|it| it.code));
    }
    for_each(db, &codes, |db, &id| _ = emitted_code(db, id));
}

fn main_class(db: &dyn Db, roots: &[File]) -> Option<SmolStr> {
    let program =
        roots.iter().find(|&&it| pasjvm_hir::module_header(db, it).kind == ModuleKind::Program)?;
    Some(mir::unit_classes(db, *program).first()?.name(db).clone())
}

/// `units` are in the order of their initialisation.
fn build(db: &dyn Db, units: &[File], others: Others) -> Output {
    let Some(&last_unit) = units.last() else { return Output::default() };
    let declared = par_map(db, units, |db, &unit| mir::unit_classes(db, unit).clone());
    let reached = reach(db, &declared.concat(), others);
    let diagnostics: Vec<_> =
        reached.codes.iter().flat_map(|&id| code_diagnostics(db, id, last_unit)).collect();
    if !diagnostics.is_empty() {
        return Output { diagnostics, ..Output::default() };
    }

    let classes: Vec<_> = reached.classes.iter().map(|class| class.0).collect();
    let renames = rename_namesakes(db, &declared, &classes);
    let written = par_map(db, &reached.classes, |db, (class, selection)| {
        class_files(db, *class, selection.clone(), renames.clone())
    });
    let mut output = Output::default();
    for (class, files) in classes.into_iter().zip(written) {
        match files {
            Ok(files) => output.classes.extend(files),
            Err(limit) => {
                let unit =
                    units.iter().zip(&declared).find(|(_, classes)| classes.contains(&class));
                let file = unit.map_or(last_unit, |(&unit, _)| unit);
                output.diagnostics.push(too_large(
                    file,
                    TextRange::default(),
                    class.name(db),
                    limit,
                ));
            }
        }
    }
    if !output.diagnostics.is_empty() {
        output.classes.clear();
    }
    output.classes.sort_unstable_by(|a, b| a.name.cmp(&b.name));
    output
}

/// Of classes with one name, a unit's own class keeps it, else the first. Another becomes
/// `Unit$$Type`, or gains a `$` if it is generated on demand.
fn rename_namesakes(db: &dyn Db, declared: &[Vec<ClassRef>], classes: &[ClassRef]) -> Renames {
    let mut owners = FxHashMap::<SmolStr, ClassRef>::default();
    for &class in declared.iter().rev().filter_map(|unit| unit.first()).chain(classes) {
        owners.entry(class.name(db).clone()).or_insert(class);
    }
    let mut renames = Renames::new();
    for &class in classes {
        let mut name = class.name(db).clone();
        if owners[&name] == class {
            continue;
        }
        if let Some(unit) = declared.iter().find(|unit| unit.contains(&class)) {
            let simple_name = name.rsplit('/').next().unwrap_or_default();
            name = format_smolstr!("{}$${simple_name}", unit[0].name(db));
        }
        while owners.contains_key(&name) {
            name = format_smolstr!("{name}$");
        }
        renames.push((class, ClassRef::external(db, &name)));
        owners.insert(name, class);
    }
    renames
}

fn code_diagnostics(db: &dyn Db, id: CodeId, fallback: File) -> Vec<Diagnostic> {
    let code = emitted_code(db, id);
    if !code.unsupported.is_empty() {
        return mir::code_diagnostics(db, id, &code.unsupported);
    }
    let diagnostics = code.too_large.iter().map(|it| {
        let place = it.loc.and_then(|loc| {
            let (file, line) = pasjvm_hir::source::lines(db, code.anchor?)(pasjvm_hir::Loc(loc.0));
            Some((file, line_index(db, file).line_range(line)?))
        });
        let (file, range) = place.unwrap_or((fallback, TextRange::default()));
        too_large(file, range, it.method.selector(db).name(db), it.limit)
    });
    diagnostics.collect()
}

fn too_large(file: File, range: TextRange, name: &str, limit: Limit) -> Diagnostic {
    let hint = match limit {
        Limit::Parameters => "pass some in a record; a 64-bit number takes two words",
        Limit::Text => "use a shorter name",
        Limit::Constants | Limit::Members => "move some of its declarations to another unit",
        Limit::Code | Limit::Locals | Limit::Stack => "move some of its code to another routine",
    };
    let message = format!("`{name}` is too large for the JVM: it needs {limit}");
    Diagnostic::new(JVM_LIMIT, file, range, message).with_hint(hint)
}
