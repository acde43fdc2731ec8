//! Signatures: the parameters, result and receiver of a function, constructor, subscript or accessor.

use crate::def::{DefId, DefKind, Expr, ExprId, ExpressionStore, KnownAttribute, Modifiers};
use crate::infer::bridge::HeaderResolver;
use crate::ty::{Major, Ty, TyKind};
use crate::{Db, Name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    /// An accessor has those of its subscript, and a setter then the new value.
    pub params: Vec<Parameter>,
    pub result: Ty,
    /// The result is marked `no_diff`.
    pub result_is_constant: bool,
    pub throws: Option<Ty>,
    /// `None` for a constructor and for anything static.
    pub receiver: Option<Receiver>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: Name,
    pub ty: Ty,
    pub direction: Direction,
    pub modifiers: Modifiers,
    pub has_default: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receiver {
    pub ty: Ty,
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    In,
    Out,
    InOut,
    Ref,
    ConstRef,
}

impl Direction {
    pub fn of(modifiers: Modifiers) -> Self {
        if modifiers.contains(Modifiers::REF) {
            Self::Ref
        } else if modifiers.contains(Modifiers::CONST_REF) {
            Self::ConstRef
        } else if modifiers.contains(Modifiers::IN | Modifiers::OUT) {
            Self::InOut
        } else if modifiers.contains(Modifiers::OUT) {
            Self::Out
        } else {
            Self::In
        }
    }

    /// Whether the argument has to be a place that can be assigned.
    pub fn writes(self) -> bool {
        matches!(self, Self::Out | Self::InOut | Self::Ref)
    }
}

impl Parameter {
    pub fn new(name: Name, ty: Ty) -> Self {
        Self { name, ty, direction: Direction::In, modifiers: Modifiers::empty(), has_default: false }
    }
}

impl Signature {
    pub fn new(params: Vec<Parameter>, result: Ty) -> Self {
        Self { params, result, result_is_constant: false, throws: None, receiver: None }
    }

    /// Of something that has only types to tell.
    pub fn of_types(params: &[Ty], result: Ty) -> Self {
        Self::new(params.iter().map(|&ty| Parameter::new(Name::missing(), ty)).collect(), result)
    }

    pub fn map(&self, change: &mut dyn FnMut(Ty) -> Ty) -> Self {
        Self {
            params: self.params.iter().map(|param| Parameter { ty: change(param.ty), ..*param }).collect(),
            result: change(self.result),
            result_is_constant: self.result_is_constant,
            throws: self.throws.map(&mut *change),
            receiver: self.receiver.map(|receiver| Receiver { ty: change(receiver.ty), ..receiver }),
        }
    }

    /// Whether the two take the same types in the same directions.
    pub fn takes_same(&self, other: &Self) -> bool {
        let shape = |param: &Parameter| (param.ty, param.direction);
        self.params.iter().map(shape).eq(other.params.iter().map(shape))
    }
}

impl DefId {
    /// A type of this function's signature. With `[__scalars_as_vectors]`, one declaration serves scalars and vectors.
    pub(crate) fn as_seen_by_callers(self, db: &dyn Db, ty: Ty) -> Ty {
        let is_marked = |def: DefId| def.has_attribute(db, KnownAttribute::ScalarsAsVectors);
        match ty.kind() {
            TyKind::Vector { element, count } if count.as_int() == Some(1) && self.ancestors(db).any(is_marked) => {
                element
            }
            _ => ty,
        }
    }

    pub fn signature(self, db: &dyn Db) -> &Signature {
        signature(db, self)
    }
}

#[salsa::tracked(cycle_result = |_, _, _| Signature::new(Vec::new(), Ty::error()))]
fn signature(db: &dyn Db, def: DefId) -> Signature {
    let (item, kind) = (def.item(db), def.kind(db));
    let mut resolver = HeaderResolver::new(db, def);
    let params = item.params.iter().map(|&id| {
        let local = &item.store.locals[id];
        let ty = local.ty.map_or_else(Ty::error, |ty| resolver.stored_ty(ty)).ordered_by(local.decorations.modifiers);
        let order = ty.matrix_order().map_or(Modifiers::empty(), Major::modifier);
        let mut modifiers = local.decorations.modifiers | qualifiers(&item.store, local.ty) | order;
        // The operands of a type's definition stand for types, and are no places.
        if local.decorations.attributes.iter().any(|&id| item.store.attributes[id].is(KnownAttribute::SpirvReference))
            && !def.has_attribute(db, KnownAttribute::SpirvTypeDefinition)
        {
            modifiers |= if modifiers.contains(Modifiers::CONST) { Modifiers::CONST_REF } else { Modifiers::REF };
        }
        Parameter {
            name: local.name,
            ty: ty.unordered(),
            direction: Direction::of(modifiers),
            modifiers,
            has_default: local.init.is_some(),
        }
    });
    let mut signature = Signature::new(params.collect(), Ty::void());
    signature.throws = item.throws.map(|error| resolver.ty(error));
    signature.result_is_constant = (def.modifiers(db) | qualifiers(&item.store, item.ty)).contains(Modifiers::NO_DIFF);
    signature.receiver = receiver(db, def).or_else(|| resolver.applied_receiver());
    match (kind, def.parent(db)) {
        (DefKind::Constructor, Some(parent)) => signature.result = parent.this_type(db),
        (_, Some(storage)) if kind.is_accessor() => {
            let outer = storage.signature(db);
            let new_value = signature.params.first().map_or_else(|| Name::new("newValue"), |param| param.name);
            signature.params.clone_from(&outer.params);
            signature.result_is_constant |= outer.result_is_constant;
            match kind {
                DefKind::Setter => signature.params.push(Parameter::new(new_value, outer.result)),
                _ => signature.result = outer.result,
            }
        }
        _ => signature.result = def.written_type(db).map_or_else(Ty::void, Ty::unordered),
    }
    signature
}

fn qualifiers(store: &ExpressionStore, ty: Option<ExprId>) -> Modifiers {
    match ty.map(|ty| &store.exprs[ty]) {
        Some(Expr::Qualified { modifiers, .. }) => *modifiers,
        _ => Modifiers::empty(),
    }
}

fn receiver(db: &dyn Db, def: DefId) -> Option<Receiver> {
    let container = def.container(db).filter(|_| !def.is_static(db))?;
    let direction = if def.has_attribute(db, KnownAttribute::Mutating) {
        Direction::InOut
    } else if def.has_attribute(db, KnownAttribute::Ref) {
        Direction::Ref
    } else if def.has_attribute(db, KnownAttribute::ConstRef) {
        Direction::ConstRef
    } else if def.kind(db) == DefKind::Setter && !def.has_attribute(db, KnownAttribute::NonMutating) {
        Direction::InOut
    } else {
        Direction::In
    };
    Some(Receiver { ty: container.this_type(db), direction })
}
