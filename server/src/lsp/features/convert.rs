//! Conversions that several handlers share.

use hir::{File, Inclusion, Span, layout};
use ide::{Markup, SymbolKind, Target};
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;

use crate::lsp::Snapshot;

impl ide::Workspace for Snapshot {
    fn files(&self) -> Vec<File> {
        self.workspace_files()
    }

    fn inclusion(&self, file: File) -> Inclusion {
        self.inclusion_for_search(file)
    }

    fn preferred_alias(&self, file: File) -> File {
        self.preferred_alias(file)
    }
}

pub fn position(snapshot: &Snapshot, params: &lsp::TextDocumentPositionParams) -> Result<ide::Position> {
    snapshot.position(params).map(|(inclusion, offset)| ide::Position { inclusion, offset })
}

/// A range of the file of `inclusion`.
pub fn range(snapshot: &Snapshot, inclusion: Inclusion, range: ide::TextRange) -> lsp::Range {
    snapshot.range(Span { file: inclusion.file(snapshot.db()), range })
}

/// The whole declaration, and its name.
pub(super) fn ranges(snapshot: &Snapshot, target: &Target) -> (lsp::Range, lsp::Range) {
    let lines = snapshot.lines(target.focus.file);
    (lines.range(target.range), lines.range(target.focus.range))
}

/// The layout rules of the chosen target, which are Vulkan's where none is chosen.
pub(super) fn layout_options(snapshot: &Snapshot, inclusion: Inclusion) -> layout::Options {
    let (target, options) = snapshot.target(inclusion);
    options.layout_for(&snapshot.db, inclusion.module(&snapshot.db), target.unwrap_or(codegen::Target::Spirv))
}

/// One of the client's capabilities for text documents.
pub(super) fn capability<'a, T>(
    client: &'a lsp::ClientCapabilities,
    select: impl FnOnce(&'a lsp::TextDocumentClientCapabilities) -> Option<T>,
) -> Option<T> {
    client.text_document.as_ref().and_then(select)
}

/// In the format that the client prefers.
pub(super) fn markup(markup: &Markup, formats: Option<&Vec<lsp::MarkupKind>>) -> lsp::MarkupContent {
    match formats.and_then(|formats| formats.first()) {
        Some(lsp::MarkupKind::Markdown) => {
            lsp::MarkupContent { kind: lsp::MarkupKind::Markdown, value: markup.to_markdown() }
        }
        _ => lsp::MarkupContent { kind: lsp::MarkupKind::PlainText, value: markup.to_plain_text() },
    }
}

pub(super) fn documentation(text: &Markup, formats: Option<&Vec<lsp::MarkupKind>>) -> lsp::Documentation {
    match formats {
        Some(_) => lsp::Documentation::MarkupContent(markup(text, formats)),
        None => lsp::Documentation::String(text.to_plain_text()),
    }
}

pub(super) fn non_empty<T>(items: impl IntoIterator<Item = T>) -> Option<Vec<T>> {
    Some(Vec::from_iter(items)).filter(|items| !items.is_empty())
}

pub(super) fn symbol_kind(kind: SymbolKind) -> lsp::SymbolKind {
    match kind {
        SymbolKind::Namespace => lsp::SymbolKind::NAMESPACE,
        SymbolKind::Struct => lsp::SymbolKind::STRUCT,
        SymbolKind::Interface => lsp::SymbolKind::INTERFACE,
        SymbolKind::Enum => lsp::SymbolKind::ENUM,
        SymbolKind::EnumCase => lsp::SymbolKind::ENUM_MEMBER,
        SymbolKind::Extension | SymbolKind::TypeAlias => lsp::SymbolKind::CLASS,
        SymbolKind::GenericParam => lsp::SymbolKind::TYPE_PARAMETER,
        SymbolKind::Function | SymbolKind::Attribute => lsp::SymbolKind::FUNCTION,
        SymbolKind::Method => lsp::SymbolKind::METHOD,
        SymbolKind::Constructor => lsp::SymbolKind::CONSTRUCTOR,
        SymbolKind::Operator => lsp::SymbolKind::OPERATOR,
        SymbolKind::Property => lsp::SymbolKind::PROPERTY,
        SymbolKind::Field => lsp::SymbolKind::FIELD,
        SymbolKind::Global | SymbolKind::Local | SymbolKind::Parameter => lsp::SymbolKind::VARIABLE,
        SymbolKind::Constant | SymbolKind::Macro => lsp::SymbolKind::CONSTANT,
        SymbolKind::Label | SymbolKind::Semantic | SymbolKind::Keyword => lsp::SymbolKind::KEY,
        SymbolKind::Snippet | SymbolKind::Text => lsp::SymbolKind::STRING,
        SymbolKind::File | SymbolKind::Folder => lsp::SymbolKind::FILE,
    }
}
