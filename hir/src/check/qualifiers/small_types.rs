//! Numbers of 8 and 16 bits under an extension for storing them, which lets them only be loaded, stored and converted.

use dialect::{Qualifier, Scalar};

use super::Validator;
use super::declared::{Declared, Role};
use crate::def::{Expr, ExprId, Origin, Part, Stmt, UnaryOp};
use crate::ty::Ty;

const STORAGE_EXTENSIONS: &str = "GL_EXT_shader_16bit_storage GL_EXT_shader_8bit_storage";

/// What a unit needs to compute with `scalar`.
pub(super) fn arithmetic_requirement(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Half => {
            "GL_EXT_shader_explicit_arithmetic_types_float16 GL_AMD_gpu_shader_half_float GL_NV_gpu_shader5"
        }
        Scalar::Int16 | Scalar::UInt16 => {
            "GL_EXT_shader_explicit_arithmetic_types_int16 GL_AMD_gpu_shader_int16 GL_NV_gpu_shader5"
        }
        Scalar::Int8 | Scalar::UInt8 => "GL_EXT_shader_explicit_arithmetic_types_int8 GL_NV_gpu_shader5",
        _ => "",
    }
}

impl Validator<'_> {
    pub(super) fn small_variable(&mut self, declared: &Declared) {
        let is_stored = declared.is_stored(Qualifier::Uniform);
        if matches!(declared.role, Role::Global | Role::Local | Role::Parameter | Role::Result) && !is_stored {
            self.require_arithmetic(declared.ty, declared.at, "outside a buffer");
        }
    }

    pub(super) fn small_operands(&mut self) {
        if !self.surely_has(STORAGE_EXTENSIONS) {
            return;
        }
        let inference = self.inference(Part::Body);
        let ty = |expr: ExprId| inference.types.get(expr).copied().unwrap_or(Ty::error());
        for stmt in self.def.body(self.db).store.stmts.values() {
            if let Stmt::Return(Some(value)) = *stmt {
                self.require_arithmetic(ty(value), self.at(Part::Body, value), "as a result");
            }
        }
        let is_aggregate = |expr| ty(expr).element().as_scalar().is_none();
        for (id, expr) in self.def.body(self.db).store.exprs.iter() {
            let (operands, usage) = match *expr {
                Expr::Unary { op: UnaryOp::Deref | UnaryOp::AddressOf, .. } => continue,
                Expr::Unary { operand, .. } => (vec![operand], "as an operand"),
                Expr::Binary { lhs, rhs, .. }
                | Expr::Assign { op: Some(_), place: lhs, value: rhs }
                | Expr::Conditional { then: lhs, otherwise: rhs, .. } => (vec![lhs, rhs], "as an operand"),
                Expr::Assign { place, value, .. } if is_aggregate(place) || ty(place) != ty(value) => {
                    (vec![place, value], "in this assignment")
                }
                Expr::Member { base, .. } if ty(base).is_vector_or_matrix() && ty(id).is_vector_or_matrix() => {
                    (vec![base], "in a swizzle")
                }
                Expr::Index { base, .. } if ty(base).is_vector_or_matrix() && !inference.denotes_type.contains(&id) => {
                    (vec![base], "with a subscript")
                }
                Expr::Call { callee, .. }
                    if matches!(self.def.body(self.db).store.exprs[callee], Expr::Member { .. }) =>
                {
                    continue;
                }
                Expr::Call { callee, ref args } if inference.denotes_type.contains(&callee) => match args[..] {
                    [_] if !is_aggregate(id) => continue,
                    _ => (vec![id], "in a constructor that does more than convert"),
                },
                Expr::Call { ref args, .. } => (args.clone(), "as an argument"),
                _ => continue,
            };
            let reported = self.diagnostics.len();
            for operand in operands {
                if self.diagnostics.len() == reported {
                    self.require_arithmetic(ty(operand), self.at(Part::Body, id), usage);
                }
            }
        }
    }

    fn require_arithmetic(&mut self, ty: Ty, at: Origin, usage: &str) {
        if !self.surely_has(STORAGE_EXTENSIONS) {
            return;
        }
        let lack =
            self.scalars_in(ty).find_map(|scalar| Some((scalar, self.lack(at, arithmetic_requirement(scalar))?)));
        if let Some((scalar, lack)) = lack {
            self.report_lack(at, &format!("`{}` {usage}", self.show(Ty::scalar(scalar))), lack);
        }
    }
}
