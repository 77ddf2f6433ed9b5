//! Inputs, unit lookup and diagnostics of pasjvm.
