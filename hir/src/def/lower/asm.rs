//! Lowers `spirv_asm` blocks, whose operands the parser leaves as plain tokens.

use std::iter::Peekable;

use dialect::Scalar;
use syntax::SyntaxKind::{self, *};
use syntax::ast::{self, AstNode};
use syntax::literal::{integer_value, string_value};
use syntax::{SyntaxElement, SyntaxNode};

use super::Lowering;
use crate::Name;
use crate::def::{AsmInstruction, AsmOperand, Expr, ExprId, Literal};

type Operand = AsmOperand<ExprId, ExprId>;

struct Elements<'a> {
    rest: Peekable<std::vec::IntoIter<SyntaxElement>>,
    instruction: &'a SyntaxNode,
}

impl Elements<'_> {
    fn eat(&mut self, kind: SyntaxKind) -> Option<SyntaxElement> {
        self.rest.next_if(|element| element.kind() == kind)
    }

    fn name(&mut self) -> Name {
        let token = self.eat(Ident).or_else(|| self.eat(IntLiteral));
        token.map_or_else(Name::missing, |token| Name::new(&token.to_string()))
    }

    fn expr(&mut self) -> Option<ast::Expr> {
        self.rest.next_if(|element| ast::Expr::can_cast(element.kind()))?.into_node().and_then(ast::Expr::cast)
    }
}

impl Lowering<'_> {
    pub(super) fn asm_block(&mut self, block: &SyntaxNode) -> Vec<AsmInstruction<ExprId, ExprId>> {
        block.children().filter_map(|instruction| self.asm_instruction(&instruction)).collect()
    }

    fn asm_instruction(&mut self, instruction: &SyntaxNode) -> Option<AsmInstruction<ExprId, ExprId>> {
        let significant =
            instruction.children_with_tokens().filter(|it| !it.kind().is_trivia() && it.kind() != Semicolon);
        let mut elements = Elements { rest: significant.collect::<Vec<_>>().into_iter().peekable(), instruction };
        let first = elements.rest.peek()?.text_range();
        let mut opcode = self.asm_operand(&mut elements)?;
        let mut operands = Vec::new();
        if elements.eat(Colon).is_some() {
            operands.extend(self.asm_operand(&mut elements));
        }
        if elements.eat(Eq).is_some() {
            operands.push(std::mem::replace(&mut opcode, self.asm_operand(&mut elements)?));
        }
        let assigned = operands.len();
        let stray = elements.rest.clone().find(|element| element.kind() == Eq);
        let range = stray.map_or(first, |stray| stray.text_range());
        let site = self.add_expr(Expr::Missing, range, range);
        while let Some(operand) = self.asm_operand(&mut elements) {
            let mut alternatives = vec![operand];
            while elements.eat(Pipe).is_some() {
                alternatives.extend(self.asm_operand(&mut elements));
            }
            if alternatives.len() == 1 {
                operands.append(&mut alternatives);
            } else {
                operands.push(AsmOperand::Union(alternatives));
            }
        }
        Some(AsmInstruction { opcode, operands, assigned, site })
    }

    fn asm_operand(&mut self, elements: &mut Elements<'_>) -> Option<Operand> {
        let first = elements.rest.next()?;
        let text = first.to_string();
        let mut expr = |elements: &mut Elements<'_>| self.required_expr(elements.expr(), elements.instruction);
        Some(match first.kind() {
            Percent => AsmOperand::Id(elements.name()),
            IntLiteral => AsmOperand::Int(integer_value(&text).0),
            StringLiteral => AsmOperand::String(string_value(&text).into()),
            Dollar => AsmOperand::Value(expr(elements)),
            Amp => AsmOperand::Address(expr(elements)),
            DollarDollar => AsmOperand::Type(expr(elements)),
            Bang => match elements.eat(IntLiteral) {
                Some(number) => {
                    let value = Expr::Literal(Literal::Int(integer_value(&number.to_string()).0, Scalar::UInt));
                    AsmOperand::Immediate(self.add_expr(value, number.text_range(), number.text_range()))
                }
                None => AsmOperand::Immediate(expr(elements)),
            },
            Ident if elements.eat(LParen).is_some() => {
                let builtin = elements.name();
                elements.eat(Colon);
                let argument = expr(elements);
                elements.eat(RParen);
                match text.as_str() {
                    "builtin" => AsmOperand::Builtin(builtin, argument),
                    "__sampledType" => AsmOperand::SampledType(argument),
                    other => AsmOperand::Apply(Name::new(other), argument),
                }
            }
            _ => AsmOperand::Word(Name::new(&text)),
        })
    }
}
