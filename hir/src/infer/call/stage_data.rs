//! Calls that hand a global to another stage without naming it, as `traceRayEXT` does with the payload at a location.

use diagnostics::codes;
use dialect::Qualifier::{self, *};

use crate::def::{DefId, Origin};
use crate::infer::{InferenceContext, Typed};
use crate::library::KnownFunction;
use crate::ty::Ty;
use crate::typed::ExprKind;

struct Handover {
    /// The library's function that takes the global as its last argument.
    function: KnownFunction,
    storage: &'static [Qualifier],
    /// Whether the call's last argument is the global's location. Otherwise a unit has one such global at most.
    is_located: bool,
}

fn handover(callee: &str) -> Option<Handover> {
    let (function, storage, is_located): (_, &[_], _) = match callee {
        "traceRayEXT" | "traceNV" => (KnownFunction::TraceRay, &[RayPayload, RayPayloadIn], true),
        "executeCallableEXT" | "executeCallableNV" => {
            (KnownFunction::CallShader, &[CallableData, CallableDataIn], true)
        }
        "reportIntersectionEXT" | "reportIntersectionNV" => (KnownFunction::ReportHit, &[HitAttribute], false),
        "EmitMeshTasksEXT" => (KnownFunction::DispatchMesh, &[TaskPayload], false),
        _ => return None,
    };
    Some(Handover { function, storage, is_located })
}

impl InferenceContext<'_> {
    /// `None` for a call of any other function.
    pub(super) fn call_with_stage_data(&mut self, callee: DefId, args: &[Typed], at: Origin) -> Option<Typed> {
        let db = self.db;
        let handover = handover(callee.name(db).as_str()).filter(|_| callee.is_library(db))?;
        let is_stored = |def: &DefId| handover.storage.iter().any(|&storage| def.has_qualifier(db, storage));
        let mut globals = self.module.items(db).iter().copied().filter(is_stored);

        let mut args = args.to_vec();
        let global = if handover.is_located {
            let location = args.pop()?;
            let (known, at) =
                (self.evaluate(location).and_then(|it| it.as_ty()?.as_int()), self.body.origin_of(location));
            let is_there = |def: &DefId| Some(def.layout_number(db, "location").unwrap_or(0).into()) == known;
            let Some(global) = globals.find(is_there) else {
                let message = format!("this has to be the constant `location` of a `{}`", handover.storage[0].word());
                return Some(match self.module.is_incomplete(db) {
                    true => self.body.unknown(at),
                    // The older extension leaves this to the driver.
                    false if callee.name(db).as_str().ends_with("NV") => {
                        self.body.add(ExprKind::Unsupported("no payload has this location"), Ty::void(), at)
                    }
                    false => self.fail(codes::UNKNOWN_PAYLOAD_LOCATION, at, message),
                });
            };
            Some(global.identity(db))
        } else {
            globals.next().map(|global| global.identity(db))
        };
        args.extend(global.map(|decl| self.body.add(ExprKind::Global(decl), self.env.type_of(db, decl), at)));
        Some(self.call_known(handover.function, &args, at))
    }
}
