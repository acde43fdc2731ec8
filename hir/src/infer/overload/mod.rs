//! Overload resolution: picks the candidate that a call means. It builds no expression and reports nothing.
//!
//! The dialect compares the conversion costs of the viable candidates, and a fixed list of preferences breaks ties.

mod generic_arguments;
mod rank;
mod resolver;
mod standing;
mod template;

use diagnostics::Code;
use dialect::cost::CallCost;
pub(super) use generic_arguments::{assign_generic_arguments, specialize};
pub(super) use resolver::{Operands, OverloadResolver};

use super::Typed;
use crate::decl::{Parameter, Signature};
use crate::def::{ExprId, Origin};
use crate::env::{DeductionFailure, MemberSource};
use crate::ty::{DeclRef, Ty, TyKind};
use crate::typed::Derivative;
use crate::{Db, Name};

#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    /// With the arguments of what it is declared in.
    pub decl: DeclRef,
    /// The value through which it was found.
    pub receiver: Option<Typed>,
    pub source: MemberSource,
    pub distance: Distance,
    /// A nearer function or the order of declaration hides it, so it is chosen only if no other is viable.
    pub is_hidden: bool,
}

/// How far a declaration is from the name that means it. Of two overloads that fit equally well, the nearer wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Distance {
    /// In a block or type, so many scopes out.
    Scopes(u16),
    /// At file or namespace scope. `steps` count along the tree of namespaces, wherever a `using` stands.
    Namespaces { is_library: bool, is_imported: bool, steps: u16 },
}

impl Candidate {
    pub(crate) fn new(decl: DeclRef, receiver: Option<Typed>, source: MemberSource) -> Self {
        Self { decl, receiver, source, distance: Distance::Scopes(0), is_hidden: false }
    }
}

/// The functions that a name means, waiting for arguments.
#[derive(Clone)]
pub(crate) struct OverloadSet {
    pub name: Name,
    pub candidates: Vec<Candidate>,
    /// Written in `<>`.
    pub generic_args: Vec<Ty>,
    pub derivatives: Vec<Derivative>,
    /// The expression whose symbol the winner becomes.
    pub named_by: Option<ExprId>,
    pub at: Origin,
}

impl OverloadSet {
    pub(crate) fn new(name: Name, candidates: Vec<Candidate>, named_by: Option<ExprId>, at: Origin) -> Self {
        Self { name, candidates, generic_args: Vec::new(), derivatives: Vec::new(), named_by, at }
    }

    /// Whether it takes more than the name to say which function is meant.
    pub(crate) fn is_overloaded(&self, db: &dyn Db) -> bool {
        self.candidates.len() > 1
            || self.candidates.iter().any(|only| only.decl.def.generics(db).own().len() > self.generic_args.len())
    }
}

/// A candidate that takes the arguments.
pub(crate) struct ViableCandidate {
    pub candidate: Candidate,
    /// With all its generic arguments.
    pub decl: DeclRef,
    pub signature: Signature,
    pub cost: CallCost,
    /// The receiver is the first argument, as in `fwd_diff(Type.method)(value, ...)`.
    pub takes_receiver: bool,
}

/// Why a candidate does not take the arguments, in the order of how near it came.
pub(crate) enum Mismatch {
    Count { least: usize, most: usize },
    GenericArguments(Code, String),
    Deduction(DeductionFailure),
    Argument { index: usize, expected: Parameter },
}

pub(super) type Mismatches = Vec<(Candidate, Mismatch)>;

/// The type of each argument that a parameter of this type takes.
pub(super) fn expected_types(param: Ty) -> impl Iterator<Item = Ty> {
    let items = if let TyKind::Pack(items) = param.kind() { Some(items.as_slice()) } else { None };
    let last = items.map_or(Some(param), |items| items.last().copied());
    items.into_iter().flatten().copied().chain(last.into_iter().cycle())
}
