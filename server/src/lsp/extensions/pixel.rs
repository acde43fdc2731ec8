//! `slang/pixel`: a value from the last picture of an entry point, which is too large to send in full precision.

use std::collections::VecDeque;
use std::sync::Arc;

use interpreter::Image;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::Request;

use crate::lsp::Snapshot;

/// The oldest pictures are dropped when there are more pixels than this, but never the newest.
const MAX_KEPT_PIXELS: usize = 1 << 21;

pub(super) enum Pixel {}

impl Request for Pixel {
    type Params = Params;
    /// As text, because JSON has no NaN.
    type Result = Option<[String; 4]>;
    const METHOD: &str = "slang/pixel";
}

#[derive(Deserialize, Serialize)]
pub(super) struct Params {
    #[serde(flatten)]
    shader: ShaderName,
    pixel: [u32; 2],
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ShaderName {
    pub text_document: lsp::TextDocumentIdentifier,
    pub entry_point: Option<String>,
}

pub(super) struct Picture {
    pub image: Image,
    /// Each of its pixels stands for a square with this side.
    pub stride: u32,
}

/// From the oldest.
#[derive(Default)]
pub struct Pictures(Mutex<VecDeque<(ShaderName, Arc<Picture>)>>);

impl Pictures {
    pub(super) fn keep(&self, shader: &ShaderName, picture: Arc<Picture>) {
        let mut kept = self.0.lock();
        kept.retain(|(other, _)| other != shader);
        kept.push_back((shader.clone(), picture));
        while kept.len() > 1 && kept.iter().map(|(_, it)| it.image.pixels.len()).sum::<usize>() > MAX_KEPT_PIXELS {
            kept.pop_front();
        }
    }
}

pub(super) fn pixel(state: &Snapshot, params: Params) -> Result<Option<[String; 4]>> {
    let kept = state.caches().pictures.0.lock();
    let picture = kept.iter().find(|(shader, _)| *shader == params.shader).map(|(_, picture)| picture);
    let value = picture.and_then(|it| it.image.pixel(params.pixel.map(|coordinate| coordinate / it.stride)));
    Ok(value.map(|channels| channels.map(|channel| format!("{channel:?}"))))
}
