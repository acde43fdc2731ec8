//! Member completion, after `.`, `::` or `->`: members, swizzles and the contents of a namespace.

use hir::def::{DefId, DefKind};
use hir::env::Env;
use hir::lookup;
use hir::ty::{Ty, TyKind};
use syntax::{SyntaxKind as K, SyntaxNode, TextSize};

use super::{List, Proximity, Slot};
use crate::SymbolKind;
use crate::base::source::token_before;
use crate::base::symbol::Symbol;

impl List<'_> {
    pub(super) fn members(&mut self) {
        let (source, db) = (self.source, self.source.db);
        let Some(base) = self.base() else { return };
        self.result.are_members = true;
        self.slot = Slot::Member;
        self.expected = source.expected_at(source.range_of(&base).start());
        let named = base.children().find(|it| it.kind() == K::NameRef).and_then(|name| source.classify_name(&name));
        if let Some(namespace) = named.and_then(Symbol::def).filter(|def| def.kind(db) == DefKind::Namespace) {
            for def in lookup::namespace_members(db, source.module(), namespace) {
                self.add_symbol(Symbol::of(db, def), Proximity::Member);
            }
            return;
        }
        let Some(within) = source.def_around(&base) else { return };
        let is_type = source.expr(&base).is_some_and(|(inference, id)| inference.denotes_type.contains(&id))
            || named.and_then(Symbol::def).is_some_and(|def| def.kind(db).is_type());
        let mut types = source.instance_types(&base);
        if types.is_empty() {
            types.extend(source.type_of(&base).or_else(|| named?.ty(db)));
        }
        types.dedup();
        types.into_iter().for_each(|ty| self.reachable_members(ty, within, is_type));
    }

    fn reachable_members(&mut self, ty: Ty, within: DefId, is_type: bool) {
        let db = self.source.db;
        if is_type {
            return self.members_of(ty, within, true);
        }
        // The members of what a pointer, a constant buffer or a handle leads to are reached without a word.
        let target = |ty: &Ty| ty.pointee(db).or_else(|| ty.group_contents(db)).or_else(|| ty.handle_target(db));
        let chain: Vec<_> = std::iter::successors(Some(ty), target).take(MAX_INDIRECTIONS).collect();
        for &ty in chain.iter().rev() {
            self.components(ty, within);
            self.members_of(ty, within, false);
        }
    }

    /// The expression before the dot. It is found from its last token, since the dot may have been parsed as anything.
    fn base(&self) -> Option<SyntaxNode> {
        let dot = self.previous?.range.start();
        let last = self.source.raw_tokens_before(dot).next()?;
        let token = self.source.token(last.range.end() - TextSize::new(1)).or_else(|| {
            // The base is a macro call, whose expansion comes right before the dot.
            token_before(&self.source.token(dot)?)
        })?;
        let is_postfix = |node: &SyntaxNode| {
            matches!(
                node.kind(),
                K::NameRef
                    | K::ArgList
                    | K::GenericArgList
                    | K::NameExpr
                    | K::ThisExpr
                    | K::LiteralExpr
                    | K::ParenExpr
                    | K::TupleExpr
                    | K::MemberExpr
                    | K::GenericExpr
                    | K::CallExpr
                    | K::IndexExpr
                    | K::PostfixExpr
                    | K::BuiltinExpr
            )
        };
        token
            .parent_ancestors()
            .take_while(|node| is_postfix(node) && node.text_range().end() == token.text_range().end())
            .last()
    }

    fn members_of(&mut self, ty: Ty, within: DefId, is_type: bool) {
        let db = self.source.db;
        for member in Env::of(db, within).all_members(db, ty) {
            let def = member.decl.def;
            let is_usable = match def.kind(db) {
                // A method is named through its type to be differentiated.
                DefKind::Function if is_type => def.is_static(db) || !def.is_library(db),
                DefKind::Variable | DefKind::Property if is_type => def.is_static(db),
                DefKind::Function | DefKind::Variable | DefKind::Property => true,
                _ => is_type,
            };
            if is_usable && lookup::is_visible(db, def, self.source.module(), Some(within)) {
                let proximity = match (def.is_static(db) == is_type, def.is_library(db)) {
                    (true, false) => Proximity::Member,
                    (true, true) => Proximity::Module,
                    (false, _) => Proximity::Imported,
                };
                self.add_symbol(Symbol::Decl(member.decl), proximity);
            }
        }
    }

    fn components(&mut self, ty: Ty, within: DefId) {
        let size = |count: Ty| count.as_int().map_or(4, |count| count.clamp(0, 4) as usize);
        let rules = &self.source.dialect().rules().types;
        if rules.has_length_method && (ty.is_vector_or_matrix() || matches!(ty.kind(), TyKind::Array { .. })) {
            self.add_value("length", SymbolKind::Method, Proximity::Library, Some(Ty::int()));
        }
        match ty.kind() {
            TyKind::Scalar(_) => self.swizzles(ty, 1),
            TyKind::Vector { element, count } => self.swizzles(element, size(count)),
            TyKind::Matrix { element, rows, columns, .. } if rules.has_lax_swizzles => {
                for (row, column) in (0..size(rows)).flat_map(|row| (0..size(columns)).map(move |column| (row, column)))
                {
                    self.add_component(&format!("_m{row}{column}"), element);
                    self.add_component(&format!("_{}{}", row + 1, column + 1), element);
                }
                self.result.is_incomplete = true;
                if self.prefix().len() > "_m00".len() && self.prefix().starts_with('_') {
                    self.add(self.prefix(), SymbolKind::Field, Proximity::Local);
                }
            }
            TyKind::Differential(_) => {
                for field in Env::of(self.source.db, within).fields(self.source.db, ty) {
                    self.add_value(field.name.as_str(), SymbolKind::Field, Proximity::Member, Some(field.ty));
                }
            }
            _ if ty.tuple_elements(self.source.db).is_some() => {
                for (index, field) in Env::of(self.source.db, within).fields(self.source.db, ty).iter().enumerate() {
                    self.add_component(&format!("_{index}"), field.ty);
                }
            }
            _ => {}
        }
    }

    /// The usual swizzles, and what has been typed with each letter that can follow it.
    fn swizzles(&mut self, element: Ty, count: usize) {
        self.result.is_incomplete = true;
        let typed = self.prefix();
        for letters in self.source.dialect().rules().types.swizzle_sets.iter().map(|letters| &letters[..count]) {
            let singles = (0..count).map(|index| letters[index..=index].to_owned());
            let mut swizzles: Vec<_> = singles.chain((2..=count).map(|length| letters[..length].to_owned())).collect();
            if !typed.is_empty() && typed.chars().all(|letter| letters.contains(letter)) {
                swizzles.push(typed.to_owned());
                swizzles.extend(letters.chars().map(|letter| format!("{typed}{letter}")));
            }
            for swizzle in swizzles.iter().filter(|swizzle| swizzle.len() <= 4) {
                let length = swizzle.len() as i128;
                self.add_component(
                    swizzle,
                    if length == 1 { element } else { Ty::vector(element, Ty::int_value(length)) },
                );
            }
        }
    }

    fn add_component(&mut self, name: &str, ty: Ty) {
        self.add_value(name, SymbolKind::Field, Proximity::Local, Some(ty));
    }
}

const MAX_INDIRECTIONS: usize = 4;
