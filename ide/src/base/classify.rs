//! Name classification: finds the symbols that a position in the text names.

use hir::def::{DefKind, Origin, Site};
use hir::infer::infer;
use hir::{Name, lookup};
use syntax::ast::{self, AstNode};
use syntax::{DirectiveId, DirectiveSpan, SyntaxKind as K, SyntaxNode, SyntaxToken, TextRange, TextSize};

use super::directive::Directive;
use super::scope;
use super::source::{SourceView, call_of, instance_inferences};
use super::symbol::{LocalSymbol, Symbol};

/// A name in a file, and its meaning.
pub(crate) struct ResolvedName {
    pub range: TextRange,
    /// Never empty. There are several for a call that fits no overload.
    pub symbols: Vec<Symbol>,
    /// Absent for the names that only the preprocessor sees.
    pub token: Option<SyntaxToken>,
}

impl ResolvedName {
    pub fn symbol(&self) -> Symbol {
        self.symbols[0]
    }

    fn only(range: TextRange, symbol: Symbol) -> Self {
        Self { range, symbols: vec![symbol], token: None }
    }
}

impl SourceView<'_> {
    /// The name at or beside `offset`, or else the overloaded operator there.
    pub fn name_at(self, offset: TextSize) -> Option<ResolvedName> {
        if let Some((range, file)) = self.links().find(|(range, _)| range.contains_inclusive(offset)) {
            return Some(ResolvedName::only(range, Symbol::File(file)));
        }
        let around = self.raw_tokens_at(offset);
        let raw = around.iter().find(|token| token.kind == K::Ident).or(around.last())?;
        let (range, name) = (raw.range, || Name::new(self.text(raw.range)));
        let uses = self.parse.macro_uses();
        if let Ok(index) = uses.binary_search_by_key(&range.start(), |usage| usage.name.start()) {
            return Some(ResolvedName::only(range, Symbol::Macro { name: name(), definition: uses[index].definition }));
        }
        if let Some(directive) = self.directive_at(range.end()) {
            let is_operand = raw.kind == K::Ident && directive.operands.contains(raw);
            return is_operand
                .then(|| self.in_directive(&directive, range))
                .flatten()
                .map(|it| ResolvedName::only(range, it));
        }
        let copies = self.parse.tokens_at(range.start());
        copies.into_iter().filter(|token| self.range_of_token(token).start() == range.start()).find_map(|token| {
            let symbols = self.classify(&token);
            (!symbols.is_empty()).then_some(ResolvedName { range, symbols, token: Some(token) })
        })
    }

    /// The paths of its imports and includes that lead to a file.
    pub fn links(self) -> impl Iterator<Item = (TextRange, hir::File)> {
        let includes = self.parse.includes().iter().filter_map(|link| Some((link.range, link.target?.into())));
        includes.chain(self.inclusion.module_links(self.db).into_iter().filter_map(|it| Some((it.range, it.target?))))
    }

    /// A word of a directive that is no use of a defined macro.
    fn in_directive(self, directive: &Directive<'_>, range: TextRange) -> Option<Symbol> {
        let (db, name) = (self.db, Name::new(self.text(range)));
        if matches!(directive.keyword, "if" | "elif" | "ifdef" | "ifndef" | "undef") {
            let defines = |other: &Directive<'_>| other.defined_name().filter(|&it| name == self.text(it));
            let elsewhere = Directive::all(self.lexed).find_map(|it| Some(self.place_in(&it, defines(&it)?)));
            return (name != "defined").then_some(Symbol::Macro { name, definition: elsewhere });
        }
        let place = self.place_in(directive, range);
        if directive.defined_name()? == range {
            return Some(Symbol::Macro { name, definition: Some(place) });
        }
        if let Some(parameter) = directive.parameters().find(|&parameter| name == self.text(parameter)) {
            return Some(Symbol::MacroParam { name, at: self.span(parameter) });
        }
        // A word of a macro's body means what it means where the macro is used.
        let readers = std::iter::once(&self.inclusion).chain(self.inclusion.unit(db).inclusions(db));
        let in_expansion = readers.map(|&inclusion| SourceView::new(db, inclusion)).find_map(|reader| {
            reader.parse.tokens_from_macro_body(place).iter().find_map(|token| reader.classify(token).first().copied())
        });
        let is_member = self.raw_tokens_before(range.start()).next().is_some_and(|token| token.kind == K::Dot);
        let global = || lookup::global(db, self.module(), name).first().filter(|_| !is_member);
        in_expansion.or_else(|| global().map(|entry| Symbol::of(db, entry.def)))
    }

    pub fn place_in(self, directive: &Directive<'_>, range: TextRange) -> DirectiveSpan {
        let id = DirectiveId { file: self.file.into(), index: directive.index };
        DirectiveSpan { directive: id, range: range - directive.range.start() }
    }

    /// What a token of the tree declares or refers to.
    pub fn classify(self, token: &SyntaxToken) -> Vec<Symbol> {
        let Some(parent) = token.parent() else { return Vec::new() };
        let name = || Name::new(token.text());
        let symbol = match (parent.kind(), token.kind()) {
            (K::NameRef, _) => return self.referent(&parent, name()),
            (K::Name, _) => self.declared(&parent),
            (K::ThisExpr, _) => Some(Symbol::Builtin { name: name(), ty: self.type_of(&parent) }),
            (K::Semantic, K::Ident) if parent.first_child().is_none() => Some(Symbol::Semantic(name())),
            (K::ConstructorDecl | K::SubscriptDecl | K::AccessorDecl, K::Keyword) => {
                self.def_around(&parent).map(|def| Symbol::of(self.db, def))
            }
            (K::BinaryExpr | K::PrefixExpr | K::PostfixExpr, _) => self.overloaded(&parent),
            (K::ArgList, K::LBracket | K::RBracket) => parent.parent().and_then(|index| self.overloaded(&index)),
            _ => None,
        };
        symbol.into_iter().collect()
    }

    /// What a `Name` declares or a `NameRef` most likely refers to.
    pub fn classify_name(self, name: &SyntaxNode) -> Option<Symbol> {
        self.classify(&name.last_token()?).first().copied()
    }

    fn overloaded(self, operation: &SyntaxNode) -> Option<Symbol> {
        let (inference, id) = self.expr(operation)?;
        let hir::Symbol::Decl(decl) = *inference.symbols.get(id)? else { return None };
        (!decl.def.is_library(self.db)).then_some(Symbol::Decl(decl))
    }

    /// What a `Name` node declares.
    pub fn declared(self, name: &SyntaxNode) -> Option<Symbol> {
        if name.parent()?.kind() == K::LabeledStmt {
            let at = self.inclusion.span(self.db, name.text_range());
            return Some(Symbol::Label { name: Name::new(&name.to_string()), at });
        }
        let Origin { def, part, site } = self.origin(name)?;
        match site {
            Site::Name => Some(Symbol::of(self.db, def)),
            Site::Local(id) => Some(Symbol::Local(LocalSymbol { def, part, id })),
            Site::GenericParam(index) => {
                def.generics(self.db).own().get(usize::from(index)).copied().map(Symbol::GenericParam)
            }
            _ => None,
        }
    }

    /// The constructor that runs where `token` names a type in a call.
    pub fn constructor_called(self, token: &SyntaxToken) -> Option<Symbol> {
        let chosen = self.call(&call_of(&token.parent()?)?)?.chosen?;
        (chosen.def.kind(self.db) == DefKind::Constructor).then_some(Symbol::Decl(chosen))
    }

    fn referent(self, name_ref: &SyntaxNode, name: Name) -> Vec<Symbol> {
        let db = self.db;
        let Some(user) = name_ref.parent() else { return Vec::new() };
        if user.kind() == K::BreakStmt {
            let labeled = user.ancestors().filter(|node| node.kind() == K::LabeledStmt);
            let labels = labeled.filter_map(|stmt| self.declared(ast::Stmt::cast(stmt)?.name()?.syntax()));
            return labels.filter(|label| label.name(db) == name).take(1).collect();
        }
        if user.ancestors().take(4).any(|node| node.kind() == K::Semantic) {
            return vec![Symbol::Builtin { name, ty: None }];
        }
        let Some(Origin { def, part, site }) = self.origin(name_ref) else { return Vec::new() };
        let inference = infer(db, def, part);
        let id = match site {
            Site::Expr(id) => id,
            Site::Attribute(id) => {
                return inference.attributes.get(id).map(|&def| Symbol::of(db, def)).into_iter().collect();
            }
            _ => return Vec::new(),
        };
        if let Some(call) = call_of(name_ref).and_then(|call| self.call(&call)).filter(|call| call.chosen.is_none())
            && call.candidates.first().is_some_and(|first| first.def.name(db) == name)
        {
            return call.candidates.iter().copied().map(Symbol::Decl).collect();
        }
        if let Some(symbol) = inference.symbols.get(id) {
            return vec![match *symbol {
                hir::Symbol::Decl(decl) => Symbol::Decl(decl),
                hir::Symbol::Local { def, part, id } => Symbol::Local(LocalSymbol { def, part, id }),
                hir::Symbol::GenericParam(param) => Symbol::GenericParam(param),
                hir::Symbol::Namespace(def) => Symbol::of(db, def),
                hir::Symbol::This | hir::Symbol::Builtin => {
                    Symbol::Builtin { name, ty: inference.types.get(id).copied() }
                }
            }];
        }
        // What a template's arguments decide is looked up in each of its instances.
        let mut dependent = Vec::new();
        for inference in instance_inferences(db, def, part) {
            let Some(&hir::Symbol::Decl(decl)) = inference.symbols.get(id) else { continue };
            if dependent.iter().all(|known: &Symbol| known.def().map(|it| it.pattern(db)) != Some(decl.def.pattern(db)))
            {
                dependent.push(Symbol::Decl(decl));
            }
        }
        if !dependent.is_empty() {
            return dependent;
        }
        // The checker gave up here, as it does in unfinished code.
        if user.kind() == K::NameExpr { scope::resolve(self, name_ref, name) } else { Vec::new() }
    }
}
