//! Traversal of the typed tree.

use super::{Body, Callee, ExprId, ExprKind, Root, StmtId, StmtKind};
use crate::def::AsmOperand;

impl ExprKind {
    /// Visits the direct operands in the order of evaluation.
    pub fn for_each_operand(&self, mut visit: impl FnMut(ExprId)) {
        use ExprKind::*;
        match self {
            Error | Literal(_) | Constant(_) | Zero | Default | Local(_) | This | Global(_) | Lambda(_) => {}
            Unsupported(_) | DefaultArgument { .. } | FieldInitializer(_) => {}
            &(Field { base: only, .. }
            | Swizzle { base: only, .. }
            | Slice { base: only, .. }
            | MatrixSwizzle { base: only, .. }
            | Unary { operand: only, .. }
            | Convert { value: only, .. }
            | Expand { pattern: only, .. }
            | Deref(only)
            | AddressOf(only)
            | Each(only)
            | As(only)
            | HasValue(only)
            | Unwrap(only)
            | Try(only)
            | NoDiff(only)) => visit(only),
            &(Element { base: first, index: second }
            | Binary { lhs: first, rhs: second, .. }
            | Assign { place: first, value: second }
            | Update { place: first, value: second, .. }
            | Let { value: first, body: second, .. }
            | Sequence(first, second)) => [first, second].into_iter().for_each(visit),
            &(Conditional { condition, then, otherwise } | Select { condition, then, otherwise }) => {
                [condition, then, otherwise].into_iter().for_each(visit);
            }
            Call { callee: Callee::Value(callee), receiver, args } => {
                [callee].into_iter().chain(receiver).chain(args).copied().for_each(visit)
            }
            Storage { receiver, args, .. } | Call { receiver, args, .. } => {
                receiver.iter().chain(args).copied().for_each(visit)
            }
            Construct(parts) | Pack(parts) => parts.iter().copied().for_each(visit),
            Is { value, .. } => value.iter().copied().for_each(visit),
            SpirvAsm(instructions) => {
                for operand in instructions.iter().flat_map(|instruction| &instruction.operands) {
                    use AsmOperand::{Address, Apply, Immediate, Value};
                    if let &(Value(value) | Address(value) | Immediate(value) | Apply(_, value)) = operand {
                        visit(value);
                    }
                }
            }
        }
    }
}

impl StmtKind {
    /// Adds the statements and the expressions that it directly holds.
    pub(crate) fn push_children(&self, stmts: &mut Vec<StmtId>, exprs: &mut Vec<ExprId>) {
        use StmtKind::*;
        match self {
            Block(inner) => stmts.extend(inner),
            Expr(expr) | Throw(expr) => exprs.push(*expr),
            Local { init: expr, .. } | Return(expr) => exprs.extend(expr),
            If { condition, then, otherwise, .. } => {
                exprs.push(*condition);
                stmts.extend([then].into_iter().chain(otherwise));
            }
            Loop { condition, step, body, .. } => {
                exprs.extend(condition.iter().chain(step));
                stmts.push(*body);
            }
            Switch { value, cases, .. } => {
                exprs.push(*value);
                stmts.extend(cases.iter().flat_map(|case| &case.body));
            }
            TargetSwitch { cases, .. } => stmts.extend(cases.iter().flat_map(|case| &case.body)),
            Labeled { body, .. } | Defer(body) => stmts.push(*body),
            Catch { body, handler, .. } => stmts.extend([body, handler]),
            IntrinsicAsm { args, .. } => exprs.extend(args),
            Break(_) | Continue | Discard => {}
        }
    }
}

impl Body {
    /// What a field, an element or a swizzle is a part of.
    pub(crate) fn whole_of(&self, part: ExprId) -> Option<ExprId> {
        use ExprKind::{Element, Field, MatrixSwizzle, Swizzle};
        match self.exprs[part].kind {
            Field { base, .. } | Element { base, .. } | Swizzle { base, .. } | MatrixSwizzle { base, .. } => Some(base),
            _ => None,
        }
    }

    /// `place`, then each larger place that it is a part of.
    pub(crate) fn wholes(&self, place: ExprId) -> impl Iterator<Item = ExprId> {
        std::iter::successors(Some(place), |&part| self.whole_of(part))
    }

    /// The statements and the expressions that the root reaches, parents first, without the bodies of lambdas.
    pub fn reachable(&self) -> (Vec<StmtId>, Vec<ExprId>) {
        match self.root {
            Some(Root::Block(block)) => self.reachable_from(vec![block], Vec::new()),
            Some(Root::Value(value)) => self.reachable_from(Vec::new(), vec![value]),
            None => (Vec::new(), Vec::new()),
        }
    }

    /// As [`Self::reachable`], with the bodies of lambdas last.
    pub(crate) fn reachable_with_lambdas(&self) -> (Vec<StmtId>, Vec<ExprId>) {
        let (mut stmts, mut exprs) = self.reachable();
        let in_lambdas = self.reachable_from(self.lambdas.iter().map(|lambda| lambda.body).collect(), Vec::new());
        stmts.extend(in_lambdas.0);
        exprs.extend(in_lambdas.1);
        (stmts, exprs)
    }

    /// These statements and expressions, and all that they hold.
    pub(crate) fn reachable_from(&self, mut stmts: Vec<StmtId>, mut exprs: Vec<ExprId>) -> (Vec<StmtId>, Vec<ExprId>) {
        let mut next = 0;
        while let Some(&stmt) = stmts.get(next) {
            self.stmts[stmt].kind.push_children(&mut stmts, &mut exprs);
            next += 1;
        }
        next = 0;
        while let Some(&expr) = exprs.get(next) {
            self.exprs[expr].kind.for_each_operand(|operand| exprs.push(operand));
            next += 1;
        }
        (stmts, exprs)
    }
}
