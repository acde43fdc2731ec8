//! Declaration queries: the type, bases, generics and signature that a header states, with its names resolved.
//!
//! Each fact is a query of its own, and none checks constraints or reports anything. So legal code forms no cycle of
//! queries, however its declarations mention each other. `infer` checks the whole header afterwards.

mod alias_cycles;
mod generics;
mod implicit_length;
mod known_types;
mod qualifiers;
mod signature;

pub use generics::{Generics, Predicate, PredicateKind};
pub use implicit_length::INPUT_PRIMITIVES;
pub(crate) use implicit_length::{vertex_count, with_implicit_length};
pub use signature::{Direction, Parameter, Receiver, Signature};

use crate::def::{DefId, DefKind, KnownAttribute, Modifiers};
use crate::env::{Env, MemberSource};
use crate::infer::bridge::{self, HeaderResolver};
use crate::ty::{DeclRef, Ty, TyKind};
use crate::{Db, LanguageVersion};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Visibility {
    Private,
    Internal,
    Public,
}

impl Visibility {
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Private => "private",
            Self::Internal => "internal",
            Self::Public => "public",
        }
    }
}

impl DefId {
    /// The names of the namespaces and types around it and its own, joined by dots.
    pub fn qualified_name(self, db: &dyn Db) -> String {
        let name = |def: DefId| match def.kind(db) {
            DefKind::Extension => def.ty(db).display(db).to_string(),
            _ => def.name(db).to_string(),
        };
        let is_named = |&def: &DefId| def.prelude(db) != Some(def);
        let mut names: Vec<_> = self.ancestors(db).filter(is_named).map(name).filter(|name| !name.is_empty()).collect();
        names.reverse();
        names.join(".")
    }

    /// The type, interface or extension of which this is a member, or of whose member it is an accessor.
    pub fn container(self, db: &dyn Db) -> Option<DefId> {
        let parent = self.parent(db)?;
        match parent.kind(db) {
            kind if kind.has_members() => Some(parent),
            DefKind::Property | DefKind::Subscript if self.kind(db).is_accessor() => parent.container(db),
            _ => None,
        }
    }

    /// Whether it can be used without an instance.
    pub fn is_static(self, db: &dyn Db) -> bool {
        match self.kind(db) {
            kind if kind.is_accessor() => self.parent(db).is_none_or(|storage| storage.is_static(db)),
            DefKind::Function | DefKind::Variable | DefKind::Property | DefKind::Subscript => {
                self.container(db).is_none_or(|container| {
                    self.modifiers(db).contains(Modifiers::STATIC) || self.has_static_prototype(db, container)
                })
            }
            _ => true,
        }
    }

    /// The definition `Type::method` does not repeat the `static` of its declaration.
    fn has_static_prototype(self, db: &dyn Db, container: DefId) -> bool {
        if container.kind(db) != DefKind::Extension || !self.dialect(db).rules().members.has_out_of_line_methods {
            return false;
        }
        let Some(owner) = container.ty(db).decl(db) else { return false };
        let namesakes = crate::lookup::children_named(db, owner.def, self.name(db)).iter();
        let mut prototypes = namesakes.filter(|it| it.item(db).params.len() == self.item(db).params.len()).peekable();
        prototypes.peek().is_some() && prototypes.all(|it| it.modifiers(db).contains(Modifiers::STATIC))
    }

    pub fn is_field(self, db: &dyn Db) -> bool {
        self.kind(db) == DefKind::Variable && !self.is_static(db)
    }

    /// Whether it is a method that may change `this` although its signature does not say so.
    pub fn may_change_receiver(self, db: &dyn Db) -> bool {
        let is_method = || matches!(self.kind(db), DefKind::Function | DefKind::Getter) && !self.is_static(db);
        self.dialect(db).rules().members.methods_mutate_by_default && is_method()
    }

    /// The `int Type::name = value;` that gives this static member its value outside its type.
    pub(crate) fn outer_initializer(self, db: &dyn Db) -> Option<DefId> {
        let is_possible = self.kind(db) == DefKind::Variable
            && self.dialect(db).rules().grammar.has_qualified_variables
            && !self.item(db).has_body
            && self.is_static(db);
        let owner = self.container(db).filter(|owner| is_possible && owner.kind(db) == DefKind::Struct)?;
        let members = Env::of(db, self).members(db, owner.ty(db), self.name(db)).iter();
        let outer = members.filter(|member| member.source == MemberSource::Extension).map(|member| member.decl.def);
        outer
            .filter(|def| def.kind(db) == DefKind::Variable && def.item(db).has_body)
            .min_by_key(|def| def.is_in_instance(db))
    }

    /// Whether it is a member of an interface that conforming types provide, or may override.
    pub fn is_requirement(self, db: &dyn Db) -> bool {
        let is_fixed = matches!(
            self.kind(db),
            DefKind::TypeAlias | DefKind::Struct | DefKind::Enum | DefKind::Interface | DefKind::Constraint
        );
        !is_fixed && self.container(db).is_some_and(|container| container.kind(db) == DefKind::Interface)
    }

    /// Whether it has code or a value of its own: for a property or subscript, in an accessor.
    pub fn is_implemented(self, db: &dyn Db) -> bool {
        match self.kind(db) {
            DefKind::Property | DefKind::Subscript => self.children(db).iter().any(|child| child.is_implemented(db)),
            _ => self.item(db).has_body || self.has_attribute(db, KnownAttribute::Primitive),
        }
    }

    pub fn visibility(self, db: &dyn Db) -> Visibility {
        let (modifiers, module) = (self.modifiers(db), self.module(db));
        if modifiers.contains(Modifiers::PRIVATE) {
            return Visibility::Private;
        } else if modifiers.contains(Modifiers::INTERNAL) {
            return Visibility::Internal;
        } else if modifiers.contains(Modifiers::PUBLIC) || self.kind(db) == DefKind::Namespace || module.is_library(db)
        {
            return Visibility::Public;
        }
        let inherits = |parent: &DefId| match parent.kind(db) {
            DefKind::Interface | DefKind::Enum | DefKind::Property | DefKind::Subscript => true,
            DefKind::Struct => parent.name(db).is_missing() || module.language_version(db) >= LanguageVersion::V2026,
            _ => false,
        };
        match self.parent(db).filter(inherits) {
            Some(parent) if !parent.name(db).is_missing() => parent.visibility(db).max(Visibility::Internal),
            Some(_) => Visibility::Public,
            None if module.is_legacy(db) || module.is_public(db) => Visibility::Public,
            None => Visibility::Internal,
        }
    }

    /// A type whose definition only arrives with linking.
    pub fn is_link_time_type(self, db: &dyn Db) -> bool {
        match self.kind(db) {
            DefKind::GlobalTypeParam => true,
            DefKind::Struct => {
                let item = self.item(db);
                item.decorations.modifiers.contains(Modifiers::EXTERN) && (!item.has_body || item.ty.is_some())
            }
            _ => false,
        }
    }

    /// An enum whose cases are also visible beside it.
    pub fn is_unscoped_enum(self, db: &dyn Db) -> bool {
        let module = self.module(db);
        let by_default = || {
            module.dialect(db).rules().scoping.enums_are_unscoped
                || (module.config(db).options(db).unscoped_enums && !module.is_library(db))
        };
        self.kind(db) == DefKind::Enum
            && !self.modifiers(db).contains(Modifiers::CLASS)
            && (by_default() || self.name(db).is_missing() || self.has_attribute(db, KnownAttribute::UnscopedEnum))
    }

    /// The type that this declares or extends, or that its value has.
    pub fn ty(self, db: &dyn Db) -> Ty {
        type_of(db, self)
    }

    /// [`Item::ty`](crate::def::Item::ty), resolved.
    pub fn written_type(self, db: &dyn Db) -> Option<Ty> {
        written_type(db, self).unwrap_or_else(|Circular| Some(Ty::error()))
    }

    /// `ty`, which this declares, with the order that its modifiers, the type or else `#pragma pack_matrix` state.
    pub(crate) fn with_matrix_order(self, db: &dyn Db, ty: Ty) -> Ty {
        let ty = ty.ordered_by(self.modifiers(db));
        let is_open = ty.matrix_order().is_none() && ty.ordered_by(Modifiers::ROW_MAJOR) != ty;
        let rules = &self.dialect(db).rules().layout;
        match is_open {
            true if rules.has_matrix_order_pragma => ty.ordered_by(pragma_matrix_order(db, self)),
            true if rules.indexes_matrices_by_column && self.is_row_major(db) => ty.ordered_by(Modifiers::COLUMN_MAJOR),
            _ => ty,
        }
    }

    /// Whether resolving [`Self::written_type`] leads back to itself.
    pub(crate) fn has_circular_type(self, db: &dyn Db) -> bool {
        written_type(db, self).is_err()
    }

    /// The types after the colon, with conjunctions taken apart.
    pub fn bases(self, db: &dyn Db) -> &[Ty] {
        bases(db, self)
    }

    /// The integer type of an enum's values.
    pub fn underlying_type(self, db: &dyn Db) -> Ty {
        self.bases(db).iter().copied().find(|base| base.as_scalar().is_some()).unwrap_or_else(Ty::int)
    }

    /// This declaration over its own generic parameters.
    pub fn identity(self, db: &dyn Db) -> DeclRef {
        DeclRef { def: self, args: self.generics(db).identity }
    }

    /// The type of `this` in the members of this type, interface or extension.
    pub fn this_type(self, db: &dyn Db) -> Ty {
        if self.kind(db) == DefKind::Interface { self.this_param(db).into() } else { self.ty(db) }
    }
}

#[salsa::tracked(returns(copy), cycle_result = |_, _, _| Ty::error())]
fn type_of(db: &dyn Db, def: DefId) -> Ty {
    let written = || def.written_type(db).unwrap_or_else(Ty::error);
    match def.kind(db) {
        _ if def.is_link_time_type(db) => Ty::new(TyKind::Associated(def.identity(db))),
        DefKind::Struct if def.item(db).ty.is_none() => Ty::of_struct(db, def.identity(db)),
        DefKind::Enum => Ty::new(TyKind::Enum(def.identity(db))),
        DefKind::Interface => Ty::new(TyKind::Interface(def.identity(db))),
        DefKind::AssociatedType => Ty::new(TyKind::Associated(def.identity(db))),
        DefKind::EnumCase => def.parent(db).map_or_else(Ty::error, |parent| parent.ty(db)),
        DefKind::Variable if def.item(db).has_body && def.written_type(db).is_none_or(lacks_length) => {
            bridge::initializer(db, def).value_type().unwrap_or_else(Ty::error)
        }
        DefKind::Function => Ty::new(TyKind::FunctionItem(def.identity(db))),
        DefKind::Namespace | DefKind::Using | DefKind::Qualifiers => Ty::error(),
        DefKind::TypeAlias => def.with_matrix_order(db, written()),
        _ => written().unordered(),
    }
}

/// A query, because it depends on the declaration's position.
#[salsa::tracked(returns(copy))]
fn pragma_matrix_order(db: &dyn Db, def: DefId) -> Modifiers {
    let inclusion = def.inclusion(db);
    let has_pragma = inclusion.unit(db).plan(db).has_matrix_order_pragma();
    match has_pragma.then(|| inclusion.packs_rows(db, crate::def::Origin::name_of(def).tree_range(db))).flatten() {
        Some(true) => Modifiers::ROW_MAJOR,
        Some(false) => Modifiers::COLUMN_MAJOR,
        None => Modifiers::empty(),
    }
}

/// An array whose length its initialiser gives.
fn lacks_length(ty: Ty) -> bool {
    matches!(ty.kind(), TyKind::Array { element, count } if count.is_none() || lacks_length(element))
}

/// What a query gives whose answer depends on itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Circular;

#[salsa::tracked(returns(copy), cycle_result = |_, _, _| Err(Circular))]
fn written_type(db: &dyn Db, def: DefId) -> Result<Option<Ty>, Circular> {
    if alias_cycles::is_in_long_cycle(db, def) {
        return Err(Circular);
    }
    Ok(def.item(db).ty.map(|ty| HeaderResolver::new(db, def).stored_ty(ty)))
}

#[salsa::tracked(returns(deref), cycle_result = |_, _, _| vec![Ty::error()])]
fn bases(db: &dyn Db, def: DefId) -> Vec<Ty> {
    let written = &def.item(db).bases;
    if written.is_empty() {
        return Vec::new();
    }
    let mut resolver = HeaderResolver::new(db, def);
    written.iter().flat_map(|&base| resolver.ty(base).conjuncts().as_slice()).copied().collect()
}
