//! Keyword expressions: `sizeof`, `try`, the operators of differentiation and the like.

use diagnostics::codes;

use crate::Name;
use crate::constant::Value;
use crate::def::{DefId, Expr, ExprId, Keyword, Modifiers, Origin, Site};
use crate::infer::name::{LookupMode, Term};
use crate::infer::{InferenceContext, Typed};
use crate::library::{KnownFunction, KnownType};
use crate::ty::{Operation, PackQuery, Scalar, ShapeOperation, Ty, TyKind};
use crate::typed::{Callee, Conversion, Derivative, ExprKind, Literal};

const DISPATCH_KERNEL: &str = "__dispatch_kernel";

/// The sizes of the grid and of a block, if `callee` is `__dispatch_kernel(kernel, grid, block)`.
pub(super) fn launch_sizes(callee: &Expr) -> Option<&[ExprId]> {
    let Expr::Keyword { keyword: Keyword::Other(name), args } = callee else { return None };
    args.get(1..).filter(|_| name.as_str() == DISPATCH_KERNEL)
}

impl InferenceContext<'_> {
    /// A launch is a call of the kernel, after one that says with how many threads it is to run.
    pub(super) fn launch(&mut self, expr: ExprId, callee: ExprId, sizes: &[ExprId], args: &[ExprId]) -> Typed {
        let (at, kernel) = (self.at(expr), self.term(callee));
        let size_type = Ty::vector(Ty::uint(), Ty::int_value(3));
        let sizes: Vec<_> = sizes.iter().map(|&size| self.value_as(size, size_type)).collect();
        let configuration = self.call_known(KnownFunction::ConfigureLaunch, &sizes, at);
        let call = self.call(expr, callee, kernel, args);
        self.body.add(ExprKind::Sequence(configuration, call), self.body.type_of(call), at)
    }

    pub(super) fn keyword(&mut self, expr: ExprId, keyword: Keyword, args: &[ExprId], mode: LookupMode) -> Term {
        let at = self.at(expr);
        let Some((&operand, rest)) = args.split_first() else { return self.unsupported_keyword(keyword, at) };
        Term::Value(match keyword {
            Keyword::CountOf | Keyword::AlignOf if let Some(callee) = self.declared_namesake(expr, keyword) => {
                self.call(expr, expr, callee, args)
            }
            Keyword::SizeOf => self.measure(Operation::SizeOf, operand, rest, at),
            Keyword::AlignOf => self.measure(Operation::AlignOf, operand, rest, at),
            Keyword::CountOf => self.count_of(operand, at),
            Keyword::Try => self.try_call(operand, at),
            Keyword::AddressOf => {
                let place = self.value(operand);
                self.address_of(place, true, at)
            }
            Keyword::NoDiff => match self.term_in_mode(operand, mode) {
                Term::Value(value) => self.body.add(ExprKind::NoDiff(value), self.body.type_of(value), at),
                other => return other,
            },
            Keyword::ForwardDiff => return self.differentiate(operand, Derivative::Forward),
            Keyword::BackwardDiff => return self.differentiate(operand, Derivative::Backward),
            Keyword::Each => return self.each(operand, mode, at),
            Keyword::Expand => return self.expand(operand, mode, at),
            Keyword::Other(name) if let Some(operation) = ShapeOperation::from_keyword(name.as_str()) => {
                self.shape(operation, args, at)
            }
            Keyword::Other(name) => return self.other_keyword(name, operand, rest, mode, at),
        })
    }

    /// The user's function that is named like this keyword, where that is allowed.
    fn declared_namesake(&mut self, expr: ExprId, keyword: Keyword) -> Option<Term> {
        self.declared_word(expr, Name::new(if keyword == Keyword::CountOf { "countof" } else { "alignof" }))
    }

    fn unsupported_keyword(&mut self, keyword: Keyword, at: Origin) -> Term {
        if let Keyword::Other(name) = keyword {
            self.diagnostics.error(codes::UNSUPPORTED_KEYWORD, at, format!("`{name}` is not supported"));
        }
        Term::Error
    }

    fn other_keyword(&mut self, name: Name, operand: ExprId, rest: &[ExprId], mode: LookupMode, at: Origin) -> Term {
        match name.as_str() {
            "__packBranch" if let &[if_empty, otherwise] = rest => self.pack_branch(operand, [if_empty, otherwise]),
            "_Static_assert" => Term::Value(self.static_assertion(operand, rest, at)),
            "__decltype" | "decltype" if rest.is_empty() => self.declared_type_of(operand, at),
            "__floatAsInt" => Term::Value(self.float_bits(operand, at)),
            text if let Some(query) = PackQuery::ALL.into_iter().find(|query| query.keyword() == text) => {
                self.pack_query(query, operand, mode, at)
            }
            DISPATCH_KERNEL => self.term(operand),
            _ => self.unsupported_keyword(Keyword::Other(name), at),
        }
    }

    fn static_assertion(&mut self, condition: ExprId, message: &[ExprId], at: Origin) -> Typed {
        let holds = self.value_as(condition, Ty::bool());
        let texts: Vec<_> = message.iter().filter_map(|&message| self.constant(message)).collect();
        if self.compile_time_integer(holds).as_int() == Some(0) {
            let reason = match texts.first() {
                Some(Value::String(text)) if !text.is_empty() => format!(": {text}"),
                _ => String::new(),
            };
            self.diagnostics.error(codes::FALSE_STATIC_ASSERTION, at, format!("static assertion failed{reason}"));
        }
        let nothing = self.body.add(ExprKind::Literal(Literal::Bool(true)), Ty::bool(), at);
        self.body.converted(nothing, Conversion::ToVoid, Ty::void())
    }

    /// Infers an operand that never runs, so that the templates which it calls need no body.
    fn unevaluated<T>(&mut self, infer: impl FnOnce(&mut Self) -> T) -> T {
        let first = self.body.expr_count();
        let result = infer(self);
        if self.rules().templates.are_available {
            self.body.replace_calls_since(first);
        }
        result
    }

    fn declared_type_of(&mut self, operand: ExprId, at: Origin) -> Term {
        let value = self.unevaluated(|ctx| ctx.value(operand));
        let ty = self.body.type_of(value);
        let is_declared_const = |def: DefId| def.modifiers(self.db).contains(Modifiers::CONST);
        let is_const = match *self.body.kind_of(value) {
            ExprKind::Local(_) => self.immutability(value).is_some(),
            ExprKind::Global(decl) => is_declared_const(decl.def),
            ExprKind::Constant(named) => matches!(named.kind(), TyKind::Constant(decl) if is_declared_const(decl.def)),
            _ => false,
        };
        if is_const && let Site::Expr(expr) = at.site {
            self.const_types.insert(expr);
        }
        if self.hides_dependent_members(ty) { Term::Error } else { Term::Type(ty) }
    }

    fn float_bits(&mut self, operand: ExprId, at: Origin) -> Typed {
        let value = self.value(operand);
        let (bits, scalar) = match (self.evaluate(value), self.body.type_of(value).as_scalar()) {
            (Some(Value::Float(value)), Some(Scalar::Half)) => {
                (half::f16::from_f64(value.get()).to_bits().into(), Scalar::Int16)
            }
            (Some(Value::Float(value)), Some(Scalar::Double)) => (value.get().to_bits().into(), Scalar::Int64),
            (Some(Value::Float(value)), _) => ((value.get() as f32).to_bits().into(), Scalar::Int),
            _ => return self.fail(codes::FLOAT_AS_INT_OPERAND, at, "`__floatAsInt` needs a floating-point constant"),
        };
        self.body.add(ExprKind::Literal(Literal::Int(scalar.wrap(bits))), Ty::scalar(scalar), at)
    }

    fn measure(&mut self, operation: Operation, operand: ExprId, layout: &[ExprId], at: Origin) -> Typed {
        let mut operands = vec![self.unevaluated(|ctx| ctx.value_or_type(operand, LookupMode::Anything).1)];
        if let Some(name) = operands.iter().find(|ty| ty.is_pack() || matches!(ty.kind(), TyKind::FunctionItem(_))) {
            return self.fail(codes::UNSIZED_OPERAND, self.at(operand), format!("`{}` has no size", self.show(*name)));
        }
        if let Some(&layout) = layout.first() {
            let rules = self.ty(layout);
            if !rules.has_error() && !self.env.conforms_to_known(self.db, rules, KnownType::IBufferDataLayout) {
                return self.fail(
                    codes::EXPECTED_DATA_LAYOUT,
                    self.at(layout),
                    format!("`{}` is not a data layout", self.show(rules)),
                );
            }
            operands.push(rules);
        } else if self.rules().layout.pads_structs {
            operands.push(Ty::known(self.db, KnownType::PaddedDataLayout, &[]));
        }
        let ty = Ty::scalar(self.rules().types.size_type);
        self.body.add(ExprKind::Constant(Ty::operation(operation, &operands)), ty, at)
    }

    fn try_call(&mut self, operand: ExprId, at: Origin) -> Typed {
        let mut call = operand;
        while let Expr::Paren(inner) = self.store.exprs[call] {
            call = inner;
        }
        let outer = self.tried_call.replace(call);
        let value = self.value(operand);
        self.tried_call = outer;
        let thrown = match self.body.kind_of(value) {
            ExprKind::Call { callee: Callee::Function { decl, .. }, .. } => self.env.signature(self.db, *decl).throws,
            ExprKind::Error => return value,
            _ => return self.fail(codes::TRY_WITHOUT_CALL, at, "`try` has to be followed by a call"),
        };
        match thrown {
            Some(error) => self.check_thrown(error, at, true),
            None => self.diagnostics.error(
                codes::TRY_ON_NON_THROWING_CALL,
                at,
                "this call cannot throw, so it needs no `try`",
            ),
        }
        self.body.add(ExprKind::Try(value), self.body.type_of(value), at)
    }

    fn differentiate(&mut self, operand: ExprId, mode: Derivative) -> Term {
        let mut overloads = match self.term(operand) {
            Term::Overloads(overloads) => overloads,
            Term::Value(value) if self.body.type_of(value).has_error() => return Term::Error,
            Term::Error => return Term::Error,
            Term::Value(value) if let Some(overloads) = self.call_operator(value, self.at(operand)) => overloads,
            _ => {
                self.diagnostics.error(codes::NOT_CALLABLE, self.at(operand), "only a function can be differentiated");
                return Term::Error;
            }
        };
        overloads.derivatives.push(mode);
        Term::Overloads(overloads)
    }
}
