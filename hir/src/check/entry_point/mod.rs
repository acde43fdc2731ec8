//! Entry points: the attributes, parameters and system values that each stage requires.

mod system_value;
#[cfg(test)]
mod tests;
mod varying;

use diagnostics::codes;

pub(super) use self::system_value::similar_system_value;
use super::{capabilities, restrictions};
use crate::def::{DefId, DefKind, KnownAttribute, Modifiers, Origin, Site};
use crate::diagnostic::DefDiagnostic;
use crate::layout::{EntryPoint, Parameter, Role, Stage, declared_stages, stage_named};
use crate::ty::TyKind;
use crate::{Db, Env, Value, header_constant};

/// What is wrong with a function as the entry point that its attributes make it.
pub(super) fn check(db: &dyn Db, def: DefId, diagnostics: &mut Vec<DefDiagnostic>) {
    if def.kind(db) != DefKind::Function {
        return;
    }
    check_attribute_values(db, def, diagnostics);
    let is_free = def.parent(db).is_none_or(|parent| parent.kind(db) == DefKind::Namespace);
    if is_free && def.item(db).generics.is_empty() {
        diagnostics.extend(match declared_stages(db, def).first() {
            Some(&stage) => EntryPoint { function: def.identity(db), stage }.diagnostics(db),
            None => restrictions::check_unmarked_entry_point(db, def),
        });
    }
}

fn check_attribute_values(db: &dyn Db, def: DefId, diagnostics: &mut Vec<DefDiagnostic>) {
    let item = def.item(db);
    for &id in &item.decorations.attributes {
        let attribute = &item.store.attributes[id];
        let at = Origin::in_header(def, Site::Attribute(id));
        let values = || attribute.args.iter().filter_map(|&argument| header_constant(db, def, argument));
        let mut integers = values().filter_map(|value| if let Value::Int(it) = value { Some(it) } else { None });
        let Some(known) = attribute.known else { continue };
        match known {
            KnownAttribute::NumThreads => diagnostics.extend(integers.find(|&count| count < 1).map(|count| {
                DefDiagnostic::new(
                    codes::INVALID_THREAD_COUNT,
                    at,
                    format!("a thread group needs at least one thread on each axis, not {count}"),
                )
            })),
            KnownAttribute::WaveSize => {
                diagnostics.extend(integers.find(|size| ![4, 8, 16, 32, 64, 128].contains(size)).map(|size| {
                    DefDiagnostic::new(
                        codes::INVALID_WAVE_SIZE,
                        at,
                        format!("a wave's size is a power of two from 4 to 128, not {size}"),
                    )
                }))
            }
            KnownAttribute::Shader => {
                if let Some(Value::String(name)) = values().next()
                    && stage_named(&name).is_none()
                    && !matches!(&*name, "node" | "dispatch")
                {
                    let stages = Stage::ALL.map(Stage::name).join(", ");
                    diagnostics.push(DefDiagnostic::new(
                        codes::UNKNOWN_STAGE,
                        at,
                        format!("`{name}` is not a stage; the stages are {stages}"),
                    ));
                }
            }
            KnownAttribute::PatchConstantFunc => {
                let entry = EntryPoint { function: def.identity(db), stage: Stage::Hull };
                if let Some(Value::String(name)) = values().next()
                    && entry.execution(db).patch_constant_function.is_none()
                    && !def.module(db).is_incomplete(db)
                {
                    diagnostics.push(DefDiagnostic::new(
                        codes::UNDEFINED_PATCH_CONSTANT_FUNCTION,
                        at,
                        format!("there is no function `{name}`"),
                    ));
                }
            }
            _ => {}
        }
    }
}

impl EntryPoint {
    /// What is wrong with the function as an entry point of this stage.
    pub fn diagnostics(self, db: &dyn Db) -> Vec<DefDiagnostic> {
        self.interface_diagnostics(db).into_iter().chain(capabilities::misplaced_discard(db, self)).collect()
    }

    /// What is wrong with its parameters, result and attributes.
    pub fn interface_diagnostics(self, db: &dyn Db) -> Vec<DefDiagnostic> {
        if self.function.def.dialect(db).rules().grammar.has_qualifiers {
            return Vec::new();
        }
        let env = Env::of(db, self.function.def);
        let parameters = self.parameters(db, env);
        let mut diagnostics = varying::check(db, env, self, &parameters);
        for parameter in &parameters {
            check_parameter(parameter, &mut diagnostics);
        }
        let (def, name) = (self.function.def, self.name(db));
        let has = |role| parameters.iter().any(|it| it.role == role && is_well_formed(it) || it.ty.has_error());
        let mut require = |holds: bool, code, what: &str| {
            if !holds {
                let message = format!("the {} shader `{name}` needs {what}", self.stage);
                diagnostics.push(DefDiagnostic::new(code, Origin::name_of(def), message));
            }
        };
        match self.stage {
            Stage::Geometry => {
                require(
                    has(Role::Stream),
                    codes::MISSING_OUTPUT_STREAM,
                    "a `PointStream`, `LineStream` or `TriangleStream` parameter",
                );
                require(
                    def.has_attribute(db, KnownAttribute::MaxVertexCount),
                    codes::MISSING_MAX_VERTEX_COUNT,
                    "a `[maxvertexcount]` attribute",
                );
            }
            Stage::Mesh => {
                require(
                    def.has_attribute(db, KnownAttribute::OutputTopology),
                    codes::MISSING_OUTPUT_TOPOLOGY,
                    "an `[outputtopology]` attribute",
                );
                let has_outputs = has(Role::MeshVertices) && has(Role::MeshIndices);
                require(
                    has_outputs,
                    codes::MISSING_MESH_OUTPUTS,
                    "both an `OutputVertices` and an `OutputIndices` parameter",
                );
            }
            _ => {}
        }
        diagnostics.extend(restrictions::check_entry_point(db, self));
        let dialect = def.dialect(db);
        diagnostics.into_iter().filter_map(|diagnostic| diagnostic.for_dialect(dialect)).collect()
    }
}

/// Whether it says `vertices`, `indices` or `primitives`, rather than having one of the library's types for them.
fn has_mesh_modifier(parameter: &Parameter) -> bool {
    parameter.decorations.modifiers.intersects(Modifiers::VERTICES | Modifiers::INDICES | Modifiers::PRIMITIVES)
}

fn is_well_formed(parameter: &Parameter) -> bool {
    !has_mesh_modifier(parameter) || matches!(parameter.ty.kind(), TyKind::Array { count: Some(_), .. })
}

fn check_parameter(parameter: &Parameter, diagnostics: &mut Vec<DefDiagnostic>) {
    let Parameter { name, origin, ty, .. } = *parameter;
    if parameter.role == Role::ImplicitlyUniform && !ty.has_error() {
        let message = format!("`{name}` has no system-value semantic, so it is `uniform`");
        diagnostics.push(DefDiagnostic::new(codes::IMPLICITLY_UNIFORM_PARAMETER, origin, message));
    }
    if has_mesh_modifier(parameter) {
        diagnostics.extend(match ty.kind() {
            TyKind::Array { count: None, .. } => Some(DefDiagnostic::new(
                codes::UNSIZED_MESH_OUTPUT,
                origin,
                format!("the mesh output `{name}` needs a length"),
            )),
            TyKind::Array { .. } | TyKind::Error if !parameter.is_output => Some(DefDiagnostic::new(
                codes::MESH_OUTPUT_WITHOUT_OUT,
                origin,
                format!("the mesh output `{name}` should be `out`"),
            )),
            TyKind::Array { .. } | TyKind::Error => None,
            _ => Some(DefDiagnostic::new(
                codes::MESH_OUTPUT_NOT_AN_ARRAY,
                origin,
                format!("the mesh output `{name}` must be an array"),
            )),
        });
    }
}
