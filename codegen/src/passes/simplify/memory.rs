//! Loads and stores: forwarded from locals, folded from tables, narrowed to what is used, and turned
//! into texture operations for texels.

use super::Simplifier;
use super::forwarding::{Content, Location};
use crate::ir::intrinsic::{TextureAccess, TextureFlags, TextureOp};
use crate::ir::*;

/// A longer array is not put together from the values stored to its elements.
const MAX_PIECES: u32 = 16;

/// The access to a texel that has these operands.
fn texture_access(access: TextureAccess, texel: &[Value]) -> Intrinsic {
    let flags = if texel.len() > 2 { TextureFlags::INDEX } else { TextureFlags::empty() };
    Intrinsic::Texture(TextureOp { access, flags })
}

impl Simplifier<'_, '_, '_> {
    pub(super) fn load(&mut self, place: Value) -> Value {
        let ty = self.builder.ty(place).held();
        if ty.is_empty() {
            return self.builder.zero(ty);
        }
        let function = &self.builder.function;
        let known = match function[function.root(place)].op {
            Op::Local => self.forwarded(place),
            Op::Global(_) => self.table_entry(place),
            Op::Texel => Some(self.load_texel(place)),
            _ => None,
        };
        known.unwrap_or_else(|| {
            let value = self.builder.load(place);
            // A backward derivative then keeps a variable once, however often it is read.
            if self.precedes_differentiation
                && ty.scalar().is_some()
                && let Some((location, true)) = Location::of(&self.builder.function, place)
            {
                self.stores.write(location, Some(value));
            }
            value
        })
    }

    pub(super) fn store(&mut self, place: Value, value: Value) {
        let (function, ty) = (&self.builder.function, self.builder.ty(value));
        if function[function.root(place)].op == Op::Texel {
            return self.store_texel(place, value);
        }
        // What cannot be copied starts out as it is.
        let is_opaque = |part: Type| matches!(part.kind(), TypeKind::RayQuery(_) | TypeKind::HitObject);
        if ty.is_empty() || (is_opaque(ty.without_arrays()) && function.constant(value).is_some()) {
            return;
        }
        if let Some((location, is_exact)) = Location::of(function, place) {
            if let Some(name) = function[place].name.clone() {
                self.builder.name(value, name);
            }
            self.stores.write(location, is_exact.then_some(value));
        }
        self.builder.store(place, value);
    }

    /// Something that is given these operands may write to the places among them.
    pub(super) fn forget_places(&mut self, args: &[Value]) {
        for &arg in args {
            if let Some((location, _)) = Location::of(&self.builder.function, arg) {
                self.stores.write(location, None);
            }
        }
    }

    /// The value that a part of a local is known to hold.
    fn forwarded(&mut self, place: Value) -> Option<Value> {
        let (mut location, is_exact) = Location::of(&self.builder.function, place)?;
        let ty = self.builder.ty(place).held();
        if is_exact && let Some(known) = self.known_content(&mut location, ty) {
            return Some(known);
        }
        if !ty.holds_resource() {
            return None;
        }
        // Where a resource came from is worth knowing even at the price of taking values apart.
        if is_exact && matches!(self.stores.content(&location), Content::Pieced) {
            let load_part = |index| {
                let part = self.builder.part(place, index);
                self.load(part)
            };
            let parts: Vec<Value> = (0..ty.part_count()?).map(load_part).collect();
            return Some(self.builder.fold(Op::Construct, &parts, ty));
        }
        let Instruction { op, mut args, .. } = self.builder.function[place].clone();
        let op = match op {
            Op::Field(index) if !is_exact => Op::Extract(index),
            Op::Index if !is_exact => Op::ExtractAt,
            _ => return None,
        };
        args[0] = self.forwarded(args[0])?;
        Some(self.extract(&op, &args, ty))
    }

    fn known_content(&mut self, location: &mut Location, ty: Type) -> Option<Value> {
        match self.stores.content(location) {
            Content::Unknown => None,
            Content::Within(whole, steps) => location.path[steps..].iter().try_fold(whole, |whole, &index| {
                let part = self.builder.ty(whole).part(index)?;
                Some(self.extract(&Op::Extract(index), &[whole], part))
            }),
            Content::Pieced if ty.as_struct().is_none() && ty.part_count()? > MAX_PIECES => None,
            Content::Pieced => {
                let known_part = |(index, part_type): (u32, Type)| {
                    location.path.push(index);
                    let part = if part_type.is_empty() {
                        Some(self.builder.zero(part_type))
                    } else {
                        self.known_content(location, part_type)
                    };
                    location.path.pop();
                    part
                };
                let parts: Vec<Value> = (0..).zip(ty.parts()).map(known_part).collect::<Option<_>>()?;
                // A vector that the source fills in by components stays the variable that it is there.
                let is_kept =
                    ty.scalar().is_some() && parts.iter().any(|&part| self.builder.function.constant(part).is_none());
                (!is_kept).then(|| self.builder.fold(Op::Construct, &parts, ty))
            }
        }
    }

    /// Arrays stay in their table, so that indexing one at run time copies nothing.
    fn table_entry(&mut self, place: Value) -> Option<Value> {
        fn entry(module: &Module, function: &Function, place: Value) -> Option<Constant> {
            let (whole, index) = match (&function[place].op, &function[place].args[..]) {
                (Op::Global(id), _) => {
                    let Storage::Table(constant) = &module.globals.get(id)?.storage else { return None };
                    return Some(constant.clone());
                }
                (Op::Field(index), &[whole]) => (whole, *index),
                (Op::Index, &[whole, index]) => (whole, u32::try_from(function.constant(index)?.as_int()?).ok()?),
                _ => return None,
            };
            entry(module, function, whole)?.part(function[whole].ty.held(), index)
        }
        let ty = self.builder.ty(place).held();
        let constant = entry(self.module, &self.builder.function, place)?;
        let has_array = ty.contains(&|part| matches!(part.kind(), TypeKind::Array(..)));
        (self.specializations.is_none() || !has_array).then(|| self.builder.constant(ty, constant))
    }

    /// The place that a value was loaded from, if loading it again would give the same.
    pub(super) fn unchanging_source(&self, value: Value) -> Option<Value> {
        let function = &self.builder.function;
        let (Op::Load, &[place]) = (&function[value].op, &function[value].args[..]) else { return None };
        let is_read_only = match &function[function.root(place)] {
            Instruction { op: Op::Global(id), .. } => self.module.globals.get(id)?.storage.is_read_only(),
            Instruction { op: Op::Content | Op::Element, args, .. } => {
                !function[*args.first()?].ty.as_resource()?.is_writable()
            }
            _ => false,
        };
        is_read_only.then_some(place)
    }

    /// A part of a struct or array that was loaded from unchanging memory is loaded by itself.
    pub(super) fn extract(&mut self, op: &Op, args: &[Value], ty: Type) -> Value {
        let source = args
            .first()
            .filter(|&&whole| self.builder.ty(whole).scalar().is_none())
            .and_then(|&whole| self.unchanging_source(whole));
        let part = match (source, op, args) {
            (Some(place), Op::Extract(index), _) => self.builder.part(place, *index),
            (Some(place), _, &[_, index]) => self.builder.index(place, index),
            _ => return self.builder.fold(op.clone(), args, ty),
        };
        self.load(part)
    }

    pub(super) fn intrinsic(&mut self, mut intrinsic: Intrinsic, args: &[Value], ty: Type) -> Value {
        let mut args = Operands::from_slice(args);
        // These need the stage's input itself, where the shader has a copy of its value.
        if matches!(intrinsic, Intrinsic::Stage(op) if op.needs_input_variable())
            && let Some(first) = args.first_mut()
        {
            let value = if self.builder.ty(*first).is_place() { self.load(*first) } else { *first };
            *first = self.input_place(value).unwrap_or(*first);
        }
        if matches!(intrinsic, Intrinsic::Texture(_) | Intrinsic::TextureQuery(_)) {
            self.normalize_texture_access(&mut intrinsic, &mut args);
        }
        if intrinsic.effect() == Effect::Writes {
            self.forget_places(&args);
        }
        self.builder.intrinsic(intrinsic, &args, ty)
    }

    /// The place in a stage's input that a value, or the vector that it is a component of, was loaded from.
    fn input_place(&mut self, value: Value) -> Option<Value> {
        let (&Op::Extract(index), &[whole]) =
            (&self.builder.function[value].op, &self.builder.function[value].args[..])
        else {
            return self.unchanging_source(value);
        };
        let whole = self.input_place(whole)?;
        Some(self.builder.part(whole, index))
    }

    fn load_texel(&mut self, place: Value) -> Value {
        let Instruction { op, args, ty, .. } = self.builder.function[place].clone();
        match (op, &args[..]) {
            (Op::Index, &[texel, index]) => {
                let texel = self.load_texel(texel);
                self.builder.fold(Op::ExtractAt, &[texel, index], ty.held())
            }
            _ => self.builder.intrinsic(texture_access(TextureAccess::Load, &args), &args, ty.held()),
        }
    }

    /// A texel is written as a whole, so writing a component reads the others first.
    fn store_texel(&mut self, place: Value, value: Value) {
        let Instruction { op, mut args, .. } = self.builder.function[place].clone();
        let (Op::Index, &[texel, index]) = (op, &args[..]) else {
            let store = texture_access(TextureAccess::Store, &args);
            args.push(value);
            self.builder.intrinsic(store, &args, Type::void());
            return;
        };
        let (old, copy) = (self.load_texel(texel), self.builder.emit(Op::Local, &[], self.builder.ty(texel)));
        let component = self.builder.index(copy, index);
        self.store(copy, old);
        self.store(component, value);
        let new = self.load(copy);
        self.store_texel(texel, new);
    }
}
