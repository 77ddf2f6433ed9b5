#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| pasjvm_fuzz::edits(
    &mut pasjvm_fuzz::Sandbox::default(),
    input
));
pasjvm_fuzz::pascal_mutators!();
