//! Validation: the shader-creation errors that concern a whole entry point or function, and WGSL's limits.
//!
//! The specification only says what every compiler must allow at least. The limits here are those of Tint, Chrome's.

use rustc_hash::FxHashMap;

use super::Writer;
use crate::ir::intrinsic::{BufferOp, StageOp, TextureAccess};
use crate::ir::*;

const MAX_PARAMETERS: usize = 255;
const MAX_STATEMENT_DEPTH: u32 = 127;
const MAX_CASE_VALUES: usize = 16_383;
const MAX_FIELDS: usize = 16_383;
const MAX_TYPE_DEPTH: u32 = 255;
/// Outside a storage buffer.
const MAX_ARRAY_LENGTH: u32 = 65_535;
const MAX_CONSTRUCTOR_ARGUMENTS: usize = 32_767;

impl Writer<'_> {
    pub(super) fn validate(&mut self) -> Result<()> {
        for entry in &self.module.entry_points {
            self.validate_bindings(entry)?;
            for id in self.module.reachable_from([entry.signature.function]) {
                let (function, mut missing) = (self.module.function(id)?, None);
                function.walk(&function.body, &mut |_, instruction| {
                    let lacked = self.lacked_by(entry.stage, function, instruction);
                    missing = missing.or(lacked.map(|what| (what, instruction.origin)));
                });
                if let Some((what, origin)) = missing {
                    return Err(entry.wrong_stage(origin.or(entry.origin), format_args!("in WGSL, {what}")));
                }
            }
        }
        for function in self.module.functions.values() {
            self.origin = function.origin;
            self.limit(function.parameters.len(), MAX_PARAMETERS, "parameters")?;
            // The function and its body count as a level each.
            self.validate_block(function, &function.body, 2)?;
        }
        Ok(())
    }

    fn limit(&self, count: usize, most: usize, what: &str) -> Result<()> {
        if count > most { Err(self.unsupported(format_args!("more than {most} {what}"))) } else { Ok(()) }
    }

    /// What to call the instruction, if WGSL does not have it in this stage.
    fn lacked_by(&self, stage: Stage, function: &Function, instruction: &Instruction) -> Option<&'static str> {
        for &operand in &instruction.args {
            let Op::Global(id) = function[operand].op else { continue };
            match self.module.globals.get(&id)?.storage {
                Storage::GroupShared(_) if stage != Stage::Compute => return Some("`groupshared` memory"),
                Storage::Uniform(_) if stage == Stage::Vertex && self.language.written_globals.contains(&id) => {
                    return Some("a resource that is written");
                }
                _ => {}
            }
        }
        match (&instruction.op, stage) {
            (Op::Discard, Stage::Vertex | Stage::Compute) => Some("`discard`"),
            (Op::Intrinsic(intrinsic), _) => lacked_intrinsic(*intrinsic, stage),
            _ => None,
        }
    }

    /// No two resources of an entry point share a binding, and only one is a push constant.
    fn validate_bindings(&mut self, entry: &EntryPoint) -> Result<()> {
        let with_companion = self.globals_used_by(|op| match op {
            Op::Intrinsic(Intrinsic::Texture(op)) => !matches!(op.access, TextureAccess::Load | TextureAccess::Store),
            Op::Intrinsic(Intrinsic::Buffer(op)) => matches!(op, BufferOp::Append | BufferOp::Consume),
            _ => false,
        });
        let mut users = FxHashMap::default();
        for (id, global) in self.globals_of(entry)? {
            let Storage::Uniform(Uniform { bindings, .. }) = &global.storage else { continue };
            let Some(binding) = bindings.first() else { continue };
            let companion = binding.companion.filter(|_| with_companion.contains(&id));
            for slot in [binding.slot].into_iter().chain(companion).filter(|&slot| slot != Slot::None) {
                if let Some(other) = users.insert(slot, &global.name) {
                    self.origin = global.origin.or(entry.origin);
                    return Err(self.clashing_bindings(other, &global.name));
                }
            }
        }
        Ok(())
    }

    fn validate_block(&mut self, function: &Function, block: &[Value], depth: u32) -> Result<()> {
        for &value in block {
            let Instruction { op, blocks, origin, .. } = &function[value];
            self.origin = origin.or(self.origin);
            if depth >= MAX_STATEMENT_DEPTH {
                return Err(self.unsupported("statements that nest this deep"));
            }
            if let Op::Switch(cases) = op {
                self.limit(cases.iter().map(|case| case.values.len()).sum(), MAX_CASE_VALUES, "cases in a `switch`")?;
            }
            for (index, nested) in blocks.iter().enumerate() {
                // A statement and its braces count as a level each.
                let levels = match op {
                    Op::If(_) if index == 1 && is_else_if(function, nested) => 1,
                    Op::Scope if !function.any(nested, &mut |it| it.op == Op::Break(value)) => 0,
                    Op::Switch(_) => 3,
                    _ => 2,
                };
                self.validate_block(function, nested, depth + levels)?;
            }
        }
        Ok(())
    }

    /// For the type of anything but a storage buffer.
    pub(super) fn validate_variable(&self, ty: Type) -> Result<()> {
        let has_array = |test: fn(Option<u32>) -> bool| {
            ty.contains(&|part| matches!(*part.kind(), TypeKind::Array(_, length) if test(length)))
        };
        if has_array(|length| length.is_none()) {
            return Err(self.unsupported("an array without a length outside a storage buffer"));
        }
        if has_array(|length| length > Some(MAX_ARRAY_LENGTH)) {
            return Err(self.unsupported(format_args!("an array of more than {MAX_ARRAY_LENGTH} elements here")));
        }
        Ok(())
    }

    pub(super) fn validate_struct(&mut self, ty: Type) -> Result<()> {
        if !self.has_data(ty) {
            return Err(self.unsupported(format_args!("a buffer of `{ty}`, which is empty")));
        }
        let is_unsized = |ty: Type| matches!(ty.kind(), TypeKind::Array(_, None));
        let is_misplaced = |(index, field): (usize, Type)| {
            field.contains(&is_unsized) && !(is_unsized(field) && index + 1 == ty.fields().len())
        };
        if ty.parts().enumerate().any(is_misplaced) {
            return Err(self.unsupported("an array without a length that is not the last field of its buffer"));
        }
        self.limit(nesting(ty) as usize, MAX_TYPE_DEPTH as usize, "levels of structs and arrays")?;
        self.limit(ty.fields().len(), MAX_FIELDS, "fields in a struct")
    }

    pub(super) fn validate_constructor(&self, arguments: usize) -> Result<()> {
        self.limit(arguments, MAX_CONSTRUCTOR_ARGUMENTS, "elements in an array's initialiser")
    }
}

fn lacked_intrinsic(intrinsic: Intrinsic, stage: Stage) -> Option<&'static str> {
    match (intrinsic, stage) {
        (Intrinsic::Derivative(_), Stage::Vertex | Stage::Compute) => Some("a derivative"),
        (Intrinsic::Texture(op), Stage::Vertex | Stage::Compute) if op.needs_derivatives() => {
            Some("sampling without a mip level or gradients")
        }
        (Intrinsic::Barrier(_), Stage::Vertex | Stage::Fragment) => Some("a barrier"),
        (Intrinsic::Wave(_) | Intrinsic::WaveScan(..), Stage::Vertex) => Some("a wave operation"),
        (Intrinsic::Stage(StageOp::BeginInterlock), _) => Some("rasterizer-ordered access"),
        _ => None,
    }
}

/// Whether the block is a branch and the computation of its condition.
fn is_else_if(function: &Function, block: &[Value]) -> bool {
    block.split_last().is_some_and(|(&last, condition)| {
        matches!(function[last].op, Op::If(_)) && condition.iter().all(|&value| function[value].op.only_reads())
    })
}

fn nesting(ty: Type) -> u32 {
    let inner = ty.element().into_iter().chain(ty.fields().iter().map(|field| field.ty));
    inner.map(nesting).max().map_or(0, |depth| depth + 1)
}
