//! Operations spelled out, for the targets and types that have no function for them.

use super::stored::transposed;
use super::{Expr, Form, Precedence, Printer, TargetLanguage};
use crate::ir::intrinsic::{MathOp, WaveOp};
use crate::ir::*;

/// Whether the languages that have matrices have this one.
pub(super) fn is_native_matrix(ty: Type) -> bool {
    matches!(*ty.kind(), TypeKind::Matrix { scalar, rows: 2.., columns: 2.. } if scalar.is_float())
}

/// Whether any operand or the result is a matrix that those languages lack.
pub(super) fn has_foreign_matrix(args: &[Expr], ty: Type) -> bool {
    args.iter().map(|arg| arg.ty).chain([ty]).any(|ty| ty.is_matrix() && !is_native_matrix(ty))
}

impl<L: TargetLanguage> Printer<'_, L> {
    pub fn math(&mut self, op: MathOp, args: &[Expr], ty: Type) -> Result<Expr> {
        self.operation(&Op::Intrinsic(Intrinsic::Math(op)), args, ty)
    }

    /// The rows of a matrix or the components of a vector. A scalar is its own only part.
    pub fn parts(&mut self, whole: &Expr) -> Result<Vec<Expr>> {
        let whole = self.stable(whole)?;
        match whole.ty.part_count() {
            Some(count) => (0..count).map(|index| self.part(&whole, index)).collect(),
            None => Ok(vec![whole]),
        }
    }

    pub fn fold(&mut self, op: BinaryOp, terms: Vec<Expr>) -> Result<Expr> {
        let mut terms = terms.into_iter();
        let first = terms.next().ok_or_else(|| self.malformed("an empty sum"))?;
        terms.try_fold(first, |sum, term| self.binary(op, &sum, &term))
    }

    /// `vector * factor`, for a scalar factor.
    fn scaled(&mut self, vector: &Expr, factor: &Expr) -> Result<Expr> {
        let factor = self.splat(factor, vector.ty)?;
        self.binary(BinaryOp::Multiply, vector, &factor)
    }

    fn dot(&mut self, a: &Expr, b: &Expr) -> Result<Expr> {
        let pairs = self.parts(a)?.into_iter().zip(self.parts(b)?);
        let terms = pairs.map(|(a, b)| self.binary(BinaryOp::Multiply, &a, &b)).collect::<Result<_>>()?;
        self.fold(BinaryOp::Add, terms)
    }

    /// An operation on whole vectors or matrices, in terms of arithmetic on their parts. `None` for any other.
    pub fn expand(&mut self, op: MathOp, args: &[Expr], ty: Type) -> Result<Option<Expr>> {
        use MathOp::*;
        if !matches!(
            op,
            Any | All
                | Dot
                | Cross
                | Length
                | Distance
                | Normalize
                | Reflect
                | Refract
                | FaceForward
                | MatrixProduct
                | Transpose
                | Determinant
        ) {
            return Ok(None);
        }
        let args = args.iter().map(|arg| self.stable(arg)).collect::<Result<Vec<_>>>()?;
        let scalar = ty.scalar().map_or(ty, Type::from);
        Ok(Some(match (op, &args[..]) {
            (Any | All, [vector]) => {
                let components = self.parts(vector)?;
                self.fold(if op == Any { BinaryOp::Or } else { BinaryOp::And }, components)?
            }
            (Dot, [a, b]) => self.dot(a, b)?,
            (Cross, [a, b]) => {
                let mut components = Vec::new();
                for (next, last) in [(1, 2), (2, 0), (0, 1)] {
                    let minor = [a, b].map(|vector| vec![vector.swizzle([next]), vector.swizzle([last])]);
                    components.push(self.determinant(&minor)?);
                }
                self.vector(&components)?
            }
            (Length, [vector]) => {
                let square = self.dot(vector, vector)?;
                self.math(Sqrt, &[square], ty)?
            }
            (Distance, [a, b]) => {
                let difference = self.binary(BinaryOp::Subtract, a, b)?;
                self.math(Length, &[difference], ty)?
            }
            (Normalize, [vector]) => {
                let length = self.math(Length, &args, scalar)?;
                let length = self.splat(&length, ty)?;
                self.binary(BinaryOp::Divide, vector, &length)?
            }
            (Reflect, [incident, normal]) => {
                let cosine = self.dot(incident, normal)?;
                let twice = self.template("$0 + $0", &[cosine], scalar)?;
                let along = self.scaled(normal, &twice)?;
                self.binary(BinaryOp::Subtract, incident, &along)?
            }
            (Refract, [incident, normal, ratio]) => self.refract(incident, normal, ratio)?,
            (FaceForward, [normal, incident, reference]) => {
                let (cosine, zero) = (self.dot(incident, reference)?, self.number(scalar, 0.0)?);
                let faces = self.binary(BinaryOp::Less, &cosine, &zero)?;
                let flipped = self.operation(&Op::Unary(UnaryOp::Negate), std::slice::from_ref(normal), ty)?;
                self.operation(&Op::Select, &[faces, normal.clone(), flipped], ty)?
            }
            (MatrixProduct, [left, right]) => self.product(left, right, ty)?,
            (Transpose | Determinant, [matrix]) => {
                let rows = self.parts(matrix)?.iter().map(|row| self.parts(row)).collect::<Result<Vec<_>>>()?;
                if op == Determinant {
                    return self.determinant(&rows).map(Some);
                }
                let column = |at: usize| self.vector(&rows.iter().map(|row| row[at].clone()).collect::<Vec<_>>());
                let columns = (0..rows[0].len()).map(column).collect::<Result<Vec<_>>>()?;
                self.operation(&Op::Construct, &columns, ty)?
            }
            _ => return Err(self.malformed(op.name())),
        }))
    }

    fn product(&mut self, left: &Expr, right: &Expr, ty: Type) -> Result<Expr> {
        if !left.ty.is_matrix() {
            let pairs = self.parts(right)?.into_iter().zip(self.parts(left)?);
            let terms = pairs.map(|(row, factor)| self.scaled(&row, &factor)).collect::<Result<_>>()?;
            return self.fold(BinaryOp::Add, terms);
        }
        let mut parts = Vec::new();
        for row in self.parts(left)? {
            parts.push(if right.ty.is_matrix() { self.product(&row, right, ty)? } else { self.dot(&row, right)? });
        }
        if ty.is_matrix() { self.operation(&Op::Construct, &parts, ty) } else { self.vector(&parts) }
    }

    /// By the cofactors of the first row.
    fn determinant(&mut self, rows: &[Vec<Expr>]) -> Result<Expr> {
        let [first, rest @ ..] = rows else { return Err(self.malformed("an empty matrix")) };
        let mut sum = first[0].clone();
        for (column, entry) in first.iter().enumerate().filter(|_| !rest.is_empty()) {
            let minor: Vec<_> = rest.iter().map(|row| [&row[..column], &row[column + 1..]].concat()).collect();
            let minor = self.determinant(&minor)?;
            let term = self.binary(BinaryOp::Multiply, entry, &minor)?;
            let sign = if column % 2 == 0 { BinaryOp::Add } else { BinaryOp::Subtract };
            sum = if column == 0 { term } else { self.binary(sign, &sum, &term)? };
        }
        Ok(sum)
    }

    fn refract(&mut self, incident: &Expr, normal: &Expr, ratio: &Expr) -> Result<Expr> {
        let (ty, scalar) = (incident.ty, ratio.ty);
        let cosine = self.dot(incident, normal)?;
        let cosine = self.immutable("cosine", &cosine)?;
        let square = self.template("$TR(1 - $0 * $0 * (1 - $1 * $1))", &[ratio.clone(), cosine.clone()], scalar)?;
        let square = self.immutable("square", &square)?;
        let root = self.math(MathOp::Sqrt, std::slice::from_ref(&square), scalar)?;
        let factor = self.template("$TR($0 * $1 + $2)", &[ratio.clone(), cosine, root], scalar)?;
        let (straight, along) = (self.scaled(incident, ratio)?, self.scaled(normal, &factor)?);
        let bent = self.binary(BinaryOp::Subtract, &straight, &along)?;
        let (least, zero) = (self.number(scalar, 0.0)?, self.number(ty, 0.0)?);
        let is_reflected = self.binary(BinaryOp::Less, &square, &least)?;
        self.operation(&Op::Select, &[is_reflected, zero, bent], ty)
    }

    /// What a language whose matrices hold our rows as columns cannot do by calling a function of the same operands.
    pub fn linear_algebra(&mut self, op: MathOp, args: &[Expr], ty: Type) -> Result<Option<Expr>> {
        match (op, args) {
            _ if has_foreign_matrix(args, ty) => self.expand(op, args, ty),
            // WGSL alone has a product of integer vectors.
            (MathOp::Dot, _) if !L::IS_WGSL && !ty.scalar().is_some_and(Scalar::is_float) => self.expand(op, args, ty),
            (MathOp::Transpose, [matrix]) => {
                Ok(Some(Expr::call("transpose", args, ty).with_form(Form::Transposed(Box::new(matrix.clone())))))
            }
            (MathOp::MatrixProduct, [left, right]) => match (&left.form, &right.form) {
                // One transposition replaces two. Mesa also fails on a product of two that are not square.
                (Form::Transposed(left), Form::Transposed(right)) => {
                    let product = Expr::infix(left, "*", right, Precedence::Multiplicative, transposed(ty));
                    self.linear_algebra(MathOp::Transpose, &[product], ty)
                }
                _ => Ok(Some(Expr::infix(right, "*", left, Precedence::Multiplicative, ty))),
            },
            _ => Ok(None),
        }
    }

    /// The fraction or the exponent of a value. `template` gives the first, and sets the second in its operand 1.
    pub fn frexp(&mut self, op: MathOp, value: &Expr, template: &str) -> Result<Expr> {
        let exponent = self.variable("exponent", value.ty.with_scalar(Scalar::I32), None)?;
        let operands = [value.clone(), exponent.clone()];
        if op == MathOp::FrexpFraction {
            return self.template(template, &operands, value.ty);
        }
        self.effect(Expr::call("frexp", &operands, value.ty));
        Ok(exponent)
    }

    /// The lane that a rotation by `distance` reads, within the wave or within a `cluster` of lanes.
    pub fn rotated_lane(&mut self, distance: &Expr, cluster: Option<&Expr>) -> Result<Expr> {
        let mut ask = |op| self.operation(&Op::Intrinsic(Intrinsic::Wave(op)), &[], Type::uint());
        match cluster {
            Some(cluster) => {
                let operands = [ask(WaveOp::LaneIndex)?, distance.clone(), cluster.clone()];
                self.template("$0 / $2 * $2 + ($0 + $1) % $2", &operands, Type::uint())
            }
            None => {
                let operands = [ask(WaveOp::LaneIndex)?, distance.clone(), ask(WaveOp::LaneCount)?];
                self.template("($0 + $1) % $2", &operands, Type::uint())
            }
        }
    }

    /// An operation on matrices in a language whose own matrices can only be added, subtracted and scaled.
    pub fn matrix_operation(&mut self, op: &Op, args: &[Expr], ty: Type) -> Result<Option<Expr>> {
        let factor = |arg: &Expr| if let Form::Splat(scalar) = &arg.form { Some((**scalar).clone()) } else { None };
        match (op, args) {
            (Op::Binary(BinaryOp::Add | BinaryOp::Subtract), _) if is_native_matrix(ty) => Ok(None),
            (Op::Binary(BinaryOp::Multiply), [a, b]) if is_native_matrix(ty) && factor(a).or(factor(b)).is_some() => {
                let operands =
                    factor(b).map_or_else(|| [factor(a).unwrap_or(a.clone()), b.clone()], |b| [a.clone(), b]);
                Ok(Some(Expr::infix(&operands[0], "*", &operands[1], Precedence::Multiplicative, ty)))
            }
            _ => self.by_parts(op, args, ty).map(Some),
        }
    }
}
