//! Precision: the types that have one, and those for which GLSL ES has no default.

use diagnostics::codes;
use dialect::{Qualifier, QualifierClass, Scalar, Stage};

use super::Validator;
use super::declared::{Declared, Role};
use super::types::{Opaque, scalar_of};
use crate::def::{DefId, DefKind, Expr, ExprId, ExpressionStore, Origin};
use crate::layout::TextureShape;
use crate::ty::Ty;
use crate::{Db, Name};

impl Validator<'_> {
    pub(super) fn precision(&mut self, declared: &Declared) {
        let (ty, opaque) = (declared.ty, Opaque::of(self.db, declared.ty));
        let Some(precision) = declared
            .of_class(QualifierClass::Precision)
            .next()
            .filter(|_| !ty.has_error() || declared.role == Role::Default)
        else {
            return;
        };
        let message = match declared.role {
            _ if opaque == Some(Opaque::AtomicCounter) && precision != Qualifier::HighPrecision => {
                "an atomic counter can only be `highp`".to_owned()
            }
            Role::DefaultPrecision if ty != Ty::float() && ty != Ty::int() && !ty.is_library_struct(self.db) => {
                format!("only `float`, `int` and opaque types have a default precision, not `{}`", self.show(ty))
            }
            Role::Default if self.profile.is_es() => "a default precision needs a `precision` statement".to_owned(),
            Role::Block | Role::DefaultPrecision | Role::Amendment | Role::Default => return,
            // On the desktop, only Vulkan gives precision a meaning.
            _ if self.profile.is_es()
                && (scalar_of(ty) == Some(Scalar::Bool) || self.is_struct(ty.innermost()) || ty.is_void()) =>
            {
                format!("`{}` has no precision", self.show(ty.innermost()))
            }
            _ => return,
        };
        self.report(codes::INVALID_PRECISION, declared.at, message);
    }

    /// Reports only the first use of each type, since one `precision` statement mends them all.
    pub(super) fn default_precisions(&mut self) {
        let db = self.db;
        if !self.profile.is_es() {
            return;
        }
        for &(ty, at) in without_precision(db, self.def) {
            let all = self.module.items(db).iter().flat_map(|&item| with_members(db, item));
            if all.flat_map(|def| without_precision(db, def)).find(|(other, _)| *other == ty) == Some(&(ty, at)) {
                let message = format!("`{ty}` has no default precision here; add `precision highp {ty};` above");
                self.report(codes::MISSING_PRECISION, at, message);
            }
        }
    }

    /// The name under which a `precision` statement would cover `declared`, if the language gives that no default.
    fn type_without_default(&self, declared: &Declared) -> Option<Name> {
        match Opaque::of(self.db, declared.ty) {
            None => {
                (scalar_of(declared.ty)? == Scalar::Float && self.is_in(Stage::Fragment)).then(|| Name::new("float"))
            }
            Some(Opaque::Texture(it))
                if matches!(it.shape, TextureShape::D2 | TextureShape::Cube)
                    && scalar_of(it.element) == Some(Scalar::Float)
                    && !(it.is_array || it.is_shadow || it.is_multisampled) =>
            {
                None
            }
            Some(
                Opaque::AtomicCounter
                | Opaque::AccelerationStructure
                | Opaque::RayQuery
                | Opaque::HitObject
                | Opaque::Tensor(_),
            ) => None,
            Some(_) => type_name(declared.store(), declared.written_type?),
        }
    }

    fn has_default_precision(&self, name: Name) -> bool {
        let db = self.db;
        let above = self.module.lone_qualifiers(db).iter().filter(|&&it| self.def.is_declared_below(db, it));
        let local =
            self.def.ancestors(db).flat_map(|scope| scope.children(db)).filter(|it| it.kind(db) == DefKind::Qualifiers);
        let mut statements = above.chain(local).filter_map(|&def| Declared::of(db, def));
        statements.any(|it| {
            it.role == Role::DefaultPrecision && it.written_type.and_then(|ty| type_name(it.store(), ty)) == Some(name)
        })
    }
}

#[salsa::tracked(returns(deref))]
fn without_precision(db: &dyn Db, def: DefId) -> Vec<(Name, Origin)> {
    let validator = Validator::new(db, def);
    let needs_default = |it: &Declared| {
        it.role.is_typed() && !it.is_built_in() && it.of_class(QualifierClass::Precision).next().is_none()
    };
    let all = Declared::all_in(db, def).into_iter().filter(needs_default);
    let types = all.filter_map(|it| Some((validator.type_without_default(&it)?, it.at)));
    types.filter(|&(name, _)| !validator.has_default_precision(name)).collect()
}

/// A declaration at file scope with its members, and the fields of the structs that it declares.
fn with_members(db: &dyn Db, item: DefId) -> impl Iterator<Item = DefId> {
    let children = item.children(db).iter().copied();
    std::iter::once(item).chain(children.clone()).chain(children.flat_map(|child| child.children(db)).copied())
}

/// The name of a type or of its elements.
fn type_name(store: &ExpressionStore, mut ty: ExprId) -> Option<Name> {
    while let Expr::Index { base, .. } = store.exprs[ty] {
        ty = base;
    }
    if let Expr::Name(name) = store.exprs[ty] { Some(name) } else { None }
}
