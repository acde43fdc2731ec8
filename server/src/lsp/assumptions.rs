//! Showing what is assumed: in the protocol's extensions, in a hover and as a definition.

use std::path::Path;

use hir::Db;
use ide::{Markup, TextRange};
use project::assume::{AssumedMacro, Assumptions, Reason};
use project::evidence::Place;
use serde::{Deserialize, Serialize};
use syntax::{LineIndex, TextSize};
use tower_lsp_server::ls_types as lsp;

use super::Snapshot;

#[derive(Deserialize, Serialize)]
pub struct Assumption {
    kind: Kind,
    /// A macro's name, or a folder's path.
    name: String,
    /// `None` for a folder, and where it is unknown.
    value: Option<String>,
    reason: String,
    location: Option<lsp::Location>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
enum Kind {
    Macro,
    SearchPath,
}

impl Snapshot {
    pub fn describe(&self, assumptions: &Assumptions) -> Vec<Assumption> {
        let describe = |kind, name, value: Option<&str>, reason: &Reason| Assumption {
            kind,
            name,
            value: value.map(str::to_owned),
            reason: reason.text.clone(),
            location: reason.place.as_ref().map(|place| self.place(place)),
        };
        let macros = assumptions
            .macros
            .iter()
            .map(|(name, it)| describe(Kind::Macro, name.clone(), it.value.known(), &it.reason));
        let folders = assumptions.search_paths.iter();
        macros
            .chain(folders.map(|(path, reason)| describe(Kind::SearchPath, path.display().to_string(), None, reason)))
            .collect()
    }

    /// The assumed macro at a position.
    pub fn assumed_macro(&self, position: ide::Position) -> Option<AssumedMacro> {
        let (db, inclusion) = (self.db(), position.inclusion);
        let assumptions = self.workspace.assumptions(db, inclusion.module(db).file(db));
        let uses = (!assumptions.macros.is_empty()).then(|| hir::parse(db, inclusion).macro_uses())?;
        let usage = uses.iter().find(|it| it.definition.is_none() && it.name.contains_inclusive(position.offset))?;
        assumptions.macros.get(&inclusion.file(db).lexed(db).text()[usage.name]).cloned()
    }

    pub fn explain_assumption(&self, assumed: &AssumedMacro, markup: &mut Markup) {
        let unknown = if assumed.value.known().is_none() {
            " Its value is unknown, so what depends on it is not checked."
        } else {
            ""
        };
        markup.prose(&format!("Assumed, because {}.{unknown}", assumed.reason.text));
        if let Some(place) = &assumed.reason.place {
            let name =
                place.path.strip_prefix(self.workspace.base_folder(&place.path)).unwrap_or(Path::new(&*place.path));
            let (uri, line) = (self.place(place).uri, place.line + 1);
            markup.link(format!("{}:{line}", name.display()), format!("{}#L{line}", uri.as_str()));
        }
    }

    /// The file may have changed since it was scanned, so the place moves to the end of its line or file if need be.
    pub fn place(&self, place: &Place) -> lsp::Location {
        let file = self.db.file(&place.path);
        let text = file.text(self.db()).clone().unwrap_or_default();
        let line = LineIndex::new(text.clone()).line_range(place.line);
        let before: TextSize = text[line].chars().take(place.column as usize).map(TextSize::of).sum();
        self.location(hir::Span { file, range: TextRange::empty(line.start() + before) })
    }
}
