#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| pasjvm_fuzz::classes(
    &mut pasjvm_fuzz::Sandbox::default(),
    input
));
