//! Operators. Those on numbers, enums and pointers are built in, and the rest are calls of `operator+` and its like.

use diagnostics::codes;
use dialect::cost;

use crate::Name;
use crate::constant::Value;
use crate::def::{BinaryOp, ExprId, FloatBits, Modifiers, Origin, UnaryOp};
use crate::infer::convert::NumericClass;
use crate::infer::convert::coerce::Operand;
use crate::infer::name::LookupResult;
use crate::infer::overload::OverloadSet;
use crate::infer::{InferenceContext, Typed};
use crate::ty::{Scalar, Ty, TyKind};
use crate::typed::{Conversion, ExprKind, Literal};

impl InferenceContext<'_> {
    pub(crate) fn binary(&mut self, expr: Option<ExprId>, op: BinaryOp, lhs: Typed, rhs: Operand, at: Origin) -> Typed {
        if self.body.type_of(lhs).has_error() || self.has_error(&rhs) {
            self.record.expected(self.operand_origin(&rhs), self.body.type_of(lhs));
            return self.body.unknown(at);
        }
        if let Some(value) = self.algebraic_binary(op, lhs, &rhs, at) {
            return value;
        }
        let (lhs, rhs) = (
            self.group_contents(lhs),
            if let Operand::Value(rhs) = rhs { Operand::Value(self.group_contents(rhs)) } else { rhs },
        );
        let types = self.operand_type(&rhs).map(|right| (self.body.type_of(lhs), right));
        let is_enum = |ty: Ty| matches!(ty.kind(), TyKind::Enum(_));
        let overloads = |ctx: &mut Self| ctx.operator_overloads(expr, op.symbol(), at);
        let args = [Operand::Value(lhs), rhs];
        // An overload of the user's goes before what is built in for enums, and after what is for numbers.
        if types.is_some_and(|(left, right)| is_enum(left) || is_enum(right))
            && let Some(call) = self.call_user_operator(overloads, &args, at)
        {
            return call;
        }
        if let Operand::Value(rhs) = args[1]
            && let Some(value) = self.built_in_binary(op, lhs, rhs, at)
        {
            return value;
        }
        if let Some(call) = self.call_member_operator(expr, op.symbol(), lhs, &args[1..], at) {
            return call;
        }
        let overloads = overloads(self);
        if self.resolver().resolve(&overloads, &args).is_err()
            && let Some(value) = self.binary_after_conversion(op, &args, at)
        {
            return value;
        }
        self.call_overloaded(overloads, args.to_vec(), None, at)
    }

    /// With one operand converted to the type of the other, for which the operator is built in.
    fn binary_after_conversion(&mut self, op: BinaryOp, args: &[Operand; 2], at: Origin) -> Option<Typed> {
        let types: Vec<_> = args.iter().filter_map(|arg| self.operand_type(arg)).collect();
        let ty = types.into_iter().find(|ty| ty.element().as_scalar().is_some())?;
        self.speculate(|ctx| {
            let [lhs, rhs] = args.clone().map(|arg| ctx.coerce(arg, ty));
            ctx.built_in_binary(op, lhs, rhs, at)
        })?
    }

    pub(crate) fn group_contents(&mut self, value: Typed) -> Typed {
        match self.body.type_of(value).group_contents(self.db) {
            Some(contents) => self.body.wrap(value, ExprKind::Deref(value), contents),
            None => value,
        }
    }

    fn operator_overloads(&mut self, expr: Option<ExprId>, symbol: &str, at: Origin) -> OverloadSet {
        let name = Name::operator(symbol);
        OverloadSet::new(name, self.operator_candidates(name), expr, expr.map_or(at, |expr| self.focus(expr)))
    }

    /// Calls an operator that is a method of its first operand.
    fn call_member_operator(
        &mut self,
        expr: Option<ExprId>,
        symbol: &str,
        first: Typed,
        rest: &[Operand],
        at: Origin,
    ) -> Option<Typed> {
        let (name, mut found) = (Name::operator(symbol), LookupResult::default());
        if self.rules().members.has_operator_methods {
            self.offer_members(&mut found, first, name);
        }
        (!found.is_empty())
            .then(|| self.call_overloaded(OverloadSet::new(name, found.candidates, expr, at), rest.to_vec(), None, at))
    }

    fn call_user_operator(
        &mut self,
        overloads: impl FnOnce(&mut Self) -> OverloadSet,
        args: &[Operand],
        at: Origin,
    ) -> Option<Typed> {
        let mut overloads = overloads(self);
        overloads.candidates.retain(|candidate| !candidate.decl.def.is_library(self.db));
        let (viable, _) = self
            .resolver()
            .resolve(&overloads, args)
            .ok()
            .filter(|(viable, _)| viable.cost.total() < cost::NEAR_MATCH_LIMIT)?;
        self.record.declaration(overloads.named_by, viable.decl);
        Some(self.complete_call(&overloads, viable, args.to_vec(), at))
    }

    pub(super) fn built_in_binary(&mut self, op: BinaryOp, lhs: Typed, rhs: Typed, at: Origin) -> Option<Typed> {
        use BinaryOp::*;
        if let Some(value) = self.fold_untyped_binary(op, lhs, rhs, at) {
            return Some(value);
        }
        let (lhs, rhs) = self.adapted_operands(op, lhs, rhs);
        let (left, right) = (self.body.type_of(lhs), self.body.type_of(rhs));
        self.record.expected(self.body.origin_of(rhs), left);
        if matches!(left.kind(), TyKind::Enum(_))
            && left == right
            && (op.is_comparison()
                || matches!(op, BitAnd | BitOr | BitXor)
                || matches!(op, Add | Sub | Mul) && self.rules().operators.enum_arithmetic_keeps_type)
        {
            return Some(self.body.add(
                ExprKind::Binary { op, lhs, rhs },
                if op.is_comparison() { Ty::bool() } else { left },
                at,
            ));
        }
        if let Some(value) = self.pointer_or_optional_operation(op, lhs, rhs, at) {
            return Some(value);
        }
        let (left, right) = (self.as_number(left), self.as_number(right));
        let converter = self.converter();
        let is_truth = |ty: Ty| matches!(op, And | Or) && ty.pointee(self.db).is_some();
        let class =
            |ty: Ty| if is_truth(ty) { Some(NumericClass::Bool) } else { converter.numeric_class(ty.element()) };
        let classes = [class(left)?, class(right)?];
        // Vectors of a generic element are `IComparable`, whose one `bool` goes before a result for each element.
        let is_compared_whole = left == right
            && left.is_vector_or_matrix()
            && left.element().is_abstract()
            && matches!(classes[0], NumericClass::Float | NumericClass::Integer);
        if matches!(op, Eq | Ne) && is_compared_whole && !self.module.is_library(self.db) {
            return None;
        }
        let shape = common_shape(left, right).or_else(|| self.truncated_shape(left, right))?;
        let (a, b) = (left.element(), right.element());
        let is_bitwise = matches!(op, BitAnd | BitOr | BitXor | Shl | Shr);
        if is_bitwise && classes.contains(&NumericClass::Float) {
            let culprit = self.show(if classes[0] == NumericClass::Float { left } else { right });
            return Some(self.fail(
                codes::NON_INTEGER_OPERAND,
                at,
                format!("`{}` needs integer operands, not `{culprit}`", op.symbol()),
            ));
        }
        let without_bool = |ty: Ty| if ty == Ty::bool() { Ty::int() } else { ty };
        let common = match (a.as_scalar(), b.as_scalar()) {
            _ if matches!(op, And | Or) => Ty::bool(),
            _ if matches!(op, Shl | Shr) => without_bool(a),
            (Some(a), Some(b)) => Ty::scalar(a.common(b)),
            _ if a == b => a,
            (None, Some(_)) if classes == [NumericClass::Float; 2] && left.is_vector_or_matrix() => b,
            (Some(_), None) if classes == [NumericClass::Float; 2] && right.is_vector_or_matrix() => a,
            _ => return None,
        };
        let common = if matches!(op, Add | Sub | Mul | Div | Rem) { without_bool(common) } else { common };
        let second = if matches!(op, Shl | Shr) { without_bool(b) } else { common };
        let (lhs, rhs) = (
            self.numeric_operand(lhs, shape.with_element(common)),
            self.numeric_operand(rhs, shape.with_element(second)),
        );
        let rhs = if matches!(op, Shl | Shr) { self.masked_count(rhs, common) } else { rhs };
        if matches!(op, Div | Rem)
            && common.as_scalar().is_some_and(Scalar::is_integer)
            && self.is_constant_division_by_zero(lhs, rhs)
        {
            return Some(self.fail(codes::CONSTANT_DIVISION_BY_ZERO, at, "this constant divides by zero"));
        }
        let ty = shape.with_element(if op.is_comparison() { Ty::bool() } else { common });
        if matches!(op, And | Or) && !ty.is_vector_or_matrix() && self.short_circuits() {
            let decided = self.body.add(ExprKind::Literal(Literal::Bool(op == Or)), ty, at);
            let (then, otherwise) = if op == And { (rhs, decided) } else { (decided, rhs) };
            return Some(self.body.add(ExprKind::Conditional { condition: lhs, then, otherwise }, ty, at));
        }
        Some(self.body.add(ExprKind::Binary { op, lhs, rhs }, ty, at))
    }

    fn adapted_operands(&mut self, op: BinaryOp, lhs: Typed, rhs: Typed) -> (Typed, Typed) {
        let bits = |value| self.body.type_of(value).element().as_scalar().map(Scalar::bits);
        match op {
            BinaryOp::And | BinaryOp::Or => (lhs, rhs),
            // A narrow count must not cut off what is shifted.
            BinaryOp::Shl | BinaryOp::Shr if bits(rhs) < bits(lhs) => (lhs, rhs),
            BinaryOp::Shl | BinaryOp::Shr => (self.adapted(lhs, rhs), rhs),
            _ => (self.adapted(lhs, rhs), self.adapted(rhs, lhs)),
        }
    }

    /// The smaller of two shapes, where the dialect lets the other be cut down to it.
    fn truncated_shape(&self, left: Ty, right: Ty) -> Option<Ty> {
        let shapes = [left, right].map(|ty| ty.with_element(Ty::int()));
        self.rules().conversions.truncates.then(|| self.converter().common_type(shapes[0], shapes[1]))?
    }

    /// The count of a shift, without the bits that would shift a `shifted` by its whole width or more.
    fn masked_count(&mut self, count: Typed, shifted: Ty) -> Typed {
        let is_masked = self.rules().operators.masks_shift_counts && self.frames.current().is_some();
        let Some(bits) = shifted.as_scalar().filter(|_| is_masked).map(|it| i128::from(it.bits())) else {
            return count;
        };
        let is_in_range = |part: &Value| matches!(*part, Value::Int(known) if (0..bits).contains(&known));
        if self.evaluate(count).is_some_and(|known| known.parts().iter().all(is_in_range)) {
            return count;
        }
        let ty = self.body.type_of(count);
        let mask = self.body.wrap(count, ExprKind::Literal(Literal::Int(bits - 1)), ty.element());
        let mask = self.numeric_operand(mask, ty);
        self.body.wrap(count, ExprKind::Binary { op: BinaryOp::BitAnd, lhs: count, rhs: mask }, ty)
    }

    /// Only where a constant is needed: in a body the division may never run.
    fn is_constant_division_by_zero(&self, lhs: Typed, rhs: Typed) -> bool {
        self.frames.current().is_none()
            && self.body.integer_literal(rhs) == Some(0)
            && matches!(self.evaluate(lhs), Some(Value::Int(_)))
    }

    /// An enum takes part in arithmetic as its underlying type.
    pub(crate) fn as_number(&self, ty: Ty) -> Ty {
        if let TyKind::Enum(decl) = ty.kind() { decl.def.underlying_type(self.db) } else { ty }
    }

    fn numeric_operand(&mut self, value: Typed, ty: Ty) -> Typed {
        let from = self.body.type_of(value);
        let converter = self.converter();
        match converter.implicit(from, ty, None).is_none().then(|| converter.explicit(from, ty, None)).flatten() {
            Some(sequence) => self.apply(value, &sequence),
            None => self.coerce_value(value, ty),
        }
    }

    fn pointer_or_optional_operation(&mut self, op: BinaryOp, lhs: Typed, rhs: Typed, at: Origin) -> Option<Typed> {
        let (db, left, right) = (self.db, self.body.type_of(lhs), self.body.type_of(rhs));
        let is_pointer = |ty: Ty| ty.pointee(db).is_some();
        if matches!(op, BinaryOp::Eq | BinaryOp::Ne) && (left.kind() == TyKind::None || right.kind() == TyKind::None) {
            let optional = [lhs, rhs].into_iter().find(|&side| self.body.type_of(side).optional_value(db).is_some())?;
            let operand = self.body.add(ExprKind::HasValue(optional), Ty::bool(), at);
            return Some(if op == BinaryOp::Ne {
                operand
            } else {
                self.body.add(ExprKind::Unary { op: UnaryOp::Not, operand }, Ty::bool(), at)
            });
        }
        if op.is_comparison() && (is_pointer(left) || is_pointer(right)) {
            let ty = self.converter().common_type(left, right).filter(|&ty| is_pointer(ty))?;
            let (lhs, rhs) = (self.coerce_value(lhs, ty), self.coerce_value(rhs, ty));
            return Some(self.body.add(ExprKind::Binary { op, lhs, rhs }, Ty::bool(), at));
        }
        let is_offset = |ty| self.converter().numeric_class(ty) == Some(NumericClass::Integer);
        let moves = matches!(op, BinaryOp::Add | BinaryOp::Sub) && is_pointer(left) && is_offset(right);
        moves.then(|| self.body.add(ExprKind::Binary { op, lhs, rhs }, left, at))
    }

    pub(crate) fn unary(&mut self, expr: ExprId, op: UnaryOp, operand: ExprId) -> Typed {
        let operand = self.value(operand);
        self.unary_on(Some(expr), op, operand, self.at(expr))
    }

    pub(crate) fn unary_on(&mut self, expr: Option<ExprId>, op: UnaryOp, operand: Typed, at: Origin) -> Typed {
        use UnaryOp::*;
        if self.body.type_of(operand).has_error() {
            return self.body.unknown(at);
        }
        if let Some(refusal) = self.refuse_unary(op, operand, at) {
            return refusal;
        }
        let built_in = match op {
            AddressOf => Some(self.address_of(operand, false, at)),
            Deref => self.dereferenced(operand),
            PreIncrement | PreDecrement | PostIncrement | PostDecrement => self.step(op, operand, at),
            Plus | Negate | Not | Complement => {
                let operand = self.group_contents(operand);
                self.built_in_unary(op, operand, at)
            }
        };
        built_in.unwrap_or_else(|| {
            if let Some(call) = self.call_member_operator(expr, op.symbol(), operand, &[], at) {
                return call;
            }
            let mut overloads = self.operator_overloads(expr, op.symbol(), at);
            let unwanted =
                if matches!(op, PostIncrement | PostDecrement) { Modifiers::PREFIX } else { Modifiers::POSTFIX };
            overloads.candidates.retain(|candidate| !candidate.decl.def.modifiers(self.db).contains(unwanted));
            let args = vec![Operand::Value(operand)];
            if op == Deref && self.resolver().resolve(&overloads, &args).is_err() {
                return self.dereference(operand, at);
            }
            self.call_overloaded(overloads, args, None, at)
        })
    }

    fn built_in_unary(&mut self, op: UnaryOp, operand: Typed, at: Origin) -> Option<Typed> {
        if let Some(value) = self.fold_untyped_unary(op, operand, at) {
            return Some(value);
        }
        let ty = self.body.type_of(operand);
        if op == UnaryOp::Complement && matches!(ty.kind(), TyKind::Enum(_)) {
            return Some(self.body.add(ExprKind::Unary { op, operand }, ty, at));
        }
        let is_tested_pointer = op == UnaryOp::Not && ty.pointee(self.db).is_some();
        let ty = if is_tested_pointer { Ty::bool() } else { self.as_number(ty) };
        let ty = match (op, self.converter().numeric_class(ty.element())?) {
            (UnaryOp::Not, _) => ty.with_element(Ty::bool()),
            (UnaryOp::Complement, NumericClass::Float) => {
                return Some(self.fail(
                    codes::NON_INTEGER_OPERAND,
                    at,
                    format!("`~` needs an integer operand, not `{}`", self.show(ty)),
                ));
            }
            (UnaryOp::Complement, NumericClass::Bool) if self.rules().operators.complement_promotes_bool => {
                ty.with_element(Ty::int())
            }
            (UnaryOp::Plus | UnaryOp::Negate, NumericClass::Bool) => ty.with_element(Ty::int()),
            _ => ty,
        };
        let operand = self.numeric_operand(operand, ty);
        let kind = match (op, self.body.kind_of(operand), ty.as_scalar()) {
            (UnaryOp::Plus, ..) => ExprKind::Convert { conversion: Conversion::Numeric, value: operand },
            (UnaryOp::Negate, &ExprKind::Literal(Literal::Int(value)), Some(scalar)) => {
                ExprKind::Literal(Literal::Int(scalar.wrap(-value)))
            }
            (UnaryOp::Negate, &ExprKind::Literal(Literal::Float(value)), _) => {
                ExprKind::Literal(Literal::Float(FloatBits::new(-value.get())))
            }
            _ => ExprKind::Unary { op, operand },
        };
        Some(self.body.add(kind, ty, at))
    }

    /// `++` and `--`
    fn step(&mut self, op: UnaryOp, place: Typed, at: Origin) -> Option<Typed> {
        let ty = self.body.type_of(place);
        let amount = if ty.pointee(self.db).is_some() {
            Ty::int()
        } else {
            self.converter().numeric_class(ty.element()).map(|_| ty.element())?
        };
        let one = self.body.add(ExprKind::Literal(Literal::Int(1)), Ty::int(), at);
        let one = self.part(&Operand::Value(one), amount);
        let arithmetic =
            if matches!(op, UnaryOp::PreIncrement | UnaryOp::PostIncrement) { BinaryOp::Add } else { BinaryOp::Sub };
        let yields_old = matches!(op, UnaryOp::PostIncrement | UnaryOp::PostDecrement);
        Some(self.update(None, arithmetic, place, Operand::Value(one), yields_old, at))
    }

    pub(crate) fn compound_assignment(&mut self, expr: ExprId, op: BinaryOp, place: ExprId, value: ExprId) -> Typed {
        let (place, value, at) = (self.value(place), self.operand(value), self.at(expr));
        let is_numeric = |ty: Ty| ty.element().as_scalar().is_some() || ty.has_error();
        if !(is_numeric(self.body.type_of(place)) && self.operand_type(&value).is_some_and(is_numeric)) {
            let overloads = self.operator_overloads(Some(expr), &format!("{}=", op.symbol()), at);
            let args = vec![Operand::Value(place), value.clone()];
            if self.resolver().resolve(&overloads, &args).is_ok() {
                return self.call_overloaded(overloads, args, None, at);
            }
        }
        self.update(Some(expr), op, place, value, false, at)
    }

    fn update(
        &mut self,
        expr: Option<ExprId>,
        op: BinaryOp,
        place: Typed,
        mut operand: Operand,
        yields_old: bool,
        at: Origin,
    ) -> Typed {
        let (place, ty) = (self.as_place(place), self.body.type_of(place));
        self.require_assignable(place, codes::ARGUMENT_NOT_ASSIGNABLE);
        // The operation happens in the place's type, as it would in a call of `operator+=(inout T, T)`.
        if let Operand::Value(value) = operand
            && !self.rules().operators.updates_use_common_type
            && let (Some(_), Some(_)) = (
                ty.element().as_scalar().filter(|&scalar| scalar != Scalar::Bool),
                self.body.type_of(value).element().as_scalar(),
            )
            && !matches!(op, BinaryOp::Shl | BinaryOp::Shr)
        {
            operand = Operand::Value(self.coerce_value(value, self.body.type_of(value).with_element(ty.element())));
        }
        let old = self.body.temporary(ty, self.body.origin_of(place));
        let current = self.body.read_local(old, self.body.origin_of(place));
        let value = self.binary(expr, op, current, operand, at);
        let value = if matches!(ty.kind(), TyKind::Enum(_)) {
            self.numeric_operand(value, ty)
        } else {
            self.coerce_value(value, ty)
        };
        self.body.add(ExprKind::Update { place, old, value, yields_old }, ty, at)
    }
}

/// Whichever operand has the shape that both can take: a scalar or a vector of one spreads over the other.
fn common_shape(left: Ty, right: Ty) -> Option<Ty> {
    let spreads = |ty: Ty| match ty.kind() {
        TyKind::Vector { count, .. } => count.as_int() == Some(1),
        _ => !ty.is_vector_or_matrix(),
    };
    if left.with_element(right.element()) == right || (spreads(right) && left.is_vector_or_matrix()) {
        Some(left)
    } else {
        spreads(left).then_some(right)
    }
}
