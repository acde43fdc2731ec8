//! How a dynamic value is stored, and the operations on it.
//!
//! The representation is the one that applications write into buffers: two reserved words, the tag in the first of
//! two more, and then the payload. The payload is the value in its natural layout, with matrices in the order that
//! they have in memory. A member that holds resources has no bytes, and gets a field of its own after the payload.

use std::sync::Arc;

use diagnostics::codes;
use hir::def::KnownAttribute;
use hir::ty::{Ty, TyKind};

use super::Member;
use crate::ir::{self, BinaryOp, Case, Error, Field, Major, MemoryLayout, Op, Origin, Result, Scalar, Type, Value};
use crate::lower::attribute_argument;
use crate::lower::body::{Lowerer, Operand};
use crate::lower::types::{Types, unsupported};

const TAG: u32 = 1;
const PAYLOAD: u32 = 2;

/// A bit cast spells out every word, so this is also a limit on the size of the code.
const MAX_PAYLOAD_BYTES: u32 = 1 << 16;

fn has_matrix(ty: Type) -> bool {
    ty.contains(&Type::is_matrix)
}

/// The type whose natural layout is the packing of `ty`: each column-major matrix is transposed.
fn packed_type(ty: Type, major: Major) -> Type {
    match *ty.kind() {
        _ if !has_matrix(ty) => ty,
        ir::TypeKind::Matrix { scalar, rows, columns } if major == Major::Column => Type::matrix(scalar, columns, rows),
        ir::TypeKind::Array(element, Some(length)) => Type::array(packed_type(element, major), length),
        ir::TypeKind::Struct(ref declared) => {
            let pack =
                |field: &Field| Field::new(field.name.clone(), packed_type(field.ty, field.major.unwrap_or(major)));
            Type::structure(format!("Packed{}", declared.name), declared.fields().iter().map(pack).collect())
        }
        _ => ty,
    }
}

impl Types<'_> {
    fn packed_size(&self, ty: Type) -> Result<u32> {
        if !ty.is_plain_data() {
            return Err(unsupported(format!("'{ty}' is not plain data, so it has no bytes to reinterpret")));
        }
        Some(MemoryLayout::NATURAL.size_of(self.require_layout(ty)?))
            .filter(|&size| size <= MAX_PAYLOAD_BYTES)
            .ok_or_else(|| {
                unsupported(format!("'{ty}' takes more than the {MAX_PAYLOAD_BYTES} bytes that can be packed"))
            })
    }

    /// The `[anyValueSize]` of an interface.
    pub fn declared_size(&self, ty: Ty) -> Option<u32> {
        let TyKind::Interface(decl) = ty.kind() else { return None };
        attribute_argument(self.db, decl.def, KnownAttribute::AnyValueSize)?.as_ty()?.as_int()?.try_into().ok()
    }

    pub fn union_fields(&mut self, ty: Ty) -> Result<Vec<Field>> {
        let declared = self.declared_size(ty);
        let mut size = declared.unwrap_or(0).min(MAX_PAYLOAD_BYTES);
        let mut apart: Vec<Field> = Vec::new();
        for member in self.members(ty)? {
            let lowered = self.lower(member.ty)?;
            if lowered.is_plain_data() {
                let needed = self.packed_size(lowered)?;
                if let Some(limit) = declared.filter(|&limit| needed > limit) {
                    let (member, ty) = (member.ty.display(self.db), ty.display(self.db));
                    let message = format!("'{member}' takes {needed} bytes, but a value of '{ty}' holds {limit}");
                    return Err(Error::new(Origin::NONE, codes::EXCEEDS_ANY_VALUE_SIZE, message));
                }
                size = size.max(needed);
            } else if apart.iter().all(|field| field.ty != lowered) {
                apart.push(Field::new(format!("as{}", apart.len()), lowered));
            }
        }
        let words = (0..size.div_ceil(4)).map(|word| Field::new(format!("word{word}"), Type::uint()));
        let payload = Type::structure(format!("AnyValue{}", size.next_multiple_of(4)), words.collect());
        let pair = Type::vector(Scalar::U32, 2);
        let header = [Field::new("reserved", pair), Field::new("tag", pair), Field::new("payload", payload)];
        Ok(header.into_iter().chain(apart).collect())
    }
}

impl Lowerer<'_> {
    /// The packed bytes of `value` as those of another type. What is missing is zero.
    pub fn reinterpret(&mut self, value: Value, to: Type) -> Result<Value> {
        let from = self.builder.ty(value);
        if from == to {
            return Ok(value);
        }
        if self.types.packed_size(from)?.min(self.types.packed_size(to)?) == 0 {
            return Ok(self.builder.zero(to));
        }
        let major = self.types.major();
        let packed = self.reorder(value, from, packed_type(from, major), major);
        let packed = self.builder.fold(Op::Bitcast, &[packed], packed_type(to, major));
        Ok(self.reorder(packed, to, to, major))
    }

    /// Converts between `unpacked` and its [`packed_type`], in the direction that ends at `to`.
    fn reorder(&mut self, value: Value, unpacked: Type, to: Type, major: Major) -> Value {
        if !has_matrix(to) || (to.is_matrix() && major == Major::Row) {
            return value;
        }
        let parts = (0..).zip(to.parts()).map(|(index, part)| {
            if to.is_matrix() {
                let cells = (0..part.width()).map(|row| {
                    let row = self.builder.fold_extract(value, row);
                    self.builder.component(row, index)
                });
                let cells: Vec<Value> = cells.collect();
                return self.builder.fold(Op::Construct, &cells, part);
            }
            let own = unpacked.fields().get(index as usize).and_then(|field| field.major);
            let piece = self.builder.fold_extract(value, index);
            self.reorder(piece, unpacked.part(index).unwrap_or(part), part, own.unwrap_or(major))
        });
        let parts: Vec<Value> = parts.collect();
        self.builder.fold(Op::Construct, &parts, to)
    }

    /// A value of the dynamic type `to` from its tag and what it holds.
    pub fn make_union(&mut self, to: Ty, tag: Value, content: Value) -> Result<Value> {
        let union = self.types.lower(to)?;
        let mut fields: Vec<Value> = union.parts().map(|field| self.builder.zero(field)).collect();
        let high = self.builder.uint(0);
        fields[TAG as usize] = self.builder.fold(Op::Construct, &[tag, high], Type::vector(Scalar::U32, 2));
        match field_apart(union, self.builder.ty(content)) {
            Some(field) => fields[field as usize] = content,
            None => fields[PAYLOAD as usize] = self.reinterpret(content, self.builder.ty(fields[PAYLOAD as usize]))?,
        }
        Ok(self.builder.construct(union, &fields))
    }

    pub fn pack(&mut self, operand: &Operand, to: Ty) -> Result<Value> {
        if self.types.root(to) == Some(to) {
            self.types.add_member(to, operand.ty);
        }
        // Several conformers may share an associated type. The one being dispatched to is the one that made it.
        let mut fitting = self.types.members(to)?.into_iter().filter(|member| member.ty == operand.ty);
        let preferred = fitting.clone().find(|member| Some(member.conformer) == self.conformer);
        let Some(member) = preferred.or_else(|| fitting.next()) else {
            let (from, to_name) = (operand.ty.display(self.db), to.display(self.db));
            return self.unless_world_grows(unsupported(format!("a '{to_name}' cannot hold a '{from}'")), to);
        };
        let (tag, content) = (self.builder.uint(member.tag), self.read(operand)?);
        let union = self.make_union(to, tag, content)?;
        Ok(self.builder.fold(Op::Repack, &[union, content], self.builder.ty(union)))
    }

    /// What a union holds, given that it is a `to`.
    pub fn unpack(&mut self, union: Value, to: Ty) -> Result<Value> {
        let lowered = self.types.lower(to)?;
        let holder = self.builder.extract(union, field_apart(self.builder.ty(union), lowered).unwrap_or(PAYLOAD));
        let content = self.reinterpret(holder, lowered)?;
        Ok(self.builder.fold(Op::Repack, &[content, union], lowered))
    }

    /// Records an error that only counts if no other function adds to the world, and goes on with any value.
    fn unless_world_grows(&mut self, error: Error, ty: Ty) -> Result<Value> {
        self.provisional_error.get_or_insert(Error { origin: self.builder.origin, ..error });
        let lowered = self.types.lower(ty)?;
        Ok(self.builder.undefined(lowered))
    }

    fn tag(&mut self, union: Value) -> Value {
        let pair = self.builder.extract(union, TAG);
        self.builder.extract(pair, 0)
    }

    /// Whether a union of the type `ty` holds one of the members that pass the test.
    pub fn holds(&mut self, union: Value, ty: Ty, test: impl Fn(Ty) -> bool) -> Result<Value> {
        let tag = self.tag(union);
        let mut holds = None;
        for member in self.types.members(ty)?.into_iter().filter(|member| test(member.ty)) {
            let wanted = self.builder.uint(member.tag);
            let equal = self.builder.binary(BinaryOp::Equal, tag, wanted);
            holds = Some(holds.map_or(equal, |earlier| self.builder.binary(BinaryOp::Or, earlier, equal)));
        }
        Ok(holds.unwrap_or_else(|| self.builder.bool(false)))
    }

    /// Runs `case` for the member that a union of the type `ty` holds. Each case gives a `result`.
    pub fn for_member(
        &mut self,
        union: Value,
        ty: Ty,
        result: Ty,
        mut case: impl FnMut(&mut Self, Member) -> Result<Value>,
    ) -> Result<Value> {
        let members = self.types.members(ty)?;
        let mut run = |this: &mut Self, member: Member| {
            let outer = this.conformer.replace(member.conformer);
            let value = case(this, member);
            this.conformer = outer;
            value
        };
        match members[..] {
            [] => {
                let name = ty.display(self.db);
                let message = format!("no type of the program conforms to '{name}'; name one with -conformance");
                return self.unless_world_grows(Error::new(Origin::NONE, codes::NO_CONFORMANCES, message), result);
            }
            [only] => return run(self, only),
            _ => {}
        }
        let slot = self.slot(result)?;
        let tag = self.tag(union);
        // As in slangc's code, an unknown id counts as the highest. So every path sets the result.
        let highest = members.iter().map(|member| member.tag).max();
        let labels = members.iter().map(|member| match Some(member.tag) == highest {
            true => Case { values: Vec::new(), is_default: true },
            false => Case { values: vec![member.tag.into()], is_default: false },
        });
        let switch = self.builder.open(Op::Switch(labels.collect::<Arc<[_]>>()), &[tag]);
        let mut blocks = Vec::new();
        for &member in &members {
            blocks.push(self.block(|this| {
                let value = run(this, member)?;
                this.fill(slot, value);
                this.builder.effect(Op::Break(switch), &[]);
                Ok(())
            })?);
        }
        self.builder.close(switch, blocks);
        Ok(self.content_of(slot))
    }
}

fn field_apart(union: Type, content: Type) -> Option<u32> {
    (PAYLOAD + 1..).zip(union.parts().skip(PAYLOAD as usize + 1)).find_map(|(at, ty)| (ty == content).then_some(at))
}
