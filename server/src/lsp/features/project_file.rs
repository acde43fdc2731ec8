//! The quick fixes and commands that write `slang-analyzer.toml`.
//!
//! Editors do not send the server the text of a TOML file, so an edit that waited unsaved in a buffer would have no
//! effect. The server therefore writes the file itself, unless it does have the text.

use hir::{Db, File, Inclusion, Span};
use ide::Edit;
use project::config::{self, PROJECT_FILE, ProjectEdit};
use serde_json::{Value, json};
use syntax::{TextRange, TextSize};
use tower_lsp_server::jsonrpc::{Error, Result};
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::ExecuteCommand;

use super::edits::workspace_edit;
use crate::lsp::router::parse;
use crate::lsp::{Router, Snapshot, refuse, uri};

const EDIT: &str = "slang-analyzer.editProjectFile";
const INIT: &str = "slang-analyzer.init";

pub(super) fn register(router: &mut Router) {
    router.on::<ExecuteCommand>(execute);
}

pub(super) fn advertise(capabilities: &mut lsp::ServerCapabilities) {
    let commands = [EDIT, INIT].map(String::from).into();
    capabilities.execute_command_provider = Some(lsp::ExecuteCommandOptions { commands, ..Default::default() });
}

pub(super) fn quick_fixes(snapshot: &Snapshot, inclusion: Inclusion, range: TextRange) -> Vec<lsp::CodeAction> {
    let (db, root) = (&snapshot.db, inclusion.module(snapshot.db()).file(snapshot.db()));
    let Some(folder) = snapshot.workspace.project_folder(db, root) else { return Vec::new() };
    let project_file = db.file(&folder.join(PROJECT_FILE));

    let remedies = snapshot.workspace.remedies(db, inclusion, range, &folder).into_iter();
    let actions = remedies.filter_map(|remedy| {
        let title = remedy.edit.title(&folder);
        let mut action = lsp::CodeAction {
            title: title.clone(),
            kind: Some(lsp::CodeActionKind::QUICKFIX),
            diagnostics: remedy.diagnostic.map(|diagnostic| vec![snapshot.diagnostic(&diagnostic)]),
            ..Default::default()
        };
        if snapshot.version(project_file).is_some() {
            action.edit = Some(workspace_edit(snapshot, &[edit_in_editor(db, project_file, &remedy.edit)?]));
        } else {
            let arguments = vec![json!(snapshot.uri(root)), serde_json::to_value(remedy.edit).ok()?];
            action.command = Some(lsp::Command::new(title, EDIT.to_owned(), Some(arguments)));
        }
        Some(action)
    });
    actions.collect()
}

fn edit_in_editor(db: &dyn Db, file: File, edit: &ProjectEdit) -> Option<Edit> {
    let old = file.text(db).as_deref()?;
    let text = edit.apply(Some(old), file.path(db).parent()?).ok()?;
    Some(Edit { span: Span { file, range: TextRange::up_to(TextSize::of(old)) }, text })
}

/// Answers with the URI of the project file.
fn execute(snapshot: &Snapshot, params: lsp::ExecuteCommandParams) -> Result<Option<Value>> {
    let (db, workspace) = (&snapshot.db, &snapshot.workspace);
    let folder_of = |uri: &Value| {
        let folder = workspace.project_folder(db, snapshot.file(&parse(uri)?)?);
        folder.ok_or_else(|| refuse("this file is in no workspace folder, so there is no place for a project file"))
    };
    let folder = match (params.command.as_str(), &params.arguments[..]) {
        (EDIT, [shader, edit]) => {
            let folder = folder_of(shader)?;
            parse::<ProjectEdit>(edit)?.write(workspace.system(), &folder).map_err(refuse)?;
            folder
        }
        (INIT, [] | [_]) => {
            let first = || workspace.folders.first().cloned().ok_or_else(|| refuse("no folder is open"));
            let folder = params.arguments.first().map_or_else(first, folder_of)?;
            config::init(db, workspace, &folder).map_err(refuse)?;
            folder
        }
        (command, _) => {
            return Err(Error::invalid_params(format!("there is no command '{command}' with such arguments")));
        }
    };
    Ok(Some(json!(uri::from_path(&folder.join(PROJECT_FILE)))))
}
