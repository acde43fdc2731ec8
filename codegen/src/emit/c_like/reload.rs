//! Gives back to a variable the uses that store forwarding took from it.
//!
//! After `x = a + b`, the passes let later code use the sum itself, which would print as a second variable. Here it
//! loads `x` again, and the [schedule](super::schedule) folds that load wherever `x` has not changed since.
//! Likewise a buffer is indexed by the `int` that the source wrote, not by its conversion to `uint`.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Block, Function, Instruction, Op, Type, Value};

pub(super) fn reload_variables(function: &mut Function) {
    let mut body = std::mem::take(&mut function.body);
    Reloader { function, used: FxHashSet::default(), loads: FxHashMap::default() }.block(&mut body);
    function.body = body;
}

struct Reloader<'f> {
    function: &'f mut Function,
    used: FxHashSet<Value>,
    /// What stands for each stored value from its store on.
    loads: FxHashMap<Value, Value>,
}

impl Reloader<'_> {
    fn block(&mut self, block: &mut Block) {
        let mut defined = FxHashSet::default();
        for value in std::mem::take(block) {
            block.push(value);
            for arg in &mut self.function[value].args {
                *arg = self.loads.get(arg).copied().unwrap_or(*arg);
            }
            if let (Op::Element, &[_, index]) = (&self.function[value].op, &self.function[value].args[..])
                && let (Op::Convert, &[signed]) = (&self.function[index].op, &self.function[index].args[..])
                && self.function[signed].ty == Type::int()
            {
                self.function[value].args[1] = signed;
            }
            if let (Op::Store, &[local, stored]) = (&self.function[value].op, &self.function[value].args[..])
                && self.function[local].op == Op::Local
                && self.function[local].name == self.function[stored].name
                && defined.contains(&stored)
                && !self.used.contains(&stored)
            {
                let load = Value(self.function.instructions.len() as u32);
                let name = self.function[stored].name.take();
                let model = &self.function[stored];
                let instruction =
                    Instruction { op: Op::Load, args: [local][..].into(), blocks: Vec::new(), name, ..*model };
                self.function.instructions.push(instruction);
                self.loads.insert(stored, load);
                block.push(load);
            }
            defined.insert(value);
            self.used.extend(&self.function[value].args);
            let mut nested = std::mem::take(&mut self.function[value].blocks);
            nested.iter_mut().for_each(|block| self.block(block));
            self.function[value].blocks = nested;
        }
    }
}
