//! The grammar of templates: their parameters, and the words that qualify a dependent name.

use diagnostics::codes;

use super::cursor::{Binding, Parser};
use crate::SyntaxKind::*;

impl Parser<'_> {
    /// Whether `template<...>` is at the cursor, or the bare `template` of an explicit instantiation.
    pub(super) fn at_template_head(&self) -> bool {
        let is_instantiation = self.nth(1) == Ident && matches!(self.nth(2), Ident | Lt | ColonColon);
        self.word(0) == "template" && (self.nth(1) == Lt || is_instantiation && self.binding(0).is_none())
    }

    pub(super) fn template_head(&mut self) {
        self.keyword();
        if self.at(Lt) {
            self.node(GenericParamList, |p| p.angle_list(Self::template_param));
        }
    }

    /// `typename T = int`, `int N = 2` or `template<typename> class C`. The name can be left out.
    fn template_param(&mut self) {
        let mark = self.mark();
        if self.word(0) == "template" && self.nth(1) == Lt {
            self.nested(|p| p.scoped(Self::template_head));
        }
        let names_member = self.nth(1) == ColonColon || self.nth(1) == Ident && matches!(self.nth(2), ColonColon | Lt);
        let is_type = matches!(self.word(0), "typename" | "class") && !names_member;
        if is_type {
            self.keyword()
        } else {
            self.type_expr()
        }
        if self.at(Ellipsis) {
            self.error(codes::UNSUPPORTED_TEMPLATE_PARAMETER, "a template cannot be variadic");
            self.node(Error, Self::bump);
        }
        if self.at(Ident) {
            self.name(if is_type { Binding::Type } else { Binding::Value });
        }
        self.optional_generic_default();
        self.close(mark, if is_type { TypeParam } else { ValueParam });
    }

    /// Whether `struct space::Box<int> {` is at the cursor.
    pub(super) fn at_qualified_specialization(&self) -> bool {
        self.after_type(1).is_some_and(|end| matches!(self.nth(end), LBrace | Colon | Semicolon))
    }

    /// Whether the word at `n` only says that a type follows: `typename T::Item`, or `struct Box<int> box`.
    pub(super) fn at_type_prefix(&self, n: usize) -> bool {
        match self.word(n) {
            "typename" => matches!(self.nth(n + 1), Ident | ColonColon) && self.binding(n).is_none(),
            "struct" | "class" | "enum" if self.nth(n + 1) == Ident && self.nth(n + 2) == Lt => self
                .after_angles(n + 2)
                .is_some_and(|end| self.nth(end) == Ident && !self.starts_line(end) && self.word(end) != "where"),
            "enum" if self.nth(n + 1) == Ident && self.nth(n + 2) == Ident => {
                !matches!(self.word(n + 1), "class" | "struct")
                    && !self.starts_line(n + 2)
                    && self.word(n + 2) != "where"
            }
            "struct" | "class" | "enum" => {
                self.nth(n + 1) == ColonColon || self.nth(n + 1) == Ident && self.nth(n + 2) == ColonColon
            }
            _ => false,
        }
    }
}
