//! Headers: checks everything that a declaration mentions outside its body. The queries of `decl` only resolve it.

mod attribute;
mod conformance;
pub(super) mod related;

use diagnostics::codes;

use super::name::{LookupMode, Term};
use super::{InferenceContext, circular_definition};
use crate::constant::is_circular_constant;
use crate::decl::PredicateKind;
use crate::def::{Annotation, Constraint, DefKind, ExprId, GenericParamKind, Item, Relation};
use crate::env::Env;
use crate::ty::Ty;

impl InferenceContext<'_> {
    pub(crate) fn infer_header(&mut self) {
        let (db, def) = (self.db, self.def);
        let item = def.item(db);
        self.generic_parameters(item);
        for (index, &arg) in item.specialized_args.iter().flatten().enumerate() {
            self.template_argument(arg, def.primary_template(db).as_slice(), index);
        }
        let checked = std::mem::replace(&mut self.env, Env::for_declaration(db, def));
        item.constraints.iter().for_each(|&constraint| self.constraint(constraint));
        self.env = checked;
        match item.ty {
            Some(target) if def.kind(db) == DefKind::Using => self.using(target),
            Some(assertion) if def.kind(db) == DefKind::StaticAssertion => _ = self.value(assertion),
            Some(ty) => _ = self.ty(ty),
            None => {}
        }
        if def.kind(db) == DefKind::Qualifiers {
            // A reference type is declared by this, and a local is out of its sight.
            let is_ahead = def.layout_qualifier(db, &["buffer_reference"]).is_some();
            let named = item.bases.iter().filter(|_| !is_ahead && def.parent(db).is_none());
            named.for_each(|&operand| _ = self.term(operand));
            return item.store.attributes.iter().for_each(|(id, _)| self.attribute(id));
        }
        let bases: Vec<_> = item.bases.iter().map(|&base| (base, self.ty(base))).collect();
        if def.has_circular_type(db) || is_circular_constant(db, def) {
            self.diagnostics.report(circular_definition(db, def));
        }
        item.throws.into_iter().for_each(|error| _ = self.ty(error));
        for &id in &item.params {
            let param = &item.store.locals[id];
            let ty = param.ty.map_or_else(Ty::error, |ty| self.ty(ty));
            self.record.local_type(id, ty);
            // In an instance, a default only has to make sense if a call uses it.
            let is_deferred = def.is_in_instance(db) && !self.is_dependent;
            param.init.into_iter().filter(|_| !is_deferred).for_each(|default| _ = self.value_as(default, ty));
        }
        for annotation in &item.decorations.annotations {
            if let Annotation::BitWidth(width) = *annotation {
                self.value(width);
            }
        }
        item.store.attributes.iter().for_each(|(id, _)| self.attribute(id));
        if matches!(def.kind(db), DefKind::Struct | DefKind::Enum | DefKind::Extension) && !def.is_link_time_type(db) {
            self.check_conformances(&bases);
        }
    }

    fn using(&mut self, target: ExprId) {
        if crate::lookup::used_member(self.db, self.def).is_some() {
            // A base's field is no value here, which is no mistake.
            _ = self.term(target);
            return self.diagnostics.retract_code(codes::INSTANCE_MEMBER_WITHOUT_INSTANCE);
        }
        if !matches!(self.term_in_mode(target, LookupMode::Type), Term::Namespace(_) | Term::Error) {
            self.diagnostics.error(codes::EXPECTED_NAMESPACE, self.at(target), "`using` has to name a namespace");
        }
    }

    fn generic_parameters(&mut self, item: &Item) {
        if self.is_dependent && self.def.instantiation_id(self.db).is_some() {
            self.template_parameters();
        }
        for (param, &own) in item.generics.iter().zip(self.def.generics(self.db).own()) {
            if let GenericParamKind::Value { ty: Some(ty) } = param.kind {
                self.ty(ty);
            }
            let Some(written) = param.default else { continue };
            if param.kind == GenericParamKind::Template {
                self.term(written);
                continue;
            }
            let default = self.generic_argument(written);
            let mut bounds = self
                .def
                .predicates(self.db)
                .iter()
                .filter(|predicate| !predicate.is_optional)
                .filter_map(|predicate| predicate.bound_on(own.into()));
            if let Some(bound) =
                bounds.find(|&bound| !bound.is_generic() && !self.env.conforms(self.db, default, bound))
            {
                self.diagnostics.error(
                    codes::UNSATISFIED_CONFORMANCE,
                    self.at(written),
                    format!("`{}` does not conform to `{}`", self.show(default), self.show(bound)),
                );
            }
        }
    }

    fn constraint(&mut self, constraint: Constraint) {
        match (self.predicate(constraint).kind, constraint.relation) {
            (PredicateKind::Conforms(bound), Relation::Conforms(written))
                if !bound.conjuncts().iter().all(|part| part.has_error() || part.is_interface()) =>
            {
                let message = format!("`{}` is not an interface, so it cannot be a constraint", self.show(bound));
                self.diagnostics.error(codes::CONSTRAINT_NOT_AN_INTERFACE, self.at(written), message);
            }
            (PredicateKind::Equals(other), Relation::Equals(written)) if other.is_interface() => {
                self.diagnostics.error(
                    codes::EQUALITY_WITH_CONJUNCTION,
                    self.at(written),
                    format!("no one type is `{}`", self.show(other)),
                );
            }
            _ => {}
        }
    }
}
