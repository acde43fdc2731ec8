//! Which bytes of a field hold data, and how that is drawn in rows of sixteen.
//!
//! A struct within a field counts as data throughout, since it has a byte map of its own.

use hir::layout::{Api, Component, Packing, Shape, TypeLayout};
use hir::ty::{Major, Scalar, Ty, TyKind};

use super::{Context, Strip, counted};

/// The bytes in a row: a register of a constant buffer.
pub(super) const ROW: u64 = 16;
/// How many strips one region gets.
const MAX_STRIPS: usize = 4;
/// How many rows are looked at where they are not known to be alike.
const MAX_ROWS: u64 = 1024;

const DATA: char = '#';
const PADDING: char = '.';
const OUTSIDE: char = ' ';

/// Runs of data of one length, which repeat at some strides.
#[derive(Default)]
pub(super) struct Pattern {
    /// The count and the stride of each dimension, outermost first.
    dimensions: Vec<(u64, u64)>,
    run: u64,
    pub remarks: Vec<String>,
}

impl Pattern {
    /// `major` is the order of a matrix whose type states none.
    pub fn of(context: Context<'_>, mut layout: &TypeLayout, packing: Packing, major: Major) -> Self {
        let mut pattern = Self::default();
        while let Shape::Array { element, count, stride } = &layout.shape {
            if pattern.dimensions.is_empty() {
                pattern.remarks.push(format!("stride {stride}"));
            }
            pattern.dimensions.push((count.unwrap_or(0), *stride));
            layout = element;
        }

        pattern.run = layout.size();
        let (ty, number) = (layout.ty, |count: Ty| count.as_int().and_then(|it| u32::try_from(it).ok()).unwrap_or(1));
        let Some(scalar) = ty.element().as_scalar() else { return pattern };
        let component = match scalar {
            Scalar::Bool => Component::Bool,
            Scalar::Half => Component::Half,
            _ => Component::Bytes(scalar.bits() / 8),
        };
        let major = ty.matrix_order().unwrap_or(major);
        let bytes_of = |length: u32| packing.vector(component, 1).size * u64::from(length);
        match ty.kind() {
            TyKind::Vector { count, .. } => pattern.run = bytes_of(number(count)),
            TyKind::Matrix { rows, columns, .. } if packing.packs_as_vector(number(rows), number(columns), major) => {
                pattern.run = bytes_of(number(rows) * number(columns))
            }
            TyKind::Matrix { rows, columns, .. } => {
                let is_by_rows = major == Major::Row;
                let (count, length) = if is_by_rows { (rows, columns) } else { (columns, rows) };
                let (_, stride) = packing.sequence(packing.vector(component, number(length)), 1);
                pattern.dimensions.push((number(count).into(), stride));
                pattern.run = bytes_of(number(length));

                let ignores_order = !scalar.is_float() && context.options.api != Api::Direct3D;
                let says_rows = (is_by_rows || ignores_order) != context.options.rules.indexes_matrices_by_column;
                let vectors = if says_rows { "row" } else { "column" };
                pattern.remarks.push(match ignores_order && !is_by_rows && rows != columns {
                    true => format!("the code reads it by {vectors}s, which need not fit this size"),
                    false => format!("{} {stride} apart", counted(number(count).into(), vectors)),
                });
            }
            _ => {}
        }
        pattern
    }

    pub fn data_bytes(&self) -> u64 {
        self.dimensions.iter().fold(self.run, |bytes, &(count, _)| bytes.saturating_mul(count))
    }

    fn has_data_at(&self, offset: u64) -> bool {
        let within = |offset: u64, &(_, stride): &(u64, u64)| offset.checked_rem(stride).unwrap_or(offset);
        self.dimensions.iter().fold(offset, within) < self.run
    }

    /// Whether every whole row of it looks the same.
    fn repeats_each_row(&self) -> bool {
        let mut inner = self.run;
        // The outermost stride that leaves a gap is the period.
        let mut period = 1;
        for &(count, stride) in self.dimensions.iter().rev() {
            period = if stride == inner { period } else { stride };
            inner = stride.saturating_mul(count);
        }
        self.run == 0 || ROW.is_multiple_of(period)
    }

    /// The drawing of `size` bytes from `offset`. The default pattern draws padding.
    pub fn strips(&self, offset: u64, size: u64) -> Vec<Strip> {
        let end = offset.saturating_add(size);
        let draw = |row: u64| -> String {
            let byte = |column| match (row * ROW).saturating_add(column) {
                at if at < offset || at >= end => OUTSIDE,
                at if self.has_data_at(at - offset) => DATA,
                _ => PADDING,
            };
            (0..ROW).map(byte).collect()
        };

        let (first, past, is_regular) = (offset / ROW, end.div_ceil(ROW), self.repeats_each_row());
        let (mut runs, mut row) = (Vec::<(String, u64)>::new(), first);
        for _ in 0..MAX_ROWS {
            if row >= past {
                break;
            }
            let (bytes, rows) = (draw(row), if is_regular && row > first { (past - 1 - row).max(1) } else { 1 });
            let is_full = runs.len() == MAX_STRIPS;
            match runs.last_mut() {
                Some((last, count)) if *last == bytes => *count += rows,
                _ if is_full => break,
                _ => runs.push((bytes, rows)),
            }
            row += rows;
        }

        let strip = |(bytes, rows)| Strip { bytes, repeat: if rows == 1 { String::new() } else { format!("x{rows}") } };
        let mut strips: Vec<_> = runs.into_iter().map(strip).collect();
        if let Some(last) = strips.last_mut().filter(|_| row < past) {
            last.repeat += "...";
        }
        strips
    }
}
