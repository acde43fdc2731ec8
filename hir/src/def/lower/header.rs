//! Lowers the headers of declarations, with their parameters and declarators.

use rowan::TextRange;
use syntax::SyntaxKind::*;
use syntax::SyntaxNode;
use syntax::ast::{self, AstNode};

use super::{Lowering, body_syntax, count_tokens, name_of, range_of};
use crate::Name;
use crate::def::outline::{self, Role};
use crate::def::{
    Attribute, AttributeForm, Constraint, Decorations, DefKind, Expr, ExprId, GenericParam, GenericParamKind, Item,
    KnownAttribute, Local, LocalId, Modifiers, Relation, owner,
};

impl Lowering<'_> {
    /// Leaves [`Item::store`] empty.
    pub(super) fn item(&mut self, decl: &ast::Decl, role: Role) -> Item {
        let (mut item, kind) = (Item::default(), self.def.kind(self.db));
        match role {
            _ if decl.kind() == BufferDecl => self.buffer(decl, role, &mut item),
            _ if kind == DefKind::Qualifiers => self.lone_qualifiers(decl, &mut item),
            Role::Nth(axis) if decl.kind() == QualifierDecl => self.work_group_constant(decl, axis, &mut item),
            _ if kind == DefKind::TypeAlias && decl.kind() == FunctionDecl => self.subroutine_type(decl, &mut item),
            Role::Namespace(index) => self.locate(decl, owner::segments(decl).into_iter().nth(index).flatten()),
            Role::Wrapper => match decl.qualifier() {
                Some(owner) => {
                    self.locate(decl, owner.name());
                    item.ty = Some(self.expr(&owner));
                    self.owner_template_params(decl, &mut item);
                }
                None => self.header(decl, 0, &mut item),
            },
            Role::Nth(_) if kind == DefKind::Getter && decl.kind() == FunctionDecl => self.locate(decl, decl.name()),
            Role::Nth(index) => self.header(decl, index, &mut item),
            Role::InlineType => {
                let visibility = Modifiers::PUBLIC | Modifiers::INTERNAL | Modifiers::PRIVATE;
                if let Some(inner) = outline::inline_type(decl) {
                    self.header(&inner, 0, &mut item);
                }
                item.decorations.modifiers |= super::decorations::modifiers(decl.modifier_list()) & visibility;
            }
        }
        if self.def.instantiation_id(self.db).is_some() {
            item.generics.clear();
        }
        item.has_body = match kind {
            DefKind::Variable | DefKind::TypeAlias if decl.kind() == BufferDecl => false,
            _ => !matches!(role, Role::Nth(_)) || decl.members().is_some() || body_syntax(decl, role, kind).is_some(),
        };
        item
    }

    pub(super) fn locate(&mut self, decl: &ast::Decl, name: Option<ast::Name>) {
        self.map.whole = range_of(decl);
        let stand_in =
            || decl.keyword().map(|keyword| keyword.text_range()).or_else(|| decl.ty().as_ref().map(range_of));
        self.map.name = name.as_ref().map(range_of).or_else(stand_in).unwrap_or(self.map.whole);
    }

    fn buffer(&mut self, decl: &ast::Decl, role: Role, item: &mut Item) {
        if role == Role::InlineType {
            self.locate(decl, None);
            item.decorations.modifiers = super::decorations::modifiers(decl.modifier_list()) & Modifiers::PUBLIC;
            item.decorations.modifiers.set(Modifiers::TRANSPARENT, decl.declarators().next().is_none());
            return;
        }
        let is_variable = self.def.kind(self.db) == DefKind::Variable;
        self.locate(decl, if is_variable { outline::buffer_name(decl) } else { decl.name() });
        item.decorations = self.decorations(decl.modifier_list());
        let declarator = decl.declarators().next().filter(|_| is_variable);
        item.decorations.modifiers.set(Modifiers::TRANSPARENT, is_variable && declarator.is_none());
        item.decorations.annotations = self.annotations(decl.annotations());

        let at = TextRange::empty(self.map.name.start());
        let members = self.inline_type(at.start()).map_or(Expr::Missing, Expr::Declared);
        let members = self.add_expr(members, at, at);
        let has_keyword = |word| ast::has_keyword(decl.syntax(), word);
        let ty = if self.rules.grammar.has_qualifiers && !has_keyword("cbuffer") && !has_keyword("tbuffer") {
            Expr::InterfaceBlock(members)
        } else {
            let container = if has_keyword("tbuffer") { "TextureBuffer" } else { "ConstantBuffer" };
            Expr::Generic { base: self.add_expr(Expr::Name(Name::new(container)), at, at), args: vec![members] }
        };
        let block_name = decl.name().filter(|_| self.rules.grammar.has_qualifiers);
        let ty = self.add_expr(ty, at, block_name.as_ref().map_or(at, range_of));
        item.ty = Some(declarator.map_or(ty, |declarator| self.apply_declarator(ty, &declarator)));
    }

    fn header(&mut self, decl: &ast::Decl, index: usize, item: &mut Item) {
        let node = decl.syntax();
        let declarator = decl.declarators().nth(index);
        self.locate(decl, declarator.as_ref().map_or_else(|| decl.names().nth(index), ast::Declarator::name));
        item.decorations = self.decorations(decl.modifier_list());
        item.decorations.annotations = self.annotations(decl.annotations());
        self.own_generic_params(decl, item);
        if decl.kind() == VariableDecl && decl.qualifier().is_some() {
            item.decorations.modifiers |= Modifiers::STATIC;
        }
        match decl.kind() {
            VariableDecl => self.default_to_private(decl, &mut item.decorations),
            FunctionDecl => self.attributes(ast::children(node), &mut item.decorations),
            _ => {}
        }
        match decl.kind() {
            ConstraintDecl => ast::Constraint::cast(node.clone()).iter().for_each(|own| self.constraint(own, item)),
            FunctionExtensionDecl => {
                let target = self.required_expr(decl.ty(), node);
                let name = Name::new(KnownAttribute::FunctionExtension.name());
                let attribute = Attribute::new(name, vec![target], AttributeForm::Modifier);
                item.decorations.attributes.push(self.add_attribute(attribute, self.map.name));
            }
            TypeAliasDecl => item.ty = Some(self.required_expr(decl.initializer().and_then(|it| it.value()), node)),
            StructDecl | EnumDecl => {
                let is_class = match decl.kind() {
                    EnumDecl => ast::has_keyword(node, "class") || ast::has_keyword(node, "struct"),
                    _ => ast::has_keyword(node, "class") && !self.rules.types.classes_are_values,
                };
                item.decorations.modifiers.set(Modifiers::CLASS, is_class);
                item.ty = decl.initializer().map(|target| self.initializer(&target));
                let before = item.decorations.attributes.len();
                self.attributes(ast::children(node), &mut item.decorations);
                item.has_late_attribute = item.decorations.attributes.len() > before;
            }
            ExtensionDecl | UsingDecl => item.ty = Some(self.required_expr(decl.ty(), node)),
            SubscriptDecl if decl.result_type().is_none() => item.ty = Some(self.missing(node)),
            FunctionDecl if decl.ty().is_none() && decl.keyword().is_none() => item.ty = self.conversion_target(decl),
            GlobalGenericDecl if declarator.is_some() => {
                item.decorations.modifiers |= Modifiers::EXTERN | Modifiers::STATIC | Modifiers::CONST;
            }
            _ => item.ty = decl.ty().map(|ty| self.expr(&ty)),
        }
        item.decorations.modifiers.set(Modifiers::LET, ast::has_keyword(node, "let"));
        if let Some(declarator) = &declarator {
            item.ty = self.declared_type(item.ty, declarator, &mut item.decorations);
        }
        item.ty = item.ty.map(|ty| self.apply_array_suffixes(ty, decl.array_suffixes()));
        item.params = self.params(decl.param_list());
        if let Some(result) = decl.result_type() {
            item.ty = Some(self.required_expr(result.ty(), result.syntax()));
        }
        item.throws = decl.throws_clause().map(|clause| self.required_expr(clause.ty(), clause.syntax()));
        item.bases = decl.bases().iter().flat_map(ast::BaseList::types).map(|base| self.expr(&base)).collect();
        for clause in decl.where_clauses() {
            self.constraint(&clause, item);
        }
    }

    /// The `float` of HLSL's `operator float()`.
    fn conversion_target(&mut self, decl: &ast::Decl) -> Option<ExprId> {
        let word = ast::own_tokens(decl.name()?.syntax()).find(|token| token.kind() == Ident)?;
        Some(self.add_expr(Expr::Name(Name::new(word.text())), word.text_range(), word.text_range()))
    }

    pub(super) fn generic_param(&mut self, param: &ast::GenericParam, item: &mut Item) {
        let name = name_of(param.name());
        let range = param.name().map_or_else(|| range_of(param), |name| range_of(&name));
        let annotation = param.type_annotation().map(|it| self.required_expr(it.ty(), it.syntax()));
        let kind = if param.syntax().kind() == ValueParam {
            GenericParamKind::Value { ty: param.ty().map(|ty| self.expr(&ty)).or(annotation) }
        } else if ast::has_keyword(param.syntax(), "template") {
            GenericParamKind::Template
        } else {
            if let Some(bound) = annotation {
                let subject =
                    self.add_expr(if name.is_missing() { Expr::Missing } else { Expr::Name(name) }, range, range);
                item.constraints.push(Constraint {
                    subject,
                    relation: Relation::Conforms(bound),
                    is_optional: false,
                    is_inline: true,
                });
            }
            GenericParamKind::Type
        };
        let default = param.default().map(|default| self.initializer(&default));
        item.generics.push(GenericParam { name, kind, is_pack: ast::has_keyword(param.syntax(), "each"), default });
        self.map.generic_params.push(range);
    }

    fn constraint(&mut self, clause: &ast::Constraint, item: &mut Item) {
        let node = clause.syntax();
        let is_optional = ast::has_keyword(node, "optional");
        let mut add =
            |subject, relation| item.constraints.push(Constraint { subject, relation, is_optional, is_inline: false });
        let argument = clause.arg_list().map(|list| self.required_expr(list.args().next(), node));
        let mut operands = clause.operands();
        let Some(subject) = operands.next() else {
            let relation =
                if ast::has_keyword(node, "nonempty") { Relation::NonEmpty } else { Relation::HasDerivative };
            argument.into_iter().for_each(|subject| add(subject, relation));
            return;
        };
        let subject = self.expr(&subject);
        if let Some(from) = argument {
            add(subject, Relation::ConvertsFrom { from, implicitly: ast::has_keyword(node, "implicit") });
        }
        let relation = if ast::has_token(node, EqEq) { Relation::Equals } else { Relation::Conforms };
        for operand in operands {
            add(subject, relation(self.expr(&operand)));
        }
    }

    pub(super) fn params(&mut self, list: Option<ast::ParamList>) -> Vec<LocalId> {
        let params = list.iter().flat_map(ast::ParamList::params);
        params
            .map(|param| {
                let mut decorations = self.decorations(param.modifier_list());
                let ty = param.ty().map(|ty| self.expr(&ty));
                // A parameter that is written `name : Type` is a constant, unless it is an output.
                let is_modern = param.declarator().is_some_and(|it| it.type_annotation().is_some());
                decorations.modifiers.set(Modifiers::LET, is_modern);
                self.local(decorations, ty, param.declarator(), param.syntax())
            })
            .collect()
    }

    pub(super) fn local(
        &mut self,
        mut decorations: Decorations,
        mut ty: Option<ExprId>,
        declarator: Option<ast::Declarator>,
        parent: &SyntaxNode,
    ) -> LocalId {
        let mut init = None;
        if let Some(declarator) = &declarator {
            ty = self.declared_type(ty, declarator, &mut decorations);
            init = declarator.initializer().map(|initializer| self.initializer(&initializer));
        }
        self.add_local(declarator.and_then(|it| it.name()), parent, |name| Local { name, decorations, ty, init })
    }

    pub(super) fn add_local(
        &mut self,
        name: Option<ast::Name>,
        parent: &SyntaxNode,
        local: impl FnOnce(Name) -> Local,
    ) -> LocalId {
        self.map.locals.push(name.as_ref().map_or_else(|| parent.text_range(), range_of));
        self.store.locals.alloc(local(name_of(name)))
    }

    /// The type of what `declarator` declares. Its semantics, and a direction in its type, go to `decorations`.
    fn declared_type(
        &mut self,
        base: Option<ExprId>,
        declarator: &ast::Declarator,
        decorations: &mut Decorations,
    ) -> Option<ExprId> {
        decorations.annotations = self.annotations(declarator.annotations());
        let Some(annotation) = declarator.type_annotation() else {
            return Some(self.apply_declarator(base?, declarator));
        };
        let ty = self.required_expr(annotation.ty(), annotation.syntax());
        if let Expr::Qualified { modifiers, .. } = &mut self.store.exprs[ty] {
            let direction = Modifiers::IN | Modifiers::OUT | Modifiers::REF | Modifiers::CONST_REF;
            decorations.modifiers |= *modifiers & direction;
            modifiers.remove(direction);
        }
        Some(ty)
    }

    /// `int *a[2][3]` is two arrays of three pointers.
    fn apply_declarator(&mut self, mut ty: ExprId, declarator: &ast::Declarator) -> ExprId {
        let start = TextRange::empty(range_of(declarator).start());
        for _ in 0..count_tokens(declarator.syntax(), Star) {
            ty = self.add_expr(Expr::Pointer(ty), start, start);
        }
        let ty = self.apply_array_suffixes(ty, declarator.array_suffixes());
        declarator.inner().map_or(ty, |inner| self.apply_declarator(ty, &inner))
    }

    fn apply_array_suffixes(&mut self, mut ty: ExprId, suffixes: ast::AstChildren<ast::ArraySuffix>) -> ExprId {
        for suffix in suffixes.collect::<Vec<_>>().iter().rev() {
            let args = suffix.length().iter().map(|length| self.expr(length)).collect();
            ty = self.add_expr(Expr::Index { base: ty, args }, range_of(suffix), range_of(suffix));
        }
        ty
    }

    pub(super) fn initializer(&mut self, initializer: &ast::Initializer) -> ExprId {
        self.required_expr(initializer.value(), initializer.syntax())
    }
}
