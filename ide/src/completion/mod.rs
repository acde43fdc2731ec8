//! Completion.
//!
//! The raw tokens before the cursor decide the kind of list, and the tree and type inference fill it. Accepting the
//! first match must never replace valid typing. So the list has everything that is valid at the position, there is no
//! list where a new name is being declared, and what has been typed comes first where it may be one.

mod members;
mod names;
mod paths;
mod qualifiers;
mod rank;
mod site;
mod snippet;
mod special;
mod usage;

use dialect::{NameKind, Standing};
use hir::ty::Ty;
use hir::{Db, Name};
use rustc_hash::FxHashSet;
use syntax::{RawToken, SyntaxKind as K, SyntaxNode, TextRange, TextSize};

use self::site::Slot;
pub use self::snippet::Snippet;
use crate::base::expected::Expectation;
use crate::base::source::SourceView;
use crate::base::symbol::{Symbol, takes_arguments};
use crate::base::words::is_abbreviation;
use crate::present::describe::describe;
use crate::present::signature::signature_of;
use crate::{Markup, Position, SymbolKind};

#[derive(Debug)]
pub struct Completions {
    /// What has been typed of the word, which an item replaces.
    pub range: TextRange,
    /// Best first; never empty.
    pub items: Vec<Completion>,
    /// They follow a `.`, `::` or `->`.
    pub are_members: bool,
    /// Further typing can bring up items that are not among these.
    pub is_incomplete: bool,
}

#[derive(Clone, Debug)]
pub struct Completion {
    pub label: String,
    pub kind: SymbolKind,
    /// Its type, or its parameters and result.
    pub detail: Option<String>,
    /// What to insert in place of the label.
    pub snippet: Option<Snippet>,
    traits: Traits,
    subject: Option<(Symbol, Position)>,
}

impl Completion {
    /// Its declaration and documentation, which cost too much to find for a whole list.
    pub fn docs(&self, db: &dyn Db) -> Option<Markup> {
        let preview = || {
            let mut markup = Markup::default();
            markup.code(self.snippet.as_ref()?.to_plain_text());
            Some(markup)
        };
        self.subject.map(|(symbol, position)| describe(db, symbol, position)).or_else(preview)
    }
}

/// What ranking knows of an item, besides its label and kind.
#[derive(Clone, Copy, Debug)]
struct Traits {
    proximity: Proximity,
    /// Of its value, or of what calling it gives.
    ty: Option<Ty>,
    /// Where the name of a local starts.
    declared_at: Option<TextSize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Proximity {
    Local,
    Member,
    Module,
    Imported,
    Keyword,
    Library,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct CompletionOptions {
    /// The editor asks only because some punctuation was typed.
    pub is_triggered: bool,
    /// A function inserts a call, with a gap for each argument.
    pub argument_placeholders: bool,
}

pub fn completions(db: &dyn Db, position: Position, options: CompletionOptions) -> Option<Completions> {
    let (source, offset) = (SourceView::at(db, position), position.offset);
    let current = source.raw_tokens_at(offset).first().filter(|token| token.range.start() < offset).copied();
    let word = current.filter(|token| token.kind == K::Ident);
    let start = word.map_or(offset, |word| word.range.start());
    let mut list = List {
        source,
        position,
        word,
        previous: source.raw_tokens_before(start).next().copied(),
        slot: Slot::Word,
        expected: Expectation::default(),
        seen: FxHashSet::default(),
        result: Completions {
            range: TextRange::new(start, offset),
            items: Vec::new(),
            are_members: false,
            is_incomplete: false,
        },
    };
    list.fill(current, options.is_triggered);
    if list.result.items.is_empty() {
        return None;
    }
    if options.argument_placeholders && list.slot != Slot::Word {
        list.add_argument_placeholders();
    }
    list.rank();
    Some(list.result)
}

struct List<'db> {
    source: SourceView<'db>,
    position: Position,
    /// The word that the cursor is in or after.
    word: Option<RawToken>,
    /// The token before the word, or before the cursor.
    previous: Option<RawToken>,
    slot: Slot,
    expected: Expectation,
    seen: FxHashSet<Name>,
    result: Completions,
}

impl<'db> List<'db> {
    fn fill(&mut self, current: Option<RawToken>, is_triggered: bool) {
        let (source, offset) = (self.source, self.position.offset);
        let is_no_code = |it: RawToken| {
            matches!(it.kind, K::LineComment | K::HostText) || (it.kind == K::BlockComment && offset < it.range.end())
        };
        if current.is_some_and(is_no_code) {
            return;
        }
        let directive = source.directive_at(offset);
        if self.paths(directive.as_ref(), current) {
            return;
        }
        if let Some(literal) = current.filter(|token| token.kind.is_literal()) {
            return self.stages(literal);
        }
        if let Some(directive) = directive {
            return self.directive(&directive, is_triggered);
        }
        if source.is_layout_entry(self.result.range.start()) {
            return self.layout_qualifiers();
        }
        let holder = self.previous.and_then(|token| source.token(token.range.start())?.parent());
        match (self.previous.map(|token| token.kind), holder.as_ref().map(SyntaxNode::kind)) {
            (Some(K::LBracket | K::Comma), Some(K::AttributeList)) | (Some(K::ColonColon), Some(K::Attribute)) => {
                self.attributes(holder);
            }
            (Some(K::Colon), Some(K::Semantic)) => self.semantics(),
            (Some(K::Arrow), Some(K::ResultType)) if !is_triggered => self.names(),
            (Some(K::Dot | K::DotDot | K::Arrow | K::ColonColon), parent) if parent != Some(K::NameExpr) => {
                self.members()
            }
            _ if is_triggered || self.is_new_name() => {}
            _ => {
                self.names();
                if self.may_be_new_name() {
                    self.keep_typed_word();
                }
            }
        }
    }

    /// Makes the word an item itself, unless it is the start of a built-in name or a keyword.
    fn keep_typed_word(&mut self) {
        let typed = self.prefix();
        let is_built_in = |item: &Completion| matches!(item.traits.proximity, Proximity::Keyword | Proximity::Library);
        self.result.is_incomplete = true;
        if !self.result.items.iter().any(|it| it.snippet.is_none() && is_built_in(it) && it.label.starts_with(typed)) {
            self.add(typed, SymbolKind::Text, Proximity::Local);
        }
    }

    /// What has been typed of the word.
    fn prefix(&self) -> &'db str {
        self.source.text(self.result.range)
    }

    /// The parent of the word's token.
    fn word_node(&self) -> Option<SyntaxNode> {
        self.source.token(self.word?.range.start())?.parent()
    }

    /// The innermost node that the cursor is still inside, and the cursor's offset in the tree.
    fn surroundings(&self) -> (SyntaxNode, TextSize) {
        let source = self.source;
        if let Some(node) = self.word_node() {
            return (node.clone(), node.text_range().start());
        }
        let Some(token) = self.tree_token_before() else {
            return (source.parse.syntax(), TextSize::default());
        };
        let end = token.text_range().end();
        let is_over = |node: &SyntaxNode| {
            let is_unclosed =
                matches!(node.kind(), K::BlockStmt | K::MemberList) && token.parent().as_ref() != Some(node);
            matches!(token.kind(), K::Semicolon | K::RBrace) && node.text_range().end() == end && !is_unclosed
        };
        (token.parent_ancestors().find(|node| !is_over(node)).unwrap_or_else(|| source.parse.syntax()), end)
    }

    /// Whether the letters typed so far occur in `label`, in order and in either case.
    fn matches(&self, label: &str) -> bool {
        is_abbreviation(self.prefix(), label)
    }

    /// Adds an item, unless a nearer one has its label.
    fn add(&mut self, label: &str, kind: SymbolKind, proximity: Proximity) -> Option<&mut Completion> {
        if label.is_empty() || !self.seen.insert(Name::new(label)) {
            return None;
        }
        let (label, traits) = (label.to_owned(), Traits { proximity, ty: None, declared_at: None });
        self.result.items.push(Completion { label, kind, detail: None, snippet: None, traits, subject: None });
        self.result.items.last_mut()
    }

    fn add_value(
        &mut self,
        label: &str,
        kind: SymbolKind,
        proximity: Proximity,
        ty: Option<Ty>,
    ) -> Option<&mut Completion> {
        let source = self.source;
        let item = self.add(label, kind, proximity)?;
        item.traits.ty = ty;
        item.detail = ty.map(|ty| source.show(ty));
        Some(item)
    }

    fn add_symbol(&mut self, symbol: Symbol, proximity: Proximity) {
        let (db, position) = (self.source.db, self.position);
        let (name, kind) = (symbol.name(db), symbol.kind(db));
        let is_internal = name.as_str().starts_with('_') && !self.prefix().starts_with('_') && symbol.is_library(db);
        if is_internal
            || symbol.def().is_some_and(|def| !self.is_own(def))
            || self.seen.contains(&name)
            || matches!(kind, SymbolKind::Operator | SymbolKind::Constructor | SymbolKind::Attribute)
        {
            return;
        }
        // Typing the library's thousands of declarations would cost more than the rest together.
        let is_typed = proximity != Proximity::Library && kind != SymbolKind::Namespace;
        let ty = is_typed.then(|| symbol.ty(db)).flatten();
        let Some(item) = self.add_value(name.as_str(), kind, proximity, ty) else { return };
        item.subject = Some((symbol, position));
        match symbol {
            Symbol::Local(_) => item.traits.declared_at = symbol.span(db).map(|span| span.range.start()),
            Symbol::Decl(decl) if is_typed && takes_arguments(decl.def.kind(db)) => {
                let signature = signature_of(db, decl);
                let dialect = decl.def.home_dialect(db);
                let params: Vec<_> =
                    signature.params.iter().map(|param| param.display(db, dialect).to_string()).collect();
                item.detail = Some(format!("({}) -> {}", params.join(", "), signature.result.display_in(db, dialect)));
            }
            _ if item.detail.as_deref() == Some(name.as_str()) => item.detail = None,
            _ => {}
        }
    }

    /// Whether `def` is the user's, or a part of the library that belongs to this file's dialect.
    fn is_own(&self, def: hir::def::DefId) -> bool {
        def.standing(self.source.db, self.source.dialect()) == Standing::Own
            && def.is_available(self.source.db, self.source.module().profile(self.source.db))
    }

    /// Words that every dialect has, or that only this one is asked for.
    fn add_words<'w>(&mut self, words: impl IntoIterator<Item = &'w str>) {
        for word in words {
            if self.matches(word) {
                self.add(word, SymbolKind::Keyword, Proximity::Keyword);
            }
        }
    }

    fn add_keywords(&mut self, words: &[&str]) {
        let standing = self.source.dialect().rules().library.standing;
        for word in words {
            if self.matches(word) && standing(NameKind::Keyword, word) == Standing::Own {
                let ty = matches!(*word, "true" | "false").then(Ty::bool);
                self.add_value(word, SymbolKind::Keyword, Proximity::Keyword, ty);
            }
        }
    }
}

/// How many tokens of directives and macro calls are passed over in search of one that is in the tree.
const MAX_UNPARSED_TOKENS: usize = 500;
