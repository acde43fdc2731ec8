//! The layout qualifiers that put a block's members where the module's layout has them.

use super::super::stored::Memory;
use super::buffers::memory_qualifiers;
use super::{Expr, Form, Glsl, TargetLanguage, Writer, is_native_matrix};
use crate::ir::*;

impl Writer<'_> {
    /// The type and layout that memory is declared with: its own, or its [stored type](super::super::stored).
    pub(super) fn declared_content(&mut self, content: Type, layout: MemoryLayout) -> Result<(Type, MemoryLayout)> {
        Ok(match self.stored_content(content, layout)? {
            Some(stored) => (stored, MemoryLayout { major: Major::Row, ..layout }),
            None => (content, layout),
        })
    }

    /// The place of all that such memory holds.
    pub(super) fn as_declared(&mut self, place: Expr, layout: MemoryLayout) -> Result<Expr> {
        Ok(match self.stored_content(place.ty, layout)? {
            Some(stored) => place.with_form(Form::Stored(stored, Memory::new(layout))),
            None => place,
        })
    }

    /// GLSL has one order for all the matrices in a nested struct. Where the source mixes both, the memory is declared
    /// with its column-major matrices transposed.
    fn stored_content(&mut self, content: Type, layout: MemoryLayout) -> Result<Option<Type>> {
        if let Some(&known) = self.language.buffers.stored.get(&(content, layout)) {
            return Ok(known);
        }
        let mixes = |ty, layout| [Major::Row, Major::Column].into_iter().all(|major| has_matrix_in(ty, layout, major));
        let is_mixed = match content.as_struct() {
            Some(_) => content.fields().iter().any(|field| mixes(field.ty, layout.of_field(field))),
            None => mixes(content, layout),
        };
        let stored = is_mixed.then(|| self.stored_type(content, Memory::new(layout))).transpose()?;
        // A stored type may lack the offsets that the source states.
        let stored = stored.filter(|&stored| has_offsets_of(stored, content, layout));
        self.language.buffers.stored.insert((content, layout), stored);
        Ok(stored)
    }

    /// The block's layout qualifiers and members. GLSL has three rules, and only for a block's own members can it be
    /// told an offset or the order of a matrix: what that does not cover is refused.
    pub(super) fn block_members(
        &mut self,
        content: Type,
        layout: MemoryLayout,
        only: &str,
    ) -> Result<(Vec<String>, Vec<String>)> {
        let whole = [Field::new(only, content)];
        let is_struct = content.as_struct().is_some();
        let (fields, names) = if is_struct {
            (content.fields(), self.field_names(content).to_vec())
        } else {
            (&whole[..], vec![only.into()])
        };
        let majors: Vec<Major> =
            fields.iter().map(|it| first_major(it.ty, layout.of_field(it)).unwrap_or(layout.major)).collect();
        let fits = |rule: &Packing| {
            fields
                .iter()
                .zip(&majors)
                .all(|(it, &major)| is_laid_out_as(it.ty, layout.of_field(it), MemoryLayout::new(*rule, major)))
        };
        let natural = [layout.rule].into_iter().filter(|rule| matches!(rule, Packing::Std140 | Packing::Std430));
        let rule = natural.chain([Packing::Scalar, Packing::Std140]).find(fits);
        let rule = rule.ok_or_else(|| self.unsupported(format_args!("the layout of `{content}` in memory")))?;
        let has_offsets = rule != layout.rule || fields.iter().any(|field| field.offset.is_some());
        let offsets = layout.offsets(content);

        let mut members = Vec::new();
        for (index, field) in fields.iter().enumerate() {
            let offset = offsets.get(index).copied();
            let own = [
                offset.filter(|_| has_offsets).map(|offset| format!("offset = {offset}")),
                (majors[index] != layout.major).then(|| major_qualifier(majors[index]).into()),
            ];
            let own = own.into_iter().flatten().collect::<Vec<_>>().join(", ");
            let own = if own.is_empty() { own } else { format!("layout({own}) ") };
            let own = own + &memory_qualifiers(field.qualifiers - MemoryQualifiers::VISIBILITY);
            if self.has_data(field.ty) {
                members.push((offset, format!("{own}{};", Glsl::declarator(self, field.ty, &names[index])?)));
            }
        }
        members.sort_by_key(|&(offset, _)| offset);
        let rule = match rule {
            Packing::Std140 => "std140",
            Packing::Std430 => "std430",
            _ => self.with("GL_EXT_scalar_block_layout", "scalar"),
        };
        let major = content.contains(&is_native_matrix).then(|| major_qualifier(layout.major));
        Ok((
            [rule].into_iter().chain(major).map(String::from).collect(),
            members.into_iter().map(|(_, text)| text).collect(),
        ))
    }
}

fn major_qualifier(major: Major) -> &'static str {
    if major == Major::Row { "column_major" } else { "row_major" }
}

/// Whether `ty` holds a matrix that lies in this order.
fn has_matrix_in(ty: Type, layout: MemoryLayout, major: Major) -> bool {
    let ty = ty.without_arrays();
    is_native_matrix(ty) && layout.major == major
        || ty.fields().iter().any(|field| has_matrix_in(field.ty, layout.of_field(field), major))
}

/// Whether the fields of `stored`, whose matrices lie in rows, are where `layout` puts those of `ty`.
fn has_offsets_of(stored: Type, ty: Type, layout: MemoryLayout) -> bool {
    let (stored, ty) = (stored.without_arrays(), ty.without_arrays());
    MemoryLayout { major: Major::Row, ..layout }.offsets(stored) == layout.offsets(ty)
        && stored.fields().iter().zip(ty.fields()).all(|(a, b)| has_offsets_of(a.ty, b.ty, layout.of_field(b)))
}

/// The order of the first matrix in `ty`.
fn first_major(ty: Type, layout: MemoryLayout) -> Option<Major> {
    let ty = ty.without_arrays();
    if is_native_matrix(ty) {
        Some(layout.major)
    } else {
        ty.fields().iter().find_map(|it| first_major(it.ty, layout.of_field(it)))
    }
}

/// Whether GLSL, given one rule and one order of matrices, puts every part of `ty` where `wanted` does.
fn is_laid_out_as(ty: Type, wanted: MemoryLayout, given: MemoryLayout) -> bool {
    match *ty.kind() {
        TypeKind::Scalar(Scalar::Bool) | TypeKind::Vector(Scalar::Bool, _) => {
            wanted.bool_storage() == given.bool_storage()
        }
        TypeKind::Matrix { rows, columns, .. } => {
            let given = if is_native_matrix(ty) { given } else { MemoryLayout { major: Major::Row, ..given } };
            let steps = |layout: MemoryLayout| {
                let (vector, _) = layout.matrix_vectors(ty);
                let (between, within) = (layout.stride(vector), ty.scalar().map_or(0, |scalar| scalar.bits() / 8));
                let (down, across) =
                    if layout.major_of(ty) == Major::Row { (between, within) } else { (within, between) };
                (down * (rows - 1), across * (columns - 1))
            };
            steps(wanted) == steps(given)
        }
        TypeKind::Array(element, _) => {
            wanted.stride(element) == given.stride(element) && is_laid_out_as(element, wanted, given)
        }
        TypeKind::Struct(ref definition) => {
            let plain = ty.fields().iter().map(|field| Field::new(field.name.clone(), field.ty)).collect();
            wanted.offsets(ty) == given.offsets(Type::structure(definition.name.clone(), plain))
                && ty.fields().iter().all(|field| is_laid_out_as(field.ty, wanted.of_field(field), given))
        }
        _ => true,
    }
}
