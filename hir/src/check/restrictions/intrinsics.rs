//! Calls of the library whose arguments must meet more than their signatures say.

use crate::layout::{Resource, Special, TextureShape};
use diagnostics::codes;

use super::Constants;
use crate::Value;
use crate::check::DeclValidator;
use crate::library::RestrictedIntrinsic::{self, *};
use crate::ty::TyKind;
use crate::typed::{Callee, ExprId, ExprKind};

// The flags of `Barrier`.
pub(super) const GROUP_SHARED_MEMORY: i128 = 0b0010;
pub(super) const NODE_MEMORY: i128 = 0b1100;
pub(super) const ALL_MEMORY: i128 = 0b1111;
pub(super) const GROUP_SEMANTICS: i128 = 0b011;
const ALL_SEMANTICS: i128 = 0b111;

const TEXEL_OFFSETS: std::ops::RangeInclusive<i128> = -8..=7;

impl DeclValidator<'_> {
    pub(super) fn restrict_intrinsics(&mut self, constants: &Constants) {
        let body = constants.body;
        for expr in body.reachable().1 {
            if let ExprKind::Call { callee: Callee::Function { decl, .. }, args, .. } = &body.exprs[expr].kind
                && let Some(intrinsic) = RestrictedIntrinsic::of(self.db, decl.def)
                && let Some((at, message)) = self.unsuitable_call(constants, intrinsic, expr, args)
            {
                self.refuse(codes::INVALID_INTRINSIC_ARGUMENT, body.exprs[at].origin, message);
            }
        }
    }

    fn unsuitable_call(
        &self,
        constants: &Constants,
        intrinsic: RestrictedIntrinsic,
        call: ExprId,
        args: &[ExprId],
    ) -> Option<(ExprId, String)> {
        let (db, body, name) = (self.db, constants.body, intrinsic.name());
        let offset = match intrinsic {
            TraceRay | CallShader | ReportHit => {
                let data = *args.last()?;
                let ty = body.exprs[data].ty;
                let is_struct = matches!(ty.kind(), TyKind::Struct(_)) && self.object_in(ty).is_none();
                let message = format!("`{name}` passes on a struct of numbers, not `{}`", ty.display(db));
                return (!is_struct && !ty.has_error() && !ty.is_generic()).then_some((data, message));
            }
            Load => {
                let object = self.object_in(body.exprs[call].ty)?;
                return Some((call, format!("a `{}` cannot be loaded from memory", object.display(db))));
            }
            Barrier => {
                let mut limits = args.iter().zip([("memory", ALL_MEMORY), ("semantic", ALL_SEMANTICS)]);
                return limits.find_map(|(&arg, (what, all))| match constants.value(arg)? {
                    Value::Int(flags) if flags & !all != 0 => Some((arg, format!("{flags} is no set of {what} flags"))),
                    _ => None,
                });
            }
            Sample => *args.get(2)?,
            SampleBias | SampleLevel | SampleCmp | SampleCmpLevelZero => *args.get(3)?,
            SampleGrad => *args.get(4)?,
            _ => return None,
        };

        // A cube has no offset, and takes a `float` in its place.
        let ExprKind::Call { receiver: Some(texture), .. } = body.exprs[call].kind else { return None };
        let is_offset = matches!(Special::of(db, body.exprs[texture].ty),
            Some(Special::Resource(Resource::Texture(texture))) if texture.shape != TextureShape::Cube);
        let value = constants.value(offset).filter(|_| is_offset && !self.targets_vulkan())?;
        let is_outside = |part: &Value| matches!(part, Value::Int(texels) if !TEXEL_OFFSETS.contains(texels));
        let message = format!("an offset is from {} to {} texels", TEXEL_OFFSETS.start(), TEXEL_OFFSETS.end());
        value.parts().iter().any(is_outside).then_some((offset, message))
    }
}
