//! What only the syntax tree shows: the spelling of literals, and the syntax that only other dialects have.

use diagnostics::codes;
use dialect::Scalar;
use syntax::SyntaxKind::{self, *};
use syntax::ast::{self, AstNode};
use syntax::literal::{float_value, integer_value};
use syntax::{SyntaxNode, SyntaxToken, TextRange};

use super::availability::lack_at;
use super::small_types::arithmetic_requirement;
use crate::diagnostic::{Diagnostic, FixData};
use crate::{Db, Inclusion, parse};

const MAX_TOKEN_LENGTH: usize = 1024;
const ATTRIBUTES: &str = "GL_EXT_control_flow_attributes GL_EXT_control_flow_attributes2 GL_EXT_maximal_reconvergence \
                          GL_EXT_subgroup_uniform_control_flow GL_EXT_function_control_attributes \
                          GL_QCOM_multiple_wait_queues";

pub(crate) fn written_forms(db: &dyn Db, inclusion: Inclusion) -> Vec<Diagnostic> {
    let mut reader = Reader { db, inclusion, diagnostics: Vec::new() };
    let parse = parse(db, inclusion);
    // After a syntax error, the shape of the tree is a guess.
    let is_sound = !parse.errors().iter().any(|error| error.code == codes::UNEXPECTED_TOKEN);
    for element in parse.syntax().descendants_with_tokens() {
        match element {
            rowan::NodeOrToken::Node(node) => reader.node(&node, is_sound),
            rowan::NodeOrToken::Token(token) => reader.token(&token),
        }
    }
    reader.diagnostics
}

struct Reader<'db> {
    db: &'db dyn Db,
    inclusion: Inclusion,
    diagnostics: Vec<Diagnostic>,
}

impl Reader<'_> {
    fn node(&mut self, node: &SyntaxNode, is_sound: bool) {
        let Some(what) = foreign_form(node, is_sound) else {
            match node.kind() {
                EmptyDecl if is_sound => self.require(node.text_range(), "460", "a `;` that ends no declaration"),
                AttributeList => self.require(node.text_range(), ATTRIBUTES, "an attribute"),
                _ => {}
            }
            return;
        };
        let first = ast::own_tokens(node).next().map_or(node.text_range(), |token| token.text_range());
        self.refuse(first, what);
    }

    fn token(&mut self, token: &SyntaxToken) {
        let (text, range) = (token.text(), token.text_range());
        let is_read = || token.parent().is_some_and(|parent| !matches!(parent.kind(), Error | Attribute));
        match token.kind() {
            Ident | IntLiteral | FloatLiteral if text.len() > MAX_TOKEN_LENGTH => {
                let message = format!("a name or number can have at most {MAX_TOKEN_LENGTH} characters");
                self.diagnostics.push(Diagnostic::new(
                    codes::OVERSIZED_LITERAL,
                    self.inclusion.span(self.db, range),
                    message,
                ));
            }
            ColonColon | Arrow | FatArrow if is_read() => self.refuse(range, &format!("`{text}`")),
            CharLiteral if is_read() => self.refuse(range, "character literals"),
            IntLiteral if text.starts_with("0b") || text.starts_with("0B") => self.refuse(range, "binary literals"),
            IntLiteral if text.eq_ignore_ascii_case("0x") => self.refuse(range, "hexadecimal literals without digits"),
            FloatLiteral if float_value(text).is_none() => self.refuse(range, "exponents without digits"),
            StringLiteral if token.parent().is_some_and(|parent| parent.kind() == LiteralExpr) => {
                self.require(range, "GL_EXT_debug_printf GL_EXT_spirv_intrinsics GL_EXT_abort", "a string");
            }
            IntLiteral => self.integer(text, range),
            FloatLiteral => match float_value(text).map_or("", |(_, suffix)| suffix).to_ascii_lowercase().as_str() {
                "f" => self.require(range, "120 es300", "the suffix `f`"),
                "lf" => self.require(
                    range,
                    "400 GL_ARB_gpu_shader_fp64 GL_NV_gpu_shader5 GL_EXT_shader_explicit_arithmetic_types_float64",
                    "the suffix `lf`",
                ),
                "hf" => self.require(range, arithmetic_requirement(Scalar::Half), "the suffix `hf`"),
                _ => {}
            },
            _ => {}
        }
    }

    fn integer(&mut self, text: &str, range: TextRange) {
        let (value, suffix) = integer_value(text);
        let suffix = suffix.to_ascii_lowercase();
        let requirement = match suffix.as_str() {
            "u" => "130 es300 GL_EXT_gpu_shader4",
            "l" | "ul" => "GL_EXT_shader_explicit_arithmetic_types_int64 GL_ARB_gpu_shader_int64 GL_NV_gpu_shader5",
            "s" | "us" => arithmetic_requirement(Scalar::Int16),
            _ => "",
        };
        if !requirement.is_empty() {
            self.require(range, requirement, &format!("the suffix `{suffix}`"));
        }
        // The lexer reports what exceeds 64 bits, for which the value saturates.
        if !suffix.contains('l') && (u64::from(u32::MAX) + 1..u64::MAX).contains(&value) {
            let span = self.inclusion.span(self.db, range);
            self.diagnostics.push(Diagnostic::new(
                codes::OVERSIZED_LITERAL,
                span,
                "this integer does not fit in 32 bits",
            ));
        }
    }

    fn refuse(&mut self, range: TextRange, what: &str) {
        let span = self.inclusion.span(self.db, range);
        self.diagnostics.push(Diagnostic::new(codes::NOT_IN_GLSL, span, format!("GLSL has no {what}")));
    }

    fn require(&mut self, range: TextRange, requirement: &str, subject: &str) {
        if let Some(lack) = lack_at(self.db, self.inclusion, || range, |profile| profile.lacks(requirement)) {
            let span = self.inclusion.span(self.db, range);
            let mut diagnostic =
                Diagnostic::new(codes::UNAVAILABLE_FEATURE, span, format!("{subject} {}", lack.message));
            diagnostic.fix = lack.extension.map(FixData::EnableExtension);
            self.diagnostics.push(diagnostic);
        }
    }
}

/// What `node` is, in the plural, if only other dialects have that.
fn foreign_form(node: &SyntaxNode, is_sound: bool) -> Option<&'static str> {
    let ancestor = |steps: usize| node.ancestors().nth(steps).map(|it| it.kind());
    let has_child = |kind: SyntaxKind| node.children().any(|child| child.kind() == kind);
    let ends_in_comma = || {
        let last = node.children_with_tokens().map(|it| it.kind()).filter(|kind| !kind.is_trivia());
        last.collect::<Vec<_>>().ends_with(&[Comma, RParen])
    };
    Some(match node.kind() {
        Initializer if ancestor(2) == Some(Param) => "default arguments",
        Initializer if ancestor(3) == Some(MemberList) => "initialisers for members",
        StructDecl if has_child(MemberList) && node.ancestors().any(|it| it.kind() == MemberList) => {
            "structs that are defined inside others"
        }
        InitListExpr if !matches!(ancestor(1), Some(Initializer | InitListExpr)) && is_sound => {
            "braces as a value, except in an initialiser"
        }
        ArgList | ParamList if ends_in_comma() => "comma at the end of a list in parentheses",
        AttributeList if ast::own_tokens(node).filter(|it| it.kind() == LBracket).count() == 1 && is_sound => {
            "attributes in single brackets"
        }
        LetCondition if matches!(ancestor(1), Some(IfStmt | SwitchStmt)) => {
            "declarations in the condition of an `if` or `switch`"
        }
        BaseList => "inheritance",
        _ if !is_sound => return None,
        StructDecl if !has_child(MemberList) => "`struct` without its members",
        MemberList if node.children().next().is_none() => "structs or blocks without members",
        FunctionDecl if ancestor(1) == Some(MemberList) => "methods",
        FunctionDecl if ancestor(1) == Some(DeclStmt) && ast::Decl::cast(node.clone())?.body().is_some() => {
            "functions inside others"
        }
        Declarator if has_child(Declarator) => "parentheses around a declared name",
        PointerType => "pointers",
        ArgList
            if ancestor(1) == Some(Modifier)
                && node.children().next().is_none()
                && node.parent()?.first_token()?.text() == "layout" =>
        {
            "empty `layout()`"
        }
        TupleExpr if node.children().next().is_none() => "empty parentheses as a value",
        BreakStmt if has_child(NameRef) => "labels",
        SwitchStmt if !has_child(BlockStmt) => "`switch` without braces",
        _ => return None,
    })
}
