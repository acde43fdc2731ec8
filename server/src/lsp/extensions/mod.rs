//! Our additions to the protocol. `docs/protocol.md` describes them for the authors of clients.

mod context;
mod debug;
mod expand_macro;
mod pixel;
mod preview;
mod run;

use serde::{Deserialize, Serialize};
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::notification::Notification;
use tower_lsp_server::ls_types::request::Request;

pub(super) use self::pixel::Pictures;
use super::Router;

pub(super) fn register(router: &mut Router) {
    router
        .on::<preview::Preview>(preview::preview)
        .on_long::<run::Run>(run::run)
        .on::<pixel::Pixel>(pixel::pixel)
        .on::<debug::DebugConfiguration>(debug::configuration)
        .on::<expand_macro::ExpandMacro>(expand_macro::expand_macro)
        .on::<context::Context>(context::context)
        .on::<context::Includers>(context::includers);
}

pub(super) enum SetVariant {}

#[derive(Deserialize, Serialize)]
pub(super) struct SetVariantParams {
    /// `None` for each project's default.
    pub variant: Option<String>,
}

impl Request for SetVariant {
    type Params = SetVariantParams;
    type Result = ();
    const METHOD: &str = "slang/setVariant";
}

pub(super) enum PinIncluder {}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PinIncluderParams {
    pub text_document: lsp::TextDocumentIdentifier,
    /// `None` leaves the choice to the server again.
    pub includer: Option<lsp::Uri>,
}

impl Request for PinIncluder {
    type Params = PinIncluderParams;
    type Result = ();
    const METHOD: &str = "slang/pinIncluder";
}

pub(super) enum Status {}

#[derive(Deserialize, Serialize)]
pub(super) struct StatusParams {
    /// Grows with every change that may have altered a preview.
    pub generation: u64,
    pub indexing: bool,
}

impl Notification for Status {
    type Params = StatusParams;
    const METHOD: &str = "slang/status";
}
