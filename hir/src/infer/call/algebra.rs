//! Algebraic operators: `*` as the product of matrices, `==` on whole values, and the operands that the rest refuse.
//!
//! What passes here is left to the element-wise operators, or becomes a call of `mul` or `all`.

use diagnostics::codes;
use dialect::cost;

use crate::def::{BinaryOp, Origin, UnaryOp};
use crate::infer::convert::coerce::Operand;
use crate::infer::{InferenceContext, Typed};
use crate::library::KnownFunction;
use crate::ty::{Scalar, Ty, TyKind};
use crate::typed::{ExprKind, Literal, LocalId};

/// How many scalars, vectors and matrices one `==` may be spelled out to.
const MAX_COMPARED: usize = 4096;

impl InferenceContext<'_> {
    /// `None` in another dialect, and for types such as cooperative matrices, whose operators the library declares.
    pub(super) fn algebraic_binary(&mut self, op: BinaryOp, lhs: Typed, rhs: &Operand, at: Origin) -> Option<Typed> {
        let (db, &Operand::Value(rhs)) = (self.db, rhs) else { return None };
        let (left, right) = (self.body.type_of(lhs), self.body.type_of(rhs));
        if !self.rules().operators.are_algebraic {
            let is_preferred = self.rules().operators.prefer_algebra && fits_algebra(op, left, right);
            return is_preferred.then(|| self.algebraic_call(op, lhs, rhs, at));
        }
        if left.pointee(db).or(right.pointee(db)).is_some() && matches!(op, BinaryOp::Add | BinaryOp::Sub) {
            let reference = if left.pointee(db).is_some() { left } else { right };
            let ty = if left == right { Ty::scalar(Scalar::Int64) } else { reference };
            return Some(self.body.add(
                ExprKind::Unsupported("arithmetic on a buffer reference cannot be compiled"),
                ty,
                at,
            ));
        }
        if left.is_library_struct(db) || right.is_library_struct(db) {
            return None;
        }

        self.record.expected(self.body.origin_of(rhs), left);
        Some(self.operation(op, lhs, rhs, at).unwrap_or_else(|| {
            let (symbol, left, right) = (op.symbol(), self.show(left), self.show(right));
            self.fail(codes::INVALID_OPERANDS, at, format!("`{symbol}` is not defined for `{left}` and `{right}`"))
        }))
    }

    /// For operands that [`fits_algebra`] admits, whose components may be generic.
    fn algebraic_call(&mut self, op: BinaryOp, lhs: Typed, rhs: Typed, at: Origin) -> Typed {
        if op == BinaryOp::Mul {
            return self.call_known(KnownFunction::Mul, &[rhs, lhs], at);
        }
        let each = self.built_in_binary(BinaryOp::Eq, lhs, rhs, at).unwrap_or_else(|| {
            let (left, right) = (self.show(self.body.type_of(lhs)), self.show(self.body.type_of(rhs)));
            self.fail(codes::INVALID_OPERANDS, at, format!("`{left}` cannot be compared with `{right}`"))
        });
        let equal = self.call_known(KnownFunction::All, &[each], at);
        let unequal = ExprKind::Unary { op: UnaryOp::Not, operand: equal };
        if op == BinaryOp::Eq { equal } else { self.body.add(unequal, Ty::bool(), at) }
    }

    fn operation(&mut self, op: BinaryOp, lhs: Typed, rhs: Typed, at: Origin) -> Option<Typed> {
        use BinaryOp::*;
        let (left, right) = (self.body.type_of(lhs), self.body.type_of(rhs));
        let Some((a, b)) = left.element().as_scalar().zip(right.element().as_scalar()) else {
            return (matches!(op, Eq | Ne) && left == right && !left.is_void())
                .then(|| self.equality(op, lhs, rhs, at))?;
        };
        let are_scalars = !left.is_vector_or_matrix() && !right.is_vector_or_matrix();
        let is_defined = match op {
            And | Or => are_scalars && [a, b] == [Scalar::Bool; 2],
            Eq | Ne => left.with_element(right.element()) == right,
            _ if [a, b].contains(&Scalar::Bool) => false,
            Lt | Le | Gt | Ge => are_scalars,
            Shl | Shr => a.is_integer() && b.is_integer() && (left.is_vector_or_matrix() || are_scalars),
            Rem | BitAnd | BitOr | BitXor => a.is_integer() && b.is_integer(),
            Add | Sub | Mul | Div => true,
        };
        if !is_defined {
            return None;
        }
        if matches!(op, Shl | Shr) {
            return self.built_in_binary(op, lhs, rhs, at);
        }

        let scalar_cost = self.rules().conversions.scalar_cost;
        let holds_both = |&to: &Scalar| [a, b].into_iter().all(|from| scalar_cost(from, to) != cost::EXPLICIT);
        let common = Ty::scalar([a.common(b), Scalar::Float, Scalar::Double].into_iter().find(holds_both)?);
        let (lhs, rhs) =
            (self.coerce_value(lhs, left.with_element(common)), self.coerce_value(rhs, right.with_element(common)));
        match (op, left.kind(), right.kind()) {
            (Eq | Ne, ..) if !are_scalars => self.equality(op, lhs, rhs, at),
            (
                Mul,
                TyKind::Matrix { rows: width, .. } | TyKind::Vector { count: width, .. },
                TyKind::Matrix { columns: height, .. },
            )
            | (Mul, TyKind::Matrix { rows: width, .. }, TyKind::Vector { count: height, .. }) => {
                // The compiler's rows are this dialect's columns, and a product of transposes swaps its factors.
                (width == height).then(|| self.call_known(KnownFunction::Mul, &[rhs, lhs], at))
            }
            _ => self.built_in_binary(op, lhs, rhs, at),
        }
    }

    /// `==` or `!=` on two values of one composite type. `None` if that holds something opaque.
    fn equality(&mut self, op: BinaryOp, lhs: Typed, rhs: Typed, at: Origin) -> Option<Typed> {
        let ty = self.body.type_of(lhs);
        let equal = if ty.is_vector_or_matrix() {
            self.equal_numbers(lhs, rhs, at)
        } else {
            let locals = [(); 2].map(|()| self.body.temporary(ty, at));
            let mut tests = Vec::new();
            let is_complete = self.compare_parts(locals, ty, &mut Vec::new(), &mut tests, at)?;
            let body = match is_complete {
                true => self.conjunction(&tests, at),
                false => self.body.add(ExprKind::Unsupported("these values are too large to compare"), Ty::bool(), at),
            };
            let body = self.body.add(ExprKind::Let { local: locals[1], value: rhs, body }, Ty::bool(), at);
            self.body.add(ExprKind::Let { local: locals[0], value: lhs, body }, Ty::bool(), at)
        };
        Some(match op {
            BinaryOp::Eq => equal,
            _ => self.body.add(ExprKind::Unary { op: UnaryOp::Not, operand: equal }, Ty::bool(), at),
        })
    }

    fn equal_numbers(&mut self, lhs: Typed, rhs: Typed, at: Origin) -> Typed {
        let ty = self.body.type_of(lhs).with_element(Ty::bool());
        let each = self.body.add(ExprKind::Binary { op: BinaryOp::Eq, lhs, rhs }, ty, at);
        if ty.is_vector_or_matrix() { self.call_known(KnownFunction::All, &[each], at) } else { each }
    }

    /// Adds a test for each number under `path` in the two locals. Returns whether it could add them all.
    fn compare_parts(
        &mut self,
        locals: [LocalId; 2],
        ty: Ty,
        path: &mut Vec<(u32, Ty)>,
        tests: &mut Vec<Typed>,
        at: Origin,
    ) -> Option<bool> {
        if ty.element().as_scalar().is_some() {
            let [lhs, rhs] = locals.map(|local| self.part_at(local, path, at));
            tests.push(self.equal_numbers(lhs, rhs, at));
            return Some(tests.len() < MAX_COMPARED);
        }
        let parts: Vec<Ty> = match ty.kind() {
            _ if path.len() > MAX_COMPARED.isqrt() => return Some(false),
            TyKind::Array { element, count } => match count?.as_int().and_then(|count| usize::try_from(count).ok()) {
                Some(count) if count < MAX_COMPARED => vec![element; count],
                _ => return Some(false),
            },
            TyKind::Struct(_) if !ty.is_library_struct(self.db) => {
                self.env.fields(self.db, ty).iter().map(|field| field.ty).collect()
            }
            _ => return ty.is_error().then_some(false),
        };
        for (index, part) in (0..).zip(parts) {
            path.push((index, part));
            let is_complete = self.compare_parts(locals, part, path, tests, at);
            path.pop();
            if !is_complete? {
                return Some(false);
            }
        }
        Some(true)
    }

    /// The field, element or column of `local` that a path of indices and their types leads to.
    pub(crate) fn part_at(&mut self, local: LocalId, path: &[(u32, Ty)], at: Origin) -> Typed {
        let whole = self.body.read_local(local, at);
        path.iter().fold(whole, |base, &(index, ty)| {
            let kind = if let TyKind::Struct(_) = self.body.type_of(base).kind() {
                ExprKind::Field { base, index }
            } else {
                let index = self.body.add(ExprKind::Literal(Literal::Int(index.into())), Ty::int(), at);
                ExprKind::Element { base, index }
            };
            self.body.add(kind, ty, at)
        })
    }

    /// A balanced tree, so that its height stays small.
    fn conjunction(&mut self, tests: &[Typed], at: Origin) -> Typed {
        let kind = match tests {
            [] => ExprKind::Literal(Literal::Bool(true)),
            [only] => return *only,
            _ => {
                let (first, second) = tests.split_at(tests.len() / 2);
                ExprKind::Binary {
                    op: BinaryOp::And,
                    lhs: self.conjunction(first, at),
                    rhs: self.conjunction(second, at),
                }
            }
        };
        self.body.add(kind, Ty::bool(), at)
    }

    /// The stand-in for a unary operation that only other dialects have, after reporting it.
    pub(super) fn refuse_unary(&mut self, op: UnaryOp, operand: Typed, at: Origin) -> Option<Typed> {
        let ty = self.body.type_of(operand);
        let element = ty.element().as_scalar();
        let is_defined = match op {
            _ if !self.rules().operators.are_algebraic || ty.is_library_struct(self.db) => true,
            UnaryOp::Not => ty == Ty::bool(),
            UnaryOp::Complement => element.is_some_and(Scalar::is_integer),
            _ => element.is_some_and(|element| element != Scalar::Bool),
        };
        (!is_defined).then(|| {
            let what = if op == UnaryOp::Not { "a logical operator".to_owned() } else { format!("`{}`", op.symbol()) };
            self.fail(codes::INVALID_OPERANDS, at, format!("{what} is not defined for `{}`", self.show(ty)))
        })
    }
}

/// Whether this is a product with a matrix, or a comparison of two vectors.
fn fits_algebra(op: BinaryOp, left: Ty, right: Ty) -> bool {
    let are_vectors = [left, right].iter().all(|ty| matches!(ty.kind(), TyKind::Vector { .. }));
    match op {
        BinaryOp::Mul => left.is_vector_or_matrix() && right.is_vector_or_matrix() && !are_vectors,
        BinaryOp::Eq | BinaryOp::Ne => are_vectors,
        _ => false,
    }
}
