//! Constructors from components where those have a format for storage, such as `bfloat16_t`. They go through `float`.

use crate::def::Origin;
use crate::infer::convert::coerce::Operand;
use crate::infer::{InferenceContext, Typed};
use crate::library::{KnownFunction, KnownType};
use crate::ty::{Scalar, Ty, TyKind};
use crate::typed::ExprKind;

impl InferenceContext<'_> {
    /// `None` if `ty` is made of something else, or neither it nor an argument has such a format.
    pub(super) fn construct_through_floats(&mut self, ty: Ty, args: &[Operand], at: Origin) -> Option<Typed> {
        let is_stored = |ctx: &Self, arg: &Operand| ctx.operand_type(arg).is_some_and(|ty| ctx.has_storage_format(ty));
        let narrows = self.has_storage_format(ty);
        if !(narrows || ty.element().as_scalar().is_some() && args.iter().any(|arg| is_stored(self, arg))) {
            return None;
        }
        let widen = |arg: &Operand| match *arg {
            Operand::Value(value) if is_stored(self, arg) => {
                Operand::Value(self.call_known(KnownFunction::WidenFloats, &[value], at))
            }
            _ => arg.clone(),
        };
        let widened: Vec<_> = args.iter().map(widen).collect();
        if !narrows {
            return self.construct_from_components(ty, &widened, at);
        }
        let floats = self.construct_from_components(ty.with_element(Ty::scalar(Scalar::Float)), &widened, at)?;
        let model = self.body.add(ExprKind::Zero, ty, at);
        Some(self.call_known(KnownFunction::NarrowFloats, &[floats, model], at))
    }

    fn has_storage_format(&self, ty: Ty) -> bool {
        matches!(ty.element().kind(), TyKind::Struct(decl) if decl.def.is_library(self.db))
            && self.env.conforms_to_known(self.db, ty.element(), KnownType::IFloatingPointCoopElement)
    }
}
