//! Functions, and the translation of their instructions one by one.

use std::fmt::Display;

use rspirv::dr::Operand;
use rustc_hash::{FxHashMap, FxHashSet};

use super::control_flow::Targets;
use super::debug::InFunction;
use super::globals::{Handle, View};
use super::intrinsics::cooperative::callbacks;
use super::moves::{Moves, is_immovable};
use super::place::Place;
use super::precision::fusible_result;
use super::writer::{Line, ids};
use super::{Emitter, Id, spv};
use crate::ir::*;

/// What an instruction of the IR has become.
#[derive(Clone, Debug, Default)]
pub(super) enum Translation {
    #[default]
    Nothing,
    Id(Id),
    Place(Box<Place>),
}

impl From<Place> for Translation {
    fn from(place: Place) -> Translation {
        Translation::Place(Box::new(place))
    }
}

pub(super) struct Body<'m> {
    pub function: &'m Function,
    /// The entry points that reach it, by index.
    pub entries: Vec<usize>,
    /// That of the instruction being translated.
    pub origin: Origin,
    pub targets: FxHashMap<Value, Targets>,
    /// Whether the last block still lacks its terminator.
    pub is_open: bool,
    /// Whether the code is inside the continue construct of a loop.
    pub is_continuing: bool,
    translations: Vec<Translation>,
    /// The instructions that a `precise` value depends on.
    precise: FxHashSet<Value>,
    pub variables: Vec<Line>,
    pub moves: Moves,
    callbacks: FxHashSet<Value>,
    pub debug: InFunction,
    pub code: Vec<Line>,
}

impl<'m> Body<'m> {
    pub fn new(function: &'m Function, entries: Vec<usize>) -> Body<'m> {
        Body {
            function,
            entries,
            origin: function.origin,
            targets: FxHashMap::default(),
            is_open: true,
            is_continuing: false,
            translations: vec![Translation::Nothing; function.instructions.len()],
            precise: FxHashSet::default(),
            variables: Vec::new(),
            moves: Moves::of(function),
            callbacks: callbacks(function),
            debug: InFunction::default(),
            code: Vec::new(),
        }
    }
}

pub(super) fn is_import(function: &Function) -> bool {
    matches!(function.linkage, Linkage::Import(_))
}

/// Adding instructions.
impl Emitter<'_> {
    pub(super) fn push(&mut self, line: Line) {
        self.locate(line.opcode());
        self.body.code.push(line.at(self.body.origin));
    }

    pub(super) fn op(&mut self, op: spv::Op, ty: Type, operands: &[Id]) -> Id {
        let ty = self.ty(ty);
        self.op_with(op, ty, ids(operands))
    }

    pub(super) fn op_with(&mut self, op: spv::Op, ty: Id, operands: Vec<Operand>) -> Id {
        let id = self.out.new_id();
        self.push(Line::new(op, Some(ty), Some(id), operands));
        id
    }

    pub(super) fn effect(&mut self, op: spv::Op, operands: &[Id]) {
        self.effect_with(op, ids(operands));
    }

    pub(super) fn effect_with(&mut self, op: spv::Op, operands: Vec<Operand>) {
        self.push(Line::plain(op, operands));
    }

    /// An instruction of an extended set, such as `GLSL.std.450`.
    pub(super) fn extended(&mut self, set: &str, number: u32, ty: Type, operands: &[Id]) -> Id {
        let head = vec![Operand::IdRef(self.out.instruction_set(set)), Operand::LiteralExtInstInteger(number)];
        let ty = self.ty(ty);
        self.op_with(spv::Op::ExtInst, ty, [head, ids(operands)].concat())
    }

    pub(super) fn local(&mut self, ty: Type) -> Place {
        let (pointer, id, class) = (self.ty(ty.place()), self.out.new_id(), spv::StorageClass::Function);
        let variable = Line::new(spv::Op::Variable, Some(pointer), Some(id), vec![class.into()]);
        self.body.variables.push(variable.at(self.body.origin));
        Place::whole(id, class, ty, None)
    }

    /// The error for the current instruction, which is `what`.
    pub(super) fn unsupported(&self, what: impl Display) -> Error {
        Error::unsupported(self.body.origin, format!("the SPIR-V target does not support {what}"))
    }

    pub(super) fn malformed(&self, what: impl Display) -> Error {
        Error::internal(self.body.origin, format_args!("{what} in `{}`", self.body.function.name))
    }
}

/// Reading operands.
impl<'m> Emitter<'m> {
    pub(super) fn type_of(&self, value: Value) -> Type {
        self.body.function[value].ty
    }

    /// The id of a value. That of a texture, a sampler or a scene is loaded anew at each use.
    pub(super) fn value(&mut self, value: Value) -> Result<Id> {
        if let Translation::Id(id) = self.body.translations[value.index()] {
            return Ok(id);
        }
        let instruction = &self.body.function[value];
        if instruction.ty.as_resource().is_some() {
            let handle = self.handle(value)?;
            if self.is_in_built_in_heap(self.module.global(handle.global)?) {
                return self.load_from_heap(handle);
            }
            let descriptor = self.descriptor(handle)?;
            return self.load(&descriptor);
        }
        let Op::Constant(constant) = &instruction.op else {
            return Err(self.malformed(format_args!("{:?} is used as a value", instruction.op)));
        };
        let id = self.constant(instruction.ty, constant);
        self.body.translations[value.index()] = Translation::Id(id);
        Ok(id)
    }

    pub(super) fn values(&mut self, values: &[Value]) -> Result<Vec<Id>> {
        values.iter().map(|&value| self.value(value)).collect()
    }

    pub(super) fn place(&mut self, value: Value) -> Result<Place> {
        match (&self.body.translations[value.index()], &self.body.function[value].op) {
            (Translation::Place(place), _) => Ok(Place::clone(place)),
            (_, Op::Global(global)) => self.global_place(*global),
            (_, op) => Err(self.malformed(format_args!("{op:?} is used as a place"))),
        }
    }

    /// Which global a resource is loaded from.
    pub(super) fn handle(&self, resource: Value) -> Result<Handle> {
        let function = self.body.function;
        let unknown =
            || self.unsupported(format_args!("a `{}` that is not a shader parameter", self.type_of(resource)));
        let (Op::Load, &[place]) = (&function[resource].op, &function[resource].args[..]) else {
            return Err(unknown());
        };
        let Op::Global(global) = function[function.root(place)].op else { return Err(unknown()) };
        let Some(&index) = function[place].args.get(1) else {
            return Ok(Handle { global, index: None, non_uniform: false });
        };
        let Translation::Id(id) = self.body.translations[index.index()] else { return Err(unknown()) };
        Ok(Handle { global, index: Some(id), non_uniform: function[index].op == Op::NonUniform })
    }

    pub(super) fn function_id(&self, function: FunctionId) -> Result<Id> {
        self.function_ids.get(&function).copied().ok_or_else(|| self.malformed("a callee was not linked"))
    }
}

impl<'m> Emitter<'m> {
    pub(super) fn function(&mut self, id: FunctionId) -> Result<()> {
        let function = self.module.function(id)?;
        let entries = (0..self.entries.len()).filter(|&entry| self.entries[entry].reaches.contains(&id)).collect();
        self.body = Body { precise: self.precision.remove(&id).unwrap_or_default(), ..Body::new(function, entries) };
        self.signature(self.function_id(id)?, function)?;
        if !is_import(function) {
            let first = self.out.new_id();
            self.push(Line::new(spv::Op::Label, None, Some(first), Vec::new()));
            self.out.code.append(&mut self.body.code);
            let entry_points = self.module.entry_points.iter().filter(|entry| entry.signature.function == id);
            self.describe_function(self.function_id(id)?, entry_points.clone().next().is_some());
            for entry in entry_points {
                entry.mentions.iter().try_for_each(|mention| self.mention(mention.global))?;
            }
            self.block(&function.body)?;
            self.body.origin = function.origin;
            self.terminate(if function.result.is_void() { spv::Op::Return } else { spv::Op::Unreachable }, Vec::new());
        }
        self.effect(spv::Op::FunctionEnd, &[]);
        self.out.code.append(&mut self.body.variables);
        self.out.code.append(&mut self.body.code);
        Ok(())
    }

    fn signature(&mut self, id: Id, function: &Function) -> Result<()> {
        let mut types = vec![self.ty(function.result)];
        for parameter in &function.parameters {
            self.require_size(parameter.ty)?;
            types.push(self.ty(parameter.passed_type()));
        }
        let function_type = self.out.share(spv::Op::TypeFunction, None, ids(&types));
        let control = match function.inlining {
            Inlining::Never => spv::FunctionControl::DONT_INLINE,
            Inlining::Default | Inlining::Always => spv::FunctionControl::NONE,
        };
        self.push(Line::new(
            spv::Op::Function,
            Some(types[0]),
            Some(id),
            vec![control.into(), Operand::IdRef(function_type)],
        ));
        self.out.name(id, &function.name);
        let linkage = match &function.linkage {
            Linkage::Internal | Linkage::Undefined => None,
            Linkage::Export(name) => Some([name.as_str().into(), spv::LinkageType::Export.into()]),
            Linkage::Import(name) => Some([name.as_str().into(), spv::LinkageType::Import.into()]),
        };
        if let Some(operands) = linkage {
            self.out.decorate(id, spv::Decoration::LinkageAttributes, &operands);
        }
        for (index, parameter) in function.parameters.iter().enumerate() {
            let passed = self.op(spv::Op::FunctionParameter, parameter.passed_type(), &[]);
            self.out.name(passed, &parameter.name);
            self.body.translations[index] = match parameter.mode {
                Mode::In => Translation::Id(passed),
                _ => Place::whole(passed, spv::StorageClass::Function, parameter.ty, None).into(),
            };
        }
        Ok(())
    }

    pub(super) fn block(&mut self, block: &[Value]) -> Result<()> {
        let function = self.body.function;
        for &value in block {
            // An intrinsic may have ended the invocation.
            if !self.body.is_open {
                break;
            }
            let instruction = &function[value];
            self.body.origin = instruction.origin.or(self.body.origin);
            self.out.origin = self.body.origin;
            let (start, translation) = (self.body.code.len(), self.instruction(value, instruction)?);
            if self.options.is_precise || self.body.precise.contains(&value) {
                let results = self.body.code[start..].iter().filter_map(fusible_result);
                results.for_each(|result| self.out.decorate(result, spv::Decoration::NoContraction, &[]));
            }
            match (&translation, &instruction.name) {
                (Translation::Id(id), Some(name)) => self.out.name(*id, name),
                (Translation::Place(place), Some(name)) if instruction.op == Op::Local => {
                    self.out.name(place.base, name)
                }
                _ => {}
            }
            self.body.translations[value.index()] = translation;
        }
        Ok(())
    }

    fn instruction(&mut self, value: Value, instruction: &'m Instruction) -> Result<Translation> {
        let ty = instruction.ty;
        Ok(match (&instruction.op, &instruction.args[..]) {
            // A resource is looked up where it is used, and a texel by the atomic that changes it.
            (Op::Load | Op::Index, args) if ty.holds_resource() => {
                self.values(args.get(1..).unwrap_or_default())?;
                Translation::Nothing
            }
            (Op::Texel, _) => Translation::Nothing,
            (Op::Marker(marker), args) => {
                self.marker(marker, args)?;
                Translation::Nothing
            }
            (Op::Local, _) if is_immovable(ty) => self.immovable_local(value)?.into(),
            (Op::Load, _) if is_immovable(ty) => Translation::Nothing,
            (Op::Store, &[place, _]) if is_immovable(self.type_of(place)) => {
                self.check_move(value, self.type_of(place))?;
                Translation::Nothing
            }
            (Op::Local, _) => {
                self.require_size(ty)?;
                self.local(ty.held()).into()
            }
            (Op::Field(index), &[whole]) => {
                let whole = self.place(whole)?;
                self.field(&whole, *index).into()
            }
            (Op::Index, &[whole, index]) => {
                let (whole, index) = (self.place(whole)?, self.value(index)?);
                self.index(&whole, index).into()
            }
            (Op::Content, &[block]) => self.buffer_content(self.handle(block)?, View::Declared)?.into(),
            (Op::Element, &[buffer, index]) => {
                let (array, index) = (self.buffer_content(self.handle(buffer)?, View::Declared)?, self.value(index)?);
                self.index(&array, index).into()
            }
            (Op::Deref, &[address]) => {
                let pointer =
                    self.type_of(address).as_pointer().ok_or_else(|| self.malformed("a number is dereferenced"))?;
                let address = self.value(address)?;
                self.dereference(address, pointer)?.into()
            }
            (Op::Load, &[place]) => Translation::Id(self.load_value(place)?),
            (Op::Store, &[place, stored]) => {
                let place = self.place(place)?;
                let stored = self.value_to_store(&place, stored)?;
                self.store(&place, stored)?;
                Translation::Nothing
            }
            (Op::AddressOf, &[place]) => {
                let place = self.place(place)?;
                Translation::Id(self.address_of(&place)?)
            }
            (Op::Call(_), _) if self.body.callbacks.contains(&value) => Translation::Nothing,
            (Op::Call(callee), args) => Translation::Id(self.call(*callee, args, ty)?),
            (Op::Intrinsic(intrinsic), args) => self.intrinsic(*intrinsic, args, ty)?,
            (Op::SpirvAsm(asm), args) => self.inline_asm(asm, args, ty)?,
            (Op::TargetCode(text), _) => return Err(self.unsupported(format_args!("`__intrinsic_asm {text:?}`"))),
            (Op::Discard, _) => {
                self.require_stage(|stage| stage == Stage::Fragment, "`discard`")?;
                self.discard();
                Translation::Nothing
            }
            (op @ (Op::AppendVertex | Op::RestartStrip), _) => {
                self.require_stage(|stage| stage == Stage::Geometry, "a stream")?;
                self.effect(if *op == Op::AppendVertex { spv::Op::EmitVertex } else { spv::Op::EndPrimitive }, &[]);
                Translation::Nothing
            }
            (op, _) if op.is_pure() => Translation::Id(self.computation(instruction)?),
            _ => {
                self.control_flow(value, instruction)?;
                Translation::Nothing
            }
        })
    }

    fn load_value(&mut self, place: Value) -> Result<Id> {
        if let Op::Global(global) = self.body.function[place].op
            && let Some(constant) = self.specialization(global)?
        {
            return Ok(constant);
        }
        let place = self.place(place)?;
        if place.class == spv::StorageClass::Output {
            self.require_stage(|stage| stage != Stage::Mesh, "reading an output")?;
        }
        self.load(&place)
    }

    /// Only a whole local can be passed by pointer. A part of one goes through a copy.
    fn call(&mut self, callee: FunctionId, args: &[Value], result: Type) -> Result<Id> {
        let mut operands = vec![self.function_id(callee)?];
        let mut copies = Vec::new();
        for (&arg, parameter) in args.iter().zip(&self.module.function(callee)?.parameters) {
            if parameter.mode == Mode::In {
                operands.push(self.value(arg)?);
                continue;
            }
            let place = self.place(arg)?;
            if place.class == spv::StorageClass::Function && place.indices.is_empty() {
                operands.push(place.base);
                continue;
            }
            // An `out` argument is copied in too: what the callee leaves unwritten keeps its value.
            let (copy, value) = (self.local(place.ty), self.load(&place)?);
            self.store(&copy, value)?;
            operands.push(copy.base);
            if parameter.mode != Mode::ConstRef {
                copies.push((copy, place));
            }
        }
        let returned = self.op(spv::Op::FunctionCall, result, &operands);
        for (copy, place) in copies {
            let value = self.load(&copy)?;
            self.store(&place, value)?;
        }
        Ok(returned)
    }
}
