//! The handlers of editor features: each converts a request to a call into `ide`, and its result to an answer.

mod formatting;

use tower_lsp_server::ls_types as lsp;

use super::Router;

/// State that outlives a request.
#[derive(Default)]
pub struct Caches {}

pub fn register(router: &mut Router) {
    formatting::register(router);
}

pub fn advertise(capabilities: &mut lsp::ServerCapabilities, _client: &lsp::ClientCapabilities) {
    formatting::advertise(capabilities);
}
