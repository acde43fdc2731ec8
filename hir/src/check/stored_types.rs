//! Stored types: what a variable, parameter or result cannot hold, and the qualifiers that do not suit its type.

use diagnostics::{Code, codes};

use super::{DeclValidator, contents};
use crate::decl::Direction;
use crate::def::{DefKind, Expr, ExprId, Modifiers, Part, Site};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;
use crate::infer::infer;
use crate::layout::{BlockKind, Resource, Special, declared_stages};
use crate::lookup::children_named;
use crate::ty::{Ty, TyKind};
use crate::{LanguageVersion, Name};

type Problem = (Code, String);

/// A variable or parameter whose type is written out.
#[derive(Clone, Copy)]
struct Stored {
    ty: Ty,
    written: ExprId,
    modifiers: Modifiers,
    part: Part,
    site: Site,
}

impl DeclValidator<'_> {
    pub(super) fn stored_types(&mut self) {
        let (db, def) = (self.db, self.def);
        if !self.is_enabled(codes::OPTIONAL_RESOURCE) {
            return;
        }
        if let Some(written) = self.item.ty.filter(|_| self.kind == DefKind::Variable) {
            let modifiers = self.item.decorations.modifiers;
            let stored = Stored { ty: def.ty(db), written, modifiers, part: Part::Header, site: Site::Name };
            self.report_first(stored, self.variable_problem(stored));
        } else if self.kind == DefKind::Property && def.ty(db).is_void() {
            self.report(codes::VOID_VARIABLE, "a property cannot be `void`");
        }

        if matches!(self.kind, DefKind::Function | DefKind::Constructor | DefKind::Subscript) {
            for (&id, param) in self.item.params.iter().zip(&def.signature(db).params) {
                let Some(written) = self.item.store.locals[id].ty else { continue };
                let (ty, modifiers) = (param.ty, param.modifiers);
                let stored = Stored { ty, written, modifiers, part: Part::Header, site: Site::Local(id) };
                self.report_first(stored, self.parameter_problem(stored));
            }
            if let Some((code, message)) = self.optional_resource(def.signature(db).result) {
                self.report(code, message);
            }
        }

        for (id, local) in self.declared_locals() {
            let Some((written, &ty)) = local.ty.zip(infer(db, def, Part::Body).local_types.get(id)) else { continue };
            let modifiers = local.decorations.modifiers;
            let stored = Stored { ty, written, modifiers, part: Part::Body, site: Site::Local(id) };
            let problem = self.variable_problem(stored).or_else(|| self.local_problem(stored, local.init.is_some()));
            self.report_first(stored, problem);
        }
    }

    /// Reports `problem`, or else what is wrong with the type wherever it is stored.
    fn report_first(&mut self, stored: Stored, problem: Option<Problem>) {
        let problem = problem.or_else(|| self.qualifier_problem(stored)).or_else(|| self.optional_resource(stored.ty));
        if let Some((code, message)) = problem.filter(|_| !stored.ty.has_error()) {
            self.diagnostics.push(DefDiagnostic::new(code, self.origin(stored.part, stored.site), message));
        }
    }

    fn variable_problem(&self, Stored { ty, .. }: Stored) -> Option<Problem> {
        let (db, env) = (self.db, Env::of(self.db, self.def));
        let is_block = |part| matches!(Special::of(db, part), Some(Special::Block(BlockKind::ParameterBlock, _)));
        match (ty.kind(), Special::of(db, ty)) {
            _ if ty.is_pack() => Some((codes::PACK_VARIABLE, "only a parameter can be a pack; use a `Tuple`".into())),
            (TyKind::Array { element, .. }, _) if contents::is_unsized(db, env, element) => Some((
                codes::ARRAY_OF_UNSIZED,
                format!("`{}` has no fixed size, so no array holds it", element.display(db)),
            )),
            (_, Some(Special::Resource(Resource::StructuredBuffer(_, element))))
                if contents::is_unsized(db, env, element) || contents::parts(db, env, element).any(is_block) =>
            {
                let message = format!("`{}` has no fixed place in memory, so no buffer holds it", element.display(db));
                Some((codes::UNADDRESSABLE_BUFFER_ELEMENT, message))
            }
            _ => None,
        }
    }

    fn local_problem(&self, Stored { ty, modifiers, .. }: Stored, has_value: bool) -> Option<Problem> {
        let db = self.db;
        let constructors = ty.decl(db).map_or(&[][..], |decl| children_named(db, decl.def, Name::constructor()));
        let defaults = constructors.iter().filter(|it| it.signature(db).params.iter().all(|param| param.has_default));
        if !has_value && modifiers.contains(Modifiers::STATIC | Modifiers::CONST) {
            Some((codes::UNINITIALIZED_CONSTANT, "this constant needs a value".into()))
        } else if !has_value && !ty.is_library_struct(db) && defaults.count() > 1 {
            let message = format!("several constructors of `{}` need no arguments; call one", ty.display(db));
            Some((codes::AMBIGUOUS_DEFAULT_CONSTRUCTOR, message))
        } else {
            let is_constexpr = modifiers.contains(Modifiers::CONSTEXPR);
            is_constexpr.then(|| (codes::CONSTEXPR_VARIABLE, "`constexpr` means only `const` here".into()))
        }
    }

    fn parameter_problem(&self, Stored { ty, modifiers, .. }: Stored) -> Option<Problem> {
        let db = self.db;
        let qualifiers = modifiers & (Modifiers::READ_ONLY | Modifiers::WRITE_ONLY | Modifiers::RESTRICT);
        let is_image = matches!(Special::of(db, ty), Some(Special::Resource(Resource::Texture(_))));
        let is_mesh_output = modifiers.intersects(Modifiers::VERTICES | Modifiers::INDICES | Modifiers::PRIMITIVES)
            && ty.mesh_output(db).is_none()
            && declared_stages(db, self.def).is_empty();
        if is_mesh_output && matches!(ty.kind(), TyKind::Array { count: None, .. }) {
            Some((codes::UNSIZED_MESH_OUTPUT, "a mesh output needs a length".into()))
        } else if is_mesh_output && !matches!(ty.kind(), TyKind::Array { .. }) {
            Some((codes::MESH_OUTPUT_NOT_AN_ARRAY, "a mesh output must be an array".into()))
        } else if ty.is_pack() && Direction::of(modifiers) != Direction::In {
            Some((codes::OUTPUT_PACK, "a variadic parameter can only be an input".into()))
        } else if matches!(ty.kind(), TyKind::Struct(_)) && contents::is_unsized(db, Env::of(db, self.def), ty) {
            Some((codes::UNSIZED_PARAMETER, format!("`{}` has no fixed size, so it cannot be passed", ty.display(db))))
        } else {
            let message = || format!("only a parameter that is a texture can be `{}`", qualifiers.word());
            (!qualifiers.is_empty() && !is_image).then(|| (codes::MEMORY_QUALIFIER_WITHOUT_IMAGE, message()))
        }
    }

    fn qualifier_problem(&self, Stored { ty, written, modifiers, part, .. }: Stored) -> Option<Problem> {
        let db = self.db;
        if modifiers.contains(Modifiers::CONST) && matches!(self.def.store(db, part).exprs[written], Expr::Pointer(_)) {
            let message = "write `const Ptr<T>` for a fixed pointer, or `ImmutablePtr<T>` for fixed contents";
            Some((codes::CONST_POINTER, message.into()))
        } else if modifiers.contains(Modifiers::GLOBALLY_COHERENT) && ty.pointee(db).is_some() {
            Some((codes::COHERENT_POINTER, "a pointer cannot be coherent, but its loads and stores can".into()))
        } else if modifiers.contains(Modifiers::VOLATILE) {
            let code = match self.def.module(db).language_version(db) {
                version if version >= LanguageVersion::V2026 => codes::VOLATILE_REMOVED,
                version if version >= LanguageVersion::V2025 => codes::VOLATILE_DEPRECATED,
                _ => return None,
            };
            Some((code, "Slang 2026 has no `volatile`; use an `Atomic<T>`".into()))
        } else {
            None
        }
    }

    /// If `ty` is an `Optional` that holds a resource.
    pub(super) fn optional_resource(&self, ty: Ty) -> Option<Problem> {
        let (db, value) = (self.db, ty.optional_value(self.db)?);
        let mut parts = contents::parts(db, Env::of(db, self.def), value).take_while(|it| it.tuple_pack(db).is_none());
        let resource = parts.find(|&part| contents::is_opaque(db, part))?;
        Some((
            codes::OPTIONAL_RESOURCE,
            format!("an `Optional` cannot hold a resource such as `{}`", resource.display(db)),
        ))
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn mesh_outputs_of_any_function() {
        expect_codes(
            "void a(out vertices float4 all[3]) {}
            void b(out vertices float4 one) {} // E54002
            void c(out indices uint3 some[]) {} // E54003",
        );
    }

    #[test]
    fn each_position() {
        expect_codes(
            "struct Material { Texture2D albedo; }
            struct Mesh { Optional<Material> material; } // E30902
            Optional<SamplerState> find(); // E30902
            void draw(Optional<DescriptorHandle<Texture2D>> image) {}
            void a(const Ptr<int> values) { const int* _first = values; } // E20017
            void b(int values[], readonly RWTexture2D<float> image) {}",
        );
    }
}
