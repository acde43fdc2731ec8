//! The tests of the features, one file for each, over fixtures in which `$0` marks the cursor.

mod completion;
mod definition;
mod fixes;
mod glsl;
mod hierarchy;
mod hover;
mod references;
mod rename;
mod signature_help;
mod structure;
mod typing;

use hir::fixture::Fixture;
use hir::{Db, File, Inclusion, Span};
use syntax::TextRange;

use crate::base::source::text_of;
use crate::{Edit, Position, Workspace};

struct Project(Fixture);

impl Project {
    fn new(text: &str) -> Self {
        Self(Fixture::new(text))
    }

    fn db(&self) -> &dyn Db {
        &self.0.db
    }

    /// The first file.
    fn main(&self) -> Inclusion {
        self.inclusion(self.0.files[0])
    }

    fn cursor(&self) -> Position {
        let (file, offset) = self.0.cursor.expect("the fixture has a `$0`");
        Position { inclusion: self.inclusion(file), offset }
    }

    /// A range of the first file.
    fn text(&self, range: TextRange) -> &str {
        text_of(self.db(), Span { file: self.0.files[0], range })
    }

    /// The file's name and the line, with the span between `«` and `»`.
    fn show(&self, Span { file, range }: Span) -> String {
        let text = file.text(self.db()).as_deref().unwrap();
        let before = text[..range.start().into()].rsplit('\n').next().unwrap().trim_start();
        let after = text[range.end().into()..].split('\n').next().unwrap();
        let name = file.path(self.db()).file_name().unwrap().to_string_lossy();
        format!("{name}: {before}«{}»{after}\n", &text[range])
    }

    /// The files that `edits` change, as they are afterwards.
    fn edited(&self, edits: &[Edit]) -> String {
        let mut output = String::new();
        for &file in self.0.files.iter().filter(|&&file| edits.iter().any(|edit| edit.span.file == file)) {
            let mut text = file.text(self.db()).as_deref().unwrap().to_owned();
            for edit in edits.iter().rev().filter(|edit| edit.span.file == file) {
                text.replace_range(std::ops::Range::<usize>::from(edit.span.range), &edit.text);
            }
            output.push_str(text.trim_end());
            output.push('\n');
        }
        output
    }
}

impl Workspace for Project {
    fn files(&self) -> Vec<File> {
        self.0.files.clone()
    }

    fn inclusion(&self, file: File) -> Inclusion {
        self.0.inclusion(file)
    }
}
