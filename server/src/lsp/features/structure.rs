//! Symbols, folds, selections, links, lenses and hints.

use hir::def::Origin;
use ide::{FoldKind, HintKind, Outline, Target};
use project::program::Program;
use project::run::labelled_runnables;
use serde_json::{Value, json};
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::{
    CodeLensRequest, DocumentLinkRequest, FoldingRangeRequest, InlayHintRequest, Request, SelectionRangeRequest,
};

use super::convert::{self, capability, non_empty};
use crate::lsp::{Router, Snapshot};

// Commands of the client's, each with `{uri, entryPoint}` as its argument.
const PREVIEW_COMMAND: &str = "slang.preview";
const RUN_COMMANDS: [(&str, &str); 2] = [("Run", "slang.run"), ("Debug", "slang.debug")];

pub(super) fn register(router: &mut Router) {
    router
        .on::<DocumentSymbols>(document_symbols)
        .on::<WorkspaceSymbols>(workspace_symbols)
        .on::<FoldingRangeRequest>(folds)
        .on::<SelectionRangeRequest>(selections)
        .on::<DocumentLinkRequest>(links)
        .on::<CodeLensRequest>(lenses)
        .on::<InlayHintRequest>(hints);
}

pub(super) fn advertise(capabilities: &mut lsp::ServerCapabilities) {
    capabilities.document_symbol_provider = Some(lsp::OneOf::Left(true));
    capabilities.workspace_symbol_provider = Some(lsp::OneOf::Left(true));
    capabilities.folding_range_provider = Some(true.into());
    capabilities.selection_range_provider = Some(true.into());
    capabilities.document_link_provider =
        Some(lsp::DocumentLinkOptions { resolve_provider: None, work_done_progress_options: Default::default() });
    capabilities.code_lens_provider = Some(lsp::CodeLensOptions { resolve_provider: None });
    capabilities.inlay_hint_provider = Some(lsp::OneOf::Left(true));
}

// The protocol's own types for symbols cannot be built without a deprecated field.
enum DocumentSymbols {}

impl Request for DocumentSymbols {
    type Params = lsp::DocumentSymbolParams;
    type Result = Option<Vec<Value>>;
    const METHOD: &str = lsp::request::DocumentSymbolRequest::METHOD;
}

enum WorkspaceSymbols {}

impl Request for WorkspaceSymbols {
    type Params = lsp::WorkspaceSymbolParams;
    type Result = Option<Vec<Value>>;
    const METHOD: &str = lsp::request::WorkspaceSymbolRequest::METHOD;
}

fn document_symbols(snapshot: &Snapshot, params: lsp::DocumentSymbolParams) -> Result<Option<Vec<Value>>> {
    let mut outline = ide::document_symbols(snapshot.db(), snapshot.inclusion(&params.text_document.uri)?);
    if capability(snapshot.client(), |it| it.document_symbol.as_ref()?.hierarchical_document_symbol_support)
        == Some(true)
    {
        return Ok(non_empty(outline.iter().map(|entry| nested_symbol(snapshot, entry))));
    }
    outline.reverse();
    Ok(non_empty(std::iter::from_fn(|| {
        let entry = outline.pop()?;
        outline.extend(entry.children.into_iter().rev());
        Some(flat_symbol(snapshot, &entry.target))
    })))
}

fn nested_symbol(snapshot: &Snapshot, entry: &Outline) -> Value {
    let (range, name_range) = convert::ranges(snapshot, &entry.target);
    json!({
        "name": entry.target.name,
        "detail": entry.detail.as_deref().unwrap_or_default(),
        "kind": convert::symbol_kind(entry.target.kind),
        "range": range,
        "selectionRange": name_range,
        "children": entry.children.iter().map(|child| nested_symbol(snapshot, child)).collect::<Vec<_>>(),
    })
}

fn flat_symbol(snapshot: &Snapshot, target: &Target) -> Value {
    json!({
        "name": target.name,
        "kind": convert::symbol_kind(target.kind),
        "location": snapshot.location(target.focus),
        "containerName": target.container.as_deref().unwrap_or_default(),
    })
}

fn workspace_symbols(snapshot: &Snapshot, params: lsp::WorkspaceSymbolParams) -> Result<Option<Vec<Value>>> {
    let targets = ide::workspace_symbols(snapshot.db(), snapshot, &params.query);
    Ok(non_empty(targets.iter().map(|target| flat_symbol(snapshot, target))))
}

/// Whole lines are folded, which every client can do. A closing bracket or directive stays in view.
fn folds(snapshot: &Snapshot, params: lsp::FoldingRangeParams) -> Result<Option<Vec<lsp::FoldingRange>>> {
    let file = snapshot.file(&params.text_document.uri)?;
    let lines = snapshot.lines(file);
    let limit =
        capability(snapshot.client(), |it| it.folding_range.as_ref()?.range_limit).map_or(usize::MAX, |it| it as usize);
    let folds = ide::folds(snapshot.db(), file).into_iter().filter_map(|fold| {
        let (kind, shown) = match fold.kind {
            FoldKind::Brackets | FoldKind::Branch => (None, 1),
            FoldKind::Region => (Some(lsp::FoldingRangeKind::Region), 1),
            FoldKind::Macro => (None, 0),
            FoldKind::Comment => (Some(lsp::FoldingRangeKind::Comment), 0),
            FoldKind::Imports => (Some(lsp::FoldingRangeKind::Imports), 0),
        };
        let range = lines.range(fold.range);
        let (start_line, end_line) = (range.start.line, range.end.line.saturating_sub(shown));
        (start_line < end_line).then(|| lsp::FoldingRange { start_line, end_line, kind, ..Default::default() })
    });
    Ok(non_empty(folds.take(limit)))
}

fn selections(snapshot: &Snapshot, params: lsp::SelectionRangeParams) -> Result<Option<Vec<lsp::SelectionRange>>> {
    /// JSON parsers limit their nesting.
    const MAX_STEPS: usize = 64;
    let inclusion = snapshot.inclusion(&params.text_document.uri)?;
    let lines = snapshot.lines(inclusion.file(snapshot.db()));
    Ok(non_empty(params.positions.iter().filter_map(|&position| {
        let ranges = ide::selection_ranges(snapshot.db(), ide::Position { inclusion, offset: lines.offset(position) });
        ranges.into_iter().take(MAX_STEPS).rfold(None, |parent, range| {
            Some(lsp::SelectionRange { range: lines.range(range), parent: parent.map(Box::new) })
        })
    })))
}

fn links(snapshot: &Snapshot, params: lsp::DocumentLinkParams) -> Result<Option<Vec<lsp::DocumentLink>>> {
    let inclusion = snapshot.inclusion(&params.text_document.uri)?;
    Ok(non_empty(ide::links(snapshot.db(), inclusion).into_iter().map(|(range, file)| lsp::DocumentLink {
        range: convert::range(snapshot, inclusion, range),
        target: Some(snapshot.uri(file)),
        tooltip: None,
        data: None,
    })))
}

fn lenses(snapshot: &Snapshot, params: lsp::CodeLensParams) -> Result<Option<Vec<lsp::CodeLens>>> {
    let uri = params.text_document.uri;
    let inclusion = snapshot.inclusion(&uri)?;
    let shaders = ide::entry_point_lenses(snapshot.db(), inclusion).into_iter();
    let shaders = shaders.map(|lens| (lens.range, format!("Preview {} shader", lens.stage), lens.name.to_owned()));
    let derivatives = ide::derivative_lenses(snapshot.db(), inclusion).into_iter();
    let derivatives = derivatives.map(|lens| (lens.range, format!("Preview {}", lens.mode.keyword()), lens.entry));
    let previews = shaders.chain(derivatives).map(|(range, title, entry)| (range, title, PREVIEW_COMMAND, entry));

    let (db, mut runs) = (&snapshot.db, Vec::new());
    for runnable in labelled_runnables(&Program::new(db, &snapshot.workspace, inclusion.module(db))) {
        let name = Origin::name_of(runnable.entry.function.def).span(db);
        let lens = |(title, command): (&str, _)| (name.range, title.to_owned(), command, runnable.label.clone());
        runs.extend(RUN_COMMANDS.into_iter().filter(|_| name.file == inclusion.file(db)).map(lens));
    }
    Ok(non_empty(previews.chain(runs).map(|(range, title, command, entry)| {
        let argument = json!({ "uri": uri, "entryPoint": entry });
        let command = lsp::Command::new(title, command.to_owned(), Some(vec![argument]));
        lsp::CodeLens { range: convert::range(snapshot, inclusion, range), command: Some(command), data: None }
    })))
}

fn hints(snapshot: &Snapshot, params: lsp::InlayHintParams) -> Result<Option<Vec<lsp::InlayHint>>> {
    let inclusion = snapshot.inclusion(&params.text_document.uri)?;
    let (lines, settings) = (snapshot.lines(inclusion.file(snapshot.db())), &snapshot.settings().inlay_hints);
    let options = ide::HintOptions {
        deduced_types: settings.deduced_types,
        parameter_names: settings.parameter_names,
        offsets: settings.offsets,
        bindings: settings.bindings,
        target: convert::layout_options(snapshot, inclusion),
    };
    let hints = ide::inlay_hints(snapshot.db(), inclusion, lines.text_range(params.range), &options);
    Ok(non_empty(hints.into_iter().map(|hint| lsp::InlayHint {
        position: lines.position(hint.offset),
        label: hint.label.into(),
        kind: match hint.kind {
            HintKind::Type => Some(lsp::InlayHintKind::TYPE),
            HintKind::Parameter => Some(lsp::InlayHintKind::PARAMETER),
            HintKind::Layout => None,
        },
        padding_left: Some(hint.kind == HintKind::Layout),
        padding_right: Some(hint.kind == HintKind::Parameter),
        text_edits: None,
        tooltip: None,
        data: None,
    })))
}
