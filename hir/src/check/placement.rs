//! Placement: the kinds of declaration that each scope allows, including the requirements of an interface.

use diagnostics::codes;

use super::DeclValidator;
use crate::def::DefKind::{self, *};
use crate::def::{KnownAttribute, Modifiers};
use crate::lookup::children_named;

impl DeclValidator<'_> {
    pub(super) fn placement(&mut self) {
        let parent = self.parent_kind();
        let is_allowed = match (parent, self.kind) {
            (_, EnumCase | Getter | Setter | RefAccessor) => true,
            (Some(Interface), kind) => {
                matches!(kind, Function | Constructor | Subscript | Property | Variable | AssociatedType | Constraint)
            }
            (_, AssociatedType | Constraint) | (None | Some(Namespace), Constructor) => false,
            (None | Some(Namespace), _) => true,
            (Some(Struct), Namespace) if self.dialect.rules().scoping.buffers_hold_namespaces => {
                self.def.parent(self.db).is_some_and(|parent| parent.block_name(self.db).is_some())
            }
            (Some(Struct), Using) => crate::lookup::used_member(self.db, self.def).is_some(),
            (Some(Struct | Extension), kind) => {
                !matches!(kind, Namespace | Using | Extension | Interface | GlobalTypeParam)
            }
            (Some(Function), Function) if !self.item.has_body => self.dialect.rules().scoping.has_local_prototypes,
            (Some(_), kind) => matches!(kind, Struct | TypeAlias | Using),
        };
        let place = parent
            .filter(|&kind| kind != Namespace)
            .map_or("outside a type".to_owned(), |kind| format!("in {}", kind.noun()));
        match (parent, self.kind) {
            _ if !is_allowed => {
                let is_local_enum = self.kind == Enum && parent != Some(Interface);
                let code = if is_local_enum { codes::LOCAL_ENUM } else { codes::MISPLACED_DECLARATION };
                self.report(code, format!("{} cannot be declared {place}", self.kind.noun()));
            }
            (None | Some(Namespace), Subscript) => {
                self.report(codes::GLOBAL_SUBSCRIPT, "a subscript must be a member of a type")
            }
            (Some(Namespace), GlobalTypeParam) => {
                self.report(codes::NESTED_TYPE_PARAM, "a `type_param` must be at file scope")
            }
            (Some(Extension), Variable) if !self.has(Modifiers::STATIC) => self.field_in_extension(),
            (Some(Interface), _) => self.requirement(),
            _ => {}
        }
    }

    fn field_in_extension(&mut self) {
        let (db, name) = (self.db, self.name());
        let extended = self.def.parent(db).and_then(|extension| extension.ty(db).decl(db));
        if !self.has(Modifiers::EXTERN) {
            self.report(
                codes::FIELD_IN_EXTENSION,
                format!("an extension cannot add the field `{name}`; make it `static` or a property"),
            );
        } else if let Some(extended) = extended.filter(|extended| children_named(db, extended.def, name).is_empty()) {
            self.report(
                codes::UNDEFINED_EXTERN_FIELD,
                format!("`{}` has no field `{name}` for this to refer to", extended.def.name(db)),
            );
        } else if !self.def.has_attribute(db, KnownAttribute::DerivativeMember) {
            self.report(codes::UNDEFINED_EXTERN_FIELD, "an `extern` field serves only to add a `[DerivativeMember]`");
        }
    }

    fn requirement(&mut self) {
        let (db, name) = (self.db, self.name());
        if self.has(Modifiers::OVERRIDE) {
            self.report(
                codes::OVERRIDE_ON_REQUIREMENT,
                format!("`{name}` is a requirement, which cannot override another"),
            );
        }
        match self.kind {
            Variable if name.is_missing() => {}
            Variable if !self.has(Modifiers::STATIC | Modifiers::CONST) => {
                self.report(
                    codes::FIELD_REQUIREMENT,
                    format!("an interface can require `{name}` only as `static const` or as a property"),
                );
            }
            Variable if self.item.has_body => {
                self.report(codes::REQUIREMENT_WITH_VALUE, format!("the requirement `{name}` cannot have a value"))
            }
            Variable => {
                let ty = self.def.ty(db);
                if ty.as_scalar().is_some_and(|scalar| scalar.is_float()) {
                    self.report(
                        codes::FLOAT_CONSTANT_REQUIREMENT,
                        format!(
                            "a required constant cannot be a `{}`; require a static method instead",
                            ty.display(db)
                        ),
                    );
                }
            }
            AssociatedType
                if let Some(bound) = self.def.bases(db).iter().find(|it| !it.is_interface() && !it.has_error()) =>
            {
                let message = format!("`{}` is not an interface, so it cannot be a constraint", bound.display(db));
                self.report(codes::CONSTRAINT_NOT_AN_INTERFACE, message);
            }
            Constructor if self.item.has_body => {
                self.report(codes::REQUIREMENT_WITH_BODY, "a required constructor cannot have a body")
            }
            _ => {}
        }
    }
}

impl DefKind {
    /// What messages call it, with the article.
    pub(super) fn noun(self) -> &'static str {
        match self {
            Namespace => "a namespace",
            Using => "a `using`",
            Qualifiers => "a list of qualifiers",
            Struct => "a struct",
            Interface => "an interface",
            Enum => "an enum",
            EnumCase => "an enum case",
            Extension => "an extension",
            TypeAlias => "a type alias",
            AssociatedType => "an associated type",
            GlobalTypeParam => "a `type_param`",
            Constraint => "a constraint",
            StaticAssertion => "a static assertion",
            Function => "a function",
            Constructor => "a constructor",
            Subscript => "a subscript",
            Property => "a property",
            Getter | Setter | RefAccessor => "an accessor",
            Variable => "a variable",
            Attribute => "an attribute",
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn nesting() {
        expect_codes(
            "associatedtype A; // E30102
            struct S {
                struct Inner {}
                interface I {} // E30102
                namespace n {} // E30102
            }
            void f() {
                typedef int Local;
                void g() {} // E30102
            }
            extension S {
                static int shared_value;
                int field; // E31400
                extern int absent; // E31143
            }",
        );
    }

    #[test]
    fn requirements() {
        expect_codes(
            "interface I {
                static const int GOOD;
                int field; // E30303
                static const int VALUE = 1; // E30623
                static const float REAL; // E30306
                __init() {} // E30317
                override void f(); // E30312
                typealias T = int; // E30102
            }",
        );
    }
}
