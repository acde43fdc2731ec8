//! The layout of buffers: the attributes that place a field, and the layouts that WGSL's types cannot have.

use super::{Expr, Memory, Writer};
use crate::ir::*;

/// The rule that WGSL's types follow without attributes.
pub(super) const STORAGE: MemoryLayout = MemoryLayout { rule: Packing::Std430, major: Major::Row };

impl Writer<'_> {
    /// The `@align` and `@size` that give a field of a stored struct, and the next one, their offsets.
    pub(super) fn placement(&mut self, owner: Type, index: usize) -> Result<String> {
        let fields = owner.fields();
        let Some(offset) = fields[index].offset.filter(|_| fields.iter().all(|field| field.offset.is_some())) else {
            return Ok(String::new());
        };
        let footprint = STORAGE.footprint(fields[index].ty);
        if !offset.is_multiple_of(footprint.alignment) {
            return Err(self.unsupported(format_args!("a `{}` at offset {offset}", fields[index].ty)));
        }
        let is_first = !fields[..index].iter().any(|field| self.has_data(field.ty));
        let alignment = if is_first { "@align(16) " } else { "" };
        let next = fields[index + 1..].iter().find(|field| self.has_data(field.ty));
        let end = offset + STORAGE.size_of(fields[index].ty);
        match next.and_then(|next| Some((next.offset?, STORAGE.footprint(next.ty).alignment))) {
            _ if is_first && offset != 0 => Err(self.unsupported("a gap before the first field of a buffer")),
            Some((next, _)) if next < end => Err(self.unsupported("fields that are out of order in a buffer")),
            Some((next, own)) if next != end.next_multiple_of(own) => {
                Ok(format!("{alignment}@size({}) ", next - offset))
            }
            _ => Ok(alignment.into()),
        }
    }

    /// Stored types reproduce `std140`. Any other rule must happen to agree with WGSL's own.
    pub(super) fn validate_layout(&self, content: Type, memory: Memory) -> Result<()> {
        if memory.layout.rule == Packing::Std140 || lies_naturally(content, memory.layout) {
            Ok(())
        } else {
            Err(self.unsupported(format_args!("the layout that this buffer gives `{}`", content.without_arrays())))
        }
    }

    /// Declares a function that gives the `stored` value of the push constant `name`, which has the type
    /// [`without_arrays`].
    pub(super) fn declare_unpacking(&mut self, name: &str, stored: Type) -> Result<Expr> {
        let value = self.with_arrays(&Expr::atom(name, without_arrays(stored)), stored)?;
        let (function, result) = (self.global_name(&format!("{name}_unpacked")), self.type_name(stored)?);
        self.declare_helper(&format!("fn {function}() -> {result} {{\n    return {value};\n}}"));
        Ok(Expr::call(function, &[], stored))
    }

    fn with_arrays(&mut self, value: &Expr, ty: Type) -> Result<Expr> {
        if value.ty == ty {
            return Ok(value.clone());
        }
        let mut parts = Vec::new();
        for (index, part) in (0..).zip(ty.parts()) {
            let field = self.part(value, index)?;
            parts.push(self.with_arrays(&field, part)?);
        }
        self.operation(&Op::Construct, &parts, ty)
    }
}

/// The same bytes with a struct in place of each array, since a push constant can hold no array.
pub(super) fn without_arrays(ty: Type) -> Type {
    match ty.kind() {
        TypeKind::Array(element, length) => {
            let field = |index| Field::new(format!("element{index}"), without_arrays(*element));
            Type::structure("Elements", (0..length.unwrap_or(0)).map(field).collect())
        }
        TypeKind::Struct(_) if ty.contains(&|part| matches!(part.kind(), TypeKind::Array(..))) => {
            let field = |field: &Field| Field { ty: without_arrays(field.ty), ..field.clone() };
            Type::structure(format!("{ty}_packed"), ty.fields().iter().map(field).collect())
        }
        _ => ty,
    }
}

/// Whether every part lies where `std430` puts it without stated offsets.
fn lies_naturally(ty: Type, layout: MemoryLayout) -> bool {
    let natural = MemoryLayout { rule: Packing::Std430, ..layout };
    match *ty.kind() {
        TypeKind::Array(element, _) => {
            layout.stride(element) == natural.stride(element) && lies_naturally(element, layout)
        }
        TypeKind::Matrix { .. } => lies_naturally(Type::unsized_array(layout.matrix_vectors(ty).0), layout),
        TypeKind::Struct(_) => {
            let unplaced = ty.fields().iter().map(|field| Field { offset: None, ..field.clone() });
            layout.offsets(ty) == natural.offsets(Type::structure("", unplaced.collect()))
                && ty.fields().iter().all(|field| lies_naturally(field.ty, layout.of_field(field)))
        }
        _ => true,
    }
}
