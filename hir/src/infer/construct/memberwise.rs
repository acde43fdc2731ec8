//! Member-wise constructors, which a struct gets if it declares none, and default values.

use smallvec::SmallVec;

use crate::decl::{Parameter, Visibility};
use crate::def::{DefId, KnownAttribute, Origin};
use crate::env::Field;
use crate::infer::{InferenceContext, Typed};
use crate::lookup::children_named;
use crate::ty::{DeclRef, Ty, TyKind};
use crate::typed::ExprKind;
use crate::{Db, Name};

/// Structs that contain themselves are reported elsewhere, and this keeps walks over their fields finite.
pub(super) const MAX_STRUCT_NESTING: u32 = 32;

impl InferenceContext<'_> {
    /// The parameters of the member-wise constructor, if `ty` has one: a base's first, then the fields that are as
    /// visible as the struct. Trailing fields that have a default may be left out.
    pub(super) fn memberwise_parameters(&self, ty: Ty) -> Option<Vec<Parameter>> {
        let mut params = Vec::new();
        self.collect_memberwise(ty, &mut params, 0)?;
        let required = params.iter().rposition(|param| !param.has_default).map_or(0, |last| last + 1);
        params[..required].iter_mut().for_each(|param| param.has_default = false);
        Some(params)
    }

    fn collect_memberwise(&self, ty: Ty, params: &mut Vec<Parameter>, depth: u32) -> Option<()> {
        let db = self.db;
        let has_fields = match ty.kind() {
            TyKind::Struct(decl) => {
                !decl.def.has_attribute(db, KnownAttribute::Opaque) && ty.optional_value(db).is_none()
            }
            kind => matches!(kind, TyKind::Differential(_)),
        };
        if !has_fields || (depth == 0 && self.has_own_constructor(ty)) || depth > MAX_STRUCT_NESTING {
            return None;
        }
        for field in self.env.fields(db, ty) {
            if is_base(db, ty, field) {
                self.collect_memberwise(field.ty, params, depth + 1)?;
            } else if self.is_memberwise(field) {
                params.push(Parameter {
                    has_default: self.may_be_omitted(ty, field),
                    ..Parameter::new(field.name, field.ty)
                });
            }
        }
        Some(())
    }

    fn may_be_omitted(&self, owner: Ty, field: &Field) -> bool {
        let db = self.db;
        let takes_nothing = |def: &DefId| def.signature(db).params.iter().all(|param| param.has_default);
        self.initializer(owner, field).is_some()
            || holds_throughout(field.ty, |ty, parts| match ty.kind() {
                TyKind::Array { element, .. } => {
                    parts.push(element);
                    true
                }
                TyKind::Struct(decl) if decl.def.has_attribute(db, KnownAttribute::Opaque) => ty.pointee(db).is_some(),
                TyKind::Struct(decl) if self.has_own_constructor(ty) => {
                    children_named(db, decl.def, Name::constructor()).iter().any(takes_nothing)
                }
                TyKind::Struct(_) => {
                    let unset = self.env.fields(db, ty).iter().filter(|inner| self.initializer(ty, inner).is_none());
                    parts.extend(unset.map(|inner| inner.ty));
                    true
                }
                _ => true,
            })
    }

    fn is_memberwise(&self, field: &Field) -> bool {
        if field.is_bit_field(self.db) {
            return false;
        }
        let is_as_visible = |def: DefId| {
            let limit = def.parent(self.db).map_or(Visibility::Public, |parent| parent.visibility(self.db));
            def.visibility(self.db) >= limit.max(Visibility::Internal)
        };
        field.decl.is_none_or(|decl| {
            is_as_visible(decl.def)
                || (!decl.def.item(self.db).has_body
                    && self.is_visible(decl.def)
                    && decl.def.visibility(self.db) != Visibility::Private)
        })
    }

    fn initializer(&self, owner: Ty, field: &Field) -> Option<DeclRef> {
        field.decl.filter(|decl| matches!(owner.kind(), TyKind::Struct(_)) && decl.def.item(self.db).has_body)
    }

    /// A struct from the arguments of its member-wise constructor.
    pub(super) fn assemble(&mut self, ty: Ty, values: &mut std::vec::IntoIter<Typed>, at: Origin, depth: u32) -> Typed {
        let mut fields = Vec::new();
        for field in self.env.fields(self.db, ty) {
            let given = if is_base(self.db, ty, field) && depth <= MAX_STRUCT_NESTING {
                Some(self.assemble(field.ty, values, at, depth + 1))
            } else {
                self.is_memberwise(field).then(|| values.next()).flatten()
            };
            fields.push(given.unwrap_or_else(|| self.field_default(ty, field, at)));
        }
        self.body.add(ExprKind::Construct(fields), ty, at)
    }

    pub(super) fn field_default(&mut self, owner: Ty, field: &Field, at: Origin) -> Typed {
        match self.initializer(owner, field) {
            Some(decl) => self.body.add(ExprKind::FieldInitializer(decl), field.ty, at),
            None => self.default_value(field.ty, at),
        }
    }

    pub(crate) fn default_value(&mut self, ty: Ty, at: Origin) -> Typed {
        self.call_default_constructor(ty, at).unwrap_or_else(|| self.body.add(ExprKind::Default, ty, at))
    }

    pub(crate) fn call_default_constructor(&mut self, ty: Ty, at: Origin) -> Option<Typed> {
        let is_user_type = match ty.kind() {
            TyKind::Struct(decl) => !decl.def.is_library(self.db) || self.has_own_constructor(ty),
            _ => ty.is_abstract() && !ty.is_interface(),
        };
        let constructors = is_user_type.then(|| self.constructors(ty, at))?;
        let (viable, _) = self.resolver().resolve(&constructors, &[]).ok()?;
        Some(self.complete_call(&constructors, viable, Vec::new(), at))
    }

    /// What a variable declared without an initialiser starts as, if anything.
    pub(crate) fn implicit_initializer(&mut self, ty: Ty, at: Origin) -> Option<Typed> {
        let is_cleared = self.module.config(self.db).options(self.db).zero_initialize;
        let has_initializers = self.env.fields(self.db, ty).iter().any(|field| self.initializer(ty, field).is_some());
        self.call_default_constructor(ty, at)
            .or_else(|| (is_cleared || has_initializers).then(|| self.body.add(ExprKind::Default, ty, at)))
    }

    /// Whether `ty` can be filled from a flat or partial list, as in C.
    pub(super) fn is_plain_aggregate(&self, whole: Ty) -> bool {
        let db = self.db;
        let is_private = |field: &Field| field.decl.is_some_and(|decl| decl.def.visibility(db) == Visibility::Private);
        holds_throughout(whole, |ty, parts| match ty.kind() {
            TyKind::Array { element, .. } => {
                parts.extend((ty != whole).then_some(element));
                true
            }
            TyKind::Struct(decl) if decl.def.has_attribute(db, KnownAttribute::Opaque) => {
                ty != whole && ty.pointee(db).is_some()
            }
            TyKind::Struct(decl) if ty != whole && decl.def.is_library(db) => true,
            TyKind::Struct(_) | TyKind::Differential(_) => {
                let fields = self.env.fields(db, ty);
                parts.extend(fields.iter().map(|field| field.ty));
                !self.has_own_constructor(ty) && !fields.iter().any(is_private)
            }
            _ => ty != whole,
        })
    }
}

/// Whether `test` holds for `whole` and for the parts that it names in turn. It sees each type once.
fn holds_throughout(whole: Ty, mut test: impl FnMut(Ty, &mut Vec<Ty>) -> bool) -> bool {
    /// Only a struct that holds ever larger instances of itself has more, and that is reported elsewhere.
    const MAX_TYPES: usize = 256;
    let (mut pending, mut seen) = (Vec::new(), SmallVec::<[Ty; 8]>::new());
    let mut next = Some(whole);
    while let Some(ty) = next.filter(|_| seen.len() < MAX_TYPES) {
        if !seen.contains(&ty) {
            seen.push(ty);
            if !test(ty, &mut pending) {
                return false;
            }
        }
        next = pending.pop();
    }
    true
}

fn is_base(db: &dyn Db, owner: Ty, field: &Field) -> bool {
    field.decl.is_none() && owner.tuple_pack(db).is_none()
}
