//! `discard` and helper invocations.
//!
//! Demoting the invocation keeps its neighbours' derivatives defined, but before SPIR-V 1.6 it needs a feature that the
//! host has to enable. So, as in slangc, earlier versions end the invocation unless the code needs that feature anyway.

use super::writer::{Line, ids};
use super::{Emitter, Id, Version, spv};
use crate::ir::intrinsic::StageOp;
use crate::ir::{Intrinsic, Module, Op, Result, Type};

pub(super) enum Discard {
    Demote,
    /// With the function that does nothing else, once it is called.
    Kill(Option<Id>),
}

impl Discard {
    pub fn choose(module: &Module, version: Version) -> Self {
        if !module.discard_terminates && (version >= Version::V1_6 || uses(module, StageOp::IsHelperLane)) {
            Self::Demote
        } else {
            Self::Kill(None)
        }
    }
}

fn uses(module: &Module, op: StageOp) -> bool {
    module.first_instruction(|it| matches!(it.op, Op::Intrinsic(Intrinsic::Stage(used)) if used == op)).is_some()
}

impl Emitter<'_> {
    /// Where nothing demotes, the built-in has the answer and needs no feature.
    pub(super) fn is_helper_lane(&mut self, ty: Type) -> Result<Id> {
        // SPIR-V 1.6 wants the built-in to be `Volatile`, a decoration that the Vulkan memory model forbids.
        let is_volatile = self.out.version >= Version::V1_6;
        let may_demote = matches!(self.discard, Discard::Demote) || uses(self.module, StageOp::Demote);
        if may_demote || is_volatile && self.has_vulkan_memory_model {
            return Ok(self.op(spv::Op::IsHelperInvocationEXT, ty, &[]));
        }
        if is_volatile {
            let variable = self.builtin_variable(spv::BuiltIn::HelperInvocation, spv::StorageClass::Input, ty);
            self.out.decorate(variable, spv::Decoration::Volatile, &[]);
        }
        self.builtin(spv::BuiltIn::HelperInvocation, ty)
    }

    pub(super) fn discard(&mut self) {
        match &mut self.discard {
            Discard::Demote => self.effect(spv::Op::DemoteToHelperInvocation, &[]),
            // A continue construct has to reach its back edge, so it cannot hold a terminator itself.
            Discard::Kill(function) if self.body.is_continuing => {
                let function = *function.get_or_insert_with(|| self.out.new_id());
                self.op(spv::Op::FunctionCall, Type::void(), &[function]);
            }
            Discard::Kill(_) => self.terminate(spv::Op::Kill, Vec::new()),
        }
    }

    pub(super) fn define_kill_function(&mut self) {
        let Discard::Kill(Some(function)) = self.discard else { return };
        let void = self.ty(Type::void());
        let signature = self.out.share(spv::Op::TypeFunction, None, ids(&[void]));
        let operands = [vec![spv::FunctionControl::NONE.into()], ids(&[signature])].concat();
        let label = self.out.new_id();
        self.out.name(function, "discard");
        self.out.code.extend([
            Line::new(spv::Op::Function, Some(void), Some(function), operands),
            Line::new(spv::Op::Label, None, Some(label), Vec::new()),
            Line::plain(spv::Op::Kill, Vec::new()),
            Line::plain(spv::Op::FunctionEnd, Vec::new()),
        ]);
    }
}
