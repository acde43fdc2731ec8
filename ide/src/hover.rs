//! Hover: describes the symbol under the pointer, or expands the macro call there.

use hir::{Db, layout};
use syntax::TextRange;

use crate::base::source::SourceView;
use crate::base::symbol::Symbol;
use crate::present::describe::{MAX_MACRO_LENGTH, describe};
use crate::present::signature::shortened;
use crate::{Markup, Position, present};

#[derive(Debug)]
pub struct Hover {
    pub range: TextRange,
    pub markup: Markup,
}

/// Sizes, offsets and bindings are those of `target`.
pub fn hover(db: &dyn Db, position: Position, target: &layout::Options) -> Option<Hover> {
    let source = SourceView::at(db, position);
    if let Some(hover) = layout_qualifier(source, position).or_else(|| derivative(source, position)) {
        return Some(hover);
    }
    let named = source.name_at(position.offset)?;
    let symbol = named.symbol();
    let mut markup = describe(db, symbol, position);
    if named.symbols.len() > 1 {
        markup.prose(&format!("One of {} overloads; the arguments single out none.", named.symbols.len()));
    }
    let constructor = named.token.and_then(|token| source.constructor_called(&token));
    if let Some(constructor) = constructor.filter(|constructor| !constructor.is_library(db)) {
        markup.append(describe(db, constructor, position));
    }
    if let Symbol::Macro { name, .. } = symbol
        && let Some((call, text)) = source.parse.expansion_at(named.range.start())
        && call.start() == named.range.start()
        && source.inclusion.macro_at(db, call.start(), name.as_str()).is_none_or(|it| it.replacement() != text.trim())
    {
        markup.prose(if text.trim().is_empty() { "Expands to nothing." } else { "Expands to:" });
        if !text.trim().is_empty() {
            markup.code(shortened(&lay_out(&text), MAX_MACRO_LENGTH));
        }
    }
    if let Symbol::Decl(decl) = symbol
        && decl.def.kind(db).is_callable()
        && let Some(needs) = hir::capability::describe_needs(db, decl.def, source.module())
    {
        markup.prose(&needs);
    }
    markup.prose(&present::layout::facts(db, source.module(), symbol, target).join("\n\n"));
    Some(Hover { range: named.range, markup })
}

/// On the `fwd_diff` or `bwd_diff` of a call.
fn derivative(source: SourceView<'_>, position: Position) -> Option<Hover> {
    let keyword = source.token(position.offset).filter(|token| token.kind() == syntax::SyntaxKind::Keyword)?;
    let call = keyword.parent().filter(|node| node.kind() == syntax::SyntaxKind::BuiltinExpr)?.parent()?;
    let info = source.call(&call).filter(|info| !info.derivatives.is_empty())?;
    let function = info.chosen.or(info.candidates.first().copied())?;
    let mut markup = Markup::default();
    markup
        .code(crate::Label::of_derivative(source.db, source.def_around(&call)?, function, &info.derivatives).wrapped());
    Some(Hover { range: source.range_of_token(&keyword), markup })
}

fn layout_qualifier(source: SourceView<'_>, position: Position) -> Option<Hover> {
    let word = source.raw_tokens_at(position.offset).iter().find(|token| token.kind == syntax::SyntaxKind::Ident)?;
    let qualifier = dialect::LayoutQualifier::named(source.text(word.range))
        .filter(|_| source.is_layout_entry(word.range.start()))?;
    let mut markup = Markup::default();
    markup.code(format!("layout({}{})", qualifier.name, if qualifier.takes_value() { " = N" } else { "" }));
    markup.prose(qualifier.doc);
    Some(Hover { range: word.range, markup })
}

#[derive(Debug)]
pub struct Expansion {
    pub name: String,
    /// The call.
    pub range: TextRange,
    pub text: String,
}

/// The outermost macro call at `position`, fully expanded.
pub fn expand_macro(db: &dyn Db, position: Position) -> Option<Expansion> {
    let source = SourceView::at(db, position);
    let (range, text) = source.parse.expansion_at(position.offset)?;
    let name = source.text(source.raw_tokens_at(range.start()).last()?.range).to_owned();
    Some(Expansion { name, range, text: lay_out(&text) })
}

/// Breaks an expansion, which is one line, after each statement and around each block.
fn lay_out(expansion: &str) -> String {
    use syntax::SyntaxKind::{Comma, Eq, LBrace, LParen, RBrace, RParen, Semicolon, Whitespace};
    let lexed = syntax::Lexed::new(expansion.trim());
    let (mut text, mut indent, mut inline_depth) = (String::new(), 0_usize, 0_usize);
    let (mut previous, mut needs_break) = (Whitespace, false);
    for token in lexed.tokens() {
        let is_block = inline_depth == 0 && (token.kind == RBrace || (token.kind == LBrace && previous != Eq));
        if is_block && token.kind == RBrace {
            indent = indent.saturating_sub(1);
        }
        if (needs_break || is_block) && !matches!(token.kind, Whitespace | Semicolon | Comma) && !text.is_empty() {
            text.truncate(text.trim_end().len());
            text.push('\n');
            text.push_str(&"    ".repeat(indent.min(MAX_INDENT)));
        }
        text.push_str(&lexed.text()[token.range]);
        match token.kind {
            Whitespace => continue,
            LBrace if is_block => indent += 1,
            LBrace | LParen => inline_depth += 1,
            RBrace | RParen => inline_depth = inline_depth.saturating_sub(1),
            _ => {}
        }
        (previous, needs_break) = (token.kind, is_block || (token.kind == Semicolon && inline_depth == 0));
    }
    text
}

const MAX_INDENT: usize = 20;
