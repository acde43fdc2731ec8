//! The refactoring that moves the selected statements or expression into a new function, declared above this one.
//!
//! The locals that the code uses become parameters of the same names, so its text stays as it is.

mod header;
#[cfg(test)]
mod tests;
mod variables;

use hir::def::DefKind;
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, SyntaxNode, TextRange, TextSize};

use self::header::Header;
use self::variables::Variable;
use crate::Edit;
use crate::base::source::SourceView;
use crate::rewrite::Proposal;
use crate::rewrite::function::Function;
use crate::rewrite::selection::{self, can_declare_before, is_loop, modifiers_of, without_parentheses};
use crate::rewrite::spelling::{is_plain_data, spell_variable};
use crate::rewrite::text::{function_like, indentation, insert_above, separator};

/// What becomes of the selection.
struct Extraction {
    /// In the file.
    range: TextRange,
    result: String,
    parameters: Vec<Variable>,
    body: String,
    /// The text before the call and after it.
    around_call: (String, String),
}

pub(super) fn extract_function(source: SourceView<'_>, range: TextRange) -> Option<Proposal> {
    let statements = selection::statements(source, range);
    let nodes: Vec<SyntaxNode> = match &statements {
        Some(statements) => statements.iter().map(|it| it.syntax().clone()).collect(),
        None => vec![selection::expression(source, range)?.syntax().clone()],
    };
    let function = Function::around(source, &nodes[0]).filter(|it| it.def.kind(source.db) == DefKind::Function)?;
    let moved = nodes[0].text_range().cover(nodes.last()?.text_range());
    let header = Header::new(&function, &nodes[0], moved)?;
    let extraction = match &statements {
        Some(statements) => of_statements(&function, statements, with_comments(source, range))?,
        None => of_expression(&function, &ast::Expr::cast(nodes[0].clone())?)?,
    };

    let (indent, _) = indentation(source, extraction.range.start());
    let lines: Vec<_> =
        extraction.body.lines().map(|line| line.strip_prefix(indent).unwrap_or(line).to_owned()).collect();
    let parameters: Vec<_> = extraction.parameters.iter().map(Variable::as_parameter).collect();
    let arguments: Vec<_> = extraction.parameters.iter().map(|it| it.name.as_str()).collect();
    let head = header.declaration(&extraction.result, &parameters.join(", "));
    let (before, after) = extraction.around_call;
    let edits = vec![
        insert_above(source, &function.syntax, &function_like(source, &function.syntax, &head, &lines))?,
        Edit::replace_with_word(
            source,
            extraction.range,
            &format!("{before}{}{after}", header.call(&arguments.join(", "))),
        ),
    ];
    Some(("Extract into a function".to_owned(), edits))
}

/// The selection without the blanks at its ends.
fn with_comments(source: SourceView<'_>, range: TextRange) -> TextRange {
    let text = source.text(range);
    TextRange::at(range.end() - TextSize::of(text.trim_start()), TextSize::of(text.trim()))
}

fn of_expression(function: &Function<'_>, expr: &ast::Expr) -> Option<Extraction> {
    let (source, node) = (function.source, expr.syntax());
    let ty = function.replaceable_value(expr).filter(|&ty| is_plain_data(source, node, ty))?;
    let is_special = |it: SyntaxNode| match it.kind() {
        K::BuiltinExpr | K::GenericArgList | K::ArraySuffix | K::CaseLabel | K::Attribute | K::CompileTimeForStmt => {
            true
        }
        K::PrefixExpr => ast::has_token(&it, K::Keyword),
        K::DeclStmt => modifiers_of(&it).iter().any(|word| matches!(word.as_str(), "static" | "precise")),
        _ => false,
    };
    // A call is no constant, and the header of a loop may have to show how often it runs.
    let is_in_loop_header = node.ancestors().take_while(|it| it.kind() != K::BlockStmt).any(|it| is_loop(&it));
    if without_parentheses(expr.clone()).kind() == K::NameExpr
        || function.is_constant(node.text_range())
        || node.ancestors().skip(1).any(is_special)
        || is_in_loop_header
    {
        return None;
    }

    let range = source.range_of(node);
    Some(Extraction {
        range,
        result: spell_variable(source, node, ty)?,
        parameters: variables::inputs(function, std::slice::from_ref(node))?,
        body: format!("return {};", source.text(range)),
        around_call: Default::default(),
    })
}

fn of_statements(function: &Function<'_>, statements: &[ast::Stmt], range: TextRange) -> Option<Extraction> {
    let source = function.source;
    let nodes: Vec<_> = statements.iter().map(|it| it.syntax().clone()).collect();
    let (parameters, outputs) = (variables::inputs(function, &nodes)?, variables::outputs(function, &nodes)?);
    let (body, around_call) = (source.text(range).to_owned(), (String::new(), ";".to_owned()));
    let plain = Extraction { range, result: "void".to_owned(), parameters, body, around_call };
    let first = source.raw_tokens_before(range.start()).find(|token| source.directive_at(token.range.end()).is_none());
    if has_escaping_jump(&nodes) || !matches!(first?.kind, K::Semicolon | K::LBrace | K::RBrace | K::Colon) {
        return None;
    }

    let returns = nodes.iter().flat_map(SyntaxNode::descendants).any(|it| it.kind() == K::ReturnStmt);
    match &outputs[..] {
        [] if returns => returning(function, &nodes, plain),
        _ if returns => None,
        [] => Some(plain),
        _ if !can_declare_before(source, &nodes[0]) => None,
        [only] if only.suffix.is_empty() => Some(Extraction {
            result: only.ty.clone(),
            body: format!("{}\nreturn {};", plain.body, only.name),
            around_call: (format!("{} {} = ", only.ty, only.name), ";".to_owned()),
            ..plain
        }),
        _ => with_out_parameters(source, outputs, plain),
    }
}

/// Whether a `break` or `continue` leaves the statements, or a `case` enters them.
fn has_escaping_jump(nodes: &[SyntaxNode]) -> bool {
    nodes.iter().any(|node| {
        node.descendants().any(|jump| {
            let mut around = jump.ancestors().take_while(|it| node.text_range().contains_range(it.text_range()));
            match jump.kind() {
                K::BreakStmt if jump.first_child().is_some() => true,
                K::BreakStmt => !around.any(|it| is_loop(&it) || it.kind() == K::SwitchStmt),
                K::ContinueStmt => !around.any(|it| is_loop(&it)),
                K::CaseLabel => !around.any(|it| it.kind() == K::SwitchStmt),
                _ => false,
            }
        })
    })
}

/// Statements with a `return` can move only if the function ends with them, whichever way they go.
fn returning(function: &Function<'_>, nodes: &[SyntaxNode], plain: Extraction) -> Option<Extraction> {
    let (source, last) = (function.source, nodes.last()?);
    let rest = TextRange::new(plain.range.end(), source.range_of(function.syntax.syntax()).end());
    let ends_function = source.raw_tokens_in(rest).count() == 1;
    let signature = function.def.signature(source.db);
    if !(ends_function || last.kind() == K::ReturnStmt) || signature.result_is_constant {
        return None;
    }
    if signature.result.is_void() {
        let leave =
            if ends_function { String::new() } else { format!("{}return;", separator(source, plain.range.start())) };
        return Some(Extraction { around_call: (String::new(), format!(";{leave}")), ..plain });
    }
    let result = spell_variable(source, last, signature.result).filter(|it| !it.ends_with(']'))?;
    Some(Extraction { result, around_call: ("return ".to_owned(), ";".to_owned()), ..plain })
}

/// The caller declares the variables that it goes on to use, and their declarations become assignments.
fn with_out_parameters(source: SourceView<'_>, outputs: Vec<Variable>, mut plain: Extraction) -> Option<Extraction> {
    for output in outputs.iter().rev() {
        let head = output.head? - plain.range.start();
        plain.body.replace_range(std::ops::Range::<usize>::from(head), "");
    }
    let separator = separator(source, plain.range.start());
    plain.around_call.0 = outputs.iter().map(|it| format!("{} {}{};{separator}", it.ty, it.name, it.suffix)).collect();
    plain.parameters.extend(outputs);
    Some(plain)
}
