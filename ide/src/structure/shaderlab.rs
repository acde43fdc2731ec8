//! ShaderLab in the editor: the outline of its sections, and the way from a property to its uniform.

use hir::def::DefKind;
use syntax::TextSize;
use syntax::shaderlab::{Item, ItemKind};

use super::symbols::Outline;
use crate::Target;
use crate::base::identity::is_buffer_contents;
use crate::base::source::SourceView;
use crate::base::symbol::SymbolKind;
use crate::base::target::distinct;
use crate::navigation::definition::Jump;

fn items<'db>(source: SourceView<'db>) -> &'db [Item] {
    source.lexed.shaderlab().map_or(&[], |document| &document.items)
}

/// Puts `declarations` inside the sections in which they are written, together with the properties, and in order.
pub(super) fn outline(source: SourceView<'_>, declarations: Vec<Outline>) -> Vec<Outline> {
    let mut entries: Vec<_> = items(source).iter().map(|item| entry(source, item)).chain(declarations).collect();
    entries.sort_by_key(|entry| entry.target.range.start());
    entries.dedup_by(|a, b| a.target.focus == b.target.focus && a.target.name == b.target.name);

    let sections: Vec<_> = items(source).iter().filter(|it| it.kind == ItemKind::Section).map(|it| it.word).collect();
    // From the end, so that a section finds its finished children on top.
    let mut finished: Vec<Outline> = Vec::new();
    for mut entry in entries.into_iter().rev() {
        if sections.binary_search_by_key(&entry.target.focus.range.start(), |word| word.start()).is_ok() {
            let range = entry.target.range;
            entry.children.extend(std::iter::from_fn(|| finished.pop_if(|it| range.contains_range(it.target.range))));
            for child in &mut entry.children {
                child.target.container.get_or_insert_with(|| entry.target.name.clone());
            }
        }
        finished.push(entry);
    }
    finished.reverse();
    finished
}

fn entry(source: SourceView<'_>, item: &Item) -> Outline {
    let title = item.title.map(|title| format!(" {}", source.text(title))).unwrap_or_default();
    let kind = match item.kind {
        ItemKind::Section => SymbolKind::Namespace,
        ItemKind::Property => SymbolKind::Property,
    };
    let (name, focus) = (format!("{}{title}", source.text(item.word)), source.span(item.word));
    let target = Target { name, kind, focus, range: item.range, container: None };
    Outline { target, detail: None, children: Vec::new() }
}

/// The uniforms, in all the file's programs, of the property whose name is at `offset`.
pub(crate) fn uniforms_of_property(source: SourceView<'_>, offset: TextSize) -> Option<Jump> {
    let is_here = |item: &&Item| item.kind == ItemKind::Property && item.word.contains_inclusive(offset);
    let (db, origin) = (source.db, items(source).iter().find(is_here)?.word);
    let programs = source.module().programs(db);
    let inclusions = programs.iter().flat_map(|program| program.inclusions(db));
    let uniforms = inclusions.flat_map(|&inclusion| hir::all_declarations(db, inclusion)).filter(|def| {
        def.name(db) == source.text(origin)
            && def.kind(db) == DefKind::Variable
            && def.parent(db).is_none_or(|parent| is_buffer_contents(db, parent))
    });
    let targets = distinct(db, uniforms.map(|&def| Target::of(db, def)));
    (!targets.is_empty()).then_some(Jump { origin, targets })
}
