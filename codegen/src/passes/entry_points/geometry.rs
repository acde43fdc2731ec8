//! A geometry shader's stream: appending a vertex writes the stage's outputs and emits them.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Wrapper;
use super::varyings::{Flow, Leaves};
use crate::ir::*;

impl Wrapper<'_> {
    /// Gives a copy of `main` whose stream, and that of whatever it calls, leads to these outputs.
    pub(super) fn connect_stream(
        &mut self,
        main: FunctionId,
        stream: &Parameter,
        outputs: &[Varying],
    ) -> Result<FunctionId> {
        let Some(&Resource::Stream { vertex, topology }) = stream.ty.as_resource() else { return Ok(main) };
        if self.attributes.output_topology.replace(topology).is_some()
            && self.entry.attributes.output_topology.is_none()
        {
            return Err(Error::unsupported(self.entry.origin, "a geometry shader can have only one output stream"));
        }
        let append = self.append_function(vertex, Leaves::new(&stream.name, outputs, Flow::Out))?;
        let mut copies = FxHashMap::default();
        for id in self.module.reachable_from([main]) {
            let function = self.module.function(id)?;
            let uses_stream = &mut |instruction: &Instruction| match &instruction.op {
                Op::Call(callee) => copies.contains_key(callee),
                op => matches!(op, Op::AppendVertex | Op::RestartStrip),
            };
            if !function.any(&function.body, uses_stream) {
                continue;
            }
            let mut copy = Arc::unwrap_or_clone(function.clone());
            copy.linkage = Linkage::Internal;
            for instruction in &mut copy.instructions {
                match (&mut instruction.op, &instruction.args[..]) {
                    (Op::Call(callee), _) => *callee = copies.get(callee).copied().unwrap_or(*callee),
                    (Op::AppendVertex, &[_, vertex]) => {
                        (instruction.op, instruction.args) = (Op::Call(append), [vertex][..].into())
                    }
                    (Op::RestartStrip, _) => instruction.args.clear(),
                    _ => {}
                }
            }
            copies.insert(id, self.module.add_function(copy));
        }
        Ok(copies.get(&main).copied().unwrap_or(main))
    }

    fn append_function(&mut self, vertex: Type, leaves: Leaves) -> Result<FunctionId> {
        let mut builder =
            Builder::new("Append", vec![Parameter::new("vertex", vertex, Mode::In)], Type::void(), Origin::NONE);
        builder.function.inlining = Inlining::Always;
        let outer = std::mem::replace(&mut self.builder, builder);
        self.write(leaves, self.builder.parameter(0))?;
        self.builder.effect(Op::AppendVertex, &[]);
        let function = std::mem::replace(&mut self.builder, outer).finish();
        Ok(self.module.add_function(function))
    }
}
