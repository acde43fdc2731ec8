//! Stated offsets: of the members of a block, and of atomic counters.

use std::ops::Range;

use diagnostics::codes;
use dialect::Qualifier;

use super::Validator;
use super::declared::{Declared, Role};
use super::locations::overlap;
use super::types::{Opaque, element_total};
use crate::env::Env;
use crate::layout::{Footprint, Options, stated_packing, type_layout};
use crate::ty::{Ty, TyKind};

const COUNTER_BYTES: u64 = 4;
/// More than `gl_MaxAtomicCounterBindings` promises, since desktop devices have up to this many.
const COUNTER_BINDINGS: u64 = 16;

impl<'db> Validator<'db> {
    pub(super) fn offsets(&mut self, declared: &Declared<'db>) {
        if self.is_counter(declared) {
            self.counter(declared);
        }
        if self.has_stated_packing(declared) {
            self.aligned_offsets(declared);
        }
    }

    /// Where no packing is stated, only Vulkan has a standard one.
    pub(super) fn unstated_packing(&mut self, block: &Declared) {
        if !self.has_stated_packing(block) {
            self.aligned_offsets(block);
        }
    }

    fn has_stated_packing(&self, block: &Declared) -> bool {
        block.role == Role::Block && (block.has_layout("push_constant") || self.def.data_layout(self.db).is_some())
    }

    fn aligned_offsets(&mut self, block: &Declared) {
        for member in block.members() {
            if let Some(offset) = member.number("offset")
                && let Some(Footprint { alignment, .. }) = self.footprint(block, &member)
                && !offset.is_multiple_of(alignment.into())
            {
                let message =
                    format!("the offset of `{}` has to be a multiple of its alignment, {alignment}", member.name);
                self.report(codes::INVALID_OFFSET, member.at, message);
            }
        }
    }

    /// OpenGL takes offsets only in ascending order, and alignments only in a standard layout.
    pub(super) fn ascending_offsets(&mut self, block: &Declared) {
        if block.role != Role::Block {
            return;
        }
        if !self.has_stated_packing(block) {
            if let Some(align) = std::iter::once(*block).chain(block.members()).find_map(|it| it.layout("align")) {
                self.report(codes::REFUSED_BY_API, align.at, "OpenGL takes `align` only with `std140` or `std430`");
            }
            return;
        }
        if !block.members().any(|member| member.has_layout("offset")) {
            return;
        }
        let mut end = 0u64;
        for member in block.members() {
            let Some(Footprint { size, alignment }) = self.footprint(block, &member) else { return };
            let start = member.number("offset").unwrap_or(end);
            if start < end {
                let message =
                    format!("OpenGL needs `{}` to lie after the members above it, from offset {end} on", member.name);
                self.report(codes::REFUSED_BY_API, member.at, message);
            }
            let alignment = member.number("align").or(block.number("align")).unwrap_or(1).max(alignment.into());
            end = start.max(end).checked_next_multiple_of(alignment).unwrap_or(u64::MAX).saturating_add(size);
        }
    }

    /// `None` where it depends on the order of a matrix.
    fn footprint(&self, block: &Declared, member: &Declared) -> Option<Footprint> {
        let db = self.db;
        let is_oblong = |ty: Ty| matches!(ty.kind(), TyKind::Matrix { rows, columns, .. } if rows != columns);
        let packing = stated_packing(db, block.ty.innermost())
            .filter(|_| !member.ty.has_error() && !self.parts_of(member.ty).any(is_oblong))?;
        let layout =
            type_layout(db, Env::of(db, self.def), member.ty, packing, &Options::default().for_module(db, self.module));
        Some(Footprint { size: layout.size(), alignment: layout.alignment })
    }

    fn is_counter(&self, declared: &Declared) -> bool {
        matches!(declared.role, Role::Global | Role::TypeAlone)
            && declared.is_stored(Qualifier::Uniform)
            && Opaque::of(self.db, declared.ty) == Some(Opaque::AtomicCounter)
    }

    fn counter(&mut self, declared: &Declared<'db>) {
        if !declared.has_layout("binding") && declared.role == Role::Global {
            return self.report(codes::INVALID_OFFSET, declared.at, "an atomic counter needs a `layout(binding = N)`");
        }
        let Some(binding) = declared.number("binding") else { return };
        if binding >= COUNTER_BINDINGS {
            let message = format!("the binding of an atomic counter has to be below {COUNTER_BINDINGS}");
            return self.report(codes::INVALID_LAYOUT_VALUE, declared.at, message);
        }

        // A counter without an offset follows the last one of its binding.
        let mut end = 0;
        let mut bytes = |counter: &Declared| -> Range<u64> {
            let start = counter.number("offset").unwrap_or(end);
            let count = if counter.role == Role::Global { element_total(counter.ty) } else { 0 };
            end = start.saturating_add(count.saturating_mul(COUNTER_BYTES));
            start..end
        };
        let above = self.above().filter(|it| self.is_counter(it) && it.number("binding") == Some(binding));
        let taken: Vec<_> = above.map(|it| (bytes(&it), it.at)).collect();
        let own = bytes(declared);
        if !own.start.is_multiple_of(COUNTER_BYTES) {
            let message = format!("the offset of an atomic counter has to be a multiple of {COUNTER_BYTES}");
            self.report(codes::INVALID_OFFSET, declared.at, message);
        } else if let Some(&(_, earlier)) =
            taken.iter().find(|(it, _)| !it.is_empty() && !own.is_empty() && overlap(it, &own))
        {
            self.report_conflict(codes::INVALID_OFFSET, declared.at, "another atomic counter has this offset", earlier);
        }
    }
}
