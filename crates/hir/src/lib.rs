//! Declarations, types and checked bodies of Object Pascal.
