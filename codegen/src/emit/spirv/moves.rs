//! Hit objects and ray queries, which SPIR-V can neither load nor store.
//!
//! The source can only move one, out of the function that made it and into a variable. So the two ends of a move share
//! one SPIR-V variable, provided that this overwrites nothing that is still needed.

use rustc_hash::FxHashMap;

use super::Emitter;
use super::place::Place;
use crate::ir::{Function, Op, Result, Type, TypeKind, Value};

pub(super) fn is_immovable(ty: Type) -> bool {
    matches!(ty.held().kind(), TypeKind::HitObject | TypeKind::RayQuery(_))
}

#[derive(Default)]
pub(super) struct Moves {
    /// Leads from a local towards the local or parameter whose variable it shares.
    shares: FxHashMap<Value, Value>,
    variables: FxHashMap<Value, Place>,
}

impl Moves {
    pub fn of(function: &Function) -> Moves {
        let mut moves = Moves::default();
        if function.instructions.iter().any(|it| it.op == Op::Load && is_immovable(it.ty)) {
            moves.join_in(function, &function.body);
        }
        moves
    }

    fn owner(&self, mut place: Value) -> Value {
        while let Some(&next) = self.shares.get(&place) {
            place = next;
        }
        place
    }

    fn join_in(&mut self, function: &Function, block: &[Value]) {
        for (position, &value) in block.iter().enumerate() {
            function[value].blocks.iter().for_each(|nested| self.join_in(function, nested));
            let Some((from, to)) = ends_of_move(function, value) else { continue };
            let (source, target) = (self.owner(from), self.owner(to));
            let is_assigned_once = || {
                let mut count = 0;
                function.walk(&function.body, &mut |_, it| count += u32::from(it.op == Op::Store && it.args[0] == to));
                count == 1 && function[to].op == Op::Local
            };
            // What is made just for this move can be made in its target, unless that is used meanwhile.
            let is_made_for_it = || {
                let mut sharers = function.instructions.iter().zip((0..).map(Value));
                let first = sharers.find(|&(it, local)| it.op == Op::Local && self.owner(local) == source);
                let start = first.and_then(|(_, first)| block[..position].iter().position(|&it| it == first));
                start.is_some_and(|start| {
                    !function
                        .any(&block[start..position], &mut |it| it.args.iter().any(|&arg| self.owner(arg) == target))
                })
            };
            if source == target {
                continue;
            } else if function[source].op == Op::Local && is_made_for_it() {
                self.shares.insert(source, target);
            } else if function[target].op == Op::Local && is_assigned_once() {
                self.shares.insert(target, source);
            }
        }
    }
}

/// The whole variables that a store moves from and to.
fn ends_of_move(function: &Function, store: Value) -> Option<(Value, Value)> {
    let (Op::Store, &[to, value]) = (&function[store].op, &function[store].args[..]) else { return None };
    let (Op::Load, &[from]) = (&function[value].op, &function[value].args[..]) else { return None };
    let is_variable = |place: Value| matches!(function[place].op, Op::Local | Op::Parameter(_));
    (is_immovable(function[value].ty) && is_variable(from) && is_variable(to)).then_some((from, to))
}

impl Emitter<'_> {
    /// The place of a local of such a type.
    pub(super) fn immovable_local(&mut self, local: Value) -> Result<Place> {
        let owner = self.body.moves.owner(local);
        if self.body.function[owner].op != Op::Local {
            return self.place(owner);
        }
        let known = self.body.moves.variables.get(&owner).cloned();
        let place = known.unwrap_or_else(|| self.local(self.type_of(owner).held()));
        self.body.moves.variables.insert(owner, place.clone());
        Ok(place)
    }

    /// A store needs no instruction, or else is impossible.
    pub(super) fn check_move(&self, store: Value, ty: Type) -> Result<()> {
        match ends_of_move(self.body.function, store) {
            Some((from, to)) if self.body.moves.owner(from) == self.body.moves.owner(to) => Ok(()),
            _ => Err(self.unsupported(format_args!("copying a `{}` here", ty.held()))),
        }
    }
}
