//! Matrix order: row- or column-major storage, as a part of a matrix's type.
//!
//! An order describes storage, not values. It survives in type aliases and generic arguments, which is how it reaches
//! a field or a buffer. The type of an expression, local or parameter is always [`Ty::unordered`].

use super::{Ty, TyKind};
use crate::def::Modifiers;

/// The value of `L` in `matrix<T, R, C, L>` where no order is stated.
pub(crate) const UNSTATED_ORDER: i128 = 0;

/// Which of a matrix's vectors are contiguous in memory. The numbers are the values of `L` in `matrix<T, R, C, L>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Major {
    Row = 1,
    Column = 2,
}

/// The place of `L` among those arguments.
pub(crate) const ORDER_ARGUMENT: usize = 3;

impl Major {
    /// The order that `row_major` or `column_major` states.
    pub fn of(modifiers: Modifiers) -> Option<Self> {
        [Self::Row, Self::Column].into_iter().find(|major| modifiers.contains(major.modifier()))
    }

    pub fn modifier(self) -> Modifiers {
        match self {
            Self::Row => Modifiers::ROW_MAJOR,
            Self::Column => Modifiers::COLUMN_MAJOR,
        }
    }
}

impl Ty {
    /// The order that a matrix, or an array of them, states.
    pub fn matrix_order(self) -> Option<Major> {
        match self.kind() {
            TyKind::Matrix { order, .. } => {
                [Major::Row, Major::Column].into_iter().find(|&major| order.as_int() == Some(major as i128))
            }
            TyKind::Array { element, .. } => element.matrix_order(),
            _ => None,
        }
    }

    /// A matrix or an array of them with the order that `modifiers` state, if they state one.
    pub(crate) fn ordered_by(self, modifiers: Modifiers) -> Self {
        Major::of(modifiers).map_or(self, |major| self.with_order(major as i128))
    }

    /// The type of a value that is read from storage of this type.
    pub fn unordered(self) -> Self {
        let may_be_ordered = matches!(self.kind(), TyKind::Matrix { .. } | TyKind::Array { .. });
        if may_be_ordered { self.with_order(UNSTATED_ORDER) } else { self }
    }

    fn with_order(self, wanted: i128) -> Self {
        match self.kind() {
            TyKind::Matrix { element, rows, columns, order } if order.as_int() != Some(wanted) => {
                Self::new(TyKind::Matrix { element, rows, columns, order: Self::int_value(wanted) })
            }
            TyKind::Array { element, count } => match element.with_order(wanted) {
                same if same == element => self,
                changed => Self::array(changed, count),
            },
            _ => self,
        }
    }
}
