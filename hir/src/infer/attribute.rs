//! Finding what declares an attribute, and checking its arguments against that.

use super::coerce::Operand;
use super::name::Term;
use super::overload::{Candidate, Functions};
use super::{Checker, Purpose};
use crate::constant::{Value, header_constant};
use crate::decl::{Parameter, Receiver};
use crate::def::{Attribute, AttributeId, DefId, DefKind, Expr, ExprId, Keyword, Modifiers, Origin, Part};
use crate::diagnostic::Finding;
use crate::env::Env;
use crate::lookup::{children_named, in_namespace, namespace_path};
use crate::ty::{DeclRef, Ty};
use crate::typed::{Derivative, Hint};
use crate::{Db, LanguageVersion, Name};

/// Stands for the `fwd_diff(f)` of `__func_extension fwd_diff(f)(...)`.
const FUNCTION_EXTENSION: &str = "__func_extension";

/// The function that an argument of one of `def`'s attributes names, as in `[ForwardDerivative(f)]`.
#[salsa::tracked(returns(copy), cycle_result = |_, _, _, _| None)]
pub fn header_function(db: &dyn Db, def: DefId, expr: ExprId) -> Option<DeclRef> {
    let attribute = def.item(db).store.attributes.values().find(|attribute| attribute.args.contains(&expr))?;
    Checker::new(db, def, Part::Header, Env::of(db, def), Purpose::Check).related_function(attribute.name, expr)
}

/// How the function that an attribute names relates to the one that it marks: by which derivative, if any, and whether
/// the named one is the original.
fn relation(attribute: Name) -> Option<(Option<Derivative>, bool)> {
    let (name, names_original) =
        attribute.as_str().strip_suffix("Of").map_or((attribute.as_str(), false), |name| (name, true));
    match name {
        "ForwardDerivative" => Some((Some(Derivative::Forward), names_original)),
        "BackwardDerivative" => Some((Some(Derivative::Backward), names_original)),
        "PrimalSubstitute" => Some((None, names_original)),
        FUNCTION_EXTENSION => Some((None, true)),
        _ => None,
    }
}

impl Checker<'_> {
    pub(super) fn attribute(&mut self, id: AttributeId) {
        let (db, store) = (self.db, self.store);
        let attribute = &store.attributes[id];
        if !attribute.is_bracketed
            && !attribute.name.as_str().starts_with("layout_")
            && attribute.name != FUNCTION_EXTENSION
        {
            return;
        }
        let declaration = self.attribute_declaration(attribute.name).filter(|_| attribute.is_bracketed);
        declaration.into_iter().for_each(|def| _ = self.out.attributes.insert(id, def));
        if let (Some(_), Some(&function)) = (relation(attribute.name), attribute.args.first()) {
            self.related_function(attribute.name, function);
            return;
        }
        let types: Vec<_> = match declaration {
            Some(def) if def.kind(db) == DefKind::Struct => {
                def.own_fields(db).iter().map(|field| field.ty(db)).collect()
            }
            Some(def) => def.signature(db).params.iter().map(|param| param.ty).collect(),
            None => Vec::new(),
        };
        for (index, &arg) in attribute.args.iter().enumerate() {
            match types.get(index).copied().filter(|ty| !ty.has_error()) {
                Some(ty) if declaration.is_some_and(|def| def.kind(db) == DefKind::Struct) => {
                    _ = self.value_as(arg, ty)
                }
                ty => self.attribute_argument(attribute, arg, ty),
            }
        }
    }

    /// An argument with no declared type is a word in the attribute's own vocabulary, such as a capability.
    fn attribute_argument(&mut self, attribute: &Attribute, arg: ExprId, ty: Option<Ty>) {
        let is_number =
            ty.is_some_and(|ty| ty.as_scalar().is_some()) && !matches!(self.store.exprs[arg], Expr::Literal(_));
        match ty {
            Some(ty) if is_number => _ = self.value_as(arg, ty),
            Some(_) => _ = self.term(arg),
            None if attribute.name == "require" => {}
            None if attribute.name == "layout_binding" || attribute.name == "layout_set" => _ = self.value(arg),
            None => {
                let known = (self.out.types.clone(), self.out.symbols.clone());
                if self.speculate(|checker| checker.term(arg)).is_none() {
                    (self.out.types, self.out.symbols) = known;
                }
            }
        }
    }

    fn attribute_declaration(&self, name: Name) -> Option<DefId> {
        let db = self.db;
        let user_defined = Name::new(&format!("{name}Attribute"));
        let scopes =
            self.def.ancestors(db).filter(|scope| scope.kind(db) == DefKind::Namespace).map(Some).chain([None]);
        let find = |path, name, kind| {
            in_namespace(db, self.module, path, name).iter().map(|entry| entry.def).find(|def| def.kind(db) == kind)
        };
        let in_scope = |scope| {
            let path = namespace_path(db, scope);
            find(path, name, DefKind::Attribute).or_else(|| find(path, user_defined, DefKind::Struct))
        };
        scopes.into_iter().find_map(in_scope).or_else(|| {
            // `[a::b]` arrives as `a_b`.
            let (path, last) = user_defined.as_str().rsplit_once('_')?;
            find(Name::new(&path.replace('_', ".")), Name::new(last), DefKind::Struct)
        })
    }

    pub(super) fn check_deprecation(&mut self, at: Origin, def: DefId) {
        let db = self.db;
        let argument = |attribute: &Attribute, index: usize| header_constant(db, def, *attribute.args.get(index)?);
        let advice = |text: Option<Value>| {
            if let Some(Value::String(text)) = text { format!(": {text}") } else { String::new() }
        };
        let year = match self.module.language_version(db) {
            LanguageVersion::Legacy => 2018,
            LanguageVersion::V2025 => 2025,
            LanguageVersion::V2026 => 2026,
        };
        if let Some(removal) = def.attribute(db, "RemovedSince")
            && let Some(Value::Int(since)) =
                argument(removal, 0).filter(|since| matches!(since, Value::Int(since) if *since <= year))
        {
            self.error(
                31207,
                at,
                format!("`{}` was removed in Slang {since}{}", def.name(db), advice(argument(removal, 1))),
            );
        } else if let Some(deprecation) = def.attribute(db, "deprecated") {
            self.report(Finding::warning(
                31200,
                at,
                format!("`{}` is deprecated{}", def.name(db), advice(argument(deprecation, 0))),
            ));
        }
    }

    pub(super) fn hint(&mut self, id: AttributeId) -> Hint {
        self.attribute(id);
        let attribute = &self.store.attributes[id];
        let first = attribute.args.first().and_then(|&arg| self.speculate(|checker| checker.constant(arg)));
        Hint { name: attribute.name, argument: first.flatten().and_then(|value| value.as_ty()) }
    }

    /// Chooses the overload of `expr` whose signature goes with this declaration's.
    fn related_function(&mut self, attribute: Name, expr: ExprId) -> Option<DeclRef> {
        let (db, at) = (self.db, self.at(expr));
        let term = if attribute == FUNCTION_EXTENSION { self.extended_function(expr) } else { self.term(expr) };
        let mut functions = match term {
            Term::Functions(functions) => functions,
            Term::Type(ty) if !ty.has_error() => self.constructors(ty, at),
            Term::Error | Term::Type(_) => return None,
            _ => {
                self.error(31146, at, format!("`{attribute}` has to name a function"));
                return None;
            }
        };
        let Some((mode, names_original)) = relation(attribute) else {
            return self.specialized(&functions, *functions.candidates.first()?, None);
        };
        let mut signature = self.env.signature(db, self.def.identity(db));
        match mode {
            Some(mode) if names_original => functions.derivatives.push(mode),
            Some(mode) => signature = self.env.derivative_signature(db, &signature, mode),
            None => {}
        }
        let mut args = self.placeholders(&signature.params, at);
        let found = self.choose_related(&mut functions, &args, signature.receiver.map(|this| this.ty)).or_else(|| {
            // A method's derivative may be a plain function that takes `this` first.
            let this = signature.receiver?;
            let ty = self
                .env
                .differential_pair(db, this.ty)
                .filter(|_| mode.is_some() && !self.def.has_attribute(db, "NoDiffThis"));
            args.splice(0..0, self.placeholders(&[Parameter::new(Name::missing(), ty.unwrap_or(this.ty))], at));
            self.choose_related(&mut functions, &args, None)
        });
        match found {
            Some(decl) => self.record_declaration(functions.named_by, decl),
            None if args.iter().any(|arg| self.has_error(arg)) => {}
            None => {
                let params: Vec<_> = signature.params.iter().map(|param| param.display(db).to_string()).collect();
                self.error(
                    31149,
                    at,
                    format!("no `{}` goes with the parameters ({})", functions.name, params.join(", ")),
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
        let mut term = accessors.map_or_else(|| self.term(target), Term::Functions);
        match (&mut term, keyword) {
            (Term::Functions(functions), Keyword::ForwardDiff) => functions.derivatives.push(Derivative::Forward),
            (Term::Functions(functions), Keyword::BackwardDiff) => functions.derivatives.push(Derivative::Backward),
            _ => {}
        }
        term
    }

    /// The `this` of `__func_extension __apply(T::method)(...)`, which is written as if it were a member of `T`.
    pub(crate) fn applied_receiver(&mut self) -> Option<Receiver> {
        let (db, store) = (self.db, self.store);
        let applied = &store.exprs[*self.def.attribute(db, FUNCTION_EXTENSION)?.args.first()?];
        let Expr::Keyword { keyword: Keyword::Other(_), args } = applied else { return None };
        let Term::Functions(functions) = self.term(*args.first()?) else { return None };
        self.env.signature(db, functions.candidates.first()?.decl).receiver
    }

    /// The accessors called `name` of the properties or subscripts that `storage` names.
    fn accessors(&mut self, storage: ExprId, name: Name) -> Option<Functions> {
        let db = self.db;
        let Expr::Member { base, name: member, .. } = self.store.exprs[storage] else { return None };
        let Term::Type(ty) = self.term(base) else { return None };
        let accessors = self.env.members(db, ty, member).iter().flat_map(|member| {
            let named = children_named(db, member.decl.def, name).iter().filter(|def| def.kind(db).is_accessor());
            named.map(|&def| Candidate::new(member.decl.with_def(def), None, member.source))
        });
        let accessors: Vec<_> = accessors.collect();
        (!accessors.is_empty()).then(|| Functions::new(name, accessors, None, self.at(storage)))
    }

    /// Tries with this declaration's own generic parameters as the arguments too, for those that nothing implies.
    fn choose_related(&mut self, functions: &mut Functions, args: &[Operand], this: Option<Ty>) -> Option<DeclRef> {
        let receiver = this.map(|ty| self.placeholder(ty, Modifiers::empty(), functions.at));
        functions.candidates.iter_mut().for_each(|candidate| candidate.receiver = receiver);
        let own = self.def.generics(self.db).own().iter().map(|&param| Ty::from(param)).collect();
        let chosen = self
            .choose(functions, args)
            .or_else(|_| self.choose(&Functions { generic_args: own, ..functions.clone() }, args));
        Some(chosen.ok()?.0.decl)
    }

    fn placeholder(&mut self, ty: Ty, modifiers: Modifiers, at: Origin) -> super::Typed {
        let local = self.add_local(Name::missing(), ty, modifiers, at);
        self.read_local(local, at)
    }

    fn placeholders(&mut self, params: &[Parameter], at: Origin) -> Vec<Operand> {
        params.iter().map(|param| Operand::Value(self.placeholder(param.ty, Modifiers::empty(), at))).collect()
    }
}
