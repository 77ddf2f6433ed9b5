//! Code generation and benchmarks for pasjvm.
