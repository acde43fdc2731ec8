//! The handlers of editor features: each converts a request to a call into `ide`, and its result to an answer.

use tower_lsp_server::ls_types as lsp;

use super::Router;

/// State that outlives a request.
#[derive(Default)]
pub struct Caches {}

pub fn register(_router: &mut Router) {}

pub fn advertise(_capabilities: &mut lsp::ServerCapabilities, _client: &lsp::ClientCapabilities) {}
