//! Swizzles and the other members without a declaration: tuple elements, and the fields of a synthesised
//! `Differential`.

use dialect::TypeRules;

use crate::Name;
use crate::def::ExprId;
use crate::infer::{InferenceContext, Symbol, Typed};
use crate::ty::{MAX_COMPONENTS, Ty, TyKind};
use crate::typed::ExprKind;

impl InferenceContext<'_> {
    pub(super) fn built_in_member(&mut self, expr: ExprId, base: Typed, name: Name) -> Option<Typed> {
        let (db, ty) = (self.db, self.body.type_of(base));
        let sized = |element, count: usize| {
            if count == 1 { element } else { Ty::vector(element, Ty::int_value(count as i128)) }
        };
        let holds = |count: Ty, index: u8| count.as_int().is_none_or(|count| i128::from(index) < count);
        let rules = &self.rules().types;
        let mut symbol = Symbol::Builtin;
        let (kind, result) = match ty.kind() {
            TyKind::Vector { element, count } => {
                let components =
                    swizzle_components(rules, name).filter(|picked| picked.iter().all(|&index| holds(count, index)))?;
                let result = sized(element, components.len());
                (ExprKind::Swizzle { base, components }, result)
            }
            TyKind::Scalar(_) | TyKind::Param(_) | TyKind::Associated(_) => {
                let components =
                    swizzle_components(rules, name).filter(|picked| picked.iter().all(|&index| index == 0))?;
                self.converter().numeric_class(ty)?;
                let result = sized(ty, components.len());
                (ExprKind::Swizzle { base, components }, result)
            }
            TyKind::Matrix { element, rows, columns, .. } if rules.has_lax_swizzles => {
                let fits = |picked: &Vec<(u8, u8)>| {
                    picked.iter().all(|&(row, column)| holds(rows, row) && holds(columns, column))
                };
                let components = matrix_components(name).filter(fits)?;
                let result = sized(element, components.len());
                (ExprKind::MatrixSwizzle { base, components }, result)
            }
            TyKind::Differential(_) => {
                let (index, field) =
                    self.env.fields(db, ty).iter().enumerate().find(|(_, field)| field.name == name)?;
                symbol = field.decl.map_or(symbol, Symbol::Decl);
                (ExprKind::Field { base, index: index as u32 }, field.ty)
            }
            _ => self.tuple_member(base, name)?,
        };
        self.record.symbol(expr, symbol);
        let value = self.body.add(kind, result, self.at(expr));
        self.inherit_untyped(value, &[base]);
        Some(value)
    }

    /// `tuple._1` and `tuple._2_0`
    fn tuple_member(&mut self, base: Typed, name: Name) -> Option<(ExprKind, Ty)> {
        let indices = name.as_str().strip_prefix('_')?.split('_');
        let elements = self.body.type_of(base).tuple_elements(self.db)?;
        let components: Vec<u8> = indices.map(|index| index.parse().ok()).collect::<Option<_>>()?;
        let known = &elements[..elements.iter().position(|element| element.is_pack()).unwrap_or(elements.len())];
        let picked: Vec<_> =
            components.iter().map(|&index| known.get(usize::from(index)).copied()).collect::<Option<_>>()?;
        Some(match (&components[..], &picked[..]) {
            (&[index], &[ty]) => (ExprKind::Field { base, index: index.into() }, ty),
            _ => (ExprKind::Swizzle { base, components }, Ty::tuple(self.db, &picked)),
        })
    }
}

pub(super) fn swizzle_components(rules: &TypeRules, name: Name) -> Option<Vec<u8>> {
    let in_sets = |sets: &[&str]| {
        let component = |letter| sets.iter().find_map(|set| set.find(letter)).map(|index| index as u8);
        name.as_str().chars().map(component).collect::<Option<Vec<_>>>()
    };
    let sets_at_once = if rules.has_lax_swizzles { rules.swizzle_sets.len() } else { 1 };
    rules.swizzle_sets.chunks(sets_at_once).find_map(in_sets).filter(|picked| picked.len() <= MAX_COMPONENTS)
}

/// `_m01_m10` counts from zero, and `_12_21` from one.
fn matrix_components(name: Name) -> Option<Vec<(u8, u8)>> {
    let component = |text: &str| match *text.as_bytes() {
        [b'm', row @ b'0'..=b'3', column @ b'0'..=b'3'] => Some((row - b'0', column - b'0')),
        [row @ b'1'..=b'4', column @ b'1'..=b'4'] => Some((row - b'1', column - b'1')),
        _ => None,
    };
    let picked: Vec<_> = name.as_str().strip_prefix('_')?.split('_').map(component).collect::<Option<_>>()?;
    (picked.len() <= MAX_COMPONENTS).then_some(picked)
}
