//! Block scopes: the names that the blocks around the current statement declare.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::Name;
use crate::def::DefId;
use crate::infer::Symbol;
use crate::lookup::UsingTarget;
use crate::typed::LocalId;

#[derive(Default)]
pub(crate) struct Scopes {
    /// Innermost last.
    bindings: Vec<Binding>,
    /// Where the bindings of the innermost block start.
    block_start: usize,
    /// The indices of the bindings, by name, and those of the `using`s. All ascend.
    named: FxHashMap<Name, SmallVec<[usize; 2]>>,
    usings: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Binding {
    pub name: Name,
    pub kind: BindingKind,
}

#[derive(Clone, Copy)]
pub(crate) enum BindingKind {
    Local(LocalId, Symbol),
    /// The variable of a loop that has ended, which is found only if its name means nothing else.
    Outlived(LocalId, Symbol),
    /// A type, function or enum case that is declared in a block.
    Item(DefId),
    Using(UsingTarget),
}

/// The block to return to when an inner one is closed.
#[must_use]
pub(crate) struct OuterBlock(usize);

impl Scopes {
    pub fn open_block(&mut self) -> OuterBlock {
        OuterBlock(std::mem::replace(&mut self.block_start, self.bindings.len()))
    }

    pub fn close_block(&mut self, outer: OuterBlock) {
        for binding in self.bindings.drain(self.block_start..) {
            match binding.kind {
                BindingKind::Using(_) => self.usings.pop(),
                _ => self.named.entry(binding.name).or_default().pop(),
            };
        }
        self.merge_block(outer);
    }

    /// Closes the innermost block, but leaves its names in scope.
    pub fn merge_block(&mut self, outer: OuterBlock) {
        self.block_start = outer.0;
    }

    /// Turns the locals of the innermost block into [`BindingKind::Outlived`].
    pub fn mark_outlived(&mut self) {
        for binding in &mut self.bindings[self.block_start..] {
            if let BindingKind::Local(local, symbol) = binding.kind {
                binding.kind = BindingKind::Outlived(local, symbol);
            }
        }
    }

    pub fn declare(&mut self, name: Name, kind: BindingKind) {
        let index = self.bindings.len();
        match kind {
            BindingKind::Using(_) => self.usings.push(index),
            _ => self.named.entry(name).or_default().push(index),
        }
        self.bindings.push(Binding { name, kind });
    }

    /// The index of the last binding before `end` that can give `name` a meaning.
    pub fn last_for(&self, name: Name, end: usize) -> Option<usize> {
        let last = |indices: &[usize]| indices[..indices.partition_point(|&index| index < end)].last().copied();
        last(&self.usings).max(self.named.get(&name).and_then(|indices| last(indices)))
    }

    /// Innermost last.
    pub fn bindings(&self) -> &[Binding] {
        &self.bindings
    }

    /// The local of this name that the innermost block itself declares.
    pub fn local_in_block(&self, name: Name) -> Option<LocalId> {
        let namesakes = self.named.get(&name).filter(|_| !name.is_missing())?;
        let in_block = &namesakes[namesakes.partition_point(|&index| index < self.block_start)..];
        in_block.iter().find_map(|&index| match self.bindings[index].kind {
            BindingKind::Local(local, _) => Some(local),
            _ => None,
        })
    }
}
