//! Expressions: the dispatch over their kinds, and the kinds that are too small for a file of their own.

mod address;
mod asm;
mod interface;
mod keyword;
mod lambda;
pub(super) mod pack;
mod place;
mod types;
mod untyped;

use diagnostics::{Code, codes};

use super::convert::coerce::Operand;
use super::name::{LookupMode, Term};
use super::state::Untyped;
use super::{InferenceContext, Typed};
use crate::def::{self, BinaryOp, Expr, ExprId, FloatBits, Origin, UnaryOp};
use crate::library::KnownType;
use crate::ty::{Args, Ty, TyKind};
use crate::typed::{self, ExprKind};
use crate::{LanguageVersion, Name, with_stack};

impl InferenceContext<'_> {
    pub(crate) fn term(&mut self, expr: ExprId) -> Term {
        self.term_in_mode(expr, LookupMode::Anything)
    }

    pub(crate) fn term_in_mode(&mut self, expr: ExprId, mode: LookupMode) -> Term {
        let term = match with_stack(|| self.classify(expr, mode)) {
            term if self.is_dependent && self.has_dependent_type(&term) => Term::Error,
            Term::Type(ty) => Term::Type(self.within_limits(ty, self.at(expr))),
            Term::Value(value) if self.body.type_of(value).is_too_large() => {
                self.within_limits(self.body.type_of(value), self.at(expr));
                Term::Error
            }
            term => term,
        };
        match term {
            Term::Type(ty) => self.record.named_type(expr, ty),
            Term::Value(value) => self.record.value_type(expr, self.body.type_of(value)),
            Term::Error => self.record.value_type(expr, Ty::error()),
            _ => {}
        }
        term
    }

    pub(crate) fn value(&mut self, expr: ExprId) -> Typed {
        let term = self.term(expr);
        self.as_value(expr, term)
    }

    pub(crate) fn as_value(&mut self, expr: ExprId, term: Term) -> Typed {
        let found = match term {
            Term::Value(value) => return value,
            Term::Overloads(overloads) => return self.function_value(overloads),
            Term::Type(ty) if !ty.is_error() => format!("the type `{}`", self.show(ty)),
            Term::Generic(decl) => format!("the type `{}`", decl.def.name(self.db)),
            Term::Namespace(path) => format!("the namespace `{path}`"),
            _ => return self.body.unknown(self.at(expr)),
        };
        self.fail(codes::EXPECTED_VALUE, self.at(expr), format!("expected a value, found {found}"))
    }

    /// A value, or a list in braces that is waiting to learn its type.
    pub(crate) fn operand(&mut self, expr: ExprId) -> Operand {
        let store = self.store;
        match &store.exprs[expr] {
            Expr::InitList(items) => Operand::List(self.operands(items), self.at(expr)),
            _ => match self.term(expr) {
                Term::Overloads(overloads) if overloads.is_overloaded(self.db) => Operand::Overloads(overloads),
                other => Operand::Value(self.as_value(expr, other)),
            },
        }
    }

    pub(crate) fn operands(&mut self, exprs: &[ExprId]) -> Vec<Operand> {
        let mut operands = Vec::with_capacity(exprs.len());
        for &expr in exprs {
            match self.operand(expr) {
                Operand::Value(pack) if let ExprKind::Pack(values) = self.body.kind_of(pack) => {
                    operands.extend(values.iter().copied().map(Operand::Value));
                }
                other => operands.push(other),
            }
        }
        operands
    }

    pub(crate) fn value_as(&mut self, expr: ExprId, ty: Ty) -> Typed {
        let operand = self.operand(expr);
        self.coerce(operand, ty)
    }

    fn classify(&mut self, expr: ExprId, mode: LookupMode) -> Term {
        let (store, at) = (self.store, self.at(expr));
        Term::Value(match &store.exprs[expr] {
            Expr::Missing => return Term::Error,
            Expr::Name(name) => return self.name(expr, *name, mode),
            Expr::GlobalName(name) => return self.namespace_member(expr, Name::missing(), *name, mode),
            Expr::Declared(def) => return Term::Type(def.ty(self.db)),
            Expr::InterfaceBlock(members) => return Term::Type(self.block_type(*members)),
            Expr::Paren(inner) => return self.term_in_mode(*inner, mode),
            Expr::Member { base, name, access } => return self.member(expr, *base, *name, *access, mode),
            Expr::Generic { base, args } => return self.generic_application(expr, *base, args, mode),
            Expr::Index { base, args } => return self.index_or_array(expr, *base, args, mode),
            Expr::Binary { op, lhs, rhs } => return self.binary_term(expr, *op, *lhs, *rhs, mode),
            Expr::Keyword { keyword, args } => return self.keyword(expr, *keyword, args, mode),
            Expr::Tuple(items) => return self.tuple(items, mode, at),
            Expr::Qualified { ty, modifiers } => return Term::Type(self.stored_ty(*ty).ordered_by(*modifiers)),
            Expr::Pointer(target) => {
                let target = self.stored_ty(*target);
                return Term::Type(self.pointer_to(target));
            }
            Expr::FunctionType { params, result } => {
                let params: Vec<_> = params.iter().map(|&param| self.ty(param)).collect();
                return Term::Type(Ty::new(TyKind::Function { params: Args::new(&params), result: self.ty(*result) }));
            }
            Expr::Literal(literal) => self.literal(literal, at),
            Expr::Comma(first, second) => {
                let (first, second) = (self.value(*first), self.value(*second));
                self.body.add(ExprKind::Sequence(first, second), self.body.type_of(second), at)
            }
            Expr::Call { callee, args }
                if self.rules().types.has_length_method
                    && args.is_empty()
                    && let Expr::Member { base, name, .. } = store.exprs[*callee]
                    && name == "length" =>
            {
                self.length(expr, *callee, base, name)
            }
            Expr::Call { callee, args } if let Some(sizes) = keyword::launch_sizes(&store.exprs[*callee]) => {
                self.launch(expr, *callee, sizes, args)
            }
            Expr::Call { callee, args } => {
                let callee_term = self.term(*callee);
                self.call(expr, *callee, callee_term, args)
            }
            Expr::Cast { ty, value } => self.cast(expr, *ty, *value),
            Expr::New { ty, args } => {
                let named = Term::Type(self.ty(*ty));
                self.call(expr, *ty, named, args)
            }
            Expr::Unary { op, operand } => self.unary(expr, *op, *operand),
            Expr::Assign { op: None, place, value } => {
                let (place, value) = (self.value(*place), self.operand(*value));
                self.assign(place, value, at)
            }
            Expr::Assign { op: Some(op), place, value } => self.compound_assignment(expr, *op, *place, *value),
            Expr::Conditional { condition, then, otherwise } => self.conditional(at, *condition, *then, *otherwise),
            Expr::InitList(items) => {
                self.operands(items);
                self.fail(
                    codes::INITIALIZER_LIST_WITHOUT_TYPE,
                    at,
                    "a list in braces needs a type to initialise, and none is known here",
                )
            }
            Expr::Is { value, ty } => self.is(expr, *value, *ty),
            Expr::As { value, ty } => self.as_optional(expr, *value, *ty),
            Expr::Lambda { params, body } => self.lambda(at, params, *body),
            Expr::SpirvAsm(instructions) => self.spirv_asm(instructions, at),
        })
    }

    pub(crate) fn literal(&mut self, literal: &def::Literal, at: Origin) -> Typed {
        let (literal, ty) = match *literal {
            def::Literal::Bool(value) => (typed::Literal::Bool(value), Ty::bool()),
            def::Literal::Int(value, scalar) => (typed::Literal::Int(scalar.wrap(value.into())), Ty::scalar(scalar)),
            def::Literal::Float(value, scalar) if self.rules().literals.widens_floats_exactly => {
                (typed::Literal::Float(value), Ty::scalar(scalar))
            }
            def::Literal::Float(value, scalar) => {
                (typed::Literal::Float(FloatBits::new(scalar.round(value.get()))), Ty::scalar(scalar))
            }
            def::Literal::UntypedInt(value) => return self.untyped_literal(Untyped::Int(value.into()), at),
            def::Literal::UntypedFloat(value) => return self.untyped_literal(Untyped::Float(value.get()), at),
            def::Literal::String(ref text) => {
                (typed::Literal::String(text.clone()), Ty::known(self.db, KnownType::String, &[]))
            }
            def::Literal::None => return self.body.add(ExprKind::Zero, Ty::new(TyKind::None), at),
            def::Literal::NullPointer => return self.body.add(ExprKind::Zero, Ty::new(TyKind::NullPointer), at),
        };
        self.body.add(ExprKind::Literal(literal), ty, at)
    }

    /// A string literal as an array, in a dialect where it is one.
    pub(super) fn characters(&mut self, value: Typed) -> Option<Typed> {
        let (rules, at) = (&self.rules().literals, self.body.origin_of(value));
        let text = match self.body.kind_of(value) {
            ExprKind::Literal(typed::Literal::String(text)) if rules.strings_are_arrays => text.clone(),
            _ => return None,
        };
        let character = |byte: u8| self.literal(&def::Literal::Int(byte.into(), rules.character_type), at);
        let items: Vec<_> = text.bytes().chain([0]).map(character).collect();
        let ty = Ty::array(Ty::scalar(rules.character_type), Some(Ty::int_value(items.len() as i128)));
        Some(self.body.add(ExprKind::Construct(items), ty, at))
    }

    fn index_or_array(&mut self, expr: ExprId, base: ExprId, args: &[ExprId], mode: LookupMode) -> Term {
        match self.term_in_mode(base, mode) {
            term @ (Term::Type(_) | Term::Generic(_)) => {
                let element = self.as_type(base, term);
                Term::Type(self.array_type(expr, element, args))
            }
            term if args.len() > 1 && !self.rules().grammar.has_several_indices => {
                let (base, at) = (self.as_value(base, term), self.at(expr));
                let index = args[1..].iter().fold(self.value(args[0]), |earlier, &next| {
                    let next = self.value(next);
                    self.body.wrap(next, ExprKind::Sequence(earlier, next), self.body.type_of(next))
                });
                Term::Value(self.subscript(Some(expr), base, vec![Operand::Value(index)], at))
            }
            term => {
                let (base, args) = (self.as_value(base, term), self.operands(args));
                let base = self.characters(base).unwrap_or(base);
                Term::Value(self.subscript(Some(expr), base, args, self.at(expr)))
            }
        }
    }

    fn binary_term(&mut self, expr: ExprId, op: BinaryOp, lhs: ExprId, rhs: ExprId, mode: LookupMode) -> Term {
        let left = self.term_in_mode(lhs, mode);
        let is_cast = matches!(self.store.exprs[lhs], Expr::Paren(_));
        let prefix = match op {
            BinaryOp::Add => Some(UnaryOp::Plus),
            BinaryOp::Sub => Some(UnaryOp::Negate),
            BinaryOp::Mul => Some(UnaryOp::Deref),
            BinaryOp::BitAnd => Some(UnaryOp::AddressOf),
            _ => None,
        };
        match (left, prefix) {
            (Term::Type(first), _)
                if op == BinaryOp::BitAnd && (first.is_interface() || first.is_error() || !is_cast) =>
            {
                let second = self.ty(rhs);
                let parts = first.conjuncts().extended(&second.conjuncts());
                Term::Type(Ty::new(TyKind::Conjunction(parts)))
            }
            (Term::Type(ty), Some(prefix)) if is_cast => {
                let operand = self.value(rhs);
                let value = self.unary_on(None, prefix, operand, self.at(expr));
                Term::Value(self.construct(ty, vec![Operand::Value(value)], None, self.at(expr)))
            }
            (left, _) => {
                let (left, right) = (self.as_value(lhs, left), self.operand(rhs));
                Term::Value(self.binary(Some(expr), op, left, right, self.at(expr)))
            }
        }
    }

    fn tuple(&mut self, items: &[ExprId], mode: LookupMode, at: Origin) -> Term {
        let db = self.db;
        let terms: Vec<_> = items.iter().map(|&item| (item, self.term_in_mode(item, mode))).collect();
        if terms.first().map_or(mode == LookupMode::Type, |(_, term)| matches!(term, Term::Type(_))) {
            let elements: Vec<_> = terms.into_iter().map(|(item, term)| self.as_type(item, term)).collect();
            return Term::Type(Ty::tuple(db, &elements));
        }
        let values: Vec<_> = terms.into_iter().map(|(item, term)| self.as_value(item, term)).collect();
        if self.module.language_version(db) < LanguageVersion::V2026
            && let Some((&first, rest)) = values.split_first()
        {
            return Term::Value(rest.iter().fold(first, |first, &next| {
                self.body.add(ExprKind::Sequence(first, next), self.body.type_of(next), at)
            }));
        }
        let elements: Vec<_> = values.iter().map(|&value| self.body.type_of(value)).collect();
        Term::Value(self.body.add(ExprKind::Construct(values), Ty::tuple(db, &elements), at))
    }

    fn cast(&mut self, expr: ExprId, ty: ExprId, value: ExprId) -> Typed {
        let (store, at) = (self.store, self.at(expr));
        let call_arguments = match &store.exprs[value] {
            Expr::Paren(only) => Some(std::slice::from_ref(only)),
            Expr::Tuple(all) => Some(&all[..]),
            _ => None,
        };
        let term =
            self.term_in_mode(ty, if call_arguments.is_some() { LookupMode::Anything } else { LookupMode::Type });
        if let (Term::Value(_) | Term::Overloads(_), Some(args)) = (&term, call_arguments) {
            return self.call(expr, ty, term, args);
        }
        let (ty, operand) = (self.as_type(ty, term), self.operand(value));
        let is_aggregate = matches!(ty.kind(), TyKind::Array { .. } | TyKind::Param(_))
            || matches!(ty.kind(), TyKind::Struct(decl) if !decl.def.is_library(self.db));
        match operand {
            // HLSL's way to clear a struct.
            Operand::Value(zero) if is_aggregate && self.body.integer_literal(zero) == Some(0) => {
                let is_constructed = self.has_own_constructor(ty) || ty.is_abstract();
                let constructed =
                    is_constructed.then(|| self.speculate(|ctx| ctx.construct(ty, vec![operand], None, at)));
                constructed.flatten().unwrap_or_else(|| self.body.add(ExprKind::Default, ty, at))
            }
            _ => self.construct(ty, vec![operand], None, at),
        }
    }

    fn conditional(&mut self, at: Origin, condition: ExprId, then: ExprId, otherwise: ExprId) -> Typed {
        let condition = self.value(condition);
        let (then, otherwise) = match (self.operand(then), self.operand(otherwise)) {
            (Operand::Value(first), Operand::Value(second)) => {
                (Operand::Value(self.adapted(first, second)), Operand::Value(self.adapted(second, first)))
            }
            arms => arms,
        };
        let arms: Vec<_> = [&then, &otherwise].into_iter().filter_map(|arm| self.operand_type(arm)).collect();
        let shape = if self.rules().operators.are_algebraic { Ty::bool() } else { self.body.type_of(condition) };
        let ty = match arms[..] {
            _ if arms.iter().any(|arm| arm.has_error()) => Some(Ty::error()),
            [first, second] => self.converter().common_type(first, second),
            _ => arms.first().copied(),
        };
        let Some(ty) = ty else {
            let names: Vec<_> = arms.iter().map(|&arm| format!("`{}`", self.show(arm))).collect();
            return self.fail(
                codes::NO_COMMON_TYPE,
                at,
                format!("the two results of `?:` have no common type: {}", names.join(" and ")),
            );
        };
        let is_componentwise = shape.is_vector_or_matrix();
        let ty =
            if is_componentwise && !ty.is_vector_or_matrix() && !ty.is_error() { shape.with_element(ty) } else { ty };
        let wanted = if is_componentwise && !ty.is_error() {
            ty.with_element(Ty::bool())
        } else {
            shape.with_element(Ty::bool())
        };
        let condition = self.coerce_whole(condition, wanted);
        let (then, otherwise) = (self.coerce(then, ty), self.coerce(otherwise, ty));
        let is_selectable =
            self.rules().operators.short_circuit || self.converter().numeric_class(ty.element()).is_some();
        if is_componentwise || !self.short_circuits() && is_selectable {
            self.body.add(ExprKind::Select { condition, then, otherwise }, ty, at)
        } else {
            let value = self.body.add(ExprKind::Conditional { condition, then, otherwise }, ty, at);
            self.inherit_untyped(value, &[then, otherwise]);
            value
        }
    }

    pub(crate) fn short_circuits(&self) -> bool {
        self.rules().operators.short_circuit && !self.module.config(self.db).options(self.db).disable_short_circuit
    }

    fn is(&mut self, expr: ExprId, subject: ExprId, ty: ExprId) -> Typed {
        let (value, from) = match self.term(subject) {
            Term::Type(from) => (None, from),
            other => {
                let value = self.as_value(subject, other);
                (Some(value), self.body.type_of(value))
            }
        };
        let to = self.ty(ty);
        self.check_type_test(expr, from, to, codes::IS_WITH_INTERFACE);
        self.body.add(ExprKind::Is { value, from, to }, Ty::bool(), self.at(expr))
    }

    fn as_optional(&mut self, expr: ExprId, subject: ExprId, ty: ExprId) -> Typed {
        let (value, to) = (self.value(subject), self.ty(ty));
        self.check_type_test(expr, self.body.type_of(value), to, codes::AS_WITH_INTERFACE);
        let optional = if to.is_error() { to } else { Ty::known(self.db, KnownType::Optional, &[to]) };
        self.body.add(ExprKind::As(value), optional, self.at(expr))
    }

    fn check_type_test(&mut self, expr: ExprId, from: Ty, to: Ty, interface_code: Code) {
        let is_concrete = |ty: Ty| !ty.is_abstract() && !ty.is_generic() && !ty.has_error();
        if self.env.conforms(self.db, from, to) {
            return;
        }
        if to.is_interface() {
            let message =
                format!("`{}` is an interface, and only a concrete type can be tested for here", self.show(to));
            self.diagnostics.error(interface_code, self.focus(expr), message);
        } else if is_concrete(from) && is_concrete(to) {
            self.diagnostics.error(
                codes::IMPOSSIBLE_TYPE_TEST,
                self.focus(expr),
                format!("a `{}` is never a `{}`", self.show(from), self.show(to)),
            );
        }
    }
}
