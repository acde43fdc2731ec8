//! The handlers of editor features: each converts a request to a call into `ide`, and its result to an answer.
//!
//! An answer has only the forms that the client has announced, and one with nothing in it is `null`.

mod completion;
pub(super) mod convert;
mod edits;
mod formatting;
mod hierarchy;
mod hover;
mod navigation;
mod project_file;
mod semantic_tokens;
mod structure;

use tower_lsp_server::ls_types as lsp;

pub use self::edits::file_operations;
use super::Router;

/// State that outlives a request.
#[derive(Default)]
pub struct Caches {
    completion: completion::LastList,
    semantic_tokens: semantic_tokens::Sent,
    pub(super) pictures: super::extensions::Pictures,
}

impl Caches {
    /// Drops all that names a declaration by its id.
    pub fn forget_declarations(&self) {
        self.completion.clear();
    }
}

pub fn register(router: &mut Router) {
    completion::register(router);
    edits::register(router);
    formatting::register(router);
    hierarchy::register(router);
    hover::register(router);
    navigation::register(router);
    project_file::register(router);
    semantic_tokens::register(router);
    structure::register(router);
}

pub fn advertise(capabilities: &mut lsp::ServerCapabilities, client: &lsp::ClientCapabilities) {
    completion::advertise(capabilities);
    edits::advertise(capabilities, client);
    formatting::advertise(capabilities);
    hierarchy::advertise(capabilities);
    hover::advertise(capabilities);
    navigation::advertise(capabilities);
    project_file::advertise(capabilities);
    semantic_tokens::advertise(capabilities);
    structure::advertise(capabilities);
}

pub fn to_json(capabilities: &lsp::ServerCapabilities) -> serde_json::Value {
    let mut json = serde_json::json!(capabilities);
    // The protocol's types have no field for this one.
    json["typeHierarchyProvider"] = true.into();
    json
}
