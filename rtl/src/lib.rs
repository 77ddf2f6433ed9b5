//! The Pascal sources of pasjvm's run-time library.

/// Every source file as (path, text), sorted by path.
///
/// Paths are relative to the library's root and use `/`. The unit `Name` is the file called
/// `name.pas`, in any folder; its include files are named relative to that folder.
pub static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
