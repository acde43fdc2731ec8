//! Types that become structs: the source's structs, tuples, packs, optionals, lambdas and interface values.

use std::hash::{Hash, Hasher};

use diagnostics::codes;
use hir::Db;
use hir::def::{DefId, Modifiers};
use hir::layout::{self, Kind, Shape};
use hir::ty::{Ty, TyKind};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHasher};

use super::{Held, Types, unsupported};
use crate::ir::{self, Error, Field, Major, MemoryQualifiers, Origin, Result, Type};
use crate::lower::Context;
use crate::lower::binding::memory_qualifiers;

/// How many distinct types one type may be made of. Only a generic that expands for ever gets near.
const MAX_REACHABLE_TYPES: usize = 4096;

/// Structs that each hold two of the one before get here in a few lines.
const MAX_NESTED_FIELDS: u64 = 100_000;

/// One part of an aggregate as the source sees it.
#[derive(Clone, Hash)]
pub(in crate::lower) struct Part {
    pub name: ir::Name,
    pub ty: Ty,
    pub def: Option<DefId>,
    /// The order in memory of its matrices, where the source states one.
    pub major: Option<Major>,
}

impl Part {
    pub fn modifiers(&self, db: &dyn Db) -> Modifiers {
        self.def.map_or(Modifiers::empty(), |def| def.modifiers(db))
    }

    /// Only the member of a block can restrict access, because any other struct may be a local's too.
    fn qualifiers(&self, db: &dyn Db) -> MemoryQualifiers {
        let stated = memory_qualifiers(self.modifiers(db));
        let is_member = !stated.is_empty() && self.def.is_some_and(|def| def.enclosing_block(db).is_some());
        if is_member { stated } else { stated & MemoryQualifiers::VISIBILITY }
    }
}

/// Where a part is in the IR's struct.
#[derive(Clone, Copy)]
pub(in crate::lower) struct FieldSlot {
    pub index: u32,
    /// For a bit-field, whose neighbours share the index.
    pub bits: Option<BitRange>,
    /// What the IR's field holds.
    pub storage: Ty,
}

#[derive(Clone, Copy)]
pub(in crate::lower) struct BitRange {
    pub offset: u32,
    pub width: u32,
}

/// The IR's type for an aggregate that depends neither on itself nor on the rest of the program, as nearly all do.
#[salsa::tracked(returns(copy))]
fn self_contained(db: &dyn Db, context: Context, ty: Ty) -> Option<Type> {
    let mut types = Types::new(db, context, None);
    if types.reachable(ty).ok()?.contains(&ty) {
        return None;
    }
    let fields = types.fields(ty).ok()?;
    while let Some(pointee) = types.undefined.pop() {
        types.lower(pointee).ok()?;
    }
    Some(Type::structure(types.name(ty), fields))
}

impl Types<'_> {
    pub(super) fn aggregate(&mut self, ty: Ty, held: Held) -> Result<Type> {
        if let Some(lowered) = self_contained(self.db, self.context, ty) {
            return Ok(lowered);
        }
        let reachable = self.reachable(ty)?;
        if !reachable.contains(&ty) {
            return Ok(Type::structure(self.name(ty), self.fields(ty)?));
        }
        let declared = Type::declare_struct(self.name(ty), self.fingerprint(ty, &reachable)?);
        match held {
            Held::ByPointer => self.undefined.push(ty),
            Held::ByValue => declared.define_struct(self.fields(ty)?),
        }
        Ok(declared)
    }

    fn name(&self, ty: Ty) -> ir::Name {
        match ty.kind() {
            TyKind::Struct(decl) | TyKind::Interface(decl) | TyKind::Associated(decl) => {
                let name = decl
                    .def
                    .block_name(self.db)
                    .filter(|_| decl.def.dialect(self.db).rules().grammar.has_qualifiers)
                    .unwrap_or(decl.def.name(self.db));
                if name.is_missing() { "Unnamed" } else { name.as_str() }.into()
            }
            TyKind::Differential(primal) => format!("{}_Differential", self.name(primal)).into(),
            TyKind::Pack(_) => "Pack".into(),
            TyKind::Lambda { .. } => "Lambda".into(),
            _ => "Any".into(),
        }
    }

    /// The parts of a struct, tuple, pack, optional or lambda, in order.
    pub fn parts(&self, ty: Ty) -> Vec<Part> {
        let (db, env) = (self.db, self.env);
        let part =
            |name: &str, ty: Ty| Part { name: name.into(), ty: ty.unordered(), def: None, major: ty.matrix_order() };
        if let Some(value) = ty.optional_value(db) {
            return vec![part("value", value), part("hasValue", Ty::bool())];
        }
        match ty.kind() {
            TyKind::Pack(items) => items.iter().enumerate().map(|(at, &ty)| part(&format!("_{at}"), ty)).collect(),
            TyKind::Lambda { owner, index, .. } => {
                let body = hir::typed_body(db, owner);
                let Some(lambda) = body.lambdas.get(index as usize) else { return Vec::new() };
                let captures = lambda.captures.iter().map(|&local| &body.locals[local]);
                let captures = captures.map(|it| part(it.name.as_str(), env.instantiate(db, it.ty, owner.args)));
                let this = lambda.captures_this.then(|| {
                    let signature = env.signature(db, owner);
                    part("this", signature.receiver.map_or(signature.result, |receiver| receiver.ty))
                });
                captures.chain(this).collect()
            }
            _ => {
                let fields = env.fields(db, ty).iter();
                let name = |name: hir::Name| if name.is_missing() { "base" } else { name.as_str() };
                fields
                    .map(|it| Part {
                        def: it.decl.map(|decl| decl.def),
                        major: it.matrix_order(db, env),
                        ..part(name(it.name), it.ty)
                    })
                    .collect()
            }
        }
    }

    /// One for each part. Neighbouring bit-fields share an integer as wide as the widest of their types.
    pub fn slots(&self, parts: &[Part]) -> Vec<FieldSlot> {
        let mut slots: Vec<FieldSlot> = Vec::with_capacity(parts.len());
        let bits_of = |ty: Ty| {
            let integer = if let TyKind::Enum(decl) = ty.kind() { decl.def.underlying_type(self.db) } else { ty };
            integer.as_scalar().map_or(32, |scalar| scalar.bits())
        };
        for part in parts {
            let next = slots.last().map_or(0, |last| last.index + 1);
            let Some(width) = part.def.and_then(|def| def.bit_width(self.db)) else {
                slots.push(FieldSlot { index: next, bits: None, storage: part.ty });
                continue;
            };
            let may_share = !part.def.is_some_and(|def| def.starts_bit_field_unit(self.db));
            let shared = slots.last().filter(|_| may_share).and_then(|last| {
                let before = last.bits.filter(|bits| bits.width != 0)?;
                let (offset, capacity) = (before.offset + before.width, bits_of(last.storage).max(bits_of(part.ty)));
                (offset + width <= capacity).then_some((last.index, offset, capacity))
            });
            let (index, offset, capacity) = shared.unwrap_or((next, 0, bits_of(part.ty)));
            let storage = unsigned(capacity);
            slots.iter_mut().rev().take_while(|slot| slot.index == index).for_each(|slot| slot.storage = storage);
            slots.push(FieldSlot { index, bits: Some(BitRange { offset, width }), storage });
        }
        slots
    }

    fn fields(&mut self, ty: Ty) -> Result<Vec<Field>> {
        if self.enclosing.contains(&ty) {
            let message = format!("'{}' contains itself, and so has no size", ty.display(self.db));
            return Err(Error::new(Origin::NONE, codes::RECURSIVE_INSTANCE, message));
        }
        self.enclosing.push(ty);
        let fields = if self.is_dynamic(ty) { self.union_fields(ty) } else { self.declared_fields(ty) };
        self.enclosing.pop();
        let fields = fields?;
        if fields.iter().map(|field| 1 + u64::from(field.ty.nested_fields())).sum::<u64>() > MAX_NESTED_FIELDS {
            let name = self.name(ty);
            return Err(unsupported(format!("'{name}' has more than {MAX_NESTED_FIELDS} fields, counting theirs")));
        }
        Ok(fields)
    }

    fn declared_fields(&mut self, ty: Ty) -> Result<Vec<Field>> {
        let parts = self.parts(ty);
        let mut fields = Vec::with_capacity(parts.len());
        for ((part, slot), offset) in parts.iter().zip(self.slots(&parts)).zip(self.stated_offsets(ty, &parts)) {
            if slot.index as usize == fields.len() {
                let name = if slot.bits.is_some() { format!("{}_bits", part.name).into() } else { part.name.clone() };
                let lowered = self.lower_held(slot.storage, Held::ByValue)?;
                fields.push(Field {
                    name,
                    ty: if lowered.is_void() { super::empty() } else { lowered },
                    major: part.major,
                    offset,
                    qualifiers: if lowered.holds_resource() {
                        MemoryQualifiers::empty()
                    } else {
                        part.qualifiers(self.db)
                    },
                });
            }
        }
        Ok(fields)
    }

    fn stated_offset(&self, def: DefId) -> Option<u32> {
        layout::stated_offset(self.db, def, self.context.layout(self.db).api)
    }

    /// One for each part. A `packoffset` also moves the fields before it, so then all offsets are stated.
    fn stated_offsets(&self, ty: Ty, parts: &[Part]) -> Vec<Option<u32>> {
        let (db, options) = (self.db, self.context.layout(self.db));
        let mut offsets: Vec<_> = parts.iter().map(|part| self.stated_offset(part.def?)).collect();
        if parts.iter().filter_map(|part| part.def).any(|def| layout::pack_offset(db, def, options.api).is_some())
            && let Shape::Struct(fields) =
                &layout::type_layout(db, self.env, ty, options.constant_buffer_packing(), options).shape
        {
            for field in fields {
                offsets[field.position as usize] = field.slot(Kind::Uniform).map(|slot| slot.index);
            }
        }
        offsets
    }

    /// The types that `ty` is directly made of or refers to.
    fn neighbours(&mut self, ty: Ty) -> Result<Vec<Ty>> {
        let db = self.db;
        Ok(match ty.kind() {
            TyKind::Array { element, .. } => vec![element],
            TyKind::Enum(decl) => vec![decl.def.underlying_type(db)],
            TyKind::Struct(decl) if self.is_opaque(ty) => decl.args.to_vec(),
            TyKind::Struct(_) | TyKind::Differential(_) | TyKind::Pack(_) | TyKind::Lambda { .. } => {
                self.parts(ty).into_iter().map(|part| part.ty).collect()
            }
            _ if self.is_dynamic(ty) => self.members(ty)?.into_iter().map(|member| member.ty).collect(),
            _ => Vec::new(),
        })
    }

    /// Includes `ty` only if it leads back to itself.
    fn reachable(&mut self, ty: Ty) -> Result<IndexSet<Ty, FxBuildHasher>> {
        let mut found: IndexSet<Ty, FxBuildHasher> = self.neighbours(ty)?.into_iter().collect();
        let mut visited = 0;
        while let Some(&next) = found.get_index(visited) {
            if visited == MAX_REACHABLE_TYPES {
                let name = self.name(ty);
                return Err(unsupported(format!("'{name}' is made of more than {MAX_REACHABLE_TYPES} types")));
            }
            found.extend(self.neighbours(next)?);
            visited += 1;
        }
        Ok(found)
    }

    /// Changes whenever the IR of anything that `ty` reaches would.
    fn fingerprint(&mut self, ty: Ty, reachable: &IndexSet<Ty, FxBuildHasher>) -> Result<u64> {
        let mut hasher = FxHasher::default();
        (ty, self.context.layout(self.db)).hash(&mut hasher);
        for &reached in reachable {
            (self.name(reached), self.neighbours(reached)?, self.declared_size(reached)).hash(&mut hasher);
            if matches!(reached.kind(), TyKind::Struct(_)) {
                for part in self.parts(reached) {
                    (
                        part.def.map(|def| (self.stated_offset(def), def.modifiers(self.db), def.bit_width(self.db))),
                        part,
                    )
                        .hash(&mut hasher);
                }
            }
        }
        Ok(hasher.finish())
    }
}

fn unsigned(bits: u32) -> Ty {
    use hir::ty::Scalar::*;
    Ty::scalar([UInt8, UInt16, UInt].into_iter().find(|scalar| scalar.bits() == bits).unwrap_or(UInt64))
}
