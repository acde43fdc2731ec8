//! Attributes: finds the declaration of each, and checks its arguments against that.

use super::related::relation;
use crate::Name;
use crate::def::{Attribute, AttributeForm, AttributeId, DefId, DefKind, Expr, ExprId, KnownAttribute};
use crate::infer::InferenceContext;
use crate::lookup::{in_namespace, namespace_path};
use crate::ty::Ty;
use crate::typed::Hint;

impl InferenceContext<'_> {
    pub(crate) fn attribute(&mut self, id: AttributeId) {
        let (db, store) = (self.db, self.store);
        let attribute = &store.attributes[id];
        if attribute.form == AttributeForm::Modifier && !attribute.is(KnownAttribute::FunctionExtension) {
            return;
        }
        let declaration =
            self.attribute_declaration(attribute.name).filter(|_| attribute.form == AttributeForm::Bracketed);
        declaration.into_iter().for_each(|def| self.record.attribute(id, def));
        if let (Some(_), Some(&function)) = (relation(attribute), attribute.args.first()) {
            self.related_function(attribute, function);
            return;
        }
        let types: Vec<_> = match declaration {
            Some(def) if def.kind(db) == DefKind::Struct => {
                def.own_fields(db).iter().map(|field| field.ty(db)).collect()
            }
            Some(def) => def.signature(db).params.iter().map(|param| param.ty).collect(),
            None => Vec::new(),
        };
        for (index, &arg) in attribute.args.iter().enumerate() {
            match types.get(index).copied().filter(|ty| !ty.has_error()) {
                Some(ty) if declaration.is_some_and(|def| def.kind(db) == DefKind::Struct) => {
                    _ = self.value_as(arg, ty)
                }
                ty => self.attribute_argument(attribute, arg, ty),
            }
        }
    }

    /// An argument with no declared type is a word in the attribute's own vocabulary, such as a capability.
    fn attribute_argument(&mut self, attribute: &Attribute, arg: ExprId, ty: Option<Ty>) {
        let is_number =
            ty.is_some_and(|ty| ty.as_scalar().is_some()) && !matches!(self.store.exprs[arg], Expr::Literal(_));
        match ty {
            Some(ty) if is_number => _ = self.value_as(arg, ty),
            Some(_) => _ = self.term(arg),
            None if attribute.is(KnownAttribute::Require) => {}
            None if attribute.form == AttributeForm::LayoutQualifier
                && (attribute.known.is_some() || self.rules().grammar.has_qualifiers) =>
            {
                _ = self.value(arg)
            }
            None => {
                let known = self.record.snapshot();
                if self.speculate(|ctx| ctx.term(arg)).is_none() {
                    self.record.restore(known);
                }
            }
        }
    }

    fn attribute_declaration(&self, name: Name) -> Option<DefId> {
        let db = self.db;
        let user_defined = Name::new(&format!("{name}Attribute"));
        let scopes =
            self.def.ancestors(db).filter(|scope| scope.kind(db) == DefKind::Namespace).map(Some).chain([None]);
        let find = |path, name, kind| {
            let mut found = in_namespace(db, self.module, path, name).iter().map(|entry| entry.def);
            found.find(|&def| def.kind(db) == kind && !self.is_absent(def))
        };
        let in_scope = |scope| {
            let path = namespace_path(db, scope);
            find(path, name, DefKind::Attribute).or_else(|| find(path, user_defined, DefKind::Struct))
        };
        scopes.into_iter().find_map(in_scope).or_else(|| {
            // `[a::b]` arrives as `a_b`.
            let (path, last) = user_defined.as_str().rsplit_once('_')?;
            find(Name::new(&path.replace('_', ".")), Name::new(last), DefKind::Struct)
        })
    }

    pub(crate) fn hint(&mut self, id: AttributeId) -> Hint {
        self.attribute(id);
        let attribute = &self.store.attributes[id];
        let first = attribute.args.first().and_then(|&arg| self.speculate(|ctx| ctx.constant(arg)));
        Hint { attribute: attribute.known, argument: first.flatten().and_then(|value| value.as_ty()) }
    }
}
