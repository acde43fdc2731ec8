//! Custom derivatives and primal substitutes: resolves the function that an attribute names, by its signature.

use diagnostics::codes;

use crate::decl::{Parameter, Receiver};
use crate::def::{Attribute, DefId, Expr, ExprId, Keyword, KnownAttribute, Modifiers, Origin, Part};
use crate::env::Env;
use crate::infer::convert::coerce::Operand;
use crate::infer::name::Term;
use crate::infer::overload::{Candidate, OverloadSet, specialize};
use crate::infer::{InferenceContext, InferenceMode, Typed};
use crate::lookup::children_named;
use crate::ty::{DeclRef, Ty};
use crate::typed::Derivative;
use crate::{Db, Name};

/// The function that an argument of one of `def`'s attributes names, as in `[ForwardDerivative(f)]`.
#[salsa::tracked(returns(copy), cycle_result = |_, _, _, _| None)]
pub fn header_function(db: &dyn Db, def: DefId, expr: ExprId) -> Option<DeclRef> {
    let attribute = def.item(db).store.attributes.values().find(|attribute| attribute.args.contains(&expr))?;
    InferenceContext::new(db, def, Part::Header, Env::of(db, def), InferenceMode::Check)
        .related_function(attribute, expr)
}

impl InferenceContext<'_> {
    /// Chooses the overload of `expr` whose signature goes with this declaration's.
    pub(super) fn related_function(&mut self, attribute: &Attribute, expr: ExprId) -> Option<DeclRef> {
        let (db, at) = (self.db, self.at(expr));
        let term = if attribute.is(KnownAttribute::FunctionExtension) {
            self.extended_function(expr)
        } else {
            self.term(expr)
        };
        let mut overloads = match term {
            Term::Overloads(overloads) => overloads,
            Term::Type(ty) if !ty.has_error() => self.constructors(ty, at),
            Term::Error | Term::Type(_) => return None,
            _ => {
                self.diagnostics.error(
                    codes::EXPECTED_DERIVATIVE_FUNCTION,
                    at,
                    format!("`{}` has to name a function", attribute.name),
                );
                return None;
            }
        };
        let Some((mode, names_original)) = relation(attribute) else {
            return specialize(self.db, self.env, self.dialect, &overloads, *overloads.candidates.first()?, None);
        };
        let mut signature = self.env.signature(db, self.def.identity(db));
        match mode {
            Some(mode) if names_original => overloads.derivatives.push(mode),
            Some(mode) => signature = self.env.derivative_signature(db, &signature, mode),
            None => {}
        }
        let mut args = self.placeholders(&signature.params, at);
        let found = self.choose_related(&mut overloads, &args, signature.receiver.map(|this| this.ty)).or_else(|| {
            // A method's derivative may be a plain function that takes `this` first.
            let this = signature.receiver?;
            let ty = self
                .env
                .differential_pair(db, this.ty)
                .filter(|_| mode.is_some() && !self.def.has_attribute(db, KnownAttribute::NoDiffThis));
            args.splice(0..0, self.placeholders(&[Parameter::new(Name::missing(), ty.unwrap_or(this.ty))], at));
            self.choose_related(&mut overloads, &args, None)
        });
        match found {
            Some(decl) => self.record.declaration(overloads.named_by, decl),
            None if args.iter().any(|arg| self.has_error(arg)) => {}
            None => {
                let params: Vec<_> =
                    signature.params.iter().map(|param| param.display(db, self.dialect).to_string()).collect();
                self.diagnostics.error(
                    codes::DERIVATIVE_SIGNATURE_MISMATCH,
                    at,
                    format!("no `{}` goes with the parameters ({})", overloads.name, params.join(", ")),
                );
            }
        }
        found
    }

    /// The function in `fwd_diff(f)`, `bwd_diff(f)` or `__apply(f)`, which here may be an accessor: `T::property::get`.
    fn extended_function(&mut self, expr: ExprId) -> Term {
        let store = self.store;
        let Expr::Keyword { keyword, args } = &store.exprs[expr] else { return self.term(expr) };
        let Some(&target) = args.first() else { return Term::Error };
        let accessors = match store.exprs[target] {
            Expr::Member { base: storage, name, .. } if matches!(name.as_str(), "get" | "set" | "ref") => {
                self.accessors(storage, name)
            }
            _ => None,
        };
        let mut term = accessors.map_or_else(|| self.term(target), Term::Overloads);
        match (&mut term, keyword) {
            (Term::Overloads(overloads), Keyword::ForwardDiff) => overloads.derivatives.push(Derivative::Forward),
            (Term::Overloads(overloads), Keyword::BackwardDiff) => overloads.derivatives.push(Derivative::Backward),
            _ => {}
        }
        term
    }

    /// The `this` of `__func_extension __apply(T::method)(...)`, which is written as if it were a member of `T`.
    pub(crate) fn applied_receiver(&mut self) -> Option<Receiver> {
        let (db, store) = (self.db, self.store);
        let applied = &store.exprs[*self.def.attribute(db, KnownAttribute::FunctionExtension)?.args.first()?];
        let Expr::Keyword { keyword: Keyword::Other(_), args } = applied else { return None };
        let Term::Overloads(overloads) = self.term(*args.first()?) else { return None };
        self.env.signature(db, overloads.candidates.first()?.decl).receiver
    }

    /// The accessors called `name` of the properties or subscripts that `storage` names.
    fn accessors(&mut self, storage: ExprId, name: Name) -> Option<OverloadSet> {
        let db = self.db;
        let Expr::Member { base, name: member, .. } = self.store.exprs[storage] else { return None };
        let Term::Type(ty) = self.term(base) else { return None };
        let accessors = self.env.members(db, ty, member).iter().flat_map(|member| {
            let named = children_named(db, member.decl.def, name).iter().filter(|def| def.kind(db).is_accessor());
            named.map(|&def| Candidate::new(member.decl.with_def(def), None, member.source))
        });
        let accessors: Vec<_> = accessors.collect();
        (!accessors.is_empty()).then(|| OverloadSet::new(name, accessors, None, self.at(storage)))
    }

    /// Tries with this declaration's own generic parameters as the arguments too, for those that nothing implies.
    fn choose_related(&mut self, overloads: &mut OverloadSet, args: &[Operand], this: Option<Ty>) -> Option<DeclRef> {
        let receiver = this.map(|ty| self.placeholder(ty, Modifiers::empty(), overloads.at));
        overloads.candidates.iter_mut().for_each(|candidate| candidate.receiver = receiver);
        let own = self.def.generics(self.db).own().iter().map(|&param| Ty::from(param)).collect();
        let chosen = self
            .resolver()
            .resolve(overloads, args)
            .or_else(|_| self.resolver().resolve(&OverloadSet { generic_args: own, ..overloads.clone() }, args));
        Some(chosen.ok()?.0.decl)
    }

    fn placeholder(&mut self, ty: Ty, modifiers: Modifiers, at: Origin) -> Typed {
        let local = self.body.add_local(Name::missing(), ty, modifiers, at);
        self.body.read_local(local, at)
    }

    fn placeholders(&mut self, params: &[Parameter], at: Origin) -> Vec<Operand> {
        params.iter().map(|param| Operand::Value(self.placeholder(param.ty, Modifiers::empty(), at))).collect()
    }
}

/// How the function that an attribute names relates to the one that it marks: by which derivative, if any, and whether
/// the named one is the original.
pub(super) fn relation(attribute: &Attribute) -> Option<(Option<Derivative>, bool)> {
    match attribute.known? {
        KnownAttribute::ForwardDerivative => Some((Some(Derivative::Forward), false)),
        KnownAttribute::ForwardDerivativeOf => Some((Some(Derivative::Forward), true)),
        KnownAttribute::BackwardDerivative => Some((Some(Derivative::Backward), false)),
        KnownAttribute::BackwardDerivativeOf => Some((Some(Derivative::Backward), true)),
        KnownAttribute::PrimalSubstitute => Some((None, false)),
        KnownAttribute::PrimalSubstituteOf | KnownAttribute::FunctionExtension => Some((None, true)),
        _ => None,
    }
}
