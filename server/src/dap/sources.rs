//! Places in the sources, as the client names files and counts lines.

use std::path::{Path, PathBuf};

use codegen::ir;
use hir::def::{Origin, Site};
use hir::diagnostic::Diagnostic;
use hir::source::normalize;
use hir::{Database, Db, File, Span};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::{Value, json};
use syntax::{ColumnUnit, LineColumn, LineIndex, TextRange, TextSize};

/// How the client counts, from the arguments of `initialize`.
#[derive(Clone, Copy, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Numbering {
    lines_start_at1: bool,
    columns_start_at1: bool,
}

impl Default for Numbering {
    fn default() -> Self {
        Self { lines_start_at1: true, columns_start_at1: true }
    }
}

impl Numbering {
    pub fn read(self, line: u32, column: u32) -> LineColumn {
        let line = line.saturating_sub(self.lines_start_at1.into());
        LineColumn { line, column: column.saturating_sub(self.columns_start_at1.into()) }
    }

    fn write(self, LineColumn { line, column }: LineColumn) -> (u32, u32) {
        (line + u32::from(self.lines_start_at1), column + u32::from(self.columns_start_at1))
    }
}

/// A place that the shader can stop at.
pub struct Statement {
    pub source: Origin,
    pub span: Span,
    pub start: LineColumn,
}

pub struct Sources {
    pub db: Database,
    pub numbering: Numbering,
    /// Relative paths start here.
    pub folder: PathBuf,
    /// For the files whose text the client has sent. Such a name need not be a path.
    names: FxHashMap<File, String>,
}

impl Sources {
    pub fn new(db: Database, numbering: Numbering, folder: PathBuf) -> Self {
        Self { db, numbering, folder, names: FxHashMap::default() }
    }

    /// It stands in for what is on disk.
    pub fn set_text(&mut self, name: &str, text: &str) {
        let content = project::files::check_size(text).map(|()| text.into()).map_err(hir::source::ReadError::Refused);
        let file = self.db.set_file_text(&self.path(name), content);
        self.names.insert(file, name.to_owned());
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        normalize(&self.folder.join(name))
    }

    pub fn file(&self, name: &str) -> File {
        self.db.file(&self.path(name))
    }

    pub fn position(&self, file: File, offset: TextSize) -> LineColumn {
        line_index(&self.db, file).line_column(offset, ColumnUnit::Utf16)
    }

    /// Those on which the span starts and ends.
    pub fn lines(&self, span: Span) -> std::ops::RangeInclusive<u32> {
        self.position(span.file, span.range.start()).line..=self.position(span.file, span.range.end()).line
    }

    /// None in the library, and for the marker at a function's name, where its parameters have no values yet.
    pub fn statement(&self, origin: ir::Origin) -> Option<Statement> {
        let source = codegen::source_of(origin).filter(|it| it.site != Site::Name)?;
        let mut span = source.span(&self.db);
        // A block is marked only where its function ends.
        let text = line_index(&self.db, span.file).text().get(std::ops::Range::<usize>::from(span.range))?;
        if matches!(source.site, Site::Stmt(_)) && text.starts_with('{') && text.ends_with('}') {
            span.range = TextRange::new(span.range.end() - TextSize::of('}'), span.range.end());
        }
        Some(Statement { source, span, start: self.position(span.file, span.range.start()) })
    }

    /// The members `source`, `line` and `column`.
    pub fn place(&self, span: Span) -> Value {
        let (line, column) = self.numbering.write(self.position(span.file, span.range.start()));
        let path = span.file.path(&self.db);
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let path = self.names.get(&span.file).cloned().unwrap_or_else(|| path.to_string_lossy().into_owned());
        json!({ "source": { "name": name, "path": path }, "line": line, "column": column })
    }

    /// `file:line:column: message`, and such a line for each related place.
    pub fn describe(&self, diagnostic: &Diagnostic) -> String {
        let line = |span: Span, message: &str| {
            let (path, LineColumn { line, column }) =
                (span.file.path(&self.db), self.position(span.file, span.range.start()));
            let path = path.strip_prefix(&self.folder).unwrap_or(path).display();
            format!("{path}:{}:{}: {message}\n", line + 1, column + 1)
        };
        let related = diagnostic.related.iter().map(|(span, note)| line(*span, note));
        line(diagnostic.at, &format!("error {}: {}", diagnostic.code, diagnostic.message))
            + &related.collect::<String>()
    }
}

#[salsa::tracked(no_eq)]
fn line_index(db: &dyn Db, file: File) -> LineIndex {
    LineIndex::new(file.text(db).clone().unwrap_or_default())
}
