//! Expressions: the one place that looks at every kind, and those kinds that need no file of their own.

use diagnostics::codes;
use hir::ty::{Ty, TyKind};
use hir::typed::{ExprId, ExprKind, Literal, LocalId};

use super::operand::Storage;
use super::{Lowerer, Operand};
use crate::ir::{self, Error, Op, Origin, Result, Value};
use crate::lower::key::encode_origin;
use crate::lower::types::unsupported;

impl Lowerer<'_> {
    pub(super) fn type_of(&self, expr: ExprId) -> Ty {
        self.concrete(self.frame.body.exprs[expr].ty)
    }

    /// The value of an expression, of exactly its type.
    pub(super) fn value(&mut self, expr: ExprId) -> Result<Value> {
        self.value_as(expr, self.type_of(expr))
    }

    pub(super) fn value_as(&mut self, expr: ExprId, ty: Ty) -> Result<Value> {
        self.at(self.frame.body.exprs[expr].origin, |this| {
            let operand = this.evaluate(expr)?;
            this.coerce(&operand, ty)
        })
    }

    pub(super) fn operand(&mut self, expr: ExprId) -> Result<Operand> {
        self.at(self.frame.body.exprs[expr].origin, |this| this.evaluate(expr))
    }

    /// The value of an expression, of the most precise type known.
    pub(super) fn precise_value(&mut self, expr: ExprId) -> Result<Operand> {
        self.at(self.frame.body.exprs[expr].origin, |this| {
            let (operand, declared) = (this.evaluate(expr)?, this.type_of(expr));
            // Knowing more than the source says must not make the value differentiable.
            if this.types.is_dynamic(declared) && this.types.env.differential(this.db, declared).is_none() {
                let operand = this.snapshot(operand)?;
                return this.detached(operand);
            }
            this.snapshot(operand)
        })
    }

    /// Evaluates an expression for its effects.
    pub(super) fn discard(&mut self, expr: ExprId) -> Result<()> {
        self.at(self.frame.body.exprs[expr].origin, |this| {
            let operand = this.evaluate(expr)?;
            if operand.is_plain() { Ok(()) } else { this.snapshot(operand).map(drop) }
        })
    }

    fn evaluate(&mut self, expr: ExprId) -> Result<Operand> {
        let body = self.frame.body;
        let ty = self.type_of(expr);
        match &body.exprs[expr].kind {
            ExprKind::Local(local) => self.local(*local),
            ExprKind::This => self.frame.this.clone().ok_or_else(|| unsupported("'this' has no value here")),
            ExprKind::Global(decl) => self.global(self.concrete_decl(*decl)),
            ExprKind::Field { base, index } => {
                let base = self.operand(*base)?;
                self.field(base, *index as usize)
            }
            ExprKind::Element { base, index } => self.indexed(*base, *index),
            ExprKind::Swizzle { base, components } => self.swizzled(*base, components, ty),
            ExprKind::MatrixSwizzle { base, components } => self.matrix_swizzled(*base, components, ty),
            ExprKind::Deref(holder) => {
                let holder = self.value(*holder)?;
                let is_pointer = self.builder.ty(holder).as_pointer().is_some();
                Ok(Operand::memory(
                    ty,
                    if is_pointer { self.builder.deref(holder) } else { self.builder.content(holder) },
                ))
            }
            ExprKind::Storage { decl, receiver, args } => {
                let receiver = receiver.map(|receiver| self.operand(receiver)).transpose()?;
                let args = args.iter().map(|&arg| self.precise_value(arg)).collect::<Result<_>>()?;
                self.storage(Storage { decl: self.concrete_decl(*decl), receiver, args }, ty)
            }
            ExprKind::Call { callee, receiver, args } => self.call_expression(callee, *receiver, args),
            ExprKind::DefaultArgument { callee, index } => self.default_argument(self.concrete_decl(*callee), *index),
            ExprKind::FieldInitializer(field) => self.field_initializer(self.concrete_decl(*field), None),
            ExprKind::Conditional { condition, then, otherwise } => self.conditional(*condition, *then, *otherwise, ty),
            ExprKind::Assign { place, value } => {
                let (place, value) = (self.operand(*place)?, self.precise_value(*value)?);
                self.assign(&place, &value)?;
                self.assigned_value(&place, value)
            }
            ExprKind::Update { place, old, value, yields_old } => {
                let place = self.operand(*place)?;
                self.update(&place, *old, *value, *yields_old)
            }
            ExprKind::Let { local, value, body } => {
                self.declare(*local, Some(*value))?;
                self.operand(*body)
            }
            ExprKind::Sequence(first, second) => {
                self.discard(*first)?;
                self.operand(*second)
            }
            ExprKind::Convert { conversion, value } => self.convert(*conversion, *value, ty),
            ExprKind::Pack(items) => self.pack_expression(items),
            ExprKind::Expand { pattern, packs } => self.expand(*pattern, packs),
            ExprKind::Slice { base, start } => self.slice(*base, *start as usize, ty),
            ExprKind::Each(pack) => self.each(*pack),
            ExprKind::Unwrap(optional) => {
                let optional = self.operand(*optional)?;
                self.unwrap(optional, ty)
            }
            ExprKind::Try(inner) => self.operand(*inner),
            ExprKind::NoDiff(inner) => {
                let operand = self.precise_value(*inner)?;
                self.detached(operand)
            }
            kind => Ok(Operand::value(ty, self.compute(kind, ty, body.exprs[expr].origin)?)),
        }
    }

    /// The kinds of expression that are never places.
    fn compute(&mut self, kind: &ExprKind, ty: Ty, at: hir::def::Origin) -> Result<Value> {
        match kind {
            ExprKind::Literal(literal) => self.literal(literal, ty),
            ExprKind::Constant(constant) => self.symbolic(self.concrete(*constant), ty),
            ExprKind::Zero => self.zero(ty),
            ExprKind::Default => self.default_value(ty),
            ExprKind::Construct(parts) => self.construct_expression(parts, ty),
            ExprKind::Lambda(index) => self.closure(*index, ty),
            ExprKind::AddressOf(place) => {
                let place = self.operand(*place)?;
                self.pointer_to(&place, ty)
            }
            ExprKind::Unary { op, operand } => {
                let operand = self.value(*operand)?;
                Ok(self.unary(*op, operand))
            }
            // `total += next(total)` adds to what the call has left there.
            ExprKind::Binary { op, lhs, rhs } if self.is_updated(*lhs) => {
                let (rhs, lhs) = (self.value(*rhs)?, self.value(*lhs)?);
                self.binary(*op, lhs, rhs)
            }
            ExprKind::Binary { op, lhs, rhs } => {
                let (lhs, rhs) = (self.value(*lhs)?, self.value(*rhs)?);
                self.binary(*op, lhs, rhs)
            }
            ExprKind::Select { condition, then, otherwise } => {
                let operands = [self.value(*condition)?, self.value_as(*then, ty)?, self.value_as(*otherwise, ty)?];
                Ok(self.builder.fold(Op::Select, &operands, self.builder.ty(operands[1])))
            }
            ExprKind::Is { value, from, to } => {
                let value = value.map(|value| self.precise_value(value)).transpose()?;
                self.is(value.as_ref(), self.concrete(*from), self.concrete(*to))
            }
            ExprKind::As(value) => {
                let value = self.precise_value(*value)?;
                self.try_cast(&value, ty)
            }
            ExprKind::HasValue(optional) => {
                let optional = self.operand(*optional)?;
                self.has_value(optional)
            }
            ExprKind::Unsupported(reason) => Err(unsupported(*reason)),
            ExprKind::SpirvAsm(instructions) => self.spirv_asm(instructions, ty),
            _ if self.types.env.module().is_incomplete(self.db) => Err(match hir::undeclared_name(self.db, at) {
                Some((at, name)) => {
                    Error::new(encode_origin(self.db, at), codes::UNDEFINED_NAME, format!("`{name}` is not declared"))
                }
                None => unsupported("this uses a name that no file here declares, or has another mistake"),
            }),
            _ => Err(Error::internal(Origin::NONE, "the checker has no meaning for this expression")),
        }
    }

    fn literal(&mut self, literal: &Literal, ty: Ty) -> Result<Value> {
        Ok(match literal {
            Literal::Bool(value) => self.builder.bool(*value),
            Literal::Int(value) => self.integer(*value, ty)?,
            Literal::Float(value) => {
                let ty = self.types.lower(ty)?;
                self.builder.number(ty, value.get())
            }
            Literal::String(text) => self.builder.string(&**text),
        })
    }

    pub(super) fn integer(&mut self, value: i128, ty: Ty) -> Result<Value> {
        let ty = self.types.lower(ty)?;
        let is_float = ty.scalar().is_some_and(ir::Scalar::is_float);
        Ok(if is_float { self.builder.number(ty, value as f64) } else { self.builder.integer(ty, value as i64) })
    }

    fn indexed(&mut self, base: ExprId, index: ExprId) -> Result<Operand> {
        let base = self.operand(base)?;
        if let Some(pointee) = base.ty.pointee(self.db) {
            let (pointer, index) = (self.read(&base)?, self.value(index)?);
            let moved = self.builder.emit(Op::Offset, &[pointer, index], self.builder.ty(pointer));
            return Ok(Operand::memory(pointee, self.builder.deref(moved)));
        }
        let index = self.value(index)?;
        if let TyKind::Pack(_) = base.ty.kind() {
            let index = self.known_integer(index).and_then(|index| usize::try_from(index).ok());
            return self.field(base, index.ok_or_else(|| unsupported("the index into a pack has to be a constant"))?);
        }
        self.element(base, index)
    }

    fn swizzled(&mut self, base: ExprId, components: &[u8], ty: Ty) -> Result<Operand> {
        let base = self.operand(base)?;
        if base.ty.tuple_elements(self.db).is_none() {
            return self.swizzle(base, components, ty);
        }
        let parts = components.iter().map(|&index| self.field(base.clone(), index.into())).collect::<Result<_>>()?;
        Ok(one_or_all(ty, parts))
    }

    fn matrix_swizzled(&mut self, base: ExprId, components: &[(u8, u8)], ty: Ty) -> Result<Operand> {
        let base = self.operand(base)?;
        let cells = components.iter().map(|&(row, column)| {
            let row = self.element_at(base.clone(), row.into())?;
            self.element_at(row, column.into())
        });
        Ok(one_or_all(ty, cells.collect::<Result<_>>()?))
    }

    /// Carries out an assignment, and gives its place instead of its value.
    pub(super) fn assigned_place(&mut self, assignment: ExprId) -> Result<Operand> {
        match self.frame.body.exprs[assignment].kind {
            ExprKind::Assign { place, value } => {
                let (place, value) = (self.operand(place)?, self.precise_value(value)?);
                self.assign(&place, &value).map(|()| place)
            }
            ExprKind::Update { place, old, value, .. } => {
                let place = self.operand(place)?;
                self.update(&place, old, value, false).map(|_| place)
            }
            _ => self.operand(assignment),
        }
    }

    fn update(&mut self, place: &Operand, old: LocalId, value: ExprId, yields_old: bool) -> Result<Operand> {
        let before = if yields_old { self.snapshot(place.clone())? } else { place.clone() };
        self.frame.locals.insert(old, before.clone());
        let outer = self.frame.updated.replace(old);
        let after = self.precise_value(value)?;
        self.frame.updated = outer;
        self.assign(place, &after)?;
        if yields_old { Ok(before) } else { self.assigned_value(place, after) }
    }

    fn is_updated(&self, expr: ExprId) -> bool {
        match self.frame.body.exprs[expr].kind {
            ExprKind::Local(local) => self.frame.updated == Some(local),
            ExprKind::Convert { value, .. } => self.is_updated(value),
            _ => false,
        }
    }

    pub(super) fn pointer_to(&mut self, place: &Operand, ty: Ty) -> Result<Value> {
        let place = self.address(place, true)?.ok_or_else(|| unsupported("this has no address"))?;
        let pointer = self.types.lower(ty)?;
        Ok(self.builder.emit(Op::AddressOf, &[place], pointer))
    }
}

fn one_or_all(ty: Ty, mut parts: Vec<Operand>) -> Operand {
    if parts.len() == 1 { parts.remove(0) } else { Operand::parts(ty, parts) }
}
