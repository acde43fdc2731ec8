//! Leaves: a type as the flat sequence of its scalars, enums and resources, which is how HLSL converts aggregates.

use super::Env;
use crate::def::KnownAttribute;
use crate::lookup::children_named;
use crate::ty::{Scalar, Ty, TyKind};
use crate::{Db, Name, with_stack};

/// The most leaves that a conversion handles one by one.
pub(crate) const MAX_LEAVES: u64 = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BitFieldView {
    /// Each that has a name is a leaf, as in an initialiser list.
    Fields,
    /// Each integer that holds some is a leaf, as in a cast.
    Storage,
}

/// What one or more fields of a struct contribute to its leaves.
pub(crate) struct StructPart {
    pub ty: Ty,
    /// The index of each field, and under [`BitFieldView::Storage`] the bits of `ty` that a bit-field takes.
    pub fields: Vec<(u32, Option<std::ops::Range<u32>>)>,
}

impl Env {
    /// `None` if `ty` is no struct, or one whose fields are hidden or set by constructors, which makes it a leaf.
    pub(crate) fn struct_parts(self, db: &dyn Db, ty: Ty, view: BitFieldView) -> Option<Vec<StructPart>> {
        let TyKind::Struct(decl) = ty.kind() else { return None };
        let fields = self.fields(db, ty);
        let is_leaf = match decl.def.is_library(db) {
            true => fields.is_empty() || decl.def.has_attribute(db, KnownAttribute::Opaque) || !decl.args.is_empty(),
            false => !children_named(db, decl.def, Name::constructor()).is_empty(),
        };
        if is_leaf {
            return None;
        }

        let mut parts: Vec<StructPart> = Vec::new();
        // The bits taken of the last part, while more may join.
        let mut taken = None;
        for (field, index) in fields.iter().zip(0..) {
            let bit_field = field.decl.and_then(|decl| Some((decl.def, decl.def.bit_width(db)?)));
            match (bit_field, view) {
                (Some(_), BitFieldView::Fields) if field.name.is_missing() => {}
                (Some((_, 0)), BitFieldView::Storage) => taken = None,
                (Some((def, width)), BitFieldView::Storage) => {
                    let storage =
                        def.bit_field_type(db).as_scalar().filter(|it| it.is_integer()).unwrap_or(Scalar::UInt);
                    let fits = |start: &u32| start.saturating_add(width) <= storage.bits();
                    let shared = taken.filter(fits).filter(|_| !def.starts_bit_field_unit(db));
                    if shared.is_none() {
                        parts.push(StructPart { ty: Ty::scalar(storage), fields: Vec::new() });
                    }
                    let start = shared.unwrap_or(0);
                    let end = start.saturating_add(width).min(storage.bits());
                    parts.last_mut()?.fields.push((index, Some(start..end)));
                    taken = Some(end);
                }
                _ => {
                    parts.push(StructPart { ty: field.ty, fields: vec![(index, None)] });
                    taken = None;
                }
            }
        }
        Some(parts)
    }

    /// `None` if a length is unknown, or if the type holds an error or itself.
    pub(crate) fn leaf_count(self, db: &dyn Db, ty: Ty, view: BitFieldView) -> Option<u64> {
        match ty.kind() {
            _ if ty.has_error() || ty.is_void() => None,
            TyKind::Array { element, count } => {
                Some(self.leaf_count(db, element, view)?.saturating_mul(count?.as_int()?.try_into().ok()?))
            }
            TyKind::Struct(_) => with_stack(|| struct_leaf_count(db, self.reduced_for(ty), ty, view)),
            _ => ty.element_count()?.try_into().ok(),
        }
    }

    /// Whether the two have the same leaves in the same order.
    pub(crate) fn have_same_leaves(self, db: &dyn Db, first: Ty, second: Ty) -> bool {
        let count = |ty| self.leaf_count(db, ty, BitFieldView::Storage).filter(|&count| count <= MAX_LEAVES);
        count(first).is_some() && count(first) == count(second) && self.leaves(db, first).eq(self.leaves(db, second))
    }

    /// Of a type whose leaves can be counted.
    fn leaves(self, db: &dyn Db, whole: Ty) -> impl Iterator<Item = Ty> {
        let mut pending = vec![(whole, 1)];
        std::iter::from_fn(move || {
            loop {
                let (ty, times) = pending.pop()?;
                if times <= 0 || self.leaf_count(db, ty, BitFieldView::Storage) == Some(0) {
                    continue;
                }
                pending.push((ty, times - 1));
                match (ty.kind(), self.struct_parts(db, ty, BitFieldView::Storage)) {
                    (_, Some(parts)) => pending.extend(parts.iter().rev().map(|part| (part.ty, 1))),
                    (TyKind::Array { element, count }, _) => pending.push((element, count?.as_int()?)),
                    _ if ty.is_vector_or_matrix() => pending.push((ty.element(), ty.element_count()?)),
                    _ => return Some(ty),
                }
            }
        })
    }
}

#[salsa::tracked(returns(copy), cycle_result = |_, _, _, _, _| None)]
fn struct_leaf_count(db: &dyn Db, env: Env, ty: Ty, view: BitFieldView) -> Option<u64> {
    let Some(parts) = env.struct_parts(db, ty, view) else { return Some(1) };
    parts.iter().try_fold(0u64, |sum, part| Some(sum.saturating_add(env.leaf_count(db, part.ty, view)?)))
}
