//! Snapshots on several threads.

use std::{sync::mpsc, thread};

use pasjvm::{Error, Options, Workspace};

use crate::project_files;

#[test]
fn threads_agree_on_the_jar() {
    let workspace = Workspace::with_file_system(Options::default(), project_files());
    let main = workspace.open("main.pas").unwrap();
    let workers = [(); 3].map(|()| {
        let snapshot = workspace.snapshot();
        thread::spawn(move || snapshot.jar(main).unwrap().to_bytes().unwrap())
    });
    let [first, second, third] = workers.map(|worker| worker.join().unwrap());
    assert!(first == second && second == third);
}

#[test]
fn a_frozen_workspace_gives_the_same_answers() {
    let open = || {
        let mut workspace = Workspace::with_file_system(Options::default(), project_files());
        let main = workspace.open_main("main.pas").unwrap();
        (workspace, main)
    };
    let answers = |workspace: &Workspace, main| {
        let snapshot = workspace.snapshot();
        let jar = snapshot.jar(main).unwrap().to_bytes().unwrap();
        let unit = workspace.open("shapes.pas").unwrap();
        (jar, format!("{:?}", snapshot.frames(unit).unwrap()))
    };
    let ((changing, main), (frozen, frozen_main)) = (open(), open());
    assert!(answers(&changing, main) == answers(&frozen.freeze(), frozen_main));
}

#[test]
fn a_change_cancels_a_running_snapshot() {
    let mut workspace = Workspace::with_file_system(Options::default(), project_files());
    let main = workspace.open("main.pas").unwrap();
    let (started, has_started) = mpsc::channel();
    let snapshot = workspace.snapshot();
    let worker = thread::spawn(move || {
        started.send(()).unwrap();
        std::iter::repeat_with(|| snapshot.jar(main)).find_map(Result::err)
    });
    has_started.recv().unwrap();
    workspace.set_file("main.pas", "begin end.");
    assert!(matches!(worker.join().unwrap(), Some(Error::Cancelled)));
    assert_eq!(workspace.snapshot().diagnostics(main).unwrap(), []);
}
