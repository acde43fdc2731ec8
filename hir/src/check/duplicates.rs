//! Redeclarations: two declarations of one name in one scope. The later one is reported.

use diagnostics::{Code, codes};
use rustc_hash::{FxHashMap, FxHashSet};

use super::DeclValidator;
use crate::decl::{Direction, Parameter};
use crate::def::{DefId, DefKind, Expr, KnownAttribute, Modifiers, Origin, Site};
use crate::diagnostic::DefDiagnostic;
use crate::library::KnownType;
use crate::lookup::{children_named, in_namespace, namespace_path};
use crate::ty::ORDER_ARGUMENT;
use crate::{Db, Module, Name};

const MANY_OVERLOADS: usize = 32;

impl DeclValidator<'_> {
    pub(super) fn repeated_parameters(&mut self) {
        let params = self.item.params.iter().map(|&id| (self.item.store.locals[id].name, Site::Local(id)));
        self.repeated_names(&params.collect::<Vec<_>>());
        let generics = self.item.generics.iter().zip(0..).map(|(param, index)| (param.name, Site::GenericParam(index)));
        self.repeated_names(&generics.collect::<Vec<_>>());
    }

    pub(super) fn duplicates(&mut self) {
        self.repeated_parameters();
        let (db, name) = (self.db, self.name());
        if name.is_missing() || !self.takes_its_name(self.def) || self.is_one_of_many_distinct_overloads() {
            return;
        }
        let namesakes = match self.def.parent(db).filter(|_| !self.is_global()) {
            // Declarations in a body are in blocks, which may reuse a name.
            Some(parent) if parent.kind(db).is_callable() => return,
            Some(parent) => {
                children_named(db, parent, name).iter().copied().filter(|it| it.parent(db) == Some(parent)).collect()
            }
            None => self.namesakes_in_namespace(),
        };
        let earlier = namesakes.iter().position(|&def| def == self.def).map_or(&[][..], |own| &namesakes[..own]);
        let conflict =
            earlier.iter().filter(|&&def| self.takes_its_name(def)).find_map(|&def| Some((def, self.conflict(def)?)));
        if let Some((other, (code, message))) = conflict {
            let diagnostic = DefDiagnostic::new(code, Origin::name_of(self.def), message);
            self.diagnostics.push(diagnostic.with_related(Origin::name_of(other), "the earlier declaration"));
        }
    }

    /// A shortcut, since comparing each overload with all the earlier ones takes quadratic time.
    pub(super) fn is_one_of_many_distinct_overloads(&self) -> bool {
        let (db, def, name) = (self.db, self.def, self.name());
        let (owner, path) = (def.parent(db).filter(|_| !self.is_global()), namespace_path(db, def.parent(db)));
        let count = || match owner {
            Some(owner) => children_named(db, owner, name).len(),
            None => in_namespace(db, def.module(db), path, name).len(),
        };
        self.kind == DefKind::Function
            && count() > MANY_OVERLOADS
            && distinct_overloads(db, def.module(db), owner, path, name).contains(&def)
    }

    fn repeated_names(&mut self, names: &[(Name, Site)]) {
        for (index, &(name, site)) in names.iter().enumerate() {
            if !name.is_missing() && names[..index].iter().any(|(earlier, _)| *earlier == name) {
                self.report_at(codes::REDECLARATION, site, format!("there is already a parameter `{name}`"));
            }
        }
    }

    pub(super) fn namesakes_in_namespace(&self) -> Vec<DefId> {
        let db = self.db;
        let (module, path) = (self.def.module(db), namespace_path(db, self.def.parent(db)));
        let is_sibling = |def: &DefId| {
            def.module(db) == module
                && def.parent(db).is_none_or(|parent| parent.kind(db) == DefKind::Namespace)
                && namespace_path(db, def.parent(db)) == path
        };
        let mut found: Vec<_> = in_namespace(db, module, path, self.name()).iter().map(|entry| entry.def).collect();
        found.retain(is_sibling);
        found
    }

    /// Whether `def` is a definition that no other of its name may stand beside, overloads apart.
    fn takes_its_name(&self, def: DefId) -> bool {
        let item = def.item(self.db);
        let is_provisional = Modifiers::EXTERN | Modifiers::TRANSPARENT | Modifiers::TEMPLATE;
        !item.decorations.modifiers.intersects(is_provisional)
            && match def.kind(self.db) {
                DefKind::Struct => item.has_body || item.ty.is_some(),
                DefKind::TypeAlias => !self.dialect.rules().scoping.aliases_can_be_redeclared,
                DefKind::Constructor | DefKind::Subscript | DefKind::Attribute => false,
                kind => !kind.is_accessor(),
            }
    }

    fn conflict(&self, other: DefId) -> Option<(Code, String)> {
        let (db, name) = (self.db, self.name());
        match (self.kind, other.kind(db)) {
            (DefKind::Namespace, DefKind::Namespace) => None,
            // The rules for built-in variables say when one can be repeated.
            (DefKind::Variable, DefKind::Variable) if self.def.redeclared(db).next().is_some() => None,
            (DefKind::Variable, DefKind::Variable) if self.def.repeats_array(db, other) => None,
            (DefKind::Variable | DefKind::Function, DefKind::Struct | DefKind::Enum)
                if self.is_global() && self.dialect.rules().scoping.values_hide_types =>
            {
                None
            }
            (DefKind::Function, DefKind::Function) => {
                if !has_same_parameters(db, self.def, other) {
                    return None;
                }
                let result = other.signature(db).result.substitute(self.def.generics(db).identity);
                if result != self.def.signature(db).result
                    && !result.has_error()
                    && !self.def.signature(db).result.has_error()
                {
                    return Some((
                        codes::CONFLICTING_RESULT_TYPE,
                        format!(
                            "`{name}` with these parameters already returns `{}`",
                            result.display_in(db, self.dialect)
                        ),
                    ));
                }
                let is_defined =
                    |def: DefId| def.item(db).has_body || def.has_attribute(db, KnownAttribute::TargetIntrinsic);
                (is_defined(self.def) && is_defined(other))
                    .then(|| (codes::REDEFINED_FUNCTION, format!("`{name}` with these parameters already has a body")))
            }
            (_, kind) => Some((codes::REDECLARATION, format!("`{name}` is already declared here, as {}", kind.noun()))),
        }
    }
}

/// The functions of this name whose parameter types no other has. None, if anything but a function has the name too.
#[salsa::tracked]
fn distinct_overloads(db: &dyn Db, module: Module, owner: Option<DefId>, path: Name, name: Name) -> FxHashSet<DefId> {
    let mut namesakes = match owner {
        Some(owner) => children_named(db, owner, name).to_vec(),
        None => in_namespace(db, module, path, name).iter().map(|entry| entry.def).collect(),
    };
    namesakes.retain(|def| def.module(db) == module);
    if namesakes.iter().any(|def| def.kind(db) != DefKind::Function) {
        return FxHashSet::default();
    }
    let mut by_types = FxHashMap::<Vec<_>, Vec<_>>::default();
    // A generic function never has the same parameters as a plain one.
    for def in namesakes.into_iter().filter(|def| def.item(db).generics.is_empty()) {
        by_types.entry(def.signature(db).params.iter().map(|param| param.ty).collect()).or_default().push(def);
    }
    by_types.into_values().filter(|alike| alike.len() == 1).flatten().collect()
}

pub(super) fn has_same_parameters(db: &dyn Db, function: DefId, other: DefId) -> bool {
    let (item, other_item) = (function.item(db), other.item(db));
    let fixity = |def: DefId| def.modifiers(db) & (Modifiers::PREFIX | Modifiers::POSTFIX);
    let generic_kinds = |def: DefId| def.generics(db).own().iter().map(|param| (param.is_pack, param.value_type(db)));
    if item.params.len() != other_item.params.len()
        || fixity(function) != fixity(other)
        || !generic_kinds(function).eq(generic_kinds(other))
        || !targets_of(db, function).eq(targets_of(db, other))
        || [function, other].iter().any(|&def| is_told_apart_otherwise(db, def))
    {
        return false;
    }
    let rename = &mut |ty: crate::ty::Ty| ty.substitute(function.generics(db).identity);
    let shape = |param: &Parameter| {
        let direction = if param.direction == Direction::Out { Direction::InOut } else { param.direction };
        (param.ty, direction, param.modifiers & (Modifiers::NO_DIFF | Modifiers::ROW_MAJOR | Modifiers::COLUMN_MAJOR))
    };
    let params = &function.signature(db).params;
    !params.iter().any(|param| param.ty.has_error())
        && params.iter().map(shape).eq(other.signature(db).map(rename).params.iter().map(shape))
        && function
            .predicates(db)
            .iter()
            .copied()
            .eq(other.predicates(db).iter().map(|predicate| predicate.map(rename)))
}

/// The targets that a function is meant for alone.
fn targets_of(db: &dyn Db, function: DefId) -> impl Iterator<Item = Option<&Expr>> {
    let marks = [KnownAttribute::SpecializedForTarget, KnownAttribute::TargetIntrinsic];
    let attributes = function.attributes(db).filter(move |attribute| attribute.is_any(&marks));
    attributes.map(move |attribute| attribute.args.first().map(|&target| &function.item(db).store.exprs[target]))
}

/// Whether a function mentions what overloads can differ in but types do not record.
fn is_told_apart_otherwise(db: &dyn Db, function: DefId) -> bool {
    let store = &function.item(db).store;
    store.exprs.values().any(|expr| match expr {
        Expr::Qualified { .. } => true,
        Expr::Generic { base, args } => {
            args.len() == ORDER_ARGUMENT + 1 && store.exprs[*base] == Expr::Name(KnownType::Matrix.into())
        }
        Expr::Name(name) => name.as_str().starts_with("min1"),
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn names() {
        expect_codes(
            "int a;
            void a() {} // E30200
            namespace n { int a; }
            namespace n { int a; } // E30200
            enum E { A, A } // E30200
            void f<T, T>(int p, int p) {} // E30200 E30200
            cbuffer a { int inside; }",
        );
    }

    #[test]
    fn a_repetition_among_many_overloads() {
        let overloads: String = (1..100).map(|length| format!("void f(int a[{length}]) {{}}\n")).collect();
        expect_codes(&format!("{overloads}void f(int b[7]) {{}} // E30201"));
    }

    #[test]
    fn overloads() {
        expect_codes(
            "void f(int a);
            void f(int a) {}
            void f(inout int a) {}
            void f(const int b) {} // E30201
            int f(int a); // E30202
            void g<T : IFloat>(T a) {}
            void g<T : IInteger>(T a) {}
            void g<U : IFloat>(U a) {} // E30201",
        );
    }
}
