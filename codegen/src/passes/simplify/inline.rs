//! Calls: inlined where the source asks for it or the target could not make them.

use rustc_hash::FxHashMap;

use super::{Frame, Simplifier};
use crate::ir::*;

/// Whether no target passes or returns such a value.
fn exists_only_at_compile_time(ty: Type) -> bool {
    ty.contains(&|part| matches!(part.kind(), TypeKind::String | TypeKind::Resource(Resource::Stream { .. })))
}

/// Whether a target that splits resources cannot pass or return such a value.
fn is_opaque(ty: Type) -> bool {
    ty.contains(&|part| match part.kind() {
        TypeKind::Pointer(pointer) => pointer.space != AddressSpace::Device,
        kind => matches!(kind, TypeKind::RayQuery(_) | TypeKind::HitObject),
    })
}

/// Whether two arguments are places in the same local or parameter, and the callee can write to one of them.
fn may_alias(caller: &Function, callee: &Function, args: &[Value]) -> bool {
    let mut written = FxHashMap::default();
    let mut places = args.iter().zip(&callee.parameters).filter(|(_, parameter)| parameter.mode != Mode::In);
    places.any(|(&place, parameter)| {
        let (root, writes) = (caller.root(place), parameter.mode != Mode::ConstRef);
        let is_passed = matches!(caller[root].op, Op::Local | Op::Parameter(_));
        is_passed && written.insert(root, writes).is_some_and(|earlier_writes| earlier_writes || writes)
    })
}

impl<'m> Simplifier<'m, '_, '_> {
    pub(super) fn call(&mut self, id: FunctionId, args: &[Value]) -> Result<Option<Value>> {
        let callee: &'m Function = self.module.function(id)?;
        // A mesh shader cannot read its outputs, as a callee may its `out` parameter.
        let is_part_of_output = |(&arg, parameter): (&Value, &Parameter)| {
            let root = self.builder.function.root(arg);
            let Op::Global(global) = self.builder.function[root].op else { return false };
            let is_output =
                matches!(self.module.globals.get(&global), Some(Global { storage: Storage::Output(_), .. }));
            is_output && root != arg && parameter.mode == Mode::Out
        };
        if let Some(index) = args.iter().zip(&callee.parameters).position(is_part_of_output) {
            let (output, mut args) = (args[index], args.to_vec());
            args[index] = self.builder.emit(Op::Local, &[], self.builder.ty(output));
            let (result, value) = (self.call(id, &args)?, self.load(args[index]));
            self.store(output, value);
            return Ok(result);
        }
        let Some((id, passed)) = self.plan_call(id, callee, args) else {
            return self.inline(callee, args);
        };
        for (arg, parameter) in args.iter().zip(&callee.parameters) {
            if parameter.mode != Mode::ConstRef {
                self.forget_places(&[*arg]);
            }
        }
        Ok(Some(self.builder.call(id, &passed, callee.result)))
    }

    /// The function to call and what to pass to it, or nothing if the call is to be inlined.
    fn plan_call(&mut self, id: FunctionId, callee: &Function, args: &[Value]) -> Option<(FunctionId, Vec<Value>)> {
        let is_import = matches!(callee.linkage, Linkage::Import(_));
        let Some(splits_resources) = self.specializations.as_ref().map(|all| all.options.split_resources) else {
            let is_kept = self.precedes_differentiation && callee.inlining != Inlining::Always;
            return (is_import || is_kept).then(|| (id, args.to_vec()));
        };
        let mut types = callee.parameters.iter().map(|parameter| parameter.ty).chain([callee.result]);
        let is_expanded = self.expanded.is_some_and(|users| users.contains(id));
        if !is_import && (callee.inlining == Inlining::Always || is_expanded || types.any(exists_only_at_compile_time))
        {
            return None;
        }
        let function = &self.builder.function;
        if is_import || !splits_resources {
            let is_texel = |&arg: &Value| function[function.root(arg)].op == Op::Texel;
            return (!args.iter().any(is_texel))
                .then(|| Some((self.specializations.as_mut()?.keep(id), args.to_vec())))?;
        }
        // A ray query can be passed by reference, but a pointer in a local is only known while inlining.
        let can_pass = |&arg: &Value| {
            let is_query = matches!(function[arg].ty.held().kind(), TypeKind::RayQuery(_) | TypeKind::HitObject);
            !is_opaque(function[arg].ty) || (is_query && function[arg].ty.is_place() && function.root(arg) == arg)
        };
        if callee.result.holds_resource() || is_opaque(callee.result) || !args.iter().all(can_pass) {
            return None;
        }
        if !self.specializations.as_ref()?.options.aliased_arguments && may_alias(function, callee, args) {
            return None;
        }
        self.specialize(id, args)
    }

    fn inline(&mut self, callee: &'m Function, args: &[Value]) -> Result<Option<Value>> {
        let origin = self.builder.origin;
        let result = (!callee.result.is_void()).then(|| self.builder.emit(Op::Local, &[], callee.result.place()));
        let scope = self.open_scope();
        let mut frame = Frame::new(callee, args.iter().copied(), origin);
        frame.exit = Some((scope.label, result));
        frame.call = self.scope.clone().map(|scope| CallSite { origin, scope });
        self.block(&mut frame, &callee.body)?;
        self.builder.origin = origin;
        self.close_scope(scope);
        self.resume(frame.call);
        Ok(result.map(|result| self.load(result)))
    }

    pub(super) fn return_from(&mut self, frame: &Frame, args: &[Value]) {
        let Some((scope, result)) = frame.exit else {
            return self.builder.effect(Op::Return, args);
        };
        if let (Some(result), &[value]) = (result, args) {
            self.store(result, value);
        }
        self.leave(Some(scope));
    }
}
