//! Memory whose layout is not that of the target's own types.
//!
//! A language without layout qualifiers declares a buffer's content as a *stored type* that has the right bytes: a
//! column-major matrix is its transpose, a `bool` may be a `uint`, an element may be padded. A place in such a buffer
//! keeps its IR type, and is converted part by part when it is loaded or stored.

use super::{Expr, Form, Printer, TargetLanguage};
use crate::ir::intrinsic::MathOp;
use crate::ir::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Memory {
    pub layout: MemoryLayout,
    /// Something in it is changed atomically, which some targets need to know from its type.
    pub is_atomic: bool,
    /// The order of matrices holds for those of integers too, as in slangc's C++ and CUDA.
    pub orders_all_matrices: bool,
}

impl Memory {
    pub fn new(layout: MemoryLayout) -> Self {
        Self { layout, is_atomic: false, orders_all_matrices: false }
    }

    fn of_field(self, field: &Field) -> Self {
        Self { layout: self.layout.of_field(field), ..self }
    }

    fn transposes(self, ty: Type) -> bool {
        let element = ty.without_arrays();
        let major = if self.orders_all_matrices { self.layout.major } else { self.layout.major_of(element) };
        element.is_matrix() && major == Major::Column
    }
}

/// The rule that the types of a language with aligned vectors follow by themselves.
const ALIGNED: MemoryLayout = MemoryLayout { rule: Packing::Std430, major: Major::Row };

pub(super) fn transposed(matrix: Type) -> Type {
    match *matrix.kind() {
        TypeKind::Matrix { scalar, rows, columns } => Type::matrix(scalar, columns, rows),
        _ => matrix,
    }
}

impl<L: TargetLanguage> Printer<'_, L> {
    /// The type that has the bytes of `ty` in `memory`. Where its fields need more room than they would take, they
    /// have offsets.
    pub fn stored_type(&mut self, ty: Type, memory: Memory) -> Result<Type> {
        if let Some(&known) = self.stored_types.get(&(ty, memory)) {
            return Ok(known);
        }
        let stored = match *ty.kind() {
            TypeKind::Scalar(_) | TypeKind::Vector(..) => L::stored(ty, memory).unwrap_or(ty),
            TypeKind::Matrix { .. } => match L::stored(if memory.transposes(ty) { transposed(ty) } else { ty }, memory)
            {
                Some(matrix) => matrix,
                None => {
                    let (vector, count) = memory.layout.matrix_vectors(ty);
                    self.stored_type(Type::array(vector, count), memory)?
                }
            },
            TypeKind::Array(element, length) => {
                Type::new(TypeKind::Array(self.stored_element(element, memory)?, length))
            }
            TypeKind::Struct(_) => self.stored_struct(ty, memory)?,
            _ => ty,
        };
        self.stored_types.insert((ty, memory), stored);
        Ok(stored)
    }

    fn stored_element(&mut self, element: Type, memory: Memory) -> Result<Type> {
        let stored = self.stored_type(element, memory)?;
        let Some(scalar) = stored.scalar().filter(|_| memory.layout.rule == Packing::Std140 && !stored.is_matrix())
        else {
            return Ok(stored);
        };
        let padded = (stored.width()..=4).map(|width| Type::vector(scalar, width));
        let mut padded = padded.filter(|&padded| ALIGNED.stride(padded) == memory.layout.stride(element));
        padded.next_back().ok_or_else(|| self.unsupported(format_args!("an array of `{element}` in a constant buffer")))
    }

    fn stored_struct(&mut self, ty: Type, memory: Memory) -> Result<Type> {
        let (mut fields, mut differs) = (Vec::new(), false);
        for field in ty.fields() {
            let stored = self.stored_type(field.ty, memory.of_field(field))?;
            differs |= stored != field.ty || memory.of_field(field).transposes(field.ty);
            fields.push(Field::new(field.name.clone(), stored));
        }
        if memory.layout.rule == Packing::Std140 {
            let (plain, offsets) = (Type::structure("", fields.clone()), memory.layout.offsets(ty));
            if ALIGNED.offsets(plain) != offsets || ALIGNED.footprint(plain) != memory.layout.footprint(ty) {
                fields.iter_mut().zip(offsets).for_each(|(field, offset)| field.offset = Some(offset));
                differs = true;
            }
        }
        let suffix = if memory.layout.rule == Packing::Std140 { "std140" } else { "stored" };
        Ok(if differs { Type::structure(format!("{ty}_{suffix}"), fields) } else { ty })
    }

    /// `place`, whose text has the stored type of its own type.
    pub fn stored_place(&mut self, place: Expr, memory: Memory) -> Result<Expr> {
        let stored = self.stored_type(place.ty, memory)?;
        Ok(viewed(place, stored, memory))
    }

    /// A field of a place whose text has the type `stored`.
    pub(super) fn stored_field(&mut self, whole: &Expr, index: usize, stored: Type, memory: Memory) -> Expr {
        let field = &whole.ty.fields()[index];
        // Memory may still have the resources that the passes have taken out of the place's type.
        let is_kept = |it: &Field| whole.ty.holds_resource() || it.ty.without_resources().is_some();
        let mut kept = stored.fields().iter().enumerate().filter(|(_, it)| is_kept(it));
        let index = kept.nth(index).map_or(index, |(position, _)| position);
        let member = whole.member(&self.field_names(stored)[index], field.ty);
        viewed(member, stored.fields()[index].ty, memory.of_field(field))
    }

    /// An element, row or component of a place whose text has the type `stored`.
    pub(super) fn stored_index(&mut self, whole: &Expr, index: &Expr, stored: Type, memory: Memory) -> Result<Expr> {
        let (ty, part) = (whole.ty.element().unwrap_or(whole.ty), stored.element().unwrap_or(stored));
        // The text is repeated for each part, and must mean the same after some have been written.
        let is_fixed = index.is_simple() && !index.text.contains('[');
        let index = if is_fixed || ty.is_scalar() { index.clone() } else { self.immutable("index", index)? };
        if whole.ty.is_matrix() && memory.transposes(whole.ty) {
            let layout = MemoryLayout { major: Major::Row, ..memory.layout };
            let columns = viewed(
                Expr { ty: transposed(whole.ty), form: Form::Plain, ..whole.clone() },
                stored,
                Memory { layout, ..memory },
            );
            let row = Expr::nothing(ty).with_form(Form::StoredRow(Box::new([columns, index])));
            return if ty.is_scalar() { self.part_of_row(&row, 0) } else { Ok(row) };
        }
        let plain = Expr { ty: stored, form: Form::Plain, ..whole.clone() };
        Ok(viewed(Expr { ty, ..self.element(&plain, &index, part) }, part, memory))
    }

    fn part_of_row(&mut self, row: &Expr, column: i64) -> Result<Expr> {
        let column = self.int(column)?;
        self.stored_component(row, &column)
    }

    /// A component of the row of a column-major matrix.
    pub(super) fn stored_component(&mut self, row: &Expr, column: &Expr) -> Result<Expr> {
        let Form::StoredRow(operands) = &row.form else { return Err(self.malformed("a matrix's row")) };
        let [columns, index] = &**operands;
        let vector = columns.ty.element().unwrap_or(columns.ty);
        let column = self.operation(&Op::Index, &[columns.clone(), column.clone()], vector)?;
        let scalar = vector.element();
        scalar.map_or(Ok(column.clone()), |scalar| self.operation(&Op::Index, &[column, index.clone()], scalar))
    }

    /// The place as a value of its stored type, if one operation converts between that and its own.
    fn whole_stored(place: &Expr, stored: Type) -> Option<Expr> {
        stored.scalar().map(|_| Expr { ty: stored, form: Form::Plain, ..place.clone() })
    }

    fn restate(&mut self, value: &Expr, ty: Type) -> Result<Expr> {
        if ty.is_matrix() {
            return self.operation(&Op::Intrinsic(Intrinsic::Math(MathOp::Transpose)), std::slice::from_ref(value), ty);
        }
        self.convert(&value.swizzle(0..ty.width()), ty.scalar().unwrap_or(Scalar::U32))
    }

    pub(super) fn load_stored(&mut self, place: &Expr, stored: Type) -> Result<Option<Expr>> {
        Self::whole_stored(place, stored).map(|whole| self.restate(&whole, place.ty)).transpose()
    }

    /// Tells whether it has stored the value, which otherwise takes a store for each part.
    pub(super) fn store_stored(&mut self, place: &Expr, stored: Type, value: &Expr) -> Result<bool> {
        let Some(whole) = Self::whole_stored(place, stored) else { return Ok(false) };
        if stored.width() != value.ty.width() {
            return Err(self.unsupported("a store to a padded element"));
        }
        let value = self.restate(value, stored)?;
        self.store(&whole, &value).map(|()| true)
    }
}

/// `place`, whose text has the type `stored`.
pub(super) fn viewed(place: Expr, stored: Type, memory: Memory) -> Expr {
    if stored != place.ty || memory.transposes(place.ty) {
        place.with_form(Form::Stored(stored, memory))
    } else {
        place
    }
}
