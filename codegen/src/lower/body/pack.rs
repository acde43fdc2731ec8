//! Variadic packs. A pack's value is a struct of its elements, and an `expand` is unrolled.

use hir::ty::{Ty, TyKind};
use hir::typed::ExprId;

use super::{Header, Lowerer, Operand};
use crate::ir::Result;
use crate::lower::types::unsupported;

impl Lowerer<'_> {
    /// Replaces each pack by its elements.
    pub(super) fn spread(&mut self, operands: Vec<Operand>) -> Result<Vec<Operand>> {
        let mut elements = Vec::with_capacity(operands.len());
        for operand in operands {
            let TyKind::Pack(items) = operand.ty.kind() else {
                elements.push(operand);
                continue;
            };
            for index in 0..items.len() {
                elements.push(self.field(operand.clone(), index)?);
            }
        }
        Ok(elements)
    }

    /// The arguments of a function value as `callee` takes them. Its type does not say which of them form a pack.
    pub(super) fn regrouped(&mut self, args: Vec<Operand>, callee: &Header) -> Result<Vec<Operand>> {
        let mut elements = self.spread(args)?.into_iter();
        let params = callee.params.iter().skip(callee.has_receiver.into());
        let take = |ty: Ty| match ty.kind() {
            TyKind::Pack(items) => Some(pack_of(elements.by_ref().take(items.len()).collect())),
            _ => elements.next(),
        };
        Ok(params.map(|param| param.ty).filter_map(take).collect())
    }

    /// Its elements stay places, for a pack may be an `out` argument.
    pub(super) fn pack_expression(&mut self, items: &[ExprId]) -> Result<Operand> {
        let items = items.iter().map(|&item| self.operand(item)).collect::<Result<_>>()?;
        Ok(pack_of(self.spread(items)?))
    }

    pub(super) fn expand(&mut self, pattern: ExprId, packs: &[Ty]) -> Result<Operand> {
        let outer = self.frame.element.take();
        let count = packs.first().map_or(0, |&pack| self.concrete(pack).pack_items().len());
        let elements = (0..count).map(|step| {
            self.frame.element = Some(step);
            let element = self.operand(pattern)?;
            if element.is_plain() { Ok(element) } else { self.snapshot(element) }
        });
        let elements = elements.collect::<Result<_>>();
        self.frame.element = outer;
        Ok(pack_of(elements?))
    }

    pub(super) fn slice(&mut self, base: ExprId, start: usize, ty: Ty) -> Result<Operand> {
        let base = self.operand(base)?;
        let count = ty.tuple_elements(self.db).unwrap_or_else(|| ty.pack_items()).len();
        let parts = (start..start + count).map(|index| self.field(base.clone(), index));
        Ok(Operand::parts(ty, parts.collect::<Result<_>>()?))
    }

    pub(super) fn each(&mut self, pack: ExprId) -> Result<Operand> {
        let step = self.frame.element.ok_or_else(|| unsupported("'each' is used outside an 'expand'"))?;
        let pack = self.operand(pack)?;
        self.field(pack, step)
    }
}

pub(super) fn pack_of(elements: Vec<Operand>) -> Operand {
    Operand::parts(Ty::new(TyKind::Pack(elements.iter().map(|element| element.ty).collect())), elements)
}
