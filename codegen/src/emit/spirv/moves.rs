//! Hit objects and ray queries, which SPIR-V can neither load nor store.
//!
//! The source can only move one, out of the function that made it and into a variable. So a variable
//! that is assigned from just one other becomes a second name for that one.

use super::Emitter;
use super::place::Place;
use crate::ir::{Op, Result, Type, TypeKind, Value};

pub(super) fn is_immovable(ty: Type) -> bool {
    matches!(ty.held().kind(), TypeKind::HitObject | TypeKind::RayQuery(_))
}

impl Emitter<'_> {
    /// The place of a local of such a type.
    pub(super) fn immovable_local(&mut self, mut local: Value) -> Result<Place> {
        // A chain of moves that is longer than the function is a cycle.
        for _ in 0..self.body.function.instructions.len() {
            match self.move_sources(local)[..] {
                [] => {
                    let known = self.body.immovables.get(&local).cloned();
                    let place = known.unwrap_or_else(|| self.local(self.type_of(local).held()));
                    self.body.immovables.insert(local, place.clone());
                    return Ok(place);
                }
                [Some(source)] => local = source,
                _ => break,
            }
        }
        Err(self.cannot_move(self.type_of(local)))
    }

    /// For each store to `place`, the local that the value comes from, if it is one.
    fn move_sources(&self, place: Value) -> Vec<Option<Value>> {
        let (function, mut sources) = (self.body.function, Vec::new());
        function.walk(&function.body, &mut |_, instruction| {
            if let (Op::Store, &[target, value]) = (&instruction.op, &instruction.args[..])
                && target == place
            {
                let source = function[value].args.first().copied();
                sources
                    .push(source.filter(|&source| function[value].op == Op::Load && function[source].op == Op::Local));
            }
        });
        sources
    }

    /// A store needs no instruction, since a local already shares its source's variable.
    pub(super) fn move_into(&self, place: Value) -> Result<()> {
        if self.body.function[place].op == Op::Local { Ok(()) } else { Err(self.cannot_move(self.type_of(place))) }
    }

    fn cannot_move(&self, ty: Type) -> crate::ir::Error {
        self.unsupported(format_args!("assigning a `{}`, except once to a local variable", ty.held()))
    }
}
