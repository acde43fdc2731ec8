//! The IR's types under the names that a source language gives them.

use codegen::ir::{Scalar, Type, TypeKind};
use dialect::Dialect;

pub fn spell_type(dialect: Dialect, ty: Type) -> String {
    let own = |scalar: Scalar, lengths: &[u8]| {
        let element = dialect::Scalar::ALL.into_iter().find(|it| it.name() == scalar.to_string())?;
        Some(dialect.rules().types.spelling?(element, lengths))
    };
    let spelled = match *ty.kind() {
        TypeKind::Scalar(scalar) => own(scalar, &[]),
        TypeKind::Vector(scalar, count) => own(scalar, &[count as u8]),
        TypeKind::Matrix { scalar, rows, columns } => own(scalar, &[rows as u8, columns as u8]),
        TypeKind::Array(..) => {
            // The lengths read as those of a declarator, from the outermost.
            let arrays = std::iter::successors(Some(ty), |it| it.element()).take_while(|&it| it != ty.without_arrays());
            let length = |array: Type| array.part_count().map_or_else(|| "[]".to_owned(), |it| format!("[{it}]"));
            Some(spell_type(dialect, ty.without_arrays()) + &arrays.map(length).collect::<String>())
        }
        _ => None,
    };
    spelled.unwrap_or_else(|| ty.to_string())
}

/// The scalar, vector or matrix type with this name.
pub(super) fn numeric_type(dialect: Dialect, name: &str) -> Option<Type> {
    let shapes = |scalar: Scalar| {
        let matrices = (1..=4).flat_map(move |rows| (1..=4).map(move |columns| Type::matrix(scalar, rows, columns)));
        (1..=4).map(move |count| Type::vector(scalar, count)).chain(matrices)
    };
    Scalar::ALL.into_iter().flat_map(shapes).find(|&ty| spell_type(dialect, ty) == name)
}

/// The IR's type for a number, an enum, or an array of those.
pub(super) fn plain_type(db: &dyn hir::Db, ty: hir::ty::Ty) -> Option<Type> {
    use hir::ty::TyKind;
    let scalar = |element: hir::ty::Ty| plain_type(db, element)?.scalar();
    let length = |count: hir::ty::Ty| u32::try_from(count.as_int()?).ok();
    Some(match ty.kind() {
        TyKind::Scalar(it) => Scalar::ALL.into_iter().find(|own| own.to_string() == it.storage().name())?.into(),
        TyKind::Vector { element, count } => Type::vector(scalar(element)?, length(count)?),
        TyKind::Matrix { element, rows, columns, .. } => {
            Type::matrix(scalar(element)?, length(rows)?, length(columns)?)
        }
        TyKind::Array { element, count } => Type::array(plain_type(db, element)?, length(count?)?),
        TyKind::Enum(decl) => plain_type(db, decl.def.underlying_type(db))?,
        _ => return None,
    })
}
