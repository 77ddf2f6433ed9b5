//! An incremental Object Pascal compiler for the JVM.
