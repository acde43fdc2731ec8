//! Completion of what a dialect with profiles has: qualifiers, layout qualifiers, versions and extensions.

use dialect::{Edition, LayoutQualifier, Qualifier};
use syntax::SyntaxKind;

use super::{List, Proximity, Snippet};
use crate::SymbolKind;
use crate::base::directive::Directive;

impl List<'_> {
    /// Those that the unit's version and extensions have.
    pub(super) fn qualifiers(&mut self) {
        let profile = self.source.module().profile(self.source.db);
        // Once typed, `in` comes before `int`. So it is left out where only a space can follow it.
        let follows_layout = self.previous.is_some_and(|token| token.kind == SyntaxKind::RParen);
        let available =
            Qualifier::WORDS.iter().filter(|(word, it)| profile.has(it) && (follows_layout || *word != "in"));
        self.add_words(available.map(|&(word, _)| word).chain(["layout", "precision"]));
    }

    pub(super) fn layout_qualifiers(&mut self) {
        let profile = self.source.module().profile(self.source.db);
        for qualifier in LayoutQualifier::ALL.iter().filter(|it| it.is_available(profile)) {
            if let Some(item) = self.add(qualifier.name, SymbolKind::Attribute, Proximity::Library) {
                item.detail = Some(qualifier.doc.to_owned());
                let assignment = || Snippet::with_cursor_between(&format!("{} = ", qualifier.name), "");
                item.snippet = qualifier.takes_value().then(assignment);
            }
        }
    }

    /// The operands of `#version` and `#extension`.
    pub(super) fn profile_operands(&mut self, directive: &Directive<'_>) {
        let start = self.result.range.start();
        let position = directive.operands.iter().filter(|operand| operand.range.end() <= start).count();
        match (directive.keyword, position) {
            ("version", 0) => self.add_words(Edition::all_spellings().iter().map(String::as_str)),
            ("version", 1) => self.add_words(["core", "compatibility", "es"]),
            ("extension", 0) => self.add_words(dialect::known_extensions()),
            ("extension", 2) => self.add_words(["require", "enable", "warn", "disable"]),
            _ => {}
        }
    }
}
