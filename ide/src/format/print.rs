//! The printer: turns layouts into white space, line by line, and wraps lines that are too long.

use syntax::SyntaxKind::*;

use super::Style;
use super::atoms::Atoms;
use super::rules::{Break, Indent, Layout, Space};

/// Where an atom was put.
#[derive(Clone, Copy, Default)]
struct Place {
    line_indent: usize,
    start: usize,
    end: usize,
}

struct Printer<'a> {
    atoms: &'a Atoms,
    layouts: &'a [Option<Layout>],
    style: &'a Style,
    newline: &'a str,
    /// Whether each atom starts a line.
    starts_line: Vec<bool>,
    places: Vec<Place>,
}

pub(super) fn print(atoms: &Atoms, layouts: &[Option<Layout>], style: &Style) -> String {
    let text = atoms.text();
    let first_break = text.find(['\r', '\n']).map_or("\n", |at| &text[at..]);
    let newline = if first_break.starts_with("\r\n") { "\r\n" } else { &first_break[..1] };
    let count = atoms.list().len();
    let mut printer =
        Printer { atoms, layouts, style, newline, starts_line: Vec::new(), places: vec![Place::default(); count] };
    printer.starts_line = (0..count).map(|index| printer.breaks_before(index)).collect();
    let mut output = String::with_capacity(text.len() + text.len() / 8);
    for index in 0..count {
        if printer.starts_line[index] {
            printer.wrap_line(index);
        }
        output.push_str(&printer.place(index));
        output.push_str(atoms.spelling(index));
    }
    let end = atoms.gap(count);
    output.push_str(if count > 0 && is_plain(end) && !style.keeps_line_breaks { newline } else { end });
    output
}

/// Whether a gap has nothing that must be kept, such as a line continuation or a byte order mark.
fn is_plain(gap: &str) -> bool {
    gap.bytes().all(|byte| matches!(byte, b' ' | b'\t' | b'\n' | b'\r'))
}

impl Printer<'_> {
    fn layout(&self, index: usize) -> Option<Layout> {
        self.layouts[index].filter(|_| is_plain(self.atoms.gap(index)))
    }

    fn follows_code(&self, index: usize) -> bool {
        index > 0 && !self.atoms.list()[index - 1].kind.is_trivia()
    }

    fn breaks_before(&self, index: usize) -> bool {
        match self.layout(index).map(|layout| layout.line_break) {
            Some(Break::Always) if self.follows_code(index) => true,
            Some(Break::Never) if self.follows_code(index) => false,
            _ => index == 0 || self.atoms.line_breaks_before(index) > 0,
        }
    }

    /// Records where the atom at `index` goes, and returns the gap before it.
    fn place(&mut self, index: usize) -> String {
        let previous = index.checked_sub(1).map_or_else(Place::default, |previous| self.places[previous]);
        let written = self.atoms.gap(index);
        let gap = match self.layout(index) {
            None if self.atoms.list()[index].kind == Directive && is_plain(written) && self.starts_line[index] => {
                self.line_breaks(index) + written.rsplit(['\n', '\r']).next().unwrap_or_default()
            }
            None => written.to_owned(),
            Some(layout) if self.starts_line[index] => {
                self.line_breaks(index) + &self.blanks(self.indent(index, layout))
            }
            Some(_) if self.atoms.list()[index].kind == LineComment => {
                " ".repeat(self.trailing_comment_column(index).saturating_sub(previous.end).max(1))
            }
            Some(layout) => self.space(index, layout).to_owned(),
        };
        let start = self.advance(previous.end, &gap);
        let line_indent = if self.starts_line[index] { start } else { previous.line_indent };
        self.places[index] = Place { line_indent, start, end: self.advance(start, self.atoms.spelling(index)) };
        gap
    }

    fn line_breaks(&self, index: usize) -> String {
        let written = self.atoms.line_breaks_before(index);
        self.newline.repeat(match index {
            _ if self.style.keeps_line_breaks => written,
            0 => 0,
            _ => written.clamp(1, self.style.max_empty_lines + 1),
        })
    }

    fn space(&self, index: usize, layout: Layout) -> &str {
        let written = self.atoms.gap(index);
        match if self.follows_code(index) { layout.space } else { Space::AsWritten } {
            Space::None => "",
            Space::AsWritten if written.is_empty() => "",
            Space::Aligned if !written.is_empty() && self.atoms.line_breaks_before(index) == 0 => written,
            _ => " ",
        }
    }

    fn indent(&self, index: usize, layout: Layout) -> usize {
        if let Some(column) = self.continued_comment(index) {
            return column;
        }
        match layout.indent {
            Indent::None => 0,
            Indent::From(anchor, width) => self.places[anchor].line_indent + width,
            Indent::Inside(opener) => {
                let Place { line_indent, end, .. } = self.places[opener];
                let next = opener + 1;
                let ends_line = next == index || self.starts_line[next] || self.atoms.list()[next].kind == LineComment;
                let is_far = self.style.column_limit.is_some_and(|limit| end > limit / 2);
                match (ends_line || is_far, self.atoms.list()[opener].kind) {
                    (true, LBrace) => line_indent + self.style.indent_width,
                    (true, _) => line_indent + self.style.continuation_width,
                    (false, _) => self.places[next].start,
                }
            }
        }
    }

    fn written_column(&self, index: usize) -> usize {
        let before = &self.atoms.text()[..self.atoms.list()[index].range.start().into()];
        self.advance(0, before.rsplit(['\n', '\r']).next().unwrap_or_default())
    }

    /// A comment that the author aligned with others keeps its distance from the start of the code on its line.
    fn trailing_comment_column(&self, index: usize) -> usize {
        let starts_written_line = |at: &usize| *at == 0 || self.atoms.line_breaks_before(*at) > 0;
        let first = (0..index).rev().find(starts_written_line).unwrap_or(0);
        let below = (index + 2..self.places.len()).find(starts_written_line).unwrap_or(self.places.len()) - 1;
        let column = self.written_column(index);
        let is_neighbour =
            |at: usize| at != index && self.atoms.list()[at].kind == LineComment && self.written_column(at) == column;
        let is_aligned = self.atoms.gap(index).len() > 1
            || self.atoms.gap(index) == "\t"
            || first.checked_sub(1).is_some_and(is_neighbour)
            || is_neighbour(below);
        let was_wrapped = self.starts_line[first + 1..index].contains(&true);
        if is_aligned && !was_wrapped {
            (column + self.places[first].start).saturating_sub(self.written_column(first))
        } else {
            0
        }
    }

    /// The column for a comment that the author put under a comment which follows code.
    fn continued_comment(&self, index: usize) -> Option<usize> {
        let above = index.checked_sub(1)?;
        let are_comments = [above, index].iter().all(|&at| self.atoms.list()[at].kind == LineComment);
        (are_comments
            && self.atoms.line_breaks_before(index) == 1
            && self.written_column(above) == self.written_column(index))
        .then(|| self.places[above].start)
    }

    fn blanks(&self, columns: usize) -> String {
        let tabs = if self.style.uses_tabs { columns / self.style.tab_width } else { 0 };
        "\t".repeat(tabs) + &" ".repeat(columns - tabs * self.style.tab_width)
    }

    /// The column after `text`, which starts at `column`.
    fn advance(&self, column: usize, text: &str) -> usize {
        text.chars().fold(column, |column, character| match character {
            '\n' | '\r' | '\u{feff}' => 0,
            '\t' => (column / self.style.tab_width + 1) * self.style.tab_width,
            _ => column + 1,
        })
    }

    /// The atoms after `first` on its line, up to a comment at its end.
    fn rest_of_line(&self, first: usize) -> impl Iterator<Item = usize> {
        (first + 1..self.places.len())
            .take_while(|&at| !self.starts_line[at] && self.atoms.list()[at].kind != LineComment)
    }

    /// Adds one break to the line that starts with `first`, if it is too long and a break helps.
    fn wrap_line(&mut self, first: usize) {
        let Some(limit) = self.style.column_limit else { return };
        self.place(first);
        let mut last = first;
        while self.places[last].end <= limit {
            let Some(next) = self.rest_of_line(last).next() else { return };
            self.place(next);
            last = next;
        }
        if self.atoms.list()[last].kind.is_comment() {
            return;
        }
        let candidates = (first + 1..=last).filter(|&at| self.follows_code(at)).filter_map(|at| {
            let layout = self.layout(at)?;
            let (wrap, indent) = (layout.wrap?, self.indent(at, layout));
            let helps = indent + self.style.indent_width < self.places[at].start;
            (helps && (!wrap.needs_fit || self.fits(at, indent, limit))).then_some((wrap.cost, std::cmp::Reverse(at)))
        });
        if let Some((_, std::cmp::Reverse(best))) = candidates.min() {
            self.starts_line[best] = true;
        }
    }

    fn fits(&self, first: usize, indent: usize, limit: usize) -> bool {
        let mut column = self.advance(indent, self.atoms.spelling(first));
        column <= limit
            && self.rest_of_line(first).all(|at| {
                let gap = self.layout(at).map_or(self.atoms.gap(at), |layout| self.space(at, layout));
                column = self.advance(self.advance(column, gap), self.atoms.spelling(at));
                column <= limit
            })
    }
}
