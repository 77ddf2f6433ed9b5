//! Messages on a byte stream. A malformed one costs an error, and reading goes on with the next.

use std::{
    io::{self, BufRead, Read, Write},
    sync::mpsc::Sender,
};

use lsp_server::{ErrorCode, Message};
use serde::Serialize;
use serde_json::{Value, json};

use crate::server::Event;

const LENGTH_HEADER: &str = "content-length:";

/// Sends each message as an event, then that the input has ended.
pub(crate) fn read_all(mut input: impl BufRead, events: &Sender<Event>) {
    while let Ok(Some(body)) = read_body(&mut input) {
        if events.send(parse(&body)).is_err() {
            return;
        }
    }
    let _ = events.send(Event::Disconnected);
}

/// The length is sought anywhere in a line, since the rest of a broken message may precede it.
fn read_body(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let (mut line, mut length) = (Vec::new(), None);
    loop {
        line.clear();
        if input.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        let header = String::from_utf8_lossy(&line).to_ascii_lowercase();
        if let Some((_, value)) = header.rsplit_once(LENGTH_HEADER) {
            length = value.trim().parse().ok();
        } else if let Some(length) = length.filter(|_| header.trim().is_empty()) {
            let mut body = Vec::new();
            input.take(length).read_to_end(&mut body)?;
            return Ok(Some(body));
        }
    }
}

fn parse(body: &[u8]) -> Event {
    let malformed = |id, code: ErrorCode, message: String| {
        let error = json!({ "code": code as i32, "message": message });
        Event::Malformed(json!({ "id": id, "error": error }))
    };
    match serde_json::from_slice::<Value>(body) {
        Err(error) => malformed(Value::Null, ErrorCode::ParseError, error.to_string()),
        Ok(value) => {
            let id = value.get("id").filter(|id| id.is_string() || id.is_number()).cloned();
            serde_json::from_value::<Message>(value).map_or_else(
                |_| malformed(id.into(), ErrorCode::InvalidRequest, "this is no request".into()),
                Event::Message,
            )
        }
    }
}

pub(crate) fn send(message: &impl Serialize) -> io::Result<()> {
    #[derive(Serialize)]
    struct Envelope<'a, T> {
        jsonrpc: &'static str,
        #[serde(flatten)]
        message: &'a T,
    }
    let body = serde_json::to_string(&Envelope { jsonrpc: "2.0", message })?;
    let mut output = io::stdout().lock();
    output.write_all(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes())?;
    output.flush()
}

pub(crate) fn notify<N: gen_lsp_types::Notification>(params: N::Params) -> io::Result<()> {
    send(&lsp_server::Notification::new(N::METHOD.to_string(), params))
}

pub(crate) fn warn(message: impl ToString) -> io::Result<()> {
    use gen_lsp_types::{MessageType, ShowMessageNotification, ShowMessageParams};
    let (kind, message) = (MessageType::Warning, message.to_string());
    notify::<ShowMessageNotification>(ShowMessageParams { kind, message })
}
