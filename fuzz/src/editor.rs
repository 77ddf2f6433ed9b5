//! An editor's questions.

use std::ops::Range;

use pasjvm::{FileId, Result, Snapshot, editor::Edit};

use crate::{Sandbox, choices};

/// How many random offsets of each file are asked about, besides its end.
const OFFSETS: usize = 6;

/// Every question has an answer in any files, and the answers fit the text.
pub fn editor(sandbox: &mut Sandbox, input: &[u8]) {
    let mut rng = choices(input);
    let main = sandbox.load(input);
    let (workspace, snapshot) = (&sandbox.workspace, sandbox.workspace.snapshot());
    let diagnostics = snapshot.diagnostics(main).unwrap();
    for file in workspace.files_read().iter().filter_map(|path| workspace.open(path).ok()) {
        ask_about_file(&snapshot, file).unwrap();
        let length = snapshot.text(file).unwrap().len();
        for offset in (0..OFFSETS).map(|_| rng.usize(..=length)).chain([length]) {
            ask_at(&snapshot, file, offset).unwrap();
        }
    }
    // Half-typed code is where an editor asks most.
    if let Some(diagnostic) = rng.choice(&diagnostics) {
        ask_at(&snapshot, diagnostic.location.file, diagnostic.location.range.start).unwrap();
    }
    if let Some(name) = rng.choice(snapshot.semantic_tokens(main, 0..usize::MAX).unwrap()) {
        ask_at(&snapshot, main, name.range.start().into()).unwrap();
        let renamed = snapshot.rename(main, name.range.start().into(), "Renamed").unwrap();
        assert_apart(renamed.unwrap_or_default());
    }
}

fn ask_about_file(snapshot: &Snapshot, file: FileId) -> Result<()> {
    let (text, whole) = (snapshot.text(file)?, 0..usize::MAX);
    let fits = |range: Range<usize>| text.get(range).is_some();
    let tokens = snapshot.semantic_tokens(file, whole.clone())?;
    assert!(tokens.iter().all(|it| fits(it.range.into())));
    assert!(tokens.windows(2).all(|pair| pair[0].range.end() <= pair[1].range.start()));
    let outline = snapshot.outline(file)?;
    assert!(outline.iter().all(|it| fits(it.extent.into()) && it.extent.contains_range(it.range)));
    assert!(snapshot.folds(file)?.iter().all(|it| fits(it.range.into())));
    assert!(snapshot.inlay_hints(file, whole)?.iter().all(|it| fits(0..it.offset.into())));
    let unit = snapshot.unit_of(file)?;
    snapshot.symbols(unit)?;
    snapshot.collisions(unit)?;
    snapshot.frames(unit)?;
    snapshot.search("a")?;
    Ok(())
}

fn ask_at(snapshot: &Snapshot, file: FileId, offset: usize) -> Result<()> {
    let text = snapshot.text(file)?;
    let offset = text.floor_char_boundary(offset);
    let touches = |range: Range<usize>| {
        (range.start..=range.end).contains(&offset) && text.get(range).is_some()
    };
    assert!(snapshot.hover(file, offset)?.is_none_or(|it| touches(it.range.into())));
    assert!(snapshot.prepare_rename(file, offset)?.ok().is_none_or(|it| touches(it.into())));
    assert!(snapshot.selection_ranges(file, offset)?.into_iter().all(|it| touches(it.into())));
    let completions = snapshot.completions(file, offset)?;
    assert!(completions.items.is_empty() || touches(completions.range.into()));
    let help = snapshot.signature_help(file, offset)?;
    assert!(help.is_none_or(|it| it.active_signature < it.signatures.len()));
    snapshot.fixes(file, offset..offset)?.into_iter().for_each(|fix| assert_apart(fix.edits));
    snapshot.references(file, offset)?;
    snapshot.highlights(file, offset)?;
    snapshot.declaration(file, offset)?;
    snapshot.definition(file, offset)?;
    snapshot.type_definition(file, offset)?;
    snapshot.implementations(file, offset)?;
    snapshot.callable(file, offset)?;
    snapshot.incoming_calls(file, offset)?;
    snapshot.outgoing_calls(file, offset)?;
    Ok(())
}

fn assert_apart(edits: Vec<Edit>) {
    let mut places: Vec<_> = edits.into_iter().map(|edit| edit.location).collect();
    places.sort_by_key(|it| (it.path.clone(), it.range.start, it.range.end));
    for [one, next] in places.array_windows() {
        assert!(one.file != next.file || one.range.end <= next.range.start, "{one:?} {next:?}");
    }
}
