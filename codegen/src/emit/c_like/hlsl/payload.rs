//! The payloads and hit attributes of ray-tracing stages.

use super::Writer;
use crate::ir::intrinsic::RayOp;
use crate::ir::*;

/// Shader model 6.7 wants each field of a ray's payload to say which stages use it. Earlier ones ignore that.
pub(super) const ACCESS_QUALIFIERS: &str =
    " : read(caller, anyhit, closesthit, miss) : write(caller, anyhit, closesthit, miss)";

impl Writer<'_> {
    /// Finds the types of rays' payloads. Fails if anything that passes between these stages is not a struct.
    pub(super) fn plan_payloads(&mut self) -> Result<()> {
        let mut passed = Vec::new();
        for entry in &self.module.entry_points {
            let parameters = &self.module.function(entry.signature.function)?.parameters;
            for (parameter, supply) in parameters.iter().zip(&entry.signature.parameters) {
                if let &StageParameter::Payload(kind) = supply {
                    passed.push((kind == PayloadKind::Ray, parameter.ty, entry.origin));
                }
            }
        }
        for function in self.module.functions.values() {
            function.walk(&function.body, &mut |_, it| {
                if let Op::Intrinsic(Intrinsic::Ray(op @ (RayOp::Trace | RayOp::CallShader | RayOp::ReportHit))) = it.op
                {
                    passed
                        .extend(it.args.last().map(|&data| (op == RayOp::Trace, function[data].ty.held(), it.origin)));
                }
            });
        }

        for (is_of_ray, ty, origin) in passed {
            if ty.as_struct().is_none() || !self.has_data(ty) {
                self.origin = origin;
                return Err(
                    self.unsupported(format_args!("passing `{ty}` between stages: it must be a struct with data"))
                );
            }
            self.language.ray_payloads.extend(is_of_ray.then_some(ty));
        }
        Ok(())
    }

    /// A hit shader takes exactly its payload and then its attributes, which the source may leave out.
    pub(super) fn complete_ray_parameters(
        &mut self,
        stage: Stage,
        function: &StageFunction,
        parameters: &mut Vec<String>,
    ) -> Result<()> {
        use PayloadKind::*;
        let kinds = function.parameters.iter().map(|supply| match supply {
            &StageParameter::Payload(kind) => Some(kind),
            _ => None,
        });
        match (stage, &kinds.collect::<Vec<_>>()[..]) {
            _ if !stage.is_ray_tracing() => {}
            (Stage::AnyHit | Stage::ClosestHit, [Some(Ray)]) => {
                parameters.push(format!("BuiltInTriangleIntersectionAttributes {}", self.local_name("attributes")));
            }
            (Stage::AnyHit | Stage::ClosestHit, [Some(HitAttributes), Some(Ray)]) => parameters.reverse(),
            (Stage::AnyHit | Stage::ClosestHit, [Some(Ray), Some(HitAttributes)])
            | (Stage::Miss, [Some(Ray)])
            | (Stage::Callable, [Some(Callable)])
            | (Stage::RayGeneration | Stage::Intersection, []) => {}
            _ => return Err(self.unsupported(format_args!("a {stage} shader with this number of payloads and inputs"))),
        }
        Ok(())
    }
}
