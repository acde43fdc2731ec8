//! Quick fixes, each made from a diagnostic and the [`FixData`] that it carries.

mod counterpart;
mod create_field;
mod create_function;
mod derivatives;
mod enum_case;
mod extensions;
mod imports;
mod includes;
mod mutability;
pub(crate) mod requirements;
mod semicolon;
mod unused;

use diagnostics::codes;
use hir::def::{DefId, Origin, Site};
use hir::diagnostic::{Diagnostic, FixData};
use hir::{Db, File, Inclusion, Name};
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, TextRange, TextSize};

use crate::base::source::SourceView;
use crate::rewrite::Proposal;
use crate::rewrite::text::separator;
use crate::{Edit, Workspace};

#[derive(Debug)]
pub struct Fix {
    pub title: String,
    /// What it mends.
    pub diagnostic: Diagnostic,
    /// They do not overlap.
    pub edits: Vec<Edit>,
}

/// How many files are proposed for one name.
const MAX_PROPOSALS: usize = 8;

/// The fixes for the diagnostics on the lines of `range`, the likeliest of each diagnostic first.
pub fn fixes(db: &dyn Db, workspace: &dyn Workspace, inclusion: Inclusion, range: TextRange) -> Vec<Fix> {
    let source = SourceView::new(db, inclusion);
    let (lines, all) = (whole_lines(source.lexed.text(), range), hir::inclusion_diagnostics(db, inclusion));
    let mut nearby: Vec<_> =
        all.iter().filter(|it| it.at.file == source.file && it.at.range.intersect(lines).is_some()).collect();
    nearby.sort_by_key(|it| it.at.range.intersect(range).is_none());

    let mut fixes: Vec<Fix> = Vec::new();
    for diagnostic in nearby {
        for (title, edits) in proposals(source, workspace, diagnostic, &all) {
            if fixes.iter().all(|fix| fix.edits != edits) {
                fixes.push(Fix { title, edits, diagnostic: diagnostic.clone() });
            }
        }
    }
    fixes
}

fn proposals(
    source: SourceView<'_>,
    workspace: &dyn Workspace,
    diagnostic: &Diagnostic,
    all: &[Diagnostic],
) -> Vec<Proposal> {
    let (db, range) = (source.db, diagnostic.at.range);
    let is = |code| diagnostic.code == code;
    Vec::from_iter(match &diagnostic.fix {
        &Some(FixData::UnknownName { name, similar }) => {
            let translations = counterpart::translate(source, diagnostic, all);
            let is_built_in = !translations.is_empty();
            return if is_built_in { translations } else { for_unknown_name(source, workspace, range, name, similar) };
        }
        Some(FixData::Cast(ty)) => cast(source, range, ty),
        Some(FixData::MakeMutating(method)) => mutability::make_mutating(db, *method),
        Some(FixData::Implement(owner, missing)) => requirements::implement(db, *owner, missing),
        Some(FixData::EnableExtension(name)) => extensions::enable(source, name),
        None if is(codes::NOT_ASSIGNABLE)
            || is(codes::ARGUMENT_NOT_ASSIGNABLE)
            || is(codes::MUTATING_CALL_ON_IMMUTABLE) =>
        {
            mutability::make_variable(source, diagnostic)
        }
        None if is(codes::DERIVATIVE_LOST_IN_CALL) || is(codes::DERIVATIVE_LOST_THROUGH_MEMORY) => {
            return derivatives::lost_in_call(source, range);
        }
        None if is(codes::NOT_DIFFERENTIABLE) => derivatives::not_differentiable(source, diagnostic),
        None if is(codes::UNUSED_VARIABLE) => unused::remove(source, range),
        None => semicolon::insert(source, diagnostic),
    })
}

/// What exists comes before what would have to be created.
fn for_unknown_name(
    source: SourceView<'_>,
    workspace: &dyn Workspace,
    range: TextRange,
    name: Name,
    similar: Option<Name>,
) -> Vec<Proposal> {
    let written =
        source.token(range.start()).filter(|token| name == token.text() && source.is_written_here(token.text_range()));
    let node = written.and_then(|token| token.parent()?.parent());
    let mut proposals = Vec::new();
    if node.as_ref().is_none_or(|node| node.kind() != K::MemberExpr) {
        proposals.extend(node.iter().flat_map(|node| enum_case::qualify(source, node, name)));
        proposals.extend(imports::proposals(source, workspace, name));
        proposals.extend(includes::proposals(source, workspace, range, name));
    }
    proposals.extend(similar.and_then(|similar| respell(source, range, name, similar)));
    if let Some(node) = node {
        proposals
            .extend(create_function::create(source, &node, name).or_else(|| create_field::create(source, &node, name)));
    }
    proposals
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
    let expr = expression_at(source, range).filter(|it| source.range_of(it.syntax()) == range)?;
    let edits = match expr.kind() {
        K::ParenExpr => vec![Edit::insert(source, range.start(), ty)],
        _ => vec![Edit::insert(source, range.start(), format!("{ty}(")), Edit::insert(source, range.end(), ")")],
    };
    Some((format!("Convert to `{ty}` explicitly"), edits))
}

/// Whether `name` stands outside all parentheses and bodies of functions in `file`. This spares analysing most files.
fn may_declare(db: &dyn Db, file: File, name: Name) -> bool {
    if !file.text(db).as_deref().is_some_and(|text| text.contains(name.as_str())) {
        return false;
    }
    let (lexed, mut depth, mut previous, mut follows_register) = (file.lexed(db), 0_usize, K::Eof, false);
    lexed.tokens().iter().filter(|token| !token.kind.is_trivia()).any(|token| {
        match token.kind {
            K::LParen => depth += 1,
            K::LBrace if depth > 0 || previous == K::RParen && !follows_register => depth += 1,
            K::RParen | K::RBrace => depth = depth.saturating_sub(1),
            // The members of `cbuffer C : register(b0) { }` are globals.
            K::Ident if depth == 0 => follows_register = &lexed.text()[token.range] == "register",
            _ => {}
        }
        previous = token.kind;
        depth == 0 && name == &lexed.text()[token.range]
    })
}

/// The smallest expression that covers a diagnostic's range.
fn expression_at(source: SourceView<'_>, range: TextRange) -> Option<ast::Expr> {
    let mut around = source.token(range.start())?.parent_ancestors().filter_map(ast::Expr::cast);
    around.find(|it| source.range_of(it.syntax()).contains_range(range))
}

fn add_attribute(db: &dyn Db, function: DefId, attribute: &str) -> Option<Proposal> {
    let source = SourceView::new(db, function.inclusion(db));
    let whole = Origin::in_header(function, Site::Whole).tree_range(db);
    let start = source.is_written_here(whole).then(|| source.parse.file_range(whole).start())?;
    let edit = Edit::insert(source, start, format!("[{attribute}]{}", separator(source, start)));
    Some((format!("Mark `{}` as `[{attribute}]`", function.name(db)), vec![edit]))
}
