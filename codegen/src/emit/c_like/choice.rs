//! `?:`, `&&` and `||`, which lowering has turned into branches that store to a temporary.
//!
//! Here such a branch becomes a *choice*: an `If` that has a result, and whose blocks each end in a [`YIELD`]. No other
//! part of the compiler knows that form. The [schedule](super::schedule) folds a choice like any other value.

use super::{Expr, Form, Printer, TargetLanguage};
use crate::ir::*;

/// `(value)`, with no result of its own.
const YIELD: Op = Op::Detach;

pub(super) fn is_choice(instruction: &Instruction) -> bool {
    matches!(instruction.op, Op::If(_)) && !instruction.ty.is_void()
}

pub(super) fn restore_choices(function: &mut Function) {
    let mut uses = vec![0_u32; function.instructions.len()];
    function.walk(&function.body, &mut |_, it| it.args.iter().for_each(|arg| uses[arg.index()] += 1));
    let mut body = std::mem::take(&mut function.body);
    restore_in(function, &mut body, &uses);
    function.body = body;
}

fn restore_in(function: &mut Function, block: &mut Block, uses: &[u32]) {
    for value in std::mem::take(block) {
        let mut nested = std::mem::take(&mut function[value].blocks);
        nested.iter_mut().for_each(|inner| restore_in(function, inner, uses));
        function[value].blocks = nested;
        // The temporary has no other uses than the two stores and this load.
        if let [.., local, branch] = block[..]
            && function[value].op == Op::Load
            && function[value].args[..] == [local]
            && uses[local.index()] == 3
            && let Some(stores) = stores_of_choice(function, local, branch)
        {
            for store in stores {
                function[store].op = YIELD;
                function[store].args.remove(0);
            }
            let Instruction { op, args, blocks, .. } = function[branch].clone();
            let choice = &mut function[value];
            (choice.op, choice.args, choice.blocks) = (op, args, blocks);
            block.truncate(block.len() - 2);
        }
        block.push(value);
    }
}

fn stores_of_choice(function: &Function, local: Value, branch: Value) -> Option<[Value; 2]> {
    let (variable, region) = (&function[local], &function[branch]);
    let is_temporary = variable.op == Op::Local && variable.name.is_none() && variable.ty.held().scalar().is_some();
    let [then, otherwise] = &region.blocks[..] else { return None };
    let store = |block: &Block| {
        let is_expression = block.iter().all(|&it| function[it].blocks.is_empty() || is_choice(&function[it]));
        block
            .last()
            .copied()
            .filter(|&it| is_expression && function[it].op == Op::Store && function[it].args[0] == local)
    };
    (is_temporary && region.op == Op::If(BranchHint::None)).then_some([store(then)?, store(otherwise)?])
}

impl<L: TargetLanguage> Printer<'_, L> {
    /// An operator if neither side takes statements, and otherwise a variable that an `if` sets.
    pub(super) fn choice(&mut self, choice: &Instruction, condition: &Expr) -> Result<Expr> {
        let (function, ty) = (self.current()?, choice.ty);
        // Its name must be taken before a side declares anything.
        let scope = self.names.begin_block();
        let variable = Expr::atom(self.local_name(choice.name.as_deref().unwrap_or("tmp")), ty);
        let mut side = |block: &Block| {
            let (&last, before) = block.split_last().ok_or_else(|| self.malformed("a choice"))?;
            let mut value = Expr::nothing(ty);
            let lines = self.nested(|p| {
                p.statements(before)?;
                value = p.value(function[last].args[0])?;
                Ok(())
            })?;
            Ok((lines, value))
        };
        let sides = choice.blocks.iter().map(&mut side).collect::<Result<Vec<_>>>()?;
        if let [(first, then), (second, otherwise)] = &sides[..]
            && first.is_empty()
            && second.is_empty()
            && let Some(expression) = self.choosing_operator(condition, then, otherwise)?
        {
            self.names.end_block(scope);
            return Ok(expression);
        }
        let declarator = L::local(self, ty, &variable.text, true)?;
        self.line(format!("{declarator};"));
        for ((lines, value), head) in sides.into_iter().zip([format!("if ({condition}) {{"), "} else {".into()]) {
            self.line(head);
            let store = self.nested(|p| p.store(&variable, &value))?;
            self.indented([lines, store].concat());
        }
        self.line("}");
        Ok(variable.with_form(Form::Temporary))
    }

    fn choosing_operator(&mut self, condition: &Expr, then: &Expr, otherwise: &Expr) -> Result<Option<Expr>> {
        Ok(match (&then.form, &otherwise.form) {
            (_, Form::Constant(Constant::Bool(false))) => Some(self.binary(BinaryOp::And, condition, then)?),
            (Form::Constant(Constant::Bool(true)), _) => Some(self.binary(BinaryOp::Or, condition, otherwise)?),
            _ => (!L::IS_WGSL).then(|| Expr::conditional(condition, then, otherwise)),
        })
    }

    /// Chooses between two values of a type that the language has no operator for.
    pub fn select_by_branch(&mut self, condition: &Expr, then: &Expr, otherwise: &Expr) -> Result<Expr> {
        let chosen = self.variable("chosen", then.ty, Some(otherwise))?;
        self.line(format!("if ({condition}) {{ {chosen} = {then}; }}"));
        Ok(chosen)
    }
}
