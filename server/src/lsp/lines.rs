//! Between byte offsets and the protocol's lines and columns.

use std::sync::{Arc, OnceLock};

use ropey::{Rope, RopeSlice};
use syntax::{TextRange, TextSize};
use tower_lsp_server::ls_types as lsp;

/// The unit in which the client counts columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnUnit {
    Utf8,
    Utf16,
}

impl ColumnUnit {
    pub fn negotiate(client: &lsp::ClientCapabilities) -> Self {
        let offered = client.general.as_ref().and_then(|general| general.position_encodings.as_ref());
        if offered.is_some_and(|kinds| kinds.contains(&lsp::PositionEncodingKind::UTF8)) {
            Self::Utf8
        } else {
            Self::Utf16
        }
    }

    pub fn kind(self) -> lsp::PositionEncodingKind {
        match self {
            Self::Utf8 => lsp::PositionEncodingKind::UTF8,
            Self::Utf16 => lsp::PositionEncodingKind::UTF16,
        }
    }
}

/// A text that can convert positions. Every conversion is total: what lies past an end is moved to that end.
#[derive(Clone)]
pub struct Lines {
    rope: Rope,
    unit: ColumnUnit,
    /// The rope takes fifty times as long to find a line, and some answers hold thousands of positions.
    table: Arc<OnceLock<Vec<Line>>>,
}

#[derive(Clone, Copy)]
struct Line {
    start: TextSize,
    is_ascii: bool,
}

impl Lines {
    pub fn new(rope: Rope, unit: ColumnUnit) -> Self {
        Self { rope, unit, table: Arc::default() }
    }

    pub(super) fn with_unit(&self, unit: ColumnUnit) -> Self {
        Self { unit, ..self.clone() }
    }

    pub fn offset(&self, position: lsp::Position) -> TextSize {
        TextSize::new(self.rope.char_to_byte(self.char_index(position)) as u32)
    }

    pub fn text_range(&self, range: lsp::Range) -> TextRange {
        let (start, end) = (self.offset(range.start), self.offset(range.end));
        TextRange::new(start.min(end), start.max(end))
    }

    pub fn position(&self, offset: TextSize) -> lsp::Position {
        let offset = offset.min(TextSize::new(self.rope.len_bytes() as u32));
        let table = self.table.get_or_init(|| line_table(&self.rope));
        let line = table.partition_point(|line| line.start <= offset) - 1;
        let Line { start, is_ascii } = table[line];
        let before = || self.rope.slice(self.rope.byte_to_char(start.into())..self.rope.byte_to_char(offset.into()));
        let column = match self.unit {
            _ if is_ascii => usize::from(offset - start),
            ColumnUnit::Utf8 => before().len_bytes(),
            ColumnUnit::Utf16 => before().len_utf16_cu(),
        };
        lsp::Position::new(line as u32, column as u32)
    }

    pub fn range(&self, range: TextRange) -> lsp::Range {
        lsp::Range::new(self.position(range.start()), self.position(range.end()))
    }

    pub(super) fn rope(&self) -> &Rope {
        &self.rope
    }

    pub(super) fn apply(&mut self, change: &lsp::TextDocumentContentChangeEvent) {
        self.table = Arc::default();
        let Some(range) = change.range else {
            self.rope = Rope::from_str(&change.text);
            return;
        };
        let (start, end) = (self.char_index(range.start), self.char_index(range.end));
        self.rope.remove(start.min(end)..start.max(end));
        self.rope.insert(start.min(end), &change.text);
    }

    fn char_index(&self, position: lsp::Position) -> usize {
        let Some(line) = self.rope.get_line(position.line as usize).map(without_line_break) else {
            return self.rope.len_chars();
        };
        let column = position.character as usize;
        self.rope.line_to_char(position.line as usize)
            + match self.unit {
                ColumnUnit::Utf8 => line.byte_to_char(column.min(line.len_bytes())),
                ColumnUnit::Utf16 => line.utf16_cu_to_char(column.min(line.len_utf16_cu())),
            }
    }
}

/// Never empty.
fn line_table(rope: &Rope) -> Vec<Line> {
    let text = String::from(rope);
    let (mut table, mut start) = (Vec::with_capacity(rope.len_lines()), 0);
    let ends = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).filter(|&at| !text[at..].starts_with("\r\n"));
    for end in ends.map(|at| at + 1).chain([text.len()]) {
        table.push(Line { start: TextSize::new(start as u32), is_ascii: text[start..end].is_ascii() });
        start = end;
    }
    table
}

fn without_line_break(line: RopeSlice<'_>) -> RopeSlice<'_> {
    let ending = line.chars_at(line.len_chars()).reversed().take_while(|letter| matches!(letter, '\r' | '\n')).count();
    line.slice(..line.len_chars() - ending)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(text: &str, unit: ColumnUnit, (line, column): (u32, u32), offset: u32) {
        let lines = Lines::new(Rope::from_str(text), unit);
        assert_eq!(lines.offset(lsp::Position::new(line, column)), TextSize::new(offset));
        assert_eq!(lines.position(TextSize::new(offset)), lsp::Position::new(line, column));
    }

    #[test]
    fn columns_count_in_the_agreed_unit() {
        check("a\n😀θb", ColumnUnit::Utf16, (1, 3), 8);
        check("a\n😀θb", ColumnUnit::Utf8, (1, 6), 8);
    }

    #[test]
    fn only_the_protocols_line_breaks_end_a_line() {
        check("a\r\nb\rc\nd", ColumnUnit::Utf16, (3, 0), 7);
        check("a\u{c}\u{2028}b", ColumnUnit::Utf16, (0, 3), 5);
    }

    #[test]
    fn positions_that_do_not_exist_move_to_the_nearest_that_does() {
        let lines = Lines::new(Rope::from_str("😀\r\ncd"), ColumnUnit::Utf16);
        let offset = |line, column| u32::from(lines.offset(lsp::Position::new(line, column)));
        assert_eq!([offset(0, 1), offset(0, 99), offset(1, 99), offset(99, 0)], [0, 4, 8, 8]);
    }
}
