//! Completion, with documentation on resolve.

use ide::{Completion, CompletionOptions, SymbolKind};
use parking_lot::Mutex;
use project::config::CommitCharacters;
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types as lsp;
use tower_lsp_server::ls_types::request::{self, ResolveCompletionItem};

use super::convert::{self, capability};
use crate::lsp::{Router, Snapshot};

const TRIGGERS: [&str; 8] = [".", ":", ">", "[", "#", "\"", "<", "/"];
const COMMIT_CHARACTERS: [&str; 6] = [".", "(", "[", ",", ")", ";"];

/// The items that a resolve can ask about, and the number of the first. An item's `data` is its number.
#[derive(Default)]
pub(super) struct LastList(Mutex<(u64, Vec<Completion>)>);

impl LastList {
    pub fn clear(&self) {
        let mut last = self.0.lock();
        *last = (last.0 + last.1.len() as u64, Vec::new());
    }
}

pub(super) fn register(router: &mut Router) {
    router.on::<request::Completion>(complete).on::<ResolveCompletionItem>(resolve);
}

pub(super) fn advertise(capabilities: &mut lsp::ServerCapabilities) {
    capabilities.completion_provider = Some(lsp::CompletionOptions {
        resolve_provider: Some(true),
        trigger_characters: Some(TRIGGERS.map(String::from).into()),
        ..Default::default()
    });
}

fn item_capabilities(snapshot: &Snapshot) -> Option<&lsp::CompletionItemCapability> {
    capability(snapshot.client(), |it| it.completion.as_ref()?.completion_item.as_ref())
}

fn complete(snapshot: &Snapshot, params: lsp::CompletionParams) -> Result<Option<lsp::CompletionResponse>> {
    let position = convert::position(snapshot, &params.text_document_position)?;
    let context = params.context.filter(|it| it.trigger_kind == lsp::CompletionTriggerKind::TRIGGER_CHARACTER);
    let client = item_capabilities(snapshot);
    let takes_snippets = client.and_then(|it| it.snippet_support) == Some(true);
    let options = CompletionOptions {
        is_triggered: context.is_some(),
        argument_placeholders: takes_snippets && snapshot.settings().argument_placeholders,
    };
    let Some(list) = ide::completions(snapshot.db(), position, options) else { return Ok(None) };
    let commits = client.and_then(|it| it.commit_characters_support) == Some(true)
        && match snapshot.settings().commit_characters {
            CommitCharacters::Off => false,
            CommitCharacters::MembersOnly => list.are_members,
            CommitCharacters::On => true,
        };
    let range = convert::range(snapshot, position.inclusion, list.range);
    let mut last = snapshot.caches().completion.0.lock();
    let first = last.0 + last.1.len() as u64;
    let items = list.items.iter().zip(0_u64..).map(|(item, index)| {
        let is_path = matches!(item.kind, SymbolKind::File | SymbolKind::Folder);
        // Any client can find the start of a plain word, and long lists are half the size without their edits.
        let is_word = !is_path && item.label.bytes().all(|byte| byte == b'_' || byte.is_ascii_alphanumeric());
        let text = match &item.snippet {
            Some(snippet) if takes_snippets => Some(snippet.as_str().to_owned()),
            Some(snippet) => Some(snippet.to_plain_text()),
            None => (!is_word).then(|| item.label.clone()),
        };
        lsp::CompletionItem {
            label: item.label.clone(),
            kind: Some(kind(item.kind)),
            detail: item.detail.clone(),
            sort_text: Some(format!("{index:05}")),
            text_edit: text.map(|text| lsp::TextEdit::new(range, text).into()),
            insert_text_format: (takes_snippets && item.snippet.is_some()).then_some(lsp::InsertTextFormat::SNIPPET),
            commit_characters: (commits && !is_path && item.snippet.is_none())
                .then(|| COMMIT_CHARACTERS.map(String::from).into()),
            data: Some((first + index).into()),
            ..Default::default()
        }
    });
    let answer = lsp::CompletionList { is_incomplete: list.is_incomplete, items: items.collect() };
    *last = (first, list.items);
    Ok(Some(answer.into()))
}

fn resolve(snapshot: &Snapshot, mut item: lsp::CompletionItem) -> Result<lsp::CompletionItem> {
    let known = item.data.as_ref().and_then(|number| {
        let last = snapshot.caches().completion.0.lock();
        last.1.get(usize::try_from(number.as_u64()?.checked_sub(last.0)?).ok()?).cloned()
    });
    let formats = item_capabilities(snapshot).and_then(|it| it.documentation_format.as_ref());
    item.documentation = known.and_then(|it| it.docs(snapshot.db())).map(|docs| convert::documentation(&docs, formats));
    Ok(item)
}

fn kind(kind: SymbolKind) -> lsp::CompletionItemKind {
    use lsp::CompletionItemKind as Kind;
    match kind {
        SymbolKind::Namespace => Kind::MODULE,
        SymbolKind::Struct => Kind::STRUCT,
        SymbolKind::Interface => Kind::INTERFACE,
        SymbolKind::Enum => Kind::ENUM,
        SymbolKind::EnumCase | SymbolKind::Semantic => Kind::ENUM_MEMBER,
        SymbolKind::Extension | SymbolKind::TypeAlias => Kind::CLASS,
        SymbolKind::GenericParam => Kind::TYPE_PARAMETER,
        SymbolKind::Function | SymbolKind::Attribute => Kind::FUNCTION,
        SymbolKind::Method => Kind::METHOD,
        SymbolKind::Constructor => Kind::CONSTRUCTOR,
        SymbolKind::Operator => Kind::OPERATOR,
        SymbolKind::Property => Kind::PROPERTY,
        SymbolKind::Field => Kind::FIELD,
        SymbolKind::Global | SymbolKind::Local | SymbolKind::Parameter => Kind::VARIABLE,
        SymbolKind::Constant | SymbolKind::Macro => Kind::CONSTANT,
        SymbolKind::Label => Kind::REFERENCE,
        SymbolKind::Keyword => Kind::KEYWORD,
        SymbolKind::Snippet => Kind::SNIPPET,
        SymbolKind::Text => Kind::TEXT,
        SymbolKind::File => Kind::FILE,
        SymbolKind::Folder => Kind::FOLDER,
    }
}
