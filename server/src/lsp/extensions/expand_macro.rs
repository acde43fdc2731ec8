//! `slang/expandMacro`: the text that a macro call expands to.

use serde::{Deserialize, Serialize};
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::Request;

use crate::lsp::Snapshot;
use crate::lsp::features::convert;

pub(super) enum ExpandMacro {}

#[derive(Deserialize, Serialize)]
pub(super) struct ExpandedMacro {
    name: String,
    /// The call.
    range: lsp::Range,
    expansion: String,
}

impl Request for ExpandMacro {
    type Params = lsp::TextDocumentPositionParams;
    type Result = Option<ExpandedMacro>;
    const METHOD: &str = "slang/expandMacro";
}

pub(super) fn expand_macro(
    snapshot: &Snapshot,
    params: lsp::TextDocumentPositionParams,
) -> Result<Option<ExpandedMacro>> {
    let position = convert::position(snapshot, &params)?;
    Ok(ide::expand_macro(snapshot.db(), position).map(|ide::Expansion { name, range, text }| ExpandedMacro {
        name,
        range: convert::range(snapshot, position.inclusion, range),
        expansion: text,
    }))
}
