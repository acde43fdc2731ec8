//! `slang/debugConfiguration`: the arguments with which the debug adapter builds a document as the server does.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::Request;

use crate::lsp::{Snapshot, uri};

pub(super) enum DebugConfiguration {}

impl Request for DebugConfiguration {
    type Params = Params;
    type Result = Value;
    const METHOD: &str = "slang/debugConfiguration";
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Params {
    text_document: lsp::TextDocumentIdentifier,
}

pub(super) fn configuration(state: &Snapshot, params: Params) -> Result<Value> {
    let (db, workspace) = (&state.db, &state.workspace);
    let root = workspace.context(db, state.file(&params.text_document.uri)?).unit(db).file(db);
    // A document that is no file goes by its URI.
    let name = |file: hir::File| match state.uri(file) {
        uri if uri::to_path(&uri).is_none() => uri.as_str().to_owned(),
        _ => file.path(db).to_string_lossy().into_owned(),
    };
    let text = |&file: &hir::File| Some((name(file), Value::from(&**file.text(db).as_ref()?)));
    let has_telling_name = dialect::is_shader(Path::new(&name(root)));
    let language = (!has_telling_name).then(|| ["-lang", workspace.explicit_module(db, root).dialect(db).name()]);
    let lossy = |path: &Path| path.to_string_lossy().into_owned();
    Ok(json!({
        "program": name(root),
        "cwd": lossy(workspace.base_folder(root.path(db).parent().unwrap_or(root.path(db)))),
        "workspaceFolders": workspace.folders.iter().map(|folder| lossy(folder)).collect::<Vec<_>>(),
        "settings": workspace.settings.for_building(),
        "flags": language.into_iter().flatten().collect::<Vec<_>>(),
        "sources": workspace.open.iter().chain([&root]).filter_map(text).collect::<Map<_, _>>(),
    }))
}
