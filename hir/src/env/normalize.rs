//! Normalisation: replaces associated types, named constants and link-time types with what they are known to be.

use super::{Env, Instance, Stage};
use crate::Db;
use crate::constant::{Value, constant_value, evaluate_root};
use crate::decl::PredicateKind;
use crate::def::{DefKind, Modifiers};
use crate::library::KnownMember;
use crate::lookup::children_named;
use crate::nesting::Nested;
use crate::ty::{Args, DeclRef, Operation, Ty, TyKind};

impl Env {
    pub fn normalize(self, db: &dyn Db, ty: Ty) -> Ty {
        if ty.is_unresolved() || (ty.is_generic() && self.has_equalities(db)) {
            normalize(db, self.reduced_for(ty), ty)
        } else {
            ty
        }
    }

    fn has_equalities(self, db: &dyn Db) -> bool {
        self.stage == Stage::Checked
            && self.assumptions(db).iter().any(|predicate| matches!(predicate.kind, PredicateKind::Equals(_)))
    }

    /// What an equality constraint makes of `ty`.
    fn assumed_equal(self, db: &dyn Db, ty: Ty) -> Option<Ty> {
        if self.stage != Stage::Checked || !(ty.is_generic() || ty.is_unresolved()) {
            return None;
        }
        let mut predicates = self.assumptions(db).to_vec();
        let mut inner = ty;
        while let TyKind::Associated(decl) = inner.kind()
            && let Some(&this) = decl.args.last()
        {
            predicates.extend(Env { stage: Stage::Declared, ..self }.implied_predicates(db, this));
            inner = this;
        }
        predicates.iter().filter(|predicate| !predicate.is_optional).find_map(|predicate| {
            let PredicateKind::Equals(other) = predicate.kind else { return None };
            if predicate.subject.is_pack() && !other.is_pack() {
                return is_element_of(ty, predicate.subject).then_some(other);
            }
            // Whichever side says less is replaced by the other.
            let is_open =
                |side: Ty| side.is_abstract() || side.is_pack() || (side.is_value() && side.as_int().is_none());
            let (from, to) = match (is_open(predicate.subject), is_open(other)) {
                (true, true) if other.depth() > predicate.subject.depth() => (other, predicate.subject),
                (true, _) => (predicate.subject, other),
                (false, true) => (other, predicate.subject),
                (false, false) => return None,
            };
            (from == ty && !to.contains(&mut |part| part == from)).then_some(to)
        })
    }

    fn associated_type(self, db: &dyn Db, decl: DeclRef) -> Option<Ty> {
        if decl.def.kind(db) != DefKind::AssociatedType {
            let definition = self.linked_definition(db, decl)?;
            let ty = if definition == decl { decl.def.written_type(db)? } else { definition.def.ty(db) };
            return Some(self.instantiate(db, ty, decl.args));
        }
        let (this, name) = (*decl.args.last()?, decl.def.name(db));
        if this.has_error() {
            return Some(Ty::error());
        }
        let is_differential = KnownMember::Differential.is(db, decl.def);
        if is_differential && matches!(this.kind(), TyKind::Associated(inner) if inner.def == decl.def) {
            return Some(this);
        }
        if let Some(provided) = self.type_for_interface(db, decl).or_else(|| self.provided_type(db, this, name)) {
            return Some(self.type_of(db, provided));
        }
        match this.kind() {
            _ if this.is_abstract() => None,
            TyKind::Enum(of) if decl.def.is_library(db) && !is_differential => Some(of.def.underlying_type(db)),
            _ if is_differential => Some(self.synthesized_differential(db, this)),
            _ => Some(Ty::error()),
        }
    }

    /// A type may conform to one generic interface several times, each in an extension with its own associated types.
    fn type_for_interface(self, db: &dyn Db, decl: DeclRef) -> Option<DeclRef> {
        let (&this, args) = decl.args.split_last().filter(|(this, args)| !args.is_empty() && !this.is_abstract())?;
        let interface = decl.def.parent(db)?.ty(db).substitute(Args::new(args));
        let is_for_it = |found: &DeclRef| {
            let extension = found.def.parent(db).filter(|parent| parent.kind(db) == DefKind::Extension);
            extension.is_some_and(|extension| {
                extension.bases(db).iter().any(|base| base.substitute(found.args) == interface)
            })
        };
        self.members(db, this, decl.def.name(db)).iter().map(|member| member.decl).find(is_for_it)
    }

    /// The type that `this` declares under the name of an associated type.
    pub(crate) fn provided_type(self, db: &dyn Db, this: Ty, name: crate::Name) -> Option<DeclRef> {
        let is_definition =
            |decl: &DeclRef| decl.def.kind(db).is_type() && decl.def.kind(db) != DefKind::AssociatedType;
        let own = this
            .decl(db)
            .filter(|_| !this.is_abstract())
            .into_iter()
            .flat_map(|decl| children_named(db, decl.def, name).iter().map(move |&def| decl.with_def(def)));
        // A type's own members come first, and are found without asking for its supertypes.
        own.into_iter()
            .find(is_definition)
            .or_else(|| self.members(db, this, name).iter().map(|member| member.decl).find(is_definition))
    }

    fn constant(self, db: &dyn Db, decl: DeclRef) -> Option<Ty> {
        let (value, args) = match self.resolve(db, decl) {
            Instance::Decl(found)
                if found.def.modifiers(db).contains(Modifiers::EXTERN) && self.stage != Stage::Linked =>
            {
                return None;
            }
            Instance::Decl(found)
                if found.def.is_requirement(db) && found.args.last().is_some_and(|this| this.is_abstract()) =>
            {
                return None;
            }
            Instance::Decl(found) => (constant_value(db, found.def)?, found.args),
            Instance::Synthesized { body, args } => (evaluate_root(db, self, &body)?, args),
            _ => return None,
        };
        match value {
            Value::Int(value) => Some(Ty::int_value(value)),
            Value::Symbolic(value) => Some(self.instantiate(db, value, args)),
            _ => None,
        }
    }

    pub(super) fn is_linked(self) -> bool {
        self.stage == Stage::Linked
    }
}

#[salsa::tracked(returns(copy), cycle_result = |_, _, _, _| Ty::too_large())]
fn normalize(db: &dyn Db, env: Env, ty: Ty) -> Ty {
    // Only what has arguments can lead to new instances.
    let nested = (ty.depth() > 0).then(|| Nested::enter(db));
    if let Some(None) = nested {
        return Ty::too_large();
    }
    let (pack, ty) = (ty.underlying_pack(), ty.map(&mut |child| env.normalize(db, child)));
    let resolved = match ty.kind() {
        TyKind::Associated(decl) => env.associated_type(db, decl),
        TyKind::Constant(decl) => env.constant(db, decl),
        // An equality has replaced the element, and the length still has to come from somewhere.
        TyKind::Expand(pattern) if pattern.captured_packs().is_empty() && !matches!(pack.kind(), TyKind::Expand(_)) => {
            Some(Ty::expand(Ty::operation(Operation::Repeat, &[pattern, pack.each()])))
        }
        TyKind::Differential(primal) => Some(env.synthesized_differential(db, primal)),
        TyKind::Operation(operation @ (Operation::SizeOf | Operation::AlignOf), operands) => {
            let operand = operands.first().filter(|_| !operands.iter().any(|operand| operand.is_generic()));
            let measured = operand.and_then(|&ty| crate::layout::size_of(db, env, ty, operands.get(1).copied()));
            measured.map(|footprint| {
                let bytes = if operation == Operation::SizeOf { footprint.size } else { footprint.alignment.into() };
                Ty::int_value(bytes.into())
            })
        }
        TyKind::Operation(Operation::CountOf, operands) => {
            let pack = operands.first().and_then(|operand| operand.tuple_pack(db));
            pack.map(|pack| Ty::operation(Operation::CountOf, &[pack]))
        }
        _ => None,
    };
    resolved.or_else(|| env.assumed_equal(db, ty).map(|equal| env.normalize(db, equal))).unwrap_or(ty)
}

/// Whether `ty` is some element of `pack`: each in turn, the first or the last, also of what is left after trimming.
fn is_element_of(ty: Ty, pack: Ty) -> bool {
    let mut source = match ty.kind() {
        TyKind::Each(source) => source,
        TyKind::Operation(Operation::Pack(query), _) if !query.trims() => ty,
        _ => return false,
    };
    while let TyKind::Operation(Operation::Pack(_), operands) = source.kind()
        && let Some(&inner) = operands.first()
    {
        source = inner;
    }
    source.each() == pack.each()
}
