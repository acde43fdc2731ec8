//! The types and values of a random program.

use std::fmt;
use std::rc::Rc;

pub const FLOAT_LIMIT: f64 = 100.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Scalar {
    Bool,
    Int,
    Uint,
    Float,
}

#[derive(Clone, PartialEq)]
pub enum Type {
    Scalar(Scalar),
    Vector(Scalar, usize),
    /// With its rows and columns.
    Matrix(Scalar, usize, usize),
    Array(Rc<Type>, usize),
    /// `S0`, `S1` and so on, whose fields are `f0`, `f1` and so on.
    Struct(usize, Rc<[Type]>),
}

/// A number of any type is an `f64`, which holds each of them exactly. A `bool` is 0 or 1.
#[derive(Clone)]
pub enum Value {
    Number(f64),
    Parts(Vec<Value>),
}

pub const BOOL: Type = Type::Scalar(Scalar::Bool);
pub const INT: Type = Type::Scalar(Scalar::Int);
pub const UINT: Type = Type::Scalar(Scalar::Uint);

impl Scalar {
    /// An integer as this type has it, after wrapping around.
    pub fn wrap(self, integer: i64) -> f64 {
        match self {
            Self::Bool => f64::from(integer != 0),
            Self::Int => f64::from(integer as i32),
            Self::Uint => f64::from(integer as u32),
            Self::Float => integer as f64,
        }
    }

    pub fn literal(self, number: f64) -> String {
        match self {
            Self::Bool => (number != 0.0).to_string(),
            // The digits of the least `int` are no `int` by themselves.
            Self::Int if number == f64::from(i32::MIN) => "(-2147483647 - 1)".to_owned(),
            Self::Int => format!("({number})"),
            Self::Uint => format!("{number}u"),
            Self::Float => format!("({number:?})"),
        }
    }
}

impl Type {
    pub fn scalar(&self) -> Option<Scalar> {
        match *self {
            Self::Scalar(scalar) | Self::Vector(scalar, _) | Self::Matrix(scalar, ..) => Some(scalar),
            Self::Array(..) | Self::Struct(..) => None,
        }
    }

    /// The same shape with other components.
    pub fn with(&self, scalar: Scalar) -> Self {
        match *self {
            Self::Vector(_, width) => Self::Vector(scalar, width),
            Self::Matrix(_, rows, columns) => Self::Matrix(scalar, rows, columns),
            Self::Scalar(_) | Self::Array(..) | Self::Struct(..) => Self::Scalar(scalar),
        }
    }

    /// Its components, rows, elements or fields.
    pub fn parts(&self) -> Vec<Self> {
        match self {
            Self::Scalar(_) => Vec::new(),
            &Self::Vector(scalar, width) => vec![Self::Scalar(scalar); width],
            &Self::Matrix(scalar, rows, columns) => vec![Self::Vector(scalar, columns); rows],
            Self::Array(element, length) => vec![Self::clone(element); *length],
            Self::Struct(_, fields) => fields.to_vec(),
        }
    }

    /// What follows a value of this type to name one of its parts.
    pub fn selector(&self, index: usize) -> String {
        match self {
            Self::Struct(..) => format!(".f{index}"),
            Self::Vector(..) => format!(".{}", ["x", "y", "z", "w"][index]),
            Self::Scalar(_) | Self::Matrix(..) | Self::Array(..) => format!("[{index}]"),
        }
    }

    /// The text and type of each scalar in `whole`, in the order of [`Value::numbers`].
    pub fn leaves(&self, whole: &str) -> Vec<(String, Scalar)> {
        if let &Self::Scalar(scalar) = self {
            return vec![(whole.to_owned(), scalar)];
        }
        let parts = self.parts().into_iter().enumerate();
        parts.flat_map(|(index, part)| part.leaves(&format!("{whole}{}", self.selector(index)))).collect()
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scalar(Scalar::Bool) => write!(f, "bool"),
            Self::Scalar(Scalar::Int) => write!(f, "int"),
            Self::Scalar(Scalar::Uint) => write!(f, "uint"),
            Self::Scalar(Scalar::Float) => write!(f, "float"),
            &Self::Vector(scalar, width) => write!(f, "{}{width}", Self::Scalar(scalar)),
            &Self::Matrix(scalar, rows, columns) => write!(f, "{}{rows}x{columns}", Self::Scalar(scalar)),
            Self::Array(element, length) => write!(f, "Array<{element}, {length}>"),
            Self::Struct(number, _) => write!(f, "S{number}"),
        }
    }
}

impl Value {
    pub fn numbers(&self) -> Vec<f64> {
        match self {
            &Self::Number(number) => vec![number],
            Self::Parts(parts) => parts.iter().flat_map(Self::numbers).collect(),
        }
    }

    pub fn number(&self) -> f64 {
        self.numbers()[0]
    }

    pub fn is_true(&self) -> bool {
        self.number() != 0.0
    }

    pub fn parts(&self) -> &[Self] {
        if let Self::Parts(parts) = self { parts } else { &[] }
    }

    pub fn at(&mut self, path: &[usize]) -> &mut Self {
        match (self, path) {
            (Self::Parts(parts), [first, rest @ ..]) => parts[*first].at(rest),
            (whole, _) => whole,
        }
    }

    /// Applies `function` to the components of operands that have one shape.
    pub fn componentwise(operands: &[Self], function: &dyn Fn(&[f64]) -> f64) -> Self {
        let Self::Parts(parts) = &operands[0] else {
            return Self::Number(function(&operands.iter().map(Self::number).collect::<Vec<_>>()));
        };
        let at = |index: usize| operands.iter().map(|operand| operand.parts()[index].clone()).collect::<Vec<_>>();
        Self::Parts((0..parts.len()).map(|index| Self::componentwise(&at(index), function)).collect())
    }

    pub fn transposed(&self) -> Self {
        let column = |at: usize| Self::Parts(self.parts().iter().map(|row| row.parts()[at].clone()).collect());
        Self::Parts((0..self.parts()[0].parts().len()).map(column).collect())
    }

    /// `mul`, of vectors and matrices of floats. That of two vectors is their dot product.
    pub fn product(&self, right: &Self) -> Self {
        let is_matrix = |value: &Self| !value.parts()[0].parts().is_empty();
        if is_matrix(self) {
            Self::Parts(self.parts().iter().map(|row| row.product(right)).collect())
        } else if is_matrix(right) {
            right.transposed().product(self)
        } else {
            Self::Number(self.numbers().iter().zip(right.numbers()).map(|(a, b)| a * b).sum())
        }
    }
}
