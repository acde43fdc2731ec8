//! What an expression denotes, before it is known whether it will be read, written or passed by reference.
//!
//! Whatever had to be evaluated to find it, such as an index, has been. So an operand can be read and then written,
//! as in `a[i++].x += 1`, and nothing happens twice.

mod bit_field;
mod storage;

use std::rc::Rc;

use hir::def::Modifiers;
use hir::ty::{Ty, TyKind};

pub(super) use self::storage::Storage;
use super::Lowerer;
use super::header::is_copyable;
use crate::ir::{Op, Result, Scalar, Type, Value};
use crate::lower::types::{BitRange, unsupported};

#[derive(Clone)]
pub(in crate::lower) struct Operand {
    /// May tell more than the expression's type: the type inside an interface value, or an array's length.
    pub ty: Ty,
    form: Form,
    /// Those that it is declared with, and those of whatever it is a part of.
    modifiers: Modifiers,
}

#[derive(Clone)]
enum Form {
    Value(Value),
    Memory(Value),
    /// An aggregate or vector whose parts lie apart, as those of a pack of arguments do.
    Parts(Rc<[Operand]>),
    /// A part of something that has no address. Writing it reads, changes and writes back the whole.
    Part(Rc<Operand>, Step),
    Swizzle(Rc<Operand>, Rc<[u8]>),
    Bits(Rc<Operand>, BitRange),
    /// Another operand, converted to and from this one's type.
    Converted(Rc<Operand>),
    Storage(Rc<Storage>),
}

#[derive(Clone, Copy)]
enum Step {
    Field(u32),
    Index(Value),
}

impl Operand {
    fn new(ty: Ty, form: Form) -> Self {
        Self { ty, form, modifiers: Modifiers::empty() }
    }

    /// Something that is found in `base`, and shares its modifiers.
    fn within(base: Operand, ty: Ty, form: impl FnOnce(Rc<Operand>) -> Form) -> Self {
        Self { ty, modifiers: base.modifiers, form: form(base.into()) }
    }

    pub fn value(ty: Ty, value: Value) -> Self {
        Self::new(ty, Form::Value(value))
    }

    pub fn memory(ty: Ty, place: Value) -> Self {
        Self::new(ty, Form::Memory(place))
    }

    pub fn parts(ty: Ty, parts: Vec<Operand>) -> Self {
        Self::new(ty, Form::Parts(parts.into()))
    }

    pub fn converted(self, ty: Ty) -> Self {
        if ty == self.ty { self } else { self.copied(ty) }
    }

    /// A place that has no address, so that a callee gets a copy which is written back.
    pub fn copied(self, ty: Ty) -> Self {
        Self::within(self, ty, Form::Converted)
    }

    /// The same value or place under a type that has the same IR.
    pub fn retyped(self, ty: Ty) -> Self {
        Self { ty, ..self }
    }

    /// The same, as a variable or field with these modifiers.
    pub fn declared(self, modifiers: Modifiers) -> Self {
        Self { modifiers: self.modifiers | modifiers, ..self }
    }

    pub fn is_value(&self) -> bool {
        matches!(self.form, Form::Value(_))
    }

    /// The value or the place that is all of it, if there is one.
    pub fn whole(&self) -> Option<Value> {
        if let Form::Value(whole) | Form::Memory(whole) = self.form { Some(whole) } else { None }
    }

    /// Whether reading it does no more than load.
    pub fn is_plain(&self) -> bool {
        matches!(self.form, Form::Value(_) | Form::Memory(_))
    }
}

/// Finding parts.
impl Lowerer<'_> {
    fn step(&mut self, base: Operand, step: Step, ty: Ty) -> Operand {
        let form = match base.form {
            Form::Value(whole) => Form::Value(self.extract(whole, step)),
            Form::Memory(whole) => Form::Memory(self.project(whole, step)),
            _ => return Operand::within(base, ty, |base| Form::Part(base, step)),
        };
        Operand { ty, form, ..base }
    }

    fn extract(&mut self, whole: Value, step: Step) -> Value {
        let ty = self.builder.ty(whole);
        let index = match step {
            Step::Field(index) => index,
            Step::Index(index) => match self.known_integer(index).and_then(|index| u32::try_from(index).ok()) {
                Some(index) if Some(index) < ty.part_count() => index,
                _ => return self.builder.extract_at(whole, index),
            },
        };
        self.builder.fold(Op::Extract(index), &[whole], ty.part(index).unwrap_or_else(Type::void))
    }

    fn project(&mut self, whole: Value, step: Step) -> Value {
        match step {
            Step::Field(index) => self.builder.field(whole, index),
            Step::Index(index) => self.builder.index(whole, index),
        }
    }

    /// The `index`th part of a struct, tuple, pack, optional or lambda.
    pub fn field(&mut self, base: Operand, index: usize) -> Result<Operand> {
        if let Form::Parts(parts) = &base.form
            && let Some(part) = parts.get(index)
        {
            return Ok(part.clone());
        }
        let parts = self.types.parts(base.ty);
        let (Some(part), Some(&slot)) = (parts.get(index), self.types.slots(&parts).get(index)) else {
            return Err(unsupported(format!("'{}' has no element {index}", base.ty.display(self.db))));
        };
        if part.ty.is_void() {
            return Ok(Operand::value(part.ty, self.nothing()));
        }
        if self.types.is_storage_float(base.ty) {
            return Ok(base.retyped(part.ty));
        }
        let field = self.step(base, Step::Field(slot.index), slot.storage);
        Ok(match slot.bits {
            Some(bits) => Operand::new(part.ty, Form::Bits(field.into(), bits)),
            None => field.declared(part.modifiers(self.db)),
        })
    }

    /// An element of an array or vector, or a row of a matrix.
    pub fn element(&mut self, base: Operand, index: Value) -> Result<Operand> {
        let ty = match base.ty.kind() {
            TyKind::Array { element, .. } | TyKind::Vector { element, .. } => element,
            TyKind::Matrix { element, columns, .. } => Ty::vector(element, columns),
            _ => base.ty,
        };
        let whole = self.types.lower(base.ty)?;
        let is_single = matches!(base.ty.kind(), TyKind::Vector { count, .. } if count.as_int() == Some(1));
        Ok(if is_single || whole.is_scalar() {
            base.retyped(ty)
        } else if whole.element().is_none() {
            // An array without elements, in code that never runs.
            let lowered = self.types.lower(ty)?;
            let zero = self.builder.zero(lowered);
            Operand::memory(ty, self.builder.temporary(zero))
        } else {
            self.index_into(base, index, ty)
        })
    }

    pub fn index_into(&mut self, base: Operand, index: Value, ty: Ty) -> Operand {
        self.step(base, Step::Index(index), ty)
    }

    pub fn element_at(&mut self, base: Operand, index: u32) -> Result<Operand> {
        let index = self.builder.int(index as i32);
        self.element(base, index)
    }

    pub fn swizzle(&mut self, base: Operand, components: &[u8], ty: Ty) -> Result<Operand> {
        if let Form::Swizzle(whole, earlier) = &base.form {
            let combined: Vec<u8> = components.iter().filter_map(|&at| earlier.get(usize::from(at)).copied()).collect();
            return self.swizzle(Operand::clone(whole), &combined, ty);
        }
        match *components {
            [only] => Ok(self.element_at(base, only.into())?.retyped(ty)),
            _ => Ok(Operand::within(base, ty, |base| Form::Swizzle(base, components.into()))),
        }
    }
}

/// Using operands.
impl Lowerer<'_> {
    pub fn read(&mut self, operand: &Operand) -> Result<Value> {
        let value = match &operand.form {
            Form::Value(value) => *value,
            Form::Memory(place) => self.builder.load(*place),
            Form::Parts(parts) => {
                let values = parts.iter().map(|part| self.read(part)).collect::<Result<Vec<_>>>()?;
                self.construct(operand.ty, &values)?
            }
            Form::Part(base, step) => {
                let whole = self.read(base)?;
                self.extract(whole, *step)
            }
            Form::Swizzle(base, components) => {
                let whole = self.read(base)?;
                self.builder.swizzle(whole, components)
            }
            Form::Bits(base, bits) => {
                let (storage, ty) = (self.read(base)?, self.types.lower(operand.ty)?);
                self.read_bits(storage, *bits, ty)
            }
            Form::Converted(base) => {
                let value = self.read(base)?;
                self.convert_in_place(value, base.ty, operand.ty)?
            }
            Form::Storage(storage) => self.read_storage(storage, operand.ty)?,
        };
        Ok(self.qualified(value, operand.modifiers & Modifiers::NON_UNIFORM))
    }

    /// Its present value, which later writes do not change. What cannot be copied stays where it is.
    pub fn snapshot(&mut self, operand: Operand) -> Result<Operand> {
        if matches!(operand.form, Form::Memory(place) if !is_copyable(self.builder.ty(place).held())) {
            return Ok(operand);
        }
        if let (Form::Parts(parts), TyKind::Pack(_)) = (&operand.form, operand.ty.kind()) {
            let parts = parts.iter().map(|part| self.snapshot(part.clone())).collect::<Result<_>>()?;
            return Ok(Operand::parts(operand.ty, parts));
        }
        Ok(Operand::value(operand.ty, self.read(&operand)?))
    }

    pub fn assign(&mut self, target: &Operand, source: &Operand) -> Result<()> {
        let value = self.coerce(source, target.ty)?;
        self.write(target, value)
    }

    /// The value of an assignment of `source` that has just been made. A bit-field keeps only some of it.
    pub fn assigned_value(&mut self, target: &Operand, source: Operand) -> Result<Operand> {
        let Form::Bits(base, bits) = &target.form else { return Ok(source) };
        let (storage, ty) = (self.types.lower(base.ty)?, self.types.lower(target.ty)?);
        let (zero, value) = (self.builder.zero(storage), self.coerce(&source, target.ty)?);
        let stored = self.with_bits(zero, *bits, value);
        Ok(Operand::value(target.ty, self.read_bits(stored, *bits, ty)))
    }

    pub fn write(&mut self, target: &Operand, value: Value) -> Result<()> {
        let ty = self.builder.ty(value);
        if ty.is_void()
            || (!is_copyable(ty) && self.builder.function.constant(value).is_some() && ty.fields().is_empty())
        {
            // A ray query has no first value to store.
            return Ok(());
        }
        let value = self.qualified(value, target.modifiers & Modifiers::PRECISE);
        if let Some(place) = self.address(target, false)? {
            self.builder.store(place, value);
            return Ok(());
        }
        match &target.form {
            Form::Value(_) | Form::Memory(_) => Err(unsupported("this is a temporary value, which cannot be changed")),
            Form::Parts(parts) => parts.iter().zip(0..).try_for_each(|(part, index)| {
                let piece = self.builder.component(value, index);
                self.write(part, piece)
            }),
            Form::Part(base, step) => self.change(base, |this, whole| {
                let part = this.project(whole, *step);
                this.builder.store(part, value);
            }),
            Form::Swizzle(base, components) => {
                self.change(base, |this, whole| this.builder.store_swizzle(whole, components, value))
            }
            Form::Bits(base, bits) => {
                let old = self.read(base)?;
                let new = self.with_bits(old, *bits, value);
                self.write(base, new)
            }
            Form::Converted(base) => {
                let value = self.convert_in_place(value, target.ty, base.ty)?;
                self.write(base, value)
            }
            Form::Storage(storage) => self.write_storage(storage, target.ty, value),
        }
    }

    /// A value on its way into something that has these modifiers.
    pub fn qualified(&mut self, value: Value, modifiers: Modifiers) -> Value {
        let value = if modifiers.contains(Modifiers::NON_UNIFORM) { self.non_uniform(value) } else { value };
        if modifiers.contains(Modifiers::PRECISE) { self.precise(value) } else { value }
    }

    fn non_uniform(&mut self, value: Value) -> Value {
        let ty = self.builder.ty(value);
        let can_choose = ty.as_resource().is_some() || ty.scalar().is_some_and(Scalar::is_integer);
        let is_marked = self.builder.function[value].op == Op::NonUniform;
        if can_choose && !is_marked { self.builder.fold(Op::NonUniform, &[value], ty) } else { value }
    }

    fn precise(&mut self, value: Value) -> Value {
        let ty = self.builder.ty(value);
        // An integer counts too, since floats may be rounded or compared to give it.
        let has_numbers = ty.is_plain_data() && ty.contains(&|part| part.scalar().is_some());
        if has_numbers { self.builder.fold(Op::Precise, &[value], ty) } else { value }
    }

    /// Changes an operand in place, or else a copy that is then written back.
    fn change(&mut self, operand: &Operand, change: impl FnOnce(&mut Self, Value)) -> Result<()> {
        if let Some(place) = self.address(operand, false)? {
            change(self, place);
            return Ok(());
        }
        let old = self.read(operand)?;
        let copy = self.builder.temporary(old);
        change(self, copy);
        let new = self.builder.load(copy);
        self.write(operand, new)
    }

    /// The operand's own place, if it has one. A setter is preferred to a `ref` accessor unless the caller `insists`.
    pub fn address(&mut self, operand: &Operand, insists: bool) -> Result<Option<Value>> {
        Ok(match &operand.form {
            Form::Memory(place) => Some(*place),
            Form::Part(base, step) => self.address(base, insists)?.map(|whole| self.project(whole, *step)),
            Form::Storage(storage) => self.storage_address(storage, insists)?,
            _ => None,
        })
    }

    /// The operand's own place, or else a temporary with its value.
    pub fn place_or_copy(&mut self, operand: &Operand) -> Result<Value> {
        if let Some(place) = self.address(operand, true)? {
            return Ok(place);
        }
        let value = self.read(operand)?;
        Ok(self.builder.temporary(value))
    }
}
