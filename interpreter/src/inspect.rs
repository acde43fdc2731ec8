//! Reading values under their source names: those of a paused invocation, and what a run has left in its resources.

use std::sync::Arc;

use codegen::ir::{Constant, LexicalScope, Origin, Scalar, Type, TypeKind};

use crate::code::{Local, NOWHERE, Reference, Register, Storage};
use crate::machine::{Machine, SharedMemory, show, truncate};
use crate::position::{Position, carrier, selector};
use crate::{Invocation, Numbers, Parameter, ParameterKind, Resources, Uniform};

/// Roughly, with its separator.
const BYTES_PER_NUMBER: usize = 8;

/// A variable, a buffer, or a part of either. An [`Inspector`] reads it as it is at that moment.
#[derive(Clone, Debug)]
pub struct Variable {
    /// That of a part is its field's, `x` or `[2]`.
    pub name: String,
    position: Position,
    home: Home,
}

#[derive(Clone, Debug)]
enum Home {
    /// The position is an index into these.
    Value(Arc<[Register]>),
    /// Likewise into these, which are the bits of its scalars.
    Computed(Arc<[u64]>),
    Registers,
    Shared,
    Resource(u32),
}

impl Variable {
    /// A value that the shader does not hold, from the bits of its scalars.
    pub fn computed(ty: Type, bits: Vec<u64>) -> Self {
        Self { name: String::new(), position: Position::in_scalars(ty), home: Home::Computed(bits.into()) }
    }

    pub fn ty(&self) -> Type {
        self.position.ty
    }
}

#[derive(Clone, Copy)]
pub struct Inspector<'a> {
    resources: &'a Resources<'a>,
    lane: Option<(&'a Machine<'a>, usize, &'a SharedMemory)>,
}

impl<'a> Inspector<'a> {
    pub fn new(resources: &'a Resources<'a>) -> Self {
        Self { resources, lane: None }
    }

    /// What a buffer, a block or a texture holds. An error names the choices.
    pub fn parameter(&self, name: &str) -> Result<Variable, String> {
        let parameter = self.resources.shader.interface.find(name)?;
        if parameter.kind == ParameterKind::Texture && !parameter.is_writable && !self.resources.is_given(parameter) {
            return Err(format!("'{name}' is given no data, and its chequerboard is not stored"));
        }
        self.contents(parameter).ok_or_else(|| format!("'{name}' is a sampler, which holds no values"))
    }

    /// As [`Self::parameter`], or a part of one, such as the array in a buffer.
    pub fn data(&self, name: &str) -> Result<Variable, String> {
        self.parameter(name).or_else(|refusal| {
            let (resource, position) = self.resources.find_data(name)?.ok_or(refusal)?;
            Ok(Variable { name: name.to_owned(), position, home: Home::Resource(resource) })
        })
    }

    fn contents(&self, parameter: &Parameter) -> Option<Variable> {
        let position = self.resources.contents_of(parameter)?;
        Some(Variable { name: parameter.name.clone(), position, home: Home::Resource(parameter.index) })
    }

    pub fn uniform(&self, uniform: &Uniform) -> Variable {
        Variable { name: uniform.name.clone(), position: uniform.position, home: Home::Resource(uniform.block) }
    }

    /// The uniforms, and the buffers and written textures that the code uses.
    pub fn parameters(&self) -> Vec<Variable> {
        let is_shown = |it: &&Parameter| match it.kind {
            ParameterKind::Uniforms => true,
            ParameterKind::Texture => it.is_used && it.is_writable,
            _ => it.is_used,
        };
        let wholes = self.resources.shader.parameters().filter(is_shown).filter_map(|it| self.contents(it));
        wholes
            .flat_map(|whole| if whole.name.is_empty() { self.parts(&whole).collect() } else { vec![whole] })
            .collect()
    }

    /// Its components, rows, elements or fields.
    pub fn part_count(&self, whole: &Variable) -> u32 {
        let shader = self.resources.shader;
        match (whole.ty().kind(), &whole.home) {
            (TypeKind::Array(_, None), &Home::Resource(index)) => {
                let bytes = self.resources.size_in_use(&shader.interface.parameters[index as usize]);
                bytes.saturating_sub(whole.position.offset) / shader.sizes.stride(whole.position).max(1)
            }
            _ => shader.sizes.part_count(whole.ty()).unwrap_or(0),
        }
    }

    pub fn part(&self, whole: &Variable, index: u32) -> Option<Variable> {
        let position =
            self.resources.shader.sizes.part(whole.position, index).filter(|_| index < self.part_count(whole))?;
        let name = selector(whole.ty(), index).trim_start_matches('.').to_owned();
        Some(Variable { name, position, home: whole.home.clone() })
    }

    /// The texel at a coordinate. None unless `whole` is a texture and the coordinate a vector.
    pub fn texel(&self, whole: &Variable, coordinate: &Numbers) -> Option<Result<Variable, String>> {
        let Home::Resource(index) = whole.home else { return None };
        let is_whole = matches!(whole.ty().kind(), TypeKind::Array(..)) && coordinate.ty.width() > 1;
        let extent = self.resources.get(index)?.texture.filter(|_| is_whole)?.size.extent;
        let axes = coordinate.convert(Scalar::U32).bits.into_iter().zip(extent);
        let within = |index: u32, (at, side): (u64, u32)| (at < side.into()).then(|| index * side + at as u32);
        let texel = axes.rev().try_fold(0, within).and_then(|index| self.part(whole, index));
        Some(texel.ok_or_else(|| format!("the coordinate is outside the {} by {} texels", extent[0], extent[1])))
    }

    pub fn parts(&self, whole: &Variable) -> impl Iterator<Item = Variable> {
        (0..self.part_count(whole)).filter_map(move |index| self.part(whole, index))
    }

    /// None for a composite. A pointer is its address, and what was never written is `Undefined`.
    pub fn scalar(&self, variable: &Variable) -> Option<Constant> {
        let scalar = carrier(variable.ty())?;
        Some(self.bits(variable).map_or(Constant::Undefined, |bits| Constant::from_bits(scalar, bits)))
    }

    /// The components of a scalar, vector or matrix. An error says why there are none.
    pub fn numbers(&self, variable: &Variable) -> Result<Numbers, String> {
        let ty = variable.ty();
        ty.scalar().ok_or_else(|| format!("a `{ty}` is not a number"))?;
        let scalars = self.resources.shader.sizes.scalars(variable.position).into_iter();
        let bits: Option<_> = scalars.map(|(scalar, offset)| self.bits_at(&variable.home, scalar, offset)).collect();
        Ok(Numbers { ty, bits: bits.ok_or_else(|| format!("`{}` has not been written", variable.name))? })
    }

    fn bits(&self, variable: &Variable) -> Option<u64> {
        self.bits_at(&variable.home, carrier(variable.ty())?, variable.position.offset)
    }

    /// None for what was never written.
    fn bits_at(&self, home: &Home, scalar: Scalar, offset: u32) -> Option<u64> {
        let register = match home {
            Home::Computed(bits) => return bits.get(offset as usize).copied(),
            Home::Resource(index) => return Some(self.resources.get(*index)?.load(offset, scalar.bits() / 8)),
            Home::Shared => return self.lane?.2.get(offset),
            Home::Value(registers) => *registers.get(offset as usize)?,
            Home::Registers => Register(offset),
        };
        let (machine, lane, _) = self.lane?;
        let is_written = machine.registers[register].unwritten.get() >> lane & 1 == 0;
        is_written.then(|| truncate(machine.registers.get(register, lane), scalar))
    }

    /// On one line, with `?` for what was never written. Past about `limit` bytes, the rest is left out.
    pub fn display(&self, variable: &Variable, limit: usize) -> String {
        let mut text = String::new();
        self.write(variable, limit, &mut text);
        text
    }

    /// A line for each element or field, such as `output[3] = 0.5`, up to `limit` of them.
    pub fn listing(&self, whole: &Variable, limit: usize) -> String {
        let (count, mut text) = (self.part_count(whole) as usize, String::new());
        if whole.ty().scalar().is_some() {
            return format!("{} = {}\n", whole.name, self.display(whole, usize::MAX));
        }
        for (index, mut part) in (0..).zip(self.parts(whole)).take(limit) {
            part.name = format!("{}{}", whole.name, selector(whole.ty(), index));
            match part.ty().kind() {
                TypeKind::Array(_, None) => text += &self.listing(&part, limit),
                _ => {
                    text +=
                        &format!("{} = {}\n", part.name, self.display(&part, limit.saturating_mul(BYTES_PER_NUMBER)))
                }
            }
        }
        if count > limit { text + &format!("... and {} more of {}\n", count - limit, whole.name) } else { text }
    }

    /// The listing of each buffer that the shader can write.
    pub fn written_buffers(&self, limit: usize) -> String {
        let is_written = |it: &&Parameter| it.kind == ParameterKind::Buffer && it.is_used && it.is_writable;
        // An array of buffers has many that are never reached.
        let is_reached = |it: &&Parameter| !it.name.ends_with(']') || self.resources.has_data(it);
        let buffers = self.resources.shader.parameters().filter(is_written).filter(is_reached);
        buffers.filter_map(|buffer| self.contents(buffer)).map(|buffer| self.listing(&buffer, limit)).collect()
    }

    fn write(&self, variable: &Variable, limit: usize, text: &mut String) {
        let (open, close) = match (variable.ty().kind(), self.bits(variable)) {
            (TypeKind::Scalar(scalar), Some(bits)) => return *text += &show(bits, *scalar),
            (_, Some(address)) => return *text += &format!("{address:#x}"),
            _ if carrier(variable.ty()).is_some() => return text.push('?'),
            (TypeKind::Struct(_), _) => ("{ ", " }"),
            (TypeKind::Vector(..), _) => ("(", ")"),
            _ => ("[", "]"),
        };
        *text += open;
        for (index, part) in self.parts(variable).enumerate() {
            *text += if index > 0 { ", " } else { "" };
            if text.len() > limit {
                *text += "...";
                break;
            }
            if variable.ty().as_struct().is_some() {
                *text += &format!("{}: ", part.name);
            }
            self.write(&part, limit, text);
        }
        *text += close;
    }
}

/// An invocation that has stopped. Frames and locals need a module with markers.
pub struct Paused<'a> {
    machine: &'a Machine<'a>,
    lane: usize,
    pub invocation: Invocation,
    pub inspector: Inspector<'a>,
    /// It is at a `debugBreak`.
    pub is_break: bool,
}

/// A call that has not returned.
#[derive(Clone, Debug)]
pub struct Frame {
    /// That of the function's name.
    pub function: Origin,
    /// Of the statement or the step, and in a caller that of the call.
    pub origin: Origin,
    scope: Arc<LexicalScope>,
}

impl Frame {
    pub fn has_caller(&self) -> bool {
        self.scope.function().2.is_some()
    }
}

impl<'a> Paused<'a> {
    pub(crate) fn new(
        machine: &'a Machine<'a>,
        lane: usize,
        resources: &'a Resources<'a>,
        shared: &'a SharedMemory,
        is_break: bool,
    ) -> Self {
        let inspector = Inspector { resources, lane: Some((machine, lane, shared)) };
        Self { machine, lane, invocation: machine.invocations[lane], inspector, is_break }
    }

    pub fn origin(&self) -> Origin {
        self.machine.code.locations[self.machine.position].origin
    }

    fn context(&self) -> &'a crate::code::Context {
        &self.machine.code.contexts[self.machine.code.locations[self.machine.position].context as usize]
    }

    /// From the innermost. The library's functions have none.
    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        let frame =
            |origin, scope: &Arc<LexicalScope>| Frame { function: scope.function().1, origin, scope: scope.clone() };
        let innermost = self.context().scope.as_ref().map(|scope| frame(self.origin(), scope));
        std::iter::successors(innermost, move |callee| {
            callee.scope.function().2.map(|call| frame(call.origin, &call.scope))
        })
    }

    /// The parameters and locals that are in scope, in the order of their declarations.
    pub fn locals(&self, frame: &Frame) -> Vec<Variable> {
        let enclosing: Vec<&LexicalScope> = frame.scope.enclosing().collect();
        let local = |index: Option<u32>| index.map(|index| &self.machine.code.locals[index as usize]);
        let mut visible: Vec<&Local> = Vec::new();
        for declared in std::iter::successors(local(self.context().local), |it| local(it.previous)) {
            if enclosing.contains(&&*declared.scope) && visible.iter().all(|later| later.name != declared.name) {
                visible.push(declared);
            }
        }
        visible.into_iter().rev().filter_map(|local| self.variable(local)).collect()
    }

    /// None for a reference that an index out of range has led nowhere.
    fn variable(&self, local: &Local) -> Option<Variable> {
        let (name, in_scalars) = (local.name.to_string(), Position::in_scalars(local.ty));
        let (Some(reference), &[offset, base]) = (local.reference, &local.registers[..]) else {
            return Some(Variable { name, position: in_scalars, home: Home::Value(local.registers.clone()) });
        };
        let word = |register| Some(self.machine.registers.word(register, self.lane)).filter(|&it| it != NOWHERE);
        let (mut position, first, home) = match reference {
            Reference::Registers => (in_scalars, base.0, Home::Registers),
            Reference::Shared(position) => (position, position.offset, Home::Shared),
            Reference::Memory(position) => (position, position.offset, Home::Resource(word(base)?)),
        };
        position.offset = first.checked_add(word(offset)?)?;
        Some(Variable { name, position, home })
    }

    /// The static and group-shared variables and GLSL's inputs and outputs, of those that the code uses.
    pub fn globals(&self) -> Vec<Variable> {
        let variable = |storage: &Storage, home| {
            let mut position = Position::in_scalars(storage.ty);
            position.offset = storage.first;
            Variable { name: storage.name.to_string(), position, home }
        };
        let code = self.machine.code;
        let own = code.variables.iter().filter(|it| it.is_global).map(|it| variable(it, Home::Registers));
        own.chain(code.shared.iter().map(|it| variable(it, Home::Shared))).collect()
    }
}
