//! The source view: one inclusion as raw tokens, as a tree and as inferred expressions.

use hir::def::{DefId, ExprId, Origin, Part, Site};
use hir::infer::{CallInfo, InferenceResult, infer};
use hir::source::parse;
use hir::ty::Ty;
use hir::{Db, File, Inclusion, Module, Span};
use syntax::{Lexed, Parse, RawToken, SyntaxKind, SyntaxNode, SyntaxToken, TextRange, TextSize};

use super::directive::Directive;
use crate::Position;

#[derive(Clone, Copy)]
pub(crate) struct SourceView<'db> {
    pub db: &'db dyn Db,
    pub inclusion: Inclusion,
    pub file: File,
    pub parse: &'db Parse,
    pub lexed: &'db Lexed,
}

impl<'db> SourceView<'db> {
    pub fn new(db: &'db dyn Db, inclusion: Inclusion) -> Self {
        let file = inclusion.file(db);
        Self { db, inclusion, file, parse: parse(db, inclusion), lexed: file.lexed(db) }
    }

    /// The reading of the file in which the text at `position` is active.
    pub fn at(db: &'db dyn Db, position: Position) -> Self {
        Self::new(db, position.inclusion).activating(position.offset)
    }

    pub fn activating(self, offset: TextSize) -> Self {
        if !self.parse.inactive_ranges().iter().any(|range| range.contains_inclusive(offset)) {
            return self;
        }
        let mut branches = Vec::new();
        for directive in Directive::all(self.lexed).take_while(|directive| directive.range.end() < offset) {
            if matches!(directive.keyword, "elif" | "else" | "endif") {
                branches.pop();
            }
            if matches!(directive.keyword, "if" | "ifdef" | "ifndef" | "elif" | "else") {
                branches.push(directive.index);
            }
        }
        branches.last().map_or(self, |&branch| Self::new(self.db, self.inclusion.with_branch_taken(self.db, branch)))
    }

    /// One reading for each program of a ShaderLab file, and this one alone for any other file.
    pub fn programs(self) -> impl Iterator<Item = Self> {
        let programs = if self.lexed.shaderlab().is_some() { self.module().programs(self.db) } else { Vec::new() };
        let others =
            programs.into_iter().skip(1).map(move |it| Self::new(self.db, it.primary_unit(self.db).root(self.db)));
        std::iter::once(self).chain(others)
    }

    pub fn module(self) -> Module {
        self.inclusion.module(self.db)
    }

    pub fn dialect(self) -> dialect::Dialect {
        self.module().dialect(self.db)
    }

    /// `ty` as this file's dialect spells it.
    pub fn show(self, ty: Ty) -> String {
        ty.display_in(self.db, self.dialect()).to_string()
    }

    pub fn text(self, range: TextRange) -> &'db str {
        self.lexed.text().get(std::ops::Range::from(range)).unwrap_or_default()
    }

    pub fn span(self, range: TextRange) -> Span {
        Span { file: self.file, range }
    }

    /// The raw tokens that contain or touch `offset`: one or two, the left one first.
    pub fn raw_tokens_at(self, offset: TextSize) -> &'db [RawToken] {
        let tokens = self.lexed.tokens();
        let first = tokens.partition_point(|token| token.range.end() < offset);
        &tokens[first..tokens.partition_point(|token| token.range.start() <= offset).max(first)]
    }

    /// The raw tokens that start before `offset`, without trivia, the nearest first.
    pub fn raw_tokens_before(self, offset: TextSize) -> impl Iterator<Item = &'db RawToken> {
        let tokens = self.lexed.tokens();
        let before = &tokens[..tokens.partition_point(|token| token.range.start() < offset)];
        before.iter().rev().filter(|token| !token.kind.is_trivia())
    }

    /// The raw tokens that start at or after `offset`, without trivia.
    pub fn raw_tokens_after(self, offset: TextSize) -> impl Iterator<Item = &'db RawToken> {
        let tokens = self.lexed.tokens();
        tokens[tokens.partition_point(|token| token.range.start() < offset)..].iter().filter(|it| !it.kind.is_trivia())
    }

    /// The raw tokens that lie within `range`, without trivia.
    pub fn raw_tokens_in(self, range: TextRange) -> impl Iterator<Item = &'db RawToken> {
        self.raw_tokens_after(range.start()).take_while(move |token| token.range.end() <= range.end())
    }

    /// Whether a name that starts at `offset` starts an entry of `layout(...)`, in a dialect with qualifiers.
    pub fn is_layout_entry(self, offset: TextSize) -> bool {
        use SyntaxKind::{Comma, LBrace, LParen, RParen, Semicolon};
        let mut before = self.raw_tokens_before(offset).peekable();
        let starts_entry = before.peek().is_some_and(|token| matches!(token.kind, LParen | Comma));
        starts_entry
            && self.dialect().rules().grammar.has_qualifiers
            && before
                .find(|it| matches!(it.kind, LParen | RParen | Semicolon | LBrace))
                .is_some_and(|it| it.kind == LParen)
            && before.next().is_some_and(|token| self.text(token.range) == "layout")
    }

    /// The directive on whose line `offset` is.
    pub fn directive_at(self, offset: TextSize) -> Option<Directive<'db>> {
        let start = |line: &std::ops::Range<usize>| self.lexed.tokens()[line.start].range.start();
        let index = self.lexed.directive_tokens().partition_point(|line| start(line) < offset).checked_sub(1)? as u32;
        let end = self.lexed.directive_range(index)?.end();
        let is_on_line = offset <= end || !self.text(TextRange::new(end, offset)).contains(['\n', '\r']);
        Directive::new(self.lexed, index).filter(|_| is_on_line)
    }

    /// The tree's token for the character at `offset` of the file; in a macro's argument, its first copy.
    pub fn token(self, offset: TextSize) -> Option<SyntaxToken> {
        self.parse.tokens_at(offset).into_iter().find(|token| self.range_of_token(token).contains(offset))
    }

    /// The smallest element around a range of the tree, if the tree has that range.
    pub fn covering(self, tree_range: TextRange) -> Option<syntax::SyntaxElement> {
        let root = self.parse.syntax();
        (!tree_range.is_empty() && root.text_range().contains_range(tree_range))
            .then(|| root.covering_element(tree_range))
    }

    pub fn range_of(self, node: &SyntaxNode) -> TextRange {
        self.parse.file_range(node.text_range())
    }

    pub fn range_of_token(self, token: &SyntaxToken) -> TextRange {
        self.parse.file_range(token.text_range())
    }

    /// Where the token that starts at a range of the tree is spelled out, which may be in a `#define`. `None` for one
    /// that the preprocessor has made.
    pub fn spelling(self, tree_range: TextRange) -> Option<Span> {
        if self.parse.is_written(tree_range) {
            return Some(self.parse.origin(tree_range).into());
        }
        Span::in_directive(self.db, self.parse.macro_body_origin(tree_range)?)
    }

    /// Whether a range of the tree is text of this file, and no part of a macro's own.
    pub fn is_written_here(self, tree_range: TextRange) -> bool {
        self.parse.is_written(tree_range) && File::from(self.parse.origin(tree_range).file) == self.file
    }

    pub fn def_around(self, node: &SyntaxNode) -> Option<DefId> {
        DefId::around(self.db, self.inclusion, node.text_range())
    }

    pub fn origin(self, node: &SyntaxNode) -> Option<Origin> {
        Origin::of_node(self.db, self.inclusion, node)
    }

    /// The expression that `node` is, with what was inferred about the header or body around it.
    pub fn expr(self, node: &SyntaxNode) -> Option<(&'db InferenceResult, ExprId)> {
        let Origin { def, part, site: Site::Expr(id) } = self.origin(node)? else { return None };
        Some((infer(self.db, def, part), id))
    }

    pub fn type_of(self, node: &SyntaxNode) -> Option<Ty> {
        let (inference, id) = self.expr(node)?;
        inference.types.get(id).copied().filter(|ty| !ty.is_error())
    }

    /// The types that an expression has in the instances of its template, if the template alone does not tell.
    pub fn instance_types(self, node: &SyntaxNode) -> Vec<Ty> {
        let Some(Origin { def, part, site: Site::Expr(id) }) = self.origin(node) else { return Vec::new() };
        if self.type_of(node).is_some_and(|ty| !ty.is_abstract()) {
            return Vec::new();
        }
        instance_inferences(self.db, def, part).filter_map(|inference| inference.types.get(id).copied()).collect()
    }

    /// The overloads of a call.
    pub fn call(self, node: &SyntaxNode) -> Option<&'db CallInfo> {
        let (inference, id) = self.expr(node)?;
        inference.calls.get(&id)
    }
}

pub(crate) fn text_of(db: &dyn Db, span: Span) -> &str {
    span.file.text(db).as_deref().and_then(|text| text.get(std::ops::Range::from(span.range))).unwrap_or_default()
}

/// The nearest token before `token` that is not trivia.
pub(crate) fn token_before(token: &SyntaxToken) -> Option<SyntaxToken> {
    // `prev_token` stops at an empty node, of which half-typed code has many.
    let root = token.parent_ancestors().last()?;
    let step = |token: &SyntaxToken| {
        let start = token.text_range().start().checked_sub(TextSize::new(1))?;
        root.covering_element(TextRange::at(start, TextSize::new(1))).into_token()
    };
    std::iter::successors(step(token), step).find(|token| !token.kind().is_trivia())
}

/// The nearest token after `token` that is not trivia.
pub(crate) fn token_after(token: &SyntaxToken) -> Option<SyntaxToken> {
    let root = token.parent_ancestors().last()?;
    let step = |token: &SyntaxToken| {
        let next = TextRange::at(token.text_range().end(), TextSize::new(1));
        root.text_range().contains_range(next).then(|| root.covering_element(next))?.into_token()
    };
    std::iter::successors(step(token), step).find(|token| !token.kind().is_trivia())
}

/// The call of which the name in `name_ref` is the callee.
pub(crate) fn call_of(name_ref: &SyntaxNode) -> Option<SyntaxNode> {
    let mut callee = name_ref.parent()?;
    loop {
        let parent = callee.parent().filter(|parent| parent.first_child().as_ref() == Some(&callee))?;
        match parent.kind() {
            SyntaxKind::CallExpr => return Some(parent),
            SyntaxKind::GenericExpr => callee = parent,
            _ => return None,
        }
    }
}

/// What was inferred for the first instances of `def`, if it lies in a template.
pub(crate) fn instance_inferences(db: &dyn Db, def: DefId, part: Part) -> impl Iterator<Item = &InferenceResult> {
    const MAX_INSTANCES: usize = 16;
    let instances = if def.is_in_template(db) { hir::instances_of(db, def) } else { &[] };
    instances.iter().take(MAX_INSTANCES).map(move |&instance| infer(db, instance, part))
}
