//! Where the scalars of a value lie: one after the other in registers or slots, or as bytes in a buffer's layout.

use codegen::ir::{Constant, Major, MemoryLayout, Module, Scalar, Specialized, Storage, Type, TypeKind, evaluate};
use rustc_hash::FxHashMap;

/// A value, or a part of one.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub ty: Type,
    /// In scalars, or in bytes where there is a layout.
    pub offset: u32,
    pub layout: Option<MemoryLayout>,
    /// The components of this vector are so far apart, as in a row of a column-major matrix.
    spacing: Option<u32>,
}

impl Position {
    pub fn in_scalars(ty: Type) -> Self {
        Self { ty, offset: 0, layout: None, spacing: None }
    }

    pub fn in_bytes(ty: Type, layout: MemoryLayout) -> Self {
        Self { ty, offset: 0, layout: Some(layout), spacing: None }
    }
}

/// The scalar that a register holds for a type without parts. A handle is the index of its resource.
pub fn carrier(ty: Type) -> Option<Scalar> {
    match *ty.kind() {
        TypeKind::Scalar(scalar) => Some(scalar),
        TypeKind::Pointer(_) => Some(Scalar::U64),
        TypeKind::Resource(_) => Some(Scalar::U32),
        _ => None,
    }
}

/// The sizes of types, some of which follow from specialisation constants.
#[derive(Debug, Default)]
pub struct Sizes {
    constants: FxHashMap<codegen::ir::GlobalId, Constant>,
}

impl Sizes {
    pub fn new(module: &Module) -> Self {
        let constants = module.globals.iter().filter_map(|(&id, global)| match &global.storage {
            Storage::Specialization { default, .. } => Some((id, default.clone())),
            _ => None,
        });
        Self { constants: constants.collect() }
    }

    pub fn value(&self, specialized: &Specialized) -> Option<Constant> {
        match specialized {
            Specialized::Constant(_, constant) => Some(constant.clone()),
            Specialized::Global(_, id) => self.constants.get(id).cloned(),
            Specialized::Operation(scalar, op, operands) => {
                let values = operands.iter().map(|operand| self.value(operand)).collect::<Option<Vec<_>>>()?;
                let known: Vec<_> = operands.iter().map(|operand| operand.scalar().into()).zip(&values).collect();
                evaluate(op, &known, (*scalar).into())
            }
        }
    }

    /// None for a scalar, and for an array that fills the rest of its buffer.
    pub fn part_count(&self, ty: Type) -> Option<u32> {
        match ty.kind() {
            TypeKind::SpecializedArray(_, length) => {
                Some(self.value(length).and_then(|it| it.as_int()?.try_into().ok()).unwrap_or(0))
            }
            _ => ty.part_count(),
        }
    }

    /// It saturates.
    pub fn scalar_count(&self, ty: Type) -> u32 {
        match ty.element() {
            _ if carrier(ty).is_some() => 1,
            Some(element) => self.part_count(ty).unwrap_or(0).saturating_mul(self.scalar_count(element)),
            None => ty.parts().fold(0, |sum, field| sum.saturating_add(self.scalar_count(field))),
        }
    }

    /// The distance between the components, rows or elements.
    pub fn stride(&self, whole: Position) -> u32 {
        let Some(element) = whole.ty.element() else { return 0 };
        let Some(layout) = whole.layout else { return self.scalar_count(element) };
        match *whole.ty.kind() {
            TypeKind::Vector(..) => whole.spacing.unwrap_or_else(|| layout.size_of(element)),
            TypeKind::Matrix { scalar, .. } if layout.major_of(whole.ty) == Major::Column => {
                layout.size_of(scalar.into())
            }
            _ => layout.stride(element),
        }
    }

    /// A component, row, element or field. The index is not checked against an array's length.
    pub fn part(&self, whole: Position, index: u32) -> Option<Position> {
        let ty = whole.ty.part(index)?;
        let (offset, layout, spacing) = match (whole.ty.fields().get(index as usize), whole.layout) {
            (Some(field), Some(layout)) => {
                (layout.offsets(whole.ty)[index as usize], Some(layout.of_field(field)), None)
            }
            (Some(_), None) => {
                let before = whole.ty.parts().take(index as usize).map(|field| self.scalar_count(field));
                (before.fold(0, u32::saturating_add), None, None)
            }
            (None, layout) => {
                let in_columns = layout.filter(|it| whole.ty.is_matrix() && it.major_of(whole.ty) == Major::Column);
                let spacing = in_columns.map(|layout| layout.stride(layout.matrix_vectors(whole.ty).0));
                (index.saturating_mul(self.stride(whole)), layout, spacing)
            }
        };
        Some(Position { ty, offset: whole.offset.saturating_add(offset), layout, spacing })
    }

    pub fn parts(&self, whole: Position) -> impl Iterator<Item = Position> {
        (0..self.part_count(whole.ty).unwrap_or(0)).filter_map(move |index| self.part(whole, index))
    }

    /// The type and offset of each scalar, in the order of the source. Callers bound [`Self::scalar_count`] first.
    pub fn scalars(&self, whole: Position) -> Vec<(Scalar, u32)> {
        let mut found = Vec::new();
        self.collect_scalars(whole, &mut found);
        found
    }

    /// The type of each scalar of a value, in the same order.
    pub fn scalar_types(&self, ty: Type) -> Vec<Scalar> {
        self.scalars(Position::in_scalars(ty)).into_iter().map(|(scalar, _)| scalar).collect()
    }

    fn collect_scalars(&self, whole: Position, found: &mut Vec<(Scalar, u32)>) {
        match carrier(whole.ty) {
            Some(scalar) => found.push((scalar, whole.offset)),
            None if self.scalar_count(whole.ty) == 0 => {}
            None => self.parts(whole).for_each(|part| self.collect_scalars(part, found)),
        }
    }

    /// The size in its layout, with the padding at its end.
    pub fn byte_count(&self, whole: Position) -> u64 {
        whole.layout.map_or(0, |layout| layout.footprint(whole.ty).size).max(self.end_of_data(whole))
    }

    /// Where its last scalar ends.
    pub fn end_of_data(&self, whole: Position) -> u64 {
        match (carrier(whole.ty), self.part_count(whole.ty).and_then(|count| count.checked_sub(1))) {
            (Some(scalar), _) => u64::from(whole.offset) + u64::from(scalar.bits() / 8),
            (_, Some(last)) if whole.ty.element().is_some() => {
                self.part(whole, last).map_or(0, |it| self.end_of_data(it))
            }
            _ => self.parts(whole).map(|field| self.end_of_data(field)).max().unwrap_or(0),
        }
    }

    /// The array without a length that a buffer is, or ends in.
    pub fn tail(&self, whole: Position) -> Option<Position> {
        match whole.ty.kind() {
            TypeKind::Array(_, None) => Some(whole),
            _ => self.tail(self.part(whole, (whole.ty.fields().len() as u32).checked_sub(1)?)?),
        }
    }

    /// Such as `[2].color.x`, for the scalar with this index in a value of type `ty`.
    pub fn path_to_scalar(&self, mut ty: Type, mut scalar: u32) -> String {
        let mut path = String::new();
        loop {
            let whole = Position::in_scalars(ty);
            let index = match ty.element() {
                Some(_) => scalar / self.stride(whole).max(1),
                None => self.parts(whole).take_while(|field| field.offset <= scalar).count().saturating_sub(1) as u32,
            };
            let Some(part) = self.part(whole, index) else { return path };
            path += &selector(ty, index);
            (ty, scalar) = (part.ty, scalar - part.offset);
        }
    }
}

/// How the source selects a part: `.name`, `.x` or `[2]`.
pub fn selector(whole: Type, index: u32) -> String {
    match (whole.kind(), whole.fields().get(index as usize)) {
        (_, Some(field)) => format!(".{}", field.name),
        (TypeKind::Vector(..), _) if let Some(letter) = "xyzw".chars().nth(index as usize) => format!(".{letter}"),
        _ => format!("[{index}]"),
    }
}
