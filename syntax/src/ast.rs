//! The AST: typed views of the syntax tree. Every child is optional, because any of them can be missing while typing.
//!
//! [`Decl`], [`Stmt`] and [`Expr`] each serve all their kinds: what a kind cannot have is absent.

use std::marker::PhantomData;

pub use rowan::ast::AstNode;
use rowan::ast::support::token;
use rowan::{GreenNodeData, GreenTokenData, NodeOrToken};

use crate::SyntaxKind::{self, *};
use crate::{Green, Slang, SyntaxNode, SyntaxToken};

/// Declares a view of the nodes with these kinds, and its accessors: `Option<T>` is the first child that is a `T`, and
/// `AstChildren<T>` all of them.
macro_rules! views {
    ($($(#[$doc:meta])* $name:ident($kinds:pat) { $($(#[$field_doc:meta])* $field:ident: $how:ident<$ty:ty>,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub struct $name { syntax: SyntaxNode }

        impl AstNode for $name {
            type Language = Slang;

            fn can_cast(kind: SyntaxKind) -> bool {
                matches!(kind, $kinds)
            }

            fn cast(syntax: SyntaxNode) -> Option<Self> {
                Self::can_cast(syntax.kind()).then_some(Self { syntax })
            }

            fn syntax(&self) -> &SyntaxNode {
                &self.syntax
            }
        }

        impl $name {
            $($(#[$field_doc])* pub fn $field(&self) -> $how<$ty> { views!(@$how &self.syntax) })*
        }
    )*};
    (@Option $node:expr) => { child($node) };
    (@AstChildren $node:expr) => { children($node) };
}

views! {
    /// The root, or the braces of a type, namespace or property.
    DeclList(SourceFile | MemberList | AccessorList) {
        decls: AstChildren<Decl>,
    }
    Decl(
        ModuleDecl | ImportDecl | NamespaceDecl | UsingDecl | StructDecl | InterfaceDecl | EnumDecl | EnumCase
            | ExtensionDecl | BufferDecl | TypedefDecl | TypeAliasDecl | AssociatedTypeDecl | ConstraintDecl
            | GlobalGenericDecl | FunctionDecl | ConstructorDecl | SubscriptDecl | PropertyDecl | AccessorDecl
            | FunctionExtensionDecl | VariableDecl | AttributeSyntaxDecl | SyntaxDecl | SemanticDecl
            | RequireCapabilityDecl | StaticAssertDecl | QualifierDecl | GroupDecl | EmptyDecl
    ) {
        modifier_list: Option<ModifierList>,
        /// The type before the name, or the target of an extension or `using`.
        ty: Option<Expr>,
        /// The name of what has no [`Declarator`].
        name: Option<Name>,
        /// The segments of `namespace a.b`.
        names: AstChildren<Name>,
        module_path: Option<ModulePath>,
        declarators: AstChildren<Declarator>,
        generic_params: Option<GenericParamList>,
        /// The `<int>` after the name of a template's specialisation.
        specialized_args: Option<ArgList>,
        param_list: Option<ParamList>,
        /// The `[2]` of `float f()[2]`.
        array_suffixes: AstChildren<ArraySuffix>,
        result_type: Option<ResultType>,
        throws_clause: Option<ThrowsClause>,
        bases: Option<BaseList>,
        where_clauses: AstChildren<Constraint>,
        annotations: AstChildren<Annotation>,
        /// The value of an enum case or the target of an alias.
        initializer: Option<Initializer>,
        members: Option<DeclList>,
        body: Option<Stmt>,
    }
    Name(SyntaxKind::Name | NameRef) {}
    ModulePath(SyntaxKind::ModulePath) {}
    ModifierList(SyntaxKind::ModifierList) {
        modifiers: AstChildren<Modifier>,
        attribute_lists: AstChildren<AttributeList>,
        generic_params: AstChildren<GenericParamList>,
    }
    Modifier(SyntaxKind::Modifier) {
        arg_list: Option<ArgList>,
    }
    AttributeList(SyntaxKind::AttributeList) {
        attributes: AstChildren<Attribute>,
    }
    Attribute(SyntaxKind::Attribute) {
        path: AstChildren<Name>,
        arg_list: Option<ArgList>,
    }
    /// What follows a colon after a declarator.
    Annotation(Semantic | BitWidth) {
        width: Option<Expr>,
        arg_list: Option<ArgList>,
    }
    Declarator(SyntaxKind::Declarator) {
        /// What is in parentheses in `(*a)[2]`.
        inner: Option<Declarator>,
        /// The `<int>` after the name of a template's specialisation.
        specialized_args: Option<ArgList>,
        array_suffixes: AstChildren<ArraySuffix>,
        type_annotation: Option<TypeAnnotation>,
        annotations: AstChildren<Annotation>,
        initializer: Option<Initializer>,
    }
    ArraySuffix(SyntaxKind::ArraySuffix) { length: Option<Expr>, }
    TypeAnnotation(SyntaxKind::TypeAnnotation) { ty: Option<Expr>, }
    Initializer(SyntaxKind::Initializer) { value: Option<Expr>, }
    ResultType(SyntaxKind::ResultType) { ty: Option<Expr>, }
    ThrowsClause(SyntaxKind::ThrowsClause) { ty: Option<Expr>, }
    BaseList(SyntaxKind::BaseList) { types: AstChildren<Expr>, }
    ParamList(SyntaxKind::ParamList) { params: AstChildren<Param>, }
    Param(SyntaxKind::Param) {
        modifier_list: Option<ModifierList>,
        ty: Option<Expr>,
        declarator: Option<Declarator>,
    }
    GenericParamList(SyntaxKind::GenericParamList) { params: AstChildren<GenericParam>, }
    GenericParam(TypeParam | ValueParam) {
        /// The `int` of `int N`.
        ty: Option<Expr>,
        name: Option<Name>,
        type_annotation: Option<TypeAnnotation>,
        default: Option<Initializer>,
    }
    Constraint(WhereClause | ConstraintDecl) {
        /// The subject, then what it is related to.
        operands: AstChildren<Expr>,
        arg_list: Option<ArgList>,
    }
    Stmt(
        BlockStmt | DeclStmt | ExprStmt | EmptyStmt | IfStmt | ForStmt | CompileTimeForStmt | WhileStmt | DoWhileStmt
            | DoCatchStmt | SwitchStmt | TargetSwitchStmt | CaseLabel | LabeledStmt | BreakStmt | ContinueStmt
            | ReturnStmt | DiscardStmt | DeferStmt | ThrowStmt | IntrinsicAsmStmt | RequireCapabilityStmt
    ) {
        modifier_list: Option<ModifierList>,
        /// A label, or the variable of a `$for`.
        name: Option<Name>,
        exprs: AstChildren<Expr>,
        /// Those of a block; a `for`'s initialiser and body; the body of anything else.
        stmts: AstChildren<Stmt>,
        decl: Option<Decl>,
        arg_list: Option<ArgList>,
        let_condition: Option<LetCondition>,
        else_clause: Option<ElseClause>,
        for_condition: Option<ForCondition>,
        for_step: Option<ForStep>,
        catch_clauses: AstChildren<CatchClause>,
    }
    /// `let name = value`, or `Type name = value`.
    LetCondition(SyntaxKind::LetCondition) {
        modifier_list: Option<ModifierList>,
        name: Option<Name>,
        /// The value after `let`, and else the type.
        value: Option<Expr>,
        initializer: Option<Initializer>,
    }
    ElseClause(SyntaxKind::ElseClause) { body: Option<Stmt>, }
    ForCondition(SyntaxKind::ForCondition) { expr: Option<Expr>, }
    ForStep(SyntaxKind::ForStep) { expr: Option<Expr>, }
    CatchClause(SyntaxKind::CatchClause) { param_list: Option<ParamList>, body: Option<Stmt>, }
    /// An expression or a type, which can be a struct or enum declared in place.
    Expr(
        LiteralExpr | NameExpr | ThisExpr | ParenExpr | TupleExpr | InitListExpr | MemberExpr | GenericExpr | CallExpr
            | IndexExpr | PrefixExpr | PostfixExpr | BinaryExpr | ConditionalExpr | CastExpr | TypeTestExpr
            | LambdaExpr | BuiltinExpr | SpirvAsmExpr | PointerType | ModifiedType | FunctionType | StructDecl
            | EnumDecl
    ) {
        /// From left to right, without those in an [`ArgList`].
        operands: AstChildren<Expr>,
        name: Option<Name>,
        arg_list: Option<ArgList>,
        modifier_list: Option<ModifierList>,
        param_list: Option<ParamList>,
        result_type: Option<ResultType>,
        /// The block of a lambda.
        body: Option<Stmt>,
    }
    /// Arguments in `()`, `[]` or `<>`.
    ArgList(SyntaxKind::ArgList | GenericArgList) { args: AstChildren<Expr>, }
}

/// The tokens that are direct children of `node`, without trivia.
pub fn own_tokens(node: &SyntaxNode) -> impl Iterator<Item = SyntaxToken> + use<> {
    node.children_with_tokens().filter_map(|element| element.into_token()).filter(|token| !token.kind().is_trivia())
}

/// Whether `word` is among the keywords that are direct children of `node`.
pub fn has_keyword(node: &SyntaxNode, word: &str) -> bool {
    green_tokens(&node.green()).any(|(kind, text)| kind == Keyword && text == word)
}

/// How many direct children of `node` are tokens of this kind.
pub fn count_tokens(node: &SyntaxNode, kind: SyntaxKind) -> usize {
    green_tokens(&node.green()).filter(|&(own, _)| own == kind).count()
}

/// As [`own_tokens`], but without positions, which saves making a cursor for each child.
fn green_tokens(node: &GreenNodeData) -> impl Iterator<Item = (SyntaxKind, &str)> {
    let tokens = node.children().filter_map(|child| child.into_token());
    let tokens = tokens.map(|token| (<Slang as rowan::Language>::kind_from_raw(token.kind()), token.text()));
    tokens.filter(|(kind, _)| !kind.is_trivia())
}

/// rowan's function of this name makes a cursor for every child that it passes over.
fn child<N: AstNode<Language = Slang>>(parent: &SyntaxNode) -> Option<N> {
    parent.first_child_by_kind(&N::can_cast).and_then(N::cast)
}

/// As [`child`], for all of them.
pub fn children<N: AstNode<Language = Slang>>(parent: &SyntaxNode) -> AstChildren<N> {
    AstChildren { next: parent.first_child_by_kind(&N::can_cast), view: PhantomData }
}

#[derive(Clone, Debug)]
pub struct AstChildren<N> {
    next: Option<SyntaxNode>,
    view: PhantomData<N>,
}

impl<N: AstNode<Language = Slang>> Iterator for AstChildren<N> {
    type Item = N;

    fn next(&mut self) -> Option<N> {
        let node = self.next.take()?;
        self.next = node.next_sibling_by_kind(&N::can_cast);
        N::cast(node)
    }
}

pub fn has_token(node: &SyntaxNode, kind: SyntaxKind) -> bool {
    green_tokens(&node.green()).any(|(own, _)| own == kind)
}

/// Whether anything but variables is declared under `node`. A quick look, since in a body that is rare.
pub fn may_declare_items(node: &SyntaxNode) -> bool {
    fn search(node: &GreenNodeData) -> bool {
        node.children().filter_map(|child| child.into_node()).any(|child| {
            match <Slang as rowan::Language>::kind_from_raw(child.kind()) {
                NameExpr | LiteralExpr | SyntaxKind::Name | NameRef => false,
                kind => kind != VariableDecl && Decl::can_cast(kind) || search(child),
            }
        })
    }
    search(&node.green())
}

/// Whether an attribute or modifier under `tree` starts with `name`. Those in expressions are not searched.
pub fn may_have_attribute(tree: &Green, name: &str) -> bool {
    fn search(node: &GreenNodeData, name: &str) -> bool {
        node.children().any(|child| match child {
            NodeOrToken::Token(token) => token.text().starts_with(name),
            NodeOrToken::Node(node) => match <Slang as rowan::Language>::kind_from_raw(node.kind()) {
                ExprStmt | ReturnStmt | SyntaxKind::Initializer => false,
                _ => search(node, name),
            },
        })
    }
    search(&tree.root().green(), name)
}

fn word_spelling(word: &GreenTokenData) -> &str {
    if word.text() == "unsigned" { "uint" } else { word.text() }
}

impl Name {
    /// Runs `read` on the spelling, without the spaces that `operator +` may have. `unsigned int` is `uint`.
    pub fn with_text<R>(&self, read: impl FnOnce(&str) -> R) -> R {
        let green = self.syntax.green();
        if let (1, Some(NodeOrToken::Token(only))) = (green.children().len(), green.children().next()) {
            return read(word_spelling(only));
        }
        let text: String = own_tokens(&self.syntax).map(|token| token.text().to_owned()).collect();
        match text.strip_prefix("unsigned") {
            Some(ty) if ty.contains("uint") => read(ty),
            Some(ty) => read(&ty.replacen("int", "uint", 1)),
            None => read(&text),
        }
    }
}

impl Decl {
    pub fn kind(&self) -> SyntaxKind {
        self.syntax.kind()
    }

    /// The `Owner` of what is defined as `Owner::name`.
    pub fn qualifier(&self) -> Option<Expr> {
        let first = child::<Expr>(&self.syntax)?;
        if self.kind() == StructDecl {
            Some(first)
        } else {
            first.syntax.next_sibling_by_kind(&Expr::can_cast).and_then(Expr::cast)
        }
    }

    /// The word that introduces it, if one does.
    pub fn keyword(&self) -> Option<SyntaxToken> {
        token(&self.syntax, Keyword)
    }
}

impl Declarator {
    pub fn name(&self) -> Option<Name> {
        child(&self.syntax).or_else(|| self.inner()?.name())
    }
}

impl Stmt {
    pub fn kind(&self) -> SyntaxKind {
        self.syntax.kind()
    }
}

impl Expr {
    pub fn kind(&self) -> SyntaxKind {
        self.syntax.kind()
    }

    /// Its first token of its own: the operator, keyword or literal.
    pub fn token(&self) -> Option<SyntaxToken> {
        own_tokens(&self.syntax).next()
    }

    /// The spelling of a `NameExpr` that is one identifier and no more, as most are. It saves making a cursor.
    pub fn with_plain_name<R>(&self, read: impl FnOnce(&str) -> R) -> Option<R> {
        fn only_child(node: &GreenNodeData) -> Option<NodeOrToken<&GreenNodeData, &GreenTokenData>> {
            node.children().next().filter(|_| node.children().len() == 1)
        }
        let green = self.syntax.green();
        Some(read(word_spelling(only_child(only_child(&green)?.into_node()?)?.into_token()?)))
    }

    /// The kind of [`Self::token`], or `Eof`.
    pub fn token_kind(&self) -> SyntaxKind {
        green_tokens(&self.syntax.green()).next().map_or(Eof, |(kind, _)| kind)
    }
}
