//! Capabilities: the targets and stages in which a declaration can be used, and the features that it needs in each.
//!
//! `[require]` declares them. Whatever declares none needs all that it uses: its calls, its types and its statements.
//! The library's needs are listed, so none of its bodies is ever inferred for this.

mod names;
mod set;
mod trace;
mod usage;

use std::sync::Arc;

use diagnostics::codes;

pub(crate) use self::names::{all_named, named, spell_features};
pub use self::names::{is_name, unknown_name};
pub use self::set::Capabilities;
pub(crate) use self::set::{Excess, Features, Point};
pub(crate) use self::trace::{Need, Reach, trace};
pub(crate) use self::usage::{Case, Use, uses};
use crate::decl::Visibility;
use crate::def::{Attribute, DefId, Expr, ExpressionStore, KnownAttribute};
use crate::source::header::header;
use crate::{Db, Module, Name, with_stack};

/// The names that an attribute lists.
pub(crate) fn listed<'a>(store: &'a ExpressionStore, attribute: &'a Attribute) -> impl Iterator<Item = Name> + 'a {
    attribute.args.iter().filter_map(|&arg| if let Expr::Name(name) = store.exprs[arg] { Some(name) } else { None })
}

/// Each `[require]` is an alternative. One that can never hold is reported, and left out here.
fn alternatives(each: impl Iterator<Item = Capabilities>) -> Option<Capabilities> {
    each.filter(|it| !it.is_impossible()).reduce(|all, next| all.or(&next))
}

/// What the `[require]`s of `def` itself say.
pub(crate) fn stated(db: &dyn Db, def: DefId) -> Option<Capabilities> {
    let attributes = def.attributes(db).filter(|attribute| attribute.is(KnownAttribute::Require));
    alternatives(attributes.map(|it| all_named(listed(&def.item(db).store, it).map(Name::as_str))))
}

/// What `def` declares, together with the declarations and the module around it.
pub(crate) fn declared(db: &dyn Db, def: DefId) -> Option<Capabilities> {
    if def.is_library(db) {
        return names::of_library(db, def).cloned();
    }
    alternatives(def.ancestors(db).filter_map(|scope| stated(db, scope)).chain(of_module(db, def.module(db)).clone()))
}

#[salsa::tracked]
fn of_module(db: &dyn Db, module: Module) -> Option<Capabilities> {
    let required = &header(db, module.primary_unit(db).root(db)).required;
    alternatives(required.iter().map(|names| all_named(names.iter().map(String::as_str))))
}

/// Whether what `def` declares is a promise to its users, rather than a minimum that its body adds to.
pub(crate) fn is_promised(db: &dyn Db, def: DefId) -> bool {
    def.visibility(db) == Visibility::Public
}

/// What the users of `def` need, or `None` if it can be used anywhere.
pub(crate) fn needs(db: &dyn Db, def: DefId) -> Option<Arc<Capabilities>> {
    with_stack(|| needs_query(db, def).clone())
}

/// What a use of `def` in `module` needs, as Markdown. `None` if that is nothing of note, or is not checked there.
pub fn describe_needs(db: &dyn Db, def: DefId, module: Module) -> Option<String> {
    codes::UNAVAILABLE_CAPABILITY.is_enabled(module.dialect(db)).then(|| needs(db, def)?.describe())?
}

#[salsa::tracked(cycle_result = |_, _, _| None)]
fn needs_query(db: &dyn Db, def: DefId) -> Option<Arc<Capabilities>> {
    let needs = match declared(db, def) {
        declared if def.is_library(db) => declared?,
        Some(declared) if is_promised(db, def) => declared,
        declared => declared.unwrap_or_else(Capabilities::any).unless_conflicting(&needs_of(db, uses(db, def))),
    };
    (needs != Capabilities::any()).then(|| Arc::new(needs))
}

/// What all of `uses` need together. One that conflicts with those before it is reported, and left out here.
pub(crate) fn needs_of(db: &dyn Db, uses: &[Use]) -> Capabilities {
    let each = uses.iter().filter_map(|used| used.needs(db));
    each.fold(Capabilities::any(), |all, next| all.unless_conflicting(&next))
}

impl Use {
    pub(crate) fn needs(&self, db: &dyn Db) -> Option<Arc<Capabilities>> {
        match self {
            Self::Decl(def, _) => needs(db, *def),
            Self::Discard(_) => named("fragment").map(Arc::new),
            Self::Late(..) => None,
            Self::Switch(cases, _) => {
                let of_case =
                    |case: &Case| case.scope(cases).unless_conflicting(&with_stack(|| needs_of(db, &case.uses)));
                cases.iter().map(of_case).reduce(|all, next| all.either(&next)).map(Arc::new)
            }
        }
    }
}
