//! Repairs or replaces malformed messages before tower-lsp reads them, since it stops at the first one.

use std::io;

use serde_json::{Value, json};
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tower_lsp_server::jsonrpc::{Error, Id, Request, Response};

/// The method of the request that stands in for a malformed message. Its parameter is the error to answer with.
pub const MALFORMED: &str = "$/malformedMessage";

const MAX_HEADER_BYTES: u64 = 64 << 10;
const MAX_BODY_BYTES: u64 = 256 << 20;

/// Copies messages until `input` ends. Everything written to `output` is a well-formed message.
pub async fn filter(mut input: impl AsyncBufRead + Unpin, mut output: impl AsyncWrite + Unpin) -> io::Result<()> {
    while let Some(body) = read_body(&mut input).await? {
        let body = well_formed(body);
        output.write_all(format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes()).await?;
        output.write_all(body.as_bytes()).await?;
    }
    Ok(())
}

/// That of the next message, or `None` at the end. One that is too large is skipped, and comes as empty.
pub async fn read_body(input: &mut (impl AsyncBufRead + Unpin)) -> io::Result<Option<Vec<u8>>> {
    let Some(length) = content_length(input).await? else { return Ok(None) };
    let (mut frame, mut body) = (input.take(length), Vec::new());
    if length > MAX_BODY_BYTES {
        tokio::io::copy_buf(&mut frame, &mut tokio::io::sink()).await?;
    } else {
        frame.read_to_end(&mut body).await?;
    }
    Ok(Some(body))
}

/// Reads up to the end of the next header that states a length, skipping whatever precedes it.
async fn content_length(input: &mut (impl AsyncBufRead + Unpin)) -> io::Result<Option<u64>> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        if (&mut *input).take(MAX_HEADER_BYTES).read_until(b'\n', &mut line).await? == 0 {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        if let Some((_, digits)) = line.rsplit_once("content-length:") {
            length = digits.trim().parse().ok();
        } else if line.trim().is_empty() && length.is_some() {
            return Ok(length);
        }
    }
}

fn well_formed(body: Vec<u8>) -> String {
    let body = String::from_utf8(body).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
    if is_message(&body) {
        return body;
    }
    let repaired = replace_lone_surrogates(&body);
    if is_message(&repaired) {
        return repaired;
    }
    let (id, error) = match serde_json::from_str::<Value>(&repaired) {
        Ok(value) => {
            // A broken response has an id too, but that id is the server's own and must not be answered.
            let id = value.get("method").and(value.get("id")).and_then(|id| serde_json::from_value(id.clone()).ok());
            (id.unwrap_or(Id::Null), Error::invalid_request())
        }
        Err(error) => (Id::Null, Error { message: format!("malformed JSON: {error}").into(), ..Error::parse_error() }),
    };
    json!({ "jsonrpc": "2.0", "id": id, "method": MALFORMED, "params": error }).to_string()
}

fn is_message(body: &str) -> bool {
    serde_json::from_str::<Request>(body).is_ok_and(|request| !request.method().is_empty())
        || serde_json::from_str::<Response>(body).is_ok()
}

/// JavaScript strings may hold half a surrogate pair, and Rust's may not. U+FFFD has the same length in UTF-16, so the
/// client's positions stay right.
pub fn replace_lone_surrogates(json: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let mut repaired = String::with_capacity(json.len());
    let mut rest = json;
    while let Some(backslash) = rest.find('\\') {
        repaired.push_str(&rest[..backslash]);
        rest = &rest[backslash..];
        let (length, replacement) = match (unit(rest), rest.get(6..).and_then(unit)) {
            (Some(0xD800..=0xDBFF), Some(0xDC00..=0xDFFF)) => (12, None),
            (Some(0xD800..=0xDFFF), _) => (6, Some("\\uFFFD")),
            _ if rest.starts_with("\\\\") => (2, None),
            _ => (1, None),
        };
        repaired.push_str(replacement.unwrap_or(&rest[..length]));
        rest = &rest[length..];
    }
    repaired + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lone_surrogates_are_replaced() {
        let json = r#""\ud83d\ude00 \ud83d x \ude00 \\ud83d \u00e9\""#;
        assert_eq!(replace_lone_surrogates(json), r#""\ud83d\ude00 \uFFFD x \uFFFD \\ud83d \u00e9\""#);
    }
}
