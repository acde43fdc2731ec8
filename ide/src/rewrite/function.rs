//! The function around a change: its effects and the uses of its locals, by their ranges in the tree.

use hir::decl::Direction;
use hir::def::{DefId, Modifiers, Origin, Part, Site};
use hir::infer::infer;
use hir::ty::Ty;
use hir::typed;
use syntax::ast::{self, AstNode};
use syntax::{SyntaxKind as K, SyntaxNode, TextRange};

use super::effects::{Access, Mode, Place, Purity, effects_of, purity};
use super::selection::{modifiers_of, without_parentheses};
use crate::base::source::SourceView;
use crate::base::symbol::{LocalSymbol, is_constant};

pub(crate) struct Function<'db> {
    pub source: SourceView<'db>,
    pub def: DefId,
    pub syntax: ast::Decl,
    pub body: &'db typed::Body,
    accesses: Vec<Access<TextRange>>,
    places: Vec<TextRange>,
    calls: Vec<(TextRange, DefId)>,
    /// In the order of the text.
    uses: Vec<(TextRange, LocalSymbol)>,
}

impl<'db> Function<'db> {
    /// `None` unless all of its body is understood: it has no error, declares no type, and is not in a template.
    pub fn around(source: SourceView<'db>, node: &SyntaxNode) -> Option<Self> {
        let db = source.db;
        let def = source.def_around(node).filter(|def| def.kind(db).is_callable())?;
        let inference = infer(db, def, Part::Body);
        let has_errors = inference
            .diagnostics
            .iter()
            .any(|it| it.code.level(source.dialect()).severity() == Some(diagnostics::Severity::Error));
        if has_errors || def.body(db).has_syntax_errors || def.is_in_template(db) || !def.children(db).is_empty() {
            return None;
        }

        let effects = effects_of(db, def, &inference.body)?;
        let locate = |origin| whole_range(source, origin);
        let mut uses = Vec::new();
        for (expr, symbol) in inference.symbols.iter() {
            if let hir::Symbol::Local { def: owner, part, id } = *symbol {
                uses.push((
                    locate(Origin { def, part: Part::Body, site: Site::Expr(expr) }),
                    LocalSymbol { def: owner, part, id },
                ));
            }
        }
        uses.sort_by_key(|(range, _)| range.start());
        Some(Self {
            source,
            def,
            syntax: def.syntax(db)?,
            body: &inference.body,
            accesses: effects
                .accesses
                .iter()
                .map(|it| Access { place: it.place, mode: it.mode, at: locate(it.at) })
                .collect(),
            places: effects.places.into_iter().map(locate).collect(),
            calls: effects.calls.into_iter().map(|(at, callee)| (locate(at), callee)).collect(),
            uses,
        })
    }

    pub fn accesses_in(&self, range: TextRange) -> impl Iterator<Item = &Access<TextRange>> + Clone {
        self.accesses.iter().filter(move |access| range.contains_range(access.at))
    }

    pub fn writes_in(&self, range: TextRange) -> impl Iterator<Item = &Access<TextRange>> {
        self.accesses_in(range).filter(|access| access.mode != Mode::Read)
    }

    pub fn calls_in(&self, range: TextRange) -> impl Iterator<Item = DefId> {
        self.calls.iter().filter(move |(at, _)| range.contains_range(*at)).map(|&(_, callee)| callee)
    }

    pub fn uses_in(&self, range: TextRange) -> impl Iterator<Item = (TextRange, LocalSymbol)> {
        self.uses.iter().copied().filter(move |(at, _)| range.contains_range(*at))
    }

    /// Whether the order of two accesses can matter.
    pub fn conflict(&self, first: &Access<TextRange>, second: &Access<TextRange>) -> bool {
        let may_alias = first.place == second.place || (self.is_shared(first.place) && self.is_shared(second.place));
        may_alias && (first.mode != Mode::Read || second.mode != Mode::Read)
    }

    /// Whether code can reach it by another name: a caller may pass a global, or one variable twice, by reference.
    fn is_shared(&self, place: Place) -> bool {
        let db = self.source.db;
        match place {
            Place::Memory => true,
            Place::This => {
                let receiver = self.def.signature(db).receiver;
                self.def.may_change_receiver(db) || receiver.is_some_and(|it| it.direction != Direction::In)
            }
            Place::Local(origin) => {
                !self.source.dialect().rules().conversions.copies_outputs
                    && self.local(origin).is_some_and(|local| Direction::of(local.modifiers) != Direction::In)
            }
            Place::Lanes | Place::Input => false,
        }
    }

    fn local(&self, origin: Origin) -> Option<&typed::Local> {
        self.body.locals.values().find(|local| local.origin == origin && !local.name.is_missing())
    }

    /// Whether the code at `moved` can be evaluated before, rather than at `at` within, the rest of `head`.
    pub fn can_precede(&self, moved: TextRange, at: TextRange, head: TextRange) -> bool {
        // An operation comes after its operands in either case.
        let others = self.accesses_in(head).filter(|it| !at.contains_range(it.at) && !it.at.contains_range(at));
        !self.accesses_in(moved).any(|own| others.clone().any(|other| self.conflict(own, other)))
    }

    /// Whether `expr` is used as a place, or is the whole of which such a place is a part.
    pub fn is_place(&self, expr: &SyntaxNode) -> bool {
        let whole = |part: &SyntaxNode| {
            part.parent().filter(|parent| match parent.kind() {
                K::MemberExpr | K::IndexExpr => parent.first_child().as_ref() == Some(part),
                kind => matches!(kind, K::ParenExpr | K::CastExpr),
            })
        };
        std::iter::successors(Some(expr.clone()), whole).any(|it| self.places.contains(&it.text_range()))
    }

    /// Whether the code there depends on nothing but literals and constants.
    pub fn is_constant(&self, range: TextRange) -> bool {
        self.accesses_in(range).all(|access| match access.place {
            Place::Local(origin) => self.is_constant_local(origin),
            _ => false,
        })
    }

    pub fn is_constant_local(&self, origin: Origin) -> bool {
        let is_marked = self
            .local(origin)
            .is_some_and(|it| is_constant(it.modifiers) || it.modifiers.contains(Modifiers::CONSTEXPR));
        let declarator =
            || self.source.covering(origin.tree_range(self.source.db))?.ancestors().find_map(ast::Declarator::cast);
        is_marked
            && origin.part == Part::Body
            && declarator().and_then(|it| it.initializer()).is_some_and(|value| {
                // What it reads is declared earlier, so this ends.
                hir::with_stack(|| self.is_constant(value.syntax().text_range()))
            })
    }

    /// Whether the value of `expr` is used with the scalar type of `ty`, and not converted or folded away.
    pub fn is_used_as(&self, expr: &ast::Expr, ty: Ty) -> bool {
        let Some((_, id)) = self.source.expr(without_parentheses(expr.clone()).syntax()) else { return false };
        let values = self.body.reachable().1.into_iter().map(|value| &self.body.exprs[value]);
        let own = values.filter(|it| matches!(it.origin.site, Site::Expr(at) | Site::Focus(at) if at == id));
        let types: Vec<_> = own.map(|value| value.ty.element()).collect();
        !types.is_empty() && types.iter().all(|&used| used == ty.element())
    }

    /// Whether its type can come from where it is used, as that of `1`, `-2.0` and `c ? 0 : 1` can.
    pub fn is_literal(&self, expr: &ast::Expr) -> bool {
        let is_literal = |it: ast::Expr| self.is_literal(&it);
        hir::with_stack(|| match expr.kind() {
            K::LiteralExpr => !matches!(expr.token().as_ref().map(|it| it.text()), Some("true" | "false")),
            K::ParenExpr | K::PrefixExpr | K::MemberExpr => expr.operands().all(is_literal),
            K::BinaryExpr if ast::has_token(expr.syntax(), K::Shl) || ast::has_token(expr.syntax(), K::Shr) => {
                expr.operands().take(1).all(is_literal)
            }
            K::BinaryExpr => expr.operands().all(is_literal),
            K::ConditionalExpr => expr.operands().skip(1).all(is_literal),
            K::CallExpr if self.source.dialect().rules().literals.are_untyped => {
                let callee = self.source.call(expr.syntax()).and_then(|call| call.chosen);
                callee.is_some_and(|it| it.def.is_library(self.source.db) && it.def.container(self.source.db).is_none())
                    && expr.arg_list().is_some_and(|list| list.args().all(is_literal))
            }
            _ => false,
        })
    }

    /// The type of `expr`, if a variable or a call with its value can stand in its place.
    pub fn replaceable_value(&self, expr: &ast::Expr) -> Option<Ty> {
        let (source, inner) = (self.source, without_parentheses(expr.clone()));
        let (inference, id) = source.expr(inner.syntax())?;
        let ty = source.type_of(inner.syntax()).filter(|_| !inference.denotes_type.contains(&id))?.unordered();
        let parent = expr.syntax().parent()?;
        let is_callee = matches!(parent.kind(), K::CallExpr | K::GenericExpr);
        // Such as `NonUniformResourceIndex`, which marks the index that it stands in.
        let may_be_marker =
            |callee: DefId| callee.is_library(source.db) && purity(source.db, callee) == Purity::Unknown;
        let is_in_index = expr.syntax().ancestors().skip(1).any(|it| it.kind() == K::IndexExpr);

        let is_tied_to_its_place = is_callee
            || inner.kind() == K::InitListExpr
            || self.is_place(inner.syntax())
            || (self.is_literal(expr) && !self.is_used_as(expr, ty))
            || (is_in_index && self.calls_in(expr.syntax().text_range()).any(may_be_marker));
        (!is_tied_to_its_place).then_some(ty)
    }
}

/// That of the whole expression, where the origin is only its operator.
fn whole_range(source: SourceView<'_>, origin: Origin) -> TextRange {
    let site = if let Site::Focus(expr) = origin.site { Site::Expr(expr) } else { origin.site };
    Origin { site, ..origin }.tree_range(source.db)
}

/// Whether a constant local is used as the length of an array, as a label, or in another constant.
pub(crate) fn must_stay_constant(source: SourceView<'_>, local: LocalSymbol) -> bool {
    let needs_constant = |node: SyntaxNode| match node.kind() {
        K::ArraySuffix | K::CaseLabel | K::GenericArgList | K::Attribute => true,
        K::DeclStmt => modifiers_of(&node)
            .iter()
            .any(|word| word == "static" || (word == "const" && !source.module().profile(source.db).has("420"))),
        _ => false,
    };
    let is_use = |(_, symbol): &(_, &hir::Symbol)| {
        **symbol == hir::Symbol::Local { def: local.def, part: local.part, id: local.id }
    };
    infer(source.db, local.def, Part::Body).symbols.iter().filter(is_use).any(|(expr, _)| {
        let range = Origin { def: local.def, part: Part::Body, site: Site::Expr(expr) }.tree_range(source.db);
        source.covering(range).is_some_and(|usage| usage.ancestors().any(needs_constant))
    })
}
