//! HLSL's attributes for Vulkan: what `[vk::builtin]`, `[vk::counter_binding]` and `[vk::combinedImageSampler]` fit.

use diagnostics::codes;

use super::DeclValidator;
use crate::def::{Decorations, DefKind, KnownAttribute, Site};
use crate::layout::{Access, BuiltIn, Decorated, Resource, Special};
use crate::ty::{Ty, TyKind};

impl DeclValidator<'_> {
    pub(super) fn vulkan_attributes(&mut self) {
        let (db, def, item) = (self.db, self.def, self.item);
        match self.kind {
            DefKind::Variable => self.fit_attributes(&item.decorations, || def.ty(db)),
            DefKind::Function => {
                self.fit_attributes(&item.decorations, || def.signature(db).result);
                for (index, &id) in item.params.iter().enumerate() {
                    let ty = || def.signature(db).params.get(index).map_or_else(Ty::error, |param| param.ty);
                    self.fit_attributes(&item.store.locals[id].decorations, ty);
                }
            }
            _ => {}
        }
    }

    fn fit_attributes(&mut self, decorations: &Decorations, declared_type: impl Fn() -> Ty) {
        let (db, item) = (self.db, self.item);
        let ty = || {
            let mut ty = declared_type();
            while let TyKind::Array { element, .. } = ty.kind() {
                ty = element;
            }
            Some(ty).filter(|ty| !ty.has_error() && !ty.is_generic())
        };
        for &id in &decorations.attributes {
            let problem = match item.store.attributes[id].known {
                Some(KnownAttribute::BuiltIn) => built_in_problem(Decorated { db, owner: self.def, decorations }, ty()),
                Some(KnownAttribute::CounterBinding) => ty()
                    .filter(|&ty| !has_counter(Special::of(db, ty)))
                    .map(|ty| format!("`{}` has no counter to bind", ty.display(db))),
                Some(KnownAttribute::CombinedImageSampler) => ty()
                    .filter(|&ty| !can_be_combined(Special::of(db, ty)))
                    .map(|ty| format!("only a sampler and a read-only texture combine, not `{}`", ty.display(db))),
                _ => None,
            };
            if let Some(message) = problem {
                self.report_at(codes::INVALID_VULKAN_ATTRIBUTE, Site::Attribute(id), message);
            }
        }
    }
}

fn built_in_problem(decorated: Decorated, ty: Option<Ty>) -> Option<String> {
    let Some(built_in) = BuiltIn::of(decorated) else {
        let names: Vec<_> = BuiltIn::ALL.iter().map(|known| known.name).collect();
        return Some(format!("`[vk::builtin]` takes one of {}", names.join(", ")));
    };
    let (db, name) = (decorated.db, built_in.name);
    if decorated.has(KnownAttribute::Location) {
        return Some(format!("`{name}` is a built-in, so it cannot have a `[vk::location]`"));
    }
    let wrong = ty.filter(|ty| ty.as_scalar().is_none_or(|scalar| !built_in.scalars.contains(&scalar)))?;
    let expected: Vec<_> = built_in.scalars.iter().map(|&it| format!("`{}`", Ty::scalar(it).display(db))).collect();
    Some(format!("`{name}` needs {}, not `{}`", expected.join(" or "), wrong.display(db)))
}

fn has_counter(special: Option<Special>) -> bool {
    matches!(special, Some(Special::Resource(Resource::StructuredBuffer(access, _))) if access != Access::Read)
}

fn can_be_combined(special: Option<Special>) -> bool {
    match special {
        Some(Special::Resource(Resource::Texture(texture))) => texture.access == Access::Read,
        other => other == Some(Special::Resource(Resource::Sampler)),
    }
}
