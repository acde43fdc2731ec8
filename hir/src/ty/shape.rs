//! Operations on shapes, which are packs of compile-time integers: one length for each axis.

use super::Ty;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShapeOperation {
    /// `(shape, other, axis)`: adds their lengths along that axis.
    Concat,
    /// `(shape, order)`
    Permute,
    /// `(shape, axis, axis)`
    Swap,
    /// `(shape, axis)`: leaves a length of one there.
    Reduce,
}

impl ShapeOperation {
    pub(crate) fn from_keyword(keyword: &str) -> Option<Self> {
        [Self::Concat, Self::Permute, Self::Swap, Self::Reduce].into_iter().find(|it| it.keyword() == keyword)
    }

    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Concat => "__shapeConcat",
            Self::Permute => "__shapePermute",
            Self::Swap => "__shapeSwap",
            Self::Reduce => "__shapeReduce",
        }
    }

    /// `None` while an operand is unknown, and if they do not fit together.
    pub(super) fn fold(self, operands: &[Ty]) -> Option<Ty> {
        let known = |pack: Ty| pack.pack_items().iter().map(|item| item.as_int()).collect::<Option<Vec<_>>>();
        let mut shape = known(*operands.first()?)?;
        let rank = shape.len();
        let axis = |axis: Ty| usize::try_from(axis.as_int()?).ok().filter(|&axis| axis < rank);
        match (self, &operands[1..]) {
            (Self::Concat, &[other, along]) => {
                let (other, along) = (known(other)?, axis(along)?);
                if other.len() != rank || (0..rank).any(|axis| axis != along && shape[axis] != other[axis]) {
                    return None;
                }
                shape[along] += other[along];
            }
            (Self::Permute, &[order]) => {
                let order: Vec<_> = order.pack_items().iter().map(|&item| axis(item)).collect::<Option<_>>()?;
                if order.len() != rank || (0..rank).any(|axis| !order.contains(&axis)) {
                    return None;
                }
                shape = order.into_iter().map(|axis| shape[axis]).collect();
            }
            (Self::Swap, &[first, second]) => shape.swap(axis(first)?, axis(second)?),
            (Self::Reduce, &[along]) => shape[axis(along)?] = 1,
            _ => return None,
        }
        Some(Ty::pack(&shape.into_iter().map(Ty::int_value).collect::<Vec<_>>()))
    }
}
