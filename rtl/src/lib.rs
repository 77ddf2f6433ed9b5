//! The Pascal sources of pasjvm's run-time library.
