//! Mesh outputs: a mesh shader can write its vertices, indices and primitives, but cannot read them.

use diagnostics::codes;
use rustc_hash::FxHashSet;

use super::DeclValidator;
use crate::decl::Direction;
use crate::def::Part;
use crate::diagnostic::DefDiagnostic;
use crate::infer::infer;
use crate::ty::Ty;
use crate::typed::{Body, Callee, ExprId, ExprKind, StmtKind};

impl DeclValidator<'_> {
    pub(super) fn mesh_outputs(&mut self) {
        let db = self.db;
        let is_output = |ty: Ty| ty.mesh_output(db).is_some();
        if !self.kind.is_callable() || !self.def.signature(db).params.iter().any(|param| is_output(param.ty)) {
            return;
        }
        let body = &infer(db, self.def, Part::Body).body;
        let exprs = body.reachable().1;
        let mut unread = FxHashSet::default();
        for &expr in &exprs {
            match &body.exprs[expr].kind {
                ExprKind::Assign { place, .. } => unread.extend(wholes(body, *place)),
                ExprKind::Call { callee: Callee::Function { decl, .. }, receiver, args } => {
                    let signature = decl.def.signature(db);
                    // A `[mutating]` method reads its receiver first.
                    let receiver = receiver
                        .iter()
                        .filter(|_| signature.receiver.is_some_and(|this| this.direction == Direction::Ref));
                    let params = signature.params.iter().zip(args);
                    let places = params.filter(|(param, _)| param.direction.writes()).map(|(_, arg)| arg);
                    unread.extend(places.chain(receiver).flat_map(|&place| wholes(body, place)));
                }
                _ => {}
            }
        }
        // A read into a local that nothing uses is dropped before it matters.
        for stmt in body.stmts.values() {
            if let StmtKind::Local { local, init: Some(init) } = stmt.kind
                && exprs.iter().all(|&expr| body.exprs[expr].kind != ExprKind::Local(local))
            {
                unread.extend(wholes(body, init));
            }
        }
        for expr in exprs.into_iter().filter(|expr| !unread.contains(expr)) {
            if let ExprKind::Storage { receiver: Some(output), .. } = body.exprs[expr].kind
                && is_output(body.exprs[output].ty)
            {
                let message = "the outputs of a mesh shader cannot be read; keep the value in a local";
                self.diagnostics.push(DefDiagnostic::new(codes::MESH_OUTPUT_READ, body.exprs[expr].origin, message));
            }
        }
    }
}

/// `place`, and all that it is a part of.
fn wholes(body: &Body, place: ExprId) -> impl Iterator<Item = ExprId> {
    std::iter::successors(Some(place), |&part| match body.exprs[part].kind {
        ExprKind::Field { base, .. }
        | ExprKind::Element { base, .. }
        | ExprKind::Swizzle { base, .. }
        | ExprKind::MatrixSwizzle { base, .. }
        | ExprKind::Convert { value: base, .. } => Some(base),
        ExprKind::Storage { receiver, .. } => receiver,
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use crate::check::expect_codes;

    #[test]
    fn outputs_are_only_written() {
        expect_codes(
            "struct Corner { float4 at; property float depth { set { at.z = newValue; } } }
            void clear(out float4 at) { at = 0; }
            void emit(OutputVertices<Corner, 3> corners) {
                corners[0].at.xy = 1;
                corners[0].depth = 1;
                clear(corners[1].at);
                let _unused = corners[0];
                corners[2] = corners[1]; // E54005
                corners[2].at.x += 1; // E54005
            }",
        );
    }
}
