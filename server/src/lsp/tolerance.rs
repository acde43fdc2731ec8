//! Accepts parameters that the protocol's types would refuse whole: URIs that lack escapes, and values from a later
//! version of the protocol.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;
use tower_lsp_server::jsonrpc::Result;

use super::router::parse;
use super::uri;

const URI_KEYS: [&str; 5] = ["uri", "rootUri", "oldUri", "newUri", "includer"];
/// Each omission costs another attempt to read all the parameters.
const MAX_OMISSIONS: usize = 256;

/// Adds the escapes that the URIs in `params` lack.
pub fn escape_uris(params: &mut Value) {
    match params {
        Value::Array(items) => items.iter_mut().for_each(escape_uris),
        Value::Object(members) => {
            for (key, value) in members {
                match value {
                    Value::String(text) if URI_KEYS.contains(&key.as_str()) => uri::add_missing_escapes(text),
                    _ => escape_uris(value),
                }
            }
        }
        _ => {}
    }
}

/// Reads `params` without the members and items that cannot be read. It fails if a required one is among them.
pub fn parse_what_is_known<P: DeserializeOwned>(mut params: Value) -> Result<P> {
    for _ in 0..MAX_OMISSIONS {
        let error = match serde_path_to_error::deserialize(&params) {
            Ok(parsed) => return Ok(parsed),
            Err(error) => error,
        };
        if omit(&mut params, &Vec::from_iter(error.path())).is_none() {
            break;
        }
        tracing::info!("ignoring {error}");
    }
    parse(&params)
}

/// Removes the innermost value on `path`, and returns it.
fn omit(value: &mut Value, path: &[&Segment]) -> Option<Value> {
    match (value, path.split_first()?) {
        (Value::Object(members), (Segment::Map { key }, rest)) => {
            omit(members.get_mut(key)?, rest).or_else(|| members.remove(key))
        }
        (Value::Array(items), (&&Segment::Seq { index }, rest)) => {
            omit(items.get_mut(index)?, rest).or_else(|| Some(items.remove(index)))
        }
        _ => None,
    }
}
