//! Names: those that are reserved, and those that a scope inside a function already has.

use diagnostics::codes;
use dialect::{ClientApi, Profile};

use super::Validator;
use super::built_ins::has_reserved_prefix;
use super::declared::{Declared, Role};
use crate::Name;
use crate::def::{DefId, DefKind, LocalId, Origin, Part, Root, Site, Stmt, StmtId};

impl Validator<'_> {
    pub(super) fn declared_name(&mut self, declared: &Declared) {
        let in_built_in_block = || {
            let block = self.def.enclosing_block(self.db).and_then(|block| Declared::of(self.db, block));
            block.is_some_and(|block| block.is_built_in())
        };
        let may_redeclare = match declared.role {
            Role::Global => true,
            Role::Block => declared.is_built_in(),
            Role::Member => in_built_in_block(),
            _ => false,
        };
        if has_reserved_prefix(declared.name) && !may_redeclare {
            self.refuse_prefix(declared.name, declared.at);
        }
        self.reserved_word(declared.name, declared.at);
    }

    pub(super) fn type_name(&mut self) {
        let (name, at) = (self.def.name(self.db), Origin::name_of(self.def));
        if self.def.kind(self.db) != DefKind::Struct || name.is_missing() {
            return;
        }
        if has_reserved_prefix(name) {
            self.refuse_prefix(name, at);
        }
        self.reserved_word(name, at);
        self.global_name(name, at);
    }

    pub(super) fn refuse_prefix(&mut self, name: Name, at: Origin) {
        if !self.profile.has("GL_EXT_spirv_intrinsics") {
            self.report(
                codes::RESERVED_NAME,
                at,
                format!("`{name}` starts with `gl_`, which is reserved for built-in names"),
            );
        }
    }

    fn reserved_word(&mut self, name: Name, at: Origin) {
        let Some(edition) = self.profile.edition.filter(|_| !name.is_missing()) else { return };
        let is_keyword =
            dialect::reservation(name.as_str()).is_some_and(|requirement| self.lack(at, requirement).is_none());
        if is_keyword || self.is_type_in_each_api(name) {
            self.report(codes::RESERVED_NAME, at, format!("`{name}` is a reserved word in {edition}"));
        } else if name.as_str().contains("__") && self.surely_has("es100-100") {
            self.report(codes::RESERVED_NAME, at, format!("a name with `__` in it is reserved in {edition}"));
        }
    }

    pub(super) fn is_type_name(&self, name: Name, profile: &Profile) -> bool {
        let is_internal = name.is_missing() || has_reserved_prefix(name) || name.as_str().contains("__");
        // A generic type such as `vector` is one only before a `<`.
        let is_type = |def: DefId| {
            def.kind(self.db).is_type() && def.item(self.db).generics.is_empty() && def.is_available(self.db, profile)
        };
        !is_internal && self.library_namesakes(name).any(is_type)
    }

    /// A type that only one API has is a name like any other for the other API.
    pub(super) fn is_type_in_each_api(&self, name: Name) -> bool {
        let has_it = |api| self.is_type_name(name, &self.profile.with_api(self.profile.api.unwrap_or(api)));
        self.is_type_name(name, self.profile) && has_it(ClientApi::Vulkan) && has_it(ClientApi::OpenGl)
    }

    /// From GLSL ES 3.00 on, file scope is that of the built-in functions.
    pub(super) fn built_in_function_name(&mut self, name: Name, at: Origin) {
        let is_function = |def: DefId| def.kind(self.db) == DefKind::Function;
        if self.surely_has("es300")
            && self.def.parent(self.db).is_none()
            && self.library_namesakes(name).any(is_function)
        {
            let message = format!("GLSL ES does not let a program declare the name of the built-in function `{name}`");
            self.report(codes::RESERVED_NAME, at, message);
        }
    }

    /// A function shares one scope with its parameters, and a loop's body one with its variables.
    pub(super) fn local_scopes(&mut self) {
        let (item, body) = (self.def.item(self.db), self.def.body(self.db));
        for (id, stmt) in body.store.stmts.iter() {
            match *stmt {
                Stmt::Block(ref stmts) if body.root == Some(Root::Block(id)) => {
                    let name =
                        |&id: &LocalId| (item.store.locals[id].name, Origin::in_header(self.def, Site::Local(id)));
                    self.scope(item.params.iter().map(name).collect(), stmts);
                }
                Stmt::Block(ref stmts) => self.scope(Vec::new(), stmts),
                Stmt::Loop { init: Some(init), body: inner, .. }
                    if let Stmt::Block(stmts) = &body.store.stmts[inner] =>
                {
                    let (outer, inner) = (self.names_in(&[init]), self.names_in(stmts));
                    inner.iter().for_each(|&(name, at)| self.repeated_name(name, at, &outer));
                }
                _ => {}
            }
        }
    }

    fn scope(&mut self, parameters: Vec<(Name, Origin)>, stmts: &[StmtId]) {
        let names = self.names_in(stmts);
        let is_struct = |at: Origin| at.part == Part::Header;
        let structs: Vec<_> = names.iter().enumerate().filter(|(_, (_, at))| is_struct(*at)).collect();
        for (index, &(name, at)) in names.iter().enumerate() {
            // Inference reports a variable that repeats another.
            let earlier = match is_struct(at) {
                true => names[..index].to_vec(),
                false => structs.iter().filter(|(other, _)| *other < index).map(|(_, it)| **it).collect(),
            };
            self.repeated_name(name, at, &earlier);
            self.repeated_name(name, at, &parameters);
        }
    }

    fn repeated_name(&mut self, name: Name, at: Origin, earlier: &[(Name, Origin)]) {
        if let Some(&(_, earlier)) = earlier.iter().find(|(other, _)| *other == name && !name.is_missing()) {
            self.report_conflict(
                codes::REDECLARED_LOCAL,
                at,
                format!("`{name}` is already declared in this scope"),
                earlier,
            );
        }
    }

    /// The variables and structs that these statements themselves declare.
    fn names_in(&self, stmts: &[StmtId]) -> Vec<(Name, Origin)> {
        let (db, store) = (self.db, &self.def.body(self.db).store);
        let mut names = Vec::new();
        for &stmt in stmts {
            match store.stmts[stmt] {
                Stmt::Locals(ref locals) => names.extend(locals.iter().map(|&id| {
                    (store.locals[id].name, Origin { def: self.def, part: Part::Body, site: Site::Local(id) })
                })),
                Stmt::Item(def) if def.kind(db) == DefKind::Struct => names.push((def.name(db), Origin::name_of(def))),
                _ => {}
            }
        }
        names
    }
}
