//! What the rules ask about a type.

use dialect::Scalar;
use rustc_hash::FxHashMap;

use super::Validator;
use crate::check::contents;
use crate::env::Env;
use crate::layout::{Access, Resource, Special, Texture};
use crate::library::KnownType;
use crate::ty::{Ty, TyKind};
use crate::{Db, with_stack};

/// A type whose values are handles, which a shader cannot make or look into.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opaque {
    /// With or without its sampler.
    Texture(Texture),
    Sampler,
    Image(Texture),
    SubpassInput,
    AtomicCounter,
    AccelerationStructure,
    RayQuery,
    HitObject,
    Tensor(Tensor),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Tensor {
    pub element: Ty,
    pub rank: Option<i128>,
}

impl Opaque {
    /// Of `ty` or its elements.
    pub fn of(db: &dyn Db, ty: Ty) -> Option<Self> {
        let ty = ty.innermost();
        Some(match Special::of(db, ty) {
            Some(Special::Resource(Resource::Texture(texture))) if texture.access == Access::Read => {
                Self::Texture(texture)
            }
            Some(Special::Resource(Resource::Texture(image))) => Self::Image(image),
            Some(Special::Resource(Resource::Sampler)) => Self::Sampler,
            Some(Special::Resource(Resource::SubpassInput(_))) => Self::SubpassInput,
            Some(Special::Resource(Resource::AccelerationStructure)) => Self::AccelerationStructure,
            _ if ty.is_known(db, KnownType::RayQuery) => Self::RayQuery,
            _ => match ty.decl(db).filter(|_| ty.is_library_struct(db))?.def.name(db).as_str() {
                "atomic_uint" => Self::AtomicCounter,
                "hitObjectEXT" | "hitObjectNV" => Self::HitObject,
                "tensorARM" if let &[element, rank] = ty.decl(db)?.args.as_slice() => {
                    Self::Tensor(Tensor { element, rank: rank.as_int() })
                }
                _ => return None,
            },
        })
    }
}

/// `ty` and then the element of each array in turn.
fn levels(ty: Ty) -> impl Iterator<Item = Ty> {
    std::iter::successors(
        Some(ty),
        |ty| if let TyKind::Array { element, .. } = ty.kind() { Some(element) } else { None },
    )
}

/// `ty` without its first array dimension.
pub(super) fn element_of(ty: Ty) -> Ty {
    levels(ty).nth(1).unwrap_or(ty)
}

/// Those of its array dimensions, the outermost first.
pub(super) fn lengths(ty: Ty) -> impl Iterator<Item = Option<Ty>> {
    levels(ty).filter_map(|ty| if let TyKind::Array { count, .. } = ty.kind() { Some(count) } else { None })
}

/// How many innermost elements it has. A length that is not known counts as 1.
pub(super) fn element_total(ty: Ty) -> u64 {
    let known = lengths(ty).filter_map(|length| u64::try_from(length?.as_int()?).ok());
    known.fold(1, u64::saturating_mul)
}

pub(super) fn is_array(ty: Ty) -> bool {
    matches!(ty.kind(), TyKind::Array { .. })
}

pub(super) fn is_unsized(ty: Ty) -> bool {
    lengths(ty).next() == Some(None)
}

pub(super) fn is_matrix(ty: Ty) -> bool {
    matches!(ty.kind(), TyKind::Matrix { .. })
}

/// The scalar that a number, vector or matrix, or an array of those, is made of.
pub(super) fn scalar_of(ty: Ty) -> Option<Scalar> {
    ty.innermost().element().as_scalar()
}

impl<'db> Validator<'db> {
    /// Whether it is one of the program's own structs.
    pub(super) fn is_struct(&self, ty: Ty) -> bool {
        matches!(ty.kind(), TyKind::Struct(decl) if !decl.def.is_library(self.db))
    }

    /// `ty` and every type that its values hold.
    pub(super) fn parts_of(&self, ty: Ty) -> impl Iterator<Item = Ty> + use<'db> {
        contents::parts(self.db, Env::of(self.db, self.def), ty)
    }

    pub(super) fn scalars_in(&self, ty: Ty) -> impl Iterator<Item = Scalar> + use<'db> {
        self.parts_of(ty).filter_map(|part| part.element().as_scalar())
    }

    /// The first opaque type that `ty` is or holds.
    pub(super) fn opaque_in(&self, ty: Ty) -> Option<(Ty, Opaque)> {
        self.parts_of(ty).find_map(|part| Some((part.innermost(), Opaque::of(self.db, part)?)))
    }

    /// The sum of `measure` over all that a value of `ty` holds other than arrays and structs.
    pub(super) fn total(&self, ty: Ty, measure: &dyn Fn(Ty) -> u64) -> u64 {
        self.total_with(ty, measure, &mut FxHashMap::default())
    }

    fn total_with(&self, ty: Ty, measure: &dyn Fn(Ty) -> u64, known: &mut FxHashMap<Ty, u64>) -> u64 {
        let element = ty.innermost();
        if !self.is_struct(element) {
            return measure(element).saturating_mul(element_total(ty));
        }
        if !known.contains_key(&element) {
            // A struct that holds itself finds this.
            known.insert(element, 0);
            let fields = Env::of(self.db, self.def).fields(self.db, element).iter();
            let sum =
                fields.map(|it| with_stack(|| self.total_with(it.ty, measure, known))).fold(0, u64::saturating_add);
            known.insert(element, sum);
        }
        known[&element].saturating_mul(element_total(ty))
    }
}
