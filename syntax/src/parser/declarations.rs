//! The grammar of names, and of declarations other than functions.

use diagnostics::codes;

use super::cursor::{Binding, Mark, Parser};
use super::lookahead::is_control_keyword;
use crate::SyntaxKind::{self, *};

impl Parser<'_> {
    pub(super) fn source_file(&mut self) {
        self.node(SourceFile, |p| {
            p.declarations();
            while p.at(RBrace) {
                p.end_recovery();
                p.unexpected("a declaration");
                p.node(Error, Self::bump);
                p.declarations();
            }
        });
    }

    fn declarations(&mut self) {
        self.sequence("a declaration", |_| false, Self::optional_declaration);
    }

    /// The members of a type or a buffer.
    pub(super) fn member_list(&mut self) {
        self.members(|p| {
            let member = |p: &mut Self| {
                p.refuse_import();
                p.optional_declaration();
            };
            p.sequence("a declaration", |_| false, member);
        });
    }

    fn global_list(&mut self) {
        self.members(Self::declarations);
    }

    fn at_import(&self, n: usize) -> bool {
        matches!(self.word(n), "import" | "__import" | "__include" | "implementing" | "module")
            && matches!((self.nth(n + 1), self.nth(n + 2)), (Ident | StringLiteral, Semicolon | Dot))
            && self.binding(n).is_none()
    }

    pub(super) fn refuse_import(&mut self) {
        if self.at_import(0) {
            self.refuse(codes::MISPLACED_IMPORT, format!("`{}` belongs at the top of a file", self.word(0)));
        }
    }

    fn members(&mut self, contents: fn(&mut Self)) {
        if !self.at(LBrace) {
            return self.expected("`{`");
        }
        self.node(MemberList, |p| {
            p.bump();
            p.with_angles(false, contents);
            p.expect_closing_brace();
        });
    }

    fn optional_declaration(&mut self) {
        if self.at_import(1)
            && self.word(1) != "module"
            && matches!(self.word(0), "public" | "internal" | "private" | "export" | "static")
        {
            self.refuse(codes::MODIFIED_IMPORT, format!("`{}` cannot be `{}`", self.word(1), self.word(0)));
        }
        if matches!(self.current(), Ident | ColonColon | LBracket | Semicolon) && !is_control_keyword(self.word(0)) {
            self.nested(|p| {
                let mark = p.mark();
                let first_parameter = p.binding_count();
                let is_template = p.modifier_list();
                let parameters = first_parameter..p.binding_count();
                p.declaration_after_modifiers(mark, is_template);
                if is_template {
                    p.unbind(parameters);
                }
            });
        }
    }

    /// Parses a declaration and makes its node, which starts at `mark`.
    pub(super) fn declaration_after_modifiers(&mut self, mark: Mark, is_template: bool) {
        let is_qualified = self.consumed_since(mark);
        let kind = if let Some(Some(kind)) =
            self.grammar.has_qualifiers.then(|| self.qualified_declaration(is_qualified))
        {
            kind
        } else if self.eat(Semicolon) {
            EmptyDecl
        } else if self.word(0) == "_Static_assert" && self.nth(1) == LParen && self.words.is_operator(self.word(0)) {
            self.builtin_expr();
            self.expect_semicolon();
            StaticAssertDecl
        } else if let Some(kind) = self.keyword_declaration() {
            kind
        } else if matches!(self.word(0), "struct" | "class" | "enum")
            && (!self.at_type_prefix(0) || is_template && self.at_qualified_specialization())
        {
            let definition = self.mark();
            let kind = self.type_definition(is_template);
            if self.at_declarator_after_definition() {
                self.close(definition, kind);
                self.variable_or_function(false)
            } else if self.grammar.ends_types_with_semicolon {
                self.expect_semicolon();
                kind
            } else {
                self.eat(Semicolon);
                kind
            }
        } else {
            let is_state = self.at_state_object();
            // A conversion operator of HLSL has no type before it.
            if !(self.word(0) == "operator" && self.nth(1) == Ident) {
                self.type_expr();
                self.trailing_modifiers();
            }
            if is_state {
                self.state_object();
                VariableDecl
            } else {
                self.variable_or_function(is_template)
            }
        };
        self.close(mark, kind);
    }

    fn at_declarator_after_definition(&self) -> bool {
        match (self.current(), self.nth(1)) {
            (Ident, Semicolon | Comma | Eq) => true,
            (Ident, LBracket) if self.grammar.has_qualifiers => true,
            (Ident, LBracket | Colon | LParen) => !self.starts_line(0) && !is_control_keyword(self.word(0)),
            (Star, _) => !self.starts_line(0),
            (Ident, _) => !self.starts_line(0) && self.starts_line(1) && !self.at_modifier(),
            _ => false,
        }
    }

    /// What follows the type of a declaration in the style of C.
    fn variable_or_function(&mut self, is_template: bool) -> SyntaxKind {
        let start = self.pos;
        self.optional_owner();
        let has_owner = self.pos != start;
        let after_name = self.operator_name_length().unwrap_or(1);
        let next = self.nth(after_name);
        let is_specialized = is_template && next == Lt;
        if is_specialized && self.after_angles(after_name).is_some_and(|end| self.nth(end) == Eq) {
            self.node(Declarator, |p| {
                p.name(Binding::Function);
                p.generic_arg_list();
                p.optional_initializer();
            });
            self.expect_semicolon();
            return VariableDecl;
        }
        if self.at(Ident)
            && (next == LParen
                || next == Lt && self.grammar.has_generics && self.after_annotations(after_name).is_none())
        {
            self.named_function(is_template, false);
            return FunctionDecl;
        }
        // A lone half-typed word must not take the next declaration's type for its name.
        let has_declarator = matches!(self.current(), Ident | Star | LParen) || self.at_unnamed_bit_field();
        if self.at_new_statement(0) || !has_declarator {
            self.expected("a name");
        } else {
            let mut is_first = true;
            self.separated(|p| {
                if !std::mem::take(&mut is_first) && has_owner {
                    p.error(codes::UNEXPECTED_TOKEN, "a static member needs a definition of its own");
                }
                p.node(Declarator, |p| {
                    if !p.at_unnamed_bit_field() {
                        // After the name of a template, `<` opens its arguments.
                        p.declarator_name(if is_template { Binding::Function } else { Binding::Value });
                    }
                    p.semantics();
                    p.optional_initializer();
                });
            });
        }
        self.expect_semicolon();
        VariableDecl
    }

    /// The `Owner::` or `Owner<T>::` with which HLSL defines a member outside its type or its namespace.
    fn optional_owner(&mut self) {
        const MAX_OWNERS: usize = 16;
        let after_owner = |&n: &usize| {
            let end = if self.nth(n + 1) == Lt { self.after_angles(n + 1)? } else { n + 1 };
            (self.nth(n) == Ident && self.nth(end) == ColonColon).then_some(end + 1)
        };
        let first = usize::from(self.at(ColonColon));
        let Some((owners, name)) = std::iter::successors(Some(first), after_owner).take(MAX_OWNERS).enumerate().last()
        else {
            return;
        };
        let is_definition = self.word(name) == "operator"
            || matches!(self.nth(name + 1), LParen | Lt)
            || self.grammar.has_qualified_variables && matches!(self.nth(name + 1), Eq | LBracket | Semicolon);
        if self.nth(name) != Ident || !is_definition {
            return;
        }

        let mark = self.mark();
        for index in 0..owners {
            if index == 0 {
                self.name_expr();
            } else {
                self.name_ref();
                self.close(mark, MemberExpr);
            }
            if self.at(Lt) {
                self.generic_arg_list();
                self.close(mark, GenericExpr);
            }
            self.expect(ColonColon);
        }
    }

    fn at_unnamed_bit_field(&self) -> bool {
        self.grammar.has_unnamed_bit_fields && self.at(Colon) && self.nth(1) == IntLiteral
    }

    /// A name with its `*` and `[n]`, in the style of C.
    pub(super) fn declarator_name(&mut self, binding: Binding) {
        while self.at(Star) && self.grammar.has_pointers && self.link() {
            self.bump();
        }
        if self.at(LParen) {
            self.nested(|p| p.bracketed(RParen, |p| p.node(Declarator, |p| p.declarator_name(binding))));
        } else {
            if self.operator_name_length().is_some() {
                self.error(codes::OPERATOR_NAME_ON_VARIABLE, "only a function can be named after an operator");
            }
            self.name(binding);
        }
        self.array_suffixes();
    }

    pub(super) fn array_suffixes(&mut self) {
        while self.at(LBracket) && !self.at_attribute_on_next_line() && self.link() {
            self.node(ArraySuffix, |p| {
                p.bracketed(RBracket, |p| {
                    if !p.at(RBracket) {
                        p.expr();
                    }
                });
            });
        }
    }

    /// `name : Type : SEMANTIC = value`
    pub(super) fn modern_declarator(&mut self) {
        self.node(Declarator, |p| {
            p.name(Binding::Value);
            p.optional_type_annotation();
            p.semantics();
            p.optional_initializer();
        });
    }

    pub(super) fn optional_initializer(&mut self) {
        if self.at(Eq) && self.word(1) == "sampler_state" && self.nth(2) == LBrace {
            self.node(Ignored, |p| (0..3).for_each(|_| p.bump_tree()));
        } else if self.at(Eq) {
            self.node(Initializer, |p| {
                p.bump();
                p.assignment_expr();
            });
        }
    }

    /// A declaration that its first word gives away.
    fn keyword_declaration(&mut self) -> Option<SyntaxKind> {
        if self.binding(0) == Some(Binding::Type) {
            return None;
        }
        let (kind, rest): (_, fn(&mut Self)) = match (self.word(0), self.nth(1)) {
            ("module", Ident | StringLiteral | Semicolon) => (ModuleDecl, |p| {
                if !p.at(Semicolon) {
                    p.module_path();
                }
                p.expect_semicolon();
            }),
            ("import" | "__import" | "__include" | "implementing", _) => (ImportDecl, |p| {
                p.module_path();
                p.expect_semicolon();
            }),
            ("namespace", _) => (NamespaceDecl, Self::namespace),
            ("using", Ident) if matches!(self.nth(2), Eq | LBracket) => (TypeAliasDecl, Self::type_alias),
            ("using", _) => (UsingDecl, |p| {
                p.eat_keyword("namespace");
                p.type_expr();
                p.expect_semicolon();
            }),
            ("interface", _) => (InterfaceDecl, |p| {
                p.name(Binding::Type);
                p.scoped(|p| {
                    p.optional_generic_params();
                    p.bases_and_members();
                });
            }),
            ("extension" | "__extension", _) => (ExtensionDecl, |p| {
                p.scoped(|p| {
                    p.optional_generic_params();
                    p.type_expr();
                    p.bases_and_members();
                });
            }),
            ("cbuffer" | "tbuffer", _) => (BufferDecl, Self::buffer),
            ("typedef", _) => (TypedefDecl, |p| {
                p.type_expr();
                p.trailing_modifiers();
                p.separated(|p| p.node(Declarator, |p| p.declarator_name(Binding::Type)));
                // slangc lets a typedef end without one.
                if p.starts_line(0) || p.after_type(0).is_some_and(|name| p.nth(name) == Ident) {
                    p.eat(Semicolon);
                } else {
                    p.expect_semicolon();
                }
            }),
            ("typealias", _) => (TypeAliasDecl, Self::type_alias),
            ("associatedtype", _) => (AssociatedTypeDecl, Self::bounded_type_name),
            ("type_param", Ident) => (GlobalGenericDecl, Self::bounded_type_name),
            ("__generic_value_param", _) => (GlobalGenericDecl, Self::modern_variable),
            ("__constraint", _) => (ConstraintDecl, |p| {
                p.constraint();
                p.expect_semicolon();
            }),
            ("let" | "var", _) => (VariableDecl, Self::modern_variable),
            ("func", Ident) => (FunctionDecl, |p| p.named_function(false, true)),
            ("__init", _) => (ConstructorDecl, |p| p.scoped(Self::constructor)),
            ("__subscript", _) => (SubscriptDecl, |p| p.scoped(Self::subscript)),
            ("__func_extension", _) => (FunctionExtensionDecl, |p| p.scoped(Self::function_extension)),
            ("property", Ident) => (PropertyDecl, Self::property),
            ("attribute_syntax", LBracket) => (AttributeSyntaxDecl, Self::attribute_syntax),
            ("syntax", Ident) => (SyntaxDecl, |p| {
                p.modern_declarator();
                p.expect_semicolon();
            }),
            ("semantic", Ident) if self.nth(2) == LBrace => (SemanticDecl, |p| {
                p.node(Name, Self::bump);
                p.accessor_list();
            }),
            ("__require_capability", _) => (RequireCapabilityDecl, |p| {
                p.expr();
                p.expect_semicolon();
            }),
            ("__file_decl" | "__transparent_block", LBrace) => (GroupDecl, Self::global_list),
            ("__ignored_block", LBrace) => (Ignored, Self::bump_tree),
            ("technique" | "Technique" | "technique10" | "technique11" | "fxgroup", Ident | LBrace | Lt) => {
                (Ignored, |p| {
                    p.eat(Ident);
                    p.semantics();
                    if p.at(LBrace) { p.bump_tree() } else { p.expected("`{`") }
                })
            }
            _ => return None,
        };
        self.keyword();
        rest(self);
        Some(kind)
    }

    fn module_path(&mut self) {
        if !matches!(self.current(), Ident | StringLiteral) || self.at_new_statement(0) {
            return self.expected("a module name");
        }
        self.node(ModulePath, |p| {
            p.bump();
            while p.eat(Dot) {
                if p.at_new_statement(0) || !p.eat(Ident) {
                    p.expected("a name");
                }
            }
        });
    }

    fn namespace(&mut self) {
        self.name(Binding::Function);
        while matches!(self.current(), Dot | ColonColon) && self.link() {
            self.bump();
            self.name(Binding::Function);
        }
        self.scoped(Self::global_list);
    }

    fn buffer(&mut self) {
        if self.at(Ident) {
            self.node(Name, Self::bump);
        }
        self.semantics();
        self.member_list();
        if self.at(Ident) && self.at_declarator_after_definition() {
            self.node(Declarator, |p| p.declarator_name(Binding::Value));
        }
        self.eat(Semicolon);
    }

    fn type_alias(&mut self) {
        self.name(Binding::Type);
        while self.at(LBracket) {
            self.attribute_list();
        }
        self.scoped(|p| {
            p.optional_generic_params();
            p.where_clauses();
            p.aliased_type();
            p.where_clauses();
        });
        self.expect_semicolon();
    }

    fn aliased_type(&mut self) {
        if !self.at(Eq) {
            return self.expected("`=`");
        }
        self.node(Initializer, |p| {
            p.bump();
            p.type_expr();
        });
    }

    fn bounded_type_name(&mut self) {
        self.name(Binding::Type);
        self.optional_bases();
        self.where_clauses();
        self.expect_semicolon();
    }

    fn modern_variable(&mut self) {
        self.modern_declarator();
        self.expect_semicolon();
    }

    fn attribute_syntax(&mut self) {
        self.bracketed(RBracket, |p| {
            p.scoped(|p| {
                p.name(Binding::Function);
                if p.at(LParen) {
                    p.param_list(true);
                }
            });
        });
        self.optional_type_annotation();
        self.expect_semicolon();
    }

    /// A struct, class or enum, without its node.
    pub(super) fn type_definition(&mut self, is_template: bool) -> SyntaxKind {
        let is_enum = self.word(0) == "enum";
        self.keyword();
        if is_enum && matches!(self.nth(1), Ident | LBrace) && matches!(self.word(0), "class" | "struct") {
            self.keyword();
        }
        while self.at(LBracket) {
            self.attribute_list();
        }
        if is_template {
            self.optional_owner();
        }
        if !matches!(self.current(), LBrace | Colon) {
            self.name(Binding::Type);
        }
        self.scoped(|p| {
            p.generics_after_name(is_template);
            p.optional_bases();
            p.where_clauses();
            match p.current() {
                _ if is_enum => p.enum_cases(),
                Eq => {
                    p.aliased_type();
                    if !p.at(Semicolon) {
                        p.expected("`;`");
                    }
                }
                // A forward declaration, or `struct S s` as in C.
                Semicolon => {}
                Ident if !p.starts_line(0) => {}
                _ => p.member_list(),
            }
        });
        if is_enum { EnumDecl } else { StructDecl }
    }

    fn enum_cases(&mut self) {
        if !self.at(LBrace) {
            return self.expected("`{`");
        }
        self.node(MemberList, |p| {
            p.bump();
            p.sequence("an enum case", |_| false, Self::enum_case);
            p.expect_closing_brace();
        });
    }

    fn enum_case(&mut self) {
        if matches!(self.current(), Ident | LBracket) {
            self.node(EnumCase, |p| {
                if p.at(LBracket) {
                    p.modifier_list();
                }
                p.name(Binding::Value);
                p.optional_initializer();
            });
            if !self.at(RBrace) {
                self.expect(Comma);
            }
        }
    }

    fn optional_bases(&mut self) {
        if self.at(Colon) {
            self.node(BaseList, |p| {
                p.bump();
                p.separated(Self::type_expr);
            });
        }
    }

    fn bases_and_members(&mut self) {
        self.optional_bases();
        self.where_clauses();
        self.member_list();
    }

    pub(super) fn name(&mut self, binding: Binding) {
        if self.operator_name_length().is_none() {
            self.bind(binding);
        }
        self.name_node(Name);
    }

    pub(super) fn name_ref(&mut self) {
        self.name_node(NameRef);
    }

    fn name_node(&mut self, kind: SyntaxKind) {
        if let Some(length) = self.operator_name_length() {
            self.node(kind, |p| {
                p.keyword();
                (1..length).for_each(|_| p.bump());
            });
        } else if self.at_unsigned_int(0) {
            self.node(kind, |p| {
                p.keyword();
                p.bump();
            });
        } else if self.at(Ident) && !(self.starts_line(0) && is_control_keyword(self.word(0))) {
            self.node(kind, Self::bump);
        } else {
            self.expected("a name");
        }
    }

    /// How many tokens the name at the cursor has, if it is `operator` and a symbol.
    fn operator_name_length(&self) -> Option<usize> {
        if self.word(0) != "operator" {
            return None;
        }
        match (self.nth(1), self.nth(2)) {
            (LParen, RParen) | (LBracket, RBracket) | (Question, Colon) => Some(3),
            (Ident | Comma | Eq, LParen) => Some(2),
            (kind, _) => ((Plus..=ShrEq).contains(&kind) && kind != Eq).then_some(2),
        }
    }
}
