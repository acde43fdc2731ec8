//! Values known at compile time. A constant is read together with the type of whatever holds it.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{GlobalId, Name, Op, Scalar, Type, TypeKind};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Constant {
    Bool(bool),
    /// Wrapped to its type: sign-extended if that is signed. A `uint64_t` keeps its bits.
    Int(i64),
    /// Rounded to its type.
    Float(Float),
    String(Name),
    /// One constant for each part of a vector, matrix, array or struct.
    Composite(Arc<[Constant]>),
    /// A composite with every part zero, or a null pointer. A scalar zero is never spelled so.
    Zero,
    /// Any value will do.
    Undefined,
}

/// A 32-bit integer or a `bool` that follows from specialisation constants. Each variant starts with its type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Specialized {
    Constant(Scalar, Constant),
    Global(Scalar, GlobalId),
    /// `Unary`, `Binary`, `Select`, or `Convert` to another width with the same sign.
    Operation(Scalar, Op, Arc<[Specialized]>),
}

impl Specialized {
    pub fn scalar(&self) -> Scalar {
        let (Specialized::Constant(scalar, _) | Specialized::Global(scalar, _) | Specialized::Operation(scalar, ..)) =
            self;
        *scalar
    }
}

/// A float that equals another exactly when their bits do.
#[derive(Clone, Copy, Debug)]
pub struct Float(pub f64);

impl PartialEq for Float {
    fn eq(&self, other: &Float) -> bool {
        self.0.to_bits() == other.0.to_bits()
    }
}

impl Eq for Float {}

impl Hash for Float {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_bits().hash(state);
    }
}

impl Constant {
    /// The number converted to a scalar type.
    pub fn int(scalar: Scalar, value: i64) -> Constant {
        let unused = 64 - scalar.bits();
        match scalar {
            Scalar::Bool => Constant::Bool(value != 0),
            _ if scalar.is_float() => Constant::float(scalar, value as f64),
            _ if scalar.is_signed() => Constant::Int(value << unused >> unused),
            _ => Constant::Int(((value as u64) << unused >> unused) as i64),
        }
    }

    /// The number converted to a scalar type.
    pub fn float(scalar: Scalar, value: f64) -> Constant {
        match scalar {
            Scalar::Bool => Constant::Bool(value != 0.0),
            Scalar::F16 => Constant::Float(Float(half::f16::from_f64(value).to_f64())),
            Scalar::F32 => Constant::Float(Float(f64::from(value as f32))),
            Scalar::F64 => Constant::Float(Float(value)),
            Scalar::U64 if value >= 0.0 => Constant::Int(value as u64 as i64),
            _ => Constant::int(scalar, value as i64),
        }
    }

    pub fn zero(ty: Type) -> Constant {
        match ty.kind() {
            TypeKind::Scalar(scalar) => Constant::int(*scalar, 0),
            _ => Constant::Zero,
        }
    }

    /// This scalar in every component of a scalar, vector or matrix type.
    pub fn splat(self, ty: Type) -> Constant {
        match (ty.element(), ty.part_count()) {
            (Some(part), Some(count)) => Constant::Composite(vec![self.splat(part); count as usize].into()),
            _ => self,
        }
    }

    /// The scalar with the given bits.
    pub fn from_bits(scalar: Scalar, bits: u64) -> Constant {
        match scalar {
            Scalar::F16 => Constant::Float(Float(half::f16::from_bits(bits as u16).to_f64())),
            Scalar::F32 => Constant::Float(Float(f64::from(f32::from_bits(bits as u32)))),
            Scalar::F64 => Constant::Float(Float(f64::from_bits(bits))),
            _ => Constant::int(scalar, bits as i64),
        }
    }

    /// The bits of a scalar. Those of a signed integer are sign-extended.
    pub fn to_bits(&self, scalar: Scalar) -> Option<u64> {
        Some(match (self, scalar) {
            (Constant::Bool(value), _) => u64::from(*value),
            (Constant::Int(value), _) => *value as u64,
            (Constant::Float(value), Scalar::F16) => u64::from(half::f16::from_f64(value.0).to_bits()),
            (Constant::Float(value), Scalar::F32) => u64::from((value.0 as f32).to_bits()),
            (Constant::Float(value), _) => value.0.to_bits(),
            _ => return None,
        })
    }

    /// One part of a constant of the composite type `ty`.
    pub fn part(&self, ty: Type, index: u32) -> Option<Constant> {
        match self {
            Constant::Composite(parts) => parts.get(index as usize).cloned(),
            Constant::Zero => ty.part(index).map(Constant::zero),
            Constant::Undefined => Some(Constant::Undefined),
            _ => None,
        }
    }

    pub fn is_zero(&self) -> bool {
        match self {
            Constant::Float(value) => value.0 == 0.0,
            Constant::Composite(parts) => parts.iter().all(Constant::is_zero),
            _ => *self == Constant::Zero || self.as_int() == Some(0),
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        match self {
            Constant::Int(value) => Some(*value),
            Constant::Bool(value) => Some(i64::from(*value)),
            _ => None,
        }
    }

    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Constant::Bool(value) => Some(*value),
            _ => None,
        }
    }
}
