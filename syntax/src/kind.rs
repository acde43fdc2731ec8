//! The kinds of token and node in a syntax tree.
//!
//! The lexer knows no keywords: nearly every word of Slang is an ordinary name somewhere. The parser turns an
//! [`SyntaxKind::Ident`] into a [`SyntaxKind::Keyword`] where it acts as one. Types are expressions, because `a<b>`
//! and `a[2]` can be either until names are resolved.

macro_rules! syntax_kinds {
    (
        tokens { $($(#[$token_doc:meta])* $token:ident,)* }
        punctuation { $($punct:ident = $text:literal,)* }
        nodes { $($(#[$node_doc:meta])* $node:ident,)* }
    ) => {
        /// The kind of a token or node.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[repr(u16)]
        pub enum SyntaxKind {
            $($(#[$token_doc])* $token,)*
            $(#[doc = concat!("`", $text, "`")] $punct,)*
            $($(#[$node_doc])* $node,)*
        }

        impl SyntaxKind {
            const ALL: &[SyntaxKind] = &[$(Self::$token,)* $(Self::$punct,)* $(Self::$node,)*];

            /// The spelling of an operator or other punctuation.
            pub fn punctuation_text(self) -> Option<&'static str> {
                match self {
                    $(Self::$punct => Some($text),)*
                    _ => None,
                }
            }

            /// The operator or other punctuation that is spelled `text`.
            pub fn from_punctuation(text: &str) -> Option<SyntaxKind> {
                match text {
                    $($text => Some(Self::$punct),)*
                    _ => None,
                }
            }
        }
    };
}

syntax_kinds! {
    tokens {
        Whitespace,
        LineComment,
        BlockComment,
        /// Text of a preprocessor directive.
        Directive,
        /// Text in a conditional branch that is not taken.
        InactiveText,
        /// A token of the ShaderLab around an embedded program.
        HostText,
        /// Text of a macro call; its expansion follows it in the tree.
        MacroCall,
        /// Text that starts no token.
        Unknown,
        /// What the parser sees past the last token; never in a tree.
        Eof,
        Ident,
        /// An identifier that the parser read as a keyword or a modifier.
        Keyword,
        IntLiteral,
        FloatLiteral,
        StringLiteral,
        CharLiteral,
    }
    punctuation {
        LParen = "(",
        RParen = ")",
        LBrace = "{",
        RBrace = "}",
        LBracket = "[",
        RBracket = "]",
        Semicolon = ";",
        Comma = ",",
        Dot = ".",
        DotDot = "..",
        Ellipsis = "...",
        Colon = ":",
        ColonColon = "::",
        Question = "?",
        Arrow = "->",
        FatArrow = "=>",
        At = "@",
        Dollar = "$",
        DollarDollar = "$$",
        Pound = "#",
        PoundPound = "##",
        Plus = "+",
        Minus = "-",
        Star = "*",
        Slash = "/",
        Percent = "%",
        Bang = "!",
        Tilde = "~",
        Amp = "&",
        Pipe = "|",
        Caret = "^",
        AmpAmp = "&&",
        PipePipe = "||",
        CaretCaret = "^^",
        Shl = "<<",
        Shr = ">>",
        Lt = "<",
        Gt = ">",
        LtEq = "<=",
        GtEq = ">=",
        EqEq = "==",
        BangEq = "!=",
        PlusPlus = "++",
        MinusMinus = "--",
        Eq = "=",
        PlusEq = "+=",
        MinusEq = "-=",
        StarEq = "*=",
        SlashEq = "/=",
        PercentEq = "%=",
        AmpEq = "&=",
        PipeEq = "|=",
        CaretEq = "^=",
        ShlEq = "<<=",
        ShrEq = ">>=",
    }
    nodes {
        SourceFile,
        /// Tokens that the parser skipped.
        Error,
        /// A name where it is declared: an identifier, or `operator` and its symbol.
        Name,
        /// A name where it is used.
        NameRef,

        /// Everything before a declaration: modifiers, attributes, `__generic<...>` and `template<...>`.
        ModifierList,
        /// `static`, `layout(binding = 0)`
        Modifier,
        /// `[a, b(1)]`, `[[vk::binding(0)]]`
        AttributeList,
        /// `vk::binding(0)`
        Attribute,
        /// `: SV_Position`, `: register(t0, space1)`, `: packoffset(c0.y)`
        Semantic,
        /// `: 3`
        BitWidth,

        /// `module a;`
        ModuleDecl,
        /// `import a.b;`, `__include "a.slang";`, `implementing a;`
        ImportDecl,
        /// `a.b`, `"a/b.slang"`
        ModulePath,
        NamespaceDecl,
        UsingDecl,
        /// `struct` or `class`
        StructDecl,
        InterfaceDecl,
        EnumDecl,
        EnumCase,
        ExtensionDecl,
        /// `cbuffer`, `tbuffer`, or an interface block such as `uniform Name { }`
        BufferDecl,
        /// Qualifiers that declare no name: `layout(triangles) in;`, `invariant a, b;`, `precision highp float;`
        QualifierDecl,
        /// `{ declarations }`
        MemberList,
        /// `: A, B`
        BaseList,
        TypedefDecl,
        /// `typealias A = B;`, `using A = B;`
        TypeAliasDecl,
        AssociatedTypeDecl,
        /// `__constraint A == B;`
        ConstraintDecl,
        /// `type_param T : I;`, `__generic_value_param N : int;`
        GlobalGenericDecl,
        FunctionDecl,
        ConstructorDecl,
        SubscriptDecl,
        PropertyDecl,
        AccessorList,
        /// `get`, `set` or `ref`
        AccessorDecl,
        /// `__func_extension fwd_diff(f)(...) -> T { }`
        FunctionExtensionDecl,
        /// `int a = 1, b[2];`, `let a = 1;`
        VariableDecl,
        /// One name of a variable, parameter or typedef, with its `*`, `[n]`, semantics and initialiser.
        Declarator,
        /// `[n]` after a declared name
        ArraySuffix,
        /// `: T` after a declared name
        TypeAnnotation,
        /// `= value`
        Initializer,
        ParamList,
        Param,
        /// `-> T`
        ResultType,
        /// `throws E`
        ThrowsClause,
        /// `<T : I, let N : int>`, also after `__generic` or `template`
        GenericParamList,
        TypeParam,
        ValueParam,
        /// `where T : I`
        WhereClause,
        AttributeSyntaxDecl,
        /// `syntax a : B;`
        SyntaxDecl,
        /// `semantic a { get : T; }`
        SemanticDecl,
        /// `__require_capability a;`
        RequireCapabilityDecl,
        /// `_Static_assert(condition, "message");` outside a body
        StaticAssertDecl,
        /// `__file_decl { }`, `__transparent_block { }`
        GroupDecl,
        /// Balanced tokens that mean nothing: `__ignored_block`, and an effect file's techniques, states and annotations.
        Ignored,
        /// A lone `;`
        EmptyDecl,

        BlockStmt,
        DeclStmt,
        ExprStmt,
        EmptyStmt,
        IfStmt,
        /// `let a = b` in the head of an `if`
        LetCondition,
        ElseClause,
        ForStmt,
        /// The second part of the head of a `for`
        ForCondition,
        /// The third part of the head of a `for`
        ForStep,
        /// `$for (i in Range(0, 4))`
        CompileTimeForStmt,
        WhileStmt,
        DoWhileStmt,
        DoCatchStmt,
        CatchClause,
        SwitchStmt,
        /// `__target_switch`, `__stage_switch`
        TargetSwitchStmt,
        /// `case e:` or `default:`; the statements that it labels are its siblings.
        CaseLabel,
        LabeledStmt,
        BreakStmt,
        ContinueStmt,
        ReturnStmt,
        DiscardStmt,
        DeferStmt,
        ThrowStmt,
        IntrinsicAsmStmt,
        /// `__requireCapability(a, b);`
        RequireCapabilityStmt,

        /// A number, a character, adjacent strings, `true`, `false`, `nullptr` or `none`
        LiteralExpr,
        /// `a`, `::a`
        NameExpr,
        ThisExpr,
        ParenExpr,
        /// `()`, `(a, b)`; before Slang 2026 the latter is the comma operator.
        TupleExpr,
        /// `{ a, b }`
        InitListExpr,
        /// `a.b`, `a::b`, `a->b`
        MemberExpr,
        /// `a<b, c>`
        GenericExpr,
        GenericArgList,
        CallExpr,
        /// `(a, b)` of a call, attribute or modifier, `[a, b]` of an index
        ArgList,
        /// `a[i]`, `T[4]`, `T[]`
        IndexExpr,
        /// `-a`, `*a`, and `try`, `no_diff`, `each`, `expand` or `new` before an operand
        PrefixExpr,
        PostfixExpr,
        /// Any infix operator, assignments and the comma included
        BinaryExpr,
        ConditionalExpr,
        /// `(T)a`
        CastExpr,
        /// `a is T`, `a as T`
        TypeTestExpr,
        LambdaExpr,
        /// A keyword with operands in parentheses: `sizeof(T)`, `fwd_diff(f)`
        BuiltinExpr,
        SpirvAsmExpr,
        /// One instruction of a `spirv_asm` block
        SpirvInstruction,
        /// `T*`
        PointerType,
        /// `unorm float4`, `no_diff T`, `const T`
        ModifiedType,
        /// `functype(A, B) -> R`
        FunctionType,
    }
}

impl SyntaxKind {
    /// Whether the parser never sees tokens of this kind.
    pub fn is_trivia(self) -> bool {
        self <= Self::MacroCall
    }

    pub fn is_comment(self) -> bool {
        matches!(self, Self::LineComment | Self::BlockComment)
    }

    pub fn is_literal(self) -> bool {
        matches!(self, Self::IntLiteral | Self::FloatLiteral | Self::StringLiteral | Self::CharLiteral)
    }

    /// Whether this is `=` or a compound assignment.
    pub fn is_assignment(self) -> bool {
        (Self::Eq..=Self::ShrEq).contains(&self)
    }
}

impl From<SyntaxKind> for rowan::SyntaxKind {
    fn from(kind: SyntaxKind) -> Self {
        Self(kind as u16)
    }
}

/// Ties [`SyntaxKind`] to rowan's trees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Slang {}

impl rowan::Language for Slang {
    type Kind = SyntaxKind;

    fn kind_from_raw(raw: rowan::SyntaxKind) -> SyntaxKind {
        SyntaxKind::ALL.get(usize::from(raw.0)).copied().unwrap_or(SyntaxKind::Error)
    }

    fn kind_to_raw(kind: SyntaxKind) -> rowan::SyntaxKind {
        kind.into()
    }
}

pub type SyntaxNode = rowan::SyntaxNode<Slang>;
pub type SyntaxToken = rowan::SyntaxToken<Slang>;
pub type SyntaxElement = rowan::SyntaxElement<Slang>;
