//! Conversions.

use hir::Db;
use hir::ty::{Args, Ty, TyKind};
use hir::typed::{self, Conversion, ExprId};

use super::{Frame, Lowerer, Operand};
use crate::ir::{BinaryOp, Op, Result, Scalar, Type, TypeKind, Value};
use crate::lower::Context;
use crate::lower::types::unsupported;

#[salsa::tracked]
fn constrained_conversion(db: &dyn Db, context: Context, from: Ty, to: Ty) -> Option<typed::Body> {
    context.env(db).conversion(db, from, to)
}

impl Lowerer<'_> {
    pub(super) fn convert(&mut self, conversion: Conversion, expr: ExprId, to: Ty) -> Result<Operand> {
        let value = match conversion {
            // The operand keeps its precise type until something needs the other.
            Conversion::ToInterface | Conversion::ToFunction | Conversion::Unsize | Conversion::Identity => {
                return self.operand(expr);
            }
            Conversion::Place if self.frame.body.exprs[expr].ty == to => return Ok(self.operand(expr)?.copied(to)),
            Conversion::Place => return Ok(self.operand(expr)?.converted(to)),
            Conversion::Copy => return self.precise_value(expr),
            Conversion::Assigned => return self.assigned_place(expr),
            Conversion::Constrained => return self.convert_by_constraint(expr, to),
            Conversion::ToVoid => {
                self.discard(expr)?;
                self.nothing()
            }
            Conversion::Wrap => {
                let value = self.precise_value(expr)?;
                self.some(&value, to)?
            }
            Conversion::Reshape => {
                let value = self.value(expr)?;
                self.construct(to, &[value])?
            }
            Conversion::Numeric | Conversion::Splat | Conversion::Truncate | Conversion::Pointer => {
                let from = self.type_of(expr);
                let mut elements = [from.element(), to.element()].into_iter();
                if from.element() != to.element() && elements.any(|it| self.types.is_storage_float(it)) {
                    return Err(self.cannot_convert(from, to));
                }
                let value = self.value(expr)?;
                self.convert_numeric(value, to)?
            }
        };
        Ok(Operand::value(to, value))
    }

    fn convert_by_constraint(&mut self, expr: ExprId, to: Ty) -> Result<Operand> {
        let (from, value) = (self.type_of(expr), self.precise_value(expr)?);
        let body = constrained_conversion(self.db, self.types.context, from, to).as_ref();
        let body = body.ok_or_else(|| self.cannot_convert(from, to))?;
        self.expand_body(Frame::new(self.db, body, Args::empty()), &[value])
    }

    fn cannot_convert(&self, from: Ty, to: Ty) -> crate::ir::Error {
        unsupported(format!("a '{}' cannot be used as a '{}'", from.display(self.db), to.display(self.db)))
    }

    /// The value of an operand as a type that differs from its own at most in what is known at compile time.
    pub fn coerce(&mut self, operand: &Operand, to: Ty) -> Result<Value> {
        let from = operand.ty;
        if from == to {
            return self.read(operand);
        }
        match (self.types.is_dynamic(from), self.types.is_dynamic(to)) {
            (false, true) => self.pack(operand, to),
            (true, false) => {
                let union = self.read(operand)?;
                self.unpack(union, to)
            }
            (true, true) if self.types.members(to)?.iter().any(|member| member.ty == from) => self.pack(operand, to),
            (true, true) => {
                let union = self.read(operand)?;
                self.for_member(union, from, to, |this, member| {
                    let content = this.unpack(union, member.ty)?;
                    this.coerce(&Operand::value(member.ty, content), to)
                })
            }
            (false, false) if self.types.lower(from)? == self.types.lower(to)? => self.read(operand),
            (false, false) => self.coerce_parts(operand, to),
        }
    }

    /// Between `Pair<Disc>` and `Pair<IShape>`, and their like.
    fn coerce_parts(&mut self, operand: &Operand, to: Ty) -> Result<Value> {
        let whole = self.snapshot(operand.clone())?;
        let values = match (whole.ty.kind(), to.kind()) {
            (TyKind::Array { count: Some(count), .. }, TyKind::Array { element, count: Some(wanted) })
                if count == wanted =>
            {
                let elements = (0..self.types.length(count)?).map(|index| {
                    let part = self.element_at(whole.clone(), index)?;
                    self.coerce(&part, element)
                });
                elements.collect::<Result<Vec<_>>>()?
            }
            (TyKind::Struct(a), TyKind::Struct(b))
                if (a.def == b.def || self.have_same_fields(whole.ty, to)) && !self.types.is_opaque(to) =>
            {
                self.coerce_fields(&whole, to)?
            }
            (TyKind::Pack(a), TyKind::Pack(b)) if a.len() == b.len() => self.coerce_fields(&whole, to)?,
            _ => return Err(self.cannot_convert(whole.ty, to)),
        };
        self.construct(to, &values)
    }

    fn have_same_fields(&self, first: Ty, second: Ty) -> bool {
        let fields = |ty| self.types.parts(ty).into_iter().map(|part| part.ty.without_stand_ins());
        fields(first).eq(fields(second))
    }

    /// What [`Conversion::Place`] does to the value that is read or written.
    pub(super) fn convert_in_place(&mut self, value: Value, from: Ty, to: Ty) -> Result<Value> {
        if from == to {
            return Ok(value);
        }
        if matches!(to.kind(), TyKind::Struct(_)) && to.pointee(self.db).is_none() {
            return self.coerce(&Operand::value(from, value), to);
        }
        self.convert_numeric(value, to)
    }

    fn coerce_fields(&mut self, whole: &Operand, to: Ty) -> Result<Vec<Value>> {
        let fields = self.types.parts(to).into_iter().enumerate().map(|(index, part)| {
            let field = self.field(whole.clone(), index)?;
            self.coerce(&field, part.ty)
        });
        fields.collect()
    }

    /// Any built-in conversion among numbers, vectors, matrices and pointers.
    pub(super) fn convert_numeric(&mut self, value: Value, to: Ty) -> Result<Value> {
        let (from, to) = (self.builder.ty(value), self.types.lower(to)?);
        match (from.kind(), to.kind(), to.scalar()) {
            _ if from == to => Ok(value),
            (TypeKind::Pointer(_), TypeKind::Pointer(_), _) => Ok(self.builder.bitcast(value, to)),
            (TypeKind::Pointer(_), _, Some(Scalar::Bool)) => Ok(self.is_not_null(value)),
            (TypeKind::Pointer(_), TypeKind::Scalar(scalar), _) => {
                let address = self.builder.bitcast(value, Scalar::U64.into());
                Ok(self.builder.fold_convert(address, *scalar))
            }
            (TypeKind::Scalar(_), TypeKind::Pointer(_), _) => {
                let address = self.builder.fold_convert(value, Scalar::U64);
                Ok(self.builder.bitcast(address, to))
            }
            (_, TypeKind::Pointer(_), _) | (TypeKind::Pointer(_), ..) => Ok(self.builder.bitcast(value, to)),
            (TypeKind::Scalar(_), _, Some(scalar)) => {
                let value = self.builder.fold_convert(value, scalar);
                Ok(if to.is_scalar() { value } else { self.builder.fold(Op::Splat, &[value], to) })
            }
            (TypeKind::Vector(..) | TypeKind::Matrix { .. }, _, Some(scalar)) => {
                let shape = to.with_scalar(from.scalar().unwrap_or(scalar));
                let value = self.truncate(value, shape);
                Ok(self.builder.fold_convert(value, scalar))
            }
            _ => Err(unsupported(format!("there is no conversion from '{from}' to '{to}'"))),
        }
    }

    fn truncate(&mut self, value: Value, to: Type) -> Value {
        let from = self.builder.ty(value);
        match (from.kind(), to.kind()) {
            _ if from == to => value,
            (TypeKind::Matrix { .. }, &TypeKind::Matrix { scalar, rows, columns }) => {
                let rows = (0..rows).map(|row| {
                    let row = self.builder.extract(value, row);
                    self.truncate(row, Type::vector(scalar, columns))
                });
                let rows: Vec<Value> = rows.collect();
                self.builder.emit(Op::Construct, &rows, to)
            }
            (TypeKind::Vector(..), TypeKind::Vector(..) | TypeKind::Scalar(_)) => {
                self.builder.swizzle(value, &[0, 1, 2, 3][..to.width() as usize])
            }
            _ => self.fill_shape(to, &[value]),
        }
    }

    pub(super) fn is_not_null(&mut self, pointer: Value) -> Value {
        let null = self.builder.zero(self.builder.ty(pointer));
        self.builder.binary(BinaryOp::NotEqual, pointer, null)
    }
}
