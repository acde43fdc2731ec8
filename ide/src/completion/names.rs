//! Name completion: everything in scope, keywords, macros, and the requirements that a type lacks.

use hir::def::{DefId, DefKind, Modifiers};
use hir::ty::{Ty, TyKind};
use hir::{Db, Name, library, lookup};
use rustc_hash::FxHashSet;
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, SyntaxNode};

use super::{List, Proximity, Slot, Snippet};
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
        self.slot = self.slot_of_name(has_values);
        self.expected = source.expected_at(self.result.range.start());
        self.expected.ty = self.initializer_type(&node).or(self.expected.ty);
        for name in scope::local_names(&node, offset) {
            let is_wanted = (has_values || name.syntax().parent().is_some_and(|it| it.kind() == K::TypeParam))
                && name.with_text(|text| self.matches(text))
                && !is_being_declared(&name, &node);
            if let Some(symbol) = is_wanted.then(|| source.declared(name.syntax())).flatten() {
                self.add_symbol(symbol, Proximity::Local);
            }
        }
        self.implicit_names(within, has_values);
        self.enum_cases();
        self.declarations(within, has_values);
        self.keywords(&node, has_values);
        self.macros();
        let follows_declaration =
            self.tree_token_before().is_none_or(|it| matches!(it.kind(), K::Semicolon | K::RBrace));
        self.snippets(
            follows_declaration
                && within.is_none_or(|def| def.parent(source.db).is_none())
                && !has_values
                && !is_inside(&node, K::MemberList),
        );
    }

    /// Where `node` is the type of a variable, the type of that variable's value.
    fn initializer_type(&self, node: &SyntaxNode) -> Option<Ty> {
        let decl = ast::Decl::cast(node.parent().filter(|it| it.kind() == K::NameExpr)?.parent()?)?;
        self.source.type_of(decl.declarators().next()?.initializer()?.value()?.syntax())
    }

    fn keywords(&mut self, node: &SyntaxNode, has_values: bool) {
        match self.slot {
            Slot::Statement => self.add_keywords(words::STATEMENT_KEYWORDS),
            Slot::Type if has_values => self.add_keywords(&["let", "var"]),
            Slot::Type if is_inside(node, K::GenericParamList) => self.add_keywords(&["typename", "let"]),
            Slot::Type => {
                self.requirements(node);
                self.add_keywords(words::DECLARATION_KEYWORDS);
            }
            _ => self.add_keywords(&["let", "const"]),
        }
        if has_values {
            self.add_keywords(words::EXPRESSION_KEYWORDS);
        }
        let has_qualifiers = self.source.dialect().rules().grammar.has_qualifiers;
        let is_parameter = is_inside(node, K::ParamList);
        match self.slot {
            Slot::Type | Slot::Statement if has_values && !is_parameter => self.local_modifiers(),
            Slot::Type if has_qualifiers => self.qualifiers(),
            Slot::Type => {
                self.add_keywords(words::MODIFIERS);
                // `in` is left out: once typed it would come before `int`, and only a space can follow it.
                self.add_keywords(if is_parameter { &["out", "inout"] } else { &[] });
            }
            _ => {}
        }
        self.add_keywords(&["void"]);
    }

    fn local_modifiers(&mut self) {
        match self.source.dialect().rules().grammar.has_qualifiers {
            true => self.add_words(["const", "precise", "highp", "mediump", "lowp"]),
            false => self.add_keywords(&["const", "static", "precise", "row_major", "column_major", "unorm", "snorm"]),
        }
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
        let Some(ty) = self.expected.ty else { return };
        let TyKind::Enum(decl) = ty.kind() else { return };
        let separator = self.source.dialect().idioms().scope_separator;
        for &case in decl.def.children(db).iter().filter(|_| !decl.def.is_unscoped_enum(db)) {
            let label = format!("{}.{}", ty.display(db), case.name(db)).replace('.', separator);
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
                item.snippet = Some(Snippet::with_cursor_between(&stub.before, &stub.after));
                item.subject = Some((Symbol::Decl(requirement), position));
            }
        }
    }
}

fn is_inside(node: &SyntaxNode, kind: K) -> bool {
    node.ancestors().any(|it| it.kind() == kind)
}

/// Whether `node` lies in the initialiser of the variable with this name.
fn is_being_declared(name: &ast::Name, node: &SyntaxNode) -> bool {
    let declarator = name.syntax().parent();
    node.ancestors().any(|it| it.kind() == K::Initializer && it.parent() == declarator)
}

/// The first of the library's top-level declarations for each name.
#[salsa::tracked(returns(deref))]
pub(super) fn library_names(db: &dyn Db) -> Vec<(Name, DefId)> {
    let mut seen = FxHashSet::default();
    let named = library::all(db).iter().map(|&def| (def.name(db), def));
    named.filter(|&(name, def)| !name.is_missing() && seen.insert((name, def.kind(db) == DefKind::Attribute))).collect()
}
