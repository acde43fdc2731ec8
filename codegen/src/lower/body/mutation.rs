//! Which locals of a body change after they are declared, and whether `this` does.
//!
//! The others need no memory, keep a constant value and keep a precise type. Counting a local as changed when it is not
//! costs only that.

use hir::decl::Direction;
use hir::def::{AsmOperand, DefId, DefKind};
use hir::typed::{Body, Callee, Conversion, ExprId, ExprKind, LocalId};
use hir::{Db, Env, Instance};
use rustc_hash::FxHashSet;

#[derive(Default)]
pub(super) struct Mutations {
    locals: FxHashSet<LocalId>,
    this: bool,
}

/// How a method takes `this`. One that need not declare a change takes it as `inout` only if its body makes one.
pub(super) fn receiver_direction(db: &dyn Db, method: DefId) -> Option<Direction> {
    let declared = method.signature(db).receiver?.direction;
    let is_changed = declared == Direction::In && method.may_change_receiver(db) && changes_this(db, method);
    Some(if is_changed { Direction::InOut } else { declared })
}

/// A cycle is recursion, which is refused later.
#[salsa::tracked(returns(copy), cycle_result = |_, _, _| true)]
fn changes_this(db: &dyn Db, method: DefId) -> bool {
    let Instance::Decl(definition) = Env::of(db, method).resolve(db, method.identity(db)) else { return false };
    hir::with_stack(|| Mutations::of(db, hir::typed_body(db, definition)).this)
}

fn changes_receiver(db: &dyn Db, method: DefId) -> bool {
    receiver_direction(db, method).is_some_and(Direction::writes)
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
                    changed.extend(receiver.filter(|_| changes_receiver(db, decl.def)));
                    let params = signature.params.iter().zip(args);
                    changed.extend(params.filter(|(param, _)| param.direction.writes()).map(|(_, &arg)| arg));
                }
                ExprKind::Call { receiver, args, .. } => changed.extend(receiver.iter().chain(args)),
                ExprKind::Storage { decl, receiver: Some(receiver), .. } => {
                    let mut readers = decl.def.children(db).iter().filter(|it| it.kind(db) != DefKind::Setter);
                    if readers.any(|&accessor| changes_receiver(db, accessor)) {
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
        let (mut locals, mut this) = (FxHashSet::default(), false);
        while let Some(place) = places.pop() {
            match &body.exprs[place].kind {
                ExprKind::Local(local) => {
                    locals.insert(*local);
                }
                ExprKind::This => this = true,
                ExprKind::Convert { conversion: Conversion::Copy, .. } => {}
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
                    if decl.def.children(db).iter().any(|&accessor| changes_receiver(db, accessor)) =>
                {
                    places.push(*receiver);
                }
                _ => {}
            }
        }
        Self { locals, this }
    }

    pub fn contains(&self, local: LocalId) -> bool {
        self.locals.contains(&local)
    }
}
