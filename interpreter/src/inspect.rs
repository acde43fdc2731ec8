//! Reading values under their source names: those of a paused invocation, and what a run has left in its resources.

use std::sync::Arc;

use codegen::ir::{Constant, LexicalScope, Name, Origin, Type, TypeKind};

use crate::code::{Local, Register, Storage};
use crate::machine::{Machine, SharedMemory, show, truncate};
use crate::position::{Position, carrier, selector};
use crate::{Invocation, Parameter, ParameterKind, Resources};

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
    Registers,
    Shared,
    Resource(u32),
}

impl Variable {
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
        self.contents(parameter).ok_or_else(|| format!("'{name}' is a sampler, which holds no values"))
    }

    fn contents(&self, parameter: &Parameter) -> Option<Variable> {
        let position = self.resources.contents_of(parameter)?;
        Some(Variable { name: parameter.name.clone(), position, home: Home::Resource(parameter.index) })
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

    pub fn parts(&self, whole: &Variable) -> impl Iterator<Item = Variable> {
        (0..self.part_count(whole)).filter_map(move |index| self.part(whole, index))
    }

    /// None for a composite. A pointer is its address, and what was never written is `Undefined`.
    pub fn scalar(&self, variable: &Variable) -> Option<Constant> {
        let scalar = carrier(variable.ty())?;
        Some(self.bits(variable).map_or(Constant::Undefined, |bits| Constant::from_bits(scalar, bits)))
    }

    fn bits(&self, variable: &Variable) -> Option<u64> {
        let (scalar, offset) = (carrier(variable.ty())?, variable.position.offset);
        let register = match &variable.home {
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
    pub invocation: Invocation,
    pub inspector: Inspector<'a>,
    /// It is at a `debugBreak`.
    pub is_break: bool,
}

/// A call that has not returned.
#[derive(Clone, Debug)]
pub struct Frame {
    pub function: Name,
    /// Of the statement or the step, and in a caller that of the call.
    pub origin: Origin,
    scope: Arc<LexicalScope>,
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
        Self { machine, invocation: machine.invocations[lane], inspector, is_break }
    }

    pub fn origin(&self) -> Origin {
        self.machine.code.locations[self.machine.position].origin
    }

    fn context(&self) -> &'a crate::code::Context {
        &self.machine.code.contexts[self.machine.code.locations[self.machine.position].context as usize]
    }

    /// From the innermost. The library's functions have none.
    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        let frame = |origin, scope: &Arc<LexicalScope>| Frame {
            function: scope.function().0.clone(),
            origin,
            scope: scope.clone(),
        };
        let innermost = self.context().scope.as_ref().map(|scope| frame(self.origin(), scope));
        std::iter::successors(innermost, move |callee| {
            callee.scope.function().2.map(|call| frame(call.origin, &call.scope))
        })
    }

    /// The parameters and locals that are in scope, in the order of their declarations.
    pub fn locals(&self, frame: &Frame) -> Vec<Variable> {
        let enclosing: Vec<&LexicalScope> = std::iter::successors(Some(&*frame.scope), |scope| match scope {
            LexicalScope::Block { parent, .. } => Some(parent),
            LexicalScope::Function { .. } => None,
        })
        .collect();
        let local = |index: Option<u32>| index.map(|index| &self.machine.code.locals[index as usize]);
        let mut visible: Vec<&Local> = Vec::new();
        for declared in std::iter::successors(local(self.context().local), |it| local(it.previous)) {
            if enclosing.contains(&&*declared.scope) && visible.iter().all(|later| later.name != declared.name) {
                visible.push(declared);
            }
        }
        let variable = |it: &Local| Variable {
            name: it.name.to_string(),
            position: Position::in_scalars(it.ty),
            home: Home::Value(it.registers.clone()),
        };
        visible.into_iter().rev().map(variable).collect()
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
