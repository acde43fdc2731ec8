//! Going to definitions, and finding references.

use ide::{Jump, Usage};
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::{
    DocumentHighlightRequest, GotoDeclaration, GotoDefinition, GotoImplementation, GotoTypeDefinition, References,
};

use super::convert::{self, capability, non_empty};
use crate::lsp::{Router, Snapshot};

pub(super) fn register(router: &mut Router) {
    router
        .on::<GotoDefinition>(|snapshot, params| definition(snapshot, &params, |it| it.definition))
        .on::<GotoDeclaration>(|snapshot, params| definition(snapshot, &params, |it| it.declaration))
        .on::<GotoTypeDefinition>(|snapshot, params| {
            go(snapshot, &params, |it| it.type_definition, |position| ide::type_definition(snapshot.db(), position))
        })
        .on::<GotoImplementation>(|snapshot, params| {
            go(
                snapshot,
                &params,
                |it| it.implementation,
                |position| ide::implementations(snapshot.db(), snapshot, position),
            )
        })
        .on::<References>(references)
        .on::<DocumentHighlightRequest>(highlights);
}

pub(super) fn advertise(capabilities: &mut lsp::ServerCapabilities) {
    capabilities.definition_provider = Some(lsp::OneOf::Left(true));
    capabilities.declaration_provider = Some(lsp::DeclarationCapability::Simple(true));
    capabilities.type_definition_provider = Some(true.into());
    capabilities.implementation_provider = Some(true.into());
    capabilities.references_provider = Some(lsp::OneOf::Left(true));
    capabilities.document_highlight_provider = Some(lsp::OneOf::Left(true));
}

/// An assumed macro has no definition in the shaders, so it leads to the evidence for it.
fn definition(
    snapshot: &Snapshot,
    params: &lsp::GotoDefinitionParams,
    support: fn(&lsp::TextDocumentClientCapabilities) -> Option<lsp::GotoCapability>,
) -> Result<Option<lsp::GotoDefinitionResponse>> {
    let position = convert::position(snapshot, &params.text_document_position_params)?;
    match snapshot.assumed_macro(position).and_then(|assumed| assumed.reason.place) {
        Some(place) => Ok(Some(vec![snapshot.place(&place)].into())),
        None => go(snapshot, params, support, |position| ide::definition(snapshot.db(), position)),
    }
}

fn go(
    snapshot: &Snapshot,
    params: &lsp::GotoDefinitionParams,
    support: fn(&lsp::TextDocumentClientCapabilities) -> Option<lsp::GotoCapability>,
    find: impl FnOnce(ide::Position) -> Option<Jump>,
) -> Result<Option<lsp::GotoDefinitionResponse>> {
    let position = convert::position(snapshot, &params.text_document_position_params)?;
    let Some(Jump { origin, targets }) = find(position) else { return Ok(None) };
    if capability(snapshot.client(), |it| support(it)?.link_support) != Some(true) {
        return Ok(Some(targets.iter().map(|target| snapshot.location(target.focus)).collect::<Vec<_>>().into()));
    }
    let links = targets.iter().map(|target| {
        let (target_range, target_selection_range) = convert::ranges(snapshot, target);
        let origin_selection_range = Some(convert::range(snapshot, position.inclusion, origin));
        lsp::LocationLink {
            origin_selection_range,
            target_uri: snapshot.uri(target.focus.file),
            target_range,
            target_selection_range,
        }
    });
    Ok(Some(links.collect::<Vec<_>>().into()))
}

fn references(snapshot: &Snapshot, params: lsp::ReferenceParams) -> Result<Option<Vec<lsp::Location>>> {
    let mut found =
        ide::references(snapshot.db(), snapshot, convert::position(snapshot, &params.text_document_position)?);
    found.retain(|reference| params.context.include_declaration || reference.usage != Usage::Declaration);
    Ok(non_empty(found.iter().map(|reference| snapshot.location(reference.span))))
}

fn highlights(
    snapshot: &Snapshot,
    params: lsp::DocumentHighlightParams,
) -> Result<Option<Vec<lsp::DocumentHighlight>>> {
    let found = ide::highlights(snapshot.db(), convert::position(snapshot, &params.text_document_position_params)?);
    Ok(non_empty(found.iter().map(|reference| lsp::DocumentHighlight {
        range: snapshot.range(reference.span),
        kind: Some(match reference.usage {
            Usage::Declaration => lsp::DocumentHighlightKind::TEXT,
            Usage::Write => lsp::DocumentHighlightKind::WRITE,
            Usage::Read => lsp::DocumentHighlightKind::READ,
        }),
    })))
}
