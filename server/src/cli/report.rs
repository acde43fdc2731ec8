//! Printing diagnostics, for people or for programs.

use std::io::Write;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstream::AutoStream;
use anstream::stream::RawStream;
use hir::diagnostic::{Diagnostic, moved_into_macro};
use hir::{Database, File, Span};
use project::config::suggest;
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Value, json};
use syntax::{ColumnUnit, LineColumn, LineIndex, TextSize};

use super::{Failure, Outcome};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Json,
}

impl Format {
    pub fn from_name(name: &str) -> Result<Self, String> {
        match name {
            "text" => Ok(Self::Text),
            "json" => Ok(Self::Json),
            _ => Err(format!("unknown format '{name}'; {}", suggest(name, ["text", "json"]))),
        }
    }
}

pub fn failure(failure: &Failure) {
    let text = Renderer::styled().render(&[Group::with_title(Level::ERROR.primary_title(&failure.0))]);
    writeln!(anstream::stderr(), "{text}").ok();
}

/// Prints each diagnostic once, however many programs share its file.
pub struct Reporter<'a> {
    db: &'a Database,
    format: Format,
    /// Paths under this folder are shown relative to it.
    here: &'a Path,
    /// Drops the colours unless it is a terminal.
    stream: AutoStream<Box<dyn Write>>,
    line_indices: FxHashMap<File, LineIndex>,
    seen: FxHashSet<Diagnostic>,
    errors: usize,
}

impl<'a> Reporter<'a> {
    pub fn new(db: &'a Database, format: Format, here: &'a Path, stream: impl RawStream + 'static) -> Self {
        // JSON has no colours to drop.
        let choice =
            if format == Format::Json { anstream::ColorChoice::AlwaysAnsi } else { AutoStream::choice(&stream) };
        let stream = AutoStream::new(Box::new(std::io::BufWriter::new(stream)) as Box<dyn Write>, choice);
        Self { db, format, here, stream, line_indices: FxHashMap::default(), seen: FxHashSet::default(), errors: 0 }
    }

    pub fn report(&mut self, diagnostics: &[Diagnostic]) -> Result<(), Failure> {
        for diagnostic in diagnostics {
            let diagnostic = &moved_into_macro(diagnostic.clone());
            if self.seen.insert(diagnostic.clone()) {
                self.errors += usize::from(diagnostic.is_error());
                let text = match self.format {
                    Format::Text => self.text(diagnostic) + "\n",
                    Format::Json => self.json(diagnostic).to_string(),
                };
                super::written(writeln!(self.stream, "{text}"))?;
            }
        }
        super::written(self.stream.flush())
    }

    pub fn outcome(&self) -> Outcome {
        if self.errors == 0 { Outcome::Success } else { Outcome::Failed }
    }

    /// Such as "2 errors and 1 warning", unless the output is for a program.
    pub fn summary(&self) -> Option<String> {
        let (errors, warnings) = (count(self.errors, "error"), count(self.seen.len() - self.errors, "warning"));
        (self.format == Format::Text).then(|| format!("{errors} and {warnings}"))
    }

    /// `file:line:column`
    pub fn place(&mut self, span: Span) -> String {
        let (line, column) = self.line_and_column(span.file, span.range.start());
        format!("{}:{line}:{column}", self.path(span.file))
    }

    fn text(&mut self, diagnostic: &Diagnostic) -> String {
        let level = if diagnostic.is_error() { Level::ERROR } else { Level::WARNING };
        let (title, notes) = diagnostic.message.split_once('\n').unwrap_or((&diagnostic.message, ""));
        let mut first = level
            .primary_title(title)
            .id(diagnostic.code.to_string())
            .element(self.snippet(diagnostic.at, AnnotationKind::Primary));
        if !notes.is_empty() {
            first = first.element(Level::NOTE.message(notes));
        }
        let related = diagnostic.related.iter().map(|(span, note)| {
            Level::NOTE.secondary_title(note).element(self.snippet(*span, AnnotationKind::Context))
        });
        Renderer::styled().render(&[first].into_iter().chain(related).collect::<Vec<_>>())
    }

    /// The lines of `span`, cut out here because the renderer would scan the whole file for each diagnostic.
    fn snippet<'s>(&mut self, span: Span, kind: AnnotationKind) -> Snippet<'s, annotate_snippets::Annotation<'s>> {
        let path = self.path(span.file);
        let index = self.line_index(span.file);
        let [start, end] = [span.range.start(), span.range.end()].map(|at| index.text().floor_char_boundary(at.into()));
        let (first, last) = (index.line(span.range.start()), index.line(span.range.end()));
        let lines = index.line_range(first).cover(index.line_range(last));
        let (base, text) = (usize::from(lines.start()), index.text()[lines].to_owned());
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
        Snippet::source(text).line_start(first as usize + 1).path(path).annotation(kind.span(start - base..end - base))
    }

    fn json(&mut self, diagnostic: &Diagnostic) -> Value {
        let mut object = self.json_span(diagnostic.at);
        object["severity"] = json!(if diagnostic.is_error() { "error" } else { "warning" });
        object["code"] = json!(diagnostic.code.to_string());
        object["name"] = json!(diagnostic.code.name());
        object["message"] = json!(diagnostic.message);
        let related = diagnostic.related.iter().map(|(span, note)| {
            let mut object = self.json_span(*span);
            object["message"] = json!(note);
            object
        });
        object["related"] = related.collect();
        object
    }

    fn json_span(&mut self, span: Span) -> Value {
        let (line, column) = self.line_and_column(span.file, span.range.start());
        let (end_line, end_column) = self.line_and_column(span.file, span.range.end());
        json!({ "file": self.path(span.file), "line": line, "column": column, "endLine": end_line, "endColumn": end_column })
    }

    /// Both from 1, the column in characters.
    fn line_and_column(&mut self, file: File, offset: TextSize) -> (u32, u32) {
        let LineColumn { line, column } = self.line_index(file).line_column(offset, ColumnUnit::Character);
        (line + 1, column + 1)
    }

    fn line_index(&mut self, file: File) -> &LineIndex {
        self.line_indices.entry(file).or_insert_with(|| LineIndex::new(file.text(self.db).clone().unwrap_or_default()))
    }

    fn path(&self, file: File) -> String {
        let path = file.path(self.db);
        path.strip_prefix(self.here).unwrap_or(path).to_string_lossy().into_owned()
    }
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
