//! Supertypes: the interfaces that a type conforms to, and the structs that it inherits from.

use super::{Env, GenericSolver, user_extensions};
use crate::decl::{Predicate, PredicateKind};
use crate::def::{DefId, DefKind, Expr};
use crate::library::{self, KnownType};
use crate::ty::{Args, DeclRef, Operation, Ty, TyKind};
use crate::{Db, Name};

/// Beyond this many, the rest are unknown.
pub(crate) const MAX_SUPERTYPES: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Supertype {
    /// An interface or a base struct.
    pub ty: Ty,
    /// 1 for a direct one.
    pub depth: u16,
    /// It follows only from an `optional` constraint.
    pub is_optional: bool,
}

impl Env {
    /// Nearest first. An interface is among its own, since a value of that type conforms to it.
    pub fn supertypes(self, db: &dyn Db, ty: Ty) -> &[Supertype] {
        let ty = ty.for_lookup();
        supertypes(db, self.reduced_for(ty), ty)
    }

    pub fn conforms(self, db: &dyn Db, ty: Ty, interface: Ty) -> bool {
        self.conformance_depth(db, ty, interface).is_some()
    }

    /// How many steps lie between `ty` and `bound`. Whatever has an error in it conforms, so that nothing follows.
    pub(crate) fn conformance_depth(self, db: &dyn Db, ty: Ty, bound: Ty) -> Option<u16> {
        match ty.kind() {
            TyKind::Pack(items) => {
                items.iter().try_fold(0, |depth, &item| Some(self.conformance_depth(db, item, bound)?.max(depth)))
            }
            _ if ty.is_pack() => self.conformance_depth(db, ty.each(), bound),
            _ if ty == bound || ty.has_error() || bound.has_error() => Some(0),
            _ => depth_in(self.supertypes(db, ty), bound),
        }
    }

    pub(crate) fn conforms_to_known(self, db: &dyn Db, ty: Ty, interface: KnownType) -> bool {
        let is_it = |found: &Supertype| match found.ty.kind() {
            TyKind::Interface(decl) => interface.is(db, decl.def),
            _ => false,
        };
        self.supertypes(db, ty).iter().any(is_it)
    }

    /// The arguments with which `extension` extends `ty`, if it does, and their cost. While the supertypes of `ty`
    /// are being worked out, `so_far` stands in for them.
    pub(super) fn apply_extension(
        self,
        db: &dyn Db,
        extension: DefId,
        ty: Ty,
        so_far: Option<&[Supertype]>,
    ) -> Option<(Args, u32)> {
        if !may_extend(db, extension, ty) {
            return None;
        }
        let target = extension.ty(db);
        if target.has_error() || target.is_interface() {
            return None;
        }
        let mut solver =
            GenericSolver::new(db, self, extension.dialect(db), DeclRef { def: extension, args: Args::empty() });
        solver.assume(so_far.map(|supertypes| (ty, supertypes)));
        solver.match_exactly(target, ty);
        let (args, cost) = solver.finish().ok()?;
        (self.instantiate(db, target, args) == ty).then_some((args, cost))
    }

    /// What the interfaces of the abstract type `ty` say about its associated types.
    pub(super) fn implied_predicates(self, db: &dyn Db, ty: Ty) -> Vec<Predicate> {
        let mut implied = Vec::new();
        for supertype in self.supertypes(db, ty) {
            let TyKind::Interface(interface) = supertype.ty.kind() else { continue };
            let args = interface.args.extended(&[ty]);
            for &member in constraining_members(db, interface.def) {
                let predicates = self.usable_predicates(db, member);
                implied.extend(predicates.map(|predicate| predicate.map(&mut |part| part.substitute(args))));
            }
        }
        implied
    }
}

pub(super) fn depth_in(supertypes: &[Supertype], bound: Ty) -> Option<u16> {
    if let Some(broken) = supertypes.iter().find(|found| found.ty.is_error()) {
        return Some(broken.depth);
    }
    let depth = |part: &Ty| supertypes.iter().find(|found| found.ty == *part).map(|found| found.depth);
    if let TyKind::Conjunction(parts) = bound.kind() { parts.iter().map(depth).sum() } else { depth(&bound) }
}

/// A quick test by name, which spares parsing the library files that the extension's target is declared in.
fn may_extend(db: &dyn Db, extension: DefId, ty: Ty) -> bool {
    library_target(db, extension).is_none_or(|name| ty.decl(db).is_some_and(|decl| decl.def.name(db) == name))
}

#[salsa::tracked(returns(copy))]
fn library_target(db: &dyn Db, extension: DefId) -> Option<Name> {
    let item = extension.item(db);
    let head = match &item.store.exprs[item.ty.filter(|_| extension.is_library(db))?] {
        Expr::Generic { base, .. } => &item.store.exprs[*base],
        other => other,
    };
    match *head {
        Expr::Name(name) if item.generics.iter().all(|param| param.name != name) => Some(name),
        _ => None,
    }
}

#[salsa::tracked(returns(deref))]
fn constraining_members(db: &dyn Db, interface: DefId) -> Vec<DefId> {
    let constrains = |member: &DefId| {
        matches!(member.kind(db), DefKind::Constraint | DefKind::AssociatedType)
            && !member.item(db).constraints.is_empty()
    };
    interface.children(db).iter().copied().filter(constrains).collect()
}

#[salsa::tracked(returns(deref))]
fn conforming_extensions(db: &dyn Db, module: crate::Module) -> Vec<DefId> {
    user_extensions(db, module).iter().copied().filter(|extension| !extension.item(db).bases.is_empty()).collect()
}

#[salsa::tracked(returns(deref), cycle_result = |_, _, _, _| vec![Supertype { ty: Ty::error(), depth: 1, is_optional: false }])]
fn supertypes(db: &dyn Db, env: Env, ty: Ty) -> Vec<Supertype> {
    let mut found = Collector { db, env, ty, supertypes: Vec::new() };
    found.add_declared();
    let of_library = library::conforming_extensions(db, ty.decl(db).map(|decl| decl.def.name(db)));
    // One extension may supply the conformance that another asks for.
    let mut waiting = [conforming_extensions(db, env.module), of_library].concat();
    loop {
        let before = waiting.len();
        waiting.retain(|&extension| {
            let args = env.apply_extension(db, extension, ty, Some(&found.supertypes));
            args.map(|(args, _)| found.add_bases(DeclRef { def: extension, args }, 1, false)).is_none()
        });
        if waiting.len() == before {
            break;
        }
    }
    found.supertypes.sort_by_key(|supertype| supertype.depth);
    found.supertypes
}

struct Collector<'db> {
    db: &'db dyn Db,
    env: Env,
    ty: Ty,
    supertypes: Vec<Supertype>,
}

impl Collector<'_> {
    fn add_declared(&mut self) {
        let (db, ty) = (self.db, self.ty);
        match ty.kind() {
            TyKind::Interface(_) | TyKind::Conjunction(_) => self.add(ty, 0, false),
            TyKind::Param(param) if param.declaration(db).is_none() => self.add(param.owner.ty(db), 1, false),
            TyKind::Associated(decl) => {
                self.add_bases(decl, 1, false);
                let mut inner = ty;
                while let TyKind::Associated(decl) = inner.kind()
                    && let Some(&this) = decl.args.last().filter(|_| decl.def.kind(db) == DefKind::AssociatedType)
                {
                    self.add_bounds(&self.env.implied_predicates(db, this));
                    inner = this;
                }
            }
            TyKind::Enum(decl) => {
                self.add(Ty::known(db, KnownType::EnumType, &[]), 1, false);
                self.add_bases(decl, 1, false);
            }
            TyKind::Operation(Operation::Pack(_), pack) => self.add_common(&pack.map(&mut Ty::each)),
            TyKind::Operation(Operation::PackBranch, operands) => {
                self.add_common(operands.get(1..).unwrap_or_default())
            }
            TyKind::Each(pack) => match pack.kind() {
                TyKind::Operation(_, whole) => self.add_common(&whole.map(&mut Ty::each)),
                TyKind::Pack(items) => self.add_common(&items),
                _ => {}
            },
            TyKind::Differential(_) => self.add(Ty::known(db, KnownType::IDifferentiable, &[]), 1, false),
            TyKind::Function { params, result } | TyKind::Lambda { params, result, .. } => {
                self.add_callable(KnownType::IFunc, &params, result);
            }
            TyKind::FunctionItem(decl) => {
                let signature = self.env.signature(db, decl);
                let params: Vec<_> = signature.params.iter().map(|param| param.ty).collect();
                let interface =
                    if decl.def.is_differentiable(db) { KnownType::IDifferentiableFunc } else { KnownType::IFunc };
                self.add_callable(interface, &params, signature.result);
            }
            _ => ty.decl(db).into_iter().for_each(|decl| self.add_bases(decl, 1, false)),
        }
        if ty.is_generic() {
            self.add_bounds(self.env.assumptions(db));
            self.add_foreign_bounds();
        }
    }

    /// A parameter keeps its constraints outside its declaration, as when a method is matched against a requirement.
    fn add_foreign_bounds(&mut self) {
        let db = self.db;
        let is_outside = |owner| self.env.owner.is_none_or(|inner| inner.ancestors(db).all(|scope| scope != owner));
        let mut owners = Vec::new();
        self.ty.contains(&mut |part| {
            owners.extend(if let TyKind::Param(param) = part.kind() { Some(param.owner) } else { None });
            false
        });
        owners.dedup();
        owners.retain(|&owner| self.ty.is_abstract() && is_outside(owner));
        for owner in owners {
            self.add_bounds(&self.env.usable_predicates(db, owner).collect::<Vec<_>>());
        }
    }

    /// For a type that will turn out to be one of these.
    fn add_common(&mut self, options: &[Ty]) {
        let Some((&first, rest)) = options.split_first() else { return };
        for supertype in self.env.supertypes(self.db, first) {
            if rest.iter().all(|&other| self.env.conforms(self.db, other, supertype.ty)) {
                self.add(supertype.ty, supertype.depth, supertype.is_optional);
            }
        }
    }

    fn add_callable(&mut self, interface: KnownType, params: &[Ty], result: Ty) {
        if let Some(def) = interface.def(self.db) {
            let args = Args::new(&[result, Ty::pack(params)]);
            self.add(Ty::new(TyKind::Interface(DeclRef { def, args })), 1, false);
        }
    }

    fn add_bounds(&mut self, predicates: &[Predicate]) {
        for predicate in predicates {
            if let Some(bound) = predicate.bound_on(self.ty) {
                self.add(bound, 1, predicate.is_optional);
            } else if let PredicateKind::Equals(other) = predicate.kind
                && other == self.ty
            {
                // The subject is normalised to this type, which therefore takes over its bounds.
                let inherited = predicates.iter().filter_map(|other| other.bound_on(predicate.subject));
                inherited.for_each(|bound| self.add(bound, 1, false));
                if let TyKind::Associated(decl) = predicate.subject.kind() {
                    self.add_bases(decl, 1, false);
                }
            }
        }
    }

    fn add_bases(&mut self, decl: DeclRef, depth: u16, is_optional: bool) {
        let is_interface = decl.def.kind(self.db) == DefKind::Interface;
        let args = if is_interface { decl.args.extended(&[self.ty]) } else { decl.args };
        for base in decl.def.bases(self.db) {
            self.add(base.substitute(args), depth, is_optional);
        }
    }

    fn add(&mut self, supertype: Ty, depth: u16, is_optional: bool) {
        let db = self.db;
        // Resolving a member of this very type would ask for its supertypes again.
        let is_circular = supertype.contains(&mut |part| {
            matches!(part.kind(), TyKind::Associated(decl) | TyKind::Constant(decl) if decl.args.last() == Some(&self.ty))
        });
        let supertype = if is_circular { supertype } else { self.env.normalize(db, supertype) };
        for &ty in supertype.conjuncts().iter() {
            let decl = match ty.kind() {
                TyKind::Interface(decl) | TyKind::Struct(decl) => Some(decl),
                TyKind::Error => None,
                _ => continue,
            };
            let is_full = self.supertypes.len() >= MAX_SUPERTYPES;
            let (ty, decl) = if is_full { (Ty::too_large(), None) } else { (ty, decl) };
            let found = Supertype { ty, depth, is_optional };
            match self.supertypes.iter_mut().find(|known| known.ty == ty) {
                Some(known) if (known.is_optional, known.depth) <= (is_optional, depth) => continue,
                Some(known) => *known = found,
                None => self.supertypes.push(found),
            }
            decl.into_iter().for_each(|decl| self.add_bases(decl, depth + 1, is_optional));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;

    #[test]
    fn the_library_index_lists_each_extension_under_its_target() {
        let db = &Fixture::new("").db;
        let all = library::module(db).inclusions(db).iter().flat_map(|&it| crate::all_declarations(db, it));
        let extensions: Vec<_> = all.copied().filter(|def| def.kind(db) == DefKind::Extension).collect();
        assert!(extensions.len() > 10);
        for extension in extensions {
            let (target, name) = (library_target(db, extension), extension.qualified_name(db));
            let is_listed = library::extensions_of(db, target.into_iter()).contains(&extension);
            assert_eq!(is_listed, extension.parent(db).is_none(), "{name}");
            for member in extension.children(db).iter().map(|it| it.name(db)).filter(|it| !it.is_missing()) {
                let declaring = library::extensions_declaring(db, member, target.into_iter());
                assert!(declaring.contains(&extension), "{name}.{member}");
            }
            let conforms = !extension.item(db).bases.is_empty();
            assert_eq!(library::conforming_extensions(db, target).contains(&extension), conforms, "{name}");
        }
    }
}
