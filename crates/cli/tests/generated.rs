//! Generated programs print what they print under Free Pascal.

use std::path::Path;

use pasjvm_generator::{Subject, Way, generate, recorded_output};

const SEEDS: u64 = 8;

#[test]
fn generated_programs_agree_with_free_pascal() {
    let recorded = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/generated");
    let mut pasjvm = Subject::new(Path::new(env!("CARGO_BIN_EXE_pasjvm"))).unwrap();
    for seed in 0..SEEDS {
        let expected = recorded_output(&recorded, seed).unwrap();
        let ways = [Way::Jar, Way::JavaApi];
        if let Some(difference) = pasjvm.check(&generate(seed), &ways, &expected).unwrap() {
            panic!(
                "seed {seed} {difference}\n\
                 After a change to the generator, record the outputs as docs/generator.md tells."
            );
        }
    }
}
