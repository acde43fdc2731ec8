//! Templates and their specialisations: the rules that hold whatever the arguments are.

use diagnostics::codes;

use super::DeclValidator;
use crate::def::{DefId, DefKind, GenericParamKind, Modifiers, Origin, Site};
use crate::diagnostic::DefDiagnostic;
use crate::template::{namesakes, specialized_arguments};
use crate::ty::{Param, Scalar, Ty, TyKind};

impl DeclValidator<'_> {
    pub(super) fn templates(&mut self) {
        let (db, def) = (self.db, self.def);
        if def.is_in_template(db) {
            self.repeated_parameters();
            if self.kind.is_callable() && !def.body(db).has_syntax_errors {
                self.unused_locals();
            }
        }
        if !self.has(Modifiers::TEMPLATE) || def.instantiation_id(db).is_some() {
            return;
        }
        if !self.dialect.rules().templates.are_available {
            return self.report_at(codes::TEMPLATES_UNAVAILABLE, Site::Whole, "`template` needs HLSL 2021");
        }

        self.value_parameters();
        if def.is_specialization(db) && def.generics(db).parent_count == 0 && !def.module(db).is_incomplete(db) {
            self.specialization();
        }
        if self.item.has_body && matches!(self.kind, DefKind::Struct | DefKind::Function) {
            self.redefinition();
        }
    }

    fn value_parameters(&mut self) {
        let db = self.db;
        let is_allowed = |ty: Ty| match ty.kind() {
            TyKind::Scalar(scalar) => !Scalar::is_float(scalar),
            kind => matches!(kind, TyKind::Enum(_) | TyKind::Param(_) | TyKind::Error),
        };
        for (param, index) in self.def.generics(db).own().iter().zip(0..) {
            if let Some(ty) = param.value_type(db).filter(|&ty| !is_allowed(ty)) {
                let message =
                    format!("a template's value is an integer, a `bool` or an enum, not `{}`", ty.display(db));
                self.report_at(codes::GENERIC_VALUE_TYPE, Site::GenericParam(index), message);
            }
        }
    }

    fn specialization(&mut self) {
        let (db, def, name) = (self.db, self.def, self.name());
        let is_unknown = || {
            let signature = def.signature(db);
            signature.result.has_error() || signature.params.iter().any(|param| param.ty.has_error())
        };
        let message = match self.kind {
            DefKind::Function if def.is_template(db) => {
                "a function cannot be specialised partly; overload it instead".to_owned()
            }
            DefKind::Function if is_unknown() => return,
            DefKind::Function | DefKind::Struct | DefKind::Variable if def.primary_template(db).is_none() => {
                format!("this matches no template `{name}`")
            }
            DefKind::Struct | DefKind::Variable
                if self.item.specialized_args.is_none() || specialized_arguments(db, def).is_none() =>
            {
                format!("these are not the arguments that `{name}` takes")
            }
            DefKind::Struct | DefKind::Variable if self.deduces_a_template() => {
                "a parameter that is a template cannot be deduced from one of its instances".to_owned()
            }
            DefKind::Function | DefKind::Struct | DefKind::Variable => return,
            _ => "only a struct, a function or a variable can be specialised".to_owned(),
        };
        self.report(codes::INVALID_SPECIALIZATION, message);
    }

    /// Whether a specialisation has a pattern such as `C<T>`, with `C` as its parameter.
    fn deduces_a_template(&self) -> bool {
        let (db, def) = (self.db, self.def);
        let is_given = |param: Param| specialized_arguments(db, def).is_some_and(|args| args.contains(&param.into()));
        let mut params = self.item.generics.iter().zip(def.generics(db).own());
        params.any(|(written, &param)| written.kind == GenericParamKind::Template && !is_given(param))
    }

    fn redefinition(&mut self) {
        let (db, def) = (self.db, self.def);
        let earlier = namesakes(db, def).into_iter().take_while(|&other| other != def);
        let mut definitions = earlier.filter(|other| other.item(db).has_body && other.parent(db) == def.parent(db));
        if let Some(other) = definitions.find(|&other| self.defines_the_same(other)) {
            let code = if self.kind == DefKind::Function { codes::REDEFINED_FUNCTION } else { codes::REDECLARATION };
            let message = format!("`{}` is already defined", self.name());
            let diagnostic = DefDiagnostic::new(code, Origin::name_of(def), message);
            self.diagnostics.push(diagnostic.with_related(Origin::name_of(other), "the earlier definition"));
        }
    }

    fn defines_the_same(&self, other: DefId) -> bool {
        let (db, def) = (self.db, self.def);
        // What identifies a definition, over this one's parameters. A dependent name could tell two apart.
        let identity = |of: DefId| {
            let signature = of.signature(db);
            let mut types: Vec<_> = signature.params.iter().map(|param| param.ty).chain([signature.result]).collect();
            types.extend(of.generics(db).own().iter().map(|param| param.value_type(db).unwrap_or_else(Ty::void)));
            if of.is_specialization(db) {
                types.extend(of.as_template_use(db)?.args.iter());
            }
            let types: Vec<_> = types.iter().map(|ty| ty.substitute(def.generics(db).identity)).collect();
            types.iter().all(|ty| !ty.has_error()).then_some(types)
        };
        match (def.is_specialization(db), other.is_specialization(db)) {
            (false, false) if self.kind == DefKind::Struct => true,
            (own, others) => own == others && identity(def).is_some_and(|own| Some(own) == identity(other)),
        }
    }
}
