//! Places (l-values): assignment, and the reasons why an expression cannot be assigned.

use diagnostics::{Code, codes};
use dialect::Qualifier;

use crate::decl::Direction;
use crate::def::{DefId, DefKind, KnownAttribute, Modifiers, Origin};
use crate::diagnostic::{DefDiagnostic, FixData};
use crate::infer::convert::coerce::Operand;
use crate::infer::name::LookupResult;
use crate::infer::overload::OverloadSet;
use crate::infer::{InferenceContext, Typed};
use crate::library::{KnownMember, KnownType};
use crate::ty::{DeclRef, Ty, TyKind};
use crate::typed::{Conversion, ExprKind, LocalId};

/// Why something cannot be assigned.
pub(crate) struct Immutability {
    pub text: String,
    declaration: Option<Origin>,
    fix: Option<FixData>,
}

impl Immutability {
    fn because(text: impl Into<String>, declaration: Option<Origin>) -> Option<Self> {
        Some(Self { text: text.into(), declaration, fix: None })
    }
}

fn read_only(db: &dyn crate::Db, def: DefId) -> Option<Immutability> {
    Immutability::because(format!("`{}` is `readonly`", def.name(db)), Some(Origin::name_of(def)))
}

impl InferenceContext<'_> {
    pub(crate) fn assign(&mut self, place: Typed, value: Operand, at: Origin) -> Typed {
        let ty = self.body.type_of(place);
        if ty.is_known(self.db, KnownType::Atomic) {
            let (name, mut found) = (KnownMember::Store.into(), LookupResult::default());
            self.offer_members(&mut found, place, name);
            return self.call_overloaded(OverloadSet::new(name, found.candidates, None, at), vec![value], None, at);
        }
        let place = self.as_place(place);
        self.require_assignable(place, codes::NOT_ASSIGNABLE);
        let value = self.coerce(value, ty);
        self.body.add(ExprKind::Assign { place, value }, ty, at)
    }

    /// `value` where a place is needed. In some dialects an assignment yields the place that it has changed.
    pub(crate) fn as_place(&mut self, value: Typed) -> Typed {
        let is_assignment =
            matches!(self.body.kind_of(value), ExprKind::Assign { .. } | ExprKind::Update { yields_old: false, .. });
        if is_assignment && self.rules().operators.assignments_are_places {
            return self.body.converted(value, Conversion::Assigned, self.body.type_of(value));
        }
        self.as_leading_components(value).or_else(|| self.as_leading_parts(value)).unwrap_or(value)
    }

    /// Likewise for the first elements of an array and the corner of a matrix, which the IR has no places for.
    fn as_leading_parts(&mut self, cast: Typed) -> Option<Typed> {
        let (ExprKind::Convert { value: base, .. } | ExprKind::Let { value: base, .. }) = *self.body.kind_of(cast)
        else {
            return None;
        };
        let (from, to) = (self.body.type_of(base), self.body.type_of(cast));
        let is_part = match (from.kind(), to.kind()) {
            (TyKind::Array { element, .. }, TyKind::Array { element: kept, .. })
            | (TyKind::Matrix { element, .. }, TyKind::Matrix { element: kept, .. }) => element == kept && from != to,
            _ => false,
        };
        let refusal = ExprKind::Unsupported("assigning to a cast of an array or a matrix cannot be compiled");
        (is_part && self.rules().conversions.truncates && self.immutability(base).is_none())
            .then(|| self.body.wrap(cast, refusal, to))
    }

    /// Where vectors can be truncated, `(float2)v` is the place `v.xy`.
    fn as_leading_components(&mut self, cast: Typed) -> Option<Typed> {
        let ExprKind::Convert { conversion: Conversion::Truncate, value: base } = *self.body.kind_of(cast) else {
            return None;
        };
        let (ty, is_vector) =
            (self.body.type_of(cast), matches!(self.body.type_of(base).kind(), TyKind::Vector { .. }));
        let count = match ty.kind() {
            _ if !is_vector || !self.rules().conversions.truncates => return None,
            TyKind::Vector { count, .. } => u8::try_from(count.as_int()?).ok().filter(|&count| count > 1)?,
            _ => ty.as_scalar().map(|_| 1)?,
        };
        Some(self.body.wrap(cast, ExprKind::Swizzle { base, components: (0..count).collect() }, ty))
    }

    /// A copy of `value` if it cannot be changed, for a callee that may try to.
    pub(crate) fn copy_if_immutable(&mut self, value: Typed) -> Typed {
        match self.immutability(value) {
            Some(_) => self.body.converted(value, Conversion::Copy, self.body.type_of(value)),
            None => value,
        }
    }

    pub(crate) fn require_assignable(&mut self, place: Typed, code: Code) {
        if let Some(reason) = self.immutability(place) {
            let diagnostic = DefDiagnostic::new(
                code,
                self.body.origin_of(place),
                format!("cannot assign here, because {}", reason.text),
            );
            self.report_immutable(reason, diagnostic);
        }
    }

    pub(crate) fn report_immutable(&mut self, reason: Immutability, mut diagnostic: DefDiagnostic) {
        diagnostic.related.extend(reason.declaration.map(|at| (at, "declared here".to_owned())));
        self.diagnostics.report(DefDiagnostic { fix: reason.fix, ..diagnostic });
    }

    pub(crate) fn require_mutable_receiver(&mut self, receiver: Typed, method: DefId, at: Origin) {
        if let Some(reason) = self.immutability(receiver).filter(|_| !self.is_reference(self.body.type_of(receiver))) {
            let message =
                format!("`{}` changes the value that it is called on, but {}", method.name(self.db), reason.text);
            self.report_immutable(reason, DefDiagnostic::new(codes::MUTATING_CALL_ON_IMMUTABLE, at, message));
        }
    }

    /// Whether values of this type only refer to their contents.
    fn is_reference(&self, ty: Ty) -> bool {
        matches!(ty.kind(), TyKind::Struct(decl) if decl.def.modifiers(self.db).contains(Modifiers::CLASS))
    }

    /// Whether `value` lies somewhere, even if it cannot be changed there.
    pub(crate) fn is_place(&self, value: Typed) -> bool {
        match *self.body.kind_of(value) {
            ExprKind::Field { base, .. } | ExprKind::Swizzle { base, .. } | ExprKind::MatrixSwizzle { base, .. } => {
                self.is_place(base)
            }
            ExprKind::Element { base, .. } => self.body.type_of(base).pointee(self.db).is_some() || self.is_place(base),
            ExprKind::Local(_)
            | ExprKind::This
            | ExprKind::Global(_)
            | ExprKind::Deref(_)
            | ExprKind::Storage { .. } => true,
            _ => self.body.type_of(value).has_error(),
        }
    }

    pub(crate) fn immutability(&self, place: Typed) -> Option<Immutability> {
        let db = self.db;
        if self.body.type_of(place).has_error() {
            return None;
        }
        match *self.body.kind_of(place) {
            ExprKind::Error | ExprKind::Unsupported(_) | ExprKind::Convert { conversion: Conversion::Assigned, .. } => {
                None
            }
            ExprKind::Local(local) => self.local_immutability(local),
            ExprKind::This => self.this_immutability(),
            ExprKind::Global(decl) => self.global_immutability(decl.def),
            ExprKind::Field { base, index } => {
                let field =
                    self.env.fields(db, self.body.type_of(base)).get(index as usize).and_then(|field| field.decl);
                let is_constructing = self.def.kind(db) == DefKind::Constructor;
                match field.filter(|field| {
                    field.def.modifiers(db).intersects(Modifiers::CONST | Modifiers::LET) && !is_constructing
                }) {
                    Some(field) => Immutability::because(
                        format!("the field `{}` is constant", field.def.name(db)),
                        Some(Origin::name_of(field.def)),
                    ),
                    None if let Some(field) = field.filter(|it| it.def.has_qualifier(db, Qualifier::ReadOnly))
                        && !self.is_referent(base) =>
                    {
                        read_only(db, field.def)
                    }
                    None if self.is_reference(self.body.type_of(base)) => None,
                    None => self.immutability(base),
                }
            }
            ExprKind::Swizzle { base, ref components } => self.swizzle_immutability(base, components),
            ExprKind::MatrixSwizzle { base, ref components } => self.swizzle_immutability(base, components),
            ExprKind::Element { base, .. } if self.body.type_of(base).pointee(db).is_none() => self.immutability(base),
            ExprKind::Element { base, .. } | ExprKind::Deref(base) => {
                self.contents_immutability(self.body.type_of(base)).or_else(|| self.block_immutability(base))
            }
            ExprKind::Storage { decl, receiver, .. } => self.storage_immutability(decl, receiver),
            ExprKind::Each(pack) | ExprKind::Expand { pattern: pack, .. } | ExprKind::NoDiff(pack) => {
                self.immutability(pack)
            }
            ExprKind::Convert { conversion: Conversion::Identity | Conversion::Place, value } => {
                self.immutability(value)
            }
            ExprKind::Constant(_) | ExprKind::Literal(_) => Immutability::because("this is a constant", None),
            _ => Immutability::because("this is a temporary value", None),
        }
    }

    /// Whether it is all that a pointer or a buffer reference points to.
    fn is_referent(&self, place: Typed) -> bool {
        matches!(*self.body.kind_of(place), ExprKind::Deref(pointer) if self.body.type_of(pointer).pointee(self.db).is_some())
    }

    /// Of what a pointer or a buffer holds.
    fn contents_immutability(&self, holder: Ty) -> Option<Immutability> {
        let is_writable = || holder.pointer_access(self.db).is_none_or(|access| access == Ty::READ_WRITE_ACCESS);
        match holder.known_type(self.db) {
            Some(KnownType::GlslShaderStorageBuffer) => None,
            Some(KnownType::Ptr) if is_writable() => None,
            Some(KnownType::Ptr) => Immutability::because("the pointer is read-only", None),
            _ => Immutability::because("what a constant buffer or parameter block holds is read-only", None),
        }
    }

    /// Of the members of a `readonly buffer`.
    fn block_immutability(&self, block: Typed) -> Option<Immutability> {
        match *self.body.kind_of(block) {
            ExprKind::Element { base, .. } => self.block_immutability(base),
            ExprKind::Global(decl) if decl.def.has_qualifier(self.db, Qualifier::ReadOnly) => {
                read_only(self.db, decl.def)
            }
            _ => None,
        }
    }

    fn local_immutability(&self, id: LocalId) -> Option<Immutability> {
        let local = self.body.local(id);
        let reason = if self.frames.is_captured(id) {
            "is captured by value"
        } else if local.modifiers.intersects(Modifiers::CONST | Modifiers::LET | Modifiers::CONST_REF)
            && !Direction::of(local.modifiers).writes()
        {
            "is constant"
        } else {
            return None;
        };
        Immutability::because(format!("`{}` {reason}", local.name), Some(local.origin))
    }

    fn this_immutability(&self) -> Option<Immutability> {
        let receiver = self.receiver?;
        let text = "`this` can only be changed in a `[mutating]` method".to_owned();
        let is_mutable = receiver.direction.writes()
            || self.is_reference(receiver.ty)
            || !self.is_synthesized && self.def.may_change_receiver(self.db);
        (!is_mutable).then_some(Immutability { text, declaration: None, fix: Some(FixData::MakeMutating(self.def)) })
    }

    fn global_immutability(&self, def: DefId) -> Option<Immutability> {
        let modifiers = def.modifiers(self.db);
        let is_variable = Modifiers::STATIC | Modifiers::GROUPSHARED | Modifiers::OUT | Modifiers::GLOBAL;
        let reason = if modifiers.intersects(Modifiers::CONST | Modifiers::LET) {
            "is constant"
        } else if modifiers.intersects(is_variable) || def.has_any_attribute(self.db, KnownAttribute::RAY_DATA) {
            return None;
        } else if modifiers.contains(Modifiers::IN) {
            "is an input"
        } else if self.rules().grammar.has_qualifiers {
            "is a uniform"
        } else {
            "is a shader parameter; a global variable needs `static`"
        };
        Immutability::because(format!("`{}` {reason}", def.name(self.db)), Some(Origin::name_of(def)))
    }

    fn swizzle_immutability<C: PartialEq>(&self, base: Typed, components: &[C]) -> Option<Immutability> {
        if components.iter().enumerate().any(|(index, component)| components[..index].contains(component)) {
            Immutability::because("the swizzle repeats a component", None)
        } else {
            self.immutability(base)
        }
    }

    fn storage_immutability(&self, decl: DeclRef, receiver: Option<Typed>) -> Option<Immutability> {
        let db = self.db;
        let writers = [DefKind::Setter, DefKind::RefAccessor].map(|kind| self.env.accessor(db, decl, kind));
        let needs_receiver = |accessor: &DeclRef| {
            accessor.def.signature(db).receiver.is_some_and(|this| this.direction == Direction::InOut)
        };
        if writers.iter().all(Option::is_none) {
            let owner = receiver
                .map_or_else(|| decl.def.name(db).to_string(), |receiver| self.show(self.body.type_of(receiver)));
            let text = match decl.def.kind(db) {
                DefKind::Property => format!("the property `{}` has no setter", decl.def.name(db)),
                _ => format!("the elements of `{owner}` are read-only"),
            };
            return Immutability::because(text, Some(Origin::name_of(decl.def)));
        }
        let receiver = receiver.filter(|&receiver| {
            writers.iter().flatten().all(needs_receiver) && !self.is_reference(self.body.type_of(receiver))
        });
        self.immutability(receiver?)
    }
}
