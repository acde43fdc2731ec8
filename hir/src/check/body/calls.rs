//! Calls: results that must be used, and arguments that have the right type but do not suit their parameter.

use diagnostics::codes;

use super::BodyValidator;
use crate::check::contents;
use crate::decl::{Direction, Parameter};
use crate::def::{self, DefId, DefKind, KnownAttribute, Modifiers, Site};
use crate::library::KnownFunction;
use crate::ty::{Scalar, Ty, TyKind};
use crate::typed::{Callee, ExprId, ExprKind};

/// The qualifiers that a callee has to keep. It is free to ignore `restrict`.
const BINDING_QUALIFIERS: Modifiers =
    Modifiers::GLOBALLY_COHERENT.union(Modifiers::VOLATILE).union(Modifiers::READ_ONLY).union(Modifiers::WRITE_ONLY);

impl BodyValidator<'_> {
    pub(super) fn discarded_result(&mut self, dropped: ExprId) {
        let (db, body) = (self.db, self.body);
        let mut pending = vec![dropped];
        while let Some(id) = pending.pop() {
            match body.exprs[id].kind {
                ExprKind::Sequence(first, second) | ExprKind::Conditional { then: first, otherwise: second, .. } => {
                    pending.extend([second, first])
                }
                ExprKind::Call { callee: Callee::Function { decl, .. }, receiver, .. }
                    if decl.def.has_attribute(db, KnownAttribute::NoDiscard)
                        && decl.def.kind(db) == DefKind::Function
                        && receiver.is_none_or(|receiver| !body.exprs[receiver].ty.is_interface()) =>
                {
                    let message = format!("`{}` is `[NoDiscard]`, so its result has to be used", decl.def.name(db));
                    self.report(codes::DISCARDED_RESULT, body.exprs[id].origin, message);
                }
                _ => {}
            }
        }
    }

    pub(super) fn call(&mut self, call: ExprId, callee: DefId, receiver: Option<ExprId>, args: &[ExprId]) {
        let (db, signature) = (self.db, callee.signature(self.db));
        if let Some(receiver) = receiver
            && signature.receiver.is_some_and(|this| this.direction == Direction::InOut)
        {
            self.mutated_input(call, callee, receiver);
        }
        for (index, (param, &arg)) in signature.params.iter().zip(args).enumerate() {
            if param.direction.writes() {
                self.changed_place(arg);
            }
            if !callee.is_library(db) {
                self.dropped_qualifier(param, arg);
                self.reference_argument(param, arg);
                self.aliased_argument(param, arg, signature.params.iter().zip(args.iter().copied()).take(index));
            }
        }

        if let Some(&input) = args.first().filter(|_| KnownFunction::GetAttributeAtVertex.is(db, callee)) {
            self.per_vertex_input(input);
        }
        if matches!(self.written(call), Some(def::Expr::Unary { .. }))
            && matches!(callee.name(db).as_str(), "operator++" | "operator--")
            && !callee.is_library(db)
            && !callee.modifiers(db).intersects(Modifiers::PREFIX | Modifiers::POSTFIX)
        {
            let message = format!("declare `{}` as `__prefix` or `__postfix` to use it so", callee.name(db));
            self.report(codes::OPERATOR_WITHOUT_FIXITY, self.body.exprs[call].origin, message);
        }
    }

    fn mutated_input(&mut self, call: ExprId, method: DefId, receiver: ExprId) {
        let (db, body) = (self.db, self.body);
        let Some(ExprKind::Local(local)) = body.wholes(receiver).last().map(|root| &body.exprs[root].kind) else {
            return;
        };
        let param = &body.locals[*local];
        if !body.params.contains(local) || Direction::of(param.modifiers) != Direction::In {
            return;
        }
        let is_value =
            matches!(param.ty.kind(), TyKind::Struct(it) if !it.def.modifiers(db).contains(Modifiers::CLASS));
        let code = match contents::is_non_copyable(db, param.ty) {
            true => codes::MUTATED_NON_COPYABLE_INPUT,
            false if is_value && !method.is_library(db) => codes::MUTATED_INPUT,
            false => return,
        };
        let message = format!(
            "`{}` changes `{}`, which is not `inout`, so the caller does not see the change",
            method.name(db),
            param.name
        );
        self.report(code, body.exprs[call].origin, message);
    }

    fn dropped_qualifier(&mut self, param: &Parameter, arg: ExprId) {
        let dropped = (self.variable_modifiers(arg) & BINDING_QUALIFIERS) - param.modifiers;
        if !dropped.is_empty() {
            let message = format!("this is `{}`, and the parameter `{}` is not", dropped.word(), param.name);
            self.report(codes::DROPPED_MEMORY_QUALIFIER, self.body.exprs[arg].origin, message);
        }
    }

    fn reference_argument(&mut self, param: &Parameter, arg: ExprId) {
        let has_address = match &self.body.exprs[arg].kind {
            ExprKind::Swizzle { components, .. } => components.len() == 1,
            _ => !self.is_computed_storage(arg),
        };
        if param.direction == Direction::Ref && !has_address {
            let message = format!("`{}` is `__ref`, and this has no address; make it `inout`", param.name);
            self.report(codes::UNADDRESSABLE_REFERENCE_ARGUMENT, self.body.exprs[arg].origin, message);
        }
    }

    fn aliased_argument<'a>(
        &mut self,
        param: &Parameter,
        arg: ExprId,
        mut earlier: impl Iterator<Item = (&'a Parameter, ExprId)>,
    ) {
        let is_copied_back = |param: &Parameter| matches!(param.direction, Direction::Out | Direction::InOut);
        let rival = earlier.find(|&(other, other_arg)| {
            (is_copied_back(param) || is_copied_back(other)) && self.is_same_place(arg, other_arg)
        });
        if let Some((other, _)) = rival {
            let message = format!("`{}` and `{}` get the same variable, and one writes it", other.name, param.name);
            self.report(codes::ALIASED_OUTPUT, self.body.exprs[arg].origin, message);
        }
    }

    fn is_same_place(&self, first: ExprId, second: ExprId) -> bool {
        use ExprKind::{Element, Field, Global, Local, Swizzle, This};
        let body = self.body;
        body.wholes(first).zip(body.wholes(second)).all(|(a, b)| match (&body.exprs[a].kind, &body.exprs[b].kind) {
            (Field { index: a, .. }, Field { index: b, .. }) => a == b,
            (Swizzle { components: a, .. }, Swizzle { components: b, .. }) => a == b,
            (&Element { index: a, .. }, &Element { index: b, .. }) => {
                self.constants.value(a).is_some_and(|index| Some(index) == self.constants.value(b))
            }
            (a @ (Local(_) | Global(_) | This), b) => a == b,
            _ => false,
        })
    }

    /// slangc looks only at scalars this early. Code generation refuses the rest.
    fn per_vertex_input(&mut self, input: ExprId) {
        let (db, body) = (self.db, self.body);
        let modifiers = |part: ExprId| match body.exprs[part].kind {
            ExprKind::Field { base, index } => {
                let field = self.env.fields(db, body.exprs[base].ty).get(index as usize).and_then(|field| field.decl);
                field.map_or(Modifiers::empty(), |field| field.def.modifiers(db))
            }
            _ => self.variable_modifiers(part),
        };
        let is_kept = |part| modifiers(part).intersects(Modifiers::NO_INTERPOLATION | Modifiers::PER_VERTEX);
        if body.exprs[input].ty.as_scalar().is_some() && !body.wholes(input).any(is_kept) {
            let message = "only an input that is `nointerpolation` or `pervertex` has a value at each vertex";
            self.report(codes::UNINTERPOLATED_INPUT_EXPECTED, body.exprs[input].origin, message);
        }
    }

    pub(super) fn widened_arguments(&mut self, call: def::ExprId, args: &[def::ExprId]) {
        let chosen = self.inference.calls.get(&call).and_then(|call| call.chosen);
        if chosen.is_none_or(|callee| callee.def.kind(self.db) != DefKind::Function) {
            return;
        }
        let is_literal = |arg: def::ExprId| match self.store.exprs[arg] {
            def::Expr::Unary { operand, .. } => matches!(self.store.exprs[operand], def::Expr::Literal(_)),
            ref other => matches!(other, def::Expr::Literal(_)),
        };
        let is_widened = |&arg: &def::ExprId| {
            self.type_of(arg) == Some(Ty::float())
                && self.inference.expected.get(arg).and_then(|ty| ty.as_scalar()) == Some(Scalar::Double)
                && !is_literal(arg)
        };
        if let Some(arg) = args.iter().copied().find(is_widened) {
            let message = "this `float` becomes a `double`, which is slow; cast it if that is meant";
            self.report(codes::IMPLICIT_DOUBLE, self.at(Site::Expr(arg)), message);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn results_that_must_be_used() {
        expect_codes(
            "[NoDiscard] bool lock() { return true; }
            void a() { lock(); } // E30059
            void b(bool wanted) { wanted && lock(); } // E30059
            void c() { for (;; lock()) {} } // E30059
            bool d() { (void)lock(); return lock(); }",
        );
    }

    #[test]
    fn arguments() {
        expect_codes(
            "struct Counter { int count; [mutating] void add() { count++; } }
            void swap(inout int a, inout int b) {}
            void read(readonly RWTexture2D<float> image) {}
            readonly RWTexture2D<float> source;
            globallycoherent RWTexture2D<float> common;
            void a(Counter counter) { counter.add(); } // W30068
            void b(inout Counter counter) { counter.add(); }
            void c(int2 pair) { swap(pair.x, pair.y); }
            void d(int2 pair) { swap(pair[1], pair[1]); } // W30051
            void e() { read(source); }
            void f() { read(common); } // E30048",
        );
    }
}
