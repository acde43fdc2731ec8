//! Optionals, and the type tests that give them. That of a pointer is the pointer itself, with null for `none`.

use hir::ty::Ty;

use super::{Lowerer, Operand};
use crate::ir::{Result, Value};

impl Lowerer<'_> {
    pub(super) fn some(&mut self, content: &Operand, optional: Ty) -> Result<Value> {
        let value = self.coerce(content, optional.optional_value(self.db).unwrap_or(content.ty))?;
        if self.types.is_opaque(optional) {
            return Ok(value);
        }
        let present = self.builder.bool(true);
        self.construct(optional, &[value, present])
    }

    pub(super) fn unwrap(&mut self, optional: Operand, ty: Ty) -> Result<Operand> {
        if self.types.is_opaque(optional.ty) { Ok(optional.retyped(ty)) } else { self.field(optional, 0) }
    }

    pub(super) fn has_value(&mut self, optional: Operand) -> Result<Value> {
        if self.types.is_opaque(optional.ty) {
            let pointer = self.read(&optional)?;
            return Ok(self.is_not_null(pointer));
        }
        let present = self.field(optional, 1)?;
        self.read(&present)
    }

    pub(super) fn is(&mut self, value: Option<&Operand>, from: Ty, to: Ty) -> Result<Value> {
        let (db, env) = (self.db, self.types.env);
        let fits = |ty: Ty| ty == to || (to.is_interface() && env.conforms(db, ty, to));
        match value {
            Some(value) if self.types.is_dynamic(value.ty) && !fits(value.ty) => {
                let union = self.read(value)?;
                self.holds(union, value.ty, fits)
            }
            _ => Ok(self.builder.bool(fits(value.map_or(from, |value| value.ty)))),
        }
    }

    /// `value as T`, where `optional` is `Optional<T>`.
    pub(super) fn try_cast(&mut self, value: &Operand, optional: Ty) -> Result<Value> {
        let to = optional.optional_value(self.db).unwrap_or(optional);
        let fits = self.is(Some(value), value.ty, to)?;
        match self.known_bool(fits) {
            Some(true) => self.some(value, optional),
            Some(false) => self.zero(optional),
            None if self.types.is_dynamic(to) => {
                let union = self.read(value)?;
                self.for_member(union, value.ty, optional, |this, member| {
                    let content = this.unpack(union, member.ty)?;
                    this.try_cast(&Operand::value(member.ty, content), optional)
                })
            }
            None => {
                let (some, none) = (self.some(value, optional)?, self.zero(optional)?);
                Ok(self.builder.select(fits, some, none))
            }
        }
    }
}
