//! The locals that cross the edge of the selection: those that it uses, and those that it declares for later code.

use hir::decl::Direction;
use hir::def::{KnownAttribute, Origin, Part};
use hir::ty::TyKind;
use hir::typed::StmtKind;
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, SyntaxNode, TextRange};

use crate::base::scope::local_names;
use crate::base::symbol::{LocalSymbol, Symbol, is_constant};
use crate::rewrite::effects::{Mode, Place};
use crate::rewrite::function::Function;
use crate::rewrite::selection::{is_loop, modifiers_of};
use crate::rewrite::spelling::{is_plain_data, spell};
use crate::rewrite::text::{is_written_whole, mentions};

pub(super) struct Variable {
    pub name: String,
    /// With the qualifiers that its values depend on.
    pub ty: String,
    /// The `[2]` after its name.
    pub suffix: String,
    direction: &'static str,
    /// The text whose removal makes an assignment of its declaration, if there is such a text.
    pub head: Option<TextRange>,
}

impl Variable {
    pub fn as_parameter(&self) -> String {
        format!("{}{} {}{}", self.direction, self.ty, self.name, self.suffix)
    }
}

/// Modifiers that go with the type, and those that only concern the variable where it is declared.
const KEPT: &[&str] = &["highp", "mediump", "lowp", "no_diff"];
const DROPPED: &[&str] =
    &["const", "in", "out", "inout", "uniform", "linear", "centroid", "noperspective", "nointerpolation"];

fn range_of_all(nodes: &[SyntaxNode]) -> Option<TextRange> {
    Some(nodes.first()?.text_range().cover(nodes.last()?.text_range()))
}

/// The outer locals that `nodes` use, in the order of their first uses.
pub(super) fn inputs(function: &Function<'_>, nodes: &[SyntaxNode]) -> Option<Vec<Variable>> {
    let (source, db, moved) = (function.source, function.source.db, range_of_all(nodes)?);
    let mut locals = Vec::new();
    for (at, local) in function.uses_in(moved).filter(|(_, it)| !moved.contains_range(it.origin().tree_range(db))) {
        let usage = source.covering(at)?.ancestors().find(|it| it.kind() == K::NameExpr)?;
        let is_written = function.writes_in(moved).any(|access| access.place == Place::Local(local.origin()));
        // An input that is interpolated anew has to stay an input, and a constant may have to stay a constant.
        if (function.is_place(&usage) && !is_written && is_plain_data(source, &usage, local.ty(db)?))
            || must_stay_constant(function, local, &usage)
        {
            return None;
        }
        if !locals.contains(&local) {
            locals.push(local);
        }
    }

    // A macro that drops its argument here may use it in another configuration.
    let is_passed = |name: &str| locals.iter().any(|&it| Symbol::Local(it).name(db) == name);
    let is_dropped = |name: &str| {
        mentions(source, name, source.parse.file_range(moved)).any(|it| source.token(it.range.start()).is_none())
    };
    let visible = local_names(&nodes[0], moved.start());
    let hides_parameter = declared_in(nodes).filter_map(|it| it.name()).any(|it| it.with_text(is_passed));
    if hides_parameter || visible.iter().any(|it| it.with_text(|name| !is_passed(name) && is_dropped(name))) {
        return None;
    }
    locals.into_iter().map(|local| describe(function, local, direction(function, local, nodes)?)).collect()
}

fn must_stay_constant(function: &Function<'_>, local: LocalSymbol, usage: &SyntaxNode) -> bool {
    let is_float = local.ty(function.source.db).and_then(|ty| ty.element().as_scalar()).is_some_and(|it| it.is_float());
    let initializes_constant = || {
        let declaration = usage.ancestors().find(|it| it.kind() == K::DeclStmt);
        declaration.is_some_and(|it| modifiers_of(&it).iter().any(|word| word == "const" || word == "static"))
    };
    // Unrolling needs the bounds of its loop, and makes a constant of its counter.
    let unrolls = || function.def.attributes_in_body(function.source.db).any(|it| it.is(KnownAttribute::ForceUnroll));
    let is_integer =
        local.ty(function.source.db).and_then(|ty| ty.element().as_scalar()).is_some_and(|it| it.is_integer());
    if is_integer && local.part == Part::Body && unrolls() {
        return true;
    }
    function.is_constant_local(local.origin()) && (!is_float || initializes_constant())
}

fn direction(function: &Function<'_>, local: LocalSymbol, nodes: &[SyntaxNode]) -> Option<&'static str> {
    let (source, db, moved) = (function.source, function.source.db, range_of_all(nodes)?);
    let (place, ty, modifiers) = (Place::Local(local.origin()), local.ty(db)?, local.data(db)?.decorations.modifiers);
    let is_by_reference = Direction::of(modifiers).writes();
    let is_object = matches!(ty.kind(), TyKind::Struct(decl) if decl.def.is_library(db));
    let has_value = has_initial_value(function, local.origin());
    if !function.writes_in(moved).any(|access| access.place == place) {
        // An object without a value, such as a ray query, cannot be copied.
        return (!is_object || (has_value && !is_by_reference)).then_some("");
    }
    if is_constant(modifiers) || (is_object && !is_by_reference) {
        return None;
    }

    let earlier = TextRange::new(local.origin().tree_range(db).end(), moved.start());
    let is_untouched = function.uses_in(earlier).all(|(_, used)| used != local)
        && mentions(source, Symbol::Local(local).name(db).as_str(), source.parse.file_range(earlier)).next().is_none()
        && !nodes[0].ancestors().skip(1).any(|it| is_loop(&it));
    let first = nodes.iter().find(|node| function.uses_in(node.text_range()).any(|(_, used)| used == local))?;
    let own = || function.accesses_in(first.text_range()).filter(|access| access.place == place);
    let assignment = first.first_child().filter(|_| first.kind() == K::ExprStmt).map(|it| it.text_range());
    let is_overwritten = own().all(|access| access.mode == Mode::Overwrite && Some(access.at) == assignment)
        && !nodes.iter().flat_map(SyntaxNode::descendants).any(|it| it.kind() == K::ReturnStmt);
    Some(if is_overwritten || (!has_value && is_untouched) { "out " } else { "inout " })
}

fn has_initial_value(function: &Function<'_>, local: Origin) -> bool {
    let body = function.body;
    let is_output = |it: &hir::typed::Local| it.origin == local && Direction::of(it.modifiers) == Direction::Out;
    let is_left_empty = |stmt: &hir::typed::Stmt| match stmt.kind {
        StmtKind::Local { local: id, init: None } => body.locals[id].origin == local,
        _ => false,
    };
    match local.part {
        Part::Header => !body.locals.values().any(is_output),
        Part::Body => !body.stmts.values().any(is_left_empty),
    }
}

/// The variables that `nodes` declare in their own block.
fn declared_in(nodes: &[SyntaxNode]) -> impl Iterator<Item = ast::Declarator> {
    let statements = nodes.iter().cloned().filter_map(ast::Stmt::cast);
    statements.filter_map(|stmt| stmt.decl()).flat_map(|decl| decl.declarators())
}

/// The locals that `nodes` declare and that are mentioned after them.
pub(super) fn outputs(function: &Function<'_>, nodes: &[SyntaxNode]) -> Option<Vec<Variable>> {
    let (source, db, moved) = (function.source, function.source.db, range_of_all(nodes)?);
    let later = TextRange::new(moved.end(), function.syntax.syntax().text_range().end());
    let rest_of_block =
        TextRange::new(source.parse.file_range(moved).end(), source.range_of(&nodes[0].parent()?).end());
    let (mut locals, mut outputs) = (Vec::new(), Vec::new());
    for declarator in declared_in(nodes) {
        let name = declarator.name()?;
        let symbol @ Symbol::Local(local) = source.declared(name.syntax())? else { return None };
        let mut uses = function.uses_in(later).filter(|&(_, used)| used == local).peekable();
        if uses.peek().is_none() && mentions(source, symbol.name(db).as_str(), rest_of_block).next().is_none() {
            continue;
        }
        let is_needed_constant = |(at, _)| {
            source
                .covering(at)
                .and_then(|it| it.ancestors().next())
                .is_none_or(|it| must_stay_constant(function, local, &it))
        };
        // Above its declaration, the name means something else.
        let above = TextRange::new(moved.start(), declarator.syntax().text_range().end());
        let names = nodes.iter().flat_map(SyntaxNode::descendants).filter(|it| above.contains_range(it.text_range()));
        let is_hiding = names.filter(|it| it.kind() == K::NameExpr).any(|it| symbol.name(db) == it.to_string().trim());
        let element = std::iter::successors(local.ty(db), |ty| match ty.kind() {
            TyKind::Array { element, .. } => Some(element),
            _ => None,
        });
        if is_hiding || uses.any(is_needed_constant) || !is_plain_data(source, name.syntax(), element.last()?) {
            return None;
        }
        locals.push(local);
        outputs
            .push(Variable { head: head_of_declaration(function, &declarator), ..describe(function, local, "out ")? });
    }
    // In some dialects the variable of a loop outlives it.
    let is_lost =
        |(_, local): (_, LocalSymbol)| moved.contains_range(local.origin().tree_range(db)) && !locals.contains(&local);
    (!function.uses_in(later).any(is_lost)).then_some(outputs)
}

fn head_of_declaration(function: &Function<'_>, declarator: &ast::Declarator) -> Option<TextRange> {
    let (source, name) = (function.source, declarator.name()?);
    let decl = ast::Decl::cast(declarator.syntax().parent()?).filter(|it| it.declarators().count() == 1)?;
    let is_plain = declarator.syntax().children().all(|it| matches!(it.kind(), K::Name | K::Initializer))
        && declarator.initializer()?.value()?.kind() != K::InitListExpr
        && is_written_whole(source, name.syntax().text_range());
    is_plain.then(|| TextRange::new(source.range_of(decl.syntax()).start(), source.range_of(name.syntax()).start()))
}

/// The type is copied as it is written, since a macro or an alias may stand for another in another configuration.
fn describe(function: &Function<'_>, local: LocalSymbol, direction: &'static str) -> Option<Variable> {
    let (source, db) = (function.source, function.source.db);
    let declarator =
        source.covering(local.origin().tree_range(db))?.ancestors().take(2).find_map(ast::Declarator::cast)?;
    let (holder, ty) = (declarator.syntax().parent()?, local.ty(db).filter(|ty| !ty.is_interface())?);
    let modifiers = modifiers_of(&holder);
    if modifiers.iter().any(|word| !KEPT.contains(&word.as_str()) && !DROPPED.contains(&word.as_str())) {
        return None;
    }

    let copy = |node: &SyntaxNode| {
        let is_plain =
            is_written_whole(source, node.text_range()) && function.uses_in(node.text_range()).next().is_none();
        is_plain.then(|| source.text(source.range_of(node)).to_owned())
    };
    let suffix =
        declarator.array_suffixes().map(|it| it.length().and(copy(it.syntax()))).collect::<Option<String>>()?;
    let written = holder.children().find_map(ast::Expr::cast).filter(|_| !ast::has_token(declarator.syntax(), K::Star));
    let ty = match written.and_then(|it| copy(it.syntax())) {
        Some(text) => text,
        None => spell(source, &holder, ty).filter(|_| suffix.is_empty())?,
    };
    let kept: String =
        modifiers.iter().filter(|it| KEPT.contains(&it.as_str())).map(|word| format!("{word} ")).collect();
    Some(Variable { name: Symbol::Local(local).name(db).to_string(), ty: kept + &ty, suffix, direction, head: None })
}
