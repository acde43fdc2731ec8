//! Loads and stores, and what the dialects share of resources.

use super::{Dialect, Expr, Form, Precedence, Printer};
use crate::ir::intrinsic::{AtomicOp, TextureAccess, TextureFlags, TextureOp};
use crate::ir::*;

impl<D: Dialect> Printer<'_, D> {
    fn scattered_part(&mut self, whole: &Expr, index: u32) -> Result<Expr> {
        let ty = whole.ty.part(index).unwrap_or(whole.ty);
        if whole.ty.as_struct().is_some() {
            self.operation(&Op::Field(index), std::slice::from_ref(whole), ty)
        } else {
            self.part(whole, index)
        }
    }

    pub(super) fn load(&mut self, place: &Expr) -> Result<Expr> {
        match &place.form {
            Form::Scattered(_) => {
                let count =
                    place.ty.part_count().ok_or_else(|| self.unsupported("a copy of an array without a length"))?;
                let parts = (0..count).map(|index| self.scattered_part(place, index)).collect::<Result<Vec<_>>>()?;
                self.operation(&Op::Construct, &parts, place.ty)
            }
            Form::Texel(texel) => {
                let whole = self.texel_access(TextureAccess::Load, &texel[..2])?;
                Ok(texel.get(2).map_or(whole.clone(), |component| self.element(&whole, component, place.ty)))
            }
            _ => Ok(place.clone()),
        }
    }

    fn texel_access(&mut self, access: TextureAccess, args: &[Expr]) -> Result<Expr> {
        let ty = if access == TextureAccess::Load { self.texture(&args[0])?.element } else { Type::void() };
        self.operation(&Op::Intrinsic(Intrinsic::Texture(TextureOp { access, flags: TextureFlags::empty() })), args, ty)
    }

    pub fn store(&mut self, place: &Expr, value: &Expr) -> Result<()> {
        match (&place.form, &value.form) {
            _ if !self.has_data(place.ty) => {}
            (Form::Scattered(_), _) => {
                let value = self.stable(value)?;
                for index in 0..place.ty.part_count().unwrap_or(0) {
                    let (place, value) = (self.scattered_part(place, index)?, self.part(&value, index)?);
                    self.store(&place, &value)?;
                }
            }
            (Form::Texel(texel), _) => {
                let (mut args, mut value) = (texel[..2].to_vec(), value.clone());
                if let Some(component) = texel.get(2) {
                    args[1] = self.stable(&args[1])?;
                    let whole = self.texel_access(TextureAccess::Load, &args)?;
                    let whole = self.variable("texel", whole.ty, Some(&whole))?;
                    let part = self.element(&whole, component, place.ty);
                    self.store(&part, &value)?;
                    value = whole;
                }
                args.push(value);
                self.texel_access(TextureAccess::Store, &args)?;
            }
            (_, &Form::Arithmetic(length)) if value.text[..length] == place.text && !place.ty.is_matrix() => {
                let (operator, right) = value.text[length + 1..].split_once(' ').unwrap_or_default();
                match (operator, right) {
                    ("+" | "-", "1" | "1u") => {
                        self.effect(format_args!("{}{operator}{operator}", place.at(Precedence::Postfix)))
                    }
                    _ => self.effect(format_args!("{place} {operator}= {right}")),
                }
            }
            _ => self.effect(format_args!("{place} = {value}")),
        }
        Ok(())
    }

    pub fn texture(&self, handle: &Expr) -> Result<&'static Texture> {
        match handle.ty.as_resource() {
            Some(Resource::Texture(texture)) => Ok(texture),
            _ => Err(self.malformed(format_args!("`{}` in place of a texture", handle.ty))),
        }
    }

    /// The global that a resource comes from, and the subscripts that choose it there.
    pub fn handle(&self, resource: &Expr) -> Result<(GlobalId, String)> {
        match &resource.form {
            Form::Handle(id, subscripts) => Ok((*id, subscripts.clone())),
            _ => Err(self.unsupported(format_args!("this use of a `{}` that is chosen at run time", resource.ty))),
        }
    }

    /// The place, or the byte buffer and the address; the values; and the memory orders.
    pub fn atomic_operands<'e>(&self, op: AtomicOp, args: &'e [Expr]) -> Result<(&'e [Expr], &'e [Expr], &'e [Expr])> {
        let is_in_bytes = matches!(args.first().and_then(|it| it.ty.as_resource()), Some(Resource::ByteBuffer { .. }));
        let (target, rest) = args.split_at_checked(1 + usize::from(is_in_bytes)).unwrap_or_default();
        let split = rest.split_at_checked(op.value_count()).filter(|_| !target.is_empty());
        split.map(|(values, orders)| (target, values, orders)).ok_or_else(|| self.malformed(op.name()))
    }

    /// Runs an atomic operation between two `fence`s if any of its memory `orders` is more than relaxed.
    pub fn ordered(
        &mut self,
        orders: &[Expr],
        fence: &str,
        atomic: impl FnOnce(&mut Self) -> Result<Expr>,
    ) -> Result<Expr> {
        if orders.iter().all(|order| order.as_int() == Some(0)) {
            return atomic(self);
        }
        self.effect(fence);
        let mut result = atomic(self)?;
        if !result.is_simple() {
            result = self.variable("old", result.ty, Some(&result))?;
        }
        self.effect(fence);
        Ok(result)
    }
}
