//! Expectations: what the code around an unfinished or unknown expression asks for.

use hir::Name;
use hir::ty::{Ty, TyKind};
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, SyntaxNode, TextSize};

use super::source::SourceView;
use crate::signature_help::expected_argument;

#[derive(Clone, Copy, Default)]
pub(crate) struct Expectation {
    pub ty: Option<Ty>,
    /// Of the variable, field or parameter that gets the value.
    pub name: Option<Name>,
}

impl Expectation {
    fn of(ty: Option<Ty>) -> Self {
        Self { ty, name: None }
    }
}

/// How many parentheses, signs and arms of a `?:` an expectation is passed through.
const MAX_NESTING: usize = 8;

impl SourceView<'_> {
    /// For an expression that starts at `offset`. The token before it decides, since it may not be in the tree yet.
    pub fn expected_at(self, offset: TextSize) -> Expectation {
        self.expectation(offset, MAX_NESTING).unwrap_or_default()
    }

    /// For a whole expression, which may be the first operand of the one that is expected.
    pub fn expected_for(self, expr: &SyntaxNode) -> Option<Ty> {
        let is_base = expr.parent().is_some_and(|it| matches!(it.kind(), K::MemberExpr | K::IndexExpr));
        self.expected_at(self.range_of(expr).start()).ty.filter(|ty| !is_base && !ty.has_error() && !ty.is_void())
    }

    fn expectation(self, offset: TextSize, nesting: usize) -> Option<Expectation> {
        let token = self.token(self.raw_tokens_before(offset).next()?.range.start())?;
        let holder = token.parent()?;
        let inherited = |node: &SyntaxNode| self.expectation(self.range_of(node).start(), nesting.checked_sub(1)?);
        Some(match (holder.kind(), token.kind()) {
            (K::Initializer, _) => {
                let declared = self.declared(ast::Declarator::cast(holder.parent()?)?.name()?.syntax())?;
                Expectation { ty: declared.ty(self.db), name: Some(declared.name(self.db)) }
            }
            (K::BinaryExpr, K::AmpAmp | K::PipePipe)
            | (K::PrefixExpr, K::Bang)
            | (K::IfStmt | K::WhileStmt | K::DoWhileStmt, K::LParen) => Expectation::of(Some(Ty::bool())),
            (K::BinaryExpr, operator) => {
                let left = ast::Expr::cast(holder.first_child()?)?;
                let name = left.name().filter(|_| operator.is_assignment()).map(|name| name.with_text(Name::new));
                Expectation { ty: self.type_of(left.syntax()), name }
            }
            (K::ParenExpr, K::LParen) | (K::PrefixExpr, K::Minus) | (K::ConditionalExpr, _) => inherited(&holder)?,
            (K::ReturnStmt, K::Keyword) => Expectation::of(Some(self.def_around(&holder)?.signature(self.db).result)),
            (K::CaseLabel, K::Keyword) => {
                let switch = holder.ancestors().find(|node| node.kind() == K::SwitchStmt)?;
                Expectation::of(self.type_of(ast::Stmt::cast(switch)?.exprs().next()?.syntax()))
            }
            (K::ArgList, K::LBracket) => {
                let indexed = self.type_of(&holder.parent()?.first_child()?)?;
                let is_list = indexed.is_vector_or_matrix() || matches!(indexed.kind(), TyKind::Array { .. });
                Expectation::of(is_list.then(Ty::int))
            }
            (K::ArgList, K::LParen | K::Comma) => {
                let parameter = expected_argument(self, offset)?;
                Expectation { ty: Some(parameter.ty), name: Some(parameter.name) }
            }
            _ => return None,
        })
    }
}
