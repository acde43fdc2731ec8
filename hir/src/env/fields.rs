//! Fields: the stored parts of a struct or tuple, with generic arguments substituted.

use super::Env;
use crate::def::{Annotation, DefId};
use crate::ty::{DeclRef, Major, Ty, TyKind};
use crate::{Db, Name};
use crate::{Value, header_constant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub name: Name,
    pub ty: Ty,
    /// `None` for a base struct, which is the first field, and for the elements of a tuple. In a synthesised
    /// `Differential`, the field that this is the differential of.
    pub decl: Option<DeclRef>,
}

impl Field {
    /// The order in memory of its matrices, where one is stated.
    pub fn matrix_order(&self, db: &dyn Db, env: Env) -> Option<Major> {
        self.decl.map_or(self.ty.matrix_order(), |decl| env.matrix_order(db, decl))
    }

    /// Lists and member-wise constructors pass over these.
    pub(crate) fn is_bit_field(&self, db: &dyn Db) -> bool {
        self.decl.is_some_and(|decl| decl.def.bit_width(db).is_some())
    }
}

impl Env {
    pub fn fields(self, db: &dyn Db, ty: Ty) -> &[Field] {
        fields(db, self.reduced_for(ty), ty)
    }

    /// The struct that `ty` inherits from.
    pub fn base_struct(self, db: &dyn Db, ty: Ty) -> Option<Ty> {
        let TyKind::Struct(decl) = ty.kind() else { return None };
        let base = decl.def.bases(db).iter().find(|base| matches!(base.kind(), TyKind::Struct(_)))?;
        Some(self.instantiate(db, *base, decl.args))
    }
}

impl DefId {
    pub fn bit_width(self, db: &dyn Db) -> Option<u32> {
        self.item(db).decorations.annotations.iter().find_map(|annotation| match annotation {
            Annotation::BitWidth(width) => Some(match header_constant(db, self, *width)? {
                Value::Int(bits) => u32::try_from(bits).unwrap_or(u32::MAX),
                _ => return None,
            }),
            _ => None,
        })
    }

    /// Whether this bit-field cannot share an integer with the field before it, however much room that has left.
    pub fn starts_bit_field_unit(self, db: &dyn Db) -> bool {
        let bits = |field: DefId| field.bit_field_type(db).as_scalar().map(|scalar| scalar.bits());
        let previous = || {
            let fields = self.parent(db)?.own_fields(db);
            fields.get(fields.iter().position(|&field| field == self)?.checked_sub(1)?).copied()
        };
        self.dialect(db).rules().layout.separates_bit_fields_by_size
            && previous().is_some_and(|previous| bits(previous) != bits(self))
    }

    /// The type of a bit-field, with an enum as its underlying type.
    pub(super) fn bit_field_type(self, db: &dyn Db) -> Ty {
        match self.ty(db).kind() {
            TyKind::Enum(decl) => decl.def.underlying_type(db),
            _ => self.ty(db),
        }
    }

    /// The instance fields that a struct declares.
    pub fn own_fields(self, db: &dyn Db) -> &[DefId] {
        own_fields(db, self)
    }
}

#[salsa::tracked(returns(deref))]
fn own_fields(db: &dyn Db, def: DefId) -> Vec<DefId> {
    def.children(db).iter().copied().filter(|child| child.is_field(db)).collect()
}

#[salsa::tracked(returns(deref), cycle_result = |_, _, _, _| Vec::new())]
fn fields(db: &dyn Db, env: Env, ty: Ty) -> Vec<Field> {
    if let Some(elements) = ty.tuple_elements(db) {
        let field = |(index, &ty)| Field { name: Name::new(&format!("_{index}")), ty, decl: None };
        return elements.iter().enumerate().map(field).collect();
    }
    match ty.kind() {
        TyKind::Struct(decl) => {
            let base = env.base_struct(db, ty).map(|ty| Field { name: Name::new("base"), ty, decl: None });
            let own = decl.def.own_fields(db).iter().map(|&def| decl.with_def(def));
            let own =
                own.map(|field| Field { name: field.def.name(db), ty: env.type_of(db, field), decl: Some(field) });
            base.into_iter().chain(own).collect()
        }
        TyKind::Differential(primal) => {
            let differential = |field: &Field| Some(Field { ty: env.field_differential(db, field)?, ..*field });
            env.fields(db, primal).iter().filter_map(differential).collect()
        }
        _ => Vec::new(),
    }
}
