//! Making values from their parts, and the values that things start with.

use hir::Db;
use hir::def::DefKind;
use hir::ty::{DeclRef, Ty, TyKind};
use hir::typed::{self, ExprId, ExprKind};

use super::{Frame, Lowerer, Operand};
use crate::ir::{Op, Result, Type, TypeKind, Value};

/// Written, or the default constructor of its type.
pub(super) fn has_initializer(db: &dyn Db, variable: DeclRef) -> bool {
    hir::typed_body(db, variable).root.is_some()
}

impl<'db> Lowerer<'db> {
    pub(super) fn zero(&mut self, ty: Ty) -> Result<Value> {
        let ty = self.types.lower(ty)?;
        Ok(self.builder.zero(ty))
    }

    /// Zero, but for the fields that have initialisers. No part of a constructor of `ty` runs, so the constructor of its
    /// base runs only if `ty` declares none.
    pub(super) fn default_value(&mut self, ty: Ty) -> Result<Value> {
        let members = ty.decl(self.db).map_or(&[][..], |decl| decl.def.children(self.db));
        let has_constructor = members.iter().any(|member| member.kind(self.db) == DefKind::Constructor);
        self.initial_value(ty, !has_constructor)
    }

    /// What `this` holds when a constructor of `ty` starts.
    pub(super) fn value_before_constructor(&mut self, ty: Ty) -> Result<Value> {
        self.initial_value(ty, true)
    }

    fn initial_value(&mut self, ty: Ty, constructs_base: bool) -> Result<Value> {
        self.types.lower(ty)?;
        match ty.kind() {
            _ if !self.has_initializers(ty) => self.zero(ty),
            TyKind::Array { element, count: Some(count) } => {
                let elements = vec![self.default_value(element)?; self.types.length(count)? as usize];
                self.construct(ty, &elements)
            }
            _ => {
                let fields = self.types.env.fields(self.db, ty);
                self.build_struct(ty, |this, index, so_far| match fields[index].decl {
                    Some(field) if has_initializer(this.db, field) => this.field_initializer(field, Some(so_far)),
                    None if constructs_base && let Some(owner) = this.base_initializer(ty) => {
                        this.field_initializer(owner, None)
                    }
                    _ => Ok(Operand::value(fields[index].ty, this.default_value(fields[index].ty)?)),
                })
            }
        }
    }

    /// The declaration whose body constructs the base of `ty`, if that base has a default constructor.
    fn base_initializer(&self, ty: Ty) -> Option<DeclRef> {
        self.types.env.base_struct(self.db, ty)?;
        ty.decl(self.db).filter(|&decl| has_initializer(self.db, decl))
    }

    fn has_initializers(&self, ty: Ty) -> bool {
        match ty.kind() {
            TyKind::Array { element, count: Some(_) } => self.has_initializers(element),
            TyKind::Struct(_) if ty.optional_value(self.db).is_none() && !self.types.is_opaque(ty) => {
                self.base_initializer(ty).is_some()
                    || self.types.env.fields(self.db, ty).iter().any(|field| {
                        field.decl.is_some_and(|decl| has_initializer(self.db, decl)) || self.has_initializers(field.ty)
                    })
            }
            _ => false,
        }
    }

    /// Evaluates the fields in order. An initialiser sees those before it, and zero for the others.
    fn build_struct(
        &mut self,
        ty: Ty,
        mut field: impl FnMut(&mut Self, usize, &[Operand]) -> Result<Operand>,
    ) -> Result<Value> {
        let parts = self.types.parts(ty);
        let zeros = parts.iter().map(|part| Ok(Operand::value(part.ty, self.zero(part.ty)?)));
        let mut fields = zeros.collect::<Result<Vec<_>>>()?;
        for (index, part) in parts.iter().enumerate() {
            let value = field(self, index, &fields)?;
            let value = self.coerce(&value, part.ty)?;
            fields[index] = Operand::value(part.ty, self.qualified(value, part.modifiers(self.db)));
        }
        self.read(&Operand::parts(ty, fields))
    }

    pub(super) fn field_initializer(&mut self, field: DeclRef, siblings: Option<&[Operand]>) -> Result<Operand> {
        let db = self.db;
        let mut frame = self.frame_of(field, hir::typed_body(db, field));
        frame.this = match (siblings, field.def.container(db)) {
            (Some(siblings), Some(owner)) => {
                let ty = self.types.env.instantiate(db, owner.this_type(db), field.args);
                Some(Operand::parts(ty, siblings.to_vec()))
            }
            _ => self.frame.this.clone(),
        };
        self.expand_body(frame, &[])
    }

    pub(super) fn default_argument(&mut self, callee: DeclRef, index: u32) -> Result<Operand> {
        let frame = self.frame_of(callee, hir::default_argument(self.db, callee, index));
        self.expand_body(frame, &[])
    }

    pub(super) fn frame_of(&self, decl: DeclRef, body: &'db typed::Body) -> Frame<'db> {
        let has_origins = !decl.def.is_library(self.db);
        Frame { owner: Some(decl), has_origins, ..Frame::new(self.db, body, decl.args) }
    }

    pub(super) fn construct_expression(&mut self, parts: &[ExprId], ty: Ty) -> Result<Value> {
        let body = self.frame.body;
        if matches!(ty.kind(), TyKind::Struct(_) | TyKind::Differential(_))
            && parts.iter().all(|&part| !body.exprs[part].ty.is_pack())
            && parts.len() == self.types.parts(ty).len()
        {
            return self.build_struct(ty, |this, index, so_far| match body.exprs[parts[index]].kind {
                ExprKind::FieldInitializer(field) => this.field_initializer(this.concrete_decl(field), Some(so_far)),
                _ => this.precise_value(parts[index]),
            });
        }
        let operands = parts.iter().map(|&part| self.precise_value(part)).collect::<Result<_>>()?;
        let operands = self.spread(operands)?;
        let wanted: Vec<Ty> = match ty.kind() {
            TyKind::Array { element, .. } => vec![element; operands.len()],
            TyKind::Struct(_) => self.types.parts(ty).into_iter().map(|part| part.ty).collect(),
            _ => operands.iter().map(|operand| operand.ty).collect(),
        };
        let values = operands.iter().zip(wanted).map(|(operand, ty)| self.coerce(operand, ty));
        let values = values.collect::<Result<Vec<_>>>()?;
        self.construct(ty, &values)
    }

    /// An aggregate from one value for each part, or a vector or matrix from any values that fill it.
    pub(super) fn construct(&mut self, ty: Ty, values: &[Value]) -> Result<Value> {
        let lowered = self.types.lower(ty)?;
        if lowered.scalar().is_some() {
            return Ok(self.fill_shape(lowered, values));
        }
        if lowered.part_count().is_none_or(|count| count == 0) {
            return Ok(self.builder.zero(lowered));
        }
        if lowered.as_struct().is_none() {
            return Ok(self.builder.fold(Op::Construct, values, lowered));
        }
        let mut fields: Vec<Value> = lowered.parts().map(|field| self.builder.zero(field)).collect();
        for (slot, &value) in self.types.slots(&self.types.parts(ty)).into_iter().zip(values) {
            let field = &mut fields[slot.index as usize];
            match slot.bits {
                Some(bits) => *field = self.with_bits(*field, bits, value),
                None if self.builder.ty(value).is_void() => {}
                None => *field = value,
            }
        }
        Ok(self.builder.fold(Op::Construct, &fields, lowered))
    }

    /// A scalar, vector or matrix from the components of `values`, row by row.
    pub(super) fn fill_shape(&mut self, ty: Type, values: &[Value]) -> Value {
        let types = || values.iter().map(|&value| self.builder.ty(value));
        let fits_as_given = match ty.kind() {
            _ if types().eq([ty]) => return values[0],
            TypeKind::Matrix { .. } => types().eq(ty.parts()),
            TypeKind::Vector(..) => {
                !types().any(Type::is_matrix) && types().map(Type::width).sum::<u32>() == ty.width()
            }
            _ => false,
        };
        if fits_as_given {
            return self.builder.fold(Op::Construct, values, ty);
        }
        let mut scalars = Vec::new();
        values.iter().for_each(|&value| self.collect_scalars(value, &mut scalars));
        self.regroup(ty, &mut scalars.into_iter())
    }

    fn collect_scalars(&mut self, value: Value, scalars: &mut Vec<Value>) {
        let ty = self.builder.ty(value);
        if ty.is_scalar() {
            scalars.push(value);
        }
        for (index, part) in (0..).zip(ty.parts()) {
            let part = self.builder.fold(Op::Extract(index), &[value], part);
            self.collect_scalars(part, scalars);
        }
    }

    /// A value of any plain type from its scalars, in the order of its parts.
    fn regroup(&mut self, ty: Type, scalars: &mut impl Iterator<Item = Value>) -> Value {
        if ty.part_count().is_none() {
            return scalars.next().unwrap_or_else(|| self.builder.zero(ty));
        }
        let parts: Vec<Value> = ty.parts().map(|part| self.regroup(part, scalars)).collect();
        self.builder.fold(Op::Construct, &parts, ty)
    }

    /// The value of a lambda expression: copies of what it captures.
    pub(super) fn closure(&mut self, index: u32, ty: Ty) -> Result<Value> {
        let body = self.frame.body;
        let captures = body.lambdas.get(index as usize).into_iter().flat_map(|lambda| &lambda.captures);
        let mut captured = captures.map(|&local| self.local(local)).collect::<Result<Vec<_>>>()?;
        captured.extend(self.frame.this.clone());
        let values = self.types.parts(ty).into_iter().zip(captured).map(|(part, it)| self.coerce(&it, part.ty));
        let values = values.collect::<Result<Vec<_>>>()?;
        self.construct(ty, &values)
    }
}
