//! `slang/context` and `slang/includers`: the targets, entry points, variants and includers that an editor offers.

use project::layout::LAYOUT_TARGETS;
use project::program::{PassEntryPoint, Program};
use project::run::labelled_runnables;
use serde::{Deserialize, Serialize};
use syntax::ast::AstNode;
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::Request;

use super::preview::{OWN_COMPILER, View, slangc};
use crate::lsp::Snapshot;
use crate::lsp::assumptions::Assumption;

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct DocumentParams {
    text_document: lsp::TextDocumentIdentifier,
}

pub(super) enum Context {}

impl Request for Context {
    type Params = DocumentParams;
    type Result = FileContext;
    const METHOD: &str = "slang/context";
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct FileContext {
    project_file: Option<lsp::Uri>,
    variant: Option<String>,
    variants: Vec<String>,
    target: Option<String>,
    targets: Vec<TargetChoice>,
    /// The one among `targets` that a preview shows if it names none.
    default_preview: String,
    layout_targets: Vec<LayoutTarget>,
    entry_points: Vec<EntryPoint>,
    /// Those that can be run, which include some that nothing marks.
    runnables: Vec<EntryPoint>,
    /// After which the IR can be shown.
    passes: Vec<String>,
    /// The file inside which this one is analysed, if that is another.
    includer: Option<lsp::Uri>,
    pinned: bool,
    assumptions: Vec<Assumption>,
}

#[derive(Deserialize, Serialize)]
struct TargetChoice {
    name: String,
    label: String,
    language: String,
    compiler: String,
}

#[derive(Deserialize, Serialize)]
struct LayoutTarget {
    name: String,
    label: String,
}

#[derive(Deserialize, Serialize)]
struct EntryPoint {
    name: String,
    stage: String,
    /// Of the whole function.
    location: lsp::Location,
}

pub(super) fn context(state: &Snapshot, params: DocumentParams) -> Result<FileContext> {
    let (db, file) = (&state.db, state.file(&params.text_document.uri)?);
    let context = state.workspace.context(db, file);
    let program = Program::new(db, &state.workspace, context.module(db));
    let project = &state.workspace.options_for(db, program.module.file(db)).project;
    let entry_point = |PassEntryPoint { label, entry, .. }| {
        let function = entry.function.def;
        let range = function.syntax(db)?.syntax().text_range();
        let location = state.location(function.inclusion(db).span(db, range));
        Some(EntryPoint { name: label, stage: entry.stage.name().to_owned(), location })
    };
    let choice = |[name, label, language]: [&str; 3], compiler: &str| TargetChoice {
        name: name.to_owned(),
        label: label.to_owned(),
        language: language.to_owned(),
        compiler: compiler.to_owned(),
    };
    let own = View::all().map(|view| choice([view.name(), view.label(), view.language()], OWN_COMPILER));
    let has_slangc = !state.settings().preview.slangc_path.is_empty();
    let theirs = slangc::TARGETS.iter().filter(|_| has_slangc).map(|&target| choice(target, slangc::NAME));
    Ok(FileContext {
        project_file: project.files.last().map(|&file| state.uri(file)),
        variant: project.variant.clone(),
        variants: project.variants.clone(),
        target: program.build.targets.first().map(|target| target.name().to_owned()),
        targets: own.chain(theirs).collect(),
        default_preview: View::default_for(&program).name().to_owned(),
        layout_targets: LAYOUT_TARGETS
            .map(|(it, label)| LayoutTarget { name: it.name().into(), label: label.into() })
            .into(),
        entry_points: program.entry_points_of_passes().into_iter().filter_map(entry_point).collect(),
        runnables: labelled_runnables(&program).into_iter().filter_map(entry_point).collect(),
        passes: codegen::passes::Pass::ALL.map(|pass| pass.name().to_owned()).into(),
        includer: Some(context.unit(db).file(db)).filter(|&root| root != file).map(|root| state.uri(root)),
        pinned: state.workspace.pins.contains_key(&file),
        assumptions: state.describe(&state.workspace.assumptions(db, program.module.file(db))),
    })
}

pub(super) enum Includers {}

impl Request for Includers {
    type Params = DocumentParams;
    type Result = Vec<lsp::Uri>;
    const METHOD: &str = "slang/includers";
}

pub(super) fn includers(state: &Snapshot, params: DocumentParams) -> Result<Vec<lsp::Uri>> {
    let includers = state.workspace.includers(&state.db, state.file(&params.text_document.uri)?);
    Ok(includers.into_iter().map(|includer| state.uri(includer)).collect())
}
