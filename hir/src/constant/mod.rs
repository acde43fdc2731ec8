//! Constant evaluation: computes the value of an expression from its typed tree.
//!
//! An integer that depends on generic arguments or on linking stays symbolic, as a [`Ty`].

mod built_ins;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::decl::Circular;
use crate::def::{self, BinaryOp, DefId, DefKind, FloatBits, KnownAttribute, Modifiers, UnaryOp};
use crate::env::Env;
use crate::infer::bridge::{self, HeaderResolver};
use crate::library::KnownMember;
use crate::nesting::InstanceQuery;
use crate::ty::{DeclRef, Operation, Scalar, Ty, TyKind, fold_binary, fold_unary};
use crate::typed::{Body, Callee, Conversion, ExprId, ExprKind, Literal, LocalId, Root};
use crate::{Db, with_stack};

/// Larger aggregates are left to code generation.
const MAX_ELEMENTS: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Also a boolean or an enum case.
    Int(i128),
    Float(FloatBits),
    String(Arc<str>),
    /// An integer that depends on generic arguments, linking or specialisation.
    Symbolic(Ty),
    /// The elements of a vector or array, the rows of a matrix, or the fields of a struct.
    Composite(Arc<[Value]>),
}

impl Value {
    /// The value as part of a type.
    pub fn as_ty(&self) -> Option<Ty> {
        match *self {
            Self::Int(value) => Some(Ty::int_value(value)),
            Self::Symbolic(value) => Some(value),
            _ => None,
        }
    }

    fn from_ty(value: Ty) -> Self {
        value.as_int().map_or(Self::Symbolic(value), Self::Int)
    }

    /// `None` if it grows too large to keep as a formula, which leaves it to code generation.
    fn of_operation(operation: Operation, operands: &[Ty]) -> Option<Self> {
        Some(Ty::operation(operation, operands)).filter(|value| !value.is_too_large()).map(Self::from_ty)
    }

    fn float(value: f64) -> Self {
        Self::Float(FloatBits::new(value))
    }

    /// The scalars of a scalar, vector or matrix.
    fn components(&self) -> impl Iterator<Item = &Value> {
        self.parts().iter().flat_map(Value::parts)
    }

    pub(crate) fn parts(&self) -> &[Value] {
        if let Self::Composite(parts) = self { parts } else { std::slice::from_ref(self) }
    }
}

impl DefId {
    /// Whether the application supplies its value when it creates a pipeline.
    pub fn is_specialization_constant(self, db: &dyn Db) -> bool {
        self.has_any_attribute(db, KnownAttribute::SPECIALIZATION)
    }

    /// Whether it is a variable or enum case whose value is fixed before the program runs.
    pub fn is_constant(self, db: &dyn Db) -> bool {
        let modifiers = self.modifiers(db);
        let is_immutable = modifiers.intersects(Modifiers::CONST | Modifiers::LET | Modifiers::CONSTEXPR);
        let is_static = modifiers.intersects(Modifiers::STATIC | Modifiers::CONSTEXPR)
            || (self.container(db).is_none() && self.item(db).has_body);
        match self.kind(db) {
            DefKind::EnumCase => true,
            DefKind::Variable if self.has_attribute(db, crate::def::KnownAttribute::SpirvBuiltInInput) => false,
            DefKind::Variable => {
                (is_immutable && is_static && !modifiers.contains(Modifiers::UNIFORM))
                    || self.is_specialization_constant(db)
            }
            _ => false,
        }
    }
}

/// The value of a constant or an enum case, over its own generic parameters.
pub fn constant_value(db: &dyn Db, def: DefId) -> Option<Value> {
    value_of(db, def).clone().unwrap_or(Some(Value::Symbolic(Ty::error())))
}

/// A compile-time integer with each specialisation constant in it replaced by its default value.
pub(crate) fn with_default_values(db: &dyn Db, value: Ty) -> Ty {
    match value.kind() {
        TyKind::Constant(DeclRef { def, .. }) if def.is_specialization_constant(db) => {
            let default = evaluate_root(db, Env::of(db, def), bridge::initializer(db, def));
            default.and_then(|default| default.as_ty()).unwrap_or(value)
        }
        _ => value.map(&mut |operand| with_default_values(db, operand)),
    }
}

pub(crate) fn is_circular_constant(db: &dyn Db, def: DefId) -> bool {
    def.is_constant(db) && value_of(db, def).is_err()
}

/// The value of an expression in the header of `def`, such as the argument of an attribute.
pub fn header_constant(db: &dyn Db, def: DefId, expr: def::ExprId) -> Option<Value> {
    header_value(db, def, expr).clone()
}

#[salsa::tracked(cycle_result = |_, _, _, _| None)]
fn header_value(db: &dyn Db, def: DefId, expr: def::ExprId) -> Option<Value> {
    let exists = (u32::from(expr.into_raw()) as usize) < def.item(db).store.exprs.len();
    exists.then(|| HeaderResolver::new(db, def).constant(expr))?
}

#[salsa::tracked(cycle_result = |_, _, _| Err(Circular))]
fn value_of(db: &dyn Db, def: DefId) -> Result<Option<Value>, Circular> {
    let _query = def.is_in_instance(db).then(InstanceQuery::enter);
    // In a template, a constant can be defined by ever new instances, and only a specialisation ends that.
    Ok(if !def.is_constant(db) || def.is_specialization_constant(db) || def.is_in_template(db) {
        None
    } else if def.kind(db) == DefKind::EnumCase && !def.item(db).has_body {
        implicit_case_value(db, def)
    } else {
        evaluate_root(db, Env::of(db, def), bridge::initializer(db, def))
    })
}

/// Counts on from the last case that states its value, or doubles in a `[Flags]` enum.
fn implicit_case_value(db: &dyn Db, case: DefId) -> Option<Value> {
    let parent = case.parent(db)?;
    let &(stated, steps) = case_counts(db, parent).get(&case)?;
    let scalar = parent.underlying_type(db).as_scalar()?;
    let is_flags = parent.has_attribute(db, KnownAttribute::Flags);
    let start = stated.map_or(Some(Ty::int_value(is_flags.into())), |stated| constant_value(db, stated)?.as_ty())?;
    let (op, start, steps) = match start.as_int() {
        Some(0) if is_flags => (BinaryOp::Shl, Ty::int_value(1), steps - 1),
        _ => (if is_flags { BinaryOp::Shl } else { BinaryOp::Add }, start, steps),
    };
    Value::of_operation(Operation::Binary(op, scalar), &[start, Ty::int_value(steps.into())])
}

/// For each case of an enum, the last one that states its value and how far back that is.
#[salsa::tracked]
fn case_counts(db: &dyn Db, def: DefId) -> FxHashMap<DefId, (Option<DefId>, u32)> {
    let mut next = (None, 0);
    let count = |&case: &DefId| {
        let own = if case.item(db).has_body { (Some(case), 0) } else { next };
        next = (own.0, own.1 + 1);
        (case, own)
    };
    def.children(db).iter().map(count).collect()
}

pub(crate) fn evaluate_root(db: &dyn Db, env: Env, body: &Body) -> Option<Value> {
    let Some(Root::Value(root)) = body.root else { return None };
    Evaluator { db, env, body, locals: &FxHashMap::default() }.value(root)
}

pub(crate) struct Evaluator<'a> {
    pub db: &'a dyn Db,
    pub env: Env,
    pub body: &'a Body,
    /// The locals that never change and whose values are known.
    pub locals: &'a FxHashMap<LocalId, Value>,
}

impl Evaluator<'_> {
    pub(crate) fn value(&self, id: ExprId) -> Option<Value> {
        with_stack(|| self.compute(id))
    }

    fn compute(&self, id: ExprId) -> Option<Value> {
        let expr = &self.body.exprs[id];
        match &expr.kind {
            ExprKind::Error => Some(Value::Symbolic(Ty::error())),
            ExprKind::Literal(Literal::Bool(value)) => Some(Value::Int((*value).into())),
            ExprKind::Literal(Literal::Int(value)) => Some(Value::Int(*value)),
            ExprKind::Literal(Literal::Float(value)) => Some(Value::Float(*value)),
            ExprKind::Literal(Literal::String(value)) => Some(Value::String(value.clone())),
            ExprKind::Constant(value) => Some(self.resolved(*value)),
            ExprKind::Zero => self.convert(
                &Value::Int(0),
                Scalar::Int,
                self.scalar(expr.ty).filter(|_| !expr.ty.is_vector_or_matrix())?,
            ),
            ExprKind::Local(local) => self.locals.get(local).cloned(),
            ExprKind::Global(decl) => self.global(*decl, expr.ty),
            ExprKind::Expand { pattern, .. } => Some(Value::Symbolic(Ty::expand(self.value(*pattern)?.as_ty()?))),
            ExprKind::Call { callee: Callee::Function { decl, .. }, receiver: Some(receiver), .. }
                if KnownMember::GetCount.is(self.db, decl.def) =>
            {
                let (TyKind::Array { count: Some(count), .. } | TyKind::Vector { count, .. }) =
                    self.body.exprs[*receiver].ty.kind()
                else {
                    return None;
                };
                Some(self.resolved(count))
            }
            ExprKind::NoDiff(value) => self.value(*value),
            ExprKind::Call { callee: Callee::Function { decl, .. }, receiver: None, args }
                if decl.def.is_library(self.db)
                    && expr.origin.def.dialect(self.db).rules().library.has_constant_calls =>
            {
                let args = args.iter().map(|&arg| self.value(arg)).collect::<Option<Vec<_>>>()?;
                built_ins::call(decl.def.name(self.db).as_str(), &args, self.scalar(expr.ty)?)
            }
            ExprKind::Unary { op, operand } => self.unary(*op, self.scalar(expr.ty)?, &self.value(*operand)?),
            ExprKind::Binary { op, lhs, rhs } => {
                self.binary(*op, self.scalar(self.body.exprs[*lhs].ty)?, &self.value(*lhs)?, &self.value(*rhs)?)
            }
            ExprKind::Conditional { condition, then, otherwise } | ExprKind::Select { condition, then, otherwise } => {
                match self.value(*condition)? {
                    Value::Int(holds) => self.value(if holds != 0 { *then } else { *otherwise }),
                    other => {
                        let operands = [other.as_ty()?, self.value(*then)?.as_ty()?, self.value(*otherwise)?.as_ty()?];
                        Value::of_operation(Operation::Select, &operands)
                    }
                }
            }
            ExprKind::Convert { conversion, value } => self.conversion(*conversion, *value, expr.ty),
            ExprKind::Construct(parts) if parts.len() <= MAX_ELEMENTS => {
                let values = parts.iter().map(|&part| self.value(part)).collect::<Option<Vec<_>>>()?;
                match expr.ty.kind() {
                    TyKind::Vector { .. } => {
                        Some(Value::Composite(values.iter().flat_map(Value::components).cloned().collect()))
                    }
                    TyKind::Matrix { .. } => {
                        let (rows, columns) = matrix_size(expr.ty)?;
                        let all = Vec::from_iter(values.iter().flat_map(Value::components).cloned());
                        let each_row = all.chunks(columns).map(|row| Value::Composite(row.into()));
                        (all.len() == rows * columns).then(|| Value::Composite(each_row.collect()))
                    }
                    _ => Some(Value::Composite(values.into())),
                }
            }
            &ExprKind::Let { local, value, body } => {
                let mut locals = self.locals.clone();
                locals.insert(local, self.value(value)?);
                Evaluator { locals: &locals, ..*self }.value(body)
            }
            ExprKind::Field { base, index } => self.value(*base)?.parts().get(*index as usize).cloned(),
            ExprKind::Element { base, index } => {
                let Value::Int(index) = self.value(*index)? else { return None };
                self.value(*base)?.parts().get(usize::try_from(index).ok()?).cloned()
            }
            ExprKind::Swizzle { base, components } => {
                let base = self.value(*base)?;
                let picked = components.iter().map(|&index| base.parts().get(usize::from(index)).cloned());
                let mut picked = picked.collect::<Option<Vec<_>>>()?;
                if picked.len() == 1 { picked.pop() } else { Some(Value::Composite(picked.into())) }
            }
            ExprKind::Is { value: None, from, to } if !from.is_generic() && !from.is_abstract() && !to.is_generic() => {
                Some(Value::Int((from == to || self.env.conforms(self.db, *from, *to)).into()))
            }
            _ => None,
        }
    }

    fn resolved(&self, value: Ty) -> Value {
        Value::from_ty(self.env.normalize(self.db, value))
    }

    /// The scalar type in which values of `ty` are computed.
    fn scalar(&self, ty: Ty) -> Option<Scalar> {
        match ty.element().kind() {
            TyKind::Scalar(scalar) => Some(scalar),
            TyKind::Enum(decl) => decl.def.underlying_type(self.db).as_scalar(),
            TyKind::Error => Some(Scalar::Int),
            _ => None,
        }
    }

    fn global(&self, decl: DeclRef, ty: Ty) -> Option<Value> {
        let db = self.db;
        if !decl.def.is_constant(db) {
            return None;
        }
        let is_late = decl.def.is_requirement(db)
            || decl.def.modifiers(db).contains(Modifiers::EXTERN)
            || decl.def.is_specialization_constant(db);
        let is_integer = !ty.is_vector_or_matrix() && self.scalar(ty).is_some_and(|scalar| !scalar.is_float());
        if is_late {
            return is_integer.then(|| self.resolved(Ty::new(TyKind::Constant(decl))));
        }
        Some(self.instantiated(&constant_value(db, decl.def)?, decl))
    }

    fn instantiated(&self, value: &Value, decl: DeclRef) -> Value {
        match value {
            Value::Symbolic(value) => self.resolved(value.substitute(decl.args)),
            Value::Composite(parts) if !decl.args.is_empty() => {
                Value::Composite(parts.iter().map(|part| self.instantiated(part, decl)).collect())
            }
            other => other.clone(),
        }
    }

    fn conversion(&self, conversion: Conversion, operand: ExprId, ty: Ty) -> Option<Value> {
        let value = self.value(operand)?;
        match (conversion, ty.kind()) {
            (Conversion::Identity | Conversion::Copy, _) => Some(value),
            (Conversion::Numeric, _) => {
                self.convert(&value, self.scalar(self.body.exprs[operand].ty)?, self.scalar(ty)?)
            }
            (Conversion::Splat, TyKind::Vector { count, .. }) => {
                let count = usize::try_from(count.as_int()?).ok().filter(|&count| count <= MAX_ELEMENTS)?;
                Some(Value::Composite(vec![value; count].into()))
            }
            (Conversion::Truncate, TyKind::Matrix { .. }) => {
                let ((rows, columns), _) = matrix_size(ty).zip(matrix_size(self.body.exprs[operand].ty))?;
                let kept = value
                    .parts()
                    .get(..rows)?
                    .iter()
                    .map(|row| Some(Value::Composite(row.parts().get(..columns)?.into())));
                kept.collect::<Option<_>>().map(Value::Composite)
            }
            (Conversion::Truncate, _) if matches!(self.body.exprs[operand].ty.kind(), TyKind::Vector { .. }) => {
                let kept = value.parts().get(..usize::try_from(ty.element_count()?).ok()?)?;
                if ty.is_vector_or_matrix() { Some(Value::Composite(kept.into())) } else { kept.first().cloned() }
            }
            _ => None,
        }
    }

    fn convert(&self, value: &Value, from: Scalar, to: Scalar) -> Option<Value> {
        Some(match value {
            Value::Composite(parts) => {
                Value::Composite(parts.iter().map(|part| self.convert(part, from, to)).collect::<Option<_>>()?)
            }
            Value::Int(value) if to.is_float() => Value::float(to.round(*value as f64)),
            Value::Int(value) => Value::Int(to.wrap(*value)),
            Value::Float(value) if to.is_float() => Value::float(to.round(value.get())),
            Value::Float(value) if to == Scalar::Bool => Value::Int((value.get() != 0.0).into()),
            Value::Float(value) => Value::Int(to.wrap(value.get() as i128)),
            Value::Symbolic(value) if value.is_error() => Value::Symbolic(*value),
            Value::Symbolic(_) if to.is_float() => return None,
            // `N` and `uint(N)` have to make the same type.
            Value::Symbolic(value) if to != Scalar::Bool && to.bits() >= from.bits().min(32) => Value::Symbolic(*value),
            Value::Symbolic(value) => Value::Symbolic(Ty::operation(Operation::Convert(to), &[*value])),
            Value::String(_) => return None,
        })
    }

    fn unary(&self, op: UnaryOp, scalar: Scalar, value: &Value) -> Option<Value> {
        match value {
            Value::Composite(parts) => {
                parts.iter().map(|part| self.unary(op, scalar, part)).collect::<Option<_>>().map(Value::Composite)
            }
            Value::Int(value) => fold_unary(op, scalar, *value).map(Value::Int),
            Value::Float(value) => (op == UnaryOp::Negate).then(|| Value::float(-value.get())),
            Value::Symbolic(value) => Value::of_operation(Operation::Unary(op, scalar), &[*value]),
            Value::String(_) => None,
        }
    }

    fn binary(&self, op: BinaryOp, scalar: Scalar, lhs: &Value, rhs: &Value) -> Option<Value> {
        match (lhs, rhs) {
            (Value::Composite(lhs), Value::Composite(rhs)) => {
                let parts = lhs.iter().zip(rhs.iter()).map(|(lhs, rhs)| self.binary(op, scalar, lhs, rhs));
                parts.collect::<Option<_>>().map(Value::Composite)
            }
            (Value::Int(lhs), Value::Int(rhs)) => fold_binary(op, scalar, *lhs, *rhs).map(Value::Int),
            (Value::Float(lhs), Value::Float(rhs)) => float_operation(op, scalar, lhs.get(), rhs.get()),
            _ => Value::of_operation(Operation::Binary(op, scalar), &[lhs.as_ty()?, rhs.as_ty()?]),
        }
    }
}

/// Its rows and columns. A matrix with just one of either converts to a vector, and so is left to code generation.
fn matrix_size(ty: Ty) -> Option<(usize, usize)> {
    let TyKind::Matrix { rows, columns, .. } = ty.kind() else { return None };
    let length = |count: Ty| usize::try_from(count.as_int()?).ok().filter(|&count| count > 1);
    length(rows).zip(length(columns))
}

pub(crate) fn float_operation(op: BinaryOp, scalar: Scalar, lhs: f64, rhs: f64) -> Option<Value> {
    let number = |value| Some(Value::float(scalar.round(value)));
    let truth = |holds: bool| Some(Value::Int(holds.into()));
    match op {
        BinaryOp::Add => number(lhs + rhs),
        BinaryOp::Sub => number(lhs - rhs),
        BinaryOp::Mul => number(lhs * rhs),
        BinaryOp::Div => number(lhs / rhs),
        BinaryOp::Rem => number(lhs % rhs),
        BinaryOp::Eq => truth(lhs == rhs),
        BinaryOp::Ne => truth(lhs != rhs),
        BinaryOp::Lt => truth(lhs < rhs),
        BinaryOp::Le => truth(lhs <= rhs),
        BinaryOp::Gt => truth(lhs > rhs),
        BinaryOp::Ge => truth(lhs >= rhs),
        _ => None,
    }
}
