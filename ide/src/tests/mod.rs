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

use crate::assists::Handler;
use crate::base::source::{SourceView, text_of};
use crate::{Edit, Position, Workspace};

/// Applies a refactoring at the `$0`, or between two of them. `after` is the file that changes, which has to check.
#[track_caller]
pub(crate) fn check_assist(handler: Handler, before: &str, after: &str) {
    let (mut project, range) = Project::with_selection(before);
    let (_, edits) = handler(SourceView::new(project.db(), project.main()), range).expect("nothing is proposed");
    project.check_edits(&edits, after);
}

/// The fixture has to check, or else the refusal would say nothing about the refactoring.
#[track_caller]
pub(crate) fn check_no_assist(handler: Handler, fixture: &str) {
    let (project, range) = Project::with_selection(fixture);
    assert_eq!(project.errors().iter().find(|error| !error.contains("`unknown`")), None, "in {fixture}");
    assert_eq!(handler(SourceView::new(project.db(), project.main()), range), None, "in {fixture}");
}

/// As [`check_assist`], for the quick fix with this title.
#[track_caller]
pub(crate) fn check_fix(title: &str, before: &str, after: &str) {
    let mut project = Project::new(before);
    let fixes = project.fixes();
    let fix = fixes
        .iter()
        .find(|fix| fix.title == title)
        .unwrap_or_else(|| panic!("{:?} gives {fixes:#?}", project.errors()));
    project.check_edits(&fix.edits, after);
}

#[track_caller]
pub(crate) fn check_no_fix(title: &str, fixture: &str) {
    let project = Project::new(fixture);
    assert_ne!(hir::inclusion_diagnostics(project.db(), project.main()), [], "nothing is wrong in {fixture}");
    assert!(project.fixes().iter().all(|fix| !fix.title.starts_with(title)), "in {fixture}");
}

struct Project(Fixture);

impl Project {
    fn new(text: &str) -> Self {
        Self(Fixture::new(text))
    }

    /// Makes the one file of `fixture` the first.
    fn replace_with(&mut self, fixture: &str) {
        let Self(other) = Self::new(fixture);
        let (path, text) = (other.files[0].path(&other.db), other.files[0].text(&other.db).clone().unwrap());
        let file = self.0.db.set_file_text(path, Ok(text));
        (self.0.files, self.0.cursor) = (vec![file], other.cursor.map(|(_, offset)| (file, offset)));
    }

    /// A second `$0` marks the end of the selection.
    fn with_selection(text: &str) -> (Self, TextRange) {
        let mut project = Self::new(text);
        let (file, start) = project.0.cursor.expect("the fixture has a `$0`");
        let (path, text) = (file.path(project.db()).clone(), file.text(project.db()).clone().unwrap());
        project.0.db.set_file_text(&path, Ok(text.replace("$0", "").into()));
        (project, TextRange::new(start, text.find("$0").map_or(start, |end| (end as u32).into())))
    }

    fn fixes(&self) -> Vec<crate::Fix> {
        let Position { inclusion, offset } = self.cursor();
        crate::fixes(self.db(), self, inclusion, TextRange::empty(offset))
    }

    fn errors(&self) -> Vec<String> {
        let diagnostics = hir::module_diagnostics(self.db(), self.0.module());
        diagnostics.into_iter().filter(|it| it.is_error()).map(|it| it.message).collect()
    }

    #[track_caller]
    fn check_edits(&mut self, edits: &[Edit], after: &str) {
        let (edited, expected) = (self.edited(edits), Self::new(after));
        assert_eq!(edited.trim_end(), expected.0.files[0].text(expected.db()).as_deref().unwrap().trim_end());
        let path = edits[0].span.file.path(self.db()).clone();
        self.0.db.set_file_text(&path, Ok(edited.into()));
        assert_eq!(self.errors(), [""; 0], "in {after}");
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
