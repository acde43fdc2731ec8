//! Tests of the way from text to tree: the lexer, the preprocessor and the table of offsets.

mod edits;
mod lexer;
mod offsets;
mod preprocessor;
mod properties;

use syntax::{Directives, FileId, IncludePlan, Lexed, Options, Parse, ResolvedInclude, Sources};

/// Files in memory. The one with index `n` is included as `"n"`.
struct Files(Vec<(Lexed, Directives)>);

impl Files {
    fn new(texts: &[&str]) -> Self {
        let file = |(text, index): (&&str, u32)| {
            let lexed = Lexed::new(*text);
            let directives = Directives::new(&lexed, FileId(index));
            (lexed, directives)
        };
        Self(texts.iter().zip(0..).map(file).collect())
    }

    fn plan(&self) -> IncludePlan {
        IncludePlan::new(FileId(0), &Options::default(), self)
    }

    /// The trees of the first file and of all that it includes between declarations.
    fn parses(&self) -> Vec<(FileId, Parse)> {
        let plan = self.plan();
        let whole = plan.inclusions().iter().zip(0..).filter(|(planned, _)| !planned.is_spliced);
        whole.map(|(planned, index)| (planned.file, Parse::new(&plan, index, self))).collect()
    }
}

impl Sources for Files {
    fn directives(&self, file: FileId) -> &Directives {
        &self.0[file.0 as usize].1
    }

    fn lexed(&self, file: FileId) -> &Lexed {
        &self.0[file.0 as usize].0
    }

    fn path(&self, file: FileId) -> String {
        format!("dir\\{}", file.0)
    }

    /// Files with the same text stand for links to one file.
    fn identity(&self, file: FileId) -> String {
        self.lexed(file).text().to_owned()
    }

    fn resolve_include(&self, _: &[FileId], path: &str, _: bool) -> Result<ResolvedInclude, String> {
        path.parse()
            .ok()
            .filter(|&index| (index as usize) < self.0.len())
            .map(|index| FileId(index).into())
            .ok_or("not found".into())
    }
}
