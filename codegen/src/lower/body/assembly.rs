//! Code that the source writes for one target: `spirv_asm`, `__intrinsic_asm` and their like.

use std::sync::Arc;

use hir::def::{AsmInstruction, AsmOperand, BinaryOp, DefId, Expr, KnownAttribute, Literal};
use hir::layout::Decorated;
use hir::ty::Ty;
use hir::typed::ExprId;

use super::Lowerer;
use super::statement::names_target;
use crate::ir::{self, Op, Result, SpirvAsm, Type, Value};
use crate::lower::types::unsupported;

type Operand = AsmOperand<ExprId, Ty>;

/// What `__intrinsic_op` calls them.
#[rustfmt::skip]
const OPERATORS: [(&str, BinaryOp); 16] = {
    use BinaryOp::*;
    [
        ("add", Add), ("sub", Sub), ("mul", Mul), ("div", Div), ("irem", Rem), ("shl", Shl), ("shr", Shr),
        ("and", BitAnd), ("or", BitOr), ("xor", BitXor),
        ("cmpEQ", Eq), ("cmpNE", Ne), ("cmpLT", Lt), ("cmpLE", Le), ("cmpGT", Gt), ("cmpGE", Ge),
    ]
};

impl Lowerer<'_> {
    pub(super) fn spirv_asm(&mut self, instructions: &[AsmInstruction<ExprId, Ty>], ty: Ty) -> Result<Value> {
        let mut args = Vec::new();
        let mut lowered = Vec::with_capacity(instructions.len());
        for instruction in instructions {
            let opcode = match &instruction.opcode {
                AsmOperand::Word(name) => name.as_str().into(),
                AsmOperand::Int(number) => number.to_string().into(),
                _ => return Err(unsupported("an instruction starts with the name or number of its opcode")),
            };
            let operands = instruction.operands.iter().map(|operand| self.asm_operand(operand, &mut args));
            lowered.push(ir::AsmInstruction { opcode, operands: operands.collect::<Result<_>>()? });
        }
        let ty = self.types.lower(ty)?;
        Ok(self.builder.emit(Op::SpirvAsm(Arc::new(SpirvAsm { instructions: lowered })), &args, ty))
    }

    fn asm_operand(&mut self, operand: &Operand, args: &mut Vec<Value>) -> Result<ir::AsmOperand> {
        let mut argument = |value| {
            args.push(value);
            ir::AsmOperand::Argument(args.len() as u32 - 1)
        };
        Ok(match operand {
            AsmOperand::Word(word) if *word == "result" => ir::AsmOperand::Result,
            AsmOperand::Word(word) => ir::AsmOperand::Words(vec![word.as_str().into()]),
            AsmOperand::Id(name) => ir::AsmOperand::Id(name.as_str().into()),
            AsmOperand::Int(value) => ir::AsmOperand::Integer(*value as u32),
            AsmOperand::String(text) => ir::AsmOperand::String((**text).into()),
            AsmOperand::Value(expr) => argument(self.value(*expr)?),
            AsmOperand::Address(expr) => {
                let place = self.operand(*expr)?;
                argument(self.place_or_copy(&place)?)
            }
            AsmOperand::Immediate(expr) => {
                let value = self.value(*expr)?;
                let value = self.known_integer(value).ok_or_else(|| unsupported("'!' needs an integer constant"))?;
                ir::AsmOperand::Integer(value as u32)
            }
            AsmOperand::Type(ty) => ir::AsmOperand::Type(self.types.lower(self.concrete(*ty))?),
            AsmOperand::SampledType(ty) => {
                let scalar = self.types.lower(self.concrete(*ty))?.scalar();
                ir::AsmOperand::Type(Type::vector(scalar.ok_or_else(|| unsupported("a texel is made of numbers"))?, 4))
            }
            AsmOperand::Builtin(name, ty) => {
                ir::AsmOperand::Builtin(name.as_str().into(), self.types.lower(self.concrete(*ty))?)
            }
            AsmOperand::Apply(name, _) => return Err(unsupported(format!("'{name}' is not supported in 'spirv_asm'"))),
            AsmOperand::Union(operands) => {
                let words = operands.iter().map(|operand| match operand {
                    AsmOperand::Word(word) => Ok(word.as_str().into()),
                    AsmOperand::Int(value) => Ok(value.to_string().into()),
                    _ => Err(unsupported("'|' joins only names and numbers")),
                });
                ir::AsmOperand::Words(words.collect::<Result<_>>()?)
            }
        })
    }

    /// The text is the whole function. Without arguments of its own it has the function's.
    pub(super) fn intrinsic_asm(&mut self, text: &str, args: &[ExprId]) -> Result<()> {
        let mut values = self.own_parameters();
        if !args.is_empty() {
            values = args.iter().map(|&arg| self.value(arg)).collect::<Result<_>>()?;
        }
        let result = self.types.lower(self.header.result)?;
        let value = self.builder.emit(Op::TargetCode(text.into()), &values, result);
        self.leave_with(value);
        Ok(())
    }

    /// Makes the function the one instruction that its `[vk::spirv_instruction]` names, if it has that.
    pub(super) fn spirv_instruction(&mut self, def: DefId) -> Result<bool> {
        let db = self.db;
        let Some(attribute) = def.attribute(db, KnownAttribute::SpirvInstruction) else { return Ok(false) };
        if self.types.context.target(db) != crate::Target::Spirv && def.item(db).has_body {
            return Ok(false);
        }
        let mut stated = attribute.args.iter().map(|&arg| hir::header_constant(db, def, arg));
        let Some(Some(hir::Value::Int(number))) = stated.next() else { return Ok(false) };
        let result = self.types.lower(self.header.result)?;
        let mut operands = vec![ir::AsmOperand::Type(result), ir::AsmOperand::Result];
        let mut instructions = Vec::new();
        let mut add =
            |opcode: &str, operands| instructions.push(ir::AsmInstruction { opcode: opcode.into(), operands });
        let opcode = match stated.next().flatten() {
            Some(hir::Value::String(set)) if !set.is_empty() => {
                let id = ir::AsmOperand::Id("set".into());
                if set.starts_with("NonSemantic.") {
                    add("OpExtension", vec![ir::AsmOperand::String("SPV_KHR_non_semantic_info".into())]);
                }
                add("OpExtInstImport", vec![id.clone(), ir::AsmOperand::String((*set).into())]);
                operands.extend([id, ir::AsmOperand::Integer(number as u32)]);
                "OpExtInst".to_owned()
            }
            _ => {
                operands.retain(|_| !result.is_void());
                number.to_string()
            }
        };
        let args = self.own_parameters();
        let item = def.item(db);
        let first_declared = args.len().saturating_sub(item.params.len());
        for index in 0..args.len() {
            let declared = index.checked_sub(first_declared).map(|at| &item.store.locals[item.params[at]].decorations);
            let has = |known| declared.is_some_and(|decorations| Decorated { db, owner: def, decorations }.has(known));
            // Only the caller has the constant, or a pointer in the right storage class.
            if has(KnownAttribute::SpirvLiteral) || has(KnownAttribute::SpirvReference) {
                self.builder.function.inlining = ir::Inlining::Always;
            }
            let make =
                if has(KnownAttribute::SpirvLiteral) { ir::AsmOperand::Literal } else { ir::AsmOperand::Argument };
            operands.push(make(index as u32));
        }
        add(&opcode, operands);
        let value = self.builder.emit(Op::SpirvAsm(Arc::new(SpirvAsm { instructions })), &args, result);
        self.leave_with(value);
        Ok(true)
    }

    /// The value of a variable that has `[vk::ext_builtin_input]`.
    pub(super) fn built_in_input(&mut self, def: DefId, ty: Ty) -> Result<Value> {
        let number = Decorated::of(self.db, def).number(KnownAttribute::SpirvBuiltInInput, 0);
        let built_in = number.and_then(rspirv::spirv::BuiltIn::from_u32);
        let built_in = built_in.ok_or_else(|| unsupported("SPIR-V has no built-in with this number"))?;
        let ty = self.types.lower(ty)?;
        let variable = ir::AsmOperand::Builtin(format!("{built_in:?}").into(), ty);
        let operands = vec![ir::AsmOperand::Type(ty), ir::AsmOperand::Result, variable];
        let instructions = vec![ir::AsmInstruction { opcode: "OpLoad".into(), operands }];
        Ok(self.builder.emit(Op::SpirvAsm(Arc::new(SpirvAsm { instructions })), &[], ty))
    }

    /// Makes the function the operator that its `__intrinsic_op` names, if it has that.
    pub(super) fn intrinsic_op(&mut self, def: DefId) -> Result<bool> {
        let Some(attribute) = def.attribute(self.db, KnownAttribute::IntrinsicOp) else { return Ok(false) };
        let name = match attribute.args.first().map(|&arg| &def.item(self.db).store.exprs[arg]) {
            Some(Expr::Name(name)) => name.as_str(),
            _ => def.name(self.db).as_str(),
        };
        let op = OPERATORS.iter().find_map(|&(known, op)| (known == name).then_some(op));
        let (Some(op), &[lhs, rhs]) = (op, &self.own_parameters()[..]) else {
            return Err(unsupported(format!("'__intrinsic_op' is supported for binary operators, not for '{name}'")));
        };
        let value = self.binary(op, lhs, rhs)?;
        self.leave_with(value);
        Ok(true)
    }

    fn own_parameters(&self) -> Vec<Value> {
        (0..self.header.params.len()).map(|at| self.builder.parameter(at)).collect()
    }

    /// Makes the function its `__target_intrinsic` for this target, if it has one.
    pub(super) fn target_intrinsic(&mut self, def: DefId) -> Result<bool> {
        let (item, target) = (def.item(self.db), self.types.context.target(self.db));
        let text = def.attributes(self.db).filter(|it| it.is(KnownAttribute::TargetIntrinsic)).find_map(|attribute| {
            let mut args = attribute.args.iter().map(|&arg| &item.store.exprs[arg]);
            let is_for_target = |label: &Expr| matches!(label, Expr::Name(name) if names_target(name.as_str(), target));
            args.next().is_none_or(is_for_target).then(|| match args.next() {
                Some(Expr::Literal(Literal::String(text))) => &**text,
                Some(Expr::Name(name)) => name.as_str(),
                _ => def.name(self.db).as_str(),
            })
        });
        text.map_or(Ok(false), |text| self.intrinsic_asm(text, &[]).map(|()| true))
    }
}
