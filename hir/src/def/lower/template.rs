//! Lowers the lists of generic parameters before a declaration.
//!
//! In `template<typename T> template<typename U> void Box<T>::put(U)`, the first list belongs to the extension that
//! the function is wrapped in, and the second to the function.

use syntax::SyntaxKind::{GenericExpr, NameRef};
use syntax::ast::{self, AstNode};

use super::{Lowering, name_of};
use crate::def::{Item, Modifiers};

impl Lowering<'_> {
    pub(super) fn owner_template_params(&mut self, decl: &ast::Decl, item: &mut Item) {
        let (of_owner, _) = leading_lists(decl);
        item.decorations.modifiers.set(Modifiers::TEMPLATE, !of_owner.is_empty());
        of_owner.iter().flat_map(ast::GenericParamList::params).for_each(|param| self.generic_param(&param, item));
    }

    pub(super) fn own_generic_params(&mut self, decl: &ast::Decl, item: &mut Item) {
        let (of_owner, own) = leading_lists(decl);
        if own.is_empty() && !of_owner.is_empty() {
            item.decorations.modifiers.remove(Modifiers::TEMPLATE);
        }
        for param in own.into_iter().chain(decl.generic_params()).flat_map(|list| list.params()) {
            self.generic_param(&param, item);
        }
        let specialized = decl.specialized_args().or_else(|| decl.declarators().next()?.specialized_args());
        item.specialized_args = specialized.map(|list| self.args(Some(list)).into());
    }
}

/// Those that belong to the `Owner<T>` before the declaration's name, and the rest.
fn leading_lists(decl: &ast::Decl) -> (Vec<ast::GenericParamList>, Vec<ast::GenericParamList>) {
    let mut lists: Vec<_> = decl.modifier_list().iter().flat_map(ast::ModifierList::generic_params).collect();
    let Some(owner) = decl.qualifier().filter(|_| !lists.is_empty()) else { return (Vec::new(), lists) };

    let path = std::iter::successors(Some(owner.clone()), |part| part.operands().next());
    let most = path.filter(|part| part.kind() == GenericExpr).count();
    let names = owner.syntax().descendants().filter(|node| node.kind() == NameRef);
    let mentioned: Vec<_> = names.map(|node| name_of(ast::Name::cast(node))).collect();
    let is_of_owner = |list: &&ast::GenericParamList| list.params().all(|it| mentioned.contains(&name_of(it.name())));

    let own = lists.split_off(lists.iter().take(most).take_while(is_of_owner).count());
    (lists, own)
}
