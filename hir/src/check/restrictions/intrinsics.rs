//! Calls of the library whose arguments must meet more than their signatures say.

use diagnostics::codes;

use super::Constants;
use crate::Value;
use crate::check::DeclValidator;
use crate::def::{Expr, Part, Site};
use crate::infer::infer;
use crate::layout::{Resource, Special, TextureShape};
use crate::library::RestrictedIntrinsic::{self, *};
use crate::ty::{Scalar, TyKind};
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
                && let Some((at, message)) = self
                    .unsuitable_scalar(constants, intrinsic, expr)
                    .or_else(|| self.unsuitable_call(constants, intrinsic, expr, args))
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

    /// An argument of a type that the intrinsic does not convert, though any other function would.
    fn unsuitable_scalar(
        &self,
        constants: &Constants,
        intrinsic: RestrictedIntrinsic,
        call: ExprId,
    ) -> Option<(ExprId, String)> {
        let call = &constants.body.exprs[call];
        // The method of a byte buffer takes an address in place of the destination.
        let ExprKind::Call { receiver: None, args, .. } = &call.kind else { return None };
        let (count, is_suitable, wanted): (usize, fn(Scalar) -> bool, &str) = match intrinsic {
            Fma => (3, |scalar| scalar == Scalar::Double, "a `double`"),
            InterlockedCompareExchangeFloatBitwise | InterlockedCompareStoreFloatBitwise => {
                (1, Scalar::is_float, "a `float`")
            }
            InterlockedExchange => return None,
            WaveActiveBitAnd | WaveActiveBitOr | WaveActiveBitXor => (1, |scalar| !scalar.is_float(), "an integer"),
            _ if intrinsic.is_atomic() => (1, |scalar| !scalar.is_float(), "an integer"),
            _ => return None,
        };

        // The typed tree does not tell a cast from an implicit conversion.
        let (Site::Expr(written) | Site::Focus(written)) = call.origin.site else { return None };
        let Expr::Call { args: written, .. } = &call.origin.def.store(self.db, call.origin.part).exprs[written] else {
            return None;
        };
        let types = &infer(self.db, self.def, Part::Body).types;
        written.iter().zip(args).take(count).find_map(|(&written, &arg)| {
            let scalar = types.get(written)?.element().as_scalar()?;
            // A literal takes whatever type is needed.
            (!is_suitable(scalar) && constants.value(arg).is_none())
                .then(|| (arg, format!("`{}` needs {wanted} here, not `{}`", intrinsic.name(), scalar.name())))
        })
    }
}
