//! The operators and other forms of expression that older versions lack.

use diagnostics::codes;
use dialect::{Scalar, Standing};

use super::Validator;
use super::arrays::ARRAY_VALUES;
use super::types::{element_of, is_array, is_unsized};
use crate::def::{BinaryOp, Expr, ExprId, Origin, Part, Site, UnaryOp};
use crate::infer::Symbol;
use crate::library::KnownType;
use crate::ty::Ty;
use crate::{Name, lookup};

const INTEGER_OPERATORS: &str = "130 es300 GL_EXT_gpu_shader4";
const PACK_420: &str = "420 GL_ARB_shading_language_420pack";

impl Validator<'_> {
    pub(super) fn expressions(&mut self, part: Part) {
        let (store, inference) = (self.def.store(self.db, part), self.inference(part));
        let ty = |expr: ExprId| inference.types.get(expr).copied().unwrap_or(Ty::error());
        for (id, expr) in store.exprs.iter() {
            let at = Origin { def: self.def, part, site: Site::Focus(id) };
            self.reference_operation(expr, id, &ty, at);
            if let Expr::Binary { op: BinaryOp::Eq | BinaryOp::Ne, lhs: whole, .. }
            | Expr::Assign { op: None, place: whole, .. } = *expr
                && ty(whole).element().as_scalar().is_none()
            {
                self.whole_value(ty(whole), at);
            }
            match *expr {
                Expr::Binary { op, .. } | Expr::Assign { op: Some(op), .. } if is_for_integers(op) => {
                    self.require(at, INTEGER_OPERATORS, &format!("`{}`", op.symbol()));
                }
                Expr::Unary { op: UnaryOp::Complement, .. } => self.require(at, INTEGER_OPERATORS, "`~`"),
                Expr::Binary { op: BinaryOp::Eq | BinaryOp::Ne, lhs: array, .. }
                | Expr::Assign { op: None, place: array, .. }
                    if is_array(ty(array)) =>
                {
                    self.require(at, ARRAY_VALUES, "an array as an operand");
                }
                Expr::Name(name)
                    if inference.denotes_type.contains(&id) && name == ty(id).as_scalar().map_or("", Scalar::name) =>
                {
                    self.scalar_name(name, at);
                }
                Expr::Conditional { then, .. } => self.choice(ty(then), at),
                Expr::InitList(ref items) => {
                    self.list(items, ty(id), at);
                    let is_empty = |&item: &ExprId| store.exprs[item] == Expr::InitList(Vec::new());
                    if is_array(element_of(ty(id))) && is_array(ty(id)) && items.iter().any(is_empty) {
                        self.report(codes::INVALID_INITIALIZER, at, "an array inside this list cannot be left empty");
                    }
                }
                Expr::Member { base, name, .. }
                    if name == "length"
                        && is_array(ty(base))
                        && let Some(Symbol::Decl(array)) = inference.symbols.get(base) =>
                {
                    self.early_length(array.def, at);
                    self.implicit_length(array.def, ty(base), at);
                }
                Expr::Member { base, name, .. } if name == "length" && ty(base).is_vector_or_matrix() => {
                    self.require(at, PACK_420, "`length()` on a vector or matrix");
                }
                Expr::Member { base, .. }
                    if ty(base).as_scalar().is_some() && ty(id).element().as_scalar().is_some() =>
                {
                    self.require(at, PACK_420, "a swizzle of a scalar");
                }
                Expr::Call { callee, .. } if is_array(ty(id)) && inference.denotes_type.contains(&callee) => {
                    self.require(at, ARRAY_VALUES, "the constructor of an array");
                }
                Expr::Name(name)
                    if name == "gl_WorkGroupSize"
                        && part == Part::Body
                        && let Some(Symbol::Decl(size)) = inference.symbols.get(id)
                        && size.def.is_available(self.db, self.profile) =>
                {
                    self.work_group_size(at);
                }
                _ => {}
            }
        }
    }

    /// `uint` and `double` are found in the shared library, but only the prelude says which versions have them.
    fn scalar_name(&mut self, name: Name, at: Origin) {
        let (db, module) = (self.db, self.module);
        if !lookup::global(db, module, name).iter().any(|it| it.def.standing(db, module.dialect(db)) == Standing::Own) {
            return;
        }
        let alias = lookup::prelude(db, module).flat_map(|path| lookup::in_namespace(db, module, path, name)).next();
        if let Some(lack) = alias.and_then(|alias| alias.def.lack(db, self.profile)) {
            self.report_lack(at, &format!("`{name}`"), lack);
        }
    }

    fn reference_operation(&mut self, expr: &Expr, id: ExprId, ty: &dyn Fn(ExprId) -> Ty, at: Origin) {
        let is_reference = |expr| ty(expr).pointee(self.db).is_some();
        match *expr {
            Expr::Binary { op: BinaryOp::Eq | BinaryOp::Ne, lhs, .. } if is_reference(lhs) => {
                self.report(
                    codes::INVALID_OPERANDS,
                    at,
                    "buffer references cannot be compared; compare their addresses",
                );
            }
            Expr::Binary { lhs, rhs, .. } | Expr::Assign { op: Some(_), place: lhs, value: rhs }
                if is_reference(lhs) || is_reference(rhs) =>
            {
                self.reference_arithmetic(ty(if is_reference(lhs) { lhs } else { rhs }), at);
            }
            Expr::Call { callee, ref args }
                if let [value] = args[..]
                    && self.inference(at.part).denotes_type.contains(&callee)
                    && [(id, value), (value, id)]
                        .into_iter()
                        .any(|(a, b)| is_reference(a) && ty(b).is_vector_or_matrix()) =>
            {
                self.require(
                    at,
                    "GL_EXT_buffer_reference_uvec2",
                    "converting between a buffer reference and a `uvec2`",
                );
            }
            _ => {}
        }
    }

    /// Also for a subscript, which moves by whole blocks too.
    pub(super) fn reference_arithmetic(&mut self, reference: Ty, at: Origin) {
        self.require(at, "GL_EXT_buffer_reference2", "arithmetic on a buffer reference");
        let members =
            reference.pointee(self.db).and_then(|it| it.decl(self.db)).map_or(&[][..], |it| it.def.children(self.db));
        if members.last().is_some_and(|last| is_unsized(last.ty(self.db))) {
            self.report(
                codes::INVALID_OPERANDS,
                at,
                "this block ends in an array without a length, so it has no size to move by",
            );
        }
    }

    /// `?:` between two values of `ty`.
    fn choice(&mut self, ty: Ty, at: Origin) {
        if let Some((opaque, _)) = self.opaque_in(ty).filter(|&(_, kind)| self.is_immovable(kind)) {
            self.report(codes::MISPLACED_OPAQUE_TYPE, at, format!("`?:` cannot choose a `{}`", self.show(opaque)));
        } else if matches!(ty.known_type(self.db), Some(KnownType::String | KnownType::NativeString)) {
            self.report(codes::INVALID_OPERANDS, at, "`?:` cannot choose a string");
        } else if is_array(ty) {
            self.require(at, ARRAY_VALUES, "an array as an operand");
        }
    }

    fn list(&mut self, items: &[ExprId], ty: Ty, at: Origin) {
        if !items.is_empty() {
            return self.require(at, PACK_420, "an initialiser in braces");
        }
        self.require(at, "GL_EXT_null_initializer", "an empty initialiser");
        if is_unsized(ty) {
            self.report(codes::INVALID_ARRAY_LENGTH, at, "an empty initialiser cannot give an array its length");
        }
    }
}

fn is_for_integers(op: BinaryOp) -> bool {
    use BinaryOp::*;
    matches!(op, Rem | Shl | Shr | BitAnd | BitOr | BitXor)
}
