//! Inlay hints: deduced types, parameter names, offsets and bindings.

use hir::def::DefKind;
use hir::{Db, Inclusion, layout};
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, SyntaxNode, TextRange, TextSize};

use super::nodes_in;
use crate::base::source::SourceView;
use crate::base::symbol::Symbol;
use crate::present::layout::{Placement, binding, data_layout};
use crate::present::signature::shortened;
use crate::present::storage::storage_of;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub offset: TextSize,
    pub label: String,
    pub kind: HintKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintKind {
    /// After a variable's name.
    Type,
    /// Before an argument.
    Parameter,
    /// After a declaration.
    Layout,
}

#[derive(Clone, Debug, Default)]
pub struct HintOptions {
    pub deduced_types: bool,
    pub parameter_names: bool,
    pub offsets: bool,
    pub bindings: bool,
    pub target: layout::Options,
}

const MAX_TYPE_LENGTH: usize = 40;

/// Those within `range`, in order.
pub fn inlay_hints(db: &dyn Db, inclusion: Inclusion, range: TextRange, options: &HintOptions) -> Vec<Hint> {
    let source = SourceView::new(db, inclusion);
    let mut hints = Vec::new();
    for node in nodes_in(source, range) {
        match node.kind() {
            K::CallExpr if options.parameter_names => parameter_names(source, &node, &mut hints),
            K::Name if source.is_written_here(node.text_range()) => {
                hints.extend(options.deduced_types.then(|| deduced_type(source, &node)).flatten());
                hints
                    .extend((options.offsets || options.bindings).then(|| placement(source, &node, options)).flatten());
            }
            _ => {}
        }
    }
    hints.retain(|hint| range.contains_inclusive(hint.offset));
    hints.sort_by_key(|hint| hint.offset);
    hints.dedup_by_key(|hint| (hint.offset, hint.kind));
    hints
}

fn deduced_type(source: SourceView<'_>, name: &SyntaxNode) -> Option<Hint> {
    let holder = name.parent()?;
    if !(holder.kind() == K::LetCondition && ast::has_keyword(&holder, "let")) {
        let declarator = ast::Declarator::cast(holder).filter(|it| it.type_annotation().is_none())?;
        ast::Decl::cast(declarator.syntax().parent()?)
            .filter(|it| it.kind() == K::VariableDecl && it.ty().is_none())?;
    }
    let ty = source.declared(name)?.ty(source.db).filter(|ty| !ty.has_error())?;
    let label = format!(": {}", shortened(&ty.display(source.db).to_string(), MAX_TYPE_LENGTH));
    Some(Hint { offset: source.range_of(name).end(), label, kind: HintKind::Type })
}

fn parameter_names(source: SourceView<'_>, call: &SyntaxNode, hints: &mut Vec<Hint>) {
    let db = source.db;
    let list = ast::Expr::cast(call.clone()).and_then(|call| call.arg_list());
    let Some(list) = list.filter(|list| source.is_written_here(list.syntax().text_range())) else { return };
    let Some(callee) = source.call(call).and_then(|info| info.chosen) else { return };
    for (arg, param) in list.args().zip(&callee.def.signature(db).params) {
        let (range, name) = (source.range_of(arg.syntax()), param.name.as_str());
        // The `x` of `sin(x)` tells nothing, and neither does `radius:` before `light.radius`.
        let is_obvious = name.is_empty()
            || (callee.def.is_library(db) && (name.len() == 1 || callee.def.kind(db) == DefKind::Constructor))
            || source.text(range).rsplit('.').next().is_some_and(|last| last.eq_ignore_ascii_case(name));
        if !is_obvious {
            let direction = if param.direction.writes() { "&" } else { "" };
            hints.push(Hint { offset: range.start(), label: format!("{direction}{name}:"), kind: HintKind::Parameter });
        }
    }
}

fn placement(source: SourceView<'_>, name: &SyntaxNode, options: &HintOptions) -> Option<Hint> {
    let (db, module, target) = (source.db, source.module(), &options.target);
    let symbol = source.declared(name)?;
    let offset = || {
        let field = symbol.def().filter(|def| options.offsets && def.is_field(db))?;
        let holder = field.parent(db)?.ty(db);
        let layout = data_layout(db, module, holder, storage_of(db, module, holder, target).first()?.packing, target)?;
        let Placement { offset, padding, .. } = Placement::of(&layout, field)?;
        Some(if padding == 0 { format!("offset {offset}") } else { format!("offset {offset}, padding {padding}") })
    };
    let is_bound = options.bindings && matches!(symbol, Symbol::Decl(_));
    let label = offset().or_else(|| is_bound.then(|| binding(db, module, symbol, target)).flatten())?;
    let declarator = name.parent().filter(|parent| parent.kind() == K::Declarator);
    let alone = declarator
        .as_ref()
        .and_then(SyntaxNode::parent)
        .filter(|decl| decl.children().filter(|it| it.kind() == K::Declarator).count() == 1);
    let end = source.range_of(&alone.or(declarator).unwrap_or_else(|| name.clone())).end();
    Some(Hint { offset: end, label, kind: HintKind::Layout })
}
