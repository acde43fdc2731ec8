//! Snippets: items that insert more than their label.

use dialect::SnippetPlace;
use hir::def::DefKind;
use syntax::SyntaxKind as K;

use super::{List, Proximity, Slot};
use crate::SymbolKind;
use crate::base::symbol::Symbol;

/// Text with gaps, in TextMate's syntax. Names and types hold nothing that this syntax would have to escape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snippet(String);

impl Snippet {
    pub(super) fn with_cursor_between(before: &str, after: &str) -> Self {
        Self(format!("{before}$0{after}"))
    }

    fn call(function: &str, parameters: impl Iterator<Item = String>) -> Self {
        let gaps: Vec<_> = parameters.zip(1..).map(|(name, number)| format!("${{{number}:{name}}}")).collect();
        Self(format!("{function}({})$0", gaps.join(", ")))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// With each gap's own text in it.
    pub fn to_plain_text(&self) -> String {
        let mut parts = self.0.split('$');
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |text, part| match part.strip_prefix('{').and_then(|gap| gap.split_once(':')) {
            Some((_, rest)) => text + &rest.replacen('}', "", 1),
            None => text + part.trim_start_matches('0'),
        })
    }
}

impl List<'_> {
    /// The dialect's snippets for the start of a statement or of a declaration at file scope.
    pub(super) fn snippets(&mut self, is_global: bool) {
        let own_stage = self.source.module().profile(self.source.db).stage;
        for snippet in self.source.dialect().idioms().snippets() {
            let fits = match snippet.place {
                SnippetPlace::Statement => self.slot == Slot::Statement,
                SnippetPlace::Global => is_global,
                SnippetPlace::EntryPoint(stage) => is_global && own_stage.is_none_or(|own| own == stage),
            };
            if fits
                && self.matches(snippet.label)
                && let Some(item) = self.add(snippet.label, SymbolKind::Snippet, Proximity::Keyword)
            {
                item.snippet = Some(Snippet(snippet.text.to_owned()));
            }
        }
    }

    /// Makes each function insert a call, with a gap for each argument that it needs.
    pub(super) fn add_argument_placeholders(&mut self) {
        let (source, db) = (self.source, self.source.db);
        if self.next_on_line().is_some_and(|token| matches!(token.kind, K::LParen | K::Lt)) {
            return;
        }
        for item in self.result.items.iter_mut().filter(|item| item.snippet.is_none()) {
            let parameters: Vec<_> = match item.subject {
                Some((Symbol::Decl(decl), _)) if decl.def.kind(db) == DefKind::Function => {
                    let header = decl.def.item(db);
                    let parameters = header.params.iter().map(|&param| &header.store.locals[param]);
                    parameters.filter(|param| param.init.is_none()).map(|param| param.name.to_string()).collect()
                }
                Some((Symbol::Macro { name, .. }, position)) => {
                    let called = source.inclusion.macro_at(db, position.offset, name.as_str());
                    let Some(parameters) = called.and_then(|it| it.parameters.as_ref()) else { continue };
                    parameters.iter().map(ToString::to_string).collect()
                }
                _ => continue,
            };
            item.snippet = Some(Snippet::call(&item.label, parameters.into_iter()));
        }
    }
}
