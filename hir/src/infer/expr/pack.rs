//! Variadic packs: `expand` and `each`, `countof`, and the queries `__first`, `__last`, `__trimFirst`, `__trimLast`,
//! `__packBranch` and `__shape*`. A tuple serves wherever a pack does.

use diagnostics::codes;

use crate::def::{BinaryOp, Expr, ExprId, Origin};
use crate::infer::name::{LookupMode, Term};
use crate::infer::{InferenceContext, InferenceMode, Typed};
use crate::ty::{Operation, PackQuery, Scalar, ShapeOperation, Ty, TyKind};
use crate::typed::ExprKind;

/// Expansions inside one another multiply.
const MAX_EXPANDED: usize = 1 << 16;

/// What the constructs around the current expression say about packs.
#[derive(Default)]
pub(crate) struct PackScopes {
    /// Innermost last.
    expansions: Vec<Expansion>,
    /// The packs whose non-empty `__packBranch` is being checked.
    non_empty: Vec<Ty>,
}

/// An `expand` that is being checked.
#[derive(Default)]
struct Expansion {
    /// What its `each`es have named.
    packs: Vec<Ty>,
    /// Where the packs' lengths are known, it is checked once for each element.
    index: Option<usize>,
}

fn known_length(pack: Ty) -> Option<usize> {
    let TyKind::Pack(items) = pack.kind() else { return None };
    items.iter().all(|item| !item.is_pack()).then_some(items.len())
}

impl InferenceContext<'_> {
    /// The value, if it is one, and its type or else the type named.
    pub(super) fn value_or_type(&mut self, expr: ExprId, mode: LookupMode) -> (Option<Typed>, Ty) {
        match self.term_in_mode(expr, mode) {
            Term::Value(value) => (Some(value), self.body.type_of(value)),
            other => (None, self.as_type(expr, other)),
        }
    }

    /// The same for something that has to be a pack or a tuple, with the pack as the type.
    fn pack_operand(&mut self, expr: ExprId, mode: LookupMode, keyword: &str) -> Option<(Option<Typed>, Ty)> {
        let (value, ty) = self.value_or_type(expr, mode);
        let pack = ty.tuple_pack(self.db).unwrap_or(ty);
        if !pack.is_pack() && !pack.has_error() {
            self.diagnostics.error(
                codes::EXPECTED_PACK,
                self.at(expr),
                format!("`{keyword}` needs a pack or a tuple, not `{}`", self.show(ty)),
            );
        }
        (pack.is_pack() && !pack.has_error()).then_some((value, pack))
    }

    pub(super) fn count_of(&mut self, operand: ExprId, at: Origin) -> Typed {
        let (_, ty) = self.value_or_type(operand, LookupMode::Anything);
        let counted = ty.tuple_pack(self.db).unwrap_or(ty);
        let has_length = matches!(counted.kind(), TyKind::Array { .. } | TyKind::Vector { .. } | TyKind::Error);
        if !(counted.is_pack() || has_length) {
            let message = format!("`countof` needs a pack, tuple or array, not `{}`", self.show(ty));
            return self.fail(codes::COUNTOF_OPERAND, self.at(operand), message);
        }
        self.body.add(ExprKind::Constant(Ty::operation(Operation::CountOf, &[counted])), Ty::int(), at)
    }

    pub(super) fn each(&mut self, operand: ExprId, mode: LookupMode, at: Origin) -> Term {
        let found = self.pack_operand(operand, mode, "each");
        let Some(expansion) = self.packs.expansions.last_mut() else {
            self.diagnostics.error(codes::EACH_OUTSIDE_EXPAND, at, "`each` can only be used inside an `expand`");
            return Term::Error;
        };
        let Some((value, pack)) = found else {
            expansion.packs.push(Ty::error());
            return Term::Error;
        };
        if let Some(index) = expansion.index {
            return self.pack_element(value, pack, Ty::int_value(index as i128), pack.each().pack_element(index), at);
        }
        match pack.kind() {
            TyKind::Expand(pattern) => expansion.packs.extend(pattern.captured_packs()),
            _ => expansion.packs.push(pack),
        }
        expansion.packs.dedup();
        let ty = self.env.normalize(self.db, pack.each());
        let Some(value) = value else { return Term::Type(ty) };
        let kind = match *self.body.kind_of(value) {
            ExprKind::Constant(values) => ExprKind::Constant(values.each()),
            _ => ExprKind::Each(value),
        };
        Term::Value(self.body.add(kind, ty, at))
    }

    fn pack_element(&mut self, value: Option<Typed>, pack: Ty, index: Ty, ty: Ty, at: Origin) -> Term {
        let Some(base) = value else { return Term::Type(ty) };
        let kind = match index.as_int() {
            Some(index) if self.body.type_of(base) != pack => ExprKind::Field { base, index: index as u32 },
            _ => ExprKind::Element { base, index: self.body.add(ExprKind::Constant(index), Ty::int(), at) },
        };
        Term::Value(self.body.add(kind, ty, at))
    }

    fn within_expansion(&mut self, pattern: ExprId, mode: LookupMode, index: Option<usize>) -> (Term, Vec<Ty>) {
        self.packs.expansions.push(Expansion { packs: Vec::new(), index });
        self.list_attempts.clear();
        let term = self.term_in_mode(pattern, mode);
        (term, self.packs.expansions.pop().unwrap_or_default().packs)
    }

    pub(super) fn expand(&mut self, operand: ExprId, mode: LookupMode, at: Origin) -> Term {
        let checkpoint = self.diagnostics.checkpoint();
        let (term, packs) = self.within_expansion(operand, mode, None);
        let Some(&first) = packs.first() else {
            self.diagnostics.error(codes::EXPAND_WITHOUT_EACH, at, "this `expand` has no `each` to run over");
            return Term::Error;
        };
        let repeated = |pattern: Ty| match pattern.captured_packs().is_empty() {
            true => Ty::expand(Ty::operation(Operation::Repeat, &[pattern, first.each()])),
            false => Ty::expand(pattern),
        };
        match (term, known_length(first)) {
            _ if packs.iter().any(|pack| pack.has_error()) => Term::Error,
            (Term::Type(pattern), _) => Term::Type(repeated(pattern)),
            (_, Some(_)) if !self.packs.expansions.is_empty() && self.body.expr_count() > MAX_EXPANDED => {
                self.diagnostics.error(
                    codes::EXPANSION_LIMIT,
                    at,
                    format!("nested `expand`s make more than {MAX_EXPANDED} expressions of this function"),
                );
                Term::Error
            }
            (_, Some(length)) if packs.iter().all(|&pack| known_length(pack) == Some(length)) => {
                self.diagnostics.roll_back(checkpoint);
                let element = |index| {
                    let (term, _) = self.within_expansion(operand, mode, Some(index));
                    self.as_value(operand, term)
                };
                let values: Vec<_> = (0..length).map(element).collect();
                let types: Vec<_> = values.iter().map(|&value| self.body.type_of(value)).collect();
                Term::Value(self.body.add(ExprKind::Pack(values), Ty::pack(&types), at))
            }
            (other, _) => {
                let pattern = self.as_value(operand, other);
                let ty = repeated(self.body.type_of(pattern));
                Term::Value(self.body.add(ExprKind::Expand { pattern, packs }, ty, at))
            }
        }
    }

    pub(super) fn pack_query(&mut self, query: PackQuery, operand: ExprId, mode: LookupMode, at: Origin) -> Term {
        let db = self.db;
        let (value, written) = self.value_or_type(operand, mode);
        let pack = written.tuple_pack(db).unwrap_or(written);
        if !pack.is_pack() || pack.has_error() {
            if !pack.has_error() {
                self.diagnostics.error(
                    codes::EXPECTED_PACK,
                    at,
                    format!("`{}` needs a pack or a tuple", query.keyword()),
                );
            }
            return Term::Error;
        }
        if !query.trims() && !self.is_non_empty(pack) {
            self.diagnostics.error(
                codes::POSSIBLY_EMPTY_PACK,
                at,
                format!("`{}` needs a pack that is known not to be empty", query.keyword()),
            );
            return Term::Error;
        }
        let ask = |pack| Ty::operation(Operation::Pack(query), &[pack]);
        let answer = if query.trims() && written != pack { Ty::tuple(db, &[ask(pack)]) } else { ask(pack) };
        let Some(base) = value else { return Term::Type(answer) };
        let count = Ty::operation(Operation::CountOf, &[pack]);
        match (self.body.kind_of(base), query) {
            (&ExprKind::Constant(values), ..) => {
                let pack = Ty::expand(Ty::operation(Operation::Repeat, &[pack.each(), ask(values).each()]));
                let ty = if query.trims() { pack } else { written.each() };
                Term::Value(self.body.add(ExprKind::Constant(ask(values)), ty, at))
            }
            (_, PackQuery::First) => self.pack_element(value, pack, Ty::int_value(0), ask(pack), at),
            (_, PackQuery::Last) => {
                let subtract = Operation::Binary(BinaryOp::Sub, Scalar::Int);
                self.pack_element(value, pack, Ty::operation(subtract, &[count, Ty::int_value(1)]), ask(pack), at)
            }
            _ => Term::Value(self.body.add(
                ExprKind::Slice { base, start: (query == PackQuery::TrimFirst).into() },
                answer,
                at,
            )),
        }
    }

    /// An operation on packs of integers, among whose operands `(a, b)` is such a pack.
    pub(super) fn shape(&mut self, operation: ShapeOperation, args: &[ExprId], at: Origin) -> Typed {
        let store = self.store;
        let operand = |&arg: &ExprId| match &store.exprs[arg] {
            Expr::Tuple(items) => Ty::pack(&items.iter().map(|&item| self.generic_argument(item)).collect::<Vec<_>>()),
            _ => self.generic_argument(arg),
        };
        let operands: Vec<_> = args.iter().map(operand).collect();
        let shape = Ty::operation(Operation::Shape(operation), &operands);
        if shape.has_error() {
            return self.body.unknown(at);
        } else if !shape.is_generic() && known_length(shape).is_none() {
            return self.fail(
                codes::INVALID_SHAPE_OPERATION,
                at,
                format!("the lengths or axes do not fit in `{}`", self.show(shape)),
            );
        }
        self.body.add(
            ExprKind::Constant(shape),
            Ty::expand(Ty::operation(Operation::Repeat, &[Ty::int(), shape.each()])),
            at,
        )
    }

    pub(super) fn is_non_empty(&self, pack: Ty) -> bool {
        let is_tested = self.packs.non_empty.contains(&pack.underlying_pack());
        is_tested || self.mode == InferenceMode::Resolve || self.env.is_non_empty(self.db, pack)
    }

    pub(super) fn pack_branch(&mut self, operand: ExprId, [if_empty, otherwise]: [ExprId; 2]) -> Term {
        let Some((value, ty)) = self.pack_operand(operand, LookupMode::Anything, "__packBranch") else {
            return Term::Error;
        };
        let pack = value.and_then(|value| self.evaluate(value)?.as_ty()).unwrap_or(ty);
        let if_empty = self.ty(if_empty);
        self.packs.non_empty.push(pack.underlying_pack());
        let otherwise = self.ty(otherwise);
        self.packs.non_empty.pop();
        Term::Type(Ty::operation(Operation::PackBranch, &[pack, if_empty, otherwise]))
    }
}
