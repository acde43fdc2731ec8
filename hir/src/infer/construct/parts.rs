//! The built-in constructors of vectors and matrices.

use diagnostics::codes;
use dialect::cost::Cost;

use crate::LanguageVersion;
use crate::def::Origin;
use crate::diagnostic::DefDiagnostic;
use crate::infer::convert::coerce::Operand;
use crate::infer::{InferenceContext, Typed};
use crate::ty::{MAX_COMPONENTS, Ty, TyKind};
use crate::typed::ExprKind;

impl InferenceContext<'_> {
    /// A vector from scalars and shorter vectors, or a matrix from its elements, its rows, or a matrix and one more row.
    /// A scalar also fills a part that the count of arguments leaves for a vector, unless it could be another's.
    pub(super) fn construct_from_parts(&mut self, ty: Ty, args: &[Operand], at: Origin) -> Option<Typed> {
        let shapes = part_types(ty, args.len())?;
        let mut costed = Vec::new();
        for parts in &shapes {
            let costs = args.iter().zip(parts).map(|(arg, &part)| self.part_cost(arg, part));
            costed.extend(costs.sum::<Option<Cost>>().map(|cost| (cost, parts)));
        }
        costed.sort_by_key(|&(cost, _)| cost);
        let parts = match costed[..] {
            [(best, _), (next, _), ..] if best == next && !args.iter().any(|arg| self.has_error(arg)) => return None,
            [(_, parts), ..] => parts,
            [] => return None,
        };
        let is_spread = |(arg, part): (&Operand, &Ty)| {
            part.is_vector_or_matrix() && self.operand_type(arg).is_some_and(|found| found.as_scalar().is_some())
        };
        if matches!(ty.kind(), TyKind::Vector { .. }) && args.iter().zip(parts).any(is_spread) {
            let message = format!("too few components for `{}`, so the scalar is repeated", self.show(ty));
            let is_removed = self.module.language_version(self.db) >= LanguageVersion::V2026;
            let code =
                if is_removed { codes::REPEATED_SCALAR_COMPONENT_REMOVED } else { codes::REPEATED_SCALAR_COMPONENT };
            self.diagnostics.report(DefDiagnostic::new(code, at, message));
        }
        let values = args.iter().zip(parts).map(|(arg, &part)| self.part(arg, part)).collect();
        Some(self.body.add(ExprKind::Construct(values), ty, at))
    }

    /// Inside a constructor the elements convert as in a cast, so only the shapes compete.
    fn part_cost(&mut self, arg: &Operand, part: Ty) -> Option<Cost> {
        match self
            .operand_type(arg)
            .map(|found| found.element())
            .filter(|&found| self.converter().explicit(found, part.element(), None).is_some())
        {
            Some(element) if !element.has_error() => {
                let found = self.operand_type(arg)?;
                Some(
                    self.converter()
                        .built_in(found.with_element(part.element()), part, None)
                        .filter(|it| !it.truncates)?
                        .cost,
                )
            }
            _ => self.coercion_cost(arg, part),
        }
    }

    pub(crate) fn part(&mut self, arg: &Operand, part: Ty) -> Typed {
        if let Operand::Value(value) = *arg
            && let Some(sequence) =
                self.converter().explicit(self.body.type_of(value), part, self.body.integer_literal(value))
        {
            self.record.expected(self.body.origin_of(value), part);
            return self.apply(value, &sequence);
        }
        self.coerce(arg.clone(), part)
    }
}

/// Every way to make the vector or matrix `ty` from `count` parts.
fn part_types(ty: Ty, count: usize) -> Option<Vec<Vec<Ty>>> {
    let length = |count: Ty| usize::try_from(count.as_int()?).ok();
    let sized = |count: usize| Ty::int_value(count as i128);
    match ty.kind() {
        TyKind::Vector { element, count: total } => {
            let total = length(total)?;
            let part = |width| if width == 1 { element } else { Ty::vector(element, sized(width)) };
            let widths = if total <= MAX_COMPONENTS {
                compositions(total, count)
            } else {
                Vec::from_iter((total == count).then(|| vec![1; count]))
            };
            Some(widths.into_iter().map(|widths| widths.into_iter().map(part).collect()).collect())
        }
        TyKind::Matrix { element, rows, columns, .. } => {
            let (height, row) = (length(rows)?, Ty::vector(element, columns));
            let elements = (Some(count) == height.checked_mul(length(columns)?)).then(|| vec![element; count]);
            let by_rows = (count == height && elements.is_none()).then(|| vec![row; count]);
            let extended =
                (count == 2 && height > 2).then(|| vec![Ty::matrix(element, sized(height - 1), columns), row]);
            Some([elements, by_rows, extended].into_iter().flatten().collect())
        }
        _ => None,
    }
}

/// Every list of `count` positive widths that add up to `total`.
fn compositions(total: usize, count: usize) -> Vec<Vec<usize>> {
    if count == 0 {
        return Vec::from_iter((total == 0).then(Vec::new));
    }
    let with_first =
        |first| compositions(total - first, count - 1).into_iter().map(move |rest| [vec![first], rest].concat());
    (1..=total).flat_map(with_first).collect()
}
