//! The [markers](crate::ir::Marker) of statements, scopes and variables.

use std::sync::Arc;

use hir::typed::LocalId;

use super::{Lowerer, Operand};
use crate::ir::{Event, Field, LexicalScope, Marker, Op, Result, Type, TypeKind, Value};
use crate::lower::key::pack_origin;

impl Lowerer<'_> {
    /// Opens the function's own scope, if it is the user's and markers are wanted. Without one, nothing is marked.
    pub(super) fn begin_marking(&mut self) {
        if self.frame.has_origins && self.types.context.features(self.db).markers {
            let (name, origin) = (self.builder.function.name.clone(), self.builder.function.origin);
            self.frame.scope = Some(Arc::new(LexicalScope::Function { name, origin, call: None }));
            self.mark(Event::Statement, &[]);
        }
    }

    pub(super) fn in_lexical_block(&mut self, lower: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let (outer, origin) = (self.frame.scope.clone(), self.builder.origin);
        self.frame.scope = outer.clone().map(|parent| Arc::new(LexicalScope::Block { origin, parent }));
        let result = lower(self);
        self.frame.scope = outer;
        result
    }

    /// Marks a place for a debugger to stop at.
    pub(super) fn step_at(&mut self, origin: hir::def::Origin) {
        let outer = std::mem::replace(&mut self.builder.origin, pack_origin(origin));
        self.mark(Event::Statement, &[]);
        self.builder.origin = outer;
    }

    /// Where a function's own block runs to its end, a debugger can show what the last statement has done.
    pub(super) fn mark_end(&mut self) {
        let Some(LexicalScope::Block { parent, .. }) = self.frame.scope.as_deref() else { return };
        let returns_here = self.header.result.is_void() || self.is_constructor;
        if matches!(**parent, LexicalScope::Function { .. }) && returns_here && !self.builder.is_left() {
            self.mark(Event::Statement, &[]);
        }
    }

    pub(super) fn mark_local(&mut self, local: LocalId, holder: Value) {
        if self.frame.scope.is_none() {
            return;
        }
        let (body, outer) = (self.frame.body, self.builder.origin);
        let argument = body.params.iter().position(|&param| param == local).map(|index| index as u32);
        self.builder.origin = pack_origin(body.locals[local].origin);
        self.mark_variable(body.locals[local].name.as_str(), argument, holder);
        self.builder.origin = outer;
    }

    pub(super) fn mark_this(&mut self) {
        if let Some(holder) = self.frame.this.as_ref().and_then(Operand::whole) {
            self.mark_variable("this", None, holder);
        }
    }

    /// Resources and the like are left out, because the passes take them apart.
    fn mark_variable(&mut self, name: &str, argument: Option<u32>, holder: Value) {
        let is_interpreted = self.frame.scope.is_some() && self.types.context.features(self.db).is_interpreted;
        let holder = is_interpreted.then(|| self.data_beside_resources(holder)).flatten().unwrap_or(holder);
        let ty = self.builder.ty(holder).held();
        let has_size = !ty.contains(&|part| matches!(part.kind(), TypeKind::Void | TypeKind::SpecializedArray(..)));
        if ty.is_plain_data() && has_size && !ty.is_empty() {
            self.mark(Event::Variable { name: name.into(), argument }, &[holder]);
        }
    }

    /// A copy of a struct's value without its resources, if it has any.
    fn data_beside_resources(&mut self, whole: Value) -> Option<Value> {
        let ty = self.builder.ty(whole);
        let definition = ty.as_struct().filter(|_| ty.holds_resource())?;
        let (mut fields, mut parts) = (Vec::new(), Vec::new());
        for (index, field) in (0..).zip(definition.fields()).filter(|(_, it)| it.ty.without_resources().is_some()) {
            let part = self.builder.extract(whole, index);
            if let Some(data) = if field.ty.is_plain_data() { Some(part) } else { self.data_beside_resources(part) } {
                fields.push(Field::new(field.name.clone(), self.builder.ty(data)));
                parts.push(data);
            }
        }
        (!parts.is_empty()).then(|| self.builder.construct(Type::structure(definition.name.clone(), fields), &parts))
    }

    fn mark(&mut self, event: Event, operands: &[Value]) {
        if let Some(scope) = self.frame.scope.clone() {
            self.builder.effect(Op::Marker(Arc::new(Marker { event, scope })), operands);
        }
    }
}
