//! Differentiable types: a declared `Differential` is its own, and has a place for each differentiable field.

use diagnostics::{Code, codes};

use crate::check::DeclValidator;
use crate::def::{DefId, DefKind, Expr, KnownAttribute, Modifiers, Origin, Site};
use crate::diagnostic::DefDiagnostic;
use crate::env::Env;
use crate::library::{KnownMember, KnownType};
use crate::lookup::children_named;
use crate::ty::Ty;

impl DeclValidator<'_> {
    pub(super) fn differentiable_types(&mut self) {
        let db = self.db;
        if self.def.is_field(db) {
            return self.derivative_member();
        }
        if !matches!(self.kind, DefKind::Struct | DefKind::Extension) {
            return;
        }
        let (env, ty) = (Env::of(db, self.def), self.def.ty(db));
        let adds = |interface| self.def.bases(db).iter().any(|&base| env.conforms_to_known(db, base, interface));
        let differential = adds(KnownType::IDifferentiable).then(|| env.differential(db, ty)).flatten();
        let Some(differential) = differential.filter(|it| !it.has_error()) else { return };

        if env.conforms_to_known(db, ty, KnownType::IDifferentiablePtrType) {
            let message = format!("`{}` can be differentiable as a value or as a pointer, not as both", ty.display(db));
            self.report(codes::VALUE_AND_POINTER_DIFFERENTIABLE, message);
        }
        if !differential.is_generic()
            && let Some(second) = env.differential(db, differential).filter(|&it| it != differential && !it.has_error())
        {
            let (first, second) = (differential.display(db), second.display(db));
            let message = format!("`{first}` cannot be a `Differential`, because its own is `{second}`");
            self.report(codes::DIFFERENTIAL_NOT_ITS_OWN, message);
        }
        for field in env.fields(db, ty) {
            let Some(def) = field.decl.map(|decl| decl.def).filter(|def| !def.is_library(db)) else { continue };
            if !def.modifiers(db).contains(Modifiers::NO_DIFF)
                && def.module(db) == self.def.module(db)
                && let Some((code, message)) = self.field_problem(def, env.normalize(db, field.ty), differential)
            {
                self.diagnostics.push(DefDiagnostic::new(code, Origin::name_of(def), message));
            }
        }
    }

    fn field_problem(&self, field: DefId, ty: Ty, differential: Ty) -> Option<(Code, String)> {
        let (db, env, name) = (self.db, Env::of(self.db, self.def), field.name(self.db));
        let field_differential = env.differential(db, ty).filter(|it| !it.has_error())?;
        let declares = |member: KnownMember| !children_named(db, self.def, member.into()).is_empty();
        let is_synthesized = !declares(KnownMember::DifferentialZero) || !declares(KnownMember::DifferentialAdd);

        if self.kind == DefKind::Extension {
            let is_new = Env::of(db, field).differential(db, field.ty(db)).is_none();
            let message =
                format!("`{name}` is differentiable only in an extension, so define `dzero` and `dadd` there");
            (is_new && is_synthesized).then_some((codes::FIELD_DIFFERENTIABLE_IN_EXTENSION, message))
        } else if !declares(KnownMember::Differential) || field.has_attribute(db, KnownAttribute::DerivativeMember) {
            None
        } else if differential != env.normalize(db, self.def.ty(db)) {
            let message =
                format!("give `{name}` a `[DerivativeMember]` of `{}`, or make it `no_diff`", differential.display(db));
            Some((codes::UNMAPPED_DIFFERENTIABLE_FIELD, message))
        } else {
            let message =
                format!("the derivative of `{name}` is a `{}`, which it cannot hold", field_differential.display(db));
            (is_synthesized && field_differential != ty).then_some((codes::FIELD_NOT_ITS_OWN_DIFFERENTIAL, message))
        }
    }

    fn derivative_member(&mut self) {
        let db = self.db;
        let Some(Site::Attribute(id)) = self.attribute_site(&[KnownAttribute::DerivativeMember]) else { return };
        let Some(owner) = self.def.container(db).map(|container| container.ty(db)) else { return };
        let env = Env::of(db, self.def);
        let Some(differential) = env.differential(db, owner) else {
            let message = format!("`{}` is not differentiable, so its fields have no derivatives", owner.display(db));
            return self.report_at(codes::DERIVATIVE_MEMBER_WITHOUT_DIFFERENTIAL, Site::Attribute(id), message);
        };
        let is_member = |&arg| match self.item.store.exprs[arg] {
            Expr::Member { name, .. } | Expr::Name(name) => {
                env.fields(db, differential).iter().any(|field| field.name == name)
                    || !env.members(db, differential, name).is_empty()
            }
            _ => false,
        };
        if !differential.has_error() && !self.item.store.attributes[id].args.iter().all(is_member) {
            let message = format!("this has to name a field of `{}`", differential.display(db));
            self.report_at(codes::UNKNOWN_DERIVATIVE_MEMBER, Site::Attribute(id), message);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn declared_differentials() {
        expect_codes(
            "struct Slope : IDifferentiable { float dx; }
            struct Point : IDifferentiable {
                typealias Differential = Slope;
                [DerivativeMember(Slope.dx)] float x;
                float y; // E30121
                no_diff float z;
                int tag;
            }
            struct Own : IDifferentiable { typealias Differential = Own; float x; }",
        );
    }
}
