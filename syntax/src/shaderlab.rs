//! ShaderLab: Unity's file format, which embeds HLSL programs between markers such as `HLSLPROGRAM` and `ENDHLSL`.
//!
//! The text around the blocks becomes trivia, and each marker becomes a directive with an empty `#`. To the preprocessor
//! a block is then a conditional, which is taken if it belongs to the program that is being read.

use std::ops::Range;

use crate::{RawToken, SyntaxKind, TextRange};

/// Deeper sections are left out of the outline.
const MAX_DEPTH: usize = 16;

/// The structure of a file. It is empty for one that is not ShaderLab.
#[derive(Debug, Default)]
pub struct Document {
    pub(crate) blocks: Vec<Block>,
    /// Every section and property, in the order in which they start.
    pub items: Vec<Item>,
}

#[derive(Debug)]
pub struct Item {
    pub kind: ItemKind,
    /// A property's name, or a section's keyword.
    pub word: TextRange,
    /// The name of a shader or pass, with its quotes.
    pub title: Option<TextRange>,
    pub range: TextRange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    /// `Shader`, `Properties`, `Category`, `SubShader` or `Pass`, with its braces.
    Section,
    Property,
}

/// The code between two markers. It holds no position, so it can be a part of the directive summary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    /// The index of its opening marker among the file's directives.
    pub directive: u32,
    /// Whether the marker is `CGPROGRAM` or `CGINCLUDE`, which bring in Unity's built-in headers.
    pub is_cg: bool,
    pub is_program: bool,
    /// The indices of the blocks that lie within the braces around it.
    scope: Range<usize>,
}

/// The directive that a marker acts as.
pub(crate) fn marker_keyword(word: &str) -> Option<&'static str> {
    match word {
        "HLSLPROGRAM" | "HLSLINCLUDE" | "CGPROGRAM" | "CGINCLUDE" => Some("if"),
        "ENDHLSL" | "ENDCG" => Some("endif"),
        _ => None,
    }
}

/// The blocks that make up one program: the first that has a block for which `is_wanted` holds, or else the first of all.
pub(crate) fn program_blocks(blocks: &[Block], is_wanted: impl Fn(&Block) -> bool) -> Vec<&Block> {
    let belongs = |block: &Block, program: usize| match block.is_program {
        true => block.directive == blocks[program].directive,
        false => block.is_cg == blocks[program].is_cg && block.scope.contains(&program),
    };
    let wanted = blocks.iter().find(|block| is_wanted(block));
    let mut programs = (0..blocks.len()).filter(|&index| blocks[index].is_program);
    match programs.find(|&program| wanted.is_none_or(|wanted| belongs(wanted, program))) {
        Some(program) => blocks.iter().filter(|block| belongs(block, program)).collect(),
        None => Vec::from_iter(wanted.or(blocks.first())),
    }
}

/// Turns the tokens of the whole text into those that the preprocessor reads.
pub(crate) fn read(text: &str, tokens: &[RawToken]) -> (Vec<RawToken>, Document) {
    let mut reader = Reader { text, ..Reader::default() };
    for &token in tokens {
        reader.token(token);
    }
    while !reader.braces.is_empty() {
        reader.close_brace(TextRange::up_to(crate::TextSize::of(text)));
    }
    (reader.output, reader.document)
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    output: Vec<RawToken>,
    document: Document,
    directives: u32,
    is_in_block: bool,
    /// Whether nothing but trivia has followed the last marker, so that the next token must not join its line.
    follows_marker: bool,
    braces: Vec<Brace>,
    /// How many parentheses and square brackets are open.
    nesting: u32,
    /// The last two tokens of ShaderLab, the latest first.
    previous: [Option<RawToken>; 2],
}

struct Brace {
    /// The index of its section among the items.
    section: Option<usize>,
    first_block: usize,
    /// The indices of the blocks directly inside it.
    own_blocks: Vec<usize>,
}

impl Reader<'_> {
    fn token(&mut self, token: RawToken) {
        let keyword = if token.kind == SyntaxKind::Ident { marker_keyword(&self.text[token.range]) } else { None };
        if token.kind.is_trivia() {
            self.output.push(token);
        } else if keyword == Some(if self.is_in_block { "endif" } else { "if" }) {
            self.marker(token);
        } else if self.is_in_block {
            let starts_line = token.starts_line | std::mem::take(&mut self.follows_marker);
            self.directives += u32::from(starts_line && token.kind == SyntaxKind::Pound);
            self.output.push(RawToken { starts_line, ..token });
        } else {
            self.structure(token);
            self.output.push(RawToken { kind: SyntaxKind::HostText, ..token });
        }
    }

    fn marker(&mut self, token: RawToken) {
        if !self.is_in_block {
            let (word, index) = (&self.text[token.range], self.document.blocks.len());
            let (is_cg, is_program) = (word.starts_with("CG"), word.ends_with("PROGRAM"));
            self.document.blocks.push(Block { directive: self.directives, is_cg, is_program, scope: 0..usize::MAX });
            self.braces.last_mut().into_iter().for_each(|brace| brace.own_blocks.push(index));
        }
        let range = TextRange::empty(token.range.start());
        self.output.push(RawToken { kind: SyntaxKind::Pound, range, starts_line: true, is_continued: false });
        self.output.push(RawToken { starts_line: false, ..token });
        self.directives += 1;
        (self.is_in_block, self.follows_marker) = (!self.is_in_block, true);
    }

    fn structure(&mut self, token: RawToken) {
        match token.kind {
            SyntaxKind::LBrace => self.open_brace(),
            SyntaxKind::RBrace => self.close_brace(token.range),
            SyntaxKind::LParen | SyntaxKind::LBracket => self.nesting += 1,
            SyntaxKind::RParen | SyntaxKind::RBracket => self.nesting = self.nesting.saturating_sub(1),
            SyntaxKind::StringLiteral => self.string(token.range),
            _ => {}
        }
        self.previous = [Some(token), self.previous[0]];
    }

    /// A string is the label in `_Tint ("Tint", Color)`, or the title in `Name "Forward"`.
    fn string(&mut self, range: TextRange) {
        let Some(section) = self.braces.last().and_then(|brace| brace.section) else { return };
        let is_in_properties = self.spells(self.document.items[section].word, "Properties");
        match self.previous {
            [Some(open), Some(name)]
                if is_in_properties
                    && self.nesting == 1
                    && (open.kind, name.kind) == (SyntaxKind::LParen, SyntaxKind::Ident) =>
            {
                let (word, range) = (name.range, name.range.cover(range));
                self.document.items.push(Item { kind: ItemKind::Property, word, title: None, range });
            }
            [Some(word), _] if self.spells(word.range, "Name") => self.document.items[section].title = Some(range),
            _ => {}
        }
    }

    fn open_brace(&mut self) {
        let (word, title) = match self.previous {
            [Some(title), word] if title.kind == SyntaxKind::StringLiteral => (word, Some(title.range)),
            [word, _] => (word, None),
        };
        let is_section = |word: &RawToken| {
            ["Shader", "Properties", "Category", "SubShader", "Pass"].iter().any(|it| self.spells(word.range, it))
        };
        let word = word.filter(is_section).filter(|_| self.braces.len() < MAX_DEPTH).map(|word| word.range);
        let section = word.map(|_| self.document.items.len());
        self.document.items.extend(word.map(|word| Item { kind: ItemKind::Section, word, title, range: word }));
        self.braces.push(Brace { section, first_block: self.document.blocks.len(), own_blocks: Vec::new() });
        self.nesting = 0;
    }

    fn close_brace(&mut self, range: TextRange) {
        let Some(Brace { section, first_block, own_blocks }) = self.braces.pop() else { return };
        let Document { blocks, items } = &mut self.document;
        if let Some(section) = section {
            items[section].range = TextRange::new(items[section].range.start(), range.end());
        }
        for index in own_blocks {
            blocks[index].scope = first_block..blocks.len();
        }
    }

    /// ShaderLab's keywords ignore letter case.
    fn spells(&self, range: TextRange, keyword: &str) -> bool {
        self.text[range].eq_ignore_ascii_case(keyword)
    }
}
