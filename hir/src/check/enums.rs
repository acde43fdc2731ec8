//! Enums: their cases have names that can be reached, and values that are known and fit.

use diagnostics::codes;

use super::DeclValidator;
use crate::def::{DefId, DefKind, Modifiers};
use crate::{Value, constant_value};

impl DeclValidator<'_> {
    pub(super) fn enums(&mut self) {
        let db = self.db;
        if self.kind == DefKind::Enum && self.has(Modifiers::CLASS) && self.name().is_missing() {
            self.report(codes::NAMELESS_SCOPED_ENUM, "an `enum class` needs a name");
        }
        if self.kind != DefKind::EnumCase || !self.is_enabled(codes::OPEN_ENUM_VALUE) {
            return;
        }
        let integer = |case: DefId| if let Value::Int(value) = constant_value(db, case)? { Some(value) } else { None };
        let previous = || {
            let cases = self.def.parent(db)?.children(db).iter().take_while(|&&case| case != self.def);
            integer(*cases.last().filter(|case| case.kind(db) == DefKind::EnumCase)?)
        };
        match constant_value(db, self.def) {
            Some(Value::Symbolic(value)) if self.item.has_body && !value.has_error() => {
                let message = format!("the value of `{}` has to be known here, not depend on an argument", self.name());
                self.report(codes::OPEN_ENUM_VALUE, message);
            }
            // Only a wrap leads to the least value of a type.
            Some(Value::Int(value @ ..=0)) if !self.item.has_body && previous().is_some_and(|it| it > value) => {
                self.report(codes::ENUM_VALUE_WRAPS, format!("`{}` wraps around to {value}", self.name()));
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn values() {
        expect_codes(
            "enum Level<let START : int> {
                Low = START, // E32003
                High,
            }
            struct Table<T> { enum Kind { First = sizeof(int), Second = First + 1 } }
            enum Signed : int8_t { Below = -1, Zero, Top = 127, Over } // W32006",
        );
    }
}
