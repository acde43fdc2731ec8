//! Functions, lexical blocks, inlined calls and local variables, from the IR's markers.

use std::sync::Arc;

use super::Info;
use crate::emit::spirv::{DebugLevel, Emitter, Id, spv};
use crate::ir::*;

const NO_FLAGS: u32 = 0;

/// The operands of a `DebugScope`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scope {
    lexical: Id,
    inlined_at: Option<Id>,
}

impl Emitter<'_> {
    /// Describes the current function, which has the id `id`. Its first block must have begun.
    pub(in crate::emit::spirv) fn describe_function(&mut self, id: Id, is_entry_point: bool) {
        let function = self.body.function;
        if self.options.debug != DebugLevel::Full || self.position(function.origin).is_none() {
            return;
        }
        let types: Vec<_> =
            std::iter::once(function.result).chain(function.parameters.iter().map(|it| it.ty)).collect();
        let own = self.debug_function(&function.name, function.origin, &types);
        if is_entry_point {
            let (unit, compiler, arguments) = (self.unit(), self.text("slang-analyzer"), self.text(""));
            self.describe(Info::DebugEntryPoint, &[own, unit, compiler, arguments]);
        }
        self.body.debug.own = Some(own);
        self.state_scope();
        self.annotate(Info::DebugFunctionDefinition, &[own, id]);
    }

    pub(in crate::emit::spirv) fn marker(&mut self, marker: &Arc<Marker>, args: &[Value]) -> Result<()> {
        let Some(own) = self.body.debug.own else { return Ok(()) };
        self.body.debug.scope = Some(marker.scope.clone());
        let (Event::Variable { name, argument }, &[holder]) = (&marker.event, args) else { return Ok(()) };
        let ty = self.type_of(holder);
        let (info, holder) = match ty.is_place() {
            true => (Info::DebugDeclare, self.place(holder)?.base),
            false => (Info::DebugValue, self.value(holder)?),
        };
        // An unrolled loop declares one variable many times.
        let key = (marker.clone(), self.body.origin, ty);
        let variable = self.body.debug.variables.get(&key).copied().unwrap_or_else(|| {
            let ([file, line, column], scope) =
                (self.place_of(self.body.origin), self.described_scope(&marker.scope, own));
            let (name, ty, flags) = (self.text(name), self.debug_type(ty.held()), self.uint(NO_FLAGS));
            let mut operands = vec![name, ty, file, line, column, scope.lexical, flags];
            operands.extend(argument.map(|index| self.uint(index + 1)));
            self.describe(Info::DebugLocalVariable, &operands)
        });
        self.body.debug.variables.insert(key, variable);
        let as_it_is = self.empty_expression();
        self.locate(spv::Op::ExtInst);
        self.annotate(info, &[variable, holder, as_it_is]);
        Ok(())
    }

    /// Gives false in a function that is not described.
    pub(super) fn state_scope(&mut self) -> bool {
        let Some(own) = self.body.debug.own else { return false };
        let whole = Scope { lexical: own, inlined_at: None };
        let scope = self.body.debug.scope.clone().map_or(whole, |scope| self.described_scope(&scope, own));
        if self.body.debug.stated_scope.replace(scope) != Some(scope) {
            self.annotate(Info::DebugScope, &[&[scope.lexical], scope.inlined_at.as_slice()].concat());
        }
        true
    }

    /// `own` is the function that the code has ended up in.
    fn described_scope(&mut self, scope: &Arc<LexicalScope>, own: Id) -> Scope {
        if let Some(&known) = self.body.debug.scopes.get(scope) {
            return known;
        }
        let (whole, own_origin) = (Scope { lexical: own, inlined_at: None }, self.body.function.origin);
        let described = match &**scope {
            LexicalScope::Block { origin, parent } => {
                let ([file, line, column], parent) = (self.place_of(*origin), self.described_scope(parent, own));
                Scope {
                    lexical: self.describe(Info::DebugLexicalBlock, &[file, line, column, parent.lexical]),
                    ..parent
                }
            }
            // An entry point's wrapper goes by the name of the function that is inlined into it.
            LexicalScope::Function { origin, call: None, .. } if *origin == own_origin => whole,
            LexicalScope::Function { name, origin, call } => {
                let (at, caller) =
                    call.as_ref().map_or((own_origin, whole), |it| (it.origin, self.described_scope(&it.scope, own)));
                let [_, line, _] = self.place_of(at);
                let call = self
                    .describe(Info::DebugInlinedAt, &[&[line, caller.lexical], caller.inlined_at.as_slice()].concat());
                Scope { lexical: self.debug_function(name, *origin, &[Type::void()]), inlined_at: Some(call) }
            }
        };
        self.body.debug.scopes.insert(scope.clone(), described);
        described
    }

    /// `types` are those of the result and the parameters.
    fn debug_function(&mut self, name: &str, origin: Origin, types: &[Type]) -> Id {
        let ([file, line, column], name, unit) = (self.place_of(origin), self.text(name), self.unit());
        let flags = self.uint(NO_FLAGS);
        let signature: Vec<_> = std::iter::once(flags).chain(types.iter().map(|&ty| self.debug_type(ty))).collect();
        let ty = self.describe(Info::DebugTypeFunction, &signature);
        self.describe(Info::DebugFunction, &[name, ty, file, line, column, unit, name, flags, line])
    }

    fn empty_expression(&mut self) -> Id {
        let expression = self.described.empty_expression.unwrap_or_else(|| self.describe(Info::DebugExpression, &[]));
        *self.described.empty_expression.insert(expression)
    }
}
