//! Loads and stores, and what the languages share of resources.

use super::{Expr, Form, Precedence, Printer, TargetLanguage};
use crate::ir::intrinsic::{AtomicOp, BufferOp, TextureAccess, TextureFlags, TextureOp};
use crate::ir::*;

/// The longest array that is copied element by element.
const MAX_COPIED_PARTS: u32 = 4096;

impl<L: TargetLanguage> Printer<'_, L> {
    fn copied_parts(&self, ty: Type) -> Result<u32> {
        let count = ty.part_count().filter(|&count| count <= MAX_COPIED_PARTS);
        count.ok_or_else(|| self.unsupported(format_args!("a copy of the whole of this `{ty}`")))
    }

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
            &Form::Stored(stored, _) if let Some(whole) = self.load_stored(place, stored)? => Ok(whole),
            Form::Scattered(_) | Form::Stored(..) | Form::StoredRow(_) => {
                let mut parts = Vec::new();
                for index in 0..self.copied_parts(place.ty)? {
                    let part = self.scattered_part(place, index)?;
                    parts.push(self.operation(&Op::Load, std::slice::from_ref(&part), part.ty)?);
                }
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
            (&Form::Stored(stored, _), _) if self.store_stored(place, stored, value)? => {}
            (Form::Scattered(_) | Form::Stored(..) | Form::StoredRow(_), _) => {
                let value = self.stable(value)?;
                for index in 0..self.copied_parts(place.ty)? {
                    let (place, value) = (self.scattered_part(place, index)?, self.part(&value, index)?);
                    self.operation(&Op::Store, &[place, value], Type::void())?;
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
                    ("+" | "-", "1" | "1u") if place.ty.is_scalar() => {
                        self.effect(format_args!("{}{operator}{operator}", place.at(Precedence::Postfix)))
                    }
                    _ => self.effect(format_args!("{place} {operator}= {right}")),
                }
            }
            _ => self.effect(format_args!("{place} = {value}")),
        }
        Ok(())
    }

    /// Stores the value, or without one loads a `ty`.
    pub fn access(&mut self, place: Expr, stored: Option<&Expr>, ty: Type) -> Result<Expr> {
        match stored {
            Some(value) => self.operation(&Op::Store, &[place, value.clone()], Type::void()),
            None => self.operation(&Op::Load, &[place], ty),
        }
    }

    /// Which of the words of so many bytes is at a byte address.
    pub fn word_index(&mut self, address: &Expr, bytes: u32) -> Result<Expr> {
        if let Some(address) = address.as_int() {
            return self.int(address / i64::from(bytes));
        }
        let bytes = self.number(address.ty, bytes.into())?;
        self.binary(BinaryOp::Divide, address, &bytes)
    }

    /// The stride of a structured buffer, or an operation on its counter. `count` adds or subtracts the number
    /// atomically, and gives the old value.
    pub fn counted_buffer(
        &mut self,
        op: BufferOp,
        args: &[Expr],
        ty: Type,
        count: impl FnOnce(&mut Self, AtomicOp, &Expr) -> Result<Expr>,
    ) -> Result<Expr> {
        let Some(&Resource::StructuredBuffer { element, layout, .. }) = args.first().and_then(|it| it.ty.as_resource())
        else {
            return Err(self.malformed(op.name()));
        };
        if op == BufferOp::Stride {
            return self.number(ty, layout.stride(element).into());
        }
        let one = self.number(Type::uint(), 1.0)?;
        let index = if matches!(op, BufferOp::IncrementCounter | BufferOp::Append) {
            count(self, AtomicOp::Add, &one)?
        } else {
            let old = count(self, AtomicOp::Subtract, &one)?;
            self.binary(BinaryOp::Subtract, &old, &one)?
        };
        let index = self.immutable("index", &index)?;
        if matches!(op, BufferOp::IncrementCounter | BufferOp::DecrementCounter) {
            return Ok(index);
        }
        let place = self.operation(&Op::Element, &[args[0].clone(), index], element)?;
        self.access(place, args.get(1), ty)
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
}
