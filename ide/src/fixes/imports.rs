//! The quick fix that imports the module which declares an unknown name.

use std::path::Path;

use hir::decl::Visibility;
use hir::source::normalize;
use hir::{File, Name, lookup};
use syntax::{SyntaxKind as K, TextRange, TextSize};

use super::{MAX_PROPOSALS, may_declare};
use crate::base::source::SourceView;
use crate::base::words::is_identifier;
use crate::rewrite::Proposal;
use crate::rewrite::text::line_break;
use crate::{Edit, Workspace};

pub(super) fn proposals(source: SourceView<'_>, workspace: &dyn Workspace, name: Name) -> Vec<Proposal> {
    let (db, own) = (source.db, source.module());
    let has_modules = |module: hir::Module| module.dialect(db).rules().scoping.has_modules;
    if !has_modules(own) {
        return Vec::new();
    }
    let mut paths = Vec::new();
    for file in workspace.files() {
        db.unwind_if_revision_cancelled();
        if !may_declare(db, file, name) {
            continue;
        }
        let module = workspace.inclusion(file).module(db);
        let mut declared = lookup::global(db, module, name).iter().map(|entry| entry.def);
        let exports = declared.any(|def| def.module(db) == module && def.visibility(db) == Visibility::Public);
        let is_circular = || module.reachable(db).iter().any(|reached| reached.file(db) == own.file(db));
        if exports && has_modules(module) && !is_circular() {
            paths.extend(import_path(source, module.file(db)));
        }
    }
    paths.sort_by_key(|path| (path.starts_with('"'), path.len(), path.clone()));
    paths.dedup();
    let propose = |path: String| (format!("Import `{path}`"), vec![insertion(source, &format!("import {path};"))]);
    paths.into_iter().take(MAX_PROPOSALS).map(propose).collect()
}

/// What follows `import` for slangc to find `target`: dotted names where they serve, else a relative path.
fn import_path(source: SourceView<'_>, target: File) -> Option<String> {
    let db = source.db;
    let (path, folder) = (target.path(db), source.file.path(db).parent()?);
    path.file_name()?.to_str()?.strip_suffix(dialect::MODULE_SUFFIX)?;
    let search_paths = source.module().config(db).options(db).search_paths.iter().map(|root| normalize(root));
    let dotted = std::iter::once(folder.to_owned()).chain(search_paths).find_map(|root| {
        let mut names = segments(&path.strip_prefix(root).ok()?.with_extension(""));
        names.last_mut().map(|last| *last = last.replace('-', "_"))?;
        names.iter().all(|name| is_identifier(name)).then(|| names.join("."))
    });
    dotted.or_else(|| {
        let (steps_up, shared) = folder.ancestors().enumerate().find(|(_, shared)| path.starts_with(shared))?;
        Some(format!("\"{}{}\"", "../".repeat(steps_up), segments(path.strip_prefix(shared).ok()?).join("/")))
    })
}

fn segments(path: &Path) -> Vec<String> {
    path.iter().map(|segment| segment.to_string_lossy().into_owned()).collect()
}

/// On a line after the last `module` or `import` at the top, or else before the first code and its comment.
fn insertion(source: SourceView<'_>, import: &str) -> Edit {
    let (text, line_break) = (source.lexed.text(), line_break(source));
    let root = source.parse.syntax();
    if let Some(last) = root.children().take_while(|it| matches!(it.kind(), K::ModuleDecl | K::ImportDecl)).last() {
        let end = source.range_of(&last).end();
        let line = text[usize::from(end)..].split(['\r', '\n']).next().unwrap_or_default();
        let rest = if line.trim_start().starts_with("//") { TextSize::of(line) } else { TextSize::default() };
        return Edit::insert(source, end + rest, format!("{line_break}{import}"));
    }
    Edit::insert(source, start_of_code(source), format!("{import}{line_break}{line_break}"))
}

/// Where the first code starts, with its own comment but without those that a blank line sets apart from it.
pub(super) fn start_of_code(source: SourceView<'_>) -> TextSize {
    let is_paragraph_break = |range: TextRange| source.text(range).matches('\n').count() > 1;
    let leading = source.lexed.tokens().iter().take_while(|token| token.kind.is_trivia());
    let last_break = leading.filter(|token| token.kind == K::Whitespace && is_paragraph_break(token.range)).last();
    last_break.map_or_else(TextSize::default, |it| it.range.end())
}
