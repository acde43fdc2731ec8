//! Constants as literals that keep their exact values.

use std::fmt::Write;

use super::{Expr, Form, Precedence, Printer, TargetLanguage};
use crate::ir::*;

/// More zeros than this are not spelled out one by one.
const MAX_LISTED_PARTS: u32 = 1 << 16;
/// The same for the elements of an array of arrays.
const MAX_LISTED_ELEMENTS: u32 = 1 << 22;

fn innermost_elements(ty: Type) -> u32 {
    match *ty.kind() {
        TypeKind::Array(element, Some(length)) => innermost_elements(element).saturating_mul(length),
        _ => 1,
    }
}

impl<L: TargetLanguage> Printer<'_, L> {
    pub fn int(&mut self, value: i64) -> Result<Expr> {
        self.constant(Type::int(), &Constant::Int(value))
    }

    /// The number in every component of a scalar, vector or matrix type.
    pub fn number(&mut self, ty: Type, value: f64) -> Result<Expr> {
        self.constant(ty, &Constant::float(ty.scalar().unwrap_or(Scalar::F32), value).splat(ty))
    }

    pub fn constant(&mut self, ty: Type, constant: &Constant) -> Result<Expr> {
        let literal = match (constant, ty.kind()) {
            _ if !self.has_data(ty) => Expr::nothing(ty),
            (Constant::String(text), _) => Expr::atom(quoted(text), ty),
            (Constant::Bool(value), _) => Expr::atom(value.to_string(), ty),
            (&Constant::Int(value), &TypeKind::Scalar(scalar)) => self.integer(scalar, value)?,
            (&Constant::Float(Float(value)), &TypeKind::Scalar(scalar)) => self.float(scalar, value)?,
            (Constant::Zero | Constant::Undefined, TypeKind::Scalar(_)) => {
                return self.constant(ty, &Constant::zero(ty));
            }
            (_, TypeKind::Pointer(_)) => {
                let address = self.integer(Scalar::U64, constant.as_int().unwrap_or(0))?;
                return self.operation(&Op::Bitcast, &[address], ty);
            }
            _ => return self.composite(ty, constant),
        };
        Ok(literal.with_form(Form::Constant(constant.clone())))
    }

    fn composite(&mut self, ty: Type, constant: &Constant) -> Result<Expr> {
        let is_zero = matches!(constant, Constant::Zero | Constant::Undefined);
        if is_zero
            && ty.scalar().is_none()
            && let Some(zero) = L::zero(self, ty)?
        {
            return Ok(zero);
        }
        let is_listable = |count| count <= MAX_LISTED_PARTS && innermost_elements(ty) <= MAX_LISTED_ELEMENTS;
        let count = ty.part_count().filter(|&count| !is_zero || is_listable(count));
        let count = count.ok_or_else(|| self.unsupported(format_args!("a constant of type `{ty}`")))?;
        let constants: Vec<_> =
            (0..count).map(|index| constant.part(ty, index).unwrap_or(Constant::Undefined)).collect();
        if let (TypeKind::Vector(scalar, _), [first, rest @ ..]) = (ty.kind(), &constants[..])
            && rest.iter().all(|other| other == first)
        {
            let component = self.constant((*scalar).into(), first)?;
            return self.splat(&component, ty);
        }
        let parts = ty.parts().zip(&constants).map(|(ty, part)| self.constant(ty, part)).collect::<Result<Vec<_>>>()?;
        let whole = self.operation(&Op::Construct, &parts, ty)?;
        Ok(if ty.width() > 1 { whole.with_form(Form::Constant(constant.clone())) } else { whole })
    }

    fn integer(&mut self, scalar: Scalar, value: i64) -> Result<Expr> {
        let ty = scalar.into();
        if value >= 0 || scalar.is_unsigned() {
            return L::number(self, scalar, (value as u64).to_string());
        }
        if value > i64::MIN >> (64 - scalar.bits()) {
            return Ok(Expr::prefix("-", &L::number(self, scalar, value.unsigned_abs().to_string())?, ty));
        }
        // The least value has no positive twin to negate.
        let (next, one) = (self.integer(scalar, value + 1)?, self.integer(scalar, 1)?);
        Ok(Expr::new(format!("{next} - {one}"), ty, Precedence::Additive))
    }

    fn float(&mut self, scalar: Scalar, value: f64) -> Result<Expr> {
        if !value.is_finite() {
            let bits = self.constant(Type::uint(), &Constant::Int((value as f32).to_bits().into()))?;
            let single = self.bitcast(&bits, Scalar::F32)?;
            return self.convert(&single, scalar);
        }
        // Rust prints the fewest digits that read back as the same value, with a point or an exponent.
        // Those of the largest `float` are more than it, which WGSL refuses.
        let digits = if scalar == Scalar::F64 || value.abs() == f64::from(f32::MAX) {
            format!("{:?}", value.abs())
        } else {
            format!("{:?}", value.abs() as f32)
        };
        let magnitude = L::number(self, scalar, digits)?;
        Ok(if value.is_sign_negative() { Expr::prefix("-", &magnitude, scalar.into()) } else { magnitude })
    }
}

/// A C string. Octal escapes end after three digits, where hexadecimal ones would run on into the text.
pub(crate) fn quoted(text: &str) -> String {
    let mut literal = String::from('"');
    for byte in text.bytes() {
        match byte {
            b'"' | b'\\' => literal.extend(['\\', byte.into()]),
            b'\n' => literal.push_str("\\n"),
            b'\t' => literal.push_str("\\t"),
            b' '..=b'~' => literal.push(byte.into()),
            // Writing to a `String` cannot fail.
            _ => _ = write!(literal, "\\{byte:03o}"),
        }
    }
    literal + "\""
}
