//! The expected type: what the code around an unfinished expression asks for. It ranks the items.

use hir::ty::Ty;
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, TextSize};

use super::List;
use crate::signature_help::expected_argument;

impl List<'_> {
    /// For an expression that starts at `offset`. The token before it decides, since it may not be in the tree yet.
    pub(super) fn expected_before(&self, offset: TextSize) -> Option<Ty> {
        let source = self.source;
        let token = source.token(source.raw_tokens_before(offset).next()?.range.start())?;
        let holder = token.parent()?;
        match (holder.kind(), token.kind()) {
            (K::Initializer, _) => {
                let name = ast::Declarator::cast(holder.parent()?)?.name()?;
                source.declared(name.syntax())?.ty(source.db)
            }
            (K::BinaryExpr, K::AmpAmp | K::PipePipe) | (K::PrefixExpr, K::Bang) => Some(Ty::bool()),
            (K::IfStmt | K::WhileStmt | K::DoWhileStmt, K::LParen) => Some(Ty::bool()),
            (K::BinaryExpr, _) => source.type_of(&holder.first_child()?),
            (K::ReturnStmt, K::Keyword) => Some(source.def_around(&holder)?.signature(source.db).result),
            (K::CaseLabel, K::Keyword) => {
                let switch = holder.ancestors().find(|node| node.kind() == K::SwitchStmt)?;
                source.type_of(ast::Stmt::cast(switch)?.exprs().next()?.syntax())
            }
            (K::ArgList, K::LParen | K::Comma) => expected_argument(source, offset),
            _ => None,
        }
    }
}
