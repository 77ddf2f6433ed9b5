//! Which queries an edit runs again.

use std::sync::{Arc, Mutex};

use pasjvm::{JavaApi, Options, Workspace};

use crate::{PROJECT, project_files};

/// The work of one rebuild, in the user's units and the run-time library alike.
#[derive(Debug, PartialEq)]
struct Work {
    parsed_files: usize,
    checked_bodies: usize,
    emitted_routines: usize,
}

/// Builds the project, replaces `old` with `new` in one file, and builds again.
fn work_after(path: &str, old: &str, new: &str) -> Work {
    let log = Arc::new(Mutex::new(Vec::new()));
    let sink = Arc::clone(&log);
    let options = Options::default().java_api(JavaApi::OffInPrograms).clone();
    let mut workspace = Workspace::observed(options, project_files(), move |query| {
        sink.lock().unwrap().push(query)
    });
    let main = workspace.open_main("main.pas").unwrap();
    workspace.snapshot().jar(main).unwrap();
    log.lock().unwrap().clear();

    let (_, text) = PROJECT.iter().find(|(name, _)| *name == path).unwrap();
    assert!(text.contains(old));
    workspace.set_file(path, text.replace(old, new));
    workspace.snapshot().jar(main).unwrap();
    let log = log.lock().unwrap();
    let count = |name| log.iter().filter(|query| query.split('(').next() == Some(name)).count();
    Work {
        parsed_files: count("stage"),
        checked_bodies: count("checked_body"),
        emitted_routines: count("emitted_code"),
    }
}

fn work(parsed_files: usize, checked_bodies: usize, emitted_routines: usize) -> Work {
    Work { parsed_files, checked_bodies, emitted_routines }
}

#[test]
fn saving_the_same_text_does_nothing() {
    assert_eq!(work_after("shapes.pas", "Side", "Side"), work(0, 0, 0));
}

#[test]
fn comments_and_blank_lines_check_no_body() {
    assert_eq!(work_after("shapes.pas", "begin\n", "begin // A note.\n\n"), work(1, 0, 0));
    assert_eq!(work_after("shapes.pas", "interface\n", "interface\n\n{ A note. }"), work(1, 0, 0));
    assert_eq!(work_after("limits.inc", "const", "{ A note. }\nconst"), work(1, 0, 0));
}

#[test]
fn a_body_edit_checks_and_emits_that_routine_alone() {
    assert_eq!(work_after("shapes.pas", "Side * Side", "Side * Side +\n1"), work(1, 1, 1));
    assert_eq!(work_after("shapes.pas", "Total + Value", "Total - Value"), work(1, 1, 1));
}

#[test]
fn a_new_routine_in_an_implementation_touches_no_other_unit() {
    // `Texts` then has two routines, and its class a constructor and an initialiser.
    let done = work_after("texts.pas", "end;\nend.", "end;\nprocedure Spare; begin end;\nend.");
    assert!(
        done.parsed_files == 1 && done.checked_bodies <= 2 && done.emitted_routines <= 4,
        "{done:?}"
    );
}

#[test]
fn an_interface_edit_checks_only_the_units_that_use_it() {
    // `Shout`, `Marks` and the main block may be checked again, but nothing of `Shapes`.
    let done = work_after("texts.pas", "const Text: string", "Text: string");
    assert!(done.parsed_files == 1 && (2..=3).contains(&done.checked_bodies), "{done:?}");
}
