//! Printing diagnostics, for people or for programs.

use std::io::Write;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstream::AutoStream;
use anstream::stream::RawStream;
use hir::diagnostic::{Diagnostic, moved_into_macro};
use hir::{Database, File, Span};
use project::config::suggest;
use ropey::Rope;
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Value, json};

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
    ropes: FxHashMap<File, Rope>,
    seen: FxHashSet<Diagnostic>,
    errors: usize,
}

impl<'a> Reporter<'a> {
    pub fn new(db: &'a Database, format: Format, here: &'a Path, stream: impl RawStream + 'static) -> Self {
        // JSON has no colours to drop.
        let choice =
            if format == Format::Json { anstream::ColorChoice::AlwaysAnsi } else { AutoStream::choice(&stream) };
        let stream = AutoStream::new(Box::new(std::io::BufWriter::new(stream)) as Box<dyn Write>, choice);
        Self { db, format, here, stream, ropes: FxHashMap::default(), seen: FxHashSet::default(), errors: 0 }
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
        let (line, column) = self.line_and_column(span.file, span.range.start().into());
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
        let rope = self.rope(span.file);
        let [start, end] = [span.range.start(), span.range.end()]
            .map(|offset| rope.char_to_byte(rope.byte_to_char(usize::from(offset).min(rope.len_bytes()))));
        let (first, last) = (rope.byte_to_line(start), rope.byte_to_line(end));
        let base = rope.line_to_byte(first);
        let text = rope.byte_slice(base..rope.line_to_byte(last + 1)).to_string();
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
        Snippet::source(text).line_start(first + 1).path(path).annotation(kind.span(start - base..end - base))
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
        let (line, column) = self.line_and_column(span.file, span.range.start().into());
        let (end_line, end_column) = self.line_and_column(span.file, span.range.end().into());
        json!({ "file": self.path(span.file), "line": line, "column": column, "endLine": end_line, "endColumn": end_column })
    }

    /// Both from 1, the column in characters.
    fn line_and_column(&mut self, file: File, offset: usize) -> (usize, usize) {
        let rope = self.rope(file);
        let index = rope.byte_to_char(offset.min(rope.len_bytes()));
        let line = rope.char_to_line(index);
        (line + 1, index - rope.line_to_char(line) + 1)
    }

    fn rope(&mut self, file: File) -> &Rope {
        self.ropes.entry(file).or_insert_with(|| Rope::from_str(file.text(self.db).as_deref().unwrap_or_default()))
    }

    fn path(&self, file: File) -> String {
        let path = file.path(self.db);
        path.strip_prefix(self.here).unwrap_or(path).to_string_lossy().into_owned()
    }
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
