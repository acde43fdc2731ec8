//! Templates: declarations that are copied, and then checked, for each set of arguments.
//!
//! An *instance* is a [`DefId`] of its own, lowered from the template's syntax. It is not generic: the names of the
//! parameters mean its arguments. So every query, check and target treats it as an ordinary declaration, and the same
//! holds for its members. Expression ids are the same in a template and in its instances.
//!
//! The template itself, the *pattern*, is inferred like a generic, but only for deduction and for the editor. What is
//! wrong whatever the arguments are is found in its *dependent instance*, whose arguments are all the error type.
//!
//! | File | Holds |
//! |---|---|
//! | `arguments.rs` | default arguments, and the types of value parameters |
//! | `deduce.rs` | deduction of arguments from types, and the partial order of templates |
//! | `specialize.rs` | the choice among specialisations, and the definitions of prototypes |

mod arguments;
mod deduce;
mod specialize;

use salsa::plumbing::{AsId, FromId};

pub(crate) use self::arguments::{complete_arguments, is_const_alias, parameter_type};
pub(crate) use self::deduce::{Deduction, is_more_specialized};
pub(crate) use self::specialize::{
    explicit_specialization, extension_instance, instance_definition, namesakes, specialized_arguments,
};
use crate::Db;
use crate::def::{DefId, DefKind, InstantiationId, Modifiers};
use crate::nesting::InstanceQuery;
use crate::ty::{Args, DeclRef, MAX_DEPTH, Param, Ty, TyKind};

// Never reclaimed, which is what makes it sound without the database's lifetime.
#[salsa::interned(debug, unsafe(no_lifetime), revisions = usize::MAX)]
struct Instantiation {
    /// The primary template, with the arguments that it is named with.
    #[returns(copy)]
    named_as: DeclRef,
    /// The arguments of the declaration that is copied. They differ from those where that is a partial specialisation.
    #[returns(copy)]
    own: Args,
    /// How deeply instances nest in the arguments, which a [`Ty`] cannot see.
    #[returns(copy)]
    nesting: u8,
}

/// Why a template cannot be given some arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// Neither an argument nor a default gives this parameter a value.
    Missing(Param),
    Conflict(Param, Ty, Ty),
    /// The default or the type of this parameter cannot be formed from the arguments before it.
    Substitution(Param),
    Ambiguous(DefId, DefId),
    /// The argument depends on a parameter of a generic.
    Generic(Ty),
    TooDeep,
}

impl DefId {
    /// Whether it has template parameters that are still open, as a partial specialisation does too.
    pub fn is_template(self, db: &dyn Db) -> bool {
        self.item(db).is_template()
    }

    /// Whether it is, or lies in, a template, and so means nothing until that is instantiated.
    pub fn is_in_template(self, db: &dyn Db) -> bool {
        self.ancestors(db).any(|scope| scope.is_template(db))
    }

    /// Whether it is a template whose own arguments are all that it lacks.
    pub(crate) fn is_instantiable(self, db: &dyn Db) -> bool {
        self.is_template(db) && self.generics(db).parent_count == 0
    }

    /// Whether it is a full or partial specialisation, which no name finds, or an explicit instantiation.
    pub fn is_specialization(self, db: &dyn Db) -> bool {
        let item = self.item(db);
        item.decorations.modifiers.contains(Modifiers::TEMPLATE)
            && (item.generics.is_empty() || item.specialized_args.is_some())
            && self.instantiation_id(db).is_none()
            && self.kind(db) != DefKind::Extension
    }

    fn instantiation(self, db: &dyn Db) -> Option<Instantiation> {
        self.instantiation_id(db).map(|id| Instantiation::from_id(id.0))
    }

    /// What the parameters stand for, if this is an instance.
    pub(crate) fn instance_arguments(self, db: &dyn Db) -> Option<Args> {
        self.instantiation(db).map(|instantiation| instantiation.own(db))
    }

    /// The primary template and the arguments that name this instance, or this specialisation of a struct or variable.
    pub fn as_template_use(self, db: &dyn Db) -> Option<DeclRef> {
        match self.instantiation(db) {
            Some(instantiation) => Some(instantiation.named_as(db)),
            None if matches!(self.kind(db), DefKind::Struct | DefKind::Variable) && self.is_specialization(db) => {
                Some(DeclRef { def: self.primary_template(db)?, args: specialized_arguments(db, self)? })
            }
            None => None,
        }
    }

    /// The template that this specialises or instantiates. Of a struct's declarations, that is the definition.
    pub fn primary_template(self, db: &dyn Db) -> Option<DefId> {
        specialize::primary_template(db, self.uninstantiated(db))
    }

    /// Whether it lies in an instance of which some argument is unknown.
    pub(crate) fn is_dependent(self, db: &dyn Db) -> bool {
        self.ancestors(db).filter_map(|scope| scope.instance_arguments(db)).any(|args| has_error(&args))
    }

    /// Its copy in which every template around it has the error type for all its arguments.
    pub(crate) fn dependent_instance(self, db: &dyn Db) -> Self {
        let parent = self.parent(db).map(|parent| parent.dependent_instance(db));
        let copy = self.with_instantiation(db, parent, self.instantiation_id(db));
        if copy.is_template(db) { partial_instance(db, copy, &[]) } else { copy }
    }
}

fn has_error(args: &[Ty]) -> bool {
    args.iter().any(|arg| arg.has_error())
}

/// The declaration that a template means with all these arguments: an instance, or a specialisation of a struct
/// or variable.
/// `user` is the declaration that asks.
pub(crate) fn instantiate(db: &dyn Db, named: DeclRef, user: Option<DefId>) -> Result<DefId, Failure> {
    if InstanceQuery::is_over_limit(db) || nesting(db, &named.args) > MAX_DEPTH {
        return Err(Failure::TooDeep);
    }
    if let Some(&open) = named.args.iter().find(|arg| arg.is_generic()) {
        return Err(Failure::Generic(open));
    }
    match named.def.kind(db) {
        DefKind::Struct | DefKind::Variable => specialize::select(db, named, user),
        _ => Ok(instance(db, named.def, named.args, named)),
    }
}

/// Whether the arguments mention the parameters of a pattern, in which a template is used like a generic.
pub(crate) fn mentions_pattern(db: &dyn Db, args: &[Ty]) -> bool {
    let mut is_open = |part: Ty| matches!(part.kind(), TyKind::Param(param) if param.owner.is_in_template(db));
    args.iter().any(|arg| arg.is_generic() && arg.contains(&mut is_open))
}

fn instance(db: &dyn Db, copied: DefId, own: Args, named: DeclRef) -> DefId {
    let instantiation = Instantiation::new(db, named, own, nesting(db, &named.args));
    copied.with_instantiation(db, copied.parent(db), Some(InstantiationId(instantiation.as_id())))
}

/// The instance with these leading arguments, in which the others are unknown.
fn partial_instance(db: &dyn Db, template: DefId, leading: &[Ty]) -> DefId {
    let count = template.item(db).generics.len();
    let args = leading.iter().copied().chain(std::iter::repeat(Ty::error())).take(count).collect();
    instance(db, template, args, DeclRef { def: template, args })
}

fn nesting(db: &dyn Db, args: &[Ty]) -> u8 {
    let mut deepest = 0;
    let mut visit = |part: Ty| {
        if let TyKind::Struct(decl) | TyKind::Enum(decl) = part.kind() {
            let around = decl.def.ancestors(db).filter_map(|scope| scope.instantiation(db));
            deepest = around.map(|instantiation| instantiation.nesting(db)).fold(deepest, u8::max);
        }
        false
    };
    args.iter().for_each(|arg| _ = arg.contains(&mut visit));
    deepest.saturating_add(1)
}
