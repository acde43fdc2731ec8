//! The formatter. It works on one file's text alone: macros are not expanded and every conditional branch is formatted.
//!
//! Only the white space between tokens, comments and directives ever changes. The author's line breaks inside a
//! statement stay, and more are added where a line is too long. A statement that does not parse without its macros is
//! indented but otherwise left as it is.
//!
//! | Module | Job |
//! |---|---|
//! | `atoms` | splits the text into atoms (tokens, comments and directives), and picks `#if` branches to parse together |
//! | `tree` | finds each atom's place in the syntax tree |
//! | `rules` | decides the line break, space and indent before each atom |
//! | `print` | writes that white space, and wraps long lines |
//! | `style`, `clang_format` | the options, and reading them from clang-format's configuration |

mod atoms;
mod clang_format;
mod print;
mod rules;
mod style;
#[cfg(test)]
mod tests;
mod tree;

use atoms::Atoms;
pub use clang_format::ClangFormat;
use diagnostics::{Phase, codes};
pub use style::Style;
use syntax::{SyntaxError, SyntaxKind, TextRange, TextSize};

/// One round's line breaks can change what the next decides, so rounds repeat until the text settles.
const MAX_ROUNDS: usize = 5;

/// Replaces white space.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub range: TextRange,
    pub text: String,
}

/// The formatted text, or the syntax error that stands in the way.
pub fn format(text: &str, style: &Style) -> Result<String, SyntaxError> {
    let atoms = Atoms::new(text);
    refuse_unparsable(&atoms, false)?;
    Ok(settle(atoms, style).text().to_owned())
}

/// What [`format`] changes.
pub fn document_edits(text: &str, style: &Style) -> Result<Vec<Edit>, SyntaxError> {
    edits(&Atoms::new(text), style, false)
}

/// Formats the lines that `range` touches. Mistakes elsewhere matter only if they leave a bracket unmatched.
pub fn range_edits(text: &str, range: TextRange, style: &Style) -> Result<Vec<Edit>, SyntaxError> {
    let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let bytes = text.as_bytes();
    let (start, end) = (usize::from(range.start()).min(bytes.len()), usize::from(range.end()).min(bytes.len()));
    // A selection of whole lines ends at the start of the next.
    let end = if end > start && is_break(&bytes[end - 1]) { end - 1 } else { end };
    let start = bytes[..start].iter().rposition(is_break).map_or(0, |at| at + 1);
    let end = bytes[end..].iter().position(is_break).map_or(bytes.len(), |at| end + at);
    let lines = TextRange::new(offset(start), offset(end));
    let clip = |edit: Edit| {
        if lines.contains_range(edit.range) {
            return Some(edit);
        }
        // The gap that leads into the first line: only its indent belongs to the range.
        let indent = edit.text.rsplit_once(['\n', '\r'])?.1.to_owned();
        let range = edit
            .range
            .intersect(lines)
            .filter(|_| edit.range.start() < lines.start() && edit.range.end() < lines.end())?;
        (text[range] != *indent).then_some(Edit { range, text: indent })
    };
    Ok(edits(&Atoms::new(text), style, true)?.into_iter().filter_map(clip).collect())
}

/// Formats what the `;` or `}` before `cursor` has just finished: its line, or its block.
pub fn on_type_edits(text: &str, cursor: TextSize, style: &Style) -> Vec<Edit> {
    let atoms = Atoms::new(text);
    let Some(typed) = atoms.list().iter().position(|atom| atom.range.end() == cursor) else { return Vec::new() };
    let mut depth = 0;
    let first = atoms.list()[..=typed].iter().rev().find(|atom| {
        depth += i32::from(atom.kind == SyntaxKind::RBrace) - i32::from(atom.kind == SyntaxKind::LBrace);
        depth <= 0
    });
    let is_trigger = matches!(atoms.list()[typed].kind, SyntaxKind::Semicolon | SyntaxKind::RBrace);
    let Some(first) = first.filter(|_| is_trigger) else { return Vec::new() };
    let mut edits = range_edits(text, TextRange::new(first.range.start(), cursor), style).unwrap_or_default();
    edits.retain(|edit| edit.range.start() < cursor);
    edits
}

fn edits(atoms: &Atoms, style: &Style, is_partial: bool) -> Result<Vec<Edit>, SyntaxError> {
    refuse_unparsable(atoms, is_partial)?;
    let formatted = settle(atoms.clone(), style);
    let changed = (0..=atoms.list().len()).filter(|&index| atoms.gap(index) != formatted.gap(index));
    Ok(changed.map(|index| Edit { range: atoms.gap_range(index), text: formatted.gap(index).to_owned() }).collect())
}

/// A file with an `#include` may get macros from it, so that an error counts only if brackets or quotes are unmatched.
fn refuse_unparsable(atoms: &Atoms, is_partial: bool) -> Result<(), SyntaxError> {
    let excuses_grammar = (is_partial || atoms.has_includes()) && atoms.is_balanced();
    let counts = |error: &&SyntaxError| match error.code.phase() {
        _ if !error.is_error() => false,
        Phase::Lexing => true,
        Phase::Preprocessing if error.code != codes::PREPROCESSOR_LIMIT => false,
        _ => !excuses_grammar,
    };
    // The formatter knows no file name, so the text may be in any dialect. The likeliest reads furthest.
    let first_error = |dialect| syntax::parse_as(atoms.text(), dialect).errors().iter().find(counts).cloned();
    let errors: Option<Vec<_>> = dialect::Dialect::ALL.into_iter().map(first_error).collect();
    errors.and_then(|errors| errors.into_iter().rev().max_by_key(|error| error.at.range.start())).map_or(Ok(()), Err)
}

/// The result has the same pieces as `original` and is its own result. Failing that, it is `original`.
fn settle(original: Atoms, style: &Style) -> Atoms {
    let mut current = original.clone();
    for _ in 0..if style.is_disabled { 0 } else { MAX_ROUNDS } {
        let text = print::print(&current, &rules::layout(&current, style), style);
        if text == current.text() {
            return current;
        }
        current = Atoms::new(&text);
        if !current.has_same_pieces(&original) {
            break;
        }
    }
    original
}

fn offset(at: usize) -> TextSize {
    TextSize::new(at as u32)
}
