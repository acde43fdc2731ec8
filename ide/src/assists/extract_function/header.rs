//! What the new function takes over from the one around it: generic parameters, the kind of `this`, derivatives.

use crate::rewrite::selection::is_loop;
use dialect::Stage;
use hir::def::{DefId, DefKind, KnownAttribute};
use syntax::ast::AstNode;
use syntax::{SyntaxKind as K, SyntaxNode, TextRange};

use crate::base::directive::Directive;
use crate::rewrite::effects::{Place, Purity, purity};
use crate::rewrite::function::Function;
use crate::rewrite::spelling::fresh_name;
use crate::rewrite::text::separator;

pub(super) struct Header {
    /// Attributes and modifiers, each with what separates it from the next word.
    prefix: String,
    name: String,
    generic_parameters: String,
    generic_arguments: String,
    where_clauses: String,
}

impl Header {
    /// `None` if the code at `moved`, which starts with `node`, would not be valid in a function beside its own.
    pub fn new(function: &Function<'_>, node: &SyntaxNode, moved: TextRange) -> Option<Self> {
        let (source, db, def, decl) = (function.source, function.source.db, function.def, &function.syntax);
        let container = def.container(db);
        // A method of an interface would be a new requirement, and one outside its type needs a prototype.
        if container.is_some_and(|it| it.kind(db) == DefKind::Interface)
            || decl.qualifier().is_some()
            || decl
                .syntax()
                .children_with_tokens()
                .any(|it| it.kind() != K::BlockStmt && it.to_string().trim() == "const")
            || def.item(db).generics.iter().any(|it| it.is_pack)
            || def.item(db).generics.is_empty() != decl.generic_params().is_none()
            || !sees_same_macros(function, moved)
            || needs_entry_point(function, moved)
        {
            return None;
        }

        let changes_this = function.writes_in(moved).any(|access| access.place == Place::This);
        let mut attributes = derivative_attributes(function, moved)?;
        attributes.extend((changes_this && !def.may_change_receiver(db)).then_some(KnownAttribute::Mutating));
        let separator = separator(source, source.range_of(decl.syntax()).start());
        let mut prefix: String = attributes.iter().map(|it| format!("[{}]{separator}", it.name())).collect();
        if container.is_some() && def.is_static(db) {
            prefix.push_str("static ");
        }

        let text = |node: &SyntaxNode| source.text(source.range_of(node));
        let arguments: Vec<_> = def.item(db).generics.iter().map(|it| it.name.as_str()).collect();
        Some(Self {
            prefix,
            name: fresh_name(source, node, &source.parse.syntax(), "extracted"),
            generic_parameters: decl.generic_params().map(|it| text(it.syntax()).to_owned()).unwrap_or_default(),
            generic_arguments: if arguments.is_empty() { String::new() } else { format!("<{}>", arguments.join(", ")) },
            where_clauses: decl.where_clauses().map(|it| format!(" {}", text(it.syntax()))).collect(),
        })
    }

    pub fn declaration(&self, result: &str, parameters: &str) -> String {
        let Self { prefix, name, generic_parameters, where_clauses, .. } = self;
        format!("{prefix}{result} {name}{generic_parameters}({parameters}){where_clauses}")
    }

    pub fn call(&self, arguments: &str) -> String {
        format!("{}{}({arguments})", self.name, self.generic_arguments)
    }
}

/// Whether the directives between the start of the function and the code only choose among code that is elsewhere.
fn sees_same_macros(function: &Function<'_>, moved: TextRange) -> bool {
    let source = function.source;
    let above =
        TextRange::new(source.range_of(function.syntax.syntax()).start(), source.parse.file_range(moved).start());
    let mut directives = Directive::all(source.lexed).filter(|it| above.contains_range(it.range));
    let depth = directives.try_fold(0_usize, |depth, directive| match directive.keyword {
        "if" | "ifdef" | "ifndef" => Some(depth + 1),
        "elif" | "else" => (depth > 0).then_some(depth),
        "endif" => depth.checked_sub(1),
        _ => None,
    });
    depth == Some(0)
}

/// With qualifiers, a barrier between control points and an interlock between fragments have to stand in `main`.
fn needs_entry_point(function: &Function<'_>, moved: TextRange) -> bool {
    let (source, db) = (function.source, function.source.db);
    let is_barrier = |callee: DefId| {
        callee.is_library(db) && purity(db, callee) == Purity::Unknown && callee.signature(db).params.is_empty()
    };
    source.dialect().rules().grammar.has_qualifiers
        && matches!(source.module().profile(db).stage, Some(Stage::Hull | Stage::Fragment))
        && function.calls_in(moved).any(is_barrier)
}

/// `None` if the code drops a derivative, which is allowed only for values that the caller knows to have none.
fn derivative_attributes(function: &Function<'_>, moved: TextRange) -> Option<Vec<KnownAttribute>> {
    use KnownAttribute::{Differentiable, ForwardDifferentiable, NoDiffThis};
    let (db, def) = (function.source.db, function.def);
    if !def.has_any_attribute(db, &[Differentiable, ForwardDifferentiable]) {
        return Some(Vec::new());
    }
    let keeps_derivatives = |callee: DefId| {
        callee.is_differentiable(db) || (callee.is_library(db) && callee.kind(db) == DefKind::Constructor)
    };
    let stores = function.writes_in(moved).any(|access| access.place == Place::Memory);
    let mut nodes = function.syntax.syntax().descendants();
    let has_loop = nodes.any(|it| is_loop(&it) && moved.contains_range(it.text_range()));
    let own = [Differentiable, ForwardDifferentiable, NoDiffThis].into_iter().filter(|&it| def.has_attribute(db, it));
    // A loop's bound may be constant only in the caller.
    (function.calls_in(moved).all(keeps_derivatives) && !stores && !has_loop).then(|| own.collect())
}
