//! Compile-time integer arithmetic, on known and on symbolic values.
//!
//! Sums and products of unknowns are kept as polynomials in one normal form, so that `N + 1` and `1 + N` are one type.

use super::{Args, Operation, PackQuery, Scalar, Ty, TyKind};
use crate::def::{BinaryOp, UnaryOp};

/// Past this many terms a product is left as written.
const MAX_TERMS: usize = 64;

impl Ty {
    pub fn operation(operation: Operation, operands: &[Ty]) -> Self {
        if let Some(&error) = operands.iter().find(|operand| operand.is_error()) {
            return error;
        }
        let known = |index: usize| operands.get(index).and_then(|operand| operand.as_int());
        let folded = match (operation, known(0), known(1)) {
            (Operation::Unary(op, scalar), Some(value), _) => fold_unary(op, scalar, value).map(Self::int_value),
            (Operation::Binary(op, scalar), Some(lhs), Some(rhs)) => {
                Some(fold_binary(op, scalar, lhs, rhs).map_or_else(Self::error, Self::int_value))
            }
            (Operation::Binary(BinaryOp::Add | BinaryOp::Sub | BinaryOp::Mul, scalar), ..) => {
                Polynomial::of_operation(operation, operands).map(|sum| sum.into_ty(scalar))
            }
            (Operation::Convert(scalar), Some(value), _) => Some(Self::int_value(scalar.wrap(value))),
            (Operation::Select, Some(condition), _) => operands.get(if condition != 0 { 1 } else { 2 }).copied(),
            (Operation::CountOf, ..) => operands.first().and_then(|pack| count_of(*pack)),
            (Operation::Pack(query), ..) => operands.first().and_then(|&pack| query_pack(query, pack)),
            (Operation::Shape(operation), ..) => operation.fold(operands),
            (Operation::PackBranch, ..) => match *operands {
                [pack, if_empty, _] if pack.pack_items().is_empty() => Some(if_empty),
                [pack, _, otherwise] if pack.pack_items().iter().any(|item| !item.is_pack()) => Some(otherwise),
                _ => None,
            },
            (Operation::Repeat, ..) => match *operands {
                [pattern, step] if step.captured_packs().is_empty() => Some(pattern),
                _ => None,
            },
            _ => None,
        };
        folded.unwrap_or_else(|| Self::new(TyKind::Operation(operation, Args::new(operands))))
    }
}

fn query_pack(query: PackQuery, pack: Ty) -> Option<Ty> {
    let items = pack.pack_items().as_slice();
    let split =
        if matches!(query, PackQuery::First | PackQuery::TrimFirst) { items.split_first() } else { items.split_last() };
    match split {
        None => query.trims().then_some(pack),
        Some((end, _)) if end.is_pack() => {
            Some(end.each()).filter(|each| !query.trims() && each.captured_packs().is_empty())
        }
        Some((&end, rest)) => Some(if query.trims() { Ty::pack(rest) } else { end }),
    }
}

fn count_of(pack: Ty) -> Option<Ty> {
    let count = |pack: Ty| Ty::operation(Operation::CountOf, &[pack]);
    match pack.kind() {
        TyKind::Pack(items) => Some(items.iter().fold(Ty::int_value(0), |sum, &item| {
            let length = if item.is_pack() { count(item) } else { Ty::int_value(1) };
            Ty::operation(Operation::Binary(BinaryOp::Add, Scalar::Int), &[sum, length])
        })),
        TyKind::Expand(_) => Some(pack.underlying_pack()).filter(|&inner| inner != pack).map(count),
        TyKind::Array { count, .. } => count,
        TyKind::Vector { count, .. } => Some(count),
        _ => None,
    }
}

pub(crate) fn fold_unary(op: UnaryOp, scalar: Scalar, value: i128) -> Option<i128> {
    Some(scalar.wrap(match op {
        UnaryOp::Plus => value,
        UnaryOp::Negate => value.wrapping_neg(),
        UnaryOp::Not => i128::from(value == 0),
        UnaryOp::Complement if scalar == Scalar::Bool => i128::from(value == 0),
        UnaryOp::Complement => !value,
        _ => return None,
    }))
}

/// `None` for a division by zero.
pub(crate) fn fold_binary(op: BinaryOp, scalar: Scalar, lhs: i128, rhs: i128) -> Option<i128> {
    let shift = rhs.rem_euclid(i128::from(scalar.bits())) as u32;
    let value = match op {
        BinaryOp::Add => lhs.wrapping_add(rhs),
        BinaryOp::Sub => lhs.wrapping_sub(rhs),
        BinaryOp::Mul => lhs.wrapping_mul(rhs),
        BinaryOp::Div => lhs.checked_div(rhs)?,
        BinaryOp::Rem => lhs.checked_rem(rhs)?,
        BinaryOp::Shl => lhs.wrapping_shl(shift),
        BinaryOp::Shr => lhs.wrapping_shr(shift),
        BinaryOp::BitAnd => lhs & rhs,
        BinaryOp::BitOr => lhs | rhs,
        BinaryOp::BitXor => lhs ^ rhs,
        BinaryOp::And => (lhs != 0 && rhs != 0).into(),
        BinaryOp::Or => (lhs != 0 || rhs != 0).into(),
        BinaryOp::Eq => (lhs == rhs).into(),
        BinaryOp::Ne => (lhs != rhs).into(),
        BinaryOp::Lt => (lhs < rhs).into(),
        BinaryOp::Le => (lhs <= rhs).into(),
        BinaryOp::Gt => (lhs > rhs).into(),
        BinaryOp::Ge => (lhs >= rhs).into(),
    };
    Some(scalar.wrap(value))
}

/// Products of unknowns, each with its coefficient.
struct Polynomial(Vec<(Vec<Ty>, i128)>);

impl Polynomial {
    fn of(value: Ty) -> Self {
        let nested = match value.kind() {
            TyKind::Int(constant) => Some(Self(vec![(Vec::new(), constant)])),
            TyKind::Operation(operation, operands) => Self::of_operation(operation, &operands),
            _ => None,
        };
        nested.unwrap_or_else(|| Self(vec![(vec![value], 1)]))
    }

    fn of_operation(operation: Operation, operands: &[Ty]) -> Option<Self> {
        let (Operation::Binary(op @ (BinaryOp::Add | BinaryOp::Sub | BinaryOp::Mul), _), &[lhs, rhs]) =
            (operation, operands)
        else {
            return None;
        };
        let (Self(mut lhs), Self(rhs)) = (Self::of(lhs), Self::of(rhs));
        match op {
            BinaryOp::Add => lhs.extend(rhs),
            BinaryOp::Sub => lhs.extend(rhs.into_iter().map(|(factors, times)| (factors, times.wrapping_neg()))),
            _ => {
                let pairs = lhs.iter().flat_map(|left| rhs.iter().map(move |right| (left, right)));
                lhs = pairs.map(|(a, b)| ([&a.0[..], &b.0[..]].concat(), a.1.wrapping_mul(b.1))).collect();
            }
        }
        (lhs.len() <= MAX_TERMS && lhs.iter().all(|(factors, _)| factors.len() <= MAX_TERMS)).then_some(Self(lhs))
    }

    fn into_ty(mut self, scalar: Scalar) -> Ty {
        // Parameters go in the order of their declaration, so that the normal form reads the same in every run.
        let order = |factor: &Ty| {
            let index = if let TyKind::Param(param) = factor.kind() { param.index } else { u16::MAX };
            (index, std::ptr::from_ref(factor.0).addr())
        };
        self.0.iter_mut().for_each(|(factors, _)| factors.sort_by_key(order));
        self.0.sort_by_key(|(factors, _)| (factors.is_empty(), factors.iter().map(order).collect::<Vec<_>>()));
        self.0.dedup_by(|next, kept| {
            let is_alike = next.0 == kept.0;
            if is_alike {
                kept.1 = kept.1.wrapping_add(next.1);
            }
            is_alike
        });
        let join = |op| move |a, b| Ty::new(TyKind::Operation(Operation::Binary(op, scalar), Args::new(&[a, b])));
        let terms = self.0.into_iter().filter(|(_, times)| *times != 0).filter_map(|(factors, times)| {
            let coefficient = (times != 1 || factors.is_empty()).then(|| Ty::int_value(times));
            coefficient.into_iter().chain(factors).reduce(join(BinaryOp::Mul))
        });
        terms.reduce(join(BinaryOp::Add)).unwrap_or_else(|| Ty::int_value(0))
    }
}
