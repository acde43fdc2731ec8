//! The source files that debug information names, and positions in them.

use std::path::Path;

use rspirv::dr::Operand;

use super::Info;
use crate::emit::spirv::{DebugLevel, Emitter, Id, spv};
use crate::ir::Origin;

/// An instruction has at most 65,535 words, so a longer text is continued in others.
const MAX_TEXT_BYTES: usize = 250_000;
const DEBUG_INFO_VERSION: u32 = 100;
const DWARF_VERSION: u32 = 5;

/// What the origins of a module stand for.
pub struct Sources<'a> {
    /// As `-lang` spells it.
    pub language: &'a str,
    /// The start of the file that is compiled, which stands in for what has no origin.
    pub start: Position<'a>,
    pub locate: &'a dyn Fn(Origin) -> Option<Position<'a>>,
}

#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub path: &'a Path,
    /// Of the whole file.
    pub text: &'a str,
    /// From 1, as is the column, which counts bytes.
    pub line: u32,
    pub column: u32,
}

impl<'m> Emitter<'m> {
    pub(super) fn position(&mut self, origin: Origin) -> Option<Position<'m>> {
        *self.described.positions.entry(origin).or_insert_with(|| (self.sources.locate)(origin))
    }

    /// The operands for a file, a line and a column.
    pub(super) fn place_of(&mut self, origin: Origin) -> [Id; 3] {
        let Position { line, column, .. } = self.position(origin).unwrap_or(self.sources.start);
        [self.file(origin), self.uint(line), self.uint(column)]
    }

    /// The `DebugSource` of an origin, or with lines alone the name of its file.
    pub(super) fn file(&mut self, origin: Origin) -> Id {
        let Position { path, text, .. } = self.position(origin).unwrap_or(self.sources.start);
        if let Some(&known) = self.described.files.get(path) {
            return known;
        }
        // Tools count lines by `\n`, and a string ends at its first zero.
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\0', " ");
        let name = self.out.string(&path.to_string_lossy());
        let file = match self.options.debug {
            DebugLevel::Full => self.debug_source(name, &text),
            _ => self.core_source(name, if self.options.includes_source { &text } else { "" }),
        };
        self.described.files.insert(path, file);
        file
    }

    fn debug_source(&mut self, name: Id, text: &str) -> Id {
        let pieces: Vec<Id> = pieces(text).map(|piece| self.out.string(piece)).collect();
        let source = self.describe(Info::DebugSource, &[&[name], &pieces[..pieces.len().min(1)]].concat());
        for &piece in pieces.iter().skip(1) {
            self.describe(Info::DebugSourceContinued, &[piece]);
        }
        source
    }

    fn core_source(&mut self, name: Id, text: &str) -> Id {
        let (mut pieces, version) = (pieces(text), 1_u32);
        let head = [self.language().into(), version.into(), Operand::IdRef(name)];
        self.out.source(spv::Op::Source, head.into_iter().chain(pieces.next().map(Operand::from)).collect());
        pieces.for_each(|piece| self.out.source(spv::Op::SourceContinued, vec![piece.into()]));
        name
    }

    /// The module's one `DebugCompilationUnit`.
    pub(super) fn unit(&mut self) -> Id {
        if let Some(unit) = self.described.unit {
            return unit;
        }
        let numbers = [DEBUG_INFO_VERSION, DWARF_VERSION, self.language() as u32];
        let ([version, dwarf, language], file) = (numbers.map(|number| self.uint(number)), self.file(Origin::NONE));
        let unit = self.describe(Info::DebugCompilationUnit, &[version, dwarf, file, language]);
        *self.described.unit.insert(unit)
    }

    fn language(&self) -> spv::SourceLanguage {
        let mut known = (0..).map_while(spv::SourceLanguage::from_u32);
        let is_named = |known: &spv::SourceLanguage| format!("{known:?}").eq_ignore_ascii_case(self.sources.language);
        known.find(is_named).unwrap_or(spv::SourceLanguage::Unknown)
    }
}

/// Parts that each fit an instruction, and end with a line where they can.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let most = text.floor_char_boundary(MAX_TEXT_BYTES);
        let line_end = text[..most].rfind('\n').filter(|_| most < text.len());
        let (piece, rest) = text.split_at(line_end.map_or(most, |end| end + 1));
        text = rest;
        Some(piece).filter(|piece| !piece.is_empty())
    })
}
