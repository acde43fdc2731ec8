//! Families of types: what a generic parameter of the library is called in a dialect that has no generics.
//!
//! The names are those of GLSL's specification, such as `genFType` for a `float` or a vector of them.

use dialect::Spelling;

use crate::Db;
use crate::library::KnownType;
use crate::ty::{Scalar, Ty, TyKind};

/// `None` for a generic type that is no such family.
pub(super) fn name(db: &dyn Db, ty: Ty, spell: Spelling) -> Option<String> {
    let member = representative(db, ty.element());
    // What comes before `vec` in the name of a vector.
    let prefix = || member.map_or_else(|| "g".to_owned(), |scalar| spell(scalar, &[2]).replace("vec2", ""));
    Some(match ty.kind() {
        TyKind::Vector { count, .. } => match (count.kind(), member) {
            (TyKind::Param(_), None) => "genType".to_owned(),
            (TyKind::Param(_), Some(Scalar::Float)) => "genFType".to_owned(),
            (TyKind::Param(_), _) => format!("gen{}Type", prefix().to_uppercase()),
            (TyKind::Int(count), _) => format!("{}vec{count}", prefix()),
            _ => format!("{}vec", prefix()),
        },
        TyKind::Matrix { rows, .. } => format!("mat{}", rows.as_int().map(|size| size.to_string()).unwrap_or_default()),
        TyKind::Param(_) if is_bound_by(db, ty, KnownType::ITexelElement) => "gvec4".to_owned(),
        TyKind::Param(_) => spell(member?, &[]),
        TyKind::Associated(_) => "gscalar".to_owned(),
        _ => texture(db, ty)?,
    })
}

/// The scalar by which the family of `element` goes.
fn representative(db: &dyn Db, element: Ty) -> Option<Scalar> {
    use KnownType::{BuiltinFloatingPointType, BuiltinIntegerType, BuiltinNarrowFloatType};
    let families = [
        (BuiltinFloatingPointType, Scalar::Float),
        (BuiltinNarrowFloatType, Scalar::Float),
        (BuiltinIntegerType, Scalar::Int),
    ];
    let bound = families.into_iter().find(|&(interface, _)| is_bound_by(db, element, interface));
    element.as_scalar().or(bound.map(|(_, scalar)| scalar))
}

fn is_bound_by(db: &dyn Db, ty: Ty, interface: KnownType) -> bool {
    let TyKind::Param(param) = ty.kind() else { return false };
    let mut bounds = param.owner.predicates(db).iter().filter_map(|predicate| predicate.bound_on(ty));
    bounds.any(|bound| bound.decl(db).is_some_and(|decl| interface.is(db, decl.def)))
}

/// As much of a texture's name as its arguments decide.
fn texture(db: &dyn Db, ty: Ty) -> Option<String> {
    let (KnownType::Texture, args) = ty.as_known(db)? else { return None };
    let &[_, shape, is_array, is_multisampled, _, access, is_shadow, is_combined, _] = &*args else { return None };
    let is_set = |flag: Ty| flag.as_int().is_some_and(|value| value != 0);
    let family = match (is_set(access), is_combined.as_int()) {
        (true, _) => "image",
        (false, Some(0)) => "texture",
        (false, _) => "sampler",
    };
    let shape = shape.decl(db).map_or("", |decl| decl.def.name(db).as_str().trim_start_matches("__Shape"));
    let suffixes = [(is_multisampled, "MS"), (is_array, "Array"), (is_shadow, "Shadow")];
    let suffixes = suffixes.map(|(flag, suffix)| if is_set(flag) { suffix } else { "" }).concat();
    Some(format!("{}{family}{shape}{suffixes}", if is_set(is_shadow) { "" } else { "g" }))
}
