//! Pointers and references to places.

use diagnostics::codes;

use crate::constant::constant_value;
use crate::def::{Modifiers, Origin};
use crate::infer::{InferenceContext, Typed};
use crate::library::{KnownMember, KnownType};
use crate::ty::Ty;
use crate::typed::ExprKind;

impl InferenceContext<'_> {
    /// `&place`, or with `is_exact` `__getAddress(place)`, whose type says which memory it points into.
    pub(crate) fn address_of(&mut self, place: Typed, is_exact: bool, at: Origin) -> Typed {
        let (db, target) = (self.db, self.body.type_of(place));
        if !self.is_place(place) {
            return self.fail(codes::NOT_ADDRESSABLE, at, "a temporary value has no address");
        }
        let (mut root, mut args) = (place, vec![target]);
        while let ExprKind::Field { base, .. } | ExprKind::Element { base, .. } | ExprKind::Deref(base) =
            *self.body.kind_of(root)
        {
            root = base;
            // What a pointer leads to lies in the same kind of memory.
            if let Some((KnownType::Ptr, outer)) = self.body.type_of(base).as_known(db) {
                args.extend(outer.iter().skip(1));
                break;
            }
        }
        let modifiers = match *self.body.kind_of(root) {
            _ if args.len() > 1 => Modifiers::empty(),
            ExprKind::Storage { .. } if is_exact => {
                return self.fail(codes::ADDRESS_IN_RESOURCE, at, "`__getAddress` cannot point into a resource");
            }
            ExprKind::Storage { .. } if let Some(reason) = self.immutability(root) => {
                return self.fail(
                    codes::NOT_ADDRESSABLE,
                    at,
                    format!("the address cannot be taken, because {}", reason.text),
                );
            }
            ExprKind::Global(decl) => decl.def.modifiers(db),
            ExprKind::Local(local) => self.body.local(local).modifiers,
            _ => Modifiers::empty(),
        };
        if is_exact && modifiers.contains(Modifiers::GROUPSHARED) {
            let case = KnownMember::GroupShared.def(db, KnownType::AddressSpace);
            let space = case.and_then(|case| constant_value(db, case)?.as_ty()).unwrap_or_else(Ty::error);
            args.extend([Ty::int_value(Ty::READ_WRITE_ACCESS), space]);
        }
        let pointer = if target.is_error() { target } else { Ty::known(db, KnownType::Ptr, &args) };
        self.body.add(ExprKind::AddressOf(place), pointer, at)
    }

    /// The `Ref` of type `ty` to a place.
    pub(crate) fn reference(&mut self, place: Typed, ty: Ty) -> Typed {
        let at = self.body.origin_of(place);
        let address = self.address_of(place, false, at);
        let address = self.coerce_value(address, self.pointer_to(ty.referent(self.db).unwrap_or(ty)));
        self.body.add(ExprKind::Construct(vec![address]), ty, at)
    }

    /// The place that a `Ref` leads to, and any other value itself.
    pub(crate) fn referred_place(&mut self, value: Typed) -> Typed {
        let Some(ty) = self.body.type_of(value).referent(self.db) else { return value };
        let address = self.body.wrap(value, ExprKind::Field { base: value, index: 0 }, self.pointer_to(ty));
        self.body.wrap(value, ExprKind::Deref(address), ty)
    }
}
