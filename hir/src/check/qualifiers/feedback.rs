//! Transform feedback and streams: the buffers, strides and offsets of the outputs that are recorded.

use std::ops::Range;

use diagnostics::codes;
use dialect::Qualifier;

use super::Validator;
use super::declared::{Declared, Role};
use super::locations::overlap;
use super::types::{is_unsized, scalar_of};
use crate::def::Origin;
use crate::ty::Ty;

/// What the declarations so far have made of the buffers.
#[derive(Default)]
struct Recording {
    /// The buffer of an output that names none.
    current: u64,
    /// Each with its buffer.
    strides: Vec<(u64, u64, Origin)>,
    outputs: Vec<(u64, Range<u64>, Origin)>,
}

impl<'db> Validator<'db> {
    pub(super) fn feedback(&mut self, declared: &Declared<'db>) {
        let is_output = |it: &Declared| it.is_stored(Qualifier::Out) && (it.is_top_level() || it.role == Role::Default);
        let is_recorded =
            |it: &Declared| it.layouts().any(|it| it.known.name.starts_with("xfb_") || it.known.name == "stream");
        if !is_output(declared) || !is_recorded(declared) && !declared.members().any(|it| is_recorded(&it)) {
            return;
        }
        // The declarations above have their own diagnostics.
        let (mut recording, reported) = (Recording::default(), self.diagnostics.len());
        for earlier in self.above().filter(is_output) {
            self.record(&mut recording, &earlier);
        }
        self.diagnostics.truncate(reported);
        self.record(&mut recording, declared);

        let default_stream =
            self.above().filter(|it| it.role == Role::Default).filter_map(|it| it.number("stream")).last();
        self.inherited(declared, "stream", declared.number("stream").or(default_stream).unwrap_or(0));
    }

    fn record(&mut self, recording: &mut Recording, declared: &Declared) {
        let buffer = declared.number("xfb_buffer").unwrap_or(recording.current);
        if declared.role == Role::Default {
            recording.current = buffer;
        }
        self.inherited(declared, "xfb_buffer", buffer);
        self.stride(recording, buffer, declared);

        let mut next = declared.number("xfb_offset");
        if declared.role == Role::Global {
            next.into_iter().for_each(|offset| _ = self.output(recording, buffer, offset, declared));
        }
        // An offset on a block records all its members.
        let records_all = next.is_some();
        for member in declared.members() {
            self.stride(recording, buffer, &member);
            let implied =
                next.filter(|_| records_all).and_then(|it| it.checked_next_multiple_of(self.alignment(member.ty)));
            next =
                member.number("xfb_offset").or(implied).map(|offset| self.output(recording, buffer, offset, &member));
        }
    }

    /// The members of a block can repeat its value of a layout qualifier, but not change it.
    fn inherited(&mut self, block: &Declared, name: &str, value: u64) {
        for member in block.members().filter(|member| member.number(name).is_some_and(|own| own != value)) {
            self.report(
                codes::CONFLICTING_LAYOUT,
                member.at,
                format!("the `{name}` of this member's block is {value}"),
            );
        }
    }

    fn stride(&mut self, recording: &mut Recording, buffer: u64, declared: &Declared) {
        let Some(stride) = declared.number("xfb_stride") else { return };
        match recording.strides.iter().find(|(other, ..)| *other == buffer) {
            Some(&(_, first, at)) if first != stride => {
                let message = format!("the stride of buffer {buffer} is already {first}");
                self.report_conflict(codes::CONFLICTING_LAYOUT, declared.at, message, at);
            }
            _ => recording.strides.push((buffer, stride, declared.at)),
        }
    }

    /// Returns its end.
    fn output(&mut self, recording: &mut Recording, buffer: u64, offset: u64, declared: &Declared) -> u64 {
        let (name, alignment) = (declared.name, self.alignment(declared.ty));
        let size = self.total(declared.ty, &|part| {
            let count = part.element_count().and_then(|count| u64::try_from(count).ok()).unwrap_or(1);
            scalar_of(part).map_or(0, |scalar| count * u64::from(scalar.bits() / u8::BITS))
        });
        let bytes = offset..offset.saturating_add(size);
        let mut others = recording.outputs.iter();
        if is_unsized(declared.ty) && !declared.is_built_in() {
            self.report(codes::INVALID_ARRAY_LENGTH, declared.at, format!("`{name}` needs a length to be recorded"));
        } else if !offset.is_multiple_of(alignment) {
            self.report(
                codes::INVALID_OFFSET,
                declared.at,
                format!("the `xfb_offset` of `{name}` has to be a multiple of {alignment}"),
            );
        } else if let Some(&(.., at)) = others.find(|(other, taken, _)| *other == buffer && overlap(taken, &bytes)) {
            self.report_conflict(
                codes::INVALID_OFFSET,
                declared.at,
                format!("`{name}` overlaps another output in buffer {buffer}"),
                at,
            );
        }
        recording.outputs.push((buffer, bytes.clone(), declared.at));
        bytes.end
    }

    /// The size of its widest scalar.
    fn alignment(&self, ty: Ty) -> u64 {
        self.scalars_in(ty).map(|scalar| u64::from(scalar.bits() / u8::BITS)).max().unwrap_or(1).max(1)
    }
}
