//! Shader parameters: which globals they are, and the order in which they are bound.

use std::collections::VecDeque;

use indexmap::IndexMap;

use crate::def::{DefId, DefKind, KnownAttribute, Modifiers};
use crate::library::KnownType;
use crate::ty::TyKind;
use crate::{Db, Module, Name};

impl DefId {
    /// Whether this is a global whose value the application supplies.
    pub fn is_shader_parameter(self, db: &dyn Db) -> bool {
        self.kind(db) == DefKind::Variable
            && self.parent(db).is_none_or(|parent| parent.kind(db) == DefKind::Namespace)
            && !self.modifiers(db).intersects(Modifiers::STATIC | Modifiers::GROUPSHARED | Modifiers::GLOBAL)
            && (!self.is_constant(db) || self.is_specialization_constant(db) || self.is_const_parameter(db))
            && self.item(db).generics.is_empty()
            && !self.describes_pipeline(db)
    }

    /// Whether it is an input or output such as `gl_Position`: the library's, or a redeclaration of that.
    pub fn is_built_in_varying(self, db: &dyn Db) -> bool {
        self.name(db).as_str().starts_with("gl_")
            && self.modifiers(db).intersects(Modifiers::IN | Modifiers::OUT)
            && self.home_dialect(db).rules().grammar.has_qualifiers
    }

    /// Whether it is a ray-tracing subobject, a state object of an effect, or a string that one of them may use.
    fn describes_pipeline(self, db: &dyn Db) -> bool {
        let mut ty = self.ty(db);
        while let TyKind::Array { element, .. } = ty.kind() {
            ty = element;
        }
        ty.decl(db).is_some_and(|decl| decl.def.has_attribute(db, KnownAttribute::Description))
            || ty.is_known(db, KnownType::String) && self.item(db).has_body
    }

    /// Its initialiser still serves where a constant is required, which only other compilers allow.
    fn is_const_parameter(self, db: &dyn Db) -> bool {
        self.dialect(db).rules().types.const_globals_are_parameters && self.modifiers(db).contains(Modifiers::CONST)
    }
}

/// The global shader parameters of a program, in the order that they are bound: breadth first, through namespaces and
/// `__include`d files within a module, and through imports from one module to the next. A dialect may bind the
/// members of a namespace in place.
#[salsa::tracked]
pub fn shader_parameters(db: &dyn Db, root: Module) -> Vec<DefId> {
    let mut parameters = Vec::new();
    for &module in root.reachable(db) {
        let mut files: IndexMap<_, Vec<DefId>> = IndexMap::from([(module.file(db), Vec::new())]);
        for &def in module.items(db).iter() {
            files.entry(def.inclusion(db).unit(db).file(db)).or_default().push(def);
        }
        let is_in_place = module.dialect(db).rules().layout.binds_namespaces_in_place;
        let mut files = files.into_values();
        let mut scopes: VecDeque<_> = files.next().into_iter().collect();
        while let Some(scope) = scopes.pop_front() {
            let mut namespaces: IndexMap<Name, Vec<DefId>> = IndexMap::new();
            let mut pending: Vec<_> = scope.into_iter().rev().collect();
            while let Some(def) = pending.pop() {
                if def.kind(db) == DefKind::Namespace && is_in_place {
                    pending.extend(def.children(db).iter().rev());
                } else if def.kind(db) == DefKind::Namespace {
                    namespaces.entry(def.name(db)).or_default().extend(def.children(db).iter());
                } else if def.is_shader_parameter(db) && !def.is_built_in_varying(db) && !def.is_repeated_array(db) {
                    parameters.push(def);
                }
            }
            scopes.extend(namespaces.into_values().chain(&mut files));
        }
    }
    parameters
}
