//! Which locals of a body change after they are declared.
//!
//! The others need no memory, keep a constant value and keep a precise type. Counting a local as changed when it is not
//! costs only that.

use hir::Db;
use hir::decl::Signature;
use hir::def::{AsmOperand, DefKind};
use hir::typed::{Body, Callee, ExprId, ExprKind, LocalId};
use rustc_hash::FxHashSet;

#[derive(Default)]
pub(super) struct Mutations(FxHashSet<LocalId>);

fn changes_receiver(signature: &Signature) -> bool {
    signature.receiver.is_some_and(|receiver| receiver.direction.writes())
}

impl Mutations {
    pub fn of(db: &dyn Db, body: &Body) -> Self {
        let mut changed = Vec::new();
        for expr in body.exprs.values() {
            match &expr.kind {
                ExprKind::Assign { place, .. } | ExprKind::Update { place, .. } | ExprKind::AddressOf(place) => {
                    changed.push(*place);
                }
                ExprKind::Call { callee: Callee::Function { decl, derivatives }, receiver, args }
                    if derivatives.is_empty() =>
                {
                    let signature = decl.def.signature(db);
                    changed.extend(receiver.filter(|_| changes_receiver(signature)));
                    let params = signature.params.iter().zip(args);
                    changed.extend(params.filter(|(param, _)| param.direction.writes()).map(|(_, &arg)| arg));
                }
                ExprKind::Call { receiver, args, .. } => changed.extend(receiver.iter().chain(args)),
                ExprKind::Storage { decl, receiver: Some(receiver), .. } => {
                    let mut readers = decl.def.children(db).iter().filter(|it| it.kind(db) != DefKind::Setter);
                    if readers.any(|accessor| changes_receiver(accessor.signature(db))) {
                        changed.push(*receiver);
                    }
                }
                ExprKind::SpirvAsm(instructions) => {
                    let operands = instructions.iter().flat_map(|instruction| &instruction.operands);
                    changed.extend(operands.filter_map(|operand| match operand {
                        AsmOperand::Address(place) => Some(*place),
                        _ => None,
                    }));
                }
                _ => {}
            }
        }
        Self::behind(db, body, changed)
    }

    /// The locals that these places are parts of.
    fn behind(db: &dyn Db, body: &Body, mut places: Vec<ExprId>) -> Self {
        let mut locals = FxHashSet::default();
        while let Some(place) = places.pop() {
            match &body.exprs[place].kind {
                ExprKind::Local(local) => {
                    locals.insert(*local);
                }
                ExprKind::Element { base, .. } if body.exprs[*base].ty.pointee(db).is_some() => {}
                ExprKind::Field { base, .. }
                | ExprKind::Element { base, .. }
                | ExprKind::Swizzle { base, .. }
                | ExprKind::MatrixSwizzle { base, .. }
                | ExprKind::Convert { value: base, .. }
                | ExprKind::Expand { pattern: base, .. }
                | ExprKind::Let { body: base, .. }
                | ExprKind::Sequence(_, base)
                | ExprKind::Each(base)
                | ExprKind::Unwrap(base) => places.push(*base),
                ExprKind::Pack(items) | ExprKind::Construct(items) => places.extend(items),
                ExprKind::Storage { decl, receiver: Some(receiver), .. }
                    if decl.def.children(db).iter().any(|accessor| changes_receiver(accessor.signature(db))) =>
                {
                    places.push(*receiver);
                }
                _ => {}
            }
        }
        Self(locals)
    }

    pub fn contains(&self, local: LocalId) -> bool {
        self.0.contains(&local)
    }
}
