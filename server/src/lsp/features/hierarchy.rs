//! Call and type hierarchies. An item is found again from the position of its name.

use ide::Target;
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::{
    CallHierarchyIncomingCalls, CallHierarchyOutgoingCalls, CallHierarchyPrepare, TypeHierarchyPrepare,
    TypeHierarchySubtypes, TypeHierarchySupertypes,
};

use super::convert::{self, non_empty};
use crate::lsp::{Router, Snapshot};

pub(super) fn register(router: &mut Router) {
    router
        .on::<CallHierarchyPrepare>(|snapshot, params| {
            let position = convert::position(snapshot, &params.text_document_position_params)?;
            Ok(ide::callable_at(snapshot.db(), position).map(|target| vec![call_item(snapshot, &target)]))
        })
        .on::<CallHierarchyIncomingCalls>(|snapshot, params| {
            let position = locate(snapshot, params.item.uri, params.item.selection_range)?;
            Ok(non_empty(ide::callers(snapshot.db(), snapshot, position).iter().map(|calls| {
                let lines = snapshot.lines(calls.other.focus.file);
                let from_ranges = calls.ranges.iter().map(|&range| lines.range(range)).collect();
                lsp::CallHierarchyIncomingCall { from: call_item(snapshot, &calls.other), from_ranges }
            })))
        })
        .on::<CallHierarchyOutgoingCalls>(|snapshot, params| {
            let position = locate(snapshot, params.item.uri, params.item.selection_range)?;
            Ok(non_empty(ide::callees(snapshot.db(), position).iter().map(|calls| {
                let from_ranges = calls.ranges.iter().map(|&range| convert::range(snapshot, position.inclusion, range));
                lsp::CallHierarchyOutgoingCall {
                    to: call_item(snapshot, &calls.other),
                    from_ranges: from_ranges.collect(),
                }
            })))
        })
        .on::<TypeHierarchyPrepare>(|snapshot, params| {
            let position = convert::position(snapshot, &params.text_document_position_params)?;
            Ok(type_items(snapshot, ide::type_at(snapshot.db(), position)))
        })
        .on::<TypeHierarchySupertypes>(|snapshot, params| {
            let position = locate(snapshot, params.item.uri, params.item.selection_range)?;
            Ok(type_items(snapshot, ide::supertypes(snapshot.db(), snapshot, position)))
        })
        .on::<TypeHierarchySubtypes>(|snapshot, params| {
            let position = locate(snapshot, params.item.uri, params.item.selection_range)?;
            Ok(type_items(snapshot, ide::subtypes(snapshot.db(), snapshot, position)))
        });
}

pub(super) fn advertise(capabilities: &mut lsp::ServerCapabilities) {
    capabilities.call_hierarchy_provider = Some(true.into());
}

fn locate(snapshot: &Snapshot, uri: lsp::Uri, name: lsp::Range) -> Result<ide::Position> {
    convert::position(
        snapshot,
        &lsp::TextDocumentPositionParams::new(lsp::TextDocumentIdentifier::new(uri), name.start),
    )
}

fn call_item(snapshot: &Snapshot, target: &Target) -> lsp::CallHierarchyItem {
    let (range, selection_range) = convert::ranges(snapshot, target);
    let (name, kind, detail) = (target.name.clone(), convert::symbol_kind(target.kind), target.container.clone());
    let uri = snapshot.uri(target.focus.file);
    lsp::CallHierarchyItem { name, kind, tags: None, detail, uri, range, selection_range, data: None }
}

fn type_items(snapshot: &Snapshot, targets: impl IntoIterator<Item = Target>) -> Option<Vec<lsp::TypeHierarchyItem>> {
    non_empty(targets.into_iter().map(|target| {
        let lsp::CallHierarchyItem { name, kind, detail, uri, range, selection_range, .. } =
            call_item(snapshot, &target);
        lsp::TypeHierarchyItem { name, kind, tags: None, detail, uri, range, selection_range, data: None }
    }))
}
