//! Layout rules: whether a line break or a space precedes each token, and its indent if it starts a line.

use syntax::SyntaxKind::{self, *};

use super::Style;
use super::atoms::Atoms;
use super::style::Namespaces;
use super::tree::{Node, Tree, is_statement};

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub line_break: Break,
    pub space: Space,
    pub indent: Indent,
    /// Whether a long line may be broken here.
    pub wrap: Option<Wrap>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Break {
    Always,
    Never,
    AsWritten,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Space {
    None,
    One,
    /// One if the author put any.
    AsWritten,
    /// At least one, and as many as the author put, to keep the columns of a table.
    Aligned,
}

/// Relative to an earlier atom.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Indent {
    None,
    /// This many columns more than the line that the atom is on.
    From(usize, usize),
    /// Inside the bracket that the atom is: under what follows it, if anything does on its line.
    Inside(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Wrap {
    /// Breaks high in the tree are better.
    pub cost: u32,
    /// Only worth it if the rest then fits on one line.
    pub needs_fit: bool,
}

/// A layout for each atom, or none where the gap before it stays as it is.
pub(super) fn layout(atoms: &Atoms, style: &Style) -> Vec<Option<Layout>> {
    let mut layouts = vec![None; atoms.list().len()];
    let mut is_decided = vec![false; layouts.len()];
    for selection in atoms.selections() {
        let tree = Tree::new(atoms, &selection);
        let rules = Rules { atoms, tree: &tree, style };
        for (token, &atom) in selection.iter().enumerate() {
            if !std::mem::replace(&mut is_decided[atom], true) {
                layouts[atom] = rules.layout(token);
            }
        }
    }
    lay_out_comments(atoms, &mut layouts, style);
    layouts
}

/// A comment on a line of its own is indented like the code after it, or inside the brace after it.
fn lay_out_comments(atoms: &Atoms, layouts: &mut [Option<Layout>], style: &Style) {
    let mut indent = Some(Indent::None);
    for (index, atom) in atoms.list().iter().enumerate().rev() {
        match (atom.kind, layouts[index].map(|layout| layout.indent)) {
            (LineComment | BlockComment, _) => {
                let layout =
                    |indent| Layout { line_break: Break::AsWritten, space: Space::AsWritten, indent, wrap: None };
                layouts[index] = indent.map(layout);
            }
            // Comments at the margin above a directive are about the directive.
            (Directive, _) if index > 0 && atoms.gap(index - 1).ends_with(['\n', '\r']) => {
                indent = indent.map(|_| Indent::None)
            }
            (Directive, _) => {}
            (RBrace | RParen, Some(Indent::From(anchor, width))) => {
                indent = Some(Indent::From(anchor, width + style.indent_width))
            }
            (_, own) => indent = own,
        }
    }
    let mut is_off = false;
    for (index, layout) in layouts.iter_mut().enumerate() {
        if is_off {
            *layout = None;
        }
        if atoms.list()[index].kind.is_comment() {
            // A reason may follow a colon.
            let marker = atoms.spelling(index).split(':').next().unwrap_or_default();
            match marker.trim_matches(['/', '*', ' ', '\t']) {
                "clang-format off" => is_off = true,
                // clang-format allows no reason in a block comment, and here that errs on the side of keeping the text.
                "clang-format on" if marker.starts_with("//") || marker.ends_with("*/") => is_off = false,
                _ => {}
            }
        }
    }
}

struct Rules<'a> {
    atoms: &'a Atoms,
    tree: &'a Tree,
    style: &'a Style,
}

impl Rules<'_> {
    fn layout(&self, token: usize) -> Option<Layout> {
        if token == 0 {
            return Some(Layout { line_break: Break::AsWritten, space: Space::One, indent: Indent::None, wrap: None });
        }
        let statement = self.starts_statement(token);
        let is_verbatim = self.is_verbatim(token) && !self.is_block_brace(token);
        if is_verbatim && statement.is_none() {
            return None;
        }
        let is_near_fault = is_verbatim || self.is_verbatim(token - 1) && !self.is_block_brace(token - 1);
        let is_fixed = is_near_fault || self.style.keeps_line_breaks;
        Some(Layout {
            line_break: if is_fixed { Break::AsWritten } else { self.line_break(token, statement) },
            space: if is_near_fault { Space::AsWritten } else { self.space(token) },
            indent: statement.map_or_else(|| self.inner_indent(token), |statement| self.statement_indent(statement)),
            wrap: self.wrap(token).filter(|_| !is_fixed),
        })
    }

    fn kind(&self, token: usize) -> SyntaxKind {
        self.tree.tokens[token].kind
    }

    fn atom(&self, token: usize) -> usize {
        self.tree.tokens[token].atom
    }

    fn parent(&self, node: &Node) -> &Node {
        &self.tree.nodes[node.parent]
    }

    fn is_verbatim(&self, token: usize) -> bool {
        for node in self.tree.ancestors(token).map(|node| &self.tree.nodes[node]) {
            if matches!(node.kind, Error | Ignored | SpirvInstruction) || node.is_faulty {
                return true;
            }
            if is_statement(node.kind) {
                break;
            }
        }
        false
    }

    /// The outermost statement or declaration that starts with `token`.
    fn starts_statement(&self, token: usize) -> Option<&Node> {
        let starting =
            self.tree.ancestors(token).map(|node| &self.tree.nodes[node]).take_while(|node| node.first == token);
        let stands_alone = |node: &Node| {
            let parent = self.parent(node).kind;
            let is_loop_variable = parent == ForStmt && self.kind(token - 1) == LParen;
            has_block_braces(parent) || parent == SourceFile || takes_body(parent) && !is_loop_variable
        };
        starting.filter(|node| (is_statement(node.kind) || node.kind == Ignored) && stands_alone(node)).last()
    }

    fn is_block_brace(&self, token: usize) -> bool {
        matches!(self.kind(token), LBrace | RBrace) && has_block_braces(self.tree.parent_of(token).kind)
    }

    /// What a block belongs to: its function, type or statement, or else itself.
    fn owner<'n>(&'n self, block: &'n Node) -> &'n Node {
        let parent = self.parent(block);
        if has_block_braces(parent.kind) || block.kind == SpirvAsmExpr { block } else { parent }
    }

    fn indented(&self, node: &Node, levels: usize) -> Indent {
        Indent::From(self.atom(node.first), levels * self.style.indent_width)
    }

    fn statement_indent(&self, statement: &Node) -> Indent {
        let parent = self.parent(statement);
        if parent.kind == SourceFile {
            return Indent::None;
        }
        if !has_block_braces(parent.kind) {
            let is_flush = statement.kind == BlockStmt || parent.kind == LabeledStmt;
            return self.indented(parent, usize::from(!is_flush));
        }
        let owner = self.owner(parent);
        let levels = match owner.kind {
            NamespaceDecl => usize::from(match self.style.indented_namespaces {
                Namespaces::None => false,
                Namespaces::Inner => self.parent(owner).kind != SourceFile,
                Namespaces::All => true,
            }),
            SwitchStmt | TargetSwitchStmt => {
                let follows_label = self.tree.parent_of(statement.first - 1).kind == CaseLabel;
                let is_flush = statement.kind == CaseLabel || statement.kind == BlockStmt && follows_label;
                usize::from(self.style.indents_case_labels) + usize::from(!is_flush)
            }
            _ => 1,
        };
        self.indented(owner, levels)
    }

    /// The indent of a token that starts a line but no statement.
    fn inner_indent(&self, token: usize) -> Indent {
        let parent = self.tree.parent_of(token);
        if self.is_block_brace(token) {
            return self.indented(self.owner(parent), 0);
        }
        if matches!(parent.kind, ElseClause | CatchClause) && parent.first == token || self.is_do_while(token) {
            return self.indented(if parent.first == token { self.parent(parent) } else { parent }, 0);
        }
        for node in self.tree.ancestors(token).map(|node| &self.tree.nodes[node]).filter(|node| node.first < token) {
            if let Some(opener) = self.open_bracket(node, token) {
                let closes = matches!(self.kind(token), RParen | RBracket | RBrace | Gt) && std::ptr::eq(node, parent);
                return if closes { Indent::From(self.atom(opener), 0) } else { Indent::Inside(self.atom(opener)) };
            }
            if is_statement(node.kind) {
                let is_flush = self.follows_modifier(token) || self.kind(token) == LBrace;
                return Indent::From(self.atom(node.first), if is_flush { 0 } else { self.style.continuation_width });
            }
        }
        Indent::None
    }

    /// The bracket of `node` itself that is open at `token`.
    fn open_bracket(&self, node: &Node, token: usize) -> Option<usize> {
        match node.kind {
            ArgList | ParamList | ParenExpr | TupleExpr | InitListExpr | GenericArgList | GenericParamList
            | AttributeList | ArraySuffix => Some(node.first),
            IfStmt | ForStmt | WhileStmt | SwitchStmt | DoWhileStmt => {
                (node.first..token).find(|&at| self.kind(at) == LParen && std::ptr::eq(self.tree.parent_of(at), node))
            }
            _ => None,
        }
    }

    fn follows_modifier(&self, token: usize) -> bool {
        let mut ending =
            self.tree.ancestors(token - 1).map(|node| &self.tree.nodes[node]).take_while(|node| node.last < token);
        ending.any(|node| matches!(node.kind, ModifierList | AttributeList | Modifier))
            || self.kind(token - 1) == Gt && self.parent(self.tree.parent_of(token - 1)).kind == ModifierList
    }

    fn is_do_while(&self, token: usize) -> bool {
        self.tree.parent_of(token).kind == DoWhileStmt && self.atoms.spelling(self.atom(token)) == "while"
    }

    fn spans_lines(&self, first: usize, last: usize) -> bool {
        (self.atom(first) + 1..=self.atom(last)).any(|gap| self.atoms.line_breaks_before(gap) > 0)
    }

    /// Whether a block that the author put on one line stays there.
    fn stays_on_one_line(&self, block: &Node) -> bool {
        if block.kind == BlockStmt && block.child_count > 1 || self.spans_lines(block.first, block.last) {
            return false;
        }
        let end = usize::from(self.atoms.list()[self.atom(block.last)].range.end());
        let line = self.atoms.text()[..end].chars().rev().take_while(|c| !matches!(c, '\n' | '\r'));
        block.child_count == 0 || self.style.column_limit.is_none_or(|limit| line.take(limit + 1).count() <= limit)
    }

    fn line_break(&self, token: usize, statement: Option<&Node>) -> Break {
        let parent = self.tree.parent_of(token);
        let choose = |breaks: bool| if breaks { Break::Always } else { Break::Never };
        if self.is_block_brace(token) {
            let owner = self.owner(parent);
            let is_attachable = !std::ptr::eq(owner, parent) && !matches!(owner.kind, LambdaExpr | LabeledStmt);
            if self.stays_on_one_line(parent) || self.kind(token) == LBrace && !is_attachable {
                return Break::AsWritten;
            }
            return choose(self.kind(token) == RBrace || self.style.breaks_before_brace_of(owner.kind));
        }
        if matches!(parent.kind, ElseClause | CatchClause) && parent.first == token || self.is_do_while(token) {
            let follows_block =
                self.kind(token - 1) == RBrace && !self.stays_on_one_line(self.tree.parent_of(token - 1));
            let breaks = self.style.braces().before_else && !self.is_do_while(token);
            let statement = if parent.first == token { self.parent(parent) } else { parent };
            return match (follows_block, self.spans_lines(statement.first, token)) {
                (true, _) => choose(breaks),
                (false, true) => Break::Always,
                (false, false) => Break::AsWritten,
            };
        }
        let Some(statement) = statement.filter(|statement| !matches!(statement.kind, EmptyDecl | EmptyStmt)) else {
            return Break::AsWritten;
        };
        let list = self.parent(statement);
        let is_in_case = matches!(self.parent(list).kind, SwitchStmt | TargetSwitchStmt) && statement.kind != CaseLabel;
        let is_first = self.kind(token - 1) == LBrace;
        let needs_line = match list.kind {
            SourceFile => true,
            _ if is_in_case || statement.kind == EnumCase && !is_first => false,
            kind => has_block_braces(kind) && !self.stays_on_one_line(list),
        };
        if needs_line { Break::Always } else { Break::AsWritten }
    }

    fn space(&self, token: usize) -> Space {
        let (before, after) = (self.tree.parent_of(token - 1), self.tree.parent_of(token));
        let space = match (self.kind(token - 1), before.kind, self.kind(token), after.kind) {
            (_, Name | NameRef, _, _) if std::ptr::eq(before, after) => Space::AsWritten,
            (.., Comma | Semicolon | RParen | RBracket, _) | (LParen | LBracket | Dollar, ..) => Space::None,
            (LBrace, _, RBrace, _) | (LBrace, InitListExpr, ..) | (.., RBrace, InitListExpr) => Space::AsWritten,
            (Comma, InitListExpr, ..) if self.is_table(before) => Space::Aligned,
            (Dot | ColonColon, ..) | (Arrow, MemberExpr, ..) | (.., Arrow, MemberExpr) | (.., Dot, _) => Space::None,
            (.., ColonColon, _) if after.first != token => Space::None,
            (Lt, GenericArgList | GenericParamList, ..) | (.., Lt | Gt, GenericArgList | GenericParamList) => {
                Space::None
            }
            (.., LParen, ParamList) if matches!(self.parent(after).kind, LambdaExpr | CatchClause) => Space::One,
            (.., LParen | LBracket, ArgList | ParamList | ArraySuffix) | (.., PlusPlus | MinusMinus, PostfixExpr) => {
                Space::None
            }
            (Star, PointerType | Declarator, ..) | (.., Star, PointerType) | (.., Colon, TypeAnnotation) => {
                Space::AsWritten
            }
            (Keyword, PrefixExpr, LParen, _) | (RBracket, AttributeList, LBracket, _) => Space::AsWritten,
            (Keyword, ..) if self.kind(token) != Colon => Space::One,
            (_, PrefixExpr, ..) | (RParen, CastExpr, ..) | (.., Colon, CaseLabel | LabeledStmt) => Space::None,
            _ => Space::One,
        };
        if space == Space::None && self.would_fuse(token) { Space::AsWritten } else { space }
    }

    fn is_table(&self, list: &Node) -> bool {
        let starts_line = |token| self.atoms.line_breaks_before(self.atom(token)) > 0;
        starts_line(list.first) || starts_line(list.first + 1) || starts_line(list.last)
    }

    /// Whether `token` and the one before it would be read differently without a space: `- -a`, `> >`, `1 .x`.
    fn would_fuse(&self, token: usize) -> bool {
        let (before, after) = (self.atoms.spelling(self.atom(token - 1)), self.atoms.spelling(self.atom(token)));
        match (self.kind(token - 1), self.kind(token)) {
            (IntLiteral | FloatLiteral, Dot) | (Dot, IntLiteral | FloatLiteral) => true,
            _ => {
                after.get(..1).is_some_and(|first| SyntaxKind::from_punctuation(&format!("{before}{first}")).is_some())
            }
        }
    }

    fn wrap(&self, token: usize) -> Option<Wrap> {
        /// Makes a break after an opening bracket the last resort.
        const AFTER_BRACKET: u32 = 10_000;
        let (before, after) = (self.tree.parent_of(token - 1), self.tree.parent_of(token));
        let (cost, needs_fit) = match (self.kind(token - 1), before.kind) {
            _ if matches!(self.kind(token), RParen | RBracket | RBrace | Semicolon) => return None,
            _ if after.kind == WhereClause && after.first == token => (after.depth, false),
            (RParen, IfStmt | ForStmt | WhileStmt) => (before.depth, false),
            _ if after.kind == ConditionalExpr => (after.depth, false),
            (Comma, GenericArgList | GenericParamList) => (before.depth + AFTER_BRACKET, false),
            (Comma, _) | (Semicolon, _) => (before.depth, false),
            (kind, _) if kind.is_assignment() => (before.depth, self.kind(token) != LBrace),
            (_, BinaryExpr) => (before.depth, false),
            (LParen, ArgList | ParamList) => (before.depth + AFTER_BRACKET, false),
            _ => return None,
        };
        (self.kind(token) != LBrace || before.kind == InitListExpr).then_some(Wrap { cost, needs_fit })
    }
}

fn has_block_braces(kind: SyntaxKind) -> bool {
    matches!(kind, BlockStmt | MemberList | AccessorList | SpirvAsmExpr)
}

/// Whether nodes of this kind have a statement as their body.
fn takes_body(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        IfStmt
            | ElseClause
            | ForStmt
            | CompileTimeForStmt
            | WhileStmt
            | DoWhileStmt
            | DoCatchStmt
            | CatchClause
            | DeferStmt
            | LabeledStmt
    )
}
