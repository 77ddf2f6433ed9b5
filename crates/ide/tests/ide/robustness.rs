//! Every question, at every offset of the programs in `test_data`, whole and cut short.

use std::{
    fs, iter,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread,
};

use pasjvm_db::{
    CompilerOptions, Database, Db, DiskFileSystem, File, STACK_SIZE, TextRange, TextSize,
};
use pasjvm_ide as ide;

/// How many times each file is cut short, at even steps.
const CUTS: usize = 16;
/// How many offsets before a cut are asked about. Further back, the text is as in the whole file.
const TAIL: usize = 12;

fn sources() -> Vec<PathBuf> {
    let entries = |directory: &Path| {
        fs::read_dir(directory).into_iter().flatten().map(|it| it.unwrap().path())
    };
    let topics = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../test_data"));
    let mut paths: Vec<_> =
        topics.flat_map(|it| entries(&it)).filter(|it| ide::is_source_path(it)).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths
}

/// Runs `test` on each file, in a workspace of its own.
fn for_each_source(test: fn(&mut Database, File)) {
    let pending = Mutex::new(sources());
    let fails = |path: &PathBuf| {
        let mut db = Database::new(Arc::new(DiskFileSystem), CompilerOptions::default());
        let file = db.file(path);
        panic::catch_unwind(AssertUnwindSafe(|| test(&mut db, file))).is_err()
    };
    let run = || iter::from_fn(|| pending.lock().unwrap().pop()).filter(fails).collect::<Vec<_>>();
    let failed: Vec<_> = thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, run);
        let workers: Vec<_> =
            (0..thread::available_parallelism().unwrap().get()).map(spawn).collect();
        workers.into_iter().flat_map(|worker| worker.unwrap().join().unwrap()).collect()
    });
    assert_eq!(failed, [] as [PathBuf; 0]);
}

fn ask_about_file(db: &dyn Db, file: File) {
    let whole = TextRange::up_to(TextSize::of(file.text(db)));
    let tokens = ide::semantic_tokens(db, file, whole);
    assert!(tokens.windows(2).all(|pair| pair[0].range.end() <= pair[1].range.start()));
    assert!(ide::outline(db, file).iter().all(|it| it.extent.contains_range(it.range)));
    assert!(ide::folds(db, file).iter().all(|it| whole.contains_range(it.range)));
    assert!(ide::inlay_hints(db, file, whole).iter().all(|it| it.offset <= whole.end()));
    ide::search(db, "");
}

fn ask_at(db: &dyn Db, file: File, offset: TextSize) {
    let touches = |range: TextRange| range.contains_inclusive(offset);
    assert!(ide::hover(db, file, offset).is_none_or(|it| touches(it.range)));
    assert!(ide::prepare_rename(db, file, offset).ok().is_none_or(touches));
    assert!(ide::selection_ranges(db, file, offset).into_iter().all(touches));
    let completions = ide::completions(db, file, offset);
    assert!(completions.items.is_empty() || touches(completions.range));
    let references = ide::references(db, file, offset);
    assert!(ide::highlights(db, file, offset).iter().all(|it| references.contains(it)));
    ide::declaration(db, file, offset);
    ide::definition(db, file, offset);
    ide::type_definition(db, file, offset);
    ide::implementations(db, file, offset);
    ide::callable(db, file, offset);
    ide::incoming_calls(db, file, offset);
    ide::outgoing_calls(db, file, offset);
    ide::signature_help(db, file, offset);
    ide::fixes(db, file, TextRange::empty(offset));
}

fn offsets(text: &str) -> impl DoubleEndedIterator<Item = TextSize> {
    (0..=text.len()).filter(|&at| text.is_char_boundary(at)).map(|at| TextSize::new(at as u32))
}

#[test]
fn whole_files() {
    for_each_source(|db, file| {
        ask_about_file(db, file);
        offsets(file.text(db)).for_each(|offset| ask_at(db, file, offset));
    });
}

#[test]
fn files_cut_short() {
    for_each_source(|db, file| {
        let (path, text) = (file.path(db).to_owned(), file.text(db).to_owned());
        for cut in 0..CUTS {
            let text = &text[..text.floor_char_boundary(text.len() * cut / CUTS)];
            db.set_overlay(&path, Some(text.into()));
            ask_about_file(db, file);
            offsets(text).rev().take(TAIL).for_each(|offset| ask_at(db, file, offset));
        }
    });
}

/// A rename analyses a copy of the workspace, so it is tried once for each name, not each offset.
#[test]
fn a_rename_in_a_correct_program_misses_no_use() {
    for_each_source(|db, file| {
        if pasjvm_hir::diagnostics(db, file).iter().any(|it| it.is_error()) {
            return;
        }
        let tokens = ide::semantic_tokens(db, file, TextRange::up_to(TextSize::of(file.text(db))));
        for token in tokens.iter().filter(|it| it.is_declaration) {
            let renamed = ide::rename(db, file, token.range.start(), "UnheardOf");
            // Only the trial on the copy mentions the new name.
            let refusal = renamed.err().map(|it| it.to_string()).unwrap_or_default();
            assert!(!refusal.contains("UnheardOf"), "{refusal}");
        }
    });
}
