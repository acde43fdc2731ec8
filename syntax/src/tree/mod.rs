//! The lossless tree of one inclusion of a file.
//!
//! It holds all of the file's text, with each directive, inactive branch and macro call as one trivia token. What a
//! call expands to is spliced in after it, so *tree* offsets run ahead of *file* offsets; [`Parse`] converts them.
//! Removing the splices gives the file back.

mod builder;
mod cache;
mod edit;
mod flat;
mod green;
mod leaves;
mod missing_macros;
mod print;
mod reader;
mod splices;

use std::sync::Arc;

use dialect::Dialect;
use rustc_hash::FxHashSet;

pub use self::cache::TreeCache;
pub use self::edit::EditCache;
pub use self::green::{Green, is_same_around};
use self::leaves::Leaves;
pub use self::print::PreprocessedText;
use self::reader::Piece;
use self::splices::Splices;
use crate::parser::ParseError;
use crate::preprocess::budget::Budget;
use crate::preprocess::token::TokenSource;
use crate::{
    DirectiveSpan, Directives, ErrorPlace, FileId, IncludePlan, Lexed, Options, ResolvedInclude, Sources, Span,
    SyntaxError, SyntaxKind, SyntaxNode, SyntaxToken, TextRange, TextSize, literal, parser,
};

/// A macro's name where the file uses it, in a call or in a directive. Ranges are the file's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MacroUse {
    pub name: TextRange,
    /// The name and the arguments.
    pub call: TextRange,
    /// The name in the `#define`; `None` for a predefined macro.
    pub definition: Option<DirectiveSpan>,
}

/// An active `#include`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IncludeLink {
    /// The path with its delimiters, in the file.
    pub range: TextRange,
    pub target: Option<FileId>,
    /// Its index in [`IncludePlan::inclusions`]; `None` if a guard or an error kept the file from being read.
    pub inclusion: Option<u32>,
}

/// A tree, its errors, and what the preprocessor did on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parse {
    tree: Arc<Tree>,
    errors: Vec<SyntaxError>,
    macro_uses: Vec<MacroUse>,
    includes: Vec<IncludeLink>,
    inactive: Vec<TextRange>,
}

/// The part of a [`Parse`] that follows from the preprocessor's output alone.
#[derive(Debug, PartialEq, Eq)]
struct Tree {
    green: Green,
    splices: Splices,
    /// Those of the parser, and of literals' values.
    errors: Vec<SyntaxError>,
}

impl Tree {
    fn new(pieces: &[Piece], lexed: &Lexed, file: FileId, dialect: Dialect, cache: Option<&EditCache>) -> Self {
        let (leaves, splices) = Leaves::new(pieces, lexed, file);
        let (green, parse_errors) = match cache {
            Some(cache) => cache.parse(&leaves, dialect),
            None => {
                let output = parser::parse(&leaves.significant, dialect);
                (flat::build(&leaves.all, &leaves.text, &output.events), output.errors)
            }
        };
        let faults = leaves.significant.iter().enumerate().filter_map(|(index, token)| {
            let (code, message) = token.kind.is_literal().then(|| literal::fault(token.kind, token.text))??;
            Some(ParseError::new(code, index as u32, message))
        });
        let place = |token: u32| {
            let token = leaves.range(token as usize);
            let Span { file, range } = splices.span(token, true);
            ErrorPlace { file, range, macro_body: splices.source(token.start()).in_body() }
        };
        let errors = faults.chain(parse_errors).map(|error| error.map_places(place)).collect();
        Self { green: Green(green), splices, errors }
    }
}

/// Parses a text on its own, in the default dialect: only the predefined macros are known, and no `#include` is found.
pub fn parse(text: &str) -> Parse {
    parse_as(text, dialect::Dialect::default())
}

/// As [`parse`], in `dialect`.
pub fn parse_as(text: &str, dialect: dialect::Dialect) -> Parse {
    let (file, lexed) = (FileId(0), Lexed::new(text));
    let sources = LoneFile { directives: Directives::new(&lexed, file), lexed };
    Parse::new(&IncludePlan::new(file, &Options::new(dialect), &sources), 0, &sources)
}

/// The tree of a text that has no directives, no macros and no errors.
pub fn parse_plain(text: &str, dialect: Dialect) -> Green {
    let lexed = Lexed::new(text);
    Tree::new(&[Piece::Written(0..lexed.tokens().len())], &lexed, FileId(0), dialect, None).green
}

struct LoneFile {
    lexed: Lexed,
    directives: Directives,
}

impl Sources for LoneFile {
    fn directives(&self, _: FileId) -> &Directives {
        &self.directives
    }

    fn lexed(&self, _: FileId) -> &Lexed {
        &self.lexed
    }

    fn path(&self, _: FileId) -> String {
        String::new()
    }

    fn resolve_include(&self, _: &[FileId], path: &str, _: bool) -> Result<ResolvedInclude, String> {
        Err(format!("cannot find `{path}`"))
    }
}

impl Parse {
    /// Parses the inclusion with this index in [`IncludePlan::inclusions`].
    pub fn new(plan: &IncludePlan, inclusion: u32, sources: &dyn Sources) -> Self {
        let file = plan.inclusions()[inclusion as usize].file;
        let reader::Preprocessed { pieces, mut errors, mut macro_uses, includes, inactive } =
            reader::preprocess(plan, inclusion, sources, &mut { Budget::FULL });
        let build =
            |pieces: &[Piece]| Tree::new(pieces, sources.lexed(file), file, plan.dialect, sources.edit_cache(file));
        let tree = match sources.tree_cache(file).filter(|_| inclusion > 0) {
            Some(cache) => cache.get_or_build(plan.dialect, pieces, build),
            None => Arc::new(build(&pieces)),
        };
        // What the lexer or the preprocessor has refused needs no second error.
        let start = |error: &SyntaxError| (error.at.file, error.at.range.start());
        let refused: FxHashSet<_> = errors.iter().filter(|error| error.is_error()).map(start).collect();
        errors.extend(tree.errors.iter().filter(|error| !refused.contains(&start(error))).cloned());
        errors.sort_by_key(|error| (error.at.file != file, start(error)));
        errors.dedup();
        macro_uses.sort_by_key(|usage| usage.name.start());
        macro_uses.dedup_by_key(|usage| usage.name);
        Self { tree, errors, macro_uses, includes, inactive }
    }

    /// The tree of no text.
    pub fn empty(file: FileId) -> Self {
        let (errors, macro_uses, includes, inactive) = Default::default();
        Self {
            tree: Arc::new(Tree::new(&[], &Lexed::new(""), file, Dialect::default(), None)),
            errors,
            macro_uses,
            includes,
            inactive,
        }
    }

    pub fn syntax(&self) -> SyntaxNode {
        self.tree.green.root()
    }

    pub fn green(&self) -> &Green {
        &self.tree.green
    }

    /// Errors and warnings of the lexer, the preprocessor and the parser, in order.
    pub fn errors(&self) -> &[SyntaxError] {
        &self.errors
    }

    /// In order.
    pub fn macro_uses(&self) -> &[MacroUse] {
        &self.macro_uses
    }

    /// In order.
    pub fn includes(&self) -> &[IncludeLink] {
        &self.includes
    }

    /// The text of the branches that are not taken, in the file and in order.
    pub fn inactive_ranges(&self) -> &[TextRange] {
        &self.inactive
    }

    /// The text of the parsed file that accounts for a range of the tree: a macro's argument is where it is written,
    /// its body is the call, and what an `#include` spliced in is the directive.
    pub fn file_range(&self, tree_range: TextRange) -> TextRange {
        self.tree.splices.span(tree_range, false).range
    }

    /// As [`Self::file_range`], but what an `#include` spliced in is found in the included file.
    pub fn origin(&self, tree_range: TextRange) -> Span {
        self.tree.splices.span(tree_range, true)
    }

    /// Whether the token that starts this range stands at its [`Self::origin`], and is not a macro's own.
    pub fn is_written(&self, tree_range: TextRange) -> bool {
        self.tree.splices.source(tree_range.start()) == TokenSource::Written
    }

    /// The place in a `#define` from which the token that starts this range was copied.
    pub fn macro_body_origin(&self, tree_range: TextRange) -> Option<DirectiveSpan> {
        self.tree.splices.source(tree_range.start()).in_body()
    }

    /// The offset in the tree of an offset in the file. One inside a macro call stays in the call's trivia token.
    pub fn tree_offset(&self, file_offset: TextSize) -> TextSize {
        self.tree.splices.tree_offset(file_offset)
    }

    /// The tokens, trivia aside, that are written at or beside an offset of the file. A macro's argument gives one
    /// for each time that the macro uses it.
    pub fn tokens_at(&self, file_offset: TextSize) -> Vec<SyntaxToken> {
        let root = self.syntax();
        let offset = self.tree_offset(file_offset).min(root.text_range().end());
        let is_in_place = |token: &SyntaxToken| {
            let start = token.text_range().start();
            !token.kind().is_trivia() && !self.tree.splices.at(file_offset).any(|splice| splice.tree.contains(start))
        };
        let mut tokens: Vec<_> = root.token_at_offset(offset).filter(is_in_place).collect();
        tokens.extend(self.spliced_tokens_at(self.tree.splices.file, file_offset));
        tokens.sort_by_key(|token| self.file_range(token.text_range()).start());
        tokens
    }

    /// The spliced copies of the tokens that are written at or beside an offset of `file`, which may be a file that
    /// an `#include` spliced in.
    pub fn spliced_tokens_at(&self, file: FileId, offset: TextSize) -> Vec<SyntaxToken> {
        self.tree.splices.copies(file, offset).flat_map(|copy| self.tokens_of(copy.tree)).collect()
    }

    /// The tokens that expansion copied from a place in a `#define`.
    pub fn tokens_from_macro_body(&self, place: DirectiveSpan) -> Vec<SyntaxToken> {
        let copies = self.tree.splices.tokens.iter().filter(|token| token.source == TokenSource::Body(place));
        copies.flat_map(|copy| self.tokens_of(copy.tree)).collect()
    }

    /// What became of one spliced token; the parser may have split a `>>`.
    fn tokens_of(&self, tree_range: TextRange) -> impl Iterator<Item = SyntaxToken> {
        // By offset, because rowan's `next_token` stops at an empty node.
        let root = self.syntax();
        let from = move |at| tree_range.contains(at).then(|| root.token_at_offset(at).right_biased()).flatten();
        std::iter::successors(from(tree_range.start()), move |token| from(token.text_range().end()))
    }

    /// The outermost macro call at an offset of the file, and the text that it expands to.
    pub fn expansion_at(&self, file_offset: TextSize) -> Option<(TextRange, String)> {
        let root = self.syntax();
        let offset = Some(self.tree_offset(file_offset)).filter(|&at| at <= root.text_range().end())?;
        let splice = self.tree.splices.at(file_offset).last();
        let offset = splice.map_or(offset, |splice| splice.tree.start());
        let call = root.token_at_offset(offset).find(|token| token.kind() == SyntaxKind::MacroCall)?;
        let text = splice.map_or_else(String::new, |splice| root.text().slice(splice.tree).to_string());
        Some((self.file_range(call.text_range()), text))
    }

    /// The tree's text without the splices, which is the file's text.
    pub fn file_text(&self) -> String {
        let tree = self.syntax().to_string();
        let mut text = String::new();
        let mut start = TextSize::default();
        for splice in &self.tree.splices.splices {
            text.push_str(&tree[TextRange::new(start, splice.tree.start())]);
            start = splice.tree.end();
        }
        text + &tree[usize::from(start)..]
    }
}
