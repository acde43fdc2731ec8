//! Parameters that can be laid out, but not as their source asks.

use diagnostics::{Code, codes};

use super::Binder;
use crate::def::{DefId, DefKind, Expr, KnownAttribute, Origin};
use crate::diagnostic::DefDiagnostic;
use crate::layout::explicit::Decorated;
use crate::layout::varying::semantic_of;
use crate::layout::{Api, Kind, Parameter, Role, Stage, TypeLayout};

impl Binder<'_> {
    pub(super) fn check_global(&mut self, def: DefId, earlier: &[DefId], layout: &TypeLayout) {
        let (db, at) = (self.db, Origin::name_of(def));
        let members = def
            .item(db)
            .store
            .exprs
            .values()
            .filter_map(|it| if let Expr::Declared(it) = it { Some(it) } else { None });
        if let Some(&inner) = members.flat_map(|it| it.children(db)).find(|it| it.kind(db) == DefKind::Namespace) {
            self.report(
                codes::NAMESPACE_IN_BUFFER,
                Origin::name_of(inner),
                "a namespace inside a buffer cannot be laid out",
            );
        }
        if self.options.api != Api::Vulkan {
            return;
        }
        let is_plain_data = layout.usage.has(Kind::Uniform) && layout.usage.iter().count() == 1;
        if is_plain_data && Decorated::of(db, def).descriptor().is_some() {
            let message = "plain data shares one buffer, so this binding is ignored; use a `ConstantBuffer`";
            self.report(codes::IGNORED_BINDING, at, message);
        }
        let is_record = |&def: &DefId| Decorated::of(db, def).buffer_kind() == Some(Kind::ShaderRecord);
        if is_record(&def) && earlier.iter().any(is_record) {
            self.report(codes::SEVERAL_SHADER_RECORDS, at, "only one constant buffer can be the shader record");
        }
        if layout.usage.has(Kind::Descriptor) && def.has_attribute(db, KnownAttribute::Location) {
            self.report(codes::LOCATION_ON_RESOURCE, at, "a resource has no location; use `[vk::binding]`");
        }
    }

    pub(super) fn check_varying(&mut self, stage: Stage, parameter: &Parameter, decorated: Decorated) {
        let is_system_value = semantic_of(parameter.decorations).is_some_and(|it| it.is_system_value());
        let is_plain_input = parameter.role == Role::Varying && !parameter.is_output && !is_system_value;
        if is_plain_input && matches!(stage, Stage::Miss | Stage::Callable) {
            let message = format!("nothing fills `{}` in a {stage} shader; a payload is `inout`", parameter.name);
            self.report(codes::INPUT_WITHOUT_SOURCE, parameter.origin, message);
        }
        if self.options.api == Api::Vulkan && decorated.blend_index().is_some() && decorated.location().is_none() {
            self.report(codes::INDEX_WITHOUT_LOCATION, parameter.origin, "`[vk::index]` needs a `[vk::location]`");
        }
    }

    fn report(&mut self, code: Code, at: Origin, message: impl Into<String>) {
        self.diagnostics.push(DefDiagnostic::new(code, at, message));
    }
}
