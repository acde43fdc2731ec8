//! Type environments: answer the questions about a type that depend on where they are asked.
//!
//! An [`Env`] knows which constraints hold, which extensions are visible, and whether the program has been linked.

mod differential;
mod fields;
mod leaves;
mod members;
mod normalize;
mod solve;
mod supertypes;
mod witness;

pub use fields::Field;
pub(crate) use leaves::{BitFieldView, MAX_LEAVES, StructPart};
pub use members::{Member, MemberSource};
pub(crate) use solve::{DeductionFailure, GenericSolver};
pub(crate) use supertypes::MAX_SUPERTYPES;
pub use supertypes::Supertype;
pub use witness::Instance;
pub(crate) use witness::requirements;

use crate::decl::{Predicate, PredicateKind, Signature};
use crate::def::{Constraint, DefId, Expr, ExprId, ExpressionStore, Relation};
use crate::lookup::module_scope;
use crate::source::module::has_acyclic_imports;
use crate::ty::{Args, DeclRef, Major, Ty, TyKind};
use crate::{Db, Module, library, with_stack};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Env {
    /// Whose extensions are visible.
    module: Module,
    /// The innermost declaration that has constraints.
    owner: Option<DefId>,
    stage: Stage,
}

/// Each stage may ask the ones before it, and never those after, which is what keeps the queries acyclic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// Resolving this constraint of the owner, which may rely only on earlier ones and on those that name no member.
    Constraint(u16),
    /// Resolving a header. Equality constraints are not applied.
    Declared,
    Checked,
    /// `extern` declarations stand for their definitions.
    Linked,
}

impl Env {
    /// Inside a declaration.
    pub fn of(db: &dyn Db, def: DefId) -> Self {
        Self { stage: Stage::Checked, ..Self::for_declaration(db, def) }
    }

    /// For the whole program of which `module` is the root.
    pub fn linked(module: Module) -> Self {
        Self { module, owner: None, stage: Stage::Linked }
    }

    pub(crate) fn for_declaration(db: &dyn Db, def: DefId) -> Self {
        let (module, owner) = context_of(db, def);
        Self { module, owner, stage: Stage::Declared }
    }

    pub(crate) fn for_constraint(db: &dyn Db, def: DefId, index: u16) -> Self {
        Self { owner: Some(def), stage: Stage::Constraint(index), ..Self::for_declaration(db, def) }
    }

    /// Without what cannot matter to `ty`, so that more callers share an answer.
    fn reduced_for(self, ty: Ty) -> Self {
        if ty.is_generic() {
            return self;
        }
        let stage = match self.stage {
            Stage::Linked => Stage::Linked,
            stage if ty.is_unresolved() => stage,
            _ => Stage::Declared,
        };
        Self { owner: None, stage, ..self }
    }

    /// `ty` with `args` for its parameters, and with all resolved that they make known.
    pub fn instantiate(self, db: &dyn Db, ty: Ty, args: Args) -> Ty {
        self.normalize(db, ty.substitute(args))
    }

    pub fn instantiate_decl(self, db: &dyn Db, decl: DeclRef, args: Args) -> DeclRef {
        decl.map(&mut |arg| self.instantiate(db, arg, args))
    }

    pub fn signature(self, db: &dyn Db, decl: DeclRef) -> Signature {
        decl.def.signature(db).map(&mut |ty| self.instantiate(db, ty, decl.args).unordered())
    }

    /// Of a lambda, a function's name or a `functype`.
    pub(crate) fn callable_signature(self, db: &dyn Db, ty: Ty) -> Option<Signature> {
        match ty.kind() {
            TyKind::Function { params, result } | TyKind::Lambda { params, result, .. } => {
                Some(Signature::of_types(&params, result))
            }
            TyKind::FunctionItem(decl) => Some(self.signature(db, decl)),
            _ => None,
        }
    }

    pub fn module(self) -> Module {
        self.module
    }

    pub fn type_of(self, db: &dyn Db, decl: DeclRef) -> Ty {
        let ty = self.instantiate(db, decl.def.ty(db), decl.args);
        if decl.def.kind(db).is_type() {
            ty
        } else {
            crate::decl::with_implicit_length(db, self.module, decl.def, ty.unordered())
        }
    }

    /// The order in memory of the matrices that a field or global holds, where it or its type states one.
    pub fn matrix_order(self, db: &dyn Db, decl: DeclRef) -> Option<Major> {
        let stored = self.instantiate(db, decl.def.written_type(db)?, decl.args);
        let is_inherited = || decl.def.orders_nested_matrices(db).then_some(Major::Column);
        decl.def.with_matrix_order(db, stored).matrix_order().or_else(is_inherited)
    }

    /// The constraints that hold here.
    pub(crate) fn assumptions(self, db: &dyn Db) -> &[Predicate] {
        self.owner.map_or(&[], |owner| assumptions(db, owner, self.stage))
    }

    /// Whether a constraint `to(from)` holds here, and if so whether it is `implicit`.
    pub(crate) fn assumed_conversion(self, db: &dyn Db, source: Ty, target: Ty) -> Option<bool> {
        self.assumptions(db).iter().find_map(|predicate| match predicate.kind {
            PredicateKind::ConvertsFrom { from, implicitly } if (from, predicate.subject) == (source, target) => {
                Some(implicitly)
            }
            _ => None,
        })
    }

    pub(crate) fn is_non_empty(self, db: &dyn Db, pack: Ty) -> bool {
        let is_assumed = |pack: Ty| {
            let says =
                |found: &Predicate| found.kind == PredicateKind::NonEmpty && found.subject == pack.underlying_pack();
            self.assumptions(db).iter().any(says)
        };
        pack.pack_items().iter().any(|&item| !item.is_pack() || is_assumed(item))
    }

    /// The constraints of `def` that this stage may rely on.
    fn usable_predicates(self, db: &dyn Db, def: DefId) -> impl Iterator<Item = Predicate> {
        let item = def.item(db);
        let is_usable = move |(index, constraint): &(usize, &Constraint)| match self.stage {
            Stage::Constraint(current) if Some(def) == self.owner => {
                *index < usize::from(current)
                    || (*index != usize::from(current) && names_no_member(&item.store, constraint))
            }
            Stage::Constraint(_) if self.owner.is_none_or(|owner| owner.ancestors(db).all(|outer| outer != def)) => {
                names_no_member(&item.store, constraint)
            }
            _ => true,
        };
        item.constraints.iter().enumerate().filter(is_usable).filter_map(move |(index, _)| def.predicate(db, index))
    }
}

/// The module whose extensions `def` sees, and the innermost declaration around it that has constraints. Modules that
/// see no extension but the library's share its answers.
#[salsa::tracked(returns(copy))]
fn context_of(db: &dyn Db, def: DefId) -> (Module, Option<DefId>) {
    let module = def.module(db);
    // A module with qualifiers gives lengths to arrays. Any other adds nothing to the library but its extensions.
    let is_plain = user_extensions(db, module).is_empty() && !module.dialect(db).rules().grammar.has_qualifiers;
    let module = if is_plain { library::module(db) } else { module };
    (module, def.ancestors(db).find(|scope| !scope.item(db).constraints.is_empty()))
}

/// The extensions outside the library that `module` reaches.
#[salsa::tracked(returns(deref))]
fn user_extensions(db: &dyn Db, module: Module) -> Vec<DefId> {
    if module.is_library(db) {
        return Vec::new();
    }
    // This spares each module of a long chain from walking the rest of it.
    let reaches_none = |&import: &Module| with_stack(|| user_extensions(db, import)).is_empty();
    if has_acyclic_imports(db, module) && module.direct_imports(db).iter().all(reaches_none) {
        return module_scope(db, module).extensions.clone();
    }
    module.reachable(db).iter().flat_map(|&module| &module_scope(db, module).extensions).copied().collect()
}

#[salsa::tracked(returns(deref), cycle_result = |_, _, _, _| Vec::new())]
fn assumptions(db: &dyn Db, owner: DefId, stage: Stage) -> Vec<Predicate> {
    let env = Env { module: owner.module(db), owner: Some(owner), stage };
    owner.ancestors(db).flat_map(|def| env.usable_predicates(db, def)).collect()
}

fn names_no_member(store: &ExpressionStore, constraint: &Constraint) -> bool {
    fn is_plain(store: &ExpressionStore, expr: ExprId) -> bool {
        match &store.exprs[expr] {
            Expr::Member { .. } => false,
            Expr::Generic { base, args } => args.iter().chain([base]).all(|&part| is_plain(store, part)),
            Expr::Binary { lhs, rhs, .. } => is_plain(store, *lhs) && is_plain(store, *rhs),
            Expr::Index { base, args } => args.iter().chain([base]).all(|&part| is_plain(store, part)),
            _ => true,
        }
    }
    let other = match constraint.relation {
        Relation::Conforms(other) | Relation::Equals(other) | Relation::ConvertsFrom { from: other, .. } => Some(other),
        Relation::NonEmpty | Relation::HasDerivative => None,
    };
    std::iter::once(constraint.subject).chain(other).all(|expr| is_plain(store, expr))
}
