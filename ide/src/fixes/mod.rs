//! Quick fixes, each made from the [`FixData`] that a diagnostic carries.

mod extensions;
mod imports;
pub(crate) mod requirements;

use hir::def::{DefId, Origin, Site};
use hir::diagnostic::{Diagnostic, FixData};
use hir::{Db, Inclusion, Name, Span};
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, TextRange, TextSize};

use crate::Workspace;
use crate::base::source::SourceView;

#[derive(Debug)]
pub struct Fix {
    pub title: String,
    /// What it mends.
    pub diagnostic: Diagnostic,
    /// They do not overlap.
    pub edits: Vec<Edit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Edit {
    fn insert(source: SourceView<'_>, offset: TextSize, text: impl Into<String>) -> Self {
        Self { span: source.span(TextRange::empty(offset)), text: text.into() }
    }
}

/// A title and the edits.
type Proposal = (String, Vec<Edit>);

/// The fixes for the diagnostics on the lines of `range`, the likeliest of each diagnostic first.
pub fn fixes(db: &dyn Db, workspace: &dyn Workspace, inclusion: Inclusion, range: TextRange) -> Vec<Fix> {
    let source = SourceView::new(db, inclusion);
    let range = whole_lines(source.lexed.text(), range);
    let mut fixes = Vec::new();
    for diagnostic in hir::inclusion_diagnostics(db, inclusion) {
        let at = diagnostic.at;
        let Some(fix) =
            diagnostic.fix.as_ref().filter(|_| at.file == source.file && at.range.intersect(range).is_some())
        else {
            continue;
        };
        let proposals: Vec<Proposal> = match fix {
            FixData::UnknownName { name, similar } => {
                let respelling = similar.and_then(|similar| respell(source, at.range, *name, similar));
                imports::proposals(source, workspace, at.range, *name).into_iter().chain(respelling).collect()
            }
            FixData::Cast(ty) => cast(source, at.range, ty).into_iter().collect(),
            FixData::MakeMutating(method) => make_mutating(db, *method).into_iter().collect(),
            FixData::Implement(owner, missing) => requirements::implement(db, *owner, missing).into_iter().collect(),
            FixData::EnableExtension(name) => extensions::enable(source, name).into_iter().collect(),
        };
        fixes.extend(proposals.into_iter().map(|(title, edits)| Fix { title, edits, diagnostic: diagnostic.clone() }));
    }
    fixes
}

pub fn whole_lines(text: &str, range: TextRange) -> TextRange {
    let before = text.get(..range.start().into()).and_then(|before| before.rsplit(['\r', '\n']).next());
    let after = text.get(range.end().into()..).and_then(|after| after.split(['\r', '\n']).next());
    TextRange::new(
        range.start() - TextSize::of(before.unwrap_or_default()),
        range.end() + TextSize::of(after.unwrap_or_default()),
    )
}

fn respell(source: SourceView<'_>, range: TextRange, name: Name, similar: Name) -> Option<Proposal> {
    let mut words = source.raw_tokens_before(range.end()).take_while(|token| token.range.start() >= range.start());
    let word = words.find(|token| name == source.text(token.range))?;
    Some((format!("Change to `{similar}`"), vec![Edit { span: source.span(word.range), text: similar.to_string() }]))
}

/// `range` is the expression that is converted.
fn cast(source: SourceView<'_>, range: TextRange, ty: &str) -> Option<Proposal> {
    let first = source.token(range.start())?;
    let expr = first.parent_ancestors().filter_map(ast::Expr::cast).find(|it| source.range_of(it.syntax()) == range)?;
    let edits = match expr.kind() {
        K::ParenExpr => vec![Edit::insert(source, range.start(), ty)],
        _ => vec![Edit::insert(source, range.start(), format!("{ty}(")), Edit::insert(source, range.end(), ")")],
    };
    Some((format!("Convert to `{ty}` explicitly"), edits))
}

fn make_mutating(db: &dyn Db, method: DefId) -> Option<Proposal> {
    let source = SourceView::new(db, method.inclusion(db));
    let whole = Origin::in_header(method, Site::Whole).tree_range(db);
    let start = source.is_written_here(whole).then(|| source.parse.file_range(whole).start())?;
    let separator = match indentation(source, start) {
        (indent, true) => format!("{}{indent}", line_break(source)),
        (_, false) => " ".to_owned(),
    };
    Some((
        format!("Mark `{}` as `[mutating]`", method.name(db)),
        vec![Edit::insert(source, start, format!("[mutating]{separator}"))],
    ))
}

/// The blanks at the start of the line of `offset`, and whether only they come before it.
fn indentation(source: SourceView<'_>, offset: TextSize) -> (&str, bool) {
    let before = source.text(TextRange::up_to(offset));
    let line = &before[before.rfind(['\n', '\r']).map_or(0, |end| end + 1)..];
    let code = line.trim_start_matches([' ', '\t']);
    (&line[..line.len() - code.len()], code.is_empty())
}

fn line_break(source: SourceView<'_>) -> &'static str {
    if source.lexed.text().contains("\r\n") { "\r\n" } else { "\n" }
}
