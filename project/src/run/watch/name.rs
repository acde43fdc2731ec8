//! What a name stands for: a local, a field of `this`, a global, a parameter of the shader, or a constant.

use codegen::ir::{Constant, Type};
use hir::def::DefId;
use hir::{Name, Value, lookup};
use interpreter::Variable;
use syntax::ast::Expr;

use super::expression::path_of;
use super::{Result, Surroundings};
use crate::run::spelling::plain_type;

impl Surroundings<'_> {
    pub(super) fn named(&self, name: &str) -> Result<Variable> {
        let local = |name: &str| self.locals.iter().find(|it| it.name == name);
        let in_function = local(name).cloned().or_else(|| self.field(local("this")?, name));
        // The fields of a `cbuffer` are known without its name.
        let in_block = || self.paused.inspector.parameters().iter().find_map(|block| self.field(block, name));
        match in_function {
            Some(found) => Ok(found),
            None if !self.hides_globals(name)
                && let Some(found) = self.global(name).or_else(in_block) =>
            {
                Ok(found)
            }
            None if self.hides_globals(name) || self.declaration(name).is_some() => {
                Err(format!("the running shader does not keep a value for `{name}`"))
            }
            None => Err(format!("there is no variable `{name}` here")),
        }
    }

    /// Whether it is the name of a local, a parameter or a field, be that shown or not.
    fn hides_globals(&self, name: &str) -> bool {
        let (db, item) = (self.db, self.function.item(self.db));
        let is_parameter = || item.params.iter().any(|&it| item.store.locals[it].name == name);
        let members = self.function.container(db).map_or(&[][..], |it| lookup::children_named(db, it, Name::new(name)));
        self.locals.iter().any(|local| local.name == name)
            || self.has_caller && is_parameter()
            || members.iter().any(|member| member.is_field(db))
    }

    /// What is known by all of `a.b[2]`, and not part by part.
    pub(super) fn by_path(&self, expr: &Expr) -> Option<Variable> {
        let path = path_of(expr);
        let root = path.split(['.', '[']).next()?;
        if self.hides_globals(root) { None } else { self.global(&path) }
    }

    fn field(&self, whole: &Variable, name: &str) -> Option<Variable> {
        let index = whole.ty().fields().iter().position(|field| field.name == name)?;
        self.paused.inspector.part(whole, index as u32)
    }

    fn global(&self, path: &str) -> Option<Variable> {
        let inspector = self.paused.inspector;
        let listed = self.paused.globals().into_iter().chain(inspector.parameters()).find(|it| it.name == path);
        let unlisted = || inspector.parameter(path).ok().filter(|it| it.name == path);
        listed.or_else(unlisted).or_else(|| self.constant(self.declaration(path)?))
    }

    fn declaration(&self, path: &str) -> Option<DefId> {
        let (db, mut names) = (self.db, path.split('.').map(Name::new));
        let (first, child) = (names.next()?, |def, name| lookup::children_named(db, def, name).first().copied());
        let at_file_scope = || Some(lookup::global(db, self.function.module(db), first).first()?.def);
        names.try_fold(self.function.ancestors(db).find_map(|def| child(def, first)).or_else(at_file_scope)?, child)
    }

    /// A specialisation constant may have been given another value than the source's.
    fn constant(&self, def: DefId) -> Option<Variable> {
        let is_fixed = def.is_constant(self.db) && !def.is_specialization_constant(self.db);
        let (ty, mut bits) = (plain_type(self.db, is_fixed.then(|| def.ty(self.db))?)?, Vec::new());
        flatten(&hir::constant_value(self.db, def)?, ty, &mut bits)?;
        Some(Variable::computed(ty, bits))
    }
}

/// Appends the bits of each scalar. None if the value does not have the shape of its type.
fn flatten(value: &Value, ty: Type, bits: &mut Vec<u64>) -> Option<()> {
    let scalar = ty.scalar().filter(|_| ty.is_scalar());
    let constant = match value {
        Value::Int(value) => Constant::int(scalar?, *value as i64),
        Value::Float(value) => Constant::float(scalar?, value.get()),
        Value::Composite(parts) if ty.part_count() == Some(parts.len() as u32) => {
            return parts.iter().try_for_each(|part| flatten(part, ty.element()?, bits));
        }
        _ => return None,
    };
    bits.push(constant.to_bits(scalar?)?);
    Some(())
}
