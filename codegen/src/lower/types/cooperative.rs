//! Cooperative matrices, and the layouts and views of their tensors.

use hir::library::KnownType;
use hir::ty::Ty;

use super::{Types, unsupported};
use crate::Target;
use crate::ir::{Cooperative, CooperativeMatrix, FloatEncoding, Result, Type, TypeKind};

const MAX_TENSOR_DIMENSIONS: u32 = 5;
/// `MemoryScope.Workgroup` and `MemoryScope.Subgroup`.
const MATRIX_SCOPES: [u32; 2] = [2, 3];

impl Types<'_> {
    pub(super) fn cooperative(&mut self, ty: Ty, known: KnownType, args: &[Ty]) -> Result<Type> {
        let db = self.db;
        let refuse = |reason: &str| Err(unsupported(format!("the type '{}' {reason}", ty.display(db))));
        if self.context.target(self.db) != Target::Spirv {
            return refuse("can only be compiled to SPIR-V");
        }
        let values = args.iter().skip(usize::from(known == KnownType::CoopMat));
        let numbers = values.map(|&value| self.length(value)).collect::<Result<Vec<_>>>()?;
        let cooperative = match (known, &numbers[..]) {
            (KnownType::CoopMat, &[scope, rows @ 1..=u32::MAX, columns @ 1..=u32::MAX, role])
                if MATRIX_SCOPES.contains(&scope) =>
            {
                let encoding = match args[0].known_type(self.db) {
                    Some(KnownType::BFloat16) => Some(FloatEncoding::BFloat16),
                    Some(KnownType::FloatE4M3) => Some(FloatEncoding::FloatE4M3),
                    Some(KnownType::FloatE5M2) => Some(FloatEncoding::FloatE5M2),
                    _ => None,
                };
                let scalar = self.component(args[0])?;
                Cooperative::Matrix(CooperativeMatrix { scalar, encoding, scope, rows, columns, role })
            }
            (KnownType::CoopMat, _) => return refuse("needs rows, columns, and a wave or a group as its scope"),
            (KnownType::TensorLayout, &[dimensions @ 1..=MAX_TENSOR_DIMENSIONS, clamp_mode]) => {
                Cooperative::TensorLayout { dimensions, clamp_mode }
            }
            (_, &[dimensions @ 1..=MAX_TENSOR_DIMENSIONS, has_dimensions, a, b, c, d, e]) => {
                let permutation = [a, b, c, d, e];
                if !(0..dimensions).all(|axis| permutation[..dimensions as usize].contains(&axis)) {
                    return refuse("has to name each of its dimensions once");
                }
                Cooperative::TensorView { dimensions, has_dimensions: has_dimensions != 0, permutation }
            }
            _ => return refuse("needs one to five dimensions"),
        };
        Ok(Type::new(TypeKind::Cooperative(cooperative)))
    }
}
