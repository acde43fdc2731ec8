//! Generic parameters and the constraints on them.

use crate::def::{DefId, DefKind, GenericParam, GenericParamKind};
use crate::infer::bridge::HeaderResolver;
use crate::ty::{Args, Param, Ty};
use crate::{Db, Name};

/// Every generic parameter in a declaration's scope, in the order of [`DeclRef::args`](crate::ty::DeclRef).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generics {
    pub params: Vec<Param>,
    /// How many belong to the declarations around it.
    pub parent_count: usize,
    /// Each parameter as its own argument.
    pub identity: Args,
}

impl Generics {
    pub fn own(&self) -> &[Param] {
        &self.params[self.parent_count..]
    }
}

/// A constraint with its names resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Predicate {
    pub subject: Ty,
    pub kind: PredicateKind,
    /// A use may go ahead without it, and the declaration asks with `is`.
    pub is_optional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PredicateKind {
    Conforms(Ty),
    Equals(Ty),
    ConvertsFrom { from: Ty, implicitly: bool },
    NonEmpty,
    HasDerivative,
}

impl Predicate {
    pub fn map(self, change: &mut dyn FnMut(Ty) -> Ty) -> Self {
        let kind = match self.kind {
            PredicateKind::Conforms(bound) => PredicateKind::Conforms(change(bound)),
            PredicateKind::Equals(other) => PredicateKind::Equals(change(other)),
            PredicateKind::ConvertsFrom { from, implicitly } => {
                PredicateKind::ConvertsFrom { from: change(from), implicitly }
            }
            kind @ (PredicateKind::NonEmpty | PredicateKind::HasDerivative) => kind,
        };
        Self { subject: change(self.subject), kind, ..self }
    }

    /// What this says that `ty` conforms to. A constraint on a pack holds for each element.
    pub fn bound_on(self, ty: Ty) -> Option<Ty> {
        let PredicateKind::Conforms(bound) = self.kind else { return None };
        (self.subject == ty || (self.subject.is_pack() && self.subject.each() == ty)).then_some(bound)
    }
}

impl DefId {
    pub fn generics(self, db: &dyn Db) -> &Generics {
        generics(db, self)
    }

    /// The `This` of an interface.
    pub fn this_param(self, db: &dyn Db) -> Param {
        Param { owner: self, index: self.generics(db).params.len() as u16, is_pack: false, is_value: false }
    }

    /// The declaration's own constraints, one for each of [`Item::constraints`](crate::def::Item::constraints).
    pub fn predicates(self, db: &dyn Db) -> &[Predicate] {
        predicates(db, self)
    }

    pub(crate) fn predicate(self, db: &dyn Db, index: usize) -> Option<Predicate> {
        predicate(db, self, index as u16)
    }

    /// The default of the declaration's own `index`th generic parameter.
    pub fn generic_default(self, db: &dyn Db, index: usize) -> Option<Ty> {
        self.item(db).generics.get(index)?.default?;
        generic_default(db, self, index as u16)
    }
}

impl Param {
    /// Its place among its owner's own parameters. `This` comes after them all.
    pub fn own_index(self, db: &dyn Db) -> usize {
        usize::from(self.index).saturating_sub(self.owner.generics(db).parent_count)
    }

    /// `None` for `This`.
    pub fn declaration(self, db: &dyn Db) -> Option<&GenericParam> {
        self.owner.item(db).generics.get(self.own_index(db))
    }

    pub fn name(self, db: &dyn Db) -> Name {
        self.declaration(db).map_or_else(|| Name::new("This"), |declared| declared.name)
    }

    /// The type of a value parameter, or of each element of a pack of them.
    pub fn value_type(self, db: &dyn Db) -> Option<Ty> {
        self.is_value.then(|| value_type(db, self.owner, self.own_index(db) as u16))
    }
}

#[salsa::tracked]
fn generics(db: &dyn Db, def: DefId) -> Generics {
    let mut params = Vec::new();
    if let Some(parent) = def.parent(db) {
        params.clone_from(&parent.generics(db).params);
        if parent.kind(db) == DefKind::Interface {
            params.push(parent.this_param(db));
        }
    }
    let parent_count = params.len();
    for declared in &def.item(db).generics {
        let (is_pack, is_value) = (declared.is_pack, matches!(declared.kind, GenericParamKind::Value { .. }));
        params.push(Param { owner: def, index: params.len() as u16, is_pack, is_value });
    }
    Generics { identity: params.iter().map(|&param| Ty::from(param)).collect(), params, parent_count }
}

#[salsa::tracked(returns(deref), cycle_result = |_, _, _| Vec::new())]
fn predicates(db: &dyn Db, def: DefId) -> Vec<Predicate> {
    (0..def.item(db).constraints.len()).filter_map(|index| def.predicate(db, index)).collect()
}

#[salsa::tracked(returns(copy), cycle_result = |_, _, _, _| None)]
fn predicate(db: &dyn Db, def: DefId, index: u16) -> Option<Predicate> {
    let constraint = *def.item(db).constraints.get(usize::from(index))?;
    Some(HeaderResolver::for_constraint(db, def, index).predicate(constraint))
}

#[salsa::tracked(returns(copy), cycle_result = |_, _, _, _| Some(Ty::error()))]
fn generic_default(db: &dyn Db, def: DefId, index: u16) -> Option<Ty> {
    let default = def.item(db).generics.get(usize::from(index))?.default?;
    let template = Some(def).filter(|def| def.is_template(db));
    Some(HeaderResolver::new(db, def).template_argument(default, template.as_slice(), index.into()))
}

#[salsa::tracked(returns(copy), cycle_result = |_, _, _, _| Ty::error())]
fn value_type(db: &dyn Db, def: DefId, index: u16) -> Ty {
    match def.item(db).generics.get(usize::from(index)).map(|declared| declared.kind) {
        Some(GenericParamKind::Value { ty: Some(ty) }) => HeaderResolver::for_constraint(db, def, 0).ty(ty),
        _ => Ty::int(),
    }
}
