//! Name completion: everything in scope, keywords, macros, and the requirements that a type lacks.

use hir::def::{DefId, DefKind, Modifiers};
use hir::ty::TyKind;
use hir::{Db, Name, library, lookup};
use rustc_hash::FxHashSet;
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, SyntaxNode};

use super::{List, Proximity};
use crate::SymbolKind;
use crate::base::symbol::Symbol;
use crate::base::{scope, words};
use crate::fixes::requirements;

impl List<'_> {
    pub(super) fn names(&mut self) {
        let source = self.source;
        let (node, offset) = self.surroundings();
        let within = source.def_around(&node).filter(|_| node.kind() != K::SourceFile);
        let has_values = node.ancestors().any(|it| {
            matches!(it.kind(), K::BlockStmt | K::Initializer | K::ArgList | K::GenericArgList | K::ArraySuffix)
        });
        self.expected = self.expected_before(self.result.range.start());
        for name in scope::local_names(&node, offset) {
            let is_wanted = (has_values || name.syntax().parent().is_some_and(|it| it.kind() == K::TypeParam))
                && name.with_text(|text| self.matches(text));
            if let Some(symbol) = is_wanted.then(|| source.declared(name.syntax())).flatten() {
                self.add_symbol(symbol, Proximity::Local);
            }
        }
        self.implicit_names(within, has_values);
        self.enum_cases();
        self.declarations(within, has_values);
        let starts_statement = self.previous.is_none_or(|token| {
            matches!(token.kind, K::Semicolon | K::LBrace | K::RBrace | K::RParen | K::RBracket | K::Colon | K::Ident)
        });
        if has_values {
            self.add_keywords(if starts_statement { words::STATEMENT_KEYWORDS } else { &["let", "var", "const"] });
            self.add_keywords(words::EXPRESSION_KEYWORDS);
        } else {
            self.requirements(&node);
            self.add_keywords(words::DECLARATION_KEYWORDS);
        }
        if !has_values || (starts_statement && !self.prefix().is_empty()) {
            match source.dialect().rules().grammar.has_qualifiers {
                true => self.qualifiers(),
                false => self.add_keywords(words::MODIFIERS),
            }
        }
        self.add_keywords(&["void"]);
        self.macros();
    }

    /// The declarations of this module, its imports and the library.
    pub(super) fn declarations(&mut self, within: Option<DefId>, has_values: bool) {
        let (db, module) = (self.source.db, self.source.module());
        let is_wanted = |def: DefId| has_values || def.kind(db).is_type() || def.kind(db) == DefKind::Namespace;
        for def in
            lookup::visible_declarations(db, module, within).into_iter().chain(lookup::prelude_declarations(db, module))
        {
            let is_buffer = || def.modifiers(db).contains(Modifiers::TRANSPARENT);
            if is_wanted(def) && self.matches(def.name(db).as_str()) && !is_buffer() {
                let proximity = match def.container(db) {
                    _ if def.is_library(db) => Proximity::Library,
                    Some(container) if !container.name(db).is_missing() => Proximity::Member,
                    _ if def.module(db) == module => Proximity::Module,
                    _ => Proximity::Imported,
                };
                self.add_symbol(Symbol::of(db, def), proximity);
            }
        }
        for &(name, def) in library_names(db) {
            if self.matches(name.as_str()) && is_wanted(def) {
                self.add_symbol(Symbol::of(db, def), Proximity::Library);
            }
        }
    }

    fn implicit_names(&mut self, within: Option<DefId>, has_values: bool) {
        let db = self.source.db;
        let Some(within) = within else { return };
        let is_type = |def: DefId| matches!(def.kind(db), DefKind::Struct | DefKind::Interface | DefKind::Extension);
        if within.ancestors(db).any(is_type) {
            self.add_keywords(&["This"]);
        }
        if has_values && (!within.is_static(db) || within.kind(db) == DefKind::Constructor) {
            self.add_keywords(&["this"]);
        }
        if within.kind(db) == DefKind::Setter
            && let Some(value) = within.signature(db).params.last()
        {
            self.add_value(value.name.as_str(), SymbolKind::Parameter, Proximity::Local, Some(value.ty));
        }
    }

    /// The qualified cases of the enum that is expected.
    fn enum_cases(&mut self) {
        let (db, position) = (self.source.db, self.position);
        let Some(ty) = self.expected else { return };
        let TyKind::Enum(decl) = ty.kind() else { return };
        for &case in decl.def.children(db).iter().filter(|_| !decl.def.is_unscoped_enum(db)) {
            let label = format!("{}.{}", ty.display(db), case.name(db));
            if let Some(item) = self.add_value(&label, SymbolKind::EnumCase, Proximity::Member, Some(ty)) {
                item.subject = Some((Symbol::of(db, case), position));
            }
        }
    }

    pub(super) fn macros(&mut self) {
        let (db, position) = (self.source.db, self.position);
        let mut macros: Vec<_> = self.source.inclusion.macros_at(db, position.offset).collect();
        macros.retain(|it| self.matches(&it.name) && (!it.name.starts_with("__") || self.prefix().starts_with('_')));
        // Each extension predefines one.
        macros.retain(|it| it.definition.is_some() || !it.name.starts_with("GL_") || self.prefix().starts_with("GL"));
        macros.sort_by_key(|it| &it.name);
        for found in macros {
            if let Some(item) = self.add(&found.name, SymbolKind::Macro, Proximity::Imported) {
                let symbol = Symbol::Macro { name: Name::new(&found.name), definition: found.definition };
                item.subject = Some((symbol, position));
            }
        }
    }

    /// Where a member starts, a definition of each requirement that the type lacks.
    fn requirements(&mut self, node: &SyntaxNode) {
        let (source, position) = (self.source, self.position);
        let starts_member = self.previous.is_some_and(|it| matches!(it.kind, K::LBrace | K::RBrace | K::Semicolon));
        let list = node.ancestors().find(|it| it.kind() == K::MemberList).filter(|_| starts_member);
        let Some(owner) = list.and_then(|list| ast::Decl::cast(list.parent()?)) else { return };
        let Some(owner) = source.def_around(owner.syntax()) else { return };
        for requirement in requirements::missing(source.db, owner) {
            let stub = requirements::Stub::new(source.db, owner, requirement);
            // Overloads share a name, and so does what the interface itself has brought into scope.
            self.seen.remove(&requirement.def.name(source.db));
            if let Some(item) = self.add(
                requirement.def.name(source.db).as_str(),
                SymbolKind::of(source.db, requirement.def),
                Proximity::Local,
            ) {
                item.detail = stub.before.lines().next().map(str::to_owned);
                item.template = Some((stub.before, stub.after));
                item.subject = Some((Symbol::Decl(requirement), position));
            }
        }
    }
}

/// The first of the library's top-level declarations for each name.
#[salsa::tracked(returns(deref))]
pub(super) fn library_names(db: &dyn Db) -> Vec<(Name, DefId)> {
    let mut seen = FxHashSet::default();
    let named = library::all(db).iter().map(|&def| (def.name(db), def));
    named.filter(|&(name, def)| !name.is_missing() && seen.insert((name, def.kind(db) == DefKind::Attribute))).collect()
}
