//! Any bytes check without a panic, and what checks is emitted. NULs separate a program, the unit `U`
//! and the include file `i.inc`.

#![no_main]

use libfuzzer_sys::fuzz_target;
use pasjvm::{Error, JavaApi, MemoryFileSystem, MessageFormat, Options, Workspace};

fuzz_target!(|input: &[u8]| {
    let files = MemoryFileSystem::new();
    for (path, contents) in
        ["main.pas", "u.pas", "i.inc"].iter().zip(input.split(|&byte| byte == 0))
    {
        files.write(path, contents);
    }
    let options = Options::default().java_api(JavaApi::OffInPrograms).clone();
    let mut workspace = Workspace::with_file_system(options, files.into());
    match workspace.open_main("main.pas").and_then(|main| workspace.snapshot().jar(main)) {
        Ok(jar) => assert!(jar.to_bytes().is_ok()),
        Err(Error::Source(diagnostics)) => {
            assert!(diagnostics.iter().any(|it| it.is_error()));
            assert!(diagnostics.iter().all(|it| it.render(MessageFormat::Human).contains(it.code)));
        }
        Err(error) => panic!("{error}"),
    }
});
