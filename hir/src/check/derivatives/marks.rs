//! Differentiability: the derivatives that a function has, by its own attributes or because another function supplies
//! one.

use rustc_hash::FxHashMap;

use crate::def::{DefId, Expr, Keyword, KnownAttribute};
use crate::infer::header_function;
use crate::typed::Derivative;
use crate::{Db, Module, all_declarations};

bitflags::bitflags! {
    /// A set of modes of differentiation.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(super) struct Modes: u8 {
        const FORWARD = 1;
        const BACKWARD = 2;
    }
}

impl From<Derivative> for Modes {
    fn from(mode: Derivative) -> Self {
        match mode {
            Derivative::Forward => Self::FORWARD,
            Derivative::Backward => Self::BACKWARD,
        }
    }
}

/// The attributes that have derivatives generated from the function's body.
const GENERATED: [(KnownAttribute, Modes); 2] =
    [(KnownAttribute::Differentiable, Modes::all()), (KnownAttribute::ForwardDifferentiable, Modes::FORWARD)];

/// The attributes that name a derivative, or say that it is zero.
const STATED: [(KnownAttribute, Modes); 5] = [
    (KnownAttribute::ForwardDerivative, Modes::FORWARD),
    (KnownAttribute::BackwardDerivative, Modes::BACKWARD),
    (KnownAttribute::HasTrivialForwardDerivative, Modes::FORWARD),
    (KnownAttribute::TreatAsDifferentiable, Modes::all()),
    (KnownAttribute::MaybeDifferentiable, Modes::all()),
];

fn marked(db: &dyn Db, def: DefId, attributes: &[(KnownAttribute, Modes)]) -> Modes {
    attributes.iter().filter(|&&(mark, _)| def.has_attribute(db, mark)).map(|&(_, modes)| modes).collect()
}

/// The modes in which the body of `function` is differentiated.
pub(super) fn generated_modes(db: &dyn Db, function: DefId) -> Modes {
    marked(db, function, &GENERATED)
}

/// The modes that the attributes of `function` itself give it.
pub(super) fn stated_modes(db: &dyn Db, function: DefId) -> Modes {
    generated_modes(db, function) | marked(db, function, &STATED)
}

/// Whether `function` has a derivative by its own attributes, or is one.
pub(super) fn is_derivative_code(db: &dyn Db, function: DefId) -> bool {
    use KnownAttribute::{BackwardDerivativeOf, ForwardDerivativeOf, FunctionExtension, PrimalSubstituteOf};
    !own_modes(db, function).is_empty()
        || function
            .has_any_attribute(db, &[ForwardDerivativeOf, BackwardDerivativeOf, PrimalSubstituteOf, FunctionExtension])
}

fn own_modes(db: &dyn Db, function: DefId) -> Modes {
    // An accessor shares the marks of its property, and a requirement those of its interface.
    let scopes = function.ancestors(db).take_while(|&scope| scope == function || !scope.kind(db).is_callable());
    scopes.map(|scope| stated_modes(db, scope)).collect()
}

/// The modes in which code in `module` can differentiate `function`.
pub(super) fn available_modes(db: &dyn Db, module: Module, function: DefId) -> Modes {
    let substitute = named_by(db, function, KnownAttribute::PrimalSubstitute);
    let mut modes = Modes::empty();
    for function in std::iter::once(function).chain(substitute) {
        modes |= own_modes(db, function);
        if !modes.is_all() {
            modes.extend(module.reachable(db).iter().filter_map(|&from| supplied(db, from).get(&function).copied()));
        }
    }
    modes
}

fn named_by(db: &dyn Db, def: DefId, attribute: KnownAttribute) -> Option<DefId> {
    Some(header_function(db, def, *def.attribute(db, attribute)?.args.first()?)?.def)
}

/// The derivatives that the functions of `module` supply to others, as with `[ForwardDerivativeOf]`.
#[salsa::tracked]
fn supplied(db: &dyn Db, module: Module) -> FxHashMap<DefId, Modes> {
    let mut supplied = FxHashMap::<_, Modes>::default();
    for &def in module.inclusions(db).iter().flat_map(|&inclusion| all_declarations(db, inclusion)) {
        let item = def.item(db);
        for attribute in item.store.attributes.values() {
            let (Some(known), Some(&original)) = (attribute.known, attribute.args.first()) else { continue };
            let modes = match (known, &item.store.exprs[original]) {
                (KnownAttribute::ForwardDerivativeOf, _) => Modes::FORWARD,
                (KnownAttribute::BackwardDerivativeOf, _) => Modes::BACKWARD,
                (KnownAttribute::PrimalSubstituteOf, _) => own_modes(db, def),
                (KnownAttribute::FunctionExtension, Expr::Keyword { keyword: Keyword::ForwardDiff, .. }) => {
                    Modes::FORWARD
                }
                (KnownAttribute::FunctionExtension, _) => Modes::BACKWARD,
                _ => continue,
            };
            if let Some(original) = header_function(db, def, original) {
                *supplied.entry(original.def).or_default() |= modes;
            }
        }
    }
    supplied
}
