//! The line index: converts between byte offsets and lines and columns.
//!
//! A line ends at LF, CRLF or a lone CR, as in LSP. Every conversion is total: a position that does not exist moves
//! to the nearest one before it.

use std::sync::Arc;

use crate::{TextRange, TextSize};

/// What a column counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnUnit {
    Utf8,
    Utf16,
    Character,
}

impl ColumnUnit {
    fn width(self, character: char) -> u32 {
        match self {
            Self::Utf8 => character.len_utf8() as u32,
            Self::Utf16 => character.len_utf16() as u32,
            Self::Character => 1,
        }
    }
}

/// Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineColumn {
    pub line: u32,
    pub column: u32,
}

#[derive(Debug)]
pub struct LineIndex {
    text: Arc<str>,
    /// Never empty.
    line_starts: Vec<TextSize>,
    /// The length of the text up to the end of each character outside ASCII, so that a column costs no scan of its line.
    checkpoints: Vec<Length>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Length {
    bytes: u32,
    utf16: u32,
    characters: u32,
}

impl LineIndex {
    pub fn new(text: impl Into<Arc<str>>) -> Self {
        let text = text.into();
        let breaks = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).filter(|&at| !text[at..].starts_with("\r\n"));
        let starts = [0].into_iter().chain(breaks.map(|at| at + 1));
        let line_starts = starts.map(|start| TextSize::new(start as u32)).collect();
        let checkpoints = if text.is_ascii() { Vec::new() } else { checkpoints(&text) };
        Self { text, line_starts, checkpoints }
    }

    pub fn text(&self) -> &Arc<str> {
        &self.text
    }

    /// The line that holds `offset`, from 0.
    pub fn line(&self, offset: TextSize) -> u32 {
        self.line_starts.partition_point(|&start| start <= offset) as u32 - 1
    }

    /// With its line break. Past the last line, this is the empty range at the end of the text.
    pub fn line_range(&self, line: u32) -> TextRange {
        let start = |line: usize| self.line_starts.get(line).copied().unwrap_or(TextSize::of(&*self.text));
        TextRange::new(start(line as usize), start(line as usize + 1))
    }

    pub fn line_column(&self, offset: TextSize, unit: ColumnUnit) -> LineColumn {
        self.in_line(self.line(offset), offset, unit)
    }

    /// Of the start and the end.
    pub fn line_columns(&self, range: TextRange, unit: ColumnUnit) -> [LineColumn; 2] {
        let first = self.line(range.start());
        let last = if range.end() < self.line_range(first).end() { first } else { self.line(range.end()) };
        [self.in_line(first, range.start(), unit), self.in_line(last, range.end(), unit)]
    }

    fn in_line(&self, line: u32, offset: TextSize, unit: ColumnUnit) -> LineColumn {
        let offset = TextSize::new(self.text.floor_char_boundary(offset.into()) as u32);
        let column = self.units_before(offset, unit) - self.units_before(self.line_starts[line as usize], unit);
        LineColumn { line, column }
    }

    pub fn offset(&self, position: LineColumn, unit: ColumnUnit) -> TextSize {
        let line = self.line_range(position.line);
        let mut column = 0;
        let before = self.text[line].trim_end_matches(['\r', '\n']).chars().take_while(|&character| {
            column += unit.width(character);
            column <= position.column
        });
        line.start() + before.map(TextSize::of).sum::<TextSize>()
    }

    fn units_before(&self, offset: TextSize, unit: ColumnUnit) -> u32 {
        let offset = u32::from(offset);
        let passed = &self.checkpoints[..self.checkpoints.partition_point(|length| length.bytes <= offset)];
        let last = passed.last().copied().unwrap_or_default();
        let ascii = offset - last.bytes;
        match unit {
            ColumnUnit::Utf8 => offset,
            ColumnUnit::Utf16 => last.utf16 + ascii,
            ColumnUnit::Character => last.characters + ascii,
        }
    }
}

fn checkpoints(text: &str) -> Vec<Length> {
    let (mut length, mut checkpoints) = (Length::default(), Vec::new());
    for character in text.chars() {
        length.bytes += ColumnUnit::Utf8.width(character);
        length.utf16 += ColumnUnit::Utf16.width(character);
        length.characters += 1;
        if !character.is_ascii() {
            checkpoints.push(length);
        }
    }
    checkpoints
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(text: &str, unit: ColumnUnit, (line, column): (u32, u32), offset: u32) {
        let (index, position) = (LineIndex::new(text), LineColumn { line, column });
        assert_eq!(index.offset(position, unit), TextSize::new(offset));
        assert_eq!(index.line_column(TextSize::new(offset), unit), position);
    }

    #[test]
    fn columns_count_in_the_given_unit() {
        check("é\n😀θab", ColumnUnit::Utf8, (1, 7), 10);
        check("é\n😀θab", ColumnUnit::Utf16, (1, 4), 10);
        check("é\n😀θab", ColumnUnit::Character, (1, 3), 10);
    }

    #[test]
    fn only_lf_crlf_and_cr_end_a_line() {
        check("a\r\nb\rc\nd", ColumnUnit::Utf16, (3, 0), 7);
        check("a\u{c}\u{2028}b", ColumnUnit::Utf16, (0, 3), 5);
    }

    #[test]
    fn positions_that_do_not_exist_move_to_the_nearest_that_does() {
        let index = LineIndex::new("😀\r\ncd");
        let offset = |line, column| u32::from(index.offset(LineColumn { line, column }, ColumnUnit::Utf16));
        assert_eq!([offset(0, 1), offset(0, 99), offset(1, 99), offset(u32::MAX, 0)], [0, 4, 8, 8]);
        let position = |offset| index.line_column(TextSize::new(offset), ColumnUnit::Utf16);
        assert_eq!([position(2), position(99)], [LineColumn { line: 0, column: 0 }, LineColumn { line: 1, column: 2 }]);
    }
}
