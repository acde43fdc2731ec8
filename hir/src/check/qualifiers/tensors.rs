//! The rules of `GL_ARM_tensors` that the signatures in the library cannot state.

use diagnostics::codes;
use dialect::{BuiltInFunction, TensorAccess};

use super::Validator;
use super::declared::Declared;
use super::place::Code;
use super::types::{Opaque, Tensor, element_of};
use crate::constant::Value;
use crate::def::Modifiers;
use crate::library::KnownType;
use crate::typed::ExprId;

const ELEMENT_EXTENSIONS: [(KnownType, &str); 3] = [
    (KnownType::BFloat16, "GL_ARM_tensors_bfloat16"),
    (KnownType::FloatE4M3, "GL_ARM_tensors_float_e4m3"),
    (KnownType::FloatE5M2, "GL_ARM_tensors_float_e5m2"),
];

impl Validator<'_> {
    pub(super) fn tensor(&mut self, declared: &Declared, Tensor { element, rank }: Tensor) {
        if rank.is_some_and(|rank| rank < 1) {
            self.report(codes::INVALID_ARGUMENT, declared.at, "a tensor needs at least one dimension");
        } else if let Some((_, extension)) = ELEMENT_EXTENSIONS.iter().find(|it| element.is_known(self.db, it.0)) {
            self.require(declared.at, extension, &format!("a tensor of `{}`", self.show(element)));
        } else if element.as_scalar().is_none() {
            self.report(codes::INVALID_ARGUMENT, declared.at, "the elements of a tensor have to be scalars");
        }
    }

    pub(super) fn tensor_arguments(&mut self, code: &Code, role: BuiltInFunction, args: &[ExprId]) {
        let (BuiltInFunction::Tensor(access), &[first, .., last]) = (role, args) else { return };
        let Some(Opaque::Tensor(Tensor { element, rank })) = Opaque::of(self.db, code.ty(first)) else { return };
        let at = |arg: ExprId| code.body.exprs[arg].origin;

        let (forbidding, word) = match access {
            TensorAccess::Read => (Modifiers::WRITE_ONLY, "writeonly"),
            TensorAccess::Write => (Modifiers::READ_ONLY, "readonly"),
            TensorAccess::Size => {
                if let (Some(Value::Int(dimension)), Some(rank)) = (code.constants.value(last), rank)
                    && dimension >= rank
                {
                    self.refuse_argument(at(last), format!("the last dimension of this tensor is {}", rank - 1));
                }
                return;
            }
        };
        if code.place(first).modifiers.contains(forbidding) {
            self.refuse_argument(at(first), format!("this tensor is `{word}`"));
        }
        if let Some(&data) = args.get(2).filter(|&&it| !code.ty(it).has_error() && element_of(code.ty(it)) != element) {
            self.refuse_argument(at(data), format!("expected `{}`, or an array of them", self.show(element)));
        }
    }
}
