//! Properties and subscripts, and which of their accessors a use calls.

use hir::def::DefKind;
use hir::ty::{DeclRef, Ty};

use super::{Form, Lowerer, Operand};
use crate::ir::{Result, Value};
use crate::lower::types::unsupported;

/// A property or subscript with its arguments.
pub(in crate::lower::body) struct Storage {
    pub decl: DeclRef,
    pub receiver: Option<Operand>,
    pub args: Vec<Operand>,
}

impl Lowerer<'_> {
    pub(in crate::lower::body) fn storage(&mut self, storage: Storage, ty: Ty) -> Result<Operand> {
        let has = |kind| self.types.env.accessor(self.db, storage.decl, kind).is_some();
        // With one accessor there is no choice to wait for, and its place lets a part be read without the whole.
        match (has(DefKind::Getter), has(DefKind::Setter), has(DefKind::RefAccessor)) {
            (true, false, false) => self.access(&storage, &[DefKind::Getter], None),
            _ if self.dynamic_holder(&storage).is_some() => Ok(Operand::new(ty, Form::Storage(storage.into()))),
            (false, false, true) => self.access(&storage, &[DefKind::RefAccessor], None),
            (true, _, true) if self.is_buffer_element(storage.decl) => {
                self.access(&storage, &[DefKind::RefAccessor], None)
            }
            _ => Ok(Operand::new(ty, Form::Storage(storage.into()))),
        }
    }

    pub(super) fn read_storage(&mut self, storage: &Storage, ty: Ty) -> Result<Value> {
        if let Some(holder) = self.dynamic_holder(storage).filter(|_| !self.has_accessor(storage, DefKind::Getter)) {
            return self.access_content(storage, holder, ty, None);
        }
        let found = self.access(storage, &[DefKind::Getter, DefKind::RefAccessor], None)?;
        self.coerce(&found, ty)
    }

    pub(super) fn write_storage(&mut self, storage: &Storage, ty: Ty, value: Value) -> Result<()> {
        match self.dynamic_holder(storage).filter(|_| !self.has_accessor(storage, DefKind::Setter)) {
            Some(holder) => self.access_content(storage, holder, ty, Some(value)).map(drop),
            None => self.access(storage, &[DefKind::Setter], Some(Operand::value(ty, value))).map(drop),
        }
    }

    pub(super) fn storage_address(&mut self, storage: &Storage, insists: bool) -> Result<Option<Value>> {
        let has_place = self.has_accessor(storage, DefKind::RefAccessor) && self.dynamic_holder(storage).is_none();
        if !has_place || (!insists && self.has_accessor(storage, DefKind::Setter)) {
            return Ok(None);
        }
        let found = self.access(storage, &[DefKind::RefAccessor], None)?;
        self.address(&found, insists)
    }

    /// Calls the first of these accessors that the storage has.
    fn access(&mut self, storage: &Storage, kinds: &[DefKind], new_value: Option<Operand>) -> Result<Operand> {
        let accessor = kinds.iter().find_map(|&kind| self.types.env.accessor(self.db, storage.decl, kind));
        let accessor = accessor.ok_or_else(|| {
            unsupported(format!("'{}' lacks the accessor that this use needs", storage.decl.def.name(self.db)))
        })?;
        self.call(accessor, storage.receiver.clone(), storage.args.iter().cloned().chain(new_value).collect())
    }

    /// The interface value in which a `ref` accessor would find the place. Only a copy of what it holds has one.
    fn dynamic_holder<'s>(&self, storage: &'s Storage) -> Option<&'s Operand> {
        let holder = storage.receiver.as_ref().filter(|receiver| self.types.is_dynamic(receiver.ty));
        holder.filter(|_| self.has_accessor(storage, DefKind::RefAccessor))
    }

    /// Reads or writes through the `ref` accessor of whatever `holder` holds.
    fn access_content(&mut self, storage: &Storage, holder: &Operand, ty: Ty, new: Option<Value>) -> Result<Value> {
        let result = if new.is_some() { Ty::void() } else { ty };
        self.with_content(holder, result, new.is_some() && !holder.is_value(), |this, _, content| {
            let storage = Storage { receiver: Some(content), decl: storage.decl, args: storage.args.clone() };
            let place = this.access(&storage, &[DefKind::RefAccessor], None)?;
            let Some(new) = new else { return this.coerce(&place, ty) };
            this.assign(&place, &Operand::value(ty, new))?;
            Ok(this.nothing())
        })
    }

    fn has_accessor(&self, storage: &Storage, kind: DefKind) -> bool {
        self.types.env.accessor(self.db, storage.decl, kind).is_some()
    }
}
