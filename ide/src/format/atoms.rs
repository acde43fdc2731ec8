//! Atoms: the tokens, comments and directives of a text. Formatting changes only the white space between them.

use std::sync::Arc;

use syntax::SyntaxKind::{self, *};
use syntax::{Lexed, TextRange, TextSize};

/// How many selections of conditional branches are parsed. Branches beyond them stay as they are.
const MAX_SELECTIONS: usize = 24;

/// A token, a comment or a whole directive.
#[derive(Clone, Copy)]
pub(super) struct Atom {
    pub kind: SyntaxKind,
    pub range: TextRange,
    /// The innermost conditional branch around it; 0 stands for none.
    branch: usize,
}

#[derive(Clone)]
struct Branch {
    parent: usize,
    /// The first branch of the same conditional.
    first: usize,
    /// `#if 0`, which often holds no code at all.
    is_disabled: bool,
}

#[derive(Clone)]
pub(super) struct Atoms {
    text: Arc<str>,
    list: Vec<Atom>,
    branches: Vec<Branch>,
    has_includes: bool,
}

impl Atoms {
    pub fn new(text: &str) -> Self {
        let text: Arc<str> = text.into();
        let lexed = Lexed::new(text.clone());
        let root = Branch { parent: 0, first: 0, is_disabled: false };
        let mut atoms = Self { text, list: Vec::new(), branches: vec![root], has_includes: false };
        let mut directives = lexed.directive_tokens().iter().peekable();
        let (mut index, mut branch) = (0, 0);
        while let Some(token) = lexed.tokens().get(index) {
            if let Some(directive) = directives.next_if(|directive| directive.start == index) {
                let tokens = &lexed.tokens()[directive.clone()];
                let mut words =
                    tokens.iter().filter(|it| !it.kind.is_trivia()).skip(1).map(|it| &lexed.text()[it.range]);
                branch = atoms.follow_directive(branch, [words.next(), words.next(), words.next()]);
                let range = tokens.iter().fold(token.range, |range, token| range.cover(token.range));
                atoms.list.push(Atom { kind: Directive, range, branch });
                index = directive.end;
                continue;
            }
            if token.kind != Whitespace {
                atoms.list.push(Atom { kind: token.kind, range: token.range, branch });
            }
            index += 1;
        }
        atoms
    }

    /// The branch that follows a directive which starts with these words.
    fn follow_directive(&mut self, branch: usize, words: [Option<&str>; 3]) -> usize {
        let next = self.branches.len();
        let Branch { parent, first, .. } = self.branches[branch];
        let is_disabled = matches!(words, [_, Some("0"), None]);
        match words[0] {
            Some("if" | "ifdef" | "ifndef") => self.branches.push(Branch { parent: branch, first: next, is_disabled }),
            Some("elif" | "else") if branch != 0 => self.branches.push(Branch { parent, first, is_disabled }),
            Some("endif") => return parent,
            other => {
                self.has_includes |= other == Some("include");
                return branch;
            }
        }
        next
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn list(&self) -> &[Atom] {
        &self.list
    }

    pub fn spelling(&self, index: usize) -> &str {
        &self.text[self.list[index].range]
    }

    /// The white space before the atom at `index`, or after the last one.
    pub fn gap_range(&self, index: usize) -> TextRange {
        let start = index.checked_sub(1).map_or_else(TextSize::default, |previous| self.list[previous].range.end());
        TextRange::new(start, self.list.get(index).map_or_else(|| TextSize::of(self.text()), |atom| atom.range.start()))
    }

    pub fn gap(&self, index: usize) -> &str {
        &self.text[self.gap_range(index)]
    }

    pub fn line_breaks_before(&self, index: usize) -> usize {
        let gap = self.gap(index);
        gap.matches(['\n', '\r']).count() - gap.matches("\r\n").count()
    }

    pub fn has_includes(&self) -> bool {
        self.has_includes
    }

    pub fn has_same_pieces(&self, other: &Self) -> bool {
        self.list.len() == other.list.len()
            && (0..self.list.len()).all(|index| self.spelling(index) == other.spelling(index))
    }

    /// Whether the brackets match when every conditional takes its first branch.
    pub fn is_balanced(&self) -> bool {
        let mut open = Vec::new();
        let first = self.selections().next().unwrap_or_default();
        first.into_iter().all(|index| match self.list[index].kind {
            opener @ (LParen | LBracket | LBrace) => {
                open.push(opener);
                true
            }
            RParen => open.pop() == Some(LParen),
            RBracket => open.pop() == Some(LBracket),
            RBrace => open.pop() == Some(LBrace),
            _ => true,
        }) && open.is_empty()
    }

    /// Lists of tokens, by index, that each take one branch of every conditional and together take all branches.
    pub fn selections(&self) -> impl Iterator<Item = Vec<usize>> {
        let mut is_done = vec![false; self.branches.len()];
        let selections = std::iter::from_fn(move || {
            let is_taken = self.select(&is_done)?;
            is_done.iter_mut().zip(&is_taken).for_each(|(done, taken)| *done |= taken);
            let takes = |&index: &usize| !self.list[index].kind.is_trivia() && is_taken[self.list[index].branch];
            Some((0..self.list.len()).filter(takes).collect())
        });
        selections.take(MAX_SELECTIONS)
    }

    /// Takes of each conditional the first branch that has something left to do, or else just the first.
    fn select(&self, is_done: &[bool]) -> Option<Vec<bool>> {
        let mut has_work: Vec<bool> = is_done.iter().map(|done| !done).collect();
        for (index, branch) in self.branches.iter().enumerate().rev() {
            has_work[index] &= !branch.is_disabled;
            has_work[branch.parent] |= has_work[index];
        }
        let mut choices: Vec<Option<usize>> = vec![None; self.branches.len()];
        for (index, branch) in self.branches.iter().enumerate().filter(|(_, branch)| !branch.is_disabled) {
            if choices[branch.first].is_none_or(|chosen| has_work[index] && !has_work[chosen]) {
                choices[branch.first] = Some(index);
            }
        }
        let mut is_taken = vec![true; self.branches.len()];
        for (index, branch) in self.branches.iter().enumerate() {
            is_taken[index] = is_taken[branch.parent] && choices[branch.first] == Some(index);
        }
        has_work[0].then_some(is_taken)
    }
}
