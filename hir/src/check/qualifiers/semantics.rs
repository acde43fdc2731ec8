//! Memory semantics: the combinations of orders and kinds of storage that atomic operations and barriers can be given.

use bitflags::bitflags;
use diagnostics::codes;
use dialect::{AtomicAccess, BuiltInFunction, BuiltInParameter};

use super::Validator;
use super::place::Code;
use crate::constant::Value;
use crate::decl::Parameter;
use crate::def::Origin;
use crate::typed::ExprId;

bitflags! {
    /// The values of `gl_Semantics*` and `gl_StorageSemantics*`.
    #[derive(Clone, Copy, PartialEq, Eq)]
    struct Semantics: i128 {
        const ACQUIRE = 0x2;
        const RELEASE = 0x4;
        const ACQUIRE_RELEASE = 0x8;
        const MAKE_AVAILABLE = 0x2000;
        const MAKE_VISIBLE = 0x4000;
        const VOLATILE = 0x8000;
        const STORAGE = 0x40 | 0x100 | 0x800 | 0x1000;

        const ACQUIRING = Self::ACQUIRE.bits() | Self::ACQUIRE_RELEASE.bits();
        const RELEASING = Self::RELEASE.bits() | Self::ACQUIRE_RELEASE.bits();
        const ORDERS = Self::ACQUIRING.bits() | Self::RELEASING.bits();
    }
}

/// The two arguments that describe one access.
#[derive(Clone, Copy)]
struct Ordering {
    storage: Semantics,
    flags: Semantics,
}

impl Validator<'_> {
    pub(super) fn memory_semantics(
        &mut self,
        code: &Code,
        role: BuiltInFunction,
        params: &[Parameter],
        args: &[ExprId],
        at: Origin,
    ) {
        let values = |wanted| {
            let args = params
                .iter()
                .zip(args)
                .filter(move |(it, _)| BuiltInParameter::from_name(it.name.as_str()) == Some(wanted));
            args.map(|(_, &arg)| match code.constants.value(arg)? {
                Value::Int(bits) => Some(Semantics::from_bits_retain(bits)),
                _ => None,
            })
        };
        let pairs = values(BuiltInParameter::Storage).zip(values(BuiltInParameter::Semantics));
        let orderings: Option<Vec<_>> =
            pairs.map(|(storage, flags)| Some(Ordering { storage: storage?, flags: flags? })).collect();
        let orderings = orderings.unwrap_or_default();

        let failure = if let [equal, unequal] = orderings[..] { failure_fault(equal, unequal) } else { None };
        if let Some(fault) = orderings.iter().find_map(|&ordering| fault(role, ordering)).or(failure) {
            self.report(codes::INVALID_MEMORY_SEMANTICS, at, fault);
        }
    }
}

fn fault(role: BuiltInFunction, Ordering { storage, flags }: Ordering) -> Option<&'static str> {
    use BuiltInFunction::*;
    let has = |any| flags.intersects(any);
    let orders = (flags & Semantics::ORDERS).bits().count_ones();
    let access = if let Atomic(access) | ImageAtomic(access) = role { Some(access) } else { None };
    Some(match role {
        _ if !(Semantics::all() - Semantics::STORAGE).contains(flags) => {
            "the semantics have to be made of `gl_Semantics` values"
        }
        _ if !Semantics::STORAGE.contains(storage) => "the storage has to be made of `gl_StorageSemantics` values",
        _ if orders > 1 => "the semantics can have only one of acquire, release and acquire-release",
        _ if has(Semantics::ACQUIRING) && (access == Some(AtomicAccess::Store) || role == Arrive) => {
            "this operation cannot acquire"
        }
        _ if has(Semantics::RELEASING) && (access == Some(AtomicAccess::Load) || role == Wait) => {
            "this operation cannot release"
        }
        MemoryBarrier if orders == 0 => "a memory barrier has to acquire, release or do both",
        _ if orders > 0 && storage.is_empty() => "to acquire or release needs a kind of storage",
        _ if orders == 0 && !storage.is_empty() => "a relaxed operation cannot name a kind of storage",
        _ if has(Semantics::MAKE_AVAILABLE) && !has(Semantics::RELEASING) => "only a release can make writes available",
        _ if has(Semantics::MAKE_VISIBLE) && !has(Semantics::ACQUIRING) => "only an acquire can make writes visible",
        _ if has(Semantics::VOLATILE) && access.is_none() => "a barrier cannot be volatile",
        _ => return None,
    })
}

/// A comparison that fails only loads, and cannot ask for more than one that succeeds.
fn failure_fault(equal: Ordering, unequal: Ordering) -> Option<&'static str> {
    let asks_more = |flag, needed| unequal.flags.intersects(flag) && !equal.flags.intersects(needed);
    if unequal.flags.intersects(Semantics::RELEASING) {
        Some("a comparison that fails cannot release")
    } else if asks_more(Semantics::ACQUIRE, Semantics::ACQUIRING)
        || asks_more(Semantics::MAKE_VISIBLE, Semantics::MAKE_VISIBLE)
        || !equal.storage.contains(unequal.storage)
    {
        Some("a comparison that fails cannot have stronger semantics than one that succeeds")
    } else {
        (equal.flags ^ unequal.flags)
            .contains(Semantics::VOLATILE)
            .then_some("either both semantics are volatile or neither is")
    }
}
