//! Bytecode, classes and linking for pasjvm.
