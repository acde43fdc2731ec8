//! `spirv_asm` blocks, of which only the operands are checked here.

use crate::def::{AsmInstruction, AsmOperand, ExprId, Origin};
use crate::infer::{InferenceContext, Typed};
use crate::ty::Ty;
use crate::typed::ExprKind;

impl InferenceContext<'_> {
    /// Its type is that of the instruction that defines `result`.
    pub(super) fn spirv_asm(&mut self, instructions: &[AsmInstruction<ExprId, ExprId>], at: Origin) -> Typed {
        let checked = instructions.iter().map(|instruction| AsmInstruction {
            opcode: self.asm_operand(&instruction.opcode),
            operands: instruction.operands.iter().map(|operand| self.asm_operand(operand)).collect(),
            assigned: instruction.assigned,
            site: instruction.site,
        });
        let checked: Vec<_> = checked.collect();
        let is_result = |operand: &AsmOperand<_, _>| matches!(operand, AsmOperand::Word(word) if *word == "result");
        let defining = checked.iter().filter(|instruction| instruction.operands.iter().any(is_result));
        let result = defining.flat_map(|instruction| &instruction.operands).find_map(|operand| match operand {
            AsmOperand::Type(ty) => Some(*ty),
            _ => None,
        });
        self.body.add(ExprKind::SpirvAsm(checked), result.unwrap_or_else(Ty::void), at)
    }

    fn asm_operand(&mut self, operand: &AsmOperand<ExprId, ExprId>) -> AsmOperand<Typed, Ty> {
        match *operand {
            AsmOperand::Word(word) => AsmOperand::Word(word),
            AsmOperand::Id(id) => AsmOperand::Id(id),
            AsmOperand::Int(value) => AsmOperand::Int(value),
            AsmOperand::String(ref text) => AsmOperand::String(text.clone()),
            AsmOperand::Value(value) => AsmOperand::Value(self.value(value)),
            AsmOperand::Address(value) => AsmOperand::Address(self.value(value)),
            AsmOperand::Immediate(value) => AsmOperand::Immediate(self.value(value)),
            AsmOperand::Type(ty) => AsmOperand::Type(self.ty(ty)),
            AsmOperand::SampledType(ty) => AsmOperand::SampledType(self.ty(ty)),
            AsmOperand::Builtin(name, ty) => AsmOperand::Builtin(name, self.ty(ty)),
            AsmOperand::Apply(name, value) => AsmOperand::Apply(name, self.value(value)),
            AsmOperand::Union(ref parts) => {
                AsmOperand::Union(parts.iter().map(|part| self.asm_operand(part)).collect())
            }
        }
    }
}
