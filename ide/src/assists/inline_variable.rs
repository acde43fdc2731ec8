//! The refactoring that replaces each use of a local with its value, and removes the local.

use hir::ty::Ty;
use rowan::Direction;
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, SyntaxNode, TextRange};

use crate::Edit;
use crate::base::source::SourceView;
use crate::base::symbol::Symbol;
use crate::rewrite::Proposal;
use crate::rewrite::effects::Place;
use crate::rewrite::function::Function;
use crate::rewrite::selection::{evaluating_statement, head_of, is_loop, modifiers_of, without_parentheses};
use crate::rewrite::spelling::spell;
use crate::rewrite::text::{has_directive, is_movable, is_written_whole, mentions};

struct Inlining<'db> {
    function: Function<'db>,
    /// The statement that declares the local.
    declaration: SyntaxNode,
    value: ast::Expr,
    ty: Ty,
}

pub(super) fn inline_variable(source: SourceView<'_>, range: TextRange) -> Option<Proposal> {
    let db = source.db;
    let symbol @ Symbol::Local(local) = *source.classify(&super::token_at(source, range)?).first()? else {
        return None;
    };
    let declarator = source.covering(local.origin().tree_range(db))?.ancestors().find_map(ast::Declarator::cast)?;
    let decl = ast::Decl::cast(declarator.syntax().parent()?).filter(|it| it.declarators().count() == 1)?;
    let declaration = decl.syntax().parent().filter(|it| it.kind() == K::DeclStmt)?;
    let block = declaration.parent().filter(|it| it.kind() == K::BlockStmt)?;
    let value = declarator.initializer()?.value().filter(|it| it.kind() != K::InitListExpr)?;
    if modifiers_of(&declaration).iter().any(|word| word != "const")
        || !is_movable(source, declaration.text_range())
        || !is_written_whole(source, value.syntax().text_range())
        || has_low_precision(source)
    {
        return None;
    }

    let (function, ty) = (Function::around(source, &declaration)?, symbol.ty(db).filter(|ty| !ty.is_interface())?);
    let whole = function.syntax.syntax().text_range();
    let uses = function.uses_in(whole).filter(|&(_, used)| used == local);
    let uses: Vec<_> =
        uses.map(|(at, _)| source.covering(at)?.ancestors().find_map(ast::Expr::cast)).collect::<Option<_>>()?;
    let scope = TextRange::new(source.range_of(&declaration).end(), source.range_of(&block).end());
    // One in inactive code or in a macro would be left behind.
    let is_plain_code =
        |at: TextRange| source.token(at.start()).is_some_and(|it| is_written_whole(source, it.text_range()));
    if uses.is_empty()
        || !mentions(source, symbol.name(db).as_str(), scope).all(|token| is_plain_code(token.range))
        || uses.iter().any(|it| !source.is_written_here(it.syntax().text_range()) || function.is_place(it.syntax()))
        || function.writes_in(whole).any(|access| access.place == Place::Local(local.origin()))
    {
        return None;
    }

    let inlining = Inlining { function, declaration, value, ty };
    let mut edits = vec![Edit::delete(source, source.range_of(&inlining.declaration))];
    for usage in &uses {
        let is_safe = inlining.keeps_value_at(usage, uses.len()) && inlining.keeps_names_at(usage);
        let text = inlining.text_for(usage, &decl).filter(|_| is_safe)?;
        edits.push(Edit::replace(source, source.range_of(usage.syntax()), text));
    }
    Some((format!("Inline `{}`", symbol.name(db)), edits))
}

/// Where precision can be low, a variable's may be what keeps an operation exact.
fn has_low_precision(source: SourceView<'_>) -> bool {
    let db = source.db;
    let is_low = |text: &str| text.contains("mediump") || text.contains("lowp");
    source.dialect().rules().grammar.has_qualifiers
        && source.module().inclusions(db).iter().any(|it| is_low(it.file(db).lexed(db).text()))
}

impl Inlining<'_> {
    /// Whether evaluating the value at `usage` gives the same result and has the same effects.
    fn keeps_value_at(&self, usage: &ast::Expr, use_count: usize) -> bool {
        let (function, value, at) = (&self.function, self.value.syntax().text_range(), usage.syntax().text_range());
        let sibling =
            evaluating_statement(usage.syntax()).filter(|it| it.syntax().parent() == self.declaration.parent());
        if function.writes_in(value).next().is_some() {
            let next =
                sibling.filter(|it| use_count == 1 && it.syntax().prev_sibling().as_ref() == Some(&self.declaration));
            return next.is_some_and(|next| function.can_precede(value, at, head_of(&next)));
        }

        // What runs between the two includes all of a loop around the use, and the rest of the use's own expression.
        let inside = || usage.syntax().ancestors().take_while(|it| Some(it) != self.declaration.parent().as_ref());
        let outer_loop = inside().filter(is_loop).last();
        let own = inside().find_map(ast::Stmt::cast).map_or(at, |stmt| head_of(&stmt));
        let end = outer_loop.as_ref().map_or(own, SyntaxNode::text_range).end().max(at.end());
        let between = TextRange::new(self.declaration.text_range().end(), end);
        let mut writes = function.writes_in(between).filter(|it| outer_loop.is_some() || !it.at.contains_range(at));
        let is_changed = writes.any(|write| function.accesses_in(value).any(|read| function.conflict(read, write)));

        let needs_same_lanes = function.accesses_in(value).any(|access| access.place == Place::Lanes);
        let is_jump =
            |it: &SyntaxNode| matches!(it.kind(), K::ReturnStmt | K::BreakStmt | K::ContinueStmt | K::CaseLabel);
        let crosses = |test: &dyn Fn(&SyntaxNode) -> bool| {
            let later = self.declaration.siblings(Direction::Next).flat_map(|it| it.descendants());
            later
                .take_while(|it| it.text_range().start() < at.start())
                .any(|it| test(&it) && it.text_range().end() <= at.start())
        };
        let is_own_label = |it: &SyntaxNode| it.kind() == K::CaseLabel && it.parent() == self.declaration.parent();
        !is_changed
            && !crosses(&is_own_label)
            && (!needs_same_lanes || (sibling.is_some() && !crosses(&is_jump)))
            && !has_directive(function.source, function.source.parse.file_range(between))
    }

    /// Whether no declaration on the way to `usage` has a name that the value uses.
    fn keeps_names_at(&self, usage: &ast::Expr) -> bool {
        let text_of = |name: SyntaxNode| name.to_string().trim().to_owned();
        let is_unqualified =
            |it: &SyntaxNode| it.kind() == K::NameRef && it.parent().is_some_and(|it| it.kind() == K::NameExpr);
        let used: Vec<_> = self.declaration.descendants().filter(is_unqualified).map(text_of).collect();
        let later = self.declaration.siblings(Direction::Next).flat_map(|it| it.descendants());
        let mut declared = later.take_while(|it| it.text_range().start() < usage.syntax().text_range().start());
        !declared.any(|it| it.kind() == K::Name && used.contains(&text_of(it)))
    }

    /// The value, with the conversion that the declaration made and the parentheses that `usage` needs.
    fn text_for(&self, usage: &ast::Expr, decl: &ast::Decl) -> Option<String> {
        let (source, value) = (self.function.source, &self.value);
        let text = source.text(source.range_of(value.syntax()));
        let own = source.type_of(without_parentheses(value.clone()).syntax())?;
        let is_exact = own.unordered() == self.ty.unordered()
            && (!self.function.is_literal(value) || self.literal_keeps_type(usage));
        if is_exact {
            return Some(if needs_parentheses(value, usage) { format!("({text})") } else { text.to_owned() });
        }

        let is_number = |ty: Ty| ty.element().as_scalar().is_some();
        let written =
            decl.ty().filter(|it| it.kind() == K::NameExpr && is_written_whole(source, it.syntax().text_range()));
        let ty = written.map(|it| source.text(source.range_of(it.syntax())).to_owned()).filter(|it| !it.contains(' '));
        let ty =
            ty.or_else(|| spell(source, usage.syntax(), self.ty)).filter(|_| is_number(own) && is_number(self.ty))?;
        let keeps_shape = own.with_element(self.ty.element()) == self.ty.unordered();
        if keeps_shape || !source.dialect().rules().grammar.has_casts {
            return Some(format!("{ty}({text})"));
        }
        Some(if binding_power(value) == POSTFIX { format!("(({ty}){text})") } else { format!("(({ty})({text}))") })
    }

    /// A literal adapts to what it is used with, where the variable did not.
    fn literal_keeps_type(&self, usage: &ast::Expr) -> bool {
        let (function, source) = (&self.function, self.function.source);
        let parent = usage.syntax().parent().and_then(ast::Expr::cast).filter(|it| it.kind() == K::BinaryExpr);
        let other = parent.and_then(|it| it.operands().find(|operand| operand != usage));
        let has_same_type =
            |it: &ast::Expr| source.type_of(it.syntax()).is_some_and(|ty| ty.element() == self.ty.element());
        let is_settled = !source.dialect().rules().literals.are_untyped
            || other.is_some_and(|it| {
                has_same_type(&it) && !function.is_literal(&it) && !function.is_constant(it.syntax().text_range())
            });
        is_settled && function.is_used_as(usage, self.ty)
    }
}

const PREFIX: u8 = 14;
const POSTFIX: u8 = 15;

/// How tightly the outermost operator of `expr` binds.
fn binding_power(expr: &ast::Expr) -> u8 {
    const INFIX: [&[K]; 11] = [
        &[K::PipePipe],
        &[K::CaretCaret],
        &[K::AmpAmp],
        &[K::Pipe],
        &[K::Caret],
        &[K::Amp],
        &[K::EqEq, K::BangEq],
        &[K::Lt, K::Gt, K::LtEq, K::GtEq],
        &[K::Shl, K::Shr],
        &[K::Plus, K::Minus],
        &[K::Star, K::Slash, K::Percent],
    ];
    match expr.kind() {
        K::BinaryExpr => {
            let level = expr.token().and_then(|token| INFIX.iter().position(|level| level.contains(&token.kind())));
            level.map_or(0, |level| level as u8 + 2)
        }
        K::ConditionalExpr | K::TypeTestExpr => 1,
        K::PrefixExpr | K::CastExpr => PREFIX,
        _ => POSTFIX,
    }
}

fn needs_parentheses(value: &ast::Expr, usage: &ast::Expr) -> bool {
    let Some(parent) = usage.syntax().parent() else { return true };
    let (power, is_first) = (binding_power(value), parent.first_child().as_ref() == Some(usage.syntax()));
    match ast::Expr::cast(parent.clone()) {
        // A `>` would end the list.
        _ if usage.syntax().ancestors().any(|it| it.kind() == K::GenericArgList) => power < POSTFIX,
        None => false,
        Some(outer) => match outer.kind() {
            K::ParenExpr | K::InitListExpr | K::TupleExpr => false,
            // `1.x` is no member, and `a--b` no difference.
            K::MemberExpr => power < POSTFIX || value.kind() == K::LiteralExpr,
            K::BinaryExpr if binding_power(&outer) == 0 => false,
            K::BinaryExpr | K::PrefixExpr if !is_first && starts_with_sign(value) => true,
            K::BinaryExpr if is_first => power < binding_power(&outer),
            K::PrefixExpr | K::CastExpr => power < POSTFIX,
            _ => power < POSTFIX && power <= binding_power(&outer),
        },
    }
}

fn starts_with_sign(value: &ast::Expr) -> bool {
    let first =
        value.syntax().descendants_with_tokens().filter_map(|it| it.into_token()).find(|it| !it.kind().is_trivia());
    first.is_some_and(|it| matches!(it.kind(), K::Plus | K::Minus | K::PlusPlus | K::MinusMinus | K::Star | K::Amp))
}

#[cfg(test)]
mod tests {
    use super::inline_variable;
    use crate::tests::{check_assist, check_no_assist};

    fn check_body(before: &str, after: &str) {
        let function = |body| format!("float f(float a, float b, int i) {{ {body} }}");
        check_assist(inline_variable, &function(before), &function(after));
    }

    #[test]
    fn from_the_declaration_or_a_use() {
        check_assist(
            inline_variable,
            "
            float f(float a, float b)
            {
                let $0sum = a + b;
                return sin(sum) * sum;
            }
            ",
            "
            float f(float a, float b)
            {
                return sin(a + b) * (a + b);
            }
            ",
        );
        check_body("float c = a * b; a = c$0 + 1; return a;", "a = a * b + 1; return a;");
    }

    #[test]
    fn keeps_the_grouping() {
        check_body("float $0c = a - b; return c - c;", "return a - b - (a - b);");
        check_body("float $0c = -a; return b-c;", "return b-(-a);");
        check_body("float $0c = 2.0; return c.xx.y;", "return (2.0).xx.y;");
    }

    #[test]
    fn keeps_the_conversion() {
        check_body("float $0c = i; return c / 2;", "return float(i) / 2;");
        check_body("float3 $0c = a + b; return c.z;", "return ((float3)(a + b)).z;");
        check_assist(
            inline_variable,
            "//- /main.hlsl\ndouble f(double d, float x) { float $0k = 0.1; return d * k + x * k; }",
            "double f(double d, float x) { return d * float(0.1) + x * 0.1; }",
        );
        check_assist(
            inline_variable,
            "//- /main.frag\n#version 450\nvec2 f(ivec2 p) { vec2 $0q = p; return q / 2; }",
            "#version 450\nvec2 f(ivec2 p) { return vec2(p) / 2; }",
        );
    }

    #[test]
    fn an_effect_moves_only_into_the_next_statement() {
        check_body("int $0c = i++; return a * c;", "return a * i++;");
        for body in
            ["int $0c = i++; return c * c;", "int $0c = i++; return i * c;", "int $0c = i++; return i > 0 ? c : 0;"]
        {
            check_no_assist(inline_variable, &format!("int f(int i) {{ {body} }}"));
        }
    }

    #[test]
    fn not_if_anything_that_it_depends_on_changes() {
        let before = "RWStructuredBuffer<int> data; globallycoherent RWStructuredBuffer<int> flags; \
            static int n; void bump() { n++; } void set(out int x) { x = 0; }";
        for body in [
            "int $0c = a; c++; return c;",
            "int $0c = a; set(c); return c;",
            "int $0c = a; a = 2; return c;",
            "int $0c = a; for (int i = 0; i < 2; i++) { r += c; a++; } return r;",
            "int $0c = n; bump(); return c;",
            "int $0c = n; r = 1; return c;",
            "int $0c = data[0]; data[a] = 1; return c;",
            "int $0c = data[0]; GroupMemoryBarrierWithGroupSync(); return c;",
            "int $0c = flags[0]; return c - c;",
            "int $0c = a; { int a = 2; return c + a; }",
        ] {
            check_no_assist(inline_variable, &format!("{before} int f(int a, inout int r) {{ {body} }}"));
        }
    }

    #[test]
    fn not_a_derivative_into_a_branch() {
        let before = "Texture2D<float> t; SamplerState s; float f(float2 p) { float $0c = t.Sample(s, p);";
        check_no_assist(inline_variable, &format!("{before} if (p.x > 0) {{ return c; }} return 0; }}"));
        check_no_assist(inline_variable, &format!("{before} if (p.x > 0) return 0; return c; }}"));
    }

    #[test]
    fn not_a_name_that_the_preprocessor_sees() {
        check_no_assist(inline_variable, "int f(int a) { int $0c = a; a = c;\n#if X\nreturn c;\n#endif\nreturn 0; }");
        check_no_assist(inline_variable, "#define USE c\nint f(int a) { int $0c = a; return USE; }");
        check_no_assist(inline_variable, "#define CHECK(x)\nint f(int a) { int $0c = a; CHECK(c); return c; }");
    }
}
