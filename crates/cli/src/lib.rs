//! The pasjvm command.
