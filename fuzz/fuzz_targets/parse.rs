#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| pasjvm_fuzz::parse(input));
pasjvm_fuzz::pascal_mutators!();
