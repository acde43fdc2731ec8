//! Document and workspace symbols: the outline of a file, and the search for a declaration by name.

use crate::present::qualified;
use hir::def::{DefId, DefKind, Modifiers};
use hir::{Db, Inclusion, Name};

use crate::base::directive::Directive;
use crate::base::identity::is_buffer_contents;
use crate::base::source::SourceView;
use crate::base::symbol::{Symbol, takes_arguments};
use crate::base::target::distinct;
use crate::base::words::is_abbreviation;
use crate::{Target, Workspace};

#[derive(Debug)]
pub struct Outline {
    pub target: Target,
    /// Its type, or its parameters' types and its result.
    pub detail: Option<String>,
    pub children: Vec<Outline>,
}

/// The declarations and macros of a file, in order.
pub fn document_symbols(db: &dyn Db, inclusion: Inclusion) -> Vec<Outline> {
    let source = SourceView::new(db, inclusion);
    let of_program = |it: SourceView<'_>| outline(db, it.inclusion, it.inclusion.items(db));
    let mut outline: Vec<_> = source.programs().flat_map(of_program).collect();
    outline.extend(macros(source, "").map(|target| Outline { target, detail: None, children: Vec::new() }));
    super::shaderlab::outline(source, outline)
}

fn outline(db: &dyn Db, inclusion: Inclusion, defs: &[DefId]) -> Vec<Outline> {
    let mut entries = Vec::new();
    let mut buffer_members = Vec::new();
    for &def in defs.iter().filter(|def| !def.kind(db).is_accessor()) {
        let mut children = outline(db, inclusion, def.children(db));
        if is_buffer_contents(db, def) {
            // The buffer's variable, which has the name, comes next.
            buffer_members = children;
            continue;
        }
        children.append(&mut buffer_members);
        let target = Target::of(db, def);
        let is_shown = !def.name(db).is_missing() || def.kind(db) == DefKind::Extension || !children.is_empty();
        if is_shown && target.focus.file == inclusion.file(db) {
            entries.push(Outline { target, detail: detail(db, def), children });
        }
    }
    entries
}

fn detail(db: &dyn Db, def: DefId) -> Option<String> {
    let show = |ty: hir::ty::Ty| ty.display_in(db, def.dialect(db)).to_string();
    match def.kind(db) {
        kind if takes_arguments(kind) => {
            let signature = def.signature(db);
            let params: Vec<_> = signature.params.iter().map(|param| show(param.ty)).collect();
            Some(format!("({}) -> {}", params.join(", "), show(signature.result)))
        }
        _ if def.block_members(db).is_some() => Some(qualified::words(def.qualifiers(db)).trim_end().to_owned()),
        _ if def.modifiers(db).contains(Modifiers::TRANSPARENT) => Some("cbuffer".to_owned()),
        DefKind::Variable | DefKind::Property | DefKind::TypeAlias => Some(show(def.ty(db))),
        _ => None,
    }
}

fn macros<'a>(source: SourceView<'a>, query: &'a str) -> impl Iterator<Item = Target> + 'a {
    Directive::all(source.lexed).filter_map(move |directive| {
        let range = directive.defined_name().filter(|&name| is_abbreviation(query, source.text(name)))?;
        let definition = Some(source.place_in(&directive, range));
        Target::of_symbol(source.db, Symbol::Macro { name: Name::new(source.text(range)), definition })
    })
}

const MAX_RESULTS: usize = 256;

/// The best matches first. In `Type.member`, the part before the dot is matched against the enclosing declaration.
pub fn workspace_symbols(db: &dyn Db, workspace: &dyn Workspace, query: &str) -> Vec<Target> {
    let query = query.trim().replace("::", ".");
    let (container, query) = query.rsplit_once('.').unwrap_or(("", &query));
    let lower = query.to_lowercase();
    let rank = |name: &str| (name.to_lowercase().find(&lower).map_or(2, |index| index.min(1)), name.len());
    let (mut defs, mut targets) = (Vec::new(), Vec::new());
    for file in workspace.files() {
        db.unwind_if_revision_cancelled();
        let source = SourceView::new(db, workspace.inclusion(file));
        let mut pending = source.inclusion.items(db).to_vec();
        while let Some(def) = pending.pop() {
            if !def.kind(db).is_callable()
                && !matches!(def.kind(db), DefKind::Variable | DefKind::Property | DefKind::Subscript)
            {
                pending.extend(def.children(db));
            }
            let is_inside = container.is_empty()
                || def.parent(db).is_some_and(|it| is_abbreviation(container, it.name(db).as_str()));
            if is_inside && !def.name(db).is_missing() && is_abbreviation(query, def.name(db).as_str()) {
                defs.push(def);
            }
        }
        targets.extend(macros(source, query).filter(|_| container.is_empty()));
    }
    defs.sort_by_cached_key(|def| rank(def.name(db).as_str()));
    targets.extend(defs.into_iter().take(MAX_RESULTS).map(|def| Target::of(db, def)));
    targets.sort_by_cached_key(|it| (rank(&it.name), it.focus.file.path(db), it.focus.range.start()));
    distinct(db, targets.into_iter().take(MAX_RESULTS))
}
