//! Textual occurrences of a word in one inclusion: in its tree, its directives and its inactive branches.

use hir::{Db, File, Span};
use rowan::{GreenNodeData, NodeOrToken};
use syntax::{SyntaxKind, SyntaxToken, TextRange, TextSize};

use crate::base::source::SourceView;
use crate::base::symbol::Symbol;

/// A place that spells the name.
#[derive(Clone)]
pub(crate) struct Occurrence<'db> {
    pub source: SourceView<'db>,
    /// For a token from a macro's body, the place in the `#define`; for a pasted one, the call.
    pub span: Span,
    pub is_pasted: bool,
    /// Absent for the names that only the preprocessor sees.
    pub token: Option<SyntaxToken>,
}

impl Occurrence<'_> {
    pub fn is_declaration(&self) -> bool {
        match &self.token {
            Some(token) => {
                token.kind() == SyntaxKind::Keyword || token.parent().is_some_and(|it| it.kind() == SyntaxKind::Name)
            }
            None => self.symbols().first().and_then(|symbol| symbol.span(self.source.db)) == Some(self.span),
        }
    }

    pub fn symbols(&self) -> Vec<Symbol> {
        match &self.token {
            Some(token) => self.source.classify(token),
            None => self.source.name_at(self.span.range.start()).map(|named| named.symbols).unwrap_or_default(),
        }
    }
}

pub(super) fn spells(db: &dyn Db, file: File, word: &str) -> bool {
    file.text(db).as_deref().is_some_and(|text| word_offsets(text, word).next().is_some())
}

/// Where `word` stands in `text` with no letter beside it.
fn word_offsets<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = TextSize> + 'a {
    let is_letter = |c: char| c == '_' || c.is_ascii_alphanumeric() || !c.is_ascii();
    let is_whole =
        move |&start: &usize| !text[..start].ends_with(is_letter) && !text[start + word.len()..].starts_with(is_letter);
    text.match_indices(word).map(|(start, _)| start).filter(is_whole).map(|start| TextSize::new(start as u32))
}

pub(super) fn collect<'db>(source: SourceView<'db>, word: &str, symbol: Symbol, found: &mut Vec<Occurrence<'db>>) {
    let is_preprocessor_name = matches!(symbol, Symbol::Macro { .. } | Symbol::MacroParam { .. });
    let mut readings = vec![source];
    for offset in word_offsets(source.lexed.text(), word) {
        let Some(raw) = source.raw_tokens_at(offset).last().filter(|raw| raw.kind == SyntaxKind::Ident) else {
            continue;
        };
        let reading = source.activating(offset);
        if is_preprocessor_name || source.directive_at(offset).is_some() {
            found.push(Occurrence { source: reading, span: source.span(raw.range), is_pasted: false, token: None });
        } else if readings.iter().all(|known| known.inclusion != reading.inclusion) {
            readings.push(reading);
        }
    }
    if is_preprocessor_name {
        return;
    }
    for (index, reading) in readings.into_iter().enumerate() {
        let root = reading.parse.syntax();
        let mut ranges = Vec::new();
        find_tokens(&root.green(), TextSize::default(), &|text| text == word, &mut ranges);
        // What is active anyway has been seen in the first reading.
        let is_new = |range: &TextRange| {
            let start = reading.parse.file_range(*range).start();
            index == 0 || source.parse.inactive_ranges().iter().any(|inactive| inactive.contains(start))
        };
        found.extend(ranges.into_iter().filter(is_new).map(|range| {
            let spelling = reading.spelling(range);
            let span = spelling.unwrap_or_else(|| reading.inclusion.span(reading.db, range));
            Occurrence {
                source: reading,
                span,
                is_pasted: spelling.is_none(),
                token: root.covering_element(range).into_token(),
            }
        }));
    }
}

/// The ranges of the words under `node`, which starts at `offset`, whose text is wanted.
pub(super) fn find_tokens(
    node: &GreenNodeData,
    mut offset: TextSize,
    is_wanted: &dyn Fn(&str) -> bool,
    found: &mut Vec<TextRange>,
) {
    for child in node.children() {
        match child {
            NodeOrToken::Node(inner) => find_tokens(inner, offset, is_wanted, found),
            NodeOrToken::Token(token) => {
                let is_word = token.kind() == SyntaxKind::Ident.into() || token.kind() == SyntaxKind::Keyword.into();
                if is_word && is_wanted(token.text()) {
                    found.push(TextRange::at(offset, token.text_len()));
                }
            }
        }
        offset += child.text_len();
    }
}
