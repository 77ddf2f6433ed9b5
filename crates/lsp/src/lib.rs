//! The language server. It translates between the protocol and [`pasjvm::Snapshot`], and knows no
//! Pascal.
//!
//! One thread owns all state and applies changes in order. Each request runs on a thread of its
//! own against a snapshot, so that the next change can cancel it.

mod client;
mod context;
mod diagnostics;
mod documents;
mod handlers;
mod library;
mod lines;
mod notifications;
mod projects;
mod requests;
mod server;
mod sources;
mod transport;

use std::{
    io::{self, BufReader},
    process::ExitCode,
    sync::mpsc,
    thread,
};

/// Serves the client on the standard input and output until it leaves. `flags` are as for
/// [`pasjvm::Options::flags`], and apply after each project's own settings.
pub fn serve(flags: Vec<String>) -> io::Result<ExitCode> {
    let (sender, events) = mpsc::channel();
    let messages = sender.clone();
    thread::spawn(move || transport::read_all(BufReader::new(io::stdin()), &messages));
    // Changing the options parses the main file, which needs as much stack as any question.
    let server = server::big_thread().spawn(move || server::run(flags, sender, &events))?;
    server.join().map_err(|_| io::Error::other("the language server crashed"))?
}
