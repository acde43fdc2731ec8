//! Semantic tokens: full, for a range, and as a delta.

use hir::{File, Inclusion};
use ide::{SymbolKind, TextRange, TextSize, TokenModifiers};
use parking_lot::Mutex;
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::{
    SemanticTokensFullDeltaRequest, SemanticTokensFullRequest, SemanticTokensRangeRequest,
};
use tower_lsp_server::ls_types::{SemanticTokenModifier as Modifier, SemanticTokenType as Type};

use crate::lsp::{Router, Snapshot};

/// The legend, with the kinds that each entry stands for.
const TYPES: [(Type, &[SymbolKind]); 15] = [
    (Type::NAMESPACE, &[SymbolKind::Namespace]),
    (Type::TYPE, &[SymbolKind::TypeAlias]),
    (Type::STRUCT, &[SymbolKind::Struct]),
    (Type::INTERFACE, &[SymbolKind::Interface]),
    (Type::ENUM, &[SymbolKind::Enum]),
    (Type::ENUM_MEMBER, &[SymbolKind::EnumCase, SymbolKind::Semantic]),
    (Type::TYPE_PARAMETER, &[SymbolKind::GenericParam]),
    (Type::FUNCTION, &[SymbolKind::Function]),
    (Type::METHOD, &[SymbolKind::Method]),
    (Type::PROPERTY, &[SymbolKind::Property, SymbolKind::Field]),
    (Type::VARIABLE, &[SymbolKind::Global, SymbolKind::Constant, SymbolKind::Local]),
    (Type::PARAMETER, &[SymbolKind::Parameter]),
    (Type::DECORATOR, &[SymbolKind::Attribute]),
    (Type::MACRO, &[SymbolKind::Macro]),
    (Type::new("label"), &[SymbolKind::Label]),
];

/// In the order of [`modifier_bits`].
const MODIFIERS: [Modifier; 5] =
    [Modifier::DECLARATION, Modifier::READONLY, Modifier::STATIC, Modifier::DEFAULT_LIBRARY, Modifier::DEPRECATED];

/// How many files' tokens are kept. A delta for another is answered in full.
const MAX_KEPT: usize = 32;

/// The last full answer for each recent file, with its id, the oldest first.
#[derive(Default)]
pub(super) struct Sent(Mutex<Vec<(File, u64, Vec<lsp::SemanticToken>)>>);

impl Sent {
    /// Gives the new answer's id, and the answer that it replaces with that one's id.
    fn replace(&self, file: File, tokens: &[lsp::SemanticToken]) -> (u64, Option<(u64, Vec<lsp::SemanticToken>)>) {
        let mut sent = self.0.lock();
        let id = sent.last().map_or(0, |(_, id, _)| id + 1);
        let before = sent.iter().position(|(other, ..)| *other == file).map(|index| sent.remove(index));
        if sent.len() == MAX_KEPT {
            sent.remove(0);
        }
        sent.push((file, id, tokens.to_vec()));
        (id, before.map(|(_, id, tokens)| (id, tokens)))
    }
}

pub(super) fn register(router: &mut Router) {
    router
        .on::<SemanticTokensFullRequest>(full)
        .on::<SemanticTokensFullDeltaRequest>(delta)
        .on::<SemanticTokensRangeRequest>(in_range);
}

pub(super) fn advertise(capabilities: &mut lsp::ServerCapabilities) {
    let options = lsp::SemanticTokensOptions {
        legend: lsp::SemanticTokensLegend {
            token_types: TYPES.map(|(ty, _)| ty).into(),
            token_modifiers: MODIFIERS.into(),
        },
        range: Some(true),
        full: Some(lsp::SemanticTokensFullOptions::Delta { delta: Some(true) }),
        ..Default::default()
    };
    capabilities.semantic_tokens_provider = Some(options.into());
}

fn full(snapshot: &Snapshot, params: lsp::SemanticTokensParams) -> Result<Option<lsp::SemanticTokensResult>> {
    let inclusion = snapshot.inclusion(&params.text_document.uri)?;
    let data = encode(snapshot, inclusion, EVERYTHING);
    let (id, _) = snapshot.caches().semantic_tokens.replace(inclusion.file(snapshot.db()), &data);
    Ok((!data.is_empty()).then(|| lsp::SemanticTokens { result_id: Some(id.to_string()), data }.into()))
}

fn delta(
    snapshot: &Snapshot,
    params: lsp::SemanticTokensDeltaParams,
) -> Result<Option<lsp::SemanticTokensFullDeltaResult>> {
    let inclusion = snapshot.inclusion(&params.text_document.uri)?;
    let data = encode(snapshot, inclusion, EVERYTHING);
    let (id, before) = snapshot.caches().semantic_tokens.replace(inclusion.file(snapshot.db()), &data);
    let result_id = Some(id.to_string());
    Ok(Some(match before.filter(|(id, _)| id.to_string() == params.previous_result_id) {
        Some((_, old)) => {
            lsp::SemanticTokensDelta { result_id, edits: difference(&old, &data).into_iter().collect() }.into()
        }
        None => lsp::SemanticTokens { result_id, data }.into(),
    }))
}

fn in_range(
    snapshot: &Snapshot,
    params: lsp::SemanticTokensRangeParams,
) -> Result<Option<lsp::SemanticTokensRangeResult>> {
    let inclusion = snapshot.inclusion(&params.text_document.uri)?;
    let data = encode(snapshot, inclusion, snapshot.lines(inclusion.file(snapshot.db())).text_range(params.range));
    Ok((!data.is_empty()).then(|| lsp::SemanticTokens { result_id: None, data }.into()))
}

const EVERYTHING: TextRange = TextRange::new(TextSize::new(0), TextSize::new(u32::MAX));

fn encode(snapshot: &Snapshot, inclusion: Inclusion, range: TextRange) -> Vec<lsp::SemanticToken> {
    let lines = snapshot.lines(inclusion.file(snapshot.db()));
    let mut previous = lsp::Position::default();
    let tokens = ide::semantic_tokens(snapshot.db(), inclusion, range).into_iter().filter_map(|token| {
        let token_type = const { &TYPES }.iter().position(|(_, kinds)| kinds.contains(&token.kind))? as u32;
        let lsp::Range { start, end } = Some(lines.range(token.range)).filter(|it| it.start.line == it.end.line)?;
        let before = std::mem::replace(&mut previous, start);
        Some(lsp::SemanticToken {
            delta_line: start.line - before.line,
            delta_start: start.character - if start.line == before.line { before.character } else { 0 },
            length: end.character - start.character,
            token_type,
            token_modifiers_bitset: modifier_bits(token.modifiers),
        })
    });
    tokens.collect()
}

fn modifier_bits(modifiers: TokenModifiers) -> u32 {
    let flags = [
        modifiers.is_declaration,
        modifiers.is_readonly,
        modifiers.is_static,
        modifiers.is_library,
        modifiers.is_deprecated,
    ];
    flags.into_iter().enumerate().map(|(bit, is_set)| u32::from(is_set) << bit).sum()
}

/// One edit for all between the tokens that the two share at their start and at their end.
fn difference(old: &[lsp::SemanticToken], new: &[lsp::SemanticToken]) -> Option<lsp::SemanticTokensEdit> {
    const NUMBERS_PER_TOKEN: u32 = 5;
    let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[start..], &new[start..]);
    let shared = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    (!old.is_empty() || !new.is_empty()).then(|| lsp::SemanticTokensEdit {
        start: start as u32 * NUMBERS_PER_TOKEN,
        delete_count: (old.len() - shared) as u32 * NUMBERS_PER_TOKEN,
        data: Some(new[..new.len() - shared].to_vec()),
    })
}
