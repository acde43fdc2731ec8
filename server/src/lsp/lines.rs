//! Converts between byte offsets and LSP positions, in the column unit that the client and the server agreed on.

use std::ops::Range;
use std::sync::Arc;

use syntax::{ColumnUnit, LineColumn, LineIndex, TextRange, TextSize};
use tower_lsp_server::ls_types as lsp;

/// UTF-8 if the client offers it, else the protocol's default.
pub(super) fn negotiate_encoding(client: &lsp::ClientCapabilities) -> (ColumnUnit, lsp::PositionEncodingKind) {
    let offered = client.general.as_ref().and_then(|general| general.position_encodings.as_ref());
    if offered.is_some_and(|kinds| kinds.contains(&lsp::PositionEncodingKind::UTF8)) {
        (ColumnUnit::Utf8, lsp::PositionEncodingKind::UTF8)
    } else {
        (ColumnUnit::Utf16, lsp::PositionEncodingKind::UTF16)
    }
}

#[derive(Clone)]
pub struct Lines {
    index: Arc<LineIndex>,
    unit: ColumnUnit,
}

impl Lines {
    pub fn new(index: impl Into<Arc<LineIndex>>, unit: ColumnUnit) -> Self {
        Self { index: index.into(), unit }
    }

    pub(super) fn text(&self) -> &Arc<str> {
        self.index.text()
    }

    pub fn offset(&self, position: lsp::Position) -> TextSize {
        self.index.offset(LineColumn { line: position.line, column: position.character }, self.unit)
    }

    pub fn text_range(&self, range: lsp::Range) -> TextRange {
        let (start, end) = (self.offset(range.start), self.offset(range.end));
        TextRange::new(start.min(end), start.max(end))
    }

    pub fn position(&self, offset: TextSize) -> lsp::Position {
        let LineColumn { line, column } = self.index.line_column(offset, self.unit);
        lsp::Position::new(line, column)
    }

    pub fn range(&self, range: TextRange) -> lsp::Range {
        let [start, end] = self.index.line_columns(range, self.unit).map(|it| lsp::Position::new(it.line, it.column));
        lsp::Range::new(start, end)
    }

    /// The text after `changes`, each of which refers to the result of the one before it.
    ///
    /// An index stays valid above the first changed place, so a batch that runs from the bottom up needs only one.
    pub(super) fn changed(&self, changes: &[lsp::TextDocumentContentChangeEvent]) -> Self {
        let (mut indexed, mut text) = (self.clone(), self.text().to_string());
        let mut first_changed: Option<TextSize> = None;
        for change in changes {
            let Some(range) = change.range else {
                text.clone_from(&change.text);
                first_changed = Some(TextSize::default());
                continue;
            };
            if first_changed.is_some_and(|first| first <= indexed.text_range(range).end()) {
                indexed = Self::new(LineIndex::new(text.as_str()), self.unit);
            }
            let replaced = indexed.text_range(range);
            text.replace_range(Range::<usize>::from(replaced), &change.text);
            first_changed = Some(replaced.start());
        }
        Self::new(LineIndex::new(text), self.unit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_of_changes_equals_the_changes_one_by_one() {
        const PIECES: [&str; 6] = ["", "a", "😀", "\n", "\r", "b\r\nθ"];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let mut change = || {
                let mut position = || lsp::Position::new(random.u32(0..5), random.u32(0..5));
                let range = Some(lsp::Range::new(position(), position()));
                let text = PIECES[random.usize(..PIECES.len())].to_owned();
                lsp::TextDocumentContentChangeEvent { range, range_length: None, text }
            };
            let changes = [change(), change(), change()];
            let start = Lines::new(LineIndex::new("one\r\n😀two\rthree\nfour"), ColumnUnit::Utf16);
            let stepwise = changes.chunks(1).fold(start.clone(), |lines, change| lines.changed(change));
            assert_eq!(start.changed(&changes).text(), stepwise.text(), "{changes:?}");
        }
    }
}
