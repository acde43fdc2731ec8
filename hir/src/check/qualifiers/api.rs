//! The rules of Vulkan alone and of OpenGL alone.
//!
//! Unless the options choose one, a unit is held to the API that has fewer objections to it. So it gets no error if
//! either accepts it.

use diagnostics::codes;
use dialect::{ClientApi, Qualifier};

use super::Validator;
use super::declared::{Declared, Role};
use super::types::{Opaque, element_total};
use crate::def::{DefId, all_declarations};
use crate::diagnostic::DefDiagnostic;
use crate::{Db, Module};

const VULKAN_VERSIONS: &str = "140 es310";
const VULKAN_EXTENSIONS: &str = "GL_EXT_ray_tracing GL_EXT_mesh_shader";
const HEAPS: &str = "GL_EXT_descriptor_heap GL_EXT_structured_descriptor_heap";
/// `gl_MaxCombinedTextureImageUnits`
const TEXTURE_UNITS: u64 = 80;

impl Validator<'_> {
    pub(super) fn client_api(&mut self) {
        let (db, def) = (self.db, self.def);
        let is_affected = |api| !objections(db, def, api).is_empty();
        if self.profile.edition.is_some() && (is_affected(ClientApi::Vulkan) || is_affected(ClientApi::OpenGl)) {
            self.diagnostics.extend_from_slice(objections(db, def, likely_api(db, self.module)));
        }
    }

    /// What the unit could use while its API was open.
    fn names_outside(&mut self, api: ClientApi, all: &[Declared]) {
        let narrower = self.profile.with_api(api);
        for (at, def) in self.parts().flat_map(|part| self.library_uses(part)).collect::<Vec<_>>() {
            if let Some(lack) = self.narrower_lack(def, &narrower) {
                self.report_lack(at, &format!("`{}`", def.name(self.db)), lack);
            }
        }
        for declared in all
            .iter()
            .filter(|it| self.is_type_name(it.name, &narrower) && !self.is_type_in_each_api(it.name))
            .collect::<Vec<_>>()
        {
            let message = format!("`{}` is a reserved word for the API that this file is written for", declared.name);
            self.report(codes::RESERVED_NAME, declared.at, message);
        }
        for layout in all.iter().flat_map(Declared::layouts).filter(|it| !it.is_implied(self.db)) {
            if layout.known.is_available(self.profile)
                && !layout.known.is_available(&narrower)
                && let Some(lack) = layout.known.uses.iter().find_map(|it| narrower.lacks(it.requirement))
            {
                self.report_lack(layout.at, &format!("`{}`", layout.known.name), lack);
            }
        }
    }

    fn against_vulkan(&mut self, declared: &Declared) {
        let (name, opaque) = (declared.block_name().unwrap_or(declared.name), Opaque::of(self.db, declared.ty));
        if !declared.is_top_level() || declared.is_built_in() || declared.has_inline_spirv() {
            return;
        }
        let missing = match declared.storage {
            Some(Qualifier::In | Qualifier::Out) => {
                self.aliased_attributes(declared);
                let has_location = |it: &Declared| it.has_layout("location");
                let is_placed =
                    has_location(declared) || declared.members().any(|it| has_location(&it) || it.is_built_in());
                (!is_placed && !declared.has(Qualifier::Task)).then_some("location")
            }
            Some(Qualifier::Uniform) if declared.role == Role::Global && opaque.is_none() => {
                if !declared.ty.has_error() && self.holds_numbers(declared) {
                    let message = format!("Vulkan needs the uniform `{name}` to be a member of a block");
                    self.report(codes::REFUSED_BY_API, declared.at, message);
                }
                None
            }
            Some(Qualifier::Uniform | Qualifier::Buffer) => {
                self.unstated_packing(declared);
                let is_bound_otherwise = matches!(
                    opaque,
                    Some(Opaque::AtomicCounter | Opaque::AccelerationStructure | Opaque::RayQuery | Opaque::HitObject)
                );
                (!is_bound_otherwise && self.takes_binding(declared)).then_some("binding")
            }
            _ => None,
        };
        if let Some(missing) = missing.filter(|missing| !declared.has_layout(missing)) {
            self.report(
                codes::REFUSED_BY_API,
                declared.at,
                format!("Vulkan needs `layout({missing} = N)` on `{name}`"),
            );
        }
    }

    fn holds_numbers(&self, declared: &Declared) -> bool {
        self.scalars_in(declared.ty).next().is_some()
    }

    fn takes_binding(&self, declared: &Declared) -> bool {
        let is_elsewhere = |name: &str| {
            name == "push_constant" || name.starts_with("shaderRecord") || name.starts_with("hitobjectshaderrecord")
        };
        !declared.declares_type()
            && !self.profile.has(HEAPS)
            && !declared.layouts().any(|it| is_elsewhere(it.known.name))
    }

    fn against_opengl(&mut self, declared: &Declared) {
        self.ascending_offsets(declared);
        if declared.role == Role::Global
            && matches!(Opaque::of(self.db, declared.ty), Some(Opaque::Texture(_) | Opaque::Image(_)))
            && declared
                .number("binding")
                .is_some_and(|it| it.saturating_add(element_total(declared.ty)) > TEXTURE_UNITS)
        {
            let message = format!("`{}` lies past the {TEXTURE_UNITS} texture units of OpenGL", declared.name);
            self.report(codes::REFUSED_BY_API, declared.at, message);
        }
    }
}

#[salsa::tracked(returns(deref))]
fn objections(db: &dyn Db, def: DefId, api: ClientApi) -> Vec<DefDiagnostic> {
    let (mut validator, all) = (Validator::new(db, def), Declared::all_in(db, def));
    if validator.profile.api.is_none() {
        validator.names_outside(api, &all);
    }
    for declared in &all {
        match api {
            ClientApi::Vulkan => validator.against_vulkan(declared),
            ClientApi::OpenGl => validator.against_opengl(declared),
        }
    }
    validator.diagnostics
}

#[salsa::tracked(returns(copy))]
fn likely_api(db: &dyn Db, module: Module) -> ClientApi {
    let profile = module.profile(db);
    let count = |api| {
        let defs = module.inclusions(db).iter().flat_map(|&inclusion| all_declarations(db, inclusion));
        defs.map(|&def| objections(db, def, api).len()).sum::<usize>()
    };
    match profile.api {
        Some(api) => api,
        None if !profile.has(VULKAN_VERSIONS) => ClientApi::OpenGl,
        None if profile.has(VULKAN_EXTENSIONS) => ClientApi::Vulkan,
        None if count(ClientApi::OpenGl) < count(ClientApi::Vulkan) => ClientApi::OpenGl,
        None => ClientApi::Vulkan,
    }
}
