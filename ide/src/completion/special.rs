//! Completion from fixed lists: attributes, semantics, stages and directives.

use hir::def::{DefKind, KnownAttribute};
use hir::layout::Stage;
use hir::lookup;
use syntax::{RawToken, SyntaxKind as K, SyntaxNode, TextRange, TextSize};

use super::names::library_names;
use super::{List, Proximity};
use crate::SymbolKind;
use crate::base::directive::Directive;
use crate::base::symbol::Symbol;
use crate::base::words;
use crate::present::describe::attribute_name;

impl<'db> List<'db> {
    /// `holder` is the attribute so far where a `vk::` has been typed, and otherwise its list.
    pub(super) fn attributes(&mut self, holder: Option<SyntaxNode>) {
        let (source, db, position) = (self.source, self.source.db, self.position);
        let start = holder.filter(|it| it.kind() == K::Attribute).map(|it| source.range_of(&it).start());
        let end = self.result.range.start();
        let qualifier = start.map_or("", |start| source.text(TextRange::new(start.min(end), end)));
        let own = lookup::visible_declarations(db, source.module(), None);
        for def in own.into_iter().chain(library_names(db).iter().map(|&(_, def)| def)) {
            let name = match def.kind(db) {
                DefKind::Attribute if self.is_own(def) => attribute_name(def.name(db)),
                DefKind::Struct if !def.is_library(db) && def.has_attribute(db, KnownAttribute::AttributeUsage) => {
                    def.name(db).as_str().trim_end_matches("Attribute").to_owned()
                }
                _ => continue,
            };
            let label =
                name.strip_prefix(qualifier).filter(|it| !it.starts_with('_') || self.prefix().starts_with('_'));
            if let Some(item) = label.and_then(|label| self.add(label, SymbolKind::Attribute, Proximity::Library)) {
                item.subject = Some((Symbol::of(db, def), position));
            }
        }
    }

    pub(super) fn semantics(&mut self) {
        let (typed, position) = (self.prefix(), self.position);
        // A semantic can be any word, in any case and with any index.
        self.result.is_incomplete = true;
        let known = || words::SYSTEM_VALUES.iter().map(|entry| entry.0).chain(words::USER_SEMANTICS.iter().copied());
        let stem = typed.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_complete = known().any(|name| name.eq_ignore_ascii_case(stem));
        let is_other =
            !known().chain(KEYWORDS).any(|name| name.get(..stem.len()).is_some_and(|it| it.eq_ignore_ascii_case(stem)));
        for name in
            (is_complete || is_other).then_some(typed).into_iter().chain(known()).chain(self.semantics_in_file())
        {
            if let Some(item) = self.add(name, SymbolKind::Semantic, Proximity::Local) {
                item.subject = Some((Symbol::Semantic(hir::Name::new(name)), position));
            }
        }
        self.add_keywords(&KEYWORDS);
    }

    /// As they are written there, with their indices.
    fn semantics_in_file(&self) -> Vec<&'db str> {
        let source = self.source;
        let tokens: Vec<_> = source.raw_tokens_after(TextSize::default()).collect();
        let is_semantic = |name: &RawToken| {
            let holder = source.token(name.range.start()).and_then(|token| token.parent());
            Some(*name) != self.word && holder.is_some_and(|it| it.kind() == K::Semantic && it.first_child().is_none())
        };
        let after_colons = tokens.windows(2).filter(|pair| pair[0].kind == K::Colon && pair[1].kind == K::Ident);
        after_colons.map(|pair| pair[1]).filter(|name| is_semantic(name)).map(|name| source.text(name.range)).collect()
    }

    /// Inside the string of `[shader("")]`.
    pub(super) fn stages(&mut self, literal: RawToken) {
        let (source, offset) = (self.source, self.position.offset);
        let before: Vec<_> =
            source.raw_tokens_before(literal.range.start()).take(2).map(|it| source.text(it.range)).collect();
        if literal.kind == K::StringLiteral && before == ["(", "shader"] && self.is_inside(literal) {
            self.result.range = TextRange::new(literal.range.start() + TextSize::new(1), offset);
            for stage in Stage::ALL {
                self.add(stage.name(), SymbolKind::EnumCase, Proximity::Local);
            }
        }
    }

    /// Whether the cursor is before the closing quote of a string, if it has one.
    pub(super) fn is_inside(&self, string: RawToken) -> bool {
        let text = self.source.text(string.range);
        self.position.offset < string.range.end() || text.len() == 1 || !text.ends_with('"')
    }

    pub(super) fn directive(&mut self, directive: &Directive<'_>, is_triggered: bool) {
        let Some(previous) = self.previous else { return };
        if previous.range.start() == directive.range.start() {
            let has_profiles = self.source.dialect().rules().preprocessor.has_profiles;
            let own: &[_] = if has_profiles { &["version", "extension"] } else { &["language"] };
            return self.add_words(words::DIRECTIVES.iter().chain(own).copied());
        }
        let is_first_operand =
            directive.operands.first().is_none_or(|first| previous.range.end() <= first.range.start());
        let is_parameter = self.word.is_some_and(|word| directive.parameters().any(|it| it == word.range));
        match directive.keyword {
            _ if is_triggered => {}
            "if" | "elif" | "ifdef" | "ifndef" | "undef" => {
                self.macros();
                if matches!(directive.keyword, "if" | "elif") {
                    self.add_words(["defined"]);
                }
                // A macro that is tested for need not be defined, as the guard of a header is not.
                self.keep_typed_word();
            }
            "pragma" if is_first_operand => self.add_keywords(&["once", "warning"]),
            "version" | "extension" => self.profile_operands(directive),
            "define" if !is_first_operand && !is_parameter && !matches!(previous.kind, K::Dot | K::PoundPound) => {
                for parameter in directive.parameters() {
                    self.add(self.source.text(parameter), SymbolKind::Parameter, Proximity::Local);
                }
                self.macros();
                self.declarations(None, true);
                self.add_keywords(words::STATEMENT_KEYWORDS);
            }
            _ => {}
        }
    }
}

const KEYWORDS: [&str; 2] = ["register", "packoffset"];
