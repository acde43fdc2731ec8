//! The quick fix that adds an `#extension` line.

use syntax::TextSize;

use crate::Edit;
use crate::base::source::SourceView;
use crate::rewrite::Proposal;
use crate::rewrite::text::line_break;

/// Adds the line to the unit's own file, after its `#version` line and the `#extension` lines that follow at once.
pub(super) fn enable(source: SourceView<'_>, extension: &str) -> Option<Proposal> {
    let db = source.db;
    let root = SourceView::new(db, source.module().primary_unit(db).root(db));
    let is_directive = |line: &str, name: &str| {
        line.trim_start().strip_prefix('#').is_some_and(|rest| rest.trim_start().starts_with(name))
    };
    let mut end = TextSize::new(0);
    let mut lines = root.lexed.text().split_inclusive('\n').map(|line| {
        end += TextSize::of(line);
        (line, end)
    });
    let version = lines.find(|(line, _)| is_directive(line, "version"))?;
    let leading = lines.filter(|(line, _)| !line.trim().is_empty());
    let (last, end) = leading.take_while(|(line, _)| is_directive(line, "extension")).last().unwrap_or(version);

    let directive = format!("#extension {extension} : require");
    let line_break = line_break(root);
    let text =
        if last.ends_with('\n') { format!("{directive}{line_break}") } else { format!("{line_break}{directive}") };
    Some((format!("Add `{directive}`"), vec![Edit::insert(root, end, text)]))
}
