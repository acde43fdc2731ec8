//! The layout view as the protocol carries it, for clients that draw it themselves.

use ide::layout_view::{self as view, LayoutView};
use serde::{Deserialize, Serialize};
use tower_lsp_server::ls_types as lsp;

use crate::lsp::Snapshot;

#[derive(Deserialize, Serialize)]
pub(super) struct Layout {
    target: String,
    tables: Vec<Table>,
    maps: Vec<ByteMap>,
    interfaces: Vec<Table>,
    notes: Vec<String>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Table {
    title: String,
    slot_heading: String,
    bindings: Vec<Binding>,
}

#[derive(Deserialize, Serialize)]
struct Binding {
    slot: String,
    label: Label,
}

#[derive(Deserialize, Serialize)]
struct ByteMap {
    title: String,
    summary: String,
    location: Option<lsp::Location>,
    regions: Vec<Region>,
}

#[derive(Deserialize, Serialize)]
struct Region {
    offset: u64,
    size: Option<u64>,
    label: Option<Label>,
    strips: Vec<Strip>,
}

#[derive(Deserialize, Serialize)]
struct Strip {
    bytes: String,
    repeat: String,
}

#[derive(Deserialize, Serialize)]
struct Label {
    name: String,
    #[serde(rename = "type")]
    ty: String,
    remark: String,
    location: Option<lsp::Location>,
}

impl Layout {
    pub(super) fn new(state: &Snapshot, target: codegen::Target, view: LayoutView) -> Self {
        let locate = |at: Option<hir::Span>| at.map(|at| state.location(at));
        let label = |view::Label { name, ty, remark, at }| Label { name, ty, remark, location: locate(at) };
        let binding = |binding: view::Binding| Binding { slot: binding.slot, label: label(binding.label) };
        let table = |view::Table { title, slot_heading, bindings }| Table {
            title,
            slot_heading: slot_heading.to_owned(),
            bindings: bindings.into_iter().map(binding).collect(),
        };
        let region = |region: view::Region| Region {
            offset: region.offset,
            size: region.size,
            label: region.label.map(label),
            strips: region.strips.into_iter().map(|view::Strip { bytes, repeat }| Strip { bytes, repeat }).collect(),
        };
        let map = |view::ByteMap { title, summary, at, regions }| ByteMap {
            title,
            summary,
            location: locate(at),
            regions: regions.into_iter().map(region).collect(),
        };
        Self {
            target: target.name().to_owned(),
            tables: view.tables.into_iter().map(table).collect(),
            maps: view.maps.into_iter().map(map).collect(),
            interfaces: view.interfaces.into_iter().map(table).collect(),
            notes: view.notes,
        }
    }
}
