//! Workspace edits: rename and quick fixes.

use ide::Edit;
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::{CodeActionRequest, PrepareRenameRequest, Rename};

use super::convert::{self, capability, non_empty};
use crate::lsp::{Router, Snapshot, refuse};

pub(super) fn register(router: &mut Router) {
    router.on::<PrepareRenameRequest>(prepare_rename).on::<Rename>(rename).on::<CodeActionRequest>(quick_fixes);
}

pub(super) fn advertise(capabilities: &mut lsp::ServerCapabilities, client: &lsp::ClientCapabilities) {
    capabilities.rename_provider = Some(match capability(client, |it| it.rename.as_ref()?.prepare_support) {
        Some(true) => lsp::OneOf::Right(lsp::RenameOptions {
            prepare_provider: Some(true),
            work_done_progress_options: Default::default(),
        }),
        _ => lsp::OneOf::Left(true),
    });
    // Without literals, an action could only be a command.
    let literals = capability(client, |it| it.code_action.as_ref()?.code_action_literal_support.as_ref());
    capabilities.code_action_provider = literals.map(|_| {
        lsp::CodeActionOptions { code_action_kinds: Some(vec![lsp::CodeActionKind::QUICKFIX]), ..Default::default() }
            .into()
    });
}

fn prepare_rename(
    snapshot: &Snapshot,
    params: lsp::TextDocumentPositionParams,
) -> Result<Option<lsp::PrepareRenameResponse>> {
    let position = convert::position(snapshot, &params)?;
    let range = ide::prepare_rename(snapshot.db(), position).map_err(refuse)?;
    Ok(Some(lsp::PrepareRenameResponse::Range(convert::range(snapshot, position.inclusion, range))))
}

fn rename(snapshot: &Snapshot, params: lsp::RenameParams) -> Result<Option<lsp::WorkspaceEdit>> {
    let position = convert::position(snapshot, &params.text_document_position)?;
    let spans = ide::rename(snapshot.db(), snapshot, position, &params.new_name).map_err(refuse)?;
    let start = position.inclusion.file(snapshot.db());
    if snapshot.is_copy(start) && spans.iter().any(|span| span.file != start) {
        return Err(refuse(
            "This document is not a file of the workspace, so a rename here cannot change other files.",
        ));
    }
    if let Some(span) = spans.iter().find(|&&span| has_doubtful_column(snapshot, span)) {
        let path = span.file.path(snapshot.db()).display();
        return Err(refuse(format!("The encoding of {path} is unclear. Open that file, then rename again.")));
    }

    let edits = non_empty(spans.into_iter().map(|span| Edit { span, text: params.new_name.clone() }));
    Ok(edits.map(|edits| workspace_edit(snapshot, &edits)))
}

/// Whether the editor might apply an edit at `span` to other characters than we mean.
fn has_doubtful_column(snapshot: &Snapshot, span: hir::Span) -> bool {
    let (db, file) = (snapshot.db(), span.file);
    let before = file.text(db).as_deref().and_then(|text| text.get(..span.range.start().into())).unwrap_or_default();
    let before = before.rsplit(['\n', '\r']).next().unwrap_or_default();
    snapshot.version(file).is_none()
        && !before.is_ascii()
        && project::files::read(snapshot.workspace.system(), file.path(db)).is_ok_and(|it| it.has_doubtful_columns())
}

fn quick_fixes(snapshot: &Snapshot, params: lsp::CodeActionParams) -> Result<Option<lsp::CodeActionResponse>> {
    let kind = lsp::CodeActionKind::QUICKFIX;
    if params.context.only.is_some_and(|only| !only.iter().any(|wanted| kind.as_str().starts_with(wanted.as_str()))) {
        return Ok(None);
    }
    let inclusion = snapshot.inclusion(&params.text_document.uri)?;
    let range = snapshot.lines(inclusion.file(snapshot.db())).text_range(params.range);
    let fixes = ide::fixes(snapshot.db(), snapshot, inclusion, range);
    Ok(non_empty(fixes.iter().map(|fix| {
        let is_only_fix = fixes.iter().filter(|other| other.diagnostic == fix.diagnostic).count() == 1;
        lsp::CodeActionOrCommand::CodeAction(lsp::CodeAction {
            title: fix.title.clone(),
            kind: Some(kind.clone()),
            diagnostics: Some(vec![snapshot.diagnostic(&fix.diagnostic)]),
            edit: Some(workspace_edit(snapshot, &fix.edits)),
            is_preferred: is_only_fix.then_some(true),
            ..Default::default()
        })
    })))
}

/// The edits of each file are next to each other in `edits`.
fn workspace_edit(snapshot: &Snapshot, edits: &[Edit]) -> lsp::WorkspaceEdit {
    let files = edits.chunk_by(|left, right| left.span.file == right.span.file).map(|edits| {
        let (file, lines) = (edits[0].span.file, snapshot.lines(edits[0].span.file));
        (
            file,
            edits
                .iter()
                .map(|edit| lsp::TextEdit::new(lines.range(edit.span.range), edit.text.clone()))
                .collect::<Vec<_>>(),
        )
    });
    if snapshot.client().workspace.as_ref().and_then(|it| it.workspace_edit.as_ref()?.document_changes) != Some(true) {
        return lsp::WorkspaceEdit::new(files.map(|(file, edits)| (snapshot.uri(file), edits)).collect());
    }
    let documents = files.map(|(file, edits)| lsp::TextDocumentEdit {
        text_document: lsp::OptionalVersionedTextDocumentIdentifier {
            uri: snapshot.uri(file),
            version: snapshot.version(file),
        },
        edits: edits.into_iter().map(lsp::OneOf::Left).collect(),
    });
    lsp::WorkspaceEdit {
        document_changes: Some(lsp::DocumentChanges::Edits(documents.collect())),
        ..Default::default()
    }
}
