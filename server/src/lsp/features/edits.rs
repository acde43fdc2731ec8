//! Workspace edits: rename, quick fixes, refactorings, and those that follow a file which moves.

use std::path::PathBuf;

use hir::{Db, Inclusion};
use ide::{AssistKind, Edit, TextRange};
use project::config::is_project_file;
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::{CodeActionRequest, PrepareRenameRequest, Rename, WillRenameFiles};

use super::convert::{self, capability, non_empty};
use super::project_file;
use crate::lsp::{Router, Snapshot, refuse, uri};

pub(super) fn register(router: &mut Router) {
    router.on::<PrepareRenameRequest>(prepare_rename).on::<Rename>(rename).on::<CodeActionRequest>(code_actions);
    router.on::<WillRenameFiles>(will_move);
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
        let refactorings = [AssistKind::Extract, AssistKind::Inline, AssistKind::Rewrite].map(action_kind);
        let kinds = std::iter::once(lsp::CodeActionKind::QUICKFIX).chain(refactorings);
        lsp::CodeActionOptions { code_action_kinds: Some(kinds.collect()), ..Default::default() }.into()
    });
}

/// Any file can be included, and any folder can hold shaders.
pub fn file_operations() -> lsp::WorkspaceFileOperationsServerCapabilities {
    let pattern = lsp::FileOperationPattern { glob: "**/*".to_owned(), ..Default::default() };
    let filters = vec![lsp::FileOperationFilter { scheme: Some("file".to_owned()), pattern }];
    lsp::WorkspaceFileOperationsServerCapabilities {
        will_rename: Some(lsp::FileOperationRegistrationOptions { filters }),
        ..Default::default()
    }
}

fn will_move(snapshot: &Snapshot, params: lsp::RenameFilesParams) -> Result<Option<lsp::WorkspaceEdit>> {
    let path = |uri: &str| uri::to_path(&uri.parse().ok()?);
    let moves =
        params.files.iter().filter_map(|it| Some(ide::Move { from: path(&it.old_uri)?, to: path(&it.new_uri)? }));
    let moves: Vec<_> = moves.collect();

    // The index knows the text on disk, and an open file may have gained an import since.
    let (db, workspace) = (&snapshot.db, &snapshot.workspace);
    let mut paths = workspace.referrers(&moves.iter().map(|it| it.from.clone()).collect());
    paths.extend(workspace.open.iter().map(|file| file.path(db).clone()).filter(|path| !is_project_file(path)));
    let of_file = |path: &PathBuf| ide::edits_for_moves(db, snapshot.inclusion_for_search(db.file(path)), &moves);
    // A path that is left as it is gets an error of its own, whereas a misplaced edit would damage the file.
    let edits = paths.iter().flat_map(of_file).filter(|edit| !has_doubtful_column(snapshot, edit.span));
    Ok(non_empty(edits).map(|edits| workspace_edit(snapshot, &edits)))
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

fn code_actions(snapshot: &Snapshot, params: lsp::CodeActionParams) -> Result<Option<lsp::CodeActionResponse>> {
    let is_wanted = |kind: lsp::CodeActionKind| {
        params
            .context
            .only
            .as_ref()
            .is_none_or(|only| only.iter().any(|wanted| kind.as_str().starts_with(wanted.as_str())))
    };
    let inclusion = snapshot.inclusion(&params.text_document.uri)?;
    let range = snapshot.lines(inclusion.file(snapshot.db())).text_range(params.range);
    let mut actions =
        if is_wanted(lsp::CodeActionKind::QUICKFIX) { quick_fixes(snapshot, inclusion, range) } else { Vec::new() };
    let assists = ide::assists(snapshot.db(), inclusion, range, |kind| is_wanted(action_kind(kind)));
    actions.extend(assists.into_iter().map(|assist| lsp::CodeAction {
        title: assist.title,
        kind: Some(action_kind(assist.kind)),
        edit: Some(workspace_edit(snapshot, &assist.edits)),
        ..Default::default()
    }));
    Ok(non_empty(actions.into_iter().map(Into::into)))
}

fn action_kind(kind: AssistKind) -> lsp::CodeActionKind {
    match kind {
        AssistKind::Extract => lsp::CodeActionKind::REFACTOR_EXTRACT,
        AssistKind::Inline => lsp::CodeActionKind::REFACTOR_INLINE,
        AssistKind::Rewrite => lsp::CodeActionKind::REFACTOR_REWRITE,
    }
}

fn quick_fixes(snapshot: &Snapshot, inclusion: Inclusion, range: TextRange) -> Vec<lsp::CodeAction> {
    let mut fixes = ide::fixes(snapshot.db(), snapshot, inclusion, range);
    fixes.retain(|fix| !fix.edits.iter().any(|edit| has_doubtful_column(snapshot, edit.span)));
    let in_source = fixes.iter().map(|fix| {
        let is_only_fix = fixes.iter().filter(|other| other.diagnostic == fix.diagnostic).count() == 1;
        lsp::CodeAction {
            title: fix.title.clone(),
            kind: Some(lsp::CodeActionKind::QUICKFIX),
            diagnostics: Some(vec![snapshot.diagnostic(&fix.diagnostic)]),
            edit: Some(workspace_edit(snapshot, &fix.edits)),
            is_preferred: is_only_fix.then_some(true),
            ..Default::default()
        }
    });
    let lines = ide::whole_lines(inclusion.file(snapshot.db()).lexed(snapshot.db()).text(), range);
    in_source.chain(project_file::quick_fixes(snapshot, inclusion, lines)).collect()
}

/// The edits of each file are next to each other in `edits`.
pub(super) fn workspace_edit(snapshot: &Snapshot, edits: &[Edit]) -> lsp::WorkspaceEdit {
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
