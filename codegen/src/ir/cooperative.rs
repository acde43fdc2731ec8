//! The types whose values the threads of a wave or group hold between them, and those that say where such values lie.
//!
//! They have no layout in memory. Scopes, roles and clamp modes have SPIR-V's numbers, as the library's enums do.

use std::fmt;

use super::Scalar;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cooperative {
    Matrix(CooperativeMatrix),
    TensorLayout {
        dimensions: u32,
        clamp_mode: u32,
    },
    /// Only the first `dimensions` of the permutation count.
    TensorView {
        dimensions: u32,
        has_dimensions: bool,
        permutation: [u32; 5],
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CooperativeMatrix {
    /// Of an element outside the matrix.
    pub scalar: Scalar,
    /// What the bits of that integer mean, if it stands for a small float.
    pub encoding: Option<FloatEncoding>,
    pub scope: u32,
    pub rows: u32,
    pub columns: u32,
    pub role: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatEncoding {
    BFloat16,
    FloatE4M3,
    FloatE5M2,
}

impl CooperativeMatrix {
    /// A scalar that is a float, signed or unsigned as the elements are.
    pub fn kind(self) -> Scalar {
        if self.encoding.is_some() { Scalar::F32 } else { self.scalar }
    }
}

impl fmt::Display for Cooperative {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Matrix(CooperativeMatrix { scalar, encoding, rows, columns, .. }) => {
                let element = encoding.map_or_else(|| scalar.to_string(), |encoding| format!("{encoding:?}"));
                write!(f, "CoopMat<{element}, {rows}, {columns}>")
            }
            Self::TensorLayout { dimensions, .. } => write!(f, "TensorLayout<{dimensions}>"),
            Self::TensorView { dimensions, .. } => write!(f, "TensorView<{dimensions}>"),
        }
    }
}
