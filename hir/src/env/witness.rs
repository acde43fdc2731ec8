//! Witnesses: the code that runs for an interface requirement, a prototype or an `extern` declaration.

use std::sync::Arc;

use super::{Env, Member, MemberSource};
use crate::decl::{Predicate, PredicateKind};
use crate::def::{DefId, DefKind, Modifiers};
use crate::infer::bridge::{conversion_body, forwarding_body};
use crate::library::{KnownMember, KnownType};
use crate::lookup::{children_named, in_namespace, namespace_path};
use crate::template::instance_definition;
use crate::ty::{Args, DeclRef, Param, Ty, TyKind};
use crate::{Db, Name, typed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Instance {
    /// This declaration's own body, initialiser or primitive.
    Decl(DeclRef),
    /// A body with the requirement's signature that forwards to the member which meets it.
    Synthesized {
        body: Arc<typed::Body>,
        args: Args,
    },
    /// The body of the lambda or function that has this type.
    Lambda(Ty),
    /// `dzero` or `dadd` of this type, synthesised field by field.
    DifferentialZero(Ty),
    DifferentialAdd(Ty),
    /// `This` is only known at run time.
    Dynamic,
    /// An error has been reported.
    Missing,
}

/// How a type meets a requirement, for any arguments of the requirement's own generic parameters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Witness {
    /// A member with just the same signature.
    Direct(DeclRef),
    Synthesized(Arc<typed::Body>),
    /// The requirement's own default.
    Default,
    BuiltIn(Instance),
}

impl Env {
    pub fn resolve(self, db: &dyn Db, decl: DeclRef) -> Instance {
        let Some(interface) = decl.def.container(db).filter(|_| decl.def.is_requirement(db)) else {
            return Instance::Decl(self.linked_definition(db, decl).unwrap_or(decl));
        };
        let count = usize::from(interface.this_param(db).index) + 1;
        let Some(&this) = decl.args.get(count - 1) else { return Instance::Missing };
        if this.is_interface() || (self.is_linked() && this.is_abstract()) {
            return Instance::Dynamic;
        }
        match self.witness(db, DeclRef { def: decl.def, args: decl.args.prefix(count) }) {
            Some(Witness::Direct(found)) => {
                let found = DeclRef { def: found.def, args: found.args.extended(&decl.args[count..]) };
                Instance::Decl(self.linked_definition(db, found).unwrap_or(found))
            }
            Some(Witness::Synthesized(body)) => Instance::Synthesized { body: body.clone(), args: decl.args },
            Some(Witness::Default) => Instance::Decl(decl),
            Some(Witness::BuiltIn(instance)) => instance.clone(),
            None => Instance::Missing,
        }
    }

    /// `requirement` has the arguments of its interface and `This`.
    pub(crate) fn witness(self, db: &dyn Db, requirement: DeclRef) -> Option<&Witness> {
        let this = *requirement.args.last()?;
        witness(db, self.reduced_for(this), requirement).as_ref()
    }

    /// The member of a type, or of the type that an extension extends, that meets `requirement`.
    pub fn witness_of(self, db: &dyn Db, conforming: DefId, requirement: DefId) -> Option<DefId> {
        let (this, name) = (conforming.this_type(db), requirement.name(db));
        let members = self.members(db, this, name);
        let requirement = members.iter().find(|member| member.decl.def == requirement)?.decl;
        match requirement.def.kind(db) {
            DefKind::AssociatedType => self.provided_type(db, this, name).map(|found| found.def),
            DefKind::Property | DefKind::Subscript | DefKind::Variable => {
                members.iter().find(|member| !member.source.is_interface()).map(|member| member.decl.def)
            }
            _ => match self.witness(db, requirement)? {
                Witness::Direct(found) => Some(found.def),
                Witness::Synthesized(body) => body.exprs.values().rev().find_map(|expr| match expr.kind {
                    typed::ExprKind::Call { callee: typed::Callee::Function { decl, .. }, .. } => {
                        Some(decl.def).filter(|def| def.name(db) == name)
                    }
                    _ => None,
                }),
                _ => None,
            },
        }
    }

    /// A body that takes a `from` and returns it as a `to`.
    pub fn conversion(self, db: &dyn Db, from: Ty, to: Ty) -> Option<typed::Body> {
        conversion_body(db, self, from, to)
    }

    /// The `Type::operator[]` that defines `getter` outside its type, where it is a plain method.
    fn outer_getter(self, db: &dyn Db, getter: DefId) -> Option<DefId> {
        let subscript = getter.parent(db).filter(|_| !getter.is_implemented(db))?;
        let methods = self.members(db, subscript.container(db)?.ty(db), Name::new("operator[]")).iter();
        methods.map(|it| it.decl.def).find(|method| method.signature(db).takes_same(subscript.signature(db)))
    }

    /// The definition of a prototype, or once linked of an `extern` declaration, which may be its own default.
    pub(super) fn linked_definition(self, db: &dyn Db, decl: DeclRef) -> Option<DeclRef> {
        let (def, kind) = (decl.def, decl.def.kind(db));
        if kind == DefKind::Function
            && def.is_in_instance(db)
            && let Some(definition) = instance_definition(db, def)
        {
            return Some(decl.with_def(definition));
        }
        if kind == DefKind::Getter && def.dialect(db).rules().members.has_out_of_line_methods {
            return self.outer_getter(db, def).map(|getter| decl.with_def(getter));
        }
        let is_extern = def.modifiers(db).contains(Modifiers::EXTERN);
        let is_prototype = kind == DefKind::Function && !def.is_implemented(db);
        if !(is_prototype || (is_extern && self.is_linked())) {
            return None;
        }
        let is_definition = |other: &DefId| {
            let is_alike = other.kind(db) == kind || (other.kind(db).is_type() && kind.is_type());
            let is_complete = other.is_implemented(db) || (kind.is_type() && other.item(db).ty.is_some());
            let has_same_signature = || {
                let other = other.signature(db).map(&mut |ty| ty.substitute(def.generics(db).identity));
                other.takes_same(def.signature(db))
            };
            is_alike
                && is_complete
                && !other.is_specialization(db)
                && def.instantiation_id(db).is_none()
                && !other.modifiers(db).contains(Modifiers::EXTERN)
                && other.generics(db).params.len() == def.generics(db).params.len()
                && (kind != DefKind::Function || has_same_signature())
        };
        let found = match def.container(db) {
            Some(container) => {
                children_named(db, container, def.name(db)).iter().copied().find(is_definition).or_else(|| {
                    // A definition as `Type::method` is lowered to a member of an extension.
                    let is_allowed = def.dialect(db).rules().members.has_out_of_line_methods;
                    let members = if is_allowed { self.members(db, container.ty(db), def.name(db)) } else { &[] };
                    members
                        .iter()
                        .map(|member| member.decl.def)
                        .filter(|other| other.is_static(db) == def.is_static(db))
                        .find(is_definition)
                })
            }
            None => {
                let linked = if self.is_linked() { self.module.reachable(db) } else { &[] };
                let path = namespace_path(db, def.parent(db));
                let modules = std::iter::once(def.module(db)).chain(linked.iter().copied());
                let entries = modules.flat_map(|module| in_namespace(db, module, path, def.name(db)));
                entries.map(|entry| entry.def).find(is_definition)
            }
        };
        Some(decl.with_def(found.unwrap_or(def)))
    }

    /// Whether `member` can stand for `requirement` with no code between them.
    fn matches_exactly(self, db: &dyn Db, requirement: DeclRef, member: DeclRef) -> bool {
        let (wanted, found) = (requirement.def.generics(db), member.def.generics(db));
        let same_kind = |(a, b): (&Param, &Param)| a.is_value == b.is_value && a.is_pack == b.is_pack;
        if requirement.def.kind(db) != member.def.kind(db)
            || wanted.own().len() != found.own().len()
            || !wanted.own().iter().zip(found.own()).all(same_kind)
        {
            return false;
        }
        let open =
            |decl: DeclRef| DeclRef { args: decl.args.extended(&wanted.identity[wanted.parent_count..]), ..decl };
        if requirement.def.kind(db) == DefKind::Variable {
            return member.def.is_static(db) && self.type_of(db, requirement) == self.type_of(db, member);
        }
        let (required, provided) = (self.signature(db, open(requirement)), self.signature(db, open(member)));
        let is_implied = |predicate: &Predicate| {
            let predicate = predicate.map(&mut |ty| self.instantiate(db, ty, open(member).args));
            let holds = match predicate.kind {
                PredicateKind::Conforms(bound) => self.conforms(db, predicate.subject, bound),
                other => other != PredicateKind::NonEmpty,
            };
            let stated = requirement.def.predicates(db).iter();
            predicate.is_optional
                || holds
                || stated
                    .map(|own| own.map(&mut |ty| self.instantiate(db, ty, open(requirement).args)))
                    .any(|own| own == predicate)
        };
        provided.takes_same(&required)
            && (provided.result, provided.throws, provided.receiver)
                == (required.result, required.throws, required.receiver)
            && member.def.predicates(db).iter().all(is_implied)
    }
}

/// What a type has to provide to conform to `interface` itself, with the accessors of properties and subscripts in
/// their place.
pub(crate) fn requirements(db: &dyn Db, interface: DefId) -> impl Iterator<Item = DefId> {
    let members = interface.children(db).iter().filter(move |member| member.is_requirement(db));
    members
        .flat_map(move |member| match (member.kind(db), member.children(db)) {
            (DefKind::Property | DefKind::Subscript, accessors @ [_, ..]) => accessors,
            _ => std::slice::from_ref(member),
        })
        .copied()
}

#[salsa::tracked(cycle_result = |_, _, _, _| None)]
fn witness(db: &dyn Db, env: Env, requirement: DeclRef) -> Option<Witness> {
    let (def, this) = (requirement.def, *requirement.args.last()?);
    let is_accessor = def.kind(db).is_accessor();
    let named = if is_accessor { def.parent(db)? } else { def };
    let name = named.name(db);
    if matches!(this.kind(), TyKind::Lambda { .. } | TyKind::FunctionItem(_) | TyKind::Function { .. })
        && name == "operator()"
    {
        return Some(Witness::BuiltIn(Instance::Lambda(this)));
    }
    let exact = |member: &Member| {
        let decl = if is_accessor { env.accessor(db, member.decl, def.kind(db))? } else { member.decl };
        let own_generics = |def: DefId| def.generics(db).own().len();
        let is_plain = !is_accessor || own_generics(named) + own_generics(member.decl.def) == 0;
        (is_plain && env.matches_exactly(db, requirement, decl)).then_some(Witness::Direct(decl))
    };
    let members = env.members(db, this, name);
    let (declared, provided): (Vec<&Member>, Vec<_>) = members.iter().partition(|member| member.source.is_interface());
    let own_depth = declared.iter().find(|member| member.decl.def == named).map(|member| member.source);
    let overrides = |member: &&&Member| {
        let is_nearer = Some(member.source) < own_depth || member.decl.def.modifiers(db).contains(Modifiers::OVERRIDE);
        member.decl.def != named && member.decl.def.is_implemented(db) && (is_nearer || !def.is_implemented(db))
    };
    let is_inherited = |member: &&&Member| matches!(member.source, MemberSource::Base(_));
    provided
        .iter()
        .filter(|member| !is_inherited(member))
        .find_map(|member| exact(member))
        .or_else(|| {
            // What the checker has built in, such as constructors and indexing, has no member to find.
            let is_built_in = matches!(named.kind(db), DefKind::Constructor | DefKind::Subscript);
            (is_built_in || !provided.is_empty())
                .then(|| forwarding_body(db, env, requirement))?
                .map(Arc::new)
                .map(Witness::Synthesized)
        })
        .or_else(|| declared.iter().filter(overrides).find_map(|member| exact(member)))
        .or_else(|| def.is_implemented(db).then_some(Witness::Default))
        .or_else(|| built_in_witness(db, def, this))
}

fn built_in_witness(db: &dyn Db, requirement: DefId, this: Ty) -> Option<Witness> {
    requirement.container(db).filter(|&interface| KnownType::IDifferentiable.is(db, interface))?;
    match KnownMember::of(db, requirement)? {
        KnownMember::DifferentialZero => Some(Witness::BuiltIn(Instance::DifferentialZero(this))),
        KnownMember::DifferentialAdd => Some(Witness::BuiltIn(Instance::DifferentialAdd(this))),
        _ => None,
    }
}
