//! Markers: moved into the scope of the call that their function is inlined for.

use std::sync::Arc;

use super::{Frame, Simplifier};
use crate::ir::*;

impl Simplifier<'_, '_, '_> {
    pub(super) fn marker(&mut self, frame: &Frame, marker: &Marker, args: &[Value]) {
        if self.specializations.is_none() || !args.iter().all(|&holder| self.can_be_kept(holder)) {
            return;
        }
        let scope = frame.call.as_ref().map_or_else(|| marker.scope.clone(), |call| marker.scope.inlined_at(call));
        self.add_marker(marker.event.clone(), scope, args);
    }

    /// Goes back to the scope of an inlined call, if the callee's markers have left it.
    pub(super) fn resume(&mut self, call: Option<CallSite>) {
        match call {
            Some(call) if self.scope.as_ref() != Some(&call.scope) => self.add_marker(Event::Resume, call.scope, &[]),
            Some(_) => {}
            None => self.scope = None,
        }
    }

    fn add_marker(&mut self, event: Event, scope: Arc<LexicalScope>, args: &[Value]) {
        self.scope = Some(scope.clone());
        self.builder.effect(Op::Marker(Arc::new(Marker { event, scope })), args);
    }

    /// A marker keeps its operand alive. That must not be a pointer to a variable, which only compiles by going away.
    fn can_be_kept(&self, holder: Value) -> bool {
        let function = &self.builder.function;
        let Instruction { op, args, ty, .. } = &function[holder];
        let has_pointer = ty.contains(&|part| part.as_pointer().is_some());
        match (op, &args[..]) {
            (Op::Parameter(_), _) => true,
            (Op::Load, &[place]) if has_pointer => function[function.root(place)].op != Op::Local,
            _ if has_pointer => false,
            _ if !ty.is_place() || *op == Op::Local => true,
            // A texel is no place once its loads and stores have become texture operations.
            _ => {
                function[function.root(holder)].op != Op::Texel
                    && self.specializations.as_ref().is_some_and(|all| all.options.marks_any_place)
            }
        }
    }
}
