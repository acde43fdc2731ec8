//! Literals, operators, fields, swizzles and indices.

use codegen::ir::intrinsic::MathOp;
use codegen::ir::{BinaryOp, Constant, Scalar, Type, TypeKind, UnaryOp};
use interpreter::{Numbers, Variable};
use syntax::SyntaxKind::*;
use syntax::ast::{AstNode, Expr};
use syntax::{SyntaxToken, literal};

use super::{Result, Surroundings};
use crate::run::spell_type;

impl Surroundings<'_> {
    pub(super) fn value(&self, expr: &Expr) -> Result<Variable> {
        hir::with_stack(|| self.value_of_kind(expr))
    }

    fn value_of_kind(&self, expr: &Expr) -> Result<Variable> {
        let operands: Vec<_> = expr.operands().collect();
        match (expr.kind(), &operands[..], expr.token()) {
            (ParenExpr, [inner], _) => self.value(inner),
            (NameExpr | ThisExpr, ..) => self.named(&path_of(expr)),
            // The passes split a resource off its struct or array, and a constant can lie in a type or namespace.
            (MemberExpr, [whole], _) => self.member(whole, expr).or_else(|error| self.by_path(expr).ok_or(error)),
            (IndexExpr, [whole], _) => self.element(whole, expr).or_else(|error| self.by_path(expr).ok_or(error)),
            (ConditionalExpr, [condition, then, otherwise], _) => {
                self.value(if self.truth(condition)? { then } else { otherwise })
            }
            (LiteralExpr, _, Some(token)) => literal(&token).map(Variable::from).ok_or_else(|| cannot_compute(expr)),
            (PrefixExpr, [operand], Some(operator)) if matches!(operator.kind(), Plus | Minus | Bang | Tilde) => {
                let operand = self.numbers(operand)?;
                Ok(Variable::from(match operator.kind() {
                    Minus => operand.unary(UnaryOp::Negate)?,
                    Bang => operand.convert(Scalar::Bool).unary(UnaryOp::Not)?,
                    Tilde => operand.unary(UnaryOp::Not)?,
                    _ => operand,
                }))
            }
            (BinaryExpr, [left, right], Some(operator)) => self.binary(left, &operator, right).map(Variable::from),
            (CallExpr, [callee], _) => self.call(callee, &arguments(expr)).map(Variable::from),
            (CastExpr, [ty, _], _) => self.call(ty, &operands[1..]).map(Variable::from),
            _ => Err(cannot_compute(expr)),
        }
    }

    pub(super) fn numbers(&self, expr: &Expr) -> Result<Numbers> {
        self.paused.inspector.numbers(&self.value(expr)?)
    }

    pub(super) fn truth(&self, expr: &Expr) -> Result<bool> {
        let truth = self.numbers(expr)?.convert(Scalar::Bool).as_integer();
        truth.map(|it| it != 0).ok_or_else(|| "a condition must be a scalar; use `any` or `all`".to_owned())
    }

    fn member(&self, whole: &Expr, expr: &Expr) -> Result<Variable> {
        let (whole, inspector) = (self.value(whole)?, self.paused.inspector);
        let name = expr.name().map(|name| name.with_text(str::to_owned)).unwrap_or_default();
        let in_set = |set: &&str| name.chars().map(|letter| set.find(letter)).collect::<Option<Vec<_>>>();
        let found = match (whole.ty().kind(), self.dialect().rules().types.swizzle_sets.iter().find_map(in_set)) {
            (TypeKind::Struct(_), _) => inspector.parts(&whole).find(|field| field.name == name),
            // The components that are not chosen need not have been written.
            (TypeKind::Vector(..), Some(components)) => self.components(&whole, &components)?,
            (_, Some(components)) if whole.ty().is_scalar() => {
                inspector.numbers(&whole)?.swizzle(&components).map(Variable::from)
            }
            _ => None,
        };
        found.ok_or_else(|| format!("a `{}` has no member `{name}`", spell_type(self.dialect(), whole.ty())))
    }

    fn components(&self, vector: &Variable, components: &[usize]) -> Result<Option<Variable>> {
        let inspector = self.paused.inspector;
        let parts: Option<Vec<_>> = components.iter().map(|&index| inspector.part(vector, index as u32)).collect();
        match (parts.as_deref(), vector.ty().scalar()) {
            (Some([only]), _) => Ok(Some(only.clone())),
            (Some(parts), Some(scalar)) if (2..=4).contains(&parts.len()) => {
                let parts = parts.iter().map(|part| inspector.numbers(part)).collect::<Result<Vec<_>>>()?;
                Ok(Some(Numbers::construct(Type::vector(scalar, parts.len() as u32), &parts)?.into()))
            }
            _ => Ok(None),
        }
    }

    fn element(&self, whole: &Expr, expr: &Expr) -> Result<Variable> {
        let (whole, inspector) = (self.value(whole)?, self.paused.inspector);
        if whole.ty().element().is_none() {
            return Err(format!("a `{}` has no elements", spell_type(self.dialect(), whole.ty())));
        }
        let [index] = &arguments(expr)[..] else { return Err(cannot_compute(expr)) };
        let index = self.numbers(index)?;
        if let Some(texel) = inspector.texel(&whole, &index) {
            return texel;
        }
        let index = index.as_integer().ok_or("an index must be an integer")?;
        let element = u32::try_from(index).ok().and_then(|index| inspector.part(&whole, index));
        element.ok_or_else(|| format!("the index {index} is outside the {} elements", inspector.part_count(&whole)))
    }

    fn binary(&self, left: &Expr, operator: &SyntaxToken, right: &Expr) -> Result<Numbers> {
        let left = self.numbers(left)?;
        if let Some(op) = logical(operator) {
            let left = left.convert(Scalar::Bool);
            // The right side is left alone where the left decides, so that it can guard an index.
            return match (op, left.as_integer()) {
                (BinaryOp::And, Some(0)) | (BinaryOp::Or, Some(1)) => Ok(left),
                _ => left.binary(op, &self.numbers(right)?.convert(Scalar::Bool)),
            };
        }
        let op = BinaryOp::ALL.into_iter().find(|op| op.symbol() == operator.text()).ok_or_else(|| {
            match operator.kind() {
                kind if kind.is_assignment() => "an expression cannot assign; compare with `==`".to_owned(),
                _ => format!("`{}` cannot be computed here", operator.text()),
            }
        })?;
        let right = self.numbers(right)?;
        match op {
            _ if !self.dialect().rules().operators.are_algebraic => left.binary(op, &right),
            // The IR's rows are such a language's columns.
            BinaryOp::Multiply if left.ty().is_matrix() || right.ty().is_matrix() => {
                Numbers::math(MathOp::MatrixProduct, &[right, left])
            }
            BinaryOp::Equal => Numbers::math(MathOp::All, &[left.binary(op, &right)?]),
            BinaryOp::NotEqual => Numbers::math(MathOp::Any, &[left.binary(op, &right)?]),
            _ => left.binary(op, &right),
        }
    }
}

fn logical(operator: &SyntaxToken) -> Option<BinaryOp> {
    match operator.kind() {
        AmpAmp => Some(BinaryOp::And),
        PipePipe => Some(BinaryOp::Or),
        CaretCaret => Some(BinaryOp::Xor),
        _ => None,
    }
}

fn arguments(expr: &Expr) -> Vec<Expr> {
    expr.arg_list().into_iter().flat_map(|list| list.args()).collect()
}

/// Its tokens with nothing between them, and with `.` for `::`.
pub(super) fn path_of(expr: &Expr) -> String {
    let tokens = expr.syntax().descendants_with_tokens().filter_map(|element| element.into_token());
    let text: String = tokens.filter(|token| !token.kind().is_trivia()).map(|token| token.text().to_owned()).collect();
    text.replace("::", ".")
}

fn cannot_compute(expr: &Expr) -> String {
    format!("`{}` cannot be computed here", path_of(expr))
}

fn literal(token: &SyntaxToken) -> Option<Numbers> {
    let (scalar, value) = match (token.kind(), token.text()) {
        (_, word @ ("true" | "false")) => (Scalar::Bool, Constant::Bool(word == "true")),
        (IntLiteral, text) => {
            let (value, suffix) = literal::integer_value(text);
            let is_wide = suffix.contains(['l', 'L']) || u32::try_from(value).is_err();
            let scalar = if is_wide { Scalar::I64 } else { Scalar::I32 };
            let is_unsigned = suffix.contains(['u', 'U']) || value >> (scalar.bits() - 1) != 0;
            let scalar = if is_unsigned { scalar.unsigned() } else { scalar };
            (scalar, Constant::int(scalar, value as i64))
        }
        (FloatLiteral, text) => {
            let (value, suffix) = literal::float_value(text)?;
            let scalar = match suffix.to_ascii_lowercase().as_str() {
                "h" | "hf" => Scalar::F16,
                "l" | "lf" => Scalar::F64,
                _ => Scalar::F32,
            };
            (scalar, Constant::float(scalar, value))
        }
        _ => return None,
    };
    Some(Numbers::of_scalar(scalar, &value))
}
