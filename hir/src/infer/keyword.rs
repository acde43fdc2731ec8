//! Expressions that start with a keyword: sizes, packs, `try`, and the operators of differentiation.

use super::name::{Term, Want};
use super::{Checker, Typed};
use crate::Name;
use crate::def::{Expr, ExprId, Keyword, Origin, UnaryOp};
use crate::ty::{Operation, Ty, TyKind};
use crate::typed::{Callee, Derivative, ExprKind};

impl Checker<'_> {
    pub(super) fn keyword(&mut self, expr: ExprId, keyword: Keyword, args: &[ExprId], want: Want) -> Term {
        let at = self.at(expr);
        let Some((&operand, rest)) = args.split_first() else { return self.unsupported_keyword(keyword, at) };
        Term::Value(match keyword {
            Keyword::SizeOf => self.measure(Operation::SizeOf, operand, rest, at),
            Keyword::AlignOf => self.measure(Operation::AlignOf, operand, rest, at),
            Keyword::CountOf => self.count_of(operand, at),
            Keyword::Try => self.try_call(operand, at),
            Keyword::AddressOf => {
                let place = self.value(operand);
                self.unary_on(None, UnaryOp::AddressOf, place, at)
            }
            Keyword::NoDiff => match self.term_wanting(operand, want) {
                Term::Value(value) => self.add(ExprKind::NoDiff(value), self.type_of(value), at),
                other => return other,
            },
            Keyword::ForwardDiff => return self.differentiate(operand, Derivative::Forward),
            Keyword::BackwardDiff => return self.differentiate(operand, Derivative::Backward),
            Keyword::Each => return self.each(operand, want, at),
            Keyword::Expand => return self.expand(operand, want, at),
            Keyword::Other(name) => return self.other_keyword(name, operand, rest, at),
        })
    }

    fn unsupported_keyword(&mut self, keyword: Keyword, at: Origin) -> Term {
        if let Keyword::Other(name) = keyword {
            self.error(90001, at, format!("`{name}` is not supported"));
        }
        Term::Error
    }

    fn other_keyword(&mut self, name: Name, operand: ExprId, rest: &[ExprId], at: Origin) -> Term {
        match name.as_str() {
            "__dispatch_kernel" => {
                rest.iter().for_each(|&size| _ = self.value(size));
                self.term(operand)
            }
            _ => self.unsupported_keyword(Keyword::Other(name), at),
        }
    }

    /// The type that `expr` names, or the type of its value.
    fn type_or_type_of(&mut self, expr: ExprId) -> Ty {
        match self.term(expr) {
            Term::Value(value) => self.type_of(value),
            other => self.as_type(expr, other),
        }
    }

    fn measure(&mut self, operation: Operation, operand: ExprId, layout: &[ExprId], at: Origin) -> Typed {
        let mut operands = vec![self.type_or_type_of(operand)];
        if let Some(&layout) = layout.first() {
            let rules = self.ty(layout);
            if !rules.has_error() && !self.env.conforms_to_library(self.db, rules, "IBufferDataLayout") {
                return self.fail(30086, self.at(layout), format!("`{}` is not a data layout", self.show(rules)));
            }
            operands.push(rules);
        }
        self.add(ExprKind::Constant(Ty::operation(operation, &operands)), Ty::int(), at)
    }

    fn count_of(&mut self, operand: ExprId, at: Origin) -> Typed {
        let ty = self.type_or_type_of(operand);
        let counted = ty.tuple_pack(self.db).unwrap_or(ty);
        if !(counted.is_pack() || counted.has_error() || matches!(counted.kind(), TyKind::Array { .. } | TyKind::Vector { .. })) {
            return self.fail(30083, self.at(operand), format!("`countof` needs a pack, tuple or array, not `{}`", self.show(ty)));
        }
        self.add(ExprKind::Constant(Ty::operation(Operation::CountOf, &[counted])), Ty::int(), at)
    }

    fn try_call(&mut self, operand: ExprId, at: Origin) -> Typed {
        let mut call = operand;
        while let Expr::Paren(inner) = self.store.exprs[call] {
            call = inner;
        }
        let outer = self.tried_call.replace(call);
        let value = self.value(operand);
        self.tried_call = outer;
        let thrown = match self.kind_of(value) {
            ExprKind::Call { callee: Callee::Function { decl, .. }, .. } => self.env.signature(self.db, *decl).throws,
            ExprKind::Error => return value,
            _ => return self.fail(30090, at, "`try` has to be followed by a call"),
        };
        match thrown {
            Some(error) => self.check_thrown(error, at, true),
            None => self.error(30091, at, "this call cannot throw, so it needs no `try`"),
        }
        self.add(ExprKind::Try(value), self.type_of(value), at)
    }

    fn differentiate(&mut self, operand: ExprId, mode: Derivative) -> Term {
        let mut functions = match self.term(operand) {
            Term::Functions(functions) => functions,
            Term::Value(value) if self.type_of(value).has_error() => return Term::Error,
            Term::Error => return Term::Error,
            Term::Value(value) if let Some(functions) = self.call_operator(value, self.at(operand)) => functions,
            _ => {
                self.error(33070, self.at(operand), "only a function can be differentiated");
                return Term::Error;
            }
        };
        functions.derivatives.push(mode);
        Term::Functions(functions)
    }

    fn each(&mut self, operand: ExprId, want: Want, at: Origin) -> Term {
        let (value, ty) = match self.term_wanting(operand, want) {
            Term::Value(value) => (Some(value), self.type_of(value)),
            other => (None, self.as_type(operand, other)),
        };
        let pack = ty.tuple_pack(self.db).unwrap_or(ty);
        if pack.has_error() {
            self.expansions.last_mut().into_iter().for_each(|packs| packs.push(pack));
            return Term::Error;
        } else if !pack.is_pack() {
            self.error(30103, at, format!("`each` needs a pack or a tuple, not `{}`", self.show(ty)));
            self.expansions.last_mut().into_iter().for_each(|packs| packs.push(Ty::error()));
            return Term::Error;
        }
        let Some(packs) = self.expansions.last_mut() else {
            self.error(30104, at, "`each` can only be used inside an `expand`");
            return Term::Error;
        };
        let captured = if let TyKind::Expand(pattern) = pack.kind() { pattern.captured_packs().to_vec() } else { vec![pack] };
        for pack in captured {
            if !packs.contains(&pack) {
                packs.push(pack);
            }
        }
        match value {
            Some(value) => match *self.kind_of(value) {
                ExprKind::Constant(values) => Term::Value(self.add(ExprKind::Constant(values.each()), pack.each(), at)),
                _ => Term::Value(self.add(ExprKind::Each(value), pack.each(), at)),
            },
            None => Term::Type(pack.each()),
        }
    }

    fn expand(&mut self, operand: ExprId, want: Want, at: Origin) -> Term {
        self.expansions.push(Vec::new());
        let term = self.term_wanting(operand, want);
        let packs = self.expansions.pop().unwrap_or_default();
        let Some(&first) = packs.first() else {
            self.error(30105, at, "this `expand` has no `each` to run over");
            return Term::Error;
        };
        let repeated = |pattern: Ty| match pattern.captured_packs().is_empty() {
            true => Ty::expand(Ty::operation(Operation::Repeat, &[pattern, first.each()])),
            false => Ty::expand(pattern),
        };
        match term {
            _ if packs.iter().any(|pack| pack.has_error()) => Term::Error,
            Term::Type(pattern) => Term::Type(repeated(pattern)),
            other => {
                let pattern = self.as_value(operand, other);
                let ty = repeated(self.type_of(pattern));
                Term::Value(self.add(ExprKind::Expand { pattern, packs }, ty, at))
            }
        }
    }
}
